#pragma once

#include "runtime/world/game_output.h"

#include <set>

namespace retake {

/// Gathers a game's output, and stays small however much comes and however seldom it is taken.
class Outbox {
public:
    void report(Diagnostic problem);
    void log(std::string line);
    void note(Moment moment);
    /// A sound that is already waiting is not added again; the louder of the two stays.
    void play(SoundRequest sound);

    /// Lets problems that were told be told again.
    void forgetProblems() { told_.clear(); }
    GameOutput take();

private:
    GameOutput waiting_;
    std::set<std::string> told_;
    std::size_t droppedLines_ = 0;
};

} // namespace retake
