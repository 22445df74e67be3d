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
    /// `around` holds, for each mark, whether the cell beyond has the value; marks in `ignored` do not matter.
    void add(const Marks& wanted, const Marks& around, int ignored) {
        const TerrainChoice& choice = index_.choose(wanted);
        if (choice.tiles.empty()) {
            return;
        }
        Rule rule{.pattern = {{0, 0, 0}, {0, 0, 0}, {0, 0, 0}}, .tiles = outputsOf(choice.tiles, tileset_)};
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
    Rule rule{.pattern = {{value}}};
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
