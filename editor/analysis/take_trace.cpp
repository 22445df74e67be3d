#include "editor/analysis/take_trace.h"

#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

#include <sstream>

namespace retake {
namespace {

constexpr std::string_view digits = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ+-";

/// A line for each second. A mark is two digits, or a dot if it is the same as the one before.
std::string linesOf(const std::string& kind, const Trace::Marks& marks) {
    std::string text;
    for (std::size_t first = 0; first < marks.size(); first += ticksPerSecond) {
        text += kind + ' ' + std::to_string(first) + ' ';
        for (std::size_t tick = first; tick < std::min(first + ticksPerSecond, marks.size()); ++tick) {
            if (tick > first && marks[tick] == marks[tick - 1]) {
                text += '.';
            } else {
                text += {digits[marks[tick] / digits.size()], digits[marks[tick] % digits.size()]};
            }
        }
        text += '\n';
    }
    return text;
}

bool readMarks(std::string_view text, Trace::Marks& marks) {
    while (!text.empty()) {
        if (text[0] == '.' && !marks.empty()) {
            marks.push_back(marks.back());
            text.remove_prefix(1);
        } else if (text.size() >= 2 && text.substr(0, 2).find_first_not_of(digits) == std::string::npos) {
            marks.push_back(digits.find(text[0]) * digits.size() + digits.find(text[1]));
            text.remove_prefix(2);
        } else {
            return false;
        }
    }
    return true;
}

bool readLine(const std::vector<std::string_view>& parts, Trace& trace) {
    const std::optional<std::int64_t> tick = parts.size() > 1 ? parseInteger(parts[1]) : std::nullopt;
    if (parts[0] == "goal" && parts.size() == 2 && tick) {
        trace.goals.push_back(*tick);
        return true;
    }
    Trace::Marks* marks = parts[0] == "player" ? &trace.player : parts[0] == "state" ? &trace.state : nullptr;
    return marks && parts.size() == 3 && tick == std::ssize(*marks) && readMarks(parts[2], *marks);
}

} // namespace

Trace Trace::read(const Take& take, const std::string& file) {
    Trace trace;
    std::istringstream lines(take.props->trace);
    // A block of lines begins below its key.
    int number = take.props.record()["trace"].line() + 1;
    for (std::string line; std::getline(lines, line); ++number) {
        if (const auto parts = words(line); !parts.empty() && !readLine(parts, trace)) {
            throw Failure(file, number,
                          phrase("the trace is damaged here; `retake test --update` writes it anew"));
        }
    }
    return trace;
}

std::string Trace::text() const {
    std::string text;
    for (const std::int64_t tick : goals) {
        text += "goal " + std::to_string(tick) + '\n';
    }
    return text + linesOf("player", player) + linesOf("state", state);
}

std::optional<std::int64_t> firstDifference(const Trace::Marks& kept, const Trace::Marks& now) {
    const auto [inKept, inNow] = std::ranges::mismatch(kept, now);
    return inKept == kept.end() || inNow == now.end() ? std::nullopt : std::optional(inKept - kept.begin());
}

} // namespace retake
