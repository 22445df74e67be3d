#include "runtime/script/easing.h"

#include "runtime/base/diagnostic.h"
#include "runtime/base/phrase.h"
#include "runtime/base/portable_math.h"
#include "runtime/base/text.h"

#include <cmath>
#include <numbers>

namespace retake::script {

namespace {

using std::numbers::pi;

/// The path of a ball, played backwards: each hop is half as long as the one after it.
double bounce(double part) {
    const double time = part * 2.75;
    double start = 0;
    double length = 0.25;
    for (; length < 2 && time > start + length; length *= 2) {
        start += length;
    }
    return (time - start) * (start + length - time);
}

struct Shape {
    std::string_view name;
    double (*easeIn)(double);
};

constexpr Shape shapes[] = {
    {"quad", [](double t) { return t * t; }},
    {"cubic", [](double t) { return t * t * t; }},
    {"sine", [](double t) { return 1 - portable::cos(t * pi / 2); }},
    {"circ", [](double t) { return 1 - std::sqrt(1 - t * t); }},
    {"back", [](double t) { return t * t * (2.7 * t - 1.7); }},
    {"elastic", [](double t) { return t * t * t * t * portable::cos((1 - t) * 6.5 * pi); }},
    {"bounce", bounce},
};

} // namespace

Easing::Easing(std::string_view name) : shape_([](double t) { return t; }) {
    if (name == "linear") {
        return;
    }
    std::string known;
    for (const Shape& shape : shapes) {
        const std::string_view way =
            name.ends_with(shape.name) ? name.substr(0, name.size() - shape.name.size()) : "";
        if (way == "in_" || way == "out_" || way == "in_out_") {
            way_ = way == "in_" ? Way::In : way == "out_" ? Way::Out : Way::InOut;
            shape_ = shape.easeIn;
            return;
        }
        known.append(known.empty() ? "" : ", ").append(shape.name);
    }
    throw Failure("", 0,
                  phrase("no easing %1; use \"linear\", or in_, out_ or in_out_ before one of %2",
                         inQuotes(name), known));
}

double Easing::operator()(double part) const {
    if (part <= 0 || part >= 1) {
        return part <= 0 ? 0 : 1;
    }
    if (way_ != Way::InOut) {
        return way_ == Way::In ? shape_(part) : 1 - shape_(1 - part);
    }
    return part < 0.5 ? shape_(2 * part) / 2 : 1 - shape_(2 - 2 * part) / 2;
}

} // namespace retake::script
