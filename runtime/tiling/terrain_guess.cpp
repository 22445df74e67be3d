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
    Colors all;
    int marked = 0; ///< Bit n is set once mark n is found to be the terrain.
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
            samples.all.push_back(colorAt(point));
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
        for (int step = 0; outline.size() == 4 && step < 9; ++step) {
            const Point inwards{step % 3, step / 3};
            samples.atMark[2 * side + 1].push_back(colorAt(end + (back * inwards.x + on * inwards.y) * 0.07));
        }
    }
    samples.all.insert(samples.all.end(), samples.atMark[middleMark].begin(),
                       samples.atMark[middleMark].end());
    return samples;
}

/// How often a colour occurs, as a share of all. Shades that differ only in their low bits count together.
struct Shade {
    Color example;
    double share = 0;
};

std::map<std::uint32_t, Shade> shadesAt(const std::vector<Samples>& tiles, int mark) {
    std::map<std::uint32_t, Shade> shades;
    for (const Samples& samples : tiles) {
        for (const Color color : samples.atMark[mark]) {
            Shade& shade = shades[color.argb & 0xfff8f8f8];
            shade = {color, shade.share + 1.0 / double(tiles.size() * samples.atMark[mark].size())};
        }
    }
    return shades;
}

/// The colours that are common in the tiles' middles, but for those far commoner at the mark: its outline.
Colors innerColors(const std::vector<Samples>& tiles, int mark) {
    std::map<std::uint32_t, Shade> atMark = shadesAt(tiles, mark);
    Colors colors;
    for (const auto& [key, shade] : shadesAt(tiles, middleMark)) {
        if (shade.share >= 0.02 && shade.share * 4 >= atMark[key].share) {
            colors.push_back(shade.example);
        }
    }
    return colors;
}

/// How far apart the average colours are, from 0 to 1. Clear pixels are far from everything.
double contrast(const Colors& one, const Colors& other) {
    double total = 0;
    for (const int shift : {0, 8, 16}) {
        const auto average = [&](const Colors& colors) {
            double sum = 0;
            for (const Color color : colors) {
                sum += color.argb >> shift & 255;
            }
            return sum / double(colors.size());
        };
        total += std::abs(average(one) - average(other)) / (3 * 255);
    }
    return std::max(total, double(std::count(one.begin(), one.end(), Color{})) / double(one.size()));
}

/// The tile whose marks look most like its middle. `middles` is empty when they need not be terrain.
const Samples& likeliestFilled(const std::vector<Samples>& tiles, const std::vector<int>& marks,
                               const Colors& middles) {
    std::vector<double> scores;
    for (const Samples& samples : tiles) {
        double& score = scores.emplace_back(strangeness(samples.atMark[middleMark], middles));
        for (const int mark : marks) {
            score += contrast(samples.atMark[mark], samples.atMark[middleMark]);
        }
    }
    return tiles[std::min_element(scores.begin(), scores.end()) - scores.begin()];
}

/// Sets the mark on those tiles that look less strange there, among those that have all the `needed` marks.
void markAlike(std::vector<Samples>& tiles, int mark, int needed, const Colors& palette) {
    std::vector<std::pair<double, Samples*>> scores;
    double lowest = 1;
    double highest = 0;
    for (Samples& samples : tiles) {
        if ((samples.marked & needed) == needed) {
            const double score =
                scores.emplace_back(strangeness(samples.atMark[mark], palette), &samples).first;
            lowest = std::min(lowest, score);
            highest = std::max(highest, score);
        }
    }
    // A notch may be only a pixel or two, so the tiles are split in two unless they all look the same.
    const double limit = highest - lowest > 0.1 ? (lowest + highest) / 2 : 0.5;
    for (const auto& [score, samples] : scores) {
        samples->marked |= score < limit ? 1 << mark : 0;
    }
}

} // namespace

TerrainSet withGuessedMarks(TerrainSet set, const Project& project, const Tileset& tileset, const Grid& grid,
                            const MarkGuess& guess) {
    const auto samplesOf = [&](Point tile) -> std::optional<Samples> {
        const Art art = tileAddresses.contains(tile) ? tileArt(project, tileset, tile) : Art{};
        Samples samples = art.image ? sample(art, tile, grid) : Samples{};
        const bool blank =
            std::all_of(samples.all.begin(), samples.all.end(), [](Color color) { return color == Color{}; });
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
    const std::optional<Samples> given = guess.filled ? samplesOf(*guess.filled) : std::nullopt;
    const Samples& filled =
        given ? *given : likeliestFilled(tiles, marks, onCorners ? Colors() : innerColors(tiles, middleMark));
    // A crossing of roads is as filled as an edge set gets, and has the background in its corners.
    const Colors& inside = onCorners || blob ? filled.all : filled.atMark[middleMark];

    for (const int side : onCorners ? std::vector<int>() : outerMarks(TerrainKind::Edge, grid)) {
        Colors palette = innerColors(tiles, side);
        palette.insert(palette.end(), inside.begin(), inside.end());
        markAlike(tiles, side, 0, palette);
    }
    for (int corner = 1; (onCorners || blob) && corner < 8; corner += 2) {
        markAlike(tiles, corner, blob ? 1 << (corner - 1) | 1 << (corner + 1) % 8 : 0, inside);
    }
    for (const Samples& samples : tiles) {
        set = withTerrainAt(std::move(set), grid, samples.tile, samples.marked, guess.terrain,
                            guess.background);
    }
    return set;
}

} // namespace retake
