#include "runtime/content/particles_component.h"
#include "runtime/base/phrase.h"

namespace retake {
namespace {

template <class T>
struct Between {
    const T* before = nullptr;
    const T* after = nullptr;
    double share = 0; ///< Of `after`.
};

/// `points` is not empty.
template <class T>
Between<T> between(const std::vector<T>& points, double T::*place, double at) {
    const T* before = nullptr;
    const T* after = nullptr;
    for (const T& point : points) {
        if (point.*place <= at) {
            before = !before || point.*place >= before->*place ? &point : before;
        } else {
            after = !after || point.*place < after->*place ? &point : after;
        }
    }
    if (!before || !after) {
        return {before ? before : after, before ? before : after};
    }
    return {before, after, (at - before->*place) / (after->*place - before->*place)};
}

} // namespace

const Binding<ColorStop>& ColorStop::schema() {
    static const auto binding =
        Binding<ColorStop>("a colour stop")
            .add("at", &ColorStop::at, "0 is a particle's birth, and 1 its end.", {.min = 0, .max = 1})
            .add("color", &ColorStop::color, "Its alpha is the opacity.");
    return binding;
}

const Binding<ParticlesComponent>& ParticlesComponent::schema() {
    using T = ParticlesComponent;
    static const auto binding =
        Binding<T>("particles")
            .add("active", &T::active, "While this is off it makes none, but for a burst that is asked for.")
            .add("rate", &T::rate, "How many it makes steadily.",
                 {.unit = "/s", .min = 0, .max = limits::particlesPerEmitter})
            .add("burst", &T::burst, "How many it makes at once in a burst.",
                 {.min = 0, .max = limits::particlesPerEmitter})
            .add("burst_on", &T::burstOn, "When it bursts by itself. A trigger or a script can always ask.",
                 {.choices = {"request", "start", "timer", "destroyed"}})
            .add("interval", &T::interval, "From one burst to the next.",
                 {.unit = "s", .min = 0.05, .max = 3600, .when = "burst_on", .is = {"timer"}})
            .add("lifetime", &T::lifetime, "How long the longest lives.",
                 {.unit = "s", .min = 0.05, .max = limits::particleSeconds})
            .add("variety", &T::variety, "How much shorter-lived, slower and smaller some are.",
                 {.min = 0, .max = 1})
            .add("direction", &T::direction, "Clockwise from the right. It turns with the entity.",
                 {.unit = "°", .min = -360, .max = 360})
            .add("spread", &T::spread, "The width of the fan of directions.",
                 {.unit = "°", .min = 0, .max = 360})
            .add("speed", &T::speed, "Where the speed curve is at its top.",
                 {.unit = "px/s", .min = 0, .max = 2000})
            .add("gravity", &T::gravity, "Pulls them right and down.",
                 {.unit = "px/s²", .min = -2000, .max = 2000})
            .add("offset", &T::offset, "From the entity's position.",
                 {.unit = "px", .min = -4096, .max = 4096})
            .add("area", &T::area, "They are born anywhere in a box this large.",
                 {.unit = "px", .min = 0, .max = 4096})
            .add("trail", &T::trail, "They stay behind when the entity moves, in place of moving with it.")
            .add("look", &T::look, "What each one is.",
                 {.choices = {"square", "disc", "glow", "streak", "sprite"}})
            .add("sprite", &T::sprite, "Its art, which the colours multiply.",
                 {.asset = AssetKind::Sprite, .when = "look", .is = {"sprite"}})
            .add("clip", &T::clip, "Plays once over a particle's life. Empty means the sprite's first.",
                 {.names = "clip", .when = "look", .is = {"sprite"}})
            .add("size", &T::size, "Its width, where the size curve is at its top.",
                 {.unit = "px", .min = 1, .max = limits::particleSide})
            .add("blend", &T::blend, "How they mix with what is below.", {.choices = blendNames()})
            .add("emissive", &T::emissive, "They keep their colours in the dark.")
            .add("size_curve", &T::sizeCurve, "The share of the size, over a particle's life.",
                 {.min = 0, .max = 1, .overLife = true})
            .add("speed_curve", &T::speedCurve, "The share of the speed, over a particle's life.",
                 {.min = 0, .max = 1, .overLife = true})
            .add("colors", &T::colors, "Its colour and opacity, over its life.", {.overLife = true});
    return binding;
}

std::string ParticlesComponent::excess() const {
    const double alive =
        rate * lifetime + burst * (burstOn == BurstOn::Timer ? std::ceil(lifetime / interval) : 1);
    return alive <= limits::particlesPerEmitter
               ? ""
               : phrase("this would keep %1 particles alive, and an emitter shows at most %2; lower its "
                        "rate, burst or lifetime",
                        roundToInt(alive), limits::particlesPerEmitter);
}

double curveAt(const std::vector<Vec2>& curve, double at) {
    if (curve.empty()) {
        return 1;
    }
    const auto [before, after, share] = between(curve, &Vec2::x, at);
    return before->y + (after->y - before->y) * share;
}

Color gradientAt(const std::vector<ColorStop>& stops, double at) {
    if (stops.empty()) {
        return Color::white();
    }
    const auto [before, after, share] = between(stops, &ColorStop::at, at);
    return mixedColor(before->color, after->color, share);
}

} // namespace retake
