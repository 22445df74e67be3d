#pragma once

#include "runtime/render/draw_list.h"

namespace retake {

/// Puts a run of a list's commands in order of depth. Those of equal depth keep their order.
class DepthSorter {
public:
    bool isOpen() const { return open_; }

    /// Starts a run at the end of the list, unless one is open.
    void open(const DrawList& list);

    /// Gives this depth to the commands added since the last call. Does nothing outside a run.
    void mark(const DrawList& list, int depth) {
        for (; open_ && marked_ < list.size(); ++marked_) {
            depths_.emplace_back(depth, marked_);
        }
    }

    /// Ends the run, if one is open. Every command in it has been marked.
    void close(DrawList& list);
    /// Forgets a run that an exception left open.
    void abandon() { open_ = false; }

private:
    bool open_ = false;
    std::uint32_t marked_ = 0;
    std::vector<std::pair<int, std::uint32_t>> depths_;
    std::vector<std::uint32_t> order_;
};

} // namespace retake
