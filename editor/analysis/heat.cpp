#include "editor/analysis/heat.h"

#include <numeric>

namespace retake {
namespace {

/// In pixels.
constexpr double deathsReach = 20;
/// In pixels: a giant leaves no wider a track than this.
constexpr double widestTrack = 64;

void addDeaths(LevelHeat& heat, LevelHeat::Deaths more) {
    for (LevelHeat::Deaths& known : heat.deaths) {
        if ((known.place - more.place).length() <= deathsReach) {
            known.count += more.count;
            known.place += (more.place - known.place) * more.count / known.count;
            return;
        }
    }
    heat.deaths.push_back(more);
}

Rect squaresUnder(Vec2 middle, Vec2 size) {
    const Box body = Box::around(middle, {std::min(size.x, widestTrack), std::min(size.y, widestTrack)});
    return Box{body.min / LevelHeat::side, body.max / LevelHeat::side}.covering();
}

} // namespace

int LevelHeat::deathCount() const {
    return std::transform_reduce(deaths.begin(), deaths.end(), 0, std::plus(), std::mem_fn(&Deaths::count));
}

Heat heatOf(const Trail& trail) {
    Heat heat;
    std::vector<std::set<Point>> covered(trail.levels.size());
    Rect before;
    for (const TrailPoint& point : trail.points) {
        if (point.level < 0) {
            continue;
        }
        const Rect under = squaresUnder(point.middle, trail.looks[point.look].size);
        for (int y = under.y; y < under.bottom(); ++y) {
            for (int x = under.x; x < under.right(); ++x) {
                if (!point.joined || !before.contains({x, y})) {
                    covered[point.level].insert({x, y});
                }
            }
        }
        before = under;
        if (point.dies) {
            addDeaths(heat[trail.levels[point.level]], {point.middle, 1});
        }
    }
    for (std::size_t index = 0; index < covered.size(); ++index) {
        LevelHeat& level = heat[trail.levels[index]];
        level.runs = 1;
        for (const Point place : covered[index]) {
            level.squares.push_back({place, 1});
        }
    }
    return heat;
}

void addHeat(Heat& total, const Heat& more) {
    for (const auto& [name, added] : more) {
        LevelHeat& level = total[name];
        level.runs += added.runs;
        for (const LevelHeat::Deaths& deaths : added.deaths) {
            addDeaths(level, deaths);
        }
        std::vector<LevelHeat::Square> both;
        std::ranges::merge(level.squares, added.squares, std::back_inserter(both), {},
                           &LevelHeat::Square::place, &LevelHeat::Square::place);
        level.squares.clear();
        for (const LevelHeat::Square& square : both) {
            if (!level.squares.empty() && level.squares.back().place == square.place) {
                level.squares.back().runs += square.runs;
            } else {
                level.squares.push_back(square);
            }
        }
    }
}

} // namespace retake
