#pragma once

#include "editor/tools/entities/entity_edits.h"

// Edits that move fields between entities and their prefabs. References to entities always stay with the
// entity, as they mean nothing in another level.
namespace retake {

/// Whether it differs from its prefab in components or in the values of the prefab's fields.
bool hasOverrides(const Project& project, const EntityProps& entity);

/// Makes a prefab of the first entity in drawing order that is no child of another. Those with the same
/// prefab as that one become its instances, and keep as overrides whatever they had that differs.
Project withPrefabFrom(const Project& project, const std::string& level, const EntityIds& entities,
                       const std::string& name);

Project withOverridesReverted(const Project& project, const std::string& level, const EntityIds& entities);
/// Also moves the fields that the entities declare. Where several override one field, the topmost wins.
Project withOverridesApplied(const Project& project, const std::string& level, const EntityIds& entities);
/// The same for the one override at `path`, which begins with "components" or "values".
Project withOverrideApplied(const Project& project, const std::string& level, const EntityIds& entities,
                            const Path& path);

} // namespace retake
