#pragma once

#include "runtime/render/compositing/aligned.h"
#include "runtime/render/surface.h"

namespace retake {

/// Pixels that last for one frame, in memory that the next frame uses again.
class PixelPool {
public:
    /// They hold anything, and stay where they are until `reset`.
    Pixel* take(std::size_t count) {
        count = (count + 15) / 16 * 16;
        for (; block_ < blocks_.size() && used_ + count > blocks_[block_].size(); ++block_) {
            used_ = 0;
        }
        if (block_ == blocks_.size()) {
            blocks_.emplace_back(std::max(count, leastBlock));
        }
        taken_ += count;
        used_ += count;
        return blocks_[block_].data() + used_ - count;
    }

    std::size_t taken() const { return taken_; }

    void reset() {
        // Blocks that turned out too small would otherwise pile up.
        if (blocks_.size() > 2 * taken_ / leastBlock + spareBlocks) {
            blocks_.clear();
        }
        block_ = used_ = taken_ = 0;
    }

private:
    static constexpr std::size_t leastBlock = 1 << 16;
    static constexpr std::size_t spareBlocks = 16;

    std::vector<AlignedVector<Pixel>> blocks_;
    std::size_t block_ = 0;
    std::size_t used_ = 0;
    std::size_t taken_ = 0;
};

} // namespace retake
