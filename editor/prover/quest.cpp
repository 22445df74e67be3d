#include "editor/prover/quest.h"

#include "runtime/world/staging.h"

#include <utility>

namespace retake::prover {
namespace {

// Turns: the lowest goes first. What is new comes before 1.
constexpr double strongTurn = 0.1;
constexpr double pushTurn = 0.3;
constexpr double closerLookTurn = 0.4;
constexpr double weakTurn = 0.5;
constexpr double surveyTurn = 0.6;
constexpr double nudgeTurn = 0.7;
constexpr double faintTurn = 1.5;

constexpr int firstPatience = 3;
constexpr int ordinaryPatience = 9;
constexpr int mostAnswers = 12;
constexpr int wandersPerRound = 12;
/// Waiting tasks hold plans, so the last in line are dropped past this many.
constexpr std::size_t mostTasks = 4000;

} // namespace

Quest::Quest(Venue& venue, Witness* witness) : venue_(venue), witness_(witness) {}

void Quest::add(double turn, Task task) {
    tasks_.emplace(std::pair(turn, --added_), std::move(task));
    if (tasks_.size() > mostTasks) {
        tasks_.erase(std::prev(tasks_.end()));
    }
}

Point Quest::groundOf(const Hero& hero) {
    return (hero.mover.position / 16).floored();
}

bool Quest::isNewGround(const Hero& hero) const {
    // The very end of a known ledge is nothing new, nor is the top of a thing that moves.
    const Point ground = groundOf(hero);
    return !hero.mover.ground && std::ranges::none_of(std::array{-1, 0, 1}, [&](int aside) {
        return ground_.contains(ground + Point{aside, 0});
    });
}

std::unique_ptr<Rehearsal> Quest::run() {
    // Scripts start, and triggers are armed, in the first tick.
    ready_ = std::make_unique<Rehearsal>(venue_, Inputs(1), 1 << 30);
    int answers = 0;
    ready_->talk(answers);
    if (!ready_->hero()) {
        return ready_->state() == Rehearsal::State::Won ? std::move(ready_) : nullptr;
    }
    venue_.roles.study(ready_->world());
    add(0, {std::make_shared<Situation>(Situation{ready_->inputs(), venue_.roles.facts(ready_->world())})});

    while (!tasks_.empty() && !won_) {
        const auto next = tasks_.extract(tasks_.begin());
        const double turn = next.key().first;
        Task& task = next.mapped();
        if (witness_ && turn >= 1) {
            break;
        }
        if (!task.errand && task.round == 1 && task.situation->superseded) {
            add(std::max(turn, 1.0) + 2, {task.situation, 2});
        } else if (!task.errand) {
            explore(task, turn);
        } else if (turn < task.again && !tried_.insert(task.novelty).second) {
            const double again = task.again;
            add(again, std::move(task));
        } else {
            carryOut(task, turn);
        }
    }
    return std::move(won_);
}

bool Quest::isOpen(const Situation& situation, const Target& target) const {
    const auto done = situation.done.find(target);
    return target.push != Point{} || (!situation.spent.contains(target.id) &&
                                      (done == situation.done.end() || done->second != situation.facts));
}

std::uint64_t Quest::noveltyOf(const Situation& situation, const Target& target,
                               const Flood::Arrival& arrival, int tick) const {
    Hasher hasher;
    hasher.add(target.id.bits).add(target.push.x).add(target.push.y);
    if (target.push != Point{}) {
        const Point place = (arrival.thing->at(tick).box.min / 8).rounded();
        hasher.add(place.x).add(place.y).add(situation.variables);
    } else if (const Role& role = arrival.thing->role; role.depends && role.onVariablesOnly) {
        hasher.add(situation.variables);
    } else if (arrival.appeal == Appeal::Goal || (role.depends && arrival.appeal == Appeal::Strong)) {
        hasher.add(situation.facts);
    }
    return hasher.value();
}

void Quest::explore(const Task& task, double turn) {
    Situation& situation = *task.situation;
    const int start = int(situation.inputs.size());
    const auto run = std::exchange(readyFor_, nullptr) == &situation
                         ? std::move(ready_)
                         : std::make_unique<Rehearsal>(venue_, situation.inputs, start);
    if (!run->hero()) {
        return;
    }
    std::vector<Vec2> goals;
    std::vector<Compass::Mark> marks;
    for (const Thing& thing : run->scenery().things()) {
        if (const Look& look = thing.at(start); look.appeal == Appeal::Goal) {
            goals.push_back(look.box.center());
            marks.emplace_back(goals.back(), 0);
        }
    }
    if (!compass_ || goals.size() > goals_.size()) {
        goals_ = goals;
        compass_.emplace(run->scenery().tilesAt(start), venue_.bounds(), marks);
        bestDistance_ = std::numeric_limits<double>::max();
    }
    situation.variables = venue_.roles.variables(run->world());
    situation.spent = spentEntities(run->world());
    const bool waitsForSomething = !run->world().staging->triggers.sequences.empty();
    // What was feared may have been blamed wrongly.
    if (task.round >= 2 && task.round % 2 == 0) {
        venue_.feared.clear();
    }
    const bool bold = task.round >= 2 && task.round % 2 == 0;
    Course course(venue_, *run, {.margin = task.round == 0 ? 1.0 : 0.25, .bold = bold});
    Flood flood(course, start, *compass_, witness_);

    const auto isNew = [&](const Target& target, const Flood::Arrival& arrival) {
        return isOpen(situation, target) && !tried_.contains(noveltyOf(situation, target, arrival, start));
    };
    const auto isEnough = [&](const Target& target, const Flood::Arrival& arrival) {
        return !witness_ && arrival.appeal == Appeal::Goal && !arrival.thing->role.depends &&
               isNew(target, arrival);
    };
    const auto hasStrongErrand = [&] {
        return std::ranges::any_of(flood.arrivals(), [&](const auto& each) {
            return each.second.appeal == Appeal::Strong && each.second.safe && isNew(each.first, each.second);
        });
    };
    const auto reachesNewGround = [&] {
        return std::ranges::any_of(flood.footholds(),
                                   [&](int node) { return isNewGround(flood.nodes()[node].hero); });
    };
    bool cutShort = false;
    try {
        if (task.round == 0) {
            cutShort = flood.run(firstPatience, isEnough) || hasStrongErrand();
            // What changed nothing nearby seldom repays a survey's second look.
            if (!cutShort && (!witness_ || reachesNewGround())) {
                cutShort = flood.run(ordinaryPatience, isEnough);
            }
        } else {
            cutShort = flood.run(ordinaryPatience << std::min(task.round + 1, 12), isEnough);
        }
    } catch (const OutOfTime&) {
        if (witness_) {
            witness_->flooded(flood);
        }
        throw;
    }
    noteProgress(flood, *run, *compass_, course.gait(), situation, task.round > 0 && !cutShort);
    if (witness_) {
        witness_->flooded(flood);
    }

    if (!flood.isSpent() || task.round < 3 || situation.promises) {
        const bool isFrontier = situation.promises && !cutShort;
        const double later = task.round == 0 && witness_ && situation.promises ? surveyTurn
                             : task.round == 0 && isFrontier
                                 ? closerLookTurn
                                 : std::max(turn, closerLookTurn) + (isFrontier           ? 0.7
                                                                     : situation.promises ? 1.2
                                                                                          : 3);
        add(later, {task.situation, task.round + 1});
    }
    if (task.round > 0 && !witness_) {
        offerWanders(task, std::max(turn, 1.0), flood);
    }
    offerErrands(task, turn, flood, course.gait());
    run->forecast(start + (task.round > 0 ? 120 : waitsForSomething ? 5 : 0) * ticksPerSecond);
    if (const auto end = run->finishesAt()) {
        add(0, {task.situation, task.round,
                Errand{.then = Errand::Then::Endure, .until = *end + ticksPerSecond}});
    }
}

void Quest::offerErrands(const Task& task, double turn, Flood& flood, const Gait& gait) {
    const Situation& situation = *task.situation;
    const int start = int(situation.inputs.size());
    std::vector<std::pair<Target, Flood::Arrival>> arrivals(flood.arrivals().begin(), flood.arrivals().end());
    // The last to be added goes first.
    std::ranges::stable_sort(arrivals, std::greater<>(),
                             [](const auto& each) { return each.second.meetsAt; });
    for (const auto& [target, arrival] : arrivals) {
        if (arrival.appeal >= Appeal::Idle || !isOpen(situation, target) ||
            (arrival.appeal == Appeal::Faint && task.round == 0)) {
            continue;
        }
        Task next{task.situation, task.round,
                  Errand{target, flood.planTo(arrival), Errand::Then::Stop, 0,
                         task.round >= 2 && task.round % 2 == 0},
                  noveltyOf(situation, target, arrival, start)};
        const auto offer = [&](double first, Errand::Then then) {
            next.errand->then = then;
            next.novelty += std::uint64_t(then);
            next.again = std::floor(turn) + 1 + first;
            add(first, next);
        };
        if (target.push != Point{}) {
            if (gait.steps || !witness_) {
                offer(gait.steps ? pushTurn : nudgeTurn, Errand::Then::Nudge);
            }
            if (!gait.steps) {
                offer(pushTurn, Errand::Then::Shove);
            }
            continue;
        }
        const double first = std::array{0.0, strongTurn, weakTurn, faintTurn}[std::size_t(arrival.appeal)];
        offer(first + (arrival.safe ? 0 : 0.05), Errand::Then::Stop);
        if (task.round > 0 && arrival.appeal <= Appeal::Strong) {
            offer(faintTurn, Errand::Then::Linger);
        }
    }
}

void Quest::offerWanders(const Task& task, double turn, Flood& flood) {
    const std::vector<int>& footholds = flood.footholds();
    for (int count = 0; count < wandersPerRound * task.round && !footholds.empty(); ++count) {
        // Most start near the goal, where the hero is likeliest to be stuck.
        int best = -1;
        const auto distance = [&](int node) {
            return compass_->at(flood.nodes()[node].hero.mover.position - Vec2{0, 1});
        };
        for (int sample = 0; sample < 1 << count % 5; ++sample) {
            const int node = footholds[venue_.random.between<std::size_t>(0, footholds.size() - 1)];
            best = best < 0 || distance(node) < distance(best) ? node : best;
        }
        add(turn + 0.05,
            {task.situation, task.round, Errand{.plan = flood.planTo(best), .then = Errand::Then::Wander}});
    }
}

void Quest::carryOut(const Task& task, double turn) {
    const Situation& before = *task.situation;
    const Errand& errand = *task.errand;
    ErrandResult result = runErrand(venue_, before.inputs, errand, [&](const Hero& hero) {
        return isNewGround(hero) && ground_.insert(groundOf(hero)).second;
    });
    if (errand.answers + 1 < std::min(result.waysToAnswer, mostAnswers)) {
        Task other = task;
        ++other.errand->answers;
        other.again = 0;
        add(std::max(turn, pushTurn), std::move(other));
    }
    if (!result.run) {
        return;
    }
    const bool won = result.run->state() == Rehearsal::State::Won;
    if (witness_) {
        witness_->played(std::span(result.run->stances()).subspan(before.inputs.size()), won,
                         result.thrown ? errand.target.id : Id());
    }
    if (won) {
        won_ = witness_ ? nullptr : std::move(result.run);
        return;
    }

    const WorldState& world = result.run->world();
    venue_.roles.study(world);
    const auto next =
        std::make_shared<Situation>(Situation{result.run->inputs(), venue_.roles.facts(world), before.done});
    const LiveEntity* target = world.entities.find(errand.target.id);
    next->parent = task.situation;
    next->promises = next->facts != before.facts && errand.target.push == Point{};
    const bool isScripted = errand.target.id && (!target || target->components->script);
    const bool mayHaveWorked =
        next->facts != before.facts || result.thrown || isScripted || result.waysToAnswer > 1 || result.fired;
    Hasher key;
    key.add(next->facts).add(task.round).add(errand.answers);
    if (errand.target.push == Point{}) {
        next->done[errand.target] = next->facts;
        key.add(errand.target.id.bits)
            .add(next->facts == before.facts ? next->done.size() + std::size_t(turn) : 0);
    }
    const Point ground = groundOf(result.run->stances().back().hero);
    const bool isKnown =
        errand.target.push != Point{} && task.round == 0 && groundByFacts_[next->facts].contains(ground);
    if (!mayHaveWorked || isKnown || !situations_.insert(key.add(ground.x).add(ground.y).value()).second) {
        return;
    }
    ready_ = std::move(result.run);
    readyFor_ = next.get();
    const bool wasNew = turn < task.again || errand.then == Errand::Then::Wander;
    add(wasNew ? 0 : turn, {next});
}

void Quest::noteProgress(Flood& flood, const Rehearsal& run, const Compass& compass, const Gait& gait,
                         Situation& situation, bool isCloserLook) {
    int best = -1;
    for (const int node : flood.footholds()) {
        const Hero& hero = flood.nodes()[node].hero;
        situation.promises = situation.promises || isNewGround(hero);
        // With no place to head for, the longest way is the best.
        const double distance =
            goals_.empty() ? -flood.nodes()[node].tick : compass.at(gait.boxAt(hero).center());
        if (distance < bestDistance_) {
            bestDistance_ = distance;
            best = node;
        }
    }
    std::set<Point> ground;
    for (const int node : flood.footholds()) {
        ground.insert(groundOf(flood.nodes()[node].hero));
        situation.home = situation.home.value_or(*ground.begin());
    }
    for (Situation* earlier = situation.parent.get(); earlier && isCloserLook;
         earlier = earlier->parent.get()) {
        earlier->superseded = earlier->superseded || (earlier->home && ground.contains(*earlier->home));
    }
    groundByFacts_[situation.facts].insert(ground.begin(), ground.end());
    ground_.merge(ground);
    if (best < 0) {
        return;
    }
    const Plan plan = flood.planTo(best);
    bestRoute_.clear();
    for (const Rehearsal::Stance& stance : run.stances()) {
        bestRoute_.push_back(gait.boxAt(stance.hero).center());
    }
    for (const Vec2 position : plan.positions) {
        bestRoute_.push_back(position + gait.box.center());
    }
}

} // namespace retake::prover
