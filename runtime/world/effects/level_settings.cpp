#include "runtime/base/phrase.h"
#include "runtime/world/effects/effects_state.h"
#include "runtime/world/staging.h"

namespace retake {
namespace {

Value writtenIn(const Level& level, const Field& field) {
    Diagnostics reportedOnLoading;
    const Value& written = valueAt(level.props.record(), pathOfEffect(field));
    const Value typed = written.isSet() ? conform(field, written, "", reportedOnLoading) : Value();
    return typed.isSet() && reportedOnLoading.empty() ? typed : field.defaultValue;
}

Value valueOf(const EffectChange& change, std::int64_t tick) {
    const double share = change.ramp.shareAt(tick);
    if (const auto* from = change.from.as<double>(); from && change.to.as<double>() && share < 1) {
        return *from + (*change.to.as<double>() - *from) * share;
    }
    if (const auto* from = change.from.as<Color>()) {
        return mixedColor(*from, *change.to.as<Color>(), share);
    }
    return change.to;
}

/// Among the fields that are kept for the level itself. Saved games hold it.
std::string keptKey(std::string_view key) {
    return "effect " + std::string(key);
}

} // namespace

void setEffect(WorldState& world, std::string_view key, const Value& value, double seconds) {
    const Field& field = requireEffect(key);
    const Value typed = checked(field, value);
    if (field.asset && !typed.text().empty()) {
        requireAsset(world.project, {*field.asset, typed.text()});
    }
    EffectsState& effects = *world.effects;
    // Asking again on every tick must not hold a fade back.
    if (const auto old = effects.changes.find(key);
        old == effects.changes.end() || old->second.to != typed || ticksOf(seconds) <= 0) {
        effects.changes[field.key] = {effectOf(world, key), typed, {world.shownTick, ticksOf(seconds)}};
        effects.currentOf.reset();
    }
}

Value effectOf(const WorldState& world, std::string_view key) {
    const auto change = world.effects->changes.find(key);
    return change == world.effects->changes.end() ? writtenIn(*world.level->placed(), requireEffect(key))
                                                  : valueOf(change->second, world.shownTick);
}

void rememberEffect(WorldState& world, std::string_view key) {
    world.staging->kept[world.levelName].entities[Id{}].fields.set(
        keptKey(key), world.effects->changes.find(key)->second.to.text());
}

void restoreEffects(WorldState& world) {
    world.effects->changes.clear();
    world.effects->currentOf.reset();
    const auto level = world.staging->kept.find(world.levelName);
    if (level == world.staging->kept.end() || !level->second.entities.contains(Id{})) {
        return;
    }
    for (const Field& field : changeableEffects().fields) {
        if (const Value& kept = level->second.entities[Id{}].fields[keptKey(field.key)]; kept.isSet()) {
            try {
                setEffect(world, field.key, Unparsed{kept.text()}, 0);
            } catch (const Failure& failure) {
                world.outbox.report(
                    {AssetKey{AssetKind::Level, world.levelName}.path(), 0,
                     phrase("cannot put back what a trigger set: %1", failure.diagnostic.message)});
            }
        }
    }
}

const LevelEffects& levelEffectsOf(const WorldState& world) {
    EffectsState& effects = *world.effects;
    const Props<LevelProps>& level = world.level->placed()->props;
    if (effects.currentOf && &**effects.currentOf == &*level && world.shownTick <= effects.currentUntil) {
        return effects.current;
    }
    effects.currentOf = level;
    effects.currentUntil = std::numeric_limits<std::int64_t>::max();
    effects.current = LevelEffects::of(*level);
    if (!effects.changes.empty()) {
        Record record = level.record();
        for (const auto& [key, change] : effects.changes) {
            record = withValueAt(record, pathOfEffect(requireEffect(key)), valueOf(change, world.shownTick));
            effects.currentUntil =
                change.ramp.end() > world.shownTick ? world.shownTick : effects.currentUntil;
        }
        effects.current = {share(Lighting::schema().decode(record["lighting"].record())),
                           share(Weather::schema().decode(record["weather"].record())),
                           share(FogOfWar::schema().decode(record["fog_of_war"].record()))};
    }
    return effects.current;
}

void applyEffectEdits(WorldState& world, const Level& before) {
    std::erase_if(world.effects->changes, [&](const auto& change) {
        const Field& field = requireEffect(change.first);
        return writtenIn(before, field) != writtenIn(*world.level->placed(), field);
    });
    world.effects->currentOf.reset();
    noteGlances(world);
}

void hashLevelEffects(const WorldState& world, Hasher& hasher) {
    for (const auto& [key, change] : world.effects->changes) {
        change.to.addTo(hasher.add(key));
        valueOf(change, world.shownTick).addTo(hasher);
    }
}

} // namespace retake
