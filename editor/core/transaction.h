#pragma once

#include "editor/core/folder_files.h"

#include <functional>
#include <set>

// Changing several files of a folder as one. docs/reliability.md describes the steps.
namespace retake {

/// Holds a folder for each time that something was thrown away, named by that time.
inline constexpr const char* trashFolder = ".retake/trash";
inline constexpr const char* trashTimeFormat = "yyyy-MM-dd HH.mm.ss.zzz";

struct Transaction {
    std::vector<FileContent> written;
    std::vector<std::string> removed;
    /// Those of either whose present file moves to the trash.
    std::set<std::string> trashed;
    /// Called wherever the folder is in a state that a crash could leave.
    std::function<void()> afterEachStep = [] {};
};

bool alreadyHolds(const FolderFiles& folder, const FileContent& file);

/// Makes every change or none, and leaves files alone that already hold their bytes. Throws a Failure that
/// names the file and the reason.
void commit(const FolderFiles& folder, const Transaction& transaction);

/// After a crash in `commit`, takes the folder to the state before it or after it. Throws as `commit` does.
void finishInterruptedCommit(const FolderFiles& folder);

} // namespace retake
