#include "runtime/audio/mixer.h"

#include <SDL_mixer.h>

namespace retake {
namespace {

constexpr int lastChannel = SoundDevice::gameChannels;

double busVolume(const Soundscape& soundscape, std::string_view bus) {
    const auto found = soundscape.buses.find(bus);
    return found == soundscape.buses.end() ? 1 : found->second;
}

bool isSameLoop(const SoundRequest& a, const SoundRequest& b) {
    return a.source == b.source && a.name == b.name;
}

} // namespace

Mixer::~Mixer() {
    stop();
}

Diagnostics Mixer::play(const Project& project, const std::vector<SoundRequest>& sounds,
                        const Soundscape& soundscape) {
    Diagnostics problems;
    if (!hasDevice()) {
        return problems;
    }
    followLoops(project, soundscape, problems);
    for (const SoundRequest& sound : sounds) {
        const auto isSame = [&](const Voice& voice) {
            return !voice.loops && voice.request.name == sound.name;
        };
        if (sound.stops) {
            halt(isSame);
        } else if (!sound.dontInterrupt || findVoice(isSame) == 0) {
            start(decoded(project, sound.name, problems), {sound}, soundscape);
        }
    }
    for (int channel = 1; channel <= lastChannel; ++channel) {
        if (Mix_Playing(channel)) {
            adjust(channel, soundscape);
        }
    }
    followMusic(project, soundscape, problems);
    return problems;
}

Ptr<Sound> Mixer::sourceOf(const Project& project, const std::string& name, Diagnostics& problems) const {
    Ptr<Sound> sound = project.get<Sound>(name);
    if (!sound || !isMidi(*sound)) {
        return sound;
    }
    try {
        return synthesiser_ ? synthesiser_(name, sound) : nullptr;
    } catch (const Failure& failure) {
        problems.push_back(failure.diagnostic);
        return nullptr;
    }
}

const DecodedSound* Mixer::decoded(const Project& project, const std::string& name, Diagnostics& problems) {
    const Ptr<Sound> source = sourceOf(project, name, problems);
    const auto [entry, isNew] = sounds_.try_emplace(name);
    Decoded& known = entry->second;
    if (isNew || known.source != source) {
        known = {source, nullptr};
        try {
            if (!project.find<Sound>(name)) {
                const AssetKey key{AssetKind::Sound, name};
                problems.push_back(project.whyMissing(key, key.path()));
            } else if (source) {
                known.sound = std::make_unique<DecodedSound>(name, *source);
            }
        } catch (const Failure& failure) {
            problems.push_back(failure.diagnostic);
        }
    }
    return known.sound.get();
}

int Mixer::findVoice(const std::function<bool(const Voice&)>& matches) const {
    for (int channel = 1; channel <= lastChannel; ++channel) {
        if (matches(voices_[channel]) && Mix_Playing(channel)) {
            return channel;
        }
    }
    return 0;
}

int Mixer::channelFor(const Voice& voice) const {
    const auto rank = [&](int channel) {
        return std::pair(voices_[channel].request.priority, voices_[channel].order);
    };
    int weakest = 0;
    for (int channel = 1; channel <= lastChannel; ++channel) {
        if (!Mix_Playing(channel)) {
            return channel;
        }
        // A loop asks again in every tick, so equals would push each other out for ever.
        const Voice& other = voices_[channel];
        const int margin = voice.loops || other.loops ? 1 : 0;
        const bool givesWay =
            !other.request.dontInterrupt && other.request.priority + margin <= voice.request.priority;
        if (givesWay && (weakest == 0 || rank(channel) < rank(weakest))) {
            weakest = channel;
        }
    }
    return weakest;
}

void Mixer::start(const DecodedSound* sound, Voice voice, const Soundscape& soundscape) {
    const int channel = sound && !sound->samples().empty() ? channelFor(voice) : 0;
    if (channel == 0) {
        return;
    }
    voice.order = ++started_;
    voices_[channel] = std::move(voice);
    // Halting takes a channel's panning away, so that comes first.
    Mix_HaltChannel(channel);
    adjust(channel, soundscape);
    Mix_PlayChannel(channel, sound->chunk(), voices_[channel].loops ? -1 : 0);
}

void Mixer::adjust(int channel, const Soundscape& soundscape) const {
    const SoundRequest& request = voices_[channel].request;
    const auto side = [](double away) {
        return static_cast<Uint8>(roundToInt(255 * (1 - std::max(away, 0.0))));
    };
    Mix_Volume(channel, roundToInt(request.volume * busVolume(soundscape, request.bus) * MIX_MAX_VOLUME));
    Mix_SetPanning(channel, side(request.pan), side(-request.pan));
}

void Mixer::halt(const std::function<bool(const Voice&)>& matches) const {
    for (int channel = 1; channel <= lastChannel; ++channel) {
        if (matches(voices_[channel])) {
            Mix_HaltChannel(channel);
        }
    }
}

void Mixer::followLoops(const Project& project, const Soundscape& soundscape, Diagnostics& problems) {
    halt([&](const Voice& voice) {
        const auto isIt = [&](const SoundRequest& loop) { return isSameLoop(loop, voice.request); };
        return voice.loops && std::none_of(soundscape.loops.begin(), soundscape.loops.end(), isIt);
    });
    for (const SoundRequest& loop : soundscape.loops) {
        // Decoding a changed sound halts the channels that played the old one.
        const DecodedSound* sound = decoded(project, loop.name, problems);
        const int channel =
            findVoice([&](const Voice& voice) { return voice.loops && isSameLoop(loop, voice.request); });
        if (channel != 0) {
            voices_[channel].request = loop;
        } else if (!paused_) {
            start(sound, {loop, true}, soundscape);
        }
    }
}

void Mixer::followMusic(const Project& project, const Soundscape& soundscape, Diagnostics& problems) {
    const MusicPlaying& wanted = soundscape.music;
    const Ptr<Sound> source = sourceOf(project, wanted.name, problems);
    if (source != musicSource_ || wanted.starts != music_.starts) {
        musicPlayer_.reset();
        musicSource_ = source;
        try {
            if (source) {
                musicPlayer_.emplace(wanted.name, source);
            }
        } catch (const Failure& failure) {
            problems.push_back(failure.diagnostic);
        }
    }
    music_ = wanted;
    music_.volume *= busVolume(soundscape, "music");
    if (musicPlayer_) {
        musicPlayer_->follow(music_.volume, music_.paused || paused_);
    }
}

void Mixer::setPaused(bool paused) {
    paused_ = paused;
    for (int channel = 1; hasDevice() && channel <= lastChannel; ++channel) {
        paused ? Mix_Pause(channel) : Mix_Resume(channel);
    }
    if (musicPlayer_) {
        musicPlayer_->follow(music_.volume, music_.paused || paused_);
    }
}

void Mixer::stop() {
    if (hasDevice()) {
        halt([](const Voice&) { return true; });
    }
    musicPlayer_.reset();
    musicSource_.reset();
}

int Mixer::playingCount() const {
    int count = 0;
    for (int channel = 1; hasDevice() && channel <= lastChannel; ++channel) {
        count += Mix_Playing(channel);
    }
    return count;
}

} // namespace retake
