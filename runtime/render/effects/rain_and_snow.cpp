#include "runtime/render/draw_details.h"
#include "runtime/render/effects/chance.h"
#include "runtime/render/effects/specks.h"

namespace retake {
namespace {

/// The level is cut into plots. Each has a few drops, which land somewhere in it again and again.
constexpr int plotSide = 64;

struct Kind {
    int perPlot; ///< At the most.
    int fallTicks;
    int restTicks; ///< After landing.
    int speed;     ///< Of the fastest, in pixels a second.
};

constexpr Kind raindrops{22, 14, 9, 330};
constexpr Kind snowflakes{26, 150, 0, 40};
constexpr int streakLength = 8;
constexpr Color rainColor{0xffc4dcff};

class Shower {
public:
    Shower(DrawList& out, const DrawList& list, const DrawCommand& command)
        : out_(out),
          ink_(command.ink),
          ground_(list.detailsOf(command)),
          head_(takeDetail<ShowerHead>(ground_)) {}

    void addAll() {
        forEachDrop(raindrops, head_.rain, [&](Point landing, int ticksLeft, std::uint64_t bits) {
            ticksLeft > 0 ? addStreak(landing, ticksLeft, bits) : addSplash(landing, -ticksLeft);
        });
        forEachDrop(snowflakes, head_.snow, [&](Point landing, int ticksLeft, std::uint64_t bits) {
            addFlake(landing, ticksLeft, bits);
        });
    }

private:
    /// Calls `visit(Point landing, int ticksLeft, bits)`, in level pixels, for those that may be in view.
    void forEachDrop(const Kind& kind, int amount, const auto& visit) const {
        if (amount == 0) {
            return;
        }
        const Rect view = out_.window().translated(head_.origin);
        const Point fall{head_.wind * kind.fallTicks / ticksPerSecond,
                         kind.speed * kind.fallTicks / ticksPerSecond};
        const Rect landings = view.united(view.translated(fall)).grown(2 * streakLength);
        const int period = kind.fallTicks + kind.restTicks;
        for (int y = floorDiv(landings.y, plotSide); y * plotSide < landings.bottom(); ++y) {
            for (int x = floorDiv(landings.x, plotSide); x * plotSide < landings.right(); ++x) {
                for (int slot = 0; slot * 256 < kind.perPlot * amount; ++slot) {
                    std::uint64_t own = chanceBits(head_.seed + period, slot, x, y);
                    if (slot * 256 + takeBits(own, 8) >= kind.perPlot * amount) {
                        break;
                    }
                    const std::int64_t time = std::int64_t(std::uint32_t(head_.tick)) + takeBits(own, 16);
                    std::uint64_t bits = chanceBits(std::uint32_t(own), time / period);
                    const Point landing =
                        Point{x, y} * plotSide + Point{takeBits(bits, 6), takeBits(bits, 6)};
                    visit(landing, kind.fallTicks - int(time % period), bits);
                }
            }
        }
    }

    int groundAt(int x) const {
        const auto column = std::size_t(floorDiv(x, ShowerHead::columnWidth) - head_.firstColumn);
        return column < ground_.size() ? ground_[column] : std::numeric_limits<int>::max();
    }

    void fill(Rect area, Color color, int alpha) const {
        area.height = std::min(area.bottom(), groundAt(area.x)) - area.y;
        out_.fill(area.translated(Point{} - head_.origin),
                  ink_.tinted(Color::of(color.red(), color.green(), color.blue(), alpha)));
    }

    void addStreak(Point landing, int ticksLeft, std::uint64_t bits) const {
        const int speed = raindrops.speed - takeBits(bits, 6);
        const int alpha = (70 + takeBits(bits, 7)) * std::min(raindrops.fallTicks + 1 - ticksLeft, 3) / 3;
        const int lowest = speed * (ticksLeft - 1) / ticksPerSecond;
        const auto columnAt = [&](int height) {
            return landing.x - floorDiv(head_.wind * height + speed / 2, speed);
        };
        for (int from = lowest, height = lowest + 1; height <= lowest + streakLength; ++height) {
            if (height == lowest + streakLength || columnAt(height) != columnAt(from)) {
                fill({columnAt(from), landing.y - height, 1, height - from}, rainColor, alpha);
                from = height;
            }
        }
    }

    /// From the side, two droplets spring up from the ground. From above, a ring spreads.
    void addSplash(Point at, int age) const {
        const int reach = 1 + age / 3;
        const int alpha = 190 - 18 * age;
        if (head_.splashes == 0) {
            return;
        }
        if (!ground_.empty()) {
            const int ground = groundAt(at.x);
            for (const int side : {-1, 1}) {
                if (floorDiv(ground, plotSide) == floorDiv(at.y, plotSide)) {
                    fill({at.x + side * reach, ground - 1 - age * (8 - age) / 6, 1, 1}, rainColor, alpha);
                }
            }
            return;
        }
        for (const int side : {-1, 1}) {
            fill({at.x + side * reach, at.y, 1, 1}, rainColor, alpha);
            if (reach > 1) {
                fill({at.x + 1 - reach, at.y + side, 2 * reach - 1, 1}, rainColor, alpha / 2);
            }
        }
    }

    void addFlake(Point landing, int ticksLeft, std::uint64_t bits) const {
        const int nearness = takeBits(bits, 4);
        const int sway = headingOfTurn(takeBits(bits, 10) + 7 * ticksLeft).x * 4 / 4096;
        const int speed = snowflakes.speed - 15 + nearness;
        const Point place =
            landing - Point{head_.wind * speed / snowflakes.speed * ticksLeft / ticksPerSecond + sway,
                            speed * ticksLeft / ticksPerSecond};
        const int side = nearness >= 11 ? 2 : 1;
        const int showing = std::min({ticksLeft, snowflakes.fallTicks - ticksLeft, 16});
        fill(Rect::at(place, {side, side}), Color::white(), (165 + 6 * nearness) * showing / 16);
    }

    DrawList& out_;
    Ink ink_;
    std::span<const int> ground_;
    ShowerHead head_;
};

} // namespace

void addRainAndSnow(DrawList& out, const DrawList& list, const DrawCommand& shower) {
    Shower(out, list, shower).addAll();
}

} // namespace retake
