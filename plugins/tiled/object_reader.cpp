#include "plugins/tiled/object_reader.h"

#include "editor/formats/artwork.h"
#include "plugins/tiled/outlines.h"
#include "plugins/tiled/pictures.h"
#include "plugins/tiled/property_reader.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/render/pixel_font.h"

#include <ranges>

namespace retake::tiled {
namespace {

/// The point of a tile object that its position names, as shares of its size.
Vec2 alignmentOf(const Element& tileset, const Grid& grid) {
    constexpr std::array names{"topleft", "top",        "topright", "left",        "center",
                               "right",   "bottomleft", "bottom",   "bottomright", "unspecified"};
    constexpr int unspecified = 9;
    const int index = tileset.choice("objectalignment", names, unspecified);
    if (index == unspecified) {
        return {grid.shape == GridShape::Isometric ? 0.5 : 0, 1};
    }
    return Vec2::of({index % 3, index / 3}) / 2;
}

/// Breaks lines at spaces, as Retake's text does not wrap by itself.
std::string wrapped(std::string text, double width, int scale) {
    std::size_t lineStart = 0;
    std::size_t lastSpace = 0;
    for (std::size_t end = 0; end <= text.size(); ++end) {
        if (end < text.size() && text[end] != ' ' && text[end] != '\n') {
            continue;
        }
        if (lastSpace > lineStart &&
            measureText(std::string_view(text).substr(lineStart, end - lineStart), scale).x > width) {
            text[lastSpace] = '\n';
            lineStart = lastSpace + 1;
        }
        lastSpace = end;
        lineStart = end < text.size() && text[end] == '\n' ? end + 1 : lineStart;
    }
    return text;
}

} // namespace

/// An object with the template that it falls back on.
class ObjectReader::Instance {
public:
    Instance(Reading& reading, const Element& object) : chain{&object}, roots{nullptr} {
        while (!chain.back()->text("template").empty()) {
            const Element& root = reading.named(*chain.back(), "template", "template");
            if (!root.child("object")) {
                root.fail(phrase("the template has no object"));
            }
            extendChain(chain, *root.child("object"));
            roots.push_back(&root);
            root.all("tileset");
        }
    }

    /// The first that sets it, or else the object. Those that it overrides count as read.
    const Element& setting(const char* key) const {
        const Element* found = chain.front();
        for (const Element* each : chain | std::views::reverse) {
            found = each->text(key).empty() ? found : each;
        }
        return *found;
    }

    double number(const char* key, double fallback = 0) const { return setting(key).number(key, fallback); }
    Vec2 size() const { return {number("width"), number("height")}; }
    bool isVisible() const { return setting("visible").flag("visible", true); }
    double opacity() const { return isVisible() ? std::clamp(number("opacity", 1), 0.0, 1.0) : 0; }

    const Element* shape() const {
        const Element* found = nullptr;
        for (const Element* each : chain | std::views::reverse) {
            if (const Element* own = shapeOf(*each)) {
                if (found) {
                    passOver(*found);
                }
                found = own;
            }
        }
        return found;
    }

