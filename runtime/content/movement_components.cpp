#include "runtime/content/movement_components.h"

namespace retake {
namespace {

FieldOptions whenOn(const char* key, FieldOptions options = {}) {
    options.when = key;
    options.is = {"true"};
    return options;
}

FieldOptions whenChasing(FieldOptions options = {}) {
    options.when = "chase";
    options.is = {"player", "entity", "tag"};
    return options;
}

template <class T>
Binding<T> moverBinding(const char* key, const char* playerHelp) {
    return Binding<T>(key)
        .add("player", &T::player, playerHelp)
        .add("player_number", &T::playerNumber,
             "Which local player steers it, from 1 to 4. With 0, anyone does.",
             whenOn("player", {.min = 0, .max = 4}));
}

template <class T>
Binding<T> withDashing(Binding<T>&& binding) {
    return std::move(binding)
        .add("dash", &T::dash, "Darts straight ahead when the dash action is pressed.")
        .add("dash_action", &T::dashAction, "The action that starts a dash.",
             whenOn("dash", {.word = true, .names = "action"}))
        .add("dash_distance", &T::dashDistance, "How far a dash goes.",
             whenOn("dash", {.unit = "px", .min = 1, .max = 2000}))
        .add("dash_speed", &T::dashSpeed, "How fast it goes.",
             whenOn("dash", {.unit = "px/s", .min = 10, .max = 4000}))
        .add("dash_cooldown", &T::dashCooldown, "From the end of one dash until the next can start.",
             whenOn("dash", {.unit = "s", .min = 0, .max = 60}))
        .add("dash_sound", &T::dashSound, "Plays on each dash.", whenOn("dash", {.asset = AssetKind::Sound}));
}

template <class T>
Binding<T> withChasing(Binding<T>&& binding) {
    return std::move(binding)
        .add("chase", &T::chase,
             "Finds its way to the nearest player, to one entity, or to the nearest with a tag.",
             {.choices = {"nothing", "player", "entity", "tag"}, .when = "player", .is = {"false"}})
        .add("target", &T::target, "The entity that it goes to.", {.when = "chase", .is = {"entity"}})
        .add("target_tag", &T::targetTag, "It goes to the nearest entity with this tag.",
             {.names = "tag", .when = "chase", .is = {"tag"}})
        .add("chase_range", &T::chaseRange, "It notices only what is this near. 0 is any distance.",
             whenChasing({.unit = "px", .min = 0, .max = 100000}))
        .add("needs_sight", &T::needsSight,
             "It notices only what no wall hides, and then goes to where it last saw it.", whenChasing())
        .add("stop_distance", &T::stopDistance, "It stops when it is this near.",
             whenChasing({.unit = "px", .min = 0, .max = 100000}))
        .add("cost_layer", &T::costLayer,
             "It prefers cheap cells. A cell costs its number in this value layer, or its tile's own field "
             "\"cost\".",
             whenChasing({.names = "layer"}));
}

template <class T>
Binding<T> withDeathSound(Binding<T>&& binding) {
    return std::move(binding).add("death_sound", &T::deathSound, "Plays when it dies.",
                                  {.asset = AssetKind::Sound});
}

} // namespace

const Binding<PlatformerComponent>& PlatformerComponent::schema() {
    using T = PlatformerComponent;
    static const auto binding = withDeathSound(withDashing(
        moverBinding<T>("platformer",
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
            .add("air_jumps", &T::airJumps,
                 "How often it can jump again before it lands. 1 is a double jump.", {.min = 0, .max = 100})
            .add("wall_jump", &T::wallJump, "Jumps off a wall that it is beside.")
            .add("wall_jump_push", &T::wallJumpPush, "How fast that throws it away from the wall.",
                 whenOn("wall_jump", {.unit = "px/s", .min = 0, .max = 2000}))
            .add("wall_slide", &T::wallSlide, "Falls slowly while it presses against a wall.")
            .add("wall_slide_speed", &T::wallSlideSpeed, "How fast it slides. 0 clings.",
                 whenOn("wall_slide", {.unit = "px/s", .min = 0, .max = 4000}))));
    return binding;
}

const Binding<TopDownComponent>& TopDownComponent::schema() {
    using T = TopDownComponent;
    static const auto binding = withDeathSound(withDashing(
        withChasing(moverBinding<T>("top_down", "Follows the actions left, right, up and down. Otherwise it "
                                                "can chase, or a script steers it."))
            .add("speed", &T::speed, "Top speed, in any direction.", {.unit = "px/s", .min = 0, .max = 2000})
            .add("acceleration", &T::acceleration, "How quickly it gets up to speed.",
                 {.unit = "px/s²", .min = 1, .max = 50000})
            .add("braking", &T::braking, "How quickly it stops or turns round.",
                 {.unit = "px/s²", .min = 1, .max = 50000})
            .add("diagonals", &T::diagonals, "Walks in eight directions rather than four.")
            .add("turns", &T::turns, "Turns its art, drawn facing right, the way that it goes.")));
    return binding;
}

const Binding<GridMoverComponent>& GridMoverComponent::schema() {
    using T = GridMoverComponent;
    static const auto binding = withDeathSound(
        withChasing(moverBinding<T>("grid_mover", "Follows the actions left, right, up and down. Otherwise "
                                                  "it can chase, or a script steers it."))
            .add("step_time", &T::stepTime, "How long it takes from one cell to the next.",
                 {.unit = "s", .min = 0, .max = 10})
            .add("pause", &T::pause, "How long it rests after each step.", {.unit = "s", .min = 0, .max = 60})
            .add("diagonals", &T::diagonals,
                 "Also steps across corners, where both cells beside them are free.")
            .add("pushable", &T::pushable,
                 "Blocks other grid movers, unless they can push it on by one cell.")
            .add("step_sound", &T::stepSound, "Plays on each step.", {.asset = AssetKind::Sound}));
    return binding;
}

const Binding<ScreenWrapComponent>& ScreenWrapComponent::schema() {
    using T = ScreenWrapComponent;
    static const auto binding =
        Binding<T>("screen_wrap")
            .add("around", &T::around,
                 "Whose edges it wraps at. An endless level has none, so there it is the screen.",
                 {.choices = {"level", "screen"}})
            .add("horizontal", &T::horizontal, "Leaves at one side and comes in at the other.")
            .add("vertical", &T::vertical,
                 "Leaves at the bottom and comes in at the top, and the other way round.");
    return binding;
}

} // namespace retake
