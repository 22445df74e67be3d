#pragma once

#include "runtime/tiling/rule_layers.h"
#include "runtime/world/world.h"

namespace retake {

/// A cell as the game has set it. A tile names its tileset, as edits may number a layer's tilesets anew.
struct DugCell {
    std::string tileset; ///< Empty for a value or an erased tile.
    Cell cell;           ///< A tile's tileset number is 0.
};

/// By layer and cell.
using Digging = std::map<std::pair<Id, Point>, DugCell>;

/// The designer's level with the game's own changes of cells laid over it. Calls throw as World's do.
class LiveLevel {
public:
    LiveLevel(const Project& project, Ptr<Level> placed, Digging digging);

    /// As the project has it.
    const Ptr<Level>& placed() const { return placed_; }
    /// With the digging and what rules make of it. The same pointer until something changes.
    const Ptr<Level>& current();
    const Digging& digging() const { return digging_; }
    /// Those of `placed()`.
    const std::vector<PlacedLayer>& layers() const { return layers_; }
    const PlacedLayer* findLayer(Id id) const;
    const PlacedLayer& layer(std::string_view nameOrId) const;

    /// Takes up the designer's edits. A cell that both changed ends as the designer has it.
    void apply(Ptr<Level> placed);

    std::optional<TileAt> tile(std::string_view layer, Point cell);
    void setTile(std::string_view layer, Point cell, const std::optional<TileAt>& tile);
    int value(std::string_view layer, Point cell) const;
    void setValue(std::string_view layer, Point cell, int value);

private:
    const PlacedLayer& layerOfKind(std::string_view nameOrId, LayerKind kind) const;
    void dig(const PlacedLayer& layer, Point cell, DugCell content);

    const Project& project_;
    Ptr<Level> placed_;
    Ptr<Level> current_;
    std::vector<PlacedLayer> layers_;
    Digging digging_;
    Digging pending_; ///< Not yet in `current_`: many changes in a tick make one new level.
    RuleCache rules_;
};

} // namespace retake
