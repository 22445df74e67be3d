#include "editor/core/asset_edits.h"
#include "editor/core/saving.h"
#include "editor/core/trash.h"
#include "editor/core/yaml_comments.h"
#include "runtime/storage/yaml_reader.h"
#include "tests/editor/cli/program.h"
#include "tests/editor/core/project_folder.h"
#include "tests/editor/reliability/edits.h"
#include "tests/support/test.h"

#include <sys/resource.h>

#include <QRegularExpression>
#include <csignal>

using namespace retake;
using namespace retake::test;

namespace {

/// The folder as a crash would leave it, at each step of a commit.
struct Crashes {
    void note(const QString& folder) {
        QCOMPARE(QProcess::execute("cp", {"-a", folder, root.filePath(QString::number(count++))}), 0);
    }

    /// Empty when one opens as a mixture.
    std::set<int> stepsFound(const Project& start) const {
        std::set<int> steps;
        for (int index = 0; index < count; ++index) {
            const Workspace reopened(root.filePath(QString::number(index)));
            steps.insert(stepOf(reopened.project()));
            if (!sameContent(reopened.project(), atStep(start, stepOf(reopened.project()))) ||
                hasLeftovers(reopened.folder())) {
                return {};
            }
        }
        return steps;
    }

    static bool hasLeftovers(const QString& folder) {
        return QDirIterator(folder, {".*.retake-*", "journal.*"}, QDir::Files | QDir::Hidden,
                            QDirIterator::Subdirectories)
            .hasNext();
    }

    QTemporaryDir root;
    int count = 0;
};

/// Saved, with every asset in memory.
Project savedAtStep(Workspace& workspace, int step) {
    workspace.edit("Step", [&](const Project& project) { return atStep(project, step); });
    workspace.save();
    std::ranges::for_each(workspace.project().everySlot(), &AssetSlot::asset);
    return workspace.project();
}

Diagnostic refusalOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const Failure& failure) {
        return failure.diagnostic;
    }
    return {};
}

} // namespace

