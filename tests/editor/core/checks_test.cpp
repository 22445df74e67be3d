#include "editor/core/asset_edits.h"
#include "editor/core/checks.h"
#include "editor/core/edits.h"
#include "editor/core/script_names.h"
#include "editor/core/workspace.h"
#include "tests/editor/core/project_folder.h"
#include "tests/support/test.h"

using namespace retake;
using namespace retake::test;

namespace {

QStringList problemsOf(const Workspace& workspace) {
    QStringList lines;
    for (const Problem& problem : checkProject(workspace.project(), workspace.problems())) {
        lines << toQt(problem.diagnostic.text());
    }
    return lines;
}

QStringList usesOf(const Project& project, const AssetKey& key) {
    QStringList lines;
    for (const Place& use : findUses(project, key)) {
        lines << describe(project, use);
    }
    return lines;
}

Id id(const char* text) {
    return *Id::parse(text);
}

} // namespace

class ChecksTest : public QObject {
    Q_OBJECT

private slots:
    void aSoundProjectHasNoProblems() {
        QCOMPARE(problemsOf(Workspace(ProjectFolder().path())), QStringList());
    }

    void eachFaultIsReportedOnceAtItsLine_data() {
        for (const char* column : {"file", "before", "after", "expected"}) {
            QTest::addColumn<QString>(column);
        }
        const auto row = [](const char* file, const char* before, const char* after, const char* expected) {
            QTest::addRow("%s %s", file, expected) << file << before << after << expected;
        };
        const char* cave = "levels/cave.level.yaml";
        const char* hero = "prefabs/hero.prefab.yaml";
        row("project.yaml", "cave", "lake", R"(4: error: no level "lake"; the project has "cave", "hall")");
        row("project.yaml", "[64, 48]", "[64]", R"(3: error: "screen_size" must be)");
        row(cave, "[8, 4]", "[8, 4]\ncolour: red", R"(2: warning: unknown key "colour")");
        row(cave, "[40, 48]", "here", R"(11: error: "position" must be)");
        row(cave, "prefab: hero", "prefab: Hero", R"(10: error: no prefab "Hero"; letter case matters)");
        row(cave, "[door, hero]", "[gate]", R"(12: error: no prefab "gate")");
        row(cave, "drops: [door, hero]", "lives: many", R"(12: error: "lives" must be a whole number)");
        row(cave, "id: exit", "id: exit, parent: gone", R"(13: warning: "parent" names the entity "gone")");
        row(cave, "id: exit", "id: exit, parent: exit",
            R"(13: warning: the entity "exit" is its own ancestor)");
        row(cave, "source: values", "source: walls", R"(5: warning: the layer "floor" has no value layer)");
        row(cave, "kind: entities", "kind: entities: x", "7: error: ");
        row("levels/cave.tiles", "3: 1 1", "3: 1 x", "6: error: ");
        row(hero, "clip: idle", "clip: fly", R"(4: error: no clip "fly" in sprite "hero"; it has "idle")");
        row(hero, "key: drops, type: asset, asset: prefab, list: true}",
            "key: drops, type: asset, asset: prefab, list: true}\n  - {key: drops}",
            R"(9: warning: the field "drops" is declared twice)");
        row(hero, "  script:\n", "  collider: {layer: ice}\n  script:\n",
            R"(5: warning: no collision layer "ice")");
        row(hero, "  script:\n", "  platformer: {}\n  top_down: {}\n  script:\n",
            R"(6: warning: "top_down" does nothing beside "platformer")");
        row(hero, "  script:\n", "  top_down: {dash: true}\n  script:\n", R"(5: warning: no action "dash")");
        row(cave, "id: exit", "id: exit, components: {spawner: {on: signal}}",
            "13: warning: the spawner waits for a signal");
        row("sprites/hero.sprite.yaml", "[0]", "[0, 1]", R"(4: warning: the clip "idle" shows frame 1)");
        row("sprites/hero.png", "PNG", "GIF", "1: error: cannot be read as an image");
        row("tilesets/stone.tileset.yaml", "stone.png", "rock.png",
            R"(1: error: no image "tilesets/rock.png")");
        row("rules/floor.rules.yaml", "[[1]]", "[[1, 1]]", R"(5: warning: rule 1 of "ground" is skipped)");
        row("rules/floor.rules.yaml", "[1, 0]", "[2, 0]",
            R"(5: warning: rule 1 of "ground" uses the tile [2, 0])");
        row("scripts/walk.lua", "then", "than", "3: error: ");
        row("scripts/walk.lua", "\"hall\"", "\"hell\"", R"(7: error: no level "hell")");
        row("takes/stroll.take.yaml", "  5", "  5 fly", "4: error: ");
    }

