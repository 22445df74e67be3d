#include "editor/core/qt_types.h"
#include "runtime/storage/disk.h"
#include "tests/plugins/tiled/map_folder.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

namespace retake::test {
namespace {

/// Rule layers with stacked, shifted and faded tiles, over a tile layer of coarser cells.
Project withStacks(const Project& project) {
    Level level = *project.find<Level>("map");
    Layer rules{Props<LayerProps>()
                    .with("id", "rules")
                    .with("name", "trim")
                    .with("kind", "rules")
                    .with("cell_size", Point{8, 8}),
                {"sheet"}};
    Random random(5);
    ChunkWriter<TileStack> stacks{StackMap()};
    for (int index = 0; index < 32; ++index) {
        TileStack stack;
        for (int count = random.between(0, 2); count > 0; --count) {
            const bool isOdd = random.between(0, 5) == 0;
            stack.tiles.push_back(
                {Cell::ofTile(0, {random.between(0, 3), 1}, Flips(random.between(0, 7) * 2)),
                 std::int16_t(isOdd ? 3 : 0), 0, std::uint8_t(isOdd ? 128 : 255)});
        }
        stacks.set({index % 8, index / 8}, stack);
    }
    rules.stacks = std::move(stacks).finish();
    return project.with("map", level.withLayer(rules));
}

} // namespace

class WritingTest : public QObject {
    Q_OBJECT

    static std::string contentOf(const MapFolder& folder, const QString& name) {
        return readFile(folder.path(name).toStdU16String());
    }

private slots:
    void aRoundTripKeepsWhatWasImported() {
        const MapFolder folder;
        const Project project =
            folder
                .read(
                    "map.tmx",
                    mapText(
                        sheetTileset(R"(class="Rock")", R"(
            <tile id="1" type="ledge" probability="0.25"><properties><property name="grip" type="float" value="0.5"/></properties>
              <objectgroup><object type="one_way" y="2" width="16" height="3"/><object x="1"><polygon points="0,0 3,4 0,4"/></object></objectgroup>
              <animation><frame tileid="2" duration="70"/></animation></tile>
            <wangsets><wangset name="w" type="edge"><wangcolor name="road" color='#102030'/><wangtile tileid="1" wangid="1,0,0,0,1,0,0,0"/></wangset></wangsets>)") +
                            R"(<group id="4" name="g" parallaxy="0.5" locked="1">)" +
                            layerText("1,2,3,4,5,6,7,8", R"(id="9" name="&lt;é&gt;" mode="add")") +
                            R"(</group><objectgroup id="2" name="things"><object id="5" type="Door" x="1.5" width="4" height="5" rotation="30"><properties>
              <property name="to" type="object" value="8"/><property name="on" type="bool" value="true"/><property name="n" type="int" value="-3"/>
              <property name="tone" type="color" value='#40102030'/><property name="says" value='a&#10;b'/></properties></object>
              <object id="8" y="3"><polyline points="0,0 4,1"/></object><object id="9" y="4"><point/></object>
              <object id="3" y="5" width="6" height="6"><ellipse/></object></objectgroup>)",
                        R"(backgroundcolor='#336699')"))
                .assets;
        const Level& level = *project.find<Level>("map");
        for (const QString name : {"out/map.tmx", "out/map.tmj"}) {
            QCOMPARE(folder.write(project, "map", name), R"(blend modes need Tiled 1.12 (the layer "<é>"))");
            const Imported again = folder.read(name);
            QVERIFY2(again.remarks.size() == 1, qPrintable(remarksOf(again)));
            const Level& other = *again.assets.find<Level>("map");
            QVERIFY(other.props == level.props);
            QVERIFY(again.assets.find<Tileset>("sheet")->props == project.find<Tileset>("sheet")->props);
            for (const Ptr<Layer>& layer : level.layers) {
                QVERIFY(other.findLayer(layer->id())->props == layer->props);
                for (const Entity* entity : layer->entities.all()) {
                    QVERIFY(other.findEntity(entity->id())->props.with("fields", {}) ==
                            entity->props.with("fields", {}));
                }
            }
        }
    }

