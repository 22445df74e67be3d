#include "editor/core/qt_types.h"
#include "runtime/tiling/terrain_brush.h"
#include "tests/plugins/tiled/map_folder.h"
#include "tests/support/test.h"

namespace retake::test {
namespace {

/// Random tiles of the first `tiles`, some empty, with any of the flips in `flips`.
QString randomCells(int count, unsigned flips = 14, int tiles = 16) {
    Random random(count + flips);
    QStringList cells;
    for (int index = 0; index < count; ++index) {
        const unsigned id = random.between(0, tiles);
        cells << QString::number(id == 0 ? 0 : id | (random.between(0U, 15U) & flips) << 28);
    }
    return cells.join(',');
}

QString gridOf(const QString& orientation, int width = 16, int height = 16) {
    return QString(R"(width="5" height="4" tilewidth="%1" tileheight="%2" orientation=)")
               .arg(width)
               .arg(height) +
           orientation;
}

QString filled(const QString& attributes = "", unsigned flips = 14) {
    return layerText(randomCells(20, flips), R"(width="5" height="4" )" + attributes);
}

} // namespace

/// Against tmxrasterizer: the map as it was read, and both formats as they are written and read again.
class DrawingTest : public QObject {
    Q_OBJECT

    static void compare(const QImage& expected, const QImage& actual, const QString& stage,
                        double shareAllowed) {
        QVERIFY2(!expected.isNull() && expected.size() == actual.size(),
                 qPrintable(QDebug::toString(expected.size()) + " and " + QDebug::toString(actual.size()) +
                            stage));
        const Difference difference = differenceOf(expected, actual);
        const QString figures = QString("%1: %2 of %3 pixels differ, by at most %4")
                                    .arg(stage)
                                    .arg(difference.pixels)
                                    .arg(difference.painted)
                                    .arg(difference.largest);
        if (difference.largest > 0) {
            qInfo("%s", qPrintable(figures));
        }
        QVERIFY2(difference.pixels <= shareAllowed * double(difference.painted), qPrintable(figures));
    }

    static void compareAll(const MapFolder& folder, const QString& name, bool tilesOnly,
                           double shareAllowed) {
        const Project project = folder.read(name).assets;
        const std::string levelName = project.names(AssetKind::Level).at(0);
        const Level& level = *project.find<Level>(levelName);
        QStringList hidden;
        bool repeats = false;
        for (const Ptr<Layer>& layer : level.layers) {
            repeats = repeats || layer->props->repeatX;
            if (tilesOnly &&
                (layer->props->kind == LayerKind::Entities || layer->props->kind == LayerKind::Image)) {
                hidden << toQt(layer->props->name);
            }
        }
        QCOMPARE(problemsOf(project), "");
        const QImage expected = folder.rasterized(name, hidden);
        const QImage drawn = drawnLikeTiled(project, level, tilesOnly);
        QVERIFY(tilesOnly || differenceOf(expected, expected).painted > 0);
        compare(expected, drawn, "imported", shareAllowed);
        for (const QString written : {"out/again.tmx", "out/again.tmj"}) {
            folder.write(project, levelName, written);
            // Tiled 1.8 writes an image's repeat in JSON, but does not read it.
            if (written.endsWith(".tmx") || !repeats) {
                compare(expected, folder.rasterized(written, hidden), written, 0);
            }
            const Project again = folder.read(written).assets;
            compare(drawn, drawnLikeTiled(again, *again.find<Level>("again"), tilesOnly),
                    "read from " + written, 0);
        }
    }

    MapFolder examples_;
    QStringList exampleMaps_;

private slots:
    void initTestCase() {
        if (!hasTiled()) {
            QSKIP("tmxrasterizer is not installed; it is in Debian's package tiled");
        }
        exampleMaps_ = examples_.putExamples();
    }

    void examplesDrawAsInTiled_data() {
        QTest::addColumn<QString>("name");
        for (const QString& name : exampleMaps_) {
            QTest::newRow(qPrintable(name)) << name;
        }
    }

    void examplesDrawAsInTiled() {
        if (exampleMaps_.isEmpty()) {
            QSKIP("/usr/share/doc/tiled/examples is absent");
        }
        QFETCH(QString, name);
        // Where a tile is turned by 60 degrees, a few samples fall on the very edge between two of its
        // pixels.
        compareAll(examples_, name, true, name.contains("hexagonal_tile") ? 0.0002 : 0);
    }

