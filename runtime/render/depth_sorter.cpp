#include "runtime/render/depth_sorter.h"

#include <utility>

namespace retake {

void DepthSorter::open(const DrawList& list) {
    if (!open_) {
        open_ = true;
        marked_ = std::uint32_t(list.size());
        depths_.clear();
    }
}

void DepthSorter::close(DrawList& list) {
    if (!std::exchange(open_, false) || std::is_sorted(depths_.begin(), depths_.end())) {
        return;
    }
    std::sort(depths_.begin(), depths_.end());
    order_.clear();
    for (const auto& [depth, position] : depths_) {
        order_.push_back(position);
    }
    list.reorderLast(order_);
}

} // namespace retake
