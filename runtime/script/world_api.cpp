#include "runtime/base/text.h"
#include "runtime/script/call.h"
#include "runtime/script/library.h"

namespace retake::script {

namespace {

constexpr double longestRay = 4096;

/// A search may visit every entity.
World& searched(Call& call) {
    spend(call.lua, static_cast<std::int64_t>(call.world.level().entityCount() / 8));
    return call.world;
}

int giveEdges(Call& call, Rect area) {
    return call.give(area.x, area.y, area.right(), area.bottom());
}

int spawn(Call& call) {
    const std::string prefab = call.text(1);
    return call.give(call.world.spawn(prefab, call.point(2), call.context.running));
}

int findIn(Call& call) {
    const Vec2 corner = call.point(1);
    return call.give(searched(call).findIn(Box::spanning(corner, call.point(3))));
}

int goTo(Call& call) {
    call.world.goToLevel(call.text(1));
    return 0;
}

int win(Call& call) {
    call.world.win(call.has(1) ? call.text(1) : GoalComponent().message);
    return 0;
}

constexpr Function gameFunctions[] = {
    {"ticks", 2, [](Call& call) { return call.give(call.world.tick()); }},
    {"time", 2,
     [](Call& call) { return call.give(static_cast<double>(call.world.tick()) / ticksPerSecond); }},
    {"player", 20, [](Call& call) { return call.give(call.world.player()); }},
    {"find", 50, [](Call& call) { return call.give(searched(call).findByName(call.text(1))); }},
    {"find_tagged", 50, [](Call& call) { return call.give(searched(call).findByTag(call.text(1))); }},
    {"find_prefab", 50, [](Call& call) { return call.give(searched(call).findByPrefab(call.text(1))); }},
    {"find_in", 50, findIn},
    {"spawn", 1000, spawn},
    {"view", 5, [](Call& call) { return giveEdges(call, call.world.view()); }},
    {"go_to", 100, goTo},
    {"win", 100, win},
    {"won", 2, [](Call& call) { return call.give(call.world.won()); }},
    {"deaths", 2, [](Call& call) { return call.give(call.world.deaths()); }},
};

int levelBounds(Call& call) {
    const Level& level = call.world.level();
    // An endless level has to be measured.
    spend(call.lua, level.props->endless ? 10'000 : 0);
    return giveEdges(call, level.bounds());
}

int levelField(Call& call) {
    const LevelProps& props = *call.world.level().props;
    return call.give(customValues(props.fields, props.values)[call.text(1)]);
}

int cellAt(Call& call) {
    const std::string layer = call.text(1);
    const Point cell = call.world.cellAt(layer, call.point(2));
    return call.give(cell.x, cell.y);
}

int cellCenter(Call& call) {
    const std::string layer = call.text(1);
    const Vec2 center = call.world.cellCenter(layer, call.cell(2));
    return call.give(center.x, center.y);
}

constexpr std::pair<const char*, Flips> flipKeys[] = {{"flip_x", flip::horizontal},
                                                      {"flip_y", flip::vertical},
                                                      {"flip_diagonal", flip::diagonal},
                                                      {"turn_120", flip::turn120}};

int tile(Call& call) {
    const std::string layer = call.text(1);
    const std::optional<TileAt> found = call.world.tile(layer, call.cell(2));
    if (!found) {
        return call.give(Value());
    }
    Record record{{"tileset", found->tileset}, {"column", found->tile.x}, {"row", found->tile.y}};
    for (const auto& [key, bit] : flipKeys) {
        record.set(key, (found->flips & bit) != 0);
    }
    return call.give(Value(std::move(record)));
}

/// As an entity does from its prefab, a tile inherits the fields and values of its tileset.
int tileField(Call& call) {
    const std::string layer = call.text(1);
    const std::optional<TileAt> found = call.world.tile(layer, call.cell(2));
    const std::string key = call.text(4);
    const Tileset* tileset = found ? call.world.project().find<Tileset>(found->tileset) : nullptr;
    if (!tileset) {
        return call.give(Value());
    }
    std::vector<CustomField> declared = tileset->props->fields;
    Record values = tileset->props->values;
    if (const TileProps* own = tileset->find(found->tile)) {
        declared.insert(declared.end(), own->fields.begin(), own->fields.end());
        values = values.merged(own->values);
    }
    spend(call.lua, 20 * std::ssize(declared));
    return call.give(customValues(declared, values)[key]);
}

TileAt tileArgument(Call& call, int index) {
    luaL_checktype(call.lua, index, LUA_TTABLE);
    const int tileset = lua_gettop(call.lua) + 1;
    for (const char* key : {"tileset", "column", "row"}) {
        lua_getfield(call.lua, index, key);
    }
    if (!lua_isnumber(call.lua, tileset + 1) || !lua_isnumber(call.lua, tileset + 2)) {
        raise(call.lua, "a tile is a table such as {column = 2, row = 0}");
    }
    TileAt result{call.has(tileset) ? call.text(tileset) : "", call.cell(tileset + 1)};
    for (const auto& [key, bit] : flipKeys) {
        lua_getfield(call.lua, index, key);
        result.flips |= call.flag(-1) ? bit : 0;
    }
    return result;
}

int setTile(Call& call) {
    const std::string layer = call.text(1);
    const Point cell = call.cell(2);
    call.world.setTile(layer, cell, call.has(4) ? std::optional(tileArgument(call, 4)) : std::nullopt);
    return 0;
}

int cellValue(Call& call) {
    const std::string layer = call.text(1);
    return call.give(call.world.cellValue(layer, call.cell(2)));
}

int setCellValue(Call& call) {
    const std::string layer = call.text(1);
    const Point cell = call.cell(2);
    call.world.setCellValue(layer, cell, call.whole(4));
    return 0;
}

int ray(Call& call) {
    const Vec2 from = call.point(1);
    const Vec2 to = call.point(3);
    const double length = (to - from).length();
    if (length > longestRay) {
        return raise(call.lua, "a ray is at most " + std::to_string(int(longestRay)) + " pixels long");
    }
    spend(call.lua, static_cast<std::int64_t>(length));
    const auto hit = call.world.castRay(from, to, call.context.running);
    if (!hit) {
        return call.give(Value());
    }
    call.push(Value(Record{
        {"x", hit->point.x}, {"y", hit->point.y}, {"normal_x", hit->normal.x}, {"normal_y", hit->normal.y}}));
    call.push(hit->entity);
    lua_setfield(call.lua, -2, "entity");
    return 1;
}

constexpr Function levelFunctions[] = {
    {"name", 5, [](Call& call) { return call.give(call.world.levelName()); }},
    {"bounds", 20, levelBounds},
    {"field", 200, levelField},
    {"cell_at", 10, cellAt},
    {"cell_center", 10, cellCenter},
    {"tile", 60, tile},
    {"tile_field", 200, tileField},
    {"set_tile", 1000, setTile},
    {"value", 15, cellValue},
    {"set_value", 1000, setCellValue},
    {"solid_at", 40, [](Call& call) { return call.give(call.world.solidAt(call.point(1))); }},
    {"ray", 150, ray},
};

int pointer(Call& call) {
    const Point place = call.world.view().topLeft() + call.world.pointer();
    return call.give(place.x, place.y);
}

constexpr Function inputFunctions[] = {
    {"held", 10, [](Call& call) { return call.give(call.world.held(call.text(1))); }},
    {"pressed", 10, [](Call& call) { return call.give(call.world.pressed(call.text(1))); }},
    {"released", 10, [](Call& call) { return call.give(call.world.released(call.text(1))); }},
    {"pointer", 5, pointer},
    {"screen_pointer", 5,
     [](Call& call) { return call.give(call.world.pointer().x, call.world.pointer().y); }},
};

int playSound(Call& call) {
    const std::string name = call.text(1);
    call.world.playSound(name, call.number(2, 1));
    return 0;
}

constexpr Function soundFunctions[] = {{"play", 500, playSound}};

int setVariable(Call& call) {
    const std::string name = call.text(2);
    call.world.setVariable(name,
                           call.value(3, call.world.variables()[name].as<Id>() ? Value(Id()) : Value()));
    return 0;
}

int eachVariable(Call& call) {
    call.push(Value(call.world.variables()));
    pushOrderedIterator(call.lua, -1);
    return 1;
}

constexpr Function variableEvents[] = {
    {"__index", 10, [](Call& call) { return call.give(call.world.variables()[call.text(2)]); }},
    {"__newindex", 50, setVariable},
    {"__pairs", 10, eachVariable},
};

int print(Call& call) {
    TextBuilder line(call.lua);
    for (int index = 1; index <= lua_gettop(call.lua); ++index) {
        line.add(index > 1 ? "\t" : "");
        line.add(pushDisplayText(call.lua, index));
        lua_pop(call.lua, 1);
    }
    // The log is outside the memory limit.
    spend(call.lua, static_cast<std::int64_t>(line.text().size()));
    call.world.log(line.text());
    return 0;
}

constexpr Function printFunction{"print", 1000, print};

/// Its upvalues are a module's name, and the list of what it has.
int refuseName(lua_State* lua) {
    const std::string wanted = inQuotes(pushDisplayText(lua, 2));
    return raise(lua, "no " + wanted + " in " + std::string(checkText(lua, lua_upvalueindex(1))) +
                          "; it has " + std::string(checkText(lua, lua_upvalueindex(2))));
}

/// Adds a table of functions to the one on top. Reading a name that it lacks is an error that lists the rest.
void addModule(lua_State* lua, Context& context, const char* name, std::span<const Function> functions) {
    std::string names;
    for (const Function& function : functions) {
        names += (names.empty() ? "" : ", ") + std::string(function.name);
    }
    pushFunctions(lua, context, functions);
    pushMetatable(lua, context, {});
    lua_pushstring(lua, name);
    pushText(lua, names);
    lua_pushcclosure(lua, refuseName, 2);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
    lua_setfield(lua, -2, name);
}

} // namespace

void addWorldGlobals(lua_State* lua, Context& context) {
    addModule(lua, context, "game", gameFunctions);
    addModule(lua, context, "level", levelFunctions);
    addModule(lua, context, "input", inputFunctions);
    addModule(lua, context, "sound", soundFunctions);
    lua_getfield(lua, -1, "game");
    lua_pushnumber(lua, 1.0 / ticksPerSecond);
    lua_setfield(lua, -2, "dt");
    lua_pop(lua, 1);
    lua_newtable(lua);
    pushMetatable(lua, context, variableEvents);
    lua_setmetatable(lua, -2);
    lua_setfield(lua, -2, "vars");
    pushFunction(lua, context, printFunction);
    lua_setfield(lua, -2, "print");
}

} // namespace retake::script
