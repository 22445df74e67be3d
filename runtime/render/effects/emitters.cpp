#include "runtime/content/particles_component.h"
#include "runtime/content/shown_frame.h"
#include "runtime/render/effects/effect_pass.h"

namespace retake {
namespace {

using Look = ParticlesComponent::Look;

int turnOf(double degrees) {
    return roundToInt(std::fmod(degrees, 360) * SwarmHead::turn / 360);
}

int ticksIn(double seconds) {
    return std::max(roundToInt(seconds * ticksPerSecond), 1);
}

/// Calls `visit(const Spell&)` for those whose particles may be alive, oldest first.
void forEachSpell(const EffectSource& source, std::int64_t tick, const auto& visit) {
    const ParticlesComponent& particles = *source.has->particles;
    const std::int64_t earliest = tick + 1 - ticksIn(particles.lifetime);
    const std::span<const Emission> all = source.emissions;
    for (std::size_t index = 0; index < all.size(); ++index) {
        const Emission& emission = all[index];
        const std::int64_t first = std::max(emission.from, earliest);
        const std::int64_t last = index + 1 < all.size() ? std::min(all[index + 1].from - 1, tick) : tick;
        const bool isWhole = first == emission.from;
        if (first <= last &&
            (emission.rate > 0 || emission.timedBurst > 0 || (isWhole && emission.burst > 0))) {
            visit(Spell{int(first), int(last), (particles.trail ? emission : all.back()).place,
                        isWhole && particles.trail ? emission.moved : Point{}, turnOf(emission.direction),
                        roundToInt(emission.rate * 64), isWhole ? emission.burst : 0, emission.timedBurst});
        }
    }
}

/// Where a particle can get to, from where it is born.
Rect reachOf(const ParticlesComponent& particles) {
    const Vec2 fall = particles.gravity * (particles.lifetime + 0.1) * (particles.lifetime + 0.1) / 2;
    const double around = particles.speed * (particles.lifetime + 0.1) + 4 * particles.size;
    return Box::around({}, particles.area).united(Box::around(fall, particles.area)).grown(around).covering();
}

void putLife(std::span<int>& tail, const ParticlesComponent& particles) {
    double distance = 0;
    for (int step = 0; step <= SwarmHead::steps; ++step) {
        const double begin = double(step) / SwarmHead::steps;
        const double middle = (step + 0.5) / SwarmHead::steps;
        putDetail(tail, LifeStep{roundToInt(16 * particles.size * curveAt(particles.sizeCurve, begin)),
                                 roundToInt(16 * distance), gradientAt(particles.colors, middle)});
        distance +=
            particles.speed * curveAt(particles.speedCurve, middle) * particles.lifetime / SwarmHead::steps;
    }
}

/// The frame that a particle shows in a step of its life.
int frameAt(const Sprite& sprite, const std::string& name, int step) {
    const Clip* clip = sprite.props->findClip(name);
    return clip ? frameOfClip(*sprite.props, name, clip->length() * step / SwarmHead::steps) : 0;
}

} // namespace

void addEmitter(EffectPass& pass, const EffectSource& source, Ink ink) {
    const ParticlesComponent& particles = *source.has->particles;
    const Point shift = pass.shiftOf(source);
    Rect births;
    std::size_t spells = 0;
    double count = 0;
    SwarmHead head{.tick = int(pass.tick),
                   .shift = shift,
                   .seed = source.seed(),
                   .lifetime = ticksIn(particles.lifetime),
                   .variety = roundToInt(particles.variety * 256),
                   .spread = roundToInt(particles.spread * SwarmHead::turn / 360),
                   .gravity = particles.gravity.rounded(),
                   .area = particles.area.rounded(),
                   .look = int(particles.look)};
    if (particles.burstOn == ParticlesComponent::BurstOn::Timer) {
        head.burstPeriod = ticksIn(particles.interval);
        head.burstAge = int((pass.tick - source.began) % head.burstPeriod);
    }
    forEachSpell(source, pass.tick, [&](const Spell& spell) {
        const double ticks = spell.last - spell.first + 1;
        births = births.united(Rect::spanning(spell.place, spell.place - spell.moved));
        count += ticks * spell.rate / (64 * ticksPerSecond) + spell.firstBurst +
                 spell.timedBurst * ticks / std::max(head.burstPeriod, 1);
        ++spells;
    });
    const Rect reach = reachOf(particles);
    const Rect area = Rect::at(births.topLeft() + shift + reach.topLeft(), births.size() + reach.size())
                          .intersected(pass.window());
    if (spells == 0 || area.empty()) {
        return;
    }
    pass.particles += std::min<double>(count, limits::particlesPerEmitter);
    if (pass.particles > limits::particlesInView) {
        return;
    }

    ink.blend = particles.blend;
    ink.lit = particles.emissive ? Lit::Emissive : ink.lit;
    const auto append = [&](ArtIndex art) {
        std::span<int> tail =
            appendDetailed(pass.list, {area, ink, art, 0, DrawCommand::Kind::Swarm}, head,
                           (SwarmHead::steps + 1) * numbersIn<LifeStep> + spells * numbersIn<Spell>);
        putLife(tail, particles);
        forEachSpell(source, pass.tick, [&](const Spell& spell) { putDetail(tail, spell); });
    };
    if (particles.look != Look::Sprite) {
        append(0);
        return;
    }
    // A command has one art, so each frame of the clip gets its own, for the part of life that shows it.
    const Sprite* sprite = pass.project.find<Sprite>(particles.sprite);
    for (int end = SwarmHead::steps; sprite && end > 0; end = head.firstStep) {
        const int frame = frameAt(*sprite, particles.clip, end - 1);
        head.endStep = end;
        head.firstStep = end - 1;
        while (head.firstStep > 0 && frameAt(*sprite, particles.clip, head.firstStep - 1) == frame) {
            --head.firstStep;
        }
        if (const Art art = frameArt(pass.project, *sprite, frame); art.image) {
            append(pass.recolorer.add(art, nullptr));
        }
    }
}

} // namespace retake
