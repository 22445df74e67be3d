#pragma once

#include "runtime/content/project.h"

// A rule layer's `stacks` follow from its source's values, its rule set and its seed, whatever the order of
// the edits that led there. Pinned cells are kept; a cell that loses its pin is evaluated again. A layer
// whose rule set or source is missing or damaged keeps the tiles that it has.
//
// A rule that matches emptiness fills a bounded level. On an endless level, or one of more than
// `largestFilledArea` cells, it applies only where some cell in the square of its pattern has a value.
//
// grid_steps.h says which cells a pattern and a stamp cover on each grid.
namespace retake {

inline constexpr int largestFilledArea = 2048 * 2048;
/// Rules pile at most this many tiles on a cell; the lowest are dropped.
inline constexpr int largestStack = 32;

struct CompiledRules;

/// Remembers the rule sets that were compiled last. It changes no result. Keep one for each thread that edits
/// or plays.
class RuleCache {
public:
    Ptr<CompiledRules> compiled(const Ptr<RuleSet>& rules, const Grid& grid);

private:
    struct Entry {
        Ptr<RuleSet> rules;
        Grid grid;
        Ptr<CompiledRules> compiled;
    };

    std::vector<Entry> entries_; ///< Last used last.
};

/// `after` with its rule layers up to date, given that those of `before` were. Evaluates only cells near a
/// change, or a whole layer when its rules, seed, source, grid or size changed. Shares whatever stays the
/// same.
[[nodiscard]] Level updateRuleLayers(const Project& project, const Level& before, const Level& after,
                                     RuleCache& cache);

/// The same for every level that changed or uses a rule set that changed. Loads levels only in the second
/// case. A level that is new keeps the tiles that it came with; only its empty rule layers are evaluated.
[[nodiscard]] Project updateRuleLayers(const Project& before, const Project& after, RuleCache& cache);

/// Evaluates every cell of every rule layer.
[[nodiscard]] Level evaluateRuleLayers(const Project& project, const Level& level, RuleCache& cache);

/// Why one tile lies on a cell.
struct RulePlacement {
    int group = 0; ///< Position in the rule set.
    int rule = 0;  ///< Position in the group.
    Point origin;  ///< The cell where the pattern matched; another one for most tiles of a stamp.
    /// Its flips say how the pattern was mirrored.
    StackedTile tile;
};

/// What the rules of a layer put on a cell, bottom first. Empty for a pinned cell.
std::vector<RulePlacement> explain(const Project& project, const Level& level, Id layer, Point cell,
                                   RuleCache& cache);

/// Why the rule is skipped although it is enabled, or empty.
std::string ruleFault(const Rule& rule);

} // namespace retake
