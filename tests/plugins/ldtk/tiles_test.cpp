#include "editor/core/asset_edits.h"
#include "editor/core/images.h"
#include "editor/core/qt_types.h"
#include "runtime/game/game.h"
#include "runtime/render/compositor.h"
#include "runtime/tiling/rule_layers.h"
#include "tests/plugins/ldtk/ldtk_files.h"
#include "tests/support/test.h"

#include <QPainter>
#include <QTemporaryDir>

namespace retake::test {
namespace {

/// Tiles of a sheet of 8-pixel tiles, on and off the grid and past its edges.
QJsonArray randomTiles(Random& random, int count, bool offGrid) {
    QJsonArray tiles;
    for (int index = 0; index < count; ++index) {
        const int stray = offGrid && random.between(0, 2) == 0 ? 11 : 0;
        const Point cell{random.between(0, 5), random.between(0, 3)};
        tiles.append(QJsonObject{{"px", QJsonArray{cell.x * 8 + random.between(-stray, stray),
                                                   cell.y * 8 + random.between(-stray, stray)}},
                                 {"src", QJsonArray{random.between(0, 3) * 8, random.between(0, 3) * 8}},
                                 {"f", random.between(0, 3)},
                                 {"a", index % 9 == 8 ? 0.6 : 1.0},
                                 {"d", QJsonArray{0, cell.y * 6 + cell.x}}});
    }
    return tiles;
}

Project withLayer(const Project& project, const std::string& name,
                  const std::function<void(Layer&)>& change) {
    const Level& level = *project.find<Level>("Cave");
    Layer layer = layerNamed(level, name);
    change(layer);
    RuleCache cache;
    return updateRuleLayers(project, project.with("Cave", level.withLayer(layer)), cache);
}

const StackMap& stacksOf(const Project& project) {
    return layerNamed(*project.find<Level>("Cave"), "IntGrid tiles").stacks;
}

/// What the rules alone lay: the id of each cell's top tile, with a letter from A for one that is mirrored.
QString laidByRules(const LdtkFiles& files) {
    const Project project = withLayer(files.import().assets, "IntGrid tiles",
                                      [](Layer& layer) { layer.props = layer.props.with("values", {}); });
    QString rows;
    for (int index = 0; index < 24; ++index) {
        const std::vector<StackedTile>& tiles = stacksOf(project).at({index % 6, index / 6}).tiles;
        const Cell top = tiles.empty() ? Cell() : tiles.back().cell;
        rows += index > 0 && index % 6 == 0 ? " " : "";
        rows += top.empty() ? '.' : char((top.flips() ? 'A' : '0') + top.tile().y * 4 + top.tile().x);
    }
    return rows;
}

} // namespace

class LdtkTilesTest : public QObject {
    Q_OBJECT

    static LdtkFiles scattered(int seed) {
        Random random(seed);
        LdtkFiles files;
        files.addLayer("Tiles", "", "'__pxTotalOffsetX': -3, '__pxTotalOffsetY': 2");
        files.addValues("111111 000000 000000 111111", {"'tileRectsIds': [[1]]"});
        files.set("levels/0/layerInstances/0/gridTiles", randomTiles(random, 12, seed % 2 == 1));
        files.set("levels/0/layerInstances/1/autoLayerTiles", randomTiles(random, 50, true));
        return files;
    }

    static QString difference(const LdtkFiles& files, const Project& project) {
        return files.difference(project, files.at("levels/0").toObject());
    }

private slots:
    void stackedAndStrayTilesKeepTheirOrder() {
        for (int seed = 0; seed < 40; ++seed) {
            const LdtkFiles files = scattered(seed);
            QCOMPARE(difference(files, files.import().assets), "");
        }
    }

    void savingFormattingAndPlayingKeepTheLook() {
        LdtkFiles files = scattered(1);
        files.set("levels/0/__bgColor", "#204060");
        const QTemporaryDir folder;
        Project project = savedAndReopened(files.import().assets, folder.path());
        QCOMPARE(problemsOf(project), "");
        RuleCache cache;
        project = project.with("Cave", evaluateRuleLayers(project, *project.find<Level>("Cave"), cache));
        QCOMPARE(difference(files, project), "");

        project.settings = project.settings.with("screen_size", Point{48, 32});
        QImage expected(48, 32, QImage::Format_ARGB32_Premultiplied);
        expected.fill(0xff204060);
        QPainter(&expected).drawImage(0, 0, files.plainDrawing(files.at("levels/0").toObject()));
        const Game game(project, {});
        Surface frame(game.view().size());
        DrawList list;
        list.clear(frame.rect());
        game.draw(list);
        Compositor(1).draw(list, frame);
        QCOMPARE(firstDifference(viewOf(frame), expected), "");
    }

