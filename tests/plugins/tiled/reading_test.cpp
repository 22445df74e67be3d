#include "editor/core/qt_types.h"
#include "runtime/content/screen_components.h"
#include "runtime/storage/asset_text.h"
#include "runtime/storage/disk.h"
#include "tests/plugins/tiled/map_folder.h"
#include "tests/support/test.h"

#include <zlib.h>
#include <zstd.h>

#include <set>

namespace retake::test {
namespace {

QByteArray packed(const QString& compression, const QByteArray& plain) {
    if (compression == "zstd") {
        QByteArray bytes(qsizetype(ZSTD_compressBound(plain.size())), 0);
        return bytes.left(
            qsizetype(ZSTD_compress(bytes.data(), bytes.size(), plain.data(), plain.size(), 1)));
    }
    const QByteArray zlib = qCompress(plain).mid(4);
    if (compression == "gzip") {
        const std::array trailer{
            std::uint32_t(crc32(0, reinterpret_cast<const Bytef*>(plain.data()), plain.size())),
            std::uint32_t(plain.size())};
        return QByteArray::fromHex("1f8b0800000000000003") + zlib.mid(2).chopped(4) +
               QByteArray(reinterpret_cast<const char*>(trailer.data()), 8);
    }
    return compression.isEmpty() ? plain : zlib;
}

QString packedMap(const QString& compression, const QByteArray& bytes) {
    return mapText(sheetTileset() + "<layer><data encoding='base64' compression='" + compression + "'>\n  " +
                   bytes.toBase64() + "\n</data></layer>");
}

QString textOf(const Project& project) {
    QString text;
    for (const Ptr<AssetSlot>& slot : project.everySlot()) {
        if (slot->key().kind != AssetKind::Image) {
            for (const FileContent& file : writeAsset(slot->key(), *slot->asset())) {
                text += toQt(file.path + '\n' + file.bytes);
            }
        }
    }
    return text;
}

const EntityProps& entityOf(const Project& project, const char* id) {
    return *project.find<Level>("map")->findEntity(*Id::parse(id))->props;
}

Record valuesOf(const Project& project, const char* id) {
    return resolveValues(project.find<Prefab>(entityOf(project, id).prefab), entityOf(project, id));
}

const char* const projectFile = R"({"objectTypesFile": "types.xml", "propertyTypes": [
    {"name": "Mood", "type": "enum", "storageType": "int", "values": ["calm", "angry"]},
    {"name": "Sides", "type": "enum", "values": ["n", "e", "s"], "valuesAsFlags": true},
    {"name": "Stats", "type": "class", "members": [{"name": "hp", "type": "int", "value": 3},
        {"name": "mood", "type": "int", "propertyType": "Mood", "value": 0}]},
    {"name": "Bat", "type": "class", "members": [{"name": "speed", "type": "float", "value": 1.5},
        {"name": "stats", "type": "class", "propertyType": "Stats", "value": {"hp": 5}}]},
    {"name": "Loop", "type": "class", "members": [{"name": "a", "type": "class", "propertyType": "Loop", "value": {}}]}]})";

} // namespace

