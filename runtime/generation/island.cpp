#include "runtime/base/hash.h"
#include "runtime/content/binding.h"
#include "runtime/generation/generators.h"

namespace retake::generation {
namespace {

constexpr int octaves = 4;

struct IslandOptions {
    double land = 0.45;
    int scale = 12;
    double roughness = 0.5;
    double scatter = 0.4;
    double beach = 0.25;
    double hills = 0.15;
};

const Binding<IslandOptions>& islandOptions() {
    using O = IslandOptions;
    static const auto binding =
        Binding<O>("island")
            .add("land", &O::land, "The share of cells above the water.", {.min = 0.05, .max = 0.9})
            .add("scale", &O::scale, "The size of bays and headlands.",
                 {.unit = "cells", .min = 2, .max = 200})
            .add("roughness", &O::roughness, "How ragged the coast is.", {.min = 0, .max = 1})
            .add("scatter", &O::scatter, "At 0 there is one round island, at 1 many.", {.min = 0, .max = 1})
            .add("beach", &O::beach, "The share of the land that is sand.", {.min = 0, .max = 1})
            .add("hills", &O::hills, "The share of the land that is hills.", {.min = 0, .max = 1});
    return binding;
}

/// Smooth, from 0 to 1, with a random height at each whole position.
double noise(Vec2 place, std::uint64_t seed) {
    const Point corner = place.floored();
    const auto height = [&](int right, int down) {
        return double(Hasher().add(seed).add(corner.x + right).add(corner.y + down).value() >> 11) * 0x1p-53;
    };
    const auto blend = [](double from, double to, double share) {
        return from + (to - from) * share * share * (3 - 2 * share);
    };
    const Vec2 share = place - Vec2::of(corner);
    return blend(blend(height(0, 0), height(1, 0), share.x), blend(height(0, 1), height(1, 1), share.x),
                 share.y);
}

double layeredNoise(Vec2 place, double roughness, std::uint64_t seed) {
    double sum = 0;
    double weights = 0;
    double weight = 1;
    for (int octave = 0; octave < octaves; ++octave) {
        sum += weight * noise(place, mixBits(seed) + octave);
        weights += weight;
        weight *= roughness;
        // Turned as well as doubled, which hides the noise's own grid.
        place = {1.6 * place.x - 1.2 * place.y, 1.2 * place.x + 1.6 * place.y};
    }
    return sum / weights;
}

/// Where a cell lies on the ground, with neighbours about 1 apart.
Vec2 groundPlace(const Grid& grid, Point cell) {
    if (!grid.isStaggered()) {
        return Vec2::of(cell);
    }
    const double shift = grid.isShifted(cell) ? 0.5 : 0;
    const double pitch = grid.shape == GridShape::Hexagonal ? 0.866 : 0.5;
    return grid.staggerAxis == StaggerAxis::X ? Vec2{cell.x * pitch, cell.y + shift}
                                              : Vec2{cell.x + shift, cell.y * pitch};
}

Plan makeIsland(const Site& site, const Record& chosen, std::uint64_t seed) {
    const IslandOptions options = islandOptions().decode(chosen);
    const Rect cells = site.cells;
    constexpr double seaBed = -10;
    std::vector<double> heights;
    for (int y = 0; y < cells.height; ++y) {
        for (int x = 0; x < cells.width; ++x) {
            const Point cell = cells.topLeft() + Point{x, y};
            const Vec2 out{(2.0 * x + 1) / cells.width - 1, (2.0 * y + 1) / cells.height - 1};
            const double far = dot(out, out);
            const double rim = std::max(out.x * out.x, out.y * out.y);
            const double bumps =
                layeredNoise(groundPlace(site.grid, cell) / options.scale, options.roughness, seed);
            const double height =
                (0.2 + options.scatter) * bumps - (1 - options.scatter) * far / 2 - rim * rim * rim * rim / 2;
            heights.push_back(cells.grown(-1).contains(cell) ? height : seaBed);
        }
    }
    // Levels come from the shares, so that they hold for every seed.
    std::vector<double> ranked = heights;
    const auto levelUnder = [&](double share) {
        const auto below = std::ssize(ranked) - 1 - roundToInt(share * double(ranked.size()));
        const auto nth = ranked.begin() + std::max<std::ptrdiff_t>(below, 0);
        std::ranges::nth_element(ranked, nth);
        return *nth;
    };
    const double sea = levelUnder(options.land);
    const double grass = levelUnder(options.land * (1 - options.beach));
    const double hills = levelUnder(options.land * options.hills);
    Plan plan;
    for (const double height : heights) {
        plan.push_back(height <= sea ? 0 : height > hills ? 3 : height > grass ? 2 : 1);
    }
    return plan;
}

} // namespace

const Generator& island() {
    static const Generator generator{"island",
                                     "Island",
                                     "Land with beaches and hills, in the sea.",
                                     &islandOptions(),
                                     {{"water", 0}, {"sand", 1}, {"grass", 2}, {"hill", 3}},
                                     makeIsland};
    return generator;
}

} // namespace retake::generation
