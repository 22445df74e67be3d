#include "runtime/render/effects/chance.h"

#include "runtime/base/turning.h"

#include <array>

namespace retake {

int smoothChance(std::uint32_t seed, Point at, int period) {
    const Point cell{floorDiv(at.x, period), floorDiv(at.y, period)};
    const auto eased = [&](int from, int to, int place) {
        const int share = floorMod(place, period) * 256 / period;
        return from + (to - from) * (share * share * (768 - 2 * share) >> 16) / 256;
    };
    const auto along = [&](int y) {
        return eased(int(chanceBits(seed, cell.x, y) & 255), int(chanceBits(seed, cell.x + 1, y) & 255),
                     at.x);
    };
    return eased(along(cell.y), along(cell.y + 1), at.y);
}

Point headingOfTurn(int direction) {
    static const std::array<Point, 1024> headings = [] {
        std::array<Point, 1024> all;
        for (std::size_t index = 0; index < all.size(); ++index) {
            all[index] = turnedBy({4096, 0}, 360.0 * double(index) / double(all.size())).rounded();
        }
        return all;
    }();
    return headings[direction & 1023];
}

} // namespace retake
