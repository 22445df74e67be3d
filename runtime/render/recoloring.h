#pragma once

#include "runtime/base/color.h"

#include <vector>

namespace retake {

/// Other colours for art. They never change which of its pixels show, or how opaque those are.
struct Recoloring {
    /// For indexed art, the premultiplied colour of each of the 256 indices, with the colour key worked in.
    /// Empty for the art's own.
    std::vector<std::uint32_t> entries;
    std::uint64_t hash = 0; ///< Of `entries`.
    Color flash;            ///< Covers the tinted art by as much as its alpha.
};

} // namespace retake
