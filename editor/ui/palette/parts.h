#pragma once

#include "editor/ui/common/workbench.h"

#include <QFutureWatcher>
#include <QSpinBox>
#include <QtConcurrentRun>

// What the palette's widgets share.
namespace retake {

/// The edits of a slider or a field. While nothing else changes the project, each takes the place of the one
/// before, in one undo step, so that passing through a value leaves no trace.
class Adjustment {
public:
    explicit Adjustment(Workspace& workspace) : workspace_(workspace) {}

    bool apply(const QString& label, const Edit& edit);
    bool isUnderWay() const;
    void end();

private:
    Workspace& workspace_;
    Project start_;
    std::optional<Project> result_;
    bool applying_ = false;
};

/// Does one piece of work at a time on another thread, and skips those that are overtaken while they wait.
/// The work must hold all that it needs by value.
template <class Result>
class BackgroundWork {
public:
    explicit BackgroundWork(const std::function<void(const Result&)>& done) {
        QObject::connect(&watcher_, &QFutureWatcherBase::finished, &watcher_, [this, done] {
            busy_ = false;
            if (waiting_) {
                start(std::exchange(waiting_, {}));
            } else {
                done(watcher_.result());
            }
        });
    }

    void start(std::function<Result()> work) {
        if (std::exchange(busy_, true)) {
            waiting_ = std::move(work);
        } else {
            watcher_.setFuture(QtConcurrent::run(std::move(work)));
        }
    }

private:
    QFutureWatcher<Result> watcher_;
    std::function<Result()> waiting_;
    bool busy_ = false;
};

/// A whole number that leaves undo to the project, and the wheel to its panel unless it has the focus.
class NumberBox : public QSpinBox {
public:
    NumberBox(const QString& name, int least, int most);

    /// Emits nothing, and leaves the text alone when it has that value.
    void display(int number);

protected:
    bool event(QEvent* event) override;
};

/// The time by which every preview cycles, so that they agree.
std::int64_t previewTick();
/// On a checkerboard where it is not solid.
void paintColor(QPainter& painter, const QRect& area, Color color);
/// Black or white, whichever shows on it.
QColor inkOn(Color color);
/// Keeps an ampersand in a name from marking a key.
QString asMenuText(const std::string& name);

} // namespace retake
