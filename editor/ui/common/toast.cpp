#include "editor/ui/common/toast.h"

#include "editor/ui/common/theme.h"

#include <QMainWindow>

namespace retake {

Toast::Toast(QMainWindow* window) : QLabel(window), window_(window) {
    setObjectName("toast");
    setTextFormat(Qt::PlainText);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &QWidget::hide);
}

void Toast::say(const QString& message, bool isProblem) {
    const QRect room = window_->centralWidget()->geometry().adjusted(24, 0, -24, -24);
    setStyleSheet("border-color: " + (isProblem ? theme().error : theme().accent).name());
    setText(message);
    setWordWrap(false);
    const int width = std::min(sizeHint().width() + 2, room.width());
    setWordWrap(true);
    resize(width, heightForWidth(width));
    move(room.center().x() - width / 2, room.bottom() - height());
    show();
    raise();
    timer_.start(int(2500 + 45 * message.size()));
}

} // namespace retake
