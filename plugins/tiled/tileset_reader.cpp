#include "plugins/tiled/tileset_reader.h"

#include "plugins/tiled/outlines.h"
#include "plugins/tiled/pictures.h"
#include "plugins/tiled/property_reader.h"
#include "plugins/tiled/terrain_reader.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

namespace retake::tiled {
namespace {

class TilesetBuilder {
public:
    TilesetBuilder(Reading& reading, const Element& element) : reading_(reading), element_(element) {
        source_.element = &element;
    }

    SourceTileset build(Point cellSize) {
        for (const Element* tile : element_.all("tile")) {
            source_.tiles[int(tile->wholeNumber("id", -1, 0, highestTileId))] = tile;
        }
        PropertyReader(reading_).addAll(element_).store(props_);
        readLayout();
        for (const auto& [id, tile] : source_.tiles) {
            readTile(id, *tile);
        }
        props_.terrainSets = readTerrainSets(reading_, source_);

        std::string name = element_.text("name");
        name = name.empty() ? stemOf(*element_.file) : name;
        const bool keepsAspect =
            element_.choice("fillmode", std::array{"stretch", "preserve-aspect-fit"}) == 1;
        if (cellSize != Point{}) {
            fitToCells(name, cellSize, keepsAspect);
        }
        element_.text("objectalignment");
        source_.name = reading_.add(name, Tileset(fitted(props_, element_)));
        return source_;
    }

private:
    void readLayout() {
        const Point tileSize{element_.integer("tilewidth"), element_.integer("tileheight")};
        const int margin = element_.integer("margin");
        const int spacing = element_.integer("spacing");
        if (const Element* offset = element_.child("tileoffset")) {
            props_.drawOffset = {offset->integer("x"), offset->integer("y")};
        }
        if (const Element* grid = element_.child("grid"); grid && grid->text("orientation") == "isometric") {
            const auto side = [&](const char* key) {
                return int(grid->wholeNumber(key, 0, 1, limits::imageSide));
            };
            shapeGrid_ = {GridShape::Isometric, {side("width"), side("height")}};
        }
        const Element* image = imageOf(element_);
        if (!image) {
            props_.kind = TilesetKind::Collection;
            return;
        }
        props_.tileSize = tileSize;
        props_.margin = margin;
        props_.spacing = spacing;
        fitted(props_, element_);
        props_.image = reading_.image(*image);
        props_.colorKey = image->color("trans");

        const Point size = reading_.assets.find<Image>(props_.image)->size();
        source_.sheetTiles = props_.sheet().count(size);
        const Rect next = props_.sheet().rectOf(source_.sheetTiles);
        if (next.right() <= size.x || next.bottom() <= size.y) {
            element_.fail(
                phrase("the tileset has more than the limit of %1 tiles a side", limits::tilesPerSheetSide));
        }
        if (const int columns = element_.integer("columns"); columns > 0 && columns != source_.sheetTiles.x) {
            reading_.remark(
                *image, phrase("the image is not as wide as when the tileset was saved, so tiles may have "
                               "moved; Tiled offers to adjust them when it opens the map"));
        }
    }

    void readTile(int id, const Element& element) {
        const std::optional<Point> address = source_.address(id);
        if (!address) {
            passOver(element);
            reading_.remark(element, phrase("a tile that has no picture is left out"));
            return;
        }
        TileProps tile;
        tile.tile = *address;
        Point size = props_.tileSize;
        if (props_.kind == TilesetKind::Collection) {
            size = readArt(element, tile);
        }
        tile.probability = reading_.clamped(element, phrase("a tile's probability"),
                                            element.number("probability", 1), 0, 1000);
        for (const Element* frame : element.all("animation", "frame")) {
            if (const std::optional<Point> shown = source_.address(frame->integer("tileid"))) {
                const int duration = frame->integer("duration");
                tile.animation.push_back({*shown, int(reading_.clamped(*frame, phrase("a frame's duration"),
                                                                       duration, 1, 600000))});
            } else {
                passOver(*frame);
                reading_.remark(*frame, phrase("a frame whose tile the tileset lacks is left out"));
            }
        }
        if (const Element* group = element.child("objectgroup")) {
            readShapes(*group, size, tile);
        }
        PropertyReader(reading_).addAll(element).store(tile, props_.fields);
        if (!fitted(tile, element).record().with("tile", {}).empty()) {
            props_.tiles.push_back(std::move(tile));
        }
    }

    /// Gives the size of the tile.
    Point readArt(const Element& element, TileProps& tile) {
        const Element& image = *imageOf(element);
        tile.image = keyedImage(reading_, image);
        const Rect whole = reading_.assets.find<Image>(tile.image)->rect();
        const Rect part = Rect{element.integer("x"), element.integer("y"),
                               element.integer("width", whole.width), element.integer("height", whole.height)}
                              .intersected(whole);
        if (part.empty()) {
            element.fail(phrase("the tile's rectangle lies outside its image"));
        }
        if (part != whole) {
            tile.imageOffset = part.topLeft();
            tile.imageSize = part.size();
        }
        return part.size();
    }

