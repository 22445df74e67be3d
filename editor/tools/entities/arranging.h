#pragma once

#include "editor/tools/entities/entity_edits.h"

// Edits that arrange entities by the room that they take up. Children keep their places on their parents.
namespace retake {

enum class Axis { Horizontal, Vertical };
enum class Restack { ToFront, Forward, Backward, ToBack };

/// `edge` is 0 for the left or top, 0.5 for the middle and 1 for the right or bottom.
Project withEntitiesAligned(const Project& project, const std::string& level, const EntityIds& entities,
                            Axis axis, double edge);
/// Makes the gaps equal, leaving the outer two where they are.
Project withEntitiesDistributed(const Project& project, const std::string& level, const EntityIds& entities,
                                Axis axis);
/// Forward and backward pass the next entity that they overlap.
Project withEntitiesRestacked(const Project& project, const std::string& level, const EntityIds& entities,
                              Restack where);
/// Mirrors places, shapes, sprites and colliders about the middle of them all.
Project withEntitiesFlipped(const Project& project, const std::string& level, const EntityIds& entities,
                            Axis axis);
/// Clockwise, about the middle of them all.
Project withEntitiesTurned(const Project& project, const std::string& level, const EntityIds& entities,
                           double degrees);
/// Exactly those entities, about a point in level pixels.
Project withEntitiesTurnedAbout(const Project& project, const std::string& level, const EntityIds& entities,
                                Vec2 center, double degrees);

/// The entity mirrored about its own position.
Props<EntityProps> flipped(const Project& project, Props<EntityProps> props, Axis axis);

} // namespace retake
