#include "editor/ui/debug/value_tree.h"

#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/playtest/live_game.h"

#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>

namespace retake {
namespace {

using Kind = DebugValue::Kind;

constexpr int targetRole = Qt::UserRole + 1;
constexpr int kindRole = Qt::UserRole + 2;
constexpr int changedRole = Qt::UserRole + 3;

QByteArray bytesOf(const std::string& text) {
    return QByteArray::fromStdString(text);
}

void fillRow(QTreeWidgetItem& item, const DebugValue& value, std::int64_t moment) {
    const QString text =
        value.kind == Kind::Error || value.name == "…" ? translatedMessage(value.text) : toQt(value.text);
    if (item.data(0, ValueTree::pathRole).toByteArray() != bytesOf(value.path)) {
        item.setData(0, ValueTree::pathRole, bytesOf(value.path));
        item.setData(0, changedRole, {});
    } else if (item.text(1) != text) {
        item.setData(0, changedRole, qlonglong(moment));
    }
    const QVariant changedAt = item.data(0, changedRole);
    const bool marked =
        changedAt.isValid() && std::abs(moment - changedAt.toLongLong()) < ValueTree::markLength;
    // A table's or a long text's cell does not hold its whole value.
    const bool editable = !value.target.empty() && value.kind <= Kind::Text && !text.endsWith(u'…');

    item.setText(0, value.kind == Kind::Group ? translated(value.name) : toQt(value.name));
    item.setToolTip(0, plainTip(item.text(0)));
    item.setText(1, text);
    item.setToolTip(1, plainTip(text + (editable ? tr("\nDouble-click to change it.") : "")));
    item.setData(0, targetRole, editable ? toQt(value.target) : QString());
    item.setData(0, kindRole, int(value.kind));
    item.setForeground(0, value.kind == Kind::Group ? QBrush(theme().faint) : QBrush());
    item.setForeground(1, value.kind == Kind::Error ? QBrush(theme().error)
                          : marked                  ? QBrush(theme().warning)
                          : value.kind == Kind::Nil ? QBrush(theme().faint)
                                                    : QBrush());
    item.setChildIndicatorPolicy(value.hasParts ? QTreeWidgetItem::ShowIndicator
                                                : QTreeWidgetItem::DontShowIndicator);
}

} // namespace

AdvisingTree::AdvisingTree(const QStringList& headings) {
    setHeaderLabels(headings);
    setUniformRowHeights(true);
    setEditTriggers(NoEditTriggers);
    setIndentation(14);
    setMinimumSize(100, 50);
    setStyleSheet("QTreeView::item { padding: 1px 2px; }");
    header()->setSectionsMovable(false);
}

void AdvisingTree::setAdvice(const QString& advice) {
    advice_ = advice;
    viewport()->update();
}

void AdvisingTree::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (topLevelItemCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(theme().faint);
        painter.drawText(viewport()->rect().adjusted(12, 4, -12, -4), Qt::AlignCenter | Qt::TextWordWrap,
                         advice_);
    }
}

ValueTree::ValueTree(const QString& heading) : AdvisingTree({heading, tr("Value")}) {
    setColumnWidth(0, 160);
    const auto follow = [this](const QTreeWidgetItem* item) {
        const std::string path = item->data(0, pathRole).toByteArray().toStdString();
        if (filling_) {
            return;
        }
        if (item->isExpanded()) {
            opened_.insert(path);
            emit unfolded();
        } else {
            opened_.erase(path);
        }
    };
    connect(this, &QTreeWidget::itemExpanded, this, follow);
    connect(this, &QTreeWidget::itemCollapsed, this, follow);
    connect(this, &QTreeWidget::itemDoubleClicked, this, &ValueTree::startEditing);
    connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item, int column) {
        if (!filling_ && column == 1) {
            emit edited(item->data(0, targetRole).toString(), item->text(1));
        }
    });
}

void ValueTree::startEditing(QTreeWidgetItem* item) {
    const QString target = item->data(0, targetRole).toString();
    if (target.isEmpty()) {
        return;
    }
    if (item->data(0, kindRole) == int(Kind::Boolean)) {
        emit edited(target, item->text(1) == "true" ? "false" : "true");
        return;
    }
    const QScopedValueRollback filling(filling_, true);
    item->setFlags(item->flags() | Qt::ItemIsEditable);
    editItem(item, 1);
}

void ValueTree::display(const std::vector<DebugValue>& values, std::int64_t moment) {
    if (state() != EditingState || values.empty()) {
        const QScopedValueRollback filling(filling_, true);
        fill(invisibleRootItem(), values, moment);
    }
}

void ValueTree::fill(QTreeWidgetItem* parent, const std::vector<DebugValue>& values, std::int64_t moment) {
    while (parent->childCount() > int(values.size())) {
        delete parent->child(parent->childCount() - 1);
    }
    for (int row = 0; const DebugValue& value : values) {
        QTreeWidgetItem* item = row < parent->childCount() ? parent->child(row) : new QTreeWidgetItem(parent);
        ++row;
        fillRow(*item, value, moment);
        fill(item, value.parts, moment);
        item->setExpanded(value.hasParts && opened_.contains(value.path));
    }
}

void ValueTree::assignThrough(Workbench& workbench, const std::function<DebugScope()>& scope) {
    connect(this, &ValueTree::edited, this,
            [this, &workbench, scope](const QString& target, const QString& text) {
                LiveGame::of(workbench).execute(this, scope(), target + " = " + text,
                                                [&workbench](const std::vector<DebugValue>& results) {
                                                    if (!results.empty() && results[0].kind == Kind::Error) {
                                                        workbench.notify(Diagnostic{"", 0, results[0].text});
                                                    }
                                                });
            });
}

} // namespace retake
