#include "runtime/content/editor_scripts.h"
#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/scripting/editor_script.h"
#include "editor/ui/common/background_job.h"
#include "editor/ui/common/console_view.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/common/workbench.h"
#include "editor/ui/generate/install.h"
#include "editor/ui/generate/option_sliders.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <QProgressDialog>
#include <QPushButton>
#include <QRandomGenerator>
#include <QTimer>

namespace retake {
namespace {

using scripting::ScriptCall;

constexpr int patienceMilliseconds = 400;
constexpr const char* consoleFile = "console.lua";

constexpr const char* firstCommand = R"(-- Moves the selected entities.
-- Run it from Tools > Scripts. All that it does is one undo step. Ctrl+Space lists what can come next.

-- These are asked for before it runs.
fields = {
    by = {default = {x = 16, y = 0}, help = "In pixels."},
}

function command(options)
    for _, entity in ipairs(selection.entities()) do
        local position = entities.get(entity, "position")
        entities.set(entity, "position", {x = position.x + options.by.x, y = position.y + options.by.y})
    end
end
)";

constexpr const char* firstGenerator = R"(-- Walls at random.
-- Try it in Level > Generate, which shows the result as these options change.

fields = {
    density = {default = 0.3, min = 0, max = 1, help = "The share of cells that are walls."},
}

outcomes = {"open", "wall"}

function generator(area, options)
    local plan = {}
    for row = area.row, area.row + area.rows - 1 do
        plan[row] = {}
        for column = area.column, area.column + area.columns - 1 do
            plan[row][column] = math.random() < options.density and "wall" or "open"
        end
    end
    return plan
end
)";

/// The Editor Console, which also runs the scripts of the menu and shows what they print.
class ScriptDesk : public ConsoleView {
public:
    explicit ScriptDesk(Workbench& bench)
        : ConsoleView("editorConsole"), bench_(bench), lastFocus_(bench.levelFocus()) {
        setAdvice(
            tr("Lua typed below edits the project, one undo step a line. Editor scripts print here too."));
        input().setAccessibleName(tr("Lua to run in the editor"));
        input().setPlaceholderText(tr("Lua, such as %1").arg(R"(layers.all("values"))"));
        slow_.setSingleShot(true);
        slow_.callOnTimeout(this, &ScriptDesk::showProgress);
        connect(&job_, &BackgroundJob::failed, &bench, qOverload<const Diagnostic&>(&Workbench::notify));
        connect(&job_, &BackgroundJob::finished, this, &ScriptDesk::hideProgress);
        connect(&bench.workspace(), &Workspace::changed, this, [this](const Change& change) {
            if (change.diff.touches(AssetKind::Script)) {
                listCommands();
            }
        });
        connect(&bench, &Workbench::documentChanged, this, [this] {
            if (LevelFocus* focus = bench_.levelFocus()) {
                lastFocus_ = focus;
            }
        });
    }

    /// A command cannot be taken out of the workbench, so that of a script which is gone is hidden.
    void listCommands() {
        for (const auto& [name, action] : commands_) {
            action->setVisible(false);
        }
        for (const auto& [name, outline] : scripting::editorScripts(bench_.project())) {
            if (!outline.isCommand) {
                continue;
            }
            QAction*& action = commands_[name];
            if (!action) {
                action = bench_.addCommand({"scripts.run." + toQt(name), {}, "Tools/Scripts", 7, "script"},
                                           [this, script = name] { runCommand(script); });
            }
            action->setText(toQt(scripting::titleOf(name)).replace("&", "&&") +
                            (outline.options.fields.empty() ? "" : "…"));
            action->setStatusTip(toQt(outline.help));
            action->setVisible(true);
        }
    }

protected:
    void run(const QString& line) override {
        start(tr("Console"), {consoleFile, fromQt(line), ScriptCall::Entry::Line});
    }

private:
    void runCommand(const std::string& name) {
        const Script script = require<Script>(bench_.project(), name);
        const scripting::ScriptOutline outline = scripting::outlineOf(script);
        const QString title = toQt(scripting::titleOf(name));
        if (outline.options.fields.empty() || askForOptions(title, outline, options_[name])) {
            start(title, {AssetKey{AssetKind::Script, name}.path(), script.bytes, ScriptCall::Entry::Command,
                          outline.options.fields.empty() ? Record() : options_[name]});
        }
    }

    bool askForOptions(const QString& title, const scripting::ScriptOutline& outline, Record& options) {
        QDialog dialog(&bench_);
        dialog.setWindowTitle(title);
        dialog.setMinimumWidth(340);
        QLabel* help = makeLabel(toQt(outline.help), "faint");
        help->setWordWrap(true);
        auto* form = new OptionSliders(bench_.project(), outline.options, options);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        buttons->addButton(tr("Run"), QDialogButtonBox::AcceptRole)->setProperty("role", "primary");
        connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
        auto* layout = new QVBoxLayout(&dialog);
        layout->addWidget(help);
        layout->addWidget(form);
        layout->addStretch();
        layout->addWidget(buttons);
        const bool isAccepted = dialog.exec() == QDialog::Accepted;
        options = form->values();
        return isAccepted;
    }

