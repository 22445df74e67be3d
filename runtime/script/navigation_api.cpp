#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/navigation/sight.h"
#include "runtime/script/call.h"
#include "runtime/world/wayfinding.h"

namespace retake::script {

namespace {

constexpr int mostCells = 65536;
constexpr int stepsPerCell = 80;

struct Options {
    CellCosts costs;
    bool diagonals = false;
    bool nearest = false;
};

void refuseUnknownKeys(const Call& call, int table) {
    const std::vector<std::string> known{"layer", "field", "costs", "diagonals", "nearest"};
    // Lua's own order differs from run to run, so the first by name is the one that is told.
    std::set<std::string> unknown;
    for (lua_pushnil(call.lua); lua_next(call.lua, table) != 0; lua_pop(call.lua, 1)) {
        spend(call.lua, 20);
        const std::string key =
            lua_type(call.lua, -2) == LUA_TSTRING ? std::string(checkText(call.lua, -2).substr(0, 64)) : "";
        if (std::ranges::count(known, key) == 0) {
            unknown.insert(key);
        }
    }
    if (!unknown.empty()) {
        raise(call.lua, phrase("no option %1; there are %2", inQuotes(*unknown.begin()), quotedList(known)));
    }
}

std::map<int, double> readCosts(const Call& call, int table) {
    if (!lua_istable(call.lua, table)) {
        raise(call.lua, phrase("costs is a table by value, such as {[1] = 3, [2] = false}"));
    }
    spend(call.lua, highestCellValue);
    std::map<int, double> costs;
    for (int value = 0; value <= highestCellValue; ++value, lua_pop(call.lua, 1)) {
        const int type = lua_rawgeti(call.lua, table, value);
        const double cost = type == LUA_TNUMBER ? lua_tonumber(call.lua, -1) : 0;
        if ((cost >= 1 && cost <= NavigationMap::dearestCell) || (type == LUA_TBOOLEAN && !call.flag(-1))) {
            costs[value] = cost;
        } else if (type != LUA_TNIL) {
            raise(call.lua, phrase("the cost of value %1 must be from 1 to 10000, or false to block", value));
        }
    }
    return costs;
}

Options readOptions(const Call& call, int table) {
    Options options;
    if (!call.has(table)) {
        return options;
    }
    luaL_checktype(call.lua, table, LUA_TTABLE);
    refuseUnknownKeys(call, table);
    const auto read = [&](const char* key, const auto& take) {
        lua_pushstring(call.lua, key);
        if (lua_rawget(call.lua, table) != LUA_TNIL) {
            take(lua_gettop(call.lua));
        }
        lua_pop(call.lua, 1);
    };
    read("layer", [&](int index) { options.costs.layer = call.text(index); });
    read("field", [&](int index) { options.costs.field = call.text(index); });
    read("costs", [&](int index) { options.costs.table = readCosts(call, index); });
    read("diagonals", [&](int index) { options.diagonals = call.flag(index); });
    read("nearest", [&](int index) { options.nearest = call.flag(index); });
    if (options.costs.table && options.costs.layer.empty()) {
        raise(call.lua, phrase("costs needs the option layer, which names the value layer"));
    }
    return options;
}

/// The level as the caller finds it, with each cell paid for from the script's budget.
struct Question {
    Question(const Call& asking, int optionsIndex)
        : call(asking),
          options(readOptions(call, optionsIndex)),
          map(call.world.state(), options.costs, call.world.state().entities.find(call.context.running)) {}

    double costOf(Point cell) {
        spend(call.lua, stepsPerCell);
        return map.costOf(cell);
    }

    NavigationMap navigation() {
        return {map.grid(), options.diagonals, [this](Point cell) { return costOf(cell); }};
    }

    Record describe(Point cell) const {
        const Vec2 middle = map.middleOf(cell);
        return {{"x", middle.x}, {"y", middle.y}, {"column", cell.x}, {"row", cell.y}};
    }

    const Call& call;
    Options options;
    LevelMap map;
};

int path(Call& call) {
    Question question(call, 5);
    const Point from = question.map.cellAt(call.point(1));
    const Point to = question.map.cellAt(call.point(3));
    if (!question.options.nearest && from != to && question.costOf(to) == 0) {
        return call.give(Value());
    }
    const Route route = findRoute(question.navigation(), from, to, mostCells);
    if (!route.arrives && !question.options.nearest) {
        return call.give(Value());
    }
    List cells;
    for (const Point cell : route.cells) {
        cells.emplace_back(question.describe(cell));
    }
    return call.give(cells, route.cost);
}

int range(Call& call) {
    Question question(call, 4);
    const Point from = question.map.cellAt(call.point(1));
    const Flood flood = floodFrom(question.navigation(), from, call.number(3), mostCells);
    List cells;
    for (const Reached& reached : flood.cells) {
        cells.emplace_back(question.describe(reached.cell).with("cost", reached.cost));
    }
    return call.give(cells);
}

int sight(Call& call) {
    Question question(call, 5);
    const Point from = question.map.cellAt(call.point(1));
    const Point to = question.map.cellAt(call.point(3));
    return call.give(
        inSight(question.map.grid(), from, to, [&](Point cell) { return question.costOf(cell) == 0; }));
}

constexpr Function functions[] = {
    {"path(x1: number, y1: number, x2: number, y2: number, options?: WayOptions): WayCell[]?, number?",
     "The cheapest way from the cell at one position to that at another, without the first, and its cost. "
     "`nil` if there is none.",
     300, path},
    {"range(x: number, y: number, cost: number, options?: WayOptions): WayCell[]",
     "The cells that can be reached for at most that cost, the cheapest first.", 300, range},
    {"in_sight(x1: number, y1: number, x2: number, y2: number, options?: WayOptions): boolean",
     "Whether no blocked cell lies between the cells at two positions. It is the same both ways round.", 200,
     sight},
};

constexpr Description types[] = {
    {"WayOptions: {layer?: LayerName, field?: string, costs?: table, diagonals?: boolean, nearest?: boolean}",
     "`layer` gives the grid and the costs: a tile's own `field`, which is `cost` unless named, or a value "
     "layer's numbers, or what `costs` has for each number, where `false` blocks. With `nearest`, a path "
     "that cannot arrive gets as near as it can."},
    {"WayCell: {x: number, y: number, column: integer, row: integer, cost?: number}",
     "A cell and its middle. In a range it has the cost of getting there."},
};

} // namespace

Api navigationApi() {
    return {.module = "navigation",
            .help = "On any grid. A cell is blocked where a solid tile, collider or body covers its middle. "
                    "A search looks at no more than 65,536 cells. See [navigation](navigation.md).",
            .functions = functions,
            .types = types};
}

} // namespace retake::script
