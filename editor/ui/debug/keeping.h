#pragma once

#include "runtime/world/inspection.h"

// Writes values that were tuned in a running game into the project. A path is one of a report's `fields`.
namespace retake {

enum class KeepIn { Entity, Prefab };

bool canKeep(const Project& project, const EntityReport& entity, const Path& path, KeepIn place);
/// A value that goes into the prefab is no longer overridden by the entity. Throws a Failure if it cannot be.
Project withKept(const Project& project, const EntityReport& entity, const Path& path, KeepIn place);

} // namespace retake
