#include "editor/ui/palette/swatch_grid.h"

#include "editor/core/qt_types.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/palette/parts.h"

#include "editor/core/wording.h"
#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace retake {
namespace {

constexpr int margin = 2;
constexpr int lineRoom = 4;

} // namespace

SwatchGrid::SwatchGrid(std::vector<int> columnChoices, int largest)
    : columnChoices_(std::move(columnChoices)), largest_(largest) {
    setObjectName("swatches");
    setMinimumSize(80, 60);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    clock_.setInterval(16);
    connect(&clock_, &QTimer::timeout, this, &SwatchGrid::animate);
}

void SwatchGrid::setColors(std::vector<Color> colors, std::vector<ColorRange> ranges) {
    colors_ = std::move(colors);
    ranges_ = std::move(ranges);
    arrange();
    animate();
    update();
    select(selection_, current_);
}

void SwatchGrid::setCounts(UseCounts counts) {
    counts_ = std::move(counts);
    update();
}

void SwatchGrid::setInHand(int left, int right) {
    inHand_ = {left, right};
    update();
}

void SwatchGrid::select(Entries entries, int current) {
    std::erase_if(entries, [this](int entry) { return entry < 0 || entry >= int(colors_.size()); });
    current = entries.contains(current) ? current : entries.empty() ? -1 : *entries.begin();
    if (entries != selection_ || current != current_) {
        selection_ = std::move(entries);
        current_ = current;
        update();
        emit selectionChanged();
    }
}

void SwatchGrid::arrange() {
    const int below = ranges_.empty() ? 0 : lineRoom;
    int best = 0;
    for (const int columns : columnChoices_) {
        const int rows = std::max(1, (int(colors_.size()) + columns - 1) / columns);
        const int across = std::min(largest_, (width() - 2 * margin) / columns);
        const int down = std::min(across, (height() - 2 * margin) / rows - below);
        // A little squashing is better than other rows, in which ramps would no longer line up.
        if (const int side = std::max(3, down); side * 3 > best * 4) {
            best = side;
            columns_ = columns;
            pitch_ = {std::max(3, across), side + below};
        }
    }
}

void SwatchGrid::animate() {
    const auto isStill = [](const ColorRange& range) { return range.cycle == CycleMode::Off; };
    if (!isVisible() || std::ranges::all_of(ranges_, isStill)) {
        clock_.stop();
    } else if (!clock_.isActive()) {
        clock_.start();
    }
    if (std::vector<Color> now = cycled(colors_, ranges_, previewTick()); now != cycled_) {
        cycled_ = std::move(now);
        update();
    }
}

QRect SwatchGrid::areaOf(int entry) const {
    return {margin + entry % columns_ * pitch_.width(), margin + entry / columns_ * pitch_.height(),
            pitch_.width() - 1, pitch_.height() - 1 - (ranges_.empty() ? 0 : lineRoom)};
}

int SwatchGrid::nearestEntry(QPoint position) const {
    const int column = std::clamp((position.x() - margin) / pitch_.width(), 0, columns_ - 1);
    const int row = std::max(0, (position.y() - margin) / pitch_.height());
    return std::min(row * columns_ + column, int(colors_.size()) - 1);
}

std::optional<int> SwatchGrid::entryAt(QPoint position) const {
    const int entry = nearestEntry(position);
    return entry >= 0 && QRect(areaOf(entry).topLeft(), pitch_).contains(position) ? std::optional(entry)
                                                                                   : std::nullopt;
}

QString SwatchGrid::describe(int entry) const {
    QStringList facts{tr("Entry %1").arg(entry),
                      colors_[entry].alpha() == 0 ? tr("clear") : toQt(colors_[entry].text())};
    if (entry < int(counts_.size())) {
        facts.append(counts_[entry] == 0 ? tr("unused") : tr("%L1 px").arg(counts_[entry]));
    }
    for (const ColorRange& range : ranges_) {
        if (range.contains(entry)) {
            facts.append(toQt(range.name) + (range.locked ? tr(" (locked)") : ""));
        }
    }
    return facts.join("  ·  ");
}

bool SwatchGrid::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto& help = *static_cast<QHelpEvent*>(event);
        const std::optional<int> entry = entryAt(help.pos());
        QToolTip::showText(help.globalPos(), entry ? plainTip(describe(*entry)) : QString(), this,
                           areaOf(entry.value_or(0)));
        return true;
    }
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show) {
        arrange();
        animate();
    }
    return QWidget::event(event);
}

void SwatchGrid::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    for (int entry = 0; entry < int(colors_.size()); ++entry) {
        paintEntry(painter, entry);
    }
    for (const ColorRange& range : ranges_) {
        paintRange(painter, range);
    }
    paintSelection(painter);
    if (dragging_ == Dragging::Moving) {
        const QRect area = areaOf(dropEntry_);
        const QRect bar((dropsAfter_ ? area.right() : area.left() - 2), area.top() - 2, 3, area.height() + 4);
        painter.fillRect(bar.adjusted(-1, 0, 1, 0), Qt::black);
        painter.fillRect(bar, theme().accent);
    }
}

