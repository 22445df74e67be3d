#include "runtime/world/spatial_index.h"

namespace retake {
namespace {

constexpr double sideOf(int grid) {
    return 48 << 3 * grid;
}

} // namespace

void SpatialIndex::put(Place& place, LiveEntity& entity, Box box) {
    int grid = 0;
    while (grid + 1 < std::ssize(grids_) && std::max(box.size().x, box.size().y) > sideOf(grid)) {
        ++grid;
    }
    const Point cell = (box.center() / sideOf(grid)).floored();
    if (grid == place.grid && cell == place.cell) {
        (*place.bucket)[place.slot].box = box;
        return;
    }
    remove(place);
    std::vector<Entry>& bucket = grids_[grid][cell];
    place = {grid, cell, &bucket, bucket.size()};
    bucket.push_back({box, &entity, &place});
}

void SpatialIndex::remove(Place& place) {
    if (!place.bucket) {
        return;
    }
    std::vector<Entry>& bucket = *place.bucket;
    bucket.back().place->slot = place.slot;
    bucket[place.slot] = bucket.back();
    bucket.pop_back();
    if (bucket.empty()) {
        grids_[place.grid].erase(place.cell);
    }
    place = {};
}

void SpatialIndex::collect(Box area, std::vector<LiveEntity*>& found) const {
    for (int grid = 0; grid < std::ssize(grids_); ++grid) {
        const auto& buckets = grids_[grid];
        if (buckets.empty()) {
            continue;
        }
        const Box reach = area.grown(sideOf(grid) / 2);
        const Point first = (reach.min / sideOf(grid)).floored();
        const Point last = (reach.max / sideOf(grid)).floored();
        // Skips from column to column, so that empty space costs nothing.
        for (auto at = buckets.lower_bound(first); at != buckets.end() && at->first.x <= last.x;) {
            const Point cell = at->first;
            if (cell.y < first.y || cell.y > last.y) {
                at = buckets.lower_bound({cell.y < first.y ? cell.x : cell.x + 1, first.y});
                continue;
            }
            for (const Entry& entry : at->second) {
                if (entry.box.overlaps(area)) {
                    found.push_back(entry.entity);
                }
            }
            ++at;
        }
    }
}

} // namespace retake
