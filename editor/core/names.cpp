#include "editor/core/names.h"

#include "editor/core/qt_types.h"
#include "editor/core/take_names.h"
#include "runtime/content/collision_settings.h"
#include "runtime/content/level_effects.h"
#include "runtime/content/palette.h"
#include "runtime/content/shown_frame.h"
#include "runtime/content/sound_settings.h"
#include "runtime/content/triggers.h"

#include <QRegularExpression>

#include <set>

namespace retake {
namespace {

using Names = std::set<std::string>;

void collect(const Field& field, const Value& value, const std::string& kind, Names& names);

void collect(const Schema& schema, const Record& record, const std::string& kind, Names& names) {
    for (const auto& [key, value] : record) {
        if (const Field* field = schema.find(key)) {
            collect(*field, value, kind, names);
        }
    }
}

void collect(const Field& field, const Value& value, const std::string& kind, Names& names) {
    if (field.element) {
        for (const Value& element : value.list()) {
            collect(*field.element, element, kind, names);
        }
    } else if (field.schema) {
        collect(*field.schema, value.record(), kind, names);
    } else if (field.names == kind || field.key == kind) {
        names.insert(value.text());
    }
}

void collectUses(const Project& project, const std::string& kind, Names& names) {
    for (const Ptr<AssetSlot>& slot : project.everySlot()) {
        const AssetKey& key = slot->key();
        if (const auto* prefab = key.kind == AssetKind::Prefab ? project.find<Prefab>(key.name) : nullptr) {
            collect(PrefabProps::schema(), prefab->props.record(), kind, names);
        }
        if (const auto* level =
                key.kind == AssetKind::Level && slot->isLoaded() ? project.find<Level>(key.name) : nullptr) {
            collect(LevelProps::schema(), level->props.record(), kind, names);
            for (const Ptr<Layer>& layer : level->layers) {
                layer->entities.byId().forEach([&](auto, const Ptr<Entity>& entity) {
                    collect(Components::schema(), entity->props->components, kind, names);
                });
            }
        }
    }
}

struct Renaming {
    const std::string& kind;
    const std::string& from;
    const std::string& to;

    /// A record that is `whole` lies over no prefab's, so what it leaves out has its default.
    Value in(const Field& field, const Value& value, bool whole) const {
        if (field.element && value.as<List>()) {
            List list = value.list();
            for (Value& element : list) {
                element = in(*field.element, element, true);
            }
            return list;
        }
        if (field.schema && value.as<Record>()) {
            return in(*field.schema, value.record(), whole);
        }
        if (kind == "variable" && field.type == Type::Text && value.text().find('{') != std::string::npos) {
            return fromQt(toQt(value.text()).replace(toQt('{' + from + '}'), toQt('{' + to + '}')));
        }
        return field.names == kind && value.text() == from ? Value(to) : value;
    }

    Record in(const Schema& schema, const Record& record, bool whole = true) const {
        Record next = record;
        for (const Field& field : schema.fields) {
            if (whole && field.names == kind && !record[field.key].isSet() &&
                field.defaultValue.text() == from && rowReads(schema, record, field)) {
                next.set(field.key, to);
            }
        }
        for (const auto& [key, value] : record) {
            const Field* field = schema.find(key);
            if (Value renamed = field ? in(*field, value, whole) : value; renamed != value) {
                next.set(key, std::move(renamed));
            }
        }
        return next;
    }

