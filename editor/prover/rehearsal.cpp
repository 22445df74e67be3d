#include "editor/prover/rehearsal.h"

#include "runtime/world/screen.h"
#include "runtime/world/staging.h"

namespace retake::prover {
namespace {

/// Later ticks are taken to be like the last.
constexpr int longestForecast = 120 * ticksPerSecond;
/// Bounds the memory that a level full of moving things takes.
constexpr std::size_t mostLooks = 1'000'000;
constexpr int longestTalk = 60 * ticksPerSecond;
/// Keys are pressed for one tick in this many, so that whoever watches sees that there were words.
constexpr int ticksPerWord = 6;

} // namespace

Rehearsal::Rehearsal(Venue& venue, std::span<const InputFrame> inputs, int watchedFrom)
    : venue_(venue), game_(venue.newGame()), watchedFrom_(watchedFrom), scenery_(venue) {
    note();
    for (const InputFrame& frame : inputs) {
        play(frame);
    }
}

Rehearsal::State Rehearsal::step(InputFrame frame) {
    venue_.spend(true);
    game_->step(frame);
    if (const Diagnostic* why = game_->world().runaway()) {
        throw Failure(*why);
    }
    bool died = false;
    lastFired_ = {};
    for (const Moment& moment : game_->takeOutput().moments) {
        if (moment.kind == Moment::Kind::Goal) {
            return State::Won;
        }
        if (moment.kind == Moment::Kind::Pickup) {
            taken_.push_back(moment.entity);
        }
        died = died || moment.kind == Moment::Kind::Death;
        lastFired_ = moment.kind == Moment::Kind::Trigger && moment.entity ? moment.entity : lastFired_;
    }
    const bool gone = game_->levelName() != venue_.level() || !world().entities.players.first();
    return died || gone ? State::Failed : State::Playing;
}

void Rehearsal::play(InputFrame frame) {
    if (state_ == State::Playing) {
        inputs_.push_back(frame);
        state_ = step(frame);
        note();
    }
}

void Rehearsal::note() {
    const LiveEntity* player = hero();
    stances_.push_back(player ? Stance{Hero::of(*player), int(player->safeUntil + world().pausedTicks)}
                              : stances_.back());
    forecastTo_ = tick();
    forecasts_ = player != nullptr;
    if (player && tick() >= watchedFrom_) {
        scenery_.record(world(), *player, tick());
    }
}

bool Rehearsal::isTalking() const {
    return world().staging->dialogue.speech || shownMenu(world());
}

InputFrame Rehearsal::nextWord(int answer) const {
    InputFrame frame;
    if (game_->tick() % ticksPerWord != 0 || world().input.now != InputFrame()) {
        return frame;
    }
    if (shownMenu(world())) {
        frame.menuKeys = 1 << int(MenuKey::Accept);
    } else if (const auto& speech = world().staging->dialogue.speech) {
        const bool asks =
            speech->page + 1 == speech->pages.size() && speech->shown == speech->pages.back().size();
        frame.actions = asks && speech->chosen != answer ? actionBits(world().input.actions, "down") : 0;
        for (const char* action : {"interact", "confirm", speech->action.c_str(), "jump"}) {
            frame.actions = frame.actions != 0 ? frame.actions : actionBits(world().input.actions, action);
        }
    }
    return frame;
}

int Rehearsal::talk(int& answers) {
    const Dialogue& dialogue = world().staging->dialogue;
    const int limit = tick() + longestTalk;
    int ways = 1;
    int answer = 0;
    std::int64_t heard = 0;
    while (state_ == State::Playing && isTalking()) {
        if (dialogue.speech && dialogue.opened != heard) {
            heard = dialogue.opened;
            const int count = std::max(int(dialogue.speech->answers.size()), 1);
            answer = answers % count;
            answers /= count;
            ways = std::min(ways * count, 1024);
        }
        play(nextWord(answer));
        if (!isTalking()) {
            // The key that closed it counts for nothing until it has been let go.
            play({});
        }
        state_ = tick() > limit ? State::Failed : state_;
    }
    return ways;
}

void Rehearsal::standBy(int until) {
    WorldState& live = game_->world().state();
    while (forecasts_ && forecastTo_ < until) {
        // It stays where it is, for chasers to aim at, but meets nothing.
        LiveEntity& player = *live.entities.players.first();
        live.entities.movers.set(player, false);
        player.lacksHitBox = true;
        markTouchesStale(live, player);

        const State next = step(isTalking() ? nextWord(0) : InputFrame());
        ++forecastTo_;
        if (next == State::Playing) {
            scenery_.record(live, *live.entities.players.first(), forecastTo_);
        } else if (next == State::Won) {
            finishesAt_ = forecastTo_;
        }
        forecasts_ = next == State::Playing && forecastTo_ < tick() + longestForecast &&
                     scenery_.lookCount() < mostLooks;
    }
}

} // namespace retake::prover
