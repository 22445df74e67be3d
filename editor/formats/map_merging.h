#pragma once

#include "runtime/content/level.h"

// Laying a map's new version over assets that may have been edited. `base` is what it gave last time.
namespace retake {

/// Takes what changed in the source and keeps what changed in Retake, down to single fields of a tile, a
/// layer or an entity. Where both changed one field, the source wins.
Record mergedFields(const Record& base, const Record& own, const Record& source);

struct MergedLevel {
    Level level;
    bool losesPaint = false; ///< Both have changed the cells of one layer, which now has the source's.
};

/// `base` is an outline: see `outlineOf`.
MergedLevel mergedLevel(const Record& base, const Level& own, const Level& source);

} // namespace retake
