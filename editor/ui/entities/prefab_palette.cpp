#include "editor/core/qt_types.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/entities/install.h"
#include "editor/ui/entities/menus.h"
#include "editor/ui/entities/selection.h"

#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPainter>
#include <QStackedWidget>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace retake {
namespace {

constexpr int pictureSide = 32;
constexpr QSize cardSize(66, 57);

/// A picture with a name under it, on a rounded card.
class CardDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return cardSize; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QRect card = option.rect.adjusted(2, 2, -2, -2);
        const bool chosen = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(chosen ? QPen(theme().accent) : QPen(Qt::NoPen));
        painter->setBrush(chosen                                           ? theme().selection
                          : option.state.testFlag(QStyle::State_MouseOver) ? theme().raised
                                                                           : theme().field);
        painter->drawRoundedRect(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
        const QRect picture(card.x() + (card.width() - pictureSide) / 2, card.y() + 3, pictureSide,
                            pictureSide);
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, picture);
        const QRect caption = card.adjusted(3, pictureSide + 3, -3, -1);
        painter->setPen(theme().text);
        painter->drawText(
            caption, Qt::AlignCenter,
            option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, caption.width()));
        painter->restore();
    }
};

class PrefabPalette : public QWidget {
public:
    explicit PrefabPalette(Workbench& workbench)
        : workbench_(workbench),
          search_(makeSearchField(tr("Search prefabs"))),
          list_(new QListWidget),
          pages_(new QStackedWidget) {
        setUpList();
        const auto makeNew = [&workbench] { workbench.trigger("prefab.new"); };
        pages_->addWidget(list_);
        pages_->addWidget(makeEmptyState("prefab",
                                         tr("A prefab is something to place, such as a hero or a coin."),
                                         tr("New prefab"), makeNew));
        pages_->addWidget(makeEmptyState("search", tr("No prefab has that name or tag.")));

        auto* top = new QHBoxLayout;
        top->addWidget(search_);
        top->addWidget(makeIconButton("add", tr("New prefab"), makeNew));
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(6, 6, 6, 4);
        layout->setSpacing(4);
        layout->addLayout(top);
        layout->addWidget(pages_, 1);
        layout->addLayout(makeShapeRow());

        connect(search_, &QLineEdit::textChanged, this, &PrefabPalette::fill);
        connect(search_, &QLineEdit::returnPressed, this, [this] { choose(list_->item(0)); });
        connect(&workbench.toolbox(), &Toolbox::changed, this, &PrefabPalette::showChoice);
        connect(&workbench.workspace(), &Workspace::changed, this, [this](const Change& change) {
            const ProjectDiff& changed = change.diff;
            if (isVisible() && (changed.touches(AssetKind::Prefab) || changed.touches(AssetKind::Sprite) ||
                                changed.touches(AssetKind::Image))) {
                fill();
            }
        });
    }

protected:
    void showEvent(QShowEvent*) override { fill(); }

private:
    void setUpList() {
        list_->setObjectName("prefabs");
        list_->setItemDelegate(new CardDelegate(list_));
        list_->setFlow(QListView::LeftToRight);
        list_->setWrapping(true);
        list_->setResizeMode(QListView::Adjust);
        list_->setUniformItemSizes(true);
        list_->setMouseTracking(true);
        list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
        list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        // The keys stay with the canvas.
        list_->setFocusPolicy(Qt::NoFocus);
        list_->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(list_, &QListWidget::itemPressed, this, &PrefabPalette::choose);
        connect(list_, &QListWidget::itemSelectionChanged, this, [this] {
            if (list_->currentItem() && list_->currentItem()->isSelected() && list_->underMouse()) {
                choose(list_->currentItem());
            }
        });
        connect(list_, &QListWidget::itemDoubleClicked, this,
                [this](QListWidgetItem* item) { open(item->text()); });
        connect(list_, &QWidget::customContextMenuRequested, this, [this](QPoint at) {
            if (const QListWidgetItem* item = list_->itemAt(at)) {
                QMenu* menu = makeEntityPopup(this);
                menu->addAction(icon("open"), tr("Open Prefab"), this,
                                [this, name = item->text()] { open(name); });
                if (const auto* prefab = workbench_.project().find<Prefab>(fromQt(item->text()));
                    prefab && prefab->props->components.sprite) {
                    menu->addAction(icon("sprite"), tr("Paint Sprite"), this,
                                    [this, sprite = prefab->props->components.sprite->sprite] {
                                        workbench_.open({AssetKey{AssetKind::Sprite, sprite}});
                                    });
                }
                menu->popup(list_->viewport()->mapToGlobal(at));
            }
        });
    }

