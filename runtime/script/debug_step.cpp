#include "runtime/script/debug_step.h"

namespace retake::script {

namespace {

/// The thread is in its line hook.
const void* runningFunction(lua_State* thread) {
    lua_Debug frame;
    lua_getstack(thread, 0, &frame);
    lua_getinfo(thread, "f", &frame);
    const void* function = lua_topointer(thread, -1);
    lua_pop(thread, 1);
    return function;
}

} // namespace

void Stepper::endAtNextLine() {
    underWay_ = true;
    thread_ = nullptr;
}

void Stepper::leave(Resume how, const std::vector<Activation>& stack) {
    const bool over = how == Resume::StepOver;
    underWay_ = true;
    thread_ = stack[0].thread;
    depth_ = depthOf(thread_) - (over ? 0 : 1);
    function_ = over ? runningFunction(thread_) : nullptr;
    waitsForResume_ = over || !stack[0].shown.beginsCoroutine;
    // The coroutine must not be collected while the step waits for it.
    lua_pushthread(thread_);
    lua_rawsetp(thread_, LUA_REGISTRYINDEX, this);
}

void Stepper::noteLeft(lua_State* thread) {
    if (thread == thread_ && (!waitsForResume_ || lua_status(thread) != LUA_YIELD)) {
        thread_ = nullptr;
    }
}

bool Stepper::endsAt(lua_State* lua, lua_Debug& frame) const {
    if (!underWay_ || !thread_) {
        return underWay_;
    }
    lua_Debug outer;
    if (lua != thread_ || lua_getstack(lua, depth_, &outer)) {
        return false;
    }
    // `return f()` puts f in the place of its caller.
    lua_getinfo(lua, "t", &frame);
    const bool tookItsPlace = function_ && frame.istailcall && lua_getstack(lua, depth_ - 1, &outer);
    return !tookItsPlace || runningFunction(lua) == function_;
}

} // namespace retake::script
