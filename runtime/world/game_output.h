#pragma once

#include "runtime/audio/sound_request.h"
#include "runtime/base/diagnostic.h"
#include "runtime/base/geometry.h"
#include "runtime/base/id.h"

namespace retake {

/// Something that happened in a run.
struct Moment {
    enum class Kind {
        Death, ///< Of a player; also a lost game.
        Pickup,
        Trigger,
        Goal,  ///< The game was won, or a goal or a trigger sent the player on to another level.
        Level, ///< One was entered or restarted.
        Edit   ///< Never a world's own: whoever edits a running game notes it.
    };

    Kind kind = Kind::Death;
    std::int64_t tick = 0; ///< How many steps the game has made once this one is over.
    std::string level;
    Vec2 position;
    Id entity; ///< The player, the pickup, or the owner of the trigger or goal. May be none.
    std::string title;
};

/// What a world has to tell whoever runs it. None of it feeds back into the game.
struct GameOutput {
    Diagnostics problems; ///< Each is told once, until an edit is applied.
    std::vector<std::string> log;
    std::vector<SoundRequest> sounds; ///< Those that play once; `soundscapeOf` has the rest.
    std::vector<Moment> moments;      ///< The first thousand.
};

} // namespace retake
