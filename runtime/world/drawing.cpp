#include "runtime/content/screen_components.h"
#include "runtime/world/effects/effects.h"
#include "runtime/world/sprite_effects.h"
#include "runtime/world/staging.h"

namespace retake {
namespace {

/// As the editor has them, with players and those that the game made in front of their equals.
bool drawnEarlier(const LiveEntity* a, const LiveEntity* b) {
    const auto key = [](const LiveEntity* entity) {
        return std::tuple(entity->props().order, entity->isPlayer(), entity->home.empty(), entity->id,
                          entity->handle);
    };
    return key(a) < key(b);
}

/// `offset` is that of its layer, which the painter adds again.
void show(const WorldState& world, const LiveEntity& entity, Point offset, const DrawEntity& draw) {
    EntityLook look = EntityLook::of(*entity.components);
    look.position = Vec2::of(entity.position.rounded() - offset);
    look.rotation = entity.rotation;
    look.scale = entity.scale;
    look.clip = entity.clip;
    look.shadow = entity.components->shadow.get();
    look.clipTicks = world.tick - entity.clipStart;
    look.fade = entity.effects && !entity.effects->fade.isOver(world.tick) ? &entity.effects->fade : nullptr;
    SpriteComponent changed;
    if (const Color flash = timedFlashOf(world, entity);
        look.sprite && (entity.facing < 0 || flash.alpha() != 0)) {
        changed = *look.sprite;
        changed.flipX = changed.flipX != (entity.facing < 0);
        changed.flash = flash.alpha() > changed.flash.alpha() ? flash : changed.flash;
        look.sprite = &changed;
    }
    std::string text;
    if (look.text && !look.text->onScreen) {
        text = world.variables.substituted(look.text->text);
        look.shownText = text;
    }
    draw(look);
}

/// What is only remembered shows the place, but not who is in it.
bool isLostInFog(const WorldState& world, const FogMap& fog, const LiveEntity& entity) {
    const LiveEntity& moving = entity.parent && !entity.isMover() ? *entity.parent : entity;
    return moving.isMover() &&
           fog.at(cellOfEntity(*moving.components, moving.position, *world.level->placed()->props),
                  levelEffectsOf(world).fogOfWar->player) != Fog::Visible;
}

void findVisible(WorldState& world, Rect area, const FogMap* fog, std::vector<LiveEntity*>& found) {
    found.clear();
    world.shown.collect(Box::of(area), found);
    std::erase_if(found, [&](const LiveEntity* entity) {
        return !entity->visible || entity->destroyed || isBlinkedOut(world, *entity) ||
               (fog && isLostInFog(world, *fog, *entity));
    });
    std::sort(found.begin(), found.end(), drawnEarlier);
}

void drawLayers(WorldState& world, DrawList& list, const FogMap* fog) {
    const Rect view = world.camera.view();
    const Atmosphere atmosphere = atmosphereOf(world);
    const auto entities = [&](const PlacedLayer& layer, Rect area, const DrawEntity& draw) {
        // Parallax, shadows and reflections see other parts of the level.
        const bool isShifted = area.translated(layer.offset) != view;
        if (isShifted) {
            findVisible(world, area.translated(layer.offset), fog, world.inShiftedView);
        }
        for (const LiveEntity* entity : isShifted ? world.inShiftedView : world.inView) {
            if (entity->layer == layer.layer->id()) {
                show(world, *entity, layer.offset, draw);
            }
        }
    };
    world.painter.paint(list, world.project, *world.level->current(), view,
                        {.tick = world.tick,
                         .camera = view.topLeft(),
                         .palettes = &world.palettes,
                         .atmosphere = &atmosphere},
                        std::cref(entities));
    if (const std::string_view excess = world.painter.excess(); !excess.empty()) {
        world.outbox.report(
            {AssetKey{AssetKind::Level, world.levelName}.path(), 0, std::string(excess), Severity::Warning});
    }
}

} // namespace

void drawWorld(WorldState& world, DrawList& list) {
    const Rect view = world.camera.view();
    const Level& level = *world.level->current();
    const Rect screen = Rect::at({}, view.size());
    if (level.props->background.alpha() < 255) {
        list.fill(screen, {Color::of(0, 0, 0)});
    }
    list.fill(screen, {level.props->background});

    const FogMap* fog = fogMapOf(world);
    findVisible(world, view, fog, world.inView);
    drawLayers(world, list, fog);

    // Those that the game made or carried into a level that has no layer for them.
    const Ink lit{.lit = Lit::PerPixel};
    const Swap swap = world.palettes.swapOf({}, level.props->palette);
    world.entityPainter.begin(world.project, list, world.tick, &world.palettes);
    world.entityPainter.setOuterSwap(&swap);
    const DrawEntity onTop = [&](const EntityLook& look) { world.entityPainter.paint(look, {}, lit); };
    for (const LiveEntity* entity : world.inView) {
        const PlacedLayer* layer = world.level->findLayer(entity->layer);
        if (!layer || layer->layer->props->kind != LayerKind::Entities) {
            show(world, *entity, view.topLeft(), onTop);
        }
    }

    drawJoints(world, list, lit);
    if (fog) {
        addFogOfWar(list, view, *level.props, *levelEffectsOf(world).fogOfWar, *fog);
    }
    if (world.host) {
        world.host->draw(list);
    }
    drawStaging(world, list);
    drawWinMessage(world, list);
    drawScreenTexts(world, list);
}

} // namespace retake
