#include "runtime/base/phrase.h"
#include "runtime/script/library.h"

#include <algorithm>
#include <numeric>

namespace retake::script {

namespace {

/// The length of the list that is the first argument. `__len` can claim anything.
lua_Integer listLength(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    const lua_Integer length = luaL_len(lua, 1);
    luaL_argcheck(lua, length >= 0 && length < INT_MAX, 1, phrase("its length is out of range"));
    return length;
}

void copyElement(lua_State* lua, lua_Integer from, lua_Integer to) {
    spend(lua, 2);
    lua_geti(lua, 1, from);
    lua_seti(lua, 1, to);
}

int insert(lua_State* lua) {
    const lua_Integer end = listLength(lua) + 1;
    const int count = lua_gettop(lua);
    if (count != 2 && count != 3) {
        return raise(lua, phrase("wrong number of arguments to 'insert'"));
    }
    const lua_Integer place = count == 3 ? luaL_checkinteger(lua, 2) : end;
    luaL_argcheck(lua, place >= 1 && place <= end, 2, phrase("position out of bounds"));
    for (lua_Integer index = end; index > place; --index) {
        copyElement(lua, index - 1, index);
    }
    lua_seti(lua, 1, place);
    return 0;
}

int remove(lua_State* lua) {
    const lua_Integer length = listLength(lua);
    const lua_Integer place = luaL_optinteger(lua, 2, length);
    luaL_argcheck(lua, place == length || (place >= 1 && place <= length + 1), 2,
                  phrase("position out of bounds"));
    lua_geti(lua, 1, place);
    for (lua_Integer index = place; index < length; ++index) {
        copyElement(lua, index + 1, index);
    }
    lua_pushnil(lua);
    lua_seti(lua, 1, std::max(place, length));
    return 1;
}

int move(lua_State* lua) {
    const auto first = static_cast<double>(luaL_checkinteger(lua, 2));
    const auto last = static_cast<double>(luaL_checkinteger(lua, 3));
    // The margin covers what a double loses of the largest integers.
    const double count = last - first + (std::abs(last) > 0x1p53 ? 2048 : 1);
    spend(lua, static_cast<std::int64_t>(std::clamp<double>(count, 0, stepsPerTick) * 2));
    return callStock(lua);
}

int concat(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    const std::string_view separator = lua_isnoneornil(lua, 2) ? "" : checkText(lua, 2);
    const lua_Integer first = luaL_optinteger(lua, 3, 1);
    const lua_Integer last = lua_isnoneornil(lua, 4) ? listLength(lua) : luaL_checkinteger(lua, 4);
    TextBuilder joined(lua);
    for (lua_Integer index = first; index <= last; ++index) {
        lua_geti(lua, 1, index);
        if (!lua_isstring(lua, -1)) {
            return luaL_error(lua, "invalid value (%s) at index %I in table for 'concat'",
                              luaL_typename(lua, -1), index);
        }
        joined.add(pushDisplayText(lua, -1));
        lua_pop(lua, 2);
        if (index == last) {
            break;
        }
        joined.add(separator);
    }
    pushText(lua, joined.text());
    return 1;
}

constexpr int comparison = 2;
constexpr int unsorted = 3;

bool comesBefore(lua_State* lua, int a, int b) {
    spend(lua, 4);
    const bool custom = !lua_isnil(lua, comparison);
    lua_pushvalue(lua, comparison);
    lua_rawgeti(lua, unsorted, a);
    lua_rawgeti(lua, unsorted, b);
    if (custom) {
        lua_call(lua, 2, 1);
    } else if (lua_type(lua, -1) == LUA_TSTRING) {
        spend(lua, static_cast<std::int64_t>(lua_rawlen(lua, -1) / 256));
    }
    const bool before = custom ? lua_toboolean(lua, -1) : lua_compare(lua, -2, -1, LUA_OPLT);
    lua_settop(lua, unsorted);
    return before;
}

// A merge sort of our own, as a script can see which comparisons are made, and may answer them
// inconsistently.
int sort(lua_State* lua) {
    const lua_Integer length = listLength(lua);
    luaL_argexpected(lua, lua_isnoneornil(lua, comparison) || lua_isfunction(lua, comparison), comparison,
                     "function");
    spend(lua, 4 * length);
    const auto count = static_cast<int>(length);
    lua_settop(lua, comparison);
    lua_createtable(lua, count, 0);
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 1);
    for (const int index : order) {
        lua_geti(lua, 1, index);
        lua_rawseti(lua, unsorted, index);
    }
    std::vector<int> merged(count);
    for (int width = 1; width < count; width *= 2) {
        for (int start = 0; start < count; start += 2 * width) {
            const int middle = std::min(start + width, count);
            const int end = std::min(middle + width, count);
            for (int left = start, right = middle, out = start; out < end; ++out) {
                const bool fromRight =
                    left == middle || (right < end && comesBefore(lua, order[right], order[left]));
                merged[out] = order[fromRight ? right++ : left++];
            }
        }
        order.swap(merged);
    }
    for (int index = 0; index < count; ++index) {
        lua_rawgeti(lua, unsorted, order[index]);
        lua_seti(lua, 1, index + 1);
    }
    return 0;
}

} // namespace

void pushTableLibrary(lua_State* lua) {
    pushLibrary(lua, luaopen_table, "pack unpack",
                {{"concat", concat}, {"insert", insert}, {"move", move}, {"remove", remove}, {"sort", sort}});
}

} // namespace retake::script
