#include "editor/core/checks.h"
#include "editor/core/saving.h"
#include "editor/core/workspace.h"
#include "tests/editor/cli/program.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

using namespace retake;
using namespace retake::test;

/// The project is frozen: a later version mends its reader or adds a migration, and never edits these files
/// or hashes.
class FormatTest : public QObject {
    Q_OBJECT

    const QString frozen_ = RETAKE_SOURCE_DIR "/tests/editor/reliability/format-1";

private slots:
    void itOpensWholeAndSurvivesASave() {
        const Workspace workspace(frozen_);
        const Project& project = workspace.project();
        QVERIFY(workspace.settingsDamage().empty() && workspace.problems().empty());
        QCOMPARE(project.everySlot().size(), 195U);
        for (const Ptr<AssetSlot>& slot : project.everySlot()) {
            QVERIFY2(slot->asset() && slot->problems().empty(), slot->key().path().c_str());
        }
        for (const Problem& problem : checkProject(project)) {
            QVERIFY2(problem.diagnostic.severity != Severity::Error, problem.diagnostic.text().c_str());
        }
        const QTemporaryDir copy;
        saveProject(FolderFiles(copy.path()), {}, project);
        QVERIFY(sameContent(Workspace(copy.path()).project(), project));
    }

    void itPlaysTheSame_data() {
        QTest::addColumn<QString>("closingLine");
        QTest::newRow("crypt-finish") << "ticks 3889 state 9aea4f23d9f265e4 frame 817a045a3b2437b2";
        QTest::newRow("finish") << "ticks 6858 state 206a82847db155ec frame ef3b7ade82231cc1";
        QTest::newRow("grid-hexagonal") << "ticks 300 state fe5d9b26a27ac770 frame f81024c4cc2ffd97";
        QTest::newRow("grid-isometric") << "ticks 300 state 0976dc41d1a802c9 frame 5b3952692798871b";
        QTest::newRow("grid-square") << "ticks 300 state 683a226d899d585b frame fdbfe2aef5686864";
        QTest::newRow("grid-staggered") << "ticks 300 state dc043c8963f3fb70 frame 02514291d21c02ff";
    }

    void itPlaysTheSame() {
        QFETCH(QString, closingLine);
        const Outcome played = run({"play", frozen_, "--headless", "--take", QTest::currentDataTag()});
        QCOMPARE(played.errors, "");
        QCOMPARE(played.lastLine(), closingLine);
    }
};

RETAKE_TEST(FormatTest)
#include "format_test.moc"
