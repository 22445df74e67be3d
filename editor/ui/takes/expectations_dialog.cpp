#include "editor/ui/takes/expectations_dialog.h"

#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

namespace retake {
namespace {

enum Column { Name, Expected, Replayed };

constexpr int progressSteps = 100;
constexpr int mostRowsShown = 6;

template <class Widget>
Widget* named(Widget* widget, const char* name) {
    widget->setObjectName(name);
    return widget;
}

QLabel* makeParagraph(const char* name, const char* role = nullptr) {
    QLabel* label = named(makeLabel({}, role), name);
    label->setWordWrap(true);
    return label;
}

void say(QLabel& label, const QString& text, const QColor& color) {
    label.setStyleSheet("color: " + color.name());
    label.setText(text);
    label.setVisible(!text.isEmpty());
}

/// Text is typed without its quotes.
QString editableText(const Value& value) {
    return toQt(value.as<Unparsed>() ? value.text() : valueText(value));
}

} // namespace

ExpectationsDialog::ExpectationsDialog(QWidget* parent, Project project, Take take, const std::string& name,
                                       Comparison comparison)
    : QDialog(parent),
      project_(std::move(project)),
      take_(std::move(take)),
      comparison_(std::move(comparison)),
      name_(named(new QLineEdit(toQt(name)), "name")),
      nameFault_(makeParagraph("nameFault")),
      summary_(makeParagraph("summary", "faint")),
      progress_(new QProgressBar),
      warning_(makeParagraph("warning")),
      choices_(new QWidget),
      goal_(named(new QCheckBox(tr("Reaches the goal")), "goal")),
      goalFact_(makeLabel({}, "faint")),
      inTime_(named(new QCheckBox(tr("No later than tick")), "inTime")),
      byTick_(named(new QSpinBox, "byTick")),
      noDeaths_(named(new QCheckBox(tr("No deaths")), "noDeaths")),
      deathFact_(makeLabel({}, "faint")),
      exactState_(named(new QCheckBox(tr("Exact state")), "exactState")),
      variables_(named(new QTreeWidget, "variables")),
      verdict_(makeParagraph("verdict")) {
    setWindowTitle(comparison_ ? tr("Keep as Test") : tr("Expectations of %1").arg(toQt(name)));
    layOut();
    connect(name_, &QLineEdit::textChanged, this, &ExpectationsDialog::refresh);
    connect(byTick_, &QSpinBox::valueChanged, this, &ExpectationsDialog::refresh);
    for (const QCheckBox* box : {goal_, inTime_, noDeaths_, exactState_}) {
        connect(box, &QCheckBox::toggled, this, &ExpectationsDialog::refresh);
    }
    connect(variables_, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* row, int column) {
        if (column == Expected) {
            row->setCheckState(Name, Qt::Checked);
        }
        refresh();
    });
    connect(variables_, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* row, int column) {
        if (column == Expected && row->flags().testFlag(Qt::ItemIsEditable)) {
            variables_->editItem(row, Expected);
        }
    });
    connect(&job_, &BackgroundJob::failed, this, [this](const Diagnostic& why) {
        progress_->hide();
        summary_->setText(tr("It cannot be replayed."));
        say(*warning_, headline(why.message), theme().error);
    });
    job_.start([this, project = project_, take = take_](const std::stop_token& stop,
                                                        const BackgroundJob::Post& post) {
        const auto progress = [&](double share) {
            post([this, share] { progress_->setValue(int(share * progressSteps)); });
        };
        if (auto outcome = outcomeOf(project, take, "", Tracing::PlayerAndState, stop, progress)) {
            post([this, outcome = std::move(*outcome)] { takeUp(outcome); });
        }
    });
    refresh();
}

void ExpectationsDialog::layOut() {
    summary_->setText(tr("Replaying it against the project as it is now…"));
    progress_->setRange(0, progressSteps);
    progress_->setTextVisible(false);
    progress_->setFixedHeight(4);
    warning_->hide();
    byTick_->setRange(1, std::numeric_limits<int>::max());
    byTick_->setFixedWidth(100);
    variables_->setHeaderLabels({tr("Variable"), tr("Must end as"), tr("Ends as")});
    variables_->setRootIsDecorated(false);
    variables_->setUniformRowHeights(true);
    variables_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    variables_->setSelectionMode(QAbstractItemView::NoSelection);
    variables_->header()->setSectionResizeMode(QHeaderView::Stretch);
    variables_->hide();

    auto* indented = new QHBoxLayout;
    indented->addSpacing(20);
    indented->addWidget(inTime_);
    auto* grid = new QGridLayout(choices_);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(16);
    grid->setColumnStretch(1, 1);
    grid->addWidget(makeLabel(tr("The test expects"), "heading"), 0, 0, 1, 2);
    grid->addWidget(goal_, 1, 0);
    grid->addWidget(goalFact_, 1, 1);
    grid->addLayout(indented, 2, 0);
    grid->addWidget(byTick_, 2, 1, Qt::AlignLeft);
    grid->addWidget(noDeaths_, 3, 0);
    grid->addWidget(deathFact_, 3, 1);
    grid->addWidget(exactState_, 4, 0);
    grid->addWidget(makeLabel(tr("Almost any edit of the level turns this red"), "faint"), 4, 1);
    grid->addWidget(variables_, 5, 0, 1, 2);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    confirm_ = named(buttons->addButton(comparison_ ? tr("Keep") : tr("OK"), QDialogButtonBox::AcceptRole),
                     "confirm");
    confirm_->setProperty("role", "primary");
    confirm_->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* naming = new QWidget;
    auto* row = new QHBoxLayout(naming);
    row->setContentsMargins({});
    row->addWidget(makeLabel(tr("Name")));
    row->addWidget(name_);
    name_->selectAll();

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    for (QWidget* part : std::initializer_list<QWidget*>{naming, nameFault_, summary_, progress_, warning_,
                                                         choices_, verdict_, buttons}) {
        layout->addWidget(part);
    }
    naming->setVisible(comparison_ != nullptr);
    choices_->setFixedWidth(460);
    layout->setSizeConstraint(QLayout::SetFixedSize);
}

