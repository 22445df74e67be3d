#include "plugins/ldtk/atlas.h"

#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

namespace retake::ldtk {
namespace {

/// LDtk also counts a last column or row that the image holds only part of.
int tilesAcross(const Sheet& sheet, int pixels) {
    const int pitch = sheet.size.x + sheet.spacing;
    return std::max((pixels - 2 * sheet.margin + pitch - 1) / pitch, 1);
}

Image grownTo(const Image& image, Point size) {
    const Image plain =
        image.clearTexel() ? image : Image::trueColor(image.size(), image.colors(image.rect()));
    return plain.blank(size, plain.clearTexel().value_or(0))
        .withTexels(plain.rect(), plain.texels(plain.rect()));
}

} // namespace

Atlas::Atlas(Reading& reading, const Node& definition) : identifier(definition["identifier"].text()) {
    const int side = definition["tileGridSize"].whole(1, 4096);
    sheet = {{side, side}, definition["padding"].whole(0, 1024, 0), definition["spacing"].whole(0, 1024, 0)};
    const std::string label = phrase("the tileset %1", inQuotes(identifier));
    if (definition["relPath"].text().empty()) {
        reading.remark(
            definition["embedAtlas"]
                ? phrase("%1 is part of LDtk itself and is left out; entities that use it show a shape in "
                         "their colour",
                         label)
                : phrase("%1 has no image and is left out; entities that use it show a shape in their colour",
                         label));
        return;
    }
    image = reading.readPicture(definition["relPath"]);
    const Point stated{definition["pxWid"].whole(0, limits::imageSide, image.size().x),
                       definition["pxHei"].whole(0, limits::imageSide, image.size().y)};
    if (stated != image.size()) {
        reading.remark(phrase("%1 has an image of another size than when LDtk last saved it", label));
    }
    columns_ = tilesAcross(sheet, stated.x);
    const Point count{tilesAcross(sheet, image.size().x), tilesAcross(sheet, image.size().y)};
    if (std::max(count.x, count.y) > limits::tilesPerSheetSide) {
        definition["tileGridSize"].fail(phrase("%1 is past the limit of 1024 tiles a side", label));
    }
    const Rect whole = image.rect().united(sheet.rectOf(count - Point{1, 1}));
    if (whole != image.rect()) {
        reading.spendPixels(whole.size(), definition["relPath"]);
        image = grownTo(image, whole.size());
        reading.remark(phrase("%1 has cut tiles at its edge, so its image got a clear border", label));
    }

    name = reading.claimName(AssetKind::Tileset, identifier);
    TilesetProps props{.image = reading.addImage(name, image),
                       .tileSize = sheet.size,
                       .margin = sheet.margin,
                       .spacing = sheet.spacing,
                       .tiles = notesOnTiles(reading, definition)};
    reading.made.assets = reading.made.assets.with(name, Tileset(Props<TilesetProps>::of(props)));
}

std::vector<TileProps> Atlas::notesOnTiles(Reading& reading, const Node& definition) const {
    std::map<Point, List> tags;
    std::map<Point, TileProps> tiles;
    for (const Node& tag : definition["enumTags"].items()) {
        for (const Node& id : tag["tileIds"].items()) {
            tags[tileOfId(id)].emplace_back(tag["enumValueId"].text());
        }
    }
    for (const auto& [tile, words] : tags) {
        tiles[tile].fields.push_back({.key = "tags", .type = Type::Text, .list = true});
        tiles[tile].values.set("tags", words);
    }
    for (const Node& note : definition["customData"].items()) {
        TileProps& tile = tiles[tileOfId(note["tileId"])];
        if (!tile.values["data"].isSet()) {
            tile.fields.push_back({.key = "data", .type = Type::Text});
        }
        tile.values.set("data", note["data"].text());
    }
    std::vector<TileProps> kept;
    for (auto& [tile, props] : tiles) {
        props.tile = tile;
        if (has(tile)) {
            kept.push_back(std::move(props));
        } else {
            reading.remark(
                phrase("tags and data of tiles outside the image of %1 are left out", inQuotes(identifier)));
        }
    }
    return kept;
}

Point Atlas::tileOfId(const Node& id) const {
    const int number = id.whole(0, limits::tilesPerSheetSide * limits::tilesPerSheetSide);
    return {number % columns_, number / columns_};
}

std::optional<Point> Atlas::tileAt(Point pixel) const {
    const int pitch = sheet.size.x + sheet.spacing;
    const Point tile{floorDiv(pixel.x - sheet.margin, pitch), floorDiv(pixel.y - sheet.margin, pitch)};
    return has(tile) && sheet.rectOf(tile).topLeft() == pixel ? std::optional(tile) : std::nullopt;
}

const Atlas::Cover& Atlas::coverOf(Point tile) {
    const auto [entry, isNew] = covers_.try_emplace(tile);
    Cover& cover = entry->second;
    if (isNew && has(tile)) {
        const std::vector<Color> pixels = image.colors(sheet.rectOf(tile));
        cover.opaque = true;
        for (int index = 0; index < int(pixels.size()); ++index) {
            cover.opaque = cover.opaque && pixels[index].alpha() == 255;
            if (pixels[index].alpha() > 0) {
                cover.ink = cover.ink.united({index % sheet.size.x, index / sheet.size.x, 1, 1});
            }
        }
    }
    return cover;
}

Rect Atlas::inkOf(Point tile, Flips flips) {
    Rect ink = coverOf(tile).ink;
    ink.x = flips & flip::horizontal ? sheet.size.x - ink.right() : ink.x;
    ink.y = flips & flip::vertical ? sheet.size.y - ink.bottom() : ink.y;
    return ink;
}

} // namespace retake::ldtk
