#include "runtime/base/portable_math.h"
#include "runtime/base/text.h"
#include "runtime/script/call.h"

#include "runtime/content/movement_components.h"
#include <numbers>

namespace retake::script {

namespace {

/// Where a setter finds the new value.
constexpr int assigned = 3;

struct Property {
    const char* name;
    int (*get)(Call&, Handle);
    void (*set)(Call&, Handle) = nullptr;
};

template <auto Read>
int get(Call& call, Handle entity) {
    return call.give((call.world.*Read)(entity));
}

template <Vec2 (World::*Read)(Handle) const, void (World::*Write)(Handle, Vec2), double Vec2::*Axis>
constexpr Property axis(const char* name) {
    return {name, [](Call& call, Handle entity) { return call.give((call.world.*Read)(entity).*Axis); },
            [](Call& call, Handle entity) {
                Vec2 both = (call.world.*Read)(entity);
                both.*Axis = call.number(assigned);
                (call.world.*Write)(entity, both);
            }};
}

template <Vec2 Box::*Corner, double Vec2::*Axis>
int edge(Call& call, Handle entity) {
    return call.give(call.world.bounds(entity).*Corner.*Axis);
}

/// As the level has them, so that a path stays put while the entity that owns it travels along it.
int placedPoints(Call& call, Handle entity) {
    const Id id = call.world.id(entity);
    const Level& level = call.world.level();
    List points;
    if (const Layer* layer = level.layerOfEntity(id)) {
        const EntityProps& props = *layer->entities.find(id)->props;
        const Vec2 origin =
            props.position + Vec2::of(level.placed(layer->id()).value_or(PlacedLayer{}).offset);
        const double radians = props.rotation * std::numbers::pi / 180;
        const Vec2 across{portable::cos(radians), portable::sin(radians)};
        const Vec2 down{-across.y, across.x};
        for (const Vec2 point : props.points) {
            points.emplace_back(origin + across * (point.x * props.scale.x) +
                                down * (point.y * props.scale.y));
        }
    }
    spend(call.lua, 100);
    return call.give(points);
}

constexpr Property properties[] = {
    axis<&World::position, &World::setPosition, &Vec2::x>("x"),
    axis<&World::position, &World::setPosition, &Vec2::y>("y"),
    axis<&World::velocity, &World::setVelocity, &Vec2::x>("vx"),
    axis<&World::velocity, &World::setVelocity, &Vec2::y>("vy"),
    axis<&World::scale, &World::setScale, &Vec2::x>("scale_x"),
    axis<&World::scale, &World::setScale, &Vec2::y>("scale_y"),
    {"rotation", get<&World::rotation>,
     [](Call& call, Handle entity) { call.world.setRotation(entity, call.number(assigned)); }},
    {"facing", get<&World::facing>,
     [](Call& call, Handle entity) {
         if (const double way = call.number(assigned); way != 0) {
             call.world.setFacing(entity, way < 0 ? -1 : 1);
         }
     }},
    {"visible", get<&World::visible>,
     [](Call& call, Handle entity) { call.world.setVisible(entity, call.flag(assigned)); }},
    {"parent", get<&World::parent>,
     [](Call& call, Handle entity) {
         call.world.setParent(entity, call.has(assigned) ? call.entity(assigned) : Handle());
     }},
    {"id", [](Call& call, Handle entity) { return call.give(call.world.id(entity).text()); }},
    {"name", get<&World::name>},
    {"prefab", get<&World::prefab>},
    {"tags", get<&World::tags>},
    {"exists", get<&World::exists>},
    {"is_player",
     [](Call& call, Handle entity) {
         const auto& platformer = call.world.components(entity).platformer;
         return call.give(platformer && platformer->player);
     }},
    {"grounded", get<&World::grounded>},
    {"wall", get<&World::wall>},
    {"clip", get<&World::clip>},
    {"clip_finished", get<&World::clipFinished>},
    {"left", edge<&Box::min, &Vec2::x>},
    {"right", edge<&Box::max, &Vec2::x>},
    {"top", edge<&Box::min, &Vec2::y>},
    {"bottom", edge<&Box::max, &Vec2::y>},
    {"points", placedPoints},
};

int hasTag(Call& call) {
    const std::vector<std::string>& tags = call.world.tags(call.entity(1));
    return call.give(std::find(tags.begin(), tags.end(), checkText(call.lua, 2)) != tags.end());
}

int play(Call& call) {
    const Handle entity = call.entity(1);
    call.world.playClip(entity, call.text(2));
    return 0;
}

int steer(Call& call) {
    const Handle entity = call.entity(1);
    call.world.steer(entity, {.move = call.number(2), .climb = call.number(4, 0), .jump = call.flag(3)});
    return 0;
}

int bounce(Call& call) {
    const Handle entity = call.entity(1);
    const double speed = std::sqrt(std::max(0.0, 2 * call.world.level().props->gravity * call.number(2)));
    call.world.setVelocity(entity, {call.world.velocity(entity).x, -speed});
    return 0;
}

int moveToward(Call& call) {
    const Handle entity = call.entity(1);
    const Vec2 target = call.point(2);
    const double stride = std::max(0.0, call.number(4)) / ticksPerSecond;
    const Vec2 from = call.world.position(entity);
    const double distance = (target - from).length();
    const bool arrives = distance <= stride;
    call.world.setPosition(entity, arrives ? target : from + (target - from) * (stride / distance));
    return call.give(arrives);
}

int setRespawn(Call& call) {
    const Handle entity = call.entity(1);
    call.world.setRespawn(entity, call.point(2));
    return 0;
}

template <void (World::*Act)(Handle)>
int act(Call& call) {
    (call.world.*Act)(call.entity(1));
    return 0;
}

constexpr Function methods[] = {
    {"has_tag", 5, hasTag},
    {"touching", 20, [](Call& call) { return call.give(call.world.touching(call.entity(1))); }},
    {"play", 20, play},
    {"steer", 5, steer},
    {"bounce", 10, bounce},
    {"move_toward", 30, moveToward},
    {"set_respawn", 5, setRespawn},
    {"kill", 50, act<&World::kill>},
    {"destroy", 50, act<&World::destroy>},
};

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
                return raise(call.lua, "an entity's " + inQuotes(key) + " can only be read");
            }
            spend(call.lua, 20);
            property.set(call, entity);
            return 0;
        }
        if (ownComponent(call, entity, key)) {
            return raise(call.lua, inQuotes(key) + " is a component of this entity; set one of its fields");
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
    return call.reference(1, call.context.componentMetatable, "a component");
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

constexpr Function entityEvents[] = {
    {"__index", 8, readEntity}, {"__newindex", 8, writeEntity}, {"__tostring", 20, describeEntity}};

constexpr Function componentEvents[] = {
    {"__index", 30, readComponent},
    {"__newindex", stepsPerFieldChange, writeComponent},
    {"__tostring", 20, [](Call& call) { return call.give(componentOf(call).component->key + " component"); }},
};

} // namespace

void openEntities(lua_State* lua, Context& context) {
    pushMetatable(lua, context, entityEvents);
    context.entityMetatable = luaL_ref(lua, LUA_REGISTRYINDEX);
    pushMetatable(lua, context, componentEvents);
    context.componentMetatable = luaL_ref(lua, LUA_REGISTRYINDEX);
    pushWeakTable(lua, "v");
    context.references = luaL_ref(lua, LUA_REGISTRYINDEX);
    lua_newtable(lua);
    context.states = luaL_ref(lua, LUA_REGISTRYINDEX);
    pushFunctions(lua, context, methods);
    for (const Property& property : properties) {
        lua_pushlightuserdata(lua, const_cast<Property*>(&property));
        lua_setfield(lua, -2, property.name);
    }
    context.members = luaL_ref(lua, LUA_REGISTRYINDEX);
}

} // namespace retake::script
