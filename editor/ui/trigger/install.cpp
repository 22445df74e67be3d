#include "editor/ui/trigger/install.h"

#include "editor/core/edits.h"
#include "editor/core/names.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/tools/entities/entity_edits.h"
#include "editor/tools/entities/picking.h"
#include "editor/tools/triggers/trigger_marks.h"
#include "editor/ui/common/document_tabs.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/inspector/rows.h"
#include "editor/ui/trigger/cards.h"
#include "editor/ui/trigger/recipes.h"
#include "runtime/content/trigger_words.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QLabel>
#include <QMenu>
#include <QPointer>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>
#include <QToolButton>

#include <set>
#include <utility>

namespace retake {
namespace {

constexpr int comfortableHeight = 270;
constexpr std::size_t mostListedOwners = 100;

/// Whose triggers are shown: a prefab's, a level's, or those of one of its entities.
struct Owner {
    std::optional<AssetKey> asset;
    Id entity;

    bool isLevel() const { return asset && asset->kind == AssetKind::Level && !entity; }
    Path list() const { return isLevel() ? Path{"triggers"} : Path{"components", "triggers", "list"}; }

    TriggerScope scope(const Project& project) const {
        if (!asset || asset->kind == AssetKind::Prefab) {
            return {project, nullptr, asset ? project.find<Prefab>(asset->name) : nullptr};
        }
        const auto* level = project.find<Level>(asset->name);
        const Entity* found = level ? level->findEntity(entity) : nullptr;
        return {project, level, found ? project.find<Prefab>(found->props->prefab) : nullptr,
                found ? &*found->props : nullptr};
    }

    FormSource source() const {
        FormSource source = FormSource::ofAsset(*asset);
        if (entity) {
            source.read = [self = *this](const Project& project) {
                const TriggerScope scope = self.scope(project);
                return !scope.entity
                           ? std::vector<FormSubject>()
                           : std::vector{FormSubject{scope.level->findEntity(self.entity)->props.record(),
                                                     scope.prefab ? scope.prefab->props.record() : Record()}};
            };
            source.write = [self = *this](const Project& project, const RecordChange& change) {
                return withEntities(project, self.asset->name, {self.entity}, [&](const Entity& old, Vec2) {
                    List without = old.props.record()["without"].list();
                    std::erase(without, Value("triggers"));
                    return Props<EntityProps>(
                        change(0, old.props.record())
                            .with("without", without.empty() ? Value() : Value(without)));
                });
            };
        }
        source.write = [write = source.write, read = source.read, path = list()](const Project& project,
                                                                                 const RecordChange& change) {
            const Project next = write(project, change);
            return withInteractAction(next, valueAt(read(next).at(0).own, path).list());
        };
        return source;
    }

    friend bool operator==(const Owner&, const Owner&) = default;
};

class TriggerPanel : public QWidget {
public:
    explicit TriggerPanel(Workbench& workbench) : workbench_(workbench), model_{workbench} {
        model_.update = [this] { refresh(); };
        cards_->layout()->setContentsMargins(6, 0, 6, 6);
        advice_->setWordWrap(true);
        advice_->setAlignment(Qt::AlignCenter);
        advice_->setMargin(10);
        area_ = static_cast<QScrollArea*>(scrolling({cards_, advice_}));
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addLayout(makeBar());
        layout->addWidget(area_, 1);

        timer_.setSingleShot(true);
        timer_.callOnTimeout(this, &TriggerPanel::refresh);
        connect(&workbench.workspace(), &Workspace::changed, this, [this] {
            if (isVisible() && !timer_.isActive()) {
                timer_.start(50);
            }
        });
        connect(&workbench, &Workbench::documentChanged, this, [this] {
            disconnect(following_);
            if (const LevelFocus* focus = workbench_.levelFocus()) {
                following_ =
                    connect(focus, &LevelFocus::entitiesChanged, this, &TriggerPanel::followSelection);
            }
            refresh();
        });
    }

    ~TriggerPanel() override {
        // The rows go before the model that they refer to, and losing the focus meanwhile edits nothing.
        model_.busy = true;
        delete cards_;
    }

