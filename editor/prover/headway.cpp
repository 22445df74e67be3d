#include "editor/prover/headway.h"

namespace retake::prover {

Point groundOf(const Hero& hero) {
    return (hero.mover.position / 16).floored();
}

Ground groundOf(const Flood& flood) {
    Ground ground;
    for (const int node : flood.footholds()) {
        ground.insert(groundOf(flood.nodes()[node].hero));
    }
    return ground;
}

void Headway::findGoals(const Rehearsal& run) {
    std::vector<Vec2> goals;
    std::vector<Compass::Mark> marks;
    for (const Thing& thing : run.scenery().things()) {
        if (const Look& look = thing.at(run.tick()); look.appeal == Appeal::Goal) {
            goals.push_back(look.box.center());
            marks.emplace_back(goals.back(), 0);
        }
    }
    if (!compass_ || goals.size() > goals_.size()) {
        goals_ = std::move(goals);
        compass_.emplace(run.scenery().tilesAt(run.tick()), venue_.bounds(), marks);
        bestDistance_ = std::numeric_limits<double>::max();
    }
}

bool Headway::isNewGround(const Hero& hero) const {
    // The very end of a known ledge is nothing new, nor is the top of a thing that moves.
    const Point ground = groundOf(hero);
    return !hero.mover.ground && std::ranges::none_of(std::array{-1, 0, 1}, [&](int aside) {
        return trodden_.contains(ground + Point{aside, 0});
    });
}

bool Headway::findsNewGround(const Flood& flood) const {
    return std::ranges::any_of(flood.footholds(),
                               [&](int node) { return isNewGround(flood.nodes()[node].hero); });
}

void Headway::noteRoute(Flood& flood, const Course& course) {
    const Gait& gait = course.gait();
    int best = bestRoute_.empty() ? 0 : -1;
    for (const int node : flood.footholds()) {
        const Hero& hero = flood.nodes()[node].hero;

        // With no place to head for, the longest way is the best.
        const double distance =
            goals_.empty() ? -flood.nodes()[node].tick : compass_->at(gait.boxAt(hero).center());
        if (distance < bestDistance_) {
            bestDistance_ = distance;
            best = node;
        }
    }
    if (best < 0) {
        return;
    }
    const Plan plan = flood.planTo(best);
    bestRoute_.clear();
    for (const Rehearsal::Stance& stance : course.rehearsal().stances()) {
        bestRoute_.push_back(gait.boxAt(stance.hero).center());
    }
    for (const Vec2 position : plan.positions) {
        bestRoute_.push_back(position + gait.box.center());
    }
}

} // namespace retake::prover
