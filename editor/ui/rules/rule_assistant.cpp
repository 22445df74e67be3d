#include "editor/ui/rules/rule_assistant.h"

#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/tile_picker.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/common/workbench.h"
#include "editor/ui/rules/scratch_map.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace retake {
namespace {

QComboBox* makeChoice(const char* name, QWidget* parent) {
    auto* choice = new QComboBox(parent);
    choice->setObjectName(name);
    choice->setMaxVisibleItems(20);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return choice;
}

/// The tileset that is being painted with, if any.
std::string tilesetInHand(const ToolChoices& choices) {
    const std::vector<StampSheet>& sheets = choices.stamp.sheets;
    return choices.tool == ToolKind::Terrain || sheets.empty() || sheets[0].tilesets.empty()
               ? choices.terrain.tileset
               : sheets[0].tilesets[0];
}

} // namespace

RuleAssistant::RuleAssistant(Workbench& workbench, std::string ruleSet, std::string level, Id source)
    : QDialog(&workbench),
      workbench_(workbench),
      makesRuleSet_(ruleSet.empty()),
      ruleSet_(std::move(ruleSet)),
      level_(std::move(level)),
      source_(source),
      tilesets_(makeChoice("tileset", this)),
      recipe_(makeChoice("recipe", this)),
      sources_(makeChoice("source", this)),
      values_(makeChoice("value", this)),
      name_(new QLineEdit),
      picker_(new TilePicker),
      preview_(new ScratchMap),
      advice_(makeLabel({})),
      outcome_(makeLabel({}, "faint")),
      problem_(makeLabel({}, "error")),
      create_(new QPushButton(makesRuleSet_ ? tr("Create") : tr("Add Group"))) {
    setWindowTitle(!makesRuleSet_   ? tr("Add Rules from Tiles")
                   : level_.empty() ? tr("New Rule Set")
                                    : tr("New Rule Layer"));
    layOut();
    name_->setObjectName("name");
    name_->setText(makesRuleSet_ ? toQt(unusedName(workbench.project(), AssetKind::RuleSet, "ground")) : "");

    const auto* rules = workbench.project().find<RuleSet>(ruleSet_);
    listSources();
    listValues();
    listTilesets(rules ? rules->props->tileset : tilesetInHand(workbench.toolbox().choices()));
    // A rule set has one tileset, which its other groups rely on.
    tilesets_->setEnabled(!rules || !workbench.project().find<Tileset>(rules->props->tileset));

    connect(&workbench.workspace(), &Workspace::changed, this, &RuleAssistant::offerNewTileset);
    connect(tilesets_, &QComboBox::currentIndexChanged, this, &RuleAssistant::takeTileset);
    connect(recipe_, &QComboBox::currentIndexChanged, this, &RuleAssistant::refresh);
    connect(values_, &QComboBox::currentIndexChanged, this, &RuleAssistant::refresh);
    connect(sources_, &QComboBox::currentIndexChanged, this, [this] {
        source_ = Id{sources_->currentData().toULongLong()};
        listValues();
        refresh();
    });
    connect(name_, &QLineEdit::textChanged, this, &RuleAssistant::judge);
    connect(picker_, &TilePicker::picked, this, [this](Rect block) {
        picked_ = block;
        if (!recipes_.empty() && recipes_[recipe_->currentIndex()].kind == RuleRecipe::Kind::Terrain) {
            const auto guess = std::ranges::find(recipes_, RuleRecipe::Kind::Guess, &RuleRecipe::kind);
            recipe_->setCurrentIndex(int(guess - recipes_.begin()));
        } else {
            refresh();
        }
    });
}

