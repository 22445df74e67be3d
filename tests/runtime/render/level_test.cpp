#include "runtime/render/draw_details.h"
#include "runtime/render/level_renderer.h"
#include "tests/runtime/content/generators.h"
#include "tests/runtime/render/reference.h"
#include "tests/support/test.h"

using namespace retake;
using namespace retake::test;

namespace {

constexpr Color red{0xffff0000};
constexpr Color green{0xff00ff00};
constexpr Color blue{0xff0000ff};

Id idOf(const char* text) {
    return *Id::parse(text);
}

Project withTiles(Image sheet, TilesetProps props) {
    props.image = "tilesets/sheet.png";
    return Project()
        .with(props.image, std::move(sheet))
        .with("sheet", Tileset(Props<TilesetProps>::of(props)));
}

/// Adds the sprite and the prefab "post".
Project withPost(const Project& project, Image image) {
    return project.with("sprites/post.png", std::move(image))
        .with("post", Sprite(Props<SpriteProps>::of({.image = "sprites/post.png"})))
        .with("post", Prefab(Props<PrefabProps>::of({.components = {share(SpriteComponent{"post"})}})));
}

Level endlessLevel(const Grid& grid = {}) {
    LevelProps props;
    static_cast<Grid&>(props) = grid;
    props.endless = true;
    Level level;
    level.props = Props<LevelProps>::of(props);
    return level;
}

Layer layerOf(const LayerProps& props, Rect cells, const std::function<Cell(Point)>& cellAt) {
    ChunkWriter<Cell> writer({});
    for (const Point cell : cellsOf(cells)) {
        writer.set(cell, cellAt(cell));
    }
    return {Props<LayerProps>::of(props), {"sheet"}, std::move(writer).finish()};
}

Layer filledLayer(const LayerProps& props, Rect cells) {
    return layerOf(props, cells, [](Point) { return Cell::ofTile(0, {}); });
}

Layer postLayer(EntityProps entity, bool depthSort = false) {
    entity.id = idOf("post");
    entity.prefab = "post";
    Layer layer{
        Props<LayerProps>::of({.id = idOf("things"), .kind = LayerKind::Entities, .depthSort = depthSort})};
    layer.entities = layer.entities.with({Props<EntityProps>::of(entity)});
    return layer;
}

Surface rendered(const Project& project, const Level& level, Rect area, const RenderOptions& options = {}) {
    return LevelRenderer().render(project, level, area, options);
}

RenderOptions seeing(const LayerOptions& layers) {
    return {layers};
}

/// Draws every cell of the bottom layer, top to bottom and then left to right on the screen.
Surface referenceLevel(const Project& project, const Level& level, Rect view) {
    const Grid& grid = *level.props;
    const Layer& layer = *level.layers[0];
    const Tileset& tileset = *project.find<Tileset>("sheet");
    std::map<std::pair<int, int>, Cell> byFoot;
    layer.cells.forEachCell([&](Point at, Cell cell) {
        byFoot[{grid.cellRect(at).bottom(), grid.cellRect(at).x}] = cell;
    });
    Surface picture(view.size());
    for (const auto& [foot, cell] : byFoot) {
        const Art art = tileArt(project, tileset, cell.tile());
        const int height = cell.flips() & flip::diagonal ? art.rect.width : art.rect.height;
        const Point corner =
            Point{foot.second, foot.first - height} + tileset.props->drawOffset + layer.props->offset;
        referenceDraw(picture, art, corner - view.topLeft(), {layer.props->tint}, cell.flips());
    }
    return picture;
}

} // namespace

class LevelTest : public QObject {
    Q_OBJECT

private slots:
    void everyGridDrawsOverlappingTilesBackToFrontInAnyView() {
        Random random(1);
        const Project project =
            withTiles(anyImage(random, {50, 66}, false),
                      {.tileSize = {21, 30}, .margin = 2, .spacing = 1, .drawOffset = {-3, 4}});
        for (const Point cellSize : {Point{16, 14}, Point{15, 19}}) {
            for (const Grid& grid : everyGrid(cellSize)) {
                const int flips = grid.shape == GridShape::Hexagonal ? 12 : 14;
                const Level level = endlessLevel(grid).withLayer(layerOf(
                    {.id = idOf("a"), .offset = {5, -7}, .tint = {0xe0ffc080}}, {-7, -7, 14, 14}, [&](Point) {
                        const Point tile{random.between(0, 1), random.between(0, 1)};
                        return Cell::ofTile(0, tile, Flips(random.next() & flips));
                    }));
                const Rect view{random.between(-70, -30), random.between(-60, -20), 97, 83};
                QCOMPARE(difference(rendered(project, level, view), referenceLevel(project, level, view)),
                         "");
            }
        }
    }

