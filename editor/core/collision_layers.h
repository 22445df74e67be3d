#pragma once

#include "runtime/content/project.h"

// Edits of the project's collision layers. Each throws a Failure when it cannot be done.
namespace retake {

/// With a name that is not yet taken.
Project withCollisionLayerAdded(const Project& project);
/// Rewrites every field that names it, and what scripts give to `collider.layer` and `level.ray`.
Project withCollisionLayerRenamed(const Project& project, const std::string& layer, const std::string& name);
/// What was on it goes to the default layer.
Project withoutCollisionLayer(const Project& project, const std::string& layer);
Project withLayersMeeting(const Project& project, const std::string& a, const std::string& b, bool meet);

} // namespace retake
