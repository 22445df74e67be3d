#pragma once

#include "editor/ui/playtest/live_game.h"

#include <QEvent>
#include <QWidget>

namespace retake {

/// Has a widget look at the game whenever there may be news, while it is visible: at once, and then at a rate
/// that can be read.
class LiveFollower : public QObject {
public:
    LiveFollower(QWidget* widget, LiveGame& live, std::function<void()> look)
        : QObject(widget), widget_(widget), look_(std::move(look)) {
        rest_.setSingleShot(true);
        rest_.setInterval(100);
        rest_.callOnTimeout(this, [this] {
            if (owed_) {
                lookNow();
            }
        });
        connect(&live, &LiveGame::frameShown, this, [this] {
            owed_ = true;
            if (!rest_.isActive()) {
                lookNow();
            }
        });
        connect(&live, &LiveGame::scopeChanged, this, &LiveFollower::lookNow);
        widget->installEventFilter(this);
    }

    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::Show) {
            lookNow();
        }
        return false;
    }

private:
    void lookNow() {
        owed_ = false;
        if (widget_->isVisible()) {
            rest_.start();
            look_();
        }
    }

    QWidget* widget_;
    std::function<void()> look_;
    QTimer rest_;
    bool owed_ = false;
};

} // namespace retake