    void valueLayersColourExactlyThePixelsThatPickingGivesACell() {
        const std::vector<LegendEntry> legend{{1, "", red}, {2, "", green}, {3, "", blue}};
        const auto valueAt = [](Point cell) { return floorMod(cell.x + 2 * cell.y, 3); };
        for (const Point cellSize : {Point{16, 16}, Point{15, 21}}) {
            for (const Grid& grid : everyGrid(cellSize)) {
                const Level level = endlessLevel(grid).withLayer(
                    layerOf({.id = idOf("a"), .kind = LayerKind::Values, .legend = legend}, {-9, -9, 18, 18},
                            [&](Point cell) { return Cell{std::uint32_t(valueAt(cell) + 1)}; }));
                const Rect view{-25, -25, 50, 50};
                Surface expected(view.size());
                for (const Point at : cellsOf(expected.rect())) {
                    const Point cell = grid.cellAt(Vec2::of(at + view.topLeft()) + Vec2{0.5, 0.5});
                    expected.row(at.y)[at.x] = legend[valueAt(cell)].color.argb;
                }
                QCOMPARE(difference(rendered({}, level, view, seeing({.showValues = true})), expected), "");
                QVERIFY(inkedArea(rendered({}, level, view)).empty());
            }
        }
    }

    void renderOrderDecidesWhichTileIsInFront() {
        const std::vector colors{red, green, blue, Color::white()};
        std::vector<Color> pixels;
        for (const Point at : cellsOf({0, 0, 64, 64})) {
            pixels.push_back(colors[at.y / 32 * 2 + at.x / 32]);
        }
        const Project project = withTiles(Image::trueColor({64, 64}, pixels), {.tileSize = {32, 32}});
        Level level = endlessLevel().withLayer(
            layerOf({.id = idOf("a")}, {0, 0, 2, 2}, [](Point cell) { return Cell::ofTile(0, cell); }));
        for (const auto& [order, front] :
             {std::pair{"right_down", 3}, {"right_up", 1}, {"left_down", 2}, {"left_up", 0}}) {
            level.props = level.props.with("render_order", order);
            QCOMPARE(rendered(project, level, {20, 8, 1, 1}).pixel({}), colors[front]);
        }
    }

    void parallaxFollowsTheCameraAndMultipliesThroughGroups() {
        const Project project = withTiles(plainImage({16, 16}, red), {});
        const Level level =
            endlessLevel()
                .withLayer({Props<LayerProps>::of({.id = idOf("far"),
                                                   .kind = LayerKind::Group,
                                                   .offset = {3, 0},
                                                   .parallax = {0.5, 1},
                                                   .opacity = 0.5})})
                .withLayer(
                    filledLayer({.id = idOf("a"), .group = idOf("far"), .parallax = {0.5, 0}}, {4, 2, 1, 1}));
        const Rect view{40, 20, 100, 60};
        QCOMPARE(inkedArea(rendered(project, level, view)), Rect({27, 12, 16, 16}));
        const Surface seen = rendered(project, level, view, seeing({.camera = view.topLeft()}));
        QCOMPARE(inkedArea(seen), Rect({57, 32, 16, 16}));
        QCOMPARE(seen.pixel({60, 40}), Color{0x80ff0000});
    }

    void imageLayersRepeatAlongTheirAxes() {
        Random random(2);
        for (const Point size : {Point{3, 20}, Point{40, 20}}) {
            const Project project = Project().with("images/sky.png", anyImage(random, size, false));
            const Level level = endlessLevel().withLayer({Props<LayerProps>::of({.id = idOf("a"),
                                                                                 .kind = LayerKind::Image,
                                                                                 .offset = {1, 4},
                                                                                 .image = "images/sky.png",
                                                                                 .repeatX = true})});
            Surface expected({200, 30});
            for (int x = 1 - 120; x < 100; x += size.x) {
                referenceDraw(expected, {project.get<Image>("images/sky.png"), Rect::at({}, size)},
                              {x + 100, 4});
            }
            QCOMPARE(difference(rendered(project, level, {-100, 0, 200, 30}), expected), "");
        }
    }

