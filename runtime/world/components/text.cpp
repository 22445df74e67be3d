#include "runtime/render/pixel_font.h"
#include "runtime/world/systems.h"

namespace retake {

double textReachOf(const LiveEntity& entity) {
    const Ptr<TextComponent>& text = entity.components->text;
    if (!text || text->onScreen) {
        return 0;
    }
    // A variable can make it any length.
    if (text->text.find('{') != std::string::npos) {
        return limits::coordinate;
    }
    const Point size = measureText(text->text, text->scale);
    return (Vec2::of(size).length() + 2 * text->scale) * entity.scale.length() + 2;
}

void drawScreenTexts(const WorldState& world, DrawList& list) {
    for (const LiveEntity* entity : world.entities.screenParts.list()) {
        const PlacedLayer* layer = world.level->findLayer(entity->layer);
        if (entity->visible && (!layer || layer->visible)) {
            const TextComponent& text = *entity->components->text;
            drawText(list, world.variables.substituted(text.text), text.screenPosition, TextStyle::of(text));
        }
    }
}

} // namespace retake
