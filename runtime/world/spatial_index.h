#pragma once

#include "runtime/base/geometry.h"

#include <array>
#include <cstdint>
#include <vector>

namespace retake {

struct LiveEntity;

/// Finds the entities whose boxes overlap an area. Each is filed once, by its centre, in the finest of a few
/// grids whose cells are as large as it is; so moving one costs the same however large or crowded it is.
class SpatialIndex {
public:
    /// An entity's place in one index. It must stay at its address while it is filed.
    struct Place {
        int grid = -1; ///< -1 while it is not filed.
        Point cell;
        std::uint32_t slot = 0;
    };

    /// Adds it or moves it.
    void put(Place& place, LiveEntity& entity, Box box);
    /// Does nothing if it is not filed.
    void remove(Place& place);
    /// Appends to `found`, in no useful order.
    void collect(Box area, std::vector<LiveEntity*>& found) const;
    enum class Stage { Buckets, Entries };
    /// Has the processor fetch what a search of the entity's own area will read, ahead of its need. The
    /// second stage reads what the first asks for.
    void prefetchAround(const Place& place, Box area, Stage stage) const;

private:
    struct Entry {
        Box box;
        Point cell;
        LiveEntity* entity;
        Place* place;
    };

    /// Cells share buckets. Those of a row have buckets side by side, so a search reads few parts of memory.
    struct Grid {
        std::vector<std::vector<Entry>> buckets; ///< A power of two, or none.
        std::size_t count = 0;
        double reach = 0; ///< From its centre, of the largest box since the grid was last empty.

        std::size_t bucketOf(Point cell) const;
        void add(const Entry& entry);
        void resize(std::size_t size);
    };

    std::array<Grid, 8> grids_;
};

} // namespace retake
