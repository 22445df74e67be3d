#pragma once

#include "runtime/content/project.h"
#include "runtime/storage/files.h"

namespace retake {

/// Reads project.yaml and finds the assets, which load when first needed and keep their own problems. Throws
/// a Failure when project.yaml is missing, damaged or from a newer version.
Project readProject(const Ptr<Files>& files, Diagnostics& problems);
/// The same without project.yaml.
Project findAssets(const Ptr<Files>& files, Diagnostics& problems);

/// A slot that reads its asset from `files` when first needed.
Ptr<AssetSlot> slotReading(const Ptr<Files>& files, const AssetKey& key);

} // namespace retake
