#pragma once

#include "runtime/content/image.h"

namespace retake {

/// The files of one project, in a folder or in a pack. Paths are relative and have forward slashes. Safe to
/// call from any thread.
class Files {
public:
    virtual ~Files() = default;

    virtual std::vector<std::string> paths() const = 0;
    virtual bool exists(const std::string& path) const = 0;
    /// These two throw a Failure that names the file.
    virtual std::string read(const std::string& path) const = 0;
    virtual Image readImage(const std::string& path) const = 0;
};

struct FileContent {
    std::string path;
    std::string bytes;
};

} // namespace retake
