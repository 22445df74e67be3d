#include "editor/ui/common/background_job.h"

namespace retake {

BackgroundJob::BackgroundJob(QObject* parent) : QObject(parent) {
    pool_.setMaxThreadCount(1);
}

BackgroundJob::~BackgroundJob() {
    cancel();
    pool_.waitForDone();
}

void BackgroundJob::start(Work work) {
    cancel();
    busy_ = true;
    pool_.start([this, stop = stop_.get_token(), work = std::move(work)] {
        const Post post = [this, stop](std::function<void()> call) {
            QMetaObject::invokeMethod(
                this,
                [stop, call = std::move(call)] {
                    if (!stop.stop_requested()) {
                        call();
                    }
                },
                Qt::QueuedConnection);
        };
        try {
            work(stop, post);
        } catch (const Failure& failure) {
            post([this, why = failure.diagnostic] { emit failed(why); });
        } catch (const std::exception& fault) {
            post([this, why = Diagnostic{"", 0, fault.what()}] { emit failed(why); });
        }
        post([this] {
            busy_ = false;
            emit finished();
        });
    });
}

void BackgroundJob::cancel() {
    pool_.clear();
    stop_.request_stop();
    stop_ = {};
    busy_ = false;
}

} // namespace retake
