#include "editor/cli/subcommand.h"

#include <QJsonObject>

#include <iostream>

namespace retake::cli {
namespace {

std::string counted(qint64 count, const std::string& noun) {
    return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

int run(const Call& call) {
    const OpenedProject opened(call);
    const Diagnostics problems = diagnosticsOf(checkProject(opened.project, opened.problems));
    const auto assets = qint64(opened.project.everySlot().size());
    const qint64 errors = std::count_if(problems.begin(), problems.end(), [](const Diagnostic& problem) {
        return problem.severity == Severity::Error;
    });
    const qint64 warnings = qint64(problems.size()) - errors;
    const int status =
        report(call, problems, {{"assets", assets}, {"errors", errors}, {"warnings", warnings}});
    if (!call.isSet("json")) {
        std::cout << counted(assets, "asset") << ", "
                  << (problems.empty() ? "no problems"
                                       : counted(errors, "error") + ", " + counted(warnings, "warning"))
                  << '\n';
    }
    return status;
}

} // namespace

Subcommand checkSubcommand() {
    return {"check", {"PROJECT"}, "Loads everything and lists every problem.", {jsonOption()}, run};
}

} // namespace retake::cli
