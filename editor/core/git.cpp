#include "editor/core/git.h"

#include "editor/core/folder_watcher.h"
#include "editor/core/images.h"
#include "editor/core/qt_types.h"
#include "editor/core/saving.h"
#include "runtime/base/phrase.h"
#include "runtime/storage/asset_text.h"
#include "runtime/storage/project_reader.h"

#include <QProcess>

namespace retake {
namespace {

struct Answer {
    int status = 0;
    QByteArray output;
    std::string complaint;
};

Answer ask(const QString& folder, const QStringList& arguments) {
    QProcess process;
    process.setWorkingDirectory(folder);
    process.setStandardInputFile(QProcess::nullDevice());
    process.start("git", arguments);
    if (!process.waitForFinished(60'000)) {
        throw Failure("", 0,
                      process.error() == QProcess::FailedToStart
                          ? phrase("git is not installed")
                          : phrase("git did not answer: %1", fromQt(process.errorString())));
    }
    return {process.exitCode(), process.readAllStandardOutput(),
            process.readAllStandardError().trimmed().toStdString()};
}

QByteArray git(const QString& folder, const QStringList& arguments) {
    const Answer answer = ask(folder, arguments);
    if (answer.status != 0) {
        throw Failure("", 0, phrase("git failed: %1", answer.complaint));
    }
    return answer.output;
}

void requireRepository(const FolderFiles& project) {
    if (const Answer answer = ask(project.folder(), {"rev-parse", "--git-dir"}); answer.status != 0) {
        throw Failure("", 0,
                      phrase("the project must be in a git repository, which \"git init\" in its folder "
                             "makes; git said %1",
                             answer.complaint));
    }
}

std::set<std::string> pathsIn(const QByteArray& listing) {
    std::set<std::string> paths;
    for (const QByteArray& path : listing.split('\0')) {
        paths.insert(path.toStdString());
    }
    return paths;
}

class CommittedFiles : public Files {
public:
    explicit CommittedFiles(QString folder)
        : folder_(std::move(folder)),
          paths_(pathsIn(git(folder_, {"ls-tree", "-r", "-z", "--name-only", "HEAD"}))) {}

    std::vector<std::string> paths() const override { return {paths_.begin(), paths_.end()}; }
    bool exists(const std::string& path) const override { return paths_.contains(path); }
    std::string read(const std::string& path) const override {
        return git(folder_, {"cat-file", "--filters", "HEAD:./" + toQt(path)}).toStdString();
    }
    Image readImage(const std::string& path) const override { return decodeImage(read(path), path); }

private:
    QString folder_;
    std::set<std::string> paths_;
};

/// The file with those of the lines added that it lacks.
FileContent withLines(const FolderFiles& project, const std::string& path, const QStringList& lines) {
    FileContent file{path, project.exists(path) ? project.read(path) : ""};
    QStringList present = toQt(file.bytes).split('\n');
    std::ranges::transform(present, present.begin(), [](const QString& line) { return line.simplified(); });
    for (const QString& line : lines) {
        if (!present.contains(line)) {
            file.bytes +=
                (file.bytes.empty() || file.bytes.ends_with('\n') ? "" : "\n") + fromQt(line) + '\n';
        }
    }
    return file;
}

} // namespace

void setUpGitMerging(const FolderFiles& project, const QString& program) {
    requireRepository(project);
    // Git hands the command to a shell, after it has filled in each %.
    const QString quoted = '\'' + QString(program).replace('\'', R"('\'')").replace('%', "%%") + '\'';
    git(project.folder(), {"config", "merge.retake.name", "Retake levels and assets"});
    git(project.folder(), {"config", "merge.retake.driver", quoted + " merge -- %O %A %B %P"});

    QStringList attributes{QString("/%1 merge=retake").arg(settingsPath), "*.tiles merge=retake"};
    for (const AssetKindInfo& info : assetKinds) {
        if (schemaOf(info.kind)) {
            attributes << '*' + toQt(info.suffix) + " merge=retake";
        }
    }
    writeFiles(project, {withLines(project, ".gitattributes", attributes),
                         withLines(project, ".gitignore", {".retake/"})});
}

Commit lastCommit(const FolderFiles& folder, const Project& saved) {
    requireRepository(folder);
    const Answer last = ask(folder.folder(), {"log", "-1", "--no-show-signature", "--format=%h %s"});
    if (last.status != 0) {
        throw Failure("", 0, phrase("nothing has been committed yet"));
    }
    const auto files = std::make_shared<const CommittedFiles>(folder.folder());
    std::set<AssetKey> changed;
    for (const std::string& path : pathsIn(git(
             folder.folder(), {"diff", "--name-only", "--no-renames", "--relative", "-z", "HEAD", "--"}))) {
        if (const std::optional<AssetKey> key = assetOfFile(path)) {
            changed.insert(*key);
        }
    }
    Diagnostics problems;
    Project project =
        files->exists(settingsPath) ? readProject(files, problems) : findAssets(files, problems);
    for (const Ptr<AssetSlot>& slot : project.everySlot()) {
        if (const Ptr<AssetSlot> same = changed.contains(slot->key()) ? nullptr : saved.slot(slot->key())) {
            project = project.withSlot(same);
        } else {
            // Now, while HEAD is still this commit.
            slot->asset();
        }
    }
    return {QString::fromUtf8(last.output).trimmed(), project};
}

bool mergeLines(const QString& base, const QString& ours, const QString& theirs) {
    return ask(".", {"merge-file", "-L", "mine", "-L", "base", "-L", "theirs", "--", ours, base, theirs})
               .status == 0;
}

} // namespace retake
