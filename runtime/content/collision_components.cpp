#include "runtime/content/collision_components.h"

namespace retake {

const Binding<ColliderComponent>& ColliderComponent::schema() {
    using T = ColliderComponent;
    static const auto binding =
        Binding<T>("collider")
            .add("shape", &T::shape,
                 "A circle fits inside the size. With pixels, it touches exactly where its sprite is drawn. "
                 "Movers are always blocked as boxes.",
                 {.choices = {"box", "circle", "pixels"}})
            .add("hit_box", &T::hitBox,
                 "Takes its size and place from this hit box of the frame that its sprite shows. A mover or "
                 "body is always blocked as in the first frame that has it.",
                 {.word = true, .names = "hit_box"})
            .add("fit_art", &T::fitArt,
                 "Takes its size and place from the visible pixels of the sprite's first clip.",
                 {.when = "hit_box", .is = {""}})
            .add("inset", &T::inset, "How far inside the art its sides and top lie.",
                 {.unit = "px", .min = -256, .max = 256, .when = "fit_art", .is = {"true"}})
            .add("size", &T::size, "Width and height. It stands on the entity's position.",
                 {.unit = "px", .min = 1, .max = 4096, .when = "fit_art", .is = {"false"}})
            .add("offset", &T::offset, "Moves it away from the position.",
                 {.unit = "px", .min = -4096, .max = 4096, .when = "fit_art", .is = {"false"}})
            .add("solid", &T::solid, "Blocks movers and bodies. Otherwise it only senses touches.")
            .add("one_way", &T::oneWay, "Holds only what comes from above.",
                 {.when = "solid", .is = {"true"}})
            .add("sensor", &T::sensor,
                 "For a body or mover: passes through bodies and movers, but still senses them. Tiles and "
                 "solids stop it.",
                 {.when = "solid", .is = {"false"}})
            .add("layer", &T::layer,
                 "Its collision layer. Project Settings says which layers meet. Empty is the default layer.",
                 {.word = true, .names = "collision_layer"});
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

} // namespace retake
