#pragma once

#include <new>
#include <vector>

namespace retake {

/// A vector that straddles two cache lines takes twice as long to read.
template <class T>
struct LineAllocator {
    using value_type = T;
    static constexpr std::align_val_t line{64};

    LineAllocator() = default;
    template <class Other>
    explicit LineAllocator(const LineAllocator<Other>&) {}

    T* allocate(std::size_t count) { return static_cast<T*>(operator new(count * sizeof(T), line)); }
    void deallocate(T* elements, std::size_t) { operator delete(elements, line); }
    friend bool operator==(LineAllocator, LineAllocator) = default;
};

template <class T>
using AlignedVector = std::vector<T, LineAllocator<T>>;

} // namespace retake
