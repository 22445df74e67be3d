#pragma once

#include "runtime/audio/sound_request.h"

#include <map>
#include <vector>

namespace retake {

struct MusicPlaying {
    std::string name;        ///< Empty for silence.
    std::int64_t starts = 0; ///< Goes up each time that music starts from its beginning.
    double volume = 0;
    bool paused = false;
};

/// All that should be sounding now. Being a state, it is right again after muting or skipping.
struct Soundscape {
    std::vector<SoundRequest> loops;
    MusicPlaying music;
    std::map<std::string, double, std::less<>> buses; ///< Each one's volume, the master's included in it.
};

} // namespace retake
