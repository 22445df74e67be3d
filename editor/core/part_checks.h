#pragma once

#include "runtime/content/project.h"

namespace retake {

/// Warnings, with no file, about movers, colliders and spawners that will not do what they seem to. `own` is
/// the record of components that the prefab or entity sets itself; what it only inherits is left to its
/// prefab.
Diagnostics checkParts(const Project& project, const Components& components, const Record& own);

/// Why an entity of the level cannot follow the point that it is attached to, or empty.
std::string attachmentFault(const Project& project, const Level& level, const EntityProps& entity);

} // namespace retake
