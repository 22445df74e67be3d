#include "runtime/content/particles_component.h"
#include "runtime/render/draw_details.h"
#include "runtime/render/effects/chance.h"
#include "runtime/render/effects/specks.h"

#include <utility>

namespace retake {
namespace {

using Look = ParticlesComponent::Look;

/// Ages are in these parts of a tick, and places in these parts of a pixel.
constexpr int fine = 16;
constexpr int streakSquares = 4;
constexpr int streakGap = 9;

Art makeDisc(int diameter, bool soft) {
    std::vector<Color> pixels;
    for (int y = 1 - diameter; y < diameter; y += 2) {
        for (int x = 1 - diameter; x < diameter; x += 2) {
            // Less 2, so that a disc of three pixels is a cross and no square.
            const int inside = diameter * diameter - x * x - y * y - (diameter == 3 ? 2 : 0);
            const int share = std::max(inside, 0) * 255 / (diameter * diameter);
            pixels.push_back(Color::of(255, 255, 255, soft ? share * share / 255 : inside > 0 ? 255 : 0));
        }
    }
    return {share(Image::trueColor({diameter, diameter}, pixels)), {0, 0, diameter, diameter}};
}

class Swarm {
public:
    Swarm(DrawList& out, const DrawList& list, const DrawCommand& command)
        : out_(out),
          ink_(command.ink),
          spells_(list.detailsOf(command)),
          head_(takeDetail<SwarmHead>(spells_)) {
        for (LifeStep& step : life_) {
            step = takeDetail<LifeStep>(spells_);
        }
        if (Look(head_.look) == Look::Sprite) {
            sprite_ = out.add(list.arts()[command.art]);
        }
    }

    void addAll() {
        while (!spells_.empty()) {
            const auto spell = takeDetail<Spell>(spells_);
            for (int age = head_.tick - spell.first; age >= head_.tick - spell.last; --age) {
                addBornAt(spell, age);
            }
        }
    }

private:
    struct Particle {
        Point birthplace;
        Point heading;
        int lifetime;
        int speed; ///< In 65,536ths of what the life steps say.
        int size;  ///< Likewise.
    };

    void addBornAt(const Spell& spell, int age) {
        // Far enough on that the ticks before a level began count too, and out of step with other emitters.
        const std::int64_t birth =
            std::int64_t(head_.tick) - age + (std::int64_t(1) << 32) + head_.seed % 1024;
        constexpr int perTick = 64 * ticksPerSecond;
        const int steady = int((birth + 1) * spell.rate / perTick - birth * spell.rate / perTick);
        const bool isTimed = head_.burstPeriod > 0 && floorMod(age - head_.burstAge, head_.burstPeriod) == 0;
        const bool isFirst = age == head_.tick - spell.first;
        const int count = steady + (isFirst ? spell.firstBurst : 0) + (isTimed ? spell.timedBurst : 0);
        for (int index = 0; index < count && room_ > 0; ++index, --room_) {
            // Steady ones are spread over the tick, or they would go in ranks.
            const int earlier = index < steady ? fine * (steady - 1 - index) / steady : 0;
            const Point place = (spell.place + head_.shift) * fine - spell.moved * (isFirst ? earlier : 0);
            add(particleOf(chanceBits(head_.seed, birth, index), place, spell.direction),
                age * fine + earlier);
        }
    }

    Particle particleOf(std::uint64_t bits, Point place, int direction) const {
        const auto varied = [&] { return 65536 - head_.variety * takeBits(bits, 8); };
        const auto across = [&](int width) { return (takeBits(bits, 12) - 2048) * width / (4096 / fine); };
        return {place + Point{across(head_.area.x), across(head_.area.y)},
                headingOfTurn(direction + (takeBits(bits, 10) - 512) * head_.spread / 1024),
                std::max(head_.lifetime * varied() / (65536 / fine), 1), varied(), varied()};
    }

