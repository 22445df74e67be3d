#include "editor/ui/tileset/terrain_list.h"

#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/tileset/parts.h"
#include "editor/ui/tileset/terrain_edits.h"

#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QColorDialog>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QToolButton>
#include <QTreeWidget>

namespace retake {
namespace {

/// The set's position, and the terrain's number or 0 for the row of the set itself.
std::pair<int, int> addressOf(QTreeWidgetItem& item) {
    QTreeWidgetItem* set = item.parent() ? item.parent() : &item;
    return {item.treeWidget()->indexOfTopLevelItem(set), set->indexOfChild(&item) + 1};
}

/// Rows are kept rather than made anew, since a change may come from one of them.
void resizeRows(QTreeWidgetItem& parent, std::size_t count) {
    while (parent.childCount() > int(count)) {
        delete parent.takeChild(parent.childCount() - 1);
    }
    while (parent.childCount() < int(count)) {
        auto* row = new QTreeWidgetItem(&parent);
        row->setFlags(row->flags() | Qt::ItemIsEditable);
    }
}

/// In the order of TerrainKind.
QStringList squareKinds() {
    return {tr("Corners (16 tiles)"), tr("Edges (16 tiles)"), tr("Corners and edges (47)")};
}

} // namespace

void editTerrainSet(TilesetFocus& focus, const QString& label,
                    const std::function<TerrainSet(TerrainSet)>& change) {
    focus.workspace().edit(label, [&](const Project& project) {
        const TerrainSet* set = focus.terrainSet();
        return set ? withTerrainSet(project, focus.name(), focus.terrain().set, change(*set)) : project;
    });
}

void addTerrainSet(TilesetFocus& focus, const TerrainSet& set) {
    const int index = int(focus.tileset().props->terrainSets.size());
    focus.workspace().edit(tr("New terrain"), [&](const Project& project) {
        return withTerrainSet(project, focus.name(), index, set);
    });
    focus.chooseTerrain(index, 1);
}

TerrainList::TerrainList(TilesetFocus& focus) : focus_(focus), tree_(new QTreeWidget), kind_(new QComboBox) {
    tree_->setObjectName("terrains");
    tree_->setHeaderHidden(true);
    tree_->setRootIsDecorated(false);
    tree_->setItemsExpandable(false);
    tree_->setIndentation(12);
    tree_->setIconSize({14, 14});
    tree_->setToolTip(
        tr("Double-click a name to change it. Only terrains of one set blend into each other."));
    kind_->setObjectName("terrainKind");
    kind_->addItems(squareKinds());
    kind_->setToolTip(tr("Which parts of neighbouring tiles must match"));
    QToolButton* trash = makeIconButton("trash", tr("Remove the terrain or the set"), [this] { remove(); });
    trash->setObjectName("removeTerrain");

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeRow(
        {makeLabel(tr("Terrains"), "heading"), nullptr, makeAddButton(),
         makeIconButton("palette", tr("Change the colour of its marks"), [this] { recolor(); }), trash}));
    layout->addWidget(tree_);
    layout->addWidget(makeFieldRow(tr("Matches"), kind_));

    connect(tree_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item) {
            const auto [set, terrain] = addressOf(*item);
            focus_.chooseTerrain(set, terrain);
        }
    });
    connect(tree_, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) { rename(*item); });
    connect(kind_, &QComboBox::activated, this, [this](int kind) {
        editTerrainSet(focus_, tr("Change kind of terrain set"), [kind](TerrainSet set) {
            set.kind = TerrainKind(kind);
            return set;
        });
    });
}

QWidget* TerrainList::makeAddButton() {
    QToolButton* add = makeIconButton("add", tr("Add a terrain or a set"), {});
    auto* menu = new QMenu(add);
    menu->addAction(tr("Terrain in This Set"), this, [this] {
        editTerrainSet(focus_, tr("Add terrain"),
                       [&](TerrainSet set) { return withFreshTerrain(std::move(set), focus_.tileset()); });
        focus_.chooseTerrain(focus_.terrain().set, highestTerrain);
    });
    menu->addAction(tr("Empty Set"), this,
                    [this] { addTerrainSet(focus_, freshTerrainSet(focus_.tileset(), TerrainKind::Mixed)); });
    add->setObjectName("addTerrain");
    add->setMenu(menu);
    add->setPopupMode(QToolButton::InstantPopup);
    return add;
}

