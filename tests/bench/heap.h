#pragma once

#include <malloc.h>

#include <cstddef>

namespace retake::bench {

inline std::size_t heapInUse() {
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

inline double heapMegabytes() {
    return double(heapInUse()) / 1e6;
}

} // namespace retake::bench
