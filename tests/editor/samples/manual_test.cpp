#include "editor/core/qt_types.h"
#include "editor/scripting/editor_script.h"
#include "runtime/content/diff.h"
#include "runtime/storage/disk.h"
#include "tests/editor/samples/sample.h"

#include <QDir>
#include <QRegularExpression>

using namespace retake;
using namespace retake::test;

/// Runs every Lua example of the manual in the platformer, with the few things added that they name.
class ManualTest : public QObject {
    Q_OBJECT

    const Project sample_ = Sample("platformer").project;

    void runInEditor(const std::string& source) const {
        const scripting::ScriptOutline outline = scripting::outlineOf(Script(source));
        const scripting::ScriptResult result = scripting::runScript(
            sample_, {.file = "example.lua",
                      .source = source,
                      .entry = outline.isGenerator ? scripting::ScriptCall::Entry::Generator
                                                   : scripting::ScriptCall::Entry::Command,
                      .level = "highland",
                      .selection = {.layer = *Id::parse("ground"), .entities = {*Id::parse("ending")}},
                      .area = {0, 0, 24, 16}});
        QVERIFY2(!result.error, result.error ? result.error->text().c_str() : "");
        QVERIFY(!result.plan.empty() || !sameContent(result.project, sample_));
    }

    /// Loose lines become the body of `tick`. `frame_event` is called by hand.
    void runInGame(const QString& example) const {
        const bool isWhole =
            example.contains(QRegularExpression("^(function|fields)", QRegularExpression::MultilineOption));
        const QString source =
            (isWhole ? example
                     : "function tick(self) local x, y = 200, 330 vars.fuel = 9\n" + example + "end") +
            R"(
            local own_start = start
            function start(self)
                vars.has_run = true
                if own_start then own_start(self) end
                if frame_event then frame_event(self, "strike") frame_event(self, "step") end
            end)";
        const Record marks{{"frame", 0},
                           {"boxes", List{Record{{"name", "sword"}, {"size", Point{8, 8}}}}},
                           {"points", List{Record{{"name", "heel"}}}}};
        Project project = withField(sample_, {AssetKind::Sprite, "hero"}, {"marks"}, List{marks})
                              .with("example", Script(fromQt(source)))
                              .with("dust", *sample_.find<Prefab>("coin"))
                              .with("spark", *sample_.find<Prefab>("coin"));
        const Record components{
            {"sprite", Record{{"sprite", "hero"}}},
            {"collider", Record()},
            {"hazard", Record{{"active", false}}},
            {example.contains("walk_to") ? "top_down" : "platformer", Record{{"player", false}}},
            {"script", Record{{"script", "example"}}}};
        project = withLayer(project, "highland", *Id::parse("entities"), [&](Layer& layer) {
            layer.entities = layer.entities.with({Props<EntityProps>(
                {{"id", *Id::parse("example")}, {"position", Point{130, 336}}, {"components", components}})});
        });
        const auto run = played(project, {88, 336}, "240\n", "highland");
        QVERIFY(run->game().world().variables()["has_run"] == Value(true));
    }

private slots:
    void anExampleRuns_data() {
        QTest::addColumn<QString>("page");
        QTest::addColumn<QString>("example");
        const QDir docs(RETAKE_SOURCE_DIR "/docs");
        const QRegularExpression block("```lua\n(.*?)```", QRegularExpression::DotMatchesEverythingOption);
        for (const QString& page : docs.entryList({"*.md"})) {
            const QString text = toQt(readFile(fromQt(docs.filePath(page))));
            for (const auto& example : block.globalMatch(text)) {
                const qsizetype line = text.first(example.capturedStart()).count('\n') + 1;
                QTest::addRow("%s:%d", qPrintable(page), int(line)) << page << example.captured(1);
            }
        }
    }

    void anExampleRuns() {
        QFETCH(QString, page);
        QFETCH(QString, example);
        page == "editor-scripts.md" ? runInEditor(fromQt(example)) : runInGame(example);
    }
};

RETAKE_TEST(ManualTest)
#include "manual_test.moc"
