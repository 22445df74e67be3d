#include "runtime/tiling/compiled_rules.h"

#include "runtime/base/phrase.h"
#include "runtime/content/layer.h"
#include "runtime/tiling/rule_layers.h"

namespace retake {
namespace {

/// A cell of an even, and one of an odd, row and column.
constexpr std::array<Point, 2> parityCells{{{0, 0}, {1, 1}}};

Point clamped(Point point, int low, int high) {
    return {std::clamp(point.x, low, high), std::clamp(point.y, low, high)};
}

double fraction(double number) {
    return number > 0 ? std::min(number, 1.0) : 0;
}

Rule withinLimits(Rule rule) {
    rule.chance = fraction(rule.chance);
    rule.opacity = fraction(rule.opacity);
    rule.pivot = {fraction(rule.pivot.x), fraction(rule.pivot.y)};
    rule.modulo = clamped(rule.modulo, 1, 256);
    rule.phase = clamped(rule.phase, 0, 255);
    rule.offset = clamped(rule.offset, -256, 256);
    rule.scatter = clamped(rule.scatter, 0, 256);
    rule.outside = std::clamp(rule.outside, noMatchOutside, highestCellValue);
    for (RuleOutput& stamp : rule.tiles) {
        stamp.tile = clamped(stamp.tile, 0, limits::tilesPerSheetSide - 1);
        stamp.size = clamped(stamp.size, 1, 16);
        stamp.size = {std::min(stamp.size.x, limits::tilesPerSheetSide - stamp.tile.x),
                      std::min(stamp.size.y, limits::tilesPerSheetSide - stamp.tile.y)};
    }
    return rule;
}

/// Calls `visit(step from the middle, entry)`.
void forEachEntry(const Rule& rule, const auto& visit) {
    const int side = int(rule.pattern.size());
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            visit(Point{column - side / 2, row - side / 2}, rule.pattern[row][column]);
        }
    }
}

std::uint64_t contentHash(const Rule& rule) {
    Hasher hasher;
    forEachEntry(rule, [&](Point step, int entry) {
        if (entry != pattern::ignored) {
            hasher.add(step.x).add(step.y).add(entry);
        }
    });
    for (const RuleOutput& stamp : rule.tiles) {
        hasher.add(stamp.tile.x).add(stamp.tile.y);
    }
    return hasher.value();
}

void widen(Point& reach, Point offset) {
    reach = {std::max(reach.x, std::abs(offset.x)), std::max(reach.y, std::abs(offset.y))};
}

class Compiler {
public:
    explicit Compiler(const Grid& grid) : grid_(grid) {}

    void add(CompiledRule compiled) {
        const Rule& rule = compiled.rule;
        bool needsValue = false;
        forEachEntry(rule, [&](Point, int entry) { needsValue = needsValue || entry > 0; });
        const bool matchesEmptiness = !needsValue || rule.outside > 0;
        result.matchesEmptiness = result.matchesEmptiness || matchesEmptiness;

        const int allowed = (rule.mirrorX ? flip::horizontal : 0) | (rule.mirrorY ? flip::vertical : 0);
        for (const Flips flips :
             {Flips(0), flip::horizontal, flip::vertical, Flips(flip::horizontal | flip::vertical)}) {
            if ((flips & ~allowed) != 0) {
                continue;
            }
            PatternVariant variant = variantOf(rule, flips, matchesEmptiness);
            // A symmetrical pattern would only pile a mirrored tile on the plain one.
            if (std::none_of(compiled.variants.begin(), compiled.variants.end(),
                             [&](const PatternVariant& other) { return other.tests == variant.tests; })) {
                compiled.variants.push_back(std::move(variant));
                measureStamps(rule, flips);
            }
        }
        result.rules.push_back(std::move(compiled));
    }

    CompiledRules result;

private:
    Point offsetOf(int parity, Point step, Flips flips) const {
        return stepFrom(grid_, parityCells[parity], step, flips) - parityCells[parity];
    }

    int planeFor(int value) {
        if (value != pattern::anyValue && result.planeOf[value] == CompiledRules::anyValuePlane) {
            result.planeOf[value] = result.planeCount++;
        }
        return result.planeOf[value];
    }

