#include "runtime/content/screen_components.h"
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

std::vector<LiveEntity*> visibleIn(const WorldState& world, Rect area) {
    std::vector<LiveEntity*> found;
    world.shown.collect(Box::of(area), found);
    std::erase_if(found, [&](const LiveEntity* entity) {
        return !entity->visible || entity->destroyed || isBlinkedOut(world, *entity);
    });
    std::sort(found.begin(), found.end(), drawnEarlier);
    return found;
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

    // Only a layer with parallax sees another part of the level.
    const std::vector<LiveEntity*> inView = visibleIn(world, view);
    world.painter.paint(list, world.project, level, view,
                        {.tick = world.tick, .camera = view.topLeft(), .palettes = &world.palettes},
                        [&](const PlacedLayer& layer, Rect area, const DrawEntity& draw) {
                            std::vector<LiveEntity*> shifted;
                            const bool scrolls = layer.parallax == Vec2{1, 1};
                            if (!scrolls) {
                                shifted = visibleIn(world, area.translated(layer.offset));
                            }
                            for (const LiveEntity* entity : scrolls ? inView : shifted) {
                                if (entity->layer == layer.layer->id()) {
                                    show(world, *entity, layer.offset, draw);
                                }
                            }
                        });

    // Those that the game made or carried into a level that has no layer for them.
    const Swap swap = world.palettes.swapOf({}, level.props->palette);
    world.entityPainter.begin(world.project, list, world.tick, &world.palettes);
    world.entityPainter.setOuterSwap(&swap);
    const DrawEntity onTop = [&](const EntityLook& look) { world.entityPainter.paint(look); };
    for (const LiveEntity* entity : inView) {
        const PlacedLayer* layer = world.level->findLayer(entity->layer);
        if (!layer || layer->layer->props->kind != LayerKind::Entities) {
            show(world, *entity, view.topLeft(), onTop);
        }
    }

    drawJoints(world, list);
    if (world.host) {
        world.host->draw(list);
    }
    drawStaging(world, list);
    drawWinMessage(world, list);
    drawScreenTexts(world, list);
}

} // namespace retake
