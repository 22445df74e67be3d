#include "editor/core/templates.h"
#include "tests/editor/cli/program.h"
#include "tests/editor/core/project_folder.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace retake;
using namespace retake::test;

class CliTest : public QObject {
    Q_OBJECT

private slots:
    void everySubcommandHasHelp() {
        const QString overview = run({"--help"}).out;
        for (const QString name : {"new", "check", "list", "format", "render", "play", "test", "export"}) {
            const Outcome help = run({name, "--help"});
            QCOMPARE(help.status, 0);
            QVERIFY(help.out.startsWith("usage: retake " + name));
            QVERIFY(overview.contains("\n  " + name));
        }
    }

    void aWrongCallIsStatusTwo() {
        for (const QString call : {"frobnicate", "check", "check a b", "check a --loud", "list a dragons",
                                   "list a sounds --with-goal", "render a b", "render a b -o c --fit 0",
                                   "play a --ticks -1", "play a --ticks", "export a -o b --target amiga"}) {
            const Outcome outcome = run(call.split(' '));
            QVERIFY2(outcome.status == 2 && outcome.errors.startsWith("retake: error: "), qPrintable(call));
        }
    }

    void theEditorSaysThatItNeedsADisplay() {
        const Outcome outcome = run({ProjectFolder().path()});
        QCOMPARE(outcome.status, 1);
        QVERIFY(outcome.errors.contains("needs a display"));
    }

    void everyTemplateMakesASoundCanonicalProject() {
        QVERIFY(templateNames().contains("platformer"));
        for (const QString& name : templateNames()) {
            const QTemporaryDir parent;
            const QString folder = parent.filePath("mon jeu é");
            QCOMPARE(run({"new", folder, "--template", name}).status, 0);
            QCOMPARE(run({"check", folder}).errors, "");
            QCOMPARE(run({"format", folder}).out, "");
            QCOMPARE(run({"play", folder, "--headless", "--ticks", "30"}).status, 0);
            QVERIFY(run({"new", folder, "--template", name}).errors.contains("not empty"));
        }
    }

    void theSamplesTakesPassAndTheirTracesAreFresh() {
        const Outcome outcome = run({"test", RETAKE_SOURCE_DIR "/projects/platformer", "--json"});
        QCOMPARE(outcome.errors, "");
        QCOMPARE(outcome.json()["passed"], 6);
        for (const QJsonValue take : outcome.json()["takes"].toArray()) {
            QVERIFY(take["summary"].toString().contains(QRegularExpression("^(reaches|lives|score) ")));
            QVERIFY(take["differs_at"].isUndefined());
        }
    }

