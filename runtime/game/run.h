#pragma once

#include "runtime/game/game.h"
#include "runtime/input/input_frame.h"

#include <filesystem>

namespace retake {

class InputQueue;
class Surface;

/// A game with its input, its recording and its picture: what the player and the editor's playtest both
/// drive. Use it from one thread at a time.
class Run {
public:
    /// Plays by `live`, which must outlive it. With none, no key is pressed. Throws a Failure as Game does.
    Run(Project project, GameStart start, InputQueue* live = nullptr);
    /// Replays a take, then goes on by `live`. Throws a Failure that names `file` if the take is faulty.
    Run(Project project, const Take& take, const std::string& file, InputQueue* live = nullptr);
    Run(const Run&) = delete;
    Run& operator=(const Run&) = delete;
    ~Run();

    /// From now on, what the game saves is written to this file, soon after and when the run ends. A run that
    /// began with a take never writes.
    void keepSavesIn(const std::filesystem::path& file);

    /// One tick, whose input it returns. What arrives from `live` during a replay is dropped.
    InputFrame step();
    /// One tick with this input. What has arrived from `live` waits.
    void step(const InputFrame& frame);
    void apply(Project next);

    Game& game();
    const Game& game() const;
    std::int64_t ticks() const { return game().tick(); }
    /// How many ticks the take being replayed has; 0 with none.
    std::int64_t takeLength() const;
    bool replaying() const { return ticks() < takeLength(); }
    /// Whether a button or a script has asked to end the game.
    bool quits() const;
    /// Every tick so far, replayed ones included.
    Take recording() const;

    /// An edit of the project's settings can change it.
    Point screenSize() const { return game().view().size(); }
    /// Draws the game as it is now. The surface has the screen's size.
    void render(Surface& surface);
    /// "ticks N state HEX frame HEX", with no line end. `frame` is what `render` drew after the last tick.
    std::string closingLine(const Surface& frame) const;

private:
    struct Parts;

    std::unique_ptr<Parts> parts_;
};

} // namespace retake
