#pragma once

#include "editor/prover/gait.h"
#include "editor/prover/scenery.h"

namespace retake::prover {

using Inputs = std::vector<InputFrame>;

/// One run of the full game. Once its inputs end, it can go on without the hero, to forecast what the level
/// will do.
class Rehearsal {
public:
    struct Stance {
        Hero hero;
        int safeUntil = 0; ///< Nothing hurts it before this tick.
    };
    enum class State { Playing, Won, Failed };

    /// Plays the inputs. The scenery is recorded from tick `watchedFrom` on.
    Rehearsal(Venue& venue, std::span<const InputFrame> inputs, int watchedFrom);

    /// Does nothing unless it is playing.
    void play(InputFrame frame);
    /// Goes through any dialogue or menu. Each question takes a digit of `answers`, in the base of its number
    /// of answers. Returns how many ways there were to answer.
    int talk(int& answers);
    bool isTalking() const;

    /// A death fails it, as does leaving the level by its edge.
    State state() const { return state_; }
    int tick() const { return int(inputs_.size()); }
    const Inputs& inputs() const { return inputs_; }
    /// One for the start and one for each tick. The last of a run that is over repeats the one before.
    const std::vector<Stance>& stances() const { return stances_; }
    const WorldState& world() const { return game_->world().state(); }
    /// Null once it is not playing.
    const LiveEntity* hero() const {
        return state_ == State::Playing ? world().entities.players.first() : nullptr;
    }
    /// The owner of the last trigger to fire in the last tick.
    Id lastFired() const { return lastFired_; }
    /// The pickups that it has taken.
    const std::vector<Id>& taken() const { return taken_; }

    /// The scenery up to that tick, or as far as can be told. After this, nothing can be played.
    const Scenery& forecast(int tick) {
        if (tick > forecastTo_ && forecasts_) {
            standBy(tick);
        }
        return scenery_;
    }
    const Scenery& scenery() const { return scenery_; }
    /// The tick in which the forecast found the level finished with no more done.
    std::optional<int> finishesAt() const { return finishesAt_; }

private:
    State step(InputFrame frame);
    void note();
    void standBy(int until);
    InputFrame nextWord(int answer) const;

    Venue& venue_;
    std::unique_ptr<Game> game_;
    int watchedFrom_;
    Scenery scenery_;
    Inputs inputs_;
    std::vector<Stance> stances_;
    State state_ = State::Playing;
    Id lastFired_;
    std::vector<Id> taken_;
    int forecastTo_ = 0;
    bool forecasts_ = true;
    std::optional<int> finishesAt_;
};

} // namespace retake::prover
