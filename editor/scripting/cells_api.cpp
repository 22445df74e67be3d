#include "editor/core/edits.h"
#include "editor/scripting/api.h"
#include "editor/tools/cells/figures.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/script/generating.h"
#include "runtime/tiling/terrain_brush.h"

namespace retake::scripting {
namespace {

constexpr int stepsPerCell = 20;
constexpr int stepsPerTerrainCell = 300;

Point cellIn(const Call& call, int table) {
    const int first = lua_gettop(call.lua) + 1;
    if (!lua_istable(call.lua, table) || lua_getfield(call.lua, table, "column") != LUA_TNUMBER ||
        lua_getfield(call.lua, table, "row") != LUA_TNUMBER) {
        throw Failure("", 0, phrase("expected a table such as {column = 2, row = 0}"));
    }
    return call.cell(first);
}

/// Those that lie in `within`. `layer` is whose memory they may take.
Cells cellList(const Call& call, int index, Rect within, Id layer) {
    Cells cells;
    call.forEach(index, [&](int element) {
        if (const Point cell = cellIn(call, element); within.contains(cell)) {
            call.session.holdChunkOf(layer, cell);
            cells.push_back(cell);
        }
    });
    return cells;
}

void append(const Call& call, Point cell) {
    call.give(Record{{"column", cell.x}, {"row", cell.y}});
    lua_rawseti(call.lua, -2, lua_Integer(lua_rawlen(call.lua, -2)) + 1);
}

Sheet& sheetOfKind(Session& session, const std::string& layer, LayerKind kind) {
    Sheet& sheet = session.sheet(layer);
    requireKind(sheet.layer, kind);
    return sheet;
}

int bounds(const Call& call) {
    const PlacedLayer placed = call.session.layer(call.text(1));
    Rect area = placed.cells;
    if (call.session.level().props->endless) {
        call.spend(10'000);
        area = placed.layer->cells.chunkBounds().united(placed.layer->stacks.chunkBounds());
    }
    return call.give(
        Record{{"column", area.x}, {"row", area.y}, {"columns", area.width}, {"rows", area.height}});
}

int cellAt(const Call& call) {
    const Vec2 position{script::checkFinite(call.lua, 2), script::checkFinite(call.lua, 3)};
    const PlacedLayer& placed = call.session.sheet(call.text(1)).placed;
    const Point cell = placed.grid.cellAt(position - Vec2::of(placed.offset));
    return call.give(cell.x, cell.y);
}

Point addressableCell(const Call& call, int index) {
    const Point cell = call.cell(index);
    if (!cellSpace.contains(cell)) {
        throw Failure("", 0, phrase("cells lie at most %1 from the origin", limits::cellsPerSide));
    }
    return cell;
}

int center(const Call& call) {
    const PlacedLayer& placed = call.session.sheet(call.text(1)).placed;
    const Vec2 position = placed.grid.cellCenter(addressableCell(call, 2)) + Vec2::of(placed.offset);
    return call.give(position.x, position.y);
}

int neighbours(const Call& call) {
    const Cells found = call.session.sheet(call.text(1)).placed.grid.neighbours(call.cell(2));
    lua_newtable(call.lua);
    std::ranges::for_each(found, std::bind_front(append, call));
    return 1;
}

void setValue(Session& session, const std::string& layer, Point cell, int value) {
    if (value < 0 || value > highestCellValue) {
        throw Failure("", 0, phrase("a cell's value is from 0 to %1", highestCellValue));
    }
    session.setCell(sheetOfKind(session, layer, LayerKind::Values), cell, {std::uint32_t(value)});
}

int tile(const Call& call) {
    Sheet& sheet = call.session.sheet(call.text(1));
    const bool isRuled = sheet.layer.props->kind == LayerKind::Rules;
    requireKind(sheet.layer, isRuled ? LayerKind::Rules : LayerKind::Tiles);
    const Cell cell = isRuled ? shownCell(sheet.layer, call.cell(2)) : sheet.cells.at(call.cell(2));
    return call.give(
        cell.empty() ? Value()
                     : script::tileRecord(sheet.layer.tilesets[cell.tileset()], cell.tile(), cell.flips()));
}

int setTile(const Call& call) {
    const std::string layer = call.text(1);
    const Point at = call.cell(2);
    const Record given = call.record(4);
    const Point tile = call.has(4) ? cellIn(call, 4) : Point();
    Sheet& sheet = sheetOfKind(call.session, layer, LayerKind::Tiles);
    if (!call.has(4)) {
        call.session.setCell(sheet, at, {});
        return 0;
    }
    if (!Rect{0, 0, limits::tilesPerSheetSide, limits::tilesPerSheetSide}.contains(tile)) {
        throw Failure("", 0,
                      phrase("a tile's column and row are from 0 to %1", limits::tilesPerSheetSide - 1));
    }
    const std::vector<std::string>& used = sheet.layer.tilesets;
    const std::string tileset =
        given["tileset"].isSet() || used.empty() ? given["tileset"].text() : used.front();
    if (tileset.empty()) {
        throw Failure("", 0, phrase("the layer has no tileset yet, so the tile must name one"));
    }
    call.session.requireTileset(tileset);
    Flips flips = 0;
    for (const auto& [key, bit] : script::flipKeys) {
        flips |= given[key] == Value(true) ? bit : 0;
    }
    call.session.setCell(sheet, at, Cell::ofTile(sheet.layer.useTileset(tileset), tile, flips));
    return 0;
}

TerrainBrush brushFor(const Tileset& tileset, const std::string& name, const std::string& terrain) {
    std::vector<std::string> known;
    for (int set = 0; set < std::ssize(tileset.props->terrainSets); ++set) {
        for (int number = 1; const Terrain& other : tileset.props->terrainSets[set].terrains) {
            if (other.name == terrain) {
                return {name, set, number};
            }
            known.push_back(other.name);
            ++number;
        }
    }
    throw Failure("", 0,
                  phrase("no terrain %1 in tileset %2; it has %3", inQuotes(terrain), inQuotes(name),
                         quotedList(known)));
}

int setTerrain(const Call& call) {
    Session& session = call.session;
    const std::string layer = call.text(1);
    const PlacedLayer before = session.layer(layer);
    // Reading the list may run the script's own code, which may edit.
    const Cells cells = cellList(call, 2, before.cells, before.layer->id());
    const PlacedLayer placed = session.layer(layer);
    requireKind(*placed.layer, LayerKind::Tiles);
    requireUnlocked(placed);
    call.spend(stepsPerTerrainCell * std::ssize(cells));
    const TerrainBrush brush = brushFor(session.requireTileset(call.text(3)), call.text(3), call.text(4));
    Layer painted = paintTerrain(session.project(), placed, brush, cells).layer;
    session.become(
        session.project().with(session.levelName(), session.level().withLayer(std::move(painted))));
    return 0;
}

int selectedCells(const Call& call) {
    lua_newtable(call.lua);
    call.session.selection().cells.forEachCell([&](Point cell, Cell) { append(call, cell); });
    return 1;
}

int selectEntities(const Call& call) {
    std::set<Id> ids;
    call.forEach(1, [&](int element) { ids.insert(requireEntity(call.session, call.text(element)).id()); });
    call.session.selection().entities = std::move(ids);
    return 0;
}

int selectedEntities(const Call& call) {
    List ids;
    std::ranges::copy_if(call.session.selection().entities, std::back_inserter(ids),
                         [&](Id id) { return call.session.level().findEntity(id) != nullptr; });
    return call.give(ids);
}

int generate(const generation::Generator& generator, const Call& call) {
    Session& session = call.session;
    const Record arguments = call.record(1);
    const Grid grid = session.levelName().empty() ? Grid() : Grid(*session.level().props);
    script::callGenerator(call.lua, generator, arguments,
                          {grid, std::bind_front(&Session::layer, &session),
                           std::bind_front(setValue, std::ref(session)), stepsPerCell, session.random});
    return 1;
}

} // namespace

Module cellsModule() {
    return {"cells",
            {{"bounds(layer: LayerName): Area",
              "Its cells; in an endless level, around those that are painted.", 300, bounds},
             {"at(layer: LayerName, x: number, y: number): integer, integer",
              "The column and row at a position.", stepsPerCell, cellAt},
             {"center(layer: LayerName, column: integer, row: integer): number, number",
              "The position of a cell's middle.", stepsPerCell, center},
             {"neighbours(layer: LayerName, column: integer, row: integer): Cell[]",
              "The cells across its four or six sides.", 60, neighbours},
             {"value(layer: LayerName, column: integer, row: integer): integer",
              "The number in a value layer; 0 is empty.", stepsPerCell,
              [](const Call& call) {
                  Sheet& sheet = sheetOfKind(call.session, call.text(1), LayerKind::Values);
                  return call.give(int(sheet.cells.at(call.cell(2)).bits));
              }},
             {"set_value(layer: LayerName, column: integer, row: integer, value: integer)",
              "Sets it, from 0 to 255.", stepsPerCell,
              [](const Call& call) {
                  setValue(call.session, call.text(1), call.cell(2), call.whole(4));
                  return 0;
              }},
             {"tile(layer: LayerName, column: integer, row: integer): Tile?",
              "The tile of a tile layer, or the topmost of a rule layer.", 60, tile},
             {"set_tile(layer: LayerName, column: integer, row: integer, tile?: Tile)",
              "Sets a cell of a tile layer; `nil` erases.", 60, setTile},
             {"set_terrain(layer: LayerName, cells: Cell[], tileset: TilesetName, terrain: string)",
              "Paints the cells of a tile layer as the terrain brush does.", 5000, setTerrain}}};
}

Module selectionModule() {
    return {"selection",
            {{"cells(): Cell[]", "The selected cells.", 100, selectedCells},
             {"set_cells(cells: Cell[])", "Selects these instead.", 2000,
              [](const Call& call) {
                  const CellMap mask = maskWith({}, cellList(call, 1, cellSpace, {}));
                  call.session.selection().cells = mask;
                  return 0;
              }},
             {"has_cell(column: integer, row: integer): boolean",
              "Whether a brush would paint there: it is selected, or no cell is.", 10,
              [](const Call& call) {
                  const CellMap& mask = call.session.selection().cells;
                  return call.give(mask.empty() || !mask.at(call.cell(1)).empty());
              }},
             {"entities(): string[]", "The selected entities.", 500, selectedEntities},
             {"set_entities(entities: string[])", "Selects these instead.", 500, selectEntities}}};
}

Module generateModule() {
    Module module{"generate"};
    for (const generation::Generator* generator : generation::allGenerators()) {
        module.functions.push_back({script::signatureOf(*generator), script::helpOf(*generator), 2000,
                                    [generator](const Call& call) { return generate(*generator, call); }});
    }
    return module;
}

} // namespace retake::scripting
