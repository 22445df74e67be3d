#include "tests/support/scenes.h"

#include "runtime/base/text.h"
#include "runtime/game/input_track.h"
#include "runtime/render/compositor.h"
#include "runtime/storage/asset_text.h"
#include "runtime/storage/yaml_reader.h"
#include "runtime/tiling/rule_layers.h"

namespace retake::test {
namespace {

constexpr int cellSide = 16;

/// Throws a Failure for any problem, so that a slip in a test does not pass as a default.
template <class T>
Props<T> propsOf(const std::string& fields) {
    Diagnostics problems;
    Record record = conform(T::schema(), readYaml("{" + fields + "}", "scene"), "scene", problems);
    if (!problems.empty()) {
        throw Failure(problems[0]);
    }
    return Props<T>(std::move(record));
}

/// Frames of one colour each, side by side.
Image strip(int frameWidth, const std::vector<Color>& colors) {
    const Point size{frameWidth * int(colors.size()), cellSide};
    std::vector<Color> pixels(std::size_t(size.x) * size.y);
    for (std::size_t index = 0; index < pixels.size(); ++index) {
        pixels[index] = colors[index % size.x / frameWidth];
    }
    return Image::trueColor(size, pixels);
}

CellMap withCell(const CellMap& cells, Point at, Cell cell) {
    ChunkWriter<Cell> writer(cells);
    writer.set(at, cell);
    return std::move(writer).finish();
}

Level withGlyph(const Level& level, Point at, char glyph) {
    const std::size_t column = std::string_view("#-^").find(glyph);
    Layer tiles = *level.findLayer(*Id::parse("tiles"));
    tiles.cells = withCell(tiles.cells, at,
                           column == std::string_view::npos ? Cell{} : Cell::ofTile(0, {int(column), 0}));
    Layer values = *level.findLayer(*Id::parse("values"));
    values.cells = withCell(values.cells, at, Cell{glyph == 'o' ? 1U : 0U});
    return level.withLayer(std::move(tiles)).withLayer(std::move(values));
}

std::string pointText(Vec2 point) {
    return "[" + numberText(point.x) + ", " + numberText(point.y) + "]";
}

void addLine(std::string& lines, const std::string& line) {
    lines += (lines.empty() ? "" : "\n") + line;
}

} // namespace

Map flatMap() {
    Map map(6, std::string(30, ' '));
    map.emplace_back("  @");
    map.emplace_back(30, '#');
    return map;
}

GameScene::GameScene(const Map& map, const std::string& fields) {
    using namespace paints;
    project_.settings =
        propsOf<Settings>(R"(title: Scene, screen_size: [160, 96], first_level: main, actions: [
        {name: left, controls: [left]}, {name: right, controls: [right, d]}, {name: up, controls: [up]},
        {name: down, controls: [down]}, {name: jump, controls: [space]}])");
    project_ = project_.with("images/tiles.png", strip(cellSide, {rock, rock, rock, earth, grass}))
                   .with("images/hero.png", strip(8, {idle, running, jumping}))
                   .with("images/block.png", strip(cellSide, {block}));
    add(AssetKind::Tileset, "tiles", R"({image: images/tiles.png, tiles: [
        {tile: [0, 0], collision: solid}, {tile: [1, 0], collision: one_way}, {tile: [2, 0], collision: hazard},
        {tile: [3, 0], collision: solid}, {tile: [4, 0], collision: solid}]})");
    add(AssetKind::RuleSet, "soil", R"({tileset: tiles, groups: [{rules: [
        {pattern: [[0, -1, 0], [0, 1, 0], [0, 0, 0]], tiles: [{tile: [4, 0]}]},
        {pattern: [[1]], tiles: [{tile: [3, 0]}]}]}]})");
    add(AssetKind::Sprite, "hero", R"({image: images/hero.png, frame_size: [8, 16], clips: [
        {name: idle, frames: [0]}, {name: run, frames: [1]}, {name: jump, frames: [2]}]})");
    add(AssetKind::Sprite, "block", "image: images/block.png");
    add(AssetKind::Sound, "ding.wav", "");
    add(AssetKind::Prefab, "hero",
        "components: {sprite: {sprite: hero}, collider: {size: [8, 16]}, platformer: {}}");
    add(AssetKind::Prefab, "block", "components: {sprite: {sprite: block}}");
    addLevel("main", map, fields);
}

void GameScene::edit(const Project& next) {
    RuleCache cache;
    project_ = updateRuleLayers(project_, next, cache);
    if (game_) {
        game_->apply(project_);
    }
}

