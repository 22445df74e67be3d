#include "editor/analysis/take_outcome.h"

#include "editor/analysis/replay.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/game/input_track.h"
#include "runtime/storage/yaml_writer.h"
#include "runtime/world/world_state.h"

namespace retake {
namespace {

/// The trace of a longer one would not fit in a file.
constexpr int mostHours = 10;
constexpr int ticksPerProgress = 10 * ticksPerSecond;
constexpr std::size_t mostFeats = 10'000;

bool isFeat(const Moment& moment) {
    using Kind = Moment::Kind;
    return moment.kind == Kind::Death || moment.kind == Kind::Pickup || moment.kind == Kind::Goal;
}

std::string deedOf(const Moment& feat) {
    return feat.kind == Moment::Kind::Death ? "died"
           : feat.kind == Moment::Kind::Goal
               ? phrase("reached the goal")
               : phrase("took %1", feat.title.empty() ? phrase("a pickup") : inQuotes(feat.title));
}

/// A sum, so that neither their names nor their order count.
std::uint64_t hashOfChanges(const Record& before, const Record& now) {
    std::uint64_t sum = 0;
    for (const auto& [name, value] : now) {
        if (value != before[name]) {
            Hasher hasher;
            value.addTo(hasher);
            sum += hasher.value();
        }
    }
    return sum;
}

std::uint16_t playerMark(const Game& game, const GameOutput& output, std::uint64_t changes) {
    Hasher hasher;
    for (const LiveEntity* player : game.world().state().entities.players.list()) {
        hasher.add(player->position.x).add(player->position.y);
    }
    for (const Moment& moment : output.moments) {
        // A trigger counts by what it does to the rest.
        if (moment.kind != Moment::Kind::Trigger) {
            hasher.add(int(moment.kind));
        }
    }
    return Trace::markOf(hasher.add(changes).value());
}

void noteEvents(const Game& game, const GameOutput& output, TakeOutcome& outcome) {
    for (const Moment& moment : output.moments) {
        std::vector<std::int64_t>& goals = outcome.trace.goals;
        if (moment.kind == Moment::Kind::Goal && (goals.empty() || goals.back() != moment.tick)) {
            goals.push_back(moment.tick);
        } else if (moment.kind == Moment::Kind::Death && outcome.deaths++ == 0) {
            outcome.firstDeath = moment;
        }
        if (isFeat(moment) && outcome.feats.size() < mostFeats) {
            outcome.feats.push_back(moment);
        }
    }
    for (const Diagnostic& problem : output.problems) {
        if (problem.severity == Severity::Error) {
            outcome.errors.emplace_back(game.tick(), problem);
        }
    }
    if (outcome.levels.empty() || outcome.levels.rbegin()->second != game.levelName()) {
        outcome.levels[game.tick()] = game.levelName();
    }
}

std::int64_t checkedLength(const Project& project, const Take& take, const std::string& file) {
    const std::int64_t length = InputTrack::read(take, project.settings->actions, file).length();
    const int line = take.props.record()["inputs"].line();
    if (length == 0) {
        throw Failure(file, line, phrase("the take has no inputs, so there is nothing to replay"));
    }
    if (length > std::int64_t(mostHours) * 3600 * ticksPerSecond) {
        throw Failure(file, line,
                      phrase("a take that is checked can last at most %1 hours, and this one has %2 ticks",
                             mostHours, length));
    }
    return length;
}

/// A player meets the tiles of a neighbour before it walks in.
bool areNeighbours(const Level& a, const Level& b) {
    const auto area = [](const Level& level) {
        return Box::of(level.bounds().translated(level.props->worldPosition));
    };
    return !a.props->world.empty() && a.props->world == b.props->world && area(a).grown(1).overlaps(area(b));
}

} // namespace

const std::string& TakeOutcome::levelAt(std::int64_t tick) const {
    return std::prev(levels.upper_bound(tick))->second;
}

bool TakeOutcome::dependsOn(const ProjectDiff& changes, const Project& before, const Project& after) const {
    const auto matters = [&](const AssetChange& change) {
        if (change.key.kind != AssetKind::Level) {
            return change.key.kind != AssetKind::Take && change.key.kind != AssetKind::Stamp;
        }
        // To look at one that is not loaded would read its file here.
        const auto isSound = [](const Ptr<AssetSlot>& slot) {
            return slot && slot->isLoaded() && slot->asset();
        };
        if (!errors.empty() || !isSound(change.before) || !isSound(change.after)) {
            return true;
        }
        return std::ranges::any_of(levels, [&](const auto& visit) {
            const auto* visited = after.find<Level>(visit.second);
            return !visited || visit.second == change.key.name ||
                   areNeighbours(*visited, *before.find<Level>(change.key.name)) ||
                   areNeighbours(*visited, *after.find<Level>(change.key.name));
        });
    };
    return changes.settings || std::ranges::any_of(changes.assets, matters);
}

std::string howReplayDiffers(std::vector<Moment> played, std::int64_t ticks, const TakeOutcome& replayed) {
    std::erase_if(played, [](const Moment& moment) { return !isFeat(moment); });
    played.resize(std::min(played.size(), mostFeats));
    if (const auto goal = std::ranges::find(played, Moment::Kind::Goal, &Moment::kind);
        goal != played.end() && replayed.trace.goals.empty()) {
        return phrase("you reached the goal at tick %1, and the replay never does", goal->tick);
    }
    const auto [mine, its] =
        std::ranges::mismatch(played, replayed.feats, [](const Moment& a, const Moment& b) {
            return a.kind == b.kind && a.tick == b.tick;
        });
    const bool replayHasMore = its != replayed.feats.end() && its->tick <= ticks;
    if (mine != played.end() && (!replayHasMore || mine->tick <= its->tick)) {
        return phrase("at tick %1 you %2, and the replay did not", mine->tick, deedOf(*mine));
    }
    return replayHasMore ? phrase("at tick %1 the replay %2, and you did not", its->tick, deedOf(*its)) : "";
}

std::optional<TakeOutcome> outcomeOf(const Project& project, const Take& take, const std::string& file,
                                     Tracing tracing, const std::stop_token& stop,
                                     const std::function<void(double)>& progress) {
    const std::int64_t length = checkedLength(project, take, file);
    TakeOutcome outcome;
    Record variables;
    const bool finished = replay(project, take, file, stop, [&](const Game& game, const GameOutput& output) {
        const World& world = game.world();
        noteEvents(game, output, outcome);
        const std::uint64_t changes = game.tick() == 0 ? 0 : hashOfChanges(variables, world.variables());
        variables = world.variables();
        outcome.trace.player.push_back(playerMark(game, output, changes));
        if (tracing == Tracing::PlayerAndState) {
            outcome.trace.state.push_back(Trace::markOf(game.stateHash()));
        }
        if (progress && game.tick() % ticksPerProgress == 0) {
            progress(double(game.tick()) / double(length));
        }
        if (game.tick() < length && !world.runaway()) {
            return true;
        }
        outcome.ticks = game.tick();
        outcome.variables = asWritten(variables).record();
        outcome.state = hexText(game.stateHash());
        if (world.exists(world.player())) {
            outcome.position = world.position(world.player());
        }
        return false;
    });
    return finished ? std::optional(std::move(outcome)) : std::nullopt;
}

} // namespace retake
