#include "editor/cli/plugin_flags.h"
#include "editor/core/qt_types.h"
#include "editor/core/templates.h"
#include "editor/formats/importing.h"

#include <QJsonArray>
#include <QJsonObject>

#include <iostream>

namespace retake::cli {
namespace {

int run(const Call& call) {
    const QFileInfo into(call.required("into"));
    const QString folder = into.fileName() == settingsPath ? into.path() : into.filePath();
    const bool exists = QDir(folder).exists(settingsPath);
    std::optional<Workspace> workspace;
    if (exists) {
        workspace.emplace(folder);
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
    if (!exists && import.assets.front().kind == AssetKind::Level) {
        import.project.settings = import.project.settings.with("first_level", import.assets.front().name);
    }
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
                {"force", "replace cells, pixels and colours that were edited since the last import"},
                jsonOption()} +
                pluginFlags(PluginRole::Importer),
            run};
}

} // namespace retake::cli
