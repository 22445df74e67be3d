#include "runtime/game/input_track.h"

#include "runtime/base/text.h"
#include "runtime/world/action_state.h"

namespace retake {
namespace {

constexpr std::int64_t longestTake = 1'000'000'000'000'000;

/// Reads "x,y".
std::optional<Point> parsePointer(std::string_view text) {
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos) {
        return std::nullopt;
    }
    const auto x = parseInteger(text.substr(0, comma));
    const auto y = parseInteger(text.substr(comma + 1));
    const auto fits = [](auto number) { return number && std::abs(double(*number)) <= limits::coordinate; };
    return fits(x) && fits(y) ? std::optional(Point{int(*x), int(*y)}) : std::nullopt;
}

} // namespace

InputTrack InputTrack::read(const Take& take, const std::vector<Action>& actions, const std::string& file) {
    std::string_view text = take.props->inputs;
    // A block of lines begins below its key.
    int line = take.props.record()["inputs"].line() + (text.find('\n') == std::string_view::npos ? 0 : 1);
    InputTrack track;
    Point pointer;
    for (; !text.empty(); ++line) {
        const std::size_t end = std::min(text.find('\n'), text.size() - 1) + 1;
        const std::vector<std::string_view> parts = words(text.substr(0, end));
        text.remove_prefix(end);
        if (parts.empty()) {
            continue;
        }
        const auto ticks = parseInteger(parts[0]);
        if (!ticks || *ticks < 1) {
            throw Failure(file, line,
                          R"(a line of inputs starts with a number of ticks, as in "12 right jump", not )" +
                              inQuotes(parts[0]));
        }
        if (*ticks > longestTake - track.length()) {
            throw Failure(file, line, "a take can have at most " + std::to_string(longestTake) + " ticks");
        }
        std::uint32_t held = 0;
        for (std::size_t index = 1; index < parts.size(); ++index) {
            const std::string_view word = parts[index];
            if (const std::uint32_t bits = actionBits(actions, word)) {
                held |= bits;
            } else if (!word.starts_with('@')) {
                throw Failure(file, line, whyNoAction(actions, word));
            } else if (const auto moved = parsePointer(word.substr(1))) {
                pointer = *moved;
            } else {
                throw Failure(file, line,
                              R"(the pointer is written in whole pixels, as in "@160,90", not )" +
                                  inQuotes(word));
            }
        }
        track.append({held, pointer}, *ticks);
    }
    return track;
}

std::string InputTrack::text(const std::vector<Action>& actions) const {
    std::string text;
    Stretch previous{};
    for (const Stretch& stretch : stretches_) {
        text += std::to_string(stretch.end - previous.end);
        for (int index = 0; index < std::ssize(actions); ++index) {
            if (stretch.frame.held(index) && !actions[index].name.empty()) {
                text += " " + actions[index].name;
            }
        }
        if (const Point pointer = stretch.frame.pointer; pointer != previous.frame.pointer) {
            text += " @" + std::to_string(pointer.x) + "," + std::to_string(pointer.y);
        }
        text += '\n';
        previous = stretch;
    }
    return text;
}

InputFrame InputTrack::at(std::int64_t tick) const {
    return std::partition_point(stretches_.begin(), stretches_.end(),
                                [&](const Stretch& stretch) { return stretch.end <= tick; })
        ->frame;
}

void InputTrack::append(InputFrame frame, std::int64_t ticks) {
    if (stretches_.empty() || stretches_.back().frame != frame) {
        stretches_.push_back({length(), frame});
    }
    stretches_.back().end += ticks;
}

} // namespace retake
