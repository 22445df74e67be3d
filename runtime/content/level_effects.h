#pragma once

#include "runtime/content/binding.h"
#include "runtime/content/wipe.h"

// The effects that are settings of a level.
namespace retake {

struct Lighting {
    Color ambient = Color::white();
    int faceDepth = 16;

    bool isDark() const { return (ambient.argb | 0xff000000) != Color::white().argb; }
    static const Binding<Lighting>& schema();
};

/// Of a level, or as a component of the box that an entity marks.
struct Weather {
    double rain = 0;
    double snow = 0;
    double wind = 0;
    bool splashes = true;
    bool stopsAtSolids = false;
    double fog = 0;
    Color fogColor{0xffc4cedd};
    double fogDrift = 8;
    double lightning = 0;
    std::string thunder;

    static const Binding<Weather>& schema();
};

struct FogOfWar {
    bool active = false;
    int range = 8;
    int player = 0; ///< 0 for all of them together.
    Color color{0xff000000};
    double remembered = 0.6;

    static const Binding<FogOfWar>& schema();
};

struct Transition {
    double seconds = 0;
    Wipe wipe = Wipe::Fade;
    Color color{0xff000000};

    static const Binding<Transition>& schema();
};

/// The settings that triggers and scripts can change, with keys such as "weather.rain".
const Schema& changeableEffects();
/// Throws a Failure that lists them.
const Field& requireEffect(std::string_view key);
/// Where a level's record has one of them.
Path pathOfEffect(const Field& effect);

} // namespace retake
