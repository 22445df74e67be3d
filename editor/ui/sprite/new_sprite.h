#pragma once

#include "editor/ui/common/workbench.h"

namespace retake {

/// Asks how to make a sprite, blank or from a sheet, and adds and opens it. With `image`, which is one of the
/// project's, it starts by slicing that. Nothing when it is cancelled.
std::optional<AssetKey> askForNewSprite(Workbench& workbench, const std::string& image = "");

} // namespace retake
