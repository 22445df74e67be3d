#include "runtime/content/palette.h"

namespace retake {

const Binding<ColorRange>& ColorRange::schema() {
    using T = ColorRange;
    static const auto binding =
        Binding<T>("a range")
            .add("name", &T::name, "What triggers and scripts call it.")
            .add("first", &T::first, "Its first entry, counted from 0.",
                 {.min = 0, .max = mostPaletteColors - 1})
            .add("last", &T::last, "Its last entry.", {.min = 0, .max = mostPaletteColors - 1})
            .add("locked", &T::locked, "Its entries cannot be changed, moved or merged.")
            .add("cycle", &T::cycle, "Which way its colours move through its entries.",
                 {.choices = {"off", "forward", "backward", "ping_pong"}})
            .add("speed", &T::speed, "Entries that each colour moves in a second.",
                 {.unit = "/s",
                  .min = 0,
                  .max = ticksPerSecond,
                  .when = "cycle",
                  .is = {"forward", "backward", "ping_pong"}});
    return binding;
}

const Binding<PaletteProps>& PaletteProps::schema() {
    using T = PaletteProps;
    static const auto binding =
        Binding<T>("a palette")
            .add("base", &T::base, "The palette that this one is a swap of.",
                 {.asset = AssetKind::Palette, .hidden = true})
            .add("vga", &T::vga, "Keeps each channel to 64 levels, as VGA had.", {.hidden = true})
            .add("colors", &T::colors, "Its colours, in order.", {.hidden = true})
            .add("ranges", &T::ranges, "Named runs of entries: ramps, and what cycles.", {.hidden = true})
            .add("images", &T::images, "The indexed images that are painted with it.",
                 {.asset = AssetKind::Image, .hidden = true});
    return binding;
}

std::string paletteOfImage(const Project& project, std::string_view image) {
    for (const std::string& name : project.names(AssetKind::Palette)) {
        const auto* palette = project.find<Palette>(name);
        if (palette && std::ranges::count(palette->props->images, image) > 0) {
            return name;
        }
    }
    return "";
}

int cycledEntry(const ColorRange& range, int entry, std::int64_t steps) {
    const int count = range.last - range.first + 1;
    if (count < 2 || !range.contains(entry) || range.cycle == CycleMode::Off) {
        return entry;
    }
    int moved = int(steps % count);
    if (range.cycle == CycleMode::PingPong) {
        const int there = count - 1;
        moved = there - std::abs(floorMod(int(steps % (there + there)), there + there) - there);
    }
    return range.first +
           floorMod(entry - range.first + (range.cycle == CycleMode::Backward ? moved : -moved), count);
}

std::vector<Color> cycled(std::vector<Color> colors, const std::vector<ColorRange>& ranges,
                          std::int64_t tick) {
    const std::vector<Color> still = colors;
    for (ColorRange range : ranges) {
        range.last = std::min(range.last, int(colors.size()) - 1);
        const auto steps = std::int64_t(double(tick) * range.speed / ticksPerSecond);
        for (int entry = range.first; range.cycle != CycleMode::Off && entry <= range.last; ++entry) {
            colors[entry] = still[cycledEntry(range, entry, steps)];
        }
    }
    return colors;
}

} // namespace retake
