#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/common/workbench.h"
#include "editor/ui/debug/debug_settings.h"
#include "editor/ui/debug/panels.h"
#include "editor/ui/debug/value_tree.h"
#include "editor/ui/inspector/inputs.h"
#include "runtime/script/lua_host.h"

#include <QKeyEvent>
#include <QMenu>
#include <QSignalBlocker>
#include <QTreeWidget>

namespace retake {
namespace {

class BreakpointList : public AdvisingTree {
public:
    BreakpointList(Workbench& workbench, DebugSettings& settings)
        : AdvisingTree({tr("Breakpoints")}), workbench_(workbench), settings_(settings) {
        setObjectName("breakpointList");
        setRootIsDecorated(false);
        setAdvice(tr("Click in the margin of a script to stop the game there."));
        connect(&settings, &DebugSettings::changed, this, &BreakpointList::fill);
        connect(this, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
            Breakpoint changed = shown_[indexOfTopLevelItem(item)];
            changed.enabled = item->checkState(0) == Qt::Checked;
            settings_.put(changed);
        });
        connect(this, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item) {
            const Breakpoint chosen = shown_[indexOfTopLevelItem(item)];
            workbench_.open({.asset = AssetKey::ofPath(chosen.file), .line = chosen.line});
        });
        setContextMenu(this, [this](QMenu& menu) { fillMenu(menu); });
        fill();
    }

protected:
    bool event(QEvent* event) override {
        const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
        if (!isKey || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Delete) {
            return AdvisingTree::event(event);
        }
        if (const std::optional<Breakpoint> one = chosen(); one && event->type() == QEvent::KeyPress) {
            settings_.remove(one->file, one->line);
        }
        event->accept();
        return true;
    }

private:
    std::optional<Breakpoint> chosen() const {
        return currentItem() ? std::optional(shown_[indexOfTopLevelItem(currentItem())]) : std::nullopt;
    }

    void fillMenu(QMenu& menu) {
        if (const std::optional<Breakpoint> one = chosen()) {
            menu.addAction(icon("rename"), tr("Condition…"), this,
                           [this, one] { askForCondition(workbench_, settings_, one->file, one->line); });
            menu.addAction(icon("remove"), tr("Remove"), this,
                           [this, one] { settings_.remove(one->file, one->line); });
        }
        menu.addAction(workbench_.command("debug.clear"));
    }

    void fill() {
        const QSignalBlocker quiet(this);
        shown_ = settings_.breakpoints();
        while (topLevelItemCount() > int(shown_.size())) {
            delete topLevelItem(topLevelItemCount() - 1);
        }
        for (int row = 0; const Breakpoint& each : shown_) {
            QTreeWidgetItem* item = row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
            ++row;
            const QString text = toQt(each.file).section('/', 1) + ':' + QString::number(each.line) +
                                 (each.condition.empty() ? "" : tr("  if %1").arg(toQt(each.condition)));
            item->setText(0, text);
            item->setToolTip(
                0, plainTip(tr("%1\nDouble-click to go there; right-click for a condition.").arg(text)));
            item->setCheckState(0, each.enabled ? Qt::Checked : Qt::Unchecked);
        }
    }

    Workbench& workbench_;
    DebugSettings& settings_;
    std::vector<Breakpoint> shown_;
};

} // namespace

QWidget* makeBreakpointList(Workbench& workbench, DebugSettings& settings) {
    return new BreakpointList(workbench, settings);
}

void askForCondition(Workbench& workbench, DebugSettings& settings, const std::string& file, int line) {
    line = settings.stoppingLine(file, line);
    Breakpoint breakpoint = settings.breakpointAt(file, line).value_or(Breakpoint{file, line});
    const std::optional<QString> condition =
        askText(&workbench, tr("Breakpoint Condition"),
                tr("Stop at line %1 only if this is true, such as self.x > 100").arg(line),
                breakpoint.condition.empty() ? "true" : toQt(breakpoint.condition), [&](const QString& text) {
                    const Diagnostics faults = checkScript(file, "return " + fromQt(text));
                    return hasErrors(faults) ? translatedMessage(faults[0].message) : QString();
                });
    if (condition) {
        breakpoint.condition = *condition == "true" ? "" : fromQt(*condition);
        breakpoint.enabled = true;
        settings.put(breakpoint);
    }
}

} // namespace retake
