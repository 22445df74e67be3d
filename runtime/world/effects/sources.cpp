#include "runtime/base/phrase.h"
#include "runtime/content/effect_components.h"
#include "runtime/content/particles_component.h"
#include "runtime/render/effects/lightning.h"
#include "runtime/world/effects/effects_state.h"
#include "runtime/world/movers.h"
#include "runtime/world/systems.h"

namespace retake {
namespace {

constexpr std::size_t mostRemnants = 1000;
/// An emitter that goes further than this in a tick has jumped, and leaves no trail on the way.
constexpr int longestStride = 64;
constexpr int thunderDelay = 18;

void setMember(std::set<Handle>& members, Handle entity, bool isMember) {
    if (isMember) {
        members.insert(entity);
    } else {
        members.erase(entity);
    }
}

/// The one for the next picture.
Emission& latestEmission(const WorldState& world, EffectHolder& holder) {
    std::vector<Emission>& all = holder.emissions;
    if (all.back().from != world.shownTick) {
        const std::int64_t earliest =
            world.shownTick - ticksOf(holder.entity->components->particles->lifetime);
        if (all.size() % 64 == 0 && all[1].from <= earliest) {
            all.erase(all.begin(), std::ranges::upper_bound(all, earliest, {}, &Emission::from) - 1);
        }
        const Emission last = all.back();
        all.push_back({world.shownTick, last.place, {}, last.direction, last.rate, last.timedBurst});
    }
    return all.back();
}

void startEmitting(const WorldState& world, EffectHolder& holder) {
    EffectSource source = sourceOf(*holder.entity);
    source.began = holder.began = world.shownTick;
    holder.emissions = source.firstEmissions(!holder.entity->home.empty());
}

bool thunders(const Weather& weather, std::uint32_t seed, std::int64_t tick) {
    return !weather.thunder.empty() && Strike::at(weather, seed, tick).age == thunderDelay;
}

} // namespace

EffectSource sourceOf(const LiveEntity& entity) {
    return {&entity.props(),
            entity.components.get(),
            entity.id,
            entity.layer,
            entity.position,
            entity.rotation,
            entity.scale,
            entity.facing,
            entity.walk ? entity.walk->heading : Vec2{double(entity.facing), 0}};
}

void defineEffects(WorldState& world, LiveEntity& entity) {
    EffectsState& effects = *world.effects;
    const Components& has = *entity.components;
    if (!has.hasEffects() && effects.holders.erase(entity.handle) == 0) {
        return;
    }
    setMember(effects.thundering, entity.handle, has.weather && !has.weather->thunder.empty());
    setMember(effects.seeing, entity.handle, has.sight != nullptr);
    setMember(effects.blockingSight, entity.handle, has.shadow && has.shadow->blocksSight);
    if (!has.hasEffects()) {
        return;
    }
    EffectHolder& holder = effects.holders[entity.handle];
    holder.entity = &entity;
    if (!has.particles) {
        holder.emissions.clear();
        return;
    }
    holder.emissions.empty() ? startEmitting(world, holder) : followEmitter(world, entity);
    if (has.particles->look == ParticlesComponent::Look::Sprite) {
        checkAsset(world, entity, "particles", "sprite");
    }
    if (std::string fault = has.particles->excess(); !fault.empty()) {
        Diagnostic warning = originOf(world, entity, "particles", "rate");
        world.outbox.report({warning.file, warning.line, std::move(fault), Severity::Warning});
    }
}

void followEmitter(WorldState& world, const LiveEntity& entity) {
    const auto found = world.effects->holders.find(entity.handle);
    if (found == world.effects->holders.end() || found->second.emissions.empty()) {
        return;
    }
    Emission now = sourceOf(entity).emissionAt(world.shownTick);
    const auto stateOf = [](const Emission& each) {
        return std::tuple(each.place, each.direction, each.rate, each.timedBurst);
    };
    if (stateOf(now) != stateOf(found->second.emissions.back())) {
        Emission& latest = latestEmission(world, found->second);
        const Point moved = latest.moved + now.place - latest.place;
        now.moved = std::max(std::abs(moved.x), std::abs(moved.y)) > longestStride ? Point{} : moved;
        now.burst = latest.burst;
        latest = now;
    }
}

void releaseEffects(WorldState& world, const LiveEntity& entity) {
    EffectsState& effects = *world.effects;
    const auto found = effects.holders.find(entity.handle);
    if (found == effects.holders.end()) {
        return;
    }
    if (const Ptr<ParticlesComponent>& particles = entity.components->particles;
        particles && entity.visible) {
        if (particles->active && particles->burstOn == ParticlesComponent::BurstOn::Destroyed) {
            burstParticles(world, entity);
        }
        Emission& last = latestEmission(world, found->second);
        last.rate = last.timedBurst = 0;
        while (!effects.remnants.empty() &&
               (effects.remnants.front().end < world.tick || effects.remnants.size() >= mostRemnants)) {
            effects.remnants.pop_front();
        }
        Remnant& remnant = effects.remnants.emplace_back(
            Remnant{entity.source, share(Components{.particles = particles}), sourceOf(entity),
                    std::move(found->second.emissions), world.shownTick + ticksOf(particles->lifetime)});
        remnant.source.has = remnant.components.get();
        remnant.source.began = found->second.began;
        remnant.source.emissions = remnant.emissions;
    }
    effects.holders.erase(found);
    for (std::set<Handle>* members : {&effects.thundering, &effects.seeing, &effects.blockingSight}) {
        members->erase(entity.handle);
    }
}

void burstParticles(WorldState& world, const LiveEntity& entity, std::optional<int> count) {
    if (!entity.components->particles) {
        throw Failure("", 0, phrase("the entity has no particles component"));
    }
    if (count && (*count < 0 || *count > limits::particlesPerEmitter)) {
        throw Failure("", 0, phrase("a burst has from 0 to %1 particles", limits::particlesPerEmitter));
    }
    followEmitter(world, entity);
    int& burst = latestEmission(world, world.effects->holders.at(entity.handle)).burst;
    burst =
        std::min(burst + count.value_or(entity.components->particles->burst), limits::particlesPerEmitter);
}

Atmosphere atmosphereOf(WorldState& world) {
    EffectsState& effects = *world.effects;
    effects.sources.clear();
    for (const auto& [handle, holder] : effects.holders) {
        const PlacedLayer* layer = world.level->findLayer(holder.entity->layer);
        if (holder.entity->visible && (!layer || layer->visible)) {
            EffectSource& source = effects.sources.emplace_back(sourceOf(*holder.entity));
            source.began = holder.began;
            source.emissions = holder.emissions;
        }
    }
    for (const Remnant& remnant : effects.remnants) {
        if (remnant.end >= world.tick) {
            effects.sources.push_back(remnant.source);
        }
    }
    std::ranges::sort(effects.sources, comesBefore);
    return {levelEffectsOf(world), effects.sources, world.level->placed()->props->background};
}

void beginEffects(WorldState& world, bool afresh) {
    EffectsState& effects = *world.effects;
    effects.remnants.clear();
    effects.dimming = {};
    effects.enteredAt = world.shownTick + world.pausedTicks;
    for (auto& [handle, holder] : effects.holders) {
        if (!holder.emissions.empty()) {
            startEmitting(world, holder);
        }
    }
    if (afresh) {
        effects.explored.erase(world.levelName);
    }
    restoreEffects(world);
    noteGlances(world);
}

void stepEffects(WorldState& world) {
    const Ptr<Weather>& weather = levelEffectsOf(world).weather;
    if (weather && thunders(*weather, 0, world.shownTick)) {
        world.outbox.play({weather->thunder});
    }
    for (const Handle handle : world.effects->thundering) {
        const LiveEntity& entity = *world.entities.find(handle);
        const EffectSource source = sourceOf(entity);
        const Rect view = world.camera.view();
        if (entity.visible && thunders(*source.has->weather, source.seed(), world.shownTick) &&
            Silhouette(world.project, source).bounds().intersects(view.grown(view.width / 2))) {
            playFieldSound(world, entity, "weather", "thunder");
        }
    }
    noteGlances(world);
}

} // namespace retake
