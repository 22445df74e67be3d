#include "editor/art/quantize.h"

#include "editor/art/color_match.h"
#include "editor/art/color_ramps.h"

#include <map>
#include <unordered_map>
#include <utility>

// Cuts the cloud of colours where that removes the most error, then lets each part settle on the colours that
// are nearest to it.
namespace retake {
namespace {

constexpr std::size_t mostBuckets = 16384;
constexpr int settlingRounds = 4;
/// Of red, green, blue and alpha, as in `colorDistance`.
constexpr std::array<int, 4> weights{3, 4, 2, 10};

std::array<int, 4> channelsOf(Color color) {
    return {color.red(), color.green(), color.blue(), color.alpha()};
}

/// Some pixels, added up.
struct Mass {
    std::array<std::int64_t, 4> sums{};
    std::int64_t count = 0;
    std::int64_t solid = 0;

    static Mass of(Color color, std::int64_t count) {
        return {{color.red() * count, color.green() * count, color.blue() * count, color.alpha() * count},
                count,
                color.alpha() == 255 ? count : 0};
    }

    void add(const Mass& other, int sign = 1) {
        for (std::size_t channel = 0; channel < sums.size(); ++channel) {
            sums[channel] += sign * other.sums[channel];
        }
        count += sign * other.count;
        solid += sign * other.solid;
    }

    /// A soft edge among them does not make solid pixels translucent.
    Color mean() const {
        const auto channel = [this](int index) { return int((sums[index] + count / 2) / count); };
        return Color::of(channel(0), channel(1), channel(2), solid * 2 >= count ? 255 : channel(3));
    }

    /// The squared error about the mean is a constant less this.
    double moment() const {
        double total = 0;
        for (std::size_t channel = 0; channel < sums.size(); ++channel) {
            total += weights[channel] * double(sums[channel]) * double(sums[channel]);
        }
        return total / double(count);
    }
};

struct Bucket {
    Color color;
    Mass mass;
};

/// Exact until there are very many colours. Then neighbours share a bucket.
class Histogram {
public:
    void add(const Image& image) {
        for (int y = 0; y < image.size().y; ++y) {
            const std::vector<Color> row = image.colors({0, y, image.size().x, 1});
            for (std::size_t x = 0, end = 0; x < row.size(); x = end) {
                while (end < row.size() && row[end] == row[x]) {
                    ++end;
                }
                add(row[x], std::int64_t(end - x));
            }
        }
    }

    bool hasClear() const { return hasClear_; }

    std::vector<Bucket> buckets() const {
        std::vector<Bucket> all;
        for (const auto& [key, mass] : std::map(masses_.begin(), masses_.end())) {
            all.push_back({mass.mean(), mass});
        }
        return all;
    }

private:
    void add(Color color, std::int64_t count) {
        if (color.alpha() == 0) {
            hasClear_ = true;
            return;
        }
        masses_[color.argb & mask_].add(Mass::of(color, count));
        while (masses_.size() > mostBuckets) {
            mask_ = mask_ << 1 & 0xfefefefe;
            for (const auto& [key, mass] : std::exchange(masses_, {})) {
                masses_[key & mask_].add(mass);
            }
        }
    }

    std::unordered_map<std::uint32_t, Mass> masses_;
    std::uint32_t mask_ = 0xffffffff;
    bool hasClear_ = false;
};

/// Buckets that one colour stands for, in the order in which they are best cut in two.
struct Part {
    std::span<Bucket> buckets;
    Mass mass;
    std::size_t cut = 0;
    double gain = -1;

    explicit Part(std::span<Bucket> held) : buckets(held) {
        for (const Bucket& bucket : buckets) {
            mass.add(bucket.mass);
        }
        int best = 0;
        for (int channel = 0; channel < 4; ++channel) {
            sortBy(channel);
            Mass before;
            Mass after = mass;
            for (std::size_t index = 1; index < buckets.size(); ++index) {
                before.add(buckets[index - 1].mass);
                after.add(buckets[index - 1].mass, -1);
                const double saved = std::max(0.0, before.moment() + after.moment() - mass.moment());
                if (saved > gain) {
                    gain = saved;
                    cut = index;
                    best = channel;
                }
            }
        }
        sortBy(best);
    }

    void sortBy(int channel) const {
        std::ranges::stable_sort(buckets, {}, [channel](const Bucket& bucket) {
            return std::uint64_t(channelsOf(bucket.color)[channel]) << 32 | bucket.color.argb;
        });
    }
};

std::vector<Color> reduced(std::vector<Bucket> buckets, std::size_t most) {
    std::vector<Part> parts{Part(buckets)};
    while (parts.size() < most) {
        Part& worst = *std::ranges::max_element(parts, {}, &Part::gain);
        const Part rest(worst.buckets.subspan(worst.cut));
        worst = Part(worst.buckets.first(worst.cut));
        parts.push_back(rest);
    }
    std::vector<Color> colors(most);
    std::ranges::transform(parts, colors.begin(), [](const Part& part) { return part.mass.mean(); });
    for (int round = 0; round < settlingRounds; ++round) {
        ColorMatcher matcher(colors);
        std::vector<Mass> masses(most);
        for (const Bucket& bucket : buckets) {
            masses[matcher.nearest(bucket.color)].add(bucket.mass);
        }
        for (std::size_t index = 0; index < most; ++index) {
            colors[index] = masses[index].count > 0 ? masses[index].mean() : colors[index];
        }
    }
    return colors;
}

} // namespace

std::vector<Color> extractPalette(const std::vector<const Image*>& images, int most) {
    Histogram histogram;
    for (const Image* image : images) {
        histogram.add(*image);
        for (const ImageLayer& layer : image->layers()) {
            histogram.add(*layer.pixels);
        }
    }
    std::vector<Bucket> buckets = histogram.buckets();
    std::vector<Color> colors;
    if (const int room = most - (histogram.hasClear() ? 1 : 0); int(buckets.size()) <= room) {
        std::ranges::transform(buckets, std::back_inserter(colors), &Bucket::color);
    } else if (room > 0) {
        colors = reduced(std::move(buckets), room);
    }
    colors = inRamps(std::move(colors));
    colors.erase(std::unique(colors.begin(), colors.end()), colors.end());
    if (histogram.hasClear()) {
        colors.insert(colors.begin(), Color{});
    }
    return colors;
}

} // namespace retake
