#include "runtime/script/sandbox.h"

#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

#include <algorithm>
#include <clocale>
#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <tuple>
#include <utility>

namespace retake::script {

namespace {

constexpr int instructionsPerCheck = 100;
constexpr std::size_t deepestCoroutine = 64;
constexpr std::size_t bytesPerStep = 64;
constexpr std::size_t leastGarbage = std::size_t(2) << 20;
constexpr std::size_t stringOverhead = 32;
/// The limit is checked between instructions, and one of them may double a table.
constexpr std::size_t hardMemoryLimit = 3 * memoryLimit;

/// Comes before every block that Lua is given.
struct alignas(std::max_align_t) BlockHeader {
    std::int64_t identity;
};

/// Lua compares strings and writes numbers by the locale, which the editor takes from the user. The player
/// never leaves the C locale, so systems without `uselocale` need nothing.
class NeutralLocale {
#ifdef LC_ALL_MASK
public:
    NeutralLocale() = default;
    NeutralLocale(const NeutralLocale&) = delete;
    NeutralLocale& operator=(const NeutralLocale&) = delete;
    ~NeutralLocale() {
        uselocale(previous_);
        freelocale(neutral_);
    }

private:
    locale_t neutral_ = newlocale(LC_ALL_MASK, "C", locale_t());
    locale_t previous_ = uselocale(neutral_);
#endif
};

bool& abortedFlag(lua_State* thread) {
    return *static_cast<bool*>(lua_getextraspace(thread));
}

Diagnostic atRunningLine(lua_State* lua, std::string message) {
    lua_Debug frame;
    for (int level = 0; level < deepestLevel && lua_getstack(lua, level, &frame); ++level) {
        lua_getinfo(lua, "Sl", &frame);
        if (frame.source[0] == '@') {
            return {frame.source + 1, frame.currentline, std::move(message)};
        }
    }
    return {"", 0, std::move(message)};
}

std::string messageOf(Limit limit) {
    if (limit == Limit::Steps) {
        return phrase(
            "scripts ran for more than %1 million steps in one tick; look for a loop that never ends",
            stepsPerTick / 1'000'000);
    }
    if (limit == Limit::Memory) {
        return phrase("scripts use more than %1 MB of memory; look for a table that keeps growing",
                      memoryLimit >> 20);
    }
    return phrase("a string cannot be longer than %1 MB", stringLimit >> 20);
}

/// One instruction can copy all of a function's `...`.
std::int64_t varargsWeight(lua_State* lua, lua_Debug* frame) {
    std::int64_t weight = 0;
    for (int count = 256; lua_getlocal(lua, frame, -count); count *= 4) {
        lua_pop(lua, 1);
        weight = count / 16;
    }
    return weight;
}

} // namespace

Sandbox::Sandbox() : collectAt_(leastGarbage), main_(lua_newstate(allocate, this)) {
    if (!main_) {
        throw std::bad_alloc();
    }
    running_ = main_;
    abortedFlag(main_) = false;
    // Collection happens only in `collect`, which first disarms weak tables.
    lua_gc(main_, LUA_GCSTOP);
    threads_.push_back(main_);
    setHook(main_, instructionsPerCheck);
    pushWeakTable(main_, "k");
    metatables_ = luaL_ref(main_, LUA_REGISTRYINDEX);

    std::swap(objectsMade_, objectsMadeAside_);
    aside_ = lua_newthread(main_);
    luaL_ref(main_, LUA_REGISTRYINDEX);
    std::swap(objectsMade_, objectsMadeAside_);
}

Sandbox::~Sandbox() {
    running_ = nullptr;
    lua_close(main_);
}

Sandbox& Sandbox::of(lua_State* lua) {
    void* sandbox = nullptr;
    lua_getallocf(lua, &sandbox);
    return *static_cast<Sandbox*>(sandbox);
}

void* Sandbox::allocate(void* sandbox, void* block, std::size_t oldSize, std::size_t newSize) {
    Sandbox& self = *static_cast<Sandbox*>(sandbox);
    // For a new block, Lua says what it is for in place of the old size.
    const int type = block ? LUA_TNONE : static_cast<int>(std::exchange(oldSize, 0));
    BlockHeader* header = block ? static_cast<BlockHeader*>(block) - 1 : nullptr;
    if (newSize == 0) {
        std::free(header);
        self.bytesUsed_ -= oldSize;
        return nullptr;
    }
    if (newSize > oldSize && newSize - oldSize > hardMemoryLimit - self.bytesUsed_) {
        return nullptr;
    }
    auto* moved = static_cast<BlockHeader*>(std::realloc(header, sizeof(BlockHeader) + newSize));
    if (!moved) {
        return nullptr;
    }
    self.bytesUsed_ += newSize - oldSize;
    if (type == LUA_TTABLE || type == LUA_TFUNCTION || type == LUA_TTHREAD) {
        moved->identity = ++self.objectsMade_;
    } else if (type == LUA_TSTRING && newSize > stringLimit + stringOverhead) {
        self.stringTooLong_ = true;
    } else if (type == LUA_TSTRING) {
        self.stepsLeft_ -= static_cast<std::int64_t>(newSize / bytesPerStep);
        self.longestString_ = std::max(self.longestString_, newSize);
    }
    if (self.stringTooLong_ || self.bytesUsed_ > self.collectAt_) {
        self.interrupt();
    }
    return moved + 1;
}

void Sandbox::renewBudget() {
    stepsLeft_ = stepsPerTick;
    if (tracer_) {
        tracer_->onNewBudget();
    }
}

void Sandbox::setHook(lua_State* lua, int instructions) const {
    lua_sethook(lua, onHook, hookMask(), instructions);
}

/// Each thread has a hook of its own, and setting it starts its count again.
void Sandbox::followHookMask(lua_State* lua) const {
    if (lua_gethookmask(lua) != hookMask()) {
        setHook(lua, lua_gethookcount(lua));
    }
}

void Sandbox::traceLines(bool on) {
    tracesLines_ = on;
    for (lua_State* thread : threads_) {
        followHookMask(thread);
    }
}

void Sandbox::interrupt() {
    if (running_ && lua_gethookcount(running_) != 1) {
        setHook(running_, 1);
    }
}

void Sandbox::onHook(lua_State* lua, lua_Debug* frame) {
    Sandbox& self = of(lua);
    if (frame->event == LUA_HOOKCOUNT) {
        self.count(lua, frame);
    } else if (self.tracer_ && !self.pastLimit_) {
        self.tracer_->onLine(lua, *frame);
    }
}

void Sandbox::count(lua_State* lua, lua_Debug* frame) {
    if (stringTooLong_) {
        exceed(lua, Limit::StringLength);
    }
    // One instruction can also compare two whole strings.
    const auto stringWeight = static_cast<std::int64_t>(longestString_ >> 16);
    spend(lua, instructionsPerCheck * (1 + stringWeight + varargsWeight(lua, frame)));
    if (bytesUsed_ > collectAt_) {
        collect(lua);
    }
    if (lua_gethookcount(lua) != instructionsPerCheck) {
        setHook(lua, instructionsPerCheck);
    }
}

void Sandbox::collect(lua_State* lua) {
    // When this happens differs between platforms, so it must leave no trace.
    const std::int64_t objectsMade = objectsMade_;
    lua_newtable(lua);
    const int modes = lua_gettop(lua);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, metatables_);
    for (lua_pushnil(lua); lua_next(lua, modes + 1); lua_settop(lua, modes + 2)) {
        lua_pushvalue(lua, modes + 2);
        lua_pushliteral(lua, "__mode");
        if (lua_rawget(lua, modes + 2) == LUA_TSTRING) {
            lua_rawset(lua, modes);
            lua_pushliteral(lua, "__mode");
            lua_pushboolean(lua, false);
            lua_rawset(lua, modes + 2);
        }
    }
    lua_gc(lua, LUA_GCCOLLECT);
    for (lua_pushnil(lua); lua_next(lua, modes); lua_settop(lua, modes + 2)) {
        lua_pushliteral(lua, "__mode");
        lua_insert(lua, -2);
        lua_rawset(lua, modes + 2);
    }
    lua_settop(lua, modes - 1);
    objectsMade_ = objectsMade;

