#pragma once

#include "editor/core/images.h"
#include "editor/core/noted_images.h"
#include "runtime/base/phrase.h"
#include "runtime/storage/files.h"

#include <map>

namespace retake {

/// A project's files that are on no disk.
class MemoryFiles : public Files {
public:
    std::vector<std::string> paths() const override {
        std::vector<std::string> all;
        std::ranges::transform(files, std::back_inserter(all), [](const auto& file) { return file.first; });
        return all;
    }

    bool exists(const std::string& path) const override { return files.contains(path); }

    std::string read(const std::string& path) const override {
        if (!exists(path)) {
            throw Failure(path, 0, phrase("there is no such file"));
        }
        return files.at(path).bytes.toStdString();
    }

    Image readImage(const std::string& path) const override {
        const bool isDecoded = exists(path) && !files.at(path).picture.isNull();
        return isDecoded ? fromNotedImage(files.at(path).picture, path) : decodeImage(read(path), path);
    }

    struct File {
        QByteArray bytes;
        QImage picture; ///< In place of bytes.
    };

    std::map<std::string, File> files;
};

} // namespace retake
