#pragma once

#include "editor/tools/entities/figure.h"
#include "editor/tools/overlay.h"

namespace retake {

/// Draws what a selected entity's components reach: its hit box, how far it notices what it chases, and where
/// and which way it spawns.
void paintPartMarks(const Overlay& overlay, const Project& project, const Figure& figure);

/// For an entity that is attached to a point of its parent, where the game will put it.
void paintAttachment(const Overlay& overlay, const Project& project, const Level& level,
                     const Figure& figure);

/// The hit boxes that its components name and the points of its frame, `ticks` into its clip. `toPicture`
/// places what is relative to its position.
void paintFrameMarks(const Overlay& overlay, const Project& project, const Components& has,
                     std::int64_t ticks, const std::function<Vec2(Vec2)>& toPicture);

} // namespace retake
