#pragma once

#include "runtime/content/binding.h"

namespace retake {

struct InputSettings {
    int players = 1;
    int firstController = 1;
    double stickThreshold = 1.0 / 3;
    double deadZone = 0.15;
    double repeatDelay = 0.4;
    double repeatRate = 10;
    bool recordTakes = false;

    static const Binding<InputSettings>& schema();
};

/// Of one of `controlNames()`.
bool isControllerControl(std::string_view control);
/// "pad_a" as "Pad A".
std::string controlLabel(std::string_view control);

} // namespace retake
