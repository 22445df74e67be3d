#include "runtime/input/controllers.h"

#include <SDL.h>

namespace retake {

namespace {

struct Button {
    std::string_view control;
    SDL_GameControllerButton button;
};

struct HalfAxis {
    std::string_view control;
    SDL_GameControllerAxis axis;
    int direction;
};

constexpr Button buttons[] = {
    {"pad_a", SDL_CONTROLLER_BUTTON_A},
    {"pad_b", SDL_CONTROLLER_BUTTON_B},
    {"pad_x", SDL_CONTROLLER_BUTTON_X},
    {"pad_y", SDL_CONTROLLER_BUTTON_Y},
    {"pad_left", SDL_CONTROLLER_BUTTON_DPAD_LEFT},
    {"pad_right", SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
    {"pad_up", SDL_CONTROLLER_BUTTON_DPAD_UP},
    {"pad_down", SDL_CONTROLLER_BUTTON_DPAD_DOWN},
    {"pad_start", SDL_CONTROLLER_BUTTON_START},
    {"pad_back", SDL_CONTROLLER_BUTTON_BACK},
    {"pad_left_shoulder", SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
    {"pad_right_shoulder", SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
};

constexpr HalfAxis halfAxes[] = {
    {"pad_left_trigger", SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1},
    {"pad_right_trigger", SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1},
    {"stick_left", SDL_CONTROLLER_AXIS_LEFTX, -1},
    {"stick_right", SDL_CONTROLLER_AXIS_LEFTX, 1},
    {"stick_up", SDL_CONTROLLER_AXIS_LEFTY, -1},
    {"stick_down", SDL_CONTROLLER_AXIS_LEFTY, 1},
    {"right_stick_left", SDL_CONTROLLER_AXIS_RIGHTX, -1},
    {"right_stick_right", SDL_CONTROLLER_AXIS_RIGHTX, 1},
    {"right_stick_up", SDL_CONTROLLER_AXIS_RIGHTY, -1},
    {"right_stick_down", SDL_CONTROLLER_AXIS_RIGHTY, 1},
};

// The gap keeps a stick that rests near the threshold from chattering.
constexpr int pressTravel = SDL_JOYSTICK_AXIS_MAX / 3;
constexpr int releaseTravel = SDL_JOYSTICK_AXIS_MAX / 4;

} // namespace

Controllers::Controllers() {
    // SDL would turn Ctrl+C into an event, which nobody reads where there is no event loop.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    started_ = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

Controllers::~Controllers() {
    for (const SDL_JoystickID id : open_) {
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(id));
    }
    if (started_) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

void Controllers::followPlugging() {
    std::erase_if(open_, [](SDL_JoystickID id) {
        SDL_GameController* controller = SDL_GameControllerFromInstanceID(id);
        const bool unplugged = !SDL_GameControllerGetAttached(controller);
        if (unplugged) {
            SDL_GameControllerClose(controller);
        }
        return unplugged;
    });
    for (int device = 0; device < SDL_NumJoysticks(); ++device) {
        const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
        const bool known = std::find(open_.begin(), open_.end(), id) != open_.end();
        if (!known && SDL_IsGameController(device) && SDL_GameControllerOpen(device)) {
            open_.push_back(id);
        }
    }
}

void Controllers::pump(InputQueue& queue) {
    if (!started_) {
        return;
    }
    SDL_GameControllerUpdate();
    followPlugging();
    // The state is polled, so its events would only pile up.
    SDL_FlushEvents(SDL_JOYAXISMOTION, SDL_FINGERDOWN - 1);

    std::set<std::string_view> held;
    for (const SDL_JoystickID id : open_) {
        SDL_GameController* controller = SDL_GameControllerFromInstanceID(id);
        for (const auto& [control, button] : buttons) {
            if (SDL_GameControllerGetButton(controller, button)) {
                held.insert(control);
            }
        }
        for (const auto& [control, axis, direction] : halfAxes) {
            const int travel = SDL_GameControllerGetAxis(controller, axis) * direction;
            if (travel > (held_.contains(control) ? releaseTravel : pressTravel)) {
                held.insert(control);
            }
        }
    }
    held_.insert(held.begin(), held.end());
    for (const std::string_view control : held_) {
        queue.set(control, held.contains(control));
    }
    held_ = std::move(held);
}

} // namespace retake
