#include "editor/ui/level/level_document.h"

#include "editor/core/qt_types.h"
#include "editor/tools/cells/cell_tool.h"
#include "editor/tools/cells/selection_tools.h"
#include "editor/tools/entities/entity_tools.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/entities/install.h"
#include "editor/ui/level/level_canvas.h"
#include "editor/ui/level/level_inspector.h"
#include "editor/ui/level/level_marks.h"
#include "editor/ui/rules/install.h"

#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QLabel>
#include <QSpinBox>
#include <QToolBar>
#include <QToolButton>

namespace retake {
namespace {

/// An empty id stands for a line.
void addCommands(QToolBar& bar, const Workbench& bench, const QStringList& ids) {
    for (const QString& id : ids) {
        if (id.isEmpty()) {
            bar.addSeparator();
        } else if (QAction* action = bench.command(id)) {
            bar.addAction(action);
        }
    }
}

QString ruleLayerAdvice(const Level& level, const Layer& rules) {
    const Layer* source = level.findLayer(rules.props->source);
    return source ? tr("Paint on “%1” and the rules choose the tiles. Painting here pins tiles by hand.")
                        .arg(toQt(source->props->name))
                  : tr("Choose the value layer that these rules read, in the inspector.");
}

} // namespace

LevelDocument::LevelDocument(Workbench& bench, const std::string& level)
    : bench_(bench),
      focus_(bench.workspace(), bench.toolbox(), level),
      canvas_(new LevelCanvas(focus_, bench.thumbnails())),
      lastCellLayer_(focus_.layer()) {
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeOptionBar(), 0, 0, 1, 2);
    layout->addWidget(makeToolStrip(), 1, 0, 2, 1);
    layout->addWidget(canvas_, 1, 1);
    layout->addWidget(makeStatusLine(), 2, 1);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(1, 1);
    setFocusProxy(canvas_);

    connect(&focus_, &LevelFocus::advised, &bench, qOverload<const QString&>(&Workbench::notify));
    connect(&focus_, &LevelFocus::layerChanged, this, &LevelDocument::matchToolToLayer);
    // Once is enough: whoever goes on painting there means to.
    connect(&focus_, &LevelFocus::layerChanged, this, [this, told = false]() mutable {
        const Layer* layer = focus_.level().findLayer(focus_.layer());
        if (layer && layer->props->kind == LayerKind::Rules && focus_.choices().tool < ToolKind::Terrain &&
            !std::exchange(told, true)) {
            bench_.notify(ruleLayerAdvice(focus_.level(), *layer));
        }
    });
    connect(&bench.toolbox(), &Toolbox::changed, this, &LevelDocument::matchLayerToTool);
    connect(&bench, &Workbench::documentChanged, this, &LevelDocument::matchLayerToTool);
    connect(canvas_, &LevelCanvas::menuRequested, this, [this](const Pointer& pointer, QPoint screen) {
        showEntityMenu(bench_, focus_, pointer, screen);
    });
    connect(canvas_, &LevelCanvas::ruleRequested, this, [this](Vec2 pixel) {
        if (const std::optional<RuleAtCell> rule = ruleAt(focus_, pixel)) {
            showRule(bench_, rule->ruleSet, rule->group, rule->rule);
        }
    });
}

LevelDocument::~LevelDocument() {
    // Its tools hold the focus, which would otherwise go first.
    delete canvas_;
}

QWidget* LevelDocument::makeToolStrip() {
    QToolBar* strip = makeToolBar();
    strip->setOrientation(Qt::Vertical);
    addCommands(*strip, bench_,
                {"tool.brush", "tool.eraser", "tool.fill", "tool.rectangle", "tool.ellipse", "tool.line",
                 "tool.terrain", "tool.pin", "", "tool.select", "tool.wand", "tool.same", "", "tool.entities",
                 "tool.place", "tool.shape", "tool.trigger", "tool.note", "tool.ruler"});
    return strip;
}

