#pragma once

#include "runtime/base/diagnostic.h"
#include "runtime/content/value.h"

#include <filesystem>

// The file that holds a game's SavedData between runs.
namespace retake {

/// Empty when there is no file. A damaged one is renamed, so that the next save does not destroy it, and a
/// warning is added.
Record readSaveFile(const std::filesystem::path& path, Diagnostics& problems);
/// All or nothing. Throws a Failure that names the file and the reason.
void writeSaveFile(const std::filesystem::path& path, const Record& saved);

} // namespace retake
