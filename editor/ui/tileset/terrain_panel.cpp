#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/tileset/panels.h"
#include "editor/ui/tileset/parts.h"
#include "editor/ui/tileset/terrain_edits.h"
#include "editor/ui/tileset/terrain_list.h"
#include "editor/ui/tileset/terrain_pictures.h"
#include "editor/ui/tileset/terrain_tools.h"
#include "editor/ui/tileset/tile_edits.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QStyle>

namespace retake {
namespace {

/// The entries of the layout box that come before the layouts.
constexpr std::array methods{Marking::Method::Detect, Marking::Method::Art};

bool hasMarks(const TilesetFocus& focus) {
    const TerrainSet* set = focus.terrainSet();
    const int terrain = focus.terrain().terrain;
    return terrain > 0 && std::any_of(set->tiles.begin(), set->tiles.end(), [&](const TerrainTile& entry) {
               return std::find(entry.marks.begin(), entry.marks.end(), terrain) != entry.marks.end();
           });
}

void setPrimary(QWidget& button, bool primary) {
    button.setProperty("role", primary ? "primary" : "");
    button.style()->unpolish(&button);
    button.style()->polish(&button);
}

class TerrainPanel : public ModePanel {
public:
    TerrainPanel(TilesetFocus& focus, QToolBar& tools);

    void refresh() override;
    bool isSelecting() const override { return tools_.isSelecting(); }
    std::unique_ptr<Drag> press(const TilesetView& view, const Pointer& pointer) override {
        return tools_.press(view, pointer);
    }
    void paint(const TilesetView& view, const Overlay& overlay) const override;
    QString hint() const override { return tools_.hint(); }
    void erase() override { giveSelection({}, tr("Erase terrain marks")); }
    void runCommand() override;

private:
    Marking marking() const;
    MarkedSet newTerrain() const;
    void markAsChosen();
    void giveSelection(const Marks& marks, const QString& label);
    void showProposal();
    void showBackgrounds();
    void showMissing();

    TilesetFocus& focus_;
    TerrainTools tools_;
    /// What making a terrain of the selection would give, while that has no marks.
    std::optional<TerrainSet> proposal_;

    TerrainList* list_;
    QLabel* coverage_ = makeNote();
    MissingList* missing_ = new MissingList;
    QPushButton* paint_ =
        makeButton("paintTerrain", tr("Paint with This Terrain"), [this] { paintWithTerrain(focus_); });
    QWidget* chosen_;