QWidget* LevelDocument::makeOptionBar() {
    QToolBar* bar = makeToolBar();
    addCommands(
        *bar, bench_,
        {"stamp.flipHorizontal", "stamp.flipVertical", "stamp.turnLeft", "stamp.turnRight", "stamp.random"});

    auto* size = new QSpinBox;
    size->setRange(1, 32);
    size->setPrefix(tr("Size "));
    size->setToolTip(tr("Brush size in cells ([ and ])"));
    size->setFocusPolicy(Qt::ClickFocus);
    connect(size, &QSpinBox::valueChanged, this, [this](int cells) {
        bench_.toolbox().choose([cells](ToolChoices& choices) { choices.brushSize = cells; });
    });
    const auto showSize = [this, size] {
        const QSignalBlocker quiet(size);
        size->setValue(focus_.choices().brushSize);
    };
    connect(&bench_.toolbox(), &Toolbox::changed, size, showSize);
    showSize();
    bar->addWidget(size);
    addCommands(*bar, bench_, {"", "entity.snap"});

    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    addCommands(*bar, bench_, {"trail.show", "trail.jump", "trail.heat", ""});
    addCommands(*bar, bench_,
                {"prover.reach", "view.grid", "view.collision", "view.camera", "view.parallax",
                 "view.effects", "view.dim", "view.minimap"});
    bar->addSeparator();
    bar->addWidget(makeIconButton("zoom-fit", tr("Zoom to Fit"), [this] { canvas_->zoomToFit(); }));
    return bar;
}

QWidget* LevelDocument::makeStatusLine() {
    auto* line = new QWidget;
    auto* layout = new QHBoxLayout(line);
    layout->setContentsMargins(8, 3, 8, 3);
    hint_ = makeLabel({}, "faint");
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hint_->setObjectName("levelHint");
    position_ = makeLabel({}, "faint");
    layout->addWidget(hint_, 1);
    layout->addWidget(position_);

    statusTimer_.setSingleShot(true);
    statusTimer_.callOnTimeout(this, &LevelDocument::showStatus);
    const auto soon = [this] {
        if (!statusTimer_.isActive()) {
            statusTimer_.start(30);
        }
    };
    connect(canvas_, &LevelCanvas::hovered, this, soon);
    connect(canvas_, &ZoomView::viewChanged, this, soon);
    connect(&bench_.toolbox(), &Toolbox::changed, this, soon);
    connect(&focus_, &LevelFocus::entitiesChanged, this, soon);
    connect(&focus_, &LevelFocus::layerChanged, this, soon);
    connect(&bench_.workspace(), &Workspace::stateChanged, this, soon);
    return line;
}

void LevelDocument::showStatus() {
    QString hint = canvas_->tool().hint();
    const Layer* active = focus_.level().findLayer(focus_.layer());
    if (active && active->props->kind == LayerKind::Rules && focus_.choices().tool < ToolKind::Terrain) {
        hint = ruleLayerAdvice(focus_.level(), *active);
    }
    const double percent = canvas_->zoom() * 100;
    QString position = QString::number(percent, 'f', percent < 10 ? 1 : 0) + '%';
    if (const std::optional<PlacedLayer> layer = focus_.placedLayer(); layer && focus_.pointer) {
        const Point cell = layer->grid.cellAt(*focus_.pointer - Vec2::of(layer->offset));
        position.prepend(QString("%1, %2    ").arg(cell.x).arg(cell.y));
        if (layer->layer->stacks.at(cell).pinned) {
            hint = tr("Pinned by hand · right-drag with the pin tool (%1) gives it back to the rules")
                       .arg(keyOf("tool.pin", "N"));
        } else if (const auto rule = focus_.choices().tool <= ToolKind::Pin ? ruleAt(focus_, *focus_.pointer)
                                                                            : std::nullopt) {
            hint = tr("Placed by %1 · Alt-click opens the rule").arg(rule->description);
        }
    }
    position_->setText(position);
    hint_->parentWidget()->layout()->activate();
    hint_->setText(hint_->fontMetrics().elidedText(hint, Qt::ElideRight, hint_->width()));
    hint_->setToolTip(plainTip(hint));
}

