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

/// Of the threshold. The gap keeps a stick that rests near it from chattering.
constexpr double releaseShare = 0.75;

/// The editor's playtest and its action editor each read the controllers, on different threads.
std::mutex reading;

Vec2 stickOf(SDL_GameController* controller, SDL_GameControllerAxis across, double deadZone) {
    const Vec2 tilt = Vec2::of({SDL_GameControllerGetAxis(controller, across),
                                SDL_GameControllerGetAxis(controller, SDL_GameControllerAxis(across + 1))}) /
                      SDL_JOYSTICK_AXIS_MAX;
    return tilt.length() > deadZone ? tilt : Vec2{};
}

double travelOf(SDL_GameController* controller, SDL_GameControllerAxis axis, double deadZone) {
    if (axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        return double(SDL_GameControllerGetAxis(controller, axis)) / SDL_JOYSTICK_AXIS_MAX;
    }
    const Vec2 tilt = stickOf(controller, SDL_GameControllerAxis(axis - axis % 2), deadZone);
    return axis % 2 == 0 ? tilt.x : tilt.y;
}

/// It grows from nothing at the edge of the dead zone.
Point leftStickOf(SDL_GameController* controller, double deadZone) {
    const Vec2 tilt = stickOf(controller, SDL_CONTROLLER_AXIS_LEFTX, deadZone);
    const double length = tilt.length();
    return length == 0
               ? Point{}
               : (tilt / length * 100 * (std::min(length, 1.0) - deadZone) / (1 - deadZone)).rounded();
}

std::set<std::string_view> heldOn(SDL_GameController* controller, const std::set<std::string_view>& before,
                                  const InputSettings& settings) {
    std::set<std::string_view> held;
    for (const auto& [control, button] : buttons) {
        if (SDL_GameControllerGetButton(controller, button)) {
            held.insert(control);
        }
    }
    for (const auto& [control, axis, direction] : halfAxes) {
        const double threshold = settings.stickThreshold * (before.contains(control) ? releaseShare : 1);
        if (travelOf(controller, axis, settings.deadZone) * direction > threshold) {
            held.insert(control);
        }
    }
    return held;
}

} // namespace

Controllers::Controllers() {
    const std::lock_guard lock(reading);
    // SDL would turn Ctrl+C into an event, which nobody reads where there is no event loop.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    started_ = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

Controllers::~Controllers() {
    const std::lock_guard lock(reading);
    for (const Slot& slot : slots_) {
        if (slot.id) {
            SDL_GameControllerClose(SDL_GameControllerFromInstanceID(*slot.id));
        }
    }
    if (started_) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

int Controllers::count() const {
    return int(std::ranges::count_if(slots_, [](const Slot& slot) { return slot.id.has_value(); }));
}

void Controllers::followPlugging() {
    for (Slot& slot : slots_) {
        SDL_GameController* controller = slot.id ? SDL_GameControllerFromInstanceID(*slot.id) : nullptr;
        if (controller && !SDL_GameControllerGetAttached(controller)) {
            SDL_GameControllerClose(controller);
            slot.id.reset();
        }
    }
    for (int device = 0; device < SDL_NumJoysticks(); ++device) {
        const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
        const bool known = std::ranges::any_of(slots_, [&](const Slot& slot) { return slot.id == id; });
        if (!known && SDL_IsGameController(device) && SDL_GameControllerOpen(device)) {
            const auto free = std::ranges::find_if(slots_, [](const Slot& slot) { return !slot.id; });
            (free == slots_.end() ? slots_.emplace_back() : *free).id = id;
        }
    }
}

void Controllers::pump(InputQueue& queue, const InputSettings& settings) {
    if (!started_) {
        return;
    }
    const std::lock_guard lock(reading);
    SDL_GameControllerUpdate();
    followPlugging();
    // The state is polled, so its events would only pile up.
    SDL_FlushEvents(SDL_JOYAXISMOTION, SDL_FINGERDOWN - 1);

    for (int number = 0; number < std::ssize(slots_); ++number) {
        Slot& slot = slots_[number];
        SDL_GameController* controller = slot.id ? SDL_GameControllerFromInstanceID(*slot.id) : nullptr;
        std::set<std::string_view> held =
            controller ? heldOn(controller, slot.held, settings) : std::set<std::string_view>();
        slot.held.insert(held.begin(), held.end());
        for (const std::string_view control : slot.held) {
            queue.set(control, held.contains(control), number);
        }
        slot.held = std::move(held);
        queue.moveStick(number, controller ? leftStickOf(controller, settings.deadZone) : Point{});
    }
}

} // namespace retake
