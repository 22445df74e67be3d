#include "editor/prover/fighting.h"

#include "runtime/content/health_components.h"
#include "runtime/content/spawner_component.h"

namespace retake::prover {

bool isFought(const WorldState& world, const Components& has) {
    const LiveEntity* hero = world.entities.players.first();
    const bool chases =
        orDefaults(has.topDown).chase != Chase::Nothing || orDefaults(has.gridMover).chase != Chase::Nothing;
    if (!hero || !chases || !has.damage || !has.health) {
        return false;
    }
    const SpawnerComponent& gun = orDefaults(hero->components->spawner);
    const Prefab* shot = gun.on == SpawnOn::Action ? world.project.find<Prefab>(gun.prefab) : nullptr;
    return shot && orDefaults(shot->props->components.damage).affects != Affects::Players;
}

std::uint32_t weaponOf(const WorldState& world, const LiveEntity& hero) {
    const auto isFoe = [&](const LiveEntity* entity) { return isFought(world, *entity->components); };
    return hero.components->spawner && std::ranges::any_of(world.entities.movers.list(), isFoe)
               ? actionBits(world.input.actions, hero.components->spawner->action)
               : 0;
}

} // namespace retake::prover
