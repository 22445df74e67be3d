#include "editor/ui/tileset/terrain_tools.h"

#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/references.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/tileset/new_tileset.h"
#include "editor/ui/tileset/parts.h"
#include "editor/ui/tileset/terrain_edits.h"
#include "editor/ui/tileset/terrain_pictures.h"

#include "editor/core/wording.h"
#include <QComboBox>
#include <QLabel>
#include <QPainter>
#include <QToolBar>

namespace retake {
namespace {

enum class CellShape { Square, Diamond, PointyHexagon, FlatHexagon };

CellShape shapeOf(const Grid& grid) {
    if (grid.shape == GridShape::Hexagonal) {
        return grid.staggerAxis == StaggerAxis::Y ? CellShape::PointyHexagon : CellShape::FlatHexagon;
    }
    return grid.shape == GridShape::Square ? CellShape::Square : CellShape::Diamond;
}

/// The grid whose cell has the outline of this art, if that is a diamond or a hexagon.
std::optional<Grid> gridOutlinedBy(const QImage& art) {
    constexpr double leastAgreement = 0.96;
    const Point size{art.width(), art.height()};
    if (std::min(size.x, size.y) < 8 || std::max(size.x, size.y) > 256) {
        return std::nullopt;
    }
    for (const Grid& grid : {Grid{.shape = GridShape::Isometric, .cellSize = size},
                             Grid{.shape = GridShape::Hexagonal,
                             .cellSize = size,
                             .staggerAxis = StaggerAxis::Y,
                             .hexSide = size.y / 2},
                             Grid{.shape = GridShape::Hexagonal,
                             .cellSize = size,
                             .staggerAxis = StaggerAxis::X,
                             .hexSide = size.x / 2}}) {
        const Vec2 firstPixel = Vec2::of(grid.cellRect({}).topLeft()) + Vec2{0.5, 0.5};
        int agreeing = 0;
        for (int y = 0; y < size.y; ++y) {
            for (int x = 0; x < size.x; ++x) {
                const bool inside = grid.cellAt(firstPixel + Vec2::of({x, y})) == Point{};
                agreeing += inside == (qAlpha(art.pixel(x, y)) >= 128) ? 1 : 0;
            }
        }
        if (agreeing >= leastAgreement * size.x * size.y) {
            return grid;
        }
    }
    return std::nullopt;
}

/// The grid of a loaded level that uses the tileset, or else that of the art or of the level in front.
std::optional<Grid> likelyGrid(const TilesetFocus& focus) {
    for (const std::string& name : focus.project().names(AssetKind::Level)) {
        const bool loaded = focus.project().slot(AssetKind::Level, name)->isLoaded();
        if (const Level* level = loaded ? focus.project().find<Level>(name) : nullptr) {
            for (const PlacedLayer& placed : level->placedLayers()) {
                if (usesTileset(*placed.layer, focus.name())) {
                    return placed.grid;
                }
            }
        }
    }
    const LevelFocus* front = focus.workbench().levelFocus();
    const std::optional<Grid> level =
        front ? std::optional<Grid>(static_cast<const Grid&>(*front->level().props)) : std::nullopt;
    const std::optional<Grid> art =
        gridOutlinedBy(focus.pictureOf(firstFilledTile(focus.project(), focus.tileset())));
    // An isometric block has the outline of a hexagon.
    const bool mayBeBlock =
        art && level && shapeOf(*art) == CellShape::PointyHexagon && shapeOf(*level) == CellShape::Diamond;
    return art && !mayBeBlock ? art : level;
}

} // namespace

TerrainTools::TerrainTools(TilesetFocus& focus, QToolBar& tools)
    : focus_(focus), cells_(new QComboBox), levelGrid_(likelyGrid(focus)) {
    actions_ = addChoices(
        tools,
        {{"selectTerrainTiles", "select", tr("Select"), tr("Chooses a block of tiles to mark in one step")},
         {"paintMarks", "brush", tr("Paint Marks"), tr("Marks the parts of tiles that show the terrain")},
         {"eraseMarks", "eraser", tr("Erase Marks"), tr("Takes marks off tiles")}},
        [this](int tool) {
            tool_ = Tool(tool);
            emit focus_.changed();
        });
    cells_->setObjectName("cellShape");
    cells_->addItems({tr("Square"), tr("Isometric"), tr("Hexagons, point up"), tr("Hexagons, side up")});
    cells_->setToolTip(tr("The grid that these tiles are for"));
    cells_->setFocusPolicy(Qt::TabFocus);
    cells_->setCurrentIndex(int(shapeOf(levelGrid_.value_or(Grid{}))));
    tools.addSeparator();
    tools.addWidget(makeRow({makeLabel(tr("Cells"), "faint"), cells_, nullptr}));
    QObject::connect(cells_, &QComboBox::currentIndexChanged, &focus, &TilesetFocus::changed);
}

void TerrainTools::startMarking() {
    actions_[int(Tool::Mark)]->trigger();
}

Grid TerrainTools::grid() const {
    const auto shape = CellShape(cells_->currentIndex());
    const std::vector<TileProps>& entries = focus_.tileset().props->tiles;
    const Point art = focus_.sizeOf(entries.empty() ? Point{} : entries.front().tile);
    if (shape == CellShape::Square) {
        return {.cellSize = art};
    }
    if (levelGrid_ && shapeOf(*levelGrid_) == shape) {
        return *levelGrid_;
    }
    if (shape == CellShape::Diamond) {
        return {.shape = GridShape::Isometric, .cellSize = {art.x, std::clamp(art.x / 2, 1, art.y)}};
    }
    const bool pointy = shape == CellShape::PointyHexagon;
    return {.shape = GridShape::Hexagonal,
            .cellSize = art,
            .staggerAxis = pointy ? StaggerAxis::Y : StaggerAxis::X,
            .hexSide = (pointy ? art.y : art.x) / 2};
}

Box TerrainTools::cellOf(Point tile) const {
    const Point art = focus_.sizeOf(tile);
    const Point cell = CellShape(cells_->currentIndex()) == CellShape::Square ? art : grid().cellSize;
    return Box::of({0, std::max(0, art.y - cell.y), std::min(art.x, cell.x), std::min(art.y, cell.y)});
}

QRectF TerrainTools::cellOnScreen(const TilesetView& view, Point tile) const {
    const Box cell = cellOf(tile);
    return view.artOnScreen(tile, std::array{cell.min, cell.max}).boundingRect();
}

std::optional<int> TerrainTools::markUnder(const TilesetView& view, TerrainKind kind, Point tile,
                                           Vec2 plane) const {
    const Box cell = cellOf(tile);
    const Vec2 inside = view.toArt(tile, plane) - cell.min;
    const Grid shape = grid();
    const Point size = shape.cellRect({}).size();
    return markAt(kind, shape, {inside.x * size.x / cell.size().x, inside.y * size.y / cell.size().y});
}

void TerrainTools::refresh() {
    const bool canMark = focus_.terrain().terrain > 0;
    if (!canMark) {
        tool_ = Tool::Select;
        actions_[int(Tool::Select)]->setChecked(true);
    }
    actions_[int(Tool::Mark)]->setEnabled(canMark);
    actions_[int(Tool::Erase)]->setEnabled(canMark);
}

std::unique_ptr<Drag> TerrainTools::press(const TilesetView& view, const Pointer& pointer) const {
    if (isSelecting() || pointer.holds(Qt::ShiftModifier)) {
        return nullptr;
    }
    const bool erases = tool_ == Tool::Erase || pointer.button == Qt::RightButton;
    const bool whole = pointer.holds(Qt::ControlModifier);
    const auto ink = [this, &view, brush = focus_.terrain(), erases,
                      whole](const Project& project, const std::vector<SheetStroke::Touch>& touches) {
        const std::vector<TerrainSet>& sets = require<Tileset>(project, brush.tileset).props->terrainSets;
        if (brush.set >= int(sets.size())) {
            return project;
        }
        TerrainSet set = sets[brush.set];
        for (const SheetStroke::Touch& touch : touches) {
            Marks marks = marksOf(set, touch.tile);
            const std::optional<int> under = markUnder(view, set.kind, touch.tile, touch.plane);
            for (const MarkRegion& region : markRegions(set.kind, grid())) {
                if (whole || region.mark == under) {
                    marks[region.mark] = std::uint8_t(erases ? 0 : brush.terrain);
                }
            }
            set = withMarks(std::move(set), touch.tile, marks);
        }
        return withTerrainSet(project, brush.tileset, brush.set, set);
    };
    return std::make_unique<SheetStroke>(view, focus_.workspace(),
                                         erases ? tr("Erase terrain marks") : tr("Paint terrain marks"),
                                         pointer, ink);
}

void TerrainTools::paintSet(const TilesetView& view, QPainter& painter, const TerrainSet& set,
                            double opacity) const {
    const MarkPainter marks(set, grid());
    for (const TerrainTile& entry : set.tiles) {
        if (view.tiles().contains(entry.tile) && view.isInView(entry.tile)) {
            marks.paint(painter, cellOnScreen(view, entry.tile), marksOf(entry), opacity);
        }
    }
}

void TerrainTools::paintHover(const TilesetView& view, const Overlay& overlay) const {
    const TerrainSet* set = focus_.terrainSet();
    const std::optional<Point> tile = view.hover() ? view.tileUnder(*view.hover()) : std::nullopt;
    if (isSelecting() || !set || !tile) {
        return;
    }
    const MarkPainter marks(*set, grid());
    const QRectF cell = cellOnScreen(view, *tile);
    overlay.painter.setPen(QPen(QColor(255, 255, 255, 110), 0));
    overlay.painter.setBrush(Qt::NoBrush);
    for (const QPolygonF& region : marks.regions(cell)) {
        overlay.painter.drawPolygon(region);
    }
    if (const std::optional<int> mark = markUnder(view, set->kind, *tile, *view.hover())) {
        overlay.outline(marks.regions(cell, *mark).front(), overlay.accent, 0.4);
    }
}

QString TerrainTools::hint() const {
    switch (tool_) {
    case Tool::Mark:
        return tr(
            "Paint the parts of each tile that show the terrain. Ctrl fills whole tiles; the right button "
            "erases.");
    case Tool::Erase:
        return tr("Drag over marks to erase them. Ctrl clears whole tiles.");
    default:
        return tr("Drag over the block of tiles that make up one terrain. Delete takes their marks off.");
    }
}

} // namespace retake
