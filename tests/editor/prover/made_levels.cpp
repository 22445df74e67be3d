#include "tests/editor/prover/made_levels.h"

#include "runtime/base/text.h"
#include "tests/editor/prover/course.h"
#include "tests/editor/prover/sketches.h"
#include "tests/runtime/world/parts_scene.h"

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
    GameScene scene(sketch.map, mover == "platformer" ? "" : "gravity: 0");
    addShapedTiles(scene, sketch.map);
    setSetting(scene, {"actions"}, "[" + sketch.actions + "]");
    setHero(scene, (mover == "platformer" ? "collider: {size: [8, 16]}, " : "collider: {size: [10, 10]}, ") +
                       (mover == "grid" ? "grid_mover" : mover) + ": {" + sketch.hero + "}");
    scene.add(AssetKind::Prefab, "shot",
              "components: {collider: {size: [6, 6]}, damage: {used_up: true, breaks_on_solids: true}}");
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
    const auto sketch = std::ranges::find(sketches(), name, &Sketch::name);
    if (sketch == sketches().end()) {
        throw Failure("", 0, "no level is called " + name);
    }
    GameScene scene = stageFor(*sketch);
    std::map<char, std::string> things = sketch->things;
    things.insert(commonThings.begin(), commonThings.end());

    MadeLevel made{.finishable = sketch->finishable};
    std::map<char, int> counts;
    int serial = 0;
    for (int y = 0; y < std::ssize(sketch->map); ++y) {
        for (int x = 0; x < std::ssize(sketch->map[y]); ++x) {
            const char glyph = sketch->map[y][x];
            const Box cell = Box::of({x * cellSide, y * cellSide, cellSide, cellSide});
            if (glyph == 'x') {
                made.lostPickups.push_back(cell.center());
            } else if (glyph == 'G') {
                made.goals.push_back(cell);
            } else if (glyph == '_') {
                made.traps.push_back(cell);
            }
            if (const auto thing = things.find(glyph); thing != things.end()) {
                const bool named = std::isdigit(glyph) && counts[glyph]++ == 0;
                scene.place("id: " + (named ? std::string{'n', glyph} : "e" + std::to_string(++serial)) +
                            ", prefab: block, position: [" + numberText(cell.center().x) + ", " +
                            numberText(cell.max.y) + "], components: {" + thing->second + "}");
            }
        }
    }
    made.project = scene.project();
    return made;
}

} // namespace retake::test
