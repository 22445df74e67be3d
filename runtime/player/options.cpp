#include "runtime/base/text.h"
#include "runtime/player/player.h"

namespace retake {

std::string playOptionsHelp() {
    return "  --level NAME      start in this level\n"
           "  --take FILE       replay a recorded run\n"
           "  --headless        run at full speed with no window or sound, then print the hashes\n"
           "  --ticks N         stop after N ticks; headless, the default is the take's length or 600\n"
           "  --draw-all        headless, draw every tick and not only the last, to measure it\n"
           "  --screenshot PNG  save the last frame\n"
           "  --record [DIR]    save the run as a take, in takes-to-send beside the game or in DIR\n"
           "  --help            show this text\n";
}

PlayOptions parsePlayOptions(const std::vector<std::string>& arguments, std::vector<std::string>* others) {
    PlayOptions options;
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        const std::string& argument = arguments[index];
        const std::string flag = argument.substr(0, argument.find('='));
        const bool follows = index + 1 < arguments.size() && !arguments[index + 1].starts_with("--");
        const auto value = [&] {
            std::string text = flag != argument ? argument.substr(flag.size() + 1)
                               : follows        ? arguments[++index]
                                                : "";
            if (text.empty()) {
                throw Failure("", 0, flag + " needs a value");
            }
            return text;
        };
        if (argument == "--help" || argument == "-h") {
            options.help = true;
        } else if (argument == "--headless") {
            options.headless = true;
        } else if (argument == "--draw-all") {
            options.drawsEveryTick = true;
        } else if (flag == "--level") {
            options.level = value();
        } else if (flag == "--take") {
            options.takeFile = value();
        } else if (flag == "--screenshot") {
            options.screenshotFile = value();
        } else if (flag == "--record") {
            options.records = true;
            options.recordFolder = follows || flag != argument ? value() : "";
        } else if (flag == "--ticks") {
            const std::string text = value();
            options.ticks = parseInteger(text);
            if (options.ticks.value_or(-1) < 0) {
                throw Failure("", 0, "--ticks takes a whole number from 0, not " + inQuotes(text));
            }
        } else if (others && !argument.starts_with('-')) {
            others->push_back(argument);
        } else {
            throw Failure("", 0, "unknown argument " + inQuotes(argument));
        }
    }
    return options;
}

} // namespace retake