void SwatchGrid::paintEntry(QPainter& painter, int entry) const {
    const QRect area = areaOf(entry);
    paintColor(painter, area, colors_[entry]);
    if (isLightTheme() && inkOn(colors_[entry]) == Qt::black) {
        painter.setPen(theme().line);
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(area.adjusted(0, 0, -1, -1));
    }
    // The top keeps the entry's own colour, so that it can still be found.
    if (cycled_[entry] != colors_[entry]) {
        paintColor(painter, area.adjusted(0, area.height() / 2, 0, 0), cycled_[entry]);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(inkOn(colors_[entry]));
    if (entry < int(counts_.size()) && counts_[entry] == 0) {
        painter.drawRect(QRect(area.center(), QSize(2, 2)));
    }
    const QRectF exact(area);
    const double reach = std::min(8.0, exact.height() / 2);
    for (const int hand : {0, 1}) {
        if (inHand_[hand] == entry) {
            const QPointF corner = hand == 0 ? exact.topLeft() : exact.bottomRight();
            const double inwards = hand == 0 ? reach : -reach;
            painter.drawPolygon(
                QPolygonF({corner, corner + QPointF(inwards, 0), corner + QPointF(0, inwards)}));
        }
    }
}

void SwatchGrid::paintRange(QPainter& painter, const ColorRange& range) const {
    const QColor ink = range.cycle == CycleMode::Off ? theme().faint : theme().accent;
    for (int entry = range.first; entry <= std::min(range.last, int(colors_.size()) - 1); ++entry) {
        const QRect area = areaOf(entry);
        const QRect line = QRect(area.left(), area.bottom() + 2, pitch_.width(), 2)
                               .adjusted(entry == range.first ? 2 : 0, 0, entry == range.last ? -3 : 0, 0);
        for (int x = line.left(); x <= line.right(); ++x) {
            if (!range.locked || x % 4 < 2) {
                painter.fillRect(x, line.top(), 1, line.height(), ink);
            }
        }
    }
}

void SwatchGrid::paintSelection(QPainter& painter) const {
    painter.setBrush(Qt::NoBrush);
    for (auto first = selection_.begin(); first != selection_.end();) {
        int last = *first;
        while (selection_.contains(last + 1) && (last + 1) % columns_ != 0) {
            ++last;
        }
        const QRect run = areaOf(*first).united(areaOf(last));
        painter.setPen(theme().text);
        painter.drawRect(run.adjusted(-1, -1, 0, ranges_.empty() ? 0 : -2));
        painter.drawRect(run.adjusted(0, 0, -1, -1));
        painter.setPen(theme().panel);
        painter.drawRect(run.adjusted(1, 1, -2, -2));
        first = selection_.upper_bound(last);
    }
}

void SwatchGrid::selectRunTo(int entry) {
    Entries entries = kept_;
    for (int each = std::min(current_, entry); each <= std::max(current_, entry); ++each) {
        entries.insert(each);
    }
    select(std::move(entries), current_);
}

void SwatchGrid::mousePressEvent(QMouseEvent* event) {
    const std::optional<int> entry = entryAt(event->pos());
    dragging_ = Dragging::Nothing;
    if (event->button() == Qt::LeftButton) {
        const bool adds = event->modifiers().testFlag(Qt::ControlModifier);
        kept_ = adds ? selection_ : Entries();
        pressedAt_ = event->pos();
        if (!entry || (adds && kept_.erase(*entry) > 0)) {
            select(kept_, current_);
        } else if (event->modifiers().testFlag(Qt::ShiftModifier) && current_ >= 0) {
            dragging_ = Dragging::Selecting;
            selectRunTo(*entry);
        } else if (movable_ && selection_.contains(*entry)) {
            dragging_ = Dragging::Holding;
        } else {
            dragging_ = adds ? Dragging::Nothing : Dragging::Selecting;
            Entries entries = kept_;
            entries.insert(*entry);
            select(std::move(entries), adds && current_ >= 0 ? current_ : *entry);
        }
    }
    if (entry && event->modifiers() == Qt::NoModifier) {
        emit pressed(*entry, event->button());
    }
}

void SwatchGrid::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
    if (const std::optional<int> entry = entryAt(event->pos()); entry && event->button() == Qt::LeftButton) {
        emit doubleClicked(*entry);
    }
}

void SwatchGrid::mouseMoveEvent(QMouseEvent* event) {
    if (dragging_ == Dragging::Holding &&
        (event->pos() - pressedAt_).manhattanLength() >= QApplication::startDragDistance()) {
        dragging_ = Dragging::Moving;
    }
    if (dragging_ == Dragging::Moving) {
        dropEntry_ = nearestEntry(event->pos());
        dropsAfter_ = event->pos().x() > areaOf(dropEntry_).center().x() ||
                      event->pos().y() > areaOf(dropEntry_).top() + pitch_.height();
        update();
    } else if (dragging_ == Dragging::Selecting) {
        selectRunTo(nearestEntry(event->pos()));
    }
}

void SwatchGrid::mouseReleaseEvent(QMouseEvent*) {
    const Dragging was = std::exchange(dragging_, Dragging::Nothing);
    if (was == Dragging::Holding) {
        select({nearestEntry(pressedAt_)});
    } else if (was == Dragging::Moving) {
        update();
        emit dropped(dropEntry_ + (dropsAfter_ ? 1 : 0));
    }
}

void SwatchGrid::keyPressEvent(QKeyEvent* event) {
    const std::map<int, int> steps{
        {Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Up, -columns_}, {Qt::Key_Down, columns_}};
    if (steps.contains(event->key())) {
        select({std::max(0, std::min(current_ + steps.at(event->key()), int(colors_.size()) - 1))});
    } else if (event->key() == Qt::Key_Escape && dragging_ == Dragging::Moving) {
        dragging_ = Dragging::Nothing;
        update();
    } else if (event->key() == Qt::Key_Escape) {
        select({});
    } else {
        event->ignore();
    }
}

} // namespace retake
