#include "editor/core/saving.h"

#include "editor/core/images.h"
#include "editor/core/noted_images.h"
#include "editor/core/qt_types.h"
#include "editor/core/yaml_comments.h"
#include "runtime/base/phrase.h"
#include "runtime/content/diff.h"
#include "runtime/storage/asset_text.h"
#include "runtime/storage/yaml_reader.h"

#include <QSaveFile>

namespace retake {
namespace {

[[noreturn]] void fail(const std::string& path, const QFileDevice& file) {
    throw Failure(path, 0, phrase("cannot be saved: %1", fromQt(file.errorString())));
}

} // namespace

std::vector<FileContent> filesOf(const AssetKey& key, const Asset& asset) {
    if (key.kind == AssetKind::Image) {
        return {{key.path(), encodePng(toNotedImage(static_cast<const Image&>(asset)))}};
    }
    return writeAsset(key, asset);
}

void keepComments(const FolderFiles& folder, FileContent& file, const std::string& path) {
    const std::string& from = path.empty() ? file.path : path;
    if (file.path.ends_with(".yaml") && QFileInfo(folder.absolute(from)).isFile()) {
        file.bytes = withComments(std::move(file.bytes), commentsIn(folder.read(from)));
        checkYamlSize(file.bytes.size(), file.path);
    }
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

Transaction savingOf(const FolderFiles& folder, const Project& saved, const Project& current,
                     const std::map<AssetKey, std::string>& formerPaths) {
    const ProjectDiff changes = diff(saved, current);
    Transaction saving;
    if (changes.settings) {
        keepComments(folder, saving.written.emplace_back(writeSettings(current.settings)));
    }
    for (const AssetChange& change : changes.assets) {
        // The undo history still holds the old slot, which must not read the file after it has changed.
        const bool wasReadable = change.before && change.before->asset();
        for (const std::string& path : pathsOf(change.key)) {
            if (!change.after) {
                saving.removed.push_back(path);
            }
            if (!change.after || !wasReadable) {
                saving.trashed.insert(path);
            }
        }
        if (change.after && change.after->asset() && !sameContent(change)) {
            const auto former = change.before ? formerPaths.end() : formerPaths.find(change.key);
            for (FileContent& file : filesOf(change.key, *change.after->asset())) {
                keepComments(folder, file, former == formerPaths.end() ? "" : former->second);
                saving.written.push_back(std::move(file));
            }
        }
    }
    return saving;
}

} // namespace retake
