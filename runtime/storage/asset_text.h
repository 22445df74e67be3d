#pragma once

#include "runtime/content/project.h"
#include "runtime/storage/files.h"

namespace retake {

/// The version of the project format that this build writes, and the newest that it reads.
inline constexpr int formatVersion = 1;

/// Reads an asset that is one file: any but a level or an image. Throws a Failure when the file is damaged.
Ptr<Asset> readAsset(AssetKind kind, std::string_view text, const std::string& file, Diagnostics& problems);
/// The files of any asset but an image. Throws a Failure when they could not be read back.
std::vector<FileContent> writeAsset(const AssetKey& key, const Asset& asset);
std::vector<std::string> pathsOf(const AssetKey& key);

/// A project that only a later version can read, as against a damaged one.
struct NewerFormat : Failure {
    using Failure::Failure;
};

/// Throws a Failure when the file is damaged, or a NewerFormat.
Props<Settings> readSettings(std::string_view text, Diagnostics& problems);
FileContent writeSettings(const Props<Settings>& settings);

} // namespace retake