    // The slack keeps a script that stays just under the limit from collecting at every instruction.
    collectAt_ = std::min(2 * bytesUsed_ + leastGarbage, memoryLimit + memoryLimit / 4);
    if (bytesUsed_ > memoryLimit) {
        collectAt_ = 0;
        exceed(lua, Limit::Memory);
    }
}

void Sandbox::exceed(lua_State* lua, Limit limit) {
    if (!pastLimit_) {
        pastLimit_ = {atRunningLine(lua, messageOf(limit)), limit};
        if (tracer_) {
            tracer_->onError(Diagnostic(pastLimit_->diagnostic));
        }
    }
    stepsLeft_ = -1;
    interrupt();
    lua_pushstring(lua, phrase("stopped at a limit"));
    lua_error(lua);
}

void Sandbox::allowString(lua_State* lua, double length) {
    if (length > stringLimit) {
        exceed(lua, Limit::StringLength);
    }
}

int Sandbox::enter(lua_State* lua, lua_State* coroutine, lua_CFunction work) {
    // Each coroutine counts its own instructions, and may end before its first check.
    spend(lua, instructionsPerCheck);
    if (threads_.size() > deepestCoroutine) {
        return raise(lua, phrase("stack overflow: coroutines are nested too deeply"));
    }
    lua_pushcfunction(lua, work);
    lua_insert(lua, 1);
    const bool wasAlive = lua_status(coroutine) <= LUA_YIELD;
    followHookMask(coroutine);
    threads_.push_back(coroutine);
    running_ = coroutine;
    const int status = lua_pcall(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0);
    running_ = lua;
    // A coroutine that has failed keeps its stack, with the error on top.
    if (wasAlive && lua_status(coroutine) > LUA_YIELD) {
        traceError(coroutine);
    }
    threads_.pop_back();
    if (tracer_) {
        tracer_->onLeave(coroutine);
    }
    luaL_checkstack(lua, 2, nullptr);
    if (pastLimit_) {
        abortedFlag(coroutine) = coroutine != main_;
        exceed(lua, pastLimit_->limit);
    }
    return status == LUA_OK ? lua_gettop(lua) : lua_error(lua);
}

