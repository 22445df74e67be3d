#pragma once

#include "runtime/script/debug_stack.h"

namespace retake::script {

/// Decides on which line a step ends.
class Stepper {
public:
    bool isUnderWay() const { return underWay_; }
    void cancel() { underWay_ = false; }
    void endAtNextLine();
    /// Over or out of the innermost of `stack`, which is held up before a line.
    void leave(Resume how, const std::vector<Activation>& stack);
    /// A step over a wait goes on when that coroutine does. Any other ends wherever scripts run next.
    void noteLeft(lua_State* thread);

    bool endsAt(lua_State* lua, lua_Debug& frame) const;

private:
    bool underWay_ = false;
    lua_State* thread_ = nullptr; ///< Null when any line will do.
    int depth_ = 0;               ///< The deepest that it may end at.
    const void* function_ = nullptr;
    bool waitsForResume_ = false;
};

} // namespace retake::script
