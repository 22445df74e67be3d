#pragma once

#include "editor/tools/level_focus.h"
#include "editor/ui/trail/canvas_parts.h"
#include "editor/ui/trail/retaker.h"

namespace retake {

/// Draws a run and its retake on a level.
class TrailPainter {
public:
    /// Call it when the retake, or the art, is another.
    void outdate() { kept_.outdate(); }
    /// `shownTick` is the one on the playtest's timeline.
    void paint(const Overlay& overlay, const LevelFocus& focus, const Retake& retake,
               std::optional<std::int64_t> shownTick);

private:
    KeptMarks kept_;
    GhostPainter ghosts_;
};

} // namespace retake