bool Sandbox::wasAborted(lua_State* coroutine) {
    return abortedFlag(coroutine);
}

void Sandbox::noteMetatable(lua_State* lua, int index) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, metatables_);
    lua_pushvalue(lua, index);
    lua_pushboolean(lua, true);
    lua_rawset(lua, -3);
    lua_pop(lua, 1);
}

std::int64_t Sandbox::identity(lua_State* lua, int index) {
    if (lua_type(lua, index) == LUA_TUSERDATA) {
        return *static_cast<const std::int64_t*>(lua_touserdata(lua, index));
    }
    if (lua_iscfunction(lua, index)) {
        // Without upvalues it is a bare pointer to code, and has no block.
        if (!lua_getupvalue(lua, index, 1)) {
            return 0;
        }
        lua_pop(lua, 1);
    }
    lua_State* thread = lua_tothread(lua, index);
    const void* block = thread ? lua_getextraspace(thread) : lua_topointer(lua, index);
    return (static_cast<const BlockHeader*>(block) - 1)->identity;
}

std::optional<Diagnostic> Sandbox::placeInMessage(std::string_view message) const {
    const std::size_t suffix = message.find(".lua:");
    const std::size_t lineEnd = message.find(": ", suffix);
    if (lineEnd == std::string_view::npos) {
        return std::nullopt;
    }
    const std::size_t nameEnd = suffix + std::strlen(".lua");
    const std::string_view name = message.substr(0, nameEnd);
    const auto line = parseInteger(message.substr(nameEnd + 1, lineEnd - nameEnd - 1));
    for (const std::string& file : files_) {
        // Lua keeps only the end of a long name.
        if (line && (file == name || (name.starts_with("...") && file.ends_with(name.substr(3))))) {
            return Diagnostic{file, static_cast<int>(*line), std::string(message.substr(lineEnd + 2))};
        }
    }
    return std::nullopt;
}

Diagnostic Sandbox::errorOnTop(lua_State* lua) const {
    const std::string message = lua_isstring(lua, -1)
                                    ? std::string(checkText(lua, -1).substr(0, 2000))
                                    : phrase("a %1 was raised as an error", luaL_typename(lua, -1));
    return placeInMessage(message).value_or(atRunningLine(lua, message));
}

