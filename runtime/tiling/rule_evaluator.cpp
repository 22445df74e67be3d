#include "runtime/tiling/rule_evaluator.h"

#include "runtime/tiling/imported_tiles.h"

namespace retake {
namespace {

constexpr int stripWidth = 64;

/// Bit n is set when `first + n` is `phase` more than a multiple of `modulo`.
std::uint64_t everyNth(int first, int modulo, int phase) {
    std::uint64_t bits = 0;
    for (int bit = floorMod(phase - first, modulo); bit < stripWidth; bit += modulo) {
        bits |= std::uint64_t(1) << bit;
    }
    return bits;
}

/// Those of a strip's cells that are in an odd row or column along the stagger axis.
std::uint64_t oddCells(const Grid& grid, Point start) {
    if (!grid.isStaggered()) {
        return 0;
    }
    if (grid.staggerAxis == StaggerAxis::Y) {
        return start.y & 1 ? ~std::uint64_t(0) : 0;
    }
    return start.x & 1 ? 0x5555555555555555 : 0xaaaaaaaaaaaaaaaa;
}

} // namespace

RuleEvaluator::RuleEvaluator(const RuleLayerInput& input, const CompiledRules& rules, int tileset)
    : input_(input),
      rules_(rules),
      tileset_(tileset),
      source_(input.source.layer->cells),
      sameGrid_(input.source.grid == input.target.grid),
      mirroredOnTop_(wasImported(*input.target.layer)) {}

void RuleEvaluator::evaluate(Rect area) {
    area_ = area;
    placed_.resize(std::max(placed_.size(), std::size_t(area.width) * area.height));
    for (std::vector<RulePlacement>& tiles : placed_) {
        tiles.clear();
    }
    const Rect origins = grownBy(area, rules_.stampReach).intersected(input_.target.cells);
    if (origins.empty()) {
        return;
    }
    readValues(grownBy(origins, rules_.patternReach));

    // Backwards, so that where stamps of one rule overlap, the one lower in the level is on top.
    strips_.clear();
    for (int y = origins.bottom() - 1; y >= origins.y; --y) {
        for (int right = origins.right(); right > origins.x; right -= stripWidth) {
            const int width = std::min(right - origins.x, stripWidth);
            strips_.push_back({{right - width, y}, ~Bits(0) >> (stripWidth - width)});
        }
    }
    for (const CompiledRule& compiled : rules_.rules) {
        for (Strip& strip : strips_) {
            if (strip.open != 0) {
                apply(compiled, strip);
            }
        }
    }
}

Cell RuleEvaluator::valueAt(Point cell) {
    if (sameGrid_) {
        return source_.at(cell);
    }
    const Point under = input_.source.grid.cellAt(input_.target.grid.cellCenter(cell));
    return input_.source.cells.contains(under) ? source_.at(under) : Cell{};
}

void RuleEvaluator::readValues(Rect window) {
    window_ = window;
    // One word more than the row needs, so that `bitsAt` may always read two.
    wordsPerRow_ = (window.width + stripWidth - 1) / stripWidth + 1;
    const int planeSize = wordsPerRow_ * window.height;
    planes_.assign(std::size_t(outsidePlane() + 1) * planeSize, 0);
    const Rect bounds = input_.target.cells;
    for (int row = 0; row < window.height; ++row) {
        for (int column = 0; column < window.width; ++column) {
            const Point cell = window.topLeft() + Point{column, row};
            const Point nearest{std::clamp(cell.x, bounds.x, bounds.right() - 1),
                                std::clamp(cell.y, bounds.y, bounds.bottom() - 1)};
            const auto set = [&](int plane) {
                planes_[plane * planeSize + row * wordsPerRow_ + column / stripWidth] |=
                    Bits(1) << column % stripWidth;
            };
            if (const Cell value = valueAt(nearest); !value.empty()) {
                set(CompiledRules::anyValuePlane);
                set(rules_.planeOf[std::min<std::uint32_t>(value.bits, pattern::anyValue)]);
            }
            if (nearest != cell) {
                set(outsidePlane());
            }
        }
    }
}

RuleEvaluator::Bits RuleEvaluator::bitsAt(int plane, Point start) const {
    const auto column = unsigned(start.x - window_.x);
    const Bits* words =
        &planes_[(plane * window_.height + start.y - window_.y) * wordsPerRow_ + column / stripWidth];
    const unsigned shift = column % stripWidth;
    return words[0] >> shift | words[1] << 1 << (stripWidth - 1 - shift);
}

RuleEvaluator::Bits RuleEvaluator::matches(const Rule& rule, const PatternVariant& variant, int parity,
                                           Point start, Bits cells) const {
    for (const PatternTest& test : variant.tests[parity]) {
        if (cells == 0) {
            return 0;
        }
        const Bits present = bitsAt(test.plane, start + test.offset);
        Bits passes = test.wanted ? present : ~present;
        if (rule.outside != -1) {
            const Bits outside = bitsAt(outsidePlane(), start + test.offset);
            passes = test.passesOutside ? passes | outside : passes & ~outside;
        }
        cells &= passes;
    }
    if (cells == 0 || input_.fillsEmptiness || variant.square[parity].empty()) {
        return cells;
    }
    Bits nearValue = 0;
    for (const Point offset : variant.square[parity]) {
        nearValue |= bitsAt(CompiledRules::anyValuePlane, start + offset);
    }
    return cells & nearValue;
}

void RuleEvaluator::apply(const CompiledRule& compiled, Strip& strip) {
    const Rule& rule = compiled.rule;
    if (rule.modulo.y > 1 && floorMod(strip.start.y - rule.phase.y, rule.modulo.y) != 0) {
        return;
    }
    const Bits cells =
        rule.modulo.x > 1 ? strip.open & everyNth(strip.start.x, rule.modulo.x, rule.phase.x) : strip.open;
    const Bits odd = oddCells(input_.target.grid, strip.start);
    std::array<Bits, 4> matched{};
    Bits remaining = 0;
    for (std::size_t index = 0; index < compiled.variants.size(); ++index) {
        const PatternVariant& variant = compiled.variants[index];
        matched[index] = matches(rule, variant, 0, strip.start, cells & ~odd) |
                         (odd ? matches(rule, variant, 1, strip.start, cells & odd) : 0);
        remaining |= matched[index];
    }
    while (remaining != 0) {
        const Bits bit = std::bit_floor(remaining);
        remaining ^= bit;
        const Point origin = strip.start + Point{std::countr_zero(bit), 0};
        Random random(Hasher()
                          .add(compiled.identity)
                          .add(input_.target.layer->props->seed)
                          .add(origin.x)
                          .add(origin.y)
                          .value());
        if (random.unit() >= rule.chance) {
            continue;
        }
        for (std::size_t turn = 0; turn < compiled.variants.size(); ++turn) {
            const std::size_t index =
                mirroredOnTop_ && !rule.stop ? compiled.variants.size() - 1 - turn : turn;
            if (matched[index] & strip.open & bit) {
                place(compiled, compiled.variants[index].flips, origin, Random(random.next()));
                strip.open &= rule.stop ? ~bit : ~Bits(0);
            }
        }
    }
}

void RuleEvaluator::place(const CompiledRule& compiled, Flips flips, Point origin, Random random) {
    const Rule& rule = compiled.rule;
    if (rule.tiles.empty()) {
        return;
    }
    const Grid& grid = input_.target.grid;
    const RuleOutput& stamp = rule.tiles[random.between<std::size_t>(0, rule.tiles.size() - 1)];
    const Vec2 pivot = pivotOf(rule, stamp);
    const Point wholePivot = pivot.floored();

    // A pivot that falls between two cells becomes a shift in pixels.
    const Vec2 between = pivot - Vec2::of(wholePivot);
    Point shift = rule.offset;
    if (between != Vec2{}) {
        const auto pixelsOf = [&](Point step) {
            return grid.cellCenter(stepFrom(grid, {}, step)) - grid.cellCenter({});
        };
        shift = shift - (pixelsOf({2, 0}) * (between.x / 2) + pixelsOf({0, 2}) * (between.y / 2)).rounded();
    }
    shift = {flips & flip::horizontal ? -shift.x : shift.x, flips & flip::vertical ? -shift.y : shift.y};
    if (rule.scatter != Point{}) {
        shift.x += random.between(-rule.scatter.x, rule.scatter.x);
        shift.y += random.between(-rule.scatter.y, rule.scatter.y);
    }

    const auto opacity = std::uint8_t(rule.opacity < 1 ? roundToInt(rule.opacity * 255) : 255);
    for (int row = 0; row < stamp.size.y; ++row) {
        for (int column = 0; column < stamp.size.x; ++column) {
            const Point piece{column, row};
            const Point cell = stepFrom(grid, origin, piece - wholePivot, flips);
            if (area_.contains(cell) && input_.target.cells.contains(cell) &&
                at(cell).size() < largestStack) {
                const StackedTile tile{Cell::ofTile(tileset_, stamp.tile + piece, flips),
                                       std::int16_t(shift.x), std::int16_t(shift.y), opacity};
                placed_[indexOf(cell)].push_back({compiled.group, compiled.index, origin, tile});
            }
        }
    }
}

} // namespace retake
