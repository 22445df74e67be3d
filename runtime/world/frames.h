#pragma once

#include "runtime/content/shown_frame.h"
#include "runtime/world/world_state.h"

// What the frame that an entity shows means for the game: its hit boxes, points and events.
namespace retake {

/// Mirrored as it faces. Nothing when it has no sprite.
std::optional<ShownFrame> shownFrameOf(const WorldState& world, const LiveEntity& entity);
/// In degrees, as its sprite is drawn.
double shownRotationOf(const LiveEntity& entity);

/// Where a place relative to its position lies in the level, scaled and turned as its sprite is.
Vec2 inLevel(const LiveEntity& entity, Vec2 place);
std::array<Vec2, 4> inLevel(const LiveEntity& entity, Box box);

// In the level. Nothing when its frame lacks one of that name.

std::optional<Vec2> pointOf(const WorldState& world, const LiveEntity& entity, std::string_view name);
std::optional<std::array<Vec2, 4>> hitBoxOf(const WorldState& world, const LiveEntity& entity,
                                            std::string_view name);

/// The others whose colliders are in that hit box, in the order of making. Collision layers must meet.
std::vector<LiveEntity*> entitiesInHitBox(const WorldState& world, const LiveEntity& entity,
                                          std::string_view name);

/// Empty if some frame of its sprite has that mark.
std::string whyNoMark(const LiveEntity& entity, MarkKind kind, const std::string& name);

/// After its clip began again, or its sprite was edited.
void scheduleCue(WorldState& world, LiveEntity& entity);
/// Tells spawners, triggers and scripts of the frame events and ends of clips that have come.
void deliverCues(WorldState& world);

/// Puts children at the points that they are attached to.
void followAttachments(WorldState& world);

} // namespace retake
