#pragma once

#include "runtime/content/asset.h"

namespace retake {

/// A cell of a saved stamp: a tile, or a value.
struct StampCell {
    Point at;
    std::string tileset;
    Point tile;
    int flips = 0;
    int value = 0;

    static const Binding<StampCell>& schema();
};

struct StampLayer {
    std::string name;
    std::vector<StampCell> cells;

    static const Binding<StampLayer>& schema();
};

struct StampProps {
    Point size{1, 1};
    Point origin;
    std::vector<StampLayer> layers;

    static const Binding<StampProps>& schema();
};

using SavedStamp = RecordAsset<AssetKind::Stamp, StampProps>;

} // namespace retake
