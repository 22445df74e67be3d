#pragma once

#include "runtime/content/level.h"
#include "runtime/render/sampling.h"

namespace retake {

/// Cells in a straight line.
struct CellRun {
    Point first;
    Point step;
    int count = 0;
};

/// Replaces `runs` with the layer's cells, in drawing order, whose art may show in `pixels`. `reach` is where
/// art lies from the bottom left corner of its cell.
void findRuns(const PlacedLayer& layer, RenderOrder order, Rect pixels, Rect reach,
              std::vector<CellRun>& runs);

/// Calls `visit(Point cell, const T&)` for the cells of a run that lie in stored chunks.
template <class T>
void forEachInRun(const ChunkMap<T>& map, CellRun run, const auto& visit) {
    const auto stepsInChunk = [&](int at, int step) {
        const int inside = floorMod(at, chunkSide);
        return step == 0 ? run.count : (step > 0 ? (chunkSide - 1 - inside) / step : inside / -step) + 1;
    };
    while (run.count > 0) {
        const int count = std::min(
            {run.count, stepsInChunk(run.first.x, run.step.x), stepsInChunk(run.first.y, run.step.y)});
        if (const auto* chunk = map.chunk(chunkOf(run.first))) {
            const int start = indexInChunk(run.first);
            for (int index = 0; index < count; ++index) {
                visit(run.first + run.step * index,
                      (*chunk)[start + index * (run.step.y * chunkSide + run.step.x)]);
            }
        }
        run.first = run.first + run.step * count;
        run.count -= count;
    }
}

/// Finds the cell at a pixel quickly, to within a cell, for views in which cells are too small to see.
class RoughGrid {
public:
    explicit RoughGrid(const Grid& grid);

    /// How many pixels a cell has to itself.
    double cellArea() const { return double(pitch_.x) * pitch_.y / (isometric_ ? 2 : 1); }

    Point cellAt(Point pixel) const {
        if (isometric_) {
            const Vec2 scaled{double(pixel.x) / pitch_.x, double(pixel.y) / pitch_.y};
            return Vec2{scaled.y + scaled.x, scaled.y - scaled.x}.floored();
        }
        return {floorDiv(pixel.x, pitch_.x), floorDiv(pixel.y, pitch_.y)};
    }

    /// Holds `cellAt` of each of the pixels.
    Rect cellsIn(Rect pixels) const;

private:
    bool isometric_;
    Point pitch_;
};

/// Calls `visit(Point middle, const T&)` for the cell at the middle of each sample of `view` that lies in a
/// stored chunk. `view` is in the layer's pixels, and `middle` counts from its top left corner.
template <class T>
void forEachSample(const ChunkMap<T>& map, const PlacedLayer& layer, Rect view, int shrink,
                   const auto& visit) {
    const RoughGrid grid(layer.grid);
    const Rect pixels = view.intersected(layer.grid.pixelsOf(layer.cells));
    if (pixels.empty()) {
        return;
    }
    const Rect samples = samplesIn(pixels.translated(Point{} - view.topLeft()), shrink);

    // Most of an endless level is empty, which is quicker to see from its chunks than from the samples.
    const Rect chunks = chunksOf(grid.cellsIn(pixels).intersected(layer.cells));
    bool mayHoldCells = chunks.width * chunks.height > std::int64_t(samples.width) * samples.height;
    for (int index = 0; !mayHoldCells && index < chunks.width * chunks.height; ++index) {
        mayHoldCells =
            map.chunk(chunks.topLeft() + Point{index % chunks.width, index / chunks.width}) != nullptr;
    }

    Point chunkAt;
    const auto* chunk = map.chunk(chunkAt);
    for (int y = samples.y; mayHoldCells && y < samples.bottom(); ++y) {
        for (int x = samples.x; x < samples.right(); ++x) {
            const Point middle = middleOfSample({x, y}, shrink);
            const Point cell = grid.cellAt(view.topLeft() + middle);
            if (chunkOf(cell) != chunkAt) {
                chunkAt = chunkOf(cell);
                chunk = map.chunk(chunkAt);
            }
            if (chunk && layer.cells.contains(cell)) {
                visit(middle, (*chunk)[indexInChunk(cell)]);
            }
        }
    }
}

} // namespace retake
