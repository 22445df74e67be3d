#include "editor/core/checks.h"
#include "editor/core/saving.h"
#include "runtime/storage/asset_text.h"
#include "runtime/tiling/rule_layers.h"
#include "tests/editor/samples/sample.h"

using namespace retake;
using namespace retake::test;

namespace {

/// What `retake format` would write.
std::vector<FileContent> canonicalFiles(const Project& project) {
    std::vector<FileContent> all{writeSettings(project.settings)};
    RuleCache cache;
    for (const Ptr<AssetSlot>& slot : project.everySlot()) {
        if (!schemaOf(slot->key().kind) || !slot->asset()) {
            continue;
        }
        const auto* level = dynamic_cast<const Level*>(slot->asset().get());
        const std::vector<FileContent> files =
            level ? writeAsset(slot->key(), evaluateRuleLayers(project, *level, cache))
                  : writeAsset(slot->key(), *slot->asset());
        all.insert(all.end(), files.begin(), files.end());
    }
    return all;
}

} // namespace

class SampleFilesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("name");
        const QStringList names =
            QDir(RETAKE_SOURCE_DIR "/projects").entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        QVERIFY(names.contains("empty") && names.contains("platformer"));
        for (const QString& name : names) {
            QTest::newRow(qPrintable(name)) << name;
        }
    }

    void checkFindsNothing() {
        QFETCH_GLOBAL(QString, name);
        const Sample sample(name);
        std::string found;
        for (const Problem& problem : checkProject(sample.project, sample.problems)) {
            found += problem.diagnostic.file + ": " + problem.diagnostic.message + '\n';
        }
        QCOMPARE(found, std::string());
    }

    void formatWouldChangeNothing() {
        QFETCH_GLOBAL(QString, name);
        const Sample sample(name);
        for (FileContent& file : canonicalFiles(sample.project)) {
            keepComments(*sample.files, file);
            QVERIFY2(sample.files->read(file.path) == file.bytes, file.path.c_str());
        }
    }

    void gitIgnoresTheEditorsOwnFolder() {
        QFETCH_GLOBAL(QString, name);
        QCOMPARE(Sample(name).files->read(".gitignore"), std::string(".retake/\n"));
    }
};

RETAKE_TEST(SampleFilesTest)
#include "files_test.moc"
