#pragma once

#include "runtime/audio/sound_request.h"
#include "runtime/base/diagnostic.h"

namespace retake {

/// What a world has to tell whoever runs it. None of it feeds back into the game.
struct GameOutput {
    Diagnostics problems; ///< Each is told once, until an edit is applied.
    std::vector<std::string> log;
    std::vector<SoundRequest> sounds; ///< Those that play once; `soundscapeOf` has the rest.
};

} // namespace retake
