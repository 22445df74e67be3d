#include "editor/ui/tileset/tile_edits.h"

#include "editor/core/edits.h"
#include "editor/formats/importing.h"
#include "editor/ui/tileset/terrain_edits.h"
#include "runtime/content/color_key.h"

#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include <set>

namespace retake {
namespace {

constexpr int collectionColumns = 8;

/// Unset for an empty list, so that its key is left out of the file.
Value unlessEmpty(List list) {
    return list.empty() ? Value() : Value(std::move(list));
}

std::set<Point> paintedTiles(const Project& project, const std::string& tileset) {
    std::set<Point> painted;
    for (const std::string& name : project.names(AssetKind::Level)) {
        const auto* level = project.find<Level>(name);
        for (const Ptr<Layer>& layer : level ? level->layers : std::vector<Ptr<Layer>>()) {
            const auto found = std::find(layer->tilesets.begin(), layer->tilesets.end(), tileset);
            if (found != layer->tilesets.end()) {
                layer->cells.forEachCell([&](Point, Cell cell) {
                    if (cell.tileset() == found - layer->tilesets.begin()) {
                        painted.insert(cell.tile());
                    }
                });
            }
        }
    }
    return painted;
}

} // namespace

Rect tileArea(const Project& project, const Tileset& tileset) {
    if (tileset.props->kind == TilesetKind::Sheet) {
        const auto* image = project.find<Image>(tileset.props->image);
        return image ? Rect::at({}, tileset.props->sheet().count(image->size())) : Rect{};
    }
    Rect area;
    for (const TileProps& entry : tileset.props->tiles) {
        area = area.united(Rect::spanning({}, entry.tile));
    }
    return area;
}

std::vector<Point> tilesIn(const Project& project, const Tileset& tileset, Rect block) {
    block = block.intersected(tileArea(project, tileset));
    std::vector<Point> tiles;
    for (int y = block.y; y < block.bottom(); ++y) {
        for (int x = block.x; x < block.right() && tiles.size() < mostTileEntries; ++x) {
            if (tileset.props->kind == TilesetKind::Sheet || tileset.find({x, y})) {
                tiles.push_back({x, y});
            }
        }
    }
    return tiles;
}

Rect blockAround(std::span<const Point> tiles) {
    Rect block;
    for (const Point tile : tiles) {
        block = block.united(Rect::at(tile, {1, 1}));
    }
    return block;
}

bool isBlank(const Art& art) {
    const std::vector<Color> pixels = art.image ? art.image->colors(art.rect) : std::vector<Color>();
    return std::ranges::none_of(pixels, [&](Color color) { return isShown(color, art.colorKey); });
}

const Record& entryOf(const Tileset& tileset, Point tile) {
    static const Record none;
    const int index = tileset.indexOf(tile);
    return index < 0 ? none : tileset.props.record()["tiles"].list()[index].record();
}

Project withTiles(const Project& project, const std::string& tileset, std::span<const Point> tiles,
                  const TileChange& change) {
    const auto& old = require<Tileset>(project, tileset);
    std::vector<std::pair<Point, Value>> entries;
    for (const Value& entry : old.props.record()["tiles"].list()) {
        entries.emplace_back(old.props->tiles[entries.size()].tile, entry);
    }

    bool differs = false;
    for (const Point tile : tiles) {
        const Record before = entryOf(old, tile).with("tile", tile);
        const Record after = change(tile, before).with("tile", tile);
        if (after != before) {
            differs = true;
            const int index = old.indexOf(tile);
            auto& entry = index < 0 ? entries.emplace_back(tile, Value()) : entries[index];
            entry.second = after.size() > 1 ? Value(after) : Value();
        }
    }
    if (!differs) {
        return project;
    }

    std::stable_sort(entries.begin(), entries.end(),
                     [](const auto& a, const auto& b) { return inReadingOrder(a.first, b.first); });
    List list;
    for (auto& [tile, entry] : entries) {
        if (entry.isSet()) {
            list.push_back(std::move(entry));
        }
    }
    if (list.size() > mostTileEntries) {
        throw Failure(
            AssetKey{AssetKind::Tileset, tileset}.path(), 0,
            fromQt(
                tr("at most %1 tiles of a tileset can have settings").arg(QString::number(mostTileEntries))));
    }
    const Value value = unlessEmpty(std::move(list));
    return project.with(tileset, Tileset(Props<TilesetProps>(old.props.record().with("tiles", value))));
}

Record withCollision(const Record& entry, Collision collision) {
    return collision == Collision::None
               ? entry.with("collision", {}).with("shapes", {})
               : entry.with("collision", collisionNames()[static_cast<std::size_t>(collision)]);
}

Record withShapes(const Record& entry, const TileShapes& shapes) {
    List list;
    for (const std::vector<Vec2>& points : shapes) {
        list.emplace_back(TileShape::schema().encode({points}));
    }
    const bool collides = TileProps::schema().decode(entry).collision != Collision::None;
    return (collides ? entry : withCollision(entry, Collision::Solid))
        .with("shapes", unlessEmpty(std::move(list)));
}

Record withFrames(const Record& entry, const std::vector<TileFrame>& frames) {
    List list;
    for (const TileFrame& frame : frames) {
        list.emplace_back(TileFrame::schema().encode(frame).with("tile", frame.tile));
    }
    return entry.with("animation", unlessEmpty(std::move(list)));
}

std::string importImage(Project& project, const std::string& projectFolder, const std::string& path) {
    const auto [next, key] = withImportedFile(project, projectFolder, path, "tilesets/");
    if (key.kind != AssetKind::Image) {
        throw Failure(path, 0, fromQt(tr("is not an image")));
    }
    require<Image>(next, key.name);
    project = next;
    return key.name;
}

Project withImageTiles(const Project& project, const std::string& tileset,
                       const std::vector<std::string>& images) {
    int place = 0;
    for (const TileProps& entry : require<Tileset>(project, tileset).props->tiles) {
        place =
            std::max(place, entry.tile.y * collectionColumns + std::min(entry.tile.x + 1, collectionColumns));
    }
    // Cells may still name a tile that was removed, and must not come to show other art.
    const std::set<Point> painted = paintedTiles(project, tileset);
    std::vector<Point> added;
    for (; added.size() < images.size(); ++place) {
        const Point tile{place % collectionColumns, place / collectionColumns};
        if (tile.y >= limits::tilesPerSheetSide) {
            throw Failure("", 0, fromQt(tr("the collection is full; start another one")));
        }
        if (!painted.contains(tile)) {
            added.push_back(tile);
        }
    }
    auto image = images.begin();
    return withTiles(project, tileset, added,
                     [&](Point, const Record& entry) { return entry.with("image", *image++); });
}

Project withoutTiles(const Project& project, const std::string& tileset, std::span<const Point> tiles) {
    const auto& old = require<Tileset>(project, tileset);
    const std::set<Point> gone(tiles.begin(), tiles.end());
    const auto isGone = [&](const auto& user) { return gone.contains(user.tile); };
    Project next = withTiles(
        project, tileset, tilesIn(project, old, tileAddresses), [&](Point tile, const Record& entry) {
            std::vector<TileFrame> frames = TileProps::schema().decode(entry).animation;
            const Record kept = std::erase_if(frames, isGone) > 0 ? withFrames(entry, frames) : entry;
            return gone.contains(tile) ? Record() : kept;
        });
    for (int index = 0; index < int(old.props->terrainSets.size()); ++index) {
        TerrainSet set = old.props->terrainSets[index];
        std::erase_if(set.tiles, isGone);
        next = withTerrainSet(next, tileset, index, set);
    }
    return next;
}

} // namespace retake
