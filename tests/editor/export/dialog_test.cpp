#include "editor/ui/export/player_build.h"
#include "runtime/storage/pack.h"
#include "tests/editor/export/shipping.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSignalSpy>

using namespace retake;
using namespace retake::test;

namespace {

template <class Widget>
Widget* part(const Studio& studio, const char* name) {
    return studio.bench->findChild<QDialog*>("exportDialog")->findChild<Widget*>(name);
}

void closeDialog(const Studio& studio) {
    QTest::keyClick(studio.bench->findChild<QDialog*>("exportDialog"), Qt::Key_Escape);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

bool exportNow(const Studio& studio) {
    QTest::mouseClick(part<QPushButton>(studio, "export"), Qt::LeftButton);
    return studio.await([&] { return part<QLabel>(studio, "outcome")->text().startsWith("Exported."); });
}

QString script(const QTemporaryDir& root, const QByteArray& lines) {
    put(root.filePath("dev"), "#!/bin/sh\n" + lines);
    QFile::setPermissions(root.filePath("dev"), QFile::ReadOwner | QFile::ExeOwner);
    return root.filePath("dev");
}

} // namespace

class DialogTest : public QObject {
    Q_OBJECT

private slots:
    void aPresetIsRememberedAndTheCommandLineMakesTheSameBytes() {
        GameScene scene;
        scene.addLevel("second", flatMap());
        const Studio studio(scene.project());
        put(studio.folder("project/export.yaml"),
            "\xef\xbb\xbfpresets:\r\n- {name: Release}\r\n\r\n"
            "- {name: Démo, game: {title: Taster, window: full_screen, first_level: second}}\r\n");
        studio.bench->trigger("file.export");
        QTest::keyClick(part<QComboBox>(studio, "presets"), Qt::Key_Down);
        part<QLineEdit>(studio, "folder")->setText(studio.folder("out"));
        QTest::mouseClick(part<QCheckBox>(studio, "zip"), Qt::LeftButton, {}, {8, 8});
        QVERIFY(exportNow(studio));
        QVERIFY(part<QWidget>(studio, "target-linux")->findChild<QWidget*>("run")->isVisible());
        const Project packed = readPack(studio.folder("out/linux/game.pack").toStdString());
        QCOMPARE(packed.settings->title, "Taster");
        QCOMPARE(packed.settings->firstLevel, "second");
        QVERIFY(packed.settings->fullScreen && packed.find<Image>(packedIconName));
        closeDialog(studio);

        QCOMPARE(readExportPresets(studio.folder("project")).at(0).folder, "../out");
        studio.bench->trigger("file.export");
        QCOMPARE(part<QComboBox>(studio, "presets")->currentText(), "Démo");
        QVERIFY(part<QCheckBox>(studio, "zip")->isChecked());

        // An archive that held the time would now differ.
        qputenv("TZ", "Asia/Tokyo");
        retakeSays({"export", studio.folder("project"), "--preset", "Démo", "-o", studio.folder("again")});
        qunsetenv("TZ");
        const QByteArray archive = contentOf(studio.folder("out/linux/taster-linux.zip"));
        QVERIFY(!archive.isEmpty() && archive == contentOf(studio.folder("again/linux/taster-linux.zip")));
    }

    void damagedPresetsAreNamedAndLeftAlone() {
        const Studio studio(GameScene().project());
        const QByteArray text = "presets:\n- name: Mine\n  zip: perhaps\n";
        put(studio.folder("project/export.yaml"), text);
        studio.bench->trigger("file.export");
        QVERIFY(part<QLabel>(studio, "fault")->text().startsWith("export.yaml:3: "));
        part<QLineEdit>(studio, "folder")->setText(studio.folder("out"));
        QVERIFY(exportNow(studio));
        closeDialog(studio);
        QCOMPARE(contentOf(studio.folder("project/export.yaml")), text);
    }

    void aFailedExportLeavesTheLastGoodOne() {
        const QTemporaryDir root;
        const Project project = GameScene().project();
        exportGame(project, root.path());
        const QByteArray pack = contentOf(root.filePath("game.pack"));
        // The program and the pack could be written, but not the archive.
        QDir().mkpath(root.filePath("b-linux.zip"));
        QVERIFY_THROWS_EXCEPTION(Failure,
                                 exportGame(project, root.path(), {.zip = true, .game = {.title = "B"}}));
        QVERIFY(pack == contentOf(root.filePath("game.pack")) && !QFileInfo::exists(root.filePath("b")));
    }

    void aBuildTellsItsProgressAndItsFault() {
        const QTemporaryDir root;
        PlayerBuild build(
            script(root, "echo \"players: building $2\"; echo '[3/8] a.o'; echo no compiler; exit 1"), "web");
        const QSignalSpy progress(&build, &PlayerBuild::progressed);
        QSignalSpy end(&build, &PlayerBuild::ended);
        QVERIFY(end.wait(patience));
        QCOMPARE(progress.last(), QVariantList({"building web", 3, 8}));
        QVERIFY(end.at(0).at(0).toString().endsWith("no compiler"));
    }

    void cancellingABuildEndsItsCompilers() {
        const QTemporaryDir root;
        auto build =
            std::make_unique<PlayerBuild>(script(root, "sleep 500 & echo \"players: $!\"; wait"), "web");
        QSignalSpy progress(build.get(), &PlayerBuild::progressed);
        QVERIFY(progress.wait(patience));
        const QString child = "/proc/" + progress.at(0).at(0).toString() + "/cwd";
        QVERIFY(QFileInfo::exists(child));
        build.reset();
        QTRY_VERIFY_WITH_TIMEOUT(!QFileInfo::exists(child), patience);
    }
};

RETAKE_TEST(DialogTest)
#include "dialog_test.moc"
