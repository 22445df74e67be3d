#include "editor/ui/rules/rule_document.h"

#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/inspector/form.h"
#include "editor/ui/rules/output_editor.h"
#include "editor/ui/rules/pattern_editor.h"
#include "editor/ui/rules/rule_assistant.h"
#include "editor/ui/rules/rule_list.h"
#include "editor/ui/rules/scratch_map.h"
#include "runtime/storage/yaml_reader.h"
#include "runtime/storage/yaml_writer.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolBar>
#include <QToolButton>

namespace retake {
namespace {

enum Page { NoRules, GroupSelected, RuleSelected };

/// A widget with the background of a panel, whose parts lie one below the other.
QVBoxLayout* makeColumn(int margin) {
    auto* widget = new QWidget;
    widget->setAutoFillBackground(true);
    auto* layout = new QVBoxLayout(widget);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(margin / 2);
    return layout;
}

QLabel* makeNote(const QString& text, const char* role = "faint") {
    QLabel* label = makeLabel(text, role);
    label->setWordWrap(true);
    return label;
}

Record newGroup() {
    return RuleGroup::schema().encode({.name = fromQt(tr("New group"))});
}

/// The last rule or group that begins on that line of the file or before it.
RuleAddress addressOfLine(const Record& record, int line) {
    const auto lastBefore = [line](const List& list) {
        const auto later =
            std::ranges::find_if(list, [line](const Value& each) { return each.line() > line; });
        return int(later - list.begin()) - 1;
    };
    const List& groups = record["groups"].list();
    const int group = lastBefore(groups);
    return {group, group < 0 ? -1 : lastBefore(groups[group].record()["rules"].list())};
}

constexpr const char* ruleMimeType = "application/x-retake-rule";
constexpr const char* groupMimeType = "application/x-retake-rule-group";

const Schema& schemaOf(bool rule) {
    if (rule) {
        return Rule::schema();
    }
    return RuleGroup::schema();
}

/// As its file has it, so that it can go to another project too.
void copyToClipboard(const Record& ruleSet, RuleAddress at) {
    const std::string text =
        writeYaml(valueAt(ruleSet, at.path()).record(), schemaOf(at.isRule()), "clipboard");
    auto* data = new QMimeData;
    data->setData(at.isRule() ? ruleMimeType : groupMimeType, QByteArray::fromStdString(text));
    data->setText(toQt(text));
    QGuiApplication::clipboard()->setMimeData(data);
}

bool clipboardHolds(const char* mimeType) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    return data && data->hasFormat(mimeType);
}

/// Puts the rule or group that is on the clipboard at `at`. A rule gets a group if there is none.
Project withPasted(const Project& project, const std::string& ruleSet, RuleAddress at) {
    const char* mimeType = at.isRule() ? ruleMimeType : groupMimeType;
    if (!clipboardHolds(mimeType)) {
        throw Failure("", 0, fromQt(tr("copy a rule or a group first")));
    }
    const std::string text = QGuiApplication::clipboard()->mimeData()->data(mimeType).toStdString();
    Diagnostics reportedByChecks;
    const Record record =
        conform(schemaOf(at.isRule()), readYaml(text, "clipboard"), "clipboard", reportedByChecks);
    const bool needsGroup = at.isRule() && require<RuleSet>(project, ruleSet).props->groups.empty();
    return withInserted(needsGroup ? withInserted(project, ruleSet, {0}, newGroup()) : project, ruleSet, at,
                        record);
}

} // namespace

RuleDocument::RuleDocument(Workbench& workbench, std::string name)
    : workbench_(workbench),
      name_(std::move(name)),
      list_(new RuleList),
      pages_(new QStackedWidget),
      pattern_(new PatternEditor),
      side_(new QComboBox),
      values_(new QListWidget),
      outputs_(new OutputEditor),
      fault_(makeNote({}, "error")),
      preview_(new ScratchMap) {
    pages_->setAutoFillBackground(true);
    pages_->addWidget(makeEmptyState("layer-rules", tr("Rules turn the values that you paint into tiles."),
                                     tr("Add Rules from Tiles…"), [this] { addFromTiles(); }));
    pages_->addWidget(makeEmptyState(
        "layer-rules", tr("Select a rule to change it. Rules are tried from the top of the list."),
        tr("Add a Rule to This Group"), [this] { addRule(); }));
    pages_->addWidget(makeRulePage());

    auto* right = new QSplitter(Qt::Vertical);
    right->addWidget(pages_);
    right->addWidget(makePreview());
    right->setSizes({330, 270});
    auto* whole = new QSplitter;
    whole->addWidget(makeListSide());
    whole->addWidget(right);
    whole->setStretchFactor(1, 1);
    whole->setSizes({230, 570});
    right->setChildrenCollapsible(false);
    whole->setChildrenCollapsible(false);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(whole);
    setFocusProxy(list_);

    connectEditors();
    connect(&workbench.workspace(), &Workspace::changed, this, [this] {
        if (isVisible()) {
            refresh();
        }
    });
    refresh();
    select({0, 0});
}

