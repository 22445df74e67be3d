#include "editor/ui/entities/install.h"

#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/tools/entities/arranging.h"
#include "editor/tools/entities/effects.h"
#include "editor/tools/entities/joints.h"
#include "editor/tools/entities/picking.h"
#include "editor/tools/entities/prefab_edits.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/entities/menus.h"
#include "editor/ui/entities/outliner.h"
#include "editor/ui/entities/selection.h"

#include <QMenu>
#include <QPointer>

namespace retake {
namespace {

using FocusCommand = std::function<void(LevelFocus&)>;

void makePrefab(Workbench& workbench, LevelFocus& focus) {
    const QPointer<LevelFocus> alive(&focus);
    const std::string label = entityLabel(firstSelected(focus));
    const std::string wanted = assetNameFault(label).empty() ? fromQt(toQt(label).toLower()) : "prefab";
    const std::optional<QString> answer = askText(
        &workbench, tr("Make prefab"), tr("Name of the new prefab"),
        toQt(unusedName(focus.project(), AssetKind::Prefab, wanted)), [&](const QString& name) {
            return translatedMessage(newNameFault(workbench.project(), {AssetKind::Prefab, fromQt(name)}));
        });
    if (answer && alive) {
        const std::string name = fromQt(*answer);
        editSelection(focus, tr("Make prefab"),
                      [&](const Project& project, const std::string& level, const EntityIds& ids) {
                          return withPrefabFrom(project, level, ids, name);
                      });
        if (focus.project().find<Prefab>(name)) {
            focus.toolbox().choose([&](ToolChoices& choices) { choices.prefab = name; });
        }
    }
}

void rename(Workbench& workbench, LevelFocus& focus) {
    const QPointer<LevelFocus> alive(&focus);
    const std::optional<QString> name =
        askText(&workbench, tr("Rename entity"), tr("Name"), toQt(firstSelected(focus).name));
    if (name && alive) {
        editSelection(focus, tr("Rename entity"),
                      [&](const Project& project, const std::string& level, const EntityIds& ids) {
                          return withEntities(project, level, ids, [&](const Entity& entity, Vec2) {
                              return entity.props.with("name", fromQt(*name));
                          });
                      });
    }
}

void pickParent(LevelFocus& focus) {
    focus.pickEntity([&focus, children = editableEntities(focus)](Id parent) {
        if (parent) {
            focus.workspace().edit(tr("Set parent"), [&](const Project& project) {
                return withParent(project, focus.levelName(), children, parent);
            });
        }
    });
    emit focus.advised(tr("Click the entity that the selection is to move with."));
}

void selectSamePrefab(LevelFocus& focus) {
    std::set<std::pair<std::string, EntityShape>> kinds;
    for (const Id id : focus.entities()) {
        const EntityProps& props = *focus.level().findEntity(id)->props;
        kinds.emplace(props.prefab, props.shape);
    }
    EntityIds same = focus.entities();
    for (const ShownLayer& shown : shownEntityLayers(focus)) {
        shown.layer->entities.byId().forEach([&](auto, const Ptr<Entity>& entity) {
            if (!shown.locked && kinds.contains({entity->props->prefab, entity->props->shape})) {
                same.insert(entity->id());
            }
        });
    }
    focus.selectEntities(std::move(same));
}

/// Adds the Entity menu's commands, and enables each while enough entities are selected.
class EntityCommands : public QObject {
public:
    explicit EntityCommands(Workbench& workbench) : QObject(&workbench), workbench_(workbench) {
        addSnap();
        addArranging();
        addFamily();
        addPrefabs();
        addJoints();
        addEffects();
        connect(&workbench, &Workbench::documentChanged, this, &EntityCommands::followDocument);
        followDocument();
    }

private:
    void add(Command command, std::size_t least, const FocusCommand& run) {
        command.id.prepend("entity.");
        command.menu.prepend("Entity");
        command.scope = AssetKind::Level;
        QAction* action = workbench_.addCommand(command, [this, least, run] {
            if (LevelFocus* focus = workbench_.levelFocus(); focus && focus->entities().size() >= least) {
                run(*focus);
            }
        });
        needs_.emplace_back(action, least);
    }

