#include "runtime/tiling/starter_rules.h"

#include "runtime/tiling/terrain_index.h"

namespace retake {
namespace {

/// A rule picks evenly from its list, so a likelier tile is listed more often.
std::vector<RuleOutput> outputsOf(const std::vector<Point>& tiles, const Tileset* tileset) {
    constexpr double mostRepeats = 20;
    std::vector<double> weights;
    double heaviest = 0;
    double lightest = 0;
    for (const Point tile : tiles) {
        const TileProps* entry = tileset ? tileset->find(tile) : nullptr;
        const double weight = weights.emplace_back(entry ? entry->probability : 1);
        heaviest = std::max(heaviest, weight);
        lightest = weight > 0 && (lightest == 0 || weight < lightest) ? weight : lightest;
    }
    if (heaviest == 0) {
        return {{tiles.front()}};
    }
    const double unit = std::max(lightest, heaviest / mostRepeats);
    std::vector<RuleOutput> outputs;
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        const int repeats = weights[index] > 0 ? std::max(roundToInt(weights[index] / unit), 1) : 0;
        outputs.insert(outputs.end(), repeats, {tiles[index]});
    }
    return outputs;
}

/// Where a mark lies on screen.
std::string placeOf(int mark, const Grid& grid) {
    constexpr std::array places{"top",    "top right",   "right", "bottom right",
                                "bottom", "bottom left", "left",  "top left"};
    const bool diamond = grid.shape == GridShape::Isometric || grid.shape == GridShape::Staggered;
    return places[(mark + (diamond ? 1 : 0)) % 8];
}

std::string placesOf(const std::vector<int>& marks, const Grid& grid) {
    std::string places;
    for (const int mark : marks) {
        places += (places.empty() ? "" : ", ") + placeOf(mark, grid);
    }
    return places;
}

/// The outline of a cell, from its sides that are `open` to other values and those that are `joined`.
std::string outlineName(const std::vector<int>& open, const std::vector<int>& joined, const Grid& grid) {
    if (open.empty() || joined.empty()) {
        return open.empty() ? "middle" : "alone";
    }
    if (open.size() == 1) {
        return placeOf(open[0], grid) + " edge";
    }
    if (joined.size() == 1) {
        return placeOf((joined[0] + 4) % 8, grid) + " end";
    }
    if (grid.shape == GridShape::Hexagonal) {
        return open.size() < joined.size() ? "edges " + placesOf(open, grid)
                                           : "joins " + placesOf(joined, grid);
    }
    if (open[1] - open[0] != 4) {
        return placeOf(open[1] - open[0] == 2 ? open[0] + 1 : 7, grid) + " corner";
    }
    if (grid.shape == GridShape::Square) {
        return open[0] == 0 ? "row" : "column";
    }
    return open[0] == 0 ? "falling strip" : "rising strip";
}

/// Says what a rule matches, such as "Top left corner". The arguments are those of `RuleWriter::add`.
std::string ruleName(const Marks& wanted, const Marks& around, int ignored, const Grid& grid, int terrain) {
    const std::vector<int> sides = outerMarks(TerrainKind::Edge, grid);
    std::vector<int> open;
    std::vector<int> joined;
    std::vector<int> notches;
    std::vector<int> covered;
    for (int mark = 0; mark < 8; ++mark) {
        if (wanted[mark] == terrain) {
            covered.push_back(mark);
        }
        if (ignored >> mark & 1) {
            continue;
        }
        if (std::find(sides.begin(), sides.end(), mark) != sides.end()) {
            (around[mark] ? joined : open).push_back(mark);
        } else if (!around[mark]) {
            notches.push_back(mark);
        }
    }
    std::string name = outlineName(open, joined, grid);
    if (!around[middleMark]) {
        name = "border at " + placesOf(covered, grid);
    } else if (!notches.empty()) {
        name = (open.empty() ? "" : name + ", ") + "inner " + placesOf(notches, grid);
    }
    name[0] = char(name[0] - 'a' + 'A');
    return name;
}

class RuleWriter {
public:
    RuleWriter(int value, const TerrainSet& set, int terrain, const Tileset* tileset, const Grid& grid)
        : value_(value), terrain_(terrain), tileset_(tileset), grid_(grid), index_(set, grid) {}

