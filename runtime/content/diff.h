#pragma once

#include "runtime/content/project.h"

// Everything here skips what the two sides share, so its cost follows the size of the change.
namespace retake {

/// A null side means that the thing was added or removed.
struct AssetChange {
    AssetKey key;
    Ptr<AssetSlot> before;
    Ptr<AssetSlot> after;
};

struct ProjectDiff {
    bool settings = false;
    std::vector<AssetChange> assets; ///< By kind and name.

    bool empty() const { return !settings && assets.empty(); }
    bool touches(AssetKind kind) const;
    const AssetChange* find(const AssetKey& key) const;
};

struct EntityChange {
    Id id;
    Ptr<Entity> before;
    Ptr<Entity> after;
};

struct LayerChange {
    Id id;
    Ptr<Layer> before;
    Ptr<Layer> after;
    bool props = false;
    std::vector<Point> chunks; ///< Those whose content differs, each once.
    Rect cells;                ///< Around exactly the cells that differ.
    std::vector<EntityChange> entities;
};

struct LevelDiff {
    bool props = false;
    bool layerList = false; ///< Layers were added, removed or reordered.
    std::vector<LayerChange> layers;

    bool empty() const { return !props && !layerList && layers.empty(); }
};

/// Loads nothing.
ProjectDiff diff(const Project& before, const Project& after);
LevelDiff diff(const Level& before, const Level& after);

/// Compares what is held, not how it is shared. Loads the assets that the two do not share.
bool sameContent(const AssetChange& change);
bool sameContent(const Project& a, const Project& b);

} // namespace retake