    void stacksAndOwnCellSizesDrawTheSameInTiled() {
        if (!hasTiled()) {
            QSKIP("tmxrasterizer is not installed; it is in Debian's package tiled");
        }
        const MapFolder folder;
        const Project project =
            withStacks(folder.read("map.tmx", mapText(sheetTileset() + layerText("1,2,3,4,5,6,7,8"))).assets);
        const QImage expected = drawnLikeTiled(project, *project.find<Level>("map"), true);
        for (const QString name : {"out.tmx", "out.tmj"}) {
            const QString remarks = folder.write(project, "map", name);
            QVERIFY(remarks.contains("without its rules") && remarks.contains("own cell size"));
            QCOMPARE(differenceOf(expected, folder.rasterized(name).copy(expected.rect())).pixels, 0);
        }
    }

    void aGameLeavesWithRemarks() {
        const MapFolder folder;
        const GameScene scene({"..@.", "#-oo"}, "gravity: 100");
        const QString remarks = folder.write(scene.project(), "main", "map.tmx");
        for (const char* remark :
             {R"("platformer")", R"("gravity")", "a value layer becomes", "only the clip that plays first"}) {
            QVERIFY2(remarks.contains(remark), remark);
        }
        const Project again = folder.read("map.tmx").assets;
        const QImage expected = drawnLikeTiled(scene.project(), *scene.project().find<Level>("main"), false);
        QCOMPARE(differenceOf(expected, drawnLikeTiled(again, *again.find<Level>("map"), false)).largest, 0);
        QCOMPARE(again.names(AssetKind::Prefab), std::vector<std::string>{"hero"});
    }

    void aLargeLayerIsCompressed() {
        const MapFolder folder;
        const Project project =
            folder
                .read("map.tmx", mapText(sheetTileset() + layerText(QString("1,0,7,").repeated(100 * 300)),
                                         R"(width="300" height="300" tilewidth="1" tileheight="1")"))
                .assets;
        for (const QString name : {"out.tmx", "out.tmj"}) {
            folder.write(project, "map", name);
            QVERIFY(contentOf(folder, name).size() < 5000);
            QVERIFY(folder.read(name).assets.find<Level>("out")->layers.at(0)->cells.at({299, 299}) ==
                    Cell::ofTile(0, {2, 1}));
        }
    }

    void csvHasAFileForEachLayer() {
        const MapFolder folder;
        const QString first = layerText("1,0,3,4,5,6,7,2147483656", R"(name="ground" width="4" height="2")");
        const Project project = folder
                                    .read("map.tmx", mapText(sheetTileset() + first +
                                                             layerText("0,0,0,0,0,0,0,2", R"(name="../up")")))
                                    .assets;
        QVERIFY(folder.write(project, "map", "out.csv").contains(R"(the layer "../up" is in out___up.csv)"));
        QCOMPARE(contentOf(folder, "out.csv"), "0,-1,2,3\n4,5,6,-2147483641\n");
        QCOMPARE(contentOf(folder, "out___up.csv"), "-1,-1,-1,-1\n-1,-1,-1,1\n");
        QCOMPARE(QImage(folder.path("out_images/sheet.png")), QImage(folder.path("sheet.png")));
        if (hasTiled()) {
            folder.put("one.tmx", mapText(sheetTileset() + first).toUtf8());
            QVERIFY(folder.exported("one.tmx", "one.csv"));
            QCOMPARE(contentOf(folder, "one.csv"), contentOf(folder, "out.csv"));
        }
    }

    void whatIsMissingIsRefused() {
        const MapFolder folder;
        const Project project =
            folder.read("map.tmx", mapText(sheetTileset() + layerText("1,2,3,4,5,6,7,8"))).assets;
        QVERIFY_THROWS_EXCEPTION(Failure, folder.write(project, "other", "out.tmx"));
        QVERIFY_THROWS_EXCEPTION(Failure, folder.write(project, "map", "out.txt"));
        QVERIFY_THROWS_EXCEPTION(
            Failure, folder.write(project.without({AssetKind::Image, "images/sheet.png"}), "map", "out.tmx"));
    }
};

RETAKE_TEST(WritingTest)

} // namespace retake::test

#include "writing_test.moc"