    PatternVariant variantOf(const Rule& rule, Flips flips, bool matchesEmptiness) {
        PatternVariant variant{flips};
        for (int parity = 0; parity < 2; ++parity) {
            std::vector<PatternTest>& tests = variant.tests[parity];
            forEachEntry(rule, [&](Point step, int entry) {
                const Point offset = offsetOf(parity, step, flips);
                if (entry != pattern::ignored) {
                    const int value = std::abs(entry);
                    const bool there = value == pattern::anyValue ? rule.outside > 0 : rule.outside == value;
                    const bool passesOutside = rule.outside != noMatchOutside && there == (entry > 0);
                    tests.push_back({offset, planeFor(value), entry > 0, passesOutside});
                }
                if (matchesEmptiness) {
                    variant.square[parity].push_back(offset);
                }
                if (matchesEmptiness || entry != pattern::ignored) {
                    widen(result.patternReach, offset);
                }
            });
            if (matchesEmptiness && rule.pattern.empty()) {
                variant.square[parity].emplace_back();
            }
            std::sort(tests.begin(), tests.end());
        }
        return variant;
    }

    void measureStamps(const Rule& rule, Flips flips) {
        for (const RuleOutput& stamp : rule.tiles) {
            const Point pivot = pivotOf(rule, stamp).floored();
            for (int index = 0; index < stamp.size.x * stamp.size.y; ++index) {
                const Point step = Point{index % stamp.size.x, index / stamp.size.x} - pivot;
                widen(result.stampReach, offsetOf(0, step, flips));
                widen(result.stampReach, offsetOf(1, step, flips));
            }
        }
    }

    const Grid& grid_;
};

} // namespace

std::string ruleFault(const Rule& rule) {
    const std::size_t side = rule.pattern.size();
    const bool square = std::all_of(rule.pattern.begin(), rule.pattern.end(),
                                    [&](const std::vector<int>& row) { return row.size() == side; });
    if (!square || side > pattern::largestSide || (side > 0 && side % 2 == 0)) {
        return phrase("a pattern must be a square of 1, 3, 5, 7 or 9 rows and as many columns");
    }
    std::string fault;
    forEachEntry(rule, [&](Point, int entry) {
        if (entry < -pattern::anyValue || entry > pattern::anyValue) {
            fault = phrase("a pattern's cells must be from -256 to 256, not %1", entry);
        }
    });
    return fault;
}

Vec2 pivotOf(const Rule& rule, const RuleOutput& stamp) {
    return {rule.pivot.x * (stamp.size.x - 1), rule.pivot.y * (stamp.size.y - 1)};
}

CompiledRules compileRules(const RuleSetProps& rules, const Grid& grid) {
    Compiler compiler(grid);
    std::map<std::uint64_t, int> twins;
    for (int group = 0; group < int(rules.groups.size()); ++group) {
        for (int index = 0; index < int(rules.groups[group].rules.size()); ++index) {
            const Rule& rule = rules.groups[group].rules[index];
            if (!ruleFault(rule).empty()) {
                continue;
            }
            // Disabled twins count too, so that switching one off leaves the others as they were.
            const std::uint64_t content = contentHash(rule);
            const std::uint64_t identity = Hasher().add(content).add(twins[content]++).value();
            if (rule.enabled && rules.groups[group].enabled) {
                compiler.add({group, index, withinLimits(rule), identity});
            }
        }
    }
    return std::move(compiler.result);
}

Ptr<CompiledRules> RuleCache::compiled(const Ptr<RuleSet>& rules, const Grid& grid) {
    constexpr std::size_t capacity = 64;
    const auto found = std::find_if(entries_.begin(), entries_.end(), [&](const Entry& entry) {
        return entry.rules == rules && entry.grid == grid;
    });
    if (found != entries_.end()) {
        std::rotate(found, found + 1, entries_.end());
    } else {
        if (entries_.size() == capacity) {
            entries_.erase(entries_.begin());
        }
        entries_.push_back({rules, grid, share(compileRules(*rules->props, grid))});
    }
    return entries_.back().compiled;
}

} // namespace retake
