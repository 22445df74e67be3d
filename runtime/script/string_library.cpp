#include "runtime/base/phrase.h"
#include "runtime/script/library.h"
#include "runtime/script/pattern.h"

#include <algorithm>
#include <cmath>

namespace retake::script {

namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// Where the third argument says to start, from 0. Past the end it is one more than the length.
std::size_t startIn(lua_State* lua, std::string_view subject) {
    const auto length = static_cast<lua_Integer>(subject.size());
    const lua_Integer place = luaL_optinteger(lua, 3, 1);
    const lua_Integer start = place < 0 ? length + place : place - 1;
    return static_cast<std::size_t>(std::clamp<lua_Integer>(start, 0, length + 1));
}

int pushSpan(lua_State* lua, std::size_t start, std::size_t end) {
    lua_pushinteger(lua, static_cast<lua_Integer>(start) + 1);
    lua_pushinteger(lua, static_cast<lua_Integer>(end));
    return 2;
}

int pushNothing(lua_State* lua) {
    lua_pushnil(lua);
    return 1;
}

int find(lua_State* lua) {
    const std::string_view subject = checkText(lua, 1);
    const std::string_view wanted = checkText(lua, 2);
    std::size_t start = startIn(lua, subject);
    spend(lua, static_cast<std::int64_t>(wanted.size() / 8));
    if (lua_toboolean(lua, 4) || wanted.find_first_of("^$*+?.([%-") == nowhere) {
        for (; start + wanted.size() <= subject.size(); ++start) {
            spend(lua, 1 + static_cast<std::int64_t>(wanted.size() / 256));
            if (subject.substr(start).starts_with(wanted)) {
                return pushSpan(lua, start, start + wanted.size());
            }
        }
        return pushNothing(lua);
    }
    Pattern pattern(lua, wanted);
    if (!pattern.search(subject, start)) {
        return pushNothing(lua);
    }
    pushSpan(lua, pattern.start(), pattern.end());
    return 2 + (pattern.captureCount() > 0 ? pattern.pushCaptures() : 0);
}

int match(lua_State* lua) {
    const std::string_view subject = checkText(lua, 1);
    Pattern pattern(lua, checkText(lua, 2));
    return pattern.search(subject, startIn(lua, subject)) ? pattern.pushCaptures() : pushNothing(lua);
}

/// Its upvalues are the subject, the pattern, where to go on from, and whether a match ended there.
int nextMatch(lua_State* lua) {
    Pattern pattern(lua, checkText(lua, lua_upvalueindex(2)), false);
    const auto start = static_cast<std::size_t>(lua_tointeger(lua, lua_upvalueindex(3)));
    const std::size_t lastEnd = lua_toboolean(lua, lua_upvalueindex(4)) ? start : nowhere;
    if (!pattern.search(checkText(lua, lua_upvalueindex(1)), start, lastEnd)) {
        return 0;
    }
    lua_pushinteger(lua, static_cast<lua_Integer>(pattern.end()));
    lua_replace(lua, lua_upvalueindex(3));
    lua_pushboolean(lua, true);
    lua_replace(lua, lua_upvalueindex(4));
    return pattern.pushCaptures();
}

int eachMatch(lua_State* lua) {
    const std::size_t start = startIn(lua, checkText(lua, 1));
    checkText(lua, 2);
    lua_settop(lua, 2);
    lua_pushinteger(lua, static_cast<lua_Integer>(start));
    lua_pushboolean(lua, false);
    lua_pushcclosure(lua, nextMatch, 4);
    return 1;
}

void addFromTemplate(lua_State* lua, const Pattern& pattern, std::string_view text, TextBuilder& result) {
    for (std::size_t escape = text.find('%'); escape != nowhere; escape = text.find('%')) {
        result.add(text.substr(0, escape));
        const char code = escape + 1 < text.size() ? text[escape + 1] : '\0';
        if (code == '%' || code == '0') {
            result.add(code == '%' ? "%" : pattern.matched());
        } else if (code >= '1' && code < '1' + std::clamp(pattern.captureCount(), 1, 9)) {
            pattern.pushCapture(code - '1');
            result.add(checkText(lua, -1));
            lua_pop(lua, 1);
        } else {
            raise(lua, phrase("in a replacement, '%' must be followed by '%' or the number of a capture"));
        }
        text.remove_prefix(escape + 2);
    }
    result.add(text);
}

void addReplacement(lua_State* lua, const Pattern& pattern, TextBuilder& result) {
    if (lua_isstring(lua, 3)) {
        addFromTemplate(lua, pattern, checkText(lua, 3), result);
        return;
    }
    if (lua_istable(lua, 3)) {
        pattern.pushCapture(0);
        lua_gettable(lua, 3);
    } else {
        lua_pushvalue(lua, 3);
        lua_call(lua, pattern.pushCaptures(), 1);
    }
    if (lua_toboolean(lua, -1) && !lua_isstring(lua, -1)) {
        luaL_error(lua, "invalid replacement value (a %s)", luaL_typename(lua, -1));
    }
    result.add(lua_toboolean(lua, -1) ? checkText(lua, -1) : pattern.matched());
    lua_pop(lua, 1);
}

int substitute(lua_State* lua) {
    const std::string_view subject = checkText(lua, 1);
    Pattern pattern(lua, checkText(lua, 2));
    luaL_argexpected(lua, lua_isstring(lua, 3) || lua_istable(lua, 3) || lua_isfunction(lua, 3), 3,
                     "string/function/table");
    const lua_Integer asked = luaL_optinteger(lua, 4, LUA_MAXINTEGER);
    const lua_Integer most = pattern.isAnchored() ? std::min<lua_Integer>(asked, 1) : asked;
    TextBuilder result(lua);
    lua_Integer count = 0;
    std::size_t done = 0;
    for (; count < most && pattern.search(subject, done, count > 0 ? done : nowhere); ++count) {
        result.add(subject.substr(done, pattern.start() - done));
        addReplacement(lua, pattern, result);
        done = pattern.end();
    }
    result.add(subject.substr(done));
    pushText(lua, result.text());
    lua_pushinteger(lua, count);
    return 2;
}

int repeat(lua_State* lua) {
    const auto length = static_cast<double>(checkText(lua, 1).size());
    const auto count = static_cast<double>(luaL_checkinteger(lua, 2));
    const auto gap = static_cast<double>(lua_isnoneornil(lua, 3) ? 0 : checkText(lua, 3).size());
    Sandbox::of(lua).allowString(lua, length * count + gap * (count - 1));
    spend(lua, static_cast<std::int64_t>(std::clamp<double>(count, 0, stepsPerTick + 1)));
    return callStock(lua);
}

int format(lua_State* lua) {
    const std::string_view text = checkText(lua, 1);
    int argument = 1;
    double length = 0;
    for (std::size_t place = text.find('%'); place != nowhere; place = text.find('%', place + 1)) {
        spend(lua, 20);
        place = text.find_first_not_of("-+ #.0123456789", place + 1);
        if (place == nowhere || (text[place] != '%' && ++argument > lua_gettop(lua))) {
            break;
        }
        if (text[place] == 'p') {
            return raise(lua, phrase("'%p' is not available, as addresses differ in each run; use '%s'"));
        }
        if (text[place] == 's') {
            length += static_cast<double>(pushDisplayText(lua, argument).size());
            Sandbox::of(lua).allowString(lua, length);
            lua_replace(lua, argument);
        } else if (lua_type(lua, argument) == LUA_TNUMBER && std::isnan(lua_tonumber(lua, argument))) {
            lua_pushnumber(lua, std::abs(lua_tonumber(lua, argument)));
            lua_replace(lua, argument);
        }
    }
    return callStock(lua);
}

/// Points `text:upper()` at the library on top, and charges for arithmetic on strings, which reads them
/// whole.
void adoptStringMetatable(lua_State* lua) {
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    lua_pushvalue(lua, -3);
    lua_setfield(lua, -2, "__index");
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
    for (const char* name : {"__add", "__sub", "__mul", "__mod", "__pow", "__div", "__idiv", "__unm"}) {
        lua_getfield(lua, -1, name);
        lua_pushcclosure(lua, callStock, 1);
        lua_setfield(lua, -2, name);
    }
    lua_pop(lua, 2);
}

} // namespace

void pushStringLibrary(lua_State* lua) {
    pushLibrary(lua, luaopen_string, "byte char len lower reverse sub upper",
                {{"find", find},
                 {"format", format},
                 {"gmatch", eachMatch},
                 {"gsub", substitute},
                 {"match", match},
                 {"rep", repeat}});
    adoptStringMetatable(lua);
}

} // namespace retake::script
