#include "runtime/player/player.h"
#include "runtime/storage/pack.h"

#include <SDL.h>

#include <iostream>

namespace {

/// Beside the executable, wherever it was started from.
std::filesystem::path packPath() {
    const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetBasePath(), SDL_free);
    return std::filesystem::path(folder ? reinterpret_cast<const char8_t*>(folder.get()) : u8"") /
           retake::packFileName;
}

} // namespace

int main(int argc, char** argv) {
    using namespace retake;
    const std::string program = argc > 0 ? argv[0] : "retake-player";
    const std::string usage = "usage: " + program + " [OPTIONS]\nPlays the " + packFileName +
                              " beside it. F11 or Alt+Enter switches to full screen and back.\n" +
                              playOptionsHelp();
    PlayOptions options;
    try {
        options = parsePlayOptions({argv + std::min(argc, 1), argv + argc});
    } catch (const Failure& failure) {
        std::cerr << program << ": error: " << failure.diagnostic.message << '\n' << usage;
        return 2;
    }
    if (options.help) {
        std::cout << usage;
        return 0;
    }

    options.keepsSaves = true;
    try {
        return play(readPack(packPath()), options, std::cout, std::cerr);
    } catch (const Failure& failure) {
        const std::string message = failure.diagnostic.text() + "\nThe game needs its " + packFileName +
                                    ", whole, in the same folder as this program. Unpack or copy it again.";
        std::cerr << message << '\n';
        // Someone who opened it from a file manager has no terminal to read.
        if (argc <= 1) {
            SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Cannot start the game", message.c_str(), nullptr);
        }
        return 1;
    }
}
