#pragma once

#include "runtime/base/id.h"

#include <string>
#include <vector>

namespace retake {

class World;

/// Why a trigger whose event came did or did not fire.
struct TriggerNote {
    std::int64_t tick = 0;
    std::string level;
    Id owner; ///< None for the level's own.
    int index = 0;
    bool fired = false;
    std::string title;
    std::string reason;
};

/// A world keeps no notes until it is first asked for them, and then only the last few hundred.
std::vector<TriggerNote> takeTriggerNotes(World& world);

} // namespace retake
