#include "editor/cli/plugin_flags.h"
#include "editor/core/qt_types.h"
#include "editor/core/templates.h"
#include "editor/formats/importing.h"
#include "editor/formats/play_setup.h"

#include <QJsonArray>
#include <QJsonObject>

#include <iostream>

namespace retake::cli {
namespace {

Project withLevelsReady(const Call& call, const Import& import, bool isNewProject) {
    std::vector<std::string> levels;
    for (const AssetKey& key : import.assets) {
        if (key.kind == AssetKind::Level) {
            levels.push_back(key.name);
        }
    }
    Project project = import.project;
    if (!levels.empty() && isNewProject) {
        project.settings = project.settings.with("first_level", playerChoices(project, levels).front().level);
    }
    const std::string name = fromQt(QFileInfo(call.operand(0)).fileName());
    return !levels.empty() && call.isSet("playable")
               ? withPlaySetup(project, guessPlaySetup(project, levels, name))
               : project;
}

int run(const Call& call) {
    const QFileInfo into(call.required("into"));
    const QString folder = into.fileName() == settingsPath ? into.path() : into.filePath();
    const bool exists = QDir(folder).exists(settingsPath);
    std::optional<Workspace> workspace;
    if (exists && !workspace.emplace(folder).settingsDamage().empty()) {
        return report(call, workspace->settingsDamage(), {});
    }
    const std::string file = fromQt(call.operand(0));
    const SourceLinks links = exists ? readSourceLinks(*workspace->files()) : SourceLinks();
    const Ptr<PluginOffer> importer = importerFor(call.operand(0));
    const Record options =
        lastOptions(links, file).merged(importer ? pluginOptions(call, *importer) : Record());
    const Source source = Source::read(file, exists ? workspace->project() : Project(),
                                       exists ? fromQt(workspace->folder()) : "", {options});
    if (!exists) {
        createProject(folder, "empty");
        workspace.emplace(folder);
    }

    const Project before = workspace->project();
    Import import = importSource(before, links, source,
                                 {.asSprite = call.isSet("sprite"), .overEdits = call.isSet("force")});
    if (!import.edited.empty()) {
        Diagnostic problem = editsInTheWay(source, import.edited);
        problem.message += "; --force replaces those edits";
        throw Failure(problem);
    }
    import.project = withLevelsReady(call, import, !exists);
    Diagnostics problems = source.remarks();
    QObject::connect(&*workspace, &Workspace::refused,
                     [&](const Diagnostic& why) { problems.push_back(why); });
    if (!workspace->edit("Import", [&](const Project&) { return import.project; })) {
        return report(call, problems, {});
    }
    workspace->save();
    writeSourceLinks(*workspace->files(), import.links, workspace->project());

    QJsonArray assets;
    for (const AssetKey& key : import.assets) {
        const char* state = !before.slot(key)                              ? "added"
                            : before.slot(key) == import.project.slot(key) ? "unchanged"
                                                                           : "updated";
        assets.append(QJsonObject{{"kind", toQt(infoOf(key.kind).noun)},
                                  {"name", toQt(key.name)},
                                  {"file", toQt(key.path())},
                                  {"state", state}});
        std::cout << (call.isSet("json") ? "" : state + (' ' + key.path()) + '\n');
    }
    return report(call, problems, {{"assets", assets}});
}

} // namespace

Subcommand importSubcommand() {
    return {"import",
            {"FILE"},
            "Imports a map, world, image, sprite, palette, sound or font, or updates what it gave before.",
            QList<QCommandLineOption>{
                {"into", "the project; an empty one is made if there is none", "PROJECT"},
                {"sprite", "make a sprite of a still picture too"},
                {"playable", "guess what is solid in a map and who its player is"},
                {"force", "replace cells, pixels and colours that were edited since the last import"},
                jsonOption()} +
                pluginFlags(PluginRole::Importer),
            run};
}

} // namespace retake::cli
