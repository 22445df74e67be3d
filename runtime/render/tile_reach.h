#pragma once

#include "runtime/content/project.h"

namespace retake {

/// Works out where a layer's art may lie, relative to the bottom left corner of its cell. It remembers what
/// it has seen, so that asking again costs only as much as has changed.
class TileReach {
public:
    /// For any cell of the layer. It may be more than is needed now.
    Rect ofLayer(const Project& project, const PlacedLayer& layer);
    /// For those cells.
    Rect ofCells(const Project& project, const PlacedLayer& layer, Rect cells);

private:
    struct KnownStacks {
        StackMap stacks;
        Rect offsets{0, 0, 1, 1};
    };

    Rect withOffsets(const Project& project, const PlacedLayer& layer, Rect offsets);

    Project::Slots tilesets_;
    Project::Slots images_;
    std::map<std::string, Rect> byTileset_;
    std::map<Id, KnownStacks> byLayer_;
};

} // namespace retake
