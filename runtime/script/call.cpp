#include "runtime/script/call.h"

#include "runtime/script/library.h"

namespace retake::script {

namespace {

constexpr int deepestValue = 16;
/// A value leaves Lua's heap and its limit, so it has one of its own.
constexpr std::size_t largestValue = std::size_t(256) << 10;

class ValueReader {
public:
    explicit ValueReader(const Call& call) : call_(call), lua_(call.lua) {}

    Value read(int index, int depth = 0) {
        grow(sizeof(double) * 4);
        switch (lua_type(lua_, index)) {
        case LUA_TBOOLEAN:
            return call_.flag(index);
        case LUA_TNUMBER:
            return lua_isinteger(lua_, index) ? Value(std::int64_t(lua_tointeger(lua_, index)))
                                              : Value(call_.number(index));
        case LUA_TSTRING:
            grow(lua_rawlen(lua_, index));
            return call_.text(index);
        case LUA_TUSERDATA:
            return call_.world.id(call_.entity(index));
        case LUA_TTABLE:
            return readTable(index, depth + 1);
        default:
            throw Failure("", 0,
                          std::string("a field or variable cannot hold a ") + luaL_typename(lua_, index));
        }
    }

private:
    void grow(std::size_t bytes) {
        spend(lua_, static_cast<std::int64_t>(bytes / 4));
        size_ += bytes;
        if (size_ > largestValue) {
            throw Failure("", 0,
                          "a field or variable holds at most " + std::to_string(largestValue >> 10) + " KB");
        }
    }

    Value readTable(int table, int depth) {
        if (depth > deepestValue) {
            throw Failure("", 0,
                          "a field or variable cannot hold a table that contains itself, or is this deep");
        }
        luaL_checkstack(lua_, 8, nullptr);
        List list;
        std::vector<Record::Entry> entries;
        pushOrderedIterator(lua_, table);
        const int iterator = lua_gettop(lua_);
        for (; nextEntry(iterator); lua_settop(lua_, iterator)) {
            if (lua_type(lua_, iterator + 1) == LUA_TSTRING && list.empty()) {
                grow(lua_rawlen(lua_, iterator + 1));
                entries.emplace_back(call_.text(iterator + 1), read(iterator + 2, depth));
            } else if (lua_isinteger(lua_, iterator + 1) &&
                       lua_tointeger(lua_, iterator + 1) == static_cast<lua_Integer>(list.size()) + 1) {
                list.push_back(read(iterator + 2, depth));
            } else {
                throw Failure(
                    "", 0, "a table in a field or variable is a list without holes, or has only named keys");
            }
        }
        lua_settop(lua_, iterator - 1);
        return entries.empty() ? Value(std::move(list))
                               : pointOrRecord(Record::ofEntries(std::move(entries)));
    }

    bool nextEntry(int iterator) {
        lua_pushvalue(lua_, iterator);
        lua_call(lua_, 0, 2);
        return !lua_isnil(lua_, -2);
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

    const Call& call_;
    lua_State* lua_;
    std::size_t size_ = 0;
};

int dispatch(lua_State* lua) {
    const auto& function = *static_cast<const Function*>(lua_touserdata(lua, lua_upvalueindex(1)));
    Call call(lua, *static_cast<Context*>(lua_touserdata(lua, lua_upvalueindex(2))));
    spend(lua, function.steps);
    try {
        return function.run(call);
    } catch (const Failure& failure) {
        // One with a file of its own is about a damaged asset.
        return raise(lua, failure.diagnostic.file.empty() ? failure.diagnostic.message : failure.what());
    }
}

} // namespace

double Call::number(int index) const {
    const double result = luaL_checknumber(lua, index);
    if (!std::isfinite(result)) {
        raise(lua, "the game takes only finite numbers; look for a division by zero");
    }
    return result;
}

int Call::whole(int index) const {
    return floorToInt(static_cast<double>(luaL_checkinteger(lua, index)));
}

const Reference& Call::reference(int index, int metatable, const char* noun) const {
    bool matches = lua_type(lua, index) == LUA_TUSERDATA && lua_getmetatable(lua, index);
    if (matches) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, metatable);
        matches = lua_rawequal(lua, -1, -2);
        lua_pop(lua, 2);
    }
    if (!matches) {
        raise(lua, std::string("expected ") + noun + ", got " + luaL_typename(lua, index) +
                       (index == 1 ? "; call a method with a colon, as in self:destroy()" : ""));
    }
    return *static_cast<const Reference*>(lua_touserdata(lua, index));
}

Handle Call::entity(int index) const {
    return reference(index, context.entityMetatable, "an entity").entity;
}

Value Call::value(int index, const Value& none) const {
    return has(index) ? ValueReader(*this).read(index) : none;
}

void Call::push(Handle entity, const Field* component) const {
    if (!entity) {
        lua_pushnil(lua);
        return;
    }
    const auto& components = Components::schema().fields;
    const std::int64_t identity = entity.serial * static_cast<std::int64_t>(components.size() + 1) +
                                  (component ? component - components.data() + 1 : 0);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, context.references);
    // Keys that follow one another lie side by side in memory.
    const std::int64_t key = component ? -identity : entity.serial;
    if (lua_rawgeti(lua, -1, key) == LUA_TNIL) {
        lua_pop(lua, 1);
        new (lua_newuserdatauv(lua, sizeof(Reference), 0)) Reference{identity, entity, component};
        lua_rawgeti(lua, LUA_REGISTRYINDEX, component ? context.componentMetatable : context.entityMetatable);
        lua_setmetatable(lua, -2);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, key);
    }
    lua_remove(lua, -2);
}

void Call::push(const Value& value) const {
    luaL_checkstack(lua, 8, nullptr);
    if (!value.isSet()) {
        lua_pushnil(lua);
    } else if (const auto* truth = value.as<bool>()) {
        push(*truth);
    } else if (const auto* integer = value.as<std::int64_t>()) {
        push(*integer);
    } else if (const auto* real = value.as<double>()) {
        push(*real);
    } else if (const auto* id = value.as<Id>()) {
        push(*id ? world.findById(*id) : Handle());
    } else if (const auto* place = value.as<Vec2>()) {
        push(Value(Record{{"x", place->x}, {"y", place->y}}));
    } else if (value.as<List>()) {
        push(value.list());
    } else if (value.as<Record>()) {
        lua_newtable(lua);
        for (const auto& [key, inner] : value.record()) {
            spend(lua, 8);
            give(key, inner);
            lua_rawset(lua, -3);
        }
    } else {
        push(value.text());
    }
}

void pushFunction(lua_State* lua, Context& context, const Function& function) {
    lua_pushlightuserdata(lua, const_cast<Function*>(&function));
    lua_pushlightuserdata(lua, &context);
    lua_pushcclosure(lua, dispatch, 2);
}

void addFunctions(lua_State* lua, Context& context, std::span<const Function> functions) {
    for (const Function& function : functions) {
        pushText(lua, nameIn(function.signature));
        pushFunction(lua, context, function);
        if (isConstant(function.signature)) {
            lua_call(lua, 0, 1);
        }
        lua_rawset(lua, -3);
    }
}

void pushMetatable(lua_State* lua, Context& context, std::span<const Function> functions) {
    lua_newtable(lua);
    addFunctions(lua, context, functions);
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
}

} // namespace retake::script
