#include "editor/core/checks.h"
#include "editor/core/conflicts.h"
#include "editor/core/level_edits.h"
#include "editor/core/level_merge.h"
#include "runtime/storage/level_file.h"
#include "tests/editor/reliability/team.h"

using namespace retake;
using namespace retake::test;

namespace {

const Level& caveOf(const Project& project) {
    return *project.find<Level>("cave");
}

Project settledAs(const Project& project, Side side) {
    return project.with("cave", settled(caveOf(project), conflictsOf(caveOf(project)), side));
}

Project randomlyEdited(Project project, Random& random) {
    for (int count = random.between(0, 6); count > 0; --count) {
        const char* id = std::array{"hero", "exit", "new"}[random.between(0, 2)];
        const Point at{random.between(0, 3), random.between(0, 1)};
        const int number = random.between(0, 2);
        switch (random.between(0, 6)) {
        case 0:
            project = withGravity(project, number);
            break;
        case 1:
            project = withEntityField(project, id, "position", at);
            break;
        case 2:
            project = withEntityField(project, id, "name", std::to_string(number));
            break;
        case 3:
            project = withoutEntity(project, id);
            break;
        default:
            project = painted(project, at, number - 1);
        }
    }
    // Never quite empty.
    return painted(project, {7, 0}, 0);
}

} // namespace

class MergeTest : public QObject {
    Q_OBJECT

private slots:
    void whicheverSideMergesTheChoicesComeToTheSame() {
        const ProjectFolder folder;
        Workspace workspace(folder.path());
        const Project base = painted(workspace.project(), {7, 0}, 0);
        int conflicting = 0;
        for (int seed = 0; seed < 300; ++seed) {
            Random random(seed);
            const Project mine = randomlyEdited(base, random);
            const Project theirs = randomlyEdited(base, random);
            const LevelMerge here = mergeLevels(caveOf(base), caveOf(mine), caveOf(theirs));
            const LevelMerge there = mergeLevels(caveOf(base), caveOf(theirs), caveOf(mine));
            QCOMPARE(here.isClean, there.isClean);
            QCOMPARE(here.isClean, !hasConflicts(here.level));
            QVERIFY(
                diff(mergeLevels(caveOf(base), caveOf(base), caveOf(theirs)).level, caveOf(theirs)).empty());

            // The choice is made from the files.
            for (const FileContent& file : writeLevel(here.level, "cave")) {
                folder.write(toQt(file.path), file.bytes);
            }
            const Project reopened = Workspace(folder.path()).project();
            QVERIFY2(diff(caveOf(reopened), here.level).empty(), QByteArray::number(seed));
            for (const auto& [side, other] :
                 {std::pair(Side::Mine, Side::Theirs), {Side::Theirs, Side::Mine}}) {
                QVERIFY2(diff(caveOf(settledAs(reopened, side)),
                              caveOf(settledAs(base.with("cave", there.level), other)))
                             .empty(),
                         QByteArray::number(seed));
            }
            conflicting += int(!here.isClean);
        }
        QVERIFY(conflicting > 30 && conflicting < 270);
    }

    void paintingOneRowAndAddingEntitiesMergeCleanly() {
        const Team team;
        const auto theirs = [](const Project& project) {
            return withEntityField(
                withEntityField(withValue(painted(project, {3, 0}, 1), {3, 3}, 1), "fb", "prefab", "door"),
                "hero", "name", "Ada");
        };
        const auto mine = [](const Project& project) {
            return withEntityField(
                withEntityField(withValue(painted(project, {2, 0}, 0), {2, 3}, 1), "fa", "prefab", "door"),
                "hero", "order", 3);
        };
        Workspace expected(team.path());
        expected.edit("Both", [&](const Project& project) { return mine(theirs(project)); });
        QCOMPARE(team.merge(mine, theirs), 0);
        QVERIFY(diff(caveOf(team.project()), caveOf(expected.project())).empty());
        QCOMPARE(run({"check", team.path()}).status, 0);
        QCOMPARE(team.git({"status", "--porcelain"}).out, "");
    }

    void neighboursUnderRulesGetTheTilesThatBothTogetherCallFor() {
        const Team team;
        team.write("rules/floor.rules.yaml",
                   "tileset: stone\n"
                   "groups:\n"
                   "  - rules:\n"
                   "      - {pattern: [[0, 0, 0], [1, 1, 1], [0, 0, 0]], tiles: [{tile: [0, 0]}]}\n"
                   "      - {pattern: [[1]], tiles: [{tile: [1, 0]}]}\n");
        QCOMPARE(run({"format", team.path()}).status, 0);
        team.commit([](const Project& project) { return withValue(project, {4, 1}, 1); });
        QCOMPARE(team.merge(
                     [](const Project& project) {
                         return withValue(project, {3, 1}, 1);
                     },
                     [](const Project& project) {
                         return withValue(project, {5, 1}, 1);
                     }),
                 0);
        QVERIFY(caveOf(team.project()).findLayer(idOf("floor"))->stacks.at({4, 1}).tiles.back().cell.tile() ==
                Point(0, 0));
        QVERIFY(!run({"format", team.path()}).out.contains(".tiles"));
    }

