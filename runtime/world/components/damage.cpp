#include "runtime/world/collider_shapes.h"
#include "runtime/world/frames.h"
#include "runtime/world/health.h"
#include "runtime/world/systems.h"

namespace retake {
namespace {

bool isMeantFor(const WorldState& world, const LiveEntity& source, const LiveEntity& target) {
    const DamageComponent& damage = *source.components->damage;
    if (!damage.active ||
        (damage.affects != Affects::All && (damage.affects == Affects::Players) != target.isPlayer())) {
        return false;
    }
    const Ptr<HealthComponent>& health = target.components->health;
    const bool allied = health && !damage.team.empty() && damage.team == health->team;
    if (damage.amount < 0) {
        return health && target.health < health->max && (allied || damage.team.empty());
    }
    // A gun's bullets spare whoever holds it.
    const LiveEntity* spawner = world.entities.find(source.spawner);
    return !allied && source.parent != &target && spawner != &target &&
           (!spawner || spawner->parent != &target);
}

/// Along a missile's flight, or else away from the source's middle.
Vec2 directionOfBlow(const LiveEntity& source, const LiveEntity& target) {
    const bool flies = source.components->damage->usedUp && source.velocity != Vec2{};
    const Vec2 away = flies ? source.velocity : target.bounds.center() - source.bounds.center();
    return away.length() > 0 ? away / away.length() : Vec2{-double(target.facing), 0};
}

void knockBack(WorldState& world, const LiveEntity& source, LiveEntity& target) {
    const double speed = source.components->damage->knockBack;
    if (speed == 0 || !target.collider) {
        return;
    }
    Vec2 direction = directionOfBlow(source, target);
    const bool falls =
        world.level->placed()->props->gravity > 0 && (target.components->platformer || target.isBody());
    if (falls) {
        // A hop takes it clear of the floor's grip, and of spikes that it landed on.
        const double side = direction.x != 0 ? direction.x : -target.facing;
        direction = {side < 0 ? -0.7 : 0.7, -0.7};
    }
    if (target.isBody()) {
        setVelocityOf(world, target, direction * speed);
    } else if (target.components->platformer || target.components->topDown) {
        target.mover.knock(direction * speed);
        target.velocity = target.mover.velocity;
    }
}

bool hasHitSolid(const WorldState& world, const LiveEntity& entity) {
    if (entity.body) {
        return world.physics->isSolid(steadyBounds(entity).grown(touchSlack / 2), entity.body,
                                      entity.filter.meets);
    }
    const LiveEntity* spawner = world.entities.find(entity.spawner);
    const Vec2 middle = entity.bounds.center();
    return world.physics
        ->castRay(middle - entity.velocity / ticksPerSecond, middle, spawner ? spawner->body : BodyHandle{},
                  entity.filter.meets)
        .has_value();
}

void useUp(WorldState& world, LiveEntity& source) {
    destroyEntity(world, source);
    if (source.components->damage->amount < 0 && source.home == world.levelName) {
        world.memories[world.levelName].taken.insert(source.id);
    }
}

} // namespace

bool applyDamage(WorldState& world, LiveEntity& source, LiveEntity& target) {
    const DamageComponent& damage = *source.components->damage;
    const auto isTarget = [&](const auto& hit) { return hit.first == target.handle; };
    if (target.destroyed || !isMeantFor(world, source, target) ||
        std::ranges::any_of(source.recentHits, isTarget) ||
        (damage.amount >= 0 && !canBeHurt(world, target))) {
        return false;
    }
    source.recentHits.emplace_back(target.handle, world.tick + ticksOf(damage.interval));
    playFieldSound(world, source, "damage", "sound");
    if (damage.amount < 0) {
        healEntity(world, target, -damage.amount);
    } else {
        hurtEntity(world, target, damage.amount, &source);
        knockBack(world, source, target);
    }
    return true;
}

void dealDamage(WorldState& world) {
    // Two that destroy each other both strike, so the list is made first.
    for (LiveEntity* source : world.entities.damaging.list()) {
        const DamageComponent& damage = *source->components->damage;
        std::erase_if(source->recentHits, [&](const auto& hit) { return hit.second <= world.tick; });
        const std::vector<LiveEntity*> inBox = damage.hitBox.empty()
                                                   ? std::vector<LiveEntity*>()
                                                   : entitiesInHitBox(world, *source, damage.hitBox);
        for (LiveEntity* target : damage.hitBox.empty() ? source->touching : inBox) {
            if (applyDamage(world, *source, *target) && damage.usedUp) {
                useUp(world, *source);
                break;
            }
        }
        if (damage.breaksOnSolids && !source->destroyed && hasHitSolid(world, *source)) {
            destroyEntity(world, *source);
        }
    }
}

} // namespace retake