    /// In the level that was last in front, so that a script can be tried while its own text is.
    void start(const QString& label, ScriptCall call) {
        if (job_.isBusy()) {
            append(tr("error: a script is still running"));
            return;
        }
        if (lastFocus_) {
            call.level = lastFocus_->levelName();
            call.selection = {lastFocus_->layer(), lastFocus_->cells(), lastFocus_->entities()};
        }
        call.seed = QRandomGenerator::global()->generate64();
        label_ = label;
        slow_.start(patienceMilliseconds);
        job_.start([this, call, before = bench_.project()](const std::stop_token& stop,
                                                           const BackgroundJob::Post& post) mutable {
            call.stop = stop;
            post([this, call, before, result = scripting::runScript(before, call)] {
                finish(call, before, result);
            });
        });
    }

    void finish(const ScriptCall& call, const Project& before, const scripting::ScriptResult& result) {
        hideProgress();
        const bool isLine = call.entry == ScriptCall::Entry::Line;
        if (!result.printed.empty()) {
            append(toQt(result.printed).chopped(1));
            bench_.showPanel("editor_console");
        }
        const bool isOwnFault = result.error && result.error->file == consoleFile;
        bench_.report("editor script",
                      result.error && !isOwnFault ? Diagnostics{*result.error} : Diagnostics());
        if (result.error) {
            append(isOwnFault ? tr("error: %1").arg(translatedMessage(result.error->message))
                              : translatedMessage(*result.error));
            return isLine ? void() : bench_.notify(*result.error);
        }
        const bool edits = !sameContent(before, result.project);
        if (edits && !diff(before, bench_.project()).empty()) {
            return bench_.notify(
                tr("The project changed while the script ran, so its work was dropped. Run it again."));
        }
        if (edits && !bench_.workspace().edit(label_, [&](const Project&) { return result.project; })) {
            return;
        }
        const bool selects = select(call, result.selection);
        if (!isLine && !edits && !selects && result.printed.empty()) {
            bench_.notify(tr("%1 changed nothing").arg(label_));
        }
    }

    /// False when the script left the selection as it was.
    bool select(const ScriptCall& call, scripting::Selection selection) {
        if (!lastFocus_ || lastFocus_->levelName() != call.level ||
            (selection.entities == call.selection.entities &&
             selection.cells.sharesAllWith(call.selection.cells))) {
            return false;
        }
        std::erase_if(selection.entities, [&](Id id) { return !lastFocus_->level().findEntity(id); });
        lastFocus_->selectEntities(std::move(selection.entities));
        lastFocus_->selectCells(std::move(selection.cells));
        return true;
    }

    void showProgress() {
        progress_ = new QProgressDialog({}, tr("Stop"), 0, 0, &bench_);
        progress_->setLabel(makeLabel(tr("Running %1…").arg(label_)));
        progress_->setWindowTitle(tr("Editor script"));
        progress_->setWindowModality(Qt::WindowModal);
        connect(progress_, &QProgressDialog::canceled, this, [this] {
            job_.cancel();
            hideProgress();
            append(tr("%1 was stopped, and changed nothing").arg(label_));
        });
        progress_->show();
    }

    void hideProgress() {
        slow_.stop();
        if (QProgressDialog* progress = std::exchange(progress_, nullptr)) {
            progress->hide();
            progress->deleteLater();
        }
    }

    Workbench& bench_;
    QPointer<LevelFocus> lastFocus_;
    std::map<std::string, QAction*> commands_;
    std::map<std::string, Record> options_;
    QString label_;
    QTimer slow_;
    QProgressDialog* progress_ = nullptr;
    BackgroundJob job_;
};

void askForNew(Workbench& bench, const QString& noun, const char* source) {
    const auto keyOf = [](const QString& name) {
        return AssetKey{AssetKind::Script, std::string(editorScriptFolder) + fromQt(name)};
    };
    const std::string unused = unusedName(bench.project(), AssetKind::Script, keyOf(noun).name);
    const auto name = askText(
        &bench, tr("New %1").arg(noun), tr("Name"), toQt(unused.substr(editorScriptFolder.size())),
        [&](const QString& typed) { return translatedMessage(newNameFault(bench.project(), keyOf(typed))); });
    if (name && bench.workspace().edit(tr("New %1").arg(noun), [&](const Project& old) {
            return old.with(keyOf(*name).name, Script(source));
        })) {
        bench.open({keyOf(*name)});
    }
}

} // namespace

void installEditorScripts(Workbench& workbench) {
    auto* desk = new ScriptDesk(workbench);
    workbench.addPanel({"editor_console", tr("Editor Console"), Qt::BottomDockWidgetArea, "problems"}, desk);
    workbench.addCommand({"scripts.new_command", tr("New Command…"), "Tools/Scripts", 8, "new"},
                         [&workbench] { askForNew(workbench, tr("command"), firstCommand); });
    workbench.addCommand({"scripts.new_generator", tr("New Generator…"), "Tools/Scripts", 8, "dice"},
                         [&workbench] { askForNew(workbench, tr("generator"), firstGenerator); });
    workbench.addCommand({"scripts.console", tr("Editor Console"), "Tools/Scripts", 9, "chevron-right"},
                         [&workbench] { workbench.trigger("panel.editor_console"); });
    desk->listCommands();
}

} // namespace retake
