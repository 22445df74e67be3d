#include "editor/core/workspace.h"
#include "editor/scripting/editor_script.h"
#include "editor/ui/script/completion.h"
#include "runtime/storage/pack.h"
#include "tests/editor/cli/program.h"
#include "tests/editor/core/project_folder.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

using namespace retake;
using namespace retake::scripting;
using namespace retake::test;

class EditorScriptTest : public QObject {
    Q_OBJECT

    ScriptResult runLua(const QString& source) const {
        return runScript(project_, {.file = "a.lua", .source = fromQt(source), .level = "cave"});
    }

    ProjectFolder folder_;
    Project project_ = Workspace(folder_.path()).project();

private slots:
    void edits_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("printed");
        const auto row = [](const char* name, const char* source, const char* printed) {
            QTest::newRow(name) << source << printed;
        };
        row("settings", "project.set('title', 'New') print(project.get 'title', project.names('prefab')[2])",
            "New hero");
        row("levels",
            "levels.open(levels.add('den', {size = {x = 5, y = 6}, gravity = 7})) levels.remove 'hall' "
            "print(table.concat(levels.all(), '+'), levels.current(), levels.get('den', 'gravity'), "
            "cells.bounds('Ground').rows)",
            "cave+den den 7.0 6");
        row("layers",
            "local group = layers.add 'group' local layer = layers.add('values', {name = 'Wet', group = "
            "group}) "
            "layers.set('Wet', 'legend.1.name', 'water') print(layers.get(layer, 'legend')[1].name, "
            "#layers.all 'values', layers.get(layer, 'opacity')) layers.remove(group) print(#layers.all())",
            "water 2 1.0\n4");
        row("cells",
            "cells.set_value('Values', 2, 1, 9) cells.set_value('Values', 99, 1, 9) layers.add 'tiles' "
            "print(cells.value('Values', 2, 1), cells.value('Values', 99, 1), cells.center('Values', 2, 1)) "
            "print(#cells.neighbours('Values', 0, 0), cells.at('Values', 40, -1))",
            "9 0 40.0 24.0\n4 2 -1");
        row("tiles",
            "cells.set_tile('Walls', 3, 0, {column = 1, row = 0, flip_x = true}) cells.set_tile('Walls', 0, "
            "0) "
            "local tile = cells.tile('Walls', 3, 0) "
            "print(tile.tileset, tile.flip_x, cells.tile('Walls', 0, 0), cells.tile('floor', 0, 3).column)",
            "stone true nil 1");
        row("entities",
            "local e = entities.add('things', {prefab = 'hero', position = {x = 1, y = 2}, parent = 'exit', "
            "values = {lives = 5}, components = {sprite = {opacity = 0.5}}}) "
            "print(entities.get(e, 'position').y, entities.get(e, 'values.lives'), entities.get('hero', "
            "'values.lives'), "
            "entities.get(e, 'components.sprite.clip'), entities.get(e, 'components.sprite.opacity'), "
            "entities.get(e, 'components.goal.sound'), entities.layer(e)) "
            "entities.remove 'exit' entities.remove(e) print(#entities.all())",
            "2.0 5 3 idle 0.5 nil things\n1");
        row("selection",
            "print(selection.has_cell(0, 0)) selection.set_cells{{column = 1, row = 2}} "
            "selection.set_entities{'exit'} "
            "print(selection.has_cell(0, 0), selection.cells()[1].row, selection.entities()[1])",
            "true\nfalse 2 exit");
        row("generators", "print(generate.maze{layer = 'Values'}[0][7], cells.value('Values', 7, 0))",
            "wall 1");
        row("options",
            "fields = {times = {type = 'int', default = 2}} function command(o) print(o.times) end", "2");
        row("modules", "print(require 'tools.pace', os, io, load, dofile, package, debug)",
            "1 nil nil nil nil nil nil");
    }

    void edits() {
        QFETCH(QString, source);
        QFETCH(QString, printed);
        const ScriptResult result = runLua(source);
        QCOMPARE(result.error.value_or(Diagnostic()).message, "");
        QCOMPARE(toQt(result.printed).trimmed(), printed);
    }

    void aFaultNamesItsLineAndChangesNothing_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("part");
        const auto row = [](const char* source, const char* part) {
            QTest::newRow(source) << source << part;
        };
        row("while true do pcall(function() while true do end end) end", "million steps");
        row("local t = {} while true do t[#t + 1] = ('x'):rep(99999) .. #t end", "memory");
        row("local function f() return 1 + f() end f()", "stack overflow");
        row("levels.set('cave', 'endless', true) for y = 0, 500 do for x = 0, 500 do "
            "cells.set_value('Values', x * 32, y * 32, 1) end end",
            "at most 256 MB");
        row("cells.set_value('Wals', 0, 0, 1)", R"(no layer "Wals" in the level; it has "Walls")");
        row("cells.set_value('Walls', 0, 0, 1)", R"(needs a layer of kind "values")");
        row("cells.set_value('Values', 0, 0, 256)", "from 0 to 255");
        row("layers.set('Values', 'locked', true) cells.set_value('Values', 0, 0, 1)", "is locked");
        row("cells.set_tile('Walls', 0, 0, {tileset = 'wood', column = 0, row = 0})", "\"stone\"");
        row("cells.set_terrain('Walls', {}, 'stone', 'mud')", R"(no terrain "mud")");
        row("entities.set('hero', 'values.live', 1)",
            R"(no field "values.live"; there are "drops", "lives")");
        row("entities.set('hero', 'components.sprite.opacity', 7)", "opacity");
        row("entities.set('hero', 'parent', 'hero')", "");
        row("layers.set('Values', 'legend.5.name', 'x')", "hole");
        row("levels.add '../out'", "");
        row("entities.delete 'hero'", R"(no "delete" in entities; it has all, add)");
        row("fields = {speed = 1 + 1}", "without running");
        row("x = = 1", "unexpected symbol");
    }

    void aFaultNamesItsLineAndChangesNothing() {
        QFETCH(QString, source);
        QFETCH(QString, part);
        const ScriptResult result =
            runLua(QChar(0xfeff) + QString("project.set('title', 'Spoilt')\r\n") + source);
        const QString said = toQt(result.error.value_or(Diagnostic()).text());
        QVERIFY2(said.startsWith("a.lua:2: error: ") && said.contains(part), qPrintable(said));
        QVERIFY(diff(project_, result.project).empty());
    }

    void aStoppedScriptCannotCatchThat() {
        const std::stop_source stop;
        stop.request_stop();
        const ScriptResult result = runScript(
            project_, {.file = "a.lua", .source = "pcall(print, 1) print(2)", .stop = stop.get_token()});
        QCOMPARE(result.error.value_or(Diagnostic()).message, "the script was stopped");
        QCOMPARE(result.printed, "");
    }

    void gamesNeitherRunThemNorHoldThem() {
        GameScene scene;
        scene.add(AssetKind::Script, "editor/tidy", "print 'ran'");
        scene.placeScripted("user", {8, 8}, "require 'editor.tidy'");
        scene.play("1");
        QCOMPARE(scene.log, "");
        QVERIFY(scene.problems.find("holds editor scripts") != std::string::npos);
        QCOMPARE(readPack(writePack(scene.project()), "game.pack").names(AssetKind::Script),
                 std::vector<std::string>{"user"});
    }

    void theScriptEditorOffersTheirOwnNames() {
        QCOMPARE(completionAt(project_, "editor/a", "cells.set_v", 11).suggestions.at(0).text, "set_value");
        QVERIFY(completionAt(project_, "a", "cells.set_v", 11).suggestions.empty());
    }

    void theManualListsEveryFunction() {
        const std::string manual = readFile(RETAKE_SOURCE_DIR "/docs/editor-scripts.md");
        for (const script::ModuleEntries& module : editorReference().modules) {
            for (const script::Entry& entry : module.entries) {
                const std::string name =
                    (module.name.empty() ? "`" : '`' + module.name + '.') + entry.name + '(';
                QVERIFY2(manual.find(name) != std::string::npos, name.c_str());
            }
        }
    }

    void theCommandLineSavesOneEditOrNothing() {
        const ProjectFolder folder;
        folder.write("scripts/editor/dig é.lua",
                     "fields = {at = {x = 0, y = 0}}\n"
                     "function command(options)\n"
                     "    cells.set_value('Values', options.at.x, options.at.y, 1)\n"
                     "    print(levels.current(), math.sqrt(options.at.x))\n"
                     "    assert(options.at.y > 0, 'too high')\n"
                     "end\n");
        const QString file = folder.path("scripts/editor/dig é.lua");
        const auto before = folder.contents();
        const Outcome failed = run({"script", folder.path(), file});
        QCOMPARE(failed.status, 1);
        QCOMPARE(failed.errors, file + ":5: error: too high\n");
        QCOMPARE(run({"script", folder.path(), file, "--set", "where=1"}).status, 2);
        QCOMPARE(run({"script", folder.path(), "missing.lua"}).status, 1);
        QVERIFY(folder.contents() == before);

        const Outcome done = run({"script", folder.path(), file, "--set", "at=4, 2"});
        QCOMPARE(done.status, 0);
        QCOMPARE(done.out, "cave 2.0\n");
        const Workspace reopened(folder.path());
        QCOMPARE(reopened.project().find<Level>("cave")->layers[2]->stacks.at({4, 2}).tiles.size(), 1U);
    }

    void theExamplesWork() {
        const Project sample = Workspace(RETAKE_SOURCE_DIR "/projects/platformer").project();
        const auto example = [&](const std::string& name, ScriptCall::Entry entry = {}) {
            return runScript(sample, {.file = name,
                                      .source = sample.find<Script>("editor/" + name)->bytes,
                                      .entry = entry,
                                      .level = "highland",
                                      .area = {-3, 0, 40, 20}});
        };
        QVERIFY(example("count-prefabs").printed.find("1 hero") != std::string::npos);
        const ScriptResult scattered = example("scatter-on-ledges");
        QVERIFY(!scattered.selection.entities.empty());
        QCOMPARE(scattered.project.find<Level>("highland")->entityCount(),
                 sample.find<Level>("highland")->entityCount() + scattered.selection.entities.size());
        const std::vector<std::uint8_t> plan = example("hills", ScriptCall::Entry::Generator).plan;
        QVERIFY(plan.size() == 800 && plan[0] == 0 && plan[760] == 1);
    }
};

RETAKE_TEST(EditorScriptTest)
#include "editor_script_test.moc"
