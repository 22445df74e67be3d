#include "editor/ui/level/palette_panel.h"

#include "editor/core/edits.h"
#include "editor/core/images.h"
#include "editor/core/qt_types.h"
#include "editor/ui/common/active_layer.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/thumbnails.h"
#include "editor/ui/common/tile_painting.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/entities/install.h"
#include "editor/ui/level/focus_follower.h"
#include "editor/ui/level/level_canvas.h"
#include "editor/ui/level/tile_palette.h"

#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabWidget>
#include <QToolButton>

namespace retake {
namespace {

void takeUpStamp(Workbench& bench, const Stamp& stamp) {
    bench.toolbox().choose([&](ToolChoices& choices) {
        choices.stamp = stamp;
        const bool paints = choices.tool <= ToolKind::Line && choices.tool != ToolKind::Eraser;
        choices.tool = paints ? choices.tool : ToolKind::Brush;
    });
}

QIcon swatch(Color color) {
    QPixmap square(32, 32);
    square.fill(toQt(color));
    return square;
}

QVBoxLayout* stackIn(QWidget* page) {
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(4);
    return layout;
}

class TilesPage : public QStackedWidget {
public:
    explicit TilesPage(Workbench& bench) : bench_(bench) {
        addWidget(makeEmptyState("tileset", tr("Make a tileset from a picture to start painting."),
                                 tr("New Tileset…"), [&bench] { bench.trigger("tileset.new"); }));
        auto* page = new QWidget;
        auto* top = new QHBoxLayout;
        top->addWidget(tilesets_, 1);
        top->addWidget(
            makeIconButton("settings", tr("Edit this tileset: collision, animation, terrains"), [this] {
                bench_.open({AssetKey{AssetKind::Tileset, picker_->tilesetName()}});
            }));
        top->addWidget(makeIconButton("add", tr("New Tileset…"), [&bench] { bench.trigger("tileset.new"); }));
        QVBoxLayout* layout = stackIn(page);
        layout->addLayout(top);
        layout->addWidget(terrains_);
        layout->addWidget(picker_, 1);
        addWidget(page);

        tilesets_->setFocusPolicy(Qt::NoFocus);
        picker_->setObjectName("tilePalette");
        picker_->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(picker_, &QWidget::customContextMenuRequested, this,
                [this](QPoint at) { showPaintMenu(bench_, *picker_, at); });
        picker_->setMinimumHeight(64);
        terrains_->setObjectName("terrainPalette");
        terrains_->setFlow(QListView::LeftToRight);
        terrains_->setIconSize({16, 16});
        terrains_->setFixedHeight(26);
        terrains_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        terrains_->setFocusPolicy(Qt::NoFocus);

        connect(tilesets_, &QComboBox::textActivated, this, [this](const QString& name) {
            show(fromQt(name));
            offerTerrain();
        });
        connect(picker_, &TilePicker::picked, this, [this](Rect block) {
            activateLayerOfKind(bench_, LayerKind::Tiles);
            takeUpStamp(bench_, Stamp::ofTiles(picker_->tilesetName(), block));
        });
        connect(terrains_, &QListWidget::itemClicked, this, &TilesPage::takeUpTerrain);
        connect(&bench.toolbox(), &Toolbox::changed, this, &TilesPage::followChoice, Qt::QueuedConnection);
        followFocus(bench, this, [this] {
            show(tilesetToShow());
            if (bench_.toolbox().choices().terrain.tileset.empty()) {
                offerTerrain();
            }
        });
    }

private:
    /// Until something is chosen, coming to a layer shows a tileset that it uses.
    std::string tilesetToShow() {
        const Layer* layer = activeLayer(bench_);
        const ToolChoices& choices = bench_.toolbox().choices();
        const bool arrived = layer && std::exchange(lastLayer_, layer->id()) != layer->id();
        return arrived && !layer->tilesets.empty() && choices.stamp.empty() && choices.terrain.tileset.empty()
                   ? layer->tilesets.front()
                   : picker_->tilesetName();
    }