    QLayout* makeShapeRow() {
        auto* row = new QHBoxLayout;
        row->setSpacing(2);
        row->addWidget(makeLabel(tr("Shapes"), "faint"), 1);
        const auto add = [&](const QString& iconName, const QString& tip, ToolKind tool, EntityShape shape) {
            QToolButton* button = makeIconButton(iconName, tip, [this, tool, shape] {
                workbench_.toolbox().choose([&](ToolChoices& choices) {
                    choices.tool = tool;
                    choices.shape = tool == ToolKind::Shape ? shape : choices.shape;
                });
            });
            button->setObjectName("shape:" + iconName);
            button->setCheckable(true);
            row->addWidget(button);
            shapeButtons_.emplace_back(button, shape);
        };
        for (const auto& [shape, tip] : {std::pair{EntityShape::Point, tr("Point")},
                                         {EntityShape::Box, tr("Box")},
                                         {EntityShape::Circle, tr("Circle")},
                                         {EntityShape::Polygon, tr("Polygon")},
                                         {EntityShape::Path, tr("Path")}}) {
            add(shapeIconName(shape), tip, ToolKind::Shape, shape);
        }
        add("note", tr("Note, shown only in the editor"), ToolKind::Note, EntityShape::None);
        return row;
    }

    void fill() {
        const Project& project = workbench_.project();
        const QString wanted = search_->text().trimmed();
        const QSignalBlocker quiet(list_);
        list_->clear();
        for (const std::string& name : project.names(AssetKind::Prefab)) {
            const auto* prefab = project.find<Prefab>(name);
            QString words = toQt(name);
            for (const std::string& tag : prefab ? prefab->props->tags : std::vector<std::string>()) {
                words += " #" + toQt(tag);
            }
            if (prefab && words.contains(wanted, Qt::CaseInsensitive)) {
                EntityProps instance;
                instance.prefab = name;
                auto* item =
                    new QListWidgetItem(entityIcon(project, instance, pictureSide), toQt(name), list_);
                item->setToolTip(plainTip(words));
            }
        }
        pages_->setCurrentIndex(list_->count() > 0 ? 0 : wanted.isEmpty() ? 1 : 2);
        showChoice();
    }

    void showChoice() {
        const ToolChoices& choices = workbench_.toolbox().choices();
        const QSignalBlocker quiet(list_);
        const auto chosen = list_->findItems(toQt(choices.prefab), Qt::MatchExactly | Qt::MatchCaseSensitive);
        const bool drawsShapes = choices.tool == ToolKind::Shape || choices.tool == ToolKind::Note;
        list_->setCurrentItem(drawsShapes ? nullptr : chosen.value(0), QItemSelectionModel::ClearAndSelect);
        for (const auto& [button, shape] : shapeButtons_) {
            button->setChecked(shape == EntityShape::None
                                   ? choices.tool == ToolKind::Note
                                   : choices.tool == ToolKind::Shape && choices.shape == shape);
        }
    }

    void choose(const QListWidgetItem* item) {
        if (item) {
            workbench_.toolbox().choose([name = fromQt(item->text())](ToolChoices& choices) {
                choices.prefab = name;
                choices.tool = ToolKind::Place;
            });
        }
    }

    void open(const QString& name) { workbench_.open({AssetKey{AssetKind::Prefab, fromQt(name)}}); }

    Workbench& workbench_;
    QLineEdit* search_;
    QListWidget* list_;
    QStackedWidget* pages_;
    std::vector<std::pair<QToolButton*, EntityShape>> shapeButtons_; ///< The note's has no shape.
};

} // namespace

QWidget* makePrefabPalette(Workbench& workbench) {
    return new PrefabPalette(workbench);
}

} // namespace retake
