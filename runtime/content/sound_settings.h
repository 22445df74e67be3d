#pragma once

#include "runtime/content/settings.h"

namespace retake {

/// A volume that several sounds share.
struct Bus {
    std::string name;
    double volume = 1;

    static const Binding<Bus>& schema();
};

struct AudioSettings {
    double master = 1;
    double music = 1;
    double effects = 1;
    std::vector<Bus> buses;
    double musicFade = 1;

    static const Binding<AudioSettings>& schema();
};

/// "master", "music" and "effects", then the project's own.
std::vector<Bus> busesOf(const Settings& settings);
std::vector<std::string> busNames(const Settings& settings);

struct SoundComponent {
    /// Of its range.
    static constexpr double fullVolumePart = 0.25;

    std::string sound;
    bool playing = true;
    bool loop = false;
    double volume = 1;
    bool positional = true;
    double range = 240;
    std::string bus = "effects";
    int priority = 0;
    bool dontInterrupt = false;

    static const Binding<SoundComponent>& schema();
};

} // namespace retake
