#pragma once

#include "runtime/game/game.h"

#include <stop_token>

namespace retake {

/// Looks at a game and at what its last step put out. Returns whether to go on.
using SeeTick = std::function<bool(const Game&, const GameOutput&)>;

/// Plays a take against the project, with no picture or sound. `see` is called for the start and after each
/// tick. Returns false if `stop` cut it short. Throws a Failure that names `file` if the take is faulty.
bool replay(const Project& project, const Take& take, const std::string& file, const std::stop_token& stop,
            const SeeTick& see);

} // namespace retake
