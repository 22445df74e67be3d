#include "runtime/base/random.h"
#include "runtime/content/binding.h"
#include "runtime/generation/board.h"

namespace retake::generation {
namespace {

struct CaveOptions {
    double rock = 0.46;
    int smoothing = 4;
    int smallest = 8;
    bool connected = true;
    int tunnel = 2;
};

const Binding<CaveOptions>& caveOptions() {
    using O = CaveOptions;
    static const auto binding =
        Binding<O>("caves")
            .add("rock", &O::rock, "The share of cells that start as rock.", {.min = 0.2, .max = 0.7})
            .add("smoothing", &O::smoothing, "How often each cell follows the majority around it.",
                 {.min = 0, .max = 10})
            .add("smallest", &O::smallest, "Caves of fewer cells are filled in.",
                 {.unit = "cells", .min = 1, .max = 200})
            .add("connected", &O::connected, "Digs tunnels until every cave can be reached.")
            .add("tunnel", &O::tunnel, "The width of those tunnels.",
                 {.unit = "cells", .min = 1, .max = 6, .when = "connected", .is = {"true"}});
    return binding;
}

void smooth(Board& board) {
    const Board before = board;
    before.forEachInside([&](Point cell) {
        const std::span<const Point> around = before.around(cell);
        std::size_t open = before.isOpen(cell) ? 1 : 0;
        for (const Point step : around) {
            open += before.isOpen(cell + step) ? 1 : 0;
        }
        board[cell] = 2 * open > around.size() ? Board::open : Board::rock;
    });
}

Plan makeCaves(const Site& site, const Record& chosen, std::uint64_t seed) {
    const CaveOptions options = caveOptions().decode(chosen);
    Random random(seed);
    Board board(site);
    board.forEachInside(
        [&](Point cell) { board[cell] = random.unit() < options.rock ? Board::rock : Board::open; });
    for (int round = 0; round < options.smoothing; ++round) {
        smooth(board);
    }
    board.fillPockets(options.smallest);
    if (options.connected) {
        board.joinRegions(options.tunnel, Board::open);
    }
    return std::move(board).finish();
}

} // namespace

const Generator& caves() {
    static const Generator generator{"caves",
                                     "Caves",
                                     "Rounded hollows in rock, joined by tunnels.",
                                     &caveOptions(),
                                     {{"cave", 0}, {"rock", 1}},
                                     makeCaves};
    return generator;
}

} // namespace retake::generation
