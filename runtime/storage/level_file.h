#pragma once

#include "runtime/content/level.h"
#include "runtime/storage/files.h"

namespace retake {

std::string tilesPathOf(const std::string& level);

/// Layers and entities written without an id get one that depends only on their place in the file. Throws a
/// Failure when going on would lose something.
Level readLevel(const Files& files, const std::string& name, Diagnostics& problems);
/// Its YAML and its .tiles. Throws a Failure when they could not be read back.
std::vector<FileContent> writeLevel(const Level& level, const std::string& name);

/// Throws a Failure when the level has more layers or entities than the limits allow.
void checkLevelLimits(const Level& level, const std::string& name);

} // namespace retake
