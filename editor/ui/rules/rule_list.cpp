#include "editor/ui/rules/rule_list.h"

#include "editor/core/qt_types.h"
#include "editor/ui/common/theme.h"
#include "runtime/tiling/rule_layers.h"

#include "editor/core/wording.h"
#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace retake {
namespace {

constexpr int groupHeight = 28;
constexpr int ruleHeight = 42;
constexpr int pictureSide = 32;
constexpr int buttonWidth = 26;

QRect iconIn(const QRect& area) {
    QRect square(0, 0, 15, 15);
    square.moveCenter(area.center());
    return square;
}

QRect foldButtonOf(const QRect& row) {
    return {row.left(), row.top(), buttonWidth, row.height()};
}

QRect eyeButtonOf(const QRect& row) {
    return {row.right() - buttonWidth, row.top(), buttonWidth, row.height()};
}

void paintText(QPainter& painter, const QRect& area, const QString& text, const QColor& color) {
    painter.setPen(color);
    painter.drawText(area, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width()));
}

/// What sets the rule apart besides its pictures.
QString summaryOf(const Rule& rule) {
    QStringList parts;
    if (rule.tiles.size() > 1) {
        parts.append(tr("1 of %1").arg(rule.tiles.size()));
    }
    if (rule.chance < 1) {
        parts.append(QString("%1%").arg(rule.chance * 100, 0, 'g', 3));
    }
    if (rule.mirrorX || rule.mirrorY) {
        parts.append(QString(rule.mirrorX ? "↔" : "") + (rule.mirrorY ? "↕" : ""));
    }
    if (rule.modulo != Point{1, 1}) {
        parts.append(tr("every %1×%2").arg(rule.modulo.x).arg(rule.modulo.y));
    }
    return parts.join(" · ");
}

} // namespace

class RuleList::Rows : public QStyledItemDelegate {
public:
    explicit Rows(RuleList* list) : QStyledItemDelegate(list), list_(*list) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const RuleAddress at = list_.rows_[index.row()];
        const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
        const bool selected = at == list_.selected_;
        const bool enabled = list_.isEnabledAt(at);
        painter->save();
        if (selected || hovered || !at.isRule()) {
            painter->fillRect(option.rect, selected ? theme().selection : theme().raised);
        }
        if (hovered || selected || !enabled) {
            icon(enabled ? "eye" : "eye-off", theme().faint).paint(painter, iconIn(eyeButtonOf(option.rect)));
        }
        painter->setOpacity(enabled && list_.isEnabledAt({at.group}) ? 1 : 0.4);
        if (at.isRule()) {
            list_.paintRule(*painter, option.rect, at);
        } else {
            list_.paintGroup(*painter, option.rect, at.group);
        }
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override {
        return {120, list_.rows_[index.row()].isRule() ? ruleHeight : groupHeight};
    }

private:
    const RuleList& list_;
};

RuleList::RuleList() {
    setItemDelegate(new Rows(this));
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAccessibleName(tr("Rules"));
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (!showing_ && row >= 0) {
            emit chosen(rows_[row]);
        }
    });
}

void RuleList::showRules(const Project& project, const std::string& ruleSet, const RuleContext& context,
                         RuleAddress selected) {
    const auto* found = project.find<RuleSet>(ruleSet);
    const Props<RuleSetProps> next = found ? found->props : Props<RuleSetProps>();
    // Groups are known by position, which is worth nothing once they have come, gone or moved.
    std::erase_if(folded_, [&](int group) {
        return group >= std::ssize(next->groups) || next->groups[group].name != rules_->groups[group].name;
    });
    project_ = project;
    rules_ = next;
    context_ = context;
    selected_ = selected;
    if (selected.isRule()) {
        folded_.erase(selected.group);
    }
    layOutRows();
}

void RuleList::layOutRows() {
    const QScopedValueRollback showing(showing_, true);
    std::vector<RuleAddress> rows;
    for (int group = 0; group < std::ssize(rules_->groups); ++group) {
        const int shown = folded_.contains(group) ? 0 : int(rules_->groups[group].rules.size());
        for (int rule = -1; rule < shown; ++rule) {
            rows.push_back({group, rule});
        }
    }
    if (rows != rows_) {
        const int scrolled = verticalScrollBar()->value();
        clear();
        rows_ = std::move(rows);
        addItems(QStringList(qsizetype(rows_.size()), QString()));
        doItemsLayout();
        verticalScrollBar()->setValue(scrolled);
    }
    setCurrentRow(int(std::ranges::find(rows_, selected_) - rows_.begin()));
    viewport()->update();
}

QRect RuleList::rectOf(RuleAddress at) const {
    return visualItemRect(item(int(std::ranges::find(rows_, at) - rows_.begin())));
}

bool RuleList::isEnabledAt(RuleAddress at) const {
    return at.isRule() ? findRule(*rules_, at)->enabled : rules_->groups[at.group].enabled;
}

void RuleList::toggleFolded(int group) {
    if (folded_.erase(group) == 0) {
        folded_.insert(group);
    }
    layOutRows();
}

void RuleList::paintGroup(QPainter& painter, const QRect& row, int group) const {
    const RuleGroup& shown = rules_->groups[group];
    icon(folded_.contains(group) ? "chevron-right" : "chevron-down")
        .paint(&painter, iconIn(foldButtonOf(row)));
    const QRect text = row.adjusted(buttonWidth, 0, -buttonWidth - 2, 0);
    painter.setPen(theme().faint);
    painter.drawText(text, Qt::AlignVCenter | Qt::AlignRight, QString::number(shown.rules.size()));
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    painter.setFont(bold);
    paintText(painter, text.adjusted(0, 0, -28, 0),
              shown.name.empty() ? tr("Group %1").arg(group + 1) : toQt(shown.name), theme().text);
}

