#pragma once

#include <QString>

#include <optional>

// Merging one file of a project, as git asks for it: a level's two files come one at a time.
namespace retake {

struct Versions {
    std::string base; ///< Empty when both sides added the file.
    std::string mine;
    std::string theirs;
};

struct MergedFile {
    std::string text;
    bool isClean = true; ///< Otherwise it is a level with conflicts noted in it.
};

/// `path` is where the file lies, which tells its kind; the project there, if any, tells what its layers are.
/// Nothing when a side cannot be read, or when a file that is no level's has a conflict.
std::optional<MergedFile> mergeFile(const QString& path, const Versions& versions);

} // namespace retake