QWidget* RuleDocument::makeListSide() {
    QToolBar* bar = makeToolBar();
    for (const char* id : {"rules.add_rule", "rules.add_group", "rules.add_from_tiles"}) {
        bar->addAction(workbench_.command(id));
    }
    bar->addSeparator();
    QAction* duplicate =
        bar->addAction(icon("duplicate"), tr("Duplicate"), this, [this] { perform(EditAction::Duplicate); });
    QAction* remove =
        bar->addAction(icon("trash"), tr("Delete"), this, [this] { perform(EditAction::Delete); });
    list_->addAction(workbench_.command("rules.add_rule"));
    list_->addAction(tr("Copy"), this, [this] { perform(EditAction::Copy); });
    list_->addAction(tr("Paste"), this, [this] { perform(EditAction::Paste); });
    list_->addActions({duplicate, remove});
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);

    QVBoxLayout* column = makeColumn(0);
    column->addWidget(bar);
    column->addWidget(list_);
    return column->parentWidget();
}

QWidget* RuleDocument::makeRulePage() {
    side_->setObjectName("patternSide");
    side_->setToolTip(tr("How many cells the pattern looks at"));
    for (int side = 1; side <= pattern::largestSide; side += 2) {
        side_->addItem(QString("%1 × %1").arg(side), side);
    }
    values_->setObjectName("values");
    values_->setFlow(QListView::LeftToRight);
    values_->setWrapping(true);
    values_->setResizeMode(QListView::Adjust);
    values_->setIconSize({12, 12});
    values_->setFixedHeight(3 * values_->fontMetrics().height() + 24);
    values_->setFocusPolicy(Qt::NoFocus);
    fault_->setObjectName("ruleFault");

    auto* heading = new QHBoxLayout;
    heading->addWidget(makeLabel(tr("Where the cells are"), "heading"), 1);
    heading->addWidget(side_);
    auto* when = new QVBoxLayout;
    when->addLayout(heading);
    when->addWidget(values_);
    when->addWidget(pattern_, 1);
    when->addWidget(makeNote(tr("Click: is. Right-click: is not. Again: anything.")));
    auto* halves = new QHBoxLayout;
    halves->setSpacing(14);
    halves->addLayout(when, 1);
    halves->addWidget(outputs_, 1);
    when->setSpacing(4);

    QVBoxLayout* column = makeColumn(8);
    column->addWidget(fault_);
    column->addLayout(halves, 1);
    return column->parentWidget();
}

QWidget* RuleDocument::makePreview() {
    QLabel* count = makeLabel({}, "faint");
    count->setObjectName("markedCount");
    count->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(preview_, &ScratchMap::evaluated, count, [this, count] {
        const std::size_t cells = preview_->markedCells().size();
        const QString where =
            cells == 0 ? tr("nowhere here") : counted(qint64(cells), "on %n cell", "on %n cells");
        const QString applies =
            (selected_.isRule() ? tr("This rule applies %1. ") : tr("This group applies %1. ")).arg(where);
        count->setText(
            tr("%1Paint to try it; Ctrl+click finds a tile's rule.").arg(selected_.group < 0 ? "" : applies));
    });
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 2, 4, 2);
    bar->setSpacing(2);
    bar->addWidget(makeLabel(tr("Preview"), "heading"));
    bar->addSpacing(8);
    bar->addWidget(count, 1);
    bar->addWidget(makeIconButton("eraser", tr("Clear the preview"), [this] { preview_->reset(false); }));
    bar->addWidget(makeIconButton("revert", tr("Back to the sample"), [this] { preview_->reset(true); }));

    QVBoxLayout* column = makeColumn(0);
    column->addLayout(bar);
    column->addWidget(preview_, 1);
    return column->parentWidget();
}