    /// `edit` is called with the project, the level's name, the selection and then `arguments`.
    template <class Function, class... Arguments>
    void addEdit(const Command& command, std::size_t least, Function edit, Arguments... arguments) {
        add(command, least, [=](LevelFocus& focus) {
            editSelection(focus, command.text,
                          [&](const Project& project, const std::string& level, const EntityIds& ids) {
                              return edit(project, level, ids, arguments...);
                          });
        });
    }

    void addSnap() {
        Toolbox& toolbox = workbench_.toolbox();
        QAction* snap = workbench_.addCommand(
            {"entity.snap",
             tr("Snap to Grid"),
             "Entity",
             0,
             "magnet",
             {"Ctrl+Shift+G"},
             AssetKind::Level,
             true},
            [&toolbox] { toolbox.choose([](ToolChoices& choices) { choices.snap = !choices.snap; }); });
        snap->setChecked(toolbox.choices().snap);
        connect(&toolbox, &Toolbox::changed, snap,
                [&toolbox, snap] { snap->setChecked(toolbox.choices().snap); });
        add({"select_same", tr("Select All Like It"), "", 0, "same-tile"}, 1, selectSamePrefab);
        add({"reveal", tr("Go to Selection"), "", 0, "zoom-fit"}, 1, revealSelection);
    }

    void addArranging() {
        constexpr std::array edges{"left", "center", "right", "top", "middle", "bottom"};
        constexpr std::array words{QT_TR_NOOP("Align Left"),    QT_TR_NOOP("Align Centres"),
                                   QT_TR_NOOP("Align Right"),   QT_TR_NOOP("Align Top"),
                                   QT_TR_NOOP("Align Middles"), QT_TR_NOOP("Align Bottom")};
        for (std::size_t index = 0; index < edges.size(); ++index) {
            const QString edge = edges[index];
            addEdit({"align." + edge, tr(words[index]), "/Align", 1, "align-" + edge}, 2, withEntitiesAligned,
                    index < 3 ? Axis::Horizontal : Axis::Vertical, double(index % 3) / 2);
        }
        addEdit({"align.spread_x", tr("Distribute Horizontally"), "/Align", 2, "distribute-horizontal"}, 3,
                withEntitiesDistributed, Axis::Horizontal);
        addEdit({"align.spread_y", tr("Distribute Vertically"), "/Align", 2, "distribute-vertical"}, 3,
                withEntitiesDistributed, Axis::Vertical);

        addEdit({"order.front", tr("Bring to Front"), "/Order", 1, "arrow-up", {"Ctrl+Home"}}, 1,
                withEntitiesRestacked, Restack::ToFront);
        addEdit({"order.forward", tr("Bring Forward"), "/Order", 1, "chevron-up", {"Ctrl+Up"}}, 1,
                withEntitiesRestacked, Restack::Forward);
        addEdit({"order.backward", tr("Send Backward"), "/Order", 1, "chevron-down", {"Ctrl+Down"}}, 1,
                withEntitiesRestacked, Restack::Backward);
        addEdit({"order.back", tr("Send to Back"), "/Order", 1, "arrow-down", {"Ctrl+End"}}, 1,
                withEntitiesRestacked, Restack::ToBack);

        const QString turning = "/Flip and Turn";
        addEdit({"turn.flip_x", tr("Flip Entities Horizontally"), turning, 1, "flip-horizontal"}, 1,
                withEntitiesFlipped, Axis::Horizontal);
        addEdit({"turn.flip_y", tr("Flip Entities Vertically"), turning, 1, "flip-vertical"}, 1,
                withEntitiesFlipped, Axis::Vertical);
        addEdit({"turn.right", tr("Turn Entities Clockwise"), turning, 1, "rotate-right"}, 1,
                withEntitiesTurned, 90.0);
        addEdit({"turn.left", tr("Turn Entities Anticlockwise"), turning, 1, "rotate-left"}, 1,
                withEntitiesTurned, -90.0);
    }

