#include "editor/ui/tileset/tileset_document.h"

#include "editor/ui/common/tile_painting.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/tileset/panels.h"
#include "editor/ui/tileset/parts.h"
#include "runtime/tiling/terrain_marks.h"

#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QDropEvent>
#include <QLabel>
#include <QStackedWidget>
#include <QToolBar>
#include <QToolButton>

namespace retake {
namespace {

/// The tiles that differ between two versions of a tileset, and where that can be seen.
struct Difference {
    std::vector<Point> tiles;
    std::set<TilesetMode> modes;
    int terrainSet = -1;
};

void compareEntries(const Tileset& before, const Tileset& after, Difference& difference) {
    for (const auto& [one, other] : {std::pair(&before, &after), std::pair(&after, &before)}) {
        for (const TileProps& entry : one->props->tiles) {
            const Record& counterpart = entryOf(*other, entry.tile);
            for (const auto& [key, value] : entryOf(*one, entry.tile)) {
                if (key != "tile" && value != counterpart[key]) {
                    difference.tiles.push_back(entry.tile);
                    difference.modes.insert(key == "collision" || key == "shapes" ? TilesetMode::Collision
                                            : key == "animation"                  ? TilesetMode::Animation
                                                                                  : TilesetMode::Tiles);
                }
            }
        }
    }
}

void compareTerrains(const Tileset& before, const Tileset& after, Difference& difference) {
    const std::vector<TerrainSet>& oldSets = before.props->terrainSets;
    const std::vector<TerrainSet>& newSets = after.props->terrainSets;
    const List& oldRecords = before.props.record()["terrain_sets"].list();
    const List& newRecords = after.props.record()["terrain_sets"].list();
    if (oldRecords == newRecords) {
        return;
    }
    const std::size_t index =
        std::mismatch(oldRecords.begin(), oldRecords.end(), newRecords.begin(), newRecords.end()).first -
        oldRecords.begin();
    difference.terrainSet = int(index);
    difference.modes.insert(TilesetMode::Terrains);
    // Where a set was added or removed, the one in its place on the other side is another set.
    const TerrainSet was = oldSets.size() >= newSets.size() ? oldSets[index] : TerrainSet();
    const TerrainSet now = newSets.size() >= oldSets.size() ? newSets[index] : TerrainSet();
    for (const TerrainSet* set : {&was, &now}) {
        for (const TerrainTile& entry : set->tiles) {
            if (marksOf(was, entry.tile) != marksOf(now, entry.tile)) {
                difference.tiles.push_back(entry.tile);
            }
        }
    }
}

} // namespace

TilesetDocument::TilesetDocument(Workbench& workbench, const std::string& name)
    : focus_(workbench, name),
      view_(new TilesetView(focus_)),
      tools_(new QStackedWidget),
      pages_(new QStackedWidget),
      inspector_(new QStackedWidget(this)),
      hint_(makeLabel({}, "faint")) {
    for (const auto make : {makeTilesPanel, makeCollisionPanel, makeAnimationPanel, makeTerrainPanel}) {
        QToolBar* tools = makeLabelledToolBar();
        tools_->addWidget(tools);
        inspector_->addWidget(panels_.emplace_back(make(focus_, *tools)));
    }
    pages_->addWidget(view_);
    pages_->addWidget(makeEmptyState(
        "image", tr("There are no tiles to show: the image is missing, or smaller than one "
                    "tile.\nChoose the image and the tile size in the inspector, under Tiles.")));
    pages_->addWidget(makeEmptyState("image", tr("This collection is empty. Add images, or drop them here."),
                                     tr("Add Images…"), [this] { runCommandOf(TilesetMode::Tiles); }));
    hint_->setContentsMargins(8, 4, 8, 4);
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFocusProxy(view_);
    setAcceptDrops(true);
    view_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(view_, &QWidget::customContextMenuRequested, this, [this](QPoint at) {
        // In the other modes the right button erases.
        if (focus_.mode() == TilesetMode::Tiles) {
            showPaintMenu(focus_.workbench(), *view_, at);
        }
    });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeModeBar());
    layout->addWidget(tools_);
    layout->addWidget(pages_, 1);
    layout->addWidget(hint_);

    // The panels go with the inspector, which is deleted first.
    connect(&focus_, &TilesetFocus::changed, inspector_, [this] { refresh(); });
    refresh();
}

TilesetDocument::~TilesetDocument() {
    focus_.blockSignals(true);
    delete view_;
}

