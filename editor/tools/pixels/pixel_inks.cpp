#include "editor/tools/pixels/pixel_inks.h"

namespace retake {
namespace {

PixelInk plainInk(Texel texel) {
    return [texel](Texel, Point) { return texel; };
}

/// Pixels of other colours stay, and so do those at the ramp's end.
PixelInk shadingInk(const std::vector<Texel>& ramp, bool backwards) {
    std::map<Texel, Texel> next;
    for (std::size_t index = 1; index < ramp.size(); ++index) {
        next.emplace(ramp[backwards ? index : index - 1], ramp[backwards ? index - 1 : index]);
    }
    return [next = std::move(next)](Texel old, Point) {
        const auto found = next.find(old);
        return found == next.end() ? old : found->second;
    };
}

PixelInk colouringInk(const PixelFocus& focus, bool secondary) {
    if (focus.choices().tool == PixelToolKind::Eraser) {
        return [easel = focus.easel(), clear = focus.easel().clearTexel()](Texel old, Point) {
            return easel.layer == 0 && easel.isClear(old) ? old : clear.value_or(old);
        };
    }
    return focus.choices().shades ? shadingInk(focus.hand().ramp(), secondary)
                                  : plainInk(focus.hand().color(secondary));
}

} // namespace

PixelInk chosenInk(const PixelFocus& focus, bool secondary, Point start) {
    const Easel& easel = focus.easel();
    PixelInk ink = colouringInk(focus, secondary);
    if (focus.choices().replaces) {
        const std::optional<Point> first = easel.pixelAt(start);
        ink = [ink, easel, wanted = first ? std::optional(easel.texel(*first)) : std::nullopt](
                  Texel old, Point at) { return wanted && easel.alike(old, *wanted) ? ink(old, at) : old; };
    }
    if (focus.choices().dithers) {
        ink = [ink, pattern = ditherPatterns.at(focus.choices().pattern)](Texel old, Point at) {
            return pattern.covers(at) ? ink(old, at) : old;
        };
    }
    return ink;
}

} // namespace retake
