#include "editor/tools/cells/paint_tools.h"

#include "editor/tools/cells/cell_tool.h"
#include "runtime/tiling/terrain_marks.h"

#include "editor/core/wording.h"
#include <QRandomGenerator>

namespace retake {
namespace {

/// Larger figures are not shown until they are made, so that the pointer never lags.
constexpr int mostCellsPreviewed = 128 * 128;

/// Paints with whatever is chosen and suits the active layer: a value, a stamp, or a terrain.
class InkTool : public CellTool {
public:
    using CellTool::CellTool;

protected:
    LayerKind layerKind() const { return focus().placedLayer()->layer->props->kind; }

    bool usesStamp() const {
        const std::vector<StampSheet>& sheets = focus().choices().stamp.sheets;
        return sheets.size() > 1 ||
               (sheets.size() == 1 && sheets[0].holdsValues == (layerKind() == LayerKind::Values));
    }

    bool hasTerrain() const { return layerKind() == LayerKind::Tiles && terrainSet() != nullptr; }

    const TerrainSet* terrainSet() const {
        const TerrainBrush& brush = focus().choices().terrain;
        const auto* tileset = focus().project().find<Tileset>(brush.tileset);
        const bool exists = tileset && brush.set < int(tileset->props->terrainSets.size());
        return exists ? &tileset->props->terrainSets[brush.set] : nullptr;
    }

    QString ownObstacle() const override {
        const bool hasInk = layerKind() == LayerKind::Values || usesStamp() || hasTerrain();
        return hasInk ? "" : tr("Pick a tile in the Palette panel first.");
    }

    Project inked(const Project& project, const Cells& cells, Point origin) const {
        const ToolChoices& choices = focus().choices();
        const CellEasel easel = CellEasel::of(focus());
        if (usesStamp()) {
            return choices.random ? scattered(project, easel, choices.stamp, cells, seed_)
                                  : patterned(project, easel, choices.stamp, cells, origin);
        }
        return layerKind() == LayerKind::Values
                   ? patterned(project, easel, Stamp::ofValue(choices.value), cells, origin)
                   : withTerrain(project, easel, choices.terrain, cells);
    }

    /// A gesture keeps the seed that its preview had, and the next one gets another.
    void reseed() { seed_ = QRandomGenerator::global()->generate64(); }

private:
    std::uint64_t seed_ = 0;
};

/// Follows the pointer, and edits along the way between each two positions.
class Stroke : public Drag {
public:
    using Segment = std::function<Edit(const Pointer& from, const Pointer& to)>;

    Stroke(Workspace& workspace, const QString& label, const Pointer& from, const Pointer& to,
           Segment segment, std::function<void(const Pointer&)> finished)
        : gesture_(workspace, label),
          last_(to),
          segment_(std::move(segment)),
          finished_(std::move(finished)) {
        gesture_.advance(segment_(from, to));
    }

    void move(const Pointer& pointer) override {
        gesture_.advance(segment_(last_, pointer));
        last_ = pointer;
    }

    void release(const Pointer& pointer) override {
        gesture_.commit();
        finished_(pointer);
    }

private:
    Gesture gesture_;
    Pointer last_;
    Segment segment_;
    std::function<void(const Pointer&)> finished_;
};

/// A tool that is dragged like a pen. A click with Shift draws a line from where the last stroke ended.
class StrokeTool : public InkTool {
public:
    using InkTool::InkTool;

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        if (pointer.button == Qt::RightButton) {
            return rightPress(pointer);
        }
        return isReady() ? stroke(pointer) : nullptr;
    }

    Edit preview(const Pointer& pointer) const override {
        return obstacle().isEmpty() ? segment(startFor(pointer), startFor(pointer), pointer) : Edit();
    }

protected:
    virtual QString label() const = 0;
    /// `start` is where the stroke began.
    virtual Edit segment(const Pointer& start, const Pointer& from, const Pointer& to) const = 0;
    virtual std::unique_ptr<Drag> rightPress(const Pointer& pointer) { return dragCapture(pointer); }