    /// Brings the panel up, with room for a card.
    void present() {
        // The log comes along as a second tab.
        workbench_.showPanel("trigger_log");
        workbench_.showPanel("triggers");
        if (auto* dock = qobject_cast<QDockWidget*>(parentWidget());
            dock && dock->height() < comfortableHeight) {
            workbench_.resizeDocks({dock}, {comfortableHeight}, Qt::Vertical);
        }
    }

protected:
    void showEvent(QShowEvent*) override { refresh(); }

private:
    QLayout* makeBar() {
        owner_ = new Chip("triggers:owner", "value", [this](QMenu& menu) { listOwners(menu); });
        add_ = new Chip("triggers:add", "add", [this](QMenu& menu) { offerTriggers(menu); });
        add_->display(tr("+ Trigger"));
        inherited_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        openPrefab_ =
            makeIconButton("prefab", tr("Edit the prefab's triggers, for all its entities"), [this] {
                workbench_.open(
                    {AssetKey{AssetKind::Prefab, shown_.scope(workbench_.project()).entity->prefab}});
            });
        revert_ =
            makeIconButton("revert", tr("Go back to the prefab's triggers"), [this] { list().revert(); });
        auto* bar = new QHBoxLayout;
        bar->setContentsMargins(8, 3, 6, 4);
        bar->setSpacing(4);
        for (QWidget* widget : std::initializer_list<QWidget*>{makeLabel(tr("Of"), "faint"), owner_, add_,
                                                               inherited_, openPrefab_, revert_}) {
            bar->addWidget(widget, widget == inherited_ ? 1 : 0);
        }
        for (const auto& [shape, name] : {std::pair{EntityShape::Box, "rectangle"},
                                          {EntityShape::Circle, "circle"},
                                          {EntityShape::Polygon, "polygon"}}) {
            bar->addWidget(
                makeIconButton(name, tr("Draw a trigger area: %1").arg(name), [this, chosen = shape] {
                    workbench_.toolbox().choose([&](ToolChoices& choices) {
                        choices.tool = ToolKind::Trigger;
                        choices.shape = chosen;
                    });
                }));
        }
        return bar;
    }

    Owner wantedOwner() const {
        const std::optional<AssetKey> front = workbench_.tabs().frontKey();
        if (const LevelFocus* focus = workbench_.levelFocus()) {
            const std::set<Id>& selected = focus->entities();
            return selected.size() > 1 ? Owner{} : Owner{front, selected.empty() ? Id{} : *selected.begin()};
        }
        return front && front->kind == AssetKind::Prefab ? Owner{front} : Owner{};
    }

    BoundField list() {
        const Schema& schema =
            shown_.isLevel() ? static_cast<const Schema&>(LevelProps::schema()) : EntityProps::schema();
        return {model_, *schema.fieldAt(shown_.list()), shown_.list()};
    }

    void followSelection() {
        const LevelFocus* focus = workbench_.levelFocus();
        if (focus && focus->choices().tool == ToolKind::Trigger && focus->entities().size() == 1) {
            present();
        }
        refresh();
    }

    void refresh() {
        if (!isVisible() || model_.busy) {
            return;
        }
        timer_.stop();
        const QScopedValueRollback busy(model_.busy, true);
        model_.focus = workbench_.levelFocus();
        if (const Owner wanted = wantedOwner(); std::exchange(shown_, wanted) != wanted) {
            cards_->truncate(0);
            if (shown_.asset) {
                model_.source = shown_.source();
                cards_->add([this] {
                    return makeTriggerCards(list(), [this] { return shown_.scope(workbench_.project()); });
                });
            }
        }
        model_.subjects = shown_.asset ? model_.source.read(model_.project()) : std::vector<FormSubject>();
        const bool lacksThem =
            !model_.subjects.empty() &&
            std::ranges::count(model_.subjects[0].own["without"].list(), Value("triggers")) > 0;
        const bool hasAny = !model_.subjects.empty() && !lacksThem && !list().common().list().empty();
        if (hasAny) {
            cards_->sync();
        }
        cards_->setVisible(hasAny);
        advice_->setVisible(!hasAny);
        showOwner();
    }

