#include "runtime/base/phrase.h"
#include "runtime/script/call.h"
#include "runtime/script/values.h"
#include "runtime/world/rays.h"

namespace retake::script {

namespace {

constexpr double longestRay = 4096;

int levelBounds(Call& call) {
    const Level& level = call.world.level();
    // An endless level has to be measured.
    spend(call.lua, level.props->endless ? 10'000 : 0);
    return call.giveEdges(level.bounds());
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

int tile(Call& call) {
    const std::string layer = call.text(1);
    const std::optional<TileAt> found = call.world.tile(layer, call.cell(2));
    return call.give(found ? Value(tileRecord(found->tileset, found->tile, found->flips)) : Value());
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
        raise(call.lua, phrase("a tile is a table such as {column = 2, row = 0}"));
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

/// From a name, or a list of them.
std::uint16_t layersAt(const Call& call, int index) {
    const Value given = call.value(index);
    std::vector<std::string> names;
    for (const Value& name : given.as<List>() ? given.list() : List{given}) {
        if (!name.as<std::string>()) {
            raise(call.lua, phrase(R"(a ray takes a list of collision layers, such as {"enemy", "tiles"})"));
        }
        names.push_back(name.text());
    }
    return collisionLayerBits(call.world.state(), names);
}

int ray(Call& call) {
    const Vec2 from = call.point(1);
    const Vec2 to = call.point(3);
    const double length = (to - from).length();
    if (length > longestRay) {
        return raise(call.lua, phrase("a ray is at most %1 pixels long", int(longestRay)));
    }
    spend(call.lua, static_cast<std::int64_t>(length));
    const Handle caller = call.context.running;
    const auto hit = call.has(5) ? castRayOnLayers(call.world.state(), from, to, layersAt(call, 5), caller)
                                 : call.world.castRay(from, to, caller);
    if (!hit) {
        return call.give(Value());
    }
    call.push(Value(Record{
        {"x", hit->point.x}, {"y", hit->point.y}, {"normal_x", hit->normal.x}, {"normal_y", hit->normal.y}}));
    call.push(hit->entity);
    lua_setfield(call.lua, -2, "entity");
    return 1;
}

constexpr Function functions[] = {
    {"name(): string", "The current level's name.", 5,
     [](Call& call) { return call.give(call.world.levelName()); }},
    {"bounds(): integer, integer, integer, integer", "Its left, top, right and bottom.", 20, levelBounds},
    {"field(key: string): any", "One of its declared fields, or `nil`.", 200, levelField},
    {"cell_at(layer: LayerName, x: number, y: number): integer, integer",
     "The column and row at a position, on any grid.", 10, cellAt},
    {"cell_center(layer: LayerName, column: integer, row: integer): number, number",
     "The position of a cell's middle.", 10, cellCenter},
    {"tile(layer: LayerName, column: integer, row: integer): Tile?",
     "The tile of a tile layer, or the topmost of a rule layer.", 60, tile},
    {"tile_field(layer: LayerName, column: integer, row: integer, key: string): any",
     "A field of that tile, declared on it or on its tileset: the tile's value, else the tileset's, else the "
     "default. `nil` for an empty cell or an undeclared key.",
     200, tileField},
    {"set_tile(layer: LayerName, column: integer, row: integer, tile?: Tile)",
     "Sets a cell of a tile layer; `nil` erases.", 1000, setTile},
    {"value(layer: LayerName, column: integer, row: integer): integer",
     "The number in a value layer; 0 is empty.", 15, cellValue},
    {"set_value(layer: LayerName, column: integer, row: integer, value: integer)",
     "Sets the number in a value layer, from 0 to 255. Rule layers follow.", 1000, setCellValue},
    {"solid_at(x: number, y: number): boolean",
     "Whether a solid tile, solid collider or body is there. One-way tiles do not count.", 40,
     [](Call& call) { return call.give(call.world.solidAt(call.point(1))); }},
    {"ray(x1: number, y1: number, x2: number, y2: number, layers?: CollisionLayerName[]): RayHit?",
     "The first solid tile, solid collider or body on the way, or one-way tile met from above. It ignores "
     "the caller and the collision layers that this does not meet, and is at most 4,096 pixels long. With "
     "`layers` it meets any collider of those layers, solid or not, and tiles only if `\"tiles\"` is listed.",
     150, ray},
};

constexpr Description types[] = {
    {"Tile: {tileset?: TilesetName, column: integer, row: integer, flip_x?: boolean, flip_y?: boolean, "
     "flip_diagonal?: boolean, turn_120?: boolean}",
     "A tile of a tileset. With no tileset it is of the layer's first."},
    {"RayHit: {x: number, y: number, normal_x: number, normal_y: number, entity?: Entity}",
     "Where a ray was stopped. Tiles have no entity."},
};

} // namespace

Api levelApi() {
    return {.module = "level",
            .help = "A layer is given by its name or id. Collision follows a change at once, cells outside "
                    "the level are ignored, and the project's own level never changes.",
            .functions = functions,
            .types = types};
}

} // namespace retake::script
