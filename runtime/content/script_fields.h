#pragma once

#include "runtime/content/lua_tokens.h"
#include "runtime/content/project.h"

// The fields that a script gives its entities, with a literal table: `fields = {speed = 40}`. They count
// before those of the prefab and of the entity, and their values are kept with theirs.
namespace retake {

struct ScriptFields {
    Schema schema;                     ///< With defaults and ranges.
    std::vector<CustomField> declared; ///< The same fields without.
    Diagnostics problems;              ///< They have no file. A faulty field is left out.
};

/// The plain strings that are defaults of asset fields.
std::vector<std::pair<AssetKind, LuaToken>> assetDefaultsIn(std::string_view source);

// Each gives an empty set for a script that is missing or declares none, valid while `project` is.
const ScriptFields& scriptFields(const Project& project, std::string_view script);
const ScriptFields& scriptFields(const Project& project, const Components& components);
const ScriptFields& scriptFields(const Project& project, const EntityProps& entity);
/// Of the record of an entity or a prefab.
const ScriptFields& scriptFieldsOfRecord(const Project& project, const Record& record);

/// The script's, the prefab's and the entity's own declarations, and their typed values.
std::vector<CustomField> declaredFields(const ScriptFields& script, const Prefab* prefab,
                                        const EntityProps& entity);
Record resolveValues(const ScriptFields& script, const Prefab* prefab, const EntityProps& entity);
std::vector<CustomField> declaredFields(const Project& project, const EntityProps& entity);
Record resolveValues(const Project& project, const EntityProps& entity);
/// The script's fields, with their ranges, and then the others.
Schema schemaOf(const ScriptFields& script, const std::vector<CustomField>& others);

} // namespace retake
