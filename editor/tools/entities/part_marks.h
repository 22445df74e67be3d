#pragma once

#include "editor/tools/entities/figure.h"
#include "editor/tools/overlay.h"

namespace retake {

/// Draws what a selected entity's components reach: its hit box, how far it notices what it chases, and where
/// and which way it spawns.
void paintPartMarks(const Overlay& overlay, const Project& project, const Figure& figure);

} // namespace retake