void LevelDocument::matchToolToLayer() {
    const Layer* layer = focus_.level().findLayer(focus_.layer());
    const ToolKind tool = focus_.choices().tool;
    if (layer && hasCells(*layer)) {
        lastCellLayer_ = layer->id();
    }
    if (!layer || bench_.document() != this) {
        return;
    }
    const LayerKind kind = layer->props->kind;
    const bool unsuited = isEntityTool(tool) || (tool == ToolKind::Terrain && kind != LayerKind::Tiles) ||
                          (tool == ToolKind::Pin && kind != LayerKind::Rules);
    if (kind == LayerKind::Entities && tool < ToolKind::Entities) {
        bench_.toolbox().chooseTool(ToolKind::Entities);
    } else if (hasCells(*layer) && unsuited) {
        bench_.toolbox().chooseTool(ToolKind::Brush);
    }
}

void LevelDocument::matchLayerToTool() {
    const Layer* layer = focus_.level().findLayer(focus_.layer());
    const ToolKind tool = focus_.choices().tool;
    if (bench_.document() != this || tool >= ToolKind::Entities || !layer) {
        return;
    }
    const auto suits = [tool](const Layer& other) {
        return tool == ToolKind::Terrain ? other.props->kind == LayerKind::Tiles
               : tool == ToolKind::Pin   ? other.props->kind == LayerKind::Rules
                                         : hasCells(other);
    };
    if (suits(*layer) || layer->props->kind == LayerKind::Group) {
        return;
    }
    Id best;
    for (const Ptr<Layer>& other : focus_.level().layers) {
        if (suits(*other) && (!best || best != lastCellLayer_)) {
            best = other->id();
        }
    }
    if (best) {
        focus_.setLayer(best);
    }
}

QWidget* LevelDocument::makeInspector() {
    return makeLevelInspector(bench_, focus_);
}

void LevelDocument::goTo(const Place& place) {
    const Level& level = focus_.level();
    if (const Layer* layer = level.layerOfEntity(place.entity)) {
        const Vec2 position =
            level.findEntity(place.entity)->props->position + Vec2::of(layer->props->offset);
        focus_.setLayer(layer->id());
        focus_.selectEntities({place.entity});
        canvas_->ensureVisible(Box::around(position, {32, 32}));
    } else if (level.findLayer(place.layer)) {
        focus_.setLayer(place.layer);
    }
}

void LevelDocument::reveal(const Change& change) {
    const auto* before = change.before.find<Level>(focus_.levelName());
    const auto* after = change.after.find<Level>(focus_.levelName());
    if (!before || !after) {
        return;
    }
    const LevelDiff changes = diff(*before, *after);
    Rect pixels;
    std::set<Id> entities;
    for (const LayerChange& layer : changes.layers) {
        pixels = pixels.united(pixelsChanged(change.after, *before, *after, layer));
        for (const EntityChange& entity : layer.entities) {
            pixels = pixels.united(
                Rect::at((entity.after ? entity.after : entity.before)->props->position.floored(), {1, 1}));
            if (focus_.level().findEntity(entity.id)) {
                entities.insert(entity.id);
            }
        }
    }
    if (!entities.empty() && !changes.props && !changes.layerList) {
        focus_.selectEntities(std::move(entities));
    }
    if (!pixels.empty()) {
        canvas_->ensureVisible(Box::of(pixels));
    }
}

void LevelDocument::perform(EditAction action) {
    const bool onEntities =
        action == EditAction::Paste ? clipboardHoldsEntities() : isEntityTool(focus_.choices().tool);
    if (ZoomView::supports(action)) {
        canvas_->perform(action);
    } else if (onEntities) {
        if (action == EditAction::Paste) {
            bench_.toolbox().chooseTool(ToolKind::Entities);
        }
        performOnEntities(focus_, action);
    } else {
        performOnCells(focus_, action);
    }
}

} // namespace retake
