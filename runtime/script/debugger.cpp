#include "runtime/script/debugger.h"

#include "runtime/base/phrase.h"
#include "runtime/script/debug_evaluator.h"
#include "runtime/script/debug_lines.h"
#include "runtime/script/debug_step.h"
#include "runtime/script/hints.h"
#include "runtime/world/world_state.h"

#include <utility>

namespace retake {

using namespace script;

namespace {

constexpr std::size_t mostFrames = 100;

} // namespace

class ScriptDebugger::Session final : public Tracer {
public:
    Session(World& game, StopHandler handler)
        : world(game), host(partsOf(*game.state().host)), onStop_(std::move(handler)) {}

    void placeBreakpoints() {
        byLine_.clear();
        for (const Breakpoint& breakpoint : breakpoints) {
            if (breakpoint.enabled) {
                byLine_.emplace(followLine(written, world.project(), breakpoint.file, breakpoint.line),
                                Placed{breakpoint, isBareEnd(written, breakpoint.file, breakpoint.line)});
            }
        }
        trace();
    }

    void trace() { host.sandbox.traceLines(attached && (!byLine_.empty() || stepper.isUnderWay())); }

    const Activation* activation(int frame) const {
        return frame >= 0 && frame < int(stack_.size()) ? &stack_[frame] : nullptr;
    }

    void onLine(lua_State* lua, lua_Debug& frame) override {
        const bool stepped = stepper.endsAt(lua, frame);
        const auto [first, last] = byLine_.equal_range(frame.currentline);
        if (!stepped && first == last) {
            return;
        }
        lua_getinfo(lua, "S", &frame);
        if (frame.source[0] != '@') {
            return;
        }
        const std::string_view file = frame.source + 1;
        const auto hit =
            std::find_if(first, last, [&](const auto& each) { return each.second.file == file; });
        if (stepped) {
            stop(ScriptStop::Cause::Step);
        } else if (hit != last && (!hit->second.isBareEnd || frame.lastlinedefined == frame.currentline)) {
            meet(hit->second, lua);
        }
    }

    void onError(const Diagnostic& error) override {
        // An error that ends a coroutine is often raised again by whoever resumed it.
        if (attached && stopsOnErrors && errorsMet.insert(error.text()).second) {
            const Diagnostic hinted = withHint(error);
            // Told now, and so not again after the game goes on, by when it may have been mended.
            if (!hinted.file.empty()) {
                world.report(hinted);
            }
            stop(ScriptStop::Cause::Error, hinted.message);
        }
    }

    void onLeave(lua_State* thread) override { stepper.noteLeft(thread); }
    void onNewBudget() override { conditionSteps_ = stepsPerTick; }

    World& world;
    HostParts host;
    Evaluator evaluator{host};
    Stepper stepper;
    std::vector<Breakpoint> breakpoints;
    Project written;
    std::set<std::string> errorsMet;
    bool stopsOnErrors = false;
    bool attached = true;

private:
    struct Placed : Breakpoint {
        /// Lua also passes a function's `end` when it makes the function, which is not what was meant.
        bool isBareEnd = false;
    };

    void meet(const Breakpoint& breakpoint, lua_State* lua) {
        if (breakpoint.condition.empty()) {
            stop(ScriptStop::Cause::Breakpoint);
            return;
        }
        const DebugValue result =
            evaluator.test({lua, 0, {.file = breakpoint.file}}, breakpoint.condition, conditionSteps_);
        if (result.kind == DebugValue::Kind::Error) {
            stop(ScriptStop::Cause::Error, phrase("the breakpoint's condition failed: %1", result.text));
        } else if (result.text == "true") {
            stop(ScriptStop::Cause::Breakpoint);
        }
    }

    void stop(ScriptStop::Cause cause, std::string message = {}) {
        stack_ = activationsOf(host.sandbox, mostFrames);
        if (stack_.empty()) {
            return;
        }
        ScriptStop told{cause, std::move(message), {}, world.project()};
        for (const Activation& each : stack_) {
            told.stack.push_back(each.shown);
            if (each.shown.function.empty()) {
                told.stack.back().function = evaluator.nameOf(each);
            }
        }
        // The host runs its callbacks in coroutines too.
        told.stack.back().beginsCoroutine = false;
        stepper.cancel();
        const Resume how = onStop_(told);
        if (how == Resume::StepIn || (how != Resume::Continue && cause == ScriptStop::Cause::Error)) {
            stepper.endAtNextLine();
        } else if (how != Resume::Continue) {
            stepper.leave(how, stack_);
        }
        stack_.clear();
        onNewBudget();
        trace();
    }

    StopHandler onStop_;
    std::multimap<int, Placed> byLine_; ///< As the game has its scripts.
    std::vector<Activation> stack_;     ///< Empty unless stopped.
    /// All conditions of a tick share it, as one in a loop may be tested a million times.
    std::int64_t conditionSteps_ = stepsPerTick;
};

ScriptDebugger::ScriptDebugger(World& world, StopHandler onStop)
    : session_(std::make_unique<Session>(world, std::move(onStop))) {
    session_->host.sandbox.setTracer(session_.get());
}

ScriptDebugger::~ScriptDebugger() {
    letGo();
    setObserver(nullptr);
    session_->host.sandbox.setTracer(nullptr);
}

void ScriptDebugger::setBreakpoints(std::vector<Breakpoint> breakpoints, const Project& written) {
    session_->breakpoints = std::move(breakpoints);
    session_->written = written;
    session_->placeBreakpoints();
}

void ScriptDebugger::followProject() {
    session_->errorsMet.clear();
    session_->placeBreakpoints();
}

void ScriptDebugger::setStopsOnErrors(bool stops) {
    session_->stopsOnErrors = stops;
}

void ScriptDebugger::stopAtNextLine() {
    session_->stepper.endAtNextLine();
    session_->trace();
}

void ScriptDebugger::letGo() {
    session_->attached = false;
    session_->trace();
}

void ScriptDebugger::setObserver(TickObserver* observer) {
    session_->world.state().observer = observer;
    session_->host.sandbox.setObserver(observer);
}

std::vector<DebugValue> ScriptDebugger::variables(int frame, const OpenedValues& opened) {
    const Activation* activation = session_->activation(frame);
    return activation ? session_->evaluator.variables(*activation, opened) : std::vector<DebugValue>();
}

std::vector<DebugValue> ScriptDebugger::storedOn(Handle entity, const OpenedValues& opened) {
    return session_->evaluator.storedOn(entity, opened);
}

DebugValue ScriptDebugger::watch(DebugScope scope, const std::string& expression,
                                 const OpenedValues& opened) {
    return session_->evaluator.watch(session_->activation(scope.frame), scope.self, expression, opened);
}

std::vector<DebugValue> ScriptDebugger::execute(DebugScope scope, const std::string& source) {
    return session_->evaluator.execute(session_->activation(scope.frame), scope.self, source);
}

} // namespace retake
