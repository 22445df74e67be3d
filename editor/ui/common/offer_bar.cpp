#include "editor/ui/common/offer_bar.h"

#include "editor/ui/common/widgets.h"

#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QMainWindow>
#include <QPushButton>
#include <QToolButton>

namespace retake {

OfferBar::OfferBar(QMainWindow& window, const QString& message, const std::vector<Choice>& choices,
                   const std::function<void()>& closed)
    : QFrame(&window), room_(window.centralWidget()), label_(makeLabel(message)) {
    setObjectName("offer");
    const auto answering = [this](const std::function<void()>& run) {
        return [this, run] {
            dismiss();
            if (run) {
                // A dialog that it opens would otherwise run inside a button that is being deleted.
                QMetaObject::invokeMethod(room_, run, Qt::QueuedConnection);
            }
        };
    };
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 7, 6, 7);
    row->addWidget(label_, 1);
    row->addSpacing(8);
    for (const Choice& choice : choices) {
        auto* button = new QPushButton(choice.text);
        button->setObjectName(choice.id);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, answering(choice.run));
        row->addWidget(button);
    }
    QToolButton* close = makeIconButton("close", tr("Close"), answering(closed));
    close->setObjectName("closeOffer");
    row->addWidget(close);
    room_->installEventFilter(this);
    show();
    place();
    raise();
}

void OfferBar::dismiss() {
    hide();
    deleteLater();
}

bool OfferBar::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move) {
        place();
    }
    return QFrame::eventFilter(watched, event);
}

void OfferBar::place() {
    constexpr int roomForNotices = 84;
    const QRect room = room_->geometry().adjusted(12, 0, -12, -roomForNotices);
    label_->setWordWrap(false);
    layout()->invalidate();
    const int width = std::min(layout()->totalSizeHint().width() + 4, room.width());
    label_->setWordWrap(true);
    layout()->invalidate();
    resize(width, layout()->totalHeightForWidth(width));
    move(room.center().x() - width / 2, room.bottom() - height());
}

} // namespace retake
