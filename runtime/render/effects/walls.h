#pragma once

#include "runtime/render/cell_walk.h"
#include "runtime/render/draw_details.h"
#include "runtime/render/tile_reach.h"

namespace retake {

/// Whether the layer's solid cells stop light, sight and rain.
bool blocksLight(const Layer& layer);
/// Whether a solid cell of such a layer covers the point.
bool isWallAt(const Project& project, std::span<const PlacedLayer> layers, Vec2 point);

/// Where a level stops light, in square patches. Each is made when it is first asked for, and kept until an
/// edit reaches it.
class Walls {
public:
    static constexpr int patchSide = 2 * wallSamples::side;

    /// Call it before each picture. Both must outlive the other calls for that picture.
    void follow(const Project& project, const Level& level, int faceDepth);

    /// The art for a Walls command, or null where there are none.
    const Ptr<Image>& patch(Point index);
    bool isOpen(Point pixel);
    /// The top of the first wall at or below the pixel, or of none within 4,096 pixels.
    int groundBelow(Point pixel);

private:
    Ptr<Image> makePatch(Point index);
    void forget(Rect pixels);

    const Project* project_ = nullptr;
    Level level_;
    std::vector<PlacedLayer> layers_;
    Project::Slots tilesets_;
    int faceDepth_ = -1;
    TileReach reach_;
    std::vector<CellRun> runs_;
    std::map<Point, Ptr<Image>> patches_;
    std::map<Point, int> ground_;
};

} // namespace retake
