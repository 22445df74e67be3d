#include "runtime/world/health.h"

#include "runtime/world/sprite_effects.h"
#include "runtime/world/systems.h"

namespace retake {
namespace {

constexpr int blinkTicks = 4;
constexpr double hurtFlashSeconds = 0.25;

void store(WorldState& world, LiveEntity& entity, int health) {
    const HealthComponent& settings = *entity.components->health;
    entity.health = std::clamp(health, 0, settings.max);
    if (settings.variable.empty()) {
        return;
    }
    try {
        world.variables.set(settings.variable, entity.health);
    } catch (const Failure& failure) {
        reportField(world, entity, "health", "variable", failure.diagnostic.message);
    }
}

void protect(const WorldState& world, LiveEntity& entity) {
    entity.safeUntil = world.tick + ticksOf(entity.components->health->invulnerableTime);
}

void runOut(WorldState& world, LiveEntity& entity) {
    if (entity.components->health->atZero == AtZero::Stay) {
        announceDeath(world, entity);
    } else {
        killEntity(world, entity);
    }
}

bool isGone(const WorldState& world, const LiveEntity& entity) {
    return entity.destroyed || world.dying.contains(entity.handle);
}

} // namespace

bool canBeHurt(const WorldState& world, const LiveEntity& entity) {
    if (isGone(world, entity) || (entity.isPlayer() && (world.winMessage || !world.nextLevel.empty()))) {
        return false;
    }
    return entity.components->health ? entity.health > 0 && world.tick >= entity.safeUntil
                                     : entity.isPlayer();
}

void hurtEntity(WorldState& world, LiveEntity& entity, int amount, const LiveEntity* by) {
    if (amount <= 0 || !canBeHurt(world, entity)) {
        return;
    }
    entity.hurtBy = by ? by->handle : Handle{};
    sendSignal(world, {"hurt", entity.handle, amount});
    if (const Color flash = orDefaults(entity.components->health).hurtFlash; flash.alpha() != 0) {
        flashEntity(world, entity, flash, hurtFlashSeconds);
    }
    if (!entity.components->health) {
        killEntity(world, entity);
    } else if (amount >= entity.health) {
        runOut(world, entity);
    } else {
        store(world, entity, entity.health - amount);
        protect(world, entity);
        playFieldSound(world, entity, "health", "hurt_sound");
        if (const Clip* clip =
                entity.sprite && entity.isMover() ? entity.sprite->props->findClip("hurt") : nullptr) {
            startClip(world, entity, *clip);
            entity.clipHeldUntil = world.tick + clip->length();
        }
    }
}

void healEntity(WorldState& world, LiveEntity& entity, int amount) {
    const Ptr<HealthComponent>& settings = entity.components->health;
    const int gained =
        settings && !isGone(world, entity) ? std::min(amount, settings->max - entity.health) : 0;
    if (gained > 0) {
        store(world, entity, entity.health + gained);
        sendSignal(world, {"healed", entity.handle, gained});
    }
}

void setHealth(WorldState& world, LiveEntity& entity, int health) {
    if (isGone(world, entity)) {
        return;
    }
    if (health > 0) {
        store(world, entity, health);
    } else if (entity.health > 0) {
        runOut(world, entity);
    }
}

void defineHealth(WorldState& world, LiveEntity& entity, const Components* before) {
    const Ptr<HealthComponent>& now = entity.components->health;
    const HealthComponent* old = before ? before->health.get() : nullptr;
    if (!now) {
        entity.health = 0;
        entity.safeUntil = 0;
    } else if (!old || old->max != now->max || old->variable != now->variable) {
        store(world, entity, !old || entity.health == old->max ? now->max : entity.health);
    }
}

void announceDeath(WorldState& world, LiveEntity& entity) {
    const Ptr<HealthComponent> settings = entity.components->health;
    if (settings ? entity.health == 0 : !entity.isMover()) {
        return;
    }
    sendSignal(world, {"died", entity.handle});
    if (!settings) {
        return;
    }
    store(world, entity, 0);
    playFieldSound(world, entity, "health", "death_sound");
    spawnFromField(world, entity, "health", "drops", entity.position);
    if (settings->atZero == AtZero::RestartLevel && !world.winMessage && world.nextLevel.empty()) {
        if (entity.isPlayer()) {
            ++world.deaths;
            noteMoment(world, Moment::Kind::Death, &entity);
        }
        world.nextLevel = world.levelName;
    }
}

void restoreHealth(WorldState& world, LiveEntity& entity) {
    if (entity.components->health) {
        store(world, entity, entity.components->health->max);
        protect(world, entity);
    }
}

bool isBlinkedOut(const WorldState& world, const LiveEntity& entity) {
    return world.tick < entity.safeUntil && entity.components->health->blinks &&
           (entity.safeUntil - world.tick) / blinkTicks % 2 == 1 && timedFlashOf(world, entity).alpha() == 0;
}

} // namespace retake
