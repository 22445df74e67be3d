#pragma once

#include "runtime/content/project.h"

namespace retake {

/// The names of a kind other than an asset's, such as "action" or "layer", that `script` might mean.
std::vector<std::string> namesForScript(const Project& project, const std::string& kind,
                                        const std::string& script);
std::vector<const Prefab*> prefabsRunning(const Project& project, const std::string& script);

} // namespace retake
