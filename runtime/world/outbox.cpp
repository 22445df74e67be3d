#include "runtime/world/outbox.h"

#include "runtime/base/phrase.h"

#include <utility>

namespace retake {
namespace {

constexpr std::size_t mostProblems = 200;
constexpr std::size_t mostLines = 1000;
constexpr std::size_t mostMoments = 1000;
constexpr std::size_t longestLine = 4096;

} // namespace

void Outbox::report(Diagnostic problem) {
    if (told_.size() < mostProblems && told_.insert(problem.text()).second) {
        waiting_.problems.push_back(std::move(problem));
    }
}

void Outbox::log(std::string line) {
    if (waiting_.log.size() >= mostLines) {
        ++droppedLines_;
        return;
    }
    waiting_.log.push_back(line.size() > longestLine ? line.substr(0, longestLine) + "..." : std::move(line));
}

void Outbox::note(Moment moment) {
    if (waiting_.moments.size() < mostMoments) {
        waiting_.moments.push_back(std::move(moment));
    }
}

void Outbox::play(SoundRequest sound) {
    if (sound.stops) {
        std::erase_if(waiting_.sounds,
                      [&](const SoundRequest& waiting) { return waiting.name == sound.name; });
    }
    for (SoundRequest& waiting : waiting_.sounds) {
        if (waiting.name == sound.name && !waiting.stops) {
            waiting = sound.volume > waiting.volume ? sound : waiting;
            return;
        }
    }
    waiting_.sounds.push_back(std::move(sound));
}

GameOutput Outbox::take() {
    if (droppedLines_ > 0) {
        waiting_.log.push_back(phrase("(%1 more lines)", std::exchange(droppedLines_, 0)));
    }
    return std::exchange(waiting_, {});
}

} // namespace retake
