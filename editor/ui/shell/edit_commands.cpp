#include "editor/ui/shell/parts.h"

#include "editor/core/wording.h"
#include <QAction>
#include <QApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTextEdit>

namespace retake {
namespace {

struct EditCommand {
    EditAction action;
    Command command;
    const char* textSlot = nullptr; ///< What a text field does instead, while it has the focus.
};

const std::vector<EditCommand>& editCommands() {
    using enum EditAction;
    static const std::vector<EditCommand> all{
        {Cut, {"edit.cut", tr("Cut"), "Edit", 1, "cut", {"Ctrl+X"}}, "cut"},
        {Copy, {"edit.copy", tr("Copy"), "Edit", 1, "copy", {"Ctrl+C"}}, "copy"},
        {Paste, {"edit.paste", tr("Paste"), "Edit", 1, "paste", {"Ctrl+V"}}, "paste"},
        {Duplicate, {"edit.duplicate", tr("Duplicate"), "Edit", 1, "duplicate", {"Ctrl+D"}}},
        {Delete, {"edit.delete", tr("Delete"), "Edit", 1, "trash", {"Del"}}},
        {SelectAll, {"edit.select_all", tr("Select All"), "Edit", 2, "select", {"Ctrl+A"}}, "selectAll"},
        {SelectNone, {"edit.select_none", tr("Select None"), "Edit", 2, "", {"Ctrl+Shift+A"}}},
        {ZoomIn, {"view.zoom_in", tr("Zoom In"), "View", 1, "zoom-in", {"Ctrl+=", "Ctrl++"}}},
        {ZoomOut, {"view.zoom_out", tr("Zoom Out"), "View", 1, "zoom-out", {"Ctrl+-"}}},
        {ZoomToFit, {"view.zoom_to_fit", tr("Zoom to Fit"), "View", 1, "zoom-fit", {"Ctrl+0"}}},
        {ActualSize, {"view.actual_size", tr("Actual Size"), "View", 1, "", {"Ctrl+1"}}},
    };
    return all;
}

/// Fields that can be typed in claim their keys before any command; this is for the menu, and for text that
/// is only read.
QWidget* fieldTaking(const Workbench& workbench, const EditCommand& edit) {
    QWidget* focus = workbench.focusWidget();
    const bool isText = qobject_cast<QLineEdit*>(focus) || qobject_cast<QPlainTextEdit*>(focus) ||
                        qobject_cast<QTextEdit*>(focus);
    return isText && edit.textSlot ? focus : nullptr;
}

void installHistory(Workbench& workbench) {
    Workspace& workspace = workbench.workspace();
    QAction* undo = workbench.addCommand({"edit.undo", tr("Undo"), "Edit", 0, "undo", {"Ctrl+Z"}},
                                         [&workspace] { workspace.undo(); });
    QAction* redo =
        workbench.addCommand({"edit.redo", tr("Redo"), "Edit", 0, "redo", {"Ctrl+Shift+Z", "Ctrl+Y"}},
                             [&workspace] { workspace.redo(); });
    const auto label = [](QAction* action, const QString& verb, const QString& step) {
        const QString text = (verb + ' ' + step).trimmed();
        action->setEnabled(!step.isEmpty());
        action->setText(QString(text).replace("&", "&&"));
        action->setToolTip(
            QString("<nobr>%1 (%2)</nobr>")
                .arg(text.toHtmlEscaped(), action->shortcut().toString(QKeySequence::NativeText)));
    };
    const auto refresh = [&workspace, undo, redo, label] {
        label(undo, tr("Undo"), workspace.undoLabel());
        label(redo, tr("Redo"), workspace.redoLabel());
    };
    QObject::connect(&workspace, &Workspace::stateChanged, redo, refresh);
    refresh();
}

} // namespace

void installEditCommands(Workbench& workbench) {
    installHistory(workbench);
    for (const EditCommand& edit : editCommands()) {
        QAction* action = workbench.addCommand(edit.command, [&workbench, &edit] {
            if (QWidget* field = fieldTaking(workbench, edit)) {
                QMetaObject::invokeMethod(field, edit.textSlot);
            } else if (Document* document = workbench.document()) {
                document->perform(edit.action);
            }
        });
        const auto refresh = [&workbench, &edit, action] {
            action->setEnabled(fieldTaking(workbench, edit) ||
                               (workbench.document() && workbench.document()->supports(edit.action)));
        };
        QObject::connect(&workbench, &Workbench::documentChanged, action, refresh);
        // Queued, since the focus also moves while a document is being deleted.
        QObject::connect(qApp, &QApplication::focusChanged, action, refresh, Qt::QueuedConnection);
        refresh();
    }
}

} // namespace retake