void Sandbox::traceError(lua_State* lua) const {
    if (tracer_ && !pastLimit_) {
        tracer_->onError(errorOnTop(lua));
    }
}

int Sandbox::onError(lua_State* lua) {
    Sandbox& self = of(lua);
    self.traceError(lua);
    self.lastError_ = self.errorOnTop(lua);
    return 1;
}

/// `lua` has nothing on its stack.
std::optional<ScriptError> Sandbox::protect(lua_State* lua, const std::function<void(lua_State*)>& work) {
    [[maybe_unused]] const NeutralLocale locale;
    const std::function<void(lua_State*)>* task = &work;
    lua_pushcfunction(lua, onError);
    lua_pushcfunction(lua, [](lua_State* inside) {
        const auto* toRun = *static_cast<decltype(task)*>(lua_touserdata(inside, 1));
        lua_pop(inside, 1);
        (*toRun)(inside);
        return 0;
    });
    lua_pushlightuserdata(lua, &task);
    const int status = lua_pcall(lua, 1, 0, 1);
    lua_settop(lua, 0);
    stringTooLong_ = false;

    std::optional<ScriptError> error = std::exchange(pastLimit_, std::nullopt);
    if (!error && status == LUA_ERRRUN) {
        error = {lastError_};
    } else if (!error && status == LUA_ERRERR) {
        error = {Diagnostic{"", 0, phrase("stack overflow")}};
    } else if (!error && status != LUA_OK) {
        error = {{"", 0, messageOf(Limit::Memory)}, Limit::Memory};
    }
    return error;
}

std::optional<ScriptError> Sandbox::run(const std::string& file,
                                        const std::function<void(lua_State*)>& work) {
    if (observer_) {
        observer_->enter(TickPart::Scripts);
    }
    std::optional<ScriptError> error = protect(main_, work);
    if (observer_) {
        observer_->leave();
    }
    if (tracer_) {
        tracer_->onLeave(main_);
    }
    if (error && error->diagnostic.file.empty()) {
        error->diagnostic.file = file;
    }
    if (error && error->limit != Limit::None) {
        // The scripts that run next are not to blame.
        longestString_ = 0;
        renewBudget();
    }
    return error;
}

std::optional<ScriptError> Sandbox::runAside(std::int64_t& steps,
                                             const std::function<void(lua_State*)>& work) {
    auto state = std::tie(tracer_, tracesLines_, running_, stringTooLong_, longestString_, pastLimit_);
    const auto before =
        std::make_tuple(tracer_, tracesLines_, running_, stringTooLong_, longestString_, pastLimit_);
    tracer_ = nullptr;
    tracesLines_ = false;
    running_ = aside_;
    stringTooLong_ = false;
    pastLimit_.reset();
    std::swap(stepsLeft_, steps);
    std::swap(objectsMade_, objectsMadeAside_);

    std::optional<ScriptError> error = protect(aside_, work);

    std::swap(objectsMade_, objectsMadeAside_);
    std::swap(stepsLeft_, steps);
    state = before;
    traceLines(tracesLines_);
    return error;
}

void Sandbox::compile(lua_State* lua, const std::string& file, std::string_view source) {
    files_.insert(file);
    source = withoutByteOrderMark(source);
    if (luaL_loadbufferx(lua, source.data(), source.size(), ("@" + file).c_str(), "t") != LUA_OK) {
        lua_error(lua);
    }
}

int raise(lua_State* lua, std::string_view message) {
    luaL_where(lua, 1);
    pushText(lua, message);
    lua_concat(lua, 2);
    return lua_error(lua);
}

std::string_view checkText(lua_State* lua, int index) {
    std::size_t length = 0;
    const char* text = luaL_checklstring(lua, index, &length);
    return {text, length};
}

void pushText(lua_State* lua, std::string_view text) {
    lua_pushlstring(lua, text.data(), text.size());
}

void pushWeakTable(lua_State* lua, const char* mode) {
    lua_newtable(lua);
    lua_newtable(lua);
    lua_pushstring(lua, mode);
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
}

} // namespace retake::script