    RuleGroup write() && {
        if (!index_.canPaint(terrain_)) {
            return {};
        }
        if (index_.paintsCorners()) {
            addCornerRules();
        } else {
            addCellRules();
        }
        return std::move(group_);
    }

private:
    /// `around` holds, for each mark, whether the cell beyond has the value; marks in `ignored` do not
    /// matter.
    void add(const Marks& wanted, const Marks& around, int ignored) {
        const TerrainChoice& choice = index_.choose(wanted);
        if (choice.tiles.empty()) {
            return;
        }
        Rule rule{.pattern = {{0, 0, 0}, {0, 0, 0}, {0, 0, 0}}, .tiles = outputsOf(choice.tiles, tileset_)};
        rule.name = ruleName(wanted, around, ignored, grid_, terrain_);
        for (int mark = 0; mark <= middleMark; ++mark) {
            if ((ignored >> mark & 1) == 0) {
                const Point step = stepOfMark(grid_, mark);
                rule.pattern[step.y + 1][step.x + 1] = around[mark] ? value_ : -value_;
            }
        }
        // Cells of other values are left to their own rules.
        rule.stop = around[middleMark] != 0;
        group_.rules.push_back(std::move(rule));
    }

    void addCellRules() {
        int unused = 0xff;
        for (const int mark : index_.outerMarks()) {
            unused &= ~(1 << mark);
        }
        for (int subset = (1 << index_.outerMarks().size()) - 1; subset >= 0; --subset) {
            const Marks around = index_.combination(subset, terrain_, 0);
            int ignored = 0;
            for (int corner = 1; index_.isBlob() && corner < 8; corner += 2) {
                ignored |= around[corner - 1] && around[(corner + 1) % 8] ? 0 : 1 << corner;
            }
            if ((subset & ignored) == 0) {
                add(index_.marksAmong(around), around, ignored | unused);
            }
        }
    }

    /// A cell with the value has the terrain on all its corners, which it shares with the cells round it.
    void addCornerRules() {
        add(index_.combination(15, terrain_, 0), {0, 0, 0, 0, 0, 0, 0, 0, 1}, 0xff);
        for (int subset = 1; subset < 256; ++subset) {
            Marks around{};
            for (int mark = 0; mark < 8; ++mark) {
                around[mark] = subset >> mark & 1;
            }
            Marks wanted{};
            int ignored = 0;
            for (int corner = 1; corner < 8; corner += 2) {
                const bool besideEdge = around[corner - 1] || around[(corner + 1) % 8];
                ignored |= besideEdge ? 1 << corner : 0;
                wanted[corner] = std::uint8_t(besideEdge || around[corner] ? terrain_ : index_.ground());
            }
            if ((subset & ignored) == 0) {
                add(wanted, around, ignored);
            }
        }
    }

    int value_;
    int terrain_;
    const Tileset* tileset_;
    const Grid& grid_;
    TerrainIndex index_;
    RuleGroup group_;
};

} // namespace

RuleGroup fillRules(int value, Rect block) {
    Rule rule{.name = "Fill", .pattern = {{value}}};
    block = block.intersected(tileAddresses);
    for (int y = block.y; y < block.bottom(); ++y) {
        for (int x = block.x; x < block.right(); ++x) {
            rule.tiles.push_back({{x, y}});
        }
    }
    return {.rules = {std::move(rule)}};
}

RuleGroup layoutRules(int value, const TerrainLayout& layout, Point at, const Grid& grid) {
    const TerrainSet set = withLayout({.kind = TerrainKind::Edge}, layout, at, 1);
    return RuleWriter(value, set, 1, nullptr, grid).write();
}

RuleGroup terrainRules(int value, const Tileset& tileset, int set, int terrain, const Grid& grid) {
    const std::vector<TerrainSet>& sets = tileset.props->terrainSets;
    return set >= 0 && set < int(sets.size()) ? RuleWriter(value, sets[set], terrain, &tileset, grid).write()
                                              : RuleGroup{};
}

} // namespace retake
