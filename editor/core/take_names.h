#pragma once

#include "runtime/content/project.h"

namespace retake {

/// Changes what takes hold under that name where no schema reaches: in their variables, those that they
/// expect, and their saved games. `kind` is "variable", "action", or an asset's noun.
Project withTakesFollowing(Project project, const std::string& kind, const std::string& from,
                           const std::string& to);

} // namespace retake
