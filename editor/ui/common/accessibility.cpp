#include "editor/ui/common/accessibility.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QTextDocumentFragment>

namespace retake {
namespace {

QString wordsOf(const QLayoutItem* item) {
    const auto* label = qobject_cast<const QLabel*>(item->widget());
    return label ? label->text() : QString();
}

/// Nothing when the control is not in the layout; empty when it is, with no label before it.
std::optional<QString> labelIn(QLayout& layout, const QWidget& control) {
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem* item = layout.itemAt(index);
        std::optional<QString> found = item->widget() == &control ? QString()
                                       : item->layout()           ? labelIn(*item->layout(), control)
                                                                  : std::nullopt;
        if (found) {
            return found->isEmpty() && index > 0 ? wordsOf(layout.itemAt(index - 1)) : found;
        }
    }
    return std::nullopt;
}

QString labelOf(const QWidget& widget) {
    QLayout* layout = widget.isWindow() ? nullptr : widget.parentWidget()->layout();
    return layout ? labelIn(*layout, widget).value_or(QString()) : QString();
}

QString tipOf(const QWidget& widget) {
    QString tip = widget.toolTip();
    return (Qt::mightBeRichText(tip) ? QTextDocumentFragment::fromHtml(tip).toPlainText() : tip)
        .replace(QChar::LineSeparator, '\n')
        .section('\n', 0, 0);
}

QString nameFor(const QWidget& control) {
    const auto* line = qobject_cast<const QLineEdit*>(&control);
    if (line && labelOf(control).isEmpty() && !line->placeholderText().isEmpty()) {
        return line->placeholderText();
    }
    for (const QWidget* widget = &control; widget; widget = widget->parentWidget()) {
        // What stands before a button is seldom about it.
        const QString label = qobject_cast<const QAbstractButton*>(widget) && !widget->toolTip().isEmpty()
                                  ? QString()
                                  : labelOf(*widget);
        for (const QString& name : {widget == &control ? QString() : widget->accessibleName(), label,
                                    tipOf(*widget), widget->windowTitle()}) {
            if (!name.isEmpty()) {
                return QString(name).remove("[*]");
            }
        }
    }
    return {};
}

void addLaidOut(QLayout& layout, QList<QWidget*>& widgets) {
    QList<QLayoutItem*> items;
    if (auto* form = qobject_cast<QFormLayout*>(&layout)) {
        for (int row = 0; row < form->rowCount(); ++row) {
            items << form->itemAt(row, QFormLayout::FieldRole);
        }
        items.removeAll(nullptr);
    } else {
        for (int index = 0; index < layout.count(); ++index) {
            items << layout.itemAt(index);
        }
    }
    for (QLayoutItem* item : items) {
        if (item->layout()) {
            addLaidOut(*item->layout(), widgets);
        } else if (item->widget()) {
            widgets << item->widget();
        }
    }
}

/// Chains the widget and what it holds after `last`, which follows along.
void chainTabs(QWidget& widget, QWidget*& last) {
    if (widget.focusPolicy() & Qt::TabFocus && !widget.focusProxy()) {
        if (last) {
            QWidget::setTabOrder(last, &widget);
        }
        last = &widget;
    }
    QList<QWidget*> children;
    if (widget.layout()) {
        addLaidOut(*widget.layout(), children);
    }
    for (QWidget* child : widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (!children.contains(child)) {
            children << child;
        }
    }
    for (QWidget* child : children) {
        if (!child->isWindow() && !child->isHidden()) {
            chainTabs(*child, last);
        }
    }
}

/// A name that the control was given by hand stays.
void name(QWidget& widget) {
    constexpr const char* derived = "derivedName";
    const auto* button = qobject_cast<QAbstractButton*>(&widget);
    if (widget.accessibleName() == widget.property(derived).toString() &&
        (button ? button->text().isEmpty() : widget.focusPolicy() != Qt::NoFocus)) {
        widget.setProperty(derived, nameFor(widget));
        widget.setAccessibleName(widget.property(derived).toString());
    }
}

class Watcher : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        const bool isTab =
            event->type() == QEvent::KeyPress && (static_cast<QKeyEvent*>(event)->key() == Qt::Key_Tab ||
                                                  static_cast<QKeyEvent*>(event)->key() == Qt::Key_Backtab);
        const bool renames = event->type() == QEvent::Show || event->type() == QEvent::ToolTipChange;
        auto* widget = isTab || renames ? qobject_cast<QWidget*>(watched) : nullptr;
        if (widget && isTab) {
            QWidget* last = nullptr;
            chainTabs(*widget->window(), last);
        } else if (widget && widget->isVisible()) {
            name(*widget);
        }
        return false;
    }
};

} // namespace

void installAccessibility() {
    static auto* const watcher = new Watcher(qApp);
    qApp->installEventFilter(watcher);
}

} // namespace retake
