#include "editor/core/asset_edits.h"
#include "editor/core/checks.h"
#include "editor/core/edits.h"
#include "editor/core/folder_files.h"
#include "editor/core/qt_types.h"
#include "editor/tools/entities/entity_edits.h"
#include "editor/tools/entities/prefab_edits.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/script/completion.h"
#include "editor/ui/script/script_document.h"
#include "runtime/base/random.h"
#include "runtime/content/script_fields.h"
#include "tests/editor/inspector/studio.h"

#include <QJsonDocument>
#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTreeWidget>

using namespace retake;
using test::Studio;

namespace {

const AssetKey batScript{AssetKind::Script, "bat"};
const AssetKey batPrefab{AssetKind::Prefab, "bat"};

void write(const Studio& studio, const std::string& source, const std::string& name = "bat") {
    studio.workspace().edit("Write", [&](const Project& old) { return old.with(name, Script(source)); });
}

void attach(const Studio& studio) {
    studio.workspace().edit("Attach", [](const Project& old) {
        return withField(old, batPrefab, {"components", "script", "script"}, "bat");
    });
}

LuaEditor* openWith(const Studio& studio, const std::string& source) {
    write(studio, source);
    LuaEditor* editor = luaEditorOf(studio.bench().open({batScript, {}, {}, 999}));
    QTest::keyClick(editor, Qt::Key_End);
    return editor;
}

std::string sourceOf(const Studio& studio, const char* name = "bat") {
    return studio.project().find<Script>(name)->bytes;
}

} // namespace

class ScriptsTest : public QObject {
    Q_OBJECT

private slots:
    void typingGoesThroughTheHistoryAndKeepsTheFilesForm() {
        Studio studio;
        const std::string first = "\xEF\xBB\xBF-- caf\xC3\xA9\r\nlocal x = 1\n";
        LuaEditor* editor = openWith(studio, first);
        QTest::keyClicks(editor, "if x then\rx = 2");
        QCOMPARE(sourceOf(studio), first + "if x then\r\n    x = 2");
        studio.workspace().undo();
        QVERIFY(editor->text().endsWith("\nif x then"));
        studio.workspace().undo();
        QCOMPARE(sourceOf(studio), first);
        QCOMPARE(std::string(editor->source()), first.substr(3));
    }

    void aScriptThatIsNotUtf8IsLeftAlone() {
        Studio studio;
        QTest::keyClicks(openWith(studio, "-- caf\xe9\n"), "x\r");
        studio.bench().trigger("script.comment");
        QCOMPARE(sourceOf(studio), "-- caf\xe9\n");
    }

    void blocksAreIndentedAndCommentedOut() {
        Studio studio;
        LuaEditor* editor = openWith(studio, "");
        QTest::keyClicks(editor,
                         "function f()\rif a then\rending = {\r1,\r}\relseif b then -- do\rreturn\rend\rend");
        const std::string typed =
            "function f()\n    if a then\n        ending = {\n            1,\n        }\n"
            "    elseif b then -- do\n        return\n    end\nend";
        QCOMPARE(sourceOf(studio), typed);
        editor->setSelection(6, 0, 8, 0);
        studio.bench().trigger("script.comment");
        QVERIFY(sourceOf(studio).ends_with("    --     return\n    -- end\nend"));
        studio.bench().trigger("script.comment");
        QCOMPARE(sourceOf(studio), typed);
        studio.bench().trigger("script.fold");
        QVERIFY(!editor->SendScintilla(LuaEditor::SCI_GETLINEVISIBLE, 3));
        editor->goToLine(4);
        QVERIFY(editor->SendScintilla(LuaEditor::SCI_GETLINEVISIBLE, 3));
    }

