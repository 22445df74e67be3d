#include "editor/core/saving.h"

#include "editor/core/images.h"
#include "editor/core/noted_images.h"
#include "editor/core/qt_types.h"
#include "runtime/content/diff.h"
#include "runtime/storage/asset_text.h"

#include <QSaveFile>

namespace retake {
namespace {

bool alreadyHolds(const FolderFiles& folder, const FileContent& file) {
    QFile old(folder.absolute(file.path));
    return old.size() == qint64(file.bytes.size()) && old.open(QIODevice::ReadOnly) &&
           old.readAll() == QByteArrayView(file.bytes);
}

[[noreturn]] void fail(const std::string& path, const QFileDevice& file) {
    throw Failure(path, 0, "cannot be saved: " + fromQt(file.errorString()));
}

void moveToTrash(const FolderFiles& folder, const std::string& path) {
    QFile file(folder.absolute(path));
    const QString trashed = folder.absolute(".retake/trash/" + path);
    if (!file.exists()) {
        return;
    }
    QDir().mkpath(QFileInfo(trashed).path());
    QFile::remove(trashed);
    if (!file.rename(trashed)) {
        throw Failure(path, 0, "cannot be removed: " + fromQt(file.errorString()));
    }
}

} // namespace

std::vector<FileContent> filesOf(const AssetKey& key, const Asset& asset) {
    if (key.kind == AssetKind::Image) {
        return {{key.path(), encodePng(toNotedImage(static_cast<const Image&>(asset)))}};
    }
    return writeAsset(key, asset);
}

void writeFiles(const FolderFiles& folder, const std::vector<FileContent>& files) {
    // Each file that waits holds a descriptor open.
    constexpr std::size_t mostWaiting = 256;
    std::vector<std::pair<std::string, std::unique_ptr<QSaveFile>>> waiting;
    const auto commit = [&] {
        for (const auto& [path, file] : waiting) {
            if (!file->commit()) {
                fail(path, *file);
            }
        }
        waiting.clear();
    };
    for (const FileContent& content : files) {
        if (alreadyHolds(folder, content)) {
            continue;
        }
        auto file = std::make_unique<QSaveFile>(folder.absolute(content.path));
        QDir().mkpath(QFileInfo(file->fileName()).path());
        if (!file->open(QIODevice::WriteOnly) ||
            file->write(content.bytes.data(), qint64(content.bytes.size())) != qint64(content.bytes.size()) ||
            !file->flush()) {
            fail(content.path, *file);
        }
        waiting.emplace_back(content.path, std::move(file));
        if (waiting.size() == mostWaiting) {
            commit();
        }
    }
    commit();
}

void saveProject(const FolderFiles& folder, const Project& saved, const Project& current) {
    const ProjectDiff changes = diff(saved, current);
    std::vector<FileContent> files;
    if (changes.settings) {
        files.push_back(writeSettings(current.settings));
    }
    for (const AssetChange& change : changes.assets) {
        // The undo history still holds the old slot, which must not read the file after it has changed.
        if (change.before) {
            change.before->asset();
        }
        if (change.after && change.after->asset() && !sameContent(change)) {
            for (FileContent& file : filesOf(change.key, *change.after->asset())) {
                files.push_back(std::move(file));
            }
        }
    }
    writeFiles(folder, files);
    for (const AssetChange& change : changes.assets) {
        for (const std::string& path : change.after ? std::vector<std::string>() : pathsOf(change.key)) {
            moveToTrash(folder, path);
        }
    }
}

} // namespace retake
