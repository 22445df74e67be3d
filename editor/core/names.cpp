#include "editor/core/names.h"

#include "editor/core/qt_types.h"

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

} // namespace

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
    } else if (kind == "layer") {
        for (const Ptr<Layer>& layer : level ? level->layers : std::vector<Ptr<Layer>>()) {
            names.insert(layer->props->name);
        }
    } else {
        collectUses(project, kind, names);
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
