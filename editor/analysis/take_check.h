#pragma once

#include "editor/analysis/take_outcome.h"

namespace retake {

/// Whether a take does what it expects.
struct TakeCheck {
    /// Nothing when the take cannot be played.
    std::optional<TakeOutcome> outcome;
    /// An error for each thing that fails it, the gravest first, then any warnings.
    Diagnostics problems;
    /// The first tick at which it is not the run that was kept.
    std::optional<std::int64_t> differsAt;

    bool passed() const { return !hasErrors(problems); }
    /// Where to look: where it first differs or first goes wrong, or else its end. Needs an outcome.
    std::int64_t tickToShow() const;
};

/// Holds what a take did against what it expects. Any error of the game fails it too.
TakeCheck judge(const Take& take, const std::string& file, TakeOutcome outcome);

/// Replays and judges one of the project's takes, which may be damaged. Nothing if it was stopped. Safe on
/// any thread.
std::optional<TakeCheck> checkTake(const Project& project, const std::string& name,
                                   const std::stop_token& stop = {});

/// Such as "reaches the goal at tick 412, no deaths, score 65".
std::string describeExpectations(const Take& take, const TakeOutcome& outcome);
/// Such as "tick 412 (6.9 s)".
std::string tickText(std::int64_t tick);
/// A variable's value for a message.
std::string valueText(const Value& value);

/// How many goals the run that was kept reached. A take that expects its goal expects them all.
std::size_t goalsKept(const Take& take);
std::size_t goalsExpected(const Take& take);

Take withExpectations(const Take& take, const Expectations& expected);
/// With the trace of this outcome, and its state hash if one is expected. Nothing else that is expected
/// changes.
Take withRunKept(const Take& take, const TakeOutcome& outcome);
/// The same, and whatever it expects and the outcome does not do is changed to fit, or dropped.
Take withOutcomeAccepted(const Take& take, const TakeOutcome& outcome);

/// The state hash covers names. This renews it in the takes that passed `before` and that play just the same
/// in `renamed`. It replays those that expect an exact state, unless they are very long.
Project withStatesFollowingRename(const Project& before, Project renamed);

} // namespace retake
