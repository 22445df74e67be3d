#include "editor/cli/subcommand.h"
#include "editor/core/exporting.h"
#include "editor/core/qt_types.h"
#include "runtime/base/text.h"

#include <QJsonObject>

#include <iostream>

namespace retake::cli {
namespace {

int run(const Call& call) {
    const std::string target = fromQt(call.value("target"));
    const QString folder = call.required("output");
    if (target == "windows" || target == "web") {
        throw Failure("", 0, "this Retake has no player for " + target + "; it exports with --target linux");
    }
    if (target != "linux") {
        throw WrongCall{"--target is linux, windows or web, not " + inQuotes(target)};
    }
    const OpenedProject opened(call);
    try {
        ExportResult result = exportGame(
            opened.project, folder,
            {.zip = call.isSet("zip"), .onOpening = opened.problems, .recordsTakes = call.isSet("record")});
        result.warnings.push_back({"", 0, exportRequirements(), Severity::Warning});
        report(call, result.warnings, {{"executable", result.executable}, {"archive", result.archive}});
        if (call.isSet("json")) {
            return Done;
        }
        if (!result.archive.isEmpty()) {
            std::cout << fromQt(result.archive) << '\n';
        }
        std::cout << fromQt(result.executable) << '\n';
        return Done;
    } catch (const ExportRefused& refused) {
        return report(call, refused.errors, {});
    }
}

} // namespace

Subcommand exportSubcommand() {
    return {"export",
            {"PROJECT"},
            "Builds the game into a folder, and prints the path of its executable.",
            {{"target", "the system to run on; the default is linux", "SYSTEM", "linux"},
             {{"o", "output"}, "the folder to write; required", "DIR"},
             {"zip", "also put a zip archive of the game in that folder"},
             {"record", "the game saves each run as a take, for testers to send back"},
             jsonOption()},
            run};
}

} // namespace retake::cli
