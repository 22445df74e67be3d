#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/common/workbench.h"
#include "editor/ui/debug/debug_settings.h"
#include "editor/ui/debug/live_follower.h"
#include "editor/ui/debug/panels.h"
#include "editor/ui/debug/value_tree.h"
#include "editor/ui/inspector/inputs.h"
#include "runtime/script/lua_host.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSignalBlocker>
#include <QSplitter>
#include <QToolButton>
#include <QTreeWidget>

namespace retake {
namespace {

/// Longer messages are whole in the tooltip and in Problems.
constexpr int longestError = 300;

class DebuggerPanel : public QWidget {
public:
    DebuggerPanel(Workbench& workbench, DebugSettings& settings)
        : workbench_(workbench), live_(LiveGame::of(workbench)), settings_(settings) {
        layOut();
        stack_->setObjectName("callStack");
        stack_->setRootIsDecorated(false);
        stack_->setAdvice(tr("Empty until the game stops in a script."));
        values_->setObjectName("debugValues");
        values_->setAdvice(tr("Locals appear here when the game stops. Watches follow it as it runs."));
        values_->assignThrough(workbench, [this] { return live_.scope(); });
        values_->open("Upvalues");
        setContextMenu(values_, [this](QMenu& menu) { fillMenu(menu); });

        connect(stack_, &QTreeWidget::currentItemChanged, this,
                [this](QTreeWidgetItem* item) { live_.chooseFrame(stack_->indexOfTopLevelItem(item)); });
        connect(stack_, &QTreeWidget::itemActivated, this,
                [this](QTreeWidgetItem* item) { live_.chooseFrame(stack_->indexOfTopLevelItem(item)); });
        connect(values_, &ValueTree::unfolded, this, &DebuggerPanel::look);
        connect(newWatch_, &QLineEdit::returnPressed, this, &DebuggerPanel::addWatch);
        connect(&settings, &DebugSettings::changed, this, &DebuggerPanel::look);
        connect(&live_, &LiveGame::stopChanged, this, &DebuggerPanel::showStop);
        connect(&live_, &LiveGame::started, this, &DebuggerPanel::showStatus);
        connect(&live_, &LiveGame::stopped, this, &DebuggerPanel::showStatus);
        connect(&workbench.workspace(), &Workspace::changed, this, &DebuggerPanel::showEdit);
        new LiveFollower(this, live_, [this] { look(); });
        showStop();
    }

private:
    void layOut() {
        auto* bar = new QHBoxLayout;
        bar->setContentsMargins(4, 2, 6, 2);
        bar->setSpacing(1);
        for (const char* id : {"debug.continue", "debug.over", "debug.in", "debug.out", "debug.break"}) {
            bar->addWidget(makeIconButton(workbench_.command(id)));
        }
        status_->setObjectName("debugStatus");
        status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        newWatch_->setObjectName("newWatch");
        newWatch_->setPlaceholderText(tr("Watch an expression…"));
        newWatch_->addAction(icon("eye"), QLineEdit::LeadingPosition);
        newWatch_->setMaximumWidth(240);
        bar->addSpacing(8);
        bar->addWidget(status_, 3);
        bar->addWidget(newWatch_, 2);
        bar->addSpacing(6);
        QAction* command = workbench_.command("debug.errors");
        auto* errors = new QCheckBox(tr("Stop on errors"));
        errors->setChecked(command->isChecked());
        connect(errors, &QCheckBox::clicked, command, &QAction::trigger);
        connect(command, &QAction::toggled, errors, &QCheckBox::setChecked);
        bar->addWidget(errors);

        error_->setObjectName("debugError");
        error_->setWordWrap(true);
        error_->setContentsMargins(8, 0, 8, 2);
        error_->setTextInteractionFlags(Qt::TextSelectableByMouse);
        auto* columns = new QSplitter;
        columns->addWidget(stack_);
        columns->addWidget(values_);
        columns->addWidget(makeBreakpointList(workbench_, settings_));
        columns->setSizes({2400, 4200, 2200});

        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addLayout(bar);
        layout->addWidget(error_);
        layout->addWidget(columns, 1);
    }

    void addWatch() {
        if (const QString expression = newWatch_->text().trimmed(); !expression.isEmpty()) {
            newWatch_->clear();
            settings_.setWatches(settings_.watches() + QStringList{expression});
        }
    }

