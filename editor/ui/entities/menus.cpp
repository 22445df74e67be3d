#include "editor/ui/entities/menus.h"

#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/tools/entities/clipboard.h"
#include "editor/tools/entities/entity_tools.h"
#include "editor/tools/entities/handles.h"
#include "editor/tools/entities/picking.h"
#include "editor/tools/entities/prefab_edits.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/entities/install.h"
#include "editor/ui/entities/selection.h"

#include <QMenu>

#include "editor/core/wording.h"
#include <ranges>

namespace retake {
namespace {

constexpr std::size_t mostStackedInMenu = 8;

/// A menu would take an ampersand in people's text for a mnemonic.
QString menuText(const std::string& text) {
    return toQt(text).left(60).replace('&', "&&");
}

void addCommands(QMenu& menu, const Workbench& workbench, const QString& prefix) {
    for (const auto& [command, action] : workbench.commands()) {
        if (command.id.startsWith("entity." + prefix)) {
            menu.addAction(action);
        }
    }
}

void addEditAction(QMenu& menu, LevelFocus& focus, const char* iconName, const QString& text,
                   EditAction action) {
    menu.addAction(icon(iconName), text, &focus, [&focus, action] { performOnEntities(focus, action); });
}

} // namespace

QMenu* makeEntityPopup(QWidget* parent) {
    auto* menu = new QMenu(parent);
    menu->setObjectName("entity menu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

void addLayerChoices(QMenu& menu, LevelFocus& focus) {
    const auto add = [&](const QString& iconName, const QString& text, Id layer) {
        return menu.addAction(icon(iconName), text, &focus, [&focus, layer] {
            editSelection(focus, tr("Move to Layer"),
                          [&](const Project& project, const std::string& level, const EntityIds& ids) {
                              return withEntitiesOnLayer(project, level, ids, layer);
                          });
        });
    };
    const std::vector<PlacedLayer> layers = focus.level().placedLayers();
    for (const PlacedLayer& placed : std::views::reverse(layers)) {
        const Layer& layer = *placed.layer;
        if (layer.props->kind == LayerKind::Entities) {
            const bool holdsAll = std::all_of(focus.entities().begin(), focus.entities().end(),
                                              [&](Id id) { return layer.entities.find(id) != nullptr; });
            add("layer-entities", menuText(layer.props->name), layer.id())
                ->setEnabled(!placed.locked && !holdsAll);
        }
    }
    menu.addSeparator();
    add("add", tr("New Layer"), freshId());
}

void addSelectionCommands(QMenu& menu, Workbench& workbench, LevelFocus& focus) {
    const auto any = [&](const std::function<bool(const EntityProps&)>& test) {
        return std::any_of(focus.entities().begin(), focus.entities().end(),
                           [&](Id id) { return test(*focus.level().findEntity(id)->props); });
    };
    addEditAction(menu, focus, "cut", tr("Cut"), EditAction::Cut);
    addEditAction(menu, focus, "copy", tr("Copy"), EditAction::Copy);
    addEditAction(menu, focus, "duplicate", tr("Duplicate"), EditAction::Duplicate);
    addEditAction(menu, focus, "trash", tr("Delete"), EditAction::Delete);
    menu.addSeparator();
    if (focus.entities().size() > 1) {
        addCommands(*menu.addMenu(tr("Align")), workbench, "align.");
    }
    addCommands(*menu.addMenu(tr("Order")), workbench, "order.");
    addCommands(*menu.addMenu(tr("Flip and Turn")), workbench, "turn.");
    addLayerChoices(*menu.addMenu(tr("Move to Layer")), focus);
    addCommands(*menu.addMenu(tr("Add Joint")), workbench, "joint.");
    menu.addSeparator();
    addCommands(menu, workbench, "rename");
    addCommands(menu, workbench, "parent");
    if (any([](const EntityProps& entity) { return bool(entity.parent); })) {
        addCommands(menu, workbench, "unparent");
    }
    addCommands(menu, workbench, "select_same");
    menu.addSeparator();
    if (const EntityProps& first = firstSelected(focus);
        resolveComponents(focus.project().get<Prefab>(first.prefab), first)->sprite) {
        addCommands(menu, workbench, "paint_sprite");
    }
    if (QAction* swap = workbench.command("palette.swap");
        swap && any([&](const EntityProps& entity) {
            return bool(resolveComponents(focus.project().get<Prefab>(entity.prefab), entity)->sprite);
        })) {
        menu.addAction(swap);
    }
    addCommands(menu, workbench, "make_prefab");
    if (!firstSelected(focus).prefab.empty()) {
        addCommands(menu, workbench, "open_prefab");
    }
    if (any([&](const EntityProps& entity) { return hasOverrides(focus.project(), entity); })) {
        addCommands(menu, workbench, "apply");
        addCommands(menu, workbench, "revert");
    }
}

void showEntityMenu(Workbench& workbench, LevelFocus& focus, const Pointer& pointer, QPoint screen) {
    QMenu* menu = makeEntityPopup(&workbench);
    const std::optional<FigureHandle> handle = handleAt(focus, pointer);
    std::vector<Id> under = entitiesAt(focus, pointer);
    if (!handle && (under.empty() || !focus.entities().contains(under.front()))) {
        focus.selectEntities(under.empty() ? EntityIds() : EntityIds{under.front()});
    }
    if (handle && handle->kind == FigureHandle::Kind::Vertex) {
        menu->addAction(icon("remove"), tr("Remove Point"), &focus,
                        [&focus, handle] { removeVertex(focus, *handle); });
    }
    if (under.size() > 1) {
        QMenu* stack = menu->addMenu(icon("pointer"), tr("Select"));
        under.resize(std::min(under.size(), mostStackedInMenu));
        for (const Id id : under) {
            const EntityProps& props = *focus.level().findEntity(id)->props;
            stack->addAction(
                entityIcon(focus.project(), props, 16), menuText(entityLabel(props)), &focus, [&focus, id] {
                    focus.selectEntities(focus.level().findEntity(id) ? EntityIds{id} : EntityIds());
                });
        }
    }
    menu->addSeparator();
    if (clipboardHoldsEntities() || focus.entities().empty()) {
        menu->addAction(icon("paste"), tr("Paste Here"), &focus,
                        [&focus, at = pointer.position] { pasteEntities(focus, at); })
            ->setEnabled(clipboardHoldsEntities());
    }
    if (focus.entities().empty()) {
        addCommands(*menu->addMenu(icon("light"), tr("Add Effect")), workbench, "effect.");
        addEditAction(*menu, focus, "select", tr("Select All Entities"), EditAction::SelectAll);
        addCommands(*menu, workbench, "snap");
    } else {
        addSelectionCommands(*menu, workbench, focus);
    }
    menu->popup(screen);
}

} // namespace retake
