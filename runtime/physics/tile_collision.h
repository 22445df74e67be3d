#pragma once

#include "runtime/physics/surroundings.h"

#include <memory>

namespace retake {

class Project;
struct Level;

/// The collision of a level's cells, in level pixels. Shapes are worked out patch by patch when first asked
/// for, and no answer depends on what was asked before. Use each one from one thread at a time.
class TileCollision final : public Surroundings {
public:
    /// Patches are squares of this many pixels from the origin. No obstacle crosses the edge of one.
    static constexpr int patchSide = 128;

    /// Keeps what it needs of both.
    TileCollision(const Project& project, const Level& level);
    ~TileCollision() override;

    /// Takes up the next content. Returns areas that hold every change of collision.
    std::vector<Box> update(const Project& project, const Level& level);

    /// Whether the box reaches into a shape of that kind. Sharing an edge does not count.
    bool touches(Box box, Collision kind) const;
    bool isSolid(Box box) const { return touches(box, Collision::Solid); }
    bool isSolid(Vec2 point) const;
    /// The first solid on the way, or one-way platform met from above.
    std::optional<RayHit> castRay(Vec2 from, Vec2 to) const;
    /// Leaves out hazards, which block nothing.
    void collect(Box area, std::vector<Obstacle>& found) const override;

    /// The shapes of one kind, cut off at the edges of `area`. Not cached.
    std::vector<Convex> piecesIn(Box area, Collision kind) const;
    /// How many patches are worked out at present.
    std::size_t cachedPatches() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace retake
