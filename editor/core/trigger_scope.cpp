#include "editor/core/trigger_scope.h"

#include "editor/core/names.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/content/level_effects.h"
#include "runtime/content/palette.h"
#include "runtime/content/script_fields.h"
#include "runtime/content/staging_components.h"
#include "runtime/content/trigger_words.h"

namespace retake {
namespace {

std::string textOf(const Schema& row, const Record& record, const std::string& key) {
    return (record[key].isSet() ? record[key] : row.find(key)->defaultValue).text();
}

Makeup makeupOf(const Project& project, const Prefab* prefab, const EntityProps& entity) {
    const Record components = mergedComponents(prefab, entity);
    const ScriptFields& script = scriptFieldsOfRecord(project, {{"components", components}});
    return {components, declaredFields(script, prefab, entity)};
}

std::string unlessAmong(const std::string& name, const std::vector<std::string>& names,
                        const std::string& noun, const std::string& owner) {
    return std::ranges::count(names, name) > 0
               ? ""
               : phrase("no %1 %2; %3 has %4", noun, inQuotes(name), owner, quotedList(names));
}

std::string layerFault(const TriggerScope& scope, const std::string& step, const std::string& name) {
    const Layer* layer = scope.findLayer(name);
    if (!layer) {
        return scope.level ? unlessAmong(name, knownNames(scope.project, scope.level, "layer"), "layer",
                                         phrase("the level"))
                           : "";
    }
    const LayerKind kind = layer->props->kind;
    const bool suits = step == "layer_palette" || (kind == LayerKind::Tiles && step != "set_values") ||
                       (kind == LayerKind::Values && step != "set_tiles");
    return suits ? "" : phrase("this step cannot change the layer %1", inQuotes(layer->props->name));
}

std::string partyFault(const TriggerScope& scope, const Schema& row, const Record& record) {
    const std::string who = textOf(row, record, "who");
    if (!scope.own() && (who == "linked" || (who == "this" && record["step"].text() != "spawn"))) {
        return phrase("the level's own triggers have no \"this\"; choose an entity");
    }
    return "";
}

std::string fieldFault(const TriggerScope& scope, const Schema& row, const Record& record,
                       const std::string& name) {
    const std::optional<Makeup> party = scope.partyOf(row, record);
    // A script may declare more.
    if (!party || (party->components["script"].isSet() && name.find('.') == std::string::npos)) {
        return "";
    }
    std::vector<std::string> names;
    for (const Field& field : party->settable()) {
        names.push_back(field.key);
    }
    return unlessAmong(name, names, "field", phrase("the entity"));
}

std::string effectFault(const std::string& name, const std::string& value) {
    try {
        const Field& effect = requireEffect(name);
        if (value.find('{') == std::string::npos) {
            checked(effect, Unparsed{value});
        }
        return "";
    } catch (const Failure& failure) {
        return failure.diagnostic.message;
    }
}

std::string nameFault(const TriggerScope& scope, const Schema& row, const Record& record,
                      const Field& field) {
    const Project& project = scope.project;
    const std::string name = textOf(row, record, field.key);
    if (field.names == "action" || field.names == "tag") {
        return unlessAmong(name, knownNames(project, nullptr, field.names), field.names,
                           phrase("the project"));
    }
    if (field.names == "effect") {
        return effectFault(name, textOf(row, record, "value"));
    }
    if (field.names == "layer") {
        return layerFault(scope, textOf(row, record, "step"), name);
    }
    if (field.names == "field") {
        return fieldFault(scope, row, record, name);
    }
    if (const auto names = scope.spriteNames(row, record, field.names)) {
        return unlessAmong(name, *names, field.names == "clip" ? "clip" : phrase("frame event"),
                           phrase("its sprite"));
    }
    if (field.names == "frame_event") {
        return unlessAmong(name, knownNames(project, nullptr, field.names), phrase("frame event"),
                           phrase("the project"));
    }
    if (const std::string palette = record["palette"].text();
        field.names == "range" && project.find<Palette>(palette)) {
        return unlessAmong(name, rangeNames(project, palette), "range",
                           phrase("the palette %1", inQuotes(palette)));
    }
    if (const auto* level =
            field.names == "entrance" ? project.find<Level>(record["level"].text()) : nullptr) {
        std::vector<std::string> names;
        for (const Entrance& entrance : entrancesOf(project, *level)) {
            names.push_back(entrance.name);
        }
        return unlessAmong(name, names, "entrance", phrase("the level %1", inQuotes(record["level"].text())));
    }
    if (const auto* script =
            field.names == "function" ? project.find<Script>(record["script"].text()) : nullptr) {
        return unlessAmong(name, functionsOf(*script), "function", phrase("the script"));
    }
    if (const std::optional<Makeup> own = field.key == "link" ? scope.own() : std::nullopt) {
        std::vector<std::string> links;
        for (const CustomField& each : own->fields) {
            if (each.type == Type::EntityRef) {
                links.push_back(each.key);
            }
        }
        return unlessAmong(name, links, phrase("field of type entity called"), "it");
    }
    return "";
}

} // namespace

std::vector<Field> Makeup::settable() const {
    std::vector<Field> found = schemaOf(fields).fields;
    for (const Field& component : Components::schema().fields) {
        for (const Field& field : component.schema->fields) {
            if (components[component.key].isSet() && !field.hidden && field.type != Type::Record &&
                !field.overLife && component.key != "note") {
                found.push_back(field);
                found.back().key = component.key + '.' + field.key;
            }
        }
    }
    for (const std::string_view property : entityProperties) {
        found.push_back({{}, std::string(property), "", Type::Number, 0.0});
    }
    return found;
}

std::optional<Makeup> TriggerScope::own() const {
    return entity || prefab ? std::optional(makeupOf(project, prefab, entity ? *entity : EntityProps()))
                            : std::nullopt;
}

std::optional<Makeup> TriggerScope::partyOf(const Schema& row, const Record& record) const {
    const std::string who = textOf(row, record, "who");
    if (who == "this") {
        return own();
    }
    const Id* id = who == "entity" && level ? record["entity"].as<Id>() : nullptr;
    if (const Entity* named = id ? level->findEntity(*id) : nullptr) {
        return makeupOf(project, project.find<Prefab>(named->props->prefab), *named->props);
    }
    const auto* made = who == "prefab" ? project.find<Prefab>(record["prefab"].text()) : nullptr;
    return made ? std::optional(makeupOf(project, made, {})) : std::nullopt;
}

std::optional<std::vector<std::string>> TriggerScope::spriteNames(const Schema& row, const Record& record,
                                                                  const std::string& kind) const {
    const std::optional<Makeup> party =
        namesInSprite(project, "", kind) ? partyOf(row, record) : std::nullopt;
    return party ? namesInSprite(project, party->components["sprite"].record()["sprite"].text(), kind)
                 : std::nullopt;
}

const Layer* TriggerScope::findLayer(const std::string& name) const {
    if (!level) {
        return nullptr;
    }
    const auto named =
        std::ranges::find(level->layers, name, [](const Ptr<Layer>& layer) { return layer->props->name; });
    return named != level->layers.end() ? named->get() : level->findLayer(Id::parse(name).value_or(Id{}));
}

std::string rowFault(const TriggerScope& scope, const Schema& row, const Record& record, const Field& field) {
    if (field.key == "who") {
        const std::optional<Makeup> party =
            record["step"].text() == "burst" ? scope.partyOf(row, record) : std::nullopt;
        return party && !party->components["particles"].isSet() ? phrase("it has no particles component")
                                                                : partyFault(scope, row, record);
    }
    if (field.key == "event") {
        const bool needsArea = std::string_view(kindOf(row, record).group) == "Area" ||
                               textOf(row, record, "event") == "interact";
        return needsArea && !scope.own()
                   ? phrase("the level's own triggers have no area; draw one with the trigger tool")
                   : "";
    }
    const bool names =
        field.type == Type::AssetRef || field.type == Type::EntityRef || field.word || !field.names.empty();
    const bool optional = field.key == "place" || field.key == "entrance" ||
                          (field.key == "clip" && record["event"].isSet()) ||
                          (field.key == "palette" && record["step"].text().ends_with("_palette")) ||
                          (field.key == "sound" && record["step"].text() == "music");
    if (names && textOf(row, record, field.key).empty()) {
        return optional ? ""
                        : phrase("no %1 is chosen", field.asset ? std::string(infoOf(*field.asset).noun)
                                                    : field.key == "has"         ? "tag"
                                                    : field.key == "frame_event" ? phrase("frame event")
                                                                                 : field.key);
    }
    return names ? nameFault(scope, row, record, field) : "";
}

Diagnostics checkTriggers(const TriggerScope& scope, const List& triggers) {
    const std::string owner =
        scope.entity ? phrase("trigger of %1", entityWords(scope.level, scope.entity->id)) : "trigger";
    Diagnostics problems;
    for (const Value& trigger : triggers) {
        if (trigger.record()["enabled"] == Value(false)) {
            continue;
        }
        forEachRow(trigger, [&](const Schema& row, const Value& value) {
            // A row of no known kind is reported as that, and not for what the default kind would lack.
            if (value.record()[row.fields.front().key].as<Unparsed>()) {
                return;
            }
            for (const Field& field : row.fields) {
                const std::string fault =
                    rowReads(row, value.record(), field) ? rowFault(scope, row, value.record(), field) : "";
                if (!fault.empty()) {
                    const int line = std::max(value.record()[field.key].line(), value.line());
                    problems.push_back({"", line,
                                        (owner + ", ")
                                            .append(inQuotes(kindOf(row, value.record()).label))
                                            .append(": ")
                                            .append(fault),
                                        Severity::Warning});
                }
            }
        });
    }
    return problems;
}

} // namespace retake
