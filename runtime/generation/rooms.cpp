#include "runtime/base/random.h"
#include "runtime/content/binding.h"
#include "runtime/generation/board.h"

namespace retake::generation {
namespace {

constexpr std::uint8_t corridor = 2;
constexpr int triesPerRoom = 30;

struct RoomOptions {
    int rooms = 12;
    int smallest = 4;
    int largest = 9;
    int gap = 2;
    int corridor = 1;
    double loops = 0.15;
};

const Binding<RoomOptions>& roomOptions() {
    using O = RoomOptions;
    static const auto binding =
        Binding<O>("rooms")
            .add("rooms", &O::rooms, "How many there are, if they fit.", {.min = 1, .max = 200})
            .add("smallest", &O::smallest, "The shortest side of a room.",
                 {.unit = "cells", .min = 2, .max = 40})
            .add("largest", &O::largest, "The longest side of a room.",
                 {.unit = "cells", .min = 2, .max = 40})
            .add("gap", &O::gap, "The least wall between two rooms.", {.unit = "cells", .min = 1, .max = 16})
            .add("corridor", &O::corridor, "The width of corridors.", {.unit = "cells", .min = 1, .max = 6})
            .add("loops", &O::loops, "The share of rooms that get a second way in.", {.min = 0, .max = 1});
    return binding;
}

std::vector<Rect> placeRooms(Rect inside, const RoomOptions& options, Random& random) {
    const auto side = [&](int most) {
        return std::min(random.between(options.smallest, std::max(options.smallest, options.largest)), most);
    };
    std::vector<Rect> placed;
    int tries = inside.empty() ? 0 : std::min(options.rooms * triesPerRoom, inside.width * inside.height);
    for (; tries > 0 && std::ssize(placed) < options.rooms; --tries) {
        const Point size{side(inside.width), side(inside.height)};
        const Point corner{random.between(inside.x, inside.right() - size.x),
                           random.between(inside.y, inside.bottom() - size.y)};
        const Rect room = Rect::at(corner, size);
        if (std::ranges::none_of(placed,
                                 [&](Rect other) { return other.intersects(room.grown(options.gap)); })) {
            placed.push_back(room);
        }
    }
    return placed;
}

int distance(const Board& board, Point from, Point to) {
    return board.lattice().distance(board.lattice().nodeOf(from), board.lattice().nodeOf(to));
}

/// Keeps its direction for as long as that leads nearer. The board's edge may stop it short.
void digCorridor(Board& board, Point from, Point to, int width, Random& random) {
    const int sides = int(board.sides(from).size());
    for (int side = random.between(0, sides - 1), turns = 0; turns < sides;) {
        const Point next = from + board.sides(from)[side];
        if (board.isInside(next) && distance(board, next, to) < distance(board, from, to)) {
            board.dig(next, width, corridor);
            from = next;
            turns = 0;
        } else {
            side = (side + 1) % sides;
            ++turns;
        }
    }
}

Plan makeRooms(const Site& site, const Record& chosen, std::uint64_t seed) {
    const RoomOptions options = roomOptions().decode(chosen);
    Random random(seed);
    Board board(site);
    std::vector<Point> middles;
    for (const Rect room : placeRooms(board.inside(), options, random)) {
        for (int y = room.y; y < room.bottom(); ++y) {
            std::fill_n(&board[{room.x, y}], room.width, Board::open);
        }
        middles.push_back({room.x + room.width / 2, room.y + room.height / 2});
    }
    // From the left, each room leads to the nearest of those before it, and perhaps to the next nearest.
    std::ranges::sort(middles);
    for (auto room = middles.begin(); room != middles.end(); ++room) {
        std::vector<std::pair<int, Point>> earlier;
        std::for_each(middles.begin(), room,
                      [&](Point other) { earlier.emplace_back(distance(board, *room, other), other); });
        const auto ways =
            std::min<std::ptrdiff_t>(random.unit() < options.loops ? 2 : 1, std::ssize(earlier));
        std::ranges::partial_sort(earlier, earlier.begin() + ways);
        Random turning(random.next());
        for (const auto& [length, other] : std::span(earlier).first(std::size_t(ways))) {
            digCorridor(board, *room, other, options.corridor, turning);
        }
    }
    board.joinRegions(options.corridor, corridor);
    return std::move(board).finish();
}

} // namespace

const Generator& rooms() {
    static const Generator generator{"rooms",
                                     "Rooms and corridors",
                                     "A dungeon of rooms that can all be reached.",
                                     &roomOptions(),
                                     {{"room", 0}, {"wall", 1}, {"corridor", 0}},
                                     makeRooms};
    return generator;
}

} // namespace retake::generation
