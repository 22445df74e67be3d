#include "editor/ui/common/theme.h"
#include "editor/ui/shell/parts.h"
#include "editor/ui/shell/picker.h"

#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include <QAction>
#include <QApplication>
#include <QMessageBox>

namespace retake {
namespace {

std::vector<Choice> keyChoices(const Workbench& workbench) {
    std::vector<Choice> choices;
    for (const auto& [command, action] : workbench.commands()) {
        if (!action->shortcuts().isEmpty()) {
            const QString keys = QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText);
            choices.push_back({action->icon(), command.text,
                               translated(fromQt(command.menu.section('/', 0, 0))),
                               QString(keys).replace("; ", "  or  "),
                               [&workbench, id = command.id] { workbench.trigger(id); }});
        }
    }
    std::stable_sort(choices.begin(), choices.end(),
                     [](const Choice& a, const Choice& b) { return a.context < b.context; });
    for (const auto& [what, how] : {std::pair(tr("Pan"), tr("Space+drag  or  Middle drag")),
                                    {tr("Zoom About the Cursor"), tr("Wheel")},
                                    {tr("Capture a Stamp"), tr("Right drag")},
                                    {tr("Draw a Line"), "Shift+click"},
                                    {tr("Cancel a Drag"), tr("Esc")}}) {
        choices.push_back({icon("pointer"), what, tr("Canvas"), how, [] {}});
    }
    return choices;
}

void showAbout(QWidget& window) {
    QMessageBox about(&window);
    about.setWindowTitle(tr("About Retake"));
    about.setIconPixmap(icon("retake", theme().accent).pixmap(56, 56));
    about.setText(tr("<h3>Retake %1</h3><p>Paint a level, play it at once, and export the same game.</p>"
                     "<p>Built with Qt %2, QScintilla, SDL, Box2D, Lua, Highway and yaml-cpp.</p>")
                      .arg(QApplication::applicationVersion(), qVersion()));
    about.exec();
}

} // namespace

void installHelp(Workbench& workbench) {
    workbench.addCommand({"help.keys", tr("Keys…"), "Help", 0, "help", {"Shift+F1"}}, [&workbench] {
        showPicker(workbench, tr("Find the key for…"), keyChoices(workbench));
    });
    workbench.addCommand({"help.about", tr("About Retake"), "Help", 1, "info"},
                         [&workbench] { showAbout(workbench); });
}

} // namespace retake
