#include "runtime/content/diff.h"
#include "runtime/world/collider_shapes.h"
#include "runtime/world/frames.h"
#include "runtime/world/sprite_mask.h"
#include "runtime/world/systems.h"

namespace retake {
namespace {

MaskMaker& masksOf(WorldState& world) {
    if (!world.masks) {
        world.masks = std::make_shared<MaskMaker>();
    }
    return *world.masks;
}

/// Such a one is blocked by a box that no frame changes, so that it can neither jitter nor be buried.
bool isSteady(const LiveEntity& entity) {
    return entity.isMover() || entity.isBody();
}

/// Relative to its position, before its scale and rotation.
std::optional<Box> boxOfFrame(const WorldState& world, const LiveEntity& entity) {
    const std::optional<ShownFrame> frame = shownFrameOf(world, entity);
    return frame ? frame->box(entity.components->collider->hitBox) : std::nullopt;
}

/// A name that no frame has is reported, and leaves the collider its own size.
void defineHitBox(WorldState& world, LiveEntity& entity) {
    entity.frameBox.reset();
    entity.lacksHitBox = false;
    const Ptr<ColliderComponent>& collider = entity.components->collider;
    if (!collider || collider->hitBox.empty()) {
        return;
    }
    if (std::string fault = whyNoMark(entity, MarkKind::Box, collider->hitBox); !fault.empty()) {
        reportField(world, entity, "collider", "hit_box", std::move(fault));
    } else if (!isSteady(entity)) {
        entity.frameBox = boxOfFrame(world, entity);
        entity.lacksHitBox = !entity.frameBox;
    }
}

/// One that has no collider but needs one gets the area that it marks, or else the default.
std::optional<ColliderComponent> unscaledCollider(WorldState& world, const LiveEntity& entity) {
    const Components& has = *entity.components;
    const EntityProps& props = entity.props();
    if (has.collider) {
        if (entity.frameBox) {
            return colliderAround(*has.collider, *entity.frameBox);
        }
        const bool fits = has.collider->fitArt || !has.collider->hitBox.empty();
        return fits ? masksOf(world).arts.fittedCollider(world.project, has) : *has.collider;
    }
    const bool needsOne =
        entity.isMover() || has.body || has.pickup || has.hazard || has.goal || has.health || has.damage;
    if ((needsOne || has.script || has.triggers) &&
        (props.shape == EntityShape::Box || props.shape == EntityShape::Circle)) {
        return ColliderComponent{props.shape == EntityShape::Box ? ColliderShape::Box : ColliderShape::Circle,
                                 props.size,
                                 {props.size.x / 2, props.size.y}};
    }
    return needsOne ? std::optional(ColliderComponent{}) : std::nullopt;
}

CollisionFilter filterOf(WorldState& world, const LiveEntity& entity) {
    const CollisionSettings& settings = orDefaults(world.project.settings->collision);
    if (const auto filter = settings.filterOf(entity.collider->layer)) {
        return *filter;
    }
    reportField(world, entity, "collider", "layer", settings.whyNoLayer(entity.collider->layer));
    return *settings.filterOf("");
}

Ptr<SpriteMask> maskOf(WorldState& world, const LiveEntity& entity) {
    SpriteComponent sprite = *entity.components->sprite;
    sprite.flipX = sprite.flipX != (entity.facing < 0);
    const auto mask = masksOf(world).maskOf(world.project, {.position = entity.position,
                                                            .rotation = entity.rotation,
                                                            .scale = entity.scale,
                                                            .sprite = &sprite,
                                                            .clip = entity.clip,
                                                            .clipTicks = world.shownTick - entity.clipStart});
    return mask ? share(*mask) : nullptr;
}

/// What a mover or body touches with. Null where that is just the shape that blocks it.
Ptr<SpriteMask> maskOfHitBox(const WorldState& world, const LiveEntity& entity) {
    const std::optional<Box> box = boxOfFrame(world, entity);
    const bool isRound = entity.collider->shape == ColliderShape::Circle && !entity.isMover();
    if (!box || isRound ||
        (*box == entity.collider->box() && entity.rotation == 0 && entity.scale == Vec2{1, 1})) {
        return nullptr;
    }
    return share(SpriteMask::ofBox(inLevel(entity, *box)));
}

/// Grown to the lines of a grid. Listeners are filed so, and most moves refile nothing.
Box loosened(Box box) {
    constexpr double side = 8;
    return {Vec2::of((box.min / side).floored()) * side,
            Vec2::of((box.max / side).floored() + Point{1, 1}) * side};
}

} // namespace

void defineCollider(WorldState& world, LiveEntity& entity) {
    const bool hadOne = entity.collider.has_value();
    defineHitBox(world, entity);
    entity.collider = unscaledCollider(world, entity);
    entity.mask = nullptr;
    if (!entity.collider || !entity.listens()) {
        world.listeners.remove(entity.listenerPlace);
    }
    if (!entity.collider) {
        world.colliders.remove(entity.colliderPlace);
        if (hadOne) {
            markTouchesStale(world, entity);
        }
        return;
    }
    entity.filter = filterOf(world, entity);
    entity.collider->sensor = entity.collider->sensor && !entity.collider->solid;
    if (const Vec2 scale = entity.scale; scale != Vec2{1, 1}) {
        const auto [min, max] = entity.collider->box();
        const Box box = Box::spanning({min.x * scale.x, min.y * scale.y}, {max.x * scale.x, max.y * scale.y});
        entity.collider->size = {std::max(box.size().x, 1.0), std::max(box.size().y, 1.0)};
        entity.collider->offset = {box.center().x, box.max.y};
    }
    placeCollider(world, entity);
}

void placeCollider(WorldState& world, LiveEntity& entity) {
    if (!entity.collider) {
        return;
    }
    const Box before = loosened(entity.bounds);
    entity.bounds = shapeBounds(entity);
    if (entity.collider->shape == ColliderShape::Pixels && entity.sprite) {
        entity.mask = maskOf(world, entity);
    } else if (!entity.collider->hitBox.empty() && isSteady(entity)) {
        entity.mask = maskOfHitBox(world, entity);
    }
    if (entity.mask) {
        entity.bounds = entity.bounds.united(Box::of(entity.mask->area));
    }
    if (entity.lacksHitBox) {
        world.colliders.remove(entity.colliderPlace);
        world.listeners.remove(entity.listenerPlace);
        markTouchesStale(world, entity);
        return;
    }
    world.colliders.put(entity.colliderPlace, entity, entity.bounds);
    if (const Box now = loosened(entity.bounds);
        entity.listens() && (now != before || entity.listenerPlace.grid < 0)) {
        world.listeners.put(entity.listenerPlace, entity, now);
    }
    markTouchesStale(world, entity);
}

void refreshMasks(WorldState& world) {
    for (LiveEntity* entity : world.entities.masked.list()) {
        const bool followsBox = entity->frameBox || entity->lacksHitBox;
        if (followsBox && boxOfFrame(world, *entity) != entity->frameBox) {
            defineCollider(world, *entity);
            defineBody(world, *entity);
        } else if (!followsBox || entity->mask) {
            placeCollider(world, *entity);
        }
    }
}

void applyCollisionEdits(WorldState& world, const ProjectDiff& changes) {
    if (!changes.settings && !changes.touches(AssetKind::Image)) {
        return;
    }
    const auto isRepainted = [&](const LiveEntity& entity) {
        return (entity.collider->fitArt || entity.collider->shape == ColliderShape::Pixels) &&
               entity.sprite && changes.find({AssetKind::Image, entity.sprite->props->image});
    };
    for (LiveEntity* entity : world.entities.all.list()) {
        if (entity->collider && (changes.settings || isRepainted(*entity))) {
            defineCollider(world, *entity);
            defineBody(world, *entity);
        }
    }
}

} // namespace retake
