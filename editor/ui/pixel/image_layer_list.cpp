#include "editor/ui/pixel/image_layer_list.h"

#include "editor/art/layers.h"
#include "editor/core/qt_types.h"
#include "editor/tools/pixels/layer_edits.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/common/workbench.h"

#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QDropEvent>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QSlider>
#include <QToolButton>
#include <QTreeWidget>

namespace retake {
namespace {

class ImageLayerTree : public QTreeWidget {
public:
    enum Column { Name, Lock, Eye };

    explicit ImageLayerTree(PixelFocus& focus) : focus_(focus) {
        setObjectName("imageLayers");
        setColumnCount(3);
        setHeaderHidden(true);
        setRootIsDecorated(false);
        setIconSize({16, 16});
        setDragDropMode(InternalMove);
        setEditTriggers(NoEditTriggers);
        // The keys stay with the canvas.
        setFocusPolicy(Qt::NoFocus);
        header()->setStretchLastSection(false);
        header()->setMinimumSectionSize(24);
        header()->setDefaultSectionSize(24);
        header()->setSectionResizeMode(Name, QHeaderView::Stretch);

        connect(this, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
            if (item) {
                focus_.setLayer(layerOf(item));
            }
        });
        connect(this, &QTreeWidget::itemDoubleClicked, this,
                [this](QTreeWidgetItem* item) { editItem(item, Name); });
        connect(this, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
            if (const std::string name = fromQt(item->text(Name).trimmed().left(80)); !name.empty()) {
                editImageLayer(focus_, tr("Rename Layer"), layerOf(item),
                               [&](ImageLayer& layer) { layer.name = name; });
            }
            showLayers();
        });
    }

    /// Keeps its rows, as one of them may be what made the change.
    void showLayers() {
        const QSignalBlocker quiet(this);
        const Easel& easel = focus_.easel();
        const std::vector<ImageLayer> layers =
            easel.image ? layersOf(*easel.image) : std::vector<ImageLayer>();
        while (topLevelItemCount() > std::ssize(layers)) {
            delete topLevelItem(topLevelItemCount() - 1);
        }
        for (int row = 0; row < std::ssize(layers); ++row) {
            QTreeWidgetItem* item = row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
            const ImageLayer& layer = layers[layers.size() - 1 - row];
            item->setFlags((item->flags() | Qt::ItemIsEditable) & ~Qt::ItemIsDropEnabled);
            item->setText(Name, toQt(layer.name));
            showSwitch(*item, Lock, layer.locked, layer.locked ? "lock" : "unlock",
                       layer.locked ? tr("Unlock") : tr("Lock"));
            showSwitch(*item, Eye, !layer.visible, layer.visible ? "eye" : "eye-off",
                       layer.visible ? tr("Hide") : tr("Show"));
        }
        if (!layers.empty()) {
            setCurrentItem(topLevelItem(int(layers.size() - 1 - easel.layer)));
            const int rows = std::clamp(topLevelItemCount(), 2, 7);
            setFixedHeight(rows * std::max(sizeHintForRow(0), 22) + 2 * frameWidth() + 4);
        }
    }

protected:
    void mousePressEvent(QMouseEvent* event) override {
        if (!toggles(*event)) {
            QTreeWidget::mousePressEvent(event);
        }
    }

    void mouseDoubleClickEvent(QMouseEvent* event) override {
        if (!toggles(*event)) {
            QTreeWidget::mouseDoubleClickEvent(event);
        }
    }

    void dropEvent(QDropEvent* event) override {
        QTreeWidgetItem* item = itemAt(event->position().toPoint());
        // The place among the layers as they are, the dragged one included.
        const int slot = !item ? 0 : int(layerOf(item)) + int(dropIndicatorPosition() != BelowItem);
        moveImageLayer(focus_, slot > int(focus_.easel().layer) ? slot - 1 : slot);
        // The view would otherwise remove the row that it dragged.
        event->setDropAction(Qt::IgnoreAction);
        setState(NoState);
        viewport()->update();
    }

private:
    std::size_t layerOf(QTreeWidgetItem* item) const {
        return topLevelItemCount() - 1 - indexOfTopLevelItem(item);
    }

