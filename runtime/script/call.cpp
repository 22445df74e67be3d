#include "runtime/script/call.h"

#include "runtime/base/phrase.h"
#include "runtime/script/values.h"

namespace retake::script {

namespace {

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
    return checkFinite(lua, index);
}

Color Call::color(int index, Color otherwise) const {
    const std::optional<Color> parsed = has(index) ? Color::parse(text(index)) : otherwise;
    if (!parsed) {
        throw Failure("", 0, phrase(R"(a colour is written as in "#ff8800")"));
    }
    return *parsed;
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
        const std::string why = phrase("expected %1, got %2", noun, luaL_typename(lua, index));
        raise(lua, index == 1 ? phrase("%1; call a method with a colon, as in self:destroy()", why) : why);
    }
    return *static_cast<const Reference*>(lua_touserdata(lua, index));
}

Handle Call::entity(int index) const {
    return reference(index, context.entityMetatable, phrase("an entity")).entity;
}

Value Call::value(int index, const Value& none) const {
    return has(index) ? readValue(lua, index, [this](int at) { return world.id(entity(at)); }) : none;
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
    pushValue(lua, value, [this](Id id) { push(id ? world.findById(id) : Handle()); });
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
