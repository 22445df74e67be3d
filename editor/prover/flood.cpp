#include "editor/prover/flood.h"

#include <utility>

namespace retake::prover {
namespace {

// In ticks.
constexpr int betweenStates = 4;
constexpr int betweenWaitingStates = 8;
constexpr int longestMove = 150;
constexpr int shortWait = 16;
constexpr int longWait = 8 * ticksPerSecond;
/// Added to the cost of a route, so that the hero does not hop and zigzag for nothing.
constexpr float launchCost = 14;
constexpr float moveCost = 3;

// Distances are in the ticks that the hero takes to cover them, so that a slow or a fast one is served alike.
constexpr double stateGrain = 2;
constexpr double placeGrain = 9;
/// A place is tried again when the untried ones are this much further from the compass's marks.
constexpr double tryRank = 40;
constexpr double costRank = 0.6;

constexpr int triesBetweenProgress = 1024;
constexpr int mostLandingTries = 200;
/// About 300 MB.
constexpr std::size_t mostNodes = 1'500'000;

/// What it could still do in the air.
int reservesOf(const MoverState& mover) {
    return mover.stunts.airJumps * 4 + int(mover.stunts.dashSpent) * 2 + int(mover.stunts.wall != 0);
}

} // namespace

Flood::Flood(Course& course, int tick, const Compass& compass, Witness* witness)
    : course_(course), gait_(course.gait()), compass_(compass), witness_(witness) {
    keep({course.startAt(tick), tick}, false);
}

bool Flood::run(int patience, const std::function<bool(const Target&, const Arrival&)>& isEnough) {
    patience_ = patience;
    for (int place = 0; place < std::ssize(places_); ++place) {
        enqueue(place);
    }
    while (!open_.empty() && nodes_.size() < mostNodes) {
        if (onProgress_ && ++tries_ % triesBetweenProgress == 0) {
            onProgress_();
        }
        const int number = open_.top().second;
        open_.pop();
        Place& place = places_[number];
        const int from = pickFrom(place);
        const Node& node = nodes_[from];
        for (const Move& move : course_.moves(node.hero, node.tick)) {
            follow(from, move,
                   move.rests() && node.hero.stands() ? longestWait(node, place.tries) : longestMove);
        }
        ++place.tries;
        place.queued = false;
        enqueue(number);
        for (const Target& target : std::exchange(news_, {})) {
            if (isEnough(target, arrivals_[target])) {
                return true;
            }
        }
    }
    return false;
}

bool Flood::isSpent() const {
    return std::ranges::all_of(places_, [](const Place& place) { return place.untried.empty(); });
}

void Flood::enqueue(int number) {
    Place& place = places_[number];
    const int spent = (place.tries + 1) * place.weight;
    if (!place.queued && !place.untried.empty() && spent <= patience_) {
        place.queued = true;
        open_.emplace(place.rank + float(tryRank * spent), number);
    }
}

int Flood::pickFrom(Place& place) {
    // By turns the cheapest, and nearly any, which brings in other speeds and moments.
    std::vector<int>& untried = place.untried;
    const int size = int(untried.size());
    const int samples = place.tries % 2 == 0 ? 24 : 2;
    int best = -1;
    for (int sample = 0; sample < std::min(samples, size); ++sample) {
        const int index =
            size <= samples && samples > 2 ? sample : course_.venue().random.between(0, size - 1);
        best = best < 0 || nodes_[untried[index]].cost < nodes_[untried[best]].cost ? index : best;
    }
    std::swap(untried[best], untried.back());
    const int node = untried.back();
    untried.pop_back();
    return node;
}

int Flood::longestWait(const Node& node, int tries) {
    const bool rides = node.hero.mover.ground && tries == 0;
    if (!rides && tries % 8 != 2) {
        return shortWait;
    }
    return course_.rehearsal().forecast(node.tick + longWait).stirs(node.hero.mover.position) ? longWait
                                                                                              : shortWait;
}

void Flood::follow(int from, Move move, int longest) {
    Node node = nodes_[from];
    node.parent = from;
    node.move = move;
    node.cost += moveCost + (move.launches ? launchCost : 0);
    const bool waits = move.rests() && node.hero.stands();
    int previous = from;
    int repeats = 0;
    const auto leadsTo = [&](std::pair<int, bool> kept) {
        if (witness_) {
            witness_->leads(*this, previous, kept.first);
        }
        previous = kept.first;
        repeats = kept.second ? 0 : repeats + 1;
    };
    for (int held = 1; held <= longest; ++held) {
        const Node before = node;
        const Course::Outcome& outcome = course_.step(node.hero, node.tick++, move.at(held - 1));
        ++node.cost;
        if (witness_) {
            witness_->covers(gait_.boxAt(node.hero));
        }
        const bool ends = outcome.ends;
        if (const Thing* thing = outcome.leansOn) {
            if (thing->pushable && (move.x == 0 || move.y == 0) && !outcome.dies) {
                arrive({thing->id, {move.x, move.y}}, *thing, held == 1 ? nodes_[from] : before, true,
                       previous);
            } else if (gait_.steps && thing->at(node.tick).appeal != Appeal::None && !outcome.dies) {
                arrive({thing->id}, *thing, node, true, previous);
            }
            return;
        }
        if (!outcome.met.empty()) {
            const bool dies = outcome.dies;
            // A copy, as looking for a landing steps the course.
            for (const Thing* thing : std::vector(outcome.met)) {
                const bool isEnemy = thing->at(node.tick).mood != 0 && !thing->isPickup;
                if (!dies || isEnemy || thing->role.appeal == Appeal::Goal) {
                    arrive({thing->id}, *thing, node, ends, previous);
                }
            }
        }
        if (ends) {
            return;
        }

        const MoverState& mover = node.hero.mover;
        if (gait_.falls && held > 1 && !move.launches && before.hero.hasFooting() &&
            !node.hero.hasFooting() && !mover.climbing) {
            // The last tick in which to jump: the longest jumps start here.
            leadsTo(keep(before, true));
        }
        const bool lands = gait_.falls && node.hero.stands() && !before.hero.stands();
        const bool isStuck =
            !waits && mover.position == before.hero.mover.position && node.hero.stands() && held > 2;
        const bool isDue = gait_.steps && !waits ? node.hero.stands()
                                                 : held % (waits ? betweenWaitingStates : betweenStates) == 0;
        if (lands || isStuck || isDue) {
            leadsTo(keep(node, false, held == longWait));
            const bool flies = move.launches && (!node.hero.stands() || mover.stunts.dashTicks > 0);
            if (lands || isStuck || (repeats >= 2 && !flies && !waits) || (gait_.steps && !waits)) {
                return;
            }
        }
    }
}

int Flood::store(const Node& node) {
    nodes_.push_back(node);
    return int(nodes_.size()) - 1;
}

std::pair<int, bool> Flood::keep(const Node& node, bool atBrink, bool regardless) {
    const MoverState& mover = node.hero.mover;
    const double speed = std::max(gait_.speed, 0.25);
    const Vec2 pace = mover.velocity / (speed * ticksPerSecond);
    const Vec2 size = gait_.box.size();
    const double fine = std::clamp(speed * stateGrain, 1.0, std::max(std::min(size.x, size.y) / 2, 1.0));
    const int manner = int(mover.grounded) + 2 * int(mover.climbing) + 4 * int(atBrink) +
                       8 * int(bool(mover.ground)) + 16 * reservesOf(mover);

    const std::uint64_t state =
        Hasher()
            .add(keyOf((mover.position / fine).floored()))
            .add(keyOf((pace * (gait_.falls ? 2.5 : 1.2)).rounded()))
            .add(manner * 16 + int(mover.jumping) + 2 * int(node.hero.hasFooting()) +
                 4 * int(mover.stunts.dashCooldown > 0) + 8 * int(mover.stunts.thrownTicks > 0))
            .add(course_.rehearsal().scenery().contextAt(mover.position, node.tick))
            .value();
    const auto [known, isNew] = states_.try_emplace(state, int(nodes_.size()));
    if (!isNew && !regardless) {
        return {known->second, false};
    }
    const int index = store(node);

    const bool hasChoices = node.hero.stands() || atBrink || index == 0;
    const double coarse = gait_.steps ? 1 : std::clamp(speed * placeGrain, 4.0, 32.0) * (hasChoices ? 1 : 2);
    const bool rises = gait_.falls && mover.velocity.y < 0;
    const std::uint64_t where =
        Hasher().add(keyOf((mover.position / coarse).floored())).add(manner * 2 + int(rises)).value();
    const auto [number, isNewPlace] = placeNumbers_.try_emplace(where, int(places_.size()));
    if (isNewPlace) {
        const double toGo = compass_.at(gait_.boxAt(node.hero).center()) / speed;
        places_.push_back({.weight = hasChoices ? 1 : 2, .rank = float(toGo + costRank * node.cost)});
        if (node.hero.stands()) {
            footholds_.push_back(index);
        }
    }
    places_[number->second].untried.push_back(index);
    enqueue(number->second);
    return {index, true};
}

void Flood::arrive(const Target& target, const Thing& thing, const Node& node, bool ends, int previous) {
    Arrival& arrival = arrivals_[target];
    const Appeal appeal = target.push == Point{} ? thing.at(node.tick).appeal : Appeal::Weak;
    if (witness_) {
        witness_->meets(*this, previous, thing.id, appeal);
    }
    if (arrival.safe || arrival.tries++ > mostLandingTries) {
        return;
    }
    const bool isOver = ends || appeal == Appeal::Idle || appeal == Appeal::Goal || node.hero.stands();
    const int meeting = store(node);
    const std::optional<Node> landing = isOver ? std::nullopt : landingFrom(meeting);
    if (!arrival.thing || isOver || landing) {
        arrival = {&thing,       appeal, landing ? store(*landing) : meeting, node.tick, isOver || landing,
                   arrival.tries};
        news_.push_back(target);
    }
}

std::optional<Flood::Node> Flood::landingFrom(int from) {
    for (const Move& move : course_.moves(nodes_[from].hero, nodes_[from].tick)) {
        Node node{nodes_[from].hero, nodes_[from].tick, from, move, nodes_[from].cost};
        for (int held = 0; held < longestMove; ++held) {
            const Course::Outcome& outcome = course_.step(node.hero, node.tick++, move.at(held));
            if (outcome.ends || outcome.leansOn) {
                break;
            }
            if (node.hero.stands()) {
                return node;
            }
        }
    }
    return std::nullopt;
}

Plan Flood::planTo(int last) {
    std::vector<const Node*> chain;
    for (int index = last; nodes_[index].parent >= 0; index = nodes_[index].parent) {
        chain.push_back(&nodes_[index]);
    }
    std::ranges::reverse(chain);
    Plan plan;
    for (const Node* node : chain) {
        const Node& from = nodes_[node->parent];
        Hero hero = from.hero;
        for (int tick = from.tick; tick < node->tick; ++tick) {
            const Pad pad = node->move.at(tick - from.tick);
            course_.step(hero, tick, pad);
            plan.inputs.push_back(gait_.frameOf(pad));
            plan.positions.push_back(hero.mover.position);
        }
    }
    plan.meetsAfter = int(plan.inputs.size());
    return plan;
}

Plan Flood::planTo(const Arrival& arrival) {
    Plan plan = planTo(arrival.node);
    plan.meetsAfter = arrival.meetsAt - nodes_[0].tick;
    if (plan.meetsAfter > 0) {
        InputFrame& frame = plan.inputs[plan.meetsAfter - 1];
        const InputFrame press = gait_.frameOf({}, arrival.thing->role.press);
        for (int player = 1; player <= mostPlayers; ++player) {
            frame.hold(player, press.actionsOf(player));
        }
    }
    return plan;
}

} // namespace retake::prover
