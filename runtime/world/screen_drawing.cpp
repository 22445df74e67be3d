#include "runtime/content/health_components.h"
#include "runtime/world/screen_state.h"
#include "runtime/world/systems.h"

namespace retake {
namespace {

constexpr double disabledOpacity = 0.4;
/// Shows both of a bar's colours, and the way that it fills.
constexpr double sketchedShare = 0.75;

void drawFrame(DrawList& list, Rect area, Color color) {
    list.fill({area.x + 1, area.y, area.width - 2, 1}, {color});
    list.fill({area.x + 1, area.bottom() - 1, area.width - 2, 1}, {color});
    list.fill({area.x, area.y + 1, 1, area.height - 2}, {color});
    list.fill({area.right() - 1, area.y + 1, 1, area.height - 2}, {color});
}

double numberOf(const Value& value, double otherwise) {
    const auto* whole = value.as<std::int64_t>();
    return whole ? double(*whole) : value.as<double>() ? *value.as<double>() : otherwise;
}

double shareOf(const WorldState& world, const BarComponent& bar) {
    if (bar.shows == BarSource::Health) {
        const LiveEntity* owner =
            bar.entity ? world.entities.find(bar.entity) : world.entities.players.first();
        return owner && owner->components->health ? double(owner->health) / owner->components->health->max
                                                  : 0;
    }
    const Record& variables = world.variables.all();
    const double full = numberOf(variables[bar.fullVariable], bar.full);
    return full > 0 ? numberOf(variables[bar.variable], 0) / full : 0;
}

void drawBar(const WorldState& world, const BarComponent& bar, DrawList& list) {
    const Rect area = placedOnScreen(world, bar.anchor, bar.screenPosition, bar.size);
    const Rect inside = area.grown(-1);
    const bool isUpright = bar.fills == BarDirection::Up || bar.fills == BarDirection::Down;
    const int whole = isUpright ? inside.height : inside.width;
    const double share = world.screen->isSketch ? sketchedShare : std::clamp(shareOf(world, bar), 0.0, 1.0);
    // The last little bit still shows.
    const int length = std::max(roundToInt(share * whole), share > 0 ? 1 : 0);
    const int gap = bar.fills == BarDirection::Left || bar.fills == BarDirection::Up ? whole - length : 0;
    drawFrame(list, area, bar.border);
    list.fill(inside, {bar.background});
    list.fill(isUpright ? Rect{inside.x, inside.y + gap, inside.width, length}
                        : Rect{inside.x + gap, inside.y, length, inside.height},
              {bar.color});
}

void drawLabel(DrawList& list, const ItemLabel& label, Rect area, TextStyle style, const ControlLook& look,
               bool chosen, bool enabled) {
    const double opacity = enabled ? 1 : disabledOpacity;
    if (chosen) {
        list.fill(area, Ink{look.highlight}.faded(0.2 * opacity));
        style.color = look.highlight;
    }
    const auto write = [&](const std::string& text, TextAlign align, int x) {
        style.align = align;
        drawText(list, text, {x, area.y + (area.height - measureText(text, style).y) / 2}, style,
                 Ink{}.faded(opacity));
    };
    if (label.value.empty()) {
        write(label.text, TextAlign::Center, area.x + area.width / 2);
    } else {
        write(label.text, TextAlign::Left, area.x + paddingFor(style));
        write(label.value, TextAlign::Right, area.right() - paddingFor(style));
    }
}

void drawButton(const WorldState& world, const LiveEntity& entity, DrawList& list) {
    const ButtonComponent& button = *entity.components->button;
    const Rect area = areaOf(world, button);
    const bool chosen = world.screen->chosenButton == entity.handle && !shownMenuEntity(world);
    const bool pushed = chosen && world.input.now.pointerDown && area.contains(world.input.dragStart);
    list.fill(area.grown(-1), {button.background});
    drawFrame(list, area, chosen ? button.highlight : Ink{button.color}.faded(0.45).tint);
    drawLabel(list, labelOf(world, button), area.grown(pushed ? -2 : -1), styleOf(world, button), button,
              chosen, isEnabled(world, button));
}

/// `way` is -1 for up.
void drawArrow(DrawList& list, Point base, int way, Color color) {
    for (int step = 0; step < 3; ++step) {
        list.fill({base.x - 2 + step, base.y + way * step, 5 - 2 * step, 1}, {color});
    }
}

void drawMenu(const WorldState& world, const MenuComponent& menu, DrawList& list) {
    const MenuLayout layout = layOut(world, menu);
    const ScreenState::OpenMenu& state = world.screen->menus.back();
    list.fill(Rect::at({}, world.camera.view().size()), {menu.shade});
    list.fill(layout.panel.grown(-1), {menu.background});
    drawFrame(list, layout.panel, Ink{menu.highlight}.faded(menu.background.alpha() / 255.0).tint);
    drawText(list, layout.title, layout.titleAt, layout.style);
    if (!layout.title.empty() && !menu.items.empty()) {
        list.fill({layout.firstRow.x, layout.firstRow.y - 4, layout.firstRow.width, 1},
                  Ink{menu.color}.faded(0.25));
    }
    const int hidden = int(menu.items.size()) - layout.rowsShown;
    const int first = std::min(state.firstShown, hidden);
    for (int place = 0; place < layout.rowsShown; ++place) {
        const int item = first + place;
        drawLabel(list, layout.labels[item], layout.row(place), layout.style, menu, item == state.chosen,
                  isEnabled(world, menu.items[item]));
    }
    if (first > 0) {
        drawArrow(list, {layout.titleAt.x, layout.firstRow.y - 1}, -1, menu.color);
    }
    if (first < hidden) {
        drawArrow(list, {layout.titleAt.x, layout.row(layout.rowsShown).y + 1}, 1, menu.color);
    }
}

} // namespace

void drawScreenTexts(const WorldState& world, DrawList& list) {
    for (const LiveEntity* entity : visibleScreenEntities(world)) {
        const Components& has = *entity->components;
        if (has.bar) {
            drawBar(world, *has.bar, list);
        }
        if (has.button) {
            drawButton(world, *entity, list);
        }
        if (has.text && has.text->onScreen) {
            const std::string text = screenText(world, has.text->text);
            const TextStyle style = TextStyle::of(world.project, *has.text);
            drawText(list, text, placeOf(world, *has.text, measureText(text, style)), style);
        }
    }
    if (const LiveEntity* entity = shownMenuEntity(world)) {
        drawMenu(world, *entity->components->menu, list);
    }
}

} // namespace retake