class ReadingTest : public QObject {
    Q_OBJECT

private slots:
    void everyEncodingGivesTheSameCells() {
        const MapFolder folder;
        const Project csv =
            folder.read("map.tmx", mapText(sheetTileset() + layerText("1,0,6,0,\r\n0,0,0,4026531856")))
                .assets;
        const Layer& layer = *csv.find<Level>("map")->layers.at(0);
        QVERIFY(layer.cells.at({2, 0}) == Cell::ofTile(0, {1, 1}));
        QVERIFY(layer.cells.at({3, 1}) == Cell::ofTile(0, {3, 3}, 15));

        const std::array<std::uint32_t, 8> ids{1, 0, 6, 0, 0, 0, 0, 0xf0000010};
        for (const QString compression : {"", "zlib", "gzip", "zstd"}) {
            const QByteArray bytes =
                packed(compression, {reinterpret_cast<const char*>(ids.data()), sizeof ids});
            QCOMPARE(textOf(folder.read("map.tmx", packedMap(compression, bytes)).assets), textOf(csv));
        }
        const QString elements = R"(<layer><data><tile gid="1"/><tile/><tile gid="6"/><tile/><tile/><tile/>
            <tile gid="0"/><tile gid="4026531856"/></data></layer>)";
        QCOMPARE(textOf(folder.read("map.tmx", mapText(sheetTileset() + elements)).assets), textOf(csv));
        const QString json = R"({"width": 4, "height": 2, "tilewidth": 16, "tileheight": 16,
            "tilesets": [{"firstgid": 1, "name": "sheet", "image": "sheet.png", "tilewidth": 16, "tileheight": 16}],
            "layers": [{"type": "tilelayer", "data": [1, 0, 6, 0,
                                                      0, 0, 0, 4026531856]}]})";
        QCOMPARE(textOf(folder.read("map.json", QChar(0xfeff) + json).assets), textOf(csv));
    }

    void objectsKeepTheirShapesAndIds() {
        const MapFolder folder;
        const Imported read = folder.read("map.tmx", mapText(R"(<objectgroup id="7">
            <object id="1" name="a &amp; b" x="1" y="9" width="3" height="4" rotation="450"/>
            <object id="2" y="2" width="8" height="8"><ellipse/></object><object id="3"><point/></object>
            <object id="4"><polygon points="0,0 4,0 2,-3.5"/></object><object id="5"><polyline points="0,0 4,1"/></object>
            <object id="6" width="20" height="8"><capsule/></object>
            <object id="7" x="10" width="40" height="40"><text wrap="1" halign="right" color='#80ff0000'>Hello there</text></object>
            <object id="1" name="twin"/></objectgroup>)"));
        const Project& project = read.assets;
        QVERIFY(project.find<Level>("map")->findLayer(*Id::parse("l7")));
        const EntityProps& box = entityOf(project, "o1");
        QCOMPARE(box.name, "a & b");
        QVERIFY(box.shape == EntityShape::Box && box.position == Vec2(1, 9) && box.size == Vec2(3, 4) &&
                box.rotation == 90);
        QVERIFY(box.order > entityOf(project, "o2").order);
        QVERIFY(entityOf(project, "o2").shape == EntityShape::Circle);
        QVERIFY(entityOf(project, "o3").shape == EntityShape::Point);
        QVERIFY(entityOf(project, "o4").points.at(2) == Vec2(2, -3.5));
        QVERIFY(entityOf(project, "o5").shape == EntityShape::Path);
        QCOMPARE(std::ranges::max(entityOf(project, "o6").points, {}, &Vec2::x).x, 20.0);
        const Ptr<TextComponent> text = resolveComponents({}, entityOf(project, "o7"))->text;
        QCOMPARE(text->text, "Hello\nthere");
        QVERIFY(text->color == Color{0x80ff0000} && entityOf(project, "o7").position == Vec2(50, 24));
        QCOMPARE(entityOf(project, "p1").name, "twin");
        QVERIFY(remarksOf(read).contains("the capsule becomes a polygon of the same outline (map.tmx:6)"));
    }

    void isometricObjectsAreProjected() {
        const Project project =
            MapFolder()
                .read(
                    "map.tmx",
                    mapText(R"(<objectgroup><object id="1" x="16" width="16" height="16"/></objectgroup>)",
                            R"(orientation="isometric" width="4" height="4" tilewidth="32" tileheight="16")"))
                .assets;
        std::vector<Vec2> corners = entityOf(project, "o1").points;
        for (Vec2& corner : corners) {
            corner += entityOf(project, "o1").position;
        }
        QVERIFY(corners == project.find<Level>("map")->props->cellOutline({1, 0}));
    }

    void templatesUseTheirOwnTileset() {
        const MapFolder folder;
        folder.putPicture("parts/coin.png", {8, 8});
        folder.put("parts/things.tsj",
                   R"({"type": "tileset", "name": "things", "tiles": [{"id": 0, "image": "coin.png",
            "properties": [{"name": "shines", "type": "bool", "value": true}]}]})");
        folder.put("parts/coin.tx",
                   R"(<template><tileset firstgid="1" source="things.tsj"/><object name="gold" gid="1">
            <properties><property name="worth" type="int" value="1"/></properties></object></template>)");
        const Project project = folder
                                    .read("map.tmx", mapText(sheetTileset() + R"(<objectgroup>
            <object id="1" template="parts/coin.tx" x="8" y="8"/>
            <object id="2" template="parts\coin.tx" gid="2" name="odd"><properties><property name="worth" type="int" value="5"/></properties></object>
            </objectgroup>)"))
                                    .assets;
        const auto spriteOf = [&](const char* id) {
            return resolveComponents(project.get<Prefab>("coin"), entityOf(project, id))->sprite->sprite;
        };
        QCOMPARE(entityOf(project, "o1").prefab + ' ' + entityOf(project, "o1").name + ' ' + spriteOf("o1"),
                 "coin gold coin");
        QVERIFY(valuesOf(project, "o1") == Record({{"worth", 1}, {"shines", true}}));
        QCOMPARE(spriteOf("o2"), "sheet_1");
        QVERIFY(valuesOf(project, "o2") == Record({{"worth", 5}}));
        QCOMPARE(problemsOf(project), "");
    }

    void propertiesKeepTheirTypes() {
        const MapFolder folder;
        folder.put("game.tiled-project", projectFile);
        folder.put(
            "types.xml",
            R"(<objecttypes><objecttype name="Door"><property name="open" type="bool" default="true"/></objecttype></objecttypes>)");
        const Imported read =
            folder.read("maps/map.tmx", mapText(R"(<objectgroup><object id="1" class="Bat"><properties>
            <property name="stats" type="class" propertytype="Stats"><properties><property name="mood" type="int" propertytype="Mood" value="1"/></properties></property>
            <property name="exits" propertytype="Sides" value="n,s"/><property name="max height" type="float" value="2.5"/>
            <property name="tone" type="color" value='#80112233'/><property name="friend" type="object" value="2"/>
            <property name="steps" type="list"><item type="int" value="4"/><item type="int" value="5"/></property>
            <property name="says">one
two</property></properties></object><object id="2" type="Door"/></objectgroup>)",
                                                R"(class="Cave")"));
        // A class value replaces the inherited one whole, so what it leaves out has its own class's default.
        const Record expected{{"speed", 1.5},
                              {"stats_hp", 3},
                              {"stats_mood", "angry"},
                              {"exits", List{"n", "s"}},
                              {"max_height", 2.5},
                              {"tone", Color{0x80112233}},
                              {"friend", *Id::parse("o2")},
                              {"steps", List{4, 5}},
                              {"says", "one\ntwo"}};
        QVERIFY2(valuesOf(read.assets, "o1") == expected, qPrintable(textOf(read.assets)));
        QVERIFY(valuesOf(read.assets, "o2") == Record({{"open", true}}));
        QCOMPARE(read.assets.find<Level>("map")->props->values["class"].text(), "Cave");
        QVERIFY(remarksOf(read).contains(R"("max height" becomes the field "max_height")"));
        QCOMPARE(problemsOf(read.assets), "");

        const Project json =
            folder
                .read("map.tmj", R"({"type": "map", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
            "properties": [{"name": "boss", "type": "class", "propertytype": "Bat", "value": {"stats": {"mood": 1}}},
                           {"name": "data", "type": "list", "value": [{"type": "bool", "value": true}]}]})")
                .assets;
        QVERIFY2(json.find<Level>("map")->props->values == Record({{"boss_speed", 1.5},
                                                                   {"boss_stats_hp", 5},
                                                                   {"boss_stats_mood", "angry"},
                                                                   {"data", List{true}}}),
                 qPrintable(textOf(json)));
    }

    void aTilesetComesAloneWithShapesAndTerrains() {
        const Imported read = MapFolder().read("set.tsx", sheetTileset("", R"(
            <terraintypes><terrain name="mud" tile="1"/></terraintypes>
            <tile id="5" type="slope" probability="0.5" terrain="0,,,0"><objectgroup draworder="index">
                <object id="1" x="16" width="4" height="2" rotation="90"/><object id="2"><polyline points="0,0 1,1 2,0"/></object></objectgroup>
                <animation><frame tileid="6" duration="50"/></animation></tile>
            <wangsets><wangset name="old"><wangedgecolor name="road"/><wangcornercolor name="grass"/>
                <wangtile tileid="2" wangid="0x10000001"/></wangset></wangsets><transformations hflip="1"/>)"));
        const TilesetProps& tileset = *read.assets.find<Tileset>("sheet")->props;
        const TileProps& tile = tileset.tiles.at(0);
        QVERIFY(tile.tile == Point(1, 1) && tile.collision == Collision::Solid && tile.probability == 0.5);
        QVERIFY(tile.shapes.at(0).points == std::vector<Vec2>({{16, 0}, {16, 4}, {14, 4}, {14, 0}}));
        QVERIFY(tile.animation.at(0).tile == Point(2, 1) && tile.values["class"].text() == "slope");
        QCOMPARE(tileset.terrainSets.at(0).tiles.at(0).marks, std::vector({0, 0, 0, 1, 0, 0, 0, 1}));
        QCOMPARE(tileset.terrainSets.at(1).tiles.at(0).marks, std::vector({1, 0, 0, 0, 0, 0, 0, 2}));
        QVERIFY(tileset.terrainSets.at(1).kind == TerrainKind::Mixed);
        QVERIFY(remarksOf(read).contains(
            "points and lines among a tile's collision shapes are left out (set.tsx:4)"));
        QVERIFY(remarksOf(read).contains(R"("transformations" of the tileset is not carried over)"));
    }

    // These came after the tmxrasterizer that Debian has.
    void subRectanglesAndGridSizesFollowTheReference() {
        const MapFolder folder;
        const Project project = folder
                                    .read("map.tmx", mapText(R"(<tileset firstgid="1" name="parts">
            <tile id="0" x="5" y="7" width="16" height="16"><image source="sheet.png"/></tile></tileset>
            <tileset firstgid="2" name="small" tilewidth="8" tileheight="4" tilerendersize="grid" fillmode="preserve-aspect-fit">
            <image source="sheet.png"/></tileset>)" + layerText("1,3,0,0,0,0,0,0", R"(mode="normal")")))
                                    .assets;
        const QImage sheet(folder.path("sheet.png"));
        const QImage drawn = drawnLikeTiled(project, *project.find<Level>("map"), true);
        QCOMPARE(differenceOf(sheet.copy(5, 7, 16, 16), drawn.copy(0, 0, 16, 16)).largest, 0);
        QCOMPARE(
            differenceOf(sheet.copy(8, 0, 8, 4).scaled(16, 8).copy(0, -4, 16, 16), drawn.copy(16, 0, 16, 16))
                .largest,
            0);
    }

    void aWorldPlacesItsMaps() {
        const MapFolder folder;
        for (const char* name : {"start.tmx", "x-1y2.tmx"}) {
            folder.put(name, mapText(sheetTileset() + layerText("1,1,1,1,1,1,1,1")).toUtf8());
        }
        const Imported read =
            folder.read("land.world", R"json({"maps": [{"fileName": "start.tmx", "x": 64, "y": -32}],
            "patterns": [{"regexp": "x(-?\\d+)y(\\d+)\\.tmx", "multiplierX": 64, "multiplierY": 32, "offsetY": 1}]})json");
        QCOMPARE(remarksOf(read), "");
        QCOMPARE(read.assets.find<Level>("start")->props->world, "land");
        QVERIFY(read.assets.find<Level>("start")->props->worldPosition == Point(64, -32));
        QVERIFY(read.assets.find<Level>("x-1y2")->props->worldPosition == Point(-64, 65));
        QCOMPARE(read.assets.names(AssetKind::Tileset).size(), 1U);
    }

    void whatIsLeftOutIsNamed() {
        const Imported read = MapFolder().read(
            "map.tmx", mapText(sheetTileset() +
                                   layerText("99,99,1,1,1,1,1,1,1,1",
                                             R"(width="5" offsetx="0.5" mode="overlay" novelty="yes")") +
                                   "<sparkles/>",
                               R"(parallaxoriginx="4")"));
        for (const char* remark :
             {"2 cells outside the map", "2 cells show tiles that no tileset has, such as 99", "rounded",
              R"("overlay")", R"("novelty" of the layer)", R"("sparkles" of the map)", "parallaxoriginx"}) {
            QVERIFY2(remarksOf(read).contains(remark), remark);
        }
    }

    void namesNeverLeadOutOfTheProject() {
        const Project project =
            MapFolder()
                .read(
                    "map.tmx",
                    mapText(
                        sheetTileset().replace(R"("sheet")", R"("../../x")") +
                        R"(<objectgroup><object type="/etc/a" gid="1"/><object type=".."/><object type="A"/><object type="a"/></objectgroup>)"))
                .assets;
        QCOMPARE(project.names(AssetKind::Prefab), std::vector<std::string>({"A", "_", "_etc_a", "a_2"}));
        for (const Ptr<AssetSlot>& slot : project.everySlot()) {
            QCOMPARE(assetNameFault(slot->key().name), "");
        }
    }

    void faultsNameFileLineAndCause_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const QString& text, const QString& expected) {
            static int number = 0;
            QTest::addRow("%d", ++number) << text << expected;
        };
        const QString sheet = sheetTileset();
        row(mapText(QString(sheet).replace("sheet.png", "gone.png")),
            "map.tmx:2: error: the image needs the file gone.png");
        row(mapText(QString(sheet).replace("sheet.png", "short.png")),
            "map.tmx:2: error: the image short.png is cut off");
        row(mapText(R"(<tileset source="."/>)"), "is not an ordinary file");
        row(mapText(R"(<tileset source="a.tsx"/>)"),
            "b.tsx:1: error: a cycle of references: map.tmx > a.tsx > b.tsx > a.tsx");
        row(mapText(R"(<tileset source="map.tmx"/>)"), "map.tmx:2: error: a cycle of references");
        row(mapText(R"(<objectgroup><object template="a.tx"/></objectgroup>)"),
            "a.tx:1: error: a cycle of references");
        row(mapText("", R"(class="Loop")"),
            "game.tiled-project:8: error: a cycle of references: Loop > Loop");
        row(mapText(sheet + layerText("1,2,3")),
            "map.tmx:3: error: the cells are cut off: there are 3 of the stated 8");
        row(mapText(sheet + layerText("1,2,\n3,x")),
            R"(map.tmx:4: error: the cells must be tile numbers with commas between, not "x")");
        row(mapText(sheet + layerText("4294967296")), "must be tile numbers");
        for (const QString compression : {"", "zlib", "gzip", "zstd"}) {
            row(packedMap(compression, packed(compression, QByteArray(1 << 20, 0))),
                "map.tmx:3: error: the data runs past its stated size of 8 cells");
            row(packedMap(compression, packed(compression, QByteArray(32, 0)).chopped(3)),
                "cells are cut off");
        }
        row(packedMap("zlib", "nonsense"), "the compressed cells are damaged");
        row(packedMap("lzma", ""), R"("compression" of the data must be one of)");
        row(mapText("", R"(width="20000" height="1" tilewidth="8" tileheight="8")"), "the limit of 16384");
        row(mapText(QString("<group/>").repeated(257)), "the limit of 256 layers");
        row(mapText("<objectgroup>" + QString("<object/>").repeated(50001) + "</objectgroup>"),
            "the limit of 50000 objects");
        row(mapText(QString("<group>").repeated(1000)), "nested deeper than the limit");
        row(mapText(sheet + layerText(R"(<chunk x="9000" y="0" width="1" height="1">1</chunk>)"),
                    R"(infinite="1")"),
            "past the limit of an endless level");
        row(mapText(R"(<objectgroup><object x="1e30"/></objectgroup>)"),
            "map.tmx:2: error: the object is past a limit");
        row("{\"type\": \"map\", \"width\": 1, \"height\": 1, \"tilewidth\": 8, \"tileheight\": 8, "
            "\"layers\": [{\"type\": \"tilelayer\", \"data\": [\n0]},\n{\"type\": \"group\", \"opacity\": "
            "\"x\"}]}",
            R"(map.tmx:3: error: "opacity" of the group must be a number)");
        row(R"({"name": "a package"})", "is not a map, a world or a tileset of Tiled");
    }

    void faultsNameFileLineAndCause() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const MapFolder folder;
        folder.put("short.png",
                   QByteArray::fromStdString(readFile(folder.path("sheet.png").toStdU16String())).left(99));
        folder.put("a.tsx", R"(<tileset source="b.tsx"/>)");
        folder.put("b.tsx", R"(<tileset source="a.tsx"/>)");
        folder.put("a.tx", R"(<template><object template="a.tx"/></template>)");
        folder.put("game.tiled-project", projectFile);
        folder.put("map.tmx", text.toUtf8());
        QVERIFY2(folder.refusal("map.tmx").contains(expected), qPrintable(folder.refusal("map.tmx")));
    }

    void aFileCutAnywhereIsRefused() {
        const MapFolder folder;
        const Project project =
            folder.read("map.tmx", mapText(sheetTileset() + layerText("1,2,3,4,5,6,7,8"))).assets;
        for (const QString name : {"whole.tmx", "whole.tmj"}) {
            folder.write(project, "map", name);
            const QByteArray bytes =
                QByteArray::fromStdString(readFile(folder.path(name).toStdU16String())).trimmed();
            for (qsizetype length = 1; length < bytes.size(); ++length) {
                folder.put(name, bytes.left(length));
                QVERIFY2(folder.refusal(name).contains("cut off"),
                         qPrintable(bytes.left(length) + folder.refusal(name)));
            }
        }
    }

    void progressRisesAndCanCancel() {
        const MapFolder folder;
        folder.put("map.tmx", mapText(sheetTileset() + layerText(QString("1,").repeated(256 * 256)),
                                      R"(width="256" height="256" tilewidth="16" tileheight="16")")
                                  .toUtf8());
        std::vector<double> shares;
        MapSource source{fromQt(folder.path("map.tmx")), "map", readFile,
                         [&](double share) { shares.push_back(share); }};
        readTiled(source);
        QVERIFY(std::ranges::is_sorted(shares) && std::set(shares.begin(), shares.end()).size() > 4 &&
                shares.back() == 1);
        source.progress = [](double share) {
            if (share > 0.5) {
                throw std::runtime_error("cancelled");
            }
        };
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, readTiled(source));
    }
};

RETAKE_TEST(ReadingTest)

} // namespace retake::test

#include "reading_test.moc"
