#include "editor/cli/subcommand.h"
#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/workspace.h"
#include "editor/scripting/editor_script.h"
#include "runtime/base/text.h"
#include "runtime/generation/generators.h"
#include "runtime/storage/disk.h"

#include <QJsonArray>
#include <QJsonObject>

#include <iostream>

namespace retake::cli {
namespace {

Record optionsOf(const Call& call, const Schema& declared) {
    Record options;
    for (const QString& setting : call.values("set")) {
        if (!setting.contains('=')) {
            throw WrongCall{"--set takes KEY=VALUE, not " + inQuotes(fromQt(setting))};
        }
        const std::string key = fromQt(setting.section('=', 0, 0));
        const Field* field = declared.find(key);
        options.set(key,
                    scripting::optionFromText(field ? *field : Field(), fromQt(setting.section('=', 1))));
    }
    try {
        generation::checkedOptions(declared, options);
    } catch (const Failure& failure) {
        throw WrongCall{failure.diagnostic.message};
    }
    return options;
}

std::string startingLevel(const Call& call, const Project& project) {
    if (call.isSet("level")) {
        require<Level>(project, fromQt(call.value("level")));
        return fromQt(call.value("level"));
    }
    const std::vector<std::string> levels = project.names(AssetKind::Level);
    return !project.settings->firstLevel.empty() || levels.empty() ? project.settings->firstLevel
                                                                   : levels.front();
}

int run(const Call& call) {
    const std::uint64_t seed = call.wholeNumber("seed", 0).value_or(1);
    Workspace workspace(call.operand(0));
    for (const Diagnostics& problems : {workspace.settingsDamage(), workspace.problems()}) {
        if (hasErrors(problems)) {
            return report(call, problems, {});
        }
    }
    const Project before = workspace.project();
    const QString given = call.operand(1);
    const QString inProject = QDir(workspace.folder()).filePath(given);
    const std::string source =
        readFile(fromQt(!QFile::exists(given) && QFile::exists(inProject) ? inProject : given));
    const scripting::ScriptResult result = scripting::runScript(
        before, {.file = fromQt(given),
                 .source = source,
                 .options = optionsOf(call, scripting::outlineOf(Script(source)).options),
                 .seed = seed,
                 .level = startingLevel(call, before)});
    std::cout << (call.isSet("json") ? "" : result.printed);

    Diagnostics problems;
    QObject::connect(&workspace, &Workspace::refused,
                     [&](const Diagnostic& why) { problems.push_back(why); });
    if (result.error) {
        problems.push_back(*result.error);
    } else if (workspace.edit("Script", [&](const Project&) { return result.project; })) {
        workspace.save();
    }
    const ProjectDiff changes = diff(before, workspace.project());
    QJsonArray changed = changes.settings ? QJsonArray{settingsPath} : QJsonArray();
    for (const AssetChange& change : changes.assets) {
        changed.append(toQt(change.key.path()));
    }
    return report(call, problems, {{"printed", toQt(result.printed)}, {"changed", changed}});
}

} // namespace

Subcommand scriptSubcommand() {
    return {"script",
            {"PROJECT", "FILE.lua"},
            "Runs an editor script as one edit, and saves.",
            {{"level", "the level to start in; by default the first", "LEVEL"},
             {"set", "give one of its fields a value; may be repeated", "KEY=VALUE"},
             {"seed", "of math.random and the generators; by default 1", "N"},
             jsonOption()},
            run};
}

} // namespace retake::cli