    void sheetsOfEveryLayoutDrawAlike() {
        for (const auto& [sheet, source] : {std::pair("'padding': 2, 'spacing': 1", "11, 20"),
                                            {"'tileGridSize': 16", "16, 16"},
                                            {"'tileGridSize': 5", "30, 10"}}) {
            LdtkFiles files;
            files.merge("defs/tilesets/0", sheet);
            const QString tiles =
                QString("[{'px': [8, 8], 'src': [%1]}, {'px': [0, 0], 'src': [%1], 'f': 1}]").arg(source);
            files.addLayer("Tiles", "",
                           "'__pxTotalOffsetX': 24, 'gridTiles': [{'px': [8, 8], 'src': [" + QString(source) +
                               "]}]");
            files.addValues(QString(24, '0'), {});
            files.merge("levels/0/layerInstances/1", "'autoLayerTiles': " + tiles);
            QCOMPARE(difference(files, files.import().assets), "");
        }
    }

    void aLevelMayEndInsideACell() {
        LdtkFiles files = scattered(2);
        files.merge("levels/0", "'pxWid': 44, 'pxHei': 30");
        QCOMPARE(difference(files, files.import().assets), "");
    }

    void paintingChangesOnlyWhatIsNear() {
        const LdtkFiles files = scattered(3);
        const Project imported = files.import().assets;
        const Project painted = withLayer(imported, "IntGrid", [](Layer& layer) {
            ChunkWriter<Cell> cells(layer.cells);
            cells.set({2, 1}, {1});
            layer.cells = std::move(cells).finish();
        });
        QVERIFY(stacksOf(painted).at({2, 1}).tiles == std::vector{StackedTile{Cell::ofTile(0, {1, 0})}});
        for (int index = 0; index < 24; ++index) {
            const Point cell{index % 6, index / 6};
            QVERIFY(index == 8 || stacksOf(painted).at(cell) == stacksOf(imported).at(cell));
        }

        // Importing again brings the saved tiles back, whether they are the same or new.
        RuleCache cache;
        QCOMPARE(difference(files, updateRuleLayers(painted, files.import().assets, cache)), "");
        const LdtkFiles changed = scattered(4);
        QCOMPARE(difference(changed, updateRuleLayers(painted, changed.import().assets, cache)), "");
    }

    void importingOtherRulesKeepsTheSavedTiles() {
        LdtkFiles files = scattered(6);
        const Project before = files.import().assets;
        files.merge("defs/layers/1/autoRuleGroups/0/rules/0", "'chance': 0.5");
        const Project after = files.import().assets;
        QVERIFY(layerNamed(*before.find<Level>("Cave"), "IntGrid tiles").props !=
                layerNamed(*after.find<Level>("Cave"), "IntGrid tiles").props);
        RuleCache cache;
        QCOMPARE(difference(files, updateRuleLayers(before, after, cache)), "");
    }

    void renamingTheTilesetKeepsTheLook() {
        const LdtkFiles files = scattered(5);
        const Project imported = files.import().assets;
        RuleCache cache;
        const Project renamed = withAssetRenamed(imported, {AssetKind::Tileset, "Art"}, "Other");
        QCOMPARE(difference(files, updateRuleLayers(imported, renamed, cache)), "");
    }

