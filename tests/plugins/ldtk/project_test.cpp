#include "editor/core/images.h"
#include "editor/core/qt_types.h"
#include "editor/core/saving.h"
#include "tests/plugins/ldtk/ldtk_files.h"
#include "tests/support/test.h"

#include <QJsonDocument>
#include <QTemporaryDir>

namespace retake::test {
namespace {

LdtkFiles withEntities() {
    LdtkFiles files;
    files.merge("defs", R"(
        'enums': [{'identifier': 'Item', 'values': [{'id': 'Key'}, {'id': 'Gem'}]}],
        'levelFields': [{'identifier': 'dark', '__type': 'Bool'}],
        'entities': [{'uid': 5, 'identifier': 'Door', 'width': 8, 'height': 8, 'resizableX': true,
            'tags': ['way out'], 'renderMode': 'Tile', 'tileRenderMode': 'Repeat',
            'tileRect': {'tilesetUid': 1, 'x': 8, 'y': 0, 'w': 8, 'h': 8},
            'fieldDefs': [
                {'identifier': 'life', '__type': 'Int', 'defaultOverride': {'params': [3]}},
                {'identifier': 'speed', '__type': 'Float'}, {'identifier': 'say', '__type': 'Multilines'},
                {'identifier': 'glow', '__type': 'Color'}, {'identifier': 'icon', '__type': 'Tile'},
                {'identifier': 'needs', '__type': 'LocalEnum.Item', 'canBeNull': true},
                {'identifier': 'path', '__type': 'Array<Point>'}, {'identifier': 'to', '__type': 'Array<EntityRef>'}]}])");
    files.addLayer("Entities", "", R"('entityInstances': [
        {'iid': 'a', 'defUid': 5, 'px': [3, 4], 'width': 16, '__tile': {'tilesetUid': 1, 'x': 8, 'y': 0, 'w': 8, 'h': 8},
         'fieldInstances': [
            {'__identifier': 'life', '__value': 3}, {'__identifier': 'speed', '__value': 1.5},
            {'__identifier': 'say', '__value': 'no: <b>\n#é'}, {'__identifier': 'glow', '__value': '#FF8000'},
            {'__identifier': 'icon', '__value': {'tilesetUid': 1, 'x': 8, 'y': 0, 'w': 8, 'h': 8}},
            {'__identifier': 'needs', '__value': 'Gem'}, {'__identifier': 'path', '__value': [{'cx': 1, 'cy': 2}]},
            {'__identifier': 'to', '__value': [{'entityIid': 'b'}, {'entityIid': 'c'}, {'entityIid': 'gone'}]}]},
        {'iid': 'b', 'defUid': 5, 'px': [20, 4]}])");
    files.set("levels/1", json("'identifier': 'Hall'", files.at("levels/0").toObject()));
    files.merge("levels/1/layerInstances/0", "'entityInstances': [{'iid': 'c', 'defUid': 5, 'px': [0, 0]}]");
    files.merge("levels/1", "'fieldInstances': [{'__identifier': 'dark', '__value': true}]");
    return files;
}

std::vector<const Entity*> entitiesOf(const Project& project, const char* level) {
    return layerNamed(*project.find<Level>(level), "Entities").entities.all();
}

std::string everyFileOf(const Project& project) {
    std::string all;
    for (const Ptr<AssetSlot>& slot : project.everySlot()) {
        for (const FileContent& file : filesOf(slot->key(), *slot->asset())) {
            all += file.path + file.bytes;
        }
    }
    return all;
}

} // namespace

class LdtkProjectTest : public QObject {
    Q_OBJECT

private slots:
    void entitiesKeepTheirFieldsAndReferences() {
        const Imported imported = withEntities().import();
        const QTemporaryDir folder;
        const Project project = savedAndReopened(imported.assets, folder.path());
        QCOMPARE(problemsOf(project), "");
        const std::vector<const Entity*> doors = entitiesOf(project, "Cave");
        QCOMPARE(doors.size(), 2U);
        const Prefab* prefab = project.find<Prefab>("Door");
        QCOMPARE(prefab->props->tags.at(0), "way_out");
        const EntityProps& first = *doors[0]->props;
        QVERIFY(first.position == Vec2(3, 4) && first.shape == EntityShape::Box && first.size == Vec2(16, 8));
        QVERIFY(!first.values["life"].isSet());
        const std::string far = "Hall/" + entitiesOf(project, "Hall").at(0)->id().text();
        const Record expected{{"life", 3},
                              {"speed", 1.5},
                              {"say", "no: <b>\n#é"},
                              {"glow", Color{0xffff8000}},
                              {"icon", "Art 8 0 8 8"},
                              {"needs", "Gem"},
                              {"path", List{Vec2{12, 20}}},
                              {"to", List{doors[1]->id()}},
                              {"to_elsewhere", List{far}},
                              {"entity_size", Vec2{16, 8}}};
        QVERIFY(resolveValues(prefab, first) == expected);
        QCOMPARE(resolveValues(prefab, *doors[1]->props)["needs"].text(), "");
        QCOMPARE(project.find<Level>("Hall")->props->values["dark"].text(), "true");
        QVERIFY(remarksOf(imported).contains("is gone") && remarksOf(imported).contains("to_elsewhere"));

        const std::string sprite = resolveComponents(project.get<Prefab>("Door"), first)->sprite->sprite;
        const Image& art = *project.find<Image>(project.find<Sprite>(sprite)->props->image);
        QVERIFY(art.size() == Point(16, 8) && art.pixel({9, 2}) == Color::of(72, 16, 100));
    }

