#include "editor/tools/pixels/seams.h"

#include "editor/core/qt_types.h"

namespace retake {
namespace {

/// The start and length of what is left of a ring without its longest unused run.
std::pair<int, int> shortestArc(const std::vector<char>& used) {
    const int size = int(used.size());
    std::pair arc(0, size);
    for (int index = 0, run = 0; index < size; ++index) {
        run = used[index] ? 0 : run + 1;
        arc = size - run < arc.second ? std::pair(index + 1, size - run) : arc;
    }
    return arc;
}

} // namespace

Rect extentOf(const Easel& easel, const QRegion& region) {
    Rect extent = fromQt(region.boundingRect());
    if (!easel.wraps) {
        return extent;
    }
    std::vector<char> columns(easel.area.width);
    std::vector<char> rows(easel.area.height);
    for (const QRect& rect : region) {
        std::fill_n(columns.begin() + rect.x(), rect.width(), 1);
        std::fill_n(rows.begin() + rect.y(), rect.height(), 1);
    }
    if (extent.width == easel.area.width) {
        std::tie(extent.x, extent.width) = shortestArc(columns);
    }
    if (extent.height == easel.area.height) {
        std::tie(extent.y, extent.height) = shortestArc(rows);
    }
    return extent;
}

} // namespace retake
