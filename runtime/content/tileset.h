#pragma once

#include "runtime/content/asset.h"
#include "runtime/content/custom_fields.h"
#include "runtime/content/terrain_set.h"

#include <map>

namespace retake {

enum class Collision { None, Solid, OneWay, Ladder, Hazard };
std::vector<std::string> collisionNames();

/// Equal rectangles cut from one image.
struct Sheet {
    Point size;
    int margin = 0;
    int spacing = 0;

    /// How many whole columns and rows fit.
    Point count(Point imageSize) const;
    Rect rectOf(Point tile) const;
};

struct TileFrame {
    Point tile;
    int duration = 100;

    static const Binding<TileFrame>& schema();
};

struct TileShape {
    std::vector<Vec2> points;

    static const Binding<TileShape>& schema();
};

/// What a tileset says about one tile. Tiles with nothing to say have no entry, except in a collection.
struct TileProps : HasCustomFields {
    Point tile;
    std::string image;
    Point imageOffset;
    Point imageSize;
    Collision collision = Collision::None;
    std::vector<TileShape> shapes;
    std::vector<TileFrame> animation;
    double probability = 1;

    static const Binding<TileProps>& schema();
};

enum class TilesetKind { Sheet, Collection };

struct TilesetProps : HasCustomFields {
    TilesetKind kind = TilesetKind::Sheet;
    std::string image;
    Point tileSize{16, 16};
    int margin = 0;
    int spacing = 0;
    Color colorKey; ///< Clear for none.
    Point drawOffset;
    std::vector<TileProps> tiles;
    std::vector<TerrainSet> terrainSets;

    Sheet sheet() const { return {tileSize, margin, spacing}; }
    static const Binding<TilesetProps>& schema();
};

class Tileset : public RecordAsset<AssetKind::Tileset, TilesetProps> {
public:
    explicit Tileset(Props<TilesetProps> fields);

    /// Its position in `props->tiles`, or -1.
    int indexOf(Point tile) const;
    const TileProps* find(Point tile) const;
    /// The tile to draw in place of `tile` at a tick, which differs when it is animated.
    Point shownAt(Point tile, std::int64_t tick) const;

private:
    std::map<Point, int> index_;
};

} // namespace retake
