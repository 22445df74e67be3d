#pragma once

#include "runtime/tiling/rule_layers.h"
#include "runtime/tiling/terrain_brush.h"
#include "tests/runtime/content/generators.h"

namespace retake::test {

inline constexpr Id valuesId{1ULL << 54};
inline constexpr Id rulesId{2ULL << 54};
inline constexpr Id tilesId{3ULL << 54};

/// A level with a value layer, a rule layer that reads it through the rule set "rules", and a tile layer that
/// is painted from the tileset "sheet".
struct Scene {
    /// A size of zero is endless.
    explicit Scene(const Grid& grid = {}, Point size = {40, 40});

    void useRules(std::vector<Rule> rules);
    void useTerrain(TerrainSet set, std::vector<TileProps> tiles = {});

    /// Makes `next` the level, and updates its rule layer.
    void edit(const Level& next);
    Level withValues(const std::vector<Point>& cells, int value) const;
    Level withStack(Point cell, TileStack stack) const;
    Level withField(Id layer, const char* key, const Value& value) const;
    void setValues(const std::vector<Point>& cells, int value) { edit(withValues(cells, value)); }
    const StackMap& stacks() const { return level.findLayer(rulesId)->stacks; }
    /// Every cell of the rule layer that has something.
    std::map<Point, TileStack> allStacks() const;
    /// Bottom first.
    std::vector<Point> ruleTilesAt(Point cell) const;

    /// Returns the cells whose combination is missing.
    std::vector<Point> paint(const std::vector<Point>& cells, int terrain = 1);
    std::vector<Point> paintCorner(CellCorner corner, int terrain = 1);
    std::map<Point, Point> tiles() const;

    Project project;
    Level level;
    RuleCache cache;
};

RuleSet ruleSetOf(std::vector<Rule> rules);

} // namespace retake::test
