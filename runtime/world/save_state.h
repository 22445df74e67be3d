#pragma once

#include "runtime/content/saved_data.h"
#include "runtime/world/borders.h"
#include "runtime/world/variables.h"

namespace retake {

struct SaveState {
    SavedData data; ///< But for its values.
    Variables values;
    std::vector<Action> boundActions;
    std::int64_t revision = 0;
    Ptr<SavedGame> entering; ///< At the end of the tick. Entering its level takes it.
};

LevelMemories memoriesOf(const SavedGame& game);

/// Works out `boundActions` from the player's choices.
void bindActions(SaveState& saves, const std::vector<Action>& projects);

} // namespace retake