    std::unique_ptr<Drag> stroke(const Pointer& pointer) {
        const Pointer start = startFor(pointer);
        return std::make_unique<Stroke>(
            focus().workspace(), label(), start, pointer,
            [this, start](const Pointer& from, const Pointer& to) { return segment(start, from, to); },
            [this](const Pointer& end) {
                lastEnd_ = end;
                reseed();
            });
    }

    Cells footprint(const Pointer& pointer) const override { return swept(pointer, pointer); }

    Cells swept(const Pointer& from, const Pointer& to) const {
        const Grid cells = grid();
        Cells all;
        for (const Point center : lineCells(cells, cellAt(from), cellAt(to))) {
            const Cells tip = tipCells(cells, center, focus().choices().brushSize);
            all.insert(all.end(), tip.begin(), tip.end());
        }
        return all;
    }

private:
    Pointer startFor(const Pointer& pointer) const {
        return pointer.holds(Qt::ShiftModifier) && lastEnd_ ? *lastEnd_ : pointer;
    }

    std::optional<Pointer> lastEnd_;
};

class BrushTool : public StrokeTool {
public:
    using StrokeTool::StrokeTool;

    QString hint() const override {
        return tr("Drag to paint · Shift-click for a line · right-drag picks up a stamp");
    }

    Edit preview(const Pointer& pointer) const override {
        return isHuge() ? Edit() : StrokeTool::preview(pointer);
    }

protected:
    QString label() const override { return tr("Paint"); }

    Edit segment(const Pointer& start, const Pointer& from, const Pointer& to) const override {
        const Point origin = cellAt(start);
        if (!placesWholeStamps()) {
            return [this, origin, cells = swept(from, to)](const Project& project) {
                return inked(project, cells, origin);
            };
        }
        // Copies of a large stamp lie edge to edge along the stroke, rather than smeared over each other.
        const Point size = focus().choices().stamp.area.size();
        Cells places = lineCells(grid(), cellAt(from), cellAt(to));
        for (Point& place : places) {
            const Point away = place - origin + Point{size.x / 2, size.y / 2};
            place = origin + Point{floorDiv(away.x, size.x) * size.x, floorDiv(away.y, size.y) * size.y};
        }
        places.erase(std::unique(places.begin(), places.end()), places.end());
        return [this, places](const Project& project) {
            return stamped(project, CellEasel::of(focus()), focus().choices().stamp, places);
        };
    }

    Cells footprint(const Pointer& pointer) const override {
        if (!obstacle().isEmpty() || !placesWholeStamps()) {
            return StrokeTool::footprint(pointer);
        }
        const Stamp& stamp = focus().choices().stamp;
        const Rect area = stamp.area;
        Cells cells = isHuge()
                          ? Cells{area.topLeft(), stamp.anchor(), area.topLeft() + area.size() - Point{1, 1}}
                          : rectangleCells(area);
        const Grid layout = grid();
        const Point place = cellAt(pointer);
        for (Point& cell : cells) {
            cell = carried(layout, cell, stamp.anchor(), place);
        }
        return cells;
    }

private:
    bool placesWholeStamps() const {
        return usesStamp() && !focus().choices().random && focus().choices().stamp.area.size() != Point{1, 1};
    }

    bool isHuge() const {
        const Rect area = focus().choices().stamp.area;
        return std::int64_t(area.width) * area.height > mostCellsPreviewed;
    }
};

class EraserTool : public StrokeTool {
public:
    using StrokeTool::StrokeTool;

    QString hint() const override { return tr("Drag to erase · right-drag erases a rectangle"); }

protected:
    QString label() const override { return tr("Erase"); }
    QString ownObstacle() const override { return {}; }

    Edit segment(const Pointer&, const Pointer& from, const Pointer& to) const override {
        return [easel = CellEasel::of(focus()), cells = swept(from, to)](const Project& project) {
            return erased(project, easel, cells);
        };
    }

