#pragma once

#include "runtime/render/draw_list.h"

#include <bit>

// The details of a command are whole numbers: one of these heads, and then a tail. Places are in the list's
// pixels.
namespace retake {

/// A Tiles command: cells that fill its area, each with art of just the cell's size. The tail has the cells
/// row by row, as 0 or as one more than a position among the kinds; and then the kinds, as 16 times an art
/// plus its flips.
struct TilesHead {
    int side = 0;
    int columns = 0;
    int rows = 0;
};

/// A Veil command: the ink's colour, as opaque as the samples around each pixel say. The tail has them row by
/// row, from 0 to 255. They reach past the area on the right and below.
struct VeilHead {
    Point corner;  ///< Where the first sample lies.
    int shift = 0; ///< Samples are 2^shift pixels apart.
    int columns = 0;
};

/// A Mirror command: rows of an inset, whose window starts at its origin and holds all that they show. The
/// tail has a MirrorRow for each row of the area.
struct MirrorHead {
    int inset = 0;
    int backwards = 0; ///< Whether the inset is read from right to left.
};

struct MirrorRow {
    int left = 0; ///< What the row covers, from the area's left edge.
    int right = 0;
    Point source; ///< The inset's pixel that would show at the area's left edge.
};

/// A Shade command: multiplies all that was drawn before it by the light of the list's Light commands,
/// wherever those are in it. There is at most one.
struct ShadeHead {
    Color ambient;
    Point
        phase; ///< Light is found for squares of 2 x 2 pixels. One has its corner this far before the origin.
    int faceDepth = 0;
};

/// How far outside a picture light is found for the feet of what shows in it.
inline constexpr int farthestFeet = 1024;

/// A Light command, whose area is all that it reaches.
struct LightHead {
    enum Cone : int { Round, Narrow, Wide };
    static constexpr int one = 4096;

    Rect core; ///< Where it is at its brightest. It has no size for a point.
    int radius = 1;
    Color color;
    int strength = one;
    int falloff = 0;
    Cone cone = Round;
    std::array<Point, 2> sides{}; ///< Of length `one`, square to the edges of a cone and pointing into it.
    int castsShadows = 0;
    Point origin; ///< Where shadows are cast from.
};

/// The art of a Walls command is indexed, with an index for each square of 2 x 2 pixels: `open`, or else the
/// most light that can be that deep in a wall.
namespace wallSamples {
inline constexpr int open = 255;
inline constexpr int face = 254;
inline constexpr int side = 64;
} // namespace wallSamples

/// A Swarm command: the particles of one emitter. The tail has its LifeSteps and then its Spells.
struct SwarmHead {
    static constexpr int steps = 32;
    static constexpr int turn = 1024; ///< Directions in a circle.

    int tick = 0;
    Point shift; ///< From the level's pixels to the list's.
    std::uint32_t seed = 0;
    int lifetime = 1; ///< In ticks.
    int variety = 0;  ///< In 256ths.
    int spread = 0;
    Point gravity;
    Point area;
    int look = 0;
    int burstPeriod = 0; ///< In ticks; 0 for none.
    int burstAge = 0;    ///< Of the last timed burst.
    int firstStep =
        0; ///< Only particles in these steps of their lives show, as the command's art if they are sprites.
    int endStep = steps;
};

/// A particle at one of `SwarmHead::steps + 1` even moments of its life.
struct LifeStep {
    int size = 0;     ///< In 16ths of a pixel.
    int distance = 0; ///< Likewise, that the fastest and longest-lived has come.
    Color color;
};

/// Ticks in which an emitter did not change. It is the same from frame to frame, so that kept pictures differ
/// little.
struct Spell {
    int first = 0;
    int last = 0;
    Point place; ///< In the level.
    Point moved; ///< During its first tick.
    int direction = 0;
    int rate = 0; ///< In 64ths of a particle a second.
    int firstBurst = 0;
    int timedBurst = 0;
};

/// A Shower command: rain and snow in its area. The tail is empty, or has the top of the ground in each
/// column.
struct ShowerHead {
    static constexpr int columnWidth = 4;

    std::uint32_t seed = 0;
    int tick = 0;
    Point origin; ///< Where the list's origin is in the level, so that drops stay put as the view moves.

    int rain = 0; ///< In 256ths.
    int snow = 0;
    int wind = 0;
    int splashes = 0;
    int firstColumn = 0; ///< Of the tail, counted from the level's origin.
};

template <class T>
inline constexpr std::size_t numbersIn = sizeof(T) / sizeof(int);

/// Writes it at the front of `numbers`, and takes that room off them.
template <class T>
void putDetail(std::span<int>& numbers, const T& detail) {
    static_assert(std::has_unique_object_representations_v<T>);
    std::ranges::copy(std::bit_cast<std::array<int, numbersIn<T>>>(detail), numbers.begin());
    numbers = numbers.subspan(numbersIn<T>);
}

/// Takes it off the front of `numbers`.
template <class T>
T takeDetail(std::span<const int>& numbers) {
    std::array<int, numbersIn<T>> own{};
    std::copy_n(numbers.begin(), own.size(), own.begin());
    numbers = numbers.subspan(own.size());
    return std::bit_cast<T>(own);
}

/// Gives room for the tail, which is valid until the list next gets details.
template <class Head>
std::span<int> appendDetailed(DrawList& list, const DrawCommand& command, const Head& head,
                              std::size_t tail = 0) {
    std::span<int> numbers = list.append(command, numbersIn<Head> + tail);
    putDetail(numbers, head);
    return numbers;
}

/// Calls `visit(const DrawCommand&)` with the Art commands that a Tiles command stands for in the list's
/// window.
void forEachTile(const DrawList& list, const DrawCommand& tiles, const auto& visit) {
    std::span<const int> tail = list.detailsOf(tiles);
    const auto head = takeDetail<TilesHead>(tail);
    const std::span<const int> kinds = tail.subspan(std::size_t(head.columns) * head.rows);
    const Rect part = tiles.area.intersected(list.window()).translated(Point{} - tiles.area.topLeft());
    DrawCommand tile{.ink = tiles.ink, .kind = DrawCommand::Kind::Art};
    for (int y = part.y / head.side; part.height > 0 && y * head.side < part.bottom(); ++y) {
        for (int x = part.x / head.side; x * head.side < part.right(); ++x) {
            if (const int cell = tail[y * head.columns + x]; cell != 0) {
                tile.area = Rect::at(tiles.area.topLeft() + Point{x, y} * head.side, {head.side, head.side});
                tile.art = kinds[cell - 1] / 16;
                tile.flips = kinds[cell - 1] % 16;
                visit(tile);
            }
        }
    }
}

} // namespace retake
