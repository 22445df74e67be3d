#pragma once

#include "runtime/content/level.h"

namespace retake {

struct LevelMerge {
    Level level;
    bool isClean = true; ///< It has no conflict that neither side had.
};

/// Merges cell by cell and field by field. Where both sides changed one thing, the level has mine, and notes
/// theirs as a conflict; what one deleted and the other changed stays. The caller brings rule layers up to
/// date. Throws a Failure past a limit.
LevelMerge mergeLevels(const Level& base, const Level& mine, const Level& theirs);

} // namespace retake