    QLabel* heading_ = makeLabel({}, "heading");
    QLabel* introduction_ =
        makeNote(tr("A terrain picks the right edge and corner tiles by itself while you paint a level."));
    QLabel* finding_ = makeLabel({});
    QComboBox* layout_ = new QComboBox;
    QPushButton* make_ = makeButton("makeTerrain", tr("Make a New Terrain"), [this] { runCommand(); });
    QPushButton* mark_ = makeButton("markSelection", {}, [this] { markAsChosen(); });
    QComboBox* background_ = new QComboBox;
    QWidget* backgroundRow_ = makeFieldRow(tr("Against"), background_);
    QPushButton* byHand_;
};

TerrainPanel::TerrainPanel(TilesetFocus& focus, QToolBar& tools)
    : focus_(focus), tools_(focus, tools), list_(new TerrainList(focus)) {
    layout_->setObjectName("layout");
    layout_->addItems({tr("Find it for me"), tr("Any order: guess from the art")});
    for (const TerrainLayout& layout : terrainLayouts()) {
        layout_->addItem(translated(layout.name));
    }
    layout_->setMaxVisibleItems(layout_->count());
    layout_->view()->setMinimumWidth(layout_->view()->sizeHintForColumn(0) + 24);
    background_->setObjectName("background");
    background_->setToolTip(tr("What the tiles show where the terrain ends"));
    coverage_->setObjectName("coverage");
    finding_->setObjectName("finding");
    finding_->setWordWrap(true);
    mark_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    byHand_ = makeButton("markByHand", tr("Mark Tiles by Hand Instead"), [this] {
        addTerrainSet(focus_, freshTerrainSet(focus_.tileset(), TerrainKind::Mixed));
        tools_.startMarking();
    });

    connect(layout_, &QComboBox::currentIndexChanged, &focus, &TilesetFocus::changed);
    // Queued, since the picture that was clicked then leaves the list.
    connect(
        missing_, &QListWidget::clicked, this,
        [this](const QModelIndex& picture) {
            if (focus_.selection().size() != 1) {
                focus_.workbench().notify(tr("First select the one tile that shows this combination."));
            } else if (picture.row() < missing_->count()) {
                giveSelection(Marks(missing_->missing()[picture.row()]), tr("Mark tile"));
            }
        },
        Qt::QueuedConnection);

    chosen_ = makeColumn({list_, coverage_, missing_, paint_}, panelMargin);
    stack({chosen_, makeColumn({heading_, introduction_, finding_, makeFieldRow(tr("Layout"), layout_), make_,
                                mark_, backgroundRow_, byHand_},
                               panelMargin)});
}

Marking TerrainPanel::marking() const {
    Marking marking{.tiles = focus_.selection(), .grid = tools_.grid()};
    if (const auto entry = std::size_t(layout_->currentIndex()); entry < methods.size()) {
        marking.method = methods[entry];
    } else {
        marking.method = Marking::Method::Layout;
        marking.layout = &terrainLayouts()[entry - methods.size()];
    }
    return marking;
}

MarkedSet TerrainPanel::newTerrain() const {
    const Tileset& tileset = focus_.tileset();
    TerrainSet fresh = freshTerrainSet(tileset, TerrainKind::Mixed);
    Marking wanted = marking();
    MarkedSet found = withMarking(fresh, focus_.project(), tileset, wanted);
    // Art with no corner of the terrain, such as the water round grass, is a second terrain.
    const auto isOtherGround = [&](Point tile) {
        return marksOf(found.set, tile) == Marks{} && !isBlank(tileArt(focus_.project(), tileset, tile));
    };
    if (wanted.method == Marking::Method::Layout || !paintsCorners(found.set.kind, wanted.grid) ||
        std::ranges::none_of(wanted.tiles, isOtherGround)) {
        return found;
    }
    fresh.kind = found.set.kind;
    wanted.background = 2;
    return withMarking(withFreshTerrain(std::move(fresh), tileset), focus_.project(), tileset, wanted);
}

void TerrainPanel::runCommand() {
    try {
        addTerrainSet(focus_, newTerrain().set);
        focus_.select({});
    } catch (const Failure& failure) {
        focus_.workbench().notify(failure.diagnostic);
    }
}

void TerrainPanel::markAsChosen() {
    Marking wanted = marking();
    wanted.terrain = focus_.terrain().terrain;
    wanted.background = background_->currentData().toInt();
    editTerrainSet(focus_, tr("Mark tiles"), [&](TerrainSet set) {
        return withMarking(std::move(set), focus_.project(), focus_.tileset(), wanted).set;
    });
}

void TerrainPanel::giveSelection(const Marks& marks, const QString& label) {
    editTerrainSet(focus_, label, [&](TerrainSet set) {
        for (const Point tile : focus_.selection()) {
            set = withMarks(std::move(set), tile, marks);
        }
        return set;
    });
}

void TerrainPanel::refresh() {
    const TerrainSet* set = focus_.terrainSet();
    const int terrain = focus_.terrain().terrain;
    tools_.refresh();
    chosen_->setVisible(set != nullptr);
    list_->refresh(tools_.grid());
    paint_->setEnabled(hasMarks(focus_));
    heading_->setText(set ? tr("Mark a block in one step") : tr("Make a terrain"));
    introduction_->setVisible(!set);
    byHand_->setVisible(!set);
    mark_->setVisible(terrain > 0);
    if (terrain > 0) {
        mark_->setText(tr("Mark as “%1”").arg(toQt(set->terrains[terrain - 1].name).replace("&", "&&")));
    }
    showProposal();
    // Only the likeliest next step stands out.
    setPrimary(*make_, !set || proposal_);
    setPrimary(*paint_, !proposal_);
    showBackgrounds();
    showMissing();
}

void TerrainPanel::showProposal() {
    const std::vector<Point>& selection = focus_.selection();
    proposal_.reset();
    make_->setEnabled(false);
    mark_->setEnabled(!selection.empty());
    if (selection.empty()) {
        finding_->setText(
            tr("Drag over the tiles that belong together: the middle, sides and corners of one kind of "
               "ground. A 3 × 3 box is enough to start."));
        return;
    }
    const TerrainSet* set = focus_.terrainSet();
    const bool marked =
        set && std::any_of(set->tiles.begin(), set->tiles.end(), [&](const TerrainTile& entry) {
            return std::binary_search(selection.begin(), selection.end(), entry.tile, inReadingOrder);
        });
    if (marked || !tools_.isSelecting()) {
        finding_->setText(tr("%1 selected.").arg(counted(selection.size(), "%n tile", "%n tiles")));
        make_->setEnabled(true);
        return;
    }
    try {
        MarkedSet found = newTerrain();
        finding_->setText(found.layout
                              ? tr("Layout: %1.").arg(toQt(found.layout->name))
                              : tr("Marks for %1, guessed from the art. You can correct them afterwards.")
                                    .arg(counted(found.set.tiles.size(), "%n tile", "%n tiles")));
        proposal_ = std::move(found.set);
        make_->setEnabled(true);
    } catch (const Failure& failure) {
        finding_->setText(asSentence(translatedMessage(failure.diagnostic.message)));
    }
}

void TerrainPanel::showBackgrounds() {
    const TerrainSet* set = focus_.terrainSet();
    const QVariant chosen = background_->currentData();
    background_->clear();
    background_->addItem(tr("Nothing"), 0);
    for (int terrain = 1; set && terrain <= int(set->terrains.size()); ++terrain) {
        if (terrain != focus_.terrain().terrain) {
            background_->addItem(toQt(set->terrains[terrain - 1].name), terrain);
        }
    }
    background_->setCurrentIndex(std::max(0, background_->findData(chosen)));
    backgroundRow_->setVisible(background_->count() > 1);
}

void TerrainPanel::showMissing() {
    const TerrainSet* set = focus_.terrainSet();
    const bool begun = set && !set->tiles.empty();
    missing_->showSet(begun ? set : nullptr, tools_.grid());
    const std::size_t count = missing_->missing().size();
    missing_->setVisible(count > 0);
    coverage_->setText(!begun
                           ? tr("No tile is marked yet. Paint marks on the tiles, or select a block of them.")
                       : count == 0 ? tr("Complete: every combination has a tile.")
                                    : tr("No tile for %1. The brush uses the closest one instead.")
                                          .arg(counted(count, "%n combination", "%n combinations")));
}

void TerrainPanel::paint(const TilesetView& view, const Overlay& overlay) const {
    if (const TerrainSet* set = focus_.terrainSet()) {
        tools_.paintSet(view, overlay.painter, *set, 0.45);
    }
    if (proposal_ && !proposal_->tiles.empty()) {
        tools_.paintSet(view, overlay.painter, *proposal_, 0.18);
        const QRectF block = overlay.toScreen(view.planeOf(blockAround(focus_.selection())));
        overlay.label({block.center().x(), std::min(block.bottom() + 24, view.height() - 2.0)},
                      tr("Preview"));
    }
    tools_.paintHover(view, overlay);
}

} // namespace

ModePanel* makeTerrainPanel(TilesetFocus& focus, QToolBar& tools) {
    return new TerrainPanel(focus, tools);
}

void paintWithTerrain(TilesetFocus& focus) {
    if (!hasMarks(focus)) {
        focus.setMode(TilesetMode::Terrains);
        focus.workbench().notify(tr("First make a terrain: drag over its tiles."));
        return;
    }
    focus.paintWith([&](ToolChoices& choices) {
        choices.terrain = focus.terrain();
        choices.stamp = {};
        choices.tool = ToolKind::Terrain;
    });
}

} // namespace retake
