#pragma once

#include "runtime/content/cells.h"

namespace retake {

/// A huge layer repeats a few cells, so a small table of the last seen saves most of the work on each.
inline constexpr std::size_t cellSlots = 4096;

constexpr std::size_t slotOf(Cell cell) {
    return cell.bits * 0x9e3779b1U >> 20;
}

} // namespace retake
