#pragma once

#include "runtime/render/compositing/kernels.h"

// Light is worked out in 16 bits, with products rounded down.
namespace retake {

/// Carries light away from its origin through a quarter of the plane, a row at a time. Each sample mixes the
/// two of the row before that its ray passes between, which is what softens shadows. Light that has entered a
/// wall dies away in it, and never leaves.
struct Sweep {
    static constexpr int mostRows = 544;
    static constexpr int full = 255 * 64;

    const std::uint8_t* walls; ///< At the origin. See `wallSamples`.
    std::ptrdiff_t wallStep;   ///< To the next row.
    std::uint8_t* seen;        ///< At the origin: how much light gets there. Only the quarter is changed.
    std::ptrdiff_t seenStep;
    int rows;
    int left; ///< The columns that are wanted, from the origin, both included.
    int right;
    int decay; ///< What each row in a wall takes, out of `full`.
};

/// Adds one light to a row of samples.
struct Shine {
    std::array<std::uint16_t*, 3> dark; ///< Red, green and blue: 1 less the light.
    int count;
    const std::uint16_t* across; ///< The square of the distance sideways, with the radius as 1. Past `count`
                                 ///< it and `down` make at least 1.
    std::uint16_t down;          ///< The same for the row.
    const std::uint8_t* seen;    ///< Null for no shadows.
    /// For a cone, else null: the distances inside its two edges are these plus `sidesDown`, in 16ths of a
    /// pixel.
    std::array<const std::int16_t*, 2> sides;
    std::array<std::int16_t, 2> sidesDown;
    bool wide;
    std::uint16_t falloff;
    std::uint16_t strength; ///< In quarters.
    std::array<std::uint16_t, 3> color;
};

/// All overrun what they read and write.
struct LightKernels {
    void (*sweep)(const Sweep& sweep);
    void (*shine)(const Shine& shine);
    /// Writes the light of each sample twice, as opaque pixels, and sets `dark` to `next` for the next row.
    void (*pack)(const std::array<std::uint16_t*, 3>& dark, int count, std::uint32_t* pixels,
                 const std::array<std::uint16_t, 3>& next);
};

LightKernels bestLightKernels();

} // namespace retake