    void depthSortingPutsAnEntityBehindOrBeforeATallTile() {
        const Project project = withPost(withTiles(plainImage({16, 48}, green), {.tileSize = {16, 48}}),
                                         plainImage({8, 24}, red));
        const auto seen = [&](double feet, bool sorted) {
            const Level level =
                endlessLevel()
                    .withLayer(filledLayer({.id = idOf("a"), .depthSort = sorted}, {0, 2, 1, 1}))
                    .withLayer(postLayer({.position = {8, feet}}, sorted));
            return rendered(project, level, {8, 35, 1, 1}).pixel({});
        };
        QCOMPARE(seen(47, true), green);
        QCOMPARE(seen(48, true), red);
        QCOMPARE(seen(47, false), red);
    }

    void entitiesStandOnTheirPositionWithinTheirBounds() {
        const Project project = withPost({}, plainImage({8, 24}, red));
        for (const auto& [entity, area] : std::vector<std::pair<EntityProps, Rect>>{
                 {{.position = {50, 60}}, {46, 36, 8, 24}},
                 {{.position = {50, 60}, .rotation = 90}, {50, 56, 24, 8}},
                 {{.position = {50, 60}, .scale = {3, 2}}, {38, 12, 24, 48}},
                 {{.position = {50, 110}}, {46, 86, 8, 14}}}) {
            const Level level = endlessLevel().withLayer(postLayer(entity));
            const Rect view{0, 0, 100, 100};
            QCOMPARE(inkedArea(rendered(project, level, view)), area);
            const Components& components = project.find<Prefab>("post")->props->components;
            QCOMPARE(entityBounds(project, EntityLook::placed(entity, components)).intersected(view), area);
            QVERIFY(inkedArea(rendered(project, level, view, seeing({.tilesOnly = true}))).empty());
        }
    }

    void stackedTilesKeepTheirOrderOffsetAndOpacity() {
        const Project project =
            withTiles(Image::trueColor({2, 1}, std::vector{red, blue}), {.tileSize = {1, 1}});
        Layer layer{Props<LayerProps>::of({.id = idOf("a"), .kind = LayerKind::Rules}), {"sheet"}};
        ChunkWriter<TileStack> writer({});
        writer.set({}, {{{Cell::ofTile(0, {}), 300, -40}, {Cell::ofTile(0, {1, 0}), 300, -40, 51}}});
        layer.stacks = std::move(writer).finish();
        const Level level = endlessLevel().withLayer(layer);
        QCOMPARE(rendered(project, level, {300, -25, 1, 1}).pixel({}), Color{0xffcc0033});
        QVERIFY(pixelsTouched(project, level.placedLayers()[0], {0, 0, 1, 1}).contains({300, -25}));
    }

    void tilesAnimateByTheTick() {
        const Project project = withTiles(
            Image::trueColor({2, 1}, std::vector{red, blue}),
            {.tileSize = {1, 1}, .tiles = {TileProps{.animation = {{{0, 0}, 100}, {{1, 0}, 100}}}}});
        const Level level = endlessLevel().withLayer(filledLayer({.id = idOf("a")}, {0, 0, 1, 1}));
        LevelRenderer renderer;
        for (const auto& [tick, color] : {std::pair{5, red}, {6, blue}, {12, red}}) {
            QCOMPARE(renderer.render(project, level, {0, 15, 1, 1}, seeing({.tick = tick})).pixel({}), color);
        }
    }

    void aChangedCellStaysInsideThePixelsTouched() {
        const Project project =
            withTiles(plainImage({30, 11}, red), {.tileSize = {30, 11}, .drawOffset = {2, -5}});
        for (const Grid& grid : everyGrid({15, 18})) {
            for (int flips = 0; flips < 4; ++flips) {
                const Level level =
                    endlessLevel(grid).withLayer(layerOf({.id = idOf("a")}, {3, 1, 1, 1}, [&](Point) {
                        return Cell::ofTile(0, {}, Flips(flips));
                    }));
                const Rect inked =
                    inkedArea(rendered(project, level, {-40, -60, 160, 160})).translated({-40, -60});
                QVERIFY(!inked.empty());
                QCOMPARE(pixelsTouched(project, level.placedLayers()[0], {3, 1, 1, 1}).intersected(inked),
                         inked);
            }
        }
    }

