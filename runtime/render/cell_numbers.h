#pragma once

#include "runtime/content/layer.h"

namespace retake {

/// A block of a tile layer, with the different cells in it numbered.
struct NumberedCells {
    static constexpr std::size_t mostKinds = 2048;

    CellMap map;
    Rect block;
    std::vector<int> numbers; ///< Row by row: 0 for an empty cell, or one more than a position in `kinds`.
    std::vector<Cell> kinds;
};

/// Numbers the cells of layers, and does so again only when a layer or its block changes.
class CellNumberer {
public:
    /// Null when there are too many kinds. Valid until the next call.
    const NumberedCells* number(const Layer& layer, Rect block);

private:
    struct Slot {
        Cell cell;
        int number = -1; ///< Negative while the slot is free.
    };

    bool fill(NumberedCells& numbered);

    std::map<Id, NumberedCells> byLayer_;
    std::array<Slot, 2 * NumberedCells::mostKinds>
        slots_; ///< A hash table, with the next slot for one that is taken.
};

} // namespace retake
