#include "runtime/generation/generators.h"

#include "runtime/base/phrase.h"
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
        throw Failure("", 0, phrase("there is nothing to fill in %1 cells", size));
    }
    if (std::int64_t(cells.width) * cells.height > mostCells) {
        throw Failure(
            "", 0, phrase("%1 cells are too many; a generator fills at most as many as 2048 x 2048", size));
    }
    if (!cellSpace.contains(cells.topLeft()) || cells.intersected(cellSpace) != cells) {
        throw Failure("", 0, phrase("cells lie at most %1 from a level's origin", limits::cellsPerSide));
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
            throw Failure("", 0, phrase("no option %1; there are %2", inQuotes(key), quotedList(keys)));
        }
    }
    return options;
}

} // namespace retake::generation
