#pragma once

#include "editor/tools/stamp.h"
#include "runtime/tiling/terrain_brush.h"

#include <QObject>

namespace retake {

enum class ToolKind {
    Brush,
    Eraser,
    Fill,
    Rectangle,
    Ellipse,
    Line,
    Terrain,
    Pin,
    Select,
    Wand,
    SameTile,
    Entities, ///< Selects, moves and reshapes them.
    Place,    ///< Places the chosen prefab.
    Shape,    ///< Draws the chosen shape.
    Note,
    Trigger, ///< Draws the chosen shape, as an area with a trigger.
    Ruler
};

struct ToolChoices {
    ToolKind tool = ToolKind::Brush;
    Stamp stamp;         ///< For tile and rule layers.
    int value = 1;       ///< For value layers.
    bool random = false; ///< Each cell gets one of the stamp's tiles, by their probabilities.
    int brushSize = 1;   ///< In cells, for the eraser, values and terrain.
    TerrainBrush terrain;
    std::string prefab;
    EntityShape shape = EntityShape::Box;
    bool snap = true; ///< Entities to the grid.
};

/// What the designer paints with. It is the same in every level, and is neither saved nor undone.
class Toolbox : public QObject {
    Q_OBJECT

public:
    const ToolChoices& choices() const { return choices_; }

    void choose(const std::function<void(ToolChoices&)>& change) {
        change(choices_);
        emit changed();
    }

    void chooseTool(ToolKind tool) {
        choose([tool](ToolChoices& choices) { choices.tool = tool; });
    }

signals:
    void changed();

private:
    ToolChoices choices_;
};

} // namespace retake
