#include "editor/art/palette_edits.h"

#include "editor/art/color_match.h"
#include "editor/art/quantize.h"
#include "editor/core/edits.h"
#include "editor/core/names.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

#include <numeric>

namespace retake {
namespace {

Project withEachColor(const Project& project, const AssetKey& owner, const Entries& entries,
                      const std::function<Color(const PaletteFamily&, int)>& color) {
    PaletteFamily family = PaletteFamily::of(project, owner);
    if (std::ranges::all_of(entries, [&](int entry) { return family.lockOn(entry); })) {
        family.requireFree(entries);
    }
    for (int entry = 0; entry < family.size(); ++entry) {
        if ((entries.empty() || entries.contains(entry)) && !family.lockOn(entry)) {
            family.setColor(entry, color(family, entry));
        }
    }
    return family.writtenTo(project);
}

/// The entry that has the colour, for choice one that does not cycle.
std::optional<int> entryWith(const PaletteFamily& family, Color color) {
    std::optional<int> found;
    for (int entry = 0; entry < std::min(family.size(), mostPaletteColors); ++entry) {
        if (colorDistance(family.props.colors[entry], color) == 0 &&
            (!found || (family.cycles(*found) && !family.cycles(entry)))) {
            found = entry;
        }
    }
    return found;
}

bool anyRangeIsCalled(const Project& project, const std::string& name) {
    return std::ranges::any_of(project.names(AssetKind::Palette), [&](const std::string& each) {
        const auto* palette = project.find<Palette>(each);
        return palette && std::ranges::count(palette->props->ranges, name, &ColorRange::name) > 0;
    });
}

} // namespace

Project withClearEntry(const Project& project, const std::string& image) {
    if (require<Image>(project, image).clearTexel()) {
        return project;
    }
    PaletteFamily family = PaletteFamily::of(project, {AssetKind::Image, image});
    family.addClearEntry();
    return family.writtenTo(project);
}

Project withImageMatchedToPalette(const Project& project, const std::string& image) {
    const std::string palette = paletteOfImage(project, image);
    if (palette.empty()) {
        return project;
    }
    PaletteFamily family = PaletteFamily::of(project, {AssetKind::Palette, baseOf(project, palette)});
    if (family.images.contains(image)) {
        return project;
    }
    if (family.size() > mostPaletteColors) {
        throw Failure("", 0,
                      phrase("the palette %1 has more colours than an image can", inQuotes(family.base)));
    }
    const auto& given = require<Image>(project, image);
    const Image own = given.isIndexed() ? given : toIndexed(given, extractPalette({&given}));
    const std::vector<Color>& colors = own.palette();
    const UseCounts counts = useCountsOf(own);
    // What room there is goes to clear, and then to the colours that cover most.
    std::vector<int> byNeed(colors.size());
    std::iota(byNeed.begin(), byNeed.end(), 0);
    if (family.size() + int(colors.size()) > mostPaletteColors) {
        std::ranges::stable_sort(
            byNeed, {}, [&](int entry) { return std::pair(colors[entry].alpha() != 0, -counts[entry]); });
    }
    std::vector<int> places(colors.size());
    for (const int entry : byNeed) {
        const Color color = family.props.vga ? withVgaPrecision(colors[entry]) : colors[entry];
        if (given.isIndexed() && entry < family.size() && family.props.colors[entry] == color) {
            places[entry] = entry;
        } else if (counts[entry] > 0) {
            if (const bool lacking = !entryWith(family, color); lacking && color.alpha() == 0) {
                family.addClearEntry();
            } else if (lacking && family.size() < mostPaletteColors) {
                family.append(color);
            }
            places[entry] =
                entryWith(family, color).value_or(ColorMatcher(family.props.colors).nearest(color));
        }
    }
    family.images.emplace(image, remapped(own, places, family.props.colors));
    return family.writtenTo(project);
}

Project withColor(const Project& project, const AssetKey& owner, int entry, Color color) {
    PaletteFamily family = PaletteFamily::of(project, owner);
    family.requireFree({entry});
    family.setColor(entry, color);
    return family.writtenTo(project);
}

Project withColorAdded(const Project& project, const AssetKey& owner, Color color) {
    PaletteFamily family = PaletteFamily::of(project, owner);
    family.append(color);
    return family.writtenTo(project);
}

Project withRamp(const Project& project, const AssetKey& owner, int first, int last, RampPath path) {
    if (last - first < 2) {
        throw Failure("", 0,
                      phrase("a ramp fills the entries between two others; select at least three in a row"));
    }
    PaletteFamily family = PaletteFamily::of(project, owner);
    if (first < 0 || last >= family.size()) {
        family.requireFree({first, last});
    }
    for (int entry = first + 1; entry < last; ++entry) {
        family.requireFree({entry});
        family.setColor(entry, colorBetween(family.colors()[first], family.colors()[last], entry - first,
                                            last - first, path));
    }
    return family.writtenTo(project);
}

Project withColorsShifted(const Project& project, const AssetKey& owner, const Entries& entries,
                          ColorShift shift) {
    return withEachColor(project, owner, entries, [shift](const PaletteFamily& family, int entry) {
        return shifted(family.colors()[entry], shift);
    });
}

Project withBaseColors(const Project& project, const AssetKey& swap, const Entries& entries) {
    return withEachColor(project, swap, entries,
                         [](const PaletteFamily& family, int entry) { return family.props.colors[entry]; });
}

Project withVga(const Project& project, const AssetKey& owner, bool vga) {
    PaletteFamily family = PaletteFamily::of(project, owner);
    family.props.vga = vga;
    for (int entry = 0; vga && entry < family.size(); ++entry) {
        if (!family.lockOn(entry)) {
            family.props.colors[entry] = withVgaPrecision(family.props.colors[entry]);
            for (auto& [name, colors] : family.swaps) {
                colors[entry] = withVgaPrecision(colors[entry]);
            }
        }
    }
    return family.writtenTo(project);
}

Project withRange(const Project& project, const AssetKey& owner, std::size_t position, ColorRange range) {
    PaletteFamily family = PaletteFamily::of(project, owner);
    std::vector<ColorRange>& ranges = family.props.ranges;
    if (range.first < 0 || range.first > range.last || range.last >= family.size()) {
        throw Failure("", 0, phrase("a range runs from one of the palette's entries to a later one"));
    }
    position = std::min(position, ranges.size());
    const std::string oldName = position < ranges.size() ? ranges[position].name : "";
    if (position < ranges.size()) {
        ranges.erase(ranges.begin() + std::ptrdiff_t(position));
    }
    const auto isTaken = [&] { return std::ranges::count(ranges, range.name, &ColorRange::name) > 0; };
    if (range.name.empty()) {
        int number = 0;
        do {
            range.name = (range.cycle == CycleMode::Off ? "range-" : "cycle-") + std::to_string(++number);
        } while (isTaken());
    } else if (isTaken()) {
        throw Failure("", 0, phrase("the palette already has a range called %1", inQuotes(range.name)));
    }
    for (const ColorRange& other : ranges) {
        if (range.cycle != CycleMode::Off && other.cycle != CycleMode::Off && range.first <= other.last &&
            other.first <= range.last) {
            throw Failure("", 0, phrase("some of these entries already cycle, in %1", inQuotes(other.name)));
        }
    }
    ranges.insert(ranges.begin() + std::ptrdiff_t(position), range);
    const Project next = family.writtenTo(project);
    return oldName.empty() || anyRangeIsCalled(next, oldName)
               ? next
               : withUsesRenamed(next, "range", oldName, range.name);
}

Project withoutRange(const Project& project, const AssetKey& owner, std::size_t position) {
    PaletteFamily family = PaletteFamily::of(project, owner);
    if (position < family.props.ranges.size()) {
        family.props.ranges.erase(family.props.ranges.begin() + std::ptrdiff_t(position));
    }
    return family.writtenTo(project);
}

} // namespace retake
