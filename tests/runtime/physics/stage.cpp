#include "tests/runtime/physics/stage.h"

namespace retake::test {
namespace {

TilesetProps sheetOf(Point size) {
    TilesetProps sheet;
    sheet.tileSize = size;
    const auto add = [&](char letter, Collision collision, std::vector<Vec2> points = {}) {
        TileProps& tile = sheet.tiles.emplace_back();
        tile.tile = {letter, 0};
        tile.collision = collision;
        for (Vec2& point : points) {
            point = {point.x * size.x / 4, point.y * size.y / 4};
        }
        if (!points.empty()) {
            tile.shapes = {{points}};
        }
    };
    add('#', Collision::Solid);
    add('=', Collision::Solid);
    add('-', Collision::OneWay);
    add('H', Collision::Ladder);
    add('^', Collision::Hazard, {{0, 4}, {2, 2}, {4, 4}});
    add('/', Collision::Solid, {{0, 4}, {4, 0}, {4, 4}});
    add('r', Collision::OneWay, {{0, 4}, {4, 0}, {4, 4}});
    add('a', Collision::Solid, {{0, 4}, {4, 2}, {4, 4}});
    add('b', Collision::Solid, {{0, 2}, {4, 0}, {4, 4}, {0, 4}});
    add('S', Collision::Solid, {{0, 4}, {4, -4}, {4, 4}});
    add('U', Collision::Solid, {{0, 0}, {1, 0}, {1, 3}, {3, 3}, {3, 0}, {4, 0}, {4, 4}, {0, 4}});
    return sheet;
}

} // namespace

Map::Map(const Grid& grid, LayerKind kind) {
    LevelProps props;
    static_cast<Grid&>(props) = grid;
    props.endless = true;
    level.props = Props<LevelProps>::of(props);
    LayerProps layerProps;
    layerProps.id = groundId;
    layerProps.kind = kind;
    for (const TileProps& tile : sheetOf(grid.cellSize).tiles) {
        layerProps.legend.push_back({.value = tile.tile.x, .collision = tile.collision});
    }
    level = level.withLayer({Props<LayerProps>::of(layerProps), {"sheet"}});
    project = project.with("sheet", Tileset(Props<TilesetProps>::of(sheetOf(grid.cellSize))));
}

Cell Map::tileOf(char letter) {
    if (letter == '\\' || letter == 'Z') {
        return Cell::ofTile(0, {letter == 'Z' ? 'S' : '/', 0}, flip::horizontal);
    }
    return letter == ' ' ? Cell{} : Cell::ofTile(0, {letter, 0});
}

void Map::set(Point cell, Cell content, Point offset) {
    Layer next = *level.findLayer(groundId);
    if (next.props->kind == LayerKind::Rules) {
        ChunkWriter writer(next.stacks);
        const StackedTile tile{content, std::int16_t(offset.x), std::int16_t(offset.y)};
        writer.set(cell, content.empty() ? TileStack{} : TileStack{{{tileOf('.')}, tile}});
        next.stacks = std::move(writer).finish();
    } else {
        ChunkWriter writer(next.cells);
        writer.set(cell,
                   next.props->kind == LayerKind::Values ? Cell{std::uint32_t(content.tile().x)} : content);
        next.cells = std::move(writer).finish();
    }
    level = level.withLayer(next);
}

void Map::paint(Point corner, const std::vector<std::string>& rows) {
    for (int y = 0; y < int(rows.size()); ++y) {
        for (int x = 0; x < int(rows[y].size()); ++x) {
            set(corner + Point{x, y}, tileOf(rows[y][x]));
        }
    }
}

void Map::setShapes(char letter, std::vector<TileShape> shapes) {
    const Tileset& sheet = *project.find<Tileset>("sheet");
    TilesetProps props = *sheet.props;
    props.tiles[sheet.indexOf({letter, 0})].shapes = std::move(shapes);
    project = project.with("sheet", Tileset(Props<TilesetProps>::of(props)));
}

void Map::setLayerField(const char* key, const Value& value) {
    Layer next = *level.findLayer(groundId);
    next.props = next.props.with(key, value);
    level = level.withLayer(next);
}

void Map::setGravity(double gravity) {
    level.props = level.props.with("gravity", gravity);
}

Stage::Stage(const std::vector<std::string>& rows, int side, double gravity)
    : side(side), map({.cellSize = {side, side}}) {
    map.paint({}, rows);
    map.setGravity(gravity);
    world = std::make_unique<PhysicsWorld>(map.project, map.level);
    collider.size = at(0.75, 0.875);
}

BodyHandle Stage::add(BodyKind kind, Vec2 position, Vec2 size, BodyComponent material, ColliderShape shape) {
    return world->add({kind, {shape, size * side}, material, position * side});
}

void Stage::placeHero(double x, double y) {
    hero = {at(x, y)};
    world->remove(heroBody);
    heroBody = world->add({BodyKind::Character, collider, {}, hero.position});
    tick();
}

void Stage::repaint(Point corner, const std::vector<std::string>& rows) {
    map.paint(corner, rows);
    world->update(map.project, map.level);
}

MoverEvents Stage::tick(MoverInput input) {
    world->step();
    if (!heroBody) {
        return {};
    }
    const MoverStep step =
        stepMover(hero, input, {platformer, collider.box(), map.level.props->gravity, heroBody}, *world);
    hero = step.state;
    world->push(step.events.push);
    world->moveTo(heroBody, hero.position);
    return step.events;
}

void Stage::run(int ticks, MoverInput input) {
    for (int count = 0; count < ticks; ++count) {
        tick(input);
    }
}

bool Stage::runUntil(MoverInput input, const std::function<bool()>& done) {
    for (int count = 0; count < 10 * ticksPerSecond && !done(); ++count) {
        tick(input);
    }
    return done();
}

} // namespace retake::test
