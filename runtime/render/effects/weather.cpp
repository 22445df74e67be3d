#include "runtime/render/effects/effect_pass.h"
#include "runtime/render/effects/lightning.h"
#include "runtime/render/effects/veil.h"

namespace retake {
namespace {

constexpr int boltSpacing = 420;
constexpr int boltTicks = 12;
/// Fog thins out over this many pixels inside the edge of its box.
constexpr int fogFeather = 40;

class WeatherPainter {
public:
    /// `whole` is in the list's pixels.
    WeatherPainter(EffectPass& pass, const Weather& weather, std::uint32_t seed, Rect whole)
        : pass_(pass),
          weather_(weather),
          seed_(seed),
          whole_(whole),
          area_(whole.intersected(pass.window())),
          origin_(pass.view.topLeft()) {}

    void add() const {
        if (weather_.fog > 0) {
            addFog(0, 96, 1);
            addFog(1, 56, 1.7);
        }
        if (weather_.rain > 0 || weather_.snow > 0) {
            addShower();
        }
        const Strike strike = Strike::at(weather_, seed_, pass_.tick);
        pass_.list.fill(area_, {Color::of(225, 235, 255, strike.brightness() / 4), Blend::Screen});
        if (weather_.stopsAtSolids && strike.age >= 0 && strike.age < boltTicks) {
            addBolts(strike);
        }
    }

private:
    /// In level pixels. What has no top of its own begins at the level's, or a little above an endless one's
    /// origin.
    int groundAt(int x) const {
        const int sky = whole_ != DrawList::everywhere ? whole_.y + origin_.y
                        : pass_.level.props->endless   ? -2048
                                                       : 0;
        return pass_.walls.groundBelow({x - floorMod(x, ShowerHead::columnWidth) + 1, sky});
    }

    /// Each bank keeps its shape as it drifts, so that kept pictures differ little.
    void addFog(std::uint32_t bank, int period, double pace) const {
        const double drift =
            std::fmod(weather_.fogDrift * pace * double(pass_.tick) / ticksPerSecond, 1 << 26);
        const Point anchor = Point{floorToInt(drift), 0} - origin_;
        addVeil(
            pass_.list, area_, {weather_.fogColor, Blend::Normal, Lit::PerPixel}, anchor, 4, [&](Point at) {
                const int thickness =
                    smoothChance(seed_ + bank, {at.x - anchor.x, 2 * (at.y - anchor.y)}, period);
                const int inside = std::clamp(std::min({at.x - whole_.x, whole_.right() - at.x,
                                                        at.y - whole_.y, whole_.bottom() - at.y}) -
                                                  8,
                                              0, fogFeather);
                return roundToInt(weather_.fog * (20 + thickness * thickness / 400.0)) * inside / fogFeather;
            });
    }

    void addShower() const {
        constexpr int width = ShowerHead::columnWidth;
        const int first = floorDiv(area_.x + origin_.x, width) - 2;
        const int columns = weather_.stopsAtSolids ? area_.width / width + 6 : 0;
        const std::span<int> ground =
            appendDetailed(pass_.list, {area_, {.lit = Lit::PerPixel}, 0, 0, DrawCommand::Kind::Shower},
                           ShowerHead{seed_, int(pass_.tick), origin_, roundToInt(weather_.rain * 256),
                                      roundToInt(weather_.snow * 256), roundToInt(weather_.wind),
                                      weather_.splashes ? 1 : 0, first},
                           columns);
        for (int column = 0; column < columns; ++column) {
            ground[column] = groundAt((first + column) * width);
        }
    }

    void addBolts(const Strike& strike) const {
        const Rect pixels = area_.translated(origin_);
        const Ink ink{Color::of(240, 244, 255, strike.brightness())};
        for (int lane = floorDiv(pixels.x, boltSpacing) - 1; lane <= floorDiv(pixels.right(), boltSpacing);
             ++lane) {
            const auto own = std::uint32_t(chanceBits(strike.seed, lane));
            const auto xAt = [&](int y) {
                return lane * boltSpacing + int(own % boltSpacing) + smoothChance(own, {y, 0}, 47) / 6 +
                       smoothChance(~own, {y, 0}, 7) / 28;
            };
            const int ground = groundAt(lane * boltSpacing + int(own % boltSpacing) + 25);
            for (int y = pixels.y; y < std::min(pixels.bottom(), ground); ++y) {
                pass_.list.fill(Rect::spanning({xAt(y), y}, {xAt(y + 1) + 1, y})
                                    .intersected(pixels)
                                    .translated(Point{} - origin_),
                                ink);
            }
        }
    }

    EffectPass& pass_;
    const Weather& weather_;
    std::uint32_t seed_;
    Rect whole_;
    Rect area_; ///< What is in view.
    Point origin_;
};

} // namespace

void addWeather(EffectPass& pass) {
    forEachWeather(pass, [&](const Weather& weather, std::uint32_t seed, Rect whole) {
        if (whole.intersects(pass.window()) && ++pass.weathers <= mostWeathers) {
            WeatherPainter(pass, weather, seed, whole).add();
        }
    });
}

} // namespace retake
