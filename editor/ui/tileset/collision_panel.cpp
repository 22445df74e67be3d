#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/tileset/panels.h"
#include "editor/ui/tileset/parts.h"
#include "editor/ui/tileset/shape_editor.h"
#include "editor/ui/tileset/tile_shapes.h"

#include "editor/core/wording.h"
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace retake {
namespace {

/// By `Collision`.
constexpr std::array collisionIcons{"no-collision", "solid", "one-way", "ladder", "hazard"};
/// By the position of their tools. The last tool selects.
constexpr std::array inks{Collision::Solid, Collision::OneWay, Collision::Ladder, Collision::Hazard,
                          Collision::None};

/// Draws its shape itself, so that it follows the theme and the screen's scale.
class PresetButton : public QToolButton {
public:
    explicit PresetButton(const ShapePreset& preset) : preset_(preset) {
        setObjectName(preset.key);
        setToolTip(preset.name);
        setAccessibleName(preset.name);
        setFixedSize(32, 32);
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QToolButton::paintEvent(event);
        constexpr int side = 20;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate((width() - side) / 2.0, (height() - side) / 2.0);
        painter.fillRect(0, 0, side, side, theme().line);
        QPolygonF polygon;
        for (const Vec2 corner : preset_.corners.empty() ? cornersOf({{}, {1, 1}}) : preset_.corners) {
            polygon.append({corner.x * side, corner.y * side});
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(colorOf(Collision::Solid));
        painter.drawPolygon(polygon);
    }

private:
    const ShapePreset& preset_;
};

class CollisionPanel : public ModePanel {
public:
    CollisionPanel(TilesetFocus& focus, QToolBar& tools);

    void refresh() override;
    bool isSelecting() const override { return !ink_; }
    std::unique_ptr<Drag> press(const TilesetView& view, const Pointer& pointer) override;
    void paint(const TilesetView& view, const Overlay& overlay) const override;
    QString hint() const override {
        return ink_ ? tr("Drag over tiles to paint them; the right button clears. Shift-drag only selects.")
                    : tr("Click or drag to select tiles, then give them a shape on the right.");
    }
    void erase() override {
        focus_.editSelection(tr("Clear collision"), [](Point, const Record& entry) {
            return withCollision(entry, Collision::None);
        });
    }
    void runCommand() override;

private:
    QWidget* makePresets();

    TilesetFocus& focus_;
    std::optional<Collision> ink_ = inks.front();
    QLabel* title_ = makeLabel({}, "heading");
    QLabel* kind_ = makeLabel({}, "faint");
    ShapeEditor* editor_;
    QWidget* shapes_;
    QWidget* advice_ = makeEmptyState(
        "collision", tr("Drag over tiles to make them solid, one-way, ladders or hazards.\n\n"
                        "They then show here, where you can give them a slope or any other shape."));
};

CollisionPanel::CollisionPanel(TilesetFocus& focus, QToolBar& tools)
    : focus_(focus), editor_(new ShapeEditor(focus)) {
    const QList<QAction*> choices = addChoices(
        tools,
        {{"solid", "solid", tr("Solid"), tr("Blocks from every side")},
         {"oneWay", "one-way", tr("One-way"), tr("Can be stood on, and jumped through from below")},
         {"ladder", "ladder", tr("Ladder"), tr("Can be climbed")},
         {"hazard", "hazard", tr("Hazard"), tr("Hurts what touches it")},
         {"noCollision", "no-collision", tr("None"), tr("Only decoration")},
         {"selectCollision", "select", tr("Select"), tr("Selects tiles without painting them")}},
        [this](int tool) {
            ink_ = tool < int(inks.size()) ? std::optional(inks[tool]) : std::nullopt;
            emit focus_.changed();
        });
    for (int tool = 0; inks[tool] != Collision::None; ++tool) {
        choices[tool]->setIcon(icon(collisionIcons[std::size_t(inks[tool])], colorOf(inks[tool])));
    }

    QPushButton* trace = makeButton("trace", tr("Trace Pixels"), [this] { runCommand(); });
    trace->setIcon(icon("wand"));
    QPushButton* draw = makeButton("drawPolygon", tr("Draw Polygon"), {});
    draw->setIcon(icon("polygon"));
    draw->setCheckable(true);
    QLabel* help = makeNote();
    const auto showHelp = [help, draw](bool drawing) {
        draw->setChecked(drawing);
        help->setText(
            drawing ? tr("Click each corner. Click the first again or press Enter to finish; Escape cancels.")
                    : tr("Drag a corner to move it, a side to add a corner, or an empty place to draw a "
                         "box. Right-click removes a corner or a shape."));
    };
    showHelp(false);
    connect(draw, &QPushButton::clicked, this, [this, showHelp](bool drawing) {
        showHelp(drawing);
        editor_->setDrawing(drawing);
    });
    editor_->drawingEnded = [showHelp] { showHelp(false); };

    shapes_ =
        makeColumn({makeRow({title_, nullptr, kind_}), editor_, makePresets(), makeRow({trace, draw}), help});
    advice_->setMinimumHeight(240);
    stack({makeColumn({shapes_, advice_}, panelMargin)});
}

QWidget* CollisionPanel::makePresets() {
    constexpr int columns = 7;
    auto* presets = new QWidget;
    auto* grid = new QGridLayout(presets);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    for (const ShapePreset& preset : shapePresets()) {
        auto* button = new PresetButton(preset);
        connect(button, &QToolButton::clicked, this, [this, &preset] {
            focus_.editSelection(tr("Set collision shape"), [&](Point tile, const Record& entry) {
                return withShapes(entry, preset.shapes(focus_.sizeOf(tile)));
            });
        });
        grid->addWidget(button, grid->count() / columns, grid->count() % columns);
    }
    return presets;
}

void CollisionPanel::refresh() {
    const std::optional<Point> tile = focus_.tile();
    shapes_->setVisible(tile.has_value());
    advice_->setVisible(!tile);
    const TileProps* entry = tile ? focus_.tileset().find(*tile) : nullptr;
    constexpr std::array names{QT_TR_NOOP("No collision"), QT_TR_NOOP("Solid"), QT_TR_NOOP("One-way"),
                               QT_TR_NOOP("Ladder"), QT_TR_NOOP("Hazard")};
    title_->setText(focus_.selectionTitle());
    kind_->setText(focus_.selection().size() > 1 ? tr("The first is shown")
                                                 : tr(names[entry ? std::size_t(entry->collision) : 0]));
}

std::unique_ptr<Drag> CollisionPanel::press(const TilesetView& view, const Pointer& pointer) {
    const std::optional<Collision> ink = pointer.button == Qt::RightButton ? Collision::None : ink_;
    if (!ink || pointer.holds(Qt::ShiftModifier) || pointer.holds(Qt::ControlModifier)) {
        return nullptr;
    }
    const auto paintTiles = [name = focus_.name(), ink](const Project& project,
                                                        const std::vector<SheetStroke::Touch>& touches) {
        std::set<Point> tiles;
        for (const SheetStroke::Touch& touch : touches) {
            tiles.insert(touch.tile);
        }
        return withTiles(project, name, std::vector(tiles.begin(), tiles.end()),
                         [&](Point, const Record& entry) { return withCollision(entry, *ink); });
    };
    return std::make_unique<SheetStroke>(
        view, focus_.workspace(), tr("Paint collision"), pointer, paintTiles,
        [this](std::vector<Point> tiles) { focus_.select(std::move(tiles)); });
}

void CollisionPanel::paint(const TilesetView& view, const Overlay& overlay) const {
    QPainter& painter = overlay.painter;
    for (const TileProps& entry : focus_.tileset().props->tiles) {
        if (entry.collision == Collision::None || !view.tiles().contains(entry.tile) ||
            !view.isInView(entry.tile)) {
            continue;
        }
        const QRectF area = overlay.toScreen(view.boxOf(entry.tile));
        QColor fill = colorOf(entry.collision);
        painter.setPen(area.width() >= 8 ? QPen(fill, 1) : QPen(Qt::NoPen));
        fill.setAlpha(entry.collision == Collision::Solid ? 60 : 100);
        painter.setBrush(fill);
        painter.setRenderHint(QPainter::Antialiasing, !entry.shapes.empty());
        if (entry.shapes.empty()) {
            painter.drawRect(area.adjusted(0, 0, -1, -1));
        }
        for (const TileShape& shape : entry.shapes) {
            painter.drawPolygon(view.artOnScreen(entry.tile, shape.points));
        }
        // Kinds differ by more than colour.
        if (entry.collision != Collision::Solid && area.width() >= 16) {
            const QRect badge(area.bottomRight().toPoint() - QPoint(16, 16), QSize(14, 14));
            painter.fillRect(badge, theme().canvas);
            icon(collisionIcons[std::size_t(entry.collision)], colorOf(entry.collision))
                .paint(&painter, badge);
        }
    }
}

void CollisionPanel::runCommand() {
    if (focus_.selection().empty()) {
        focus_.workbench().notify(tr("First select the tiles to trace."));
        return;
    }
    focus_.editSelection(tr("Trace collision"), [&](Point tile, const Record& entry) {
        const TileShapes shapes = tracedShapes(focus_.pictureOf(tile));
        return shapes.empty() ? withCollision(entry, Collision::None) : withShapes(entry, shapes);
    });
}

} // namespace

ModePanel* makeCollisionPanel(TilesetFocus& focus, QToolBar& tools) {
    return new CollisionPanel(focus, tools);
}

} // namespace retake
