#include "runtime/world/systems.h"

namespace retake {

void noteMoment(WorldState& world, Moment::Kind kind, const LiveEntity* entity, std::string title) {
    const LiveEntity* at = entity ? entity : world.entities.players.first();
    if (title.empty() && entity) {
        title = entity->props().name.empty() ? entity->props().prefab : entity->props().name;
    }
    world.outbox.note({kind, world.tick + world.pausedTicks + 1, world.levelName, at ? at->position : Vec2{},
                       entity ? entity->id : Id{}, std::move(title)});
}

} // namespace retake
