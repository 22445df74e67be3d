#include "runtime/game/input_track.h"

#include "runtime/base/phrase.h"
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

const std::vector<std::string> menuKeyNames{"up", "down", "left", "right", "accept", "back"};

/// Throws a Failure with no file.
int positionIn(const std::vector<std::string>& names, std::string_view name, const char* noun) {
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        throw Failure("", 0, phrase("no %1 %2; there are %3", noun, inQuotes(name), quotedList(names)));
    }
    return int(found - names.begin());
}

/// Adds what one word of a line says to the frame. Throws a Failure with no file.
void readWord(std::string_view word, const std::vector<Action>& actions, InputFrame& frame) {
    int player = 1;
    if (word.size() > 2 && word[1] == ':' && word[0] >= '1' && word[0] <= '0' + mostPlayers) {
        player = word[0] - '0';
        word.remove_prefix(2);
    }
    const std::string_view rest = word.substr(word.find(':') + 1);
    if (const std::uint32_t bits = actionBits(actions, word)) {
        frame.hold(player, bits);
    } else if (word.starts_with('@')) {
        const std::optional<Point> moved = parsePointer(word.substr(1));
        if (!moved) {
            throw Failure(
                "", 0,
                phrase(R"(the pointer is written in whole pixels, as in "@160,90", not %1)", inQuotes(word)));
        }
        frame.pointer = *moved;
    } else if (word.starts_with("stick:")) {
        const std::optional<Point> tilt = parsePointer(rest);
        if (!tilt || std::max(std::abs(tilt->x), std::abs(tilt->y)) > 100) {
            throw Failure("", 0,
                          phrase(R"(a stick is written from -100 to 100, as in "stick:100,-40", not %1)",
                                 inQuotes(word)));
        }
        frame.sticks[player - 1] = *tilt;
    } else if (word == "pointer:down") {
        frame.pointerDown = true;
    } else if (word.starts_with("menu:")) {
        frame.menuKeys |= 1 << positionIn(menuKeyNames, rest, phrase("menu key"));
    } else if (word.starts_with("bind:")) {
        frame.control = positionIn(controlNames(), rest, phrase("key or button"));
    } else if (parseInteger(word)) {
        throw Failure("", 0,
                      phrase("a number of ticks, such as %1, starts a line of its own, and several lines "
                             "need \"inputs: |\" above them",
                             inQuotes(word)));
    } else {
        throw Failure("", 0, whyNoAction(actions, word));
    }
}

/// All but the pointer's position, each with a space before it.
std::string wordsOf(const InputFrame& frame, const std::vector<Action>& actions) {
    std::string text;
    for (int player = 1; player <= mostPlayers; ++player) {
        const std::string start = player == 1 ? " " : " " + std::to_string(player) + ":";
        std::uint32_t left = frame.actionsOf(player);
        for (const Action& action : actions) {
            if (const std::uint32_t bits = actionBits(actions, action.name); (left & bits) != 0) {
                text += start + action.name;
                left &= ~bits;
            }
        }
        if (const Point tilt = frame.sticks[player - 1]; tilt != Point{}) {
            text += start + "stick:" + std::to_string(tilt.x) + "," + std::to_string(tilt.y);
        }
    }
    for (int key = 0; key < menuKeyCount; ++key) {
        text += frame.held(MenuKey(key)) ? " menu:" + menuKeyNames[key] : "";
    }
    text += frame.control >= 0 ? " bind:" + controlNames().at(frame.control) : "";
    return text + (frame.pointerDown ? " pointer:down" : "");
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
        std::vector<std::string_view> parts = words(text.substr(0, end));
        // YAML leaves the comments in a block.
        parts.erase(std::ranges::find(parts, '#', [](std::string_view word) { return word[0]; }),
                    parts.end());
        text.remove_prefix(end);
        if (parts.empty()) {
            continue;
        }
        const auto ticks = parseInteger(parts[0]);
        if (!ticks || *ticks < 1) {
            throw Failure(
                file, line,
                phrase(R"(a line of inputs starts with a number of ticks, as in "12 right jump", not %1)",
                       inQuotes(parts[0])));
        }
        if (*ticks > longestTake - track.length()) {
            throw Failure(file, line, phrase("a take can have at most %1 ticks", longestTake));
        }
        InputFrame frame{0, pointer};
        try {
            for (std::size_t index = 1; index < parts.size(); ++index) {
                readWord(parts[index], actions, frame);
            }
        } catch (const Failure& failure) {
            throw Failure(file, line, failure.diagnostic.message);
        }
        pointer = frame.pointer;
        track.append(frame, *ticks);
    }
    return track;
}

std::string InputTrack::text(const std::vector<Action>& actions) const {
    std::string text;
    Stretch previous{};
    for (const Stretch& stretch : stretches_) {
        text += std::to_string(stretch.end - previous.end) + wordsOf(stretch.frame, actions);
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
