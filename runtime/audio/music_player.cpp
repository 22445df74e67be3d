#include "runtime/audio/music_player.h"

#include "runtime/audio/sound_device.h"
#include "runtime/base/phrase.h"

#include <SDL.h>
#include <SDL_mixer.h>

namespace retake {

struct MusicPlayer::Stream {
    std::unique_ptr<Mix_Music, void (*)(Mix_Music*)> music{nullptr, Mix_FreeMusic};
};

MusicPlayer::MusicPlayer(const std::string& name, Ptr<Sound> sound)
    : sound_(std::move(sound)), stream_(std::make_unique<Stream>()) {
    SDL_RWops* bytes = SDL_RWFromConstMem(sound_->bytes.data(), static_cast<int>(sound_->bytes.size()));
    stream_->music.reset(bytes ? Mix_LoadMUS_RW(bytes, SDL_TRUE) : nullptr);
    // Looping over no samples would never return.
    if (stream_->music && Mix_MusicDuration(stream_->music.get()) == 0) {
        stream_->music.reset();
        Mix_SetError(phrase("it is empty"));
    }
    if (!stream_->music) {
        throw Failure(whyUnplayable(name));
    }
}

MusicPlayer::~MusicPlayer() = default;

void MusicPlayer::follow(double volume, bool paused) {
    constexpr int forever = -1;
    Mix_VolumeMusic(roundToInt(volume * MIX_MAX_VOLUME));
    if (!started_ && !paused) {
        started_ = true;
        Mix_PlayMusic(stream_->music.get(), forever);
    }
    paused ? Mix_PauseMusic() : Mix_ResumeMusic();
}

} // namespace retake
