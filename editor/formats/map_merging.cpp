#include "editor/formats/map_merging.h"

#include "editor/formats/summaries.h"
#include "runtime/base/hash.h"

#include <set>

namespace retake {
namespace {

/// The records of a list, each by the hash of the field that tells it from the others.
struct Items {
    std::vector<std::uint64_t> order;
    std::map<std::uint64_t, Value> byIdentity;
    bool areDistinct = true;

    Items(const Value& list, std::string_view listKey) {
        static const std::map<std::string_view, std::string_view> identities{
            {"layers", "id"}, {"entities", "id"}, {"tiles", "tile"}, {"legend", "value"}, {"fields", "key"}};
        const std::string_view key = identities.contains(listKey) ? identities.at(listKey) : "name";
        for (const Value& item : list.list()) {
            order.push_back(identityOf(item.record()[key]));
            areDistinct = byIdentity.emplace(order.back(), item).second && item.as<Record>() && areDistinct;
        }
    }

    static std::uint64_t identityOf(const Value& value) {
        Hasher hasher;
        value.addTo(hasher);
        return hasher.value();
    }

    Value operator[](std::uint64_t identity) const {
        const auto found = byIdentity.find(identity);
        return found == byIdentity.end() ? Value() : found->second;
    }
};

/// That of `leading`, with what only `other` has after what it follows there.
std::vector<std::uint64_t> joinedOrder(const Items& leading, const Items& other) {
    std::map<std::optional<std::uint64_t>, std::vector<std::uint64_t>> followers;
    std::optional<std::uint64_t> last;
    for (const std::uint64_t identity : other.order) {
        if (leading.byIdentity.contains(identity)) {
            last = identity;
        } else {
            followers[last].push_back(identity);
        }
    }
    std::vector<std::uint64_t> order = followers[std::nullopt];
    for (const std::uint64_t identity : leading.order) {
        order.push_back(identity);
        std::ranges::copy(followers[identity], std::back_inserter(order));
    }
    return order;
}

Value mergedValue(std::string_view key, const Value& base, const Value& own, const Value& source);

Value mergedList(std::string_view key, const Value& base, const Value& own, const Value& source) {
    const Items old(base, key);
    const Items mine(own, key);
    const Items fresh(source, key);
    if (!old.areDistinct || !mine.areDistinct || !fresh.areDistinct) {
        return source;
    }
    List merged;
    for (const std::uint64_t item :
         fresh.order == old.order ? joinedOrder(mine, fresh) : joinedOrder(fresh, mine)) {
        // A layer that was painted on here outlasts the source's.
        const bool isKept = key == "layers" && !fresh[item].isSet() && mine[item] != old[item];
        if (Value value = isKept ? mine[item] : mergedValue("", old[item], mine[item], fresh[item]);
            value.isSet()) {
            merged.push_back(std::move(value));
        }
    }
    return merged;
}

Value mergedValue(std::string_view key, const Value& base, const Value& own, const Value& source) {
    if (source == base) {
        return own;
    }
    if (own != base && own.as<List>()) {
        return mergedList(key, base, own, source);
    }
    // An item of a list that is gone is gone, but a group of fields that is not set is merely empty.
    if (own != base && own.as<Record>() && (source.isSet() || !key.empty())) {
        return mergedFields(base.record(), own.record(), source.record());
    }
    return source;
}

/// Nothing where the outline has no such layer.
Value cellsIn(const Record& outline, Id layer) {
    const List& layers = outline["layers"].list();
    const auto found =
        std::ranges::find(layers, Value(layer), [](const Value& each) { return each.record()["id"]; });
    return found == layers.end() ? Value() : found->record()["cells"];
}

} // namespace

Record mergedFields(const Record& base, const Record& own, const Record& source) {
    Record merged = own;
    for (const Record* keys : {&base, &source}) {
        for (const auto& [key, value] : *keys) {
            if (keys == &base || !base[key].isSet()) {
                merged.set(key, mergedValue(key, base[key], own[key], source[key]));
            }
        }
    }
    return merged;
}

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
