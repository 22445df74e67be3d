#pragma once

#include "editor/core/folder_files.h"

// What other editors need in a project to know the API.
namespace retake {

inline constexpr const char* annotationsFolder = ".retake/lua";

/// Writes the annotations, and a .luarc.json unless there is one. False if that one does not name them.
/// Throws a Failure if it cannot write.
bool setUpLanguageServer(const FolderFiles& folder);
/// Brings them up to this version if the project uses them, as after a checkout. Throws likewise.
void refreshAnnotations(const FolderFiles& folder);

} // namespace retake
