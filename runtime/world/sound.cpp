#include "runtime/world/sound.h"

#include "runtime/audio/soundscape.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/content/sound_settings.h"
#include "runtime/world/saves.h"
#include "runtime/world/start.h"
#include "runtime/world/systems.h"

namespace retake {

struct SoundState {
    struct Loop {
        SoundComponent sound;
        std::optional<Vec2> position;
    };

    MusicPlaying music;
    std::string wantedMusic; ///< Takes over once `music` has faded out.
    double fadePerTick = 1;
    bool musicIsLevels = false;

    // As last seen, so that a change shows.
    std::string level;
    std::string levelMusic;
    std::map<Handle, std::string> playedOnce;

    std::map<std::string, Loop> loops; ///< Those that belong to no entity.
};

namespace {

constexpr double widestPan = 0.8;

Vec2 listener(const WorldState& world) {
    const LiveEntity* player = world.entities.players.first();
    return player ? player->position : Box::of(world.camera.view()).center();
}

/// Nothing when it is out of earshot.
std::optional<SoundRequest> asHeard(const WorldState& world, const SoundComponent& sound,
                                    std::optional<Vec2> position) {
    double falloff = 1;
    double pan = 0;
    if (position && sound.positional) {
        const Vec2 away = withinLimit(*position, 2 * limits::coordinate) - listener(world);
        falloff = std::min((1 - away.length() / sound.range) / (1 - SoundComponent::fullVolumePart), 1.0);
        pan = std::clamp(2 * away.x / world.camera.view().width, -1.0, 1.0) * widestPan;
    }
    if (falloff <= 0) {
        return std::nullopt;
    }
    const double volume = sound.volume > 0 ? std::min(sound.volume, 1.0) * falloff : 0;
    const std::string bus = sound.bus.empty() ? "effects" : sound.bus;
    return SoundRequest{sound.sound, volume, pan, bus, sound.priority, sound.dontInterrupt};
}

void fadeTo(SoundState& state, const std::string& name, double seconds) {
    const bool swaps = !name.empty() && !state.music.name.empty() && name != state.music.name;
    const double ticks = seconds * ticksPerSecond / (swaps ? 2 : 1);
    state.wantedMusic = name;
    state.fadePerTick = ticks > 1 ? 1 / ticks : 1;
    state.musicIsLevels = false;
    if (name != state.music.name && (state.music.paused || state.fadePerTick == 1)) {
        state.music = {"", state.music.starts};
    }
    state.music.paused = false;
}

void stepFade(SoundState& state) {
    MusicPlaying& music = state.music;
    if (music.name != state.wantedMusic && music.volume <= 0) {
        music = {state.wantedMusic, music.starts + 1, 0, music.paused};
    }
    if (!music.paused && !music.name.empty()) {
        const double change = music.name == state.wantedMusic ? state.fadePerTick : -state.fadePerTick;
        music.volume = std::clamp(music.volume + change, 0.0, 1.0);
    }
}

void followLevel(WorldState& world, double fadeSeconds) {
    SoundState& state = *world.sound;
    const Props<LevelProps>& props = world.level->placed()->props;
    if (state.level == world.levelName && state.levelMusic == props->music) {
        return;
    }
    if (state.level != world.levelName) {
        state.loops.clear();
    }
    state.level = world.levelName;
    state.levelMusic = props->music;
    if (world.project.find<Sound>(props->music)) {
        fadeTo(state, props->music, fadeSeconds);
        state.musicIsLevels = true;
        return;
    }
    if (!props->music.empty()) {
        world.outbox.report(world.project.whyMissing({AssetKind::Sound, props->music},
                                                     AssetKey{AssetKind::Level, world.levelName}.path(),
                                                     props.record()["music"].line()));
    }
    if (state.musicIsLevels) {
        fadeTo(state, "", fadeSeconds);
    }
}

void checkBus(WorldState& world, const LiveEntity& entity) {
    try {
        if (const std::string& bus = entity.components->sound->bus; !bus.empty()) {
            requireBus(world, bus);
        }
    } catch (const Failure& failure) {
        Diagnostic problem = originOf(world, entity, "sound", "bus");
        problem.message = failure.diagnostic.message;
        world.outbox.report(std::move(problem));
    }
}

void startEntitySounds(WorldState& world) {
    std::map<Handle, std::string> playing;
    for (const LiveEntity* entity : world.entities.sounds.list()) {
        const SoundComponent& sound = *entity->components->sound;
        if (!sound.playing) {
            continue;
        }
        playing.emplace_hint(playing.end(), entity->handle, sound.sound);
        const auto before = world.sound->playedOnce.find(entity->handle);
        const bool begins = before == world.sound->playedOnce.end() || before->second != sound.sound;
        if (!begins || !checkAsset(world, *entity, "sound", "sound")) {
            continue;
        }
        checkBus(world, *entity);
        if (const auto heard = asHeard(world, sound, entity->position); heard && !sound.loop) {
            world.outbox.play(*heard);
        }
    }
    world.sound->playedOnce = std::move(playing);
}

} // namespace

void playSound(WorldState& world, const std::string& name, double volume, std::optional<Vec2> position) {
    // Whatever is on the screen can be heard.
    const double range = Vec2::of(world.camera.view().size()).length();
    playSound(world, SoundComponent{.sound = name, .volume = volume, .range = range}, position);
}

void playSound(WorldState& world, const SoundComponent& sound, std::optional<Vec2> position) {
    requireAsset(world.project, {AssetKind::Sound, sound.sound});
    requireBus(world, sound.bus);
    if (sound.loop) {
        world.sound->loops[sound.sound] = {sound, position};
    } else if (const auto heard = asHeard(world, sound, position)) {
        world.outbox.play(*heard);
    }
}

void stopSound(WorldState& world, const std::string& name) {
    requireAsset(world.project, {AssetKind::Sound, name});
    world.sound->loops.erase(name);
    world.outbox.play({.name = name, .stops = true});
}

void playMusic(WorldState& world, const std::string& name, double fadeSeconds) {
    requireAsset(world.project, {AssetKind::Sound, name});
    fadeTo(*world.sound, name, fadeSeconds);
}

void stopMusic(WorldState& world, double fadeSeconds) {
    fadeTo(*world.sound, "", fadeSeconds);
}

void pauseMusic(WorldState& world, bool paused) {
    world.sound->music.paused = paused && !world.sound->wantedMusic.empty();
}

const std::string& musicName(const WorldState& world) {
    return world.sound->wantedMusic;
}

void requireBus(const WorldState& world, const std::string& bus) {
    const std::vector<std::string> names = busNames(*world.project.settings);
    if (std::find(names.begin(), names.end(), bus) == names.end()) {
        throw Failure("", 0, phrase("no bus %1; the project has %2", inQuotes(bus), quotedList(names)));
    }
}

void beginSound(WorldState& world) {
    world.sound = std::make_shared<SoundState>();
    followLevel(world, 0);
}

void stepSound(WorldState& world) {
    followLevel(world, orDefaults(world.project.settings->audio).musicFade);
    stepFade(*world.sound);
    startEntitySounds(world);
}

Soundscape soundscapeOf(const WorldState& world) {
    Soundscape soundscape{.music = world.sound->music};
    for (const auto& [name, loop] : world.sound->loops) {
        if (const auto heard = asHeard(world, loop.sound, loop.position)) {
            soundscape.loops.push_back(*heard);
        }
    }
    for (const LiveEntity* entity : world.entities.sounds.list()) {
        const SoundComponent& sound = *entity->components->sound;
        auto heard = sound.playing && sound.loop ? asHeard(world, sound, entity->position) : std::nullopt;
        if (heard && world.project.find<Sound>(sound.sound)) {
            heard->source = entity->handle.serial;
            soundscape.loops.push_back(std::move(*heard));
        }
    }
    for (const Bus& bus : busesOf(*world.project.settings)) {
        const double master = soundscape.buses.empty() ? 1 : soundscape.buses["master"];
        soundscape.buses[bus.name] = master * bus.volume * playersVolume(world, bus.name);
    }
    return soundscape;
}

void hashSound(const WorldState& world, Hasher& hasher) {
    const SoundState& state = *world.sound;
    if (!state.wantedMusic.empty()) {
        hasher.add(state.wantedMusic).add(state.music.paused);
    }
    for (const auto& [name, loop] : state.loops) {
        hasher.add(name);
    }
}

} // namespace retake
