#include "editor/cli/subcommand.h"
#include "editor/core/midi.h"
#include "editor/core/qt_types.h"
#include "runtime/player/player.h"

#include <iostream>

namespace retake::cli {
namespace {

/// A take may also be given by its path in the project, or by its name.
QString takeFile(const FolderFiles& files, const QString& given) {
    const std::string named = AssetKey{AssetKind::Take, fromQt(given)}.path();
    for (const QString& path : {given, files.absolute(fromQt(given)), files.absolute(named)}) {
        if (QFileInfo(path).isFile()) {
            return path;
        }
    }
    return given;
}

int run(const Call& call) {
    PlayOptions options{.level = fromQt(call.value("level")),
                        .headless = call.isSet("headless"),
                        .ticks = call.wholeNumber("ticks", 0),
                        .screenshotFile = fromQt(call.value("screenshot")),
                        .records = !call.value("record").isEmpty(),
                        .recordFolder = fromQt(call.value("record"))};
    const OpenedProject opened(call);
    options.takeFile = fromQt(takeFile(*opened.files, call.value("take")));
    const int status = report(opened.problems);
    const Project project =
        options.headless ? opened.project : withPlayableSounds(opened.project, opened.files->folder());
    return std::max(status, play(project, options, std::cout, std::cerr));
}

} // namespace

Subcommand playSubcommand() {
    return {"play",
            {"PROJECT"},
            "Runs the game, in a window or headless.",
            {{"level", "start in this level", "NAME"},
             {"take", "replay a recorded run", "FILE"},
             {"headless", "run at full speed with no window or sound, then print the hashes"},
             {"ticks", "stop after N ticks; headless, the default is the take's length or 600", "N"},
             {"screenshot", "save the last frame", "PNG"},
             {"record", "save the run as a take in this folder", "DIR"}},
            run};
}

} // namespace retake::cli
