#include "editor/ui/common/theme.h"
#include "editor/ui/common/thumbnails.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/inspector/inputs.h"
#include "editor/ui/tileset/panels.h"
#include "editor/ui/tileset/parts.h"

#include "editor/core/wording.h"
#include <QElapsedTimer>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>
#include <QTimer>
#include <QToolButton>

namespace retake {
namespace {

using Frames = std::vector<TileFrame>;

constexpr int frameSide = 32;

/// Plays the first selected tile as the game would.
class AnimationPreview : public QWidget {
public:
    explicit AnimationPreview(TilesetFocus& focus) : focus_(focus) {
        setObjectName("animationPreview");
        setFixedHeight(128 + 2 * border);
        clock_.start();
        timer_.setInterval(1000 / ticksPerSecond);
        connect(&timer_, &QTimer::timeout, this, [this] {
            if (current() != shown_) {
                update();
            }
        });
        connect(&focus, &TilesetFocus::changed, this, qOverload<>(&QWidget::update));
    }

protected:
    void showEvent(QShowEvent*) override { timer_.start(); }
    void hideEvent(QHideEvent*) override { timer_.stop(); }

    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.fillRect(rect(), theme().canvas);
        shown_ = current();
        if (shown_) {
            const int side = height() - 2 * border;
            const QRect area((width() - side) / 2, border, side, side);
            paintChecker(painter, area);
            painter.drawPixmap(area.topLeft(), fitted(focus_.pictureOf(*shown_), side, devicePixelRatioF()));
        }
    }

private:
    static constexpr int border = 12;

    std::optional<Point> current() const {
        const std::optional<Point> tile = focus_.tile();
        return tile ? focus_.tileset().shownAt(*tile, clock_.elapsed() * ticksPerSecond / 1000) : tile;
    }

    TilesetFocus& focus_;
    QElapsedTimer clock_;
    QTimer timer_;
    std::optional<Point> shown_;
};

class AnimationPanel : public ModePanel {
public:
    AnimationPanel(TilesetFocus& focus, QToolBar& tools);

    void refresh() override;
    std::unique_ptr<Drag> press(const TilesetView& view, const Pointer& pointer) override;
    void paint(const TilesetView& view, const Overlay& overlay) const override;
    QString hint() const override {
        return adding_ ? tr("Click or drag over tiles to add them as frames, in that order.")
                       : tr("Select an animated tile to change it, or a run of tiles to make an animation of "
                            "them.");
    }
    void erase() override;
    void runCommand() override;

protected:
    bool eventFilter(QObject*, QEvent* event) override { return asksForUndoKeys(*event); }

private:
    Frames frames() const;
    /// Those that are picked in the list, or all if none is.
    std::vector<int> chosenRows() const;
    void setFrames(const QString& label, const Frames& frames, const QString& mergeKey = {});
    void setDuration(int duration);
    void moveFrame(int by);
    void showChosen();

