#include "editor/ui/entities/outliner.h"

#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/entities/menus.h"
#include "editor/ui/entities/outline_model.h"
#include "editor/ui/entities/selection.h"

#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStackedWidget>
#include <QStyledItemDelegate>
#include <QTimer>
#include <QTreeView>

namespace retake {
namespace {

/// Under a drag that adds entities, the rows follow at most this often.
constexpr int reloadMilliseconds = 120;
/// Qt's views slow down with the number of separate runs that are selected, so past this the tree shows only
/// the first of them.
constexpr qsizetype mostSelectedRuns = 500;

/// Adds the row's detail on the right where there is room, which tells apart entities of one name.
class RowDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyleOptionViewItem plain = option;
        // An open row would have its icon drawn as a button that is switched on.
        plain.state.setFlag(QStyle::State_Open, false);
        QStyledItemDelegate::paint(painter, plain, index);
        constexpr int iconAndGaps = 44;
        const QString detail = index.data(OutlineModel::detailRole).toString();
        if (option.fontMetrics.horizontalAdvance(index.data().toString() + detail) + iconAndGaps <
            option.rect.width()) {
            painter->setPen(theme().faint);
            painter->drawText(option.rect.adjusted(0, 0, -4, 0), Qt::AlignRight | Qt::AlignVCenter, detail);
        }
    }
};

class Outliner : public QWidget {
public:
    explicit Outliner(Workbench& workbench)
        : workbench_(workbench),
          search_(makeSearchField(tr("Search entities"))),
          tree_(new QTreeView),
          model_(new OutlineModel(this)),
          pages_(new QStackedWidget) {
        setUpTree();
        pages_->addWidget(tree_);
        pages_->addWidget(
            makeEmptyState("place", tr("No entities yet. Press %1 and click in the level to place one.")
                                        .arg(keyOf("tool.place", "A"))));
        pages_->addWidget(makeEmptyState("search", tr("No entity has that name, prefab or id.")));
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(6, 6, 6, 0);
        layout->addWidget(search_);
        layout->addWidget(pages_);

        reloading_.setSingleShot(true);
        reloading_.setInterval(reloadMilliseconds);
        connect(&reloading_, &QTimer::timeout, this, &Outliner::reload);
        connect(search_, &QLineEdit::textChanged, this, &Outliner::markStale);
        connect(search_, &QLineEdit::returnPressed, this, [this] {
            reload();
            tree_->selectAll();
        });
        connect(&workbench.workspace(), &Workspace::changed, this, &Outliner::takeUp);
        connect(&workbench, &Workbench::documentChanged, this, &Outliner::followDocument);
        followDocument();
    }

protected:
    void showEvent(QShowEvent*) override {
        if (stale_) {
            reload();
        } else {
            showSelection();
        }
    }

private:
    void setUpTree() {
        tree_->setObjectName("entity tree");
        tree_->setModel(model_);
        tree_->setItemDelegate(new RowDelegate(tree_));
        tree_->setHeaderHidden(true);
        tree_->setUniformRowHeights(true);
        tree_->setIndentation(14);
        tree_->setIconSize({16, 16});
        tree_->setSelectionMode(QAbstractItemView::ExtendedSelection);
        tree_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
        tree_->setDragDropMode(QAbstractItemView::DragDrop);
        tree_->setDefaultDropAction(Qt::MoveAction);
        tree_->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(tree_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                &Outliner::takeSelection);
        connect(tree_, &QTreeView::collapsed, this,
                [this](const QModelIndex& index) { collapsed_.insert(model_->idOf(index)); });
        connect(tree_, &QTreeView::expanded, this,
                [this](const QModelIndex& index) { collapsed_.erase(model_->idOf(index)); });
        connect(tree_, &QWidget::customContextMenuRequested, this, [this](QPoint at) {
            if (focus_ && !focus_->entities().empty()) {
                QMenu* menu = makeEntityPopup(&workbench_);
                addSelectionCommands(*menu, workbench_, *focus_);
                menu->popup(tree_->viewport()->mapToGlobal(at));
            }
        });
    }

    void followDocument() {
        if (focus_) {
            disconnect(focus_, nullptr, this, nullptr);
        }
        focus_ = workbench_.levelFocus();
        if (focus_) {
            connect(focus_, &LevelFocus::entitiesChanged, this, &Outliner::showSelection);
        }
        collapsed_.clear();
        reload();
    }

