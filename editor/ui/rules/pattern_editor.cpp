#include "editor/ui/rules/pattern_editor.h"

#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"

#include "editor/core/wording.h"
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace retake {
namespace {

QString meaningOf(int entry, const RuleContext& context) {
    if (entry == pattern::ignored) {
        return tr("Anything");
    }
    if (entry == -pattern::anyValue) {
        return tr("Is empty");
    }
    return (entry > 0 ? tr("Is: ") : tr("Is not: ")) + context.nameOf(std::abs(entry));
}

} // namespace

PatternEditor::PatternEditor() {
    setMouseTracking(true);
    setFocusPolicy(Qt::ClickFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setCursor(Qt::PointingHandCursor);
    setMinimumSize(140, 120);
    setAccessibleName(tr("Pattern"));
}

void PatternEditor::showPattern(const Pattern& pattern, const RuleContext& context) {
    pattern_ = resized(pattern, sideOf(pattern));
    context_ = context;
    update();
}

std::vector<PatternCell> PatternEditor::cells() const {
    const int side = int(pattern_.size());
    const double largestCell = context_.grid.shape == GridShape::Square ? 64 : 96;
    QRectF area(0, 0, std::min(width() - 6.0, side * largestCell),
                std::min(height() - 6.0, side * largestCell));
    area.moveCenter(QRectF(rect()).center());
    return layOutPattern(context_.grid, side, area);
}

QPoint PatternEditor::centerOf(Point at) const {
    return cells().at(at.y * pattern_.size() + at.x).outline.boundingRect().center().toPoint();
}

std::optional<Point> PatternEditor::cellAt(QPointF position) const {
    std::optional<Point> beside;
    for (const PatternCell& cell : cells()) {
        if (cell.outline.containsPoint(position, Qt::OddEvenFill)) {
            return cell.at;
        }
        // A click in the gap between two cells is not lost.
        if (cell.outline.intersects(QRectF(position - QPointF(3, 3), QSizeF(6, 6)))) {
            beside = cell.at;
        }
    }
    return beside;
}

bool PatternEditor::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (const auto* key = dynamic_cast<QKeyEvent*>(event); key && ink_ && key->key() == Qt::Key_Escape) {
        if (type == QEvent::KeyPress) {
            endStroke(false);
        }
        event->accept();
        return true;
    }
    if (type == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const std::optional<Point> at = cellAt(help->pos());
        QToolTip::showText(help->globalPos(), plainTip(at ? meaningOf(pattern_[at->y][at->x], context_) : ""),
                           this);
        return true;
    }
    if (type == QEvent::Leave) {
        hovered_.reset();
        update();
    } else if (type == QEvent::Hide) {
        endStroke(true);
    }
    return QWidget::event(event);
}

void PatternEditor::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const std::vector<PatternCell> all = cells();
    for (const PatternCell& cell : all) {
        paintPatternCell(painter, cell.outline, pattern_[cell.at.y][cell.at.x], context_);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().accent, 3, Qt::SolidLine, Qt::SquareCap, Qt::RoundJoin));
    painter.drawPolygon(all[all.size() / 2].outline);
    if (const auto cell = std::ranges::find(all, hovered_.value_or(Point{-1, -1}), &PatternCell::at);
        cell != all.end()) {
        painter.setPen(QPen(theme().text, 1.5));
        painter.drawPolygon(cell->outline);
    }
}

void PatternEditor::mousePressEvent(QMouseEvent* event) {
    const std::optional<Point> at = cellAt(event->position());
    if (!at || ink_) {
        return;
    }
    const int wanted = event->button() == Qt::LeftButton    ? value_
                       : event->button() == Qt::RightButton ? -value_
                                                            : pattern::ignored;
    ink_ = pattern_[at->y][at->x] == wanted ? pattern::ignored : wanted;
    paintAt(*at);
}

void PatternEditor::mouseMoveEvent(QMouseEvent* event) {
    hovered_ = cellAt(event->position());
    if (ink_ && hovered_) {
        paintAt(*hovered_);
    }
    update();
}

void PatternEditor::mouseReleaseEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton) {
        endStroke(true);
    }
}

void PatternEditor::paintAt(Point at) {
    if (pattern_[at.y][at.x] != *ink_) {
        Pattern next = pattern_;
        next[at.y][at.x] = *ink_;
        emit painted(next);
    }
}

void PatternEditor::endStroke(bool kept) {
    if (std::exchange(ink_, std::nullopt)) {
        emit strokeEnded(kept);
    }
}

} // namespace retake