void RuleDocument::connectEditors() {
    connect(list_, &RuleList::chosen, this, &RuleDocument::select);
    connect(preview_, &ScratchMap::ruleChosen, this, &RuleDocument::select);
    connect(list_, &RuleList::enabledToggled, this, [this](RuleAddress at, bool enabled) {
        change(enabled ? tr("Turn On") : tr("Turn Off"), selected_, [&](const Project& project) {
            return withField(project, {AssetKind::RuleSet, name_}, at.path() / "enabled",
                             enabled ? Value() : Value(false));
        });
    });
    connect(list_, &RuleList::dragged, this, [this](RuleAddress from, RuleAddress to) {
        change(from.isRule() ? tr("Move Rule") : tr("Move Group"), to,
               [&](const Project& project) { return withMoved(project, name_, from, to); });
    });
    connect(values_, &QListWidget::currentRowChanged, this, [this] {
        pattern_->setValue(value());
        preview_->setValue(value());
    });
    connect(side_, &QComboBox::activated, this, [this] {
        const int side = side_->currentData().toInt();
        change(tr("Resize Pattern"), selected_,
               ruleEdit([side](Rule& rule) { rule.pattern = resized(rule.pattern, side); }));
    });
    connect(pattern_, &PatternEditor::painted, this, [this](const Pattern& pattern) {
        if (!stroke_) {
            stroke_ = std::make_unique<Gesture>(workbench_.workspace(), tr("Change Pattern"));
        }
        stroke_->advance(ruleEdit([&](Rule& rule) { rule.pattern = pattern; }));
    });
    connect(pattern_, &PatternEditor::strokeEnded, this, [this](bool kept) {
        if (const std::unique_ptr<Gesture> stroke = std::move(stroke_); stroke && kept) {
            stroke->commit();
        }
    });
    connect(outputs_, &OutputEditor::chosen, this, [this](const std::vector<RuleOutput>& outputs) {
        change(tr("Change Rule's Tiles"), selected_, ruleEdit([&](Rule& rule) { rule.tiles = outputs; }));
    });
}

QWidget* RuleDocument::makeInspector() {
    inspectorTitle_ = makeLabel({}, "heading");
    usage_ = makeNote({});
    form_ = new Form(workbench_);
    QLabel* setTitle = makeLabel(tr("Rule set"), "heading");
    for (QLabel* label : {inspectorTitle_.data(), usage_.data(), setTitle}) {
        label->setContentsMargins(8, 8, 8, 0);
    }
    auto* setForm = new Form(workbench_, FormSource::ofAsset({AssetKind::RuleSet, name_}));
    QWidget* inspector = scrolling({inspectorTitle_, form_, setTitle, setForm, usage_});
    showInspector();
    return inspector;
}

Props<RuleSetProps> RuleDocument::rules() const {
    const auto* found = workbench_.project().find<RuleSet>(name_);
    return found ? found->props : Props<RuleSetProps>();
}

int RuleDocument::value() const {
    return values_->currentItem() ? values_->currentItem()->data(Qt::UserRole).toInt() : 1;
}

void RuleDocument::showEvent(QShowEvent*) {
    refresh();
}

void RuleDocument::preferLevel(const std::string& level) {
    context_.level = level;
    refresh();
}

void RuleDocument::refresh() {
    context_ = RuleContext::of(workbench_.project(), name_, context_.level);
    selected_ = nearestAddress(*rules(), selected_);
    showValues();
    showSelection();
}

void RuleDocument::showValues() {
    const int chosen = value();
    int row = 0;
    {
        const QSignalBlocker quiet(values_);
        values_->clear();
        for (int index = 0; index <= std::ssize(context_.legend); ++index) {
            const int each =
                index < std::ssize(context_.legend) ? context_.legend[index].value : pattern::anyValue;
            auto* item = new QListWidgetItem(swatch(context_.colorOf(each)), context_.nameOf(each), values_);
            item->setData(Qt::UserRole, each);
            row = each == chosen ? index : row;
        }
    }
    values_->item(values_->count() - 1)
        ->setToolTip(tr("Click: the cell is not empty. Right-click: it is empty."));
    values_->setCurrentRow(row);
}

void RuleDocument::select(RuleAddress at) {
    const Props<RuleSetProps> all = rules();
    selected_ = nearestAddress(*all, at);
    showSelection();
    const Rule* rule = findRule(*all, {selected_.group, std::max(selected_.rule, 0)});
    const auto entry = std::ranges::find(context_.legend, rule ? subjectOf(*rule) : 0, &LegendEntry::value);
    if (entry != context_.legend.end()) {
        values_->setCurrentRow(int(entry - context_.legend.begin()));
    }
}

