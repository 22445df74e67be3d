#include "runtime/base/portable_math.h"
#include "runtime/world/systems.h"

#include <numbers>

namespace retake {
namespace {

/// One that has no collider but needs one gets the area that it marks, or else the default.
std::optional<ColliderComponent> unscaledCollider(const LiveEntity& entity) {
    const Components& has = *entity.components;
    const EntityProps& props = entity.props();
    const bool needsOne = has.platformer || has.body || has.pickup || has.hazard || has.goal;
    if (has.collider) {
        return *has.collider;
    }
    if ((needsOne || has.script) && (props.shape == EntityShape::Box || props.shape == EntityShape::Circle)) {
        return ColliderComponent{props.shape == EntityShape::Box ? ColliderShape::Box : ColliderShape::Circle,
                                 props.size,
                                 {props.size.x / 2, props.size.y}};
    }
    return needsOne ? std::optional(ColliderComponent{}) : std::nullopt;
}

bool isRound(const LiveEntity& entity) {
    return entity.collider->shape == ColliderShape::Circle && !entity.components->platformer;
}

bool isTurned(const LiveEntity& entity) {
    return entity.rotation != 0 && !entity.components->platformer;
}

std::array<Vec2, 4> turnedCorners(const LiveEntity& entity) {
    const double angle = entity.rotation * (std::numbers::pi / 180);
    const Vec2 across{portable::cos(angle), portable::sin(angle)};
    const Vec2 down{-across.y, across.x};
    const auto [min, max] = entity.collider->box();
    const auto turned = [&](double x, double y) { return entity.position + across * x + down * y; };
    return {turned(min.x, min.y), turned(max.x, min.y), turned(max.x, max.y), turned(min.x, max.y)};
}

Box boundsOf(const LiveEntity& entity) {
    Box bounds = entity.collider->box().translated(entity.position);
    if (isTurned(entity)) {
        const std::array<Vec2, 4> corners = turnedCorners(entity);
        bounds = Box::spanning(corners[0], corners[2]).united(Box::spanning(corners[1], corners[3]));
    }
    const double diameter = std::min(entity.collider->size.x, entity.collider->size.y);
    return isRound(entity) ? Box::around(bounds.center(), {diameter, diameter}) : bounds;
}

/// Whether the collider's own shape reaches a box that overlaps its bounds.
bool reaches(const LiveEntity& entity, Box box) {
    if (isRound(entity)) {
        const Vec2 center = entity.bounds.center();
        const Vec2 nearest{std::clamp(center.x, box.min.x, box.max.x),
                           std::clamp(center.y, box.min.y, box.max.y)};
        return (nearest - center).length() < entity.bounds.size().x / 2;
    }
    return !isTurned(entity) || Convex(turnedCorners(entity)).overlaps(box);
}

bool blocks(const LiveEntity& entity) {
    return entity.collider->solid || entity.isBody();
}

bool isBlocked(const LiveEntity& entity) {
    return entity.components->platformer || entity.isBody();
}

} // namespace

void defineCollider(WorldState& world, LiveEntity& entity) {
    const bool hadOne = entity.collider.has_value();
    entity.collider = unscaledCollider(entity);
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
    entity.bounds = boundsOf(entity);
    world.colliders.put(entity.colliderPlace, entity, entity.bounds);
    if (entity.listens()) {
        world.listeners.put(entity.listenerPlace, entity, entity.bounds);
    }
    markTouchesStale(world, entity);
}

bool collidersTouch(const LiveEntity& a, const LiveEntity& b) {
    const double slack = (blocks(a) && isBlocked(b)) || (blocks(b) && isBlocked(a)) ? touchSlack : 0;
    if (!a.bounds.grown(slack).overlaps(b.bounds)) {
        return false;
    }
    if (isRound(a) && isRound(b)) {
        const double distance = (a.bounds.center() - b.bounds.center()).length();
        return distance < (a.bounds.size().x + b.bounds.size().x) / 2 + slack;
    }
    return reaches(a, b.bounds.grown(slack)) && reaches(b, a.bounds.grown(slack));
}

} // namespace retake
