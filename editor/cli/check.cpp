#include "editor/cli/subcommand.h"

#include <QJsonObject>

#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include <iostream>

namespace retake::cli {
namespace {

int run(const Call& call) {
    const OpenedProject opened(call, OpenedProject::Needs::AssetsOnly);
    Diagnostics problems = opened.settingsDamage;
    std::ranges::copy(diagnosticsOf(checkProject(opened.project, opened.problems)),
                      std::back_inserter(problems));
    const auto assets = qint64(opened.project.everySlot().size());
    const qint64 errors = std::count_if(problems.begin(), problems.end(), [](const Diagnostic& problem) {
        return problem.severity == Severity::Error;
    });
    const qint64 warnings = qint64(problems.size()) - errors;
    const int status =
        report(call, problems, {{"assets", assets}, {"errors", errors}, {"warnings", warnings}});
    if (!call.isSet("json")) {
        const QString found = problems.empty() ? "no problems"
                                               : counted(errors, "%n error", "%n errors") + ", " +
                                                     counted(warnings, "%n warning", "%n warnings");
        std::cout << fromQt(counted(assets, "%n asset", "%n assets") + ", " + found) << '\n';
    }
    return status;
}

} // namespace

Subcommand checkSubcommand() {
    return {"check", {"PROJECT"}, "Loads everything and lists every problem.", {jsonOption()}, run};
}

} // namespace retake::cli
