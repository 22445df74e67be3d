#include "editor/ui/tileset/new_tileset.h"

#include "editor/core/edits.h"
#include "editor/ui/tileset/tile_edits.h"

namespace retake {
namespace {

Point sizeOf(const AssetSlot& image) {
    return static_cast<const Image&>(*image.asset()).size();
}

constexpr double plainlyVisible = 0.7;

/// From 0 to 1: the share of its pixels that show against a level's dark background.
double visibility(const Art& art) {
    if (!art.image || art.rect.empty()) {
        return 0;
    }
    double total = 0;
    for (const Color color : art.image->colors(art.rect)) {
        const bool dark = std::max({color.red(), color.green(), color.blue()}) < 72;
        total += color == art.colorKey ? 0 : color.alpha() / 255.0 * (dark ? 0.25 : 1);
    }
    return total / art.rect.width / art.rect.height;
}

void adapt(Level& level, Point cellSize) {
    const auto covering = [](int cells, int from, int to) {
        return std::clamp((cells * from + to - 1) / to, 1, limits::cellsPerSide);
    };
    const LevelProps old = *level.props;
    level.props = level.props.with("cell_size", cellSize);
    if (!old.endless) {
        level.props = level.props.with("size", Point{covering(old.size.x, old.cellSize.x, cellSize.x),
                                                     covering(old.size.y, old.cellSize.y, cellSize.y)});
    }
}

} // namespace

std::optional<Point> NewTileset::tileSize() const {
    if (kind == TilesetKind::Sheet) {
        return sheet.size;
    }
    const auto differs = [&](const Ptr<AssetSlot>& image) {
        return sizeOf(*image) != sizeOf(*images.front());
    };
    return images.empty() || std::any_of(images.begin(), images.end(), differs)
               ? std::nullopt
               : std::optional(sizeOf(*images.front()));
}

bool canAdapt(const Level& level, Point tileSize) {
    return level.props->shape == GridShape::Square && level.props->cellSize != tileSize &&
           std::max(tileSize.x, tileSize.y) <= limits::cellPixels &&
           std::all_of(level.layers.begin(), level.layers.end(),
                       [](const Ptr<Layer>& layer) { return layer->cells.empty() && layer->stacks.empty(); });
}

Project withNewTileset(const Project& project, const NewTileset& wanted) {
    if (const std::string fault = newNameFault(project, {AssetKind::Tileset, wanted.name}); !fault.empty()) {
        throw Failure("", 0, fault);
    }
    Project next = project;
    std::vector<std::string> images;
    for (const Ptr<AssetSlot>& image : wanted.images) {
        next = next.slot(image->key()) ? next : next.withSlot(image);
        images.push_back(image->key().name);
    }

    TilesetProps props;
    props.kind = wanted.kind;
    props.colorKey = wanted.colorKey;
    if (wanted.kind == TilesetKind::Sheet) {
        props.image = images.at(0);
        props.tileSize = wanted.sheet.size;
        props.margin = wanted.sheet.margin;
        props.spacing = wanted.sheet.spacing;
    }
    next = next.with(wanted.name, Tileset(Props<TilesetProps>::of(props)));
    if (wanted.kind == TilesetKind::Collection) {
        next = withImageTiles(next, wanted.name, images);
    }

    if (wanted.solid) {
        const Ptr<Tileset> tileset = next.get<Tileset>(wanted.name);
        std::vector<Point> filled = tilesIn(next, *tileset, tileArea(next, *tileset));
        std::erase_if(
            filled, [&](Point tile) { return !wanted.unpainted && isBlank(tileArt(next, *tileset, tile)); });
        next = withTiles(next, wanted.name, filled,
                         [](Point, const Record& entry) { return withCollision(entry, Collision::Solid); });
    }
    if (const std::optional<Point> size = wanted.tileSize(); size && !wanted.adaptedLevel.empty()) {
        next = withLevel(next, wanted.adaptedLevel, [&](Level& level) { adapt(level, *size); });
    }
    return next;
}

Point firstFilledTile(const Project& project, const Tileset& tileset) {
    Point best;
    double bestVisibility = 0;
    for (const Point tile : tilesIn(project, tileset, tileArea(project, tileset))) {
        const double seen = visibility(tileArt(project, tileset, tile));
        if (seen >= plainlyVisible) {
            return tile;
        }
        if (seen > bestVisibility) {
            bestVisibility = seen;
            best = tile;
        }
    }
    return best;
}

} // namespace retake
