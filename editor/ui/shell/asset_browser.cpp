#include "editor/ui/shell/asset_browser.h"

#include "editor/core/qt_types.h"
#include "editor/ui/assets/sound_preview.h"
#include "editor/ui/common/asset_drag.h"
#include "editor/ui/common/document_tabs.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/thumbnails.h"
#include "editor/ui/common/widgets.h"

#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QDropEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPainter>
#include <QPixmapCache>
#include <QScrollBar>
#include <QStackedWidget>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <QTreeWidget>

namespace retake {
namespace {

constexpr int kindRole = Qt::UserRole;
constexpr int pictureSide = 28;

AssetKind kindOf(const QModelIndex& index) {
    return AssetKind(index.data(kindRole).toInt());
}

AssetKey keyOf(const QModelIndex& index) {
    return {kindOf(index), fromQt(index.data().toString())};
}

/// Asks for a picture only when its row is drawn.
class AssetDelegate : public QStyledItemDelegate {
public:
    AssetDelegate(Workbench& workbench, QObject* parent)
        : QStyledItemDelegate(parent), workbench_(workbench) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override {
        return {0, index.parent().isValid() ? pictureSide + 4 : 24};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        painter->fillRect(option.rect, isSelected                               ? theme().selection
                                       : option.state & QStyle::State_MouseOver ? theme().raised
                                                                                : theme().panel);
        if (index.parent().isValid()) {
            paintPicture(*painter,
                         QRect(option.rect.topLeft() + QPoint(14, 2), QSize(pictureSide, pictureSide)),
                         keyOf(index));
            paintName(*painter, option.rect.adjusted(pictureSide + 22, 0, -8, 0), keyOf(index));
        } else {
            paintHeading(*painter, option, index);
        }
        painter->restore();
    }

private:
    static void paintHeading(QPainter& painter, const QStyleOptionViewItem& option,
                             const QModelIndex& index) {
        icon(option.state & QStyle::State_Open ? "chevron-down" : "chevron-right", theme().faint)
            .paint(&painter, QRect(option.rect.topLeft() + QPoint(5, 6), QSize(12, 12)));
        const QRect room = option.rect.adjusted(21, 0, -10, 0);
        painter.setPen(theme().faint);
        painter.drawText(room, Qt::AlignVCenter | Qt::AlignRight,
                         QString::number(index.model()->rowCount(index)));
        QFont font = option.font;
        font.setWeight(QFont::DemiBold);
        painter.setFont(font);
        painter.drawText(room, Qt::AlignVCenter, index.data().toString());
    }

    void paintPicture(QPainter& painter, QRect area, const AssetKey& key) const {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().field);
        painter.drawRoundedRect(area, 4, 4);
        const QImage picture = workbench_.thumbnails().get(key);
        const Ptr<AssetSlot> slot = workbench_.project().slot(key);
        if (const bool isDamaged = slot && slot->isLoaded() && !slot->asset();
            isDamaged || picture.isNull()) {
            (isDamaged ? icon("error", theme().error) : icon(iconName(key.kind), theme().faint))
                .paint(&painter, area.adjusted(6, 6, -6, -6));
            return;
        }
        const double ratio = painter.device()->devicePixelRatioF();
        const QString cacheKey = QString("asset %1 %2").arg(picture.cacheKey()).arg(ratio);
        QPixmap square;
        if (!QPixmapCache::find(cacheKey, &square)) {
            // A long level or sheet would shrink to a line, so it shows its start.
            const int side = std::min(picture.width(), picture.height());
            const bool isLong = std::max(picture.width(), picture.height()) > 2 * side && side >= 8;
            square = fitted(isLong ? picture.copy(0, 0, side, side) : picture, pictureSide, ratio);
            QPixmapCache::insert(cacheKey, square);
        }
        painter.drawPixmap(area.topLeft(), square);
    }

