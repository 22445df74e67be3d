#include "runtime/content/components.h"

namespace retake {

const Binding<SpriteComponent>& SpriteComponent::schema() {
    using T = SpriteComponent;
    static const auto binding =
        Binding<T>("sprite")
            .add("sprite", &T::sprite, "The art to show.", {.asset = AssetKind::Sprite})
            .add("clip", &T::clip, "The clip that plays first. Empty means the sprite's first.")
            .add("flip_x", &T::flipX, "Mirrors the art left to right.")
            .add("flip_y", &T::flipY, "Mirrors the art top to bottom.")
            .add("opacity", &T::opacity, "0 is invisible, 1 is solid.", {.min = 0, .max = 1})
            .add("tint", &T::tint, "Multiplies the art's colours.");
    return binding;
}

const Binding<TextComponent>& TextComponent::schema() {
    using T = TextComponent;
    static const auto binding =
        Binding<T>("text")
            .add("text", &T::text, "What to write. {score} stands for the variable called score.",
                 {.multiline = true})
            .add("color", &T::color, "The colour of the letters.")
            .add("outline", &T::outline, "The colour around the letters. Make it clear for none.")
            .add("scale", &T::scale, "Enlarges the letters.", {.min = 1, .max = 16})
            .add("align", &T::align, "Which part of each line is at the position.",
                 {.choices = {"left", "center", "right"}})
            .add("on_screen", &T::onScreen, "Stays in place on the screen, above the level, as a score does.")
            .add("screen_position", &T::screenPosition, "From the top left corner of the screen.",
                 {.unit = "px", .min = 0, .max = limits::screenSide, .when = "on_screen", .is = {"true"}});
    return binding;
}

const Binding<ColliderComponent>& ColliderComponent::schema() {
    using T = ColliderComponent;
    static const auto binding =
        Binding<T>("collider")
            .add("shape", &T::shape, "A circle fits inside the size. Platformers always move as boxes.",
                 {.choices = {"box", "circle"}})
            .add("size", &T::size, "Width and height. It stands on the entity's position.",
                 {.unit = "px", .min = 1, .max = 4096})
            .add("offset", &T::offset, "Moves it away from the position.",
                 {.unit = "px", .min = -4096, .max = 4096})
            .add("solid", &T::solid, "Blocks platformers and bodies. Otherwise it only senses touches.");
    return binding;
}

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

const Binding<BodyComponent>& BodyComponent::schema() {
    using T = BodyComponent;
    static const auto binding =
        Binding<T>("body")
            .add("density", &T::density, "Heavier bodies are slower to push.", {.min = 0.01, .max = 100})
            .add("friction", &T::friction, "0 slides like ice.", {.min = 0, .max = 2})
            .add("bounce", &T::bounce, "1 bounces back as high as it fell.", {.min = 0, .max = 1})
            .add("turns", &T::turns, "Tumbles and rolls, instead of staying upright.");
    return binding;
}

const Binding<CameraComponent>& CameraComponent::schema() {
    using T = CameraComponent;
    static const auto binding =
        Binding<T>("camera")
            .add("dead_zone", &T::deadZone,
                 "The entity moves freely in a box this large before the view follows.",
                 {.unit = "px", .min = 0, .max = limits::screenSide})
            .add("look_ahead", &T::lookAhead, "Shows this much more in the direction of travel.",
                 {.unit = "px", .min = 0, .max = limits::screenSide})
            .add("smoothing", &T::smoothing, "About how long the view takes to catch up.",
                 {.unit = "s", .min = 0, .max = 5})
            .add("offset", &T::offset, "From the entity to the middle of the view.",
                 {.unit = "px", .min = -limits::screenSide, .max = limits::screenSide})
            .add("bounded", &T::bounded, "Never shows what lies outside the level.");
    return binding;
}

const Binding<PickupComponent>& PickupComponent::schema() {
    using T = PickupComponent;
    static const auto binding =
        Binding<T>("pickup")
            .add("variable", &T::variable, "The variable that it adds to.", {.word = true})
            .add("amount", &T::amount, "How much it adds.", {.min = -1000000, .max = 1000000})
            .add("sound", &T::sound, "Plays when it is taken.", {.asset = AssetKind::Sound})
            .add("leaves", &T::leaves, "Plays once where it was, such as a sparkle.",
                 {.asset = AssetKind::Sprite});
    return binding;
}

const Binding<HazardComponent>& HazardComponent::schema() {
    using T = HazardComponent;
    static const auto binding = Binding<T>("hazard").add("active", &T::active, "Harmless while this is off.");
    return binding;
}

const Binding<GoalComponent>& GoalComponent::schema() {
    using T = GoalComponent;
    static const auto binding =
        Binding<T>("goal")
            .add("next_level", &T::nextLevel, "Where the game goes on. With none, the game is won.",
                 {.asset = AssetKind::Level})
            .add("message", &T::message, "Shown when the game is won. {score} stands for that variable.",
                 {.multiline = true})
            .add("sound", &T::sound, "Plays when it is reached.", {.asset = AssetKind::Sound});
    return binding;
}

const Binding<ScriptComponent>& ScriptComponent::schema() {
    using T = ScriptComponent;
    static const auto binding = Binding<T>("script").add("script", &T::script, "The Lua file that drives it.",
                                                         {.asset = AssetKind::Script});
    return binding;
}

const Binding<NoteComponent>& NoteComponent::schema() {
    using T = NoteComponent;
    static const auto binding = Binding<T>("note")
                                    .add("text", &T::text, "What to remember.", {.multiline = true})
                                    .add("color", &T::color, "The colour of its paper.");
    return binding;
}

const Binding<Components>& Components::schema() {
    using T = Components;
    static const auto binding =
        Binding<T>("the list of components")
            .add("sprite", &T::sprite, "Shows animated art.")
            .add("text", &T::text, "Shows words, in the level or on the screen.")
            .add("collider", &T::collider, "The shape that touches and blocks.")
            .add("platformer", &T::platformer, "Runs and jumps. Plays the clips idle, run, jump and fall.")
            .add("body", &T::body, "Falls, slides and can be pushed, like a crate.")
            .add("camera", &T::camera, "The view follows this entity.")
            .add("pickup", &T::pickup, "The player takes it by touching it.")
            .add("hazard", &T::hazard, "Kills the player who touches it.")
            .add("goal", &T::goal, "Finishes the level when the player touches it.")
            .add("script", &T::script, "Runs a Lua script.")
            .add("note", &T::note, "Words that show only in the editor.");
    return binding;
}

} // namespace retake
