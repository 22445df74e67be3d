#pragma once

#include "runtime/content/asset.h"

namespace retake {

/// A pattern's cell is `ignored`, a value that must be there, or a negated value that must not.
namespace pattern {
inline constexpr int ignored = 0;
/// Stands for every value but empty, so its negation asks for an empty cell.
inline constexpr int anyValue = 256;
inline constexpr int largestSide = 9;
} // namespace pattern

/// A block of a tileset that a rule may place: one tile, or a multi-tile stamp.
struct RuleOutput {
    Point tile;
    Point size{1, 1};

    static const Binding<RuleOutput>& schema();
};

struct Rule {
    std::string name;
    bool enabled = true;
    std::vector<std::vector<int>> pattern; ///< Rows of a square with an odd side, centred on the cell.
    std::vector<RuleOutput> tiles;
    double chance = 1;
    bool mirrorX = false;
    bool mirrorY = false;
    Point modulo{1, 1};
    Point phase;
    Vec2 pivot;
    Point offset;
    Point scatter;
    double opacity = 1;
    bool stop = true;
    int outside = -1;

    static const Binding<Rule>& schema();
};

struct RuleGroup {
    std::string name;
    bool enabled = true;
    std::vector<Rule> rules;

    static const Binding<RuleGroup>& schema();
};

struct RuleSetProps {
    std::string tileset;
    std::vector<RuleGroup> groups; ///< Rules are tried first to last, and an earlier one's tiles lie on top.

    static const Binding<RuleSetProps>& schema();
};

using RuleSet = RecordAsset<AssetKind::RuleSet, RuleSetProps>;

} // namespace retake
