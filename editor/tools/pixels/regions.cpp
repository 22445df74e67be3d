#include "editor/tools/pixels/regions.h"

#include "editor/core/qt_types.h"
#include "editor/tools/cells/ellipse_rows.h"

#include <QPolygon>

#include "editor/core/wording.h"
#include <span>

namespace retake {
namespace {

/// More runs than this would make every later use of a region slow.
constexpr std::size_t mostRuns = std::size_t(1) << 21;

void addRun(std::vector<Rect>& runs, Rect run) {
    if (runs.size() == mostRuns) {
        throw Failure(
            "", 0, fromQt(tr("that is too many scattered pixels at once; select a part of the image first")));
    }
    runs.push_back(run);
}

} // namespace

void checkPixelCount(std::int64_t count) {
    if (count > 4096 * 4096) {
        throw Failure("", 0, fromQt(tr("that is too much at once; the limit is 4096 x 4096 pixels")));
    }
}

std::int64_t pixelCount(const QRegion& region) {
    std::int64_t count = 0;
    for (const QRect& rect : region) {
        count += std::int64_t(rect.width()) * rect.height();
    }
    return count;
}

QRegion regionOf(const std::vector<Rect>& rects) {
    // Adding rectangles to a QRegion one by one takes quadratic time, so they are put in its order here.
    std::vector<Rect> runs;
    for (const Rect rect : rects) {
        for (int y = rect.y; y < rect.bottom() && rect.width > 0; ++y) {
            runs.push_back({rect.x, y, rect.width, 1});
        }
    }
    std::sort(runs.begin(), runs.end(),
              [](const Rect& a, const Rect& b) { return a.y != b.y ? a.y < b.y : a.x < b.x; });
    std::vector<QRect> bands;
    std::vector<QRect> row;
    std::size_t lastBand = 0;
    for (auto run = runs.begin(); run != runs.end();) {
        row.clear();
        for (const int y = run->y; run != runs.end() && run->y == y; ++run) {
            if (!row.empty() && run->x <= row.back().right() + 1) {
                row.back() |= toQt(*run);
            } else {
                row.push_back(toQt(*run));
            }
        }
        const std::span above = std::span(bands).subspan(lastBand);
        if (std::ranges::equal(above, row, [](const QRect& upper, const QRect& lower) {
                return upper.bottom() + 1 == lower.top() && upper.left() == lower.left() &&
                       upper.right() == lower.right();
            })) {
            std::ranges::for_each(above, [](QRect& rect) { rect.adjust(0, 0, 0, 1); });
        } else {
            lastBand = bands.size();
            bands.insert(bands.end(), row.begin(), row.end());
        }
    }
    QRegion region;
    region.setRects(bands.data(), int(bands.size()));
    return region;
}

QRegion regionOf(const Cells& cells) {
    std::vector<Rect> rects;
    for (const Point cell : cells) {
        rects.push_back(Rect::at(cell, {1, 1}));
    }
    return regionOf(rects);
}

QRegion tipRegion(int size, bool round) {
    const Rect square{-(size - 1) / 2, -(size - 1) / 2, size, size};
    return round ? regionOf(ellipseRows(square)) : QRegion(toQt(square));
}

QRegion swept(const QRegion& path, const QRegion& tip) {
    std::vector<Rect> rects;
    for (const QRect& rect : path) {
        for (const QRect& part : tip) {
            rects.push_back(fromQt(rect.adjusted(part.left(), part.top(), part.right(), part.bottom())));
        }
    }
    return regionOf(rects);
}

QRegion rimOf(const QRegion& region) {
    return region - (region.translated(1, 0) & region.translated(-1, 0) & region.translated(0, 1) &
                     region.translated(0, -1));
}

QRegion polygonRegion(const Cells& corners) {
    QPolygon polygon;
    Cells edge;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        polygon.append(toQt(corners[index]));
        std::ranges::copy(lineCells({}, corners[index], corners[(index + 1) % corners.size()]),
                          std::back_inserter(edge));
    }
    return QRegion(polygon, Qt::WindingFill) + regionOf(edge);
}

Point snappedEnd(Point from, Point to) {
    const Point span = to - from;
    const int longer = std::max(std::abs(span.x), std::abs(span.y));
    const int shorter = std::min(std::abs(span.x), std::abs(span.y));
    const bool level = 4 * shorter < longer;
    const bool inTwos = !level && 4 * shorter < 3 * longer;
    const int along = inTwos ? longer | 1 : longer;
    const int across = level ? 0 : inTwos ? along / 2 : along;
    const Point steps = std::abs(span.x) == longer ? Point{along, across} : Point{across, along};
    return from + Point{span.x < 0 ? -steps.x : steps.x, span.y < 0 ? -steps.y : steps.y};
}

QRegion matchingRegion(Point size, const RowTest& test) {
    std::vector<Rect> runs;
    for (int y = 0; y < size.y; ++y) {
        const std::vector<char> row = test(y);
        for (auto first = std::ranges::find(row, 1); first != row.end();) {
            const auto end = std::find(first, row.end(), 0);
            addRun(runs, {int(first - row.begin()), y, int(end - first), 1});
            first = std::find(end, row.end(), 1);
        }
    }
    return regionOf(runs);
}

QRegion floodRegion(Point size, const RowTest& test, Point start, bool wraps) {
    std::vector<std::vector<char>> unvisited(size.y);
    std::vector<Rect> runs;
    std::int64_t count = 0;
    // Takes every run that reaches into those columns of the row.
    const auto visit = [&](int left, int right, int y) {
        std::vector<char>& row = unvisited[y];
        if (row.empty()) {
            row = test(y);
        }
        for (int x = left; x < right; ++x) {
            if (row[x]) {
                const auto first = std::find(row.rend() - x, row.rend(), 0).base();
                const auto end = std::find(row.begin() + x, row.end(), 0);
                std::fill(first, end, 0);
                addRun(runs, {int(first - row.begin()), y, int(end - first), 1});
                checkPixelCount(count += end - first);
            }
        }
    };
    visit(start.x, start.x + 1, start.y);
    for (std::size_t next = 0; next < runs.size();) {
        const Rect run = runs[next++];
        for (const int y : {run.y - 1, run.y + 1}) {
            if (wraps || (y >= 0 && y < size.y)) {
                visit(run.x, run.right(), floorMod(y, size.y));
            }
        }
        if (wraps && run.x == 0) {
            visit(size.x - 1, size.x, run.y);
        }
        if (wraps && run.right() == size.x) {
            visit(0, 1, run.y);
        }
    }
    return regionOf(runs);
}

} // namespace retake
