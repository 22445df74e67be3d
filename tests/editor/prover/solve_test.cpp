#include "editor/core/saving.h"
#include "editor/core/templates.h"
#include "tests/editor/cli/program.h"
#include "tests/editor/prover/made_levels.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace retake;
using namespace retake::test;

namespace {

struct Folder {
    explicit Folder(const Project& project) { saveProject(FolderFiles(path), {}, project); }

    QTemporaryDir root;
    QString path = root.filePath("mon jeu à moi");
};

} // namespace

class SolveTest : public QObject {
    Q_OBJECT

private slots:
    void theTakeThatItWritesPlaysAndPassesAsATest() {
        const Folder folder(madeLevel("platformer/key_behind_start").project);
        const QString take = folder.path + "/takes/route.take.yaml";
        const Outcome solved = run({"solve", folder.path, "main", "-o", take, "--seconds", "120", "--json"});
        QCOMPARE(solved.status, 0);
        QVERIFY(solved.json()["ok"].toBool() && solved.json()["found"].toBool());

        const Outcome played = run({"play", folder.path, "--headless", "--take", take});
        QCOMPARE(played.status, 0);
        QVERIFY(played.lastLine().startsWith(QString("ticks %1 ").arg(solved.json()["ticks"].toInt())));
        QCOMPARE(run({"test", folder.path}).status, 0);

        GameScene scene;
        scene.edit(madeLevel("platformer/key_behind_start").project);
        scene.paint({10, 5}, '#');
        scene.paint({8, 5}, '#');
        saveProject(FolderFiles(folder.path), {}, scene.project());
        QCOMPARE(run({"test", folder.path}).status, 1);
    }

    void solvesEachLevelOfThePlatformerWithoutItsTakes() {
        const QTemporaryDir root;
        const QString project = root.filePath("game");
        createProject(project, "platformer");
        QVERIFY(QDir(project + "/takes").removeRecursively());
        const QStringList levels = run({"list", project, "levels", "--with-goal"}).out.trimmed().split('\n');
        QVERIFY(!levels.isEmpty());
        for (const QString& level : levels) {
            const Outcome solved = run({"solve", project, level, "--seconds", "300", "-o",
                                        project + "/takes/" + level + ".take.yaml"});
            QVERIFY2(solved.status == 0 && solved.out.startsWith("route found"),
                     qPrintable(level + solved.out));
        }
        QCOMPARE(run({"test", project}).status, 0);
    }

    void withNoRouteItSaysHowFarItGotAndWritesNothing() {
        const Folder folder(madeLevel("platformer/wall_too_high").project);
        const QString take = folder.root.filePath("route.take.yaml");
        const Outcome told = run({"solve", folder.path, "main", "-o", take, "--seconds", "0.3"});
        QCOMPARE(told.status, 1);
        QVERIFY(told.out.startsWith("no route found"));
        QVERIFY(told.errors.startsWith("levels/main.level.yaml:1: error: no route found"));
        QVERIFY(!(told.out + told.errors).contains("impossible"));
        QVERIFY(!QFileInfo::exists(take));

        const QJsonDocument result = run({"solve", folder.path, "main", "--seconds", "1", "--json"}).json();
        QVERIFY(!result["ok"].toBool(true) && !result["found"].toBool(true));
        constexpr int wall = 96;
        QVERIFY(result["end"][0].toInt() > 0 && result["end"][0].toInt() < wall);
        QVERIFY(result["distance"].toInt() > 184 - wall);
    }

    void badInputIsExplained() {
        const Folder folder(GameScene().project());
        for (const auto& [level, cause] : {std::pair("main", "goal"), {"nowhere", "nowhere"}}) {
            const Outcome outcome = run({"solve", folder.path, level});
            QVERIFY2(outcome.status == 1 && outcome.errors.contains(cause), qPrintable(outcome.errors));
        }
        for (const QString seconds : {"0", "-1", "soon", "nan", "inf", ""}) {
            QCOMPARE(run({"solve", folder.path, "main", "--seconds", seconds}).status, 2);
        }
        QCOMPARE(run({"solve", folder.path}).status, 2);
        QVERIFY(run({"solve", "--help"}).out.contains("--seconds N"));

        const Folder solvable(madeLevel("grid/maze").project);
        const Outcome unwritten =
            run({"solve", solvable.path, "main", "--seconds", "120", "-o", solvable.path});
        QVERIFY(unwritten.status == 1 && unwritten.errors.contains(solvable.path));
    }
};

RETAKE_TEST(SolveTest)
#include "solve_test.moc"