    std::unique_ptr<Drag> rightPress(const Pointer& pointer) override {
        if (!isReady()) {
            return nullptr;
        }
        return dragRectangle(pointer, {}, [this](Point from, Point to, const Pointer&) {
            focus().workspace().edit(label(), [&](const Project& project) {
                return erased(project, CellEasel::of(focus()), rectangleCells(Rect::spanning(from, to)));
            });
        });
    }
};

class TerrainTool : public StrokeTool {
public:
    using StrokeTool::StrokeTool;

    QString hint() const override {
        return tr("Drag to paint terrain · right-drag erases it · Shift-click for a line");
    }

    void paint(const Overlay& overlay, const std::optional<Pointer>& hover) const override {
        StrokeTool::paint(overlay, hover);
        if (obstacle().isEmpty()) {
            const PlacedLayer layer = *focus().placedLayer();
            const Rect seen =
                layer.grid.cellsIn(overlay.viewport.translated(-Vec2::of(layer.offset)).covering());
            // Looking costs a visit to each cell, so from afar only those round the pointer are marked.
            const Rect near = Rect::at(hover ? cellAt(*hover) : Point(), {1, 1}).grown(hover ? 24 : -1);
            const Rect area = std::int64_t(seen.width) * seen.height <= 64 * 64 ? seen : near;
            const Cells misfits =
                misfitTerrainCells(focus().project(), layer, focus().choices().terrain, area);
            paintCellBorder(overlay, layer, maskWith({}, misfits), QColor(255, 80, 80), 0.25);
        }
    }

protected:
    QString label() const override { return tr("Paint Terrain"); }

    QString ownObstacle() const override {
        if (layerKind() != LayerKind::Tiles) {
            return tr("Terrain goes on a tile layer. Choose one in the Layers panel.");
        }
        return hasTerrain() ? ""
                            : tr("Pick a terrain in the Palette panel, or open a tileset to set one up.");
    }

    Edit segment(const Pointer&, const Pointer& from, const Pointer& to) const override {
        TerrainBrush brush = focus().choices().terrain;
        brush.terrain = to.button == Qt::RightButton ? 0 : brush.terrain;
        const CellEasel easel = CellEasel::of(focus());
        if (!terrainSet() || !paintsCorners(terrainSet()->kind, grid()) || focus().choices().brushSize > 1) {
            return [=, cells = swept(from, to)](const Project& project) {
                return withTerrain(project, easel, brush, cells);
            };
        }
        const PlacedLayer layer = *focus().placedLayer();
        const int steps = 2 * int(lineCells(layer.grid, cellAt(from), cellAt(to)).size());
        std::vector<CellCorner> corners;
        for (int step = 0; step <= steps; ++step) {
            const Vec2 pixel = from.position + (to.position - from.position) * step / steps;
            corners.push_back(nearestCorner(layer.grid, pixel - Vec2::of(layer.offset)));
        }
        return [=](const Project& project) { return withTerrain(project, easel, brush, corners); };
    }

    std::unique_ptr<Drag> rightPress(const Pointer& pointer) override {
        return isReady() ? stroke(pointer) : nullptr;
    }
};

class PinTool : public StrokeTool {
public:
    using StrokeTool::StrokeTool;

    QString hint() const override {
        return tr("Drag to pin cells against the rules · right-drag frees them");
    }

protected:
    QString label() const override { return tr("Pin Cells"); }

    QString ownObstacle() const override {
        return layerKind() == LayerKind::Rules
                   ? ""
                   : tr("Pins go on a rule layer. Choose one in the Layers panel.");
    }

    Edit segment(const Pointer&, const Pointer& from, const Pointer& to) const override {
        return [easel = CellEasel::of(focus()), cells = swept(from, to), pins = to.button != Qt::RightButton](
                   const Project& project) { return withPins(project, easel, cells, pins); };
    }

    std::unique_ptr<Drag> rightPress(const Pointer& pointer) override {
        return isReady() ? stroke(pointer) : nullptr;
    }
};

class FillTool : public InkTool {
public:
    using InkTool::InkTool;

