#pragma once

#include "editor/prover/flood.h"

namespace retake::prover {

/// Patches of ground, each about a tile wide.
using Ground = std::set<Point>;

Point groundOf(const Hero& hero);
Ground groundOf(const Flood& flood);

/// How far a search has got.
class Headway {
public:
    explicit Headway(const Venue& venue) : venue_(venue) {}

    /// Takes up the goals that the run has by now.
    void findGoals(const Rehearsal& run);
    const std::vector<Vec2>& goals() const { return goals_; }
    /// To those goals.
    const Compass& compass() const { return *compass_; }

    bool isNewGround(const Hero& hero) const;
    bool findsNewGround(const Flood& flood) const;
    void noteGround(const Ground& ground) { trodden_.insert(ground.begin(), ground.end()); }
    void noteRoute(Flood& flood, const Course& course);

    /// The middle of the hero in each tick of the try that came nearest to a goal.
    const std::vector<Vec2>& bestRoute() const { return bestRoute_; }

private:
    const Venue& venue_;
    std::vector<Vec2> goals_;
    std::optional<Compass> compass_;
    Ground trodden_;
    std::vector<Vec2> bestRoute_;
    double bestDistance_ = 0;
};

} // namespace retake::prover
