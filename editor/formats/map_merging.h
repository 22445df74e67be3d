#pragma once

#include "editor/core/record_merge.h"
#include "runtime/content/level.h"

// Laying a map's new version over assets that may have been edited. `base` is what it gave last time.
namespace retake {

struct MergedLevel {
    Level level;
    bool losesPaint = false; ///< Both have changed the cells of one layer, which now has the source's.
};

/// `base` is an outline: see `outlineOf`.
MergedLevel mergedLevel(const Record& base, const Level& own, const Level& source);

} // namespace retake