    QString hint() const override {
        return tr("Click to fill what is joined · Shift-click fills the whole selection");
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        if (pointer.button == Qt::RightButton) {
            return dragCapture(pointer);
        }
        if (isReady()) {
            if (const Edit fill = filling(pointer, mostCellsAtOnce)) {
                focus().workspace().edit(tr("Fill"), fill);
                reseed();
            } else {
                emit focus().advised(tr("That is too much to fill at once; the limit is 2048 × 2048 cells."));
            }
        }
        return nullptr;
    }

    Edit preview(const Pointer& pointer) const override {
        return obstacle().isEmpty() && !fillsSelection(pointer) ? filling(pointer, mostCellsPreviewed / 4)
                                                                : Edit();
    }

private:
    bool fillsSelection(const Pointer& pointer) const {
        return pointer.holds(Qt::ShiftModifier) && !focus().cells().empty();
    }

    Edit filling(const Pointer& pointer, int most) const {
        std::optional<Cells> cells = fillsSelection(pointer) ? cellsOf(focus().cells())
                                                             : flood(cellAt(pointer), focus().cells(), most);
        if (!cells) {
            return {};
        }
        return [this, all = std::move(*cells)](const Project& project) { return inked(project, all, {}); };
    }
};

class FigureTool : public InkTool {
public:
    FigureTool(ToolKind kind, LevelFocus& focus) : InkTool(focus), kind_(kind) {}

    QString hint() const override {
        return tr("Drag out the shape · Escape cancels · right-drag picks up a stamp");
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        if (pointer.button == Qt::RightButton) {
            return dragCapture(pointer);
        }
        if (!isReady()) {
            return nullptr;
        }
        const QString label = kind_ == ToolKind::Line      ? tr("Line")
                              : kind_ == ToolKind::Ellipse ? tr("Ellipse")
                                                           : tr("Rectangle");
        const auto gesture = std::make_shared<Gesture>(focus().workspace(), label);
        return dragRectangle(
            pointer,
            [this, gesture](Point from, Point to, const Pointer&) {
                const Rect area = Rect::spanning(from, to);
                const bool large =
                    kind_ != ToolKind::Line && std::int64_t(area.width) * area.height > mostCellsPreviewed;
                gesture->replace(large ? [](const Project& project) { return project; } : figure(from, to));
            },
            [this, gesture](Point from, Point to, const Pointer&) {
                gesture->replace(figure(from, to));
                gesture->commit();
                reseed();
            },
            kind_ != ToolKind::Line);
    }

    Edit preview(const Pointer& pointer) const override {
        return obstacle().isEmpty() ? figure(cellAt(pointer), cellAt(pointer)) : Edit();
    }

private:
    Edit figure(Point from, Point to) const {
        return [this, from, to](const Project& project) {
            const Rect area = Rect::spanning(from, to);
            const Cells cells = kind_ == ToolKind::Line ? lineCells(grid(), from, to)
                                : kind_ == ToolKind::Ellipse
                                    ? ellipseCells(area)
                                    : rectangleCells(area.intersected(focus().placedLayer()->cells));
            return inked(project, cells, area.topLeft());
        };
    }

    ToolKind kind_;
};

} // namespace

std::unique_ptr<Tool> makePaintTool(ToolKind kind, LevelFocus& focus) {
    switch (kind) {
    case ToolKind::Brush:
        return std::make_unique<BrushTool>(focus);
    case ToolKind::Eraser:
        return std::make_unique<EraserTool>(focus);
    case ToolKind::Fill:
        return std::make_unique<FillTool>(focus);
    case ToolKind::Rectangle:
    case ToolKind::Ellipse:
    case ToolKind::Line:
        return std::make_unique<FigureTool>(kind, focus);
    case ToolKind::Terrain:
        return std::make_unique<TerrainTool>(focus);
    case ToolKind::Pin:
        return std::make_unique<PinTool>(focus);
    default:
        return nullptr;
    }
}

} // namespace retake
