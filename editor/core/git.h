#pragma once

#include "editor/core/folder_files.h"

// Each runs git, and throws a Failure that passes on what it said. Safe on any thread.
namespace retake {

/// Has git merge the project's files with `retake merge`. `program` is the path of that executable.
void setUpGitMerging(const FolderFiles& project, const QString& program);

struct Commit {
    QString title; ///< Its short hash and its subject.
    Project project;
};

/// The project as the last commit has it. `saved` is what the folder holds, and lends the assets that are the
/// same.
Commit lastCommit(const FolderFiles& folder, const Project& saved);

/// Merges text files line by line into `ours`, with conflict marks. False when it left any.
bool mergeLines(const QString& base, const QString& ours, const QString& theirs);

} // namespace retake
