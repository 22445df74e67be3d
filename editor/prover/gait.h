#pragma once

#include "runtime/world/world_state.h"

namespace retake::prover {

/// All that the hero carries from tick to tick.
struct Hero {
    MoverState mover;
    // A grid mover's step.
    Point cell;
    std::int16_t stepTicks = 0;
    std::int16_t restTicks = 0;

    static Hero of(const LiveEntity& entity);
    bool stands() const { return (mover.grounded || mover.climbing) && stepTicks == 0 && restTicks == 0; }
    bool hasFooting() const { return mover.grounded || mover.coyoteTicks > 0; }
};

/// What is held in one tick.
struct Pad {
    Point direction;
    bool jump = false;
    bool dash = false;
};

/// A way of holding the pad for a while.
struct Move {
    static constexpr std::int16_t always = 30000;

    std::int8_t x = 0;
    std::int8_t y = 0;
    std::int16_t jumpFrom = 0;
    std::int16_t jumpUntil = 0;
    std::int16_t dashAt = -1;
    bool launches = false; ///< It begins a jump or a dash.

    Pad at(int tick) const { return {{x, y}, tick >= jumpFrom && tick < jumpUntil, tick == dashAt}; }
    bool rests() const { return x == 0 && y == 0 && !launches; }
};

/// How the hero moves: the game's own mover, apart from any game.
class Gait {
public:
    /// For the hero as it is set now.
    static std::unique_ptr<Gait> of(const WorldState& world, const LiveEntity& hero);
    virtual ~Gait() = default;

    /// One tick. Returns the body that it leans on, if any.
    virtual BodyHandle step(Hero& hero, Pad pad, const Surroundings& surroundings) const = 0;
    /// Those worth trying from there.
    virtual std::vector<Move> moves(const Hero& hero, const Surroundings& surroundings) const = 0;

    /// Without what the project has no action for.
    Pad possible(Pad pad) const;
    InputFrame frameOf(Pad pad, std::uint32_t alsoHeld = 0) const;
    Box boxAt(const Hero& hero) const { return box.translated(hero.mover.position); }

    Box box;
    double speed = 0; ///< In pixels a tick.
    bool falls = false;
    bool steps = false; ///< From cell to cell.
    bool meetsTiles = true;

protected:
    Gait(const WorldState& world, const LiveEntity& hero);

private:
    int player_;
    std::uint32_t left_, right_, up_, down_, jump_, dash_ = 0;
    std::uint32_t weapon_; ///< Held all the time.
};

} // namespace retake::prover
