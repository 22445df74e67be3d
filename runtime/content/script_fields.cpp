#include "runtime/content/script_fields.h"

namespace retake {
namespace {

const ScriptFields none;

} // namespace

const ScriptFields& scriptFields(const Project& project, std::string_view script) {
    const Script* found = script.empty() ? nullptr : project.find<Script>(script);
    return found && found->declared ? *found->declared : none;
}

const ScriptFields& scriptFields(const Project& project, const Components& components) {
    return components.script ? scriptFields(project, components.script->script) : none;
}

const ScriptFields& scriptFields(const Project& project, const EntityProps& entity) {
    if (std::ranges::count(entity.without, "script") > 0) {
        return none;
    }
    if (const Value& own = entity.components["script"].record()["script"]; own.isSet()) {
        return scriptFields(project, own.text());
    }
    const Prefab* prefab = project.find<Prefab>(entity.prefab);
    return prefab ? scriptFields(project, prefab->props->components) : none;
}

const ScriptFields& scriptFieldsOfRecord(const Project& project, const Record& record) {
    EntityProps entity;
    entity.prefab = record["prefab"].text();
    entity.components = record["components"].record();
    for (const Value& name : record["without"].list()) {
        entity.without.push_back(name.text());
    }
    return scriptFields(project, entity);
}

std::vector<CustomField> declaredFields(const ScriptFields& script, const Prefab* prefab,
                                        const EntityProps& entity) {
    std::vector<CustomField> declared = declaredFields(prefab, entity);
    declared.insert(declared.begin(), script.declared.begin(), script.declared.end());
    return declared;
}

Record resolveValues(const ScriptFields& script, const Prefab* prefab, const EntityProps& entity) {
    Record values = resolveValues(prefab, entity);
    for (const Field& field : script.schema.fields) {
        const Value& own = entity.values[field.key];
        const Value& given = own.isSet() || !prefab ? own : prefab->props->values[field.key];
        Diagnostics problems;
        const Value typed = given.isSet() ? conform(field, given, "", problems) : field.defaultValue;
        values.set(field.key, problems.empty() ? typed : field.defaultValue);
    }
    return values;
}

std::vector<CustomField> declaredFields(const Project& project, const EntityProps& entity) {
    return declaredFields(scriptFields(project, entity), project.find<Prefab>(entity.prefab), entity);
}

Record resolveValues(const Project& project, const EntityProps& entity) {
    return resolveValues(scriptFields(project, entity), project.find<Prefab>(entity.prefab), entity);
}

Schema schemaOf(const ScriptFields& script, const std::vector<CustomField>& others) {
    Schema schema = schemaOf(others);
    std::erase_if(schema.fields, [&](const Field& field) { return script.schema.find(field.key); });
    schema.fields.insert(schema.fields.begin(), script.schema.fields.begin(), script.schema.fields.end());
    return schema;
}

} // namespace retake
