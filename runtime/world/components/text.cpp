#include "runtime/render/pixel_font.h"
#include "runtime/world/systems.h"

namespace retake {

double textReachOf(const LiveEntity& entity) {
    const Ptr<TextComponent>& text = entity.components->text;
    if (!text || text->onScreen) {
        return 0;
    }
    // A variable can make it any length, and an edit of its font any size.
    if (text->text.find('{') != std::string::npos || !text->font.empty() || !text->bitmapFont.empty()) {
        return limits::coordinate;
    }
    const Point size = measureText(text->text, text->scale);
    return (Vec2::of(size).length() + 2 * text->scale) * entity.scale.length() + 2;
}

} // namespace retake
