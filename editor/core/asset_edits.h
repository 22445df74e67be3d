#pragma once

#include "editor/core/place.h"
#include "runtime/content/project.h"

#include <QString>

// Edits of whole assets that keep every reference right. Each loads all that could hold one, and throws a
// Failure when the asset is missing or the new name will not do.
namespace retake {

/// The fields, layers and lines of scripts that name the asset, by file.
std::vector<Place> findUses(const Project& project, const AssetKey& key);
/// Such as "Entity hero in level cave".
QString describe(const Project& project, const Place& place);

/// Why the asset cannot be given this name, or empty.
std::string renameFault(const Project& project, const AssetKey& key, const std::string& name);
/// Folders are part of a name, so this also moves.
Project withAssetRenamed(const Project& project, const AssetKey& key, const std::string& name);
/// Whatever names the asset, which may be missing, names the one of its kind called `name` instead.
Project withUsesRedirected(const Project& project, const AssetKey& key, const std::string& name);

/// The copy of a level is in no world, where it would lie on the original. The copy of a palette lists no
/// images, and that of an image joins its palette. That of a sprite or a tileset gets a copy of its sheet.
Project withAssetDuplicated(const Project& project, const AssetKey& key, const std::string& name);

/// Clears the fields that name it. A tileset's tiles are erased, and a prefab's entities keep its components
/// and fields as their own. A palette's swaps become palettes. Scripts and takes still name it, which the
/// checks then report.
Project withAssetDeleted(const Project& project, const AssetKey& key);

} // namespace retake
