#pragma once

#include "runtime/content/custom_fields.h"

namespace retake {

/// Every key, mouse button and controller input that an action can be bound to.
const std::vector<std::string>& controlNames();

struct Action {
    std::string name;
    std::vector<std::string> controls;
    int player = 0; ///< From 1, for controls that only one local player has.
    bool repeats = false;

    static const Binding<Action>& schema();
};

enum class Scaling { Nearest, Smooth };

struct AudioSettings;
struct CollisionSettings;
struct InputSettings;

struct Settings : HasCustomFields {
    std::string title = "Untitled";
    Point screenSize{384, 216};
    std::string firstLevel;
    bool fullScreen = false;
    Scaling scaling = Scaling::Nearest;
    std::vector<Action> actions;
    Ptr<InputSettings> input;
    Ptr<AudioSettings> audio;
    Ptr<CollisionSettings> collision;

    static const Binding<Settings>& schema();
};

} // namespace retake
