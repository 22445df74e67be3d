#include "plugins/ldtk/prefabs.h"

#include "plugins/ldtk/pictures.h"
#include "runtime/base/phrase.h"

namespace retake::ldtk {
namespace {

Point sizeOf(const Node& node, Point otherwise) {
    return {node["width"].whole(1, limits::imageSide, otherwise.x),
            node["height"].whole(1, limits::imageSide, otherwise.y)};
}

Vec2 pivotOf(const Node& definition) {
    return {definition["pivotX"].number(0, 1, 0), definition["pivotY"].number(0, 1, 0)};
}

bool isResizable(const Node& definition) {
    return definition["resizableX"].flag() || definition["resizableY"].flag();
}

constexpr const char* sizeKey = "entity_size";

} // namespace

Prefabs::Prefabs(Reading& reading, const Node& definitions, Atlases& atlases, const Fields& fields)
    : reading_(reading), atlases_(atlases), fields_(fields) {
    for (const Node& definition : definitions.items()) {
        Kind& kind = kinds_[definition["uid"].uid()] = {
            definition,
            reading.claimName(AssetKind::Prefab, definition["identifier"].text()),
            sizeOf(definition, {16, 16}),
            {fields.declare(definition["fieldDefs"])}};
        for (const Node& tag : definition["tags"].items()) {
            kind.props.tags.push_back(wordOf(tag.text()));
        }
        if (isResizable(definition)) {
            kind.props.fields.push_back(
                {.key = sizeKey, .type = Type::Point, .help = "Its width and height."});
            kind.props.values.set(sizeKey, kind.size);
        }
        if (definition["maxCount"].whole(0, std::numeric_limits<int>::max(), 0) > 0) {
            reading.remark(phrase("limits on how many of an entity may be placed are left out"));
        }
        const Node tile = definition["tileRect"] ? definition["tileRect"] : definition["tileId"];
        kind.sprite = spriteOf(kind, kind.size, definition["renderMode"].text() == "Tile" ? tile : Node(),
                               definition["tilesetId"]);
        kind.props.components.sprite = share(SpriteComponent{.sprite = kind.sprite});
        reading.made.assets = reading.made.assets.with(kind.name, Prefab(Props<PrefabProps>::of(kind.props)));
    }
}

/// Before 1.0, `tile` is a number in a definition and has a "srcRect" in an instance.
std::string Prefabs::spriteOf(Kind& kind, Point size, const Node& tile, const Node& tileset) {
    static const Image none;
    const Atlas* atlas = nullptr;
    Rect part;
    if (tile.value().isObject()) {
        atlas = &definitionOf(atlases_, tile["tilesetUid"], "tileset");
        const Node old = tile["srcRect"];
        const auto at = [&](const char* key, int index) {
            return (old ? old.item(index) : tile[key]).coordinate();
        };
        part = {at("x", 0), at("y", 1), at("w", 2), at("h", 3)};
    } else if (tile && tileset) {
        atlas = &definitionOf(atlases_, tileset, "tileset");
        const Point at = atlas->tileOfId(tile);
        part = atlas->has(at) ? atlas->sheet.rectOf(at) : Rect{};
    }
    const Image& art = atlas ? atlas->image : none;
    part = part.intersected(art.rect());
    if (!part.empty() && kind.definition["tileRenderMode"].text() == "FullSizeUncropped") {
        size = part.size();
    }

    std::string& name = kind.sprites[{size, part.empty() ? nullptr : atlas, part.topLeft(), part.size()}];
    if (name.empty()) {
        if (part.empty() && kind.sprite.empty()) {
            kind.props.tags.emplace_back(placeholderTag);
        }
        reading_.spendPixels(size, kind.definition);
        const std::string sized = kind.name + '_' + std::to_string(size.x) + 'x' + std::to_string(size.y);
        name = reading_.claimName(AssetKind::Sprite,
                                  size == kind.size || kind.sprite.empty() ? kind.name : sized);
        const SpriteProps sprite{.image =
                                     reading_.addImage(name, entityPicture(kind.definition, size, art, part)),
                                 .frameSize = size,
                                 .pivot = pivotOf(kind.definition)};
        reading_.made.assets = reading_.made.assets.with(name, Sprite(Props<SpriteProps>::of(sprite)));
    }
    return name;
}

EntityProps Prefabs::entityOf(const Node& instance, const FieldPlace& place) {
    Kind& kind = definitionOf(kinds_, instance["defUid"], "entity");
    const Point size = sizeOf(instance, kind.size);
    EntityProps entity{.prefab = kind.name, .position = Vec2::of(instance["px"].point())};
    fields_.fill(entity, kind.props, instance["fieldInstances"], place);
    if (isResizable(kind.definition)) {
        entity.values.set(sizeKey, size == kind.size ? Value() : Value(size));
        if (pivotOf(kind.definition) == Vec2{}) {
            entity.shape =
                kind.definition["renderMode"].text() == "Ellipse" ? EntityShape::Circle : EntityShape::Box;
            entity.size = Vec2::of(size);
        }
    }
    if (const std::string sprite = spriteOf(kind, size, instance["__tile"], {}); sprite != kind.sprite) {
        entity.components.set("sprite", Record{{"sprite", sprite}});
    }
    return entity;
}

} // namespace retake::ldtk