    static void showSwitch(QTreeWidgetItem& item, int column, bool marked, const QString& iconName,
                           const QString& tip) {
        if (item.toolTip(column) != tip) {
            item.setIcon(column, icon(iconName, marked ? theme().accent : theme().faint));
            item.setToolTip(column, tip);
        }
    }

    bool toggles(const QMouseEvent& event) {
        QTreeWidgetItem* item = itemAt(event.position().toPoint());
        const int column = columnAt(int(event.position().x()));
        if (!item || column == Name || event.button() != Qt::LeftButton) {
            return !item;
        }
        editImageLayer(focus_, tr("%1 Layer").arg(item->toolTip(column)), layerOf(item),
                       [column](ImageLayer& layer) {
                           bool& on = column == Lock ? layer.locked : layer.visible;
                           on = !on;
                       });
        return true;
    }

    PixelFocus& focus_;
};

} // namespace

QWidget* makeImageLayerList(Workbench& workbench, PixelFocus& focus) {
    auto* tree = new ImageLayerTree(focus);
    QObject::connect(
        tree->itemDelegate(), &QAbstractItemDelegate::closeEditor, tree,
        [&workbench] {
            if (Document* document = workbench.document(); document && !workbench.focusWidget()) {
                document->setFocus();
            }
        },
        Qt::QueuedConnection);
    tree->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(tree, &QWidget::customContextMenuRequested, tree, [&workbench, tree](QPoint at) {
        auto* menu = new QMenu(tree);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const auto& [command, action] : workbench.commands()) {
            if (command.menu == "Art/Layers") {
                menu->addAction(action);
            }
        }
        menu->popup(tree->viewport()->mapToGlobal(at));
    });

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(0);
    buttons->addWidget(makeLabel(tr("Layers"), "heading"), 1);
    for (const char* id : {"add", "duplicate", "raise", "lower", "merge", "delete"}) {
        if (QAction* action = workbench.command(QString("pixel.layer.") + id)) {
            buttons->addWidget(makeIconButton(action));
        }
    }

    auto* opacity = new QSlider(Qt::Horizontal);
    opacity->setObjectName("layerOpacity");
    opacity->setRange(0, 100);
    opacity->setFocusPolicy(Qt::NoFocus);
    QLabel* percent = makeLabel({}, "faint");
    percent->setFixedWidth(percent->fontMetrics().horizontalAdvance("100%") + 4);
    percent->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QObject::connect(opacity, &QSlider::valueChanged, &focus, [&focus](int value) {
        const std::size_t chosen = focus.easel().layer;
        editImageLayer(
            focus, tr("Layer Opacity"), chosen,
            [value](ImageLayer& layer) { layer.opacity = (value * 255 + 50) / 100; },
            QString("opacity %1 %2").arg(chosen).arg(toQt(focus.easel().name)));
    });
    QObject::connect(opacity, &QSlider::sliderPressed, &focus, [&focus] { focus.workspace().endMerging(); });
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(makeLabel(tr("Opacity"), "faint"));
    row->addWidget(opacity, 1);
    row->addWidget(percent);

    auto* list = new QWidget;
    auto* layout = new QVBoxLayout(list);
    layout->setContentsMargins(8, 4, 8, 6);
    layout->setSpacing(4);
    layout->addLayout(buttons);
    layout->addWidget(tree);
    layout->addLayout(row);
    list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    const auto refresh = [&focus, list, tree, opacity, percent] {
        const Easel& easel = focus.easel();
        list->setEnabled(easel.image != nullptr);
        tree->showLayers();
        if (easel.image) {
            const QSignalBlocker quiet(opacity);
            // Each value blends the whole image again.
            opacity->setTracking(easel.image->size().x * easel.image->size().y <= 512 * 512);
            opacity->setValue((layersOf(*easel.image)[easel.layer].opacity * 100 + 127) / 255);
            percent->setText(QString("%1%").arg(opacity->value()));
        }
    };
    QObject::connect(&focus, &PixelFocus::changed, list, refresh);
    refresh();
    return list;
}

} // namespace retake
