#include "editor/formats/map_merging.h"

#include "editor/formats/summaries.h"

#include <set>

namespace retake {
namespace {

/// Nothing where the outline has no such layer.
Value cellsIn(const Record& outline, Id layer) {
    const List& layers = outline["layers"].list();
    const auto found =
        std::ranges::find(layers, Value(layer), [](const Value& each) { return each.record()["id"]; });
    return found == layers.end() ? Value() : found->record()["cells"];
}

} // namespace

MergedLevel mergedLevel(const Record& base, const Level& own, const Level& source) {
    const Record mine = outlineOf(own);
    const Record fresh = outlineOf(source);
    const Record outline = mergedFields(base, mine, fresh);
    const auto isSources = [&](Id layer) { return cellsIn(outline, layer) == cellsIn(fresh, layer); };

    MergedLevel merged;
    merged.level.props = Props<LevelProps>(outline.with("layers", {}));
    std::set<Id> placed;
    for (const Value& entry : outline["layers"].list()) {
        Props<LayerProps> props(entry.record().with("entities", {}).with("cells", {}));
        if (props->group && !cellsIn(outline, props->group).isSet()) {
            props = props.with("group", {});
        }
        const Value painted = cellsIn(mine, props->id);
        merged.losesPaint |=
            painted.isSet() && painted != cellsIn(base, props->id) && painted != cellsIn(outline, props->id);
        // The tiles of a rule layer belong with the values that they were made from.
        const bool keepsOwn =
            painted == cellsIn(outline, props->id) && !(isSources(props->id) && isSources(props->source));
        const Layer* from = keepsOwn ? own.findLayer(props->id) : source.findLayer(props->id);

        Layer layer = from ? *from : Layer();
        layer.props = props;
        layer.entities = {};
        for (const Value& fields : entry.record()["entities"].list()) {
            if (const Entity entity{Props<EntityProps>(fields.record())}; placed.insert(entity.id()).second) {
                layer.entities = layer.entities.with(entity);
            }
        }
        merged.level.layers.push_back(share(std::move(layer)));
    }
    return merged;
}

} // namespace retake
