#include "runtime/render/palette_effects.h"

#include "runtime/content/palette.h"

namespace retake {

std::vector<PaletteShare> PaletteFade::sharesAt(std::int64_t tick, std::string_view palette) const {
    std::vector<PaletteShare> shares{{std::string(palette)}};
    if (isOver(tick) || ticks <= 0) {
        return shares;
    }
    const std::int64_t left = std::min<std::int64_t>(start + ticks - tick, ticks);
    for (const PaletteShare& old : from) {
        if (const int weight = int(old.weight * left / ticks); weight > 0 && old.palette != palette) {
            shares.front().weight -= weight;
            shares.push_back({old.palette, weight});
        }
    }
    return shares;
}

CycleControl CycleControl::of(const ColorRange& range) {
    return {.speed = range.speed, .running = range.cycle != CycleMode::Off};
}

Swap PaletteEffects::swapOf(Id holder, std::string_view written, const Swap* outer) const {
    const auto found = swaps.find(holder);
    return found == swaps.end() ? Swap{written, nullptr, outer}
                                : Swap{found->second.palette, &found->second.fade, outer};
}

std::string_view familyOfPalette(const Project& project, std::string_view palette) {
    const auto* found = palette.empty() ? nullptr : project.find<Palette>(palette);
    return !found ? std::string_view() : found->props->base.empty() ? palette : found->props->base;
}

bool cyclesBetween(const Project& project, std::int64_t from, std::int64_t to) {
    const auto steps = [&](const ColorRange& range) {
        const CycleControl control = CycleControl::of(range);
        return control.stepsAt(from) != control.stepsAt(to);
    };
    return std::ranges::any_of(project.names(AssetKind::Palette), [&](const std::string& name) {
        const auto* palette = project.find<Palette>(name);
        return palette && !palette->props->images.empty() &&
               std::ranges::any_of(palette->props->ranges, steps);
    });
}

} // namespace retake