    void testRunsEveryTakeWhateverIsWrongWithSome() {
        const ProjectFolder folder;
        folder.write("takes/a & é.take.yaml",
                     "level: cave\nexpect: {variables: {\"<\\x01>\": 1}}\ninputs: 5\n");
        folder.write("takes/lost.take.yaml", "inputs: 5\nlevel: gone\n");
        folder.write("takes/torn.take.yaml", "expect:\n  goal: perhaps\ninputs: 5\n");
        const Outcome outcome = run({"test", folder.path(), "--junit", folder.path("out/takes.xml")});
        QCOMPARE(outcome.status, 1);
        QVERIFY(
            outcome.out.contains(QRegularExpression("^FAILED   a & é: .*\nFAILED   lost: .*\npassed   "
                                                    "stroll: .*\nFAILED   torn: .*\n1 passed, 3 failed\n$")));
        QVERIFY(outcome.errors.contains("takes/lost.take.yaml:2: error: no level \"gone\""));
        QVERIFY(outcome.errors.contains("takes/torn.take.yaml:2: error: \"goal\" must be true or false"));
        QCOMPARE(run({"test", folder.path(), "--jobs", "1"}).out, outcome.out);

        QXmlStreamReader xml(toQt(folder.read("out/takes.xml")));
        QStringList elements;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement) {
                elements
                    << (xml.name() == u"testcase" ? xml.attributes().value("name") : xml.name()).toString();
            }
        }
        QVERIFY(!xml.hasError());
        QCOMPARE(elements.join(','), "testsuites,testsuite,a & é,failure,lost,error,stroll,torn,error");
    }

    void updateRenewsHashesButNotALostGoal() {
        const ProjectFolder folder;
        folder.replace("takes/stroll.take.yaml", "inputs", "expect: {state: old}\ninputs");
        const std::string lost = "level: cave\nexpect: {goal: true, state: old}\ninputs: 5\n";
        folder.write("takes/lost.take.yaml", lost);
        const Outcome outcome = run({"test", folder.path(), "--update"});
        QCOMPARE(outcome.status, 1);
        QVERIFY(outcome.out.contains("FAILED   lost: does not reach the goal") &&
                outcome.out.contains("updated  stroll"));
        QCOMPARE(folder.read("takes/lost.take.yaml"), lost);
        const QString state =
            run({"play", folder.path(), "--take", "stroll", "--headless"}).lastLine().section(' ', 3, 3);
        QVERIFY(toQt(folder.read("takes/stroll.take.yaml")).contains("state: " + state));

        QFile::remove(folder.path("takes/lost.take.yaml"));
        const Outcome again = run({"test", folder.path(), "--update"});
        QCOMPARE(again.status, 0);
        QVERIFY(again.out.startsWith("passed   stroll"));
    }

    void checkGivesFileAndLine() {
        const ProjectFolder folder;
        QCOMPARE(run({"check", folder.path("project.yaml")}).status, 0);
        folder.replace("prefabs/door.prefab.yaml", "ding", "dong");
        const Outcome outcome = run({"check", folder.path(), "--json"});
        QCOMPARE(outcome.status, 1);
        QVERIFY(outcome.errors.startsWith("prefabs/door.prefab.yaml:2: error: no sound \"dong.wav\""));
        QCOMPARE(outcome.json()["ok"], false);
        QCOMPARE(outcome.json()["problems"][0]["line"], 2);

        folder.replace("project.yaml", "format: 1", "format: 99");
        QCOMPARE(run({"check", folder.path(), "--json"}).json()["problems"][0]["file"], "project.yaml");
        QCOMPARE(run({"check", folder.path("nowhere")}).status, 1);
    }

    void listNamesAssets() {
        const ProjectFolder folder;
        QCOMPARE(run({"list", folder.path(), "levels"}).out, "cave\nhall\n");
        QCOMPARE(run({"list", folder.path(), "levels", "--with-goal"}).out, "cave\n");
        QCOMPARE(run({"list", folder.path(), "scripts", "--json"}).json()["names"],
                 QJsonArray({"tools/pace", "walk"}));
    }

    void formatEvaluatesRulesAndLeavesImagesAndDamagedFiles() {
        const ProjectFolder folder;
        folder.replace("levels/cave.tiles", "3: 1 1", "2: 1");
        folder.write("levels/hall.level.yaml", "size:   [4, 4\n");
        folder.write("prefabs/door.prefab.yaml", "tags:    7\n");
        const auto before = folder.contents();
        QCOMPARE(run({"format", folder.path()}).status, 1);
        QVERIFY(toQt(folder.read("levels/cave.tiles"))
                    .contains("layer floor\nchunk 0,0\n2: \"stone\"1,0\nlayer"));
        for (const char* file : {"levels/hall.level.yaml", "prefabs/door.prefab.yaml", "sprites/hero.png"}) {
            QCOMPARE(folder.read(file), before.at(file));
        }
        QCOMPARE(run({"format", folder.path()}).out, "");
    }

    void renderDrawsTheLevelOnTransparency() {
        const ProjectFolder folder;
        const QString png = folder.path("out.png");
        const auto rendered = [&](const QStringList& flags) {
            return run(QStringList{"render", folder.path(), "cave", "-o", png} + flags).status == 0
                       ? QImage(png)
                       : QImage();
        };
        const QImage whole = rendered({});
        QCOMPARE(whole.size(), QSize(128, 64));
        QCOMPARE(whole.pixel(8, 8), qRgb(255, 0, 0));
        QCOMPARE(whole.pixel(24, 56), qRgb(0, 255, 0));
        QCOMPARE(whole.pixel(40, 40), qRgb(0, 0, 255));
        QCOMPARE(qAlpha(whole.pixel(80, 8)), 0);
        QCOMPARE(qAlpha(rendered({"--tiles-only"}).pixel(40, 40)), 0);
        QCOMPARE(rendered({"--fit", "500"}), whole);
        const QImage small = rendered({"--fit", "50"});
        QCOMPARE(small.size(), QSize(50, 25));
        QCOMPARE(small.pixel(2, 2), qRgb(255, 0, 0));

        folder.replace("levels/cave.level.yaml", "[8, 4]", "[16384, 16384]");
        QVERIFY(run({"render", folder.path(), "cave", "-o", png}).errors.contains("--fit"));
        QCOMPARE(rendered({"--fit", "64"}).size(), QSize(64, 64));
        QVERIFY(run({"render", folder.path(), "lake", "-o", png}).errors.contains("no level \"lake\""));
    }

    void playEndsWithTheHashes() {
        const ProjectFolder folder;
        const QStringList call{"play", folder.path(), "--headless"};
        const Outcome replay = run(call + QStringList{"--take", folder.path("takes/stroll.take.yaml")});
        QVERIFY(replay.lastLine().contains(QRegularExpression("^ticks 15 state [0-9a-f]+ frame [0-9a-f]+$")));
        QCOMPARE(run(call + QStringList{"--take", "stroll"}).out, replay.out);
        QVERIFY(run(call + QStringList{"--ticks", "15", "--screenshot", folder.path("s.png")}).out !=
                replay.out);
        QCOMPARE(QImage(folder.path("s.png")).size(), QSize(64, 48));

        folder.replace("scripts/walk.lua", "input.held", "input.helf");
        const Outcome failed = run(call);
        QCOMPARE(failed.status, 1);
        QVERIFY(failed.errors.startsWith("scripts/walk.lua:3: error: "));
    }

    void anExportPlaysAsTheProjectDoes() {
        const ProjectFolder folder;
        const QTemporaryDir output;
        const Outcome exported =
            run({"export", folder.path(), "--target", "linux", "-o", output.filePath("game")});
        QCOMPARE(exported.status, 0);
        const QStringList flags{"--headless", "--take", folder.path("takes/stroll.take.yaml")};
        QCOMPARE(runProgram(exported.lastLine(), flags).out,
                 run(QStringList{"play", folder.path()} + flags).out);
        QCOMPARE(run({"export", folder.path(), "--first-level", "gone", "-o", output.filePath("x")}).status,
                 1);
        QCOMPARE(run({"export", folder.path(), "--window", "round", "-o", output.filePath("x")}).status, 2);

        folder.replace("prefabs/door.prefab.yaml", "ding", "Ding");
        const Outcome refused = run({"export", folder.path(), "-o", output.filePath("bad")});
        QCOMPARE(refused.status, 1);
        QVERIFY(refused.errors.contains("prefabs/door.prefab.yaml:2: error: no sound \"Ding.wav\""));
    }

    void aRecordedRunReplaysAsItWasPlayed() {
        const ProjectFolder folder;
        const QTemporaryDir output;
        const Outcome played =
            run({"play", folder.path(), "--headless", "--take", folder.path("takes/stroll.take.yaml"),
                 "--record", output.filePath("sent")});
        const QFileInfoList takes = QDir(output.filePath("sent")).entryInfoList(QDir::Files);
        QCOMPARE(takes.size(), 1);

        const Outcome exported = run({"export", folder.path(), "-o", output.filePath("game"), "--record"});
        QCOMPARE(exported.status, 0);
        QCOMPARE(runProgram(exported.lastLine(), {"--headless", "--take", takes[0].filePath()}).lastLine(),
                 played.lastLine());
    }
};

RETAKE_TEST(CliTest)
#include "cli_test.moc"
