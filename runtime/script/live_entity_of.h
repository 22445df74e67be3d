#pragma once

#include "runtime/script/call.h"
#include "runtime/world/world_state.h"

namespace retake::script {

/// Throws the world's own Failure if the entity is gone.
inline LiveEntity& live(const Call& call, Handle entity) {
    call.world.id(entity);
    return *call.world.state().entities.find(entity);
}

} // namespace retake::script
