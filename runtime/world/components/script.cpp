#include "runtime/world/systems.h"

namespace retake {
namespace {

/// Empty when it has none that can run.
std::string wantedScript(WorldState& world, const LiveEntity& entity) {
    const Ptr<ScriptComponent>& script = entity.components->script;
    if (!script || entity.script == script->script) {
        return script ? script->script : "";
    }
    return checkAsset(world, entity, "script", "script") ? script->script : "";
}

} // namespace

void defineScript(WorldState& world, LiveEntity& entity) {
    if (world.host && wantedScript(world, entity) != entity.script) {
        world.staleScripts.push_back(entity.handle);
    }
}

void startScripts(WorldState& world) {
    std::vector<Handle> later;
    // A script that starts may spawn more.
    for (std::size_t next = 0; next < world.staleScripts.size(); ++next) { // NOLINT(modernize-loop-convert)
        LiveEntity* entity = world.entities.find(world.staleScripts[next]);
        const std::string script = entity ? wantedScript(world, *entity) : "";
        if (!entity || entity->destroyed || script == entity->script) {
            continue;
        }
        // Two scripts that start each other must not hold up the tick.
        if (entity->scriptStart == world.tick) {
            later.push_back(entity->handle);
            continue;
        }
        stopScript(world, *entity);
        if (script.empty()) {
            continue;
        }
        entity->script = script;
        entity->scriptStart = world.tick;
        world.entities.scripted.set(*entity, true);
        world.host->start(entity->handle, script);
        for (const LiveEntity* other : entity->touching) {
            world.host->touch(entity->handle, other->handle);
        }
    }
    world.staleScripts = std::move(later);
}

void tickScripts(WorldState& world) {
    const std::vector<LiveEntity*> entities = world.entities.scripted.list();
    for (std::size_t index = 0; index < entities.size(); ++index) {
        prefetchAfter(entities, index, world.colliders);
        if (!entities[index]->destroyed) {
            world.host->tick(entities[index]->handle);
        }
    }
}

void stopScript(WorldState& world, LiveEntity& entity) {
    if (!entity.script.empty()) {
        entity.script.clear();
        world.entities.scripted.set(entity, false);
        world.host->stop(entity.handle);
    }
}

} // namespace retake
