#include "runtime/script/library.h"

#include <algorithm>
#include <bit>
#include <tuple>

// Lua's own order of keys follows their addresses and a seed that differs in each process.
namespace retake::script {

namespace {

/// Sorts numbers first, then strings, booleans, entities, and last everything else in the order of making.
struct Key {
    int rank = 0;
    double number = 0;
    bool isFloat = false;
    std::int64_t whole = 0;
    std::string_view text;
    lua_Integer place = 0; ///< In the list of keys as they were found.

    friend bool operator<(const Key& a, const Key& b) {
        return std::tie(a.rank, a.number, a.isFloat, a.whole, a.text) <
               std::tie(b.rank, b.number, b.isFloat, b.whole, b.text);
    }
};

Key keyAt(lua_State* lua, int index) {
    switch (lua_type(lua, index)) {
    case LUA_TNUMBER: {
        int isWhole = 0;
        const lua_Integer whole = lua_tointegerx(lua, index, &isWhole);
        return {.rank = 0, .number = lua_tonumber(lua, index), .isFloat = !isWhole, .whole = whole};
    }
    case LUA_TSTRING:
        spend(lua, static_cast<std::int64_t>(lua_rawlen(lua, index) / 64));
        return {.rank = 1, .text = checkText(lua, index)};
    case LUA_TBOOLEAN:
        return {.rank = 2, .whole = lua_toboolean(lua, index)};
    case LUA_TUSERDATA:
        return {.rank = 3, .whole = Sandbox::identity(lua, index)};
    default:
        return {.rank = 4, .whole = Sandbox::identity(lua, index)};
    }
}

/// A walk is a list of a table's keys in order, with the place of the last one given at index 0.
constexpr lua_Integer cursor = 0;

/// Pushes a walk over the keys that come after the one at `after`, or over all if that is 0.
void pushWalk(lua_State* lua, int table, int after) {
    std::vector<Key> keys;
    const Key start = after ? keyAt(lua, after) : Key{.rank = -1};
    lua_newtable(lua);
    const int found = lua_gettop(lua);
    for (lua_pushnil(lua); lua_next(lua, table); lua_settop(lua, found + 1)) {
        spend(lua, 4);
        if (Key key = keyAt(lua, found + 1); start < key) {
            key.place = static_cast<lua_Integer>(keys.size()) + 1;
            lua_pushvalue(lua, found + 1);
            lua_rawseti(lua, found, key.place);
            keys.push_back(key);
        }
    }
    spend(lua, static_cast<std::int64_t>(keys.size() * std::bit_width(keys.size())));
    std::sort(keys.begin(), keys.end());
    lua_createtable(lua, static_cast<int>(keys.size()), 1);
    lua_Integer place = 0;
    for (const Key& key : keys) {
        lua_rawgeti(lua, found, key.place);
        lua_rawseti(lua, -2, ++place);
    }
    lua_remove(lua, found);
}

lua_Integer cursorOf(lua_State* lua, int walk) {
    lua_rawgeti(lua, walk, cursor);
    const lua_Integer place = lua_tointeger(lua, -1);
    lua_pop(lua, 1);
    return place;
}

/// Pushes the next key that still has a value, and that value; or else nil. Returns how many it pushed.
int advance(lua_State* lua, int table, int walk) {
    for (lua_Integer place = cursorOf(lua, walk) + 1; lua_rawgeti(lua, walk, place) != LUA_TNIL; ++place) {
        spend(lua, 2);
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, table) != LUA_TNIL) {
            lua_pushinteger(lua, place);
            lua_rawseti(lua, walk, cursor);
            return 2;
        }
        lua_pop(lua, 2);
    }
    return 1;
}

int iterate(lua_State* lua) {
    return advance(lua, lua_upvalueindex(1), lua_upvalueindex(2));
}

int pairs(lua_State* lua) {
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(lua, 1);
        lua_call(lua, 1, 3);
        return 3;
    }
    luaL_checktype(lua, 1, LUA_TTABLE);
    pushOrderedIterator(lua, 1);
    lua_pushvalue(lua, 1);
    lua_pushnil(lua);
    return 3;
}

/// Leaves the lowest key of the table at 1 and its value at 2 and 3, which start as nil.
int firstEntry(lua_State* lua) {
    std::optional<Key> lowest;
    for (lua_pushnil(lua); lua_next(lua, 1); lua_pop(lua, 1)) {
        spend(lua, 4);
        if (const Key key = keyAt(lua, 4); !lowest || key < *lowest) {
            lowest = key;
            lua_copy(lua, 4, 2);
            lua_copy(lua, 5, 3);
        }
    }
    return lowest ? 2 : 1;
}

/// Its upvalue holds the walk that is under way for each table, so that a loop over `next` sorts once.
int next(lua_State* lua) {
    const int walks = lua_upvalueindex(1);
    const auto remember = [lua](int walk) {
        lua_pushvalue(lua, 1);
        walk ? lua_pushvalue(lua, walk) : lua_pushnil(lua);
        lua_rawset(lua, walks);
    };
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    if (lua_isnil(lua, 2)) {
        remember(0);
        lua_pushnil(lua);
        return firstEntry(lua);
    }
    lua_pushvalue(lua, 1);
    bool underWay = lua_rawget(lua, walks) == LUA_TTABLE;
    if (underWay) {
        lua_rawgeti(lua, 3, cursorOf(lua, 3));
        underWay = lua_rawequal(lua, 2, 4);
    }
    if (!underWay) {
        lua_settop(lua, 2);
        pushWalk(lua, 1, 2);
    }
    const int results = advance(lua, 1, 3);
    remember(results == 2 ? 3 : 0);
    return results;
}

} // namespace

void pushOrderedIterator(lua_State* lua, int table) {
    table = lua_absindex(lua, table);
    lua_pushvalue(lua, table);
    pushWalk(lua, table, 0);
    lua_pushcclosure(lua, iterate, 2);
}

void addOrderedTraversal(lua_State* lua) {
    // An upvalue gives the function an identity.
    lua_pushnil(lua);
    lua_pushcclosure(lua, pairs, 1);
    lua_setfield(lua, -2, "pairs");
    pushWeakTable(lua, "k");
    lua_pushcclosure(lua, next, 1);
    lua_setfield(lua, -2, "next");
}

} // namespace retake::script
