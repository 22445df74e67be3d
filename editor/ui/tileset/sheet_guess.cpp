#include "editor/ui/tileset/sheet_guess.h"

namespace retake {
namespace {

/// Only so much of a large image is looked at.
constexpr Rect sampled{0, 0, 1024, 1024};
constexpr std::array usualSides{16, 32, 8, 24, 48, 64, 128};
constexpr std::array rareSides{10, 12, 18, 20, 36, 40, 70, 96, 256};

/// The columns of an image, or its rows.
struct Lines {
    int length = 0;             ///< Of the whole image.
    std::vector<double> change; ///< How much each differs from the one before.
    std::vector<bool> plain;    ///< Whether each is of one colour.
};

double difference(Color a, Color b) {
    if (a.alpha() == 0 || b.alpha() == 0) {
        return a.alpha() == b.alpha() ? 0 : 1;
    }
    const int distance =
        std::abs(a.red() - b.red()) + std::abs(a.green() - b.green()) + std::abs(a.blue() - b.blue());
    return std::min(1.0, distance / 255.0);
}

std::array<Lines, 2> linesOf(const Image& image) {
    const Rect area = image.rect().intersected(sampled);
    const std::vector<Color> pixels = image.colors(area);
    const auto along = [&](int length, int count, int step, int breadth, int stepAcross) {
        Lines lines{length, std::vector<double>(count), std::vector<bool>(count, true)};
        for (int line = 0; line < count; ++line) {
            for (int across = 0; across < breadth; ++across) {
                const int at = line * step + across * stepAcross;
                lines.change[line] += line > 0 ? difference(pixels[at], pixels[at - step]) / breadth : 0;
                lines.plain[line] = lines.plain[line] && difference(pixels[at], pixels[line * step]) == 0;
            }
        }
        return lines;
    };
    return {along(image.size().x, area.width, 1, area.height, area.width),
            along(image.size().y, area.height, area.width, area.width, 1)};
}

/// Whether the tiles use the lines up, and every line between them is plain.
bool fitsGutters(const Lines& lines, int side, int margin, int spacing) {
    const int count = (lines.length - margin + spacing) / (side + spacing);
    const int left = lines.length - margin - count * (side + spacing) + spacing;
    bool fits = count >= 1 && (left == 0 || left == margin || left == spacing);
    for (int line = 0; fits && line < int(lines.plain.size()); ++line) {
        fits = lines.plain[line] || (line >= margin && (line - margin) % (side + spacing) < side);
    }
    return fits;
}

std::optional<Sheet> sheetWithGutters(const std::array<Lines, 2>& axes, const std::vector<int>& sides) {
    // Art that stands clear of its cell's edges only looks as if it had gutters.
    const auto isPadding = [&](int period) {
        return period % 8 == 0 && axes[0].length % period == 0 && axes[1].length % period == 0;
    };
    for (const int side : sides) {
        for (int spacing = 1; spacing <= 4; ++spacing) {
            for (int margin = 0; margin <= 4; ++margin) {
                const auto fits = [&](const Lines& lines) {
                    return fitsGutters(lines, side, margin, spacing);
                };
                if (std::max(axes[0].length, axes[1].length) > 2 * side && !isPadding(side + spacing) &&
                    fits(axes[0]) && fits(axes[1])) {
                    return Sheet{{side, side}, margin, spacing};
                }
            }
        }
    }
    return std::nullopt;
}

/// How far the change at every `side`th line stands out. Half the true size has seams at only half of its
/// lines, and twice the size has fewer lines, so both score less.
double seamStrength(const std::array<Lines, 2>& axes, int side) {
    double excess = 0;
    int count = 0;
    for (const Lines& lines : axes) {
        const int size = int(lines.change.size());
        for (int line = side; line + 3 < size; line += side) {
            double around = 0;
            for (const int step : {-3, -2, -1, 1, 2, 3}) {
                around += lines.change[line + step] / 6;
            }
            excess += std::sqrt(lines.change[line]) - std::sqrt(around);
            ++count;
        }
    }
    return count == 0 ? 0 : excess / std::sqrt(count);
}

/// Whether an outline is clear in its corners and yet reaches all four sides, as diamonds and hexagons do.
bool fillsItsTile(const std::vector<bool>& outline, Point size) {
    Rect reach;
    for (int index = 0; index < int(outline.size()); ++index) {
        reach = outline[index] ? reach.united({index % size.x, index / size.x, 1, 1}) : reach;
    }
    return !outline.front() && !outline[size.x - 1] && !outline[outline.size() - size.x] && !outline.back() &&
           reach.width >= size.x - 2 && reach.height >= size.y - 2;
}

/// Whether tiles of that size, but for blank ones, are several and all have one such outline.
bool repeatsOutline(const Image& image, Point size) {
    const Rect area = image.rect().intersected(sampled);
    std::vector<bool> first;
    int count = 0;
    for (int y = 0; y + size.y <= area.height; y += size.y) {
        for (int x = 0; x + size.x <= area.width; x += size.x) {
            std::vector<bool> outline;
            for (const Color color : image.colors(Rect::at({x, y}, size))) {
                outline.push_back(color.alpha() >= 128);
            }
            if (std::find(outline.begin(), outline.end(), true) == outline.end()) {
                continue;
            }
            if (count++ == 0 ? !fillsItsTile(outline, size) : outline != first) {
                return false;
            }
            first = std::move(outline);
        }
    }
    return count > 1;
}

/// Isometric and hexagonal tiles are seldom square, and have no seams to go by.
std::optional<Sheet> sheetOfOutlines(const Image& image) {
    constexpr int leastSide = 8;
    constexpr int mostSide = 256;
    for (int width = leastSide; width <= mostSide; ++width) {
        for (int height = leastSide; image.size().x % width == 0 && height <= mostSide; ++height) {
            if (image.size().y % height == 0 && repeatsOutline(image, {width, height})) {
                return Sheet{{width, height}};
            }
        }
    }
    return std::nullopt;
}

} // namespace

Sheet guessedSheet(const Image& image) {
    if (const std::optional<Sheet> sheet = sheetOfOutlines(image)) {
        return *sheet;
    }
    const std::array<Lines, 2> axes = linesOf(image);
    std::vector<int> sides(usualSides.begin(), usualSides.end());
    sides.insert(sides.end(), rareSides.begin(), rareSides.end());
    if (const std::optional<Sheet> sheet = sheetWithGutters(axes, sides)) {
        return *sheet;
    }

    const int shorter = std::min(image.size().x, image.size().y);
    int best = std::clamp(shorter, 1, usualSides.front());
    // Less than this is chance, and then the commonest size is the best bet.
    double bestScore = 0.1;
    for (std::size_t index = 0; index < sides.size(); ++index) {
        const int side = sides[index];
        const auto fit = [side](int length) { return length % side == 0 ? 1 : 0.5; };
        const double prior = index == 0 ? 1.15 : index < usualSides.size() ? 1 : 0.8;
        const double score = seamStrength(axes, side) * prior * fit(image.size().x) * fit(image.size().y);
        if (side <= shorter && score > bestScore) {
            bestScore = score;
            best = side;
        }
    }
    return {{best, best}};
}

Color guessedColorKey(const Image& image) {
    constexpr Color magenta{0xffff00ff};
    const std::vector<Color> pixels = image.colors(image.rect().intersected(sampled));
    const bool opaque =
        std::all_of(pixels.begin(), pixels.end(), [](Color color) { return color.alpha() == 255; });
    return opaque && std::find(pixels.begin(), pixels.end(), magenta) != pixels.end() ? magenta : Color{};
}

} // namespace retake
