#include "editor/art/palette_order.h"

#include "editor/art/color_match.h"
#include "editor/art/layers.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

#include <numeric>

namespace retake {
namespace {

constexpr int spare = -1;
constexpr Color spareColor{0xff000000};

std::vector<int> inOrder(int count) {
    std::vector<int> entries(count);
    std::iota(entries.begin(), entries.end(), 0);
    return entries;
}

/// `sources` holds, for each new entry, the old one whose colour it has.
std::vector<int> placesOf(const std::vector<int>& sources, int oldCount) {
    std::vector<int> places(oldCount);
    for (int place = 0; place < int(sources.size()); ++place) {
        if (sources[place] != spare) {
            places[sources[place]] = place;
        }
    }
    return places;
}

void rearrange(PaletteFamily& family, const std::vector<int>& sources, const std::vector<int>& places) {
    const auto gather = [&](std::vector<Color>& colors) {
        std::vector<Color> next(sources.size());
        std::ranges::transform(sources, next.begin(),
                               [&](int source) { return source == spare ? spareColor : colors[source]; });
        colors = std::move(next);
    };
    gather(family.props.colors);
    for (auto& [name, colors] : family.swaps) {
        gather(colors);
    }
    for (auto& [name, image] : family.images) {
        image = remapped(image, places, family.props.colors);
    }
}

void follow(ColorRange& range, const Entries& moved, int before, const std::vector<int>& sources,
            const std::vector<int>& places) {
    std::vector<int> members = inOrder(int(places.size()));
    std::erase_if(members, [&](int entry) { return !range.contains(entry); });
    const auto isMoved = [&](int entry) { return moved.contains(entry); };
    if (!std::ranges::all_of(members, isMoved) && (before < range.first || before > range.last + 1)) {
        std::erase_if(members, isMoved);
    }
    if (members.empty()) {
        return;
    }
    const auto [first, last] = std::ranges::minmax(members, {}, [&](int entry) { return places[entry]; });
    std::vector<int> others(sources.begin() + places[first], sources.begin() + places[last] + 1);
    std::erase_if(others, isMoved);
    if (!std::ranges::is_sorted(others) ||
        !std::ranges::all_of(others, [&](int entry) { return range.contains(entry); })) {
        throw Failure("", 0,
                      phrase("that would split the range %1 around locked entries", inQuotes(range.name)));
    }
    range.first = places[first];
    range.last = places[last];
}

/// `heirs` gives, for each entry that goes, one that stays.
Rearranged withEntriesReplaced(const Project& project, PaletteFamily family,
                               const std::map<int, int>& heirs) {
    int lastLocked = family.size() - 1;
    while (lastLocked >= 0 && !family.lockOn(lastLocked)) {
        --lastLocked;
    }
    std::vector<int> sources;
    std::vector<int> keptBefore{0};
    for (int entry = 0; entry < family.size(); ++entry) {
        if (!heirs.contains(entry) || entry < lastLocked) {
            sources.push_back(heirs.contains(entry) ? spare : entry);
        }
        keptBefore.push_back(int(sources.size()));
    }
    std::vector<int> places = placesOf(sources, family.size());
    const UseCounts counts = family.useCounts();
    bool changesLook = false;
    for (const auto& [entry, heir] : heirs) {
        places[entry] = places[heir];
        changesLook = changesLook || (counts[entry] > 0 && colorDistance(family.props.colors[entry],
                                                                         family.props.colors[heir]) != 0);
    }
    for (ColorRange& range : family.props.ranges) {
        range.first = keptBefore[std::clamp(range.first, 0, family.size())];
        range.last = keptBefore[std::clamp(range.last + 1, 0, family.size())] - 1;
    }
    std::erase_if(family.props.ranges, [](const ColorRange& range) { return range.first > range.last; });
    rearrange(family, sources, places);
    for (auto& [name, image] : family.images) {
        if (changesLook && !image.layers().empty()) {
            image = stacked(image.layers());
        }
    }
    return {family.writtenTo(project), std::move(places)};
}

bool areAlike(const PaletteFamily& family, int a, int b) {
    const auto alikeIn = [=](const std::vector<Color>& colors) {
        return colorDistance(colors[a], colors[b]) == 0;
    };
    return alikeIn(family.props.colors) &&
           std::ranges::all_of(family.swaps, [&](const auto& swap) { return alikeIn(swap.second); });
}

} // namespace

Rearranged withEntriesSorted(const Project& project, const AssetKey& owner, const Entries& entries,
                             ColorOrder order) {
    PaletteFamily family = PaletteFamily::of(project, owner);
    const UseCounts counts = order == ColorOrder::Use ? family.useCounts() : UseCounts(family.size());
    std::map<std::vector<bool>, std::vector<int>> byRanges;
    for (int entry = 0; entry < family.size(); ++entry) {
        if ((entries.empty() || entries.contains(entry)) && !family.lockOn(entry) && !family.cycles(entry)) {
            std::vector<bool> holders(family.props.ranges.size());
            std::transform(family.props.ranges.begin(), family.props.ranges.end(), holders.begin(),
                           [entry](const ColorRange& range) { return range.contains(entry); });
            byRanges[holders].push_back(entry);
        }
    }
    std::vector<int> sources = inOrder(family.size());
    for (const auto& [holders, group] : byRanges) {
        std::vector<int> sorted = group;
        std::ranges::stable_sort(sorted, {}, [&](int entry) {
            return std::pair(sortKey(family.colors()[entry], order), -counts[entry]);
        });
        for (std::size_t index = 0; index < group.size(); ++index) {
            sources[group[index]] = sorted[index];
        }
    }
    std::vector<int> places = placesOf(sources, family.size());
    rearrange(family, sources, places);
    return {family.writtenTo(project), std::move(places)};
}

Rearranged withEntriesMoved(const Project& project, const AssetKey& owner, const Entries& entries,
                            int before) {
    PaletteFamily family = PaletteFamily::of(project, owner);
    family.requireFree(entries);
    std::vector<int> order = inOrder(family.size());
    std::erase_if(order, [&](int entry) { return entries.contains(entry) || family.lockOn(entry); });
    order.insert(std::ranges::lower_bound(order, before), entries.begin(), entries.end());
    std::vector<int> sources = inOrder(family.size());
    for (auto next = order.begin(); int& source : sources) {
        source = family.lockOn(source) ? source : *next++;
    }
    std::vector<int> places = placesOf(sources, family.size());
    for (ColorRange& range : family.props.ranges) {
        follow(range, entries, before, sources, places);
    }
    rearrange(family, sources, places);
    return {family.writtenTo(project), std::move(places)};
}

Rearranged withEntriesMerged(const Project& project, const AssetKey& owner, Entries entries, int kept) {
    const PaletteFamily family = PaletteFamily::of(project, owner);
    if (entries.erase(kept) == 0 || entries.empty() || kept >= family.size()) {
        throw Failure("", 0, phrase("select at least two entries to merge"));
    }
    family.requireFree(entries);
    std::map<int, int> heirs;
    for (const int entry : entries) {
        heirs[entry] = kept;
    }
    return withEntriesReplaced(project, family, heirs);
}

Rearranged withoutEntries(const Project& project, const AssetKey& owner, const Entries& entries) {
    const PaletteFamily family = PaletteFamily::of(project, owner);
    family.requireFree(entries);
    std::vector<int> left = inOrder(family.size());
    std::erase_if(left, [&](int entry) { return entries.contains(entry); });
    if (left.empty()) {
        throw Failure("", 0, phrase("a palette keeps at least one colour"));
    }
    const std::vector<Color>& colors = family.props.colors;
    const UseCounts counts = family.useCounts();
    std::map<int, int> heirs;
    for (const int entry : entries) {
        heirs[entry] = std::ranges::min(left, {}, [&](int other) {
            return std::pair(colorDistance(colors[entry], colors[other]), family.cycles(other));
        });
        if (counts[entry] > 0 && colors[entry].alpha() == 0 && colors[heirs[entry]].alpha() != 0) {
            throw Failure("", 0, phrase("the art's clear pixels need entry %1", entry));
        }
    }
    return withEntriesReplaced(project, family, heirs);
}

Rearranged withoutDuplicateEntries(const Project& project, const AssetKey& owner) {
    const PaletteFamily family = PaletteFamily::of(project, owner);
    std::map<int, int> heirs;
    for (int entry = 0; entry < family.size(); ++entry) {
        for (int earlier = 0; earlier < entry && !family.isInRange(entry); ++earlier) {
            if (!family.isInRange(earlier) && areAlike(family, earlier, entry)) {
                heirs.try_emplace(entry, earlier);
            }
        }
    }
    return withEntriesReplaced(project, family, heirs);
}

Rearranged withoutUnusedEntries(const Project& project, const AssetKey& owner) {
    const PaletteFamily family = PaletteFamily::of(project, owner);
    if (family.images.empty()) {
        throw Failure("", 0,
                      phrase("no image is painted with this palette, so none of its colours is in use"));
    }
    const std::vector<Color>& colors = family.props.colors;
    const UseCounts counts = family.useCounts();
    const auto clear = std::ranges::find(colors, 0, &Color::alpha) - colors.begin();
    const int busiest = int(std::ranges::max_element(counts) - counts.begin());
    std::map<int, int> heirs;
    for (int entry = 0; entry < family.size(); ++entry) {
        if (counts[entry] == 0 && entry != clear && entry != busiest && !family.isInRange(entry)) {
            heirs[entry] = busiest;
        }
    }
    return withEntriesReplaced(project, family, heirs);
}

} // namespace retake
