#include "runtime/base/phrase.h"
#include "runtime/script/call.h"
#include "runtime/world/saves.h"
#include "runtime/world/sound.h"

namespace retake::script {

namespace {

std::optional<Vec2> placeAt(const Call& call, int index) {
    return call.has(index) ? std::optional(call.point(index)) : std::nullopt;
}

int play(Call& call) {
    const std::string name = call.text(1);
    const double volume = call.number(2, 1);
    playSound(call.world.state(), name, volume, placeAt(call, 3));
    return 0;
}

int playWith(Call& call) {
    const Schema& schema = SoundComponent::schema();
    Record fields{{"sound", call.text(1)}};
    const Value options = call.value(2);
    for (const auto& [key, value] : options.record()) {
        const Field* field = schema.find(key);
        if (!field || key == "sound" || key == "playing" || key == "positional") {
            throw Failure(
                "", 0,
                phrase("the options are volume, loop, range, bus, priority and dont_interrupt, not %1", key));
        }
        fields.set(key, checked(*field, value));
    }
    playSound(call.world.state(), SoundComponent::schema().decode(fields), placeAt(call, 3));
    return 0;
}

int stop(Call& call) {
    stopSound(call.world.state(), call.text(1));
    return 0;
}

int volume(Call& call) {
    const std::string bus = call.text(1);
    requireBus(call.world.state(), bus);
    return call.give(playersVolume(call.world.state(), bus));
}

int setVolume(Call& call) {
    const std::string bus = call.text(1);
    setPlayersVolume(call.world.state(), bus, call.number(2));
    return 0;
}

int startMusic(Call& call) {
    const std::string name = call.text(1);
    playMusic(call.world.state(), name, call.number(2, 0));
    return 0;
}

int endMusic(Call& call) {
    stopMusic(call.world.state(), call.number(1, 0));
    return 0;
}

template <bool Paused>
int holdMusic(Call& call) {
    pauseMusic(call.world.state(), Paused);
    return 0;
}

int music(Call& call) {
    const std::string& name = musicName(call.world.state());
    return call.give(name.empty() ? Value() : Value(name));
}

constexpr Function functions[] = {
    {"play(name: SoundName, volume?: number, x?: number, y?: number)",
     "Plays a file of `sounds/`, such as `\"coin.wav\"`. The volume is from 0 to 1. With a place in the "
     "level it is "
     "panned, and fades with distance.",
     500, play},
    {"play_with(name: SoundName, options: table, x?: number, y?: number)",
     "The options are those of a sound component: `volume`, `loop`, `range`, `bus`, `priority` and "
     "`dont_interrupt`. "
     "A loop lasts until it is stopped or the level is left.",
     500, playWith},
    {"stop(name: SoundName)", "Silences it, but for the loops of entities.", 100, stop},
    {"play_music(name: SoundName, fade?: number)",
     "Plays it in a loop, in place of any other music. The fade is in seconds.", 100, startMusic},
    {"stop_music(fade?: number)", "Fades the music out.", 10, endMusic},
    {"pause_music()", "Holds the music where it is.", 10, holdMusic<true>},
    {"resume_music()", "Lets it go on.", 10, holdMusic<false>},
    {"music(): string?", "The music that was last asked for, unless it was stopped.", 10, music},
    {"volume(bus: BusName): number", "The player's volume for a bus, from 0 to 1.", 50, volume},
    {"set_volume(bus: BusName, volume: number)", "Sets it. It multiplies the project's, and is remembered.",
     100, setVolume},
};

} // namespace

Api soundApi() {
    return {.module = "sound", .functions = functions};
}

} // namespace retake::script
