#include "editor/cli/subcommand.h"
#include "editor/core/qt_types.h"
#include "editor/prover/goals.h"
#include "runtime/base/text.h"

#include <QJsonArray>
#include <QJsonObject>

#include <iostream>

namespace retake::cli {
namespace {

AssetKind kindCalled(const std::string& plural) {
    std::string known;
    for (const AssetKindInfo& info : assetKinds) {
        if (info.plural == plural) {
            return info.kind;
        }
        known.append(known.empty() ? "" : ", ").append(info.plural);
    }
    throw WrongCall{"cannot list " + inQuotes(plural) + "; KIND is one of: " + known};
}

int run(const Call& call) {
    const AssetKind kind = kindCalled(fromQt(call.operand(1)));
    const bool needsGoal = call.isSet("with-goal");
    if (needsGoal && kind != AssetKind::Level) {
        throw WrongCall{"--with-goal is only for levels"};
    }
    const Project project = OpenedProject(call).project;
    Diagnostics problems;
    QJsonArray names;
    for (const std::string& name : project.names(kind)) {
        if (needsGoal && !project.find<Level>(name)) {
            problems.push_back(project.whyMissing({kind, name}));
        } else if (!needsGoal || hasGoal(project, *project.find<Level>(name))) {
            names.append(toQt(name));
            std::cout << (call.isSet("json") ? "" : name + '\n');
        }
    }
    return report(call, problems, {{"names", names}});
}

} // namespace

Subcommand listSubcommand() {
    return {"list",
            {"PROJECT", "KIND"},
            "Names the assets of a kind, such as levels or prefabs, one a line.",
            {{"with-goal", "only the levels that have a goal"}, jsonOption()},
            run};
}

} // namespace retake::cli
