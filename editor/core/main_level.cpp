#include "editor/core/main_level.h"

#include "runtime/content/control_components.h"

namespace retake {

std::string mainLevelName(const Project& project) {
    const std::string& first = project.settings->firstLevel;
    const Level* level = project.find<Level>(first);
    if (!level) {
        return first;
    }
    std::string started;
    for (const Ptr<Layer>& layer : level->layers) {
        layer->entities.byId().forEach([&](auto, const Ptr<Entity>& entity) {
            const Ptr<MenuComponent> menu =
                resolveComponents(project.get<Prefab>(entity->props->prefab), *entity->props)->menu;
            if (!menu || !menu->open) {
                return;
            }
            for (const MenuItem& item : menu->items) {
                if (started.empty() && item.does == Deed::NewGame &&
                    project.slot(AssetKind::Level, item.level)) {
                    started = item.level;
                }
            }
        });
    }
    return started.empty() ? first : started;
}

} // namespace retake
