#pragma once

#include "runtime/content/rule_set.h"
#include "runtime/tiling/grid_steps.h"

namespace retake {

/// As a rule's `outside`: it does not match where a cell that its pattern tests lies outside the level.
inline constexpr int noMatchOutside = -2;

/// One cell of a pattern that is not ignored.
struct PatternTest {
    Point offset;  ///< In cells of the level.
    int plane = 0; ///< Position of its value in `CompiledRules::planeOf`.
    bool wanted = true;
    bool passesOutside = false; ///< Where the rule gives a value to cells outside the level.

    friend auto operator<=>(const PatternTest&, const PatternTest&) = default;
};

/// A pattern in one mirroring. Arrays are for cells of even, then odd, rows or columns along the stagger
/// axis.
struct PatternVariant {
    Flips flips = 0;
    std::array<std::vector<PatternTest>, 2> tests;
    /// The pattern's whole square, for a rule that could match far from any value.
    std::array<std::vector<Point>, 2> square;
};

struct CompiledRule {
    int group = 0;
    int index = 0;
    Rule rule; ///< With every number within its limits.
    /// Follows from its pattern and tiles, not its position, so other rules do not disturb its random
    /// choices.
    std::uint64_t identity = 0;
    std::vector<PatternVariant> variants;
};

/// The enabled, well-formed rules of a set, laid out for one shape of grid.
struct CompiledRules {
    static constexpr int anyValuePlane = 0;

    std::vector<CompiledRule> rules;
    std::array<int, pattern::anyValue + 1> planeOf{}; ///< By value; values that no rule names share plane 0.
    int planeCount = 1;
    Point
        patternReach; ///< How many columns and rows of the level a pattern or a stamp may span from its cell.
    Point stampReach;
    bool matchesEmptiness = false;
};

CompiledRules compileRules(const RuleSetProps& rules, const Grid& grid);

/// How many columns and rows of a stamp lie before the cell that it is placed on.
Vec2 pivotOf(const Rule& rule, const RuleOutput& stamp);

} // namespace retake
