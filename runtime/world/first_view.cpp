#include "runtime/world/first_view.h"

#include "runtime/content/movement_components.h"
#include "runtime/world/camera.h"

namespace retake {
namespace {

struct Candidate {
    const Entity* entity = nullptr;
    Vec2 position;
    CameraComponent camera;
};

bool movesWith(const Level& level, const Entity* entity, const Entity* ancestor) {
    // The count ends a cycle of parents.
    for (std::size_t steps = level.entityCount(); entity && entity != ancestor && steps > 0; --steps) {
        entity = level.findEntity(entity->props->parent);
    }
    return entity == ancestor;
}

} // namespace

Rect firstView(const Project& project, const Level& level, std::optional<Vec2> start) {
    Candidate followed;
    Candidate player;
    for (const PlacedLayer& placed : level.placedLayers()) {
        Candidate firstCamera;
        Candidate firstPlayer;
        placed.layer->entities.byId().forEach([&](auto, const Ptr<Entity>& entity) {
            const EntityProps& props = *entity->props;
            const Ptr<Components> components = resolveComponents(project.get<Prefab>(props.prefab), props);
            const auto offer = [&](Candidate& best) {
                if (!best.entity || drawnBefore(*entity, *best.entity)) {
                    best = {entity.get(), props.position + Vec2::of(placed.offset),
                            orDefaults(components->camera)};
                }
            };
            if (components->camera) {
                offer(firstCamera);
            }
            if (followsActions(*components)) {
                offer(firstPlayer);
            }
        });
        followed = followed.entity ? followed : firstCamera;
        player = player.entity ? player : firstPlayer;
    }

    followed = followed.entity ? followed : player;
    if (start && player.entity && movesWith(level, followed.entity, player.entity)) {
        followed.position =
            followed.entity == player.entity ? *start : followed.position + (*start - player.position);
    }

    Camera camera;
    const Point screen = project.settings->screenSize;
    if (followed.entity || start) {
        camera.cutTo(followed.entity ? followed.position : *start, followed.camera, Stage::of(level, screen));
    } else {
        camera.showLevel(level, screen);
    }
    return camera.view();
}

} // namespace retake
