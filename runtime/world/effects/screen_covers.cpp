#include "runtime/render/effects/covers.h"
#include "runtime/world/area.h"
#include "runtime/world/effects/effects_state.h"
#include "runtime/world/staging.h"

namespace retake {
namespace {

constexpr std::size_t mostSpared = 16;

Point onScreen(const WorldState& world, const LiveEntity& entity) {
    return Area(entity).bounds().center().rounded() - world.camera.view().topLeft();
}

void drawDimming(const WorldState& world, DrawList& list, Rect screen) {
    const Dimming& dimming = world.effects->dimming;
    std::array<Point, mostSpared> spots;
    std::size_t count = 0;
    for (const Handle handle : dimming.spared) {
        if (const LiveEntity* entity = world.entities.find(handle)) {
            spots[count++] = onScreen(world, *entity);
        }
    }
    addDimming(list, screen, dimming.at(world.tick), std::span(spots).first(count), dimming.radius);
}

} // namespace

void flashScreen(WorldState& world, Color color, double seconds) {
    world.effects->flash = color;
    world.effects->flashing = {world.shownTick, ticksOf(seconds)};
}

void dimScreen(WorldState& world, double darkness, double seconds, std::vector<Handle> spared,
               double radius) {
    Dimming& dimming = world.effects->dimming;
    if (darkness != dimming.to || ticksOf(seconds) <= 0) {
        dimming.from = dimming.at(world.shownTick);
        dimming.to = darkness;
        dimming.ramp = {world.shownTick, ticksOf(seconds)};
    }
    // What was spared stays so while the dark lifts.
    if (darkness > 0) {
        spared.resize(std::min(spared.size(), mostSpared));
        dimming.spared = std::move(spared);
        dimming.radius = radius;
    }
}

void drawCovers(const WorldState& world, DrawList& list) {
    const EffectsState& effects = *world.effects;
    const Rect screen = Rect::at({}, world.camera.view().size());
    drawDimming(world, list, screen);
    list.fill(screen, Ink{effects.flash}.faded(1 - effects.flashing.shareAt(world.tick)));

    const Transition& transition = orDefaults(world.level->placed()->props->transition);
    const double arriving =
        1 - Ramp{effects.enteredAt, ticksOf(transition.seconds)}.shareAt(world.tick + world.pausedTicks);
    const Fade& fade = world.staging->fade;
    if (arriving > 0 || fade.cover > 0) {
        const LiveEntity* player = world.entities.players.first();
        const Point focus = player ? onScreen(world, *player) : Point{screen.width / 2, screen.height / 2};
        addWipe(list, screen, transition.wipe, transition.color, arriving, focus, true);
        addWipe(list, screen, fade.wipe, fade.color, fade.cover, focus, fade.target < fade.cover);
    }
}

} // namespace retake
