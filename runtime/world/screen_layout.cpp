#include "runtime/base/text.h"
#include "runtime/content/input_settings.h"
#include "runtime/render/typeface.h"
#include "runtime/world/saves.h"
#include "runtime/world/screen.h"
#include "runtime/world/screen_state.h"

namespace retake {
namespace {

std::string scoreText(double score) {
    return score == std::floor(score) ? std::to_string(std::int64_t(score)) : numberText(score);
}

std::string tableText(const std::vector<HighScore>& scores) {
    std::string text;
    for (std::size_t place = 0; place < scores.size(); ++place) {
        const HighScore& entry = scores[place];
        text += (place == 0 ? "" : "\n") + std::to_string(place + 1) + ". " +
                (entry.name.empty() ? "" : entry.name + "  ") + scoreText(entry.score);
    }
    return text;
}

/// The first of its keys, and the first of its controller inputs.
std::string controlsText(const Action& action) {
    std::string text;
    for (const bool onController : {false, true}) {
        const auto first = std::ranges::find(action.controls, onController, isControllerControl);
        if (first != action.controls.end()) {
            text += (text.empty() ? "" : " / ") + controlLabel(*first);
        }
    }
    return text.empty() ? "-" : text;
}

} // namespace

LiveEntity* shownMenuEntity(const WorldState& world) {
    const std::vector<ScreenState::OpenMenu>& menus = world.screen->menus;
    LiveEntity* entity = menus.empty() ? nullptr : world.entities.find(menus.back().entity);
    return entity && entity->components->menu ? entity : nullptr;
}

std::vector<LiveEntity*> visibleScreenEntities(const WorldState& world) {
    std::vector<LiveEntity*> entities = world.entities.screenParts.list();
    std::erase_if(entities, [&](const LiveEntity* entity) {
        const PlacedLayer* layer = world.level->findLayer(entity->layer);
        return !entity->visible || (layer && !layer->visible);
    });
    std::ranges::stable_sort(entities, {}, [](const LiveEntity* entity) { return entity->props().order; });
    return entities;
}

std::string screenText(const WorldState& world, std::string_view text) {
    constexpr std::size_t longestText = 65536;
    std::string result;
    while (result.size() < longestText) {
        const std::size_t open = std::min(text.find("{best:"), text.find("{scores:"));
        const std::size_t close = text.find('}', open);
        if (close == std::string_view::npos) {
            return result + world.variables.substituted(text);
        }
        const std::size_t name = text.find(':', open) + 1;
        const std::vector<HighScore> scores = highScores(world, text.substr(name, close - name));
        result += world.variables.substituted(text.substr(0, open));
        result += text[open + 1] == 's' ? tableText(scores) : scoreText(scores.empty() ? 0 : scores[0].score);
        text.remove_prefix(close + 1);
    }
    return result;
}

ItemLabel labelOf(const WorldState& world, const MenuItem& item) {
    ItemLabel label{screenText(world, item.text)};
    const int entry = item.does == Deed::Rebind ? findAction(world, item.action, item.player) : -1;
    if (entry >= 0) {
        label.value =
            entry == world.screen->rebinding ? "press a key..." : controlsText(boundActions(world)[entry]);
    } else if (item.does == Deed::Volume) {
        label.value = "< " + std::to_string(roundToInt(100 * playersVolume(world, item.bus))) + "% >";
    }
    return label;
}

int paddingFor(const TextStyle& style) {
    return std::max(measureText("", style).y / 2, 2);
}

TextStyle styleOf(const WorldState& world, const ControlLook& look) {
    return {look.color, {}, look.scale, TextAlign::Center, typefaceFor(world.project, look)};
}

Rect placedOnScreen(const WorldState& world, ScreenAnchor anchor, Point position, Point size) {
    return Rect::at(anchorPoint(anchor, world.camera.view().size()) + position - anchorPoint(anchor, size),
                    size);
}

Rect areaOf(const WorldState& world, const ButtonComponent& button) {
    return placedOnScreen(world, button.anchor, button.screenPosition, button.size);
}

Point placeOf(const WorldState& world, const TextComponent& text, Point size) {
    return placedOnScreen(world, text.anchor, text.screenPosition, {0, size.y}).topLeft();
}

MenuLayout layOut(const WorldState& world, const MenuComponent& menu) {
    MenuLayout layout{styleOf(world, menu), screenText(world, menu.title)};
    const int line = measureText("", layout.style).y;
    const int padding = paddingFor(layout.style);
    const int rowHeight = line + padding / 2;
    const Point title =
        layout.title.empty() ? Point{} : measureText(layout.title, layout.style) + Point{0, padding};
    int widest = title.x;
    for (const MenuItem& item : menu.items) {
        const ItemLabel& label = layout.labels.emplace_back(labelOf(world, item));
        const int value = label.value.empty() ? 0 : measureText(label.value, layout.style).x + 2 * padding;
        widest = std::max(widest, measureText(label.text, layout.style).x + value);
    }
    const int room = world.camera.view().height - 2 * padding - title.y;
    layout.rowsShown = std::min(int(menu.items.size()), std::max(room / rowHeight, 1));
    const Point size{std::max(menu.width, widest + 4 * padding),
                     2 * padding + title.y + layout.rowsShown * rowHeight};
    layout.panel = placedOnScreen(world, menu.anchor, menu.screenPosition, size);
    layout.titleAt = layout.panel.topLeft() + Point{size.x / 2, padding};
    layout.firstRow = {layout.panel.x + padding, layout.panel.y + padding + title.y, size.x - 2 * padding,
                       rowHeight};
    return layout;
}

std::vector<ScreenPart> screenParts(const WorldState& world) {
    std::vector<ScreenPart> parts;
    const auto add = [&](const LiveEntity& entity, const char* key, const auto& component, Rect area) {
        parts.push_back({entity.id, key, area, component.anchor, component.screenPosition});
    };
    for (const LiveEntity* entity : visibleScreenEntities(world)) {
        const Components& has = *entity->components;
        if (has.bar) {
            add(*entity, "bar", *has.bar,
                placedOnScreen(world, has.bar->anchor, has.bar->screenPosition, has.bar->size));
        }
        if (has.button) {
            add(*entity, "button", *has.button, areaOf(world, *has.button));
        }
        if (has.text && has.text->onScreen) {
            // Text with no letters can still be picked up.
            const Point measured =
                measureText(screenText(world, has.text->text), TextStyle::of(world.project, *has.text));
            const Point size{std::max(measured.x, 4), measured.y};
            const Point corner =
                placeOf(world, *has.text, size) - Point{size.x * int(has.text->align) / 2, 0};
            add(*entity, "text", *has.text, Rect::at(corner, size));
        }
    }
    if (const LiveEntity* entity = shownMenuEntity(world)) {
        add(*entity, "menu", *entity->components->menu, layOut(world, *entity->components->menu).panel);
    }
    return parts;
}

} // namespace retake
