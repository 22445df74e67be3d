#include "editor/core/folder_files.h"
#include "editor/core/recovery.h"
#include "tests/editor/core/project_folder.h"
#include "tests/editor/reliability/edits.h"
#include "tests/support/test.h"

#include <QProcess>

using namespace retake;
using namespace retake::test;

namespace {

constexpr qint64 promisedMilliseconds = 2000;

/// What the victim had done when it was killed.
struct Deeds {
    int saved = 0;
    int saving = 0;
    std::map<int, qint64> editTimes;
    qint64 death = 0;
};

Deeds killed(const QString& project, int from, int editsPerSave, int lifetime) {
    QProcess victim;
    victim.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    victim.start(QCoreApplication::applicationDirPath() + "/retake-victim",
                 {project, QString::number(editsPerSave)});
    victim.waitForReadyRead(120'000);
    const bool diedByItself = victim.waitForFinished(lifetime);
    Deeds deeds{from, from, {}, QDeadlineTimer::current().deadline()};
    victim.kill();
    victim.waitForFinished();
    for (const QString& line : QString(victim.readAllStandardOutput()).split('\n', Qt::SkipEmptyParts)) {
        const QStringList words = line.split(' ');
        if (diedByItself || words[0] == "failed") {
            return {};
        }
        if (words[0] == "edited") {
            deeds.editTimes[words[1].toInt()] = words[2].toLongLong();
        } else {
            (words[0] == "saved" ? deeds.saved : deeds.saving) = words[1].toInt();
        }
    }
    return deeds;
}

} // namespace

class KillTest : public QObject {
    Q_OBJECT

private slots:
    void theProjectIsWholeAndRecoveryHasAllButTheLastTwoSeconds() {
        const ProjectFolder folder;
        Workspace first(folder.path());
        first.edit("Start", [](const Project& project) { return atStep(project, 0); });
        first.save();
        const Project start = first.project();
        for (const Ptr<AssetSlot>& slot : start.everySlot()) {
            QVERIFY(slot->asset());
        }

        const int kills =
            qEnvironmentVariableIsSet("RETAKE_KILLS") ? qEnvironmentVariableIntValue("RETAKE_KILLS") : 8;
        Random random(1);
        int onDisk = 0;
        int midCommit = 0;
        int recovered = 0;
        qint64 mostLost = 0;
        for (int round = 0; round < kills; ++round) {
            // Saving all the time, now and then, or never.
            const int editsPerSave = std::array{1, 30, 1, 1'000'000}[round % 4];
            const Deeds deeds =
                killed(folder.path(), onDisk, editsPerSave,
                       editsPerSave > 30 ? random.between(2100, 3000) : random.between(1, 1200));
            QVERIFY2(!deeds.editTimes.empty(), "the editor failed before it was killed");
            midCommit += int(!QDir(folder.path(".retake")).entryList({"journal.*"}).isEmpty());

            Workspace workspace(folder.path());
            QVERIFY(workspace.settingsDamage().empty());
            onDisk = stepOf(workspace.project());
            QVERIFY2(onDisk == deeds.saved || onDisk == deeds.saving, QByteArray::number(round));
            QVERIFY(sameContent(workspace.project(), atStep(start, onDisk)));
            QVERIFY(
                !QDirIterator(folder.path("levels"), {".*.retake-*"}, QDir::Files | QDir::Hidden).hasNext());

            const Recovery recovery(workspace);
            QVERIFY(recovery.lostWork().size() <= 1);
            int kept = onDisk;
            for (const LostWork& work : recovery.lostWork()) {
                Diagnostics problems;
                const Project restored = work.restoredOver(workspace.project(), problems);
                kept = stepOf(restored);
                QVERIFY(problems.empty() && kept > onDisk && sameContent(restored, atStep(start, kept)));
                work.discard();
                ++recovered;
            }
            if (const auto firstLost = deeds.editTimes.upper_bound(kept);
                firstLost != deeds.editTimes.end()) {
                mostLost = std::max(mostLost, deeds.death - firstLost->second);
            }
        }
        qInfo("%d kills, %d inside a save's commit, %d with work to restore; the oldest lost edit was %lld "
              "ms old",
              kills, midCommit, recovered, mostLost);
        QVERIFY(recovered >= kills / 4);
        QVERIFY(mostLost <= promisedMilliseconds);
    }
};

RETAKE_TEST(KillTest)
#include "kill_test.moc"
