#include "runtime/content/movement_components.h"

namespace retake {

const Binding<PlatformerComponent>& PlatformerComponent::schema() {
    using T = PlatformerComponent;
    static const auto binding =
        Binding<T>("platformer")
            .add("player", &T::player,
                 "Follows the actions left, right and jump. Otherwise a script steers it.")
            .add("run_speed", &T::runSpeed, "Top speed along the ground.",
                 {.unit = "px/s", .min = 0, .max = 2000})
            .add("acceleration", &T::acceleration, "How quickly it gets up to speed.",
                 {.unit = "px/s²", .min = 1, .max = 50000})
            .add("braking", &T::braking, "How quickly it stops or turns round.",
                 {.unit = "px/s²", .min = 1, .max = 50000})
            .add("air_control", &T::airControl,
                 "The share of acceleration and braking that works in the air.", {.min = 0, .max = 1})
            .add("jump_height", &T::jumpHeight, "How high the feet get while jump is held.",
                 {.unit = "px", .min = 0, .max = 2000})
            .add("short_jump_height", &T::shortJumpHeight, "About how high they get after a tap.",
                 {.unit = "px", .min = 0, .max = 2000})
            .add("fall_gravity", &T::fallGravity, "Multiplies gravity on the way down.",
                 {.min = 0.1, .max = 10})
            .add("max_fall_speed", &T::maxFallSpeed, "It never falls faster.",
                 {.unit = "px/s", .min = 1, .max = 4000})
            .add("coyote_time", &T::coyoteTicks, "A jump still works this long after leaving a ledge.",
                 {.unit = "ticks", .min = 0, .max = 60})
            .add("jump_buffer", &T::jumpBufferTicks, "A jump pressed this long before landing still counts.",
                 {.unit = "ticks", .min = 0, .max = 60})
            .add("jump_sound", &T::jumpSound, "Plays on each jump.", {.asset = AssetKind::Sound})
            .add("death_sound", &T::deathSound, "Plays when it dies.", {.asset = AssetKind::Sound});
    return binding;
}

} // namespace retake
