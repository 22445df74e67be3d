#pragma once

#include "runtime/content/asset.h"

#include <span>

struct Mix_Chunk;

namespace retake {

/// All sound is mixed as 16-bit stereo at this rate.
inline constexpr int samplesPerSecond = 44100;

/// Keeps the sound card open. Any number may exist, on any threads.
class SoundDevice {
public:
    static constexpr int previewChannel = 0;
    static constexpr int gameChannels = 32; ///< Numbered from 1.

    SoundDevice();
    ~SoundDevice();
    SoundDevice(const SoundDevice&) = delete;
    SoundDevice& operator=(const SoundDevice&) = delete;

    bool isOpen() const { return open_; }

private:
    bool started_ = false;
    bool open_ = false;
};

/// Frees what SDL keeps for the calling thread, which it does by itself only for threads of its own.
void leaveSdl();

/// MIDI holds notes, not sound. The editor turns it into sound before a game gets it.
bool isMidi(const Sound& sound);

/// The error for a sound that SDL_mixer has just refused.
Diagnostic whyUnplayable(const std::string& name);

/// A whole sound in memory.
class DecodedSound {
public:
    /// Throws a Failure that names the sound's file if it is damaged. With no sound card it is empty.
    DecodedSound(const std::string& name, const Sound& sound);

    /// Left and right in turn.
    std::span<const std::int16_t> samples() const;
    /// Null when it is empty.
    Mix_Chunk* chunk() const { return chunk_.get(); }

    /// Plays it beside any game, in place of the last one previewed, until it is destroyed.
    void preview() const;
    bool isPreviewing() const;
    void stopPreview() const;

private:
    SoundDevice device_;
    std::shared_ptr<Mix_Chunk> chunk_;
};

} // namespace retake
