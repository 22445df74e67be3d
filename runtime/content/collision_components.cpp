#include "runtime/content/collision_components.h"

namespace retake {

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