    void fillMenu(QMenu& menu) {
        const int row = values_->indexOfTopLevelItem(values_->currentItem());
        if (row >= 0 && row < settings_.watches().size()) {
            menu.addAction(icon("remove"), tr("Remove Watch"), this,
                           [this, watch = settings_.watches()[row]] {
                               QStringList rest = settings_.watches();
                               rest.removeAll(watch);
                               settings_.setWatches(rest);
                           });
        }
        menu.addAction(icon("trash"), tr("Remove All Watches"), this, [this] { settings_.setWatches({}); })
            ->setEnabled(!settings_.watches().isEmpty());
    }

    void showStatus() {
        const ScriptStop* stop = live_.stop();
        const bool failed = stop && stop->cause == ScriptStop::Cause::Error;
        status_->setText(!live_.isRunning()                       ? tr("No game is running.")
                         : !stop                                  ? tr("Scripts are running.")
                         : failed                                 ? tr("Stopped at an error.")
                         : stop->cause == ScriptStop::Cause::Step ? tr("Stopped after a step.")
                                                                  : tr("Stopped at a breakpoint."));
        const QString why = failed ? translatedMessage(stop->message) : QString();
        error_->setText(why.left(longestError).simplified());
        error_->setToolTip(failed ? plainTip(why) : QString());
        error_->setVisible(failed);
    }

    void showEdit(const Change& change) {
        for (const AssetChange& asset : change.diff.assets) {
            const Script* script =
                asset.key.kind == AssetKind::Script ? change.after.find<Script>(asset.key.name) : nullptr;
            if (script && live_.stop()) {
                status_->setText(hasErrors(checkScript(asset.key.path(), script->bytes))
                                     ? tr("Your edit applies once it compiles.")
                                     : tr("Your edit applies from the next tick."));
            }
        }
    }

    void showStop() {
        showStatus();
        const QSignalBlocker quiet(stack_);
        stack_->clear();
        if (!live_.stop()) {
            return;
        }
        stops_ += ValueTree::markLength;
        for (const StackFrame& frame : live_.stop()->stack) {
            const QString place = toQt(frame.file).section('/', 1) + ':' + QString::number(frame.line);
            auto* item = new QTreeWidgetItem(stack_, {translatedMessage(frame.function) +
                                                          (frame.beginsCoroutine ? tr(" (coroutine)") : ""),
                                                      place});
            item->setForeground(1, theme().faint);
            item->setToolTip(0, plainTip(item->text(0) + '\n' + place));
        }
        stack_->setCurrentItem(stack_->topLevelItem(0));
    }

    void look() {
        std::vector<DebugValue> watches;
        for (const QString& watch : settings_.watches()) {
            watches.push_back({.name = fromQt(watch)});
        }
        if (!live_.isRunning()) {
            display(watches, 0);
            return;
        }
        live_.ask(
            this,
            [watches, scope = live_.scope(), opened = values_->opened()](World& world,
                                                                         ScriptDebugger& debugger) {
                std::vector<DebugValue> values = debugger.variables(scope.frame, opened);
                for (auto place = values.begin(); const DebugValue& watch : watches) {
                    place = values.insert(place, debugger.watch(scope, watch.name, opened)) + 1;
                }
                return std::pair(values, world.tick());
            },
            [this](const auto& found) { display(found.first, found.second + stops_); });
    }

    void display(const std::vector<DebugValue>& values, std::int64_t moment) {
        values_->display(values, moment);
        for (int row = 0; row < values_->topLevelItemCount(); ++row) {
            values_->topLevelItem(row)->setIcon(0, row < settings_.watches().size() ? watchIcon_ : QIcon());
        }
    }

    Workbench& workbench_;
    LiveGame& live_;
    DebugSettings& settings_;
    QLabel* status_ = makeLabel({}, "faint");
    QLabel* error_ = makeLabel({}, "error");
    QLineEdit* newWatch_ = new QLineEdit;
    AdvisingTree* stack_ = new AdvisingTree({tr("Call stack"), ""});
    ValueTree* values_ = new ValueTree(tr("Name"));
    QIcon watchIcon_ = icon("eye");
    std::int64_t stops_ = 0; ///< Each stop clears the marks of the one before.
};

} // namespace

QWidget* makeDebuggerPanel(Workbench& workbench, DebugSettings& settings) {
    return new DebuggerPanel(workbench, settings);
}

} // namespace retake