void GameScene::addLevel(const std::string& name, const Map& map, const std::string& fields) {
    Level level;
    level.props = propsOf<LevelProps>(fields).with("size", Point{int(map.back().size()), int(map.size())});
    if (!level.props.record()["background"].isSet()) {
        level.props = level.props.with("background", paints::sky);
    }
    level = level.withLayer({propsOf<LayerProps>("id: tiles, name: tiles"), {"tiles"}})
                .withLayer({propsOf<LayerProps>("id: values, name: values, kind: values")})
                .withLayer(
                    {propsOf<LayerProps>("id: soil, name: soil, kind: rules, source: values, rules: soil")})
                .withLayer({propsOf<LayerProps>("id: things, name: things, kind: entities")});
    std::optional<Point> hero;
    for (int y = 0; y < std::ssize(map); ++y) {
        for (int x = 0; x < std::ssize(map[y]); ++x) {
            level = withGlyph(level, {x, y}, map[y][x]);
            hero = map[y][x] == '@' ? Point{x * cellSide + cellSide / 2, (y + 1) * cellSide} : hero;
        }
    }
    edit(project_.with(name, std::move(level)));
    if (hero) {
        place("id: hero, prefab: hero, position: " + pointText(Vec2::of(*hero)), name);
    }
}

void GameScene::add(AssetKind kind, const std::string& name, const std::string& text) {
    const AssetKey key{kind, name};
    Diagnostics faults;
    Ptr<Asset> asset = readAsset(kind, text, key.path(), faults);
    if (!faults.empty()) {
        throw Failure(faults[0]);
    }
    edit(project_.withAsset(key, std::move(asset)));
}

void GameScene::editLayer(const std::string& level, const char* id,
                          const std::function<void(Layer&)>& change) {
    const Level& before = *project_.find<Level>(level);
    Layer layer = *before.findLayer(*Id::parse(id));
    change(layer);
    edit(project_.with(level, before.withLayer(std::move(layer))));
}

void GameScene::place(const std::string& fields, const std::string& level) {
    editLayer(level, "things",
              [&](Layer& layer) { layer.entities = layer.entities.with({propsOf<EntityProps>(fields)}); });
}

void GameScene::placeScripted(const std::string& id, Vec2 position, const std::string& source,
                              const std::string& components) {
    add(AssetKind::Script, id, source);
    place("id: " + id + ", name: " + id + ", prefab: block, position: " + pointText(position) +
          ", components: {script: {script: " + id + "}, " + components + "}");
}

void GameScene::remove(const std::string& id) {
    editLayer("main", "things",
              [&](Layer& layer) { layer.entities = layer.entities.without(*Id::parse(id)); });
}

void GameScene::paint(Point cell, char glyph) {
    edit(project_.with("main", withGlyph(*project_.find<Level>("main"), cell, glyph)));
}

Game& GameScene::game() {
    if (!game_) {
        game_ = std::make_unique<Game>(project_, GameStart{});
    }
    return *game_;
}

void GameScene::play(const std::string& inputs) {
    const Take take(Props<TakeProps>::of({.inputs = inputs}));
    const InputTrack track = InputTrack::read(take, project_.settings->actions, "scene");
    for (std::int64_t tick = 0; tick < track.length(); ++tick) {
        game().step(track.at(tick));
        const GameOutput output = game().takeOutput();
        for (const std::string& line : output.log) {
            addLine(log, line);
        }
        for (const Diagnostic& problem : output.problems) {
            addLine(problems, problem.text());
        }
        for (const SoundRequest& sound : output.sounds) {
            addLine(sounds, sound.name);
        }
    }
}

Handle GameScene::entity(const std::string& id) {
    return world().findById(*Id::parse(id));
}

Surface GameScene::frame() {
    Surface surface(game().view().size());
    DrawList list;
    list.clear(surface.rect());
    game().draw(list);
    Compositor(1).draw(list, surface);
    return surface;
}

Color GameScene::shownAt(Point pixel) {
    return frame().pixel(pixel - game().view().topLeft());
}

GameScene busyScene() {
    GameScene scene({"", "", "", "", "          ---", "", "  @                    ^",
                     "ooooooooooooooooooooooooo  ooo", "#########################  ###"});
    scene.add(AssetKind::Prefab, "ball",
              "components: {sprite: {sprite: block}, collider: {shape: circle, size: [8, 8]}, "
              "body: {turns: true, bounce: 0.5}}");
    scene.place("id: crate, prefab: block, position: [90, 112], components: {body: {}}");
    scene.place("id: coin, prefab: block, position: [60, 112], components: {pickup: {leaves: hero}}");
    scene.place("id: score, components: {text: {text: '{score}', on_screen: true}}");
    scene.placeScripted("lift", {300, 80},
                        "function tick(self) self.y = 80 + 8 * math.sin(game.time()) ^ 3 end",
                        "collider: {solid: true}");
    scene.placeScripted("fountain", {200, 40}, R"(
        function tick(self)
            if game.ticks() % 30 ~= 0 then return end
            local ball = game.spawn("ball", self.x, self.y)
            for key in pairs {vx = true, vy = true, rotation = true} do ball[key] = math.random(-90, 90) end
            level.set_value("values", math.random(10, 20), 7, 0)
        end)");
    return scene;
}

} // namespace retake::test
