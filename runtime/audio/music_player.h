#pragma once

#include "runtime/content/asset.h"

namespace retake {

/// Plays one long sound round and round, decoding it as it goes. A SoundDevice must be open while it lives.
class MusicPlayer {
public:
    /// Throws a Failure that names the sound's file if it is damaged.
    MusicPlayer(const std::string& name, Ptr<Sound> sound);
    ~MusicPlayer();
    MusicPlayer(const MusicPlayer&) = delete;
    MusicPlayer& operator=(const MusicPlayer&) = delete;

    /// It starts when it is first not paused.
    void follow(double volume, bool paused);

private:
    struct Stream;

    Ptr<Sound> sound_;
    std::unique_ptr<Stream> stream_;
    bool started_ = false;
};

} // namespace retake
