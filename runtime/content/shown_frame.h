#pragma once

#include "runtime/content/collision_components.h"
#include "runtime/content/project.h"

namespace retake {

/// One frame of a sprite as an entity shows it. Results are relative to the entity's position, before its
/// scale and rotation.
struct ShownFrame {
    const SpriteProps* sprite = nullptr;
    int frame = 0;
    Point size;
    bool flipX = false;
    bool flipY = false;

    /// `ticks` into a clip; an empty name is the component's own. Nothing when its sprite is missing.
    static std::optional<ShownFrame> of(const Project& project, const SpriteComponent& component,
                                        std::string_view clip = {}, std::int64_t ticks = 0);

    /// In whole pixels from the top left of the flipped frame, so that flipping never shifts art by half a
    /// pixel.
    Point pivot() const;
    /// `place` is from the top left corner of the frame as it was drawn.
    Vec2 placed(Point place) const;
    Box placed(Rect area) const;
    std::optional<Box> box(std::string_view name) const;
    std::optional<Vec2> point(std::string_view name) const;
};

/// A clip that the sprite lacks counts as its first, so that the entity does not vanish.
int frameOfClip(const SpriteProps& sprite, std::string_view clip, std::int64_t ticks);

/// Holds every frame of that size, unflipped, relative to its pivot.
Rect boundsOfFrames(const SpriteProps& sprite, Point size);

/// The nearest of that many evenly spread directions, in degrees. Zero directions allow any.
double snappedRotation(double degrees, int directions);

/// `collider` with the size and offset of a box that is relative to the entity's position.
ColliderComponent colliderAround(ColliderComponent collider, Box box);

/// What blocks a mover or body whose collider names a hit box: that box in the first frame that has it, going
/// through the entity's own clip first. A mover's is centred on its position, so that turning round never
/// puts it in a wall. Nothing when no frame has the box.
std::optional<Box> steadyHitBox(const Project& project, const Components& components);

enum class MarkKind { Box, Point, Event };

/// Of all its frames, sorted, and each once.
std::vector<std::string> markNames(const SpriteProps& sprite, MarkKind kind);
/// Empty if some frame has it; else a message that lists those there are. `sprite` may be null.
std::string whyNoMark(const Sprite* sprite, std::string_view spriteName, MarkKind kind,
                      const std::string& name);

} // namespace retake
