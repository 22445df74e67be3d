#include "runtime/generation/generators.h"

#include "runtime/base/text.h"
#include "runtime/content/cells.h"

namespace retake::generation {

Plan Generator::generate(const Site& site, const Record& chosen, std::uint64_t seed) const {
    checkArea(site.cells);
    return make(site, checkedOptions(*options, chosen), seed);
}

std::span<const Generator* const> allGenerators() {
    static const std::array all{&caves(), &maze(), &rooms(), &island()};
    return all;
}

void checkArea(Rect cells) {
    const std::string size = std::to_string(cells.width) + " x " + std::to_string(cells.height);
    if (cells.empty()) {
        throw Failure("", 0, "there is nothing to fill in " + size + " cells");
    }
    if (std::int64_t(cells.width) * cells.height > mostCells) {
        throw Failure("", 0, size + " cells are too many; a generator fills at most as many as 2048 x 2048");
    }
    if (!cellSpace.contains(cells.topLeft()) || cells.intersected(cellSpace) != cells) {
        throw Failure("", 0,
                      "cells lie at most " + std::to_string(limits::cellsPerSide) + " from a level's origin");
    }
}

Record checkedOptions(const Schema& schema, const Record& chosen) {
    Record options;
    std::vector<std::string> keys;
    for (const Field& field : schema.fields) {
        const Value& given = chosen[field.key];
        options.set(field.key, given.isSet() ? checked(field, given) : field.defaultValue);
        keys.push_back(field.key);
    }
    for (const auto& [key, value] : chosen) {
        if (!schema.find(key)) {
            throw Failure("", 0, "no option " + inQuotes(key) + "; there are " + quotedList(keys));
        }
    }
    return options;
}

} // namespace retake::generation
