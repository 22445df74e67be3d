#include "editor/core/templates.h"
#include "tests/editor/cli/program.h"
#include "tests/editor/core/project_folder.h"
#include "tests/support/test.h"

#include <QRegularExpression>

using namespace retake;
using namespace retake::test;

namespace {

std::string repeated(int count, const std::function<std::string(const std::string&)>& line) {
    std::string text;
    for (int index = 0; index < count; ++index) {
        text += line(std::to_string(index));
    }
    return text;
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void filesAsPeopleSaveThemPlayTheSameUnderADecimalComma() {
        const QTemporaryDir root;
        const QString project = root.filePath("game");
        createProject(project, "platformer");
        const QStringList play{"play", project, "--headless", "--take", project + "/takes/finish.take.yaml"};
        const QString expected = run(play).lastLine();
        QVERIFY(expected.startsWith("ticks 6858 "));
        for (QDirIterator file(project, {"*.yaml", "*.tiles", "*.lua"}, QDir::Files,
                               QDirIterator::Subdirectories);
             file.hasNext();) {
            const std::string path = fromQt(file.next());
            writeFile(path, "\xef\xbb\xbf" + QByteArray::fromStdString(readFile(path) + "\n\n \n")
                                                 .replace("\n", "\r\n")
                                                 .toStdString());
        }
        QCOMPARE(runProgram("localedef", {"-i", "de_DE", "-f", "UTF-8", root.filePath("de_DE.UTF-8")}).status,
                 0);
        const QStringList german{"LOCPATH=" + root.path(), "LC_ALL=de_DE.UTF-8"};
        QCOMPARE(runProgram("env", german + QStringList{"locale", "decimal_point"}).lastLine(), ",");
        const QString program = installFolder() + "/bin/retake";
        QCOMPARE(runProgram("env", german + QStringList{program} + play).lastLine(), expected);
        QCOMPARE(runProgram("env", german + QStringList{program, "format", project}).status, 0);
        QCOMPARE(run(play).lastLine(), expected);
    }

    void checkNamesTheDamageAndFormatLeavesItAlone_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QString& file, const QString& text,
                            const QString& expected) {
            QTest::newRow(name) << file << text << file + expected;
        };
        row("cut off", "levels/cave.tiles", "layer values\nchunk 0,0\n3: 1",
            ":3: error: the closing line \"end\" is missing");
        row("no cells", "levels/cave.tiles", "", ":1: error: the closing line");
        row("marks in cells", "levels/cave.tiles", "layer values\n<<<<<<< HEAD\nend\n",
            ":2: error: an unresolved merge conflict");
        row("marks in YAML", "levels/hall.level.yaml", "size: [4, 4]\n<<<<<<< HEAD\n",
            ":2: error: an unresolved merge conflict");
        row("marks in the settings", "project.yaml", "format: 1\n<<<<<<< HEAD\n",
            ":2: error: an unresolved merge conflict");
        row("marks in a script", "scripts/walk.lua", "\n<<<<<<< HEAD\n", ":2: error: ");
        row("empty level", "levels/hall.level.yaml", "", ":1: error: the file is empty");
        row("blank level", "levels/hall.level.yaml", "\n\n", ":1: error: the file is empty");
    }

    void checkNamesTheDamageAndFormatLeavesItAlone() {
        QFETCH(QString, file);
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const ProjectFolder folder;
        folder.write(file, fromQt(text));
        folder.replace("sprites/hero.sprite.yaml", "hero.png", "gone.png");
        const Outcome checked = run({"check", folder.path()});
        QVERIFY2(checked.status == 1 && checked.errors.contains(expected), qPrintable(checked.errors));
        QVERIFY(checked.errors.contains("gone.png"));
        QVERIFY(run({"format", folder.path()}).out.contains("prefabs/door.prefab.yaml"));
        QCOMPARE(folder.read(file), fromQt(text));
    }

    void pastALimitTheRefusalIsClearUnderACap_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<qint64>("paddedTo");
        QTest::addColumn<QString>("limit");
        const auto row = [](const char* name, const std::string& bytes, const QString& limit,
                            const QString& file = "levels/hall.level.yaml", qint64 paddedTo = 0) {
            QTest::newRow(name) << file << QByteArray::fromStdString(bytes) << paddedTo << limit;
        };
        row("cells", "size: [100000, 100000]\n", "16384");
        row("chunks", "layer values\nchunk 99999,0\n0: 1\nend\n", "-512 to 511", "levels/cave.tiles");
        row("layers", "layers:\n" + repeated(257, [](auto& n) { return "  - id: a" + n + '\n'; }),
            "at most 256 layers");
        row("entities",
            "layers:\n  - kind: entities\n    entities:\n" +
                repeated(50001, [](auto& n) { return "      - id: a" + n + '\n'; }),
            "at most 50000 entities");
        row("depth", "a: " + std::string(8'000'000, '['), "limit of 64 levels");
        row("bytes", "size: [4, 4]\n", "limit of 16 MB", "levels/hall.level.yaml", qint64(8) << 30);
        row("pixels", "P5 30000 30000 255\n", "limit of 16384 pixels", "tilesets/stone.png");
        row("a file as large as the memory", "", "too large", "sounds/ding.wav", qint64(8) << 30);
    }

    void pastALimitTheRefusalIsClearUnderACap() {
        QFETCH(QString, file);
        QFETCH(QByteArray, bytes);
        QFETCH(qint64, paddedTo);
        QFETCH(QString, limit);
        const ProjectFolder folder;
        folder.write(file, bytes.toStdString());
        QVERIFY(paddedTo == 0 || QFile::resize(folder.path(file), paddedTo));
        // A sanitizer's own memory is far beyond any cap.
        const QStringList caps = qEnvironmentVariableIsSet("ASAN_OPTIONS")
                                     ? QStringList{"--cpu=60"}
                                     : QStringList{"--cpu=5", "--data=268435456"};
        const Outcome checked = runProgram(
            "prlimit", caps + QStringList{installFolder() + "/bin/retake", "check", folder.path()});
        QVERIFY2(checked.status == 1 && checked.errors.contains(file + ':') && checked.errors.contains(limit),
                 qPrintable(checked.errors.left(400)));
    }
};

RETAKE_TEST(FilesTest)
#include "files_test.moc"
