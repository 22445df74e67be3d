#include "editor/ui/assets/screen/screen_edits.h"

#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/tools/entities/entity_edits.h"
#include "editor/tools/entities/figure.h"
#include "runtime/content/control_components.h"

namespace retake {
namespace {

constexpr int gap = 4;

MenuComponent pauseMenu() {
    MenuComponent menu{.title = fromQt(tr("Paused")), .opensOn = "pause"};
    menu.items = {{.text = fromQt(tr("Resume")), .does = Deed::CloseMenu},
                  {.text = fromQt(tr("Restart level")), .does = Deed::RestartLevel},
                  {.text = fromQt(tr("Save")), .does = Deed::Save},
                  {.text = fromQt(tr("Load")), .does = Deed::Load},
                  {.text = fromQt(tr("Music")), .does = Deed::Volume, .bus = "music"},
                  {.text = fromQt(tr("Effects")), .does = Deed::Volume, .bus = "effects"},
                  {.text = fromQt(tr("Quit")), .does = Deed::Quit}};
    return menu;
}

MenuComponent titleMenu(const Project& project, const std::string& level) {
    MenuComponent menu{.title = project.settings->title, .open = true, .pauses = false, .canClose = false};
    // A title screen that is a level of its own leads to another. One that lies over the only level closes.
    std::vector<std::string> others = project.names(AssetKind::Level);
    std::erase(others, level);
    menu.items = {
        others.empty()
            ? MenuItem{.text = fromQt(tr("Start")), .does = Deed::CloseMenu}
            : MenuItem{.text = fromQt(tr("New game")), .does = Deed::NewGame, .level = others.front()},
        {.text = fromQt(tr("Continue")), .does = Deed::Load},
        {.text = fromQt(tr("Quit")), .does = Deed::Quit}};
    return menu;
}

MenuComponent controlsMenu(const Project& project) {
    MenuComponent menu{.title = fromQt(tr("Controls"))};
    for (const Action& action : project.settings->actions) {
        const std::string owner = action.player == 0 ? "" : "P" + std::to_string(action.player) + " ";
        menu.items.push_back({.text = owner + labelOf(action.name),
                              .does = Deed::Rebind,
                              .action = action.name,
                              .player = action.player});
    }
    menu.items.push_back({.text = fromQt(tr("Reset")), .does = Deed::ResetControls});
    menu.items.push_back({.text = fromQt(tr("Back")), .does = Deed::CloseMenu});
    return menu;
}

/// Down from `wanted`, to the first place where it covers nothing.
Point clearPlace(Point anchor, Rect wanted, const std::vector<ScreenPart>& taken, Point screen) {
    Rect area = wanted.translated(anchor);
    for (std::size_t tries = 0; tries < taken.size(); ++tries) {
        for (const ScreenPart& other : taken) {
            area.y =
                other.component != "menu" && other.area.intersects(area) ? other.area.bottom() + gap : area.y;
        }
    }
    return {0, area.bottom() > screen.y ? 0 : area.y - anchor.y - wanted.y};
}

/// Its name, and its components.
std::pair<const char*, Components> starter(const Project& project, const std::string& level, NewPart kind,
                                           const std::vector<ScreenPart>& taken) {
    const Point screen = project.settings->screenSize;
    const Point corner{8, 8};
    switch (kind) {
    case NewPart::Text:
        return {"text",
                {.text = share(TextComponent{
                     .onScreen = true,
                     .screenPosition = corner + clearPlace(corner, {0, 0, 24, 12}, taken, screen)})}};
    case NewPart::Bar:
        return {"bar",
                {.bar = share(BarComponent{
                     .screenPosition =
                         corner + clearPlace(corner, Rect::at({}, BarComponent().size), taken, screen)})}};
    case NewPart::Button: {
        ButtonComponent button;
        const Rect around = Rect::at(Point{} - anchorPoint(button.anchor, button.size), button.size);
        button.screenPosition = clearPlace(anchorPoint(button.anchor, screen), around, taken, screen);
        return {"button", {.button = share(std::move(button))}};
    }
    case NewPart::PauseMenu:
        return {"pause menu", {.menu = share(pauseMenu())}};
    case NewPart::TitleMenu:
        return {"title menu", {.menu = share(titleMenu(project, level))}};
    case NewPart::ControlsMenu:
        return {"controls menu", {.menu = share(controlsMenu(project))}};
    case NewPart::EmptyMenu:
        break;
    }
    return {"menu",
            {.menu = share(MenuComponent{.items = {{.text = fromQt(tr("Back")), .does = Deed::CloseMenu}}})}};
}

Project withPauseAction(Project project) {
    const std::vector<Action>& actions = project.settings->actions;
    if (std::ranges::count(actions, "pause", &Action::name) == 0) {
        project.settings =
            project.settings.withAt({"actions", int(actions.size())},
                                    Action::schema().encode({"pause", {"escape", "p", "pad_start"}}));
    }
    return project;
}

/// A menu of controls is of no use until something opens it, so the menus that open by themselves get an
/// item.
Project withItemsOpening(const Project& project, const std::string& level, Id menu) {
    EntityIds openers;
    for (const ScreenEntity& entity : screenEntitiesOf(project, require<Level>(project, level))) {
        openers.insert(entity.id);
    }
    return withEntities(project, level, openers, [&](const Entity& entity, Vec2) {
        const Path path{"components", "menu", "items"};
        const Ptr<MenuComponent> has =
            resolveComponents(project.get<Prefab>(entity.props->prefab), *entity.props)->menu;
        List items = valueAt(entity.props.record(), path).list();
        if (!has || items.empty() || (!has->open && has->opensOn.empty())) {
            return entity.props;
        }
        items.insert(items.end() - 1,
                     MenuItem::schema().encode(
                         {.text = fromQt(tr("Controls")), .does = Deed::OpenMenu, .menu = menu}));
        return Props<EntityProps>(withValueAt(entity.props.record(), path, items));
    });
}

/// The topmost one that takes entities and shows; or else a new one.
Id layerFor(const Level& level) {
    Id found = *Id::parse("screen");
    for (const PlacedLayer& placed : level.placedLayers()) {
        if (placed.layer->props->kind == LayerKind::Entities && placed.visible && !placed.locked) {
            found = placed.layer->id();
        }
    }
    return found;
}

ScreenAnchor anchorFor(Rect area, Point screen) {
    const Vec2 middle = Box::of(area).center();
    const auto third = [](double at, int whole) { return std::clamp(floorToInt(3 * at / whole), 0, 2); };
    return ScreenAnchor(3 * third(middle.y, screen.y) + third(middle.x, screen.x));
}

} // namespace

std::vector<ScreenEntity> screenEntitiesOf(const Project& project, const Level& level) {
    std::vector<ScreenEntity> found;
    for (const Ptr<Layer>& layer : level.layers) {
        layer->entities.byId().forEach([&](auto, const Ptr<Entity>& entity) {
            const Ptr<Components> has =
                resolveComponents(project.get<Prefab>(entity->props->prefab), *entity->props);
            const bool hasText = has->text && has->text->onScreen;
            if (const char* icon = has->menu     ? "menu"
                                   : has->button ? "button"
                                   : has->bar    ? "bar"
                                   : hasText     ? "font"
                                                 : nullptr) {
                found.push_back({entity->id(), entityLabel(*entity->props), icon});
            }
        });
    }
    std::ranges::stable_sort(found, {}, &ScreenEntity::label);
    return found;
}

Project withNewPart(const Project& project, const std::string& level, NewPart kind, Id id, Vec2 position,
                    const std::vector<ScreenPart>& taken) {
    const auto [name, components] = starter(project, level, kind, taken);
    const auto props = Props<EntityProps>::of({.id = id,
                                               .name = name,
                                               .position = position,
                                               .components = Components::schema().encode(components)});
    const Project next =
        withEntitiesAdded(project, level, {{props, layerFor(require<Level>(project, level))}});
    return kind == NewPart::PauseMenu      ? withPauseAction(next)
           : kind == NewPart::ControlsMenu ? withItemsOpening(next, level, id)
                                           : next;
}

Project withPartCopied(const Project& project, const std::string& level, const ScreenPart& part, Id id) {
    std::vector<LooseEntity> copies = gatherEntities(require<Level>(project, level), {part.entity});
    for (LooseEntity& copy : copies) {
        copy.props = copy.props.with("id", id).with("position", copy.props->position + Vec2{16, 0});
    }
    ScreenPart copied = part;
    copied.entity = id;
    const int down = part.component == "menu" ? 0 : part.area.height + gap;
    return withPartAt(withEntitiesAdded(project, level, copies), level, copied,
                      part.area.translated({0, down}), false);
}

Project withPartAt(const Project& project, const std::string& level, const ScreenPart& part, Rect area,
                   bool reanchor) {
    const Point screen = project.settings->screenSize;
    const ScreenAnchor anchor = reanchor ? anchorFor(area, screen) : part.anchor;
    Point position = area.topLeft() + anchorPoint(anchor, area.size()) - anchorPoint(anchor, screen);
    if (part.component == "text") {
        // Its own alignment says which part of it lies at its position.
        position.x = part.position.x + area.x - part.area.x +
                     (anchorPoint(part.anchor, screen) - anchorPoint(anchor, screen)).x;
    }
    position = {std::clamp(position.x, -screen.x, screen.x), std::clamp(position.y, -screen.y, screen.y)};
    return withEntities(project, level, {part.entity}, [&](const Entity& entity, Vec2) {
        Record record = entity.props.record();
        const auto set = [&](const char* key, const Value& value, bool differs) {
            record = differs ? withValueAt(record, {"components", part.component, key}, value) : record;
        };
        set("anchor", screenAnchorNames()[int(anchor)], anchor != part.anchor);
        set("screen_position", position, position != part.position);
        set("size", area.size(), area.size() != part.area.size());
        return Props<EntityProps>(record);
    });
}

} // namespace retake
