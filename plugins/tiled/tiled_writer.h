#pragma once

#include "runtime/content/project.h"
#include "runtime/storage/files.h"

namespace retake {

/// A level as .tmx, .tmj (or .json) or .csv, by the extension of `fileName`, and then the other files that
/// it needs. Paths are relative to the folder of `fileName`, and never leave it. `remarks` gains whatever
/// the format cannot hold. Throws a Failure.
std::vector<FileContent> writeTiled(const Project& project, const std::string& level,
                                    const std::string& fileName, std::vector<std::string>& remarks);

} // namespace retake