    void addFamily() {
        add({"layer", tr("Move to Layer…"), "", 2, "layer-entities"}, 1, [this](LevelFocus& focus) {
            QMenu* menu = makeEntityPopup(&workbench_);
            addLayerChoices(*menu, focus);
            menu->popup(QCursor::pos());
        });
        add({"parent", tr("Pick Parent…"), "", 2, "link"}, 1, pickParent);
        addEdit({"unparent", tr("Detach from Parent"), "", 2}, 1, withParent, Id{});
        add({"rename", tr("Rename Entity…"), "", 2, "rename"}, 1,
            [this](LevelFocus& focus) { rename(workbench_, focus); });
    }

    void addPrefabs() {
        add({"make_prefab", tr("Make Prefab from Selection…"), "", 3, "prefab"}, 1,
            [this](LevelFocus& focus) { makePrefab(workbench_, focus); });
        add({"open_prefab", tr("Open Prefab"), "", 3, "open"}, 1, [this](LevelFocus& focus) {
            if (const std::string prefab = firstSelected(focus).prefab; prefab.empty()) {
                workbench_.notify(tr("This entity has no prefab."));
            } else {
                workbench_.open({AssetKey{AssetKind::Prefab, prefab}});
            }
        });
        add({"paint_sprite", tr("Paint Sprite"), "", 3, "sprite"}, 1, [this](LevelFocus& focus) {
            const EntityProps& entity = firstSelected(focus);
            if (const auto shown =
                    resolveComponents(focus.project().get<Prefab>(entity.prefab), entity)->sprite;
                shown && !shown->sprite.empty()) {
                workbench_.open({AssetKey{AssetKind::Sprite, shown->sprite}});
            } else {
                workbench_.notify(tr("This entity has no sprite."));
            }
        });
        addEdit({"apply", tr("Apply Overrides to Prefab"), "", 3, "apply"}, 1, withOverridesApplied);
        addEdit({"revert", tr("Revert Overrides"), "", 3, "revert"}, 1, withOverridesReverted);
    }

    void addJoints() {
        const std::vector<std::string>& kinds = JointComponent::schema().find("kind")->choices;
        for (std::size_t index = 0; index < kinds.size(); ++index) {
            const QString kind = toQt(kinds[index]);
            add({"joint." + kind, tr("Add %1 Joint…").arg(translated(labelOf(kinds[index]))), "/Add Joint", 2,
                 "joint-" + kind},
                0, [index](LevelFocus& focus) { beginJoint(focus, JointKind(index)); });
        }
    }

    void addEffects() {
        for (const EffectRecipe& recipe : effectRecipes()) {
            add({"effect." + recipe.id, tr("Add %1…").arg(recipe.name), "/Add Effect", 2 + recipe.section,
                 recipe.icon},
                0, [&recipe](LevelFocus& focus) { beginEffect(focus, recipe); });
        }
    }

    void followDocument() {
        disconnect(following_);
        if (const LevelFocus* focus = workbench_.levelFocus()) {
            following_ = connect(focus, &LevelFocus::entitiesChanged, this, &EntityCommands::enable);
        }
        enable();
    }

    void enable() const {
        const LevelFocus* focus = workbench_.levelFocus();
        for (const auto& [action, least] : needs_) {
            action->setEnabled(focus && focus->entities().size() >= least);
        }
    }

    Workbench& workbench_;
    std::vector<std::pair<QAction*, std::size_t>> needs_;
    QMetaObject::Connection following_;
};

} // namespace

void installEntities(Workbench& workbench) {
    new EntityCommands(workbench);
    workbench.addPanel({"outliner", tr("Outliner"), Qt::LeftDockWidgetArea, "assets", AssetKind::Level},
                       makeOutliner(workbench));
}

} // namespace retake
