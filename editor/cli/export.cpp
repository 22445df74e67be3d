#include "editor/cli/plugin_flags.h"
#include "editor/core/qt_types.h"
#include "editor/host/exporting.h"
#include "runtime/base/text.h"

#include <QJsonObject>

#include <iostream>

namespace retake::cli {
namespace {

int run(const Call& call) {
    const std::string target = fromQt(call.value("target"));
    const QString folder = call.required("output");
    const Ptr<PluginOffer> exporter = findOffer(PluginRole::Exporter, toQt(target));
    if (!exporter && (target == "windows" || target == "web")) {
        throw Failure("", 0, "this Retake has no player for " + target + "; it exports with --target linux");
    }
    if (!exporter && target != "linux") {
        QStringList targets{"linux"};
        std::ranges::transform(pluginOffers(PluginRole::Exporter), std::back_inserter(targets),
                               &PluginOffer::id);
        targets.removeDuplicates();
        throw WrongCall{"--target is " + fromQt(targets.join(", ")) + ", windows or web, not " +
                        inQuotes(target)};
    }
    const Record options = exporter ? pluginOptions(call, *exporter) : Record();
    const OpenedProject opened(call);
    try {
        ExportResult result = exportGame(opened.project, folder,
                                         {.zip = call.isSet("zip"),
                                          .onOpening = opened.problems,
                                          .recordsTakes = call.isSet("record"),
                                          .target = toQt(target),
                                          .targetOptions = options});
        if (exporter && !exporter->help.isEmpty()) {
            result.warnings.push_back({"", 0, fromQt(exporter->help), Severity::Warning});
        }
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
    return {
        "export",
        {"PROJECT"},
        "Builds the game into a folder, and prints the path of its executable.",
        QList<QCommandLineOption>{{"target", "the system to run on; the default is linux", "SYSTEM", "linux"},
                                  {{"o", "output"}, "the folder to write; required", "DIR"},
                                  {"zip", "also put a zip archive of the game in that folder"},
                                  {"record", "the game saves each run as a take, for testers to send back"},
                                  jsonOption()} +
            pluginFlags(PluginRole::Exporter),
        run};
}

} // namespace retake::cli
