#include "runtime/tiling/terrain_index.h"

#include <limits>

namespace retake {

TerrainIndex::TerrainIndex(const TerrainSet& set, const Grid& grid)
    : paintsCorners_(retake::paintsCorners(set.kind, grid)), outer_(retake::outerMarks(set.kind, grid)) {
    addTiles(set);
    for (auto& [tile, marks] : marks_) {
        if (!paintsCorners_ && marks[middleMark] == 0) {
            marks[middleMark] = std::uint8_t(likelyMiddle(marks));
        }
        tiles_[marks].push_back(tile);
        for (const int own : paintsCorners_ ? outer_ : std::vector{middleMark}) {
            for (const int other : outer_) {
                if (marks[own] != 0 && marks[own] != marks[other]) {
                    meetings_.emplace(marks[own], marks[other]);
                }
            }
        }
    }
    if (paintsCorners_) {
        settleCorners();
    }
}

void TerrainIndex::addTiles(const TerrainSet& set) {
    for (const TerrainTile& entry : set.tiles) {
        const Marks given = marksOf(entry);
        Marks marks{};
        marks[middleMark] = paintsCorners_ ? 0 : given[middleMark];
        for (const int mark : outer_) {
            marks[mark] = given[mark];
            // A blob's corners tell it from its background, which has far more of them.
            markCounts_[given[mark]] += !isBlob() || mark % 2 == 1 ? 1 : 0;
        }
        if (tileAddresses.contains(entry.tile) && !(paintsCorners_ && marks == Marks{})) {
            marks_.emplace(entry.tile, marks);
        }
    }
}

void TerrainIndex::settleCorners() {
    const bool meetsEmptiness =
        std::any_of(meetings_.begin(), meetings_.end(), [](auto meeting) { return meeting.second == 0; });
    if (!meetings_.empty() && !meetsEmptiness) {
        ground_ = int(std::max_element(markCounts_.begin() + 1, markCounts_.end()) - markCounts_.begin());
    }
    std::size_t most = 0;
    for (const int corner : {7, 1, 3, 5}) {
        std::set<int> terrains{ground_};
        for (const auto& [marks, tiles] : tiles_) {
            terrains.insert(marks[corner]);
        }
        if (terrains.size() > most) {
            most = terrains.size();
            recordingCorner_ = corner;
        }
    }
}

int TerrainIndex::likelyMiddle(const Marks& marks) const {
    // The rarer terrain is the one drawn on top of the other.
    int best = 0;
    for (const int mark : outer_) {
        const int terrain = marks[mark];
        if (terrain != 0 &&
            (best == 0 || std::pair(markCounts_[terrain], -terrain) < std::pair(markCounts_[best], -best))) {
            best = terrain;
        }
    }
    return std::max(best, 1);
}

const Marks* TerrainIndex::find(Point tile) const {
    const auto found = marks_.find(tile);
    return found == marks_.end() ? nullptr : &found->second;
}

bool TerrainIndex::canPaint(int terrain) const {
    const int mark = paintsCorners_ ? recordingCorner_ : middleMark;
    return terrain > 0 && (terrain == ground_ ||
                           std::any_of(tiles_.begin(), tiles_.end(),
                                       [&](const auto& entry) { return entry.first[mark] == terrain; }));
}

std::vector<int> TerrainIndex::shownAgainst(int terrain) const {
    std::vector<int> others;
    for (auto next = meetings_.lower_bound({terrain, 0}); next != meetings_.end() && next->first == terrain;
         ++next) {
        others.push_back(next->second);
    }
    return others;
}

int TerrainIndex::markBetween(int terrain, int neighbour) const {
    // Only one of two terrains draws their border; the other runs on beneath it.
    const bool drawsBorder = shows(terrain, neighbour);
    if (terrain == neighbour || (shows(neighbour, terrain) && (!drawsBorder || terrain < neighbour))) {
        return terrain;
    }
    if (drawsBorder) {
        return neighbour;
    }
    if (const auto usual = meetings_.lower_bound({terrain, 0});
        usual != meetings_.end() && usual->first == terrain) {
        return usual->second;
    }
    const bool isBackground = std::any_of(meetings_.begin(), meetings_.end(),
                                          [&](auto meeting) { return meeting.second == terrain; });
    return isBackground ? terrain : 0;
}

Marks TerrainIndex::marksAmong(const Marks& cells) const {
    const int terrain = cells[middleMark];
    Marks marks{};
    marks[middleMark] = cells[middleMark];
    for (const int mark : outer_) {
        marks[mark] = std::uint8_t(markBetween(terrain, cells[mark]));
    }
    for (int corner = 1; isBlob() && corner < 8; corner += 2) {
        for (const int edge : {corner - 1, (corner + 1) % 8}) {
            marks[corner] = marks[edge] == terrain ? marks[corner] : marks[edge];
        }
    }
    return marks;
}

int TerrainIndex::distance(const Marks& wanted, const Marks& offered, int recorded) const {
    // A wrong edge shows more than any wrong corners, most of all on top. Hexagons have only edges.
    constexpr std::array<int, 8> visibility{106, 12, 102, 10, 100, 10, 104, 12};
    constexpr int unreadable = 100000;
    constexpr int unreadableAtBorder = 1000;
    int total = wanted[middleMark] == offered[middleMark] ? 0 : unreadable;
    for (const int mark : outer_) {
        if (wanted[mark] != offered[mark]) {
            total += outer_.size() == 6 ? visibility[0] : visibility[mark];
            total += recorded >> mark & 1 ? unreadableAtBorder : 0;
            total += paintsCorners_ && mark == recordingCorner_ ? unreadable : 0;
        }
    }
    return total;
}

const TerrainChoice& TerrainIndex::choose(const Marks& wanted, int recorded) {
    const auto [entry, isNew] = choices_.try_emplace({wanted, recorded});
    TerrainChoice& choice = entry->second;
    if (!isNew) {
        return choice;
    }
    // In a corner set an empty cell is one more candidate, which loses ties.
    int best = paintsCorners_ ? distance(wanted, combination(0, 0, ground_), recorded) + 1
                              : std::numeric_limits<int>::max();
    choice.exact = best == 1;
    for (const auto& [marks, tiles] : tiles_) {
        if (const int candidate = distance(wanted, marks, recorded); candidate < best) {
            best = candidate;
            choice = {tiles, candidate == 0};
        }
    }
    return choice;
}

Marks TerrainIndex::combination(int subset, int terrain, int other) const {
    Marks marks{};
    for (std::size_t index = 0; index < outer_.size(); ++index) {
        marks[outer_[index]] = std::uint8_t(subset >> index & 1 ? terrain : other);
    }
    marks[middleMark] = std::uint8_t(paintsCorners_ ? 0 : terrain);
    return marks;
}

std::vector<Marks> TerrainIndex::missingCombinations(int terrainCount) const {
    std::set<Marks> missing;
    for (int terrain = 1; terrain <= highestTerrain; ++terrain) {
        if (terrain > terrainCount && !canPaint(terrain)) {
            continue;
        }
        std::vector<int> others = shownAgainst(terrain);
        if (others.empty()) {
            others = {ground_};
        }
        for (const int other : others) {
            for (int subset = 0; subset < 1 << outer_.size(); ++subset) {
                const Marks around = combination(subset, terrain, other);
                const Marks wanted = paintsCorners_ ? around : marksAmong(around);
                if (wanted != Marks{} && !tiles_.contains(wanted)) {
                    missing.insert(wanted);
                }
            }
        }
    }
    return {missing.begin(), missing.end()};
}

std::vector<Marks> missingCombinations(const TerrainSet& set, const Grid& grid) {
    return TerrainIndex(set, grid).missingCombinations(int(set.terrains.size()));
}

} // namespace retake
