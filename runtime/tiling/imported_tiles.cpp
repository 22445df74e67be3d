#include "runtime/tiling/imported_tiles.h"

#include "runtime/base/text.h"

namespace retake {
namespace {

constexpr const char* markKey = "imported_tiles";

std::string markOf(const Layer& layer) {
    return layer.props->values[markKey].text();
}

std::string hashOf(const StackMap& stacks) {
    Hasher hasher;
    stacks.forEachCell([&](Point cell, const TileStack& stack) {
        hasher.add(cell.x).add(cell.y).add(stack.pinned);
        for (const StackedTile& tile : stack.tiles) {
            hasher.add(tile.cell.bits).add(tile.offsetX).add(tile.offsetY).add(tile.opacity);
        }
    });
    return hexText(hasher.value());
}

} // namespace

void markImportedTiles(LayerProps& layer, const StackMap& stacks, const RuleSet& rules) {
    layer.fields.push_back({.key = markKey,
                            .type = Type::Text,
                            .help = "Keeps the imported tiles until you paint near them. Clear it to let the "
                                    "rules lay every tile."});
    // With other rules it is another import, even of the same tiles.
    Hasher hasher;
    Value(rules.props.record()).addTo(hasher);
    layer.values.set(markKey, hashOf(stacks) + '-' + hexText(hasher.value()));
}

bool hasImportedTiles(const Layer& layer) {
    return !markOf(layer).empty();
}

bool wasImported(const Layer& layer) {
    const std::vector<CustomField>& fields = layer.props->fields;
    return std::any_of(fields.begin(), fields.end(),
                       [](const CustomField& field) { return field.key == markKey; });
}

bool tilesCameImported(const Layer* before, const Layer& layer) {
    const std::string mark = markOf(layer);
    return !mark.empty() &&
           (!before || markOf(*before) != mark ||
            (!before->stacks.sharesAllWith(layer.stacks) && mark.starts_with(hashOf(layer.stacks))));
}

} // namespace retake
