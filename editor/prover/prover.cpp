#include "editor/prover/prover.h"

#include "editor/prover/goals.h"
#include "editor/prover/quest.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/game/input_track.h"
#include "runtime/game/run.h"
#include "runtime/world/collider_shapes.h"

namespace retake {
namespace {

/// A goal that leads to a missing level does nothing, so a search for it could only fail without a word.
void requireWorkingGoal(const WorldState& world) {
    std::optional<Diagnostic> fault;
    for (const LiveEntity* entity : world.entities.all.list()) {
        const Ptr<GoalComponent>& goal = entity->components->goal;
        if (!goal) {
            continue;
        }
        if (goal->nextLevel.empty() || world.project.find<Level>(goal->nextLevel)) {
            return;
        }
        const Diagnostic origin = originOf(world, *entity, "goal", "next_level");
        fault = world.project.whyMissing({AssetKind::Level, goal->nextLevel}, origin.file, origin.line);
    }
    if (fault) {
        throw Failure(*fault);
    }
}

/// Replays the inputs from the text of a take, as anyone else would, and fills in the proof if they finish.
void verify(const Project& project, const std::string& level, const prover::Inputs& inputs, Proof& proof) {
    InputTrack track;
    for (const InputFrame& frame : inputs) {
        track.append(frame);
    }
    const Take take(Props<TakeProps>::of({.level = level,
                                          .expect = Expectations{.goal = true},
                                          .inputs = track.text(project.settings->actions)}));
    Run run(project, take, "");
    std::vector<Vec2> route;
    while (run.replaying()) {
        if (const LiveEntity* hero = run.game().world().state().entities.players.first()) {
            route.push_back(shapeBounds(*hero).center());
        }
        run.step();
        if (std::ranges::count(run.game().takeOutput().moments, Moment::Kind::Goal, &Moment::kind) > 0) {
            proof.take = take;
            proof.route = std::move(route);
            return;
        }
    }
}

} // namespace

Proof prove(const Project& project, const std::string& level, const SearchLimits& limits,
            const std::function<void(const Proof&)>& progress) {
    std::function<Proof()> soFar;
    prover::Venue venue(project, level, limits, [&] {
        if (progress) {
            progress(soFar());
        }
    });
    if (!hasGoal(project, *project.find<Level>(level))) {
        throw Failure(AssetKey{AssetKind::Level, level}.path(), 0,
                      phrase("level %1 has no goal; give an entity a Goal component, or add a trigger that "
                             "wins or goes to another level",
                             inQuotes(level)));
    }
    requireWorkingGoal(venue.opening());
    prover::Quest quest(venue);
    soFar = [&] {
        return Proof{std::nullopt, quest.headway().bestRoute(), quest.headway().goals(), venue.effort(),
                     venue.seconds()};
    };
    std::unique_ptr<prover::Rehearsal> won;
    try {
        won = quest.run();
    } catch (const prover::OutOfTime&) {
        return soFar();
    }
    Proof proof = soFar();
    if (won) {
        verify(project, level, won->inputs(), proof);
        proof.seconds = venue.seconds();
    }
    return proof;
}

} // namespace retake
