#include "runtime/audio/sound_device.h"

#include "runtime/base/phrase.h"

#include <SDL.h>
#include <SDL_mixer.h>

namespace retake {
namespace {

constexpr int samplesPerBuffer = 512;

/// SDL counts its users, but not safely across threads.
std::mutex opening;

} // namespace

SoundDevice::SoundDevice() {
    const std::lock_guard lock(opening);
    // Starting audio starts SDL's events too, which would swallow Ctrl+C.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    started_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    open_ =
        started_ && Mix_OpenAudioDevice(samplesPerSecond, AUDIO_S16SYS, 2, samplesPerBuffer, nullptr, 0) == 0;
    if (open_) {
        Mix_AllocateChannels(1 + gameChannels);
    }
}

SoundDevice::~SoundDevice() {
    const std::lock_guard lock(opening);
    if (open_) {
        Mix_CloseAudio();
    }
    if (started_) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

void leaveSdl() {
    SDL_TLSCleanup();
}

bool isMidi(const Sound& sound) {
    return sound.bytes.starts_with("MThd");
}

Diagnostic whyUnplayable(const std::string& name) {
    return {AssetKey{AssetKind::Sound, name}.path(), 0,
            phrase("cannot play this sound (%1); save it again as WAV, OGG or MP3", Mix_GetError())};
}

DecodedSound::DecodedSound(const std::string& name, const Sound& sound) {
    if (!device_.isOpen()) {
        return;
    }
    SDL_RWops* stream = SDL_RWFromConstMem(sound.bytes.data(), static_cast<int>(sound.bytes.size()));
    Mix_Chunk* decoded = stream ? Mix_LoadWAV_RW(stream, SDL_TRUE) : nullptr;
    if (!decoded) {
        throw Failure(whyUnplayable(name));
    }
    chunk_.reset(decoded, Mix_FreeChunk);
}

std::span<const std::int16_t> DecodedSound::samples() const {
    if (!chunk_) {
        return {};
    }
    return {reinterpret_cast<const std::int16_t*>(chunk_->abuf), chunk_->alen / sizeof(std::int16_t)};
}

void DecodedSound::preview() const {
    if (chunk_) {
        Mix_PlayChannel(SoundDevice::previewChannel, chunk_.get(), 0);
    }
}

bool DecodedSound::isPreviewing() const {
    return chunk_ && Mix_Playing(SoundDevice::previewChannel) &&
           Mix_GetChunk(SoundDevice::previewChannel) == chunk_.get();
}

void DecodedSound::stopPreview() const {
    if (isPreviewing()) {
        Mix_HaltChannel(SoundDevice::previewChannel);
    }
}

} // namespace retake
