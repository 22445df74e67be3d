#include "editor/core/folder_files.h"

#include "editor/core/images.h"
#include "editor/core/qt_types.h"
#include "editor/core/transaction.h"
#include "runtime/base/phrase.h"
#include "runtime/storage/asset_text.h"
#include "runtime/storage/disk.h"
#include "runtime/storage/project_reader.h"
#include "runtime/storage/yaml_reader.h"

#include <QDirIterator>

namespace retake {

QString FolderFiles::absolute(const std::string& path) const {
    return folder_ + '/' + toQt(path);
}

std::vector<std::string> FolderFiles::paths() const {
    std::vector<std::string> found{settingsPath};
    for (const AssetKindInfo& info : assetKinds) {
        const std::string folder(info.kind == AssetKind::Image ? "images/" : info.folder);
        for (QDirIterator entry(absolute(folder), QDir::Files, QDirIterator::Subdirectories);
             entry.hasNext();) {
            found.push_back(fromQt(QDir(folder_).relativeFilePath(entry.next())));
        }
    }
    std::sort(found.begin(), found.end());
    return found;
}

bool FolderFiles::exists(const std::string& path) const {
    return QFileInfo::exists(absolute(path));
}

std::string FolderFiles::read(const std::string& path) const {
    const qint64 size = QFileInfo(absolute(path)).size();
    if (path.ends_with(".yaml")) {
        checkYamlSize(size, path);
    }
    // An exported game could not hold it.
    if (size > std::numeric_limits<std::int32_t>::max()) {
        throw Failure(path, 0, phrase("too large: the limit for a file is 2 GB"));
    }
    try {
        return readFile(absolute(path).toStdU16String());
    } catch (const Failure& failure) {
        throw Failure(path, 0, failure.diagnostic.message);
    }
}

Image FolderFiles::readImage(const std::string& path) const {
    return decodeImage(read(path), path);
}

QString projectFolder(const QString& path) {
    const QFileInfo given(path);
    const bool namesFile = given.fileName() == settingsPath;
    const QDir folder(namesFile ? given.path() : path);
    finishInterruptedCommit(FolderFiles(folder.path()));
    const AssetKindInfo& levels = infoOf(AssetKind::Level);
    const auto hasLevels = [&] {
        return !QDir(folder.filePath(toQt(levels.folder))).entryList({'*' + toQt(levels.suffix)}).isEmpty();
    };
    if (!QFileInfo(folder.filePath(settingsPath)).isFile() && !hasLevels()) {
        throw Failure(fromQt(given.isFile() ? path : folder.filePath(settingsPath)), 0,
                      phrase("no project here; give a project's folder or its project.yaml"));
    }
    return folder.canonicalPath();
}

Project openProject(const Ptr<FolderFiles>& files, Diagnostics& problems, Diagnostics& settingsDamage) {
    try {
        return readProject(files, problems);
    } catch (const NewerFormat&) {
        throw;
    } catch (const Failure& failure) {
        settingsDamage = {failure.diagnostic};
        return findAssets(files, problems);
    }
}

} // namespace retake
