#pragma once

#include "runtime/render/compositing/light_map.h"
#include "runtime/render/compositing/plan.h"
#include "runtime/render/compositing/sample_kernels.h"

namespace retake {

/// What the threads that draw a plan's bands share.
struct BandWork {
    const Plan& plan;
    const LightMap& light;
    Pixel* pixels;
    std::ptrdiff_t pitch;
    Kernels kernels = bestKernels();
    SampleKernels sampling = bestSampleKernels();
};

void drawBand(const BandWork& work, int band);

} // namespace retake
