#include "editor/ui/script/install.h"

#include "editor/core/qt_types.h"
#include "editor/core/script_tooling.h"
#include "editor/ui/common/document_tabs.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/script/assistant.h"
#include "editor/ui/script/find_bar.h"
#include "editor/ui/script/script_document.h"
#include "editor/ui/script/search_panel.h"

#include "editor/core/wording.h"
#include <QDesktopServices>

namespace retake {
namespace {

void askForLine(ScriptDocument& document) {
    LuaEditor& editor = document.editor();
    const auto fault = [&](const QString& text) {
        return text.toInt() >= 1 && text.toInt() <= editor.lines()
                   ? QString()
                   : tr("Give a number from 1 to %1.").arg(editor.lines());
    };
    if (const auto line =
            askText(&document, tr("Go to line"), tr("Line"), QString::number(editor.cursorLine()), fault)) {
        editor.goToLine(line->toInt());
    }
}

void openOutside(Workbench& workbench) {
    const AssetKey key = *workbench.tabs().frontKey();
    if (workbench.workspace().isModified(key)) {
        workbench.trigger("file.save");
    }
    const QString path = workbench.workspace().files()->absolute(key.path());
    if (!workbench.workspace().isModified(key) && !QDesktopServices::openUrl(QUrl::fromLocalFile(path))) {
        throw Failure(key.path(), 0, fromQt(tr("no program is set to open .lua files")));
    }
}

void addCommands(Workbench& workbench) {
    const auto add = [&workbench](Command command, void (*run)(ScriptDocument&)) {
        command.scope = AssetKind::Script;
        workbench.addCommand(command,
                             [&workbench, run] { run(*static_cast<ScriptDocument*>(workbench.document())); });
    };
    add({"script.find", tr("Find…"), "Edit", 3, "search", {"Ctrl+F"}},
        [](ScriptDocument& script) { script.findBar().open(false); });
    add({"script.replace", tr("Replace…"), "Edit", 3, "rename", {"Ctrl+H"}},
        [](ScriptDocument& script) { script.findBar().open(true); });
    add({"script.find_next", tr("Find Next"), "Edit/Script", 3, "chevron-down", {"F3"}},
        [](ScriptDocument& script) { script.findBar().findNext(true); });
    add({"script.find_previous", tr("Find Previous"), "Edit/Script", 3, "chevron-up", {"Shift+F3"}},
        [](ScriptDocument& script) { script.findBar().findNext(false); });
    add({"script.go_to_line", tr("Go to Line…"), "Edit/Script", 3, "", {"Ctrl+G"}}, askForLine);
    add({"script.complete", tr("Complete"), "Edit/Script", 4, "wand", {"Ctrl+Space"}},
        [](ScriptDocument& script) { script.assistant().ask(); });
    add({"script.comment", tr("Comment or Uncomment"), "Edit/Script", 4, "note", {"Ctrl+/"}},
        [](ScriptDocument& script) { script.editAlone([&] { script.editor().toggleComment(); }); });
    add({"script.fold", tr("Fold All"), "Edit/Script", 5},
        [](ScriptDocument& script) { script.editor().setFolded(true); });
    add({"script.unfold", tr("Unfold All"), "Edit/Script", 5},
        [](ScriptDocument& script) { script.editor().setFolded(false); });
    workbench.addCommand(
        {"script.outside", tr("Open in Another Editor"), "Edit/Script", 6, "open", {}, AssetKind::Script},
        [&workbench] { openOutside(workbench); });
    workbench.addCommand(
        {"script.language_server", tr("Set Up the Lua Language Server"), "Edit/Script", 6, "settings"},
        [&workbench] {
            workbench.notify(setUpLanguageServer(*workbench.workspace().files())
                                 ? tr("Editors with the Lua language server now know Retake's API")
                                 : tr("Your .luarc.json was kept. Add \"%1\" to its workspace.library")
                                       .arg(annotationsFolder));
        });
}

} // namespace

void installScripts(Workbench& workbench) {
    const auto reports = std::make_shared<ScriptDocument::Reports>();
    QObject::connect(
        &workbench, &Workbench::reported, &workbench,
        [reports](const QString& source, const Diagnostics& problems) { (*reports)[source] = problems; });
    workbench.addDocumentKind(AssetKind::Script, [&workbench, reports](const std::string& name) {
        return new ScriptDocument(workbench, name, reports);
    });
    addCommands(workbench);
    installScriptSearch(workbench);
    try {
        refreshAnnotations(*workbench.workspace().files());
    } catch (const Failure& failure) {
        workbench.report("annotations",
                         {{failure.diagnostic.file, 0, failure.diagnostic.message, Severity::Warning}});
    }
}

} // namespace retake
