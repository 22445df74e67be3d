#pragma once

#include "runtime/render/cell_numbers.h"
#include "runtime/render/cell_walk.h"
#include "runtime/render/depth_sorter.h"
#include "runtime/render/recolorer.h"
#include "runtime/render/tile_reach.h"

namespace retake {

/// One layer being added to a list.
struct LayerPass {
    DrawList& list;
    DepthSorter& sorter;
    const Project& project;
    const PlacedLayer& layer;
    Rect view; ///< In the layer's own pixels. Its top left corner is the list's origin.
    Ink ink;
    RenderOrder order;
    std::int64_t tick;
    int shrink;
    Recolorer& recolorer;
    const Swap& swap;
};

/// Paints tile, rule and value layers. Where cells are smaller than the samples of a shrunk picture, it
/// paints only the cell at each sample, so that its cost never exceeds the picture's size.
class CellPainter {
public:
    void paint(const LayerPass& pass);

private:
    struct KnownTile {
        std::uint32_t bits = 0; ///< Of the cell, without flips.
        std::uint64_t round = 0;
        ArtIndex art = 0;
        Point size; ///< Zero when there is no art.
        Point offset;
        std::int64_t cost = 0;
    };

    /// Calls `visit(Point cell, const T&, Rect place)` in drawing order. `place` is in the list's pixels: the
    /// cell's rectangle, or when `sampling_` the one pixel at the sample.
    template <class T>
    void forEachCell(const LayerPass& pass, const ChunkMap<T>& map, const auto& visit);
    void lookUp(const LayerPass& pass, Cell cell, KnownTile& known) const;
    void paintTile(const LayerPass& pass, StackedTile tile, Rect place);
    void paintValues(const LayerPass& pass);
    /// Adds the whole layer as one command. False unless every tile in view just fills its square cell.
    bool paintGrid(const LayerPass& pass);

    TileReach reach_;
    std::vector<CellRun> runs_;
    std::array<KnownTile, 4096> knownTiles_;
    std::uint64_t round_ = 0;
    CellNumberer numberer_;
    std::vector<int> gridKinds_;
    bool sampling_ = false;
    std::int64_t budget_ = 0;
    /// White cell shapes, for the cells of a grid that are like cell (0, 0) and for the others.
    std::vector<std::pair<Grid, std::array<Art, 2>>> shapes_;
};

} // namespace retake
