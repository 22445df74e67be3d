#pragma once

#include "editor/analysis/trail.h"
#include "editor/ui/common/background_job.h"
#include "editor/ui/playtest/recordings.h"

#include <QTimer>

namespace retake {

/// A run, and the same inputs against other content.
struct Retake {
    Ptr<Trail> before; ///< Null when there is nothing to show.
    Ptr<Trail> after;  ///< Null when the content is the same.
    std::optional<std::int64_t> parting;
};

/// Whether the two could play differently. Takes and stamps do not count.
bool differsInPlay(const Project& a, const Project& b);

/// What was done to the game during the run, other than by its input.
std::vector<Intervention> editsOf(const Recording& run);

/// Keeps a Retake up to date on a worker. Questions may come faster than it can answer: it then skips to the
/// newest, but never drops two in a row, so that answers keep coming during a drag.
class Retaker : public QObject {
    Q_OBJECT

public:
    struct Question {
        /// Its number tells one run from another. With the same number, it may only have grown.
        Recording run;
        std::string file; ///< For messages.
        Project now;
        /// More ticks are on their way, so a jump that the take breaks off is left in the air.
        bool growing = false;
    };

    Retaker();

    void ask(Question question);
    /// Drops the answer and the work.
    void clear();

    const Retake& answer() const { return answer_; }
    /// Why the last question has no answer, or only half of one.
    const std::optional<Diagnostic>& fault() const { return fault_; }
    bool isBusy() const { return job_.isBusy(); }
    /// From 0 to 1, once the work has taken a while.
    std::optional<double> progress() const { return progress_; }

signals:
    void answered();
    void progressed();

private:
    class Work;

    void startNext();

    Retake answer_;
    std::optional<Diagnostic> fault_;
    std::optional<double> progress_;
    std::optional<int> run_;
    std::optional<Question> next_;
    bool droppedLast_ = false;
    QTimer pause_;
    std::shared_ptr<Work> work_;
    BackgroundJob job_;
};

} // namespace retake
