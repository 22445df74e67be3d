#pragma once

#include "runtime/base/geometry.h"

#include <array>
#include <map>
#include <vector>

namespace retake {

struct LiveEntity;

/// Finds the entities whose boxes overlap an area. Each is filed once, by its centre, in the finest of a few
/// grids whose cells are as large as it is; so moving one costs the same however large or crowded it is.
class SpatialIndex {
    struct Entry;

public:
    /// An entity's place in one index. It must stay at its address while it is filed.
    struct Place {
        int grid = -1;
        Point cell;
        std::vector<Entry>* bucket = nullptr;
        std::size_t slot = 0;
    };

    /// Adds it or moves it.
    void put(Place& place, LiveEntity& entity, Box box);
    /// Does nothing if it is not filed.
    void remove(Place& place);
    /// Appends to `found`, in no useful order.
    void collect(Box area, std::vector<LiveEntity*>& found) const;

private:
    struct Entry {
        Box box;
        LiveEntity* entity;
        Place* place;
    };

    std::array<std::map<Point, std::vector<Entry>>, 8> grids_;
};

} // namespace retake
