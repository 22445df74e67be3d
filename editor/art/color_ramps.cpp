#include "editor/art/color_ramps.h"

#include "editor/core/qt_types.h"
#include <span>

namespace retake {
namespace {

int chromaOf(Color color) {
    const auto [least, most] = std::minmax({color.red(), color.green(), color.blue()});
    return most - least;
}

bool isGrey(Color color) {
    return chromaOf(color) < 16;
}

bool haveLikeHues(Color a, Color b) {
    const int apart = std::abs(toQt(a).hsvHue() - toQt(b).hsvHue());
    return a.alpha() != 0 && b.alpha() != 0 &&
           (isGrey(a) || isGrey(b) ? std::abs(chromaOf(a) - chromaOf(b)) < 64
                                   : std::min(apart, 360 - apart) <= 60);
}

/// In degrees, going up round the wheel.
int hueStep(Color from, Color to) {
    return floorMod(toQt(to).hsvHue() - toQt(from).hsvHue(), 360);
}

/// The position of the colour after it, or 1 for a single colour.
std::size_t widestGapIn(std::span<const Color> byHue) {
    std::size_t widest = 1;
    for (std::size_t index = 2; index < byHue.size(); ++index) {
        widest = hueStep(byHue[index - 1], byHue[index]) > hueStep(byHue[widest - 1], byHue[widest]) ? index
                                                                                                     : widest;
    }
    return widest;
}

void sortByBrightness(std::span<Color> colors) {
    std::ranges::sort(colors, {}, [](Color color) { return std::pair(brightnessOf(color), color.argb); });
}

void sortIntoRamps(std::span<Color> byHue) {
    constexpr int widestRamp = 55;
    if (hueStep(byHue.front(), byHue.back()) <= widestRamp) {
        sortByBrightness(byHue);
        return;
    }
    const std::size_t cut = widestGapIn(byHue);
    sortIntoRamps(byHue.first(cut));
    sortIntoRamps(byHue.subspan(cut));
}

float aroundTheWheel(float hue) {
    return hue - std::floor(hue);
}

} // namespace

int brightnessOf(Color color) {
    return 299 * color.red() + 587 * color.green() + 114 * color.blue();
}

Color withVgaPrecision(Color color) {
    const auto snapped = [](int channel) {
        const int level = (channel * 63 + 127) / 255;
        return level << 2 | level >> 4;
    };
    return Color::of(snapped(color.red()), snapped(color.green()), snapped(color.blue()), color.alpha());
}

Color colorBetween(Color from, Color to, int step, int steps, RampPath path) {
    const auto mix = [=](int a, int b) { return (a * (steps - step) + b * step + steps / 2) / steps; };
    const int alpha = mix(from.alpha(), to.alpha());
    if (path == RampPath::Rgb) {
        return Color::of(mix(from.red(), to.red()), mix(from.green(), to.green()),
                         mix(from.blue(), to.blue()), alpha);
    }
    const QColor a = toQt(from).toHsv();
    const QColor b = toQt(to).toHsv();
    // A grey has no hue, and takes the other end's.
    const float start = std::max(0.0F, a.hsvHueF() < 0 ? b.hsvHueF() : a.hsvHueF());
    const float turn = b.hsvHueF() < 0 ? 0 : std::remainder(b.hsvHueF() - start, 1.0F);
    const float part = float(step) / float(steps);
    QColor mixed = QColor::fromHsvF(aroundTheWheel(start + turn * part),
                                    std::lerp(a.hsvSaturationF(), b.hsvSaturationF(), part),
                                    std::lerp(a.valueF(), b.valueF(), part));
    mixed.setAlpha(alpha);
    return fromQt(mixed);
}

Color shifted(Color color, ColorShift shift) {
    if (color.alpha() == 0) {
        return color;
    }
    if (const QColor old = toQt(color).toHsv(); old.hsvHue() >= 0 && (shift.hue || shift.saturation)) {
        color = fromQt(QColor::fromHsvF(aroundTheWheel(old.hsvHueF() + float(shift.hue) / 360),
                                        std::min(1.0F, old.hsvSaturationF() * (100 + shift.saturation) / 100),
                                        old.valueF(), old.alphaF()));
    }
    const int end = shift.brightness < 0 ? 0 : 255;
    return colorBetween(color, Color::of(end, end, end, color.alpha()), std::abs(shift.brightness), 100,
                        RampPath::Rgb);
}

std::int64_t sortKey(Color color, ColorOrder order) {
    if (color.alpha() == 0 || order == ColorOrder::Use) {
        return color.alpha() == 0 ? -1 : 0;
    }
    const int hue = isGrey(color) ? 0 : 1 + (toQt(color).hsvHue() + 15) / 30 % 12;
    const int group = order == ColorOrder::Hue          ? hue
                      : order == ColorOrder::Saturation ? toQt(color).hsvSaturation()
                                                        : 0;
    return std::int64_t(group) << 20 | brightnessOf(color);
}

std::vector<Color> inRamps(std::vector<Color> colors) {
    std::ranges::sort(colors, {}, [](Color color) {
        return std::pair(isGrey(color) ? -1 : toQt(color).hsvHue(), color.argb);
    });
    const std::span hued(std::ranges::find_if_not(colors, isGrey), colors.end());
    sortByBrightness(std::span(colors).first(colors.size() - hued.size()));
    if (!hued.empty()) {
        // The wheel is opened at its widest gap, which need not be at red.
        const std::size_t cut = widestGapIn(hued);
        if (cut < hued.size() && hueStep(hued[cut - 1], hued[cut]) > hueStep(hued.back(), hued.front())) {
            std::rotate(hued.begin(), hued.begin() + std::ptrdiff_t(cut), hued.end());
        }
        sortIntoRamps(hued);
    }
    return colors;
}

std::pair<int, int> runAround(const std::vector<Color>& colors, int entry) {
    const auto run = [&](int sign) {
        const auto leadsOn = [&](int from) {
            return from >= 0 && from + 1 < int(colors.size()) &&
                   haveLikeHues(colors[from], colors[from + 1]) &&
                   (brightnessOf(colors[from + 1]) - brightnessOf(colors[from])) * sign > 0;
        };
        std::pair ends(entry, entry);
        while (leadsOn(ends.first - 1)) {
            --ends.first;
        }
        while (leadsOn(ends.second)) {
            ++ends.second;
        }
        return ends;
    };
    const auto rising = run(1);
    const auto falling = run(-1);
    return rising.second - rising.first >= falling.second - falling.first ? rising : falling;
}

const std::vector<Color>& starterColors() {
    static const std::vector<Color> colors{
        {0x00000000}, {0xff14121c}, {0xff45424f}, {0xff84818c}, {0xffc4c2c8}, {0xffffffff}, // grey
        {0xff1d2238}, {0xff2f3a56}, {0xff475a7a}, {0xff6a83a0}, {0xff9ab2c6}, {0xffd3e4ec}, // slate
        {0xff2e1c1e}, {0xff52322b}, {0xff7d5039}, {0xffab7750}, {0xffd4a577}, {0xfff2d3ab}, // earth and skin
        {0xff3d1228}, {0xff701c36}, {0xffab2a3c}, {0xffde4a42}, {0xfff58066}, {0xffffb99c}, // red
        {0xff6b2d1a}, {0xffa8501c}, {0xffde7f22}, {0xfff7b033}, {0xfffcdc5c}, {0xfffff6b0}, // gold
        {0xff12302c}, {0xff1b5438}, {0xff2b8040}, {0xff55ad45}, {0xff94d45a}, {0xffd4f08c}, // green
        {0xff161c54}, {0xff1f3a8f}, {0xff2666c4}, {0xff3799e6}, {0xff66c9f2}, {0xffb3f0fa}, // blue
        {0xff2a1547}, {0xff4e2277}, {0xff8035a3}, {0xffb653bd}, {0xffe383cf}, {0xfffabee3}, // violet
    };
    return colors;
}

} // namespace retake
