#include "tests/editor/export/shipping.h"

using namespace retake;
using namespace retake::test;

class WindowsTest : public QObject {
    Q_OBJECT

    QTemporaryDir prefix_;

private slots:
    void initTestCase() {
        if (const QByteArray why = whyUntestable("windows"); !why.isEmpty()) {
            QSKIP(why);
        }
        qputenv("WINEPREFIX", prefix_.path().toUtf8());
        qputenv("WINEDEBUG", "-all");
        qputenv("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=");
        qputenv("LC_ALL", "C.UTF-8");
    }

    void cleanupTestCase() {
        // Only that of our own prefix.
        QProcess::execute("wineserver", {"--kill"});
    }

    void takesGiveTheEditorsHashes_data() { listGames(); }
    void takesGiveTheEditorsHashes() {
        compareWithEditor("windows", [](const QString& program, const QString& take) {
            return outputOf("wine", {program, "--headless", "--take", "Z:" + take});
        });
    }

    void binutilsReadsItsNameVersionAndIcon() {
        const QTemporaryDir root;
        const QString program =
            exportGame(GameScene().project(), root.path(),
                       {.target = "windows", .game = {.title = "Cave Run", .version = "2.10.3 beta"}})
                .executable;
        QCOMPARE(QFileInfo(program).fileName(), "cave-run.exe");
        const QString script =
            outputOf("x86_64-w64-mingw32-windres", {"-i", program, "-O", "rc"}).simplified();
        for (const char* part : {"FILEVERSION 2, 10, 3, 0", R"("ProductName", "Cave Run")",
                                 R"("FileVersion", "2.10.3 beta")", "RT_GROUP_ICON */ BEGIN 0, 1, 4,"}) {
            QVERIFY2(script.contains(part), qPrintable(part + script.right(900)));
        }
        QVERIFY(outputOf("x86_64-w64-mingw32-objdump", {"-p", program}).contains("(Windows GUI)"));
    }
};

RETAKE_TEST(WindowsTest)
#include "windows_test.moc"
