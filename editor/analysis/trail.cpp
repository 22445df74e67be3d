#include "editor/analysis/trail.h"

#include "runtime/world/collider_shapes.h"
#include "runtime/world/world_state.h"

#include <utility>

namespace retake {
namespace {

constexpr int longestFall = 3 * ticksPerSecond;
/// In pixels. Less than this does not show.
constexpr double partingDistance = 0.25;
/// In pixels: how much further than its speed says a hero may be carried or pushed in a tick.
constexpr double longestShove = 24;

/// Adds it if it is new. Searches from the end, where it most likely is.
template <class T>
int numberIn(std::vector<T>& known, const T& wanted) {
    constexpr int searched = 64;
    for (int index = int(known.size()) - 1; index >= std::max(0, int(known.size()) - searched); --index) {
        if (known[index] == wanted) {
            return index;
        }
    }
    known.push_back(wanted);
    return int(known.size()) - 1;
}

} // namespace

int Trail::levelNumber(const std::string& name) const {
    const auto found = std::ranges::find(levels, name);
    return found == levels.end() ? -2 : int(found - levels.begin());
}

std::optional<std::int64_t> partingOf(const Trail& a, const Trail& b) {
    for (std::int64_t tick = 0; tick <= std::min(a.lastTick(), b.lastTick()); ++tick) {
        const TrailPoint& first = a.points[tick];
        const TrailPoint& second = b.points[tick];
        const bool bothShow = first.level >= 0 && second.level >= 0;
        if (bothShow ? a.levels[first.level] != b.levels[second.level] ||
                           (first.position - second.position).length() > partingDistance
                     : first.level != second.level) {
            return tick;
        }
    }
    return std::nullopt;
}

TrailTracer::TrailTracer(const Project& project, const Take& take, std::string file)
    : file_(std::move(file)), actions_(project.settings->actions), run_(project, take, file_) {
    readInputs(take);
    notePoint();
}

void TrailTracer::readInputs(const Take& take) {
    inputs_ = InputTrack::read(take, actions_, file_);
    take_ = take.props;
    trail_.takeLength = std::min(inputs_.length(), mostTicks);
}

bool TrailTracer::extend(const Take& longer) {
    if (longer.props == take_) {
        return true;
    }
    if (trail_.lastTick() > trail_.takeLength ||
        longer.props.record().with("inputs", {}) != take_.record().with("inputs", {})) {
        return false;
    }
    const InputTrack more = InputTrack::read(longer, actions_, file_);
    for (std::int64_t tick = 0; tick < trail_.lastTick(); ++tick) {
        if (tick >= more.length() || more.at(tick) != inputs_.at(tick)) {
            return false;
        }
    }
    readInputs(longer);
    return true;
}

bool TrailTracer::repeat(std::vector<Intervention> edits) {
    edits_ = std::move(edits);
    return repeated_ >= edits_.size() || edits_[repeated_].tick >= trail_.lastTick();
}

void TrailTracer::repeatEdits() {
    for (; repeated_ < edits_.size() && edits_[repeated_].tick <= trail_.lastTick(); ++repeated_) {
        if (!debugger_) {
            debugger_.emplace(game().world(), [](const ScriptStop&) { return Resume::Continue; });
        }
        try {
            edits_[repeated_].work(game().world(), *debugger_);
        } catch (const Failure&) {
            // The playtest refused it too.
            continue;
        }
    }
}

bool TrailTracer::advance(const std::stop_token& stop, std::int64_t until) {
    while (trail_.lastTick() < std::min(until, trail_.takeLength)) {
        if (stop.stop_requested()) {
            return false;
        }
        repeatEdits();
        game().step(inputs_.at(trail_.lastTick()));
        notePoint();
    }
    return true;
}

void TrailTracer::goOn(int leastTicks) {
    const InputFrame held = trail_.takeLength > 0 ? inputs_.at(trail_.takeLength - 1) : InputFrame();
    while (trail_.lastTick() < trail_.takeLength + longestFall) {
        const TrailPoint& last = trail_.points.back();
        if (!last.joined || (last.grounded && trail_.lastTick() >= trail_.takeLength + leastTicks)) {
            return;
        }
        game().step(held);
        notePoint();
    }
}

void TrailTracer::noteMoment(const Moment& moment) {
    if (moment.kind == Moment::Kind::Level || moment.kind == Moment::Kind::Death) {
        breaks_ = true;
    }
    if (moment.kind == Moment::Kind::Death && !trail_.points.empty()) {
        trail_.points.back().dies = true;
    }
    if (moment.kind == Moment::Kind::Death || moment.kind == Moment::Kind::Goal) {
        trail_.moments.push_back(moment);
    }
}

void TrailTracer::notePoint() {
    const WorldState& world = game().world().state();
    const LiveEntity* hero = world.entities.players.first();
    const GameOutput output = game().takeOutput();
    for (const Moment& moment : output.moments) {
        // Another player's death does not break this one's trail.
        const LiveEntity* who =
            moment.kind == Moment::Kind::Death ? world.entities.find(moment.entity) : nullptr;
        if (!who || who == hero) {
            noteMoment(moment);
        }
    }
    for (const Diagnostic& problem : output.problems) {
        if (!trail_.error && problem.severity == Severity::Error) {
            trail_.error = problem;
        }
    }
    if (!hero) {
        trail_.points.emplace_back();
        breaks_ = true;
        return;
    }

    if (trail_.levelNumber(world.levelName) < 0) {
        trail_.levels.push_back(world.levelName);
    }
    const Box body = steadyBounds(*hero);
    const HeroLook look{hero->components->sprite, hero->clip, hero->facing, hero->scale,
                        hero->collider->size};
    const bool joined =
        !std::exchange(breaks_, false) && (hero->position - trail_.points.back().position).length() <=
                                              longestShove + hero->velocity.length() / ticksPerSecond;
    trail_.points.push_back(
        {.position = hero->position,
         .middle = body.center(),
         .rotation = float(hero->rotation),
         .level = trail_.levelNumber(world.levelName),
         .look = numberIn(trail_.looks, look),
         .clipTicks = int(world.tick - hero->clipStart),
         .grounded = !hero->components->platformer || hero->mover.grounded || hero->mover.climbing,
         .joined = joined});
}

} // namespace retake
