#include "editor/cli/subcommand.h"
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
    const Source source = Source::read(fromQt(call.operand(0)), exists ? workspace->project() : Project(),
                                       exists ? fromQt(workspace->folder()) : "");
    if (!exists) {
        createProject(folder, "empty");
        workspace.emplace(folder);
    }

    const Project before = workspace->project();
    const Import import = importSource(before, readSourceLinks(*workspace->files()), source,
                                       {.asSprite = call.isSet("sprite"), .overEdits = call.isSet("force")});
    if (!import.edited.empty()) {
        Diagnostic problem = editsInTheWay(source, import.edited);
        problem.message += "; --force replaces those edits";
        throw Failure(problem);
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
            "Imports an image, sprite, palette, sound or font, or updates what it gave before.",
            {{"into", "the project; an empty one is made if there is none", "PROJECT"},
             {"sprite", "make a sprite of a still picture too"},
             {"force", "replace pixels and colours that were edited since the last import"},
             jsonOption()},
            run};
}

} // namespace retake::cli
