#include "editor/ui/inspector/inputs.h"

#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"

#include "editor/core/wording.h"
#include <QAbstractItemView>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QStylePainter>
#include <QToolButton>

namespace retake {

bool asksForUndoKeys(const QEvent& event) {
    if (event.type() != QEvent::ShortcutOverride) {
        return false;
    }
    const auto& key = static_cast<const QKeyEvent&>(event);
    return key.modifiers().testFlag(Qt::ControlModifier) && !key.modifiers().testFlag(Qt::AltModifier) &&
           (key.key() == Qt::Key_Z || key.key() == Qt::Key_Y);
}

LineInput::LineInput() {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(24);
}

void LineInput::display(const std::optional<QString>& value) {
    setPlaceholderText(value ? QString() : tr("Mixed"));
    if (text() != value.value_or(QString())) {
        setText(value.value_or(QString()));
        if (!hasFocus()) {
            setCursorPosition(0);
        }
    }
}

bool LineInput::event(QEvent* event) {
    if (asksForUndoKeys(*event)) {
        event->ignore();
        return false;
    }
    return QLineEdit::event(event);
}

ChoiceBox::ChoiceBox() {
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setFixedHeight(24);
    setMaxVisibleItems(16);
    setPlaceholderText(tr("Mixed"));
}

void ChoiceBox::paintEvent(QPaintEvent*) {
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const int room =
        style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this).width() -
        (option.currentIcon.isNull() ? 0 : option.iconSize.width() + 4);
    option.currentText = fontMetrics().elidedText(currentIndex() < 0 ? placeholderText() : currentText(),
                                                  Qt::ElideMiddle, room);
    painter.setPen(currentIndex() < 0 ? palette().placeholderText().color() : palette().text().color());
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

void ChoiceBox::showPopup() {
    if (aboutToOpen) {
        aboutToOpen();
    }
    view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + 24, 420));
    QComboBox::showPopup();
}

void ChoiceBox::wheelEvent(QWheelEvent* event) {
    hasFocus() ? QComboBox::wheelEvent(event) : event->ignore();
}

FieldLabel::FieldLabel(QString text, bool onRestart) : text_(std::move(text)), onRestart_(onRestart) {
    setAccessibleName(text_);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(24);
}

void FieldLabel::setOverridden(bool overridden) {
    if (std::exchange(overridden_, overridden) != overridden) {
        update();
    }
}

void FieldLabel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const int room = width() - (overridden_ ? 18 : 0) - (onRestart_ ? 16 : 0);
    const QString shown = fontMetrics().elidedText(text_, Qt::ElideRight, room);
    painter.setPen(overridden_ ? theme().accent : theme().faint);
    painter.drawText(rect(), Qt::AlignVCenter, shown);
    if (onRestart_) {
        icon("restart", theme().warning)
            .paint(&painter, fontMetrics().horizontalAdvance(shown) + 4, height() / 2 - 6, 12, 12);
    }
}

SectionHeader::SectionHeader(bool minor) : minor_(minor) {
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setFixedHeight(minor ? 24 : 26);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* buttons = new QHBoxLayout(this);
    buttons->setContentsMargins(0, 0, 3, 0);
    buttons->setSpacing(0);
    buttons->addStretch();
}

void SectionHeader::setTitle(const QString& title, bool marked) {
    if (accessibleName() != title || marked_ != marked) {
        setAccessibleName(title);
        marked_ = marked;
        update();
    }
}

void SectionHeader::addButton(QWidget* button) {
    layout()->addWidget(button);
}

void SectionHeader::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(theme().accent) : minor_ ? QPen(theme().line) : QPen(Qt::NoPen));
    painter.setBrush(!minor_ || underMouse() ? QBrush(theme().raised) : QBrush());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    retake::icon(isChecked() ? "chevron-down" : "chevron-right", theme().faint)
        .paint(&painter, 4, height() / 2 - 7, 14, 14);

    int left = 22;
    if (!icon().isNull()) {
        icon().paint(&painter, left, height() / 2 - 8, 16, 16);
        left += 21;
    }
    QFont lettering = font();
    lettering.setWeight(minor_ ? QFont::Normal : QFont::DemiBold);
    painter.setFont(lettering);
    painter.setPen(marked_ ? theme().accent : theme().text);
    const QRect room = rect().adjusted(left, 0, -layout()->sizeHint().width(), 0);
    painter.drawText(room, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(accessibleName(), Qt::ElideRight, room.width()));
}

QToolButton* makeSmallButton(const QString& iconName, const QString& tip,
                             const std::function<void()>& clicked) {
    QToolButton* button = makeIconButton(iconName, tip, clicked);
    button->setIconSize({14, 14});
    button->setFixedSize(20, 20);
    return button;
}

QMenu* makePopup(QWidget* parent) {
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setToolTipsVisible(true);
    return menu;
}

void popUnder(QMenu* menu, const QWidget* widget) {
    menu->popup(widget->mapToGlobal(QPoint(0, widget->height())));
}

void setContextMenu(QWidget* widget, const std::function<void(QMenu&)>& fill) {
    widget->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(widget, &QWidget::customContextMenuRequested, widget, [widget, fill](QPoint at) {
        QMenu* menu = makePopup(widget);
        fill(*menu);
        menu->isEmpty() ? menu->deleteLater() : menu->popup(widget->mapToGlobal(at));
    });
}

} // namespace retake
