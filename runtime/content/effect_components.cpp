#include "runtime/content/effect_components.h"

namespace retake {

const Binding<LightComponent>& LightComponent::schema() {
    using T = LightComponent;
    const std::vector<std::string> fromPoint{"point", "cone"};
    static const auto binding =
        Binding<T>("light")
            .add("active", &T::active, "It is dark while this is off.")
            .add("shape", &T::shape, "An area light fills the entity's box, and casts no shadows.",
                 {.choices = {"point", "cone", "area"}})
            .add("color", &T::color, "What it adds to the level's ambient colour.")
            .add("strength", &T::strength, "Above 1, more of it is at full brightness.", {.min = 0, .max = 4})
            .add("radius", &T::radius, "Where it has died away. An area's counts from its edge.",
                 {.unit = "px", .min = 1, .max = limits::lightRadius})
            .add("falloff", &T::falloff, "0 is a broad pool, and 1 a small bright core.",
                 {.min = 0, .max = 1})
            .add("direction", &T::direction, "Clockwise from the right. It turns with the entity.",
                 {.unit = "°", .min = -360, .max = 360, .when = "shape", .is = {"cone"}})
            .add("spread", &T::spread, "The width of the cone.",
                 {.unit = "°", .min = 1, .max = 360, .when = "shape", .is = {"cone"}})
            .add("follows_heading", &T::followsHeading, "Points the way that a top-down or grid mover goes.",
                 {.when = "shape", .is = {"cone"}})
            .add("offset", &T::offset, "From the entity's position.",
                 {.unit = "px", .min = -4096, .max = 4096, .when = "shape", .is = fromPoint})
            .add("flicker", &T::flicker, "How much it wavers, as a flame does.", {.min = 0, .max = 1})
            .add("shadows", &T::shadows, "Solid tiles stop it, and so do entities that block light.",
                 {.when = "shape", .is = fromPoint});
    return binding;
}

const Binding<ShadowComponent>& ShadowComponent::schema() {
    using T = ShadowComponent;
    const std::vector<std::string> dropped{"blob", "shape"};
    static const auto binding =
        Binding<T>("shadow")
            .add("blocks_light", &T::blocksLight,
                 "Its shape, or else its collider or its art, casts shadows.")
            .add("blocks_sight", &T::blocksSight,
                 "The fog of war stays over what is behind it, as at a door.")
            .add("drop", &T::drop, "A dark oval at its feet, or the dark shape of its art.",
                 {.choices = {"none", "blob", "shape"}})
            .add("offset", &T::offset, "From the entity to its drop shadow.",
                 {.unit = "px",
                  .min = -limits::dropShadow,
                  .max = limits::dropShadow,
                  .when = "drop",
                  .is = dropped})
            .add("opacity", &T::opacity, "How dark the drop shadow is.",
                 {.min = 0, .max = 1, .when = "drop", .is = dropped});
    return binding;
}

const Binding<SightComponent>& SightComponent::schema() {
    using T = SightComponent;
    static const auto binding =
        Binding<T>("sight")
            .add("active", &T::active, "It sees nothing while this is off.")
            .add("range", &T::range, "How far it sees.",
                 {.unit = "cells", .min = 0, .max = limits::sightCells})
            .add("player", &T::player, "The player that it sees for. With 0, its mover's, or else all.",
                 {.min = 0, .max = 4});
    return binding;
}

const Binding<WaterComponent>& WaterComponent::schema() {
    using T = WaterComponent;
    static const auto binding =
        Binding<T>("water")
            .add("active", &T::active, "It shows nothing while this is off.")
            .add("reflects", &T::reflects,
                 "What lies beyond that edge or, seen from above, whatever stands in or near it.",
                 {.choices = {"above", "left", "right", "standing"}})
            .add("reflection", &T::reflection, "How much of the reflection shows.", {.min = 0, .max = 1})
            .add("color", &T::color, "Lies over the reflection. Its alpha is how much.")
            .add("ripple", &T::ripple, "How far waves shift the reflection. 0 is a mirror.",
                 {.unit = "px", .min = 0, .max = 16})
            .add("wavelength", &T::wavelength, "From one wave to the next.",
                 {.unit = "px", .min = 2, .max = 256})
            .add("speed", &T::speed, "How many waves pass in a second.", {.unit = "/s", .min = 0, .max = 8})
            .add("glints", &T::glints, "How many specks of light play on it.", {.min = 0, .max = 1});
    return binding;
}

} // namespace retake
