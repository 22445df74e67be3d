#include "editor/tools/cells/selection_tools.h"

#include "editor/tools/cells/cell_tool.h"

#include "editor/core/wording.h"
#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace retake {
namespace {

/// Holds the stamp itself, since a copy may be millions of cells.
class CopiedCells : public QMimeData {
public:
    explicit CopiedCells(Stamp copied) : stamp(std::move(copied)) {
        setData("application/x-retake-cells", "1");
    }

    Stamp stamp;
};

const CopiedCells* copiedCells() {
    return dynamic_cast<const CopiedCells*>(QGuiApplication::clipboard()->mimeData());
}

/// Each picked layer's part of the selection.
std::vector<std::pair<Id, Stamp>> lifted(const LevelFocus& focus) {
    std::vector<std::pair<Id, Stamp>> parts;
    for (const Layer* layer : pickedCellLayers(focus)) {
        parts.emplace_back(layer->id(), Stamp::captured({&layer, 1}, focus.cells()));
    }
    return parts;
}

Project withSelectionErased(Project project, const LevelFocus& focus) {
    const Cells cells = cellsOf(focus.cells());
    for (const Layer* layer : pickedCellLayers(focus)) {
        project = erased(project, {focus.levelName(), layer->id()}, cells);
    }
    return project;
}

/// Carries the selected cells, and the selection with them.
class MoveDrag : public Drag {
public:
    MoveDrag(LevelFocus& focus, const Pointer& pointer)
        : focus_(focus),
          gesture_(focus.workspace(), tr("Move Cells")),
          grid_(focus.placedLayer()->grid),
          offset_(Vec2::of(focus.placedLayer()->offset)),
          from_(grid_.cellAt(pointer.position - offset_)),
          to_(from_),
          mask_(focus.cells()),
          parts_(lifted(focus)),
          beneath_(pointer.holds(Qt::AltModifier) ? focus.project()
                                                  : withSelectionErased(focus.project(), focus)) {}

    ~MoveDrag() override {
        if (!released_) {
            focus_.selectCells(mask_);
        }
    }

    void move(const Pointer& pointer) override {
        const Point cell = grid_.cellAt(pointer.position - offset_);
        if (std::exchange(to_, cell) == cell) {
            return;
        }
        gesture_.replace([&](const Project&) {
            Project project = beneath_;
            for (const auto& [layer, stamp] : parts_) {
                project = stamped(project, {focus_.levelName(), layer}, stamp,
                                  {carried(grid_, stamp.anchor(), from_, to_)});
            }
            return project;
        });
        Cells cells = cellsOf(mask_);
        for (Point& each : cells) {
            each = carried(grid_, each, from_, to_);
        }
        focus_.selectCells(maskWith({}, cells));
    }

    void release(const Pointer&) override {
        released_ = true;
        gesture_.commit();
    }

private:
    LevelFocus& focus_;
    Gesture gesture_;
    Grid grid_;
    Vec2 offset_;
    Point from_;
    Point to_;
    CellMap mask_;
    std::vector<std::pair<Id, Stamp>> parts_;
    Project beneath_;
    bool released_ = false;
};

class SelectionTool : public CellTool {
public:
    SelectionTool(ToolKind kind, LevelFocus& focus) : CellTool(focus), kind_(kind) {}

    QString hint() const override {
        return tr("%1 · Shift adds, Ctrl takes away · drag the selection to move it, with Alt to copy")
            .arg(kind_ == ToolKind::Select ? tr("Drag to select") : tr("Click to select"));
    }

    Qt::CursorShape cursor(const Pointer& pointer) const override {
        return grabs(pointer) ? Qt::SizeAllCursor : Qt::CrossCursor;
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        if (pointer.button == Qt::RightButton) {
            focus().selectCells({});
            return nullptr;
        }
        if (pickedCellLayers(focus()).empty()) {
            isReady();
            return nullptr;
        }
        if (grabs(pointer)) {
            return std::make_unique<MoveDrag>(focus(), pointer);
        }
        if (kind_ == ToolKind::Select) {
            return dragRectangle(pointer, {}, [this, pointer](Point from, Point to, const Pointer&) {
                const bool clears = from == to && !focus().cells().empty() && !combines(pointer);
                const Rect area = Rect::spanning(from, to).intersected(focus().placedLayer()->cells);
                select(clears ? Cells() : rectangleCells(area), pointer);
            });
        }
        const std::optional<Cells> cells = kind_ == ToolKind::Wand
                                               ? flood(cellAt(pointer), {})
                                               : sameCells(*focus().placedLayer(), cellAt(pointer));
        if (cells) {
            select(*cells, pointer);
        } else {
            emit focus().advised(tr("That is too much to select at once; the limit is 2048 × 2048 cells."));
        }
        return nullptr;
    }

private:
    static bool combines(const Pointer& pointer) {
        return pointer.holds(Qt::ShiftModifier) || pointer.holds(Qt::ControlModifier);
    }

    bool grabs(const Pointer& pointer) const {
        return !combines(pointer) && !focus().cells().at(cellAt(pointer)).empty();
    }

    void select(const Cells& cells, const Pointer& pointer) const {
        focus().selectCells(maskWith(combines(pointer) ? focus().cells() : CellMap(), cells,
                                     !pointer.holds(Qt::ControlModifier)));
    }

    ToolKind kind_;
};

} // namespace

std::unique_ptr<Tool> makeSelectionTool(ToolKind kind, LevelFocus& focus) {
    const bool selects = kind == ToolKind::Select || kind == ToolKind::Wand || kind == ToolKind::SameTile;
    return selects ? std::make_unique<SelectionTool>(kind, focus) : nullptr;
}

void performOnCells(LevelFocus& focus, EditAction action) {
    const std::optional<PlacedLayer> layer = focus.placedLayer();
    if (action == EditAction::SelectNone) {
        focus.selectCells({});
    } else if (action == EditAction::SelectAll && layer) {
        const Rect all =
            focus.level().props->endless ? layer->grid.cellsIn(focus.level().bounds()) : layer->cells;
        focus.selectCells(maskWith({}, rectangleCells(all)));
    } else if (action == EditAction::Paste && copiedCells()) {
        focus.selectCells({});
        focus.toolbox().choose([](ToolChoices& choices) {
            choices.stamp = copiedCells()->stamp;
            choices.tool = ToolKind::Brush;
            choices.random = false;
        });
    } else if (action != EditAction::Paste && focus.cells().empty()) {
        emit focus.advised(tr("Select some cells first (%1).").arg(keyOf("tool.select", "R")));
    } else if (action != EditAction::Paste) {
        if (action != EditAction::Delete) {
            QGuiApplication::clipboard()->setMimeData(
                new CopiedCells(Stamp::captured(pickedCellLayers(focus), focus.cells())));
        }
        if (action == EditAction::Duplicate) {
            performOnCells(focus, EditAction::Paste);
        } else if (action != EditAction::Copy) {
            focus.workspace().edit(
                action == EditAction::Cut ? tr("Cut Cells") : tr("Delete Cells"),
                [&](const Project& project) { return withSelectionErased(project, focus); });
        }
    }
}

bool clipboardHoldsCells() {
    return copiedCells() != nullptr;
}

} // namespace retake
