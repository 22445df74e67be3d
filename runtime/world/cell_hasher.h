#pragma once

#include "runtime/content/level.h"

namespace retake {

/// Hashes the cells of a level, looking again only at chunks that changed since the last call.
class CellHasher {
public:
    std::uint64_t hash(const Level& level);

private:
    struct Summed {
        std::vector<std::string> tilesets;
        CellMap cells;
        StackMap stacks;
        std::uint64_t sum = 0;
    };

    std::map<Id, Summed> layers_;
};

} // namespace retake