    void show(std::string tileset) {
        const std::vector<std::string> names = bench_.project().names(AssetKind::Tileset);
        setCurrentIndex(names.empty() ? 0 : 1);
        if (!std::ranges::binary_search(names, tileset)) {
            tileset = names.empty() ? "" : names.front();
        }
        tilesets_->clear();
        for (const std::string& name : names) {
            tilesets_->addItem(toQt(name));
        }
        tilesets_->setCurrentText(toQt(tileset));
        picker_->present(bench_.project(), tileset);
        listTerrains();
        markChoice();
    }

    void listTerrains() {
        terrains_->clear();
        const Ptr<Tileset>& tileset = picker_->tileset();
        for (int set = 0; tileset && set < std::ssize(tileset->props->terrainSets); ++set) {
            int number = 0;
            for (const Terrain& terrain : tileset->props->terrainSets[set].terrains) {
                ++number;
                const QString name = terrain.name.empty() ? tr("Terrain %1").arg(number) : toQt(terrain.name);
                auto* item = new QListWidgetItem(terrainIcon(*tileset, set, number), name, terrains_);
                item->setData(Qt::UserRole, QPoint(set, number));
                item->setToolTip(tr("Paint this terrain (%1)").arg(keyOf("tool.terrain", "T")));
            }
        }
        terrains_->setVisible(terrains_->count() > 0);
    }

    /// The tile that has most of the terrain, as "Terrain 2" does not say whether it is grass or water.
    QIcon terrainIcon(const Tileset& tileset, int index, int terrain) const {
        const TerrainSet& set = tileset.props->terrainSets[index];
        const auto share = [terrain](const TerrainTile& tile) {
            return std::ranges::count(tile.marks, terrain);
        };
        const auto fullest = std::ranges::max_element(set.tiles, {}, share);
        const Art art = fullest != set.tiles.end() && share(*fullest) > 0
                            ? tileArt(bench_.project(), tileset, fullest->tile)
                            : Art{};
        if (!art.image) {
            return icon("terrain", toQt(set.terrains[terrain - 1].color));
        }
        const QPixmap picture = fitted(toQImage(art), 16, devicePixelRatioF());
        QIcon untinted(picture);
        untinted.addPixmap(picture, QIcon::Selected);
        return untinted;
    }

    void takeUpTerrain(const QListWidgetItem* item) {
        const QPoint which = item->data(Qt::UserRole).toPoint();
        bench_.toolbox().choose([&](ToolChoices& choices) {
            choices.terrain = {picker_->tilesetName(), which.x(), which.y()};
            choices.stamp = {};
            const bool covers = choices.tool >= ToolKind::Fill && choices.tool <= ToolKind::Line;
            choices.tool = covers ? choices.tool : ToolKind::Terrain;
        });
    }

    /// The tileset and the tiles of a stamp that is one tile, or a block as it was picked.
    std::pair<std::string, Rect> chosenBlock() const {
        const Stamp& stamp = bench_.toolbox().choices().stamp;
        if (stamp.sheets.size() != 1 || stamp.sheets[0].holdsValues ||
            !(stamp.fromTileset || stamp.area.size() == Point{1, 1})) {
            return {};
        }
        const Cell first = stamp.sheets[0].cells.at(stamp.area.topLeft());
        return first.empty() ? std::pair<std::string, Rect>()
                             : std::pair(stamp.sheets[0].tilesets[first.tileset()],
                                         Rect::at(first.tile(), stamp.area.size()));
    }

    bool paintsTerrain() const {
        const ToolChoices& choices = bench_.toolbox().choices();
        return choices.tool == ToolKind::Terrain || choices.stamp.empty();
    }

