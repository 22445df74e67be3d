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
constexpr std::int64_t longShotWork = 2'000'000;
constexpr int mostAnswers = 12;
constexpr int wandersPerRound = 12;
/// Waiting tasks hold inputs, so the last in line are dropped past this many: about 400 MB at most.
constexpr std::size_t mostHeldTicks = 5'000'000;

} // namespace

Quest::Situation::Situation(const Roles& roles, const Rehearsal& run)
    : inputs(run.inputs()),
      facts(roles.facts(run.world())),
      variables(roles.variables(run.world())),
      spent(spentEntities(run.world())) {}

bool Quest::Situation::offers(const Target& target) const {
    const auto last = done.find(target);
    return target.push != Point{} ||
           (!spent.contains(target.id) && (last == done.end() || last->second != facts));
}

std::uint64_t Quest::Situation::noveltyOf(const Target& target, const Flood::Arrival& arrival) const {
    Hasher hasher;
    hasher.add(target.id.bits).add(target.push.x).add(target.push.y);
    if (target.push != Point{}) {
        const Point place = (arrival.thing->at(int(inputs.size())).box.min / 8).rounded();
        hasher.add(place.x).add(place.y).add(variables);
    } else if (const Role& role = arrival.thing->role; role.depends && role.onVariablesOnly) {
        hasher.add(variables);
    } else if (arrival.appeal == Appeal::Goal || (role.depends && arrival.appeal == Appeal::Strong)) {
        hasher.add(facts);
    }
    return hasher.value();
}

void Quest::add(double turn, Task task) {
    heldTicks_ += task.ticks();
    tasks_.emplace(std::pair(turn, --added_), std::move(task));
    while (heldTicks_ > mostHeldTicks) {
        take(std::prev(tasks_.end()));
    }
}

Quest::Tasks::node_type Quest::take(Tasks::iterator task) {
    heldTicks_ -= task->second.ticks();
    return tasks_.extract(task);
}

