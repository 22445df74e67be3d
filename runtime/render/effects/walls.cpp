#include "runtime/render/effects/walls.h"

#include "runtime/content/diff.h"
#include "runtime/physics/cell_shapes.h"
#include "runtime/render/level_painter.h"

namespace retake {
namespace {

constexpr std::size_t mostPatches = 4096;
constexpr std::size_t mostGroundColumns = 1 << 16;
constexpr int deepestGround = 4096;
/// In samples: how far around a patch an opening still counts as near.
constexpr int margin = 18;
constexpr int span = wallSamples::side + 2 * margin;
/// Of one patch, so that huge shapes in tiny cells cannot hang the picture.
constexpr std::int64_t mostTests = 1 << 19;

bool windsAround(const std::vector<Vec2>& polygon, Vec2 point) {
    int turns = 0;
    Vec2 from = polygon.back();
    for (const Vec2 to : polygon) {
        if ((from.y > point.y) != (to.y > point.y) &&
            (cross(to - from, point - from) > 0) == (to.y > from.y)) {
            turns += to.y > from.y ? 1 : -1;
        }
        from = to;
    }
    return turns != 0;
}

/// For each sample of a patch and its margin: 0 in the open, or how many steps it is from there.
class Depths {
public:
    explicit Depths(Point corner) : corner_(Vec2::of(corner)) {}

    bool isEmpty() const { return empty_; }
    bool hasTime() const { return tests_ < mostTests; }
    int at(int x, int y) const { return depths_[y * span + x]; }

    void add(const std::vector<CellShape>& shapes) {
        tests_ += 4;
        for (const CellShape& shape : shapes) {
            Box box{shape.points[0], shape.points[0]};
            for (const Vec2 point : shape.points) {
                box = box.united({point, point});
            }
            const Rect near = Box{(box.min - corner_) / 2, (box.max - corner_) / 2}.covering().intersected(
                {0, 0, span, span});
            for (int index = 0; shape.kind == Collision::Solid && index < near.width * near.height;
                 ++index, ++tests_) {
                const Point sample = near.topLeft() + Point{index % near.width, index / near.width};
                if (windsAround(shape.points, corner_ + Vec2::of(sample * 2 + Point{1, 1}))) {
                    depths_[sample.y * span + sample.x] = margin;
                    empty_ = false;
                }
            }
        }
    }

