#ifdef __EMSCRIPTEN__

#include "runtime/input/input_queue.h"
#include "runtime/player/system.h"

#include <emscripten.h>

// EM_ASM names its arguments $0, $1 and so on.
#pragma clang diagnostic ignored "-Wdollar-in-identifier-extension"

// SDL's sound calls the first two without saying so.
EM_JS_DEPS(player, "$autoResumeAudioContext,$dynCall,$UTF8ToString");

// The functions of `Module` that are called here are in the page's script.
namespace retake {
namespace {

std::function<bool()> nextFrame;
InputQueue* touchQueue = nullptr;
std::vector<std::string> touchControls;

void runFrame() {
    if (!nextFrame()) {
        emscripten_cancel_main_loop();
        touchQueue = nullptr;
        nextFrame = {};
        EM_ASM(Module.onGameEnd());
    }
}

} // namespace

extern "C" EMSCRIPTEN_KEEPALIVE void holdButton(int button, bool held) {
    if (touchQueue) {
        touchQueue->set(touchControls.at(button), held);
    }
}

void attachToConsole() {}

void showWhyNotStarted(const std::string&) {}

void repeatFrames(std::function<bool()> frame) {
    nextFrame = std::move(frame);
    emscripten_set_main_loop(runFrame, 0, false);
}

void idle(double) {}

void joinPage(const Settings& settings, InputQueue& queue) {
    touchQueue = &queue;
    for (const Action& action : settings.actions) {
        const auto isKey = [](const std::string& control) {
            return !isControllerControl(control) && !control.starts_with("mouse_");
        };
        const auto key = std::ranges::find_if(action.controls, isKey);
        if (action.player <= 1 && key != action.controls.end()) {
            EM_ASM(Module.onButton($0, UTF8ToString($1), UTF8ToString($2)), touchControls.size(),
                   action.name.c_str(), key->c_str());
            touchControls.push_back(*key);
        }
    }
    EM_ASM(Module.onGameStart($0), settings.fullScreen);
}

bool controlsFullScreen() {
    return false;
}

} // namespace retake

#endif
