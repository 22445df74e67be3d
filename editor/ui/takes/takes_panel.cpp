#include "editor/ui/takes/takes_panel.h"

#include "editor/core/wording.h"
#include "editor/ui/common/document_tabs.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/common/workbench.h"
#include "editor/ui/takes/take_actions.h"

#include "editor/core/qt_types.h"
#include <QBoxLayout>
#include <QEvent>
#include <QHeaderView>
#include <QMenu>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>
#include <QTreeWidget>

namespace retake {
namespace {

using State = TakeRunner::State;

enum Column { Name, Result, Reason, Difference, ColumnCount };

const QStringList commandsOnATake{"takes.watch",  "takes.difference", "takes.expect",
                                  "takes.accept", "takes.rename",     "takes.delete"};

struct Look {
    QString word;
    const char* icon;
    QColor color;
};

Look lookOf(State state) {
    switch (state) {
    case State::Passed:
        return {tr("Passes"), "check", theme().success};
    case State::Failed:
        return {tr("Fails"), "error", theme().error};
    case State::Running:
        return {tr("Running…"), "restart", theme().accent};
    case State::Waiting:
        return {tr("Waiting"), "more", theme().faint};
    case State::Stopped:
        break;
    }
    return {tr("Not run"), "pause", theme().faint};
}

void fill(QTreeWidgetItem& row, const Project& project, const std::string& name,
          const TakeRunner::Entry& entry) {
    const Look look = lookOf(entry.state);
    row.setText(Name, toQt(name));
    row.setIcon(Name, icon(look.icon, look.color));
    row.setText(Result, look.word);
    row.setForeground(Result, look.color);

    // Until the next result comes, the last one stays, faintly.
    QStringList reasons;
    const TakeCheck check = entry.check.value_or(TakeCheck());
    for (const Diagnostic& problem : check.problems) {
        const bool isElsewhere = problem.file != AssetKey{AssetKind::Take, name}.path() || !check.outcome;
        const QString place =
            isElsewhere ? QString(" (%1:%2)").arg(toQt(problem.file)).arg(std::max(problem.line, 1)) : "";
        reasons << headline(problem.message) + place;
    }
    if (entry.state == State::Passed) {
        reasons.prepend(headline(describeExpectations(*project.find<Take>(name), *check.outcome)));
    }
    if (entry.isKnown() || !entry.check) {
        row.setText(Reason, reasons.value(0));
        row.setToolTip(Reason, plainTip(reasons.join('\n')));
        row.setText(Difference, check.differsAt ? tr("differs from tick %1").arg(*check.differsAt) : "");
    }
    row.setForeground(Reason, entry.state == State::Failed ? theme().text : theme().faint);
    row.setForeground(Difference, theme().faint);
}

} // namespace

TakesPanel::TakesPanel(Workbench& workbench)
    : workbench_(workbench),
      runner_(new TakeRunner(workbench.workspace(), this)),
      list_(new QTreeWidget),
      status_(new QToolButton) {
    addCommands();
    layOut();
    workbench.addPanel(
        {.id = "takes", .title = tr("Takes"), .area = Qt::BottomDockWidgetArea, .tabbedWith = "problems"},
        this);
    workbench.statusBar()->addPermanentWidget(status_);

    connect(runner_, &TakeRunner::changed, this, &TakesPanel::refresh);
    connect(list_, &QTreeWidget::itemSelectionChanged, this, &TakesPanel::enableCommands);
    connect(list_, &QTreeWidget::itemActivated, this,
            [this] { workbench_.trigger(selectedFailure() ? "takes.difference" : "takes.watch"); });
    connect(list_, &QWidget::customContextMenuRequested, this, [this](QPoint at) {
        QMenu menu;
        for (const QString& id : commandsOnATake) {
            menu.addAction(workbench_.command(id));
        }
        menu.exec(list_->viewport()->mapToGlobal(at));
    });
    connect(status_, &QToolButton::clicked, this, [this] {
        const auto& entries = runner_->entries();
        const auto red =
            std::ranges::find(entries, State::Failed, [](auto& each) { return each.second.state; });
        select(red == entries.end() ? selected() : red->first);
    });
    refresh();
}

void TakesPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange && count() > 0) {
        refresh();
    }
    QStackedWidget::changeEvent(event);
}

