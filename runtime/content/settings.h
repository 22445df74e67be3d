#pragma once

#include "runtime/content/custom_fields.h"

namespace retake {

/// Every key, mouse button and controller input that an action can be bound to.
const std::vector<std::string>& controlNames();

struct Action {
    std::string name;
    std::vector<std::string> controls;

    static const Binding<Action>& schema();
};

struct Settings : HasCustomFields {
    std::string title = "Untitled";
    Point screenSize{384, 216};
    std::string firstLevel;
    bool fullScreen = false;
    std::vector<Action> actions;

    static const Binding<Settings>& schema();
};

} // namespace retake
