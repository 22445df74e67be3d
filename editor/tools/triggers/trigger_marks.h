#pragma once

#include "editor/tools/level_focus.h"
#include "editor/tools/overlay.h"

namespace retake {

/// The entities of the focus's level that have triggers. Following an edit costs as much as it changed.
const std::set<Id>& triggerOwners(const LevelFocus& focus);

struct TriggerArrow {
    Id from;
    Id to;
    QString verb;
    bool isSignal = false; ///< To one that listens, rather than one that a row names.
};

/// What the triggers of these entities affect. No id stands for the level's own.
std::vector<TriggerArrow> triggerArrows(const LevelFocus& focus, const std::set<Id>& owners);

/// Lights an entity up for a moment, in one colour if its trigger fired and another if not.
void flashTrigger(const LevelFocus& focus, Id owner, bool fired);
bool isAnyTriggerLit(const LevelFocus& focus);

/// Badges, arrows and flashes.
void paintTriggerMarks(const Overlay& overlay, const LevelFocus& focus);

} // namespace retake