    /// Nothing when the name is not in it.
    std::optional<Level> in(const Level& level) const {
        Level next = level;
        next.props = Props<LevelProps>(in(LevelProps::schema(), level.props.record()));
        for (Ptr<Layer>& shared : next.layers) {
            Layer layer = *shared;
            shared->entities.byId().forEach([&](auto, const Ptr<Entity>& entity) {
                if (Record record =
                        in(EntityProps::schema(), entity->props.record(), entity->props->prefab.empty());
                    record != entity->props.record()) {
                    layer.entities =
                        layer.entities.with({Props<EntityProps>(std::move(record)), entity->line});
                }
            });
            shared = layer.entities.byId().sharesAllWith(shared->entities.byId()) ? shared
                                                                                  : share(std::move(layer));
        }
        return next.props == level.props && next.layers == level.layers ? std::nullopt : std::optional(next);
    }
};

} // namespace

Project withUsesRenamed(Project project, const std::string& kind, const std::string& from,
                        const std::string& to) {
    const Renaming renaming{kind, from, to};
    project.settings = Props<Settings>(renaming.in(Settings::schema(), project.settings.record()));
    for (const std::string& name : project.names(AssetKind::Prefab)) {
        const Ptr<Prefab> prefab = project.get<Prefab>(name);
        if (Record record = prefab ? renaming.in(PrefabProps::schema(), prefab->props.record()) : Record();
            prefab && record != prefab->props.record()) {
            project = project.with(name, Prefab(Props<PrefabProps>(std::move(record))));
        }
    }
    for (const std::string& name : project.names(AssetKind::Level)) {
        const Ptr<Level> level = project.get<Level>(name);
        if (std::optional<Level> renamed = level ? renaming.in(*level) : std::nullopt) {
            project = project.with(name, std::move(*renamed));
        }
    }
    return withTakesFollowing(std::move(project), kind, from, to);
}

std::optional<std::vector<std::string>> namesInSprite(const Project& project, const std::string& sprite,
                                                      const std::string& kind) {
    static const std::map<std::string, MarkKind> marks{
        {"hit_box", MarkKind::Box}, {"attachment_point", MarkKind::Point}, {"frame_event", MarkKind::Event}};
    const auto* found = project.find<Sprite>(sprite);
    std::vector<std::string> names;
    if (marks.contains(kind)) {
        return found ? markNames(*found->props, marks.at(kind)) : names;
    }
    if (kind != "clip") {
        return std::nullopt;
    }
    if (found) {
        std::ranges::transform(found->props->clips, std::back_inserter(names), &Clip::name);
    }
    return names;
}

std::vector<std::string> rangeNames(const Project& project, const std::string& palette) {
    const auto* found = project.find<Palette>(palette);
    found = found && !found->props->base.empty() ? project.find<Palette>(found->props->base) : found;
    std::vector<std::string> names;
    if (found) {
        std::ranges::transform(found->props->ranges, std::back_inserter(names), &ColorRange::name);
    }
    std::erase(names, "");
    return names;
}

std::vector<std::string> knownNames(const Project& project, const Level* level, const std::string& kind) {
    Names names;
    if (kind == "action") {
        for (const Action& action : project.settings->actions) {
            names.insert(action.name);
        }
    } else if (kind == "tag") {
        for (const std::string& name : project.names(AssetKind::Prefab)) {
            if (const auto* prefab = project.find<Prefab>(name)) {
                names.insert(prefab->props->tags.begin(), prefab->props->tags.end());
            }
        }
    } else if (kind == "collision_layer") {
        return orDefaults(project.settings->collision).allLayers();
    } else if (kind == "effect") {
        std::ranges::transform(changeableEffects().fields, std::inserter(names, names.end()), &Field::key);
    } else if (kind == "bus") {
        return busNames(*project.settings);
    } else if (kind == "layer") {
        for (const Ptr<Layer>& layer : level ? level->layers : std::vector<Ptr<Layer>>()) {
            names.insert(layer->props->name);
        }
    } else if (kind == "range") {
        for (const std::string& palette : project.names(AssetKind::Palette)) {
            std::ranges::copy(rangeNames(project, palette), std::inserter(names, names.end()));
        }
    } else if (namesInSprite(project, "", kind)) {
        for (const std::string& sprite : project.names(AssetKind::Sprite)) {
            std::ranges::copy(*namesInSprite(project, sprite, kind), std::inserter(names, names.end()));
        }
    } else {
        collectUses(project, kind, names);
    }
    if (kind == "signal") {
        names.insert({"arrived", "cleared", "died", "healed", "hurt"});
    }
    if (kind == "variable") {
        for (const CustomField& field : project.settings->fields) {
            names.insert(field.key);
        }
    }
    names.erase("");
    return {names.begin(), names.end()};
}

std::vector<std::string> functionsOf(const Script& script) {
    static const QRegularExpression definition(
        R"(^\x{feff}?(?|function\s+(\w+)\s*\(|(\w+)\s*=\s*function\b))", QRegularExpression::MultilineOption);
    std::vector<std::string> names;
    for (const QRegularExpressionMatch& match : definition.globalMatch(toQt(script.bytes))) {
        names.push_back(fromQt(match.captured(1)));
    }
    return names;
}

Project withVariable(const Project& project, const std::string& name) {
    const std::vector<CustomField>& declared = project.settings->fields;
    Project next = project;
    if (std::ranges::count(declared, name, &CustomField::key) == 0) {
        next.settings =
            next.settings.withAt({"fields", int(declared.size())}, Record{{"key", name}, {"type", "int"}});
    }
    return next;
}

} // namespace retake
