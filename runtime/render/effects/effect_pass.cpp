#include "runtime/render/effects/effect_pass.h"

#include "runtime/base/phrase.h"
#include "runtime/render/level_painter.h"

namespace retake {

Point EffectPass::shiftOf(const EffectSource& source) const {
    const auto layer =
        std::ranges::find(layers, source.layer, [](const PlacedLayer& each) { return each.layer->id(); });
    return (layer == layers.end() ? Point{} : layerShift(*layer, camera) - layer->offset) - view.topLeft();
}

std::string_view EffectPass::excess() const {
    static_assert(limits::lightsInView == 256 && limits::particlesInView == 200000 && mostMirrors == 32 &&
                  mostWeathers == 16);
    return lights > limits::lightsInView ? phrase("more than 256 lights reach the screen; the rest stay dark")
           : particles > limits::particlesInView
               ? phrase("more than 200,000 particles are in view; some emitters are left out")
           : mirrors > mostMirrors   ? phrase("more than 32 waters are in view; the rest reflect nothing")
           : weathers > mostWeathers ? phrase("more than 16 weathers are in view; the rest are left out")
                                     : "";
}

} // namespace retake
