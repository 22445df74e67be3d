#include "runtime/world/sprite_effects.h"

#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/content/palette.h"
#include "runtime/world/staging.h"

namespace retake {
namespace {

using CycleKey = std::pair<std::string, std::string>;

PaletteFade fadeFrom(const WorldState& world, const Swap& swap, double seconds) {
    if (ticksOf(seconds) <= 0) {
        return {};
    }
    return {(swap.fade ? *swap.fade : PaletteFade()).sharesAt(world.tick, swap.palette), world.tick,
            ticksOf(seconds)};
}

/// Nothing when the level lacks the layer.
std::optional<std::string_view> writtenSwap(const Level& level, Id layer) {
    const Layer* found = layer ? level.findLayer(layer) : nullptr;
    if (layer && !found) {
        return std::nullopt;
    }
    return found ? found->props->palette : level.props->palette;
}

const ColorRange* findRange(const Project& project, const CycleKey& key) {
    const auto* palette = project.find<Palette>(key.first);
    if (!palette) {
        return nullptr;
    }
    const auto found = std::ranges::find(palette->props->ranges, key.second, &ColorRange::name);
    return found == palette->props->ranges.end() ? nullptr : &*found;
}

CycleKey requireRange(const Project& project, const std::string& palette, const std::string& range) {
    requireAsset(project, {AssetKind::Palette, palette});
    CycleKey key{familyOfPalette(project, palette), range};
    requireAsset(project, {AssetKind::Palette, key.first});
    if (!findRange(project, key)) {
        std::vector<std::string> names;
        std::ranges::transform(project.find<Palette>(key.first)->props->ranges, std::back_inserter(names),
                               &ColorRange::name);
        throw Failure("", 0,
                      phrase("no range %1 in palette %2; it has %3", inQuotes(range), inQuotes(key.first),
                             quotedList(names)));
    }
    return key;
}

// The keys of what is remembered, among the fields kept for the level itself. Saved games hold them.

std::string keptKey(Id layer) {
    return layer ? "palette of " + layer.text() : "palette";
}

std::string keptKey(const char* what, const CycleKey& key) {
    return std::string(what) + " of " + key.second + " in " + key.first;
}

Record& keptFields(WorldState& world) {
    return world.staging->kept[world.levelName].entities[Id{}].fields;
}

void restoreCycles(WorldState& world, const Record& kept) {
    for (const std::string& name : world.project.names(AssetKind::Palette)) {
        const auto* palette = world.project.find<Palette>(name);
        for (const ColorRange& range : palette ? palette->props->ranges : std::vector<ColorRange>()) {
            const CycleKey key{name, range.name};
            const Value& written = kept[keptKey("speed", key)];
            if (const std::optional<double> speed =
                    written.isSet() ? parseNumber(written.text()) : std::nullopt) {
                world.palettes.cycles[key] = {0, world.tick, std::clamp<double>(*speed, 0, ticksPerSecond),
                                              kept[keptKey("cycling", key)].text() == "true"};
            }
        }
    }
}

void add(Hasher& hasher, const PaletteFade& fade, std::int64_t tick) {
    if (!fade.isOver(tick)) {
        hasher.add(fade.start).add(fade.ticks);
        for (const PaletteShare& share : fade.from) {
            hasher.add(share.palette).add(share.weight);
        }
    }
}

} // namespace

SpriteEffects& effectsOf(LiveEntity& entity) {
    if (!entity.effects) {
        entity.effects = std::make_shared<SpriteEffects>();
    }
    return *entity.effects;
}

void flashEntity(const WorldState& world, LiveEntity& entity, Color color, double seconds) {
    SpriteEffects& effects = effectsOf(entity);
    effects.flash = color;
    effects.flashTicks = ticksOf(seconds);
    effects.flashEnd = world.shownTick + effects.flashTicks;
}

Color timedFlashOf(const WorldState& world, const LiveEntity& entity) {
    const SpriteEffects* effects = entity.effects.get();
    if (!effects || world.shownTick >= effects->flashEnd) {
        return {};
    }
    const Color color = effects->flash;
    return Color::of(color.red(), color.green(), color.blue(),
                     int(color.alpha() * (effects->flashEnd - world.shownTick) / effects->flashTicks));
}

void swapPalette(World& game, LiveEntity& entity, const std::string& palette, double seconds) {
    const std::string before = game.field(entity.handle, "sprite", "palette").text();
    game.setField(entity.handle, "sprite", "palette", palette);
    // Asking again on every tick must not hold a fade back.
    if (palette != before || ticksOf(seconds) <= 0) {
        PaletteFade& fade = effectsOf(entity).fade;
        fade = fadeFrom(game.state(), {before, &fade}, seconds);
    }
}

void swapPalette(WorldState& world, Id layer, const std::string& palette, double seconds) {
    if (!palette.empty()) {
        requireAsset(world.project, {AssetKind::Palette, palette});
    }
    const Swap before = world.palettes.swapOf(layer, writtenSwap(*world.level->placed(), layer).value_or(""));
    if (palette != before.palette || ticksOf(seconds) <= 0) {
        PaletteFade fade = fadeFrom(world, before, seconds);
        world.palettes.swaps[layer] = {palette, std::move(fade)};
    }
}

void controlCycle(WorldState& world, const std::string& palette, const std::string& range, bool running,
                  std::optional<double> speed) {
    const CycleKey key = requireRange(world.project, palette, range);
    CycleControl& control =
        world.palettes.cycles.try_emplace(key, CycleControl::of(*findRange(world.project, key)))
            .first->second;
    control = {control.progressAt(world.tick), world.tick,
               std::clamp<double>(speed.value_or(control.speed), 0, ticksPerSecond), running};
}

void rememberSwap(WorldState& world, Id layer) {
    const Swap swap = world.palettes.swapOf(layer, writtenSwap(*world.level->placed(), layer).value_or(""));
    keptFields(world).set(keptKey(layer), std::string(swap.palette));
}

void rememberCycle(WorldState& world, const std::string& palette, const std::string& range) {
    const CycleKey key = requireRange(world.project, palette, range);
    const CycleControl& control = world.palettes.cycles.at(key);
    keptFields(world).set(keptKey("speed", key), numberText(control.speed));
    keptFields(world).set(keptKey("cycling", key), std::string(control.running ? "true" : "false"));
}

void restorePalettes(WorldState& world) {
    world.palettes = {};
    const auto level = world.staging->kept.find(world.levelName);
    if (level == world.staging->kept.end() || !level->second.entities.contains(Id{})) {
        return;
    }
    const Record& kept = keptFields(world);
    std::vector<Id> holders{Id{}};
    std::ranges::transform(world.level->placed()->layers, std::back_inserter(holders),
                           [](const Ptr<Layer>& layer) { return layer->id(); });
    for (const Id holder : holders) {
        if (const Value& palette = kept[keptKey(holder)]; palette.isSet()) {
            world.palettes.swaps[holder] = {palette.text()};
        }
    }
    restoreCycles(world, kept);
}

void applyPaletteEdits(WorldState& world, const Project& before, const Level& levelBefore) {
    std::erase_if(world.palettes.swaps, [&](const auto& swap) {
        return writtenSwap(levelBefore, swap.first) != writtenSwap(*world.level->placed(), swap.first);
    });
    std::erase_if(world.palettes.cycles, [&](const auto& cycle) {
        const ColorRange* old = findRange(before, cycle.first);
        const ColorRange* now = findRange(world.project, cycle.first);
        return !old || !now || old->speed != now->speed || old->cycle != now->cycle;
    });
}

void hashEffects(const WorldState& world, const LiveEntity& entity, Hasher& hasher) {
    if (const SpriteEffects* effects = entity.effects.get()) {
        if (world.tick < effects->flashEnd) {
            hasher.add(effects->flash.argb).add(effects->flashEnd).add(effects->flashTicks);
        }
        add(hasher, effects->fade, world.tick);
        if (const std::optional<Vec2>& place = effects->hold.place) {
            hasher.add(place->x).add(place->y);
        }
    }
}

void hashPalettes(const WorldState& world, Hasher& hasher) {
    for (const auto& [holder, choice] : world.palettes.swaps) {
        add(hasher.add(holder.bits).add(choice.palette), choice.fade, world.tick);
    }
    for (const auto& [key, control] : world.palettes.cycles) {
        hasher.add(key.first).add(key.second).add(control.progressAt(world.tick));
        hasher.add(control.speed).add(control.running);
    }
}

} // namespace retake
