#pragma once

#include "runtime/content/tileset.h"
#include "runtime/physics/convex.h"

#include <cstdint>
#include <vector>

namespace retake {

/// Names a body of one PhysicsWorld. After the body is removed it names nothing, for good.
struct BodyHandle {
    std::uint32_t slot = 0;
    std::uint32_t generation = 0; ///< 0 is "no body".

    explicit operator bool() const { return generation != 0; }

    friend auto operator<=>(BodyHandle, BodyHandle) = default;
};

/// A convex part of the tiles, or a body, in level pixels. A one-way platform is only the line of its top.
struct Obstacle {
    Convex shape;
    Collision kind = Collision::Solid;
    BodyHandle body;   ///< None for tiles.
    Vec2 moved;        ///< How far the last step took it.
    double mass = 0;   ///< Density times area in pixels; 0 for what cannot be pushed.
    bool grips = true; ///< False for the unseen walls round a level, which nothing slides down or jumps off.
};

struct RayHit {
    Vec2 point;
    Vec2 normal;
    double fraction = 0;
    BodyHandle body; ///< None for tiles.
};

/// All that a character mover knows of the level.
class Surroundings {
public:
    virtual ~Surroundings() = default;

    /// Appends what reaches `area`, or passed through it in the last step, in an order that depends only on
    /// the content.
    virtual void collect(Box area, std::vector<Obstacle>& found) const = 0;
};

} // namespace retake
