#pragma once

#include "plugins/tiled/writing.h"

namespace retake::tiled {

/// Turns entities into objects, and the frames that their sprites begin with into one collection.
class ObjectWriter {
public:
    ObjectWriter(Writing& writing, const Grid& grid, int firstId);

    Element write(const EntityProps& entity);
    /// Nothing until an entity has had a sprite.
    std::optional<Element> tileset() const;

private:
    /// These two give where Tiled's position of the object lies from the entity's, before it is turned.
    std::optional<Vec2> addSprite(Element& object, const EntityProps& entity,
                                  const SpriteComponent& component, const std::string& place);
    Vec2 addText(Element& object, const EntityProps& entity, const TextComponent& text);
    void addShape(Element& object, const EntityProps& entity) const;
    int tileOf(const Art& art);

    Writing& writing_;
    Grid grid_;
    int firstId_;
    std::vector<Element> tiles_;
    std::map<std::string, int> tileIds_; ///< By the path of their image.
    Point largest_;
};

} // namespace retake::tiled