    void takeUp(const Change& change) {
        if (!focus_ || stale_) {
            return;
        }
        tree_->viewport()->update();
        const auto* before = change.before.find<Level>(focus_->levelName());
        const auto* after = change.after.find<Level>(focus_->levelName());
        const ProjectDiff& changed = change.diff;
        if (!isVisible() || !before || !after || changed.touches(AssetKind::Prefab) ||
            changed.touches(AssetKind::Sprite) || changed.touches(AssetKind::Image) ||
            OutlineModel::isOutdatedBy(*before, *after)) {
            markStale();
        }
    }

    void markStale() {
        stale_ = true;
        if (isVisible() && !reloading_.isActive()) {
            reloading_.start();
        }
    }

    void reload() {
        reloading_.stop();
        stale_ = !isVisible();
        if (stale_) {
            return;
        }
        {
            const QScopedValueRollback quiet(syncing_, true);
            const int scrolled = tree_->verticalScrollBar()->value();
            model_->load(focus_, search_->text());
            expandRows();
            tree_->verticalScrollBar()->setValue(scrolled);
        }
        pages_->setCurrentIndex(model_->entityCount() > 0 ? 0 : search_->text().trimmed().isEmpty() ? 1 : 2);
        showSelection();
    }

    void expandRows() {
        const std::set<Id> closed = collapsed_;
        tree_->expandAll();
        collapsed_ = closed;
        if (!search_->text().isEmpty()) {
            return;
        }
        for (int row = 0; row < model_->rowCount({}); ++row) {
            const QModelIndex layer = model_->index(row, 0, {});
            tree_->setExpanded(layer, !closed.contains(model_->idOf(layer)));
        }
        for (const Id id : closed) {
            tree_->collapse(model_->indexOf(id));
        }
    }

    void showSelection() {
        if (!focus_ || syncing_ || !isVisible()) {
            return;
        }
        std::map<std::pair<quintptr, int>, QModelIndex> rows;
        for (const Id id : focus_->entities()) {
            if (const QModelIndex index = model_->indexOf(id); index.isValid()) {
                rows[{index.parent().internalId(), index.row()}] = index;
            }
        }
        QItemSelection runs;
        for (auto row = rows.begin(); row != rows.end() && runs.size() < mostSelectedRuns;) {
            const auto [parent, firstRow] = row->first;
            const QModelIndex first = row->second;
            QModelIndex last;
            for (int next = firstRow; row != rows.end() && row->first == std::pair(parent, next);
                 ++row, ++next) {
                last = row->second;
            }
            runs.select(first, last);
        }
        const QScopedValueRollback quiet(syncing_, true);
        tree_->selectionModel()->select(runs, QItemSelectionModel::ClearAndSelect);
        if (rows.size() == 1 && tree_->currentIndex() != rows.begin()->second) {
            tree_->selectionModel()->setCurrentIndex(rows.begin()->second, QItemSelectionModel::NoUpdate);
            tree_->scrollTo(rows.begin()->second);
        }
    }

    void takeSelection() {
        if (!focus_ || syncing_) {
            return;
        }
        EntityIds selected;
        for (const QModelIndex& index : tree_->selectionModel()->selection().indexes()) {
            if (const Id id = model_->entityOf(index); focus_->level().findEntity(id)) {
                selected.insert(id);
            }
        }
        const QScopedValueRollback quiet(syncing_, true);
        if (!selected.empty()) {
            focus_->toolbox().chooseTool(ToolKind::Entities);
        }
        focus_->selectEntities(std::move(selected));
        if (focus_->entities().size() == 1) {
            revealSelection(*focus_);
        }
    }

    Workbench& workbench_;
    QPointer<LevelFocus> focus_;
    QLineEdit* search_;
    QTreeView* tree_;
    OutlineModel* model_;
    QStackedWidget* pages_;
    QTimer reloading_;
    std::set<Id> collapsed_;
    bool stale_ = true;
    bool syncing_ = false; ///< The tree and the level are being brought into step, and must not answer back.
};

} // namespace

QWidget* makeOutliner(Workbench& workbench) {
    auto* outliner = new Outliner(workbench);
    outliner->setAttribute(Qt::WA_StyledBackground);
    return outliner;
}

} // namespace retake
