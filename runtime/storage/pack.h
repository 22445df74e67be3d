#pragma once

#include "runtime/content/project.h"

#include <filesystem>

// The pack is the one data file of an exported game. docs/formats.md describes it.
namespace retake {

inline constexpr const char* packFileName = "game.pack";
/// The image that export adds for the game's window.
inline constexpr const char* packedIconName = "images/retake-window-icon.png";

/// Everything but takes and stamps; the same content gives the same bytes. Throws a Failure for a damaged
/// asset.
std::string writePack(const Project& project);

/// Throws a Failure when the file is missing, damaged or from a newer version.
Project readPack(const std::filesystem::path& path);
Project readPack(std::string bytes, const std::string& file);

} // namespace retake