    std::vector<const Element*> chain; ///< The object first.
    std::vector<const Element*> roots; ///< The template that each of `chain` is in.
};

EntityProps ObjectReader::read(const Element& element, const Grid& grid, const TileNumbering& numbering) {
    const Instance object(reading_, element);
    EntityProps entity;
    entity.name = object.setting("name").text("name");
    entity.position = toLevelPixels(grid, {object.number("x"), object.number("y")});
    entity.rotation = std::fmod(object.number("rotation"), 360);

    const std::optional<TileNumbering::Tile> tile = tileOf(object, grid, numbering);
    const Element* listedTile = nullptr;
    if (tile) {
        readTile(object, grid, *tile, entity);
        const auto listed = tile->tileset->tiles.find(tile->id);
        listedTile = listed == tile->tileset->tiles.end() ? nullptr : listed->second;
    } else if (const Element* shape = object.shape(); shape && shape->name == "text") {
        readText(object, *shape, entity);
    } else {
        readShape(object, grid, entity);
    }
    readClass(object, listedTile, entity);
    return entity;
}

std::optional<TileNumbering::Tile> ObjectReader::tileOf(const Instance& object, const Grid& grid,
                                                        const TileNumbering& numbering) {
    const Element& owner = object.setting("gid");
    const auto id = std::uint32_t(owner.wholeNumber("gid", 0, 0, UINT32_MAX));
    // A template numbers tiles by its own tileset.
    std::optional<TileNumbering::Tile> tile = numbering.find(id);
    for (std::size_t index = 1; index < object.chain.size(); ++index) {
        const TileNumbering own(tilesets_, *object.roots[index], grid.cellSize);
        tile = object.chain[index] == &owner ? own.find(id) : tile;
    }
    if (!tile && (id & tileBits) != 0) {
        reading_.remark(owner,
                        phrase("an object shows a tile that no tileset has, and becomes a plain shape"));
    }
    return tile;
}

std::string ObjectReader::spriteOf(const TileNumbering::Tile& tile, const Element& user) {
    std::string& name = sprites_[{tile.tileset, tile.id}];
    if (!name.empty()) {
        return name;
    }
    const Ptr<Tileset> tileset = reading_.assets.get<Tileset>(tile.tileset->name);
    const TileProps* entry = tileset->find(tile.address);
    const Art still = tileArt(reading_.assets, *tileset, tile.address);
    const bool isWhole = still.rect == still.image->rect();
    const std::string wanted =
        isWhole ? stemOf(std::string(still.imageName)) : tile.tileset->name + '_' + std::to_string(tile.id);

    SpriteProps sprite{.image = std::string(still.imageName), .colorKey = still.colorKey};
    std::vector<Art> frames;
    std::vector<int> durations;
    for (const TileFrame& frame : entry ? entry->animation : std::vector<TileFrame>()) {
        frames.push_back(tileArt(reading_.assets, *tileset, frame.tile));
        durations.push_back(frame.duration);
    }
    if (!frames.empty()) {
        sprite.frameSize = still.rect.size();
        sprite.frameCount = int(frames.size());
        sprite.clips = {wholeClip(durations, ClipMode::Forward)};
    } else if (!isWhole) {
        frames = {still};
    }
    if (!frames.empty()) {
        const Point size = still.rect.size();
        const int columns = std::min(int(frames.size()), limits::imageSide / size.x);
        sprite.image = reading_.add(wanted, sheetOf(frames, columns, size, {{}, Vec2::of(size)}, user));
        sprite.colorKey = {};
    }
    return name = reading_.add(wanted, Sprite(fitted(sprite, user)));
}

void ObjectReader::readTile(const Instance& object, const Grid& grid, const TileNumbering::Tile& tile,
                            EntityProps& entity) {
    const Element& element = *object.chain.front();
    const Element& source = *tile.tileset->element;
    const auto flips = Flips(std::uint32_t(object.number("gid")) >> flipShift);
    if (flips & (flip::diagonal | flip::turn120)) {
        reading_.remark(element, phrase("the diagonal flip of a tile object is left out"));
    }
    const SpriteComponent sprite{.sprite = spriteOf(tile, element),
                                 .flipX = (flips & flip::horizontal) != 0,
                                 .flipY = (flips & flip::vertical) != 0,
                                 .opacity = object.opacity()};
    entity.components.set("sprite", SpriteComponent::schema().encode(sprite));

    const Tileset& tileset = *reading_.assets.find<Tileset>(tile.tileset->name);
    const Vec2 art = Vec2::of(tileArt(reading_.assets, tileset, tile.address).rect.size());
    const Vec2 given = object.size();
    const Vec2 size{given.x > 0 ? given.x : art.x, given.y > 0 ? given.y : art.y};
    const Box place = fittedBox(art, size, source.text("fillmode") == "preserve-aspect-fit");
    const auto scale = [&](double factor) {
        return reading_.clamped(element, phrase("an object's scale"), factor, 0.01, 64);
    };
    entity.scale = {scale(place.size().x / art.x), scale(place.size().y / art.y)};

    // An entity's position is at its feet, which a vertical flip puts on top.
    const Vec2 alignment = alignmentOf(source, grid);
    const Vec2 feet =
        Vec2{std::ceil(art.x / 2), sprite.flipY ? 0 : art.y} + Vec2::of(tileset.props->drawOffset);
    entity.position += turned(place.min + Vec2{feet.x * entity.scale.x - alignment.x * size.x,
                                               feet.y * entity.scale.y - alignment.y * size.y},
                              entity.rotation);
    if (const TileProps* entry = tileset.find(tile.address); entry && !entry->shapes.empty()) {
        reading_.remark(
            element, phrase("a tile object does not take its tile's collision shapes; give it a Collider"));
    }
}

void ObjectReader::readText(const Instance& object, const Element& text, EntityProps& entity) {
    const Vec2 size = object.size();
    TextComponent component;
    component.scale = std::clamp(roundToInt(text.number("pixelsize", 16) / textLineHeight), 1, 16);
    component.text = text.flag("wrap") ? wrapped(text.content, size.x, component.scale) : text.content;
    component.color =
        text.color("color", {0xff000000}) * Color::of(255, 255, 255, roundToInt(object.opacity() * 255));
    component.outline = {};
    component.align = TextAlign(text.choice("halign", textAlignments) % 3);
    entity.components.set("text", TextComponent::schema().encode(component));

    const double height = measureText(component.text, component.scale).y;
    const double down = text.choice("valign", std::array{"top", "center", "bottom"}) / 2.0;
    entity.position +=
        turned({size.x * int(component.align) / 2, (size.y - height) * down + height}, entity.rotation);
    passOver(text);
    reading_.remark(
        text,
        phrase("text is written in the built-in font at the nearest size, without its family, style or box"));
}

void ObjectReader::readShape(const Instance& object, const Grid& grid, EntityProps& entity) {
    const Element& element = *object.chain.front();
    const Element* shape = object.shape();
    const std::string kind = shape ? shape->name : "rectangle";
    const Vec2 size = object.size();
    const std::vector<Vec2> outline = outlineOf(shape, size);
    if (object.opacity() < 1) {
        reading_.remark(element, phrase("a hidden or faded shape shows like any other in the editor"));
    }
    if (outline.size() < 2) {
        entity.shape = EntityShape::Point;
    } else if ((kind == "rectangle" || kind == "ellipse") && grid.shape != GridShape::Isometric &&
               size.x >= 0 && size.y >= 0) {
        entity.shape = shape ? EntityShape::Circle : EntityShape::Box;
        entity.size = size;
        if (shape && size.x != size.y) {
            reading_.remark(element, phrase("in play, an ellipse counts as the largest circle inside it"));
        }
    } else {
        entity.shape = kind == "polyline" ? EntityShape::Path : EntityShape::Polygon;
        for (const Vec2 point : outline) {
            entity.points.push_back(toLevelPixels(grid, point));
        }
        if (!kind.starts_with("poly")) {
            reading_.remark(element, phrase("the %1 becomes a polygon of the same outline", kind));
        }
    }
}

void ObjectReader::readClass(const Instance& object, const Element* tile, EntityProps& entity) {
    // Each source overrides those before it.
    std::vector<const Element*> sources(object.chain.rbegin(), object.chain.rend());
    sources.insert(sources.begin(), tile ? 1 : 0, tile);
    PropertyReader properties(reading_);
    const Element* classSource = nullptr;
    for (const Element* source : sources) {
        properties.addOwn(*source);
        classSource = source->className().empty() ? classSource : source;
    }
    if (!classSource && object.chain.size() == 1) {
        properties.store(entity);
        return;
    }

    const std::string className = classSource ? classSource->className() : stemOf(*object.chain[1]->file);
    const Record sprite = entity.components["sprite"].record();
    std::string& name = prefabs_[className];
    if (name.empty()) {
        PrefabProps prefab;
        PropertyReader(reading_).addClass(className).store(prefab);
        if (!sprite.empty() && classSource != object.chain.front()) {
            prefab.components.sprite = share(SpriteComponent{sprite["sprite"].text()});
        }
        name = reading_.add(className, Prefab(fitted(prefab, *object.chain.front())));
    }
    const PrefabProps& prefab = *reading_.assets.find<Prefab>(name)->props;
    entity.prefab = name;
    properties.store(entity, prefab.fields);
    if (prefab.components.sprite && sprite.empty()) {
        entity.without = {"sprite"};
    } else if (prefab.components.sprite && prefab.components.sprite->sprite == sprite["sprite"].text()) {
        entity.components.set("sprite", sprite.size() > 1 ? sprite.with("sprite", {}) : Value());
    }
    if (object.chain.size() > 1) {
        reading_.remark(
            *object.chain.front(),
            phrase("an instance of a template becomes an entity with its own copy of the template's values"));
    }
}

} // namespace retake::tiled