    void aBoundedLevelIsClippedAndMissingArtDrawsNothing() {
        const Project project = withTiles(plainImage({32, 32}, red), {.tileSize = {32, 32}});
        Level level = Level().withLayer(filledLayer({.id = idOf("a")}, {0, 0, 9, 9}));
        level.props = level.props.with("size", Point{2, 3});
        const Rect view{-20, -20, 100, 100};
        QCOMPARE(inkedArea(rendered(project, level, view)), Rect({20, 4, 48, 64}));
        QCOMPARE(inkedArea(rendered(project, level, view, {{}, 0, true})), Rect({20, 20, 32, 48}));
        QVERIFY(inkedArea(rendered({}, level, view)).empty());
        QVERIFY(inkedArea(rendered(project.without({AssetKind::Image, "tilesets/sheet.png"}), level, view))
                    .empty());
    }

    void aQuarterSizePictureIsTheAverage() {
        Random random(3);
        const Project project = withTiles(anyImage(random, {16, 16}, true), {});
        const Level level =
            endlessLevel().withLayer(filledLayer({.id = idOf("a"), .offset = {1, 2}}, {-2, -2, 4, 4}));
        const Surface full = rendered(project, level, {-40, -40, 80, 80});
        Surface expected({20, 20});
        for (const Point at : cellsOf(expected.rect())) {
            for (int shift = 0; shift < 32; shift += 8) {
                Pixel sum = 8;
                for (const Point fine : cellsOf(Rect::at(at * 4, {4, 4}))) {
                    sum += full.row(fine.y)[fine.x] >> shift & 255;
                }
                expected.row(at.y)[at.x] |= sum / 16 << shift;
            }
        }
        QCOMPARE(difference(rendered(project, level, {-10, -10, 20, 20}, {{}, 2}), expected), "");
    }

    void aFilledLevelHasNoSeamsAtAnyZoomAndPiecesMatchTheWhole() {
        Random random(4);
        const Project project = withTiles(anyImage(random, {16, 16}, false), {});
        const std::vector<LegendEntry> legend{{1, "", red}};
        for (const Grid& grid : everyGrid({16, 16})) {
            const Rect cells{-64, -64, 128, 128};
            const Level tiles = endlessLevel(grid).withLayer(filledLayer({.id = idOf("a")}, cells));
            const Level values = endlessLevel(grid).withLayer(
                layerOf({.id = idOf("a"), .kind = LayerKind::Values, .legend = legend}, cells,
                        [](Point) { return Cell{1}; }));
            for (int shrink = 1; shrink <= 8; ++shrink) {
                const Surface whole = rendered(project, tiles, {-5, -5, 10, 10}, {{}, shrink});
                QVERIFY(!inkedArea(whole).empty());
                QCOMPARE(rendered(project, tiles, {-1, 0, 1, 1}, {{}, shrink}).pixel({}),
                         whole.pixel({4, 5}));
                const Surface filled = rendered({}, values, {-1, -1, 2, 2}, {{.showValues = true}, shrink});
                for (const Point at : cellsOf(filled.rect())) {
                    QVERIFY2(filled.pixel(at).alpha() >= 240,
                             qPrintable(QString::asprintf("shape %d, shrink %d: alpha %d", int(grid.shape),
                                                          shrink, filled.pixel(at).alpha())));
                }
            }
        }
    }

    void theListHoldsOnlyWhatIsInView() {
        const Project project = withTiles(plainImage({16, 16}, red), {});
        const Level level = endlessLevel().withLayer(filledLayer({.id = idOf("a")}, {0, 0, 256, 256}));
        DrawList list;
        list.clear({0, 0, 160, 80});
        LevelPainter().paint(list, project, level, {160, 160, 160, 80});
        QCOMPARE(list.size(), 1U);
        int tiles = 0;
        forEachTile(list, list.commands().front(), [&](const DrawCommand&) { ++tiles; });
        QCOMPARE(tiles, 10 * 5);
        // Its grid reaches to the next fourth cell.
        QCOMPARE(list.commands().front().area, Rect(-32, -32, 192, 128));
        list.clear();
        LevelPainter().paint(list, project, level, {0, 0, 4096, 4096}, {}, {}, 8);
        QCOMPARE(list.size(), 16U * 16);
    }
};

RETAKE_TEST(LevelTest)
#include "level_test.moc"
