#include "runtime/tiling/terrain_marks.h"

namespace retake {
namespace {

Vec2 mix(Vec2 from, Vec2 to, double share) {
    return from + (to - from) * share;
}

auto findTile(auto& tiles, Point tile) {
    return std::find_if(tiles.begin(), tiles.end(),
                        [&](const TerrainTile& entry) { return entry.tile == tile; });
}

bool contains(const std::vector<Vec2>& outline, Vec2 point) {
    // A hexagon whose straight sides have no length has regions with no area.
    bool hasArea = false;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const double side =
            cross(outline[(index + 1) % outline.size()] - outline[index], point - outline[index]);
        if (side < -1e-9) {
            return false;
        }
        hasArea = hasArea || side > 1e-9;
    }
    return hasArea;
}

} // namespace

Marks marksOf(const TerrainTile& tile) {
    Marks marks{};
    for (std::size_t index = 0; index < std::min(marks.size(), tile.marks.size()); ++index) {
        marks[index] = std::uint8_t(std::clamp(tile.marks[index], 0, highestTerrain));
    }
    return marks;
}

Marks marksOf(const TerrainSet& set, Point tile) {
    const auto found = findTile(set.tiles, tile);
    return found == set.tiles.end() ? Marks{} : marksOf(*found);
}

TerrainSet withMarks(TerrainSet set, Point tile, const Marks& marks) {
    if (marks == Marks{}) {
        std::erase_if(set.tiles, [&](const TerrainTile& entry) { return entry.tile == tile; });
        return set;
    }
    const auto found = findTile(set.tiles, tile);
    TerrainTile& entry = found == set.tiles.end() ? set.tiles.emplace_back() : *found;
    entry = {tile, {marks.begin(), marks.end() - (marks[middleMark] == 0 ? 1 : 0)}};
    return set;
}

TerrainSet withTerrainAt(TerrainSet set, const Grid& grid, Point tile, int bits, int terrain,
                         int background) {
    const int highest = std::max(terrain, background);
    if (!tileAddresses.contains(tile) || terrain < 1 || background < 0 || highest > highestTerrain) {
        return set;
    }
    constexpr std::array<Color, 6> colors{
        {{0xff6fbf4a}, {0xffe0b341}, {0xff4a9fe0}, {0xffd9605a}, {0xffa878dc}, {0xff4cc9b0}}};
    while (int(set.terrains.size()) < highest) {
        const std::size_t index = set.terrains.size();
        set.terrains.push_back({"Terrain " + std::to_string(index + 1), colors[index % colors.size()]});
    }
    Marks marks{};
    for (const int mark : outerMarks(set.kind, grid)) {
        marks[mark] = std::uint8_t(bits >> mark & 1 ? terrain : background);
    }
    marks[middleMark] = std::uint8_t(paintsCorners(set.kind, grid) ? 0 : terrain);
    return withMarks(std::move(set), tile, marks);
}

bool paintsCorners(TerrainKind kind, const Grid& grid) {
    return kind == TerrainKind::Corner && grid.shape != GridShape::Hexagonal;
}

std::vector<int> outerMarks(TerrainKind kind, const Grid& grid) {
    if (grid.shape == GridShape::Hexagonal) {
        return grid.staggerAxis == StaggerAxis::Y ? std::vector{1, 2, 3, 5, 6, 7}
                                                  : std::vector{0, 1, 3, 4, 5, 7};
    }
    if (kind == TerrainKind::Mixed) {
        return {0, 1, 2, 3, 4, 5, 6, 7};
    }
    return kind == TerrainKind::Edge ? std::vector{0, 2, 4, 6} : std::vector{1, 3, 5, 7};
}

Point stepOfMark(const Grid& grid, int mark) {
    constexpr std::array<Point, 9> compass{
        {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, 0}}};
    const Point step = compass.at(mark);
    if (grid.shape != GridShape::Hexagonal || mark % 2 == 0) {
        return step;
    }
    // The rows or columns beside a hexagon already lie half a cell further on.
    return grid.staggerAxis == StaggerAxis::Y ? Point{std::min(step.x, 0), step.y}
                                              : Point{step.x, std::min(step.y, 0)};
}

std::vector<MarkRegion> markRegions(TerrainKind kind, const Grid& grid) {
    std::vector<Vec2> corners = grid.cellOutline({});
    Vec2 center;
    for (Vec2& corner : corners) {
        corner -= Vec2::of(grid.cellRect({}).topLeft());
        center += corner / double(corners.size());
    }
    const int count = int(corners.size());
    const auto outer = [&](int index) { return corners[floorMod(index, count)]; };
    const auto inner = [&](int index) { return mix(center, outer(index), 1.0 / 3); };
    const bool onCorners = paintsCorners(kind, grid);
    const std::vector<int> marks = outerMarks(kind, grid);
    const bool mixed = marks.size() == 8;

    std::vector<MarkRegion> regions;
    MarkRegion middle{middleMark, center};
    for (int side = 0; side < count; ++side) {
        const Vec2 start = outer(side);
        const Vec2 end = outer(side + 1);
        const Vec2 next = outer(side + 2);
        const Vec2 half = mix(start, end, 0.5);
        if (onCorners) {
            regions.push_back({marks[side], end, {half, end, mix(end, next, 0.5), center}});
        } else if (mixed) {
            const Vec2 late = mix(start, end, 2.0 / 3);
            regions.push_back(
                {2 * side, half, {mix(start, end, 1.0 / 3), late, inner(side + 1), inner(side)}});
            regions.push_back({2 * side + 1, end, {late, end, mix(end, next, 1.0 / 3), inner(side + 1)}});
        } else {
            regions.push_back({marks[side], half, {start, end, inner(side + 1), inner(side)}});
        }
        middle.outline.push_back(inner(side));
    }
    if (!onCorners) {
        regions.push_back(std::move(middle));
    }
    return regions;
}

std::optional<int> markAt(TerrainKind kind, const Grid& grid, Vec2 point) {
    for (const MarkRegion& region : markRegions(kind, grid)) {
        if (contains(region.outline, point)) {
            return region.mark;
        }
    }
    return std::nullopt;
}

} // namespace retake
