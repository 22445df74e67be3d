#pragma once

#include "editor/ui/common/workbench.h"

namespace retake {

Document* makePrefabDocument(Workbench& workbench, const std::string& name);
Document* makeSpriteDocument(Workbench& workbench, const std::string& name);
Document* makeSoundDocument(Workbench& workbench, const std::string& name);
Document* makeFontDocument(Workbench& workbench, const std::string& name);
Document* makeTakeDocument(Workbench& workbench, const std::string& name);
/// For a palette or a stamp.
Document* makePictureDocument(Workbench& workbench, const AssetKey& key);
Document* makeSettingsPage(Workbench& workbench);

/// Asks for a sheet, a name and a frame size, and adds the sprite. Nothing when it is cancelled.
std::optional<AssetKey> askForNewSprite(Workbench& workbench);

} // namespace retake