    void aTrueConflictLeavesALevelThatOpensWithBothChoices() {
        const Team team;
        const auto mine = [](const Project& project) {
            return withEntityField(withoutEntity(painted(project, {0, 0}, 1), "exit"), "hero", "position",
                                   Vec2{1, 2});
        };
        const auto theirs = [](const Project& project) {
            return withEntityField(
                withEntityField(painted(painted(project, {0, 0}, -1), {5, 0}, 1), "exit", "name", "Out"),
                "hero", "position", Vec2{3, 4});
        };
        QCOMPARE(team.merge(mine, theirs), 1);
        const Project merged = team.project();
        QCOMPARE(conflictsOf(caveOf(merged)).size(), 3U);
        const Outcome checked = run({"check", team.path()});
        QVERIFY(checked.status == 1 && checked.errors.contains(QRegularExpression(
                                           "cave.level.yaml:\\d+: error: a merge left conflicts")));

        const Project asMine = settledAs(merged, Side::Mine);
        QVERIFY(columnAt(asMine, {0, 0}) == 1 && columnAt(asMine, {5, 0}) == 1 &&
                !caveOf(asMine).findEntity(idOf("exit")));
        QVERIFY(caveOf(asMine).findEntity(idOf("hero"))->props->position == Vec2(1, 2));
        const Project asTheirs = settledAs(merged, Side::Theirs);
        QVERIFY(columnAt(asTheirs, {0, 0}) == -1 &&
                caveOf(asTheirs).findEntity(idOf("exit"))->props->name == "Out");
        QVERIFY(caveOf(asTheirs).findEntity(idOf("hero"))->props->position == Vec2(3, 4));
        QVERIFY(checkProject(asMine).empty() && checkProject(asTheirs).empty());
    }

    void paintOnALayerThatTheOtherDeletedIsNotLost_data() {
        QTest::addColumn<bool>("iDelete");
        QTest::newRow("I delete") << true;
        QTest::newRow("they delete") << false;
    }

    void paintOnALayerThatTheOtherDeletedIsNotLost() {
        QFETCH(bool, iDelete);
        const Team team;
        const Edit deleting = [](const Project& project) {
            return project.with("cave", withoutLayer(caveOf(project), idOf("walls")));
        };
        const Edit painting = [](const Project& project) { return painted(project, {4, 0}, 1); };
        QCOMPARE(iDelete ? team.merge(deleting, painting) : team.merge(painting, deleting), 1);
        QVERIFY(run({"check", team.path()}).errors.contains("its cells are in \"Recovered walls\""));
        const Project kept = settledAs(team.project(), iDelete ? Side::Theirs : Side::Mine);
        QVERIFY(columnAt(kept, {0, 0}) == 0 && columnAt(kept, {4, 0}) == 1);
    }

    void layersKeepBothSidesOrderAndWhatWasPutOnThem() {
        const ProjectFolder folder;
        const Project base = Workspace(folder.path()).project();
        const Layer extra = newLayer(caveOf(base), LayerKind::Tiles);
        const Level mine = withLayerAbove(withoutLayer(caveOf(base), idOf("things")), extra, idOf("walls"));
        const Level theirs = caveOf(withEntityField(base, "new", "name", "New"));
        const LevelMerge merge = mergeLevels(caveOf(base), mine, theirs);
        QVERIFY(!merge.isClean && merge.level.layers.size() == 5 &&
                merge.level.layers[1]->id() == extra.id());
        QCOMPARE(settled(merge.level, conflictsOf(merge.level), Side::Theirs).entityCount(), 3U);
        QVERIFY(diff(settled(merge.level, conflictsOf(merge.level), Side::Mine), mine).empty());
    }

    void otherAssetsMergeByFieldOrElseByLine() {
        const Team team;
        const auto setting = [&team](const char* key, const Value& value) {
            return [=, &team](const Project& project) {
                team.write("prefabs/door.prefab.yaml",
                           team.read("prefabs/door.prefab.yaml") + "# Set " + key + '\n');
                return withField(project, {AssetKind::Prefab, "door"}, {"components", "goal", key}, value);
            };
        };
        QCOMPARE(team.merge(setting("next_level", "cave"), setting("sound", {})), 0);
        QCOMPARE(team.read("prefabs/door.prefab.yaml"),
                 "components:\n  goal:\n    next_level: cave\n# Set next_level\n# Set sound\n");
        QCOMPARE(team.merge(setting("next_level", "hall"), setting("next_level", {})), 1);
        QVERIFY(run({"check", team.path()}).errors.contains("an unresolved merge conflict starts here"));
    }

    void theDriverNeedsNoProject() {
        const ProjectFolder folder;
        folder.write("base", "layer a\nchunk 0,0\n0: \"x\"1,1\nlayer b\nchunk 0,0\n0: 1\nend\n");
        folder.write(
            "ours",
            "layer a\r\nchunk 0,0\r\n0: \"x\"1,1 \"y\"2,2\r\nlayer b\r\nchunk 0,0\r\n0: 2\r\nend\r\n");
        folder.write("theirs",
                     "layer a\nchunk 0,0\n0: \"x\"1,1 . \"z\"3,3+4,4\nlayer b\nchunk 0,0\n0: 3\nend\n");
        QCOMPARE(
            run({"merge", folder.path("base"), folder.path("ours"), folder.path("theirs"), "far/away.tiles"})
                .status,
            1);
        QCOMPARE(folder.read("ours"), "layer a\nchunk 0,0\n0: \"x\"1,1 \"y\"2,2 \"z\"3,3+4,4\nlayer b\nchunk "
                                      "0,0\n0: 2\nconflict b\nchunk 0,0\n0: 3\nend\n");
    }

    void settingUpTwiceChangesNothingAndNeedsARepository() {
        const Team team;
        QCOMPARE(run({"git-setup", team.path()}).status, 0);
        QCOMPARE(team.git({"status", "--porcelain"}).out, "");
        const Outcome outside = run({"git-setup", ProjectFolder().path()});
        QVERIFY(outside.status == 1 && outside.errors.contains("git init"));
    }
};

RETAKE_TEST(MergeTest)
#include "merge_test.moc"
