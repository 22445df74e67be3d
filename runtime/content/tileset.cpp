#include "runtime/content/tileset.h"

namespace retake {
namespace {

FieldOptions tileAddress(bool hidden) {
    return {.min = 0, .max = limits::tilesPerSheetSide - 1, .hidden = hidden};
}

} // namespace

std::vector<std::string> collisionNames() {
    return {"none", "solid", "one_way", "ladder", "hazard"};
}

Point Sheet::count(Point imageSize) const {
    const auto fit = [&](int image, int tile) {
        return std::clamp((image - margin + spacing) / std::max(tile + spacing, 1), 0,
                          limits::tilesPerSheetSide);
    };
    return {fit(imageSize.x, size.x), fit(imageSize.y, size.y)};
}

Rect Sheet::rectOf(Point tile) const {
    return Rect::at({margin + tile.x * (size.x + spacing), margin + tile.y * (size.y + spacing)}, size);
}

const Binding<TileFrame>& TileFrame::schema() {
    using T = TileFrame;
    static const auto binding =
        Binding<T>("a frame")
            .add("tile", &T::tile, "Column and row of the tile to show.", tileAddress(false))
            .add("duration", &T::duration, "How long it shows.", {.unit = "ms", .min = 1, .max = 600000});
    return binding;
}

const Binding<TileShape>& TileShape::schema() {
    using T = TileShape;
    static const auto binding =
        Binding<T>("a shape").add("points", &T::points, "Corners, from the top left of the tile's art.",
                                  {.unit = "px", .min = -limits::imageSide, .max = limits::imageSide});
    return binding;
}

const Binding<TileProps>& TileProps::schema() {
    using T = TileProps;
    const FieldOptions pixels{.unit = "px", .min = 0, .max = limits::imageSide, .hidden = true};
    static const auto binding = withCustomFields(
        Binding<T>("a tile")
            .add("tile", &T::tile, "Its column and row. In a collection, any pair that no other tile has.",
                 tileAddress(true))
            .add("image", &T::image, "Its art, in a collection.", {.asset = AssetKind::Image, .hidden = true})
            .add("image_offset", &T::imageOffset, "Where its art starts in that image.", pixels)
            .add("image_size", &T::imageSize, "How much of the image it uses. Zero means all.", pixels)
            .add("collision", &T::collision, "How it meets things that move.", {.choices = collisionNames()})
            .add("shapes", &T::shapes, "The parts that collide. With none, the whole cell does.",
                 {.hidden = true})
            .add("animation", &T::animation, "Tiles shown in turn in its place.", {.hidden = true})
            .add("probability", &T::probability, "Its weight when a tool picks at random.",
                 {.min = 0, .max = 1000, .hidden = true}));
    return binding;
}

const Binding<TilesetProps>& TilesetProps::schema() {
    using T = TilesetProps;
    const auto ofSheet = [](FieldOptions options) {
        options.when = "kind";
        options.is = {"sheet"};
        return options;
    };
    static const auto binding = withCustomFields(
        Binding<T>("a tileset")
            .add("kind", &T::kind, "One sheet cut into tiles, or an image for each tile.",
                 {.choices = {"sheet", "collection"}, .hidden = true})
            .add("image", &T::image, "The sheet.", ofSheet({.asset = AssetKind::Image}))
            .add("tile_size", &T::tileSize, "Width and height of a tile. It may be larger than a cell.",
                 ofSheet({.unit = "px", .min = 1, .max = 4096}))
            .add("margin", &T::margin, "Unused pixels above and left of the first tile.",
                 ofSheet({.unit = "px", .min = 0, .max = 1024}))
            .add("spacing", &T::spacing, "Unused pixels between tiles.",
                 ofSheet({.unit = "px", .min = 0, .max = 1024}))
            .add("color_key", &T::colorKey, "A colour of the art that is drawn as clear.")
            .add("draw_offset", &T::drawOffset, "Shifts every tile when it is drawn.",
                 {.unit = "px", .min = -4096, .max = 4096})
            .add("terrain_sets", &T::terrainSets, "What the terrain brush paints with.", {.hidden = true})
            .add("tiles", &T::tiles, "What is special about single tiles.", {.hidden = true}));
    return binding;
}

Tileset::Tileset(Props<TilesetProps> fields) : RecordAsset(std::move(fields)) {
    for (int index = 0; index < int(props->tiles.size()); ++index) {
        index_.emplace(props->tiles[index].tile, index);
    }
}

int Tileset::indexOf(Point tile) const {
    const auto found = index_.find(tile);
    return found == index_.end() ? -1 : found->second;
}

const TileProps* Tileset::find(Point tile) const {
    const int index = indexOf(tile);
    return index < 0 ? nullptr : &props->tiles[index];
}

Point Tileset::shownAt(Point tile, std::int64_t tick) const {
    const TileProps* entry = find(tile);
    if (!entry || entry->animation.empty()) {
        return tile;
    }
    std::int64_t total = 0;
    for (const TileFrame& frame : entry->animation) {
        total += frame.duration;
    }
    std::int64_t time = tick * 1000 / ticksPerSecond % total;
    for (const TileFrame& frame : entry->animation) {
        time -= frame.duration;
        if (time < 0) {
            return frame.tile;
        }
    }
    return tile;
}

} // namespace retake
