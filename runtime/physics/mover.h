#pragma once

#include "runtime/base/hash.h"
#include "runtime/content/components.h"
#include "runtime/content/movement_components.h"
#include "runtime/physics/surroundings.h"

namespace retake {

/// What is held during one tick. The mover notices presses itself.
struct MoverInput {
    double move = 0; ///< From -1, left, to 1, right.
    bool up = false;
    bool down = false;
    bool jump = false;
    bool dash = false;
    double vertical = 0; ///< Without gravity, from -1 to 1: for slants that `up` and `down` cannot give.
    Vec2 facing{1, 0};   ///< Where a dash goes when no direction is held.
};

/// What double jumps, wall jumps, dashes and knocks need. All zero for a mover that has none of them.
struct Stunts {
    Vec2 dashVelocity;
    std::uint16_t dashTicks = 0;    ///< Still to go.
    std::uint16_t dashCooldown = 0; ///< In ticks.
    std::uint8_t airJumps = 0;      ///< Made since it last had footing.
    std::uint8_t thrownTicks = 0;   ///< For this long it keeps its speed, whatever is held.
    std::uint8_t wallTicks = 0;     ///< For this long it can still jump off `wall`.
    std::int8_t wall = 0;           ///< -1 is on its left, 1 on its right.
    bool sliding = false;
    bool dashSpent = false; ///< It has dashed since it last had footing.
    bool dashHeld = false;

    friend bool operator==(const Stunts&, const Stunts&) = default;
};

/// All that a mover carries from tick to tick. To place one, start from `MoverState{position}`. The
/// velocity may be set between ticks, as a spring does.
struct MoverState {
    Vec2 position;
    Vec2 velocity;             ///< In pixels a second, without that of what it rides.
    BodyHandle ground;         ///< What it stands on; none for tiles, and in the air.
    BodyHandle droppedThrough; ///< A one-way body that does not hold it until it next lands.
    std::uint8_t coyoteTicks = 0;
    std::uint8_t jumpBufferTicks = 0;
    bool grounded = false; ///< Always, without gravity.
    bool climbing = false;
    bool jumping = false; ///< Rising from a jump that letting go would cut short.
    bool jumpHeld = false;
    Stunts stunts;

    /// Throws it, as a blow does: it cannot be steered for a moment.
    void knock(Vec2 thrown);
    void addTo(Hasher& hasher) const;

    friend bool operator==(const MoverState&, const MoverState&) = default;
};

/// A body that a mover leans on, and how fast it should give way. For `PhysicsWorld::push`.
struct Push {
    BodyHandle body;
    Vec2 velocity;
};

struct MoverEvents {
    bool jumped = false;
    bool dashed = false;
    bool landed = false;
    bool bumpedHead = false;
    bool bumpedWall = false;
    bool freed = false; ///< It was inside a solid, and has been moved to the nearest room.
    bool stuck = false; ///< It is inside a solid with no room near, and stays where it is.
    double landingSpeed = 0;
    Push push; ///< Its body is none when nothing is pushed.
};

struct MoverStep {
    MoverState state;
    MoverEvents events;
};

/// What does not change as it moves.
struct MoverSetup {
    const PlatformerComponent& platformer;
    Box box;            ///< Relative to its position: `ColliderComponent::box()`.
    double gravity = 0; ///< With none, it walks in eight directions as if seen from above.
    BodyHandle self;    ///< Its own body, if it has one, which never blocks it.
};

/// One tick of running, jumping, dashing and climbing. It changes nothing but its result.
MoverStep stepMover(const MoverState& state, const MoverInput& input, const MoverSetup& setup,
                    const Surroundings& surroundings);

} // namespace retake