    void eachFaultIsReportedOnceAtItsLine() {
        QFETCH(QString, file);
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(QString, expected);
        const ProjectFolder folder;
        folder.replace(file, fromQt(before), fromQt(after));
        const QStringList problems = problemsOf(Workspace(folder.path()));
        QVERIFY2(problems.size() == 1 && problems[0].startsWith(file + ':' + expected),
                 qPrintable(problems.join('\n')));
    }

    void cellsAndMissingFilesAreReportedAtTheirLayer() {
        const ProjectFolder folder;
        folder.replace("levels/cave.tiles", "\"stone\"0,0", "\"stone\"0,9 \"brick\"0,0");
        const Problems problems = checkProject(Workspace(folder.path()).project());
        QCOMPARE(problems.size(), 2U);
        QVERIFY(problems[0].diagnostic.message.starts_with("no tileset \"brick\""));
        QVERIFY(problems[1].diagnostic.message.starts_with("the layer \"Walls\" uses the tile [0, 9]"));
        QVERIFY((problems[1].place == Place{AssetKey{AssetKind::Level, "cave"}, id("walls"), {}, 3}));

        QFile::remove(folder.path("levels/cave.tiles"));
        QVERIFY(problemsOf(Workspace(folder.path()))
                    .value(0)
                    .startsWith("levels/cave.level.yaml:3: error: the file"));
    }

    void aProblemKnowsItsEntityAndLastsUntilItIsMended() {
        const ProjectFolder folder;
        folder.replace("levels/cave.level.yaml", "[40, 48]", "here");
        Workspace workspace(folder.path());
        workspace.edit("Gravity", [](const Project& project) {
            return withField(project, {AssetKind::Level, "cave"}, {"gravity"}, 1);
        });
        QVERIFY(checkProject(workspace.project()).at(0).place.entity == id("hero"));
        workspace.edit("Move", [](const Project& project) {
            return withLayer(project, "cave", id("things"), [](Layer& layer) {
                layer.entities =
                    layer.entities.with({layer.entities.find(id("hero"))->props.with("position", Vec2())});
            });
        });
        QCOMPARE(problemsOf(workspace), QStringList());
    }

    void usesAreFoundInFieldsCellsAndScripts() {
        const ProjectFolder folder;
        const Project project = Workspace(folder.path()).project();
        QCOMPARE(usesOf(project, {AssetKind::Tileset, "stone"}),
                 QStringList({"Layer Walls in level cave", "Layer floor in level cave", "Rule set floor",
                              "Stamp pair"}));
        QCOMPARE(
            usesOf(project, {AssetKind::Prefab, "door"}),
            QStringList({"Entity door in level cave", "Entity hero in level cave", "Line 6 of script walk"}));
        QCOMPARE(usesOf(project, {AssetKind::Level, "cave"}),
                 QStringList({"Project settings", "Take stroll"}));
    }