    void readShapes(const Element& group, Point tileSize, TileProps& tile) {
        for (const char* key : {"id", "draworder", "opacity", "visible"}) {
            group.text(key);
        }
        // An isometric tile stands on the cell along whose axes its shapes are measured.
        const Point cell = shapeGrid_.cellSize;
        const Vec2 origin = shapeGrid_.shape == GridShape::Isometric
                                ? Vec2{cell.x / 2.0, double(tileSize.y - cell.y)}
                                : Vec2{};
        for (const Element* object : group.all("object")) {
            const Element* shape = shapeOf(*object);
            std::vector<Vec2> points = outlineOf(shape, {object->number("width"), object->number("height")});
            if (points.size() < 3 || (shape && shape->name == "polyline")) {
                passOver(*object);
                reading_.remark(*object,
                                phrase("points and lines among a tile's collision shapes are left out"));
                continue;
            }
            const Vec2 position =
                origin + toLevelPixels(shapeGrid_, {object->number("x"), object->number("y")});
            for (Vec2& point : points) {
                point = position + turned(toLevelPixels(shapeGrid_, point), object->number("rotation"));
            }
            tile.shapes.push_back({std::move(points)});
            object->text("id");
            object->text("visible");
            readCollision(*object, tile);
        }
    }

    void readCollision(const Element& object, TileProps& tile) {
        const std::vector<std::string> kinds = collisionNames();
        const std::string className = object.className();
        const auto kind = std::find(kinds.begin() + 1, kinds.end(), className);
        if (kind != kinds.end()) {
            tile.collision = Collision(kind - kinds.begin());
            return;
        }
        tile.collision = tile.collision == Collision::None ? Collision::Solid : tile.collision;
        if (!className.empty()) {
            reading_.remark(object,
                            phrase("collision shapes of the class %1 are solid", inQuotes(className)));
        }
    }

    /// Retake draws tiles at their own size, so the art is resized instead.
    void fitToCells(const std::string& name, Point cellSize, bool keepsAspect) {
        const Tileset before(fitted(props_, element_));
        const auto placeOf = [&](Point size) {
            return fittedBox(Vec2::of(size), Vec2::of(cellSize), keepsAspect);
        };
        for (TileProps& tile : props_.tiles) {
            const Art art = tileArt(reading_.assets, before, tile.tile);
            const Box place = placeOf(art.rect.size());
            for (TileShape& shape : tile.shapes) {
                for (Vec2& point : shape.points) {
                    point = place.min + Vec2{point.x * place.size().x / art.rect.width,
                                             point.y * place.size().y / art.rect.height};
                }
            }
            if (props_.kind == TilesetKind::Collection && art.rect.size() != cellSize) {
                tile.image = reading_.add(stemOf(tile.image), sheetOf({art}, 1, cellSize, place, element_));
                tile.imageOffset = tile.imageSize = {};
            }
        }
        const Point count = source_.sheetTiles;
        if (count.x * count.y > 0 && props_.tileSize != cellSize) {
            std::vector<Art> arts(std::size_t(count.x) * count.y);
            for (int id = 0; id < std::ssize(arts); ++id) {
                arts[id] = tileArt(reading_.assets, before, *source_.address(id));
            }
            const Box place = placeOf(props_.tileSize);
            props_.image = reading_.add(name, sheetOf(arts, count.x, cellSize, place, element_));
            props_.drawOffset = Vec2{props_.drawOffset.x * place.size().x / props_.tileSize.x,
                                     props_.drawOffset.y * place.size().y / props_.tileSize.y}
                                    .rounded();
            props_.tileSize = cellSize;
            props_.margin = props_.spacing = 0;
        }
        reading_.remark(
            element_, phrase("tiles that are drawn at the size of the grid get a resized copy of their art"));
    }

    Reading& reading_;
    const Element& element_;
    SourceTileset source_;
    TilesetProps props_;
    Grid shapeGrid_;
};

} // namespace

std::optional<Point> SourceTileset::address(int id) const {
    if (imageOf(*element)) {
        return id >= 0 && id < sheetTiles.x * sheetTiles.y
                   ? std::optional(Point{id % sheetTiles.x, id / sheetTiles.x})
                   : std::nullopt;
    }
    const auto found = tiles.find(id);
    return found != tiles.end() && imageOf(*found->second) ? std::optional(addressInCollection(id))
                                                           : std::nullopt;
}

const SourceTileset& TilesetReader::read(const Element& element, Point cellSize) {
    std::vector<const Element*> chain{&element};
    while (chain.back()->has("source")) {
        extendChain(chain, reading_.named(*chain.back(), "source", "tileset"));
    }
    const Element& own = *chain.back();
    const bool fillsCells = own.choice("tilerendersize", std::array{"tile", "grid"}) == 1;
    const std::pair key(&own, fillsCells ? cellSize : Point{});
    auto found = known_.find(key);
    if (found == known_.end()) {
        found = known_.emplace(key, TilesetBuilder(reading_, own).build(key.second)).first;
    }
    return found->second;
}

TileNumbering::TileNumbering(TilesetReader& reader, const Element& owner, Point cellSize) {
    for (const Element* tileset : owner.all("tileset")) {
        const auto first = std::uint32_t(tileset->wholeNumber("firstgid", 1, 1, tileBits));
        if (!byFirstId_.emplace(first, &reader.read(*tileset, cellSize)).second) {
            tileset->fail(phrase("two tilesets have the \"firstgid\" %1", first));
        }
    }
}

std::optional<TileNumbering::Tile> TileNumbering::find(std::uint32_t globalId) const {
    const auto after = byFirstId_.upper_bound(globalId & tileBits);
    if (after == byFirstId_.begin()) {
        return std::nullopt;
    }
    const auto [first, tileset] = *std::prev(after);
    const int id = int((globalId & tileBits) - first);
    const std::optional<Point> address = tileset->address(id);
    return address ? std::optional(Tile{tileset, id, *address}) : std::nullopt;
}

} // namespace retake::tiled
