#include "plugins/tiled/tileset_writer.h"

#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

namespace retake::tiled {
namespace {

bool hasTranslucency(const Image& image) {
    return std::ranges::any_of(image.colors(image.rect()), [](Color color) { return color.alpha() != 255; });
}

/// A whole cell, unless the tile has shapes of its own.
Element shapesElement(const TileProps& tile, Point artSize, Point drawOffset, const Grid& grid) {
    std::vector<TileShape> shapes = tile.shapes;
    if (shapes.empty()) {
        const Rect cell = grid.cellRect({});
        const Point artCorner = Point{cell.x, cell.bottom() - artSize.y} + drawOffset;
        for (Vec2& point : shapes.emplace_back(TileShape{grid.cellOutline({})}).points) {
            point -= Vec2::of(artCorner);
        }
    }
    Element group{"objectgroup", {{"draworder", "index"}}};
    for (const TileShape& shape : shapes) {
        Element& object = group.add({"object"});
        object.set("id", int(group.children.size()));
        object.setUnless("type", collisionNames()[std::size_t(tile.collision)], "solid");
        const Vec2 first = shape.points.empty() ? Vec2{} : shape.points.front();
        std::vector<Vec2> points = shape.points;
        for (Vec2& point : points) {
            point -= first;
        }
        object.set("x", first.x).set("y", first.y);
        if (points.size() == 4 && points[2].x > 0 && points[2].y > 0 && points == boxOutline(points[2])) {
            object.set("width", points[2].x).set("height", points[2].y);
        } else {
            object.add(pointsElement("polygon", points));
        }
    }
    return group;
}

Element tileElement(Writing& writing, const Tileset& tileset, const TileIds& ids, const TileProps& tile,
                    const Grid& grid, const std::string& place) {
    const TilesetProps& props = *tileset.props;
    Element element{"tile", {{"id", ids.of(tile.tile)}}};
    element.setUnless("probability", tile.probability, 1.0);
    std::vector<CustomField> fields = props.fields;
    std::erase_if(fields, [&](const CustomField& field) { return !tile.values[field.key].isSet(); });
    fields.insert(fields.end(), tile.fields.begin(), tile.fields.end());
    writing.addProperties(element, fields, tile.values, place);

    const Art art = tileArt(writing.project, tileset, tile.tile);
    if (props.kind == TilesetKind::Collection) {
        // A file for each part opens in versions that know no sub-rectangles.
        element.add(
            writing.image(tile.image, art.image ? std::optional(art.rect) : std::nullopt, props.colorKey));
    }
    if (tile.collision != Collision::None) {
        element.add(shapesElement(tile, art.rect.size(), props.drawOffset, grid));
    } else if (!tile.shapes.empty()) {
        writing.remarks.add(phrase("the shapes of a tile that does not collide are left out"), place);
    }
    for (const TileFrame& frame : tile.animation) {
        if (ids.of(frame.tile) >= 0) {
            element.part("animation")
                .add({"frame", {{"tileid", ids.of(frame.tile)}, {"duration", frame.duration}}});
        } else {
            writing.remarks.add(phrase("a frame whose tile the tileset lacks is left out"), place);
        }
    }
    return element;
}

Element terrainElement(Writing& writing, const TerrainSet& set, const TileIds& ids,
                       const std::string& place) {
    constexpr std::size_t markCount = 8;
    Element element{"wangset",
                    {{"name", set.name}, {"type", terrainKinds[std::size_t(set.kind)]}, {"tile", -1}}};
    for (const Terrain& terrain : set.terrains) {
        element.add({"wangcolor",
                     {{"name", terrain.name},
                      {"color", colorText(terrain.color)},
                      {"tile", -1},
                      {"probability", 1}}});
    }
    for (const TerrainTile& tile : set.tiles) {
        const auto isKnown = [&](int mark) { return mark <= std::ssize(set.terrains); };
        if (ids.of(tile.tile) < 0 || !std::ranges::all_of(tile.marks, isKnown)) {
            writing.remarks.add(phrase("marks of tiles or terrains that the tileset lacks are left out"),
                                place);
            continue;
        }
        if (tile.marks.size() > markCount && tile.marks[markCount] != 0) {
            writing.remarks.add(phrase("Tiled's terrains have no mark for the middle of a tile"), place);
        }
        std::string marks;
        for (std::size_t index = 0; index < markCount; ++index) {
            marks.append(index > 0 ? "," : "")
                .append(std::to_string(index < tile.marks.size() ? tile.marks[index] : 0));
        }
        element.add({"wangtile", {{"tileid", ids.of(tile.tile)}, {"wangid", marks}}});
    }
    return element;
}

} // namespace

TileIds::TileIds(const Writing& writing, const std::string& tileset)
    : tileset_(&writing.require<Tileset>(tileset)) {
    const TilesetProps& props = *tileset_->props;
    if (props.kind == TilesetKind::Sheet) {
        sheet_ = Rect::at({}, props.sheet().count(writing.require<Image>(props.image).size()));
        end_ = sheet_.width * sheet_.height;
    }
    for (const TileProps& tile : props.tiles) {
        end_ = std::max(end_, of(tile.tile) + 1);
    }
}

int TileIds::of(Point tile) const {
    if (tileset_->props->kind == TilesetKind::Sheet) {
        return sheet_.contains(tile) ? tile.y * sheet_.width + tile.x : -1;
    }
    return tileset_->find(tile) ? idInCollection(tile) : -1;
}

Element tilesetElement(Writing& writing, const std::string& name, int firstId, const Grid& grid) {
    const auto& tileset = writing.require<Tileset>(name);
    const TilesetProps& props = *tileset.props;
    const std::string place = phrase("the tileset %1", inQuotes(name));
    const TileIds ids(writing, name);
    const bool isSheet = props.kind == TilesetKind::Sheet;
    Point tileSize = isSheet ? props.tileSize : Point{1, 1};
    for (const TileProps& tile : isSheet ? std::vector<TileProps>() : props.tiles) {
        const Rect rect = tileArt(writing.project, tileset, tile.tile).rect;
        tileSize = {std::max(tileSize.x, rect.width), std::max(tileSize.y, rect.height)};
    }

    Element element{"tileset",
                    {{"firstgid", firstId},
                     {"name", name},
                     {"tilewidth", tileSize.x},
                     {"tileheight", tileSize.y},
                     {"spacing", isSheet ? props.spacing : 0},
                     {"margin", isSheet ? props.margin : 0},
                     {"tilecount", isSheet ? ids.end() : int(props.tiles.size())},
                     {"columns", ids.columns()}}};
    if (props.drawOffset != Point{}) {
        element.add({"tileoffset", {{"x", props.drawOffset.x}, {"y", props.drawOffset.y}}});
    }
    writing.addProperties(element, props.fields, props.values, place);
    if (isSheet) {
        // Tiled's colour key would also drop the alpha of the other pixels.
        const bool bakesKey =
            props.colorKey.alpha() != 0 && hasTranslucency(writing.require<Image>(props.image));
        Element& image = element.add(writing.image(props.image, {}, bakesKey ? props.colorKey : Color{}));
        if (props.colorKey.alpha() != 0 && !bakesKey) {
            image.set("trans", hexText(props.colorKey.argb & 0xffffff, 6));
        }
    }
    for (const TileProps& tile : props.tiles) {
        if (ids.of(tile.tile) >= 0) {
            element.add(tileElement(writing, tileset, ids, tile, grid, place));
        } else {
            writing.remarks.add(phrase("what is set for a tile outside the sheet is left out"), place);
        }
    }
    for (const TerrainSet& set : props.terrainSets) {
        element.part("wangsets").add(terrainElement(writing, set, ids, place));
    }
    return element;
}

} // namespace retake::tiled
