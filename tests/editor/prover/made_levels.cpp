#include "tests/editor/prover/made_levels.h"

#include "tests/editor/prover/course.h"
#include "tests/editor/prover/sketches.h"
#include "tests/runtime/world/parts_scene.h"

#include <set>

namespace retake::test {
namespace {

const std::map<char, std::string> commonThings{
    {'G', "goal: {}"},
    {'c', "pickup: {}"},
    {'x', "pickup: {}"},
    {'k', "pickup: {variable: keys}"},
    {'D', "collider: {size: [16, 16], solid: true}, triggers: {list: [{when: {event: touch}, "
          "if: [{test: variable, variable: keys}], "
          "do: [{step: add, variable: keys, amount: -1}, {step: destroy}]}]}"},
    {'B', "collider: {size: [16, 16], solid: true}, triggers: {list: [{when: {event: signal, signal: open}, "
          "do: [{step: destroy}]}]}"},
    {'L', "triggers: {list: [{when: {event: interact, action: use}, do: [{step: signal, signal: open}]}]}"}};

std::vector<Sketch> sketches() {
    std::vector<Sketch> all = platformerSketches();
    std::ranges::move(overheadSketches(), std::back_inserter(all));
    std::ranges::move(twistedSketches(), std::back_inserter(all));
    return all;
}

/// Gives the scene's tileset a ladder and two slopes, and paints those of the map.
void addShapedTiles(GameScene& scene, const Map& map) {
    constexpr Point size{8 * cellSide, cellSide};
    scene.edit(scene.project().with(
        "images/tiles.png", Image::trueColor(size, std::vector(std::size_t(size.x) * size.y, paints::rock))));
    scene.add(AssetKind::Tileset, "tiles", R"({image: images/tiles.png, tiles: [
        {tile: [0, 0], collision: solid}, {tile: [1, 0], collision: one_way}, {tile: [2, 0], collision: hazard},
        {tile: [5, 0], collision: ladder},
        {tile: [6, 0], collision: solid, shapes: [{points: [[0, 16], [16, 0], [16, 16]]}]},
        {tile: [7, 0], collision: solid, shapes: [{points: [[0, 0], [16, 16], [0, 16]]}]}]})");

    const Level& level = *scene.project().find<Level>("main");
    Layer tiles = *level.findLayer(*Id::parse("tiles"));
    ChunkWriter<Cell> writer(tiles.cells);
    for (int y = 0; y < std::ssize(map); ++y) {
        for (int x = 0; x < std::ssize(map[y]); ++x) {
            if (const auto found = std::string_view("H<>").find(map[y][x]); found != std::string_view::npos) {
                writer.set({x, y}, Cell::ofTile(0, {5 + int(found), 0}));
            }
        }
    }
    tiles.cells = std::move(writer).finish();
    scene.edit(scene.project().with("main", level.withLayer(std::move(tiles))));
}

GameScene stageFor(const Sketch& sketch) {
    const std::string mover = sketch.name.substr(0, sketch.name.find('/'));
    GameScene scene(sketch.map, (mover == "platformer" ? "" : "gravity: 0, ") + sketch.level);
    addShapedTiles(scene, sketch.map);
    setSetting(scene, {"actions"}, "[" + sketch.actions + "]");
    setHero(scene, (mover == "platformer" ? "collider: {size: [8, 16]}, " : "collider: {size: [10, 10]}, ") +
                       (mover == "grid" ? "grid_mover" : mover) + ": {" + sketch.hero + "}, " +
                       sketch.heroParts);
    scene.add(AssetKind::Prefab, "shot",
              "components: {collider: {size: [6, 6]}, damage: {used_up: true, breaks_on_solids: true}}");
    scene.add(AssetKind::Prefab, "bullet",
              "components: {collider: {size: [6, 6]}, damage: {affects: others, used_up: true, "
              "breaks_on_solids: true}}");
    scene.add(AssetKind::Prefab, "exit", "components: {goal: {}}");
    scene.add(AssetKind::Script, "thing", sketch.script);
    return scene;
}

} // namespace

std::vector<std::string> madeLevelNames() {
    std::vector<std::string> names;
    std::ranges::transform(sketches(), std::back_inserter(names), &Sketch::name);
    return names;
}

MadeLevel madeLevel(const std::string& name) {
    const std::vector<Sketch> all = sketches();
    const auto sketch = std::ranges::find(all, name, &Sketch::name);
    if (sketch == all.end()) {
        throw Failure("", 0, "no level is called " + name);
    }
    GameScene scene = stageFor(*sketch);
    std::map<char, std::string> things = sketch->things;
    things.insert(commonThings.begin(), commonThings.end());

    MadeLevel made{.finishable = sketch->finishable};
    const Grid grid =
        scene.project().find<Level>("main")->placed(*Id::parse("tiles")).value_or(PlacedLayer()).grid;
    std::set<char> seen;
    int serial = 0;
    for (int y = 0; y < std::ssize(sketch->map); ++y) {
        for (int x = 0; x < std::ssize(sketch->map[y]); ++x) {
            const char glyph = sketch->map[y][x];
            // On other grids than the square one, feet are at the middle of a cell.
            const Vec2 feet = grid.cellCenter({x, y}) + Vec2{0, sketch->level.empty() ? cellSide / 2.0 : 0};
            const Box cell = Box::around(feet - Vec2{0, cellSide / 2.0}, {cellSide, cellSide});
            const std::string position = ", position: " + pointText(feet);
            if (glyph == '@') {
                scene.place("id: hero, prefab: hero" + position);
            } else if (glyph == 'x') {
                made.lostPickups.push_back(cell.center());
            } else if (glyph == 'G') {
                made.goals.push_back(cell);
            } else if (glyph == '_') {
                made.traps.push_back(cell);
            }
            if (const auto thing = things.find(glyph); thing != things.end()) {
                const std::string prefab = std::isdigit(glyph) ? "thing" + std::string(1, glyph) : "block";
                const bool first = std::isdigit(glyph) && seen.insert(glyph).second;
                if (first) {
                    scene.add(AssetKind::Prefab, prefab,
                              "{tags: [" + prefab + "], components: {sprite: {sprite: block}}}");
                }
                const std::string id = first ? std::string{'n', glyph} : 'e' + std::to_string(++serial);
                scene.place(std::string("id: ")
                                .append(id)
                                .append(", prefab: ")
                                .append(prefab)
                                .append(position)
                                .append(", components: {")
                                .append(thing->second) +
                            '}');
            }
        }
    }
    made.project = scene.project();
    return made;
}

} // namespace retake::test
