#include "editor/ui/level/layer_tree.h"

#include "editor/core/edits.h"
#include "editor/core/level_edits.h"
#include "editor/core/qt_types.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/level/focus_follower.h"

#include "editor/core/wording.h"
#include <QDropEvent>
#include <QHeaderView>
#include <QScrollBar>

namespace retake {
namespace {

Id layerOf(const QTreeWidgetItem* item) {
    return {item ? item->data(LayerTree::Name, Qt::UserRole).toULongLong() : 0};
}

void showSwitch(QTreeWidgetItem& item, int column, const QString& name, bool marked, const QString& tip) {
    QColor quiet = theme().faint;
    item.setIcon(column,
                 icon(name, marked                     ? theme().accent
                            : column == LayerTree::Eye ? quiet
                                                       : theme().line.lighter(isLightTheme() ? 85 : 150)));
    item.setToolTip(column, tip);
}

} // namespace

QString iconName(LayerKind kind) {
    static constexpr std::array names{"tiles", "values", "rules", "entities", "image", "group"};
    return QString("layer-") + names[std::size_t(kind)];
}

LayerTree::LayerTree(Workbench& bench) : bench_(bench) {
    setObjectName("layerTree");
    setColumnCount(4);
    setHeaderHidden(true);
    setIndentation(14);
    setIconSize({16, 16});
    setSelectionMode(ExtendedSelection);
    setDragDropMode(InternalMove);
    setEditTriggers(EditKeyPressed);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(24);
    header()->setDefaultSectionSize(24);
    header()->setSectionResizeMode(Name, QHeaderView::Stretch);

    followFocus(bench, this, [this] { refresh(); });
    connect(this, &QTreeWidget::itemSelectionChanged, this, &LayerTree::pickLayers);
    connect(this, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item, int column) {
        if (!refreshing_ && column == Name) {
            editLayer(tr("Rename Layer"), layerOf(item), "name", fromQt(item->text(Name).trimmed()));
        }
    });
}

void LayerTree::refresh() {
    const LevelFocus* focus = bench_.levelFocus();
    if (!focus) {
        return;
    }
    refreshing_ = true;
    std::vector<Props<LayerProps>> layers;
    for (const PlacedLayer& placed : focus->level().placedLayers()) {
        layers.push_back(placed.layer->props);
    }
    if (layers != shown_ || focus->view().solo != shownSolo_) {
        shown_ = std::move(layers);
        shownSolo_ = focus->view().solo;
        rebuild(*focus);
    }
    for (const auto& [id, item] : items_) {
        if (id == focus->layer() && item != currentItem()) {
            setCurrentItem(item, Name, QItemSelectionModel::NoUpdate);
        }
        item->setSelected(std::ranges::count(focus->pickedLayers(), id) > 0);
    }
    refreshing_ = false;
}

