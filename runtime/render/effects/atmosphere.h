#pragma once

#include "runtime/content/level_effects.h"
#include "runtime/content/project.h"

#include <span>

namespace retake {

/// How an emitter was from a tick on, until the next one. Its particles follow from these and the tick.
struct Emission {
    std::int64_t from = 0;
    Point place;
    Point moved; ///< During that tick.
    double direction = 0;
    double rate = 0;
    int timedBurst = 0;
    int burst = 0; ///< In that tick.
};

/// An entity that has effects, whether placed in a level or live in a game. It owns nothing.
struct EffectSource {
    const EntityProps* props = nullptr;
    const Components* has = nullptr;
    Id id;
    Id layer;
    Vec2 position; ///< In level pixels, with its layer's offset.
    double rotation = 0;
    Vec2 scale{1, 1};
    int facing = 1;
    Vec2 heading{1, 0};
    std::int64_t began = 0;
    std::span<const Emission> emissions; ///< Oldest first.

    static EffectSource placed(const EntityProps& entity, const Components& components,
                               const PlacedLayer& layer);

    std::uint32_t seed() const { return std::uint32_t(mixBits(id.bits)); }
    bool isMirrored() const { return (facing < 0) != (has->sprite && has->sprite->flipX); }
    /// An offset or a direction of one of its components, in the level.
    Vec2 placeOf(Vec2 offset) const;
    double directionOf(double degrees) const;

    /// What its emitter does at present.
    Emission emissionAt(std::int64_t tick) const;
    /// As it appears at `began`. One that a level has from its start has been running for a while.
    std::vector<Emission> firstEmissions(bool isPlaced) const;
};

/// The room that an entity takes up: its shape, or else its collider, its art or a 16 x 16 box.
class Silhouette {
public:
    Silhouette(const Project& project, const EffectSource& source);

    Rect bounds() const { return bounds_; }
    bool isUpright() const { return !round_ && corners_ == 0; }
    /// From the leftmost to the rightmost that it covers of a row of its bounds.
    Rect row(int y) const;

private:
    Vec2 corner(std::size_t index) const;

    const EffectSource& source_;
    Vec2 right_;
    Rect bounds_;
    bool round_ = false;
    std::size_t corners_ = 0;
};

/// A level's own effects, as its file has them or as a game has changed them.
struct LevelEffects {
    Ptr<Lighting> lighting;
    Ptr<Weather> weather;
    Ptr<FogOfWar> fogOfWar;

    static LevelEffects of(const LevelProps& level) {
        return {level.lighting, level.weather, level.fogOfWar};
    }
};

struct Atmosphere {
    LevelEffects level;
    std::span<const EffectSource> sources; ///< In an order that does not depend on the view.
    Color background;                      ///< What reflections show behind the layers.
};

/// The order that the editor and the game both give them.
inline bool comesBefore(const EffectSource& a, const EffectSource& b) {
    return std::pair(a.props->order, a.id) < std::pair(b.props->order, b.id);
}

} // namespace retake
