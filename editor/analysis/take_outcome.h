#pragma once

#include "editor/analysis/take_trace.h"
#include "runtime/content/diff.h"
#include "runtime/world/game_output.h"

#include <stop_token>

namespace retake {

/// What a take does when it is replayed.
struct TakeOutcome {
    std::int64_t ticks = 0;
    Trace trace;
    std::int64_t deaths = 0;
    std::optional<Moment> firstDeath;
    /// The first deaths, pickups and goals.
    std::vector<Moment> feats;
    /// The game's errors, its scripts' among them, each with its tick.
    std::vector<std::pair<std::int64_t, Diagnostic>> errors;
    /// Each level that it is in, by the tick at which it gets there.
    std::map<std::int64_t, std::string> levels;

    // At the end.
    std::optional<Vec2> position;
    Record variables; ///< As a file would hold them.
    std::string state;

    const std::string& levelAt(std::int64_t tick) const;
    /// False only if the change from `before` to `after` cannot alter it.
    bool dependsOn(const ProjectDiff& changes, const Project& before, const Project& after) const;
};

/// How a replay's deaths, pickups and goals differ from the moments of the first `ticks` as they were played,
/// live edits and all. Empty if they do not.
std::string howReplayDiffers(std::vector<Moment> played, std::int64_t ticks, const TakeOutcome& replayed);

/// Hashing the whole state in each tick takes longer than playing it.
enum class Tracing { Player, PlayerAndState };

/// Nothing if it was stopped. `progress` is given the share that is done, now and then. Throws a Failure
/// that names `file` if the take cannot be played. Safe on any thread.
std::optional<TakeOutcome> outcomeOf(const Project& project, const Take& take, const std::string& file,
                                     Tracing tracing, const std::stop_token& stop = {},
                                     const std::function<void(double)>& progress = {});

} // namespace retake
