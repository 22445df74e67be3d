#include "tests/runtime/tiling/scene.h"

namespace retake::test {

RuleSet ruleSetOf(std::vector<Rule> rules) {
    return RuleSet(Props<RuleSetProps>::of({"sheet", {{.rules = std::move(rules)}}}));
}

Scene::Scene(const Grid& grid, Point size) {
    LevelProps props;
    static_cast<Grid&>(props) = grid;
    props.endless = size == Point{};
    props.size = props.endless ? props.size : size;
    level.props = Props<LevelProps>::of(props);
    for (const Record& record :
         {Record{{"id", valuesId}, {"kind", "values"}},
          Record{{"id", rulesId}, {"kind", "rules"}, {"source", valuesId}, {"rules", "rules"}},
          Record{{"id", tilesId}}}) {
        level = level.withLayer({Props<LayerProps>(record)});
    }
}

void Scene::useRules(std::vector<Rule> rules) {
    project = project.with("rules", ruleSetOf(std::move(rules)));
    level = evaluateRuleLayers(project, level, cache);
}

void Scene::useTerrain(TerrainSet set, std::vector<TileProps> tiles) {
    TilesetProps props;
    props.terrainSets = {std::move(set)};
    props.tiles = std::move(tiles);
    project = project.with("sheet", Tileset(Props<TilesetProps>::of(props)));
}

void Scene::edit(const Level& next) {
    level = updateRuleLayers(project, level, next, cache);
}

Level Scene::withValues(const std::vector<Point>& cells, int value) const {
    Layer layer = *level.findLayer(valuesId);
    ChunkWriter writer(layer.cells);
    for (const Point cell : cells) {
        writer.set(cell, {std::uint32_t(value)});
    }
    layer.cells = std::move(writer).finish();
    return level.withLayer(layer);
}

Level Scene::withStack(Point cell, TileStack stack) const {
    Layer layer = *level.findLayer(rulesId);
    ChunkWriter writer(layer.stacks);
    writer.set(cell, std::move(stack));
    layer.stacks = std::move(writer).finish();
    return level.withLayer(layer);
}

Level Scene::withField(Id layer, const char* key, const Value& value) const {
    Layer next = *level.findLayer(layer);
    next.props = next.props.with(key, value);
    return level.withLayer(next);
}

std::map<Point, TileStack> Scene::allStacks() const {
    std::map<Point, TileStack> all;
    stacks().forEachCell([&](Point cell, const TileStack& stack) { all[cell] = stack; });
    return all;
}

std::vector<Point> Scene::ruleTilesAt(Point cell) const {
    std::vector<Point> found;
    for (const StackedTile& tile : stacks().at(cell).tiles) {
        found.push_back(tile.cell.tile());
    }
    return found;
}

std::vector<Point> Scene::paint(const std::vector<Point>& cells, int terrain) {
    const TerrainStroke stroke = paintTerrain(project, *level.placed(tilesId), {"sheet", 0, terrain}, cells);
    level = level.withLayer(stroke.layer);
    return stroke.missing;
}

std::vector<Point> Scene::paintCorner(CellCorner corner, int terrain) {
    const TerrainStroke stroke =
        paintTerrainCorners(project, *level.placed(tilesId), {"sheet", 0, terrain}, {&corner, 1});
    level = level.withLayer(stroke.layer);
    return stroke.missing;
}

std::map<Point, Point> Scene::tiles() const {
    std::map<Point, Point> all;
    level.findLayer(tilesId)->cells.forEachCell(
        [&](Point cell, Cell content) { all[cell] = content.tile(); });
    return all;
}

} // namespace retake::test
