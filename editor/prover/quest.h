#pragma once

#include "editor/prover/errand.h"
#include "editor/prover/headway.h"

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
        /// An errand has been run from that tick. `thrower` sent the hero to its end, as a teleporter does.
        virtual void played(const Rehearsal& run, int from, Id thrower) = 0;
    };

    /// With a witness it goes on past a goal, and ends once there is nothing new to try.
    explicit Quest(Venue& venue, Witness* witness = nullptr)
        : venue_(venue), witness_(witness), headway_(venue) {}

    /// A run that has reached a goal, or null if there is nothing left to try. Throws OutOfTime.
    std::unique_ptr<Rehearsal> run();
    /// Whether a survey has tried all that is new, and has only long shots left.
    bool hasSettled() const { return surveyEnd_.has_value(); }
    const Headway& headway() const { return headway_; }

private:
    struct Situation {
        Situation(const Roles& roles, const Rehearsal& run);

        bool offers(const Target& target) const;
        /// Errands that share it are the same again.
        std::uint64_t noveltyOf(const Target& target, const Flood::Arrival& arrival) const;

        Inputs inputs;
        std::uint64_t facts;
        std::uint64_t variables;
        std::set<Id> spent;
        std::map<Target, std::uint64_t> done; ///< With the facts after each.
        std::shared_ptr<Situation> parent;
        std::optional<Point> home; ///< Where the hero first stands.
        bool promises = false;     ///< A trigger has changed something, or the hero has stood somewhere new.
        bool superseded = false;   ///< A later situation has come back to its home, and had a closer look.
    };
    struct Task {
        std::shared_ptr<Situation> situation;
        int round = 0;                ///< Of exploring: each has more patience.
        std::optional<Errand> errand; ///< None explores.
        std::uint64_t novelty = 0;
        double again = 0; ///< Its turn if an errand like it has been tried.

        /// Every other late round walks into what only hurts, and forgets what may have been blamed wrongly.
        bool isBold() const { return round >= 2 && round % 2 == 0; }
        std::size_t ticks() const {
            return situation->inputs.size() + (errand ? errand->plan.inputs.size() : 0);
        }
    };
    /// By turn, and the latest first.
    using Tasks = std::map<std::pair<double, std::int64_t>, Task>;

    void add(double turn, Task task);
    Tasks::node_type take(Tasks::iterator task);
    bool isSurveyOver();
    void explore(const Task& task, double turn);
    /// True if it stopped early, with something good to do.
    bool spread(Flood& flood, const Task& task) const;
    double turnOfNextRound(const Task& task, double turn, bool stoppedEarly) const;
    void offerErrands(const Task& task, double turn, Flood& flood, const Gait& gait);
    void offerWanders(const Task& task, double turn, Flood& flood);
    void carryOut(const Task& task, double turn);
    /// Null if the errand has led to nothing new.
    std::shared_ptr<Situation> situationAfter(const Task& task, double turn, const ErrandResult& result);

    Venue& venue_;
    Witness* witness_;
    Headway headway_;
    Tasks tasks_;
    std::int64_t added_ = 0;
    std::size_t heldTicks_ = 0;
    std::unique_ptr<Rehearsal> ready_; ///< The run of `readyFor_`, which spares a replay.
    std::shared_ptr<Situation> readyFor_;
    std::unique_ptr<Rehearsal> won_;
    bool hasWon_ = false;
    std::optional<std::int64_t> surveyEnd_; ///< In work.
    std::set<std::uint64_t> tried_;
    std::set<std::uint64_t> situations_;
    std::map<std::uint64_t, Ground> groundByFacts_;
};

} // namespace retake::prover