class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void aCrashAtAnyStepLeavesTheOldProjectOrTheNew() {
        const ProjectFolder folder;
        Workspace workspace(folder.path());
        const Project start = savedAtStep(workspace, 1);
        Crashes crashes;
        Transaction saving = savingOf(*workspace.files(), start, atStep(start, 2));
        saving.afterEachStep = [&] { crashes.note(folder.path()); };
        commit(*workspace.files(), saving);
        QVERIFY(crashes.count > 20);
        QCOMPARE(crashes.stepsFound(start), (std::set{1, 2}));
    }

    void aRenameThatFailsHalfwayIsTakenBack() {
        const ProjectFolder folder;
        Workspace workspace(folder.path());
        const Project start = savedAtStep(workspace, 1);
        const auto before = folder.contents();
        Transaction saving =
            savingOf(*workspace.files(), start, atStep(start, 2).without({AssetKind::Sound, "ding.wav"}));
        saving.written.push_back({"late/file", "text"});
        saving.afterEachStep = [&] {
            // Once all is decided, a folder that is not empty takes the last file's place, and that of its
            // old bytes.
            if (QFile::exists(folder.path(".retake/journal.json"))) {
                QDir().mkpath(folder.path("late/file/full"));
                QDir().mkpath(folder.path("late/.file.retake-old/full"));
            }
        };
        QCOMPARE(refusalOf([&] { commit(*workspace.files(), saving); }).file, "late/file");
        QVERIFY(folder.contents() == before && !Crashes::hasLeftovers(folder.path()));
    }

    void aDiskThatFillsHalfwayChangesNothing() {
        const ProjectFolder folder;
        Workspace workspace(folder.path());
        savedAtStep(workspace, 1);
        const auto before = folder.contents();
        workspace.edit("Step", [](const Project& project) {
            return atStep(project, 2).with("walk", Script(std::string(9000, ' ')));
        });

        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{4096, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        const Diagnostic why = refusalOf([&] { workspace.save(); });
        setrlimit(RLIMIT_FSIZE, &usual);

        QCOMPARE(why.text(), "scripts/walk.lua:1: error: cannot be saved: File too large");
        QVERIFY(workspace.isModified() && folder.contents() == before &&
                !Crashes::hasLeftovers(folder.path()));
        workspace.save();
        QVERIFY(sameContent(Workspace(folder.path()).project(), workspace.project()));
    }

    void linksAndPermissionsStay() {
        const ProjectFolder folder;
        QVERIFY(QFile::rename(folder.path("scripts/walk.lua"), folder.path("shared.txt")));
        QVERIFY(QFile::link("../shared.txt", folder.path("scripts/walk.lua")));
        QFile::setPermissions(folder.path("shared.txt"), QFile::ReadOwner | QFile::WriteOwner);
        Workspace workspace(folder.path());
        workspace.edit("Type", [](const Project& project) { return project.with("walk", Script("-- new")); });
        workspace.save();
        QCOMPARE(folder.read("shared.txt"), "-- new");
        QVERIFY(QFileInfo(folder.path("scripts/walk.lua")).isSymLink());
        QVERIFY(!QFile::permissions(folder.path("shared.txt")).testFlag(QFile::ReadOther));
    }

    void aJournalThatCameWithTheProjectReachesNothingOutsideIt() {
        const ProjectFolder outer;
        outer.write("game/project.yaml", "format: 1\n");
        QVERIFY(QFile::link("../sounds", outer.path("game/door")));
        outer.write(
            "game/.retake/journal.json",
            R"([{"path": "../project.yaml"}, {"path": "door/ding.wav"}, {"path": "gift", "trashed": "../../door"}])");
        outer.write("game/.gift.retake-old", "text");
        QDir().mkpath(outer.path("game/.retake/trash"));
        const auto before = outer.contents();
        const Workspace workspace(outer.path("game"));
        QVERIFY(outer.contents() == before);
    }

    void commentsFollowWhatTheyAreAbout() {
        const ProjectFolder folder;
        folder.write("levels/hall.level.yaml", "\xef\xbb\xbf# The hall.\r\n"
                                               "layers:\r\n"
                                               "  - kind: entities\r\n"
                                               "    id: things\r\n"
                                               "    entities:\r\n"
                                               "      # Last by its id.\r\n"
                                               "      - {id: z, name: \"no # comment\"} # Très tard\r\n"
                                               "      # Soon gone.\r\n"
                                               "      - id: gone\r\n"
                                               "      - id: a\r\n"
                                               "size: [4, 4]   # Keep it small.\r\n"
                                               "# The end.\r\n");
        Workspace workspace(folder.path());
        workspace.edit("Delete", [](const Project& project) {
            return withLayer(project, "hall", idOf("things"),
                             [](Layer& layer) { layer.entities = layer.entities.without(idOf("gone")); });
        });
        workspace.edit("Rename", [](const Project& project) {
            return withAssetRenamed(project, {AssetKind::Level, "hall"}, "lobby");
        });
        workspace.save();
        const std::string expected = "# The hall.\n"
                                     "size: [4, 4]  # Keep it small.\n"
                                     "layers:\n"
                                     "  - id: things\n"
                                     "    kind: entities\n"
                                     "    # Soon gone.\n"
                                     "    entities:\n"
                                     "      - id: a\n"
                                     "      # Last by its id.\n"
                                     "      - id: z  # Très tard\n"
                                     "        name: \"no # comment\"\n"
                                     "# The end.\n";
        QCOMPARE(folder.read("levels/lobby.level.yaml"), expected);
        QCOMPARE(run({"format", folder.path()}).status, 0);
        QCOMPARE(folder.read("levels/lobby.level.yaml"), expected);
    }

    void commentsAnywhereInTheSamplesAreAllKeptAndChangeNothing() {
        Random random(1);
        int count = 0;
        for (QDirIterator file(RETAKE_SOURCE_DIR "/projects", {"*.yaml"}, QDir::Files,
                               QDirIterator::Subdirectories);
             file.hasNext();) {
            const std::string plain =
                toQt(readFile(fromQt(file.next()))).remove(QRegularExpression("^#.*\n")).toStdString();
            const Record fields = readYaml(plain, "");
            QStringList lines = toQt(plain).split('\n');
            std::multiset<std::string> written;
            for (int tries = 0; tries < 6; ++tries) {
                QStringList more = lines;
                const QString text = QString("# note %1: \"it's\" [#x").arg(tries);
                QString& line = more[random.between(0, int(lines.size()) - 1)];
                const bool isTaken = line.contains("# note");
                line = random.between(0, 1) == 0 ? line + ' ' + text : "  " + text + '\n' + line;
                // Inside a block of text it is no comment.
                if (!isTaken && refusalOf([&] { readYaml(fromQt(more.join('\n')), ""); }).message.empty() &&
                    readYaml(fromQt(more.join('\n')), "") == fields) {
                    lines = more;
                    written.insert(fromQt(text));
                }
            }
            const std::string carried = withComments(plain, commentsIn(fromQt(lines.join('\n'))));
            QVERIFY2(readYaml(carried, "") == fields, carried.c_str());
            std::multiset<std::string> found;
            for (const YamlComment& comment : commentsIn(carried)) {
                found.insert(comment.text);
            }
            QVERIFY2(found == written, carried.c_str());
            QCOMPARE(withComments(plain, commentsIn(carried)), carried);
            count += int(found.size());
        }
        QVERIFY(count > 500);
    }

    void aDeletedAssetComesBackWithItsComments() {
        const ProjectFolder folder;
        folder.replace("levels/cave.level.yaml", "size:", "# Mine.\nsize:");
        Workspace workspace(folder.path());
        const Ptr<Level> cave = workspace.project().get<Level>("cave");
        workspace.edit("Delete", [](const Project& project) {
            return withAssetDeleted(project, {AssetKind::Level, "cave"});
        });
        workspace.save();

        Workspace later(folder.path());
        QCOMPARE(deletedAssets(later).size(), 1U);
        QVERIFY(restore(later, deletedAssets(later).front()));
        QCOMPARE(restore(later, deletedAssets(later).front()).value().name, "cave-2");
        later.save();
        QVERIFY(diff(*cave, *Workspace(folder.path()).project().find<Level>("cave")).empty());
        QVERIFY(folder.read("levels/cave.level.yaml").starts_with("# Mine.\n"));
    }

    void theHistoryIsBoundedByBytes() {
        const ProjectFolder folder;
        Workspace workspace(folder.path());
        workspace.setHistoryBudget(1 << 20);
        const auto stepsKept = [&](int edits, const std::function<Project(const Project&, int)>& edit) {
            for (int step = 1; step <= edits; ++step) {
                workspace.edit("Edit", [&](const Project& project) { return edit(project, step); });
            }
            int kept = 0;
            for (; !workspace.undoLabel().isEmpty(); ++kept) {
                workspace.undo();
            }
            return kept;
        };
        const auto texts = [](std::size_t size) {
            return [size](const Project& project, int step) {
                return project.with("walk", Script(std::string(size + step, ' ')));
            };
        };
        QCOMPARE(stepsKept(100,
                           [](const Project& project, int step) {
                               return painted(project, {1, 1}, step % 2);
                           }),
                 100);
        QCOMPARE(stepsKept(30, texts(100'000)), 10);
        QCOMPARE(stepsKept(3, texts(2'000'000)), 1);
    }
};

RETAKE_TEST(SavingTest)
#include "saving_test.moc"
