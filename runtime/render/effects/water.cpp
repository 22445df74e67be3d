#include "runtime/content/effect_components.h"
#include "runtime/render/effects/chance.h"
#include "runtime/render/effects/effect_pass.h"

namespace retake {
namespace {

using Reflects = WaterComponent::Reflects;

/// Each such plot has at most one glint at a time.
constexpr Point glintPlot{16, 6};
constexpr int glintTicks = 70;
/// Waves grow over this many rows, so that a reflection meets what it reflects.
constexpr int calmRows = 5;

/// Works in level pixels.
class WaterPainter {
public:
    WaterPainter(EffectPass& pass, const EffectSource& source, Ink ink)
        : pass_(pass),
          water_(*source.has->water),
          seed_(source.seed()),
          ink_(ink),
          shape_(pass.project, source),
          shift_(pass.shiftOf(source)),
          part_(shape_.bounds().intersected(pass.window().translated(Point{} - shift_))) {}

    void add(const PaintReflection& paint) {
        if (part_.empty()) {
            return;
        }
        if (water_.reflection > 0 && ++pass_.mirrors <= mostMirrors) {
            addReflection(paint);
        }
        fill(part_, water_.color);
        if (water_.reflects == Reflects::Above && water_.ripple > 0) {
            fill({part_.x, shape_.bounds().y, part_.width, 1}, Color::of(255, 255, 255, 90));
        }
        addGlints();
    }

private:
    void fill(Rect area, Color color) const {
        area = area.intersected(part_);
        if (shape_.isUpright()) {
            pass_.list.fill(area.translated(shift_), ink_.tinted(color));
        }
        for (int y = area.y; !shape_.isUpright() && y < area.bottom(); ++y) {
            pass_.list.fill(shape_.row(y).intersected(area).translated(shift_), ink_.tinted(color));
        }
    }

    /// The pixel whose reflection shows at one of the water's.
    Point mirrored(Point pixel) const {
        const Rect bounds = shape_.bounds();
        switch (water_.reflects) {
        case Reflects::Above:
            return {pixel.x, 2 * bounds.y - 1 - pixel.y};
        case Reflects::Left:
            return {2 * bounds.x - 1 - pixel.x, pixel.y};
        case Reflects::Right:
            return {2 * bounds.right() - 1 - pixel.x, pixel.y};
        default:
            return pixel;
        }
    }

    int waveAt(int y) const {
        const int depth = y - shape_.bounds().y;
        const double waves = depth / water_.wavelength - double(pass_.tick) * water_.speed / ticksPerSecond;
        const int height = headingOfTurn(int((waves - std::floor(waves)) * 1024)).y;
        return roundToInt(water_.ripple * height / 4096 * std::min(depth + 1, calmRows) / calmRows);
    }

    void addReflection(const PaintReflection& paint) {
        const int reach = roundToInt(water_.ripple) + 1;
        const Rect seen = Rect::spanning(mirrored(part_.topLeft() - Point{reach, 0}),
                                         mirrored({part_.right() + reach, part_.bottom() - 1}));
        paint(pass_.list.addInset(Rect::at({}, seen.size())), seen.translated(shift_ + pass_.view.topLeft()),
              water_.reflects == Reflects::Standing);

        const bool sideways = water_.reflects == Reflects::Left || water_.reflects == Reflects::Right;
        const Ink lit = Ink{ink_.tint}.faded(water_.reflection);
        std::span<int> tail =
            appendDetailed(pass_.list, {part_.translated(shift_), lit, 0, 0, DrawCommand::Kind::Mirror},
                           MirrorHead{int(pass_.list.insets().size()) - 1, sideways ? 1 : 0},
                           part_.height * numbersIn<MirrorRow>);
        for (int y = part_.y; y < part_.bottom(); ++y) {
            const Rect row = shape_.row(y).intersected(part_);
            const int left = row.empty() ? 0 : row.x - part_.x;
            putDetail(tail,
                      MirrorRow{left, left + row.width, mirrored({part_.x + waveAt(y), y}) - seen.topLeft()});
        }
    }

    void addGlints() const {
        for (int y = floorDiv(part_.y, glintPlot.y); water_.glints > 0 && y * glintPlot.y < part_.bottom();
             ++y) {
            for (int x = floorDiv(part_.x, glintPlot.x) - 1; x * glintPlot.x < part_.right(); ++x) {
                const std::int64_t time = pass_.tick + int(chanceBits(seed_, x, y) & 255);
                std::uint64_t bits = chanceBits(seed_, time / glintTicks, x, y);
                if (takeBits(bits, 8) < water_.glints * 256) {
                    const int age = int(time % glintTicks);
                    const int swell = std::min(age, glintTicks - age) / 9;
                    const Point place{x * glintPlot.x + 3 + takeBits(bits, 3),
                                      y * glintPlot.y + takeBits(bits, 2)};
                    fill({place.x - swell, place.y, 2 * swell, 1}, Color::of(255, 255, 255, 40 * swell));
                }
            }
        }
    }

    EffectPass& pass_;
    const WaterComponent& water_;
    std::uint32_t seed_;
    Ink ink_;
    Silhouette shape_;
    Point shift_;
    Rect part_; ///< What is in view.
};

} // namespace

void addWater(EffectPass& pass, const EffectSource& source, Ink ink, const PaintReflection& paint) {
    WaterPainter(pass, source, ink).add(paint);
}

} // namespace retake