    void paintName(QPainter& painter, QRect room, const AssetKey& key) const {
        if (key.kind == AssetKind::Level && key.name == workbench_.project().settings->firstLevel) {
            icon("play", theme().accent)
                .paint(&painter, QRect(room.right() - 12, room.center().y() - 5, 12, 12));
            room.setRight(room.right() - 16);
        }
        const QFontMetrics metrics = painter.fontMetrics();
        const QString whole = toQt(key.name) + (workbench_.workspace().isModified(key) ? " •" : "");
        const QString shown =
            metrics.elidedText(whole, whole.contains('/') ? Qt::ElideLeft : Qt::ElideRight, room.width());
        const QString folder = shown.left(shown.lastIndexOf('/') + 1);
        painter.setPen(theme().faint);
        painter.drawText(room, Qt::AlignVCenter, folder);
        painter.setPen(theme().text);
        painter.drawText(room.adjusted(metrics.horizontalAdvance(folder), 0, 8, 0), Qt::AlignVCenter,
                         shown.mid(folder.size()));
    }

    Workbench& workbench_;
};

class AssetTree : public QTreeWidget {
protected:
    QStringList mimeTypes() const override { return {assetMimeType}; }

    QMimeData* mimeData(const QList<QTreeWidgetItem*>& items) const override {
        auto* carried = new QMimeData;
        carried->setData(assetMimeType,
                         QByteArray::fromStdString(keyOf(indexFromItem(items.front())).path()));
        return carried;
    }
};

} // namespace

AssetBrowser::AssetBrowser(Workbench& workbench)
    : workbench_(workbench),
      search_(makeSearchField(tr("Search assets"))),
      tree_(new AssetTree),
      pages_(new QStackedWidget) {
    tree_->setObjectName("assetList");
    tree_->setHeaderHidden(true);
    tree_->setIndentation(0);
    tree_->setMouseTracking(true);
    tree_->setDragDropMode(QAbstractItemView::DragOnly);
    tree_->setExpandsOnDoubleClick(false);
    tree_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    tree_->setItemDelegate(new AssetDelegate(workbench, tree_));
    tree_->setContextMenuPolicy(Qt::CustomContextMenu);
    tree_->installEventFilter(this);
    pages_->addWidget(tree_);
    pages_->addWidget(
        makeEmptyState("search", tr("No assets here. Press + to make one, or drop files on this panel.")));

    QToolButton* add = makeIconButton("add", tr("New asset"), {});
    connect(add, &QToolButton::clicked, this,
            [this, add] { showMenu(add->mapToGlobal(add->rect().bottomLeft()), false); });
    auto* top = new QHBoxLayout;
    top->setContentsMargins(6, 6, 4, 4);
    top->setSpacing(2);
    top->addWidget(search_);
    top->addWidget(add);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(pages_);

    connect(search_, &QLineEdit::textChanged, this, &AssetBrowser::fill);
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        if (!rows_.empty()) {
            workbench_.open({rows_.begin()->first});
        }
    });
    connect(tree_, &QTreeWidget::itemSelectionChanged, this, &AssetBrowser::selectionChanged);
    auto* preview = new SoundPreview(workbench, this);
    connect(this, &AssetBrowser::selectionChanged, preview, &SoundPreview::stop);
    connect(tree_, &QTreeWidget::activated, preview, &SoundPreview::stop);
    connect(tree_, &QTreeWidget::clicked, this, [this, preview](const QModelIndex& index) {
        if (!index.parent().isValid()) {
            tree_->setExpanded(index, !tree_->isExpanded(index));
        } else if (kindOf(index) == AssetKind::Sound) {
            preview->toggle(keyOf(index).name);
        }
    });
    connect(tree_, &QTreeWidget::expanded, this,
            [this](const QModelIndex& index) { folded_.erase(kindOf(index)); });
    connect(tree_, &QTreeWidget::collapsed, this,
            [this](const QModelIndex& index) { folded_.insert(kindOf(index)); });
    connect(tree_, &QTreeWidget::activated, this, [this](const QModelIndex& index) {
        if (index.parent().isValid()) {
            workbench_.open({keyOf(index)});
        }
    });
    connect(tree_, &QWidget::customContextMenuRequested, this, [this](QPoint at) {
        showMenu(tree_->viewport()->mapToGlobal(at), tree_->indexAt(at).parent().isValid());
    });

    const auto repaint = [this] { tree_->viewport()->update(); };
    connect(&workbench.thumbnails(), &Thumbnails::changed, this, repaint);
    connect(&workbench.workspace(), &Workspace::stateChanged, this, repaint);
    connect(&workbench.workspace(), &Workspace::changed, this, [this](const Change& change) {
        const auto comesOrGoes = [](const AssetChange& asset) { return !asset.before || !asset.after; };
        if (std::any_of(change.diff.assets.begin(), change.diff.assets.end(), comesOrGoes)) {
            fill();
        }
    });
    connect(&workbench, &Workbench::documentChanged, this, [this] {
        if (const std::optional<AssetKey> key = workbench_.tabs().frontKey(); key && rows_.contains(*key)) {
            tree_->setCurrentItem(rows_[*key]);
        }
    });
    fill();
}

