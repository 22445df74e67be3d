#pragma once

#include "runtime/content/project.h"

#include <span>

namespace retake {

/// What a stamp holds for one layer.
struct StampSheet {
    std::string layerName; ///< Where it goes when the stamp has several sheets.
    bool holdsValues = false;
    std::vector<std::string> tilesets;
    CellMap cells;
};

/// Cells to paint with. They keep the coordinates that they were captured at, so that rows of a staggered
/// grid keep their shift.
struct Stamp {
    Rect area;
    std::vector<StampSheet> sheets;
    /// A block of one tileset, as picked there and not turned.
    bool fromTileset = false;

    bool empty() const { return sheets.empty(); }
    /// The cell that lies under the pointer.
    Point anchor() const { return {area.x + (area.width - 1) / 2, area.y + (area.height - 1) / 2}; }

    static Stamp ofTiles(const std::string& tileset, Rect block);
    static Stamp ofValue(int value);
    static Stamp ofSaved(const StampProps& saved);
    /// The cells of `mask` from each of `layers`. A rule layer gives the top tile of each cell.
    static Stamp captured(std::span<const Layer* const> layers, const CellMap& mask);
    StampProps saved() const;
};

enum class StampTurn { FlipHorizontal, FlipVertical, Clockwise, Anticlockwise };

/// Turns by 60 degrees on a hexagonal grid and by 90 on the others.
Stamp turned(const Stamp& stamp, StampTurn turn, const Grid& grid);

/// Where `cell` lands when `from` is moved to `to`, keeping its distance on screen.
Point carried(const Grid& grid, Point cell, Point from, Point to);

} // namespace retake
