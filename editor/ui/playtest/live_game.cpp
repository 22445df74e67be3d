#include "editor/ui/playtest/live_game.h"

#include "editor/core/qt_types.h"
#include "editor/ui/common/workbench.h"

#include <utility>

namespace retake {
namespace {

/// A step that takes longer, as over a wait, shows the game running.
constexpr int briefStepMilliseconds = 200;

Visit unanswered(const std::function<void(World&)>& work, std::string change) {
    return {[work](World& world, ScriptDebugger&) {
                work(world);
                return Reply();
            },
            std::move(change)};
}

} // namespace

LiveGame::LiveGame(Workbench& workbench) : QObject(&workbench) {
    stepping_.setSingleShot(true);
    stepping_.setInterval(briefStepMilliseconds);
    stepping_.callOnTimeout(this, [this] { setStop(thread_->status().stop); });
}

LiveGame& LiveGame::of(Workbench& workbench) {
    auto* found = workbench.findChild<LiveGame*>({}, Qt::FindDirectChildrenOnly);
    return found ? *found : *new LiveGame(workbench);
}

void LiveGame::run(const std::function<void(World&)>& work) {
    send(unanswered(work, ""));
}

void LiveGame::change(const std::function<void(World&)>& work) {
    send(unanswered(work, "the running game"));
}

void LiveGame::debug(const std::function<void(ScriptDebugger&)>& work) {
    send({[work](World&, ScriptDebugger& debugger) {
              work(debugger);
              return Reply();
          },
          "", true});
}

void LiveGame::execute(QObject* context, DebugScope scope, const QString& source,
                       const std::function<void(const std::vector<DebugValue>&)>& use) {
    const auto work = [guard = QPointer(context), use, scope,
                       source = fromQt(source)](World&, ScriptDebugger& debugger) -> Reply {
        return [guard, use, results = debugger.execute(scope, source)] {
            if (guard) {
                use(results);
            }
        };
    };
    send({work, "by Lua: " + fromQt(source)});
}

void LiveGame::resume(Resume how) {
    if (!stop_) {
        return;
    }
    thread_->resume(how);
    if (how == Resume::Continue) {
        setStop(nullptr);
    } else {
        stepping_.start();
    }
}

void LiveGame::setStop(Ptr<ScriptStop> stop) {
    stepping_.stop();
    if (stop != stop_) {
        stop_ = std::move(stop);
        frame_ = 0;
        emit stopChanged();
        emit scopeChanged();
    }
}

void LiveGame::chooseFrame(int frame) {
    if (stop_ && frame >= 0 && frame < int(stop_->stack.size())) {
        frame_ = frame;
        emit frameChosen();
        emit scopeChanged();
    }
}

void LiveGame::pick(Handle entity) {
    overlays_.picked = entity;
    if (thread_) {
        thread_->setOverlays(overlays_);
    }
    emit entityPicked();
    emit scopeChanged();
}

void LiveGame::setOverlay(bool Overlays::*overlay, bool shown) {
    overlays_.*overlay = shown;
    if (thread_) {
        thread_->setOverlays(overlays_);
    }
}

void LiveGame::setTimed(bool timed) {
    timed_ = timed;
    if (thread_) {
        thread_->setTimed(timed);
    }
}

void LiveGame::send(Visit visit) {
    if (running_ && !visit.change.empty()) {
        emit tampered();
    }
    if (thread_) {
        thread_->visit(std::move(visit));
    } else if (running_) {
        first_.push_back(std::move(visit));
    }
}

void LiveGame::begin(GameThread& thread, Project project, RunPlan plan) {
    thread_ = nullptr;
    running_ = false;
    setStop(nullptr);
    resumed_ = plan.resumption.has_value();
    if (!resumed_) {
        pick({});
    }
    running_ = true;
    emit started();
    thread_ = &thread;
    thread.setOverlays(overlays_);
    thread.setTimed(timed_);
    thread.begin(std::move(project), std::move(plan), std::exchange(first_, {}));
}

void LiveGame::end() {
    thread_ = nullptr;
    running_ = false;
    setStop(nullptr);
    pick({});
    emit stopped();
}

void LiveGame::takeUp(const RunNews& news) {
    for (const Reply& reply : news.replies) {
        reply();
    }
    for (const FrameTime& time : news.times) {
        emit timed(time);
    }
    if (thread_ && news.hasFrame) {
        if (Ptr<ScriptStop> stop = thread_->status().stop; stop || !stepping_.isActive()) {
            setStop(std::move(stop));
        }
        emit frameShown();
    }
}

} // namespace retake