    void filesOfVersion09AreRead() {
        LdtkFiles files;
        files.set("jsonVersion", "0.9.3");
        files.merge("defs",
                    "'entities': [{'uid': 5, 'identifier': 'Bat', 'width': 8, 'height': 8,"
                    "'renderMode': 'Tile', 'tilesetId': 1, 'tileId': 5, 'tileRenderMode': 'Stretch'}]");
        const QString bat =
            "{'defUid': 5, 'px': [1, 1], '__tile': {'tilesetUid': 1, 'srcRect': [8, 8, 8, 8]}}";
        files.addLayer("Entities", "", "'entityInstances': [" + bat + ',' + bat + ']');
        files.addLayer("IntGrid", "'intGridValues': [{'identifier': 'a'}, {'identifier': 'b'}]",
                       "'intGridCsv': [" + QString("0,").repeated(23) + "2]");
        const Project project = files.import().assets;
        QCOMPARE(entitiesOf(project, "Cave").size(), 2U);
        QCOMPARE(project.names(AssetKind::Sprite).size(), 1U);
        QVERIFY(project.find<Image>("images/Bat.png")->pixel({}) == Color::of(64, 64, 100));
        const Layer& values = layerNamed(*project.find<Level>("Cave"), "IntGrid");
        QVERIFY(values.props->legend.at(1).value == 2 && values.cells.at({5, 3}) == Cell{2});
    }

    void importingAgainGivesTheSameFilesAndIds() {
        LdtkFiles files = withEntities();
        const Project first = files.import().assets;
        QVERIFY(everyFileOf(first) == everyFileOf(files.import().assets));
        const QString list = "levels/0/layerInstances/0/entityInstances";
        files.set(list, QJsonArray{files.at(list + "/1")});
        const Project second = files.import().assets;
        QVERIFY(entitiesOf(second, "Cave").at(0)->id() == entitiesOf(first, "Cave").at(1)->id());
    }

