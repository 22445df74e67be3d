#include "runtime/script/values.h"

#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/script/library.h"

#include <algorithm>
#include <bit>

namespace retake::script {

namespace {

constexpr int deepestValue = 16;
/// A value leaves Lua's heap and its limit, so it has one of its own.
constexpr std::size_t largestValue = std::size_t(256) << 10;

class ValueReader {
public:
    ValueReader(lua_State* lua, const EntityReader& entityAt) : entityAt_(entityAt), lua_(lua) {}

    Value read(int index, int depth = 0) {
        grow(sizeof(double) * 4);
        switch (lua_type(lua_, index)) {
        case LUA_TBOOLEAN:
            return lua_toboolean(lua_, index) != 0;
        case LUA_TNUMBER:
            return lua_isinteger(lua_, index) ? Value(std::int64_t(lua_tointeger(lua_, index)))
                                              : Value(checkFinite(lua_, index));
        case LUA_TSTRING:
            grow(lua_rawlen(lua_, index));
            return std::string(checkText(lua_, index));
        case LUA_TUSERDATA:
            return entityAt_(index);
        case LUA_TTABLE:
            return readTable(index, depth + 1);
        default:
            throw Failure("", 0, phrase("a field or variable cannot hold a %1", luaL_typename(lua_, index)));
        }
    }

private:
    void grow(std::size_t bytes) {
        spend(lua_, static_cast<std::int64_t>(bytes / 4));
        size_ += bytes;
        if (size_ > largestValue) {
            throw Failure("", 0, phrase("a field or variable holds at most %1 KB", largestValue >> 10));
        }
    }

    Value readTable(int table, int depth) {
        if (depth > deepestValue) {
            throw Failure(
                "", 0,
                phrase("a field or variable cannot hold a table that contains itself, or is this deep"));
        }
        luaL_checkstack(lua_, 8, nullptr);
        table = lua_absindex(lua_, table);
        const Keys keys = keysOf(table);
        if (keys.names.empty()) {
            List list;
            for (lua_Integer place = 1; place <= keys.places; ++place, lua_pop(lua_, 1)) {
                lua_rawgeti(lua_, table, place);
                list.push_back(read(lua_gettop(lua_), depth));
            }
            return list;
        }
        std::vector<Record::Entry> entries;
        for (const std::string_view name : keys.names) {
            grow(name.size());
            lua_pushlstring(lua_, name.data(), name.size());
            lua_rawget(lua_, table);
            entries.emplace_back(name, read(lua_gettop(lua_), depth));
            lua_pop(lua_, 1);
        }
        return pointOrRecord(Record::ofEntries(std::move(entries)));
    }

    struct Keys {
        std::vector<std::string_view> names; ///< Sorted, since Lua's own order differs from run to run.
        lua_Integer places = 0;
    };

    /// Makes no garbage: every shape that a script draws has a table of options.
    Keys keysOf(int table) {
        Keys keys;
        lua_Integer highest = 0;
        bool hasOthers = false;
        for (lua_pushnil(lua_); lua_next(lua_, table);) {
            lua_pop(lua_, 1);
            spend(lua_, 8);
            if (lua_type(lua_, -1) == LUA_TSTRING) {
                spend(lua_, static_cast<std::int64_t>(lua_rawlen(lua_, -1) / 64));
                keys.names.push_back(checkText(lua_, -1));
            } else if (lua_isinteger(lua_, -1) && lua_tointeger(lua_, -1) > 0) {
                highest = std::max(highest, lua_tointeger(lua_, -1));
                ++keys.places;
            } else {
                hasOthers = true;
            }
        }
        if (hasOthers || highest != keys.places || (highest > 0 && !keys.names.empty())) {
            throw Failure(
                "", 0,
                phrase("a table in a field or variable is a list without holes, or has only named keys"));
        }
        spend(lua_, static_cast<std::int64_t>(keys.names.size() * std::bit_width(keys.names.size())));
        std::sort(keys.names.begin(), keys.names.end());
        return keys;
    }

    static Value pointOrRecord(Record record) {
        const auto coordinate = [&](const char* key) -> std::optional<double> {
            if (const auto* whole = record[key].as<std::int64_t>()) {
                return static_cast<double>(*whole);
            }
            const auto* number = record[key].as<double>();
            return number ? std::optional(*number) : std::nullopt;
        };
        const auto x = coordinate("x");
        const auto y = coordinate("y");
        return x && y && record.size() == 2 ? Value(Vec2{*x, *y}) : Value(std::move(record));
    }

    const EntityReader& entityAt_;
    lua_State* lua_;
    std::size_t size_ = 0;
};

/// Its upvalues are a module's name, and the list of what it has.
int refuseName(lua_State* lua) {
    const std::string wanted = inQuotes(pushDisplayText(lua, 2));
    return raise(lua, phrase("no %1 in %2; it has %3", wanted, checkText(lua, lua_upvalueindex(1)),
                             checkText(lua, lua_upvalueindex(2))));
}

} // namespace

double checkFinite(lua_State* lua, int index) {
    const double result = luaL_checknumber(lua, index);
    if (!std::isfinite(result)) {
        raise(lua, phrase("the game takes only finite numbers; look for a division by zero"));
    }
    return result;
}

Value readValue(lua_State* lua, int index, const EntityReader& entityAt) {
    return ValueReader(lua, entityAt).read(index);
}

void pushValue(lua_State* lua, const Value& value, const EntityPusher& pushEntity) {
    luaL_checkstack(lua, 8, nullptr);
    if (!value.isSet()) {
        lua_pushnil(lua);
    } else if (const auto* truth = value.as<bool>()) {
        lua_pushboolean(lua, *truth);
    } else if (const auto* integer = value.as<std::int64_t>()) {
        lua_pushinteger(lua, *integer);
    } else if (const auto* real = value.as<double>()) {
        lua_pushnumber(lua, *real);
    } else if (const auto* id = value.as<Id>()) {
        pushEntity(*id);
    } else if (const auto* place = value.as<Vec2>()) {
        pushValue(lua, Record{{"x", place->x}, {"y", place->y}}, pushEntity);
    } else if (const auto* list = value.as<List>()) {
        spend(lua, 4 * std::ssize(*list));
        lua_createtable(lua, static_cast<int>(list->size()), 0);
        for (lua_Integer index = 0; const Value& element : *list) {
            pushValue(lua, element, pushEntity);
            // An entity that is gone leaves no hole.
            lua_isnil(lua, -1) ? lua_pop(lua, 1) : lua_rawseti(lua, -2, ++index);
        }
    } else if (value.as<Record>()) {
        lua_newtable(lua);
        for (const auto& [key, inner] : value.record()) {
            spend(lua, 8);
            pushText(lua, key);
            pushValue(lua, inner, pushEntity);
            lua_rawset(lua, -3);
        }
    } else {
        pushText(lua, value.text());
    }
}

Record tileRecord(const std::string& tileset, Point tile, Flips flips) {
    Record record{{"tileset", tileset}, {"column", tile.x}, {"row", tile.y}};
    for (const auto& [key, bit] : flipKeys) {
        record.set(key, (flips & bit) != 0);
    }
    return record;
}

void guardModule(lua_State* lua, const std::string& module, const std::string& names) {
    lua_newtable(lua);
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
    pushText(lua, module);
    pushText(lua, names);
    lua_pushcclosure(lua, refuseName, 2);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
}

} // namespace retake::script
