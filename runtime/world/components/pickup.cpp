#include "runtime/world/health.h"
#include "runtime/world/systems.h"

namespace retake {
namespace {

/// How long a sprite with no clip stays.
constexpr std::int64_t stillEffectTicks = 20;

void leaveEffect(WorldState& world, const LiveEntity& pickup) {
    if (!checkAsset(world, pickup, "pickup", "leaves") || world.entities.size() >= limits::entitiesPerLevel) {
        return;
    }
    const Record sprite{{"sprite", pickup.components->pickup->leaves}};
    const LiveEntity& effect =
        spawnEntity(world, {{"order", pickup.props().order}, {"components", Record{{"sprite", sprite}}}},
                    pickup.position, &pickup);
    const Clip* clip = effect.sprite->props->findClip("");
    world.expiring.emplace(world.tick + (clip ? clip->length() : stillEffectTicks) - 1, effect.handle);
}

} // namespace

void takePickups(WorldState& world, LiveEntity& player) {
    for (LiveEntity* other : player.touching) {
        const Ptr<PickupComponent>& pickup = other->components->pickup;
        if (!pickup || other->destroyed) {
            continue;
        }
        try {
            if (!pickup->variable.empty()) {
                world.variables.add(pickup->variable, pickup->amount);
            }
        } catch (const Failure& failure) {
            reportField(world, *other, "pickup", "variable", failure.diagnostic.message);
        }
        if (other->components->damage) {
            applyDamage(world, *other, player);
        }
        playFieldSound(world, *other, "pickup", "sound");
        noteMoment(world, Moment::Kind::Pickup, other);
        leaveEffect(world, *other);
        destroyEntity(world, *other);
        if (other->home == world.levelName) {
            world.memories[world.levelName].taken.insert(other->id);
        }
    }
}

void expireEffects(WorldState& world) {
    while (!world.expiring.empty() && world.expiring.begin()->first <= world.tick) {
        if (LiveEntity* effect = world.entities.find(world.expiring.begin()->second)) {
            destroyEntity(world, *effect);
        }
        world.expiring.erase(world.expiring.begin());
    }
}

} // namespace retake
