#include "runtime/physics/tile_form.h"

#include "runtime/physics/numbers.h"

namespace retake::physics {
namespace {

Vec2 turnedBySixths(Vec2 point, int sixths) {
    const double sine = std::sqrt(3.0) / 2;
    const Vec2 right = std::array{Vec2{1, 0}, Vec2{0.5, sine}, Vec2{-0.5, sine}, Vec2{-1, 0}}[sixths];
    return right * point.x + Vec2{-right.y, right.x} * point.y;
}

} // namespace

TileForm TileForm::of(const Project& project, const Tileset& tileset, const TileProps& tile) {
    TileForm form{tile.collision};
    if (tile.collision == Collision::None || tile.shapes.empty()) {
        return form;
    }
    const TilesetProps& props = *tileset.props;
    form.size =
        props.kind == TilesetKind::Sheet ? props.tileSize : tileArt(project, tileset, tile.tile).rect.size();
    form.drawOffset = props.drawOffset;
    for (const TileShape& shape : tile.shapes) {
        std::vector<Vec2>& polygon = form.polygons.emplace_back();
        const std::size_t count = std::min(shape.points.size(), mostShapeCorners);
        for (std::size_t index = 0; index < count; ++index) {
            polygon.push_back(within(shape.points[index * shape.points.size() / count], limits::imageSide));
        }
    }
    return form;
}

std::vector<std::vector<Vec2>> TileForm::placed(GridShape grid, Flips flips) const {
    const bool hexagonal = grid == GridShape::Hexagonal;
    const bool swaps = !hexagonal && (flips & flip::diagonal) != 0;
    const int sixths = !hexagonal ? 0 : (flips & flip::diagonal ? 1 : 0) + (flips & flip::turn120 ? 2 : 0);
    const Vec2 half = Vec2::of(size) / 2;
    const Vec2 middle = Vec2::of(drawOffset) + (swaps ? Vec2{half.y, -half.x} : Vec2{half.x, -half.y});

    std::vector<std::vector<Vec2>> result = polygons;
    for (std::vector<Vec2>& polygon : result) {
        for (Vec2& point : polygon) {
            Vec2 arm = point - half;
            arm = swaps ? Vec2{arm.y, arm.x} : arm;
            arm = {flips & flip::horizontal ? -arm.x : arm.x, flips & flip::vertical ? -arm.y : arm.y};
            point = middle + turnedBySixths(arm, sixths);
        }
    }
    return result;
}

Vec2 footOf(const Grid& grid, Point cell) {
    const Rect rect = grid.cellRect(cell);
    return Vec2::of({rect.x, rect.bottom()});
}

bool isNearItsCell(const Grid& grid, const StackedTile& tile) {
    return std::abs(tile.offsetX) <= farthestStackedTile * grid.cellSize.x &&
           std::abs(tile.offsetY) <= farthestStackedTile * grid.cellSize.y;
}

Collision collisionOfValue(const LayerProps& layer, std::uint32_t value) {
    const auto entry = std::find_if(layer.legend.rbegin(), layer.legend.rend(), [&](const LegendEntry& each) {
        return std::uint32_t(each.value) == value;
    });
    return value == 0 || entry == layer.legend.rend() ? Collision::None : entry->collision;
}

} // namespace retake::physics