    void completionKnowsTheApiAndTheProject() {
        Studio studio;
        attach(studio);
        write(studio, "fields = {anger = 1} signal.send('alarm') vars.keys = 1");
        const auto offered = [&](const std::string& text) {
            QStringList names;
            for (const Suggestion& found :
                 completionAt(studio.project(), "bat", text, int(text.size())).suggestions) {
                names << toQt(found.text);
            }
            return names.join(' ');
        };
        for (const auto& [text, expected] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"game.spa", "spawn"},
                 {"game.spawn('", "bat"},
                 {"input.held \"", "jump"},
                 {"self:play(\"", "idle run"},
                 {"level.value('", "things"},
                 {"self.sprite.opa", "opacity"},
                 {"self.sprite.sprite = 'h", "hero"},
                 {"self.ang", "anger"},
                 {"other.pre", "prefab prey"},
                 {"self:has_t", "has_tag"},
                 {"vars.", "keys"},
                 {"wait_signal('", "alarm arrived cleared died healed hurt"},
                 {"draw.box(f(1, 2), 2, 3, 4, {fil", "fill"},
                 {"draw.text(1, 2, 3, {align = 'c", "center"},
                 {"tween.to(self, 1, {x = 1, y = 2}, 'lin", "linear"},
                 {"fields = {a = {type = 'ent", "entity"},
                 {"function tou", "touch(self, other)"},
                 {"math.fl", "floor"},
                 {"local wobble = wob", "wobble"},
                 {"-- game.", ""},
                 {"print('game.", ""},
                 {"x = 1.", ""}}) {
            QCOMPARE(text + (" -> " + offered(text)), text + QString(" -> ") + expected);
        }
    }

    void aSuggestionIsTakenWithTabAndTheTipFollowsTheArguments() {
        Studio studio;
        LuaEditor* editor = openWith(studio, "");
        QTest::keyClicks(editor, "game.spa\t(\"\t, ");
        QCOMPARE(sourceOf(studio), "game.spawn(\"bat\", ");
        QVERIFY(studio.widget<QLabel>("callTip")->text().contains(">x: number</b>"));
        QTest::keyClicks(editor, "1, 2)\rgame.find\r");
        QVERIFY(!studio.visible("callTip") && !studio.visible("completion"));
        QCOMPARE(sourceOf(studio), "game.spawn(\"bat\", 1, 2)\ngame.find\n");
    }

    void anyTextCanBeCompletedAndRead() {
        const std::vector<std::string> parts{"fields", "=",         "{",    "}",        "(",
                                             ")",      ",",         ".",    ":",        "'",
                                             "\"",     "\\",        "--",   "[[",       "]]",
                                             "\n",     " ",         "game", "spawn",    "x",
                                             "1",      "-",         "end",  "function", "fields = {a = ",
                                             "\xC3",   "default = "};
        Random random(1);
        for (int round = 0; round < 2000; ++round) {
            std::string text;
            for (int count = random.between(0, 12); count > 0; --count) {
                text += parts[random.between<std::size_t>(0, parts.size() - 1)];
            }
            const int position = random.between(0, int(text.size()));
            const Completion completion =
                completionAt(Project().with("a", Script(text)), "a", text, position);
            QVERIFY2(completion.start >= 0 && completion.start <= position, text.c_str());
            callHintAt(text, position);
            unknownMembers(text);
        }
    }

    void problemsShowUnderTheirLinesUntilMended() {
        Studio studio;
        LuaEditor* editor = openWith(studio, "game.spawn('cat', 0, 0)\ngame.plyer()\nlocal x = 1\nif x");
        QTRY_VERIFY(editor->annotation(3).contains("'then' expected"));
        QVERIFY(editor->annotation(0).contains("no prefab \"cat\""));
        QVERIFY(editor->annotation(1).contains("no \"plyer\" in game"));
        QTest::keyClicks(editor, " then end");
        studio.bench().report("play", {{"scripts/bat.lua", 3, "<b>oops"}});
        QTRY_COMPARE(editor->annotation(2), "<b>oops");
        QVERIFY(editor->annotation(3).isEmpty());
    }

    void bothThemesColourTheText() {
        Studio studio;
        LuaEditor* editor = openWith(studio, "return\n\n");
        for (const bool light : {true, false}) {
            applyTheme(light);
            QTRY_COMPARE(editor->grab().toImage().pixelColor(300, 200), theme().field);
            const long keyword = editor->SendScintilla(LuaEditor::SCI_GETSTYLEAT, 0);
            QCOMPARE(editor->SendScintilla(LuaEditor::SCI_STYLEGETFORE, keyword) & 255, theme().accent.red());
        }
    }

    void findingAndReplacingInOneScript() {
        Studio studio;
        LuaEditor* editor = openWith(studio, "-- \xC3\xA9 hp\r\nHp = hpx + hp\r\n");
        studio.bench().trigger("script.replace");
        studio.type("find:text", "hp");
        QCOMPARE(studio.widget<QLabel>("find:status")->text(), "1 of 4");
        studio.click("find:words");
        studio.click("find:case");
        studio.bench().trigger("script.find_previous");
        QCOMPARE(editor->cursorLine(), 2);
        studio.type("find:replacement", "life");
        studio.click("find:replace");
        QCOMPARE(sourceOf(studio), "-- \xC3\xA9 hp\r\nHp = hpx + life\r\n");
        QCOMPARE(editor->selectedRange().start, 6);
        studio.click("find:pattern");
        studio.type("find:text", "(");
        QCOMPARE(studio.widget<QLabel>("find:status")->text(), "Bad pattern");
    }

    void replacingInEveryScriptIsOneStep() {
        Studio studio;
        write(studio, "\xEF\xBB\xBFhurt(1)\r\nhurt(2)\r\n");
        write(studio, "-- \xe9 hurt(0)\nhurt(3)", "owl");
        studio.bench().trigger("script.search");
        studio.click("search:pattern");
        studio.type("search:text", R"(hurt\((\d)\)$)");
        auto* results = studio.widget<QTreeWidget>("search:results");
        QTRY_COMPARE(results->topLevelItemCount(), 3);
        results->scrollToItem(results->topLevelItem(1));
        QTest::mouseClick(results->viewport(), Qt::LeftButton, {},
                          results->visualItemRect(results->topLevelItem(1)).center());
        QCOMPARE(studio.widget<LuaEditor>("source")->selectedText(), "hurt(2)");
        studio.type("search:replacement", R"(harm(self, \1))");
        studio.click("search:replaceAll");
        QCOMPARE(sourceOf(studio), "\xEF\xBB\xBFharm(self, 1)\r\nharm(self, 2)\r\n");
        QCOMPARE(sourceOf(studio, "owl"), "-- \xe9 hurt(0)\nharm(self, 3)");
        QTRY_COMPARE(results->topLevelItemCount(), 0);
        studio.workspace().undo();
        QTRY_COMPARE(results->topLevelItemCount(), 3);
    }

    void breakpointsAreClickedAndFollowTheirLines() {
        Studio studio;
        LuaEditor* editor = openWith(studio, "a()\nb()\nc()");
        const QSignalSpy clicked(editor, &LuaEditor::breakpointClicked);
        const QSignalSpy moved(editor, &LuaEditor::breakpointsMoved);
        QTest::mouseClick(editor->viewport(), Qt::LeftButton, {}, {8, editor->placeOf(4).center().y()});
        QCOMPARE(clicked.value(0).value(0).toInt(), 2);
        editor->setBreakpoints({2});
        editor->goToLine(2);
        QTest::keyClick(editor, Qt::Key_Return);
        QCOMPARE(editor->breakpoints(), std::set{3});
        write(studio, "-- from outside\n" + sourceOf(studio));
        QCOMPARE(editor->breakpoints(), std::set{4});
        QCOMPARE(moved.size(), 2);
    }

    void theLanguageServerIsSetUpWithoutLosingSettings() {
        Studio studio;
        const FolderFiles& folder = *studio.workspace().files();
        studio.bench().trigger("script.language_server");
        QVERIFY(folder.read(".retake/lua/retake.lua").starts_with("---@meta"));
        QCOMPARE(
            QJsonDocument::fromJson(folder.read(".luarc.json").c_str())["workspace.library"][0].toString(),
            ".retake/lua");
        QFile(folder.absolute(".luarc.json")).resize(1);
        studio.bench().trigger("script.language_server");
        QCOMPARE(folder.read(".luarc.json"), "{");
    }

    void declaredFieldsAreEditedInTheInspector() {
        Studio studio;
        write(studio, "fields = {speed = {default = 40, max = 90, help = 'How fast.'}}");
        attach(studio);
        studio.open(AssetKind::Prefab, "bat");
        const auto speed = [&] { return resolveValues(studio.project(), studio.entity("a"))["speed"]; };
        QCOMPARE(speed(), Value(40.0));
        studio.type("values.speed", "70\r");
        QCOMPARE(speed(), Value(70.0));
        studio.type("values.speed", "700\r");
        QVERIFY(*speed().as<double>() <= 90);
        QVERIFY(checkProject(studio.reopened()).empty());
        write(studio, "fields = {speed = {default = 4, max = 9}, angry = true}");
        QVERIFY(studio.widget("values.angry"));
        QCOMPARE(speed(), Value(4.0));
        QVERIFY(checkAsset(studio.project(), batPrefab)
                    .at(0)
                    .diagnostic.message.starts_with("\"speed\" must be"));
    }

    void declaredFieldsFollowRenamesAndPrefabEdits() {
        Studio studio;
        write(studio, "fields = {look = {type = 'sprite', default = 'hero'}, next = {type = 'sprite'}, mate "
                      "= {type = 'entity'},\n"
                      "size = 1 + 1} return x.prefab == 'bat'");
        attach(studio);
        const Id a = *Id::parse("a");
        const Value mate(*Id::parse("b"));
        Project project = withEntities(studio.project(), "cave", {a}, [&](const Entity& entity, Vec2) {
            return entity.props.with("values", Record{{"next", "hero"}, {"mate", mate}});
        });
        const auto entity = [&] { return *project.find<Level>("cave")->findEntity(a)->props; };
        project = withAssetRenamed(project, {AssetKind::Sprite, "hero"}, "elf");
        QCOMPARE(resolveValues(project, entity())["next"], Value("elf"));
        project = withOverridesApplied(project, "cave", {a});
        QCOMPARE(entity().values.size(), 1U);
        project =
            withAssetRenamed(withAssetRenamed(project, {AssetKind::Sprite, "elf"}, "imp"), batPrefab, "owl");
        const Record values = resolveValues(project, entity());
        QVERIFY(values["look"] == Value("imp") && values["next"] == Value("imp") && values["mate"] == mate);
        QVERIFY(project.find<Script>("bat")->bytes.ends_with("== 'owl'"));
        const Problems problems = checkProject(project);
        QCOMPARE(problems.size(), 1U);
        QVERIFY(
            problems[0].diagnostic.text().starts_with("scripts/bat.lua:2: error: fields are read without"));
    }

    void aBlockOfColumnsCanBeAskedForItsText() {
        LuaEditor editor;
        editor.setSource("abc\nabc\n\n\n\n\nabc");
        editor.SendScintilla(LuaEditor::SCI_SETRECTANGULARSELECTIONANCHOR, 0);
        editor.SendScintilla(LuaEditor::SCI_SETRECTANGULARSELECTIONCARET, 15);
        QCOMPARE(editor.selectedText().toStdString(), std::string(editor.source()));
    }
};

RETAKE_TEST(ScriptsTest)
#include "scripts_test.moc"
