#pragma once

#include "editor/analysis/footage.h"
#include "runtime/game/run.h"

#include <stop_token>

namespace retake {

/// What shows of the hero, but for the frame that its clip is at.
struct HeroLook {
    Ptr<SpriteComponent> sprite; ///< May be null.
    std::string clip;
    int facing = 1;
    Vec2 scale{1, 1};
    Vec2 size; ///< Of its collider.

    friend bool operator==(const HeroLook&, const HeroLook&) = default;
};

/// The hero after one tick.
struct TrailPoint {
    Vec2 position;
    Vec2 middle; ///< Of its collider.
    float rotation = 0;
    int level = -1; ///< Among the trail's; -1 when there is no hero.
    int look = 0;
    int clipTicks = 0;
    bool grounded = false; ///< Or on a ladder.
    bool joined = false;   ///< It came from the point before, and was not put here.
    bool dies = false;     ///< The next point is where it comes back.
};

/// Where the first player went during a run.
struct Trail {
    /// By tick, from the start. Those after `takeLength` show how a jump that the take breaks off would end.
    std::vector<TrailPoint> points;
    std::vector<std::string> levels;
    std::vector<HeroLook> looks;
    std::vector<Moment> moments; ///< Deaths and goals.
    std::int64_t takeLength = 0;
    std::optional<Diagnostic> error; ///< The game's first.

    std::int64_t lastTick() const { return std::ssize(points) - 1; }
    /// As in `TrailPoint::level`, but less than -1 for a level that it never enters.
    int levelNumber(const std::string& name) const;
};

/// The first tick after which the two have the hero in different places. Nothing if they never do.
std::optional<std::int64_t> partingOf(const Trail& a, const Trail& b);

/// Plays a take with no picture or sound, and notes its trail. Use it from one thread at a time.
class TrailTracer {
public:
    /// Takes are followed for an hour.
    static constexpr std::int64_t mostTicks = std::int64_t(ticksPerSecond) * 3600;

    /// Throws a Failure that names `file` if the take is faulty.
    TrailTracer(const Project& project, const Take& take, std::string file);

    /// Takes up more of the same run. False if `longer` is another run, or if `goOn` has gone past the end.
    bool extend(const Take& longer);
    /// Has these done to the game again at their ticks. They begin with those that it was given before. False
    /// if it is too late for one.
    bool repeat(std::vector<Intervention> edits);
    /// Plays up to that tick, or the end of the take. False if `stop` cut it short; it can then be called
    /// again.
    bool advance(const std::stop_token& stop, std::int64_t until = mostTicks);
    /// After the end of the take, holds its last keys for `leastTicks`, and then until the hero lands or
    /// dies.
    void goOn(int leastTicks = 0);

    const Trail& trail() const { return trail_; }
    Game& game() { return run_.game(); }

private:
    void readInputs(const Take& take);
    void repeatEdits();
    void notePoint();
    void noteMoment(const Moment& moment);

    std::string file_;
    std::vector<Action> actions_;
    Props<TakeProps> take_;
    Run run_;
    std::optional<ScriptDebugger> debugger_; ///< For what was typed into the console.
    std::vector<Intervention> edits_;
    std::size_t repeated_ = 0;
    InputTrack inputs_;
    Trail trail_;
    bool breaks_ = true;
};

} // namespace retake
