#pragma once

#include "editor/analysis/trail.h"

namespace retake {

struct LiveEntity;

/// One running jump. Places are those of the hero's feet.
struct JumpArc {
    enum class Kind { Held, Tapped, WithAirJumps };
    enum class End { Lands, Dies, Falls };

    Kind kind = Kind::Held;
    int direction = 1;
    std::vector<Vec2> path; ///< The start, and then each tick.
    End end = End::Falls;
};

/// The jumps from one spot.
struct Jumps {
    Vec2 position; ///< Of the hero as it takes off.
    bool onGround = false;
    HeroLook look;
    std::vector<JumpArc> arcs; ///< Empty if the hero has no room there.
};

/// Lets a level's hero jump with the real mover, while all else stands where it was placed and no script
/// runs. Use it from one thread at a time.
class JumpTrial {
public:
    /// A level with no player borrows a prefab's. Throws a Failure if the level cannot be loaded.
    JumpTrial(const Project& project, const std::string& level);

    /// False without a platformer for a player, or without gravity.
    bool canJump() const;
    /// From the ground at or a little below `spot`, or else from there as if it had ground.
    Jumps from(Vec2 spot) const;

private:
    World world_;
    const LiveEntity* hero_ = nullptr;
};

} // namespace retake
