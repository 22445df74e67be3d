#pragma once

#include "editor/prover/errand.h"

namespace retake::prover {

/// The search over what has been done: which keys, levers and crates, in which order.
///
/// A situation is a run of the full game. Exploring floods its forecast, which gives errands; an errand that
/// changes something gives the next situation. What has never been done goes first, depth first. Doing things
/// again, in another order or with more patience waits its turn.
class Quest {
public:
    /// Hears what a survey needs.
    struct Witness : Flood::Witness {
        /// After each flood, which the node numbers before it were about.
        virtual void flooded(const Flood& flood) = 0;
        /// An errand has taken the hero through these. `thrower` sent it to the last, as a teleporter does.
        virtual void played(std::span<const Rehearsal::Stance> stances, bool won, Id thrower) = 0;
    };

    /// With a witness it goes on past a goal, and ends once there is nothing new to try.
    explicit Quest(Venue& venue, Witness* witness = nullptr);

    /// A run that has reached a goal, or null if there is nothing left to try. Throws OutOfTime.
    std::unique_ptr<Rehearsal> run();

    const std::vector<Vec2>& goals() const { return goals_; }
    /// The middle of the hero in each tick of the try that came nearest to a goal.
    const std::vector<Vec2>& bestRoute() const { return bestRoute_; }

private:
    struct Situation {
        Inputs inputs;
        std::uint64_t facts = 0;
        std::map<Target, std::uint64_t> done; ///< With the facts after each.
        std::shared_ptr<Situation> parent;
        bool promises = false; ///< A trigger has changed something, or the hero has stood somewhere new.
        std::uint64_t variables = 0;
        std::set<Id> spent;
        std::optional<Point> home; ///< Where the hero first stands.
        bool superseded = false;   ///< A later situation has come back there, and had a closer look.
    };
    struct Task {
        std::shared_ptr<Situation> situation;
        int round = 0;                ///< Of exploring: each has more patience.
        std::optional<Errand> errand; ///< None explores.
        std::uint64_t novelty = 0;    ///< Errands that share it are the same again.
        double again = 0;             ///< Its turn if it is that.
    };

    void add(double turn, Task task);
    void explore(const Task& task, double turn);
    void offerErrands(const Task& task, double turn, Flood& flood, const Gait& gait);
    void offerWanders(const Task& task, double turn, Flood& flood);
    std::uint64_t noveltyOf(const Situation& situation, const Target& target, const Flood::Arrival& arrival,
                            int tick) const;
    bool isOpen(const Situation& situation, const Target& target) const;
    void carryOut(const Task& task, double turn);
    void noteProgress(Flood& flood, const Rehearsal& run, const Compass& compass, const Gait& gait,
                      Situation& situation, bool isCloserLook);
    static Point groundOf(const Hero& hero);
    bool isNewGround(const Hero& hero) const;

    Venue& venue_;
    Witness* witness_;
    /// By turn, and the latest first.
    std::map<std::pair<double, std::int64_t>, Task> tasks_;
    std::int64_t added_ = 0;
    std::unique_ptr<Rehearsal> ready_; ///< The run of `readyFor_`, which spares a replay.
    const Situation* readyFor_ = nullptr;
    std::unique_ptr<Rehearsal> won_;
    std::set<std::uint64_t> tried_;
    std::set<std::uint64_t> situations_;
    std::set<Point> ground_; ///< Where the hero has stood.
    std::map<std::uint64_t, std::set<Point>> groundByFacts_;
    std::vector<Vec2> goals_;
    std::optional<Compass> compass_;
    std::vector<Vec2> bestRoute_;
    double bestDistance_ = std::numeric_limits<double>::max();
};

} // namespace retake::prover
