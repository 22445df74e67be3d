#pragma once

#include "runtime/audio/music_player.h"
#include "runtime/audio/sound_device.h"
#include "runtime/audio/soundscape.h"
#include "runtime/content/project.h"

namespace retake {

/// Plays a game's sounds, and tells the game nothing. With no sound card it is silent.
/// SDL_mixer has one set of channels, so keep one Mixer at a time, and call it from one thread at a time.
class Mixer {
public:
    /// Gives MIDI as sound, or null while that is not ready. It may throw a Failure.
    using Synthesiser = std::function<Ptr<Sound>(const std::string& name, const Ptr<Sound>& midi)>;

    /// Without a synthesiser MIDI is silent.
    explicit Mixer(Synthesiser synthesiser = {}) : synthesiser_(std::move(synthesiser)) {}
    ~Mixer();
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    bool hasDevice() const { return device_.isOpen(); }

    /// Starts `sounds`, and brings loops, music and volumes in line with `soundscape`. Call it every tick.
    /// A sound is decoded when first played, and again once the project has changed it. One that is missing
    /// or damaged is reported once.
    Diagnostics play(const Project& project, const std::vector<SoundRequest>& sounds,
                     const Soundscape& soundscape);

    /// Holds all that is playing. A sound that starts afterwards is heard, as when stepping a tick.
    void setPaused(bool paused);
    void stop();
    /// How many sounds have not ended, held ones included and music left out.
    int playingCount() const;

private:
    struct Decoded {
        Ptr<Sound> source;
        std::unique_ptr<DecodedSound> sound;
    };

    struct Voice {
        SoundRequest request;
        bool loops = false;
        std::int64_t order = 0;
    };

    /// Null when there is nothing to play, or nothing yet.
    Ptr<Sound> sourceOf(const Project& project, const std::string& name, Diagnostics& problems) const;
    const DecodedSound* decoded(const Project& project, const std::string& name, Diagnostics& problems);
    /// The channel of the first playing voice that matches, or 0.
    int findVoice(const std::function<bool(const Voice&)>& matches) const;
    /// An idle channel, or else that of the oldest of the least important voices. 0 if all outrank `voice`.
    int channelFor(const Voice& voice) const;
    void start(const DecodedSound* sound, Voice voice, const Soundscape& soundscape);
    void adjust(int channel, const Soundscape& soundscape) const;
    void halt(const std::function<bool(const Voice&)>& matches) const;
    void followLoops(const Project& project, const Soundscape& soundscape, Diagnostics& problems);
    void followMusic(const Project& project, const Soundscape& soundscape, Diagnostics& problems);

    Synthesiser synthesiser_;
    SoundDevice device_;
    std::map<std::string, Decoded> sounds_;
    std::array<Voice, 1 + SoundDevice::gameChannels> voices_; ///< By channel.
    std::int64_t started_ = 0;
    bool paused_ = false;

    MusicPlaying music_; ///< With its bus worked into its volume.
    Ptr<Sound> musicSource_;
    std::optional<MusicPlayer> musicPlayer_;
};

} // namespace retake
