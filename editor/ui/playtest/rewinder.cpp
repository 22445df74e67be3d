#include "editor/ui/playtest/rewinder.h"

#include "editor/ui/playtest/recordings.h"

#include <ranges>

namespace retake {

QString timeText(std::int64_t ticks) {
    const std::int64_t tenths = ticks * 10 / ticksPerSecond;
    return tenths < 600 ? QString("%1.%2 s").arg(tenths / 10).arg(tenths % 10)
                        : QString("%1:%2.%3")
                              .arg(tenths / 600)
                              .arg(tenths / 10 % 60, 2, 10, QChar('0'))
                              .arg(tenths % 10);
}

Rewinder::Rewinder(Recordings& recordings, QObject* parent) : QObject(parent), recordings_(recordings) {
    watching_.setTimerType(Qt::PreciseTimer);
    watching_.setInterval(1000 / ticksPerSecond);
    watching_.callOnTimeout(this, &Rewinder::watch);
}

void Rewinder::seek(std::int64_t tick) {
    if (runs_.empty()) {
        return;
    }
    watching_.stop();
    emit aboutToSeek();
    const Footage& footage = *shown()->footage;
    tick = std::clamp<std::int64_t>(tick, 0, footage.plannedLength());
    if (tick > footage.length()) {
        emit skipRequested(tick);
    } else {
        show(tick);
    }
}

void Rewinder::choose(std::size_t position) {
    watching_.stop();
    emit aboutToSeek();
    shown_ = position;
    selection_.reset();
    share();
    show(shown()->footage->length());
}

void Rewinder::setWatching(bool watching) {
    watching_.stop();
    if (watching && shown()) {
        seek(rewound_ && tick_ < shown()->footage->length() ? tick_ : shown()->footage->firstPicture());
        watchedTo_ = double(tick_);
        sinceWatched_.start();
        watching_.start();
    }
    emit changed();
}

void Rewinder::watch() {
    watchedTo_ += double(sinceWatched_.restart()) / 1000 * ticksPerSecond * speed_;
    const std::int64_t length = shown()->footage->length();
    const std::int64_t tick = std::min(std::int64_t(watchedTo_), length);
    if (tick == length) {
        watching_.stop();
    }
    if (tick != tick_ || tick == length) {
        show(tick);
    }
}

void Rewinder::setSpeed(double speed) {
    speed_ = speed;
    emit speedChanged(speed);
}

void Rewinder::select(std::optional<TickRange> ticks) {
    selection_ = ticks;
    emit changed();
}

void Rewinder::show(std::int64_t tick) {
    const Footage& footage = *shown()->footage;
    if (showsGamesRun() && tick == footage.length()) {
        showGame();
        return;
    }
    const std::optional<KeptPicture> picture = footage.picture(tick);
    if (picture) {
        picture->drawOn(frame_, compositor_);
    } else {
        frame_ = Surface(footage.project().settings->screenSize);
    }
    hasPicture_ = picture.has_value();
    tick_ = tick;
    rewound_ = true;
    emit changed();
}

void Rewinder::showGame() {
    watching_.stop();
    if (hasGame_) {
        tick_ = runs_.back().footage->length();
        if (std::exchange(shown_, runs_.size() - 1) != runs_.size() - 1) {
            selection_.reset();
            share();
        }
    }
    if (std::exchange(rewound_, false)) {
        emit returned();
    }
    emit changed();
}

void Rewinder::loseGame(bool resumes) {
    watching_.stop();
    hasGame_ = false;
    caughtUp_ = resumes ? std::optional<std::int64_t>(0) : std::nullopt;
    emit changed();
}

void Rewinder::follow(const RunStatus& status, const RunPlan& plan) {
    if (!status.footage) {
        caughtUp_ = caughtUp_ ? std::optional(status.caughtUp) : std::nullopt;
        emit changed();
        return;
    }
    if (!hasGame_) {
        add(plan, status.footage);
    }
    const bool runs = status.phase == RunPhase::Running && !status.stop;
    if (runs && rewound_) {
        showGame();
    }
    if (!rewound_) {
        tick_ = status.ticks;
    }
    // Writing a take costs more as it grows.
    const std::int64_t grown = std::abs(shown()->footage->plannedLength() - sharedLength_);
    if (grown >= (runs ? std::max<std::int64_t>(ticksPerSecond / 2, sharedLength_ / 300) : 1)) {
        share();
    }
    emit changed();
}

void Rewinder::add(const RunPlan& plan, const std::shared_ptr<Footage>& footage) {
    std::size_t room = mostEarlierBytes;
    for (const KeptRun& run : std::views::reverse(runs_)) {
        run.footage->trimPictures(room);
        room -= std::min(room, run.footage->pictureBytes());
    }
    runs_.push_back({int(runs_.size()) + 1, plan, footage});
    shown_ = runs_.size() - 1;
    hasGame_ = true;
    caughtUp_.reset();
    selection_.reset();
    share();
    showGame();
}

void Rewinder::share() {
    if (const KeptRun* run = shown()) {
        sharedLength_ = run->footage->plannedLength();
        recordings_.put({run->number, run->footage->take(), run->footage->project(), run->footage});
    }
}

} // namespace retake
