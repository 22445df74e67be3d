#include "runtime/render/effects/fog_of_war.h"

#include "runtime/base/text.h"
#include "runtime/content/collision_components.h"
#include "runtime/content/effect_components.h"
#include "runtime/content/movement_components.h"
#include "runtime/navigation/lattice.h"
#include "runtime/navigation/sight.h"
#include "runtime/render/effects/veil.h"
#include "runtime/render/effects/walls.h"

namespace retake {
namespace {

std::uint8_t bitsOf(int player) {
    return std::uint8_t(player == 0 ? 15 : 1 << (player - 1));
}

bool isInRange(const Lattice& lattice, Point step, int range) {
    return lattice.isHexagonal() ? lattice.distance({}, step) <= range * Lattice::sideLength
                                 : step.x * step.x + step.y * step.y <= range * (range + 1);
}

} // namespace

Point cellOfEntity(const Components& has, Vec2 position, const Grid& grid) {
    // Feet lie on the edge of the cell below.
    const Point cell = grid.cellAt(position + (has.collider ? has.collider->box().center() : Vec2{0, -1}));
    constexpr int farthest = limits::cellsPerSide - 4 * limits::sightCells;
    return {std::clamp(cell.x, -farthest, farthest), std::clamp(cell.y, -farthest, farthest)};
}

std::optional<Glance> Glance::of(const Components& has, Vec2 position, const Grid& grid,
                                 const FogOfWar& fog) {
    if (has.sight ? !has.sight->active : !followsActions(has)) {
        return std::nullopt;
    }
    const int own = followsActions(has) ? moverOf(has)->playerNumber : 0;
    return Glance{has.sight && has.sight->player != 0 ? has.sight->player : own,
                  cellOfEntity(has, position, grid), has.sight ? has.sight->range : fog.range};
}

void CellMarks::add(Point cell, int player) {
    chunks_[chunkOf(cell)][indexInChunk(cell)] |= bitsOf(player);
}

bool CellMarks::has(Point cell, int player) const {
    const auto chunk = chunks_.find(chunkOf(cell));
    return chunk != chunks_.end() && (chunk->second[indexInChunk(cell)] & bitsOf(player)) != 0;
}

std::vector<std::string> CellMarks::lines() const {
    std::vector<std::string> all;
    for (const auto& [chunk, cells] : chunks_) {
        std::string& line = all.emplace_back(std::to_string(chunk.x) + ' ' + std::to_string(chunk.y));
        for (auto run = cells.begin(); run != cells.end();) {
            const auto end = std::find_if(run, cells.end(), [&](std::uint8_t bits) { return bits != *run; });
            line.append(" ").append(std::to_string(end - run)).append(" ").append(std::to_string(*run));
            run = end;
        }
    }
    return all;
}

CellMarks CellMarks::ofLines(const std::vector<std::string>& lines) {
    CellMarks marks;
    for (const std::string& line : lines) {
        std::vector<int> numbers;
        std::ranges::transform(words(line), std::back_inserter(numbers), [](std::string_view word) {
            return floorToInt(parseNumber(word).value_or(0));
        });
        for (std::size_t index = 2, done = 0; index + 1 < numbers.size(); index += 2) {
            auto& cells = marks.chunks_[{numbers[0], numbers[1]}];
            const std::size_t count = std::min<std::size_t>(std::max(numbers[index], 0), cells.size() - done);
            std::fill_n(cells.begin() + done, count, numbers[index + 1] & bitsOf(0));
            done += count;
        }
    }
    return marks;
}

Scenery::Scenery(Project project, Level level, std::vector<Rect> blockers)
    : project_(std::move(project)),
      level_(std::move(level)),
      blockers_(std::move(blockers)),
      layers_(level_.placedLayers()) {}

bool Scenery::is(const Project& project, const Level& level, std::span<const Rect> blockers) const {
    return level.layers == level_.layers && level.props == level_.props &&
           std::ranges::equal(blockers, blockers_) &&
           project.assetsOf(AssetKind::Tileset).sharesAllWith(project_.assetsOf(AssetKind::Tileset));
}

bool Scenery::hides(Point cell) {
    if (!asked_.has(cell, 0)) {
        asked_.add(cell, 0);
        const Vec2 middle = level_.props->cellCenter(cell);
        if (isWallAt(project_, layers_, middle) ||
            std::ranges::any_of(blockers_, [&](Rect box) { return box.contains(middle.floored()); })) {
            hiding_.add(cell, 0);
        }
    }
    return hiding_.has(cell, 0);
}

void Scenery::look(const Glance& glance, CellMarks& marks) {
    constexpr std::size_t mostViews = 256;
    if (!views_.contains(glance)) {
        if (views_.size() == mostViews) {
            views_.clear();
        }
        views_[glance] = cellsSeenBy(glance);
    }
    for (const Point cell : views_[glance]) {
        marks.add(cell, glance.player);
    }
}

std::vector<Point> Scenery::cellsSeenBy(const Glance& glance) {
    std::vector<Point> cells;
    const Grid& grid = *level_.props;
    const Lattice lattice(grid, true);
    const Point middle = lattice.nodeOf(glance.cell);
    const std::function<bool(Point)> hiding = [this](Point cell) { return hides(cell); };
    for (int y = -glance.range; y <= glance.range; ++y) {
        for (int x = -glance.range; x <= glance.range; ++x) {
            const Point cell = lattice.cellOf(middle + Point{x, y});
            if (!isInRange(lattice, {x, y}, glance.range) || !inSight(grid, glance.cell, cell, hiding)) {
                continue;
            }
            cells.push_back(cell);
            // The line to the middle of a wall along a corridor passes through the walls before it.
            for (const Point step : hides(cell) ? std::span<const Point>() : lattice.steps()) {
                const Point beside = lattice.cellOf(middle + Point{x, y} + step);
                if (isInRange(lattice, Point{x, y} + step, glance.range) && hides(beside)) {
                    cells.push_back(beside);
                }
            }
        }
    }
    return cells;
}

void addFogOfWar(DrawList& list, Rect view, const Grid& grid, const FogOfWar& fog, const FogMap& map) {
    // The edge of the fog is as soft as the samples are far apart. Slanting edges need them closer.
    const auto across =
        unsigned(std::min(grid.cellSize.x, grid.cellSize.y) / (grid.shape == GridShape::Square ? 1 : 4));
    const int shift = std::clamp(int(std::bit_width(across)) - 1, 2, 4);
    const std::array opacities{255, roundToInt(fog.remembered * 255), 0};
    const auto opacityOf = [&](Point cell) {
        const Fog own = map.at(cell, fog.player);
        const auto isUnseen = [&](Point step) {
            const Vec2 beside =
                grid.cellCenter(cell) + Vec2::of({step.x * grid.cellSize.x, step.y * grid.cellSize.y});
            return map.at(grid.cellAt(beside), fog.player) == Fog::Unseen;
        };
        // One unseen cell among known ones would look like a smudge.
        const bool isSpeck =
            own == Fog::Unseen &&
            std::ranges::none_of(std::array<Point, 4>{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}}, isUnseen);
        return opacities[std::size_t(isSpeck ? Fog::Remembered : own)];
    };
    std::optional<std::pair<Point, int>> last;
    addVeil(list, Rect::at({}, view.size()), {fog.color}, Point{1, 1} * (1 << shift >> 1) - view.topLeft(),
            shift, [&](Point at) {
                const Point cell = grid.cellAt(Vec2::of(at + view.topLeft()));
                if (!last || last->first != cell) {
                    last = {cell, opacityOf(cell)};
                }
                return last->second;
            });
}

} // namespace retake