void ExpectationsDialog::takeUp(const TakeOutcome& outcome) {
    const std::vector<std::int64_t>& goals = outcome.trace.goals;
    const Expectations expected = take_.props->expect.value_or(
        Expectations{.goal = comparison_ && !goals.empty(), .noDeaths = comparison_ && outcome.deaths == 0});
    progress_->hide();
    summary_->setText(tr("Replayed against the project as it is now: it starts in %1 and ends at %2.")
                          .arg(toQt(outcome.levelAt(0)), translatedMessage(tickText(outcome.ticks))));
    say(*warning_, comparison_ ? comparison_(outcome) : QString(), theme().warning);

    if (const std::size_t count = std::max(goals.size(), goalsKept(take_)); count > 1) {
        goal_->setText(tr("Reaches all %1 goals").arg(count));
        inTime_->setText(tr("The first by tick"));
    }
    goal_->setChecked(expected.goal || expected.byTick);
    goalFact_->setText(goals.empty()       ? tr("It does not")
                       : goals.size() == 1 ? tr("It does, at %1").arg(translatedMessage(tickText(goals[0])))
                                           : tr("It reaches %1, the first at %2")
                                                 .arg(goals.size())
                                                 .arg(translatedMessage(tickText(goals[0]))));
    inTime_->setChecked(expected.byTick.has_value());
    byTick_->setValue(int(std::min<std::int64_t>(
        expected.byTick.value_or(goals.empty() ? outcome.ticks : goals[0]), byTick_->maximum())));
    noDeaths_->setChecked(expected.noDeaths);
    deathFact_->setText(outcome.firstDeath ? QString(outcome.deaths == 1 ? tr("%1 death, at %2")
                                                                         : tr("%1 deaths, the first at %2"))
                                                 .arg(outcome.deaths)
                                                 .arg(translatedMessage(tickText(outcome.firstDeath->tick)))
                                           : tr("There are none"));
    exactState_->setChecked(!expected.state.empty());
    outcome_ = outcome;
    listVariables(expected.variables);
    refresh();
}

void ExpectationsDialog::listVariables(const Record& expected) {
    const QSignalBlocker quiet(variables_);
    for (const auto& [name, value] : outcome_->variables.merged(expected)) {
        const Value& replayed = outcome_->variables[name];
        auto* row =
            new QTreeWidgetItem(variables_, {toQt(name), editableText(value), editableText(replayed)});
        row->setCheckState(Name, expected[name].isSet() ? Qt::Checked : Qt::Unchecked);
        row->setForeground(Replayed, theme().faint);
        if (value.as<Unparsed>()) {
            row->setFlags(row->flags() | Qt::ItemIsEditable);
            row->setToolTip(Expected, tr("Click to change"));
        }
    }
    const int rows = std::min(variables_->topLevelItemCount(), mostRowsShown);
    variables_->setVisible(rows > 0);
    variables_->setFixedHeight(variables_->header()->sizeHint().height() +
                               rows * variables_->sizeHintForRow(0) + 4);
}

Expectations ExpectationsDialog::expectations() const {
    const Expectations before = take_.props->expect.value_or(Expectations());
    Expectations expected{.goal = goal_->isChecked(), .noDeaths = noDeaths_->isChecked()};
    if (expected.goal && inTime_->isChecked()) {
        expected.byTick = byTick_->value();
    }
    if (exactState_->isChecked()) {
        expected.state = before.state.empty() ? outcome_->state : before.state;
    }
    const Record listed = outcome_->variables.merged(before.variables);
    for (int index = 0; index < variables_->topLevelItemCount(); ++index) {
        if (const QTreeWidgetItem& row = *variables_->topLevelItem(index);
            row.checkState(Name) == Qt::Checked) {
            const std::string name = fromQt(row.text(Name));
            const auto* scalar = listed[name].as<Unparsed>();
            expected.variables.set(name, scalar ? Unparsed{fromQt(row.text(Expected)), scalar->quoted}
                                                : listed[name]);
        }
    }
    return expected;
}

std::string ExpectationsDialog::name() const {
    return fromQt(name_->text().trimmed());
}

Take ExpectationsDialog::take() const {
    const Take expecting = withExpectations(take_, expectations());
    return comparison_ || judge(expecting, "", *outcome_).passed() ? withRunKept(expecting, *outcome_)
                                                                   : expecting;
}

void ExpectationsDialog::refresh() {
    const QString fault = comparison_ ? headline(newNameFault(project_, {AssetKind::Take, name()})) : "";
    say(*nameFault_, fault, theme().error);
    choices_->setEnabled(outcome_.has_value());
    confirm_->setEnabled(outcome_ && fault.isEmpty());
    inTime_->setEnabled(goal_->isChecked());
    byTick_->setEnabled(goal_->isChecked() && inTime_->isChecked());
    if (!outcome_) {
        verdict_->hide();
        return;
    }
    const Take kept = take();
    if (const TakeCheck check = judge(kept, "", *outcome_); check.passed()) {
        say(*verdict_, tr("It passes: %1.").arg(translatedMessage(describeExpectations(kept, *outcome_))),
            theme().success);
    } else {
        say(*verdict_,
            tr("It fails: %1.").arg(translatedMessage(check.problems.front().message).section('\n', 0, 0)),
            theme().error);
    }
}

} // namespace retake
