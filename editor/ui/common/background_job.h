#pragma once

#include "runtime/base/diagnostic.h"

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <stop_token>

namespace retake {

/// Runs work off the editor's thread, one piece at a time. Only the newest piece counts: starting one stops
/// those before it, and what they have yet to say is dropped.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    /// Has a function called on the editor's thread, unless the work has been stopped by then.
    using Post = std::function<void(std::function<void()>)>;
    /// It must hold copies, never a widget, and return soon after it is asked to stop.
    using Work = std::function<void(const std::stop_token&, const Post&)>;

    explicit BackgroundJob(QObject* parent = nullptr);
    /// Stops the work and waits for it.
    ~BackgroundJob() override;

    void start(Work work);
    void cancel();
    bool isBusy() const { return busy_; }

signals:
    /// The work threw. `finished` follows.
    void failed(const retake::Diagnostic& why);
    /// After all that the work posted. Not for work that was stopped.
    void finished();

private:
    QThreadPool pool_;
    std::stop_source stop_;
    bool busy_ = false;
};

} // namespace retake
