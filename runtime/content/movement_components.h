#pragma once

#include "runtime/content/binding.h"

namespace retake {

struct PlatformerComponent {
    bool player = true;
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
    std::string jumpSound;
    std::string deathSound;

    static const Binding<PlatformerComponent>& schema();
};

} // namespace retake
