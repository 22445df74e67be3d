#include "editor/core/record_merge.h"

#include "runtime/base/hash.h"

#include <map>
#include <set>

namespace retake {
namespace {

/// The records of a list, each by the hash of the field that tells it from the others.
struct Items {
    std::vector<std::uint64_t> order;
    std::map<std::uint64_t, Value> byIdentity;
    bool areDistinct = true;

    Items(const Value& list, std::string_view listKey) {
        for (const Value& item : list.list()) {
            Hasher identity;
            item.record()[identityKeyIn(listKey)].addTo(identity);
            order.push_back(identity.value());
            areDistinct = byIdentity.emplace(order.back(), item).second && item.as<Record>() && areDistinct;
        }
    }

    Value operator[](std::uint64_t identity) const {
        const auto found = byIdentity.find(identity);
        return found == byIdentity.end() ? Value() : found->second;
    }
};

Value mergedValue(std::string_view key, const Value& base, const Value& mine, const Value& theirs,
                  Side winner);

Value mergedList(std::string_view key, const Value& base, const Value& mine, const Value& theirs,
                 Side winner) {
    const Items old(base, key);
    const Items own(mine, key);
    const Items fresh(theirs, key);
    if (!old.areDistinct || !own.areDistinct || !fresh.areDistinct) {
        return winner == Side::Mine ? mine : theirs;
    }
    List merged;
    for (const std::uint64_t item : fresh.order == old.order ? joinedOrder(own.order, fresh.order)
                                                             : joinedOrder(fresh.order, own.order)) {
        // A layer that was painted on here outlasts theirs.
        const bool isKept = key == "layers" && !fresh[item].isSet() && own[item] != old[item];
        if (Value value = isKept ? own[item] : mergedValue("", old[item], own[item], fresh[item], winner);
            value.isSet()) {
            merged.push_back(std::move(value));
        }
    }
    return merged;
}

Value mergedValue(std::string_view key, const Value& base, const Value& mine, const Value& theirs,
                  Side winner) {
    if (theirs == base || theirs == mine) {
        return mine;
    }
    if (mine == base) {
        return theirs;
    }
    if (mine.as<List>() && (theirs.as<List>() || !theirs.isSet())) {
        return mergedList(key, base, mine, theirs, winner);
    }
    // An item of a list that is gone is gone, but a group of fields that is not set is merely empty.
    if (mine.as<Record>() && (theirs.as<Record>() || (!theirs.isSet() && !key.empty()))) {
        return mergedFields(base.record(), mine.record(), theirs.record(), winner);
    }
    return winner == Side::Mine ? mine : theirs;
}

void addDifferences(const Record& a, const Record& b, const Path& outer, std::vector<Path>& paths) {
    for (const auto& [key, either] : a.merged(b)) {
        if (a[key].as<Record>() && b[key].as<Record>()) {
            addDifferences(a[key].record(), b[key].record(), outer / key, paths);
        } else if (a[key] != b[key]) {
            paths.push_back(outer / key);
        }
    }
}

} // namespace

std::string_view identityKeyIn(std::string_view listKey) {
    static const std::map<std::string_view, std::string_view> identities{
        {"layers", "id"}, {"entities", "id"}, {"tiles", "tile"}, {"legend", "value"}, {"fields", "key"}};
    return identities.contains(listKey) ? identities.at(listKey) : "name";
}

std::vector<std::uint64_t> joinedOrder(const std::vector<std::uint64_t>& leading,
                                       const std::vector<std::uint64_t>& other) {
    const std::set<std::uint64_t> led(leading.begin(), leading.end());
    std::map<std::optional<std::uint64_t>, std::vector<std::uint64_t>> followers;
    std::optional<std::uint64_t> last;
    for (const std::uint64_t identity : other) {
        if (led.contains(identity)) {
            last = identity;
        } else {
            followers[last].push_back(identity);
        }
    }
    std::vector<std::uint64_t> order = followers[std::nullopt];
    for (const std::uint64_t identity : leading) {
        order.push_back(identity);
        std::ranges::copy(followers[identity], std::back_inserter(order));
    }
    return order;
}

Record mergedFields(const Record& base, const Record& mine, const Record& theirs, Side winner) {
    Record merged = mine;
    for (const Record* keys : {&base, &theirs}) {
        for (const auto& [key, value] : *keys) {
            if (keys == &base || !base[key].isSet()) {
                merged.set(key, mergedValue(key, base[key], mine[key], theirs[key], winner));
            }
        }
    }
    return merged;
}

std::optional<Record> cleanlyMerged(const Record& base, const Record& mine, const Record& theirs) {
    Record merged = mergedFields(base, mine, theirs, Side::Mine);
    return merged == mergedFields(base, mine, theirs, Side::Theirs) ? std::optional(std::move(merged))
                                                                    : std::nullopt;
}

std::vector<Path> differingFields(const Record& a, const Record& b) {
    std::vector<Path> paths;
    addDifferences(a, b, {}, paths);
    return paths;
}

} // namespace retake