QWidget* TilesetDocument::makeModeBar() {
    QToolBar* bar = makeLabelledToolBar();
    modes_ = addChoices(
        *bar,
        {{"tilesMode", "tileset", tr("Tiles"), tr("Probability, fields and the sheet itself (1)")},
         {"collisionMode", "collision", tr("Collision"), tr("What is solid, and in what shape (2)")},
         {"animationMode", "animation", tr("Animation"), tr("Tiles that play frames (3)")},
         {"terrainsMode", "terrain", tr("Terrains"), tr("Tiles that join up by themselves (4)")}},
        [this](int mode) { focus_.setMode(TilesetMode(mode)); });
    bar->addSeparator();
    addTool(*bar,
            {"paintPixels", "pixel-pencil", tr("Paint Pixels"),
             tr("Paint the selected tiles' pixels, or the whole sheet (%1)")
                 .arg(keyOf("tileset.paintTile", "P"))},
            [this] { paintPixels(false); });
    const auto zoom = [this](const char* iconName, const QString& tip, EditAction action) {
        return makeIconButton(iconName, tip, [this, action] { view_->perform(action); });
    };
    QWidget* zooms = makeRow({nullptr, zoom("zoom-out", tr("Zoom out"), EditAction::ZoomOut),
                              zoom("zoom-in", tr("Zoom in"), EditAction::ZoomIn),
                              zoom("zoom-fit", tr("Zoom to fit"), EditAction::ZoomToFit)});
    zooms->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    zooms->layout()->setSpacing(1);
    bar->addWidget(zooms);
    return bar;
}

QWidget* TilesetDocument::makeInspector() {
    return inspector_;
}

void TilesetDocument::refresh() {
    const int mode = int(focus_.mode());
    modes_[mode]->setChecked(true);
    tools_->setCurrentIndex(mode);
    inspector_->setCurrentIndex(mode);
    const bool isSheet = focus_.tileset().props->kind == TilesetKind::Sheet;
    pages_->setCurrentIndex(!view_->tiles().empty() ? 0 : isSheet ? 1 : 2);
    view_->setPanel(&panel());
    panel().refresh();
    hint_->setText(panel().hint());
}

void TilesetDocument::runCommandOf(TilesetMode mode) {
    focus_.setMode(mode);
    panel().runCommand();
}

void TilesetDocument::paintPixels(bool wholeSheet) {
    const bool all = wholeSheet || focus_.selection().empty();
    paintTiles(focus_.workbench(), focus_.name(), all ? Rect{} : blockAround(focus_.selection()));
}

bool TilesetDocument::shows(const Change& change) const {
    const TilesetProps& props = *focus_.tileset().props;
    return std::ranges::any_of(change.diff.assets, [&](const AssetChange& asset) {
        return asset.key.kind == AssetKind::Image &&
               (asset.key.name == props.image ||
                std::ranges::count(props.tiles, asset.key.name, &TileProps::image) > 0);
    });
}

void TilesetDocument::reveal(const Change& change) {
    const auto* before = change.before.find<Tileset>(focus_.name());
    const auto* after = change.after.find<Tileset>(focus_.name());
    if (!before || !after || before == after) {
        return;
    }
    Difference difference;
    compareEntries(*before, *after, difference);
    compareTerrains(*before, *after, difference);
    if (!difference.modes.contains(focus_.mode())) {
        focus_.setMode(difference.modes.empty() ? TilesetMode::Tiles : *difference.modes.begin());
    }
    if (difference.terrainSet >= 0 && difference.terrainSet != focus_.terrain().set) {
        focus_.chooseTerrain(difference.terrainSet, 1);
    }
    if (!difference.tiles.empty()) {
        view_->ensureVisible(view_->planeOf(blockAround(difference.tiles)));
        focus_.select(std::move(difference.tiles));
    }
}

void TilesetDocument::perform(EditAction action) {
    if (action == EditAction::SelectAll) {
        focus_.select(tilesIn(focus_.project(), focus_.tileset(), tileAddresses));
    } else if (action == EditAction::SelectNone) {
        focus_.select({});
    } else if (action == EditAction::Delete) {
        panel().erase();
    } else {
        view_->perform(action);
    }
}

bool TilesetDocument::supports(EditAction action) const {
    return action == EditAction::Delete || action == EditAction::SelectAll ||
           action == EditAction::SelectNone || ZoomView::supports(action);
}

void TilesetDocument::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(focus_.tileset().props->kind == TilesetKind::Collection &&
                       !droppedFiles(*event->mimeData()).isEmpty());
}

void TilesetDocument::dropEvent(QDropEvent* event) {
    addImageFiles(focus_, droppedFiles(*event->mimeData()));
}

} // namespace retake
