#pragma once

#include "runtime/physics/numbers.h"
#include "runtime/physics/tile_collision.h"

#include <map>

namespace retake::physics {

inline Box areaOfPatches(Rect patches) {
    const Box box = Box::of(patches);
    return {box.min * TileCollision::patchSide, box.max * TileCollision::patchSide};
}

inline Box areaOfPatch(Point patch) {
    return areaOfPatches(Rect::at(patch, {1, 1}));
}

/// The patches that hold any point of `area`, its edges included.
inline Rect patchesOf(Box area) {
    const Box near = within(area, farthest).grown(touchTolerance);
    return Rect::spanning((near.min / TileCollision::patchSide).floored(),
                          (near.max / TileCollision::patchSide).floored());
}

/// The keys of `map` that lie in `patches`, at a cost that does not grow with the empty space there.
template <class T>
std::vector<Point> keysIn(const std::map<Point, T>& map, Rect patches) {
    std::vector<Point> keys;
    for (auto entry = map.lower_bound(patches.topLeft());
         entry != map.end() && entry->first.x < patches.right();) {
        const Point key = entry->first;
        if (patches.contains(key)) {
            keys.push_back(key);
            ++entry;
        } else {
            entry = map.lower_bound({key.y < patches.y ? key.x : key.x + 1, patches.y});
        }
    }
    return keys;
}

} // namespace retake::physics
