#include "runtime/base/random.h"
#include "runtime/content/binding.h"
#include "runtime/generation/board.h"

namespace retake::generation {
namespace {

struct MazeOptions {
    int passage = 1;
    int wall = 1;
    double winding = 0.8;
    double loops = 0;
};

const Binding<MazeOptions>& mazeOptions() {
    using O = MazeOptions;
    static const auto binding =
        Binding<O>("maze")
            .add("passage", &O::passage, "The width of passages, on square and isometric grids.",
                 {.unit = "cells", .min = 1, .max = 16})
            .add("wall", &O::wall, "The thickness of walls, on square and isometric grids.",
                 {.unit = "cells", .min = 1, .max = 16})
            .add("winding", &O::winding, "At 0 there are many short dead ends, at 1 a few long passages.",
                 {.min = 0, .max = 1})
            .add("loops", &O::loops,
                 "The share of dead ends that are opened. At 0 exactly one way leads to each place.",
                 {.min = 0, .max = 1});
    return binding;
}

/// Junctions lie two steps apart. A door is the cell between two of them.
struct Passage {
    Point door;
    Point junction;
};

/// One of the doors of a junction that `suits`, at random.
template <class Suits>
std::optional<Passage> pickPassage(const Board& board, Point from, Random& random, const Suits& suits) {
    std::optional<Passage> picked;
    int count = 0;
    for (std::size_t side = 0; side < board.sides(from).size(); ++side) {
        const Point door = from + board.sides(from)[side];
        const Passage passage{door, door + board.sides(door)[side]};
        if (board.isInside(door) && board.isInside(passage.junction) && !board.isOpen(door) &&
            suits(passage) && random.between(0, count++) == 0) {
            picked = passage;
        }
    }
    return picked;
}

/// The growing tree: it goes on from the newest junction, or from any.
Plan narrowMaze(const Site& site, const MazeOptions& options, Random& random) {
    Board board(site);
    const Rect inside = board.inside();
    if (inside.empty()) {
        return std::move(board).finish();
    }
    const Point start{inside.x + (random.between(0, inside.width - 1) & ~1),
                      inside.y + (random.between(0, inside.height - 1) & ~1)};
    board[start] = Board::open;
    std::vector<Point> junctions{start};
    for (std::vector<Point> growing{start}; !growing.empty();) {
        const int last = int(growing.size()) - 1;
        const int from = random.unit() < options.winding ? last : random.between(0, last);
        // Among hexagons two doors of one junction can touch, which would make a loop.
        const auto passage = pickPassage(board, growing[from], random, [&](Passage way) {
            return !board.isOpen(way.junction) && board.openSides(way.door) == 1;
        });
        if (passage) {
            board[passage->door] = board[passage->junction] = Board::open;
            growing.push_back(passage->junction);
            junctions.push_back(passage->junction);
        } else {
            growing[from] = growing.back();
            growing.pop_back();
        }
    }
    for (const Point junction : junctions) {
        const auto passage =
            pickPassage(board, junction, random, [&](Passage way) { return board.isOpen(way.junction); });
        if (random.unit() < options.loops && passage && board.openSides(junction) == 1) {
            board[passage->door] = Board::open;
        }
    }
    return std::move(board).finish();
}

/// For each of `length` lines, the line of the narrow maze that it repeats. The outer walls share what is
/// left.
std::vector<int> stretchedLines(int length, const MazeOptions& options) {
    const int pitch = options.passage + options.wall;
    const int passages = std::max(length - options.wall, 0) / pitch;
    const int margin = (length - passages * pitch - options.wall) / 2;
    std::vector<int> lines;
    for (int line = 0; line < length; ++line) {
        const int along = std::clamp(line - margin, 0, passages * pitch);
        lines.push_back(along / pitch * 2 + (along % pitch < options.wall ? 0 : 1));
    }
    return lines;
}

Plan makeMaze(const Site& site, const Record& chosen, std::uint64_t seed) {
    const MazeOptions options = mazeOptions().decode(chosen);
    Random random(seed);
    if (site.grid.isStaggered()) {
        return narrowMaze(site, options, random);
    }
    const std::vector<int> columns = stretchedLines(site.cells.width, options);
    const std::vector<int> rows = stretchedLines(site.cells.height, options);
    const Point size{columns.back() + 1, rows.back() + 1};
    const Plan narrow = narrowMaze({site.grid, Rect::at({}, size)}, options, random);
    Plan plan;
    for (const int row : rows) {
        for (const int column : columns) {
            plan.push_back(narrow[std::size_t(row) * size.x + column]);
        }
    }
    return plan;
}

} // namespace

const Generator& maze() {
    static const Generator generator{"maze",
                                     "Maze",
                                     "Passages that all connect, inside a wall.",
                                     &mazeOptions(),
                                     {{"passage", 0}, {"wall", 1}},
                                     makeMaze};
    return generator;
}

} // namespace retake::generation
