#pragma once

#include "runtime/render/compositing/kernels.h"
#include "runtime/render/draw_list.h"

namespace retake {

/// A block of art that is turned or scaled.
struct PosedBlock {
    const std::uint32_t* art;
    Point artSize;
    Mapping mapping; ///< From the block's top left pixel.
    Point size;
    std::uint32_t* out; ///< Its rows, with no padding.
};

/// These make a source for the mixing kernels. All overrun what they write, and `veilRow` what it reads.
struct SampleKernels {
    void (*nearest)(const PosedBlock& block);
    /// Covers the same pixels. Each mixes the four nearest of the art, first across and then down, in 255ths.
    void (*smooth)(const PosedBlock& block);
    /// Writes white with the opacity `(upper * upperShare + lower * lowerShare) >> shift`.
    void (*veilRow)(const std::uint32_t* upper, const std::uint32_t* lower, int upperShare, int lowerShare,
                    int shift, int count, std::uint32_t* out);
};

SampleKernels bestSampleKernels();

} // namespace retake
