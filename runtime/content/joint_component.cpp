#include "runtime/content/joint_component.h"

namespace retake {
namespace {

FieldOptions forKinds(std::vector<std::string> kinds, FieldOptions options = {}) {
    options.when = "kind";
    options.is = std::move(kinds);
    return options;
}

} // namespace

const Binding<JointComponent>& JointComponent::schema() {
    using T = JointComponent;
    static const auto binding =
        Binding<T>("joint")
            .add("kind", &T::kind,
                 "A hinge turns about this entity's position. A spring or rope is tied there. A slider runs "
                 "along the way that this entity is turned.",
                 {.choices = {"hinge", "spring", "rope", "slider"}})
            .add("body", &T::body,
                 "The body that it holds. With none, it holds this entity's own body, or else its parent's.")
            .add("to", &T::to, "What it is fixed to. With none, the level.")
            .add("anchor", &T::anchor, "Where it is tied to the body, from the body's position.",
                 forKinds({"spring", "rope"}, {.unit = "px", .min = -4096, .max = 4096}))
            .add("length", &T::length, "A spring's at rest, or a rope's when taut. 0 is as placed.",
                 forKinds({"spring", "rope"}, {.unit = "px", .min = 0, .max = 4096}))
            .add("frequency", &T::frequency, "How quickly it bounces: higher is stiffer.",
                 forKinds({"spring"}, {.unit = "Hz", .min = 0.1, .max = 30}))
            .add("damping", &T::damping, "0 bounces for ever, 1 not at all.",
                 forKinds({"spring"}, {.min = 0, .max = 1}))
            .add("limited", &T::limited, "Moves only between two limits.", forKinds({"hinge", "slider"}))
            .add("lower", &T::lower,
                 "From where it was placed: a hinge's degrees clockwise, or a slider's pixels.",
                 {.min = -4096, .max = 4096, .when = "limited", .is = {"true"}})
            .add("upper", &T::upper, "The other limit.",
                 {.min = -4096, .max = 4096, .when = "limited", .is = {"true"}})
            .add("motor_strength", &T::motorStrength,
                 "0 is no motor, and 1 about lifts the body. With no speed it is a brake.",
                 forKinds({"hinge", "slider"}, {.min = 0, .max = 1000}))
            .add("motor_speed", &T::motorSpeed, "Degrees a second for a hinge, pixels a second for a slider.",
                 forKinds({"hinge", "slider"}, {.min = -1800, .max = 1800}))
            .add("collide", &T::collide, "The two still bump into each other.")
            .add("color", &T::color, "Of the line that the game draws. Clear hides it.",
                 forKinds({"spring", "rope"}));
    return binding;
}

} // namespace retake