    void rulesComeAlive_data() {
        QTest::addColumn<QString>("values");
        QTest::addColumn<QStringList>("rules");
        QTest::addColumn<QString>("laid");
        const QString full = "111111 111111 111111 111111";
        const QString mixed = "012300 111111 000000 000000";
        const QString above = "'tileRectsIds': [[1]], 'size': 3, 'pattern': [0, %1, 0, 0, 1, 0, 0, 0, 0]";
        const auto row = [](const char* name, const QString& values, const QStringList& rules,
                            const QString& laid) { QTest::newRow(name) << values << rules << laid; };
        row("no match outside", full, {above.arg(-2)}, "...... 111111 111111 111111");
        row("a value outside", full, {above.arg(2) + ", 'outOfBoundsValue': 2"},
            "111111 ...... ...... ......");
        row("anything", mixed, {above.arg(1000001)}, "...... .111.. ...... ......");
        row("a group", mixed, {above.arg(2000)}, "...... .11... ...... ......");
        row("not a group", mixed, {above.arg(-2000)}, "...... 1..111 ...... ......");
        row("a mirrored group", "132000 231000 132000 030000",
            {"'tileRectsIds': [[1]], 'size': 3, 'pattern': [0, 0, 0, 2000, 3, 0, 0, 0, 0], 'flipX': true"},
            ".1.... .1.... .1.... ......");
        row("mirrored", "011100 000000 000000 000000",
            {"'tileRectsIds': [[1]], 'size': 3, 'pattern': [0, 0, 0, -1, 1, 0, 0, 0, 0], 'flipX': true"},
            ".1.B.. ...... ...... ......");
        row("mirrored on top", "010100 000000 000000 000000",
            {"'tileRectsIds': [[9]], 'size': 3, 'pattern': [0, 0, 0, -1, 1, 0, 0, 0, 0], 'flipX': true,"
             "'breakOnMatch': false"},
            ".J.J.. ...... ...... ......");
        row("modulo", full, {"'tileRectsIds': [[1]], 'xModulo': 3, 'xOffset': 1, 'yModulo': 2"},
            ".1..1. ...... .1..1. ......");
        row("checker", full, {"'tileRectsIds': [[1]], 'xModulo': 3, 'checker': 'Horizontal'"},
            "1..1.. ..1..1 1..1.. ..1..1");
        row("upright checker", full, {"'tileRectsIds': [[1]], 'yModulo': 2, 'checker': 'Vertical'"},
            "1.1.1. .1.1.1 1.1.1. .1.1.1");
        row("a stamp", "000000 001000 000000 000000",
            {"'tileRectsIds': [[0, 4, 1, 5]], 'tileMode': 'Stamp', 'pivotX': 1"},
            "...... .01... .45... ......");
        row("a stamp before 1.5", "000000 001000 000000 000000", {"'tileIds': [0, 1], 'tileMode': 'Stamp'"},
            "...... ..01.. ...... ......");
        row("off and empty", mixed,
            {"'tileRectsIds': [[1]], 'active': false", "'tileIds': []", "'tileIds': [2]"},
            ".2.... 222222 ...... ......");
    }

    void rulesComeAlive() {
        QFETCH(QString, values);
        QFETCH(QStringList, rules);
        LdtkFiles files;
        files.addValues(values, rules);
        QTEST(laidByRules(files), "laid");
        QCOMPARE(problemsOf(files.import().assets), "");
    }

    void anOpaqueTileStopsLaterRulesUnlessItIsShifted() {
        LdtkFiles files;
        files.addValues(QString(24, '1'),
                        {"'tileRectsIds': [[1]], 'breakOnMatch': false",
                         "'tileRectsIds': [[9]], 'breakOnMatch': false",
                         "'tileRectsIds': [[1]], 'breakOnMatch': false, 'tileRandomYMax': 1"});
        const Project project = files.import().assets;
        const std::vector<Rule>& rules = project.find<RuleSet>("IntGrid")->props->groups.at(0).rules;
        QVERIFY(rules.at(0).stop && !rules.at(1).stop && !rules.at(2).stop);
    }

    void aLevelChoosesItsGroups() {
        const QString none = "...... ...... ...... ......";
        const QString one = "1..... ...... ...... ......";
        LdtkFiles files;
        files.addValues("100000 000000 000000 000000", {"'tileRectsIds': [[1]]"});
        files.merge("defs/layers/0/autoRuleGroups/0", "'isOptional': true");
        QCOMPARE(laidByRules(files), none);
        files.merge("levels/0/layerInstances/0", "'optionalRules': [99]");
        QCOMPARE(laidByRules(files), one);

        files.set("defs/layers/0/biomeFieldUid", 7);
        files.merge("levels/0", "'fieldInstances': [{'defUid': 7, '__value': ['Ice']}]");
        files.merge("defs/layers/0/autoRuleGroups/0", "'requiredBiomeValues': ['Ice', 'Sand']");
        QCOMPARE(laidByRules(files), one);
        files.merge("defs/layers/0/autoRuleGroups/0", "'biomeRequirementMode': 1");
        QCOMPARE(laidByRules(files), none);
    }

    void whatRulesLoseIsNamed() {
        LdtkFiles files;
        files.addValues(QString(24, '1'),
                        {"'tileRectsIds': [[0, 5]], 'tileMode': 'Stamp', 'perlinActive': true",
                         "'tileRectsIds': [[1], [99]], 'tileXOffset': 999"});
        files.set("defs/layers/0/autoTilesKilledByOtherLayerUid", 11);
        const QString remarks = remarksOf(files.import());
        for (const char* word : {"noise", "gaps", "lacks", "999", "give way"}) {
            QVERIFY2(remarks.contains(word), word);
        }
    }
};

RETAKE_TEST(LdtkTilesTest)

} // namespace retake::test

#include "tiles_test.moc"