void RuleAssistant::layOut() {
    auto* tilesetRow = new QHBoxLayout;
    tilesetRow->addWidget(tilesets_);
    if (makesRuleSet_ && workbench_.command("tileset.new")) {
        auto* make = new QPushButton(tr("New Tileset…"));
        make->setAutoDefault(false);
        make->setProperty("role", workbench_.project().names(AssetKind::Tileset).empty() ? "primary" : "");
        connect(make, &QPushButton::clicked, this, [this] { workbench_.trigger("tileset.new"); });
        tilesetRow->addWidget(make);
    }
    auto* choices = new QFormLayout;
    choices->addRow(tr("Tileset"), tilesetRow);
    choices->addRow(tr("Read as"), recipe_);
    auto* left = new QVBoxLayout;
    left->addWidget(makeLabel(tr("1. Pick the tiles"), "heading"));
    left->addLayout(choices);
    left->addWidget(advice_);
    left->addWidget(picker_, 1);

    auto* naming = new QFormLayout;
    naming->addRow(tr("Name"), name_);
    if (!makesRuleSet_ || level_.empty()) {
        sources_->hide();
    } else {
        naming->addRow(tr("Paint on"), sources_);
    }
    naming->addRow(tr("Value"), values_);
    auto* right = new QVBoxLayout;
    right->addWidget(makeLabel(tr("2. Try them: paint here, right-click to erase"), "heading"));
    right->addWidget(preview_, 1);
    right->addWidget(outcome_);
    right->addSpacing(8);
    right->addWidget(makeLabel(tr("3. Say what they draw"), "heading"));
    right->addLayout(naming);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(create_, QDialogButtonBox::AcceptRole);
    create_->setObjectName("create");
    create_->setProperty("role", "primary");
    create_->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &RuleAssistant::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (QLabel* label : {advice_, outcome_, problem_}) {
        label->setWordWrap(true);
    }

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(16, 16, 16, 12);
    layout->setHorizontalSpacing(20);
    layout->setVerticalSpacing(12);
    for (QLayout* part : std::initializer_list<QLayout*>{left, right, tilesetRow, choices, naming}) {
        part->setSpacing(8);
    }
    layout->addLayout(left, 0, 0);
    layout->addLayout(right, 0, 1);
    layout->addWidget(problem_, 1, 0);
    layout->addWidget(buttons, 1, 1);
    layout->setColumnStretch(0, 4);
    layout->setColumnStretch(1, 5);
    resize(1000, 560);
}

const Tileset* RuleAssistant::tileset() const {
    return workbench_.project().find<Tileset>(fromQt(tilesets_->currentText()));
}

int RuleAssistant::value() const {
    return values_->currentData().toInt();
}

RuleContext RuleAssistant::context() const {
    if (!makesRuleSet_) {
        return RuleContext::of(workbench_.project(), ruleSet_, level_);
    }
    const Level none;
    const auto* level = workbench_.project().find<Level>(level_);
    const Layer* source = level ? level->findLayer(source_) : nullptr;
    return {tileset() ? ruleGrid(level ? *level : none, source_, *tileset()) : Grid(),
            source ? source->props->legend : std::vector<LegendEntry>()};
}

void RuleAssistant::listTilesets(const std::string& chosen) {
    const QSignalBlocker quiet(tilesets_);
    tilesets_->clear();
    for (const std::string& name : workbench_.project().names(AssetKind::Tileset)) {
        tilesets_->addItem(icon("tileset"), toQt(name));
    }
    tilesets_->setCurrentText(toQt(chosen));
    takeTileset();
}

void RuleAssistant::listSources() {
    sources_->addItem(icon("add"), tr("A new value layer"));
    const auto* level = workbench_.project().find<Level>(level_);
    for (const Ptr<Layer>& layer : level ? level->layers : std::vector<Ptr<Layer>>()) {
        if (layer->props->kind == LayerKind::Values) {
            sources_->addItem(icon("layer-values"), toQt(layer->props->name), qulonglong(layer->id().bits));
        }
    }
    sources_->setCurrentIndex(std::max(sources_->findData(qulonglong(source_.bits)), 0));
    source_ = Id{sources_->currentData().toULongLong()};
}