void TakesPanel::addCommands() {
    const auto add = [this](const Command& command, const QString& label, const std::function<void()>& run) {
        workbench_.addCommand(command, run)->setIconText(label);
    };
    add({"takes.keep", tr("Keep as Test…"), "Play", 2, "keep-test", {"Ctrl+F7"}}, tr("Keep as Test"), [this] {
        if (const std::string name = keepAsTest(workbench_); !name.empty()) {
            select(name);
        }
    });
    const QString menu = "Play/Takes";
    add({"takes.run", tr("Run All Takes"), menu, 2, "restart", {"Shift+F7"}}, tr("Run All"), [this] {
        runner_->runAll();
        workbench_.showPanel("takes");
    });
    add({"takes.stop", tr("Stop Running Takes"), menu, 2, "stop"}, tr("Stop"), [this] { runner_->stop(); });
    workbench_.addCommand({"takes.expect_front",
                           tr("Expectations of the Take in Front…"),
                           menu,
                           2,
                           "keep-test",
                           {},
                           AssetKind::Take},
                          [this] { editExpectations(workbench_, workbench_.tabs().frontKey()->name); });
    add({"takes.watch", tr("Watch the Take"), menu, 3, "play"}, tr("Watch"),
        [this] { watchTake(workbench_, selected(), nullptr); });
    add({"takes.difference", tr("Show Where the Take Goes Wrong"), menu, 3, "skip"}, tr("Show Where"),
        [this] {
            const TakeCheck check = *selectedFailure();
            watchTake(workbench_, selected(), &check);
        });
    add({"takes.expect", tr("Edit the Take's Expectations…"), menu, 3, "keep-test"}, tr("Expectations"),
        [this] { editExpectations(workbench_, selected()); });
    add({"takes.accept", tr("Accept the Take's New Result"), menu, 3, "check"}, tr("Accept"), [this] {
        const std::string name = selected();
        acceptOutcome(workbench_, name, TakeOutcome(*runner_->entries().at(name).check->outcome));
    });
    add({"takes.rename", tr("Rename the Take…"), menu, 4, "rename"}, tr("Rename"), [this] {
        if (const std::string name = renameTake(workbench_, selected()); !name.empty()) {
            select(name);
        }
    });
    add({"takes.delete", tr("Delete the Take"), menu, 4, "trash"}, tr("Delete"),
        [this] { deleteTake(workbench_, selected()); });
}

void TakesPanel::layOut() {
    list_->setObjectName("takeList");
    list_->setColumnCount(ColumnCount);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setContextMenuPolicy(Qt::CustomContextMenu);
    list_->header()->setStretchLastSection(false);
    list_->header()->setMinimumSectionSize(96);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(Reason, QHeaderView::Stretch);

    QToolBar* bar = makeToolBar();
    bar->setIconSize({16, 16});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addActions({workbench_.command("takes.run"), workbench_.command("takes.stop")});
    bar->addSeparator();
    for (const QString& id : commandsOnATake) {
        bar->addAction(workbench_.command(id));
    }
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(list_);
    addWidget(makeEmptyState(
        "keep-test", tr("No takes yet. Play a level, then choose Keep as Test: the run is replayed after "
                        "every edit, and turns red here if it no longer works.")));
    addWidget(page);
    setFocusProxy(list_);

    status_->setObjectName("takeStatus");
    status_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    status_->setIconSize({14, 14});
    status_->setFocusPolicy(Qt::NoFocus);
    status_->setToolTip(tr("Show the takes"));
}

/// Rows are kept, so that the selection and a click under way outlast a result.
void TakesPanel::refresh() {
    const auto& entries = runner_->entries();
    for (int index = list_->topLevelItemCount() - 1; index >= 0; --index) {
        if (!entries.contains(fromQt(list_->topLevelItem(index)->text(Name)))) {
            delete list_->topLevelItem(index);
        }
    }
    int index = 0;
    for (const auto& [name, entry] : entries) {
        if (const QTreeWidgetItem* row = list_->topLevelItem(index); !row || row->text(Name) != toQt(name)) {
            list_->insertTopLevelItem(index, new QTreeWidgetItem);
        }
        fill(*list_->topLevelItem(index++), workbench_.project(), name, entry);
    }
    setCurrentIndex(entries.empty() ? 0 : 1);
    refreshStatus();
    enableCommands();
}

void TakesPanel::refreshStatus() {
    const int all = int(runner_->entries().size());
    const int passed = runner_->count(State::Passed);
    const int failed = runner_->count(State::Failed);
    const State state = failed > 0          ? State::Failed
                        : runner_->isBusy() ? State::Running
                        : passed < all      ? State::Stopped
                                            : State::Passed;
    status_->setIcon(icon(lookOf(state).icon, lookOf(state).color));
    status_->setText(
        state == State::Failed ? QString(failed == 1 ? tr("%1 take fails") : tr("%1 takes fail")).arg(failed)
        : state == State::Passed ? QString(all == 1 ? tr("%1 take passes") : tr("%1 takes pass")).arg(all)
                                 : tr("%1 of %2 takes run").arg(passed).arg(all));
    status_->setVisible(all > 0);
}

void TakesPanel::enableCommands() {
    const auto found = runner_->entries().find(selected());
    const bool any = found != runner_->entries().end();
    for (const QString& id : commandsOnATake) {
        workbench_.command(id)->setEnabled(any);
    }
    const TakeCheck* check = any && found->second.isKnown() ? &*found->second.check : nullptr;
    workbench_.command("takes.difference")->setEnabled(check && !check->passed());
    workbench_.command("takes.accept")
        ->setEnabled(check && check->outcome && check->outcome->errors.empty() &&
                     (!check->passed() || check->differsAt));
    workbench_.command("takes.run")->setEnabled(!runner_->entries().empty());
    workbench_.command("takes.stop")->setEnabled(runner_->isBusy());
}

std::string TakesPanel::selected() const {
    const QList<QTreeWidgetItem*> rows = list_->selectedItems();
    return rows.isEmpty() ? "" : fromQt(rows.front()->text(Name));
}

std::optional<TakeCheck> TakesPanel::selectedFailure() const {
    const auto found = runner_->entries().find(selected());
    return found != runner_->entries().end() && found->second.state == State::Failed ? found->second.check
                                                                                     : std::nullopt;
}

void TakesPanel::select(const std::string& name) {
    workbench_.showPanel("takes");
    list_->setCurrentItem(list_->findItems(toQt(name), Qt::MatchExactly, Name).value(0));
}

} // namespace retake
