#pragma once

#include "runtime/content/grid.h"
#include "runtime/content/schema.h"

#include <span>

// Mazes, caves, rooms and islands. The same site, options and seed give the same cells on every platform.
namespace retake::generation {

inline constexpr int mostCells = 2048 * 2048;

/// The cells to fill. Where they lie matters on grids whose rows or columns are shifted.
struct Site {
    Grid grid;
    Rect cells;
};

/// One kind of cell that a generator makes, such as "wall".
struct Outcome {
    std::string name;
    int value = 0; ///< What it writes to a value layer, unless the user chooses otherwise.
};

/// For each cell of a site, row by row, a position in its generator's `outcomes`.
using Plan = std::vector<std::uint8_t>;

struct Generator {
    std::string name;
    std::string title;
    std::string help;
    const Schema* options = nullptr;
    std::vector<Outcome> outcomes;
    /// Use `generate`, which checks the arguments.
    Plan (*make)(const Site& site, const Record& options, std::uint64_t seed) = nullptr;

    /// Options that are not set have their defaults. Throws a Failure for a site or an option that will not
    /// do.
    Plan generate(const Site& site, const Record& chosen, std::uint64_t seed) const;
};

const Generator& maze();
const Generator& caves();
const Generator& rooms();
const Generator& island();

std::span<const Generator* const> allGenerators();

/// Throws a Failure when there are no cells, too many, or some that no level can hold.
void checkArea(Rect cells);
/// Every option with its typed value, or its default. Throws a Failure that names an unknown or unfit one.
Record checkedOptions(const Schema& schema, const Record& chosen);

} // namespace retake::generation
