#pragma once

#include "editor/core/folder_files.h"

#include <set>

// Putting an exported game on disk.
namespace retake {

struct GameFiles {
    std::vector<FileContent> files; ///< The one that starts the game comes first.
    std::set<std::string> programs;
};

/// The same files give the same bytes. A game with a program lies in the folder `name`, and a page at the
/// root.
std::string zipped(const GameFiles& game, const std::string& name);

/// Writes into a folder that is new, empty or an earlier export, whose files it replaces. What people have
/// added there stays. Throws a Failure, which leaves the earlier export whole.
void writeExport(const FolderFiles& folder, const GameFiles& game);

} // namespace retake
