#pragma once

#include "runtime/render/effects/fog_of_war.h"

namespace retake {

/// The effects of a level's entities where they were placed. Following an edit costs as much as has changed,
/// and as there are entities with effects.
class PlacedEffects {
public:
    /// What the others give is valid until the next call.
    void follow(const Project& project, const Level& level);

    Atmosphere atmosphere(Color background) const {
        return {LevelEffects::of(*level_.props), sources_, background};
    }
    /// What the players see as the level begins.
    const FogMap& fogMap();
    /// Whether anything changes from tick to tick.
    bool moves() const { return moves_; }

private:
    struct Holder {
        Ptr<Entity> entity;
        Ptr<Components> components;
        std::vector<Emission> emissions;
    };

    void note(Id layer, const Ptr<Entity>& entity);
    void listSources();

    Project project_;
    Level level_;
    std::map<std::pair<Id, Id>, Holder>
        holders_; ///< By layer and entity. Players are among them, as they see.
    std::vector<EffectSource> sources_;
    std::optional<FogMap> fogMap_;
    bool moves_ = false;
};

} // namespace retake
