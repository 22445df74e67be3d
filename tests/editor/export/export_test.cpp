#include "runtime/storage/pack.h"
#include "tests/editor/export/shipping.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

using namespace retake;
using namespace retake::test;

namespace {

QString refusalOf(const Project& project, const QString& folder) {
    try {
        exportGame(project, folder);
        return {};
    } catch (const Failure& failure) {
        return failure.what();
    }
}

Project titled(Project project, const std::string& title) {
    project.settings = project.settings.with("title", title);
    return project;
}

/// Exports by the dialog, which stays open.
QDialog* exportInto(const Studio& studio, const QString& folder) {
    studio.type(Qt::Key_E, Qt::ControlModifier);
    auto* dialog = studio.bench->findChild<QDialog*>("exportDialog");
    dialog->findChild<QLineEdit*>("folder")->setText(folder);
    QTest::mouseClick(dialog->findChild<QPushButton*>("export"), Qt::LeftButton);
    const auto shows = [&](const char* name) { return dialog->findChild<QWidget*>(name)->isVisible(); };
    return studio.await([&] { return !shows("progress"); }) ? dialog : nullptr;
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private:
    void comparePlaytestWithExport(const Studio& studio, const QString& take) {
        auto* menu = studio.bench->findChild<QMenu*>("replayMenu");
        emit menu->aboutToShow();
        for (QAction* action : menu->actions()) {
            if (action->text() == take) {
                action->trigger();
            }
        }
        QVERIFY(studio.awaitTicks(30));
        QCoreApplication::processEvents();
        studio.type(Qt::Key_F8);
        QVERIFY(studio.awaitPrinted(" frame "));
        QVERIFY(studio.problems.empty());

        const QString folder = studio.folder("jeu d'été");
        QVERIFY(exportInto(studio, folder));
        const QString picture = studio.folder("last.png");
        const QString printed =
            outputOf(folder + "/linux/" + executableName(studio.bench->project()),
                     {"--headless", "--take", studio.folder("project/takes/" + take + ".take.yaml"),
                      "--screenshot", picture});
        QCOMPARE(printed, studio.console());

        // With the console in the way, the notice could lie over the screen.
        studio.bench->findChild<QWidget*>("console")->hide();
        QCoreApplication::processEvents();
        const QImage shown = studio.shown();
        const QImage exported = QImage(picture).convertToFormat(QImage::Format_RGB32);
        QCOMPARE(shown.width() % exported.width(), 0);
        QVERIFY(!shown.isNull() && shown == exported.scaled(shown.size()));
    }

private slots:
    void midiIsPackedAsOrdinarySound() {
        using namespace std::string_literals;
        const Sound note("MThd\0\0\0\6\0\0\0\1\0\x20MTrk\0\0\0\x0c\0\x90\x3c\x7f\x20\x80\x3c\0\0\xff\x2f\0"s);
        const QTemporaryDir folder;
        exportGame(GameScene().project().with("note.mid", note), folder.path());
        const Project packed = readPack(folder.filePath(packFileName).toStdString());
        QVERIFY(packed.find<Sound>("note.mid")->bytes.starts_with("OggS"));
        QVERIFY(refusalOf(GameScene().project().with("cut.mid", Sound("MThd")), folder.path())
                    .contains("sounds/cut.mid"));
    }

    void thePlatformersTakeIsTheSameInThePlaytestAndTheExport() {
        const Studio studio("platformer");
        comparePlaytestWithExport(studio, "finish");
        QVERIFY(studio.status().won);
    }

    void soIsOneWithBodiesChanceAndDigging() {
        GameScene scene = busyScene();
        scene.edit(
            scene.project().with("busy", Take(Props<TakeProps>::of({.seed = 7, .inputs = busyInputs}))));
        comparePlaytestWithExport(Studio(scene.project()), "busy");
    }

    void theUnpackedArchiveRunsOnItsOwnLibrariesWithoutQt() {
        const QTemporaryDir root;
        const ExportResult result =
            exportGame(titled(GameScene().project(), "Café Run!"), root.filePath("out"), {.zip = true});
        unzip(result.archive, root.filePath("unpacked"));
        QVERIFY(QDir(root.filePath("out")).removeRecursively());

        const QDir game(root.filePath("unpacked/cafe-run"));
        QVERIFY(outputOf(game.filePath("cafe-run"), {"--headless", "--ticks", "5"}).startsWith("ticks 5 "));
        const QString libraries = outputOf("ldd", {game.filePath("cafe-run")});
        QVERIFY(!libraries.contains("libQt"));
        for (const QString library : {"box2d", "yaml-cpp", "hwy"}) {
            // A portable player holds them itself.
            QCOMPARE(libraries.contains(game.filePath("lib/lib" + library)),
                     !whyUntestable("linux").isEmpty());
        }
        QVERIFY(contentOf(game.filePath("licenses/Box2D.txt")).contains("Erin Catto"));
    }

    void titlesBecomeSafeNames() {
        for (const auto& [title, name] : {std::pair("../Ada's  Quest/2", "adas-quest-2"),
                                          {"洞窟", "game"},
                                          {"Lib", "lib-game"},
                                          {"Con", "con-game"},
                                          {"game.pack", "game-pack"}}) {
            QCOMPARE(executableName(titled({}, title)), name);
        }
    }

    void aReferenceInTheWrongCaseIsNamedAndNothingIsWritten() {
        GameScene scene;
        scene.place("id: rock, prefab: Block");
        const Studio studio(scene.project());
        const QDialog* dialog = exportInto(studio, studio.folder("out"));
        const QString fault = dialog->findChild<QLabel*>("fault")->text();
        QVERIFY2(fault.contains("levels/main.level.yaml:") && fault.contains("\"Block\""), qPrintable(fault));
        QVERIFY(!QFileInfo::exists(studio.folder("out")));
        QVERIFY(refusalOf({}, studio.folder("out")).contains("level"));
    }

    void aFaultyTakeOnlyWarns() {
        const QTemporaryDir root;
        GameScene scene;
        scene.add(AssetKind::Take, "old", "inputs: 4 fly");
        const ExportResult result = exportGame(scene.project(), root.path());
        QCOMPARE(result.warnings.at(0).file, std::string("takes/old.take.yaml"));
        QVERIFY(QFileInfo(result.executable).isExecutable());
    }

    void itReplacesAnEarlierExportAndNothingElse() {
        const QTemporaryDir root;
        GameScene scene;
        put(root.filePath("notes"), "mine");
        QVERIFY(refusalOf(scene.project(), root.path()).contains("is not from an export"));
        QCOMPARE(QDir(root.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"notes"});
        QFile::remove(root.filePath("notes"));
        const QString executable = exportGame(scene.project(), root.path()).executable;
        put(root.filePath("notes"), "mine");
        const QString before = outputOf(executable, {"--headless"});
        scene.paint({2, 7}, ' ');
        exportGame(scene.project(), root.path());
        const QString after = outputOf(executable, {"--headless"});
        QVERIFY(after.startsWith("ticks 600") && after != before);

        QVERIFY(refusalOf(titled(scene.project(), "Notes"), root.path()).contains("notes:1: error"));
        QVERIFY(refusalOf(scene.project(), root.filePath("notes")).contains("cannot make this folder"));
        exportGame(titled(scene.project(), "Renamed"), root.path());
        QVERIFY(!QFileInfo::exists(executable));
        QCOMPARE(contentOf(root.filePath("notes")), "mine");
    }

    void aCancelledExportWritesNothing() {
        const QTemporaryDir root;
        const ExportResult result =
            exportGame(GameScene().project(), root.filePath("out"), {.cancelled = [] { return true; }});
        QVERIFY(result.executable.isEmpty());
        QVERIFY(!QFileInfo::exists(root.filePath("out")));
    }
};

RETAKE_TEST(ExportTest)
#include "export_test.moc"