void LayerTree::rebuild(const LevelFocus& focus) {
    std::set<Id> collapsed;
    for (const auto& [id, item] : items_) {
        if (item->childCount() > 0 && !item->isExpanded()) {
            collapsed.insert(id);
        }
    }
    const int scrolled = verticalScrollBar()->value();
    clear();
    items_.clear();

    for (const PlacedLayer& placed : focus.level().placedLayers()) {
        const LayerProps& props = *placed.layer->props;
        auto* item = new QTreeWidgetItem({toQt(props.name)});
        item->setData(Name, Qt::UserRole, qulonglong(props.id.bits));
        item->setIcon(Name, icon(iconName(props.kind), theme().faint));
        item->setFlags((item->flags() | Qt::ItemIsEditable)
                           .setFlag(Qt::ItemIsDropEnabled, props.kind == LayerKind::Group));
        if (!focus.shows(placed)) {
            item->setForeground(Name, theme().faint);
        }
        showSwitch(*item, Solo, "solo", props.id == shownSolo_, tr("Show only this layer"));
        showSwitch(*item, Lock, props.locked ? "lock" : "unlock", props.locked,
                   props.locked ? tr("Unlock") : tr("Lock"));
        showSwitch(*item, Eye, props.visible ? "eye" : "eye-off", !props.visible,
                   props.visible ? tr("Hide") : tr("Show"));
        (items_.contains(props.group) ? items_[props.group] : invisibleRootItem())->insertChild(0, item);
        item->setExpanded(!collapsed.contains(props.id));
        items_[props.id] = item;
    }
    setRootIsDecorated(
        std::ranges::any_of(shown_, [](const auto& props) { return props->kind == LayerKind::Group; }));
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void LayerTree::pickLayers() {
    LevelFocus* focus = bench_.levelFocus();
    if (refreshing_ || !focus || selectedItems().empty()) {
        return;
    }
    std::vector<Id> picked;
    for (const QTreeWidgetItem* item : selectedItems()) {
        picked.push_back(layerOf(item));
    }
    const Id active = currentItem() && currentItem()->isSelected() ? layerOf(currentItem()) : picked.back();
    focus->setPickedLayers(std::move(picked), active);
}

void LayerTree::editLayer(const QString& label, Id layer, const char* key, const Value& value) {
    if (const LevelFocus* focus = bench_.levelFocus()) {
        bench_.workspace().edit(label, [&](const Project& project) {
            return withLayer(project, focus->levelName(), layer,
                             [&](Layer& changed) { changed.props = changed.props.with(key, value); });
        });
    }
}

void LayerTree::toggle(Id layer, Column column) {
    LevelFocus* focus = bench_.levelFocus();
    const Layer* found = focus ? focus->level().findLayer(layer) : nullptr;
    if (found && column == Solo) {
        LevelViewOptions view = focus->view();
        view.solo = view.solo == layer ? Id() : layer;
        focus->setView(view);
    } else if (found && column == Lock) {
        editLayer(found->props->locked ? tr("Unlock Layer") : tr("Lock Layer"), layer, "locked",
                  found->props->locked ? Value() : Value(true));
    } else if (found && column == Eye) {
        editLayer(found->props->visible ? tr("Hide Layer") : tr("Show Layer"), layer, "visible",
                  found->props->visible ? Value(false) : Value());
    }
}

void LayerTree::changeEvent(QEvent* event) {
    QTreeWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        shown_.clear();
        QTimer::singleShot(0, this, [this] { refresh(); });
    }
}

void LayerTree::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    if (index.column() > Name && event->button() == Qt::LeftButton) {
        toggle(layerOf(itemFromIndex(index)), Column(index.column()));
    } else if (index.isValid()) {
        QTreeWidget::mousePressEvent(event);
    }
}

void LayerTree::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const QModelIndex index = indexAt(event->pos()); index.column() == Name) {
        edit(index);
    } else {
        mousePressEvent(event);
    }
}

void LayerTree::dropEvent(QDropEvent* event) {
    // The tree is rebuilt from the edit, so Qt must not move or remove its rows.
    event->setDropAction(Qt::IgnoreAction);
    event->accept();
    stopAutoScroll();
    setState(NoState);
    viewport()->update();
    const LevelFocus* focus = bench_.levelFocus();
    if (!focus) {
        return;
    }

    QTreeWidgetItem* target = itemAt(event->position().toPoint());
    const bool inside = target && dropIndicatorPosition() == OnItem;
    QTreeWidgetItem* group = inside ? target : target ? target->parent() : nullptr;
    const QTreeWidgetItem* siblings = group ? group : invisibleRootItem();
    int row = inside   ? 0
              : target ? siblings->indexOfChild(target) + (dropIndicatorPosition() == BelowItem ? 1 : 0)
                       : siblings->childCount();
    while (row > 0 && siblings->child(row - 1)->isSelected()) {
        --row;
    }
    const Id above = row > 0 ? layerOf(siblings->child(row - 1)) : Id();

    bench_.workspace().edit(tr("Move Layer"), [&](const Project& project) {
        return withLevel(project, focus->levelName(), [&](Level& level) {
            for (const Props<LayerProps>& props : shown_) {
                const QTreeWidgetItem* item = items_.at(props->id);
                if (item->isSelected() && !(item->parent() && item->parent()->isSelected())) {
                    level = withLayerPlaced(level, requireLayer(level, props->id), layerOf(group), above);
                }
            }
        });
    });
}

} // namespace retake
