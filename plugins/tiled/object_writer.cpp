#include "plugins/tiled/object_writer.h"

#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/content/shown_frame.h"
#include "runtime/render/pixel_font.h"

namespace retake::tiled {
namespace {

Vec2 scaled(Vec2 point, Vec2 scale) {
    return {point.x * scale.x, point.y * scale.y};
}

} // namespace

ObjectWriter::ObjectWriter(Writing& writing, const Grid& grid, int firstId)
    : writing_(writing), grid_(grid), firstId_(firstId) {}

Element ObjectWriter::write(const EntityProps& entity) {
    const std::string place =
        phrase("the entity %1", inQuotes(entity.name.empty() ? entity.id.text() : entity.name));
    const Ptr<Prefab> prefab = writing_.project.get<Prefab>(entity.prefab);
    const Ptr<Components> components = resolveComponents(prefab, entity);
    Element object{"object", {{"id", writing_.objectNumber(entity.id)}}};
    object.setUnless("name", entity.name, "").setUnless("type", entity.prefab, "");
    writing_.addProperties(object, declaredFields(prefab.get(), entity),
                           prefab ? prefab->props->values.merged(entity.values) : entity.values, place);

    std::string written = "sprite";
    std::optional<Vec2> anchor;
    if (components->sprite) {
        anchor = addSprite(object, entity, *components->sprite, place);
    }
    if (!anchor && components->text && !components->text->onScreen) {
        written = "text";
        anchor = addText(object, entity, *components->text);
        writing_.remarks.add(phrase("text is written in Tiled's own font, with no outline"), place);
    }
    if (!anchor) {
        written.clear();
        addShape(object, entity);
    } else if (entity.shape > EntityShape::Point) {
        writing_.remarks.add(phrase("the shape of an entity that shows a sprite or text is left out"), place);
    }
    const Vec2 position =
        toTiledPixels(grid_, entity.position + turned(anchor.value_or(Vec2{}), entity.rotation));
    object.set("x", position.x).set("y", position.y).setUnless("rotation", entity.rotation, 0.0);

    for (const auto& [key, value] : mergedComponents(prefab.get(), entity)) {
        if (key != written) {
            writing_.remarks.add(
                phrase("the component %1 has no place in Tiled, and is left out", inQuotes(key)), place);
        }
    }
    if (entity.parent || (prefab && !prefab->props->tags.empty())) {
        writing_.remarks.add(phrase("parents and tags have no place in Tiled, and are left out"), place);
    }
    return object;
}

int ObjectWriter::tileOf(const Art& art) {
    Element image = writing_.image(std::string(art.imageName), art.rect, art.colorKey);
    const auto [found, isNew] = tileIds_.try_emplace(image.text("source"), int(tiles_.size()));
    if (isNew) {
        tiles_.push_back({"tile", {{"id", found->second}}, {std::move(image)}});
        largest_ = {std::max(largest_.x, art.rect.width), std::max(largest_.y, art.rect.height)};
    }
    return found->second;
}

std::optional<Vec2> ObjectWriter::addSprite(Element& object, const EntityProps& entity,
                                            const SpriteComponent& component, const std::string& place) {
    const Sprite* sprite = writing_.project.find<Sprite>(component.sprite);
    const int frame = sprite ? frameOfClip(*sprite->props, component.clip, 0) : 0;
    const Art art = sprite ? frameArt(writing_.project, *sprite, frame) : Art{};
    if (!art.image) {
        return std::nullopt;
    }
    const int tile = tileOf(art);
    const Clip* clip = sprite->props->findClip(component.clip);
    if (clip && clip->frames.size() > 1 && !tiles_[tile].child("animation")) {
        Element animation{"animation"};
        for (std::size_t step = 0; step < clip->frames.size(); ++step) {
            if (const Art shown = frameArt(writing_.project, *sprite, clip->frames[step]); shown.image) {
                animation.add({"frame", {{"tileid", tileOf(shown)}, {"duration", clip->durationOf(step)}}});
            }
        }
        tiles_[tile].add(std::move(animation));
    }
    if (sprite->props->clips.size() > 1 || (clip && clip->mode != ClipMode::Forward)) {
        writing_.remarks.add(
            phrase("of a sprite, only the clip that plays first is written, as a plain loop"), place);
    }
    writing_.remarkOnLost(SpriteComponent::schema().encode(component),
                          {"tint", "palette", "flash", "directions", "attach_to"}, phrase("a sprite"), place);

    const int flips = (component.flipX ? flip::horizontal : 0) | (component.flipY ? flip::vertical : 0);
    const Vec2 size = scaled(Vec2::of(art.rect.size()), entity.scale);
    object.set("gid", std::int64_t(flips) << flipShift | (firstId_ + tile))
        .set("width", size.x)
        .set("height", size.y);
    if (component.opacity == 0) {
        object.set("visible", false);
    } else if (component.opacity < 1) {
        object.set("opacity", component.opacity);
        writing_.remarks.add(phrase("the opacity of an object needs Tiled 1.12"), place);
    }
    const Point pivot =
        ShownFrame{&*sprite->props, frame, art.rect.size(), component.flipX, component.flipY}.pivot();
    return scaled(Vec2::of({-pivot.x, art.rect.height - pivot.y}), entity.scale);
}

Vec2 ObjectWriter::addText(Element& object, const EntityProps& entity, const TextComponent& text) {
    const TextStyle style = TextStyle::of(writing_.project, text);
    const Vec2 measured = scaled(Vec2::of(measureText(text.text, style)), entity.scale);
    // Tiled clips text to its box, and its font is larger.
    const Vec2 size{measured.x * 2, measured.y * 1.5};
    const int pixels = (text.font.empty() ? textLineHeight : text.fontSize) * text.scale;
    object.set("width", size.x).set("height", size.y);
    object.add({.name = "text", .content = text.text})
        .set("pixelsize", std::max(roundToInt(pixels * entity.scale.y), 1))
        .set("color", colorText(text.color))
        .set("halign", textAlignments[std::size_t(text.align)]);
    return {-size.x * int(text.align) / 2, -measured.y};
}

void ObjectWriter::addShape(Element& object, const EntityProps& entity) const {
    const bool isRound = entity.shape == EntityShape::Circle;
    const bool hasSize = isRound || entity.shape == EntityShape::Box;
    if (hasSize && grid_.shape != GridShape::Isometric) {
        const Vec2 size = scaled(entity.size, entity.scale);
        object.set("width", size.x).set("height", size.y);
        if (isRound) {
            object.add({"ellipse"});
        }
        return;
    }
    std::vector<Vec2> points = isRound   ? roundedOutline(entity.size, entity.size / 2)
                               : hasSize ? boxOutline(entity.size)
                                         : entity.points;
    for (Vec2& point : points) {
        point = toTiledPixels(grid_, scaled(point, entity.scale));
    }
    object.add(entity.shape <= EntityShape::Point || points.empty()
                   ? Element{"point"}
                   : pointsElement(entity.shape == EntityShape::Path ? "polyline" : "polygon", points));
}

std::optional<Element> ObjectWriter::tileset() const {
    if (tiles_.empty()) {
        return std::nullopt;
    }
    return Element{"tileset",
                   {{"firstgid", firstId_},
                    {"name", "sprites"},
                    {"tilewidth", largest_.x},
                    {"tileheight", largest_.y},
                    {"tilecount", int(tiles_.size())},
                    {"columns", 0},
                    {"objectalignment", "bottomleft"}},
                   tiles_};
}

} // namespace retake::tiled