    void renamingAnyAssetKeepsEveryUseInOneUndoStep() {
        const ProjectFolder folder;
        Workspace workspace(folder.path());
        const Project start = workspace.project();
        for (const Ptr<AssetSlot>& slot : start.everySlot()) {
            const AssetKey key = slot->key();
            const AssetKey moved{key.kind, (key.kind == AssetKind::Image ? "images/" : "Tom's/") + key.name};
            QVERIFY(workspace.edit("Rename", [&](const Project& project) {
                return withAssetRenamed(project, key, moved.name);
            }));
            workspace.save();
            const Workspace reopened(folder.path());
            QCOMPARE(problemsOf(reopened), QStringList());
            QCOMPARE(findUses(reopened.project(), moved).size(), findUses(start, key).size());
            QVERIFY(!reopened.project().slot(key));
            workspace.undo();
            QVERIFY(diff(start, workspace.project()).empty());
        }
    }

    void aNameThatIsTakenOrUnsafeIsRefused() {
        const ProjectFolder folder;
        const Project project = Workspace(folder.path()).project();
        for (const char* name : {"hall", "HALL", "../out", "a:b", ""}) {
            QVERIFY_THROWS_EXCEPTION(Failure, withAssetRenamed(project, {AssetKind::Level, "cave"}, name));
        }
        QCOMPARE(withAssetRenamed(project, {AssetKind::Level, "cave"}, "Cave").settings->firstLevel, "Cave");
    }

    void deletingLeavesOnlyScriptsAndTakesToMend() {
        const ProjectFolder folder;
        Workspace workspace(folder.path());
        const Project start = workspace.project();
        for (const Ptr<AssetSlot>& slot : start.everySlot()) {
            QVERIFY(workspace.edit(
                "Delete", [&](const Project& project) { return withAssetDeleted(project, slot->key()); }));
            for (const Problem& problem : checkProject(workspace.project())) {
                const std::string& file = problem.diagnostic.file;
                QVERIFY2(problem.diagnostic.severity == Severity::Warning || file.starts_with("scripts/") ||
                             file.starts_with("takes/"),
                         problem.diagnostic.text().c_str());
            }
            workspace.save();
            workspace.undo();
            workspace.save();
            QVERIFY(sameContent(Workspace(folder.path()).project(), start));
        }
    }

    void entitiesOutliveTheirPrefab() {
        const ProjectFolder folder;
        const Project project =
            withAssetDeleted(Workspace(folder.path()).project(), {AssetKind::Prefab, "hero"});
        const EntityProps& hero = *project.find<Level>("cave")->findEntity(id("hero"))->props;
        QCOMPARE(hero.prefab, "");
        QCOMPARE(resolveComponents(nullptr, hero)->script->script, "walk");
        QVERIFY((resolveValues(nullptr, hero) == Record{{"lives", 3}, {"drops", List{"door"}}}));
    }

    void onlyWholeNamesInCallsAreRewritten() {
        const auto renamed = [](AssetKind kind, const std::string& source) {
            return withNameReplaced({}, source, {kind, "a"}, "b");
        };
        QCOMPARE(renamed(AssetKind::Level, R"(game . go_to"a" self.goal.next_level = 'a')"),
                 R"(game . go_to"b" self.goal.next_level = 'b')");
        QCOMPARE(
            renamed(AssetKind::Tileset, R"(level.set_tile("a", f(1), 2, {tileset = "a"}) tileset = "a")"),
            R"(level.set_tile("a", f(1), 2, {tileset = "b"}) tileset = "a")");
        for (const char* source : {R"(game.go_to("a" .. n))", R"(--[=[ ]] game.go_to("a") ]=])",
                                   "print('\\' game.go_to(\"a\") ')", R"(x = [[ game.go_to("a") ]])",
                                   R"(my.game.go_to("a"))", R"(game.spawn("a"))", "game.go_to('a"}) {
            QCOMPARE(renamed(AssetKind::Level, source), source);
        }
    }
};

RETAKE_TEST(ChecksTest)
#include "checks_test.moc"