    /// Gives the terrain tool a terrain of the tileset that is shown, unless it has one.
    void offerTerrain() {
        const ToolChoices& choices = bench_.toolbox().choices();
        if (choices.tool == ToolKind::Terrain && choices.terrain.tileset != picker_->tilesetName() &&
            terrains_->count() > 0) {
            takeUpTerrain(terrains_->item(0));
        }
    }

    void followChoice() {
        const ToolChoices& choices = bench_.toolbox().choices();
        // Picking a terrain puts the stamp down, so with a stamp in hand only the tool has changed.
        if (choices.terrain.tileset.empty() || !choices.stamp.empty()) {
            offerTerrain();
        }
        const std::string tileset = paintsTerrain() ? choices.terrain.tileset : chosenBlock().first;
        if (!tileset.empty() && tileset != picker_->tilesetName()) {
            show(tileset);
        }
        markChoice();
    }

    void markChoice() {
        const auto [tileset, block] = chosenBlock();
        picker_->markBlock(tileset == picker_->tilesetName() && !paintsTerrain() ? block : Rect{});
        const TerrainBrush& brush = bench_.toolbox().choices().terrain;
        for (int row = 0; row < terrains_->count(); ++row) {
            QListWidgetItem* item = terrains_->item(row);
            item->setSelected(paintsTerrain() && brush.tileset == picker_->tilesetName() &&
                              item->data(Qt::UserRole).toPoint() == QPoint(brush.set, brush.terrain));
        }
    }

    Workbench& bench_;
    QComboBox* tilesets_ = new QComboBox;
    QListWidget* terrains_ = new QListWidget;
    TilePalette* picker_ = new TilePalette;
    Id lastLayer_;
};

class ValuesPage : public QWidget {
public:
    explicit ValuesPage(Workbench& bench) : bench_(bench) {
        auto* add = new QPushButton(icon("add"), tr("Add Value"));
        add->setToolTip(tr("Name it, colour it and choose its collision in the inspector"));
        QVBoxLayout* layout = stackIn(this);
        layout->addWidget(list_, 1);
        layout->addWidget(add);
        list_->setObjectName("valuePalette");
        list_->setIconSize({16, 16});
        list_->setFocusPolicy(Qt::NoFocus);
        list_->setMinimumHeight(40);

        connect(add, &QPushButton::clicked, this, &ValuesPage::addValue);
        connect(list_, &QListWidget::itemClicked, this,
                [this](const QListWidgetItem* item) { takeUp(item->data(Qt::UserRole).toInt()); });
        connect(&bench.toolbox(), &Toolbox::changed, this, &ValuesPage::refresh, Qt::QueuedConnection);
        followFocus(bench, this, [this] { refresh(); });
    }

private:
    void refresh() {
        list_->clear();
        const Layer* layer = activeLayer(bench_);
        for (const LegendEntry& entry : layer ? layer->props->legend : std::vector<LegendEntry>()) {
            auto* item = new QListWidgetItem(swatch(entry.color),
                                             QString("%1  %2").arg(entry.value).arg(toQt(entry.name)), list_);
            item->setData(Qt::UserRole, entry.value);
            item->setSelected(entry.value == bench_.toolbox().choices().value);
        }
    }

    void takeUp(int value) {
        bench_.toolbox().choose([value](ToolChoices& choices) { choices.value = value; });
        const Stamp& stamp = bench_.toolbox().choices().stamp;
        takeUpStamp(bench_, stamp.sheets.size() == 1 && !stamp.sheets[0].holdsValues ? stamp : Stamp());
    }