void RuleList::paintRule(QPainter& painter, const QRect& row, RuleAddress at) const {
    const Rule& rule = *findRule(*rules_, at);
    QRect picture(row.left() + 8, row.top() + (ruleHeight - pictureSide) / 2, pictureSide, pictureSide);
    painter.fillRect(picture.adjusted(-1, -1, 1, 1), theme().canvas);
    paintPattern(painter, picture, rule.pattern, context_);
    icon("chevron-right", theme().faint).paint(&painter, picture.adjusted(pictureSide + 2, 10, 14, -10));
    picture.translate(pictureSide + 16, 0);
    painter.fillRect(picture, theme().canvas);
    if (!rule.tiles.empty()) {
        paintOutput(painter, picture, project_, rules_->tileset, rule.tiles.front());
    }

    const bool faulty = !ruleFault(rule).empty();
    const QString summary = faulty ? tr("Skipped") : summaryOf(rule);
    const QRect text(QPoint(picture.right() + 9, picture.top()),
                     QPoint(row.right() - buttonWidth, picture.bottom()));
    const QString name = rule.name.empty() ? tr("Rule %1").arg(at.rule + 1) : toQt(rule.name);
    // A long name goes on to the second line, where that is free.
    const QString fitting = fontMetrics().elidedText(name, Qt::ElideRight, text.width());
    const qsizetype cut = summary.isEmpty() && fitting != name ? name.lastIndexOf(' ', fitting.size()) : -1;
    const QRect lower = text.adjusted(0, pictureSide / 2, 0, 0);
    paintText(painter, text.adjusted(0, 0, 0, summary.isEmpty() && cut < 0 ? 0 : -pictureSide / 2),
              cut < 0 ? name : name.left(cut), theme().text);
    paintText(painter, lower, cut < 0 ? QString() : name.mid(cut + 1), theme().text);
    paintText(painter, lower, summary, faulty ? theme().error : theme().faint);
}

void RuleList::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (drop_) {
        QPainter(viewport()).fillRect(0, std::max(drop_->y - 1, 0), viewport()->width(), 2, theme().accent);
    }
}

bool RuleList::event(QEvent* event) {
    if (const auto* key = dynamic_cast<QKeyEvent*>(event); key && drop_ && key->key() == Qt::Key_Escape) {
        if (event->type() == QEvent::KeyPress) {
            drop_.reset();
            pressedAt_.reset();
            viewport()->update();
        }
        event->accept();
        return true;
    }
    return QListWidget::event(event);
}

void RuleList::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    if (!index.isValid()) {
        return;
    }
    const RuleAddress at = rows_[index.row()];
    const QRect row = visualRect(index);
    const bool left = event->button() == Qt::LeftButton;
    if (left && eyeButtonOf(row).contains(event->pos())) {
        emit enabledToggled(at, !isEnabledAt(at));
        return;
    }
    emit chosen(at);
    if (left && !at.isRule() && foldButtonOf(row).contains(event->pos())) {
        toggleFolded(at.group);
    } else if (left) {
        pressedAt_ = event->pos();
    }
}

void RuleList::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
    if (std::exchange(pressedAt_, std::nullopt) && !selected_.isRule()) {
        toggleFolded(selected_.group);
    }
}

void RuleList::mouseMoveEvent(QMouseEvent* event) {
    if (!pressedAt_ || rows_.empty() ||
        (!drop_ && (event->pos() - *pressedAt_).manhattanLength() < QApplication::startDragDistance())) {
        return;
    }
    const int y = event->pos().y();
    const int beyond = y - std::clamp(y, 0, viewport()->height());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + std::clamp(beyond, -ruleHeight, ruleHeight));
    drop_ = dropAt(event->pos());
    viewport()->update();
}

void RuleList::mouseReleaseEvent(QMouseEvent*) {
    pressedAt_.reset();
    const std::optional<Drop> drop = std::exchange(drop_, std::nullopt);
    if (!drop) {
        return;
    }
    viewport()->update();
    RuleAddress to = drop->before;
    if (!to.isRule()) {
        to.group -= to.group > selected_.group ? 1 : 0;
    } else if (to.group == selected_.group) {
        to.rule -= to.rule > selected_.rule ? 1 : 0;
    }
    if (to != selected_ && to.isRule() == selected_.isRule()) {
        emit dragged(selected_, to);
    }
}

RuleList::Drop RuleList::dropAt(QPoint position) const {
    const int y = std::clamp(position.y(), 0, viewport()->height() - 1);
    const QModelIndex index = indexAt({1, y});
    const RuleAddress over = index.isValid() ? rows_[index.row()] : rows_.back();
    QRect span = rectOf(over);
    if (!selected_.isRule()) {
        span = rectOf({over.group}) | rectOf({over.group, int(rules_->groups[over.group].rules.size()) - 1});
    } else if (!over.isRule()) {
        return {{over.group, 0}, span.bottom() + 1};
    }
    const int after = y > span.center().y() ? 1 : 0;
    return {selected_.isRule() ? RuleAddress{over.group, over.rule + after} : RuleAddress{over.group + after},
            span.top() + after * span.height()};
}

} // namespace retake
