#include "runtime/content/staging_components.h"
#include "runtime/world/area.h"
#include "runtime/world/staging.h"

#include <utility>

namespace retake {
namespace {

/// Of equals, the one that holds the view keeps it, so that rooms may overlap at their doors.
const LiveEntity* zoneAround(WorldState& world, Vec2 point) {
    Staging& staging = *world.staging;
    const LiveEntity* best = nullptr;
    const auto rank = [&](const LiveEntity& zone) {
        return std::pair(zone.components->cameraZone->priority, zone.handle == staging.zone);
    };
    for (auto each = staging.zones.begin(); each != staging.zones.end();) {
        const LiveEntity* zone = world.entities.find(*each);
        const bool isZone = zone && zone->components->cameraZone;
        if (isZone && zone->components->cameraZone->active && Area(*zone).contains(point) &&
            (!best || rank(*zone) > rank(*best))) {
            best = zone;
        }
        each = isZone ? std::next(each) : staging.zones.erase(each);
    }
    return best;
}

void aim(WorldState& world) {
    Staging& staging = *world.staging;
    const LiveEntity* shown = world.entities.find(staging.lookedAt);
    const LiveEntity* target = shown ? shown : world.entities.cameras.first();
    target = target ? target : world.entities.players.first();
    if (!target) {
        return;
    }
    if (staging.lookedAt && !shown) {
        // What was shown is gone. The view rests on its place until it is brought back.
        return;
    }
    const Vec2 middle = Area(*target).bounds().center();
    const CameraComponent settings = shown ? CameraComponent{.deadZone = {}, .lookAhead = 0, .offset = {}}
                                           : orDefaults(target->components->camera);
    Stage stage = Stage::of(*world.level->placed(), world.project.settings->screenSize);
    const LiveEntity* zone = zoneAround(world, middle);
    if (zone) {
        stage.bounds = Area(*zone).bounds().covering();
    }
    const Handle before = std::exchange(staging.zone, zone ? zone->handle : Handle{});
    if (before != staging.zone && world.followed) {
        const LiveEntity* crossed = zone ? zone : world.entities.find(before);
        world.camera.slide(ticksOf(orDefaults(crossed ? crossed->components->cameraZone : nullptr).seconds));
        world.followed = {};
    }
    if (world.followed) {
        world.camera.follow(shown ? middle : target->position, settings, stage);
    } else {
        world.camera.cutTo(shown ? middle : target->position, settings, stage);
    }
    world.followed = target->handle;
}

} // namespace

void followCamera(WorldState& world) {
    aim(world);
    world.camera.advance();
    Fade& fade = world.staging->fade;
    const double left = fade.target - fade.cover;
    fade.cover =
        std::abs(left) <= fade.perTick * 1.001 ? fade.target : fade.cover + std::copysign(fade.perTick, left);
}

void lookAt(WorldState& world, Handle entity, double seconds) {
    world.staging->lookedAt = entity;
    world.camera.slide(ticksOf(seconds));
    world.followed = {};
}

void shakeCamera(WorldState& world, double strength, double seconds) {
    world.camera.shake(strength, ticksOf(seconds));
}

void fadeTo(WorldState& world, double cover, Color color, double seconds, Wipe wipe) {
    Fade& fade = world.staging->fade;
    // Fading in from a clear screen, as at the start of a level, begins in the dark.
    const double from = cover == 0 && fade.cover == 0 ? 1 : fade.cover;
    fade = {color.alpha() > 0 ? color : Color{0xff000000}, from, cover, 1.0 / std::max(ticksOf(seconds), 1),
            wipe};
}

} // namespace retake
