#pragma once

#include <cstdint>
#include <string>

namespace retake {

/// A sound as it is to be heard, with its place in the level already worked in.
struct SoundRequest {
    std::string name; ///< Of a sound that the project has.
    double volume = 1;
    double pan = 0; ///< -1 is left, 1 is right.
    std::string bus = "effects";
    int priority = 0;
    bool dontInterrupt = false; ///< It neither starts again while it plays, nor gives way.
    std::int64_t source = 0;    ///< Tells apart the loops of one sound.
    bool stops = false;         ///< Silences the sound instead.
};

} // namespace retake
