#include "runtime/content/input_settings.h"
#include "runtime/player/player.h"
#include "runtime/player/system.h"
#include "runtime/storage/pack.h"

#include <SDL.h>

#include <iostream>

int main(int argc, char** argv) {
    using namespace retake;
    attachToConsole();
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
        const Project project = readPack(executableFolder() / packFileName);
        const bool isPlayed = !options.headless && options.takeFile.empty();
        options.records = options.records || (isPlayed && orDefaults(project.settings->input).recordTakes);
        return play(project, options, std::cout, std::cerr);
    } catch (const Failure& failure) {
        const std::string message = failure.diagnostic.text() + "\nThe game needs its " + packFileName +
                                    ", whole, in the same folder as this program. Unpack or copy it again.";
        std::cerr << message << '\n';
        // Someone who opened it from a file manager has no terminal to read.
        if (argc <= 1) {
            showWhyNotStarted(message);
        }
        return 1;
    }
}