    void eachFormDrawsAsInTiled_data() {
        QTest::addColumn<QString>("text");
        const auto row = [](const QString& name, const QString& content,
                            const QString& grid = gridOf(R"("orthogonal")")) {
            QTest::newRow(qPrintable(name)) << mapText(content, grid);
        };
        const QString sheet = sheetTileset();
        for (const QString order : {"right-down", "right-up", "left-down", "left-up"}) {
            row(order, sheet + filled(), gridOf("'orthogonal' renderorder='" + order + "'", 10, 9));
        }
        row("isometric", sheet + filled(), gridOf(R"("isometric")", 16, 8));
        for (const QString stagger :
             {R"(staggeraxis="x" staggerindex="odd")", R"(staggeraxis="x" staggerindex="even")",
              R"(staggeraxis="y" staggerindex="odd")", R"(staggeraxis="y" staggerindex="even")"}) {
            row("staggered " + stagger, sheet + filled(), gridOf(R"("staggered" )" + stagger, 16, 8));
            row("hexagonal " + stagger, sheet + filled("", 12),
                gridOf(R"("hexagonal" hexsidelength="6" )" + stagger, 14, 12));
        }
        row("hexagons turned", sheet + filled("", 15), gridOf(R"("hexagonal" hexsidelength="8")"));
        row("the fourth bit on squares", sheet + filled("", 15));
        const QString chunk =
            R"(<chunk x="%1" y="%2" width="16" height="16">)" + randomCells(256, 12) + "</chunk>";
        const QString chunks =
            layerText(chunk.arg(-48).arg(-16) + chunk.arg(0).arg(16), R"(width="5" height="4")");
        for (const QString shape :
             {R"("orthogonal")", R"("isometric")", R"("staggered")", R"("hexagonal" hexsidelength="4")"}) {
            row("endless " + shape, sheet + chunks, gridOf(shape + R"( infinite="1")", 16, 8));
        }
        row("margin, spacing, offset and key",
            R"(<tileset firstgid="1" name="a" tilewidth="11" tileheight="13" margin="3" spacing="2">
                <tileoffset x="-3" y="5"/><image source="sheet.png" trans="ff00ff"/></tileset>)" +
                filled());
        row("a collection with gaps beside a sheet",
            sheet + R"(<tileset firstgid="17" name="b" tilewidth="20" tileheight="30">
                <tile id="2"><image source="art/tall é.png"/></tile>
                <tile id="9000"><image source="sheet.png"/></tile></tileset>)" +
                layerText("1,0,0,0,0, 0,19,0,536870931,0, 0,0,0,0,16, 0,0,9017,0,2147483667",
                          R"(width="5" height="4")"));
        row("an animation",
            sheetTileset(
                "",
                R"(<tile id="0"><animation><frame tileid="5" duration="90"/><frame tileid="6" duration="90"/>
                </animation></tile>)") +
                filled());
        row("groups, opacity, tint and offsets",
            sheet + filled() +
                R"(<group opacity="0.8" offsetx="5" offsety="-3" tintcolor='#ffc080'><group offsetx="-9">)" +
                filled(R"(opacity="0.5" offsety="7" parallaxx="0.5" tintcolor='#80ff40')", 8) +
                "</group></group>" + R"(<group visible="0">)" + filled("", 4) + "</group>" +
                filled(R"(visible="0")", 2));
        row("a repeated image", R"(<imagelayer repeatx="1"><image source="art/tall é.png"/></imagelayer>)");
        row("image layers",
            sheet + R"(<imagelayer><image source="art/tall é.png"/></imagelayer>)" + filled() +
                R"(<imagelayer offsetx="7" offsety="2" opacity="0.5"><image source="sheet.png" trans="ff00ff"/></imagelayer>)");
        const QString objects = R"(<objectgroup><object id="1" gid="3" x="20" y="40"/>
            <object id="2" gid="2147483652" x="12" y="30" width="32" height="16"/>
            <object id="3" gid="1073741829" x="40" y="20" rotation="90"/>
            <object id="4" gid="6" x="8" y="20" visible="0"/></objectgroup>)";
        row("tile objects", sheetTileset("", R"(<tileoffset x="2" y="-1"/>)") + objects);
        row("tile objects by their middle", sheetTileset(R"(objectalignment="center")") + objects);
        row("isometric tile objects", sheet + objects, gridOf(R"("isometric")", 32, 16));
    }

    void eachFormDrawsAsInTiled() {
        QFETCH(QString, text);
        const MapFolder folder;
        folder.putPicture("art/tall é.png", {20, 30});
        folder.put("map.tmx", text.toUtf8());
        compareAll(folder, "map.tmx", false, 0);

        QVERIFY(folder.exported("map.tmx", "map.tmj"));
        const Project xml = folder.read("map.tmx").assets;
        const Project json = folder.read("map.tmj").assets;
        compare(drawnLikeTiled(xml, *xml.find<Level>("map"), false),
                drawnLikeTiled(json, *json.find<Level>("map"), false), "Tiled's own JSON", 0);
    }

    void theDesertsTerrainBrushPaints() {
        if (exampleMaps_.isEmpty()) {
            QSKIP("/usr/share/doc/tiled/examples is absent");
        }
        const Imported desert = examples_.read("desert.tmx");
        QCOMPARE(remarksOf(desert), "");
        const PlacedLayer ground = desert.assets.find<Level>("desert")->placedLayers().at(0);
        QVERIFY(misfitTerrainCells(desert.assets, ground, {"Desert"}, ground.cells).empty());

        const TerrainStroke stroke =
            paintTerrain(desert.assets, ground, {"Desert", 0, 2}, std::array{Point{5, 5}});
        QVERIFY(stroke.missing.empty());
        for (int index = 0; index < 9; ++index) {
            const Point brick{index % 3, index / 3};
            QVERIFY(stroke.layer.cells.at(Point{4, 4} + brick).tile() == brick);
        }
    }
};

RETAKE_TEST(DrawingTest)

} // namespace retake::test

#include "drawing_test.moc"
