#include "tests/editor/export/shipping.h"

using namespace retake;
using namespace retake::test;

class LinuxTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (const QByteArray why = whyUntestable("linux"); !why.isEmpty()) {
            QSKIP(why);
        }
    }

    void takesGiveTheEditorsHashes_data() { listGames(); }
    void takesGiveTheEditorsHashes() {
        compareWithEditor("linux", [](const QString& program, const QString& take) {
            return outputOf(program, {"--headless", "--take", take});
        });
    }

    void itNeedsOnlyTheCLibrary() {
        const QTemporaryDir root;
        const ExportResult result = exportGame(GameScene().project(), root.path());
        QVERIFY(result.warnings.empty());
        static const QRegularExpression allowed(R"(linux-vdso|/ld-linux|lib[cm]\.so)");
        for (const QString& library : outputOf("ldd", {result.executable}).split('\n')) {
            QVERIFY2(library.contains(allowed), qPrintable(library));
        }
        QVERIFY(contentOf(root.filePath("licenses/SDL2.txt")).contains("Sam Lantinga"));
    }
};

RETAKE_TEST(LinuxTest)
#include "linux_test.moc"
