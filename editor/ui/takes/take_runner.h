#pragma once

#include "editor/analysis/take_check.h"
#include "editor/core/workspace.h"
#include "editor/ui/common/background_job.h"

#include <QTimer>

namespace retake {

/// Checks the project's takes on a worker: all at first, then those that an edit may have changed.
class TakeRunner : public QObject {
    Q_OBJECT

public:
    enum class State { Waiting, Running, Passed, Failed, Stopped };

    struct Entry {
        State state = State::Waiting;
        /// The last result. It is out of date unless the state is Passed or Failed.
        std::optional<TakeCheck> check;

        bool isKnown() const { return state == State::Passed || state == State::Failed; }
    };

    TakeRunner(Workspace& workspace, QObject* parent);

    /// One for each take, by name.
    const std::map<std::string, Entry>& entries() const { return entries_; }
    int count(State state) const;
    bool isBusy() const { return count(State::Waiting) + count(State::Running) > 0; }

    void runAll();
    /// Those that are left wait for the next edit.
    void stop();

signals:
    void changed();

private:
    void takeUp(const Change& change);
    void runNext();
    void finish(const std::string& name, const TakeCheck& check);

    Workspace& workspace_;
    std::map<std::string, Entry> entries_;
    std::string running_;
    QTimer settle_;
    BackgroundJob job_;
};

} // namespace retake