    /// In 256ths of a life step.
    static int progressOf(const Particle& particle, int age) {
        return age * SwarmHead::steps * 256 / particle.lifetime;
    }

    std::int64_t valueAt(int progress, int LifeStep::*value) const {
        const std::int64_t before = life_[progress >> 8].*value;
        return before + (life_[(progress >> 8) + 1].*value - before) * (progress & 255) / 256;
    }

    Point placeAt(const Particle& particle, int age, int progress) const {
        const std::int64_t distance = valueAt(progress, &LifeStep::distance) * particle.lifetime /
                                          (head_.lifetime * fine) * particle.speed >>
                                      16;
        const auto along = [&](int heading, int gravity) {
            constexpr int perSquareAge = 2 * fine * ticksPerSecond * ticksPerSecond;
            return int((distance * heading >> 12) + std::int64_t(gravity) * age * age / perSquareAge);
        };
        return particle.birthplace +
               Point{along(particle.heading.x, head_.gravity.x), along(particle.heading.y, head_.gravity.y)};
    }

    void add(const Particle& particle, int age) {
        const int progress = progressOf(particle, std::min(age, particle.lifetime));
        if (progress >> 8 < head_.firstStep || progress >> 8 >= head_.endStep) {
            return;
        }
        const int size = int(valueAt(progress, &LifeStep::size) * particle.size >> 16);
        const int side = std::min((size + fine - 1) / fine, limits::particleSide);
        const auto cornerAt = [&](int when, int how) {
            const Point corner = placeAt(particle, when, how) + Point{1, 1} * ((1 - side) * fine / 2);
            return Point{floorDiv(corner.x, fine), floorDiv(corner.y, fine)};
        };
        Point corner = cornerAt(age, progress);
        const Ink ink = ink_.tinted(life_[progress >> 8].color);
        const Look look = Look(head_.look);
        if (side == 0) {
            return;
        }
        if (look == Look::Sprite) {
            const Point whole = out_.arts()[sprite_].rect.size();
            const double scale = double(side) / whole.x;
            out_.draw(sprite_, corner + Point{side / 2, side / 2},
                      {Vec2::of({whole.x / 2, whole.y / 2}), 0, {scale, scale}}, ink);
        } else if (look == Look::Disc || look == Look::Glow) {
            ArtIndex& known = discs_[side];
            known = known == 0 ? out_.add(discArt(side, look == Look::Glow)) + 1 : known;
            out_.draw(known - 1, corner, ink);
        } else {
            out_.fill(Rect::at(corner, {side, side}), ink);
        }
        for (int square = 1; look == Look::Streak && square < streakSquares && square * streakGap <= age;
             ++square) {
            const int when = age - square * streakGap;
            if (const Point behind = cornerAt(when, progressOf(particle, when));
                behind != std::exchange(corner, behind)) {
                out_.fill(Rect::at(behind, {side, side}),
                          ink.tinted(Color::of(255, 255, 255, 255 - 56 * square)));
            }
        }
    }

    DrawList& out_;
    Ink ink_;
    std::span<const int> spells_;
    SwarmHead head_;
    std::array<LifeStep, SwarmHead::steps + 1> life_;
    ArtIndex sprite_ = 0;
    std::array<ArtIndex, limits::particleSide + 1> discs_{}; ///< By size: one past its position, or 0.
    int room_ = limits::particlesPerEmitter;
};

} // namespace

const Art& discArt(int diameter, bool soft) {
    static const std::vector<Art> discs = [] {
        std::vector<Art> all;
        for (int side = 1; side <= limits::particleSide; ++side) {
            all.push_back(makeDisc(side, false));
            all.push_back(makeDisc(side, true));
        }
        return all;
    }();
    return discs[2 * (std::clamp(diameter, 1, limits::particleSide) - 1) + (soft ? 1 : 0)];
}

void addParticles(DrawList& out, const DrawList& list, const DrawCommand& swarm) {
    Swarm(out, list, swarm).addAll();
}

} // namespace retake
