#pragma once

#include "runtime/content/project.h"

// Each gives warnings with no file. What is missing or damaged is left to the other checks.
namespace retake {

Diagnostics checkPalette(const Project& project, const std::string& name);

/// Whether the swap that it names recolours any of its art. `own` is the record of components that the prefab
/// or entity sets itself.
Diagnostics checkSwap(const Project& project, const Components& components, const Record& own);
/// The same for a layer with those inside it, or with null for the level.
Diagnostics checkSwap(const Project& project, const Level& level, const Layer* layer);

} // namespace retake
