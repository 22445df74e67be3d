#include "editor/ui/level/layers_panel.h"

#include "editor/core/edits.h"
#include "editor/core/level_edits.h"
#include "editor/core/qt_types.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/level/layer_tree.h"

#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace retake {
namespace {

void editLevel(LevelFocus& focus, const QString& label, const std::function<void(Level&)>& change) {
    focus.workspace().edit(
        label, [&](const Project& project) { return withLevel(project, focus.levelName(), change); });
}

/// The first rule set whose tiles are as wide as the level's cells, or nothing.
std::string fittingRuleSet(const Project& project, const Level& level) {
    for (const std::string& name : project.names(AssetKind::RuleSet)) {
        const auto* rules = project.find<RuleSet>(name);
        const auto* tileset = rules ? project.find<Tileset>(rules->props->tileset) : nullptr;
        if (tileset && (tileset->props->kind == TilesetKind::Collection ||
                        tileset->props->tileSize.x == level.props->cellSize.x)) {
            return name;
        }
    }
    return {};
}

void addLayer(Workbench& bench, LayerKind kind) {
    LevelFocus& focus = *bench.levelFocus();
    const std::string rules = kind == LayerKind::Rules ? fittingRuleSet(bench.project(), focus.level()) : "";
    if (kind == LayerKind::Rules && rules.empty()) {
        bench.trigger("rules.new");
        return;
    }
    Layer layer = newLayer(focus.level(), kind);
    editLevel(focus, tr("Add Layer"), [&](Level& level) {
        Id below = focus.layer();
        if (kind == LayerKind::Rules) {
            Id source;
            for (const Ptr<Layer>& other : level.layers) {
                if (other->props->kind == LayerKind::Values && (!source || source != below)) {
                    source = other->id();
                }
            }
            if (!source) {
                const Layer values = newLayer(level, LayerKind::Values);
                level = withLayerAbove(level, values, below);
                below = source = values.id();
            }
            layer.props = layer.props.with("source", source).with("rules", rules);
        }
        level = withLayerAbove(level, layer, below);
    });
    if (!focus.level().findLayer(layer.id())) {
        return;
    }
    focus.setLayer(kind == LayerKind::Rules ? layer.props->source : layer.id());
    if (kind == LayerKind::Rules) {
        bench.notify(
            tr("Paint values, and the rules “%1” choose the tiles. Select the rule layer to use others.")
                .arg(toQt(rules)));
    }
}

/// `step` is 1 for up and -1 for down, among the layers of its group.
void shiftLayer(LevelFocus& focus, int step) {
    editLevel(focus, tr("Move Layer"), [&](Level& level) {
        const Id group = requireLayer(level, focus.layer()).props->group;
        const auto own = std::ranges::find(level.layers, focus.layer(), &Layer::id) - level.layers.begin();
        for (auto other = own + step; other >= 0 && other < std::ssize(level.layers); other += step) {
            if (level.layers[other]->props->group == group) {
                std::swap(level.layers[own], level.layers[other]);
                return;
            }
        }
    });
}

void addLayerCommands(Workbench& bench, LayerTree& tree, QMenu& adding, QMenu& context) {
    static constexpr std::array kinds{QT_TR_NOOP("Add Tile Layer"),  QT_TR_NOOP("Add Value Layer"),
                                      QT_TR_NOOP("Add Rule Layer"),  QT_TR_NOOP("Add Entity Layer"),
                                      QT_TR_NOOP("Add Image Layer"), QT_TR_NOOP("Add Group")};
    for (std::size_t index = 0; index < kinds.size(); ++index) {
        const auto kind = LayerKind(index);
        adding.addAction(bench.addCommand({iconName(kind).replace("layer-", "layer.add."),
                                           tr(kinds[index]),
                                           "Level/Add Layer",
                                           2,
                                           iconName(kind),
                                           {},
                                           AssetKind::Level},
                                          [&bench, kind] { addLayer(bench, kind); }));
    }

    if (QAction* assistant = bench.command("rules.new")) {
        adding.addSeparator();
        adding.addAction(assistant);
    }

    const auto add = [&](const char* id, const QString& text, const char* iconName, const QStringList& keys,
                         const std::function<void(LevelFocus&)>& run) {
        context.addAction(bench.addCommand({id, text, "Level", 2, iconName, keys, AssetKind::Level},
                                           [&bench, run] { run(*bench.levelFocus()); }));
    };
    add("layer.rename", tr("Rename Layer"), "rename", {}, [&](LevelFocus&) {
        bench.showPanel("layers");
        tree.editItem(tree.currentItem());
    });
    add("layer.duplicate", tr("Duplicate Layer"), "duplicate", {}, [](LevelFocus& focus) {
        const Id copy = freshId();
        editLevel(focus, tr("Duplicate Layer"),
                  [&](Level& level) { level = withLayerDuplicated(level, focus.layer(), copy); });
        if (focus.level().findLayer(copy)) {
            focus.setLayer(copy);
        }
    });
    add("layer.raise", tr("Raise Layer"), "arrow-up", {"Ctrl+Shift+Up"},
        [](LevelFocus& focus) { shiftLayer(focus, 1); });
    add("layer.lower", tr("Lower Layer"), "arrow-down", {"Ctrl+Shift+Down"},
        [](LevelFocus& focus) { shiftLayer(focus, -1); });
    add("layer.hide", tr("Hide or Show Layer"), "eye", {"Ctrl+H"},
        [&](LevelFocus& focus) { tree.toggle(focus.layer(), LayerTree::Eye); });
    add("layer.lock", tr("Lock or Unlock Layer"), "lock", {"Ctrl+L"},
        [&](LevelFocus& focus) { tree.toggle(focus.layer(), LayerTree::Lock); });
    add("layer.solo", tr("Solo Layer"), "solo", {"Ctrl+Shift+H"},
        [&](LevelFocus& focus) { tree.toggle(focus.layer(), LayerTree::Solo); });
    add("layer.delete", tr("Delete Layer"), "trash", {}, [](LevelFocus& focus) {
        editLevel(focus, tr("Delete Layer"), [&](Level& level) {
            for (const Id layer : focus.pickedLayers()) {
                level = withoutLayer(level, layer);
            }
        });
    });
}

} // namespace

void installLayers(Workbench& bench) {
    auto* panel = new QWidget;
    auto* tree = new LayerTree(bench);
    auto* adding = new QMenu(panel);
    auto* context = new QMenu(panel);
    addLayerCommands(bench, *tree, *adding, *context);
    tree->setContextMenuPolicy(Qt::CustomContextMenu);
    tree->setMinimumHeight(70);
    QObject::connect(tree, &QWidget::customContextMenuRequested, context,
                     [tree, context](QPoint at) { context->popup(tree->viewport()->mapToGlobal(at)); });

    QToolButton* add = makeIconButton("add", tr("Add a layer"), {});
    add->setText(tr("Add"));
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    add->setMenu(adding);
    add->setPopupMode(QToolButton::InstantPopup);
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(4, 0, 4, 2);
    buttons->setSpacing(0);
    buttons->addWidget(add);
    buttons->addStretch();
    for (const char* id : {"layer.raise", "layer.lower", "layer.duplicate", "layer.delete"}) {
        buttons->addWidget(makeIconButton(bench.command(id)));
    }

    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(tree);
    layout->addLayout(buttons);
    bench.addPanel({.id = "layers", .title = tr("Layers"), .scope = AssetKind::Level}, panel);
}

} // namespace retake
