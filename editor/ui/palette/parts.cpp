#include "editor/ui/palette/parts.h"

#include "editor/art/color_ramps.h"
#include "editor/core/qt_types.h"
#include "editor/ui/inspector/inputs.h"

#include <QElapsedTimer>
#include <QEvent>
#include <QPainter>
#include <QScopedValueRollback>

namespace retake {

bool Adjustment::apply(const QString& label, const Edit& edit) {
    if (!isUnderWay()) {
        start_ = workspace_.project();
        workspace_.endMerging();
    }
    const QScopedValueRollback applying(applying_, true);
    const bool done = workspace_.edit(
        label, [&](const Project&) { return edit(start_); }, "adjust " + label);
    result_ = workspace_.project();
    return done;
}

bool Adjustment::isUnderWay() const {
    return applying_ || (result_ && diff(*result_, workspace_.project()).empty());
}

void Adjustment::end() {
    result_.reset();
}

NumberBox::NumberBox(const QString& name, int least, int most) {
    setObjectName(name);
    setAccessibleName(name);
    setRange(least, most);
    setButtonSymbols(NoButtons);
    setAlignment(Qt::AlignRight);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumWidth(34);
}

void NumberBox::display(int number) {
    if (number != value()) {
        const QSignalBlocker quiet(this);
        setValue(number);
    }
}

bool NumberBox::event(QEvent* event) {
    if (asksForUndoKeys(*event) || (event->type() == QEvent::Wheel && !hasFocus())) {
        event->ignore();
        return false;
    }
    return QSpinBox::event(event);
}

std::int64_t previewTick() {
    static const QElapsedTimer clock = [] {
        QElapsedTimer started;
        started.start();
        return started;
    }();
    return clock.elapsed() * ticksPerSecond / 1000;
}

void paintColor(QPainter& painter, const QRect& area, Color color) {
    if (color.alpha() < 255) {
        const QSize half = area.size() / 2;
        painter.fillRect(area, QColor(0x9a9da6));
        painter.fillRect(QRect(area.topLeft(), half), QColor(0x60636c));
        painter.fillRect(area.adjusted(half.width(), half.height(), 0, 0), QColor(0x60636c));
    }
    painter.fillRect(area, toQt(color));
}

QColor inkOn(Color color) {
    return color.alpha() > 127 && brightnessOf(color) > 140000 ? Qt::black : Qt::white;
}

QString asMenuText(const std::string& name) {
    return toQt(name).replace('&', "&&");
}

} // namespace retake
