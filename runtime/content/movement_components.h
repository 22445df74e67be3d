#pragma once

#include "runtime/content/components.h"

namespace retake {

/// What the platformer, the top-down mover and the grid mover all have.
struct MoverBasics {
    bool player = true;
    int playerNumber = 0; ///< 0 for anyone.
    std::string deathSound;
};

struct Dashing {
    bool dash = false;
    std::string dashAction = "dash";
    double dashDistance = 48;
    double dashSpeed = 300;
    double dashCooldown = 0.4;
    std::string dashSound;
};

enum class Chase { Nothing, Player, Entity, Tag };

/// How a mover that is no player finds its own way.
struct Chasing {
    Chase chase = Chase::Nothing;
    Id target;
    std::string targetTag;
    double chaseRange = 0;
    bool needsSight = false;
    double stopDistance = 0;
    std::string costLayer;
};

struct PlatformerComponent : MoverBasics, Dashing {
    double runSpeed = 110;
    double acceleration = 900;
    double braking = 1300;
    double airControl = 0.75;
    double jumpHeight = 54;
    double shortJumpHeight = 18;
    double fallGravity = 1.35;
    double maxFallSpeed = 340;
    int coyoteTicks = 6;
    int jumpBufferTicks = 7;
    int airJumps = 0;
    bool wallJump = false;
    double wallJumpPush = 130;
    bool wallSlide = false;
    double wallSlideSpeed = 50;
    std::string jumpSound;

    static const Binding<PlatformerComponent>& schema();
};

struct TopDownComponent : MoverBasics, Dashing, Chasing {
    double speed = 90;
    double acceleration = 900;
    double braking = 1300;
    bool diagonals = true;
    bool turns = false;

    static const Binding<TopDownComponent>& schema();
};

struct GridMoverComponent : MoverBasics, Chasing {
    double stepTime = 0.15;
    double pause = 0;
    bool diagonals = false;
    bool pushable = false;
    std::string stepSound;

    static const Binding<GridMoverComponent>& schema();
};

enum class WrapArea { Level, Screen };

struct ScreenWrapComponent {
    WrapArea around = WrapArea::Level;
    bool horizontal = true;
    bool vertical = true;

    static const Binding<ScreenWrapComponent>& schema();
};

/// The one that moves the entity: its platformer, else its top-down mover, else its grid mover. Or null.
inline const MoverBasics* moverOf(const Components& has) {
    if (has.platformer) {
        return has.platformer.get();
    }
    return has.topDown ? static_cast<const MoverBasics*>(has.topDown.get()) : has.gridMover.get();
}

/// Null for a grid mover, and for what is no mover.
inline const Dashing* dashingOf(const Components& has) {
    return has.platformer ? static_cast<const Dashing*>(has.platformer.get()) : has.topDown.get();
}

/// That component's key.
inline const char* moverKeyOf(const Components& has) {
    return has.platformer ? "platformer" : has.topDown ? "top_down" : "grid_mover";
}

inline bool followsActions(const Components& has) {
    const MoverBasics* mover = moverOf(has);
    return mover && mover->player;
}

} // namespace retake