void RuleDocument::showSelection() {
    const Project& project = workbench_.project();
    const Props<RuleSetProps> all = rules();
    const Rule* rule = findRule(*all, selected_);
    list_->showRules(project, name_, context_, selected_);
    preview_->showRules(project, all, context_, selected_);
    pages_->setCurrentIndex(rule ? RuleSelected : selected_.group < 0 ? NoRules : GroupSelected);
    if (rule) {
        const std::string fault = ruleFault(*rule);
        fault_->setText(
            tr("This rule is skipped: %1. Click the pattern to mend it.").arg(translatedMessage(fault)));
        fault_->setVisible(!fault.empty());
        side_->setCurrentIndex(sideOf(rule->pattern) / 2);
        pattern_->showPattern(rule->pattern, context_);
        outputs_->showOutputs(project, all->tileset, rule->tiles);
    }
    showInspector();
}

void RuleDocument::showInspector() {
    if (!form_) {
        return;
    }
    inspectorTitle_->setText(selected_.isRule() ? tr("Rule") : tr("Group"));
    inspectorTitle_->setVisible(selected_.group >= 0);
    usage_->setText(
        context_.level.empty()
            ? tr("No layer uses it yet. Add a rule layer to a level and choose this rule set there.")
            : tr("Values and grid are shown as in the level %1.").arg(toQt(context_.level)));
    if (std::exchange(inspected_, selected_) != selected_) {
        form_->setSource(selected_.group < 0
                             ? FormSource()
                             : FormSource::ofAsset({AssetKind::RuleSet, name_}, selected_.path()));
    }
}

void RuleDocument::change(const QString& label, RuleAddress next, const Edit& edit) {
    if (workbench_.workspace().edit(label, edit) && next != selected_) {
        select(next);
    }
}

Edit RuleDocument::ruleEdit(std::function<void(Rule&)> change) const {
    return [this, change = std::move(change)](const Project& project) {
        return withRule(project, name_, selected_, change);
    };
}

void RuleDocument::addRule() {
    const RuleAddress at{std::max(selected_.group, 0), std::max(selected_.rule, 0)};
    const Record rule = Rule::schema().encode({.pattern = resized({{value()}}, 3)});
    change(tr("Add Rule"), at, [&](const Project& project) {
        return withInserted(selected_.group < 0 ? withInserted(project, name_, {0}, newGroup()) : project,
                            name_, at, rule);
    });
}

void RuleDocument::addGroup() {
    const RuleAddress at{std::max(selected_.group, 0)};
    change(tr("Add Group"), at,
           [&](const Project& project) { return withInserted(project, name_, at, newGroup()); });
}

void RuleDocument::addFromTiles() {
    const int group = std::max(selected_.group, 0);
    RuleAssistant assistant(workbench_, name_, context_.level);
    assistant.setPosition(group);
    // The tab may close while the dialog is up, if its file goes away.
    const QPointer<RuleDocument> self(this);
    if (assistant.exec() == QDialog::Accepted && self) {
        select({group, 0});
    }
}

void RuleDocument::goTo(const Place& place) {
    if (place.line > 0) {
        select(addressOfLine(rules().record(), place.line));
    }
}

void RuleDocument::reveal(const Change& change) {
    const auto* before = change.before.find<RuleSet>(name_);
    const auto* after = change.after.find<RuleSet>(name_);
    if (const auto at = before && after ? firstDifference(*before->props, *after->props) : std::nullopt) {
        select(*at);
    }
}

bool RuleDocument::supports(EditAction action) const {
    return action <= EditAction::Delete || ZoomView::supports(action);
}

void RuleDocument::perform(EditAction action) {
    const RuleAddress at = selected_;
    const QString noun = at.isRule() ? tr("Rule") : tr("Group");
    if (action == EditAction::Paste) {
        const bool rule = clipboardHolds(ruleMimeType);
        const RuleAddress to{std::max(at.group, 0), rule ? std::max(at.rule, 0) : -1};
        change(rule ? tr("Paste Rule") : tr("Paste Group"), to,
               [&](const Project& project) { return withPasted(project, name_, to); });
    } else if ((action == EditAction::Copy || action == EditAction::Cut) && at.group >= 0) {
        try {
            copyToClipboard(rules().record(), at);
        } catch (const Failure& failure) {
            workbench_.notify(failure.diagnostic);
            return;
        }
        if (action == EditAction::Cut) {
            perform(EditAction::Delete);
        }
    } else if (action == EditAction::Delete && at.group >= 0) {
        change(tr("Delete %1").arg(noun), at,
               [&](const Project& project) { return withRemoved(project, name_, at); });
    } else if (action == EditAction::Duplicate && at.group >= 0) {
        const RuleAddress copy = at.isRule() ? RuleAddress{at.group, at.rule + 1} : RuleAddress{at.group + 1};
        change(tr("Duplicate %1").arg(noun), copy, [&](const Project& project) {
            return withInserted(project, name_, copy, valueAt(rules().record(), at.path()));
        });
    } else {
        preview_->perform(action);
    }
}

} // namespace retake