    void showOwner() {
        const bool any = !model_.subjects.empty();
        const TriggerScope scope = shown_.scope(workbench_.project());
        owner_->display(!any               ? tr("nothing")
                        : shown_.entity    ? translatedMessage(entityWords(scope.level, shown_.entity))
                        : shown_.isLevel() ? tr("the level")
                                           : tr("the prefab %1").arg(toQt(shown_.asset->name)));
        add_->setEnabled(any);
        advice_->setText(
            !any ? tr("Select one entity, or none for the level's own triggers, or open a prefab.")
            : shown_.isLevel()
                ? tr("A trigger makes something happen, with no code. Select an entity and press + Trigger, "
                     "or press %1 and draw an area. The level itself can have some too.")
                      .arg(keyOf("tool.trigger", "G"))
                : tr("Press + Trigger to say what happens, and when."));
        const bool inherits = any && scope.entity && scope.prefab &&
                              !triggersIn(scope.prefab->props.record()["components"].record()).empty();
        const bool overrides = inherits && list().isSet();
        inherited_->setText(overrides  ? tr("These replace its prefab's.")
                            : inherits ? tr("From its prefab. Changing them here affects only this one.")
                                       : "");
        openPrefab_->setVisible(inherits);
        revert_->setVisible(overrides);
    }

    void listOwners(QMenu& menu) const {
        const QPointer<LevelFocus> focus = workbench_.levelFocus();
        if (!focus) {
            menu.addAction(tr("Open a level to see its triggers"))->setEnabled(false);
            return;
        }
        addChoice(
            menu, tr("The Level"), [focus] { focus ? focus->selectEntities({}) : void(); }, shown_.isLevel());
        menu.addSeparator();
        std::multimap<std::string, Id> owners;
        for (const Id id : triggerOwners(*focus)) {
            if (owners.size() < mostListedOwners) {
                owners.emplace(entityWords(&focus->level(), id), id);
            }
        }
        for (const auto& [name, id] : owners) {
            addChoice(
                menu, translatedMessage(name),
                [this, place = Place{shown_.asset.value_or(AssetKey{AssetKind::Level, focus->levelName()}),
                                     {},
                                     id}] { workbench_.open(place); },
                id == shown_.entity);
        }
    }

    void offerTriggers(QMenu& menu) {
        const auto add = [this](const List& triggers, const std::string& variable) {
            model_.commit(tr("Add trigger"), [&](const Project& project) {
                return appending(list(),
                                 triggers)(variable.empty() ? project : withVariable(project, variable));
            });
            // The new card has no place until the layouts have run.
            QTimer::singleShot(50, this, [this] {
                area_->verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMaximum);
            });
        };
        if (!shown_.isLevel()) {
            QMenu* ready = menu.addMenu(icon("trigger"), tr("Ready-Made"));
            ready->setToolTipsVisible(true);
            for (const Recipe& recipe : recipes()) {
                addChoice(*ready, recipe.name, [add, &recipe] {
                    add(recipe.triggers, recipe.variable);
                })->setToolTip(recipe.help);
            }
        }
        addKinds(menu, TriggerEvent::schema(), shown_.scope(workbench_.project()),
                 [add](const Record& event) {
                     add({Record{{"when", event}}}, "");
                 });
    }

    Workbench& workbench_;
    FormModel model_;
    Owner shown_;
    QTimer timer_;
    QMetaObject::Connection following_;
    Column* cards_ = new Column;
    QLabel* advice_ = makeLabel({}, "faint");
    QLabel* inherited_ = makeLabel({}, "faint");
    QScrollArea* area_ = nullptr;
    Chip* owner_ = nullptr;
    Chip* add_ = nullptr;
    QToolButton* openPrefab_ = nullptr;
    QToolButton* revert_ = nullptr;
};

} // namespace

void installTriggers(Workbench& workbench) {
    auto* panel = new TriggerPanel(workbench);
    workbench.addPanel({"triggers", tr("Triggers"), Qt::BottomDockWidgetArea, "problems"}, panel);
    workbench.addPanel({"trigger_log", tr("Trigger Log"), Qt::BottomDockWidgetArea, "problems"},
                       makeTriggerLog(workbench));
    workbench.addCommand({"trigger.edit", tr("Edit Triggers"), "Entity", 2, "trigger", {"Ctrl+T"}},
                         [panel] { panel->present(); });
}

} // namespace retake
