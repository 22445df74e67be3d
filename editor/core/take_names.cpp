#include "editor/core/take_names.h"

#include <span>

namespace retake {
namespace {

/// The way from a take to a name. "*" is each element of a list, and "?" is a key that is itself the name.
struct NamePlace {
    std::string_view kind;
    std::vector<std::string_view> way;
};

const std::vector<NamePlace>& namePlaces() {
    static const std::vector<NamePlace> places{
        {"variable", {"variables", "?"}},
        {"variable", {"expect", "variables", "?"}},
        {"variable", {"saved_game", "game", "variables", "?"}},
        {"variable", {"saved_game", "scores", "*", "table"}},
        {"action", {"saved_game", "controls", "*", "name"}},
        {"level", {"saved_game", "game", "level"}},
        {"level", {"saved_game", "game", "levels", "*", "name"}},
        {"tileset", {"saved_game", "game", "levels", "*", "cells", "*", "tileset"}},
        {"tileset", {"saved_game", "game", "levels", "*", "kept_cells", "*", "tileset"}}};
    return places;
}

Value renamed(const Value& value, std::span<const std::string_view> way, const std::string& from,
              const std::string& to) {
    if (way.empty()) {
        return value.text() == from ? Value(Unparsed{to}) : value;
    }
    if (way[0] == "*" && value.as<List>()) {
        List list = value.list();
        for (Value& element : list) {
            element = renamed(element, way.subspan(1), from, to);
        }
        return list;
    }
    const Record& record = value.record();
    if (way[0] == "?" && record[from].isSet()) {
        return record.with(from, {}).with(to, record[from]);
    }
    const Value& inner = record[way[0]];
    return inner.isSet() ? record.with(way[0], renamed(inner, way.subspan(1), from, to).atLine(inner.line()))
                         : value;
}

} // namespace

Project withTakesFollowing(Project project, const std::string& kind, const std::string& from,
                           const std::string& to) {
    for (const NamePlace& place : namePlaces()) {
        if (place.kind != kind) {
            continue;
        }
        for (const std::string& name : project.names(AssetKind::Take)) {
            const Ptr<Take> take = project.get<Take>(name);
            const Value before = take ? take->props.record() : Record();
            if (const Value after = renamed(before, place.way, from, to); after != before) {
                project = project.with(name, Take(Props<TakeProps>(after.record())));
            }
        }
    }
    return project;
}

} // namespace retake
