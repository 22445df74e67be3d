#pragma once

#include "editor/analysis/picture_coding.h"

#include <deque>

namespace retake {

/// What was visible in each tick of a run. Pictures are deflated in blocks of up to a second: the first of a
/// block is its keyframe, and the others cost only what differs. Copies share the blocks.
class PictureHistory {
public:
    /// `tick` is at most `end()`. It replaces that tick's picture and forgets later ones.
    void put(std::int64_t tick, const DrawList& list, Point size);
    /// Nothing outside of `first()` to `end()`.
    std::optional<KeptPicture> at(std::int64_t tick) const;

    std::int64_t first() const;
    /// One past the last tick.
    std::int64_t end() const { return openFrom_ + std::ssize(openOffsets_); }
    /// Without the art, which is the project's.
    std::size_t bytes() const { return closedBytes_ + open_.bytes().size(); }

    /// Forgets that tick and all after it.
    void cutAt(std::int64_t tick);
    /// Forgets the oldest blocks until it fits, but never the last picture's.
    void trimTo(std::size_t mostBytes);
    /// Deflates the pictures that are not in a block yet.
    void closeBlock();

private:
    struct Block;

    std::deque<Ptr<Block>> closed_; ///< Each counts only up to the first tick of the next.
    std::size_t closedBytes_ = 0;
    PictureWriter open_;
    std::int64_t openFrom_ = 0;
    std::vector<std::uint32_t> openOffsets_;
};

} // namespace retake
