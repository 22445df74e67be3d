#pragma once

#include "editor/core/folder_files.h"
#include "runtime/content/project.h"

namespace retake {

/// The files of any asset, images included.
std::vector<FileContent> filesOf(const AssetKey& key, const Asset& asset);

/// Writes the files aside, and renames them into place once all are written. Those that already hold these
/// bytes are left alone. Throws a Failure that names the file and the reason.
void writeFiles(const FolderFiles& folder, const std::vector<FileContent>& files);

/// Brings a folder that holds `saved` up to `current`, writing only what differs. The files of removed assets
/// move to .retake/trash. Throws a Failure as `writeFiles` does.
void saveProject(const FolderFiles& folder, const Project& saved, const Project& current);

} // namespace retake