void TerrainList::refresh(const Grid& grid) {
    // On a hexagon every kind of set marks the six sides, so there is nothing to choose.
    const bool isHexagonal = grid.shape == GridShape::Hexagonal;
    for (int index = 0; index < kind_->count(); ++index) {
        kind_->setItemText(index, isHexagonal ? tr("Six sides (64 tiles)") : squareKinds()[index]);
    }
    kind_->setEnabled(!isHexagonal);
    showSets();
}

void TerrainList::showSets() {
    const QSignalBlocker quiet(tree_);
    const std::vector<TerrainSet>& sets = focus_.tileset().props->terrainSets;
    resizeRows(*tree_->invisibleRootItem(), sets.size());
    int rows = 0;
    for (int index = 0; index < int(sets.size()); ++index) {
        const std::vector<Terrain>& terrains = sets[index].terrains;
        QTreeWidgetItem* set = tree_->topLevelItem(index);
        set->setText(0, toQt(sets[index].name));
        resizeRows(*set, terrains.size());
        set->setExpanded(true);
        for (int row = 0; row < set->childCount(); ++row) {
            QPixmap swatch(tree_->iconSize());
            swatch.fill(toQt(terrains[row].color));
            QIcon untinted(swatch);
            untinted.addPixmap(swatch, QIcon::Selected);
            set->child(row)->setIcon(0, untinted);
            set->child(row)->setText(0, toQt(terrains[row].name));
        }
        rows += 1 + set->childCount();
    }
    if (sets.empty()) {
        return;
    }
    // The row of a set stands for its first terrain.
    const TerrainBrush& chosen = focus_.terrain();
    QTreeWidgetItem* set = tree_->topLevelItem(chosen.set);
    const bool onSet =
        chosen.terrain == 0 || (chosen.terrain == 1 && tree_->currentItem() == set && tree_->hasFocus());
    tree_->setCurrentItem(onSet ? set : set->child(chosen.terrain - 1));
    tree_->setFixedHeight(tree_->sizeHintForRow(0) * std::min(rows, 7) + 6);
    kind_->setCurrentIndex(int(focus_.terrainSet()->kind));
}

void TerrainList::rename(QTreeWidgetItem& item) {
    const auto [set, terrain] = addressOf(item);
    const Path ofSet{"terrain_sets", set};
    const Path path = (terrain == 0 ? ofSet : ofSet / "terrains" / (terrain - 1)) / "name";
    if (const std::string name = fromQt(item.text(0).trimmed()); !name.empty()) {
        focus_.workspace().edit(tr("Rename terrain"), [&](const Project& project) {
            return withField(project, {AssetKind::Tileset, focus_.name()}, path, name);
        });
    }
    showSets();
}

void TerrainList::recolor() {
    const TerrainBrush chosen = focus_.terrain();
    if (chosen.terrain == 0) {
        return;
    }
    auto* dialog = new QColorDialog(toQt(focus_.terrainSet()->terrains[chosen.terrain - 1].color), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QColorDialog::colorSelected, this, [this](const QColor& color) {
        editTerrainSet(focus_, tr("Change terrain colour"), [&](TerrainSet set) {
            if (const int terrain = focus_.terrain().terrain; terrain > 0) {
                set.terrains[terrain - 1].color = fromQt(color);
            }
            return set;
        });
    });
    dialog->open();
}

void TerrainList::remove() {
    if (!tree_->currentItem() || !focus_.terrainSet()) {
        return;
    }
    const std::pair<int, int> address = addressOf(*tree_->currentItem());
    if (address.second == 0 || focus_.terrainSet()->terrains.size() == 1) {
        focus_.workspace().edit(tr("Remove terrain set"), [&](const Project& project) {
            return withoutTerrainSet(project, focus_.name(), address.first);
        });
    } else {
        editTerrainSet(focus_, tr("Remove terrain"),
                       [&](TerrainSet set) { return withoutTerrain(std::move(set), address.second); });
    }
}

} // namespace retake
