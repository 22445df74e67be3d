#pragma once

#include "editor/core/transaction.h"
#include "runtime/content/project.h"

#include <map>

namespace retake {

/// The files of any asset, images included.
std::vector<FileContent> filesOf(const AssetKey& key, const Asset& asset);

/// Gives a YAML file the comments of the one at `path`, by default its own. Other files stay as they are.
void keepComments(const FolderFiles& folder, FileContent& file, const std::string& path = {});

/// For output that can be made again: writes the files aside, and renames them into place once all are
/// written. Those that already hold these bytes are left alone. Throws a Failure that names the file and the
/// reason.
void writeFiles(const FolderFiles& folder, const std::vector<FileContent>& files);

/// What brings a folder that holds `saved` up to `current`. Files that are removed, or that are replaced
/// although they could not be read, go to the trash. `formerPaths` say where renamed assets' comments are.
Transaction savingOf(const FolderFiles& folder, const Project& saved, const Project& current,
                     const std::map<AssetKey, std::string>& formerPaths = {});

/// Commits that, all or nothing.
inline void saveProject(const FolderFiles& folder, const Project& saved, const Project& current) {
    commit(folder, savingOf(folder, saved, current));
}

} // namespace retake
