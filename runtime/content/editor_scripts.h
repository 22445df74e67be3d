#pragma once

#include "runtime/content/asset_kind.h"

namespace retake {

/// The scripts in this folder of scripts/ edit the project. No game runs them, and no export holds them.
inline constexpr std::string_view editorScriptFolder = "editor/";

inline bool isEditorScript(const AssetKey& key) {
    return key.kind == AssetKind::Script && key.name.starts_with(editorScriptFolder);
}

} // namespace retake