    void addValue() {
        activateLayerOfKind(bench_, LayerKind::Values);
        const LevelFocus* focus = bench_.levelFocus();
        int value = 1;
        const bool added = focus && bench_.workspace().edit(tr("Add Value"), [&](const Project& project) {
            return withLayer(project, focus->levelName(), focus->layer(), [&](Layer& layer) {
                const std::vector<LegendEntry>& legend = layer.props->legend;
                while (std::ranges::count(legend, value, &LegendEntry::value) > 0) {
                    ++value;
                }
                // Steps of the golden angle keep any number of hues apart.
                const LegendEntry entry{value, fromQt(tr("Value %1").arg(QString::number(value))),
                                        fromQt(QColor::fromHsv((value * 137 + 290) % 360, 160, 220))};
                layer.props =
                    layer.props.withAt({"legend", int(legend.size())}, LegendEntry::schema().encode(entry));
            });
        });
        if (added) {
            takeUp(value);
        }
    }

    Workbench& bench_;
    QListWidget* list_ = new QListWidget;
};

QWidget* makeStampsPage(Workbench& bench) {
    auto* page = new QWidget;
    auto* list = new QListWidget;
    list->setObjectName("stampPalette");
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setIconSize({48, 48});
    list->setGridSize({80, 74});
    list->setMinimumHeight(40);
    QLabel* advice = makeLabel(tr("Right-drag on the level to pick up a stamp, then keep it here."), "faint");
    advice->setWordWrap(true);
    auto* save = new QPushButton(icon("stamp"), tr("Save Current Stamp…"));
    QVBoxLayout* layout = stackIn(page);
    layout->addWidget(advice);
    layout->addWidget(list, 1);
    layout->addWidget(save);

    const auto refresh = [&bench, list, advice] {
        list->clear();
        for (const std::string& name : bench.project().names(AssetKind::Stamp)) {
            const QImage picture = bench.thumbnails().get({AssetKind::Stamp, name});
            new QListWidgetItem(picture.isNull() ? icon("stamp")
                                                 : fitted(picture, 48, list->devicePixelRatioF()),
                                toQt(name), list);
        }
        advice->setVisible(list->count() == 0);
    };
    followFocus(bench, page, refresh);
    QObject::connect(&bench.thumbnails(), &Thumbnails::changed, page, [refresh](const AssetKey& key) {
        if (key.kind == AssetKind::Stamp) {
            refresh();
        }
    });
    QObject::connect(save, &QPushButton::clicked, page, [&bench] { bench.trigger("stamp.save"); });
    QObject::connect(list, &QListWidget::itemClicked, page, [&bench](const QListWidgetItem* item) {
        if (const auto* saved = bench.project().find<SavedStamp>(fromQt(item->text()))) {
            const Stamp stamp = Stamp::ofSaved(*saved->props);
            if (stamp.sheets.size() == 1) {
                activateLayerOfKind(bench,
                                    stamp.sheets[0].holdsValues ? LayerKind::Values : LayerKind::Tiles);
            }
            takeUpStamp(bench, stamp);
        }
    });
    return page;
}

} // namespace

QWidget* makePalettePanel(Workbench& bench) {
    enum Page { Tiles, Values, Prefabs, Stamps };
    auto* pages = new QTabWidget;
    pages->addTab(new TilesPage(bench), tr("Tiles"));
    pages->addTab(new ValuesPage(bench), tr("Values"));
    pages->addTab(makePrefabPalette(bench), tr("Prefabs"));
    pages->addTab(makeStampsPage(bench), tr("Stamps"));

    // The page turns when the work does, and otherwise stays where the designer put it.
    const auto turn = [&bench, pages, suited = std::make_shared<int>(Tiles)] {
        const Layer* layer = activeLayer(bench);
        const bool values = layer && layer->props->kind == LayerKind::Values;
        const Page page = isEntityTool(bench.toolbox().choices().tool) ? Prefabs : values ? Values : Tiles;
        pages->setTabVisible(Values, values);
        if (std::exchange(*suited, page) != page) {
            pages->setCurrentIndex(page);
        }
    };
    followFocus(bench, pages, turn);
    QObject::connect(&bench.toolbox(), &Toolbox::changed, pages, turn, Qt::QueuedConnection);
    return pages;
}

} // namespace retake
