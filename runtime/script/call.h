#pragma once

#include "runtime/script/api.h"
#include "runtime/script/sandbox.h"
#include "runtime/world/world.h"

namespace retake::script {

class Modules;
class Tasks;
struct Sketch;

/// What the bindings of one Lua state share. The numbers are references into its registry.
struct Context {
    World& world;
    Modules& modules;
    Tasks& tasks;
    Sketch& sketch;
    Handle running;          ///< Whose callback this is.
    std::string_view script; ///< The script of that callback.
    bool fromTop = false;    ///< Whether it is a task that was begun as its file ran.
    int entityMetatable = LUA_NOREF;
    int componentMetatable = LUA_NOREF;
    int references = LUA_NOREF; ///< One Lua value for each entity and component, so that they can be keys.
    int members = LUA_NOREF;    ///< The properties and methods of entities, by name.
    int states = LUA_NOREF;     ///< What scripts have stored on each entity, by serial.
    int variables = LUA_NOREF;  ///< The table `vars`.
    int tweened = LUA_NOREF;    ///< For each target of tweens, the latest tween of each key.
    std::int64_t statesMade = 0;
};

/// An entity, or one of its components, as Lua holds it.
struct Reference {
    std::int64_t identity = 0;
    Handle entity;
    const Field* component = nullptr;
};

/// The arguments and results of one call from Lua. Arguments count from 1; a wrong one raises an error.
class Call {
public:
    Call(lua_State* state, Context& shared) : lua(state), context(shared), world(shared.world) {}

    bool has(int index) const { return !lua_isnoneornil(lua, index); }
    bool flag(int index) const { return lua_toboolean(lua, index); }
    /// Finite.
    double number(int index) const;
    double number(int index, double otherwise) const { return has(index) ? number(index) : otherwise; }
    int whole(int index) const;
    /// From 0 to an hour.
    double seconds(int index, double otherwise) const {
        return std::clamp(number(index, otherwise), 0.0, 3600.0);
    }
    Color color(int index, Color otherwise) const;
    std::string text(int index) const { return std::string(checkText(lua, index)); }
    /// From two arguments.
    Vec2 point(int index) const { return {number(index), number(index + 1)}; }
    Point cell(int index) const { return {whole(index), whole(index + 1)}; }
    Handle entity(int index) const;
    const Reference& reference(int index, int metatable, const char* noun) const;
    /// Nil gives `none`.
    Value value(int index, const Value& none = {}) const;

    void push(bool flag) const { lua_pushboolean(lua, flag); }
    void push(int number) const { lua_pushinteger(lua, number); }
    void push(std::int64_t number) const { lua_pushinteger(lua, number); }
    void push(double number) const { lua_pushnumber(lua, number); }
    void push(const std::string& text) const { pushText(lua, text); }
    /// Nil for no entity.
    void push(Handle entity, const Field* component = nullptr) const;
    void push(const Value& value) const;

    template <class T>
    void push(const std::vector<T>& list) const {
        spend(lua, 4 * static_cast<std::int64_t>(list.size()));
        lua_createtable(lua, static_cast<int>(list.size()), 0);
        for (lua_Integer index = 0; const T& element : list) {
            push(element);
            // An entity that is gone leaves no hole.
            lua_isnil(lua, -1) ? lua_pop(lua, 1) : lua_rawseti(lua, -2, ++index);
        }
    }

    /// `return call.give(x, y);`
    template <class... Results>
    int give(const Results&... results) const {
        (push(results), ...);
        return sizeof...(results);
    }

    int giveEdges(Rect area) const { return give(area.x, area.y, area.right(), area.bottom()); }

    lua_State* const lua;
    Context& context;
    World& world;
};

/// `function` must outlive the state.
void pushFunction(lua_State* lua, Context& context, const Function& function);
/// Adds them to the table on top.
void addFunctions(lua_State* lua, Context& context, std::span<const Function> functions);
/// Pushes them as a metatable that scripts can neither read nor replace.
void pushMetatable(lua_State* lua, Context& context, std::span<const Function> functions);

/// Fills in the context's references.
void openEntities(lua_State* lua, Context& context);
/// Adds every module and global of `allApis()` to the table on top.
void addApi(lua_State* lua, Context& context);

} // namespace retake::script
