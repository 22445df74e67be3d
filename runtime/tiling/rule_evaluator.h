#pragma once

#include "runtime/tiling/compiled_rules.h"
#include "runtime/tiling/rule_layers.h"

namespace retake {

/// Everything that a rule layer's tiles depend on. Valid while its level is.
struct RuleLayerInput {
    PlacedLayer target;
    PlacedLayer source;
    Ptr<RuleSet> rules;
    bool fillsEmptiness = false;
};

/// Finds what rules put on an area. Each value is held as a plane of bits, so that one test of a pattern is
/// made for 64 cells of a row at once.
class RuleEvaluator {
public:
    /// Both outlive it. `tileset` is the layer's number for the rule set's.
    RuleEvaluator(const RuleLayerInput& input, const CompiledRules& rules, int tileset);

    /// `area` is at most a chunk in size.
    void evaluate(Rect area);
    /// For a cell of the last area, top first.
    const std::vector<RulePlacement>& at(Point cell) const { return placed_[indexOf(cell)]; }

private:
    using Bits = std::uint64_t;

    /// Up to 64 cells of a row, and those of them that no rule has stopped at.
    struct Strip {
        Point start;
        Bits open = 0;
    };

    int indexOf(Point cell) const { return (cell.y - area_.y) * area_.width + cell.x - area_.x; }
    int outsidePlane() const { return rules_.planeCount; }
    Cell valueAt(Point cell);
    void readValues(Rect window);
    Bits bitsAt(int plane, Point start) const;
    Bits matches(const Rule& rule, const PatternVariant& variant, int parity, Point start, Bits cells) const;
    void apply(const CompiledRule& compiled, Strip& strip);
    void place(const CompiledRule& compiled, Flips flips, Point origin, Random random);

    const RuleLayerInput& input_;
    const CompiledRules& rules_;
    int tileset_;
    ChunkWriter<Cell> source_; ///< Only read: it remembers the last chunk.
    bool sameGrid_;
    bool mirroredOnTop_;
    Rect area_;
    Rect window_;
    int wordsPerRow_ = 0;
    std::vector<Bits> planes_;
    std::vector<Strip> strips_;
    std::vector<std::vector<RulePlacement>> placed_;
};

/// `area` with `reach` more columns and rows on every side.
constexpr Rect grownBy(Rect area, Point reach) {
    return Rect::at(area.topLeft() - reach, area.size() + reach * 2);
}

} // namespace retake
