#pragma once

#include "runtime/content/project.h"

namespace retake {

/// A string literal in a script that names an asset.
struct ScriptName {
    AssetKey asset;
    int line = 0;
    std::size_t offset = 0; ///< Of the text between the quotes.
    std::size_t length = 0;
};

/// The names given whole to the API, as in `game.spawn("coin", x, y)`, assigned to or compared with a field,
/// as in `self.goal.next_level = "cave"`, or declared as defaults. Names that a script works out are not
/// found.
std::vector<ScriptName> assetNamesIn(const Project& project, std::string_view source);

/// The script with `name` in place of each of those that name `asset`.
std::string withNameReplaced(const Project& project, std::string source, const AssetKey& asset,
                             const std::string& name);

} // namespace retake
