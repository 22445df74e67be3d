#include "editor/art/color_match.h"
#include "editor/art/layers.h"
#include "editor/art/quantize.h"

#include <numeric>
#include <utility>

namespace retake {
namespace {

using Rgb = std::array<int, 3>;

Rgb difference(Color a, Color b) {
    return {a.red() - b.red(), a.green() - b.green(), a.blue() - b.blue()};
}

Color moved(Color color, const Rgb& by, int times, int over) {
    const auto channel = [&](int value, int index) {
        return std::clamp(value + by[index] * times / over, 0, 255);
    };
    return Color::of(channel(color.red(), 0), channel(color.green(), 1), channel(color.blue(), 2),
                     color.alpha());
}

/// Gives what a ColorMatcher gives, in bounded memory and fast enough for a photograph, where nearly every
/// pixel is a new question.
class EntryFinder {
public:
    explicit EntryFinder(const std::vector<Color>& palette) : palette_(palette), byGreen_(palette.size()) {
        std::iota(byGreen_.begin(), byGreen_.end(), 0);
        std::ranges::stable_sort(byGreen_, {}, [&](int entry) { return palette[entry].green(); });
        known_.assign(1 << 14, {Color{}, search({})});
    }

    Color colorOf(int entry) const { return palette_[entry]; }

    int nearest(Color color) {
        auto& known = known_[color.argb * 2654435761U >> 18];
        if (known.first != color) {
            known = {color, search(color)};
        }
        return known.second;
    }

private:
    int search(Color color) const {
        std::pair best(std::numeric_limits<std::int64_t>::max(), 0);
        // From a solid colour, no entry of any alpha is nearer than this measure of their gap in green.
        const auto tries = [&](int entry) {
            const std::int64_t gap = palette_[entry].green() - color.green();
            if (color.alpha() == 255 && gap * gap * 4 * 226 > best.first) {
                return false;
            }
            best = std::min(best, {colorDistance(color, palette_[entry]), entry});
            return true;
        };
        const auto middle = std::ranges::lower_bound(byGreen_, color.green(), {},
                                                     [this](int entry) { return palette_[entry].green(); });
        auto up = middle;
        auto down = middle;
        for (bool rising = true, falling = true; rising || falling;) {
            rising = rising && up != byGreen_.end() && tries(*up++);
            falling = falling && down != byGreen_.begin() && tries(*--down);
        }
        return best.second;
    }

    const std::vector<Color>& palette_;
    std::vector<int> byGreen_;
    std::vector<std::pair<Color, int>> known_;
};

/// From 0 to 63, in an 8 x 8 Bayer matrix.
int thresholdAt(int x, int y) {
    int threshold = 0;
    for (int bit = 0; bit < 3; ++bit) {
        threshold = threshold << 2 | ((x ^ y) >> bit & 1) << 1 | (y >> bit & 1);
    }
    return threshold;
}

/// The nearest entry, or as often as it takes to make up the difference, the next one beyond the colour.
int orderedEntry(EntryFinder& finder, Color color, int near, int threshold) {
    const Rgb error = difference(color, finder.colorOf(near));
    int far = near;
    for (int reach = 1; reach <= 16 && far == near; reach *= 2) {
        far = finder.nearest(moved(color, error, reach, 1));
    }
    const Rgb way = difference(finder.colorOf(far), finder.colorOf(near));
    const auto along = [&](const Rgb& other) {
        return 3 * way[0] * other[0] + 4 * way[1] * other[1] + 2 * way[2] * other[2];
    };
    return finder.colorOf(far).alpha() != 0 && along(error) * 128 > along(way) * (2 * threshold + 1) ? far
                                                                                                     : near;
}

Image matched(const Image& image, const std::vector<Color>& palette, Dither dither) {
    const int width = image.size().x;
    std::vector<std::uint8_t> indices(std::size_t(width) * image.size().y);
    EntryFinder finder(palette);
    // In sixteenths, with a spare place at each end.
    std::vector<Rgb> owed(width + 2);
    std::vector<Rgb> owedBelow(width + 2);
    for (int y = 0; y < image.size().y && !palette.empty(); ++y) {
        const std::vector<Color> row = image.colors({0, y, width, 1});
        const int step = y % 2 == 0 ? 1 : -1;
        for (int x = step > 0 ? 0 : width - 1; x >= 0 && x < width; x += step) {
            int entry = finder.nearest(row[x]);
            // What the palette has exactly stays flat, so outlines and clear ground get no specks.
            const bool settled = palette[entry] == row[x] || palette[entry].alpha() == 0;
            if (!settled && dither == Dither::Ordered) {
                entry = orderedEntry(finder, row[x], entry, thresholdAt(x, y));
            } else if (!settled && dither == Dither::Diffusion) {
                const Color wanted = moved(row[x], owed[x + 1], 1, 16);
                entry = finder.nearest(wanted);
                const Rgb error = difference(wanted, palette[entry]);
                for (int channel = 0; channel < 3; ++channel) {
                    owed[x + 1 + step][channel] += 7 * error[channel];
                    owedBelow[x + 1 - step][channel] += 3 * error[channel];
                    owedBelow[x + 1][channel] += 5 * error[channel];
                    owedBelow[x + 1 + step][channel] += error[channel];
                }
            }
            indices[std::size_t(y) * width + x] = std::uint8_t(entry);
        }
        owed = std::exchange(owedBelow, std::vector<Rgb>(width + 2));
    }
    return Image::indexed(image.size(), indices, palette);
}

} // namespace

Image toIndexed(const Image& image, const std::vector<Color>& palette, Dither dither) {
    return withEveryLayer(image, [&](const Image& pixels) { return matched(pixels, palette, dither); });
}

Image toTrueColor(const Image& image) {
    if (!image.isIndexed()) {
        return image;
    }
    return withEveryLayer(image, [](const Image& pixels) {
        std::vector<Color> colors = pixels.colors(pixels.rect());
        std::ranges::replace_if(
            colors, [](Color color) { return color.alpha() == 0; }, Color{});
        return Image::trueColor(pixels.size(), colors);
    });
}

} // namespace retake
