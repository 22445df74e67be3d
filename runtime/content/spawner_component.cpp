#include "runtime/content/spawner_component.h"

namespace retake {

const Binding<SpawnerComponent>& SpawnerComponent::schema() {
    using T = SpawnerComponent;
    static const auto binding =
        Binding<T>("spawner")
            .add("active", &T::active, "Makes nothing while this is off, and its timer waits.")
            .add("prefab", &T::prefab, "What it makes.", {.asset = AssetKind::Prefab})
            .add("on", &T::on,
                 "It spawns by itself, each time a signal is sent, while an action is held, or when its "
                 "sprite "
                 "reaches a frame event.",
                 {.choices = {"timer", "signal", "action", "frame_event"}})
            .add("frame_event", &T::frameEvent, "The event of its sprite that sets it off.",
                 {.word = true, .names = "frame_event", .when = "on", .is = {"frame_event"}})
            .add("signal", &T::signal, "The signal that sets it off.",
                 {.names = "signal", .when = "on", .is = {"signal"}})
            .add("action", &T::action, "The action that sets it off.",
                 {.word = true, .names = "action", .when = "on", .is = {"action"}})
            .add("interval", &T::interval, "From one spawning to the next.",
                 {.unit = "s", .min = 0, .max = 3600, .when = "on", .is = {"timer", "action"}})
            .add("delay", &T::delay, "Before the first.",
                 {.unit = "s", .min = 0, .max = 3600, .when = "on", .is = {"timer"}})
            .add("count", &T::count, "How many it makes at a time.", {.min = 1, .max = 100})
            .add("max_alive", &T::maxAlive, "It waits while this many of its own are left. 0 is no limit.",
                 {.min = 0, .max = limits::entitiesPerLevel})
            .add("total", &T::total,
                 "It stops after this many, and sends the signal \"cleared\" once they are gone. 0 is no "
                 "limit.",
                 {.min = 0, .max = 1000000})
            .add("point", &T::point,
                 "They appear at this point of its sprite's frame, in place of its position.",
                 {.word = true, .names = "attachment_point"})
            .add("offset", &T::offset, "From its position to where they appear.",
                 {.unit = "px", .min = -4096, .max = 4096})
            .add("area", &T::area,
                 "They appear at random in a box this large. With none, the box that the entity marks is "
                 "used.",
                 {.unit = "px", .min = 0, .max = 100000})
            .add("velocity", &T::velocity, "How they move at first.",
                 {.unit = "px/s", .min = -4000, .max = 4000})
            .add("aim", &T::aim,
                 "Turns the offset and velocity, given as if aiming right, to the way that it faces or to "
                 "the nearest player.",
                 {.choices = {"fixed", "facing", "player"}})
            .add("spread", &T::spread,
                 "The width of a fan of directions: even for several at a time, random for one.",
                 {.unit = "°", .min = 0, .max = 360})
            .add("lifetime", &T::lifetime, "They are gone after this long. 0 is for ever.",
                 {.unit = "s", .min = 0, .max = 3600})
            .add("sound", &T::sound, "Plays on each spawning.", {.asset = AssetKind::Sound});
    return binding;
}

} // namespace retake
