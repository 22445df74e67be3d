#ifndef __EMSCRIPTEN__

#include "runtime/player/system.h"

#include <SDL_messagebox.h>
#include <SDL_timer.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#endif

namespace retake {

void attachToConsole() {
#ifdef _WIN32
    for (std::FILE* stream : {stdout, stderr}) {
        const bool isRedirected = _fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) >= 0;
        if (isRedirected) {
            // The same bytes as on any other system.
            _setmode(_fileno(stream), _O_BINARY);
        } else if (GetConsoleWindow() || AttachConsole(ATTACH_PARENT_PROCESS)) {
            std::freopen("CONOUT$", "w", stream);
        }
    }
#endif
}

void showWhyNotStarted(const std::string& message) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Cannot start the game", message.c_str(), nullptr);
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the web's keeps it.
void repeatFrames(std::function<bool()> frame) {
    while (frame()) {
    }
}

void idle(double seconds) {
    SDL_Delay(static_cast<Uint32>(std::max(1.0, std::ceil(seconds * 1000))));
}

void joinPage(const Settings&, InputQueue&) {}

bool controlsFullScreen() {
    return true;
}

} // namespace retake

#endif
