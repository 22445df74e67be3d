#include "runtime/content/diff.h"
#include "tests/runtime/content/generators.h"
#include "tests/support/test.h"

#include <set>

using namespace retake;
using namespace retake::test;

namespace {

Layer layerOf(std::uint64_t id, const Record& fields = {}) {
    return {Props<LayerProps>(fields.with("id", Id{id}))};
}

Layer withTile(Layer layer, Point cell, const std::string& tileset) {
    ChunkWriter writer(layer.cells);
    writer.set(cell, Cell::ofTile(layer.useTileset(tileset), {1, 2}));
    layer.cells = std::move(writer).finish();
    return layer;
}

Level levelOf(const std::vector<Layer>& layers) {
    Level level;
    for (const Layer& layer : layers) {
        level = level.withLayer(layer);
    }
    return level;
}

Ptr<AssetSlot> lazyLevel(const char* name, AssetSlot::Loader loader) {
    return std::make_shared<const AssetSlot>(AssetKey{AssetKind::Level, name}, std::move(loader));
}

} // namespace

class DiffTest : public QObject {
    Q_OBJECT

private slots:
    void aProjectDiffListsAssetsWithoutLoadingThem() {
        const Ptr<AssetSlot> lazy = lazyLevel("cave", [](Diagnostics&) { return share(Level()); });
        const Project before =
            Project().with("kept", Script("a")).with("gone", Script("b")).with("same", Script("c"));
        const Project after =
            before.without({AssetKind::Script, "gone"}).withSlot(lazy).with("same", Script("c"));
        const ProjectDiff changes = diff(before, after);
        QCOMPARE(changes.assets.size(), 3U);
        QVERIFY(!changes.settings && !lazy->isLoaded());
        QVERIFY(!changes.assets[0].before && changes.assets[0].after == lazy);
        QVERIFY(!changes.find({AssetKind::Script, "gone"})->after);
        QVERIFY(sameContent(*changes.find({AssetKind::Script, "same"})));
        QVERIFY(!sameContent(before, after));
        QVERIFY(diff(after, after).empty());
    }

    void aDamagedAssetIsNullAndSaysWhy() {
        const Project project = Project().withSlot(
            lazyLevel("cave", [](Diagnostics&) -> Ptr<Asset> { throw Failure("c", 3, "cut off"); }));
        QVERIFY(!project.get<Level>("cave"));
        QCOMPARE(project.whyMissing({AssetKind::Level, "cave"}).text(), std::string("c:3: error: cut off"));
        QCOMPARE(project.whyMissing({AssetKind::Level, "Cave"}).message,
                 std::string(R"(no level "Cave"; the project has "cave")"));
    }

    void changedCellsAreBoundedExactly() {
        QVERIFY(rc::check([] {
            const Layer before = withTile(layerOf(1), {100, 100}, "a");
            Layer after = before;
            Rect bounds;
            std::set<Point> chunks;
            for (int count = pick(1, 5); count > 0; --count) {
                const Point cell = pickCell({-50, -50, 100, 100});
                after = withTile(after, cell, "b");
                bounds = bounds.united(Rect::at(cell, {1, 1}));
                chunks.insert(chunkOf(cell));
            }
            for (const LevelDiff& changes :
                 {diff(levelOf({before}), levelOf({after})), diff(levelOf({after}), levelOf({before}))}) {
                RC_ASSERT(bool(changes.layers.at(0).cells == bounds));
                RC_ASSERT(changes.layers.at(0).chunks.size() == chunks.size());
            }
        }));
    }

    void tilesetsAreComparedByNameNotNumber() {
        const Layer first = withTile(withTile(layerOf(1), {0, 0}, "a"), {40, 0}, "b");
        const Layer second = withTile(withTile(layerOf(1), {40, 0}, "b"), {0, 0}, "a");
        QVERIFY(diff(levelOf({first}), levelOf({second})).empty());
        Layer renamed = first;
        renamed.tilesets[1] = "c";
        QCOMPARE(diff(levelOf({first}), levelOf({renamed})).layers.at(0).cells, Rect(40, 0, 1, 1));
    }

    void stacksDifferByTilePinAndOffset() {
        const auto stacked = [](TileStack stack, std::vector<std::string> tilesets = {"a"}) {
            Layer layer = layerOf(1);
            layer.tilesets = std::move(tilesets);
            ChunkWriter writer(layer.stacks);
            writer.set({3, 3}, std::move(stack));
            layer.stacks = std::move(writer).finish();
            return levelOf({layer});
        };
        const Cell tile = Cell::ofTile(0, {1, 1});
        const Level plain = stacked({{{tile}}});
        QVERIFY(diff(plain, stacked({{{Cell::ofTile(1, {1, 1})}}}, {"b", "a"})).empty());
        for (const TileStack& other : {TileStack{{{tile}}, true}, TileStack{{{tile, 1}}},
                                       TileStack{{{tile}, {tile}}}, TileStack{{{Cell::ofTile(0, {2, 1})}}}}) {
            QCOMPARE(diff(plain, stacked(other)).layers.at(0).cells, Rect(3, 3, 1, 1));
        }
    }

    void layersAndEntitiesAreMatchedById() {
        Layer holder = layerOf(2);
        const Props<EntityProps> bat(Record{{"id", Id{9}}});
        holder.entities = holder.entities.with({bat}).with({bat.with("id", *Id::parse("owl"))});
        const Level before = levelOf({layerOf(1), holder});

        const LevelDiff reordered = diff(before, levelOf({holder, layerOf(1)}));
        QVERIFY(reordered.layerList && reordered.layers.empty());
        const LevelDiff removed = diff(before, levelOf({layerOf(1)}));
        QVERIFY(!removed.layers.at(0).after && removed.layers[0].entities.size() == 2);

        holder.entities = holder.entities.with({bat.with("position", Vec2{1, 1})})
                              .with({bat.with("id", *Id::parse("owl"))});
        const LevelDiff moved = diff(before, before.withLayer(holder));
        QVERIFY(!moved.layerList && !moved.layers.at(0).props);
        QCOMPARE(moved.layers[0].entities.size(), 1U);
        QCOMPARE(moved.layers[0].entities[0].id, Id{9});
    }

    void layersInheritFromTheirGroups() {
        const Level level = levelOf(
            {layerOf(
                 1,
                 {{"group", Id{3}}, {"offset", Point{1, 2}}, {"opacity", 0.5}, {"cell_size", Point{5, 0}}}),
             layerOf(2),
             layerOf(3,
                     {{"kind", "group"}, {"offset", Point{10, 10}}, {"opacity", 0.5}, {"visible", false}})});
        const PlacedLayer inner = level.placedLayers().at(2);
        QCOMPARE(inner.layer->id(), Id{1});
        QVERIFY(inner.depth == 1 && !inner.visible && inner.offset == Point(11, 12) && inner.opacity == 0.25);
        QCOMPARE(inner.cells, Rect(0, 0, 154, 27));
    }

    void groupsThatHoldThemselvesDoNotHang() {
        Level level =
            levelOf({layerOf(1, {{"kind", "group"}}), layerOf(2, {{"kind", "group"}, {"group", Id{2}}})});
        level.layers.push_back(share(layerOf(1, {{"kind", "group"}, {"group", Id{1}}})));
        QVERIFY(level.placedLayers().size() <= level.layers.size());
    }
};

RETAKE_TEST(DiffTest)
#include "diff_test.moc"
