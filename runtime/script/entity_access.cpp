#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/script/call.h"

namespace retake::script {

namespace {

/// Changing a field checks it and decodes its record again.
constexpr int stepsPerFieldChange = 200;

/// Pushes what scripts have stored on the entity under the key at 2, and says whether there was anything.
bool pushStored(Call& call, Handle entity) {
    lua_rawgeti(call.lua, LUA_REGISTRYINDEX, call.context.states);
    if (lua_rawgeti(call.lua, -1, entity.serial) == LUA_TNIL) {
        return false;
    }
    lua_pushvalue(call.lua, 2);
    return lua_rawget(call.lua, -2) != LUA_TNIL;
}

void store(Call& call, Handle entity) {
    lua_rawgeti(call.lua, LUA_REGISTRYINDEX, call.context.states);
    if (lua_rawgeti(call.lua, -1, entity.serial) == LUA_TNIL) {
        lua_newtable(call.lua);
        lua_pushvalue(call.lua, -1);
        lua_rawseti(call.lua, -4, entity.serial);
        ++call.context.statesMade;
    }
    lua_pushvalue(call.lua, 2);
    lua_pushvalue(call.lua, assigned);
    lua_rawset(call.lua, -3);
}

/// Pushes the method for the key at 2, or its Property, or nil.
int pushMember(Call& call) {
    lua_rawgeti(call.lua, LUA_REGISTRYINDEX, call.context.members);
    lua_pushvalue(call.lua, 2);
    return lua_rawget(call.lua, -2);
}

const Property& propertyOnTop(Call& call) {
    return *static_cast<const Property*>(lua_touserdata(call.lua, -1));
}

const Field* ownComponent(Call& call, Handle entity, std::string_view key) {
    const Field* component = Components::schema().find(key);
    return component && call.world.hasComponent(entity, key) ? component : nullptr;
}

std::string_view nameAt(Call& call, int index) {
    return lua_type(call.lua, index) == LUA_TSTRING ? checkText(call.lua, index) : std::string_view();
}

// A game's own names come first, so that no member added later can change what a script means.
int readEntity(Call& call) {
    const Handle entity = call.entity(1);
    const std::string_view key = nameAt(call, 2);
    if (pushStored(call, entity)) {
        return 1;
    }
    if (key != "exists" || call.world.exists(entity)) {
        if (const Value& own = call.world.values(entity)[key]; own.isSet()) {
            return call.give(own);
        }
    }
    const int type = pushMember(call);
    if (type == LUA_TLIGHTUSERDATA) {
        return propertyOnTop(call).get(call, entity);
    }
    if (const Field* component = type == LUA_TNIL ? ownComponent(call, entity, key) : nullptr) {
        call.push(entity, component);
    }
    return 1;
}

int writeEntity(Call& call) {
    const Handle entity = call.entity(1);
    const std::string_view key = nameAt(call, 2);
    if (!pushStored(call, entity)) {
        if (const Value& own = call.world.values(entity)[key]; own.isSet()) {
            spend(call.lua, stepsPerFieldChange);
            call.world.setValue(entity, key, call.value(assigned, own.as<Id>() ? Value(Id()) : Value()));
            return 0;
        }
        if (pushMember(call) == LUA_TLIGHTUSERDATA) {
            const Property& property = propertyOnTop(call);
            if (!property.set) {
                return raise(call.lua, phrase("an entity's %1 can only be read", inQuotes(key)));
            }
            spend(call.lua, 20);
            property.set(call, entity);
            return 0;
        }
        if (ownComponent(call, entity, key)) {
            return raise(call.lua,
                         phrase("%1 is a component of this entity; set one of its fields", inQuotes(key)));
        }
    }
    store(call, entity);
    return 0;
}

int describeEntity(Call& call) {
    const Handle entity = call.entity(1);
    const bool exists = call.world.exists(entity);
    const std::string& name = exists ? call.world.name(entity) : std::string("gone");
    const std::string& label = name.empty() ? call.world.prefab(entity) : name;
    return call.give("entity " + std::to_string(entity.serial) + (label.empty() ? "" : " (" + label + ")"));
}

const Reference& componentOf(Call& call) {
    return call.reference(1, call.context.componentMetatable, phrase("a component"));
}

int readComponent(Call& call) {
    const Reference& self = componentOf(call);
    return call.give(call.world.field(self.entity, self.component->key, checkText(call.lua, 2)));
}

int writeComponent(Call& call) {
    const Reference& self = componentOf(call);
    const std::string_view key = checkText(call.lua, 2);
    call.world.setField(self.entity, self.component->key, key, call.value(assigned));
    return 0;
}

constexpr Function entityEvents[] = {{"__index", "", 8, readEntity},
                                     {"__newindex", "", 8, writeEntity},
                                     {"__tostring", "", 20, describeEntity}};

constexpr Function componentEvents[] = {
    {"__index", "", 30, readComponent},
    {"__newindex", "", stepsPerFieldChange, writeComponent},
    {"__tostring", "", 20,
     [](Call& call) { return call.give(componentOf(call).component->key + " component"); }},
};

} // namespace

void openEntities(lua_State* lua, Context& context) {
    pushMetatable(lua, context, entityEvents);
    context.entityMetatable = luaL_ref(lua, LUA_REGISTRYINDEX);
    pushMetatable(lua, context, componentEvents);
    context.componentMetatable = luaL_ref(lua, LUA_REGISTRYINDEX);
    pushWeakTable(lua, "v");
    context.references = luaL_ref(lua, LUA_REGISTRYINDEX);
    pushWeakTable(lua, "k");
    context.tweened = luaL_ref(lua, LUA_REGISTRYINDEX);
    lua_newtable(lua);
    context.states = luaL_ref(lua, LUA_REGISTRYINDEX);
    lua_newtable(lua);
    for (const Api& api : allApis()) {
        addFunctions(lua, context, api.methods);
        for (const Property& property : api.properties) {
            pushText(lua, nameIn(property.signature));
            lua_pushlightuserdata(lua, const_cast<Property*>(&property));
            lua_rawset(lua, -3);
        }
    }
    context.members = luaL_ref(lua, LUA_REGISTRYINDEX);
}

} // namespace retake::script
