#include "runtime/content/sound_settings.h"

namespace retake {

const Binding<Bus>& Bus::schema() {
    static const auto binding =
        Binding<Bus>("a bus")
            .add("name", &Bus::name, "What sounds and buttons call it.", {.word = true})
            .add("volume", &Bus::volume, "0 is silent.", {.min = 0, .max = 1});
    return binding;
}

const Binding<AudioSettings>& AudioSettings::schema() {
    using T = AudioSettings;
    static const auto binding =
        Binding<T>("the sound settings")
            .add("master", &T::master, "The volume of everything.", {.min = 0, .max = 1})
            .add("music", &T::music, "The volume of the music.", {.min = 0, .max = 1})
            .add("effects", &T::effects, "The volume of sounds that name no other bus.", {.min = 0, .max = 1})
            .add("buses", &T::buses, "More volumes that sounds can share, such as voices or ambience.")
            .add("music_fade", &T::musicFade, "How long one level's music takes to give way to the next's.",
                 {.unit = "s", .min = 0, .max = 60});
    return binding;
}

std::vector<Bus> busesOf(const Settings& settings) {
    const AudioSettings& audio = orDefaults(settings.audio);
    std::vector<Bus> buses{{"master", audio.master}, {"music", audio.music}, {"effects", audio.effects}};
    for (const Bus& bus : audio.buses) {
        const auto hasItsName = [&](const Bus& other) { return other.name == bus.name; };
        if (!bus.name.empty() && std::none_of(buses.begin(), buses.end(), hasItsName)) {
            buses.push_back(bus);
        }
    }
    return buses;
}

std::vector<std::string> busNames(const Settings& settings) {
    std::vector<std::string> names;
    for (Bus& bus : busesOf(settings)) {
        names.push_back(std::move(bus.name));
    }
    return names;
}

const Binding<SoundComponent>& SoundComponent::schema() {
    using T = SoundComponent;
    static const auto binding =
        Binding<T>("sound")
            .add("sound", &T::sound, "What to play.", {.asset = AssetKind::Sound})
            .add("playing", &T::playing, "It plays when the entity appears, and each time this is turned on.")
            .add("loop", &T::loop, "Repeats for as long as Playing is on.")
            .add("volume", &T::volume, "0 is silent.", {.min = 0, .max = 1})
            .add("positional", &T::positional, "Comes from the entity's side, and fades with distance.")
            .add("range", &T::range, "A player this far away hears nothing.",
                 {.unit = "px", .min = 1, .max = 100000, .when = "positional", .is = {"true"}})
            .add("bus", &T::bus, "The volume that it shares with others.", {.word = true, .names = "bus"})
            .add("priority", &T::priority, "When 32 sounds are playing, the lowest gives way to a new one.",
                 {.min = -100, .max = 100})
            .add("dont_interrupt", &T::dontInterrupt,
                 "It plays to its end: it is not started again meanwhile, and never gives way.");
    return binding;
}

} // namespace retake
