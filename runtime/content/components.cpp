#include "runtime/content/components.h"

#include "runtime/content/collision_components.h"
#include "runtime/content/control_components.h"
#include "runtime/content/effect_components.h"
#include "runtime/content/health_components.h"
#include "runtime/content/joint_component.h"
#include "runtime/content/level_effects.h"
#include "runtime/content/movement_components.h"
#include "runtime/content/particles_component.h"
#include "runtime/content/screen_components.h"
#include "runtime/content/sound_settings.h"
#include "runtime/content/spawner_component.h"
#include "runtime/content/staging_components.h"
#include "runtime/content/triggers.h"

namespace retake {

std::vector<std::string> blendNames() {
    return {"normal", "add", "subtract", "multiply", "screen"};
}

const Binding<SpriteComponent>& SpriteComponent::schema() {
    using T = SpriteComponent;
    static const auto binding =
        Binding<T>("sprite")
            .add("sprite", &T::sprite, "The art to show.", {.asset = AssetKind::Sprite})
            .add("clip", &T::clip, "The clip that plays first. Empty means the sprite's first.")
            .add("flip_x", &T::flipX, "Mirrors the art left to right.")
            .add("flip_y", &T::flipY, "Mirrors the art top to bottom.")
            .add("opacity", &T::opacity, "0 is invisible, 1 is solid.", {.min = 0, .max = 1})
            .add("tint", &T::tint, "Multiplies the art's colours.")
            .add("palette", &T::palette, "A swap: other colours for the same art.",
                 {.asset = AssetKind::Palette})
            .add("flash", &T::flash, "A solid colour over the art. Its alpha is how much of it shows.")
            .add("blend", &T::blend, "How it mixes with what is below.", {.choices = blendNames()})
            .add("lit", &T::lit,
                 "Emissive art ignores the dark. A standing figure takes the light at its feet, and what "
                 "lies flat takes it pixel by pixel.",
                 {.choices = {"emissive", "at_feet", "per_pixel"}})
            .add("smooth", &T::smooth,
                 "Blends neighbouring pixels when it is turned or scaled, in place of taking the nearest.")
            .add("directions", &T::directions,
                 "Draws it turned to the nearest of this many directions. 0 allows any angle.",
                 {.min = 0, .max = 360})
            .add("attach_to", &T::attachTo,
                 "Keeps the entity at this point of its parent's frame, facing and turning with it.",
                 {.word = true, .names = "attachment_point"});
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
            .add("variable", &T::variable, "The variable that it adds to.",
                 {.word = true, .names = "variable"})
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
            .add("bar", &T::bar, "Shows a variable or health on the screen.")
            .add("button", &T::button, "Something to press on the screen.")
            .add("menu", &T::menu, "A column of choices on the screen, such as a pause menu.")
            .add("collider", &T::collider, "The shape that touches and blocks.")
            .add("platformer", &T::platformer, "Runs and jumps. Plays the clips idle, run, jump and fall.")
            .add("path_follower", &T::pathFollower, "Goes along a path, as a lift or a patrol does.")
            .add("top_down", &T::topDown,
                 "Walks in any direction, as seen from above. It can chase by path finding.")
            .add("grid_mover", &T::gridMover,
                 "Steps from cell to cell, on any grid. It can chase by path finding.")
            .add("screen_wrap", &T::screenWrap, "Leaves at one edge and comes in at the other.")
            .add("body", &T::body, "Falls, slides and can be pushed, like a crate.")
            .add("joint", &T::joint, "A hinge, spring, rope or slider that holds a body.")
            .add("health", &T::health, "Can be hurt and healed, and dies when none is left.")
            .add("damage", &T::damage, "Hurts or heals what it touches.")
            .add("spawner", &T::spawner, "Makes copies of a prefab, by timer, signal or action.")
            .add("camera", &T::camera, "The view follows this entity.")
            .add("camera_zone", &T::cameraZone,
                 "Keeps the view inside its box while the player is, as in a room.")
            .add("pickup", &T::pickup, "The player takes it by touching it.")
            .add("hazard", &T::hazard, "Kills the player who touches it.")
            .add("goal", &T::goal, "Finishes the level when the player touches it.")
            .add("entrance", &T::entrance, "A named place where the player can arrive from another level.")
            .add("triggers", &T::triggers, "When, If and Do: what happens, with no code.")
            .add("script", &T::script, "Runs a Lua script.")
            .add("sound", &T::sound, "Plays a sound, once or in a loop, from where it is.")
            .add("light", &T::light, "Lights up a dark level, and throws shadows.")
            .add("shadow", &T::shadow, "Blocks light or sight, or drops a shadow on the ground.")
            .add("sight", &T::sight, "Clears the fog of war around it.")
            .add("particles", &T::particles, "Gives off fire, smoke, sparks or spray.")
            .add("water", &T::water, "Makes its shape reflect and ripple, as a pool or a mirror.")
            .add("weather", &T::weather, "Rain, snow, fog and lightning within its box.")
            .add("note", &T::note, "Words that show only in the editor.");
    return binding;
}

} // namespace retake
