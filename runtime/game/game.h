#pragma once

#include "runtime/world/game_output.h"
#include "runtime/world/world.h"

namespace retake {

/// A function of content, a start and inputs: it advances in ticks of 1/60 s and reads no clock. Use each
/// from one thread at a time; any number can run at once.
class Game {
public:
    /// Throws a Failure if the level cannot be loaded. Scripts start in the first tick.
    Game(Project project, const GameStart& start);

    void step(const InputFrame& input) { world_.step(input); }
    /// Adds the picture of the screen. Changes nothing that the game can see.
    void draw(DrawList& list) const { world_.draw(list); }
    /// Takes up what differs in `next`. All else keeps its live state, the game's own digging included.
    void apply(Project next) { world_.apply(std::move(next)); }

    /// Covers entities, fields, variables, tiles, bodies and the random state; not art, source text or Lua's
    /// heap.
    std::uint64_t stateHash() const { return world_.stateHash(); }
    /// The problems, log lines and sounds since the last call.
    GameOutput takeOutput() { return world_.takeOutput(); }

    const Project& project() const { return world_.project(); }
    /// How many times it has been stepped.
    std::int64_t tick() const { return world_.tick() + world_.pausedTicks(); }
    const std::string& levelName() const { return world_.levelName(); }
    /// In level pixels. Its size is the screen's.
    Rect view() const { return world_.view(); }
    bool won() const { return world_.won(); }
    int deaths() const { return world_.deaths(); }
    /// Whether an error has stopped any script.
    bool scriptFailed() const { return world_.scriptFailed(); }

    World& world() { return world_; }
    const World& world() const { return world_; }

private:
    World world_;
};

} // namespace retake