std::optional<AssetKey> AssetBrowser::selected() const {
    const QModelIndexList rows = tree_->selectionModel()->selectedRows();
    return rows.isEmpty() ? std::nullopt : std::optional(keyOf(rows.front()));
}

void AssetBrowser::select(const AssetKey& key) {
    if (!rows_.contains(key)) {
        search_->clear();
    }
    if (rows_.contains(key)) {
        tree_->setCurrentItem(rows_[key]);
    }
}

void AssetBrowser::fill() {
    const std::optional<AssetKey> before = selected();
    const QStringList words = search_->text().split(' ', Qt::SkipEmptyParts);
    const int scrolled = tree_->verticalScrollBar()->value();
    QSignalBlocker quiet(tree_);
    rows_.clear();
    tree_->clear();
    for (const AssetKindInfo& info : assetKinds) {
        QTreeWidgetItem* heading = nullptr;
        for (const std::string& name : workbench_.project().names(info.kind)) {
            const QString searched = toQt(name) + ' ' + translated(info.plural);
            const auto isFound = [&](const QString& word) {
                return searched.contains(word, Qt::CaseInsensitive);
            };
            if (!std::all_of(words.begin(), words.end(), isFound)) {
                continue;
            }
            if (!heading) {
                heading = new QTreeWidgetItem(tree_, {translated(labelOf(info.plural))});
                heading->setData(0, kindRole, int(info.kind));
                heading->setFlags(Qt::ItemIsEnabled);
                heading->setExpanded(!words.isEmpty() || !folded_.contains(info.kind));
            }
            const AssetKey key{info.kind, name};
            QTreeWidgetItem* row = rows_[key] = new QTreeWidgetItem(heading, {toQt(name)});
            row->setData(0, kindRole, int(info.kind));
            row->setFlags(row->flags().setFlag(Qt::ItemIsDragEnabled, info.kind == AssetKind::Prefab ||
                                                                          info.kind == AssetKind::Sprite));
            row->setToolTip(0, plainTip(toQt(key.path()) +
                                        (info.kind == AssetKind::Sound ? tr("\nClick to listen") : "")));
        }
    }
    if (before && rows_.contains(*before)) {
        tree_->setCurrentItem(rows_[*before]);
    }
    tree_->doItemsLayout();
    tree_->verticalScrollBar()->setValue(words.isEmpty() ? scrolled : 0);
    pages_->setCurrentIndex(rows_.empty() ? 1 : 0);
    quiet.unblock();
    emit selectionChanged();
}

void AssetBrowser::showMenu(QPoint at, bool forAsset) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (QAction* action : forAsset ? assetActions_ : QList<QAction*>()) {
        if (!action) {
            menu->addSeparator();
        } else if (action->isEnabled()) {
            const QString key =
                action->property(browserKey).value<QKeySequence>().toString(QKeySequence::NativeText);
            menu->addAction(action->icon(), action->text() + '\t' + key, action, &QAction::trigger);
        }
    }
    menu->addSeparator();
    QMenu* news = forAsset ? menu->addMenu(icon("add"), tr("New")) : menu;
    for (const auto& [command, action] : workbench_.commands()) {
        if (command.menu == "File/New") {
            news->addAction(action);
        }
    }
    menu->addAction(workbench_.command("asset.import"));
    menu->popup(at);
}

bool AssetBrowser::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
        return false;
    }
    const QKeySequence pressed(static_cast<QKeyEvent*>(event)->keyCombination());
    for (QAction* action : assetActions_) {
        if (action && action->property(browserKey).value<QKeySequence>() == pressed && !pressed.isEmpty()) {
            event->accept();
            if (event->type() == QEvent::KeyPress) {
                workbench_.trigger(action->objectName());
            }
            return true;
        }
    }
    return false;
}

} // namespace retake
