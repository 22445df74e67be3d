#pragma once

#include "runtime/content/project.h"

#include <filesystem>
#include <iosfwd>

namespace retake {

/// Paths are UTF-8, and relative to the working folder.
struct PlayOptions {
    std::string level; ///< Empty for the take's, or else the project's first.
    std::string takeFile;
    bool headless = false;
    /// Without it a window runs until it is closed, and a headless game for its take's length or 600 ticks.
    std::optional<std::int64_t> ticks;
    std::string screenshotFile; ///< A PNG of the last frame.
    /// Saves the run as a take: in `recordFolder`, or else beside the executable.
    bool records = false;
    std::string recordFolder;
    bool help = false;
    /// In the user's data folder. Headless games and replays never do.
    bool keepsSaves = false;
    bool drawsEveryTick = false; ///< Headless too, for measuring.
};

/// The lines of `--help` that describe the flags.
std::string playOptionsHelp();

/// Reads `--flag value` and `--flag=value`. Arguments that are not flags go to `others`; without it they are
/// refused. Throws a Failure with no file for a wrong call, for which the exit status is 2.
PlayOptions parsePlayOptions(const std::vector<std::string>& arguments,
                             std::vector<std::string>* others = nullptr);

/// Wherever it was started from.
std::filesystem::path executableFolder();

/// Runs the game, on the main thread if it has a window. What scripts print goes to `out`, and so does the
/// closing line of a headless game; problems go to `errors`. Returns the exit status: 1 when the game could
/// not start or had an error, else 0. In a browser it returns once a game in a window has started.
int play(const Project& project, const PlayOptions& options, std::ostream& out, std::ostream& errors);

} // namespace retake
