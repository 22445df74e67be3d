#pragma once

#include "runtime/base/diagnostic.h"
#include "runtime/world/tick_observer.h"

#include <lua.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <vector>

namespace retake::script {

/// In steps, which are about one Lua instruction each.
inline constexpr std::int64_t stepsPerTick = 20'000'000;
inline constexpr std::size_t memoryLimit = std::size_t(128) << 20;
inline constexpr std::size_t stringLimit = std::size_t(1) << 20;
/// Lua finds a level of a stack by walking to it, so a search of one that has overflowed must end somewhere.
inline constexpr int deepestLevel = 400;

enum class Limit { None, Steps, Memory, StringLength };

struct ScriptError {
    Diagnostic diagnostic;
    Limit limit = Limit::None;
};

/// Follows a sandbox's work, as a debugger does. Scripts wait for each call, which must not throw.
class Tracer {
public:
    virtual ~Tracer() = default;

    /// Before each line, while `Sandbox::traceLines` is on.
    virtual void onLine(lua_State* lua, lua_Debug& frame) = 0;
    /// For an error that nothing catches, that ends a coroutine, or that is a limit. The stack is still
    /// there.
    virtual void onError(const Diagnostic& error) = 0;
    /// The thread has finished, failed or yielded.
    virtual void onLeave(lua_State* thread) = 0;
    virtual void onNewBudget() = 0;
};

/// An empty Lua state that cannot hang or exhaust the program. Once a limit is passed, every further
/// instruction raises an error until `run` returns, so catching the error gains a script nothing.
class Sandbox {
public:
    Sandbox();
    ~Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

    static Sandbox& of(lua_State* lua);

    /// Everything that touches the state goes through here. An error that has no place is blamed on `file`.
    std::optional<ScriptError> run(const std::string& file, const std::function<void(lua_State*)>& work);
    /// Pushes source text as a function, or raises its syntax error.
    void compile(lua_State* lua, const std::string& file, std::string_view source);

    void renewBudget();
    void spend(lua_State* lua, std::int64_t steps) {
        stepsLeft_ -= steps;
        if (stepsLeft_ < 0) {
            exceed(lua, Limit::Steps);
        }
    }
    /// Call before making or growing a string.
    void allowString(lua_State* lua, double length);
    bool isPastLimit() const { return pastLimit_.has_value(); }

    /// Calls `work`, which runs code in `coroutine`, and passes on a limit that it met.
    int enter(lua_State* lua, lua_State* coroutine, lua_CFunction work);
    /// Whether a limit stopped the coroutine. Lua would run its pending `__close` handlers uncounted.
    static bool wasAborted(lua_State* coroutine);

    /// Keeps a `__mode` that is later put in the table at `index` from making anything weak.
    void noteMetatable(lua_State* lua, int index);

    /// Stands in for the address of a table, function or coroutine: they are numbered as they are made.
    /// A userdata must begin with its own number.
    static std::int64_t identity(lua_State* lua, int index);

    // For an editor. Each pointer may be null.

    void setObserver(TickObserver* observer) { observer_ = observer; }
    void setTracer(Tracer* tracer) { tracer_ = tracer; }
    /// For a message handler of the host's: the error on top is one that no script catches.
    void traceError(lua_State* lua) const;
    /// Needs a tracer.
    void traceLines(bool on);
    /// The main thread, then the coroutines that are being resumed, innermost last.
    const std::vector<lua_State*>& threads() const { return threads_; }
    /// As `run`, but also from inside a tracer's call. It is not traced, takes what it spends from `steps`,
    /// and leaves the budget and the numbering of objects as they were.
    std::optional<ScriptError> runAside(std::int64_t& steps, const std::function<void(lua_State*)>& work);

private:
    static void* allocate(void* sandbox, void* block, std::size_t oldSize, std::size_t newSize);
    static void onHook(lua_State* lua, lua_Debug* frame);
    static int onError(lua_State* lua);

    std::optional<ScriptError> protect(lua_State* lua, const std::function<void(lua_State*)>& work);
    Diagnostic errorOnTop(lua_State* lua) const;
    int hookMask() const { return LUA_MASKCOUNT | (tracesLines_ ? LUA_MASKLINE : 0); }
    void setHook(lua_State* lua, int instructions) const;
    void followHookMask(lua_State* lua) const;
    void count(lua_State* lua, lua_Debug* frame);
    void interrupt();
    void collect(lua_State* lua);
    void exceed(lua_State* lua, Limit limit);
    std::optional<Diagnostic> placeInMessage(std::string_view message) const;

    std::size_t bytesUsed_ = 0;
    std::size_t collectAt_;
    std::size_t longestString_ = 0;
    std::int64_t objectsMade_ = 0;
    std::int64_t stepsLeft_ = stepsPerTick;
    bool stringTooLong_ = false;
    int metatables_ = LUA_NOREF;
    std::optional<ScriptError> pastLimit_;
    Diagnostic lastError_;
    std::set<std::string> files_;
    lua_State* running_ = nullptr;
    TickObserver* observer_ = nullptr;
    Tracer* tracer_ = nullptr;
    bool tracesLines_ = false;
    std::int64_t objectsMadeAside_ = 1'000'000'000'000;
    std::vector<lua_State*> threads_;
    lua_State* aside_ = nullptr; ///< A thread that is inside a hook can count no instructions.
    lua_State* main_ = nullptr;
};

inline void spend(lua_State* lua, std::int64_t steps) {
    Sandbox::of(lua).spend(lua, steps);
}

/// Raises an error at the line of the script that made the current call.
int raise(lua_State* lua, std::string_view message);

/// Valid while the value is on the stack. Raises an error unless it is a string or a number.
std::string_view checkText(lua_State* lua, int index);
void pushText(lua_State* lua, std::string_view text);
/// `mode` is "k" or "v". For the host's own caches, which scripts never see.
void pushWeakTable(lua_State* lua, const char* mode);

} // namespace retake::script