    void worldsAreLaidOut() {
        LdtkFiles files;
        files.set("levels", QJsonArray());
        const QString size = "'pxWid': 48, 'pxHei': 32, 'layerInstances': []";
        files.project = json(QString(R"('worlds': [
            {'identifier': 'Tower', 'worldLayout': 'LinearVertical',
             'levels': [{'identifier': 'A', %1}, {'identifier': 'B', 'worldX': -1, %1}]},
            {'identifier': 'Land', 'worldLayout': 'GridVania',
             'levels': [{'identifier': 'A', 'worldX': -96, 'worldY': 64, %1}, {'identifier': 'C', 'worldDepth': 1, %1}]}])")
                                 .arg(size),
                             files.project);
        const Project project = files.import().assets;
        const auto placeOf = [&](const char* name) {
            const LevelProps& level = *project.find<Level>(name)->props;
            return QString("%1 %2 %3")
                .arg(toQt(level.world))
                .arg(level.worldPosition.x)
                .arg(level.worldPosition.y);
        };
        QCOMPARE(placeOf("B"), "Tower 0 32");
        QCOMPARE(placeOf("A_2"), "Land -96 64");
        QCOMPARE(placeOf("C"), "Land depth 1 0 0");
    }

    void levelFilesReadLikeOneFileHoweverTheyWereSaved() {
        LdtkFiles files = withEntities();
        const std::string together = everyFileOf(files.import().assets);
        files.files["/maps/game/Cave.ldtkl"] =
            "\xef\xbb\xbf" +
            QJsonDocument(files.at("levels/0").toObject()).toJson().replace("\n", "\r\n").toStdString();
        files.merge("levels/0", R"('layerInstances': null, 'externalRelPath': 'game\\Cave.ldtkl')");
        QVERIFY(everyFileOf(files.import().assets) == together);
    }

    void aBackgroundIsCroppedAndScaledOrRepeated() {
        LdtkFiles files;
        files.merge("levels/0",
                    "'bgRelPath': 'art/t é.png',"
                    "'__bgPos': {'topLeftPx': [4, 2], 'scale': [2, 2], 'cropRect': [8, 0, 16, 8]}");
        const Project cropped = files.import().assets;
        const LayerProps& layer = *cropped.find<Level>("Cave")->layers.at(0)->props;
        const Image& image = *cropped.find<Image>(layer.image);
        QVERIFY(layer.offset == Point(4, 2) && image.size() == Point(32, 16));
        QVERIFY(image.pixel({3, 5}) == Color::of(72, 16, 100));

        files.merge("levels/0", "'bgPos': 'Repeat', 'bgPivotX': 0.5");
        const Project repeated = files.import().assets;
        const LayerProps& pattern = *repeated.find<Level>("Cave")->layers.at(0)->props;
        QVERIFY(pattern.repeatX && pattern.repeatY && pattern.offset == Point(8, 0));
    }

    void tilesKeepTheirTagsAndData() {
        LdtkFiles files;
        files.merge("defs/tilesets/0", "'enumTags': [{'enumValueId': 'Ice', 'tileIds': [6]}],"
                                       "'customData': [{'tileId': 6, 'data': 'slips'}]");
        const Project project = files.import().assets;
        QVERIFY(project.find<Tileset>("Art")->find({2, 1})->values ==
                Record({{"tags", List{"Ice"}}, {"data", "slips"}}));
    }

    void namesStayInsideTheProject() {
        LdtkFiles files = withEntities();
        files.set("levels/0/identifier", "../../up");
        files.set("levels/1/identifier", "");
        files.set("defs/tilesets/0/identifier", "/etc/art");
        files.set("defs/entities/0/identifier", "C:\\" + QString(300, QChar(0x65e5)));
        const Imported imported = files.import();
        for (const Ptr<AssetSlot>& slot : imported.assets.everySlot()) {
            QCOMPARE(assetNameFault(slot->key().name), "");
        }
        QVERIFY(remarksOf(imported).contains("../../up"));
        QCOMPARE(problemsOf(imported.assets), "");
    }

    void aFaultNamesItsLineAndCause_data() {
        QTest::addColumn<QString>("where");
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* where, const char* members, const char* line, const char* cause) {
            QTest::newRow(cause) << where << members << line << cause;
        };
        row("defs/tilesets/0", "'relPath': 'gone.png'", "gone.png", "the image \"gone.png\"");
        row("defs/tilesets/0", "'relPath': 'game.ldtk'", "game.ldtk", "the image \"game.ldtk\"");
        row("defs/tilesets/0", "'tileGridSize': 0", "tileGridSize", "from 1 to 4096, not 0");
        row("levels/0", "'pxWid': 16000000", "16000000", "16384 cells a side");
        row("levels/0", "'pxHei': 'tall'", "tall", "\"pxHei\" must be a number");
        row("levels/0", "'layerInstances': null, 'externalRelPath': 'game.ldtk'", "game.ldtk", "cycle");
        row("levels/0", "'layerInstances': null, 'externalRelPath': 'x.ldtkl'", "x.ldtkl", "the level file");
        row("levels/0/layerInstances/0", "'layerDefUid': 77", "77", "no layer with the uid 77");
        row("levels/0/layerInstances/0", "'__cWid': 16000", "intGridCsv", "24 values for 64000 cells");
        row("levels/0/layerInstances/0", "'__cWid': 1, '__cHei': 2, 'intGridCsv': [0, 300]", "300", "to 255");
        row("levels/0/layerInstances/0", "'autoLayerTiles': [{'src': [0, 0], 'px': [0, 1e30]}]", "1e+30",
            "\"px\"");
        row("defs/layers/0/autoRuleGroups/0/rules/0", "'size': 3", "pattern", "a square");
        row("defs/layers/1", "'autoSourceLayerDefUid': 11", "autoSource", "must follow an IntGrid layer");
    }

    void aFaultNamesItsLineAndCause() {
        QFETCH(QString, where);
        QFETCH(QString, members);
        QFETCH(QString, line);
        QFETCH(QString, cause);
        LdtkFiles files;
        files.addValues(QString(24, '1'), {"'tileRectsIds': [[1]]"});
        files.addLayer("AutoLayer", "'autoSourceLayerDefUid': 10", "");
        files.merge(where, members);
        const QString message = files.failure();
        QVERIFY2(message.startsWith("/maps/game.ldtk:") && message.contains(cause), qPrintable(message));
        const QString named =
            toQt(files.read(files.path)).split('\n').at(message.section(':', 1, 1).toInt() - 1);
        QVERIFY2(named.contains(line), qPrintable(named));
    }

    void aFileThatIsCutOffOrTooOldIsRefused() {
        LdtkFiles files = withEntities();
        const std::string whole = files.read(files.path);
        for (std::size_t length = 0; length < whole.size() - 2; length += 37) {
            files.files[files.path] = whole.substr(0, length);
            QVERIFY2(files.failure().contains("is cut off"), qPrintable(files.failure()));
        }
        files.files.erase(files.path);
        files.set("jsonVersion", "0.8.1");
        QVERIFY(files.failure().contains("0.9 or later"));
    }
};

RETAKE_TEST(LdtkProjectTest)

} // namespace retake::test

#include "project_test.moc"