std::unique_ptr<Rehearsal> Quest::run() {
    // Scripts start, and triggers are armed, in the first tick.
    auto opening = std::make_unique<Rehearsal>(venue_, Inputs(1), std::numeric_limits<int>::max());
    int answers = 0;
    opening->talk(answers);
    if (witness_) {
        witness_->played(*opening, 0, {});
    }
    if (!opening->hero()) {
        return opening->state() == Rehearsal::State::Won ? std::move(opening) : nullptr;
    }
    venue_.roles.study(opening->world());

    add(0, {std::make_shared<Situation>(venue_.roles, *opening)});

    while (!tasks_.empty() && !won_ && !isSurveyOver()) {
        const auto next = take(tasks_.begin());
        const double turn = next.key().first;
        Task& task = next.mapped();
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

bool Quest::isSurveyOver() {
    if (!witness_ || tasks_.begin()->first.first < 1) {
        return false;
    }
    // Before it shows a goal as out of reach, it tries the long shots for a while.
    surveyEnd_ = surveyEnd_.value_or(venue_.work() + longShotWork);
    return hasWon_ || venue_.work() >= *surveyEnd_;
}

void Quest::explore(const Task& task, double turn) {
    Situation& situation = *task.situation;
    const int start = int(situation.inputs.size());
    const auto run = std::exchange(readyFor_, nullptr) == task.situation
                         ? std::move(ready_)
                         : std::make_unique<Rehearsal>(venue_, situation.inputs, start);
    headway_.findGoals(*run);
    const bool isUnderWay = !run->world().staging->triggers.sequences.empty();
    if (task.isBold()) {
        venue_.feared.clear();
    }
    Course course(venue_, *run, {.margin = task.round == 0 ? 1.0 : 0.25, .bold = task.isBold()});
    Flood flood(course, start, headway_.compass(), witness_);
    flood.onProgress([&] { headway_.noteRoute(flood, course); });
    const bool stoppedEarly = spread(flood, task);
    if (witness_) {
        witness_->flooded(flood);
    }

    situation.promises = situation.promises || headway_.findsNewGround(flood);
    headway_.noteRoute(flood, course);
    if (!flood.footholds().empty()) {
        situation.home = groundOf(flood.nodes()[flood.footholds().front()].hero);
    }
    Ground ground = groundOf(flood);
    headway_.noteGround(ground);
    for (Situation* earlier = situation.parent.get(); earlier && task.round > 0 && !stoppedEarly;
         earlier = earlier->parent.get()) {
        earlier->superseded = earlier->superseded || (earlier->home && ground.contains(*earlier->home));
    }
    groundByFacts_[situation.facts].merge(ground);

    if (!flood.isSpent() || task.round < 3 || situation.promises) {
        add(turnOfNextRound(task, turn, stoppedEarly), {task.situation, task.round + 1});
    }
    if (task.round > 0) {
        offerWanders(task, std::max(turn, 1.0), flood);
    }
    offerErrands(task, turn, flood, course.gait());
    // A timer, or a trigger that is under way, may finish the level by itself.
    run->forecast(start + (task.round > 0 ? 120 : isUnderWay ? 5 : 0) * ticksPerSecond);
    if (const auto end = run->finishesAt()) {
        add(0, {task.situation, task.round,
                Errand{.then = Errand::Then::Endure, .until = *end + ticksPerSecond}});
    }
}

bool Quest::spread(Flood& flood, const Task& task) const {
    const Situation& situation = *task.situation;
    const auto isNew = [&](const Target& target, const Flood::Arrival& arrival) {
        return situation.offers(target) && !tried_.contains(situation.noveltyOf(target, arrival));
    };
    const auto isOpenGoal = [&](const Target& target, const Flood::Arrival& arrival) {
        return !witness_ && arrival.appeal == Appeal::Goal && !arrival.thing->role.depends &&
               isNew(target, arrival);
    };
    if (task.round > 0) {
        return flood.run(ordinaryPatience << std::min(task.round + 1, 12), isOpenGoal);
    }
    if (flood.run(firstPatience, isOpenGoal) || std::ranges::any_of(flood.arrivals(), [&](const auto& each) {
            return each.second.appeal == Appeal::Strong && each.second.safe && isNew(each.first, each.second);
        })) {
        return true;
    }
    // A survey has its closer look at the end.
    return (!witness_ || headway_.findsNewGround(flood)) && flood.run(ordinaryPatience, isOpenGoal);
}

double Quest::turnOfNextRound(const Task& task, double turn, bool stoppedEarly) const {
    const double now = std::max(turn, closerLookTurn);
    if (!task.situation->promises) {
        return now + 3;
    }
    if (task.round == 0 && witness_) {
        return surveyTurn;
    }
    return stoppedEarly ? now + 1.2 : task.round == 0 ? closerLookTurn : now + 0.7;
}

void Quest::offerErrands(const Task& task, double turn, Flood& flood, const Gait& gait) {
    const Situation& situation = *task.situation;
    std::vector<std::pair<Target, Flood::Arrival>> arrivals(flood.arrivals().begin(), flood.arrivals().end());
    // The last to be added goes first.
    std::ranges::stable_sort(arrivals, std::greater<>(),
                             [](const auto& each) { return each.second.meetsAt; });
    for (const auto& [target, arrival] : arrivals) {
        if (arrival.appeal >= Appeal::Idle || !situation.offers(target) ||
            (arrival.appeal == Appeal::Faint && task.round == 0)) {
            continue;
        }
        Task next{task.situation, task.round,
                  Errand{target, flood.planTo(arrival), Errand::Then::Stop, 0, task.isBold()},
                  situation.noveltyOf(target, arrival)};
        const auto offer = [&](double first, Errand::Then then) {
            next.errand->then = then;
            next.novelty += std::uint64_t(then);
            next.again = std::floor(turn) + 1 + first;
            add(first, next);
        };
        if (target.push != Point{}) {
            offer(gait.steps ? pushTurn : witness_ ? 1 : nudgeTurn, Errand::Then::Nudge);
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
            return headway_.compass().at(flood.nodes()[node].hero.mover.position - Vec2{0, 1});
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
    const Inputs& before = task.situation->inputs;
    const Errand& errand = *task.errand;
    ErrandResult result =
        runErrand(venue_, before, errand, [&](const Hero& hero) { return headway_.isNewGround(hero); });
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
        witness_->played(*result.run, int(before.size()), result.thrown ? errand.target.id : Id());
    }
    if (won) {
        hasWon_ = true;
        won_ = witness_ ? nullptr : std::move(result.run);
    } else if (const auto next = situationAfter(task, turn, result)) {
        ready_ = std::move(result.run);
        readyFor_ = next;
        const bool wasNew = turn < task.again || errand.then == Errand::Then::Wander;
        add(wasNew ? 0 : turn, {next});
    }
}

std::shared_ptr<Quest::Situation> Quest::situationAfter(const Task& task, double turn,
                                                        const ErrandResult& result) {
    const Errand& errand = *task.errand;
    const WorldState& world = result.run->world();
    venue_.roles.study(world);
    auto next = std::make_shared<Situation>(venue_.roles, *result.run);
    const bool pushed = errand.target.push != Point{};
    const bool changed = next->facts != task.situation->facts;
    // What a script has done cannot be told from outside.
    const LiveEntity* target = world.entities.find(errand.target.id);
    const bool isScripted = errand.target.id && (!target || target->components->script);
    if (!changed && !result.thrown && !result.fired && !isScripted && result.waysToAnswer == 1) {
        return nullptr;
    }
    const Point ground = groundOf(result.run->stances().back().hero);
    if (pushed && task.round == 0 && groundByFacts_[next->facts].contains(ground)) {
        return nullptr;
    }

    next->parent = task.situation;
    next->promises = changed && !pushed;
    next->done = task.situation->done;
    Hasher key;
    key.add(next->facts).add(task.round).add(errand.answers).add(ground.x).add(ground.y);
    if (!pushed) {
        next->done[errand.target] = next->facts;
        key.add(errand.target.id.bits).add(changed ? 0 : next->done.size() + std::size_t(turn));
    }
    return situations_.insert(key.value()).second ? next : nullptr;
}

} // namespace retake::prover
