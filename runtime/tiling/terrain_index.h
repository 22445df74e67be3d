#pragma once

#include "runtime/tiling/terrain_marks.h"

#include <map>
#include <set>

namespace retake {

/// The tiles that serve one combination of marks.
struct TerrainChoice {
    std::vector<Point> tiles; ///< Variants with the same marks. None means that the cell stays empty.
    bool exact = false;
};

/// Answers which tiles of a terrain set suit a cell. Its marks are 0 wherever the set's kind has none, and in
/// edge and mixed sets always have a middle.
class TerrainIndex {
public:
    TerrainIndex(const TerrainSet& set, const Grid& grid);

    bool paintsCorners() const { return paintsCorners_; }
    /// Whether the corners among the outer marks count only between two edges of the terrain.
    bool isBlob() const { return outer_.size() == 8; }
    const std::vector<int>& outerMarks() const { return outer_; }
    /// Null for a tile that is not in the set.
    const Marks* find(Point tile) const;
    /// Whether some tile would read back as this terrain.
    bool canPaint(int terrain) const;

    /// What an unpainted corner counts as: 0, unless the set only has terrains that meet each other.
    int ground() const { return ground_; }
    /// The corner mark by which a cell records painted terrain. Stand-ins never get it wrong.
    int recordingCorner() const { return recordingCorner_; }

    /// The marks for a cell of an edge or mixed set, from the terrain of the cell beyond each mark and its
    /// own.
    Marks marksAmong(const Marks& cells) const;
    /// The best tiles. Bit n of `recorded` asks to keep mark n right before any other.
    const TerrainChoice& choose(const Marks& wanted, int recorded = 0);
    std::vector<Marks> missingCombinations(int terrainCount) const;

    /// `terrain` at the outer marks whose position in `outerMarks` is a bit of `subset`, else `other`.
    Marks combination(int subset, int terrain, int other) const;

private:
    void addTiles(const TerrainSet& set);
    void settleCorners();
    int likelyMiddle(const Marks& marks) const;
    bool shows(int terrain, int other) const { return meetings_.contains({terrain, other}); }
    std::vector<int> shownAgainst(int terrain) const;
    int markBetween(int terrain, int neighbour) const;
    int distance(const Marks& wanted, const Marks& offered, int recorded) const;

    bool paintsCorners_;
    std::vector<int> outer_;
    std::map<Point, Marks> marks_;
    std::map<Marks, std::vector<Point>> tiles_;
    std::array<int, 256> markCounts_{};
    /// A terrain, and another one or 0 that is on one of its tiles.
    std::set<std::pair<int, int>> meetings_;
    int ground_ = 0;
    int recordingCorner_ = 7;
    std::map<std::pair<Marks, int>, TerrainChoice> choices_;
};

} // namespace retake
