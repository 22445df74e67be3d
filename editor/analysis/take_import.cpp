#include "editor/analysis/take_import.h"

#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "runtime/base/phrase.h"
#include "runtime/game/run.h"
#include "runtime/storage/asset_text.h"
#include "runtime/storage/disk.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace retake {
namespace {

Take readTake(const Project& project, const QFileInfo& file) {
    const std::string name = fromQt(file.fileName());
    if (file.size() > qint64(limits::yamlBytes)) {
        throw Failure(name, 0, phrase("the file is too large to be a take"));
    }
    Diagnostics problems;
    const Ptr<Asset> asset = readAsset(AssetKind::Take, readFile(file.filesystemFilePath()), name, problems);
    if (const auto error = std::ranges::find(problems, Severity::Error, &Diagnostic::severity);
        error != problems.end()) {
        throw Failure(*error);
    }
    const auto& take = static_cast<const Take&>(*asset);
    if (Run(project, take, name).takeLength() == 0) {
        throw Failure(name, 0, phrase("the file has no inputs, so it is no take, or it was cut short"));
    }
    return take;
}

std::string nameFor(const QFileInfo& file) {
    QString name = file.fileName();
    name.remove(
        QRegularExpression(R"((\.take)?( \(\d+\))?\.ya?ml$)", QRegularExpression::CaseInsensitiveOption));
    return assetNameFault(fromQt(name)).empty() ? fromQt(name) : "imported";
}

} // namespace

bool isSameRun(const Take& a, const Take& b) {
    const auto partsOf = [](const TakeProps& take) {
        return std::tie(take.level, take.start, take.seed, take.inputs, take.variables, take.savedGame);
    };
    return partsOf(*a.props) == partsOf(*b.props);
}

ReadTakes readTakeFiles(const Project& project, const QStringList& files) {
    std::vector<Take> known;
    for (const std::string& name : project.names(AssetKind::Take)) {
        if (const auto* take = project.find<Take>(name)) {
            known.push_back(*take);
        }
    }
    ReadTakes read;
    for (const QString& path : files) {
        try {
            const QFileInfo file(path);
            const Take take = readTake(project, file);
            if (std::ranges::any_of(known, [&](const Take& other) { return isSameRun(take, other); })) {
                ++read.known;
            } else {
                known.push_back(take);
                read.takes.emplace_back(nameFor(file), take);
            }
        } catch (const Failure& failure) {
            read.refusals.push_back(failure.diagnostic);
        }
    }
    return read;
}

Project withTakes(Project project, const ReadTakes& read) {
    for (const auto& [name, take] : read.takes) {
        project = project.with(unusedName(project, AssetKind::Take, name), take);
    }
    return project;
}

} // namespace retake
