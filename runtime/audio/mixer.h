#pragma once

#include "runtime/content/project.h"

struct Mix_Chunk;

namespace retake {

/// Plays a project's sounds, and tells the game nothing. With no sound card it is silent.
/// SDL_mixer has one set of channels, so keep one Mixer at a time, and call it from one thread at a time.
class Mixer {
public:
    Mixer();
    ~Mixer();
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    bool hasDevice() const { return hasDevice_; }

    /// `volume` is from 0 to 1. A sound is decoded when first played, and again once the project has changed
    /// it. One that is missing or damaged is reported once. When every channel is busy the oldest gives way.
    std::optional<Diagnostic> play(const Project& project, const std::string& sound, double volume = 1);

    /// Holds the sounds that are playing. One that starts afterwards is heard, as when stepping a tick.
    void setPaused(bool paused);
    void stop();
    /// How many sounds have not ended, held ones included.
    int playingCount() const;

private:
    struct Decoded {
        Ptr<Sound> source;
        std::shared_ptr<Mix_Chunk> samples;
    };

    bool started_ = false;
    bool hasDevice_ = false;
    std::map<std::string, Decoded> sounds_;
};

} // namespace retake