    /// Down the rows and then up them, each sample taking from those of its eight neighbours that came
    /// before.
    void measure() {
        for (const int way : {1, -1}) {
            for (int step = span + 1; step < span * (span - 1) - 1; ++step) {
                std::uint8_t* own = &depths_[way > 0 ? step : span * span - 1 - step];
                // At the ends of a row these wrap round, which is a margin away from the patch.
                *own = std::uint8_t(
                    std::min<int>(*own, 1 + std::min({own[-way], own[-way * (span - 1)], own[-way * span],
                                                      own[-way * (span + 1)]})));
            }
        }
    }

private:
    Vec2 corner_;
    std::array<std::uint8_t, std::size_t(span) * span> depths_{};
    bool empty_ = true;
    std::int64_t tests_ = 0;
};

/// Full for the first half of the face, and then dying away.
std::uint8_t ceilingAt(int depth, int faceDepth) {
    if (depth == 0) {
        return wallSamples::open;
    }
    return std::uint8_t(faceDepth == 0
                            ? 0
                            : std::clamp(2 * wallSamples::face * (faceDepth + 2 - 2 * depth) / faceDepth, 0,
                                         wallSamples::face));
}

bool haveSameCells(const LevelProps& a, const LevelProps& b) {
    return static_cast<const Grid&>(a) == b && a.size == b.size && a.endless == b.endless;
}

} // namespace

bool blocksLight(const Layer& layer) {
    return layer.props->blocksLight && collides(layer);
}

bool isWallAt(const Project& project, std::span<const PlacedLayer> layers, Vec2 point) {
    const auto covers = [&](const CellShape& shape) {
        return shape.kind == Collision::Solid && windsAround(shape.points, point);
    };
    return std::ranges::any_of(layers, [&](const PlacedLayer& layer) {
        return blocksLight(*layer.layer) &&
               std::ranges::any_of(
                   cellShapes(project, layer, layer.grid.cellAt(point - Vec2::of(layer.offset))), covers);
    });
}

void Walls::follow(const Project& project, const Level& level, int faceDepth) {
    project_ = &project;
    if (faceDepth != faceDepth_ || !tilesets_.sharesAllWith(project.assetsOf(AssetKind::Tileset)) ||
        patches_.size() > mostPatches || ground_.size() > mostGroundColumns ||
        !haveSameCells(*level.props, *level_.props)) {
        forget(DrawList::everywhere);
        faceDepth_ = faceDepth;
        tilesets_ = project.assetsOf(AssetKind::Tileset);
    } else if (level.layers == level_.layers) {
        return;
    } else {
        const LevelDiff changes = diff(level_, level);
        for (const LayerChange& change : changes.layers) {
            const std::optional<PlacedLayer> before = level_.placed(change.id);
            const std::optional<PlacedLayer> after = level.placed(change.id);
            if (changes.layerList || change.props || !before || !after) {
                forget(DrawList::everywhere);
            } else if (!change.cells.empty() && blocksLight(*after->layer)) {
                forget(after->grid.pixelsOf(change.cells)
                           .translated(after->offset)
                           .united(pixelsTouched(project, *before, change.cells))
                           .united(pixelsTouched(project, *after, change.cells)));
            }
        }
    }
    level_ = level;
    level_.placeLayers(layers_);
}

void Walls::forget(Rect pixels) {
    ground_.clear();
    std::erase_if(patches_, [&](const auto& each) {
        return Rect::at(each.first * patchSide, {patchSide, patchSide}).grown(2 * margin).intersects(pixels);
    });
}

const Ptr<Image>& Walls::patch(Point index) {
    const auto [found, isNew] = patches_.try_emplace(index);
    if (isNew) {
        found->second = makePatch(index);
    }
    return found->second;
}

Ptr<Image> Walls::makePatch(Point index) {
    const Rect pixels = Rect::at(index * patchSide, {patchSide, patchSide}).grown(2 * margin);
    Depths depths(pixels.topLeft());
    for (const PlacedLayer& layer : layers_) {
        if (!blocksLight(*layer.layer)) {
            continue;
        }
        const Point cell = layer.grid.cellRect({}).size();
        findRuns(layer, RenderOrder::RightDown, pixels.translated(Point{} - layer.offset),
                 reach_.ofLayer(*project_, layer).united({0, -cell.y, cell.x + 1, cell.y + 1}), runs_);
        const auto add = [&]<class T>(Point at, const T& content) {
            if (content != T{}) {
                depths.add(cellShapes(*project_, layer, at));
            }
        };
        for (auto run = runs_.begin(); run != runs_.end() && depths.hasTime(); ++run) {
            forEachInRun(layer.layer->cells, *run, add);
            forEachInRun(layer.layer->stacks, *run, add);
        }
    }
    if (depths.isEmpty()) {
        return nullptr;
    }
    depths.measure();
    std::vector<std::uint8_t> samples;
    for (int y = margin; y < span - margin; ++y) {
        for (int x = margin; x < span - margin; ++x) {
            samples.push_back(ceilingAt(depths.at(x, y), faceDepth_));
        }
    }
    return share(Image::indexed({wallSamples::side, wallSamples::side}, samples, {}));
}

bool Walls::isOpen(Point pixel) {
    const Ptr<Image>& samples = patch({floorDiv(pixel.x, patchSide), floorDiv(pixel.y, patchSide)});
    return !samples || samples->texel({floorMod(pixel.x, patchSide) / 2, floorMod(pixel.y, patchSide) / 2}) ==
                           wallSamples::open;
}

int Walls::groundBelow(Point pixel) {
    const auto [found, isNew] = ground_.try_emplace(pixel, pixel.y & ~1);
    int& y = found->second;
    while (isNew && isOpen({pixel.x, y})) {
        if (y > pixel.y + deepestGround) {
            return y = DrawList::everywhere.bottom();
        }
        y += patch({floorDiv(pixel.x, patchSide), floorDiv(y, patchSide)})
                 ? 2
                 : patchSide - floorMod(y, patchSide);
    }
    return y;
}

} // namespace retake
