#include "runtime/tiling/terrain_layouts.h"

namespace retake {
namespace {

using Colors = std::vector<Color>;

/// Colours closer than this in every channel count as partly alike.
constexpr int tolerance = 16;
constexpr int largestBlockSide = 64;

/// Pixels from the places of a tile that matter. Clear ones are `Color{}`.
struct Samples {
    Point tile;
    std::array<Colors, middleMark + 1> atMark;
    Colors border;
    Colors all;
};

/// 0 for a colour of the palette, up to 1 for one that is clear or far from them all; averaged.
double strangeness(const Colors& colors, const Colors& palette) {
    int total = 0;
    for (const Color color : colors) {
        int nearest = tolerance;
        for (const Color known : palette) {
            if (color != Color{} && known != Color{}) {
                nearest = std::min(nearest, std::max({std::abs(color.red() - known.red()),
                                                      std::abs(color.green() - known.green()),
                                                      std::abs(color.blue() - known.blue())}));
            }
        }
        total += nearest;
    }
    return double(total) / tolerance / double(colors.size());
}

Samples sample(const Art& art, Point tile, Grid grid) {
    // Other shapes of cell lie at the bottom left of art that may be taller.
    grid.cellSize = grid.shape == GridShape::Square ? art.rect.size() : grid.cellSize;
    const Rect cell = grid.cellRect({});
    const Vec2 center = grid.cellCenter({});
    const Point toArt = Point{art.rect.x, art.rect.bottom() - cell.height} - cell.topLeft();
    // Slanted sides are jagged, so their outermost pixels say nothing.
    const double inset = grid.shape == GridShape::Square ? 0.5 : 2;
    const auto colorAt = [&](Vec2 point) {
        const Vec2 inwards = center - point;
        const Point pixel = (point + inwards * (inset / std::max(inwards.length(), inset))).floored() + toArt;
        const Color color = art.rect.contains(pixel) ? art.image->pixel(pixel) : Color{};
        return color.alpha() < 128 || color == art.colorKey ? Color{} : color;
    };

    const std::vector<Vec2> outline = grid.cellOutline({});
    const std::vector<int> sideMarks = outerMarks(TerrainKind::Edge, grid);
    Samples samples{tile};
    for (std::size_t side = 0; side < outline.size(); ++side) {
        const Vec2 end = outline[(side + 1) % outline.size()];
        const Vec2 back = outline[side] - end;
        const Vec2 on = outline[(side + 2) % outline.size()] - end;
        for (int step = 0; step < 16; ++step) {
            const Vec2 point = end + back * ((step + 0.5) / 16);
            samples.border.push_back(colorAt(point));
            if (step >= 6 && step < 10) {
                samples.atMark[sideMarks[side]].push_back(colorAt(point));
            }
        }
        for (int step = 0; step < 4; ++step) {
            const Vec2 spoke = end + back * (step / 4.0) - center;
            samples.atMark[middleMark].push_back(colorAt(center + spoke * 0.15));
            samples.atMark[middleMark].push_back(colorAt(center + spoke * 0.3));
            samples.all.push_back(colorAt(center + spoke * 0.55));
            samples.all.push_back(colorAt(center + spoke * 0.8));
        }
        for (int step = 0; outline.size() == 4 && step < 4; ++step) {
            samples.atMark[2 * side + 1].push_back(colorAt(end + (back * (step & 1) + on * (step >> 1)) * 0.07));
        }
    }
    samples.all.insert(samples.all.end(), samples.border.begin(), samples.border.end());
    samples.all.insert(samples.all.end(), samples.atMark[middleMark].begin(), samples.atMark[middleMark].end());
    return samples;
}

/// The colours that are common in the middles of the tiles.
Colors commonMiddles(const std::vector<Samples>& tiles) {
    // Shades that differ only in their low bits are counted together.
    std::map<std::uint32_t, std::pair<int, Color>> counts;
    int total = 0;
    for (const Samples& samples : tiles) {
        for (const Color color : samples.atMark[middleMark]) {
            auto& [count, example] = counts[color.argb & 0xfff8f8f8];
            ++count;
            ++total;
            example = color;
        }
    }
    Colors common;
    for (const auto& [shade, entry] : counts) {
        if (entry.first * 40 >= total) {
            common.push_back(entry.second);
        }
    }
    return common;
}

/// `middles` is empty when they need not be terrain.
const Samples& likeliestFilled(const std::vector<Samples>& tiles, const Colors& middles) {
    const Samples* best = &tiles.front();
    double lowest = 3;
    for (const Samples& samples : tiles) {
        const Colors& middle = samples.atMark[middleMark];
        // One colour of its middle stands for all, so that a patchwork of every colour does not win.
        const double score = strangeness(samples.all, middle) + strangeness(middle, middles) * 0.5 +
                             strangeness(samples.all, {middle.front()}) * 0.25;
        if (score < lowest) {
            lowest = score;
            best = &samples;
        }
    }
    return *best;
}

} // namespace

TerrainSet withGuessedMarks(TerrainSet set, const Project& project, const Tileset& tileset, const Grid& grid,
                            const MarkGuess& guess) {
    const auto samplesOf = [&](Point tile) -> std::optional<Samples> {
        const Art art = tileAddresses.contains(tile) ? tileArt(project, tileset, tile) : Art{};
        Samples samples = art.image ? sample(art, tile, grid) : Samples{};
        const bool blank = std::all_of(samples.all.begin(), samples.all.end(), [](Color color) { return color == Color{}; });
        return blank ? std::nullopt : std::optional(std::move(samples));
    };
    std::vector<Samples> tiles;
    for (int row = 0; row < std::min(guess.block.height, largestBlockSide); ++row) {
        for (int column = 0; column < std::min(guess.block.width, largestBlockSide); ++column) {
            if (std::optional<Samples> samples = samplesOf(guess.block.topLeft() + Point{column, row})) {
                tiles.push_back(std::move(*samples));
            }
        }
    }
    if (tiles.empty()) {
        return set;
    }

    const std::vector<int> marks = outerMarks(set.kind, grid);
    const bool onCorners = paintsCorners(set.kind, grid);
    const bool blob = marks.size() == 8;
    Colors sidePalette = onCorners ? Colors() : commonMiddles(tiles);
    const std::optional<Samples> given = guess.filled ? samplesOf(*guess.filled) : std::nullopt;
    const Samples& filled = given ? *given : likeliestFilled(tiles, sidePalette);
    // A crossing of roads is as filled as an edge set gets, and has the background in its corners.
    const Colors& inside = onCorners || blob ? filled.all : filled.atMark[middleMark];
    sidePalette.insert(sidePalette.end(), inside.begin(), inside.end());

    for (const Samples& samples : tiles) {
        int bits = 0;
        for (const int mark : marks) {
            const bool isCorner = (onCorners || blob) && mark % 2 == 1;
            bits |= strangeness(samples.atMark[mark], isCorner ? inside : sidePalette) < 0.5 ? 1 << mark : 0;
        }
        if (blob) {
            // A corner counts only between two edges.
            const int edges = bits & 0x55;
            bits &= edges | (edges << 1 & (edges >> 1 | edges << 7));
        }
        set = withTerrainAt(std::move(set), grid, samples.tile, bits, guess.terrain, guess.background);
    }
    return set;
}

} // namespace retake
