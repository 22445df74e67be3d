#include "tests/runtime/storage/memory_files.h"

#include "runtime/storage/asset_text.h"
#include "runtime/storage/project_reader.h"

namespace retake::test {
namespace {

class MemoryFiles : public Files {
public:
    explicit MemoryFiles(Folder folder) : folder_(std::move(folder)) {}

    std::vector<std::string> paths() const override {
        std::vector<std::string> all(folder_.size());
        std::transform(folder_.begin(), folder_.end(), all.begin(), [](auto& file) { return file.first; });
        return all;
    }

    bool exists(const std::string& path) const override { return folder_.contains(path); }

    std::string read(const std::string& path) const override {
        if (!exists(path)) {
            throw Failure(path, 0, "no such file");
        }
        return folder_.at(path);
    }

    Image readImage(const std::string& path) const override { throw Failure(path, 0, "not an image"); }

private:
    Folder folder_;
};

} // namespace

Project opened(Folder folder, Diagnostics* problems, bool bare) {
    if (!bare) {
        folder.emplace(settingsPath, "format: 1\n");
    }
    Diagnostics unused;
    return readProject(std::make_shared<const MemoryFiles>(std::move(folder)), problems ? *problems : unused);
}

Folder saved(const Project& project) {
    Folder folder{{settingsPath, writeSettings(project.settings).bytes}};
    for (const Ptr<AssetSlot>& slot : project.everySlot()) {
        if (!slot->asset()) {
            throw Failure(project.whyMissing(slot->key()));
        }
        if (slot->key().kind != AssetKind::Image) {
            for (const FileContent& file : writeAsset(slot->key(), *slot->asset())) {
                folder[file.path] = file.bytes;
            }
        }
    }
    return folder;
}

std::string problemsOf(const Folder& folder) {
    Diagnostics problems;
    std::string text = failureOf([&] {
        for (const Ptr<AssetSlot>& slot : opened(folder, &problems).everySlot()) {
            problems.insert(problems.end(), slot->problems().begin(), slot->problems().end());
        }
    });
    for (const Diagnostic& problem : problems) {
        text += problem.text() + '\n';
    }
    return text;
}

std::string failureOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const Failure& failure) {
        return failure.what();
    }
    return "";
}

} // namespace retake::test