    TilesetFocus& focus_;
    bool adding_ = false;
    std::optional<Point> listed_; ///< The tile whose frames the list holds.
    QAction* selectTool_;
    QAction* addTool_;
    QLabel* title_ = makeLabel({}, "heading");
    QLabel* length_ = makeLabel({}, "faint");
    QPushButton* animate_ = makeButton(
        "animate", {}, [this] { runCommand(); }, "primary");
    QPushButton* add_ =
        makeButton("addFrames", tr("Add Frames"), [this] { (adding_ ? selectTool_ : addTool_)->trigger(); });
    QListWidget* list_ = new QListWidget;
    QLabel* durationLabel_ = makeLabel({}, "faint");
    QSpinBox* duration_ = makeSpinBox("duration", 1, 600000, "ms");
    QToolButton* earlier_ =
        makeIconButton("arrow-up", tr("Show the frame earlier"), [this] { moveFrame(-1); });
    QToolButton* later_ = makeIconButton("arrow-down", tr("Show the frame later"), [this] { moveFrame(1); });
    QWidget* frames_;
    QWidget* details_;
    QWidget* advice_ =
        makeEmptyState("animation", tr("Drag over a run of tiles to play them one after another, in "
                                       "the place of the first.\n\nOr click one tile, and then add "
                                       "its frames in any order."));
};

AnimationPanel::AnimationPanel(TilesetFocus& focus, QToolBar& tools) : focus_(focus) {
    const QList<QAction*> choices = addChoices(
        tools,
        {{"selectAnimated", "select", tr("Select"), tr("Chooses the tile to animate")},
         {"addFramesTool", "add", tr("Add Frames"), tr("Each tile that you click becomes its next frame")}},
        [this](int tool) {
            adding_ = tool == 1;
            emit focus_.changed();
        });
    selectTool_ = choices[0];
    addTool_ = choices[1];
    add_->setCheckable(true);

    list_->setObjectName("frames");
    list_->setIconSize({frameSide, frameSide});
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    duration_->setKeyboardTracking(false);
    duration_->setSingleStep(10);
    duration_->installEventFilter(this);
    earlier_->setObjectName("earlier");
    later_->setObjectName("later");
    QToolButton* remove =
        makeIconButton("trash", tr("Remove the picked frames, or all"), [this] { erase(); });
    remove->setObjectName("removeFrames");
    connect(list_, &QListWidget::itemSelectionChanged, this, [this] {
        focus_.workspace().endMerging();
        showChosen();
    });
    connect(duration_, &QSpinBox::valueChanged, this, &AnimationPanel::setDuration);

    frames_ = makeColumn({makeRow({durationLabel_, duration_, nullptr, earlier_, later_, remove}), list_});
    details_ = makeColumn(
        {makeRow({title_, nullptr, length_}), new AnimationPreview(focus), animate_, frames_, add_});
    advice_->setMinimumHeight(240);
    stack({makeColumn({details_, advice_}, panelMargin)});
}

Frames AnimationPanel::frames() const {
    const TileProps* entry = focus_.tile() ? focus_.tileset().find(*focus_.tile()) : nullptr;
    return entry ? entry->animation : Frames();
}

std::vector<int> AnimationPanel::chosenRows() const {
    const bool all = list_->selectedItems().isEmpty();
    std::vector<int> rows;
    for (int row = 0; row < std::min(list_->count(), int(frames().size())); ++row) {
        if (all || list_->item(row)->isSelected()) {
            rows.push_back(row);
        }
    }
    return rows;
}

void AnimationPanel::refresh() {
    const std::optional<Point> tile = focus_.tile();
    const Frames all = frames();
    if (!tile) {
        adding_ = false;
        selectTool_->setChecked(true);
    }
    addTool_->setEnabled(tile.has_value());
    add_->setChecked(adding_);
    add_->setText(adding_ ? tr("Done Adding") : tr("Add Frames"));
    details_->setVisible(tile.has_value());
    advice_->setVisible(!tile);
    frames_->setVisible(!all.empty());
    animate_->setVisible(focus_.selection().size() > 1);
    animate_->setText(tr("Animate These %1 Tiles").arg(focus_.selection().size()));
    title_->setText(focus_.selectionTitle());

    // Rows are kept, and with them what is picked.
    const QSignalBlocker quiet(list_);
    if (std::exchange(listed_, tile) != tile) {
        list_->clear();
    }
    while (list_->count() > int(all.size())) {
        delete list_->takeItem(list_->count() - 1);
    }
    double total = 0;
    for (int row = 0; row < int(all.size()); ++row) {
        const TileFrame& frame = all[row];
        QListWidgetItem* item = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
        const QPixmap picture = fitted(focus_.pictureOf(frame.tile), frameSide, devicePixelRatioF());
        QIcon untinted(picture);
        untinted.addPixmap(picture, QIcon::Selected);
        item->setIcon(untinted);
        item->setText(tr("Frame %1  ·  %2 ms").arg(row + 1).arg(frame.duration));
        total += frame.duration / 1000.0;
    }
    list_->setFixedHeight(std::max(list_->sizeHintForRow(0), 0) * std::min(list_->count(), 7) + 4);
    length_->setText(all.empty()
                         ? tr("Not animated")
                         : QString("%1, %2 s").arg(counted(all.size(), "%n frame", "%n frames")).arg(total));
    showChosen();
}

void AnimationPanel::showChosen() {
    const std::vector<int> rows = chosenRows();
    const bool one = list_->selectedItems().size() == 1 && !rows.empty();
    earlier_->setEnabled(one && rows.front() > 0);
    later_->setEnabled(one && rows.front() + 1 < list_->count());
    durationLabel_->setText(one                                  ? tr("This frame")
                            : int(rows.size()) == list_->count() ? tr("Every frame")
                                                                 : tr("These frames"));
    if (!rows.empty()) {
        const QSignalBlocker quiet(duration_);
        duration_->setValue(frames()[rows.front()].duration);
    }
}

void AnimationPanel::setFrames(const QString& label, const Frames& frames, const QString& mergeKey) {
    focus_.editSelection(
        label,
        [&](Point tile, const Record& entry) {
            return tile == focus_.tile() ? withFrames(entry, frames) : entry;
        },
        mergeKey);
}

void AnimationPanel::setDuration(int duration) {
    Frames next = frames();
    for (const int row : chosenRows()) {
        next[row].duration = duration;
    }
    setFrames(tr("Change frame duration"), next, "tile frame duration");
}

void AnimationPanel::moveFrame(int by) {
    Frames next = frames();
    const int row = chosenRows().front();
    std::swap(next[row], next[row + by]);
    setFrames(tr("Move frame"), next);
    list_->setCurrentRow(row + by, QItemSelectionModel::ClearAndSelect);
}

void AnimationPanel::erase() {
    Frames next = frames();
    int removed = 0;
    for (const int row : chosenRows()) {
        next.erase(next.begin() + row - removed++);
    }
    list_->clearSelection();
    setFrames(tr("Remove frames"), next);
}

void AnimationPanel::runCommand() {
    constexpr std::size_t mostFrames = 256;
    if (focus_.selection().size() < 2 || focus_.selection().size() > mostFrames) {
        focus_.workbench().notify(
            tr("First select the tiles to play in turn, from 2 to %1.").arg(mostFrames));
        return;
    }
    Frames next;
    for (const Point tile : focus_.selection()) {
        next.push_back({tile});
    }
    setFrames(tr("Animate tiles"), next);
    focus_.select({next.front().tile});
}

std::unique_ptr<Drag> AnimationPanel::press(const TilesetView& view, const Pointer& pointer) {
    if (!adding_ || !focus_.tile() || pointer.button != Qt::LeftButton) {
        return nullptr;
    }
    const auto append = [name = focus_.name(), owner = *focus_.tile(), last = std::optional<Point>()](
                            const Project& project, const std::vector<SheetStroke::Touch>& touches) mutable {
        return withTiles(project, name, std::array{owner}, [&](Point, const Record& entry) {
            Frames next = TileProps::schema().decode(entry).animation;
            for (const SheetStroke::Touch& touch : touches) {
                if (std::exchange(last, touch.tile) == touch.tile) {
                    continue;
                }
                // An animation starts with the tile itself.
                if (next.empty() && touch.tile != owner) {
                    next.push_back({owner});
                }
                next.push_back(next.empty() ? TileFrame{touch.tile}
                                            : TileFrame{touch.tile, next.back().duration});
            }
            return withFrames(entry, next);
        });
    };
    return std::make_unique<SheetStroke>(view, focus_.workspace(), tr("Add frames"), pointer, append);
}

void AnimationPanel::paint(const TilesetView& view, const Overlay& overlay) const {
    for (const TileProps& entry : focus_.tileset().props->tiles) {
        if (!entry.animation.empty() && view.tiles().contains(entry.tile)) {
            const QRect badge(overlay.toScreen(view.boxOf(entry.tile).min).toPoint() + QPoint(2, 2),
                              QSize(14, 14));
            overlay.painter.fillRect(badge, theme().canvas);
            icon("play", overlay.accent).paint(&overlay.painter, badge);
        }
    }
    std::map<Point, QStringList> numbers;
    int number = 0;
    for (const TileFrame& frame : frames()) {
        numbers[frame.tile].append(QString::number(++number));
    }
    for (const auto& [tile, shownAs] : numbers) {
        const QRectF area = overlay.toScreen(view.boxOf(tile));
        overlay.outline(area, theme().success);
        if (area.width() >= 20) {
            overlay.label({area.center().x(), area.bottom() - 1}, shownAs.mid(0, 3).join(' '));
        }
    }
}

} // namespace

ModePanel* makeAnimationPanel(TilesetFocus& focus, QToolBar& tools) {
    return new AnimationPanel(focus, tools);
}

} // namespace retake
