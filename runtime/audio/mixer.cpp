#include "runtime/audio/mixer.h"

#include <SDL.h>
#include <SDL_mixer.h>

namespace retake {

namespace {

constexpr int samplesPerSecond = 44100;
constexpr int samplesPerBuffer = 512;
constexpr int channelCount = 32;
constexpr int allChannels = -1;

std::shared_ptr<Mix_Chunk> decode(const std::string& bytes) {
    SDL_RWops* stream = SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
    Mix_Chunk* samples = stream ? Mix_LoadWAV_RW(stream, SDL_TRUE) : nullptr;
    return samples ? std::shared_ptr<Mix_Chunk>(samples, Mix_FreeChunk) : nullptr;
}

} // namespace

Mixer::Mixer() {
    // Starting audio starts SDL's events too, which would swallow Ctrl+C.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    started_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    hasDevice_ = started_ && Mix_OpenAudio(samplesPerSecond, AUDIO_S16SYS, 2, samplesPerBuffer) == 0;
    if (hasDevice_) {
        Mix_AllocateChannels(channelCount);
    }
}

Mixer::~Mixer() {
    sounds_.clear();
    if (hasDevice_) {
        Mix_CloseAudio();
    }
    if (started_) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

std::optional<Diagnostic> Mixer::play(const Project& project, const std::string& sound, double volume) {
    const Ptr<Sound> source = project.get<Sound>(sound);
    const auto [entry, isNew] = sounds_.try_emplace(sound);
    Decoded& decoded = entry->second;
    if (isNew || decoded.source != source) {
        decoded = {source, source && hasDevice_ ? decode(source->bytes) : nullptr};
        const AssetKey key{AssetKind::Sound, sound};
        if (!source) {
            return project.whyMissing(key, key.path());
        }
        if (hasDevice_ && !decoded.samples) {
            return Diagnostic{key.path(), 0,
                              std::string("cannot play this sound (") + Mix_GetError() +
                                  "); save it again as WAV, OGG or MP3"};
        }
    }
    if (decoded.samples) {
        const int idle = Mix_GroupAvailable(allChannels);
        const int channel = idle >= 0 ? idle : std::max(0, Mix_GroupOldest(allChannels));
        Mix_Volume(channel, std::clamp(roundToInt(volume * MIX_MAX_VOLUME), 0, MIX_MAX_VOLUME));
        Mix_PlayChannel(channel, decoded.samples.get(), 0);
    }
    return std::nullopt;
}

void Mixer::setPaused(bool paused) {
    if (hasDevice_) {
        paused ? Mix_Pause(allChannels) : Mix_Resume(allChannels);
    }
}

void Mixer::stop() {
    if (hasDevice_) {
        Mix_HaltChannel(allChannels);
    }
}

int Mixer::playingCount() const {
    return hasDevice_ ? Mix_Playing(allChannels) : 0;
}

} // namespace retake