void RuleAssistant::listValues() {
    const QSignalBlocker quiet(values_);
    const RuleContext known = context();
    values_->clear();
    for (const LegendEntry& entry : known.legend) {
        values_->addItem(swatch(known.colorOf(entry.value)), known.nameOf(entry.value), entry.value);
    }
    if (!makesRuleSet_) {
        values_->addItem(swatch(theme().text), known.nameOf(pattern::anyValue), pattern::anyValue);
        return;
    }
    int unused = 1;
    while (values_->findData(unused) >= 0) {
        ++unused;
    }
    if (unused <= highestCellValue) {
        values_->addItem(swatch(known.colorOf(unused)),
                         level_.empty() ? known.nameOf(unused) : tr("A new solid value"), unused);
    }
}

void RuleAssistant::takeTileset() {
    const QSignalBlocker quiet(recipe_);
    picker_->showTileset(workbench_.project(), fromQt(tilesets_->currentText()));
    picked_ = {};
    recipes_ = tileset() ? recipesFor(*tileset()) : std::vector<RuleRecipe>();
    recipe_->clear();
    for (const RuleRecipe& recipe : recipes_) {
        recipe_->addItem(recipe.title);
    }
    refresh();
}

void RuleAssistant::offerNewTileset(const Change& change) {
    for (const AssetChange& asset : change.diff.assets) {
        if (asset.key.kind == AssetKind::Tileset && !asset.before && tilesets_->isEnabled()) {
            listTilesets(asset.key.name);
        }
    }
}

void RuleAssistant::refresh() {
    const RuleContext known = context();
    group_ = {};
    if (tileset() && !recipes_.empty()) {
        const RuleRecipe& recipe = recipes_[recipe_->currentIndex()];
        picker_->setBlock(blockFor(recipe, picked_, picker_->tiles()));
        group_ = groupFrom(recipe, workbench_.project(), *tileset(), picker_->block(), known.grid, value());
        const bool tooSmall =
            recipe.kind == RuleRecipe::Kind::Layout && !picked_.empty() && group_.rules.empty();
        advice_->setText(tooSmall ? tr("This tileset is too small for that layout.") : recipe.advice);
    } else {
        advice_->setText(tilesets_->count() == 0
                             ? tr("The project has no tileset yet. Make one from your sheet first.")
                             : tr("This tileset cannot be read; see the Problems panel."));
    }
    const std::size_t count = group_.rules.size();
    outcome_->setText(count == 0   ? tr("No rules yet: pick tiles that have art.")
                      : count == 1 ? tr("1 rule. You can change it, and add more, afterwards.")
                                   : tr("%1 rules. You can change each of them afterwards.").arg(count));
    name_->setPlaceholderText(makesRuleSet_ ? "" : values_->currentText());
    preview_->setValue(value());
    preview_->showRules(workbench_.project(),
                        Props<RuleSetProps>::of({fromQt(tilesets_->currentText()), {group_}}), known);
    judge();
}

void RuleAssistant::judge() {
    const AssetKey key{AssetKind::RuleSet, fromQt(name_->text().trimmed())};
    const QString fault =
        makesRuleSet_ ? translatedMessage(newNameFault(workbench_.project(), key)) : QString();
    problem_->setText(capitalised(fault));
    create_->setEnabled(fault.isEmpty() && !group_.rules.empty());
}

void RuleAssistant::accept() {
    const std::string name = fromQt(name_->text().trimmed());
    const std::string tilesetName = fromQt(tilesets_->currentText());
    const Id source = source_ ? source_ : freshId();
    group_.name = makesRuleSet_ ? labelOf(name) : name.empty() ? fromQt(values_->currentText()) : name;

    const Edit addGroup = [&](const Project& project) {
        return withField(withInserted(project, ruleSet_, {position_}, RuleGroup::schema().encode(group_)),
                         {AssetKind::RuleSet, ruleSet_}, {"tileset"}, tilesetName);
    };
    const Edit addRuleSet = [&](const Project& project) {
        const Project next = project.with(name, RuleSet(Props<RuleSetProps>::of({tilesetName, {group_}})));
        return level_.empty() ? next : withRuleLayer(next, {level_, name, source, value()});
    };
    if (workbench_.workspace().edit(windowTitle(), makesRuleSet_ ? addRuleSet : addGroup)) {
        ruleSet_ = makesRuleSet_ ? name : ruleSet_;
        source_ = source;
        QDialog::accept();
    }
}

} // namespace retake
