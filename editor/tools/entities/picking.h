#pragma once

#include "editor/tools/entities/figure.h"
#include "editor/tools/tool.h"

// Where entities are on the canvas, and where the grid would have them.
namespace retake {

/// An entity layer that the canvas shows.
struct ShownLayer : PlacedLayer {
    Vec2 shift; ///< Its offset, and its parallax while that is previewed.
};

/// Bottom first. Valid until the next edit.
std::vector<ShownLayer> shownEntityLayers(const LevelFocus& focus);
/// Nothing when there is no such entity in those layers.
std::optional<Figure> findFigure(const Project& project, const std::vector<ShownLayer>& layers, Id entity);

/// Those under the pointer on layers that are not locked, the likeliest first: whatever is hit directly from
/// the top down, then the areas that the pointer is inside, from the smallest up.
std::vector<Id> entitiesAt(const LevelFocus& focus, const Pointer& pointer);
/// Those that a selection box touches. An area that merely holds the box is not among them.
std::set<Id> entitiesIn(const LevelFocus& focus, Box area);

/// The selected entities, but for those on locked layers.
std::set<Id> editableEntities(const LevelFocus& focus);
/// Around the entities, in level pixels. Nothing when none of them exists.
std::optional<Box> boundsOfEntities(const Project& project, const Level& level, const std::set<Id>& entities);
/// Where new entities go: the active layer if it takes them, or else the topmost that does.
std::optional<ShownLayer> layerForNewEntities(const LevelFocus& focus);

/// Rounds points of one layer to its grid, or to whole pixels while snapping is off.
struct Snapper {
    Grid grid;
    Vec2 shift;
    bool on = true;

    /// For the layer of `entity`, or without one for that of new entities. Ctrl inverts the toolbox's choice.
    Snapper(const LevelFocus& focus, const Pointer& pointer, Id entity = {});

    /// Where an entity stands in the cell at `point`: at the bottom middle of a square, or else the middle.
    Vec2 feetIn(Vec2 point) const;
    Vec2 nearestFeet(Vec2 point) const;
    Vec2 nearestCorner(Vec2 point) const;
    /// Areas keep to the corners of cells; paths, points and everything else to where entities stand.
    Vec2 nearestFor(EntityShape shape, Vec2 point) const;
};

} // namespace retake
