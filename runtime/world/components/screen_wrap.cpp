#include "runtime/world/collider_shapes.h"
#include "runtime/world/movers.h"
#include "runtime/world/systems.h"

namespace retake {

Box wrapAreaOf(const WorldState& world, const LiveEntity& entity) {
    const Level& level = *world.level->placed();
    const bool onScreen = entity.components->screenWrap->around == WrapArea::Screen || level.props->endless;
    return Box::of(onScreen ? world.camera.view() : level.bounds());
}

Vec2 wrapShift(const WorldState& world, const LiveEntity& entity, Vec2 point) {
    const Ptr<ScreenWrapComponent>& wrap = entity.components->screenWrap;
    if (!wrap) {
        return {};
    }
    const Box area = wrapAreaOf(world, entity);
    const auto along = [&](double Vec2::*axis, bool wraps) {
        const double size = area.size().*axis;
        return wraps && size > 0 ? -std::floor((point.*axis - area.min.*axis) / size) * size : 0;
    };
    return {along(&Vec2::x, wrap->horizontal), along(&Vec2::y, wrap->vertical)};
}

void wrapEntities(WorldState& world) {
    for (LiveEntity* entity : world.entities.wrapping.list()) {
        const Vec2 shift =
            wrapShift(world, *entity, entity->collider ? shapeBounds(*entity).center() : entity->position);
        if (shift != Vec2{}) {
            moveEntity(world, *entity, entity->position + shift, Motion::Jump);
            world.followed = world.followed == entity->handle ? Handle{} : world.followed;
        }
    }
}

} // namespace retake
