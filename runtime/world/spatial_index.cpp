#include "runtime/world/spatial_index.h"

#include "runtime/world/live_entity.h"

#include <utility>

namespace retake {
namespace {

constexpr std::size_t fewestBuckets = 16;

constexpr double sideOf(int grid) {
    return 48 << 3 * grid;
}

Point cellOf(Vec2 position, int grid) {
    return (position / sideOf(grid)).floored();
}

} // namespace

std::size_t SpatialIndex::Grid::bucketOf(Point cell) const {
    // Rows start a golden section of the buckets apart, which spreads them evenly.
    const std::uint64_t turn = static_cast<std::uint32_t>(static_cast<std::uint32_t>(cell.y) * 0x9e3779b9U);
    return static_cast<std::size_t>((turn * buckets.size() >> 32) + static_cast<std::uint32_t>(cell.x)) &
           (buckets.size() - 1);
}

void SpatialIndex::Grid::add(const Entry& entry) {
    std::vector<Entry>& bucket = buckets[bucketOf(entry.cell)];
    entry.place->slot = static_cast<std::uint32_t>(bucket.size());
    bucket.push_back(entry);
}

void SpatialIndex::Grid::resize(std::size_t size) {
    for (const std::vector<Entry>& bucket : std::exchange(buckets, std::vector<std::vector<Entry>>(size))) {
        for (const Entry& entry : bucket) {
            add(entry);
        }
    }
}

void SpatialIndex::put(Place& place, LiveEntity& entity, Box box) {
    int level = 0;
    while (level + 1 < std::ssize(grids_) && std::max(box.size().x, box.size().y) > sideOf(level)) {
        ++level;
    }
    Grid& grid = grids_[level];
    const Point cell = cellOf(box.center(), level);
    // With a pixel to spare for the rounding of the centre.
    grid.reach = std::max(grid.count == 0 ? 0 : grid.reach, std::max(box.size().x, box.size().y) / 2 + 1);
    if (level == place.grid && cell == place.cell) {
        grid.buckets[grid.bucketOf(cell)][place.slot].box = box;
        return;
    }
    remove(place);
    if (++grid.count > grid.buckets.size()) {
        grid.resize(std::max(2 * grid.buckets.size(), fewestBuckets));
    }
    place = {level, cell};
    grid.add({box, cell, &entity, &place});
}

void SpatialIndex::remove(Place& place) {
    if (place.grid < 0) {
        return;
    }
    Grid& grid = grids_[place.grid];
    std::vector<Entry>& bucket = grid.buckets[grid.bucketOf(place.cell)];
    bucket.back().place->slot = place.slot;
    bucket[place.slot] = bucket.back();
    bucket.pop_back();
    place = {};
    if (--grid.count < grid.buckets.size() / 8 && grid.buckets.size() > fewestBuckets) {
        grid.resize(grid.buckets.size() / 2);
    }
}

void SpatialIndex::collect(Box area, std::vector<LiveEntity*>& found) const {
    for (int level = 0; level < std::ssize(grids_); ++level) {
        const Grid& grid = grids_[level];
        if (grid.count == 0) {
            continue;
        }
        const auto search = [&](const std::vector<Entry>& bucket, const Point* cell) {
            for (const Entry& entry : bucket) {
                // One branch in place of four that no processor could predict.
                const bool overlaps =
                    std::min(std::min(area.max.x - entry.box.min.x, entry.box.max.x - area.min.x),
                             std::min(area.max.y - entry.box.min.y, entry.box.max.y - area.min.y)) > 0;
                if (overlaps && (!cell || entry.cell == *cell)) {
                    // Whoever asked reads it next.
                    entry.entity->prefetchThrough(&LiveEntity::collider);
                    found.push_back(entry.entity);
                }
            }
        };
        const Box reach = area.grown(grid.reach);
        const Point first = cellOf(reach.min, level);
        const Point last = cellOf(reach.max, level);
        // So that empty space costs little.
        if ((last.x - first.x + 1.0) * (last.y - first.y + 1.0) >= static_cast<double>(grid.buckets.size())) {
            for (const std::vector<Entry>& bucket : grid.buckets) {
                search(bucket, nullptr);
            }
            continue;
        }
        for (Point cell = first; cell.y <= last.y; ++cell.y) {
            for (cell.x = first.x; cell.x <= last.x; ++cell.x) {
                search(grid.buckets[grid.bucketOf(cell)], &cell);
            }
        }
    }
}

void SpatialIndex::prefetchAround(const Place& place, Box area, Stage stage) const {
    if (place.grid < 0) {
        return;
    }
    const Grid& grid = grids_[place.grid];
    const Point first = cellOf(area.min - Vec2{grid.reach, grid.reach}, place.grid);
    for (const Point step : {Point{0, 0}, Point{1, 0}, Point{0, 1}, Point{1, 1}}) {
        const std::vector<Entry>& bucket = grid.buckets[grid.bucketOf(first + step)];
        if (stage == Stage::Buckets) {
            __builtin_prefetch(&bucket);
        } else {
            __builtin_prefetch(bucket.data());
            __builtin_prefetch(bucket.data() + bucket.size() / 2);
            __builtin_prefetch(bucket.data() + bucket.size());
        }
    }
}

} // namespace retake
