#include "runtime/script/debug_lines.h"

#include "runtime/base/text.h"
#include "runtime/content/project.h"

#include <tuple>

namespace retake {

namespace {

using Lines = std::vector<std::string_view>;

Lines linesOf(std::string_view text) {
    Lines lines;
    text = withoutByteOrderMark(text);
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        const std::string_view line = text.substr(start, end - start);
        lines.push_back(line.substr(0, line.size() - (line.ends_with('\r') ? 1 : 0)));
        start = end + 1;
    }
    return lines;
}

std::string_view withoutIndent(std::string_view line) {
    return line.substr(std::min(line.find_first_not_of(" \t"), line.size()));
}

const Script* scriptAt(const Project& project, const std::string& file) {
    const std::optional<AssetKey> key = AssetKey::ofPath(file);
    return key ? project.find<Script>(key->name) : nullptr;
}

bool canStopAt(std::string_view line) {
    const std::string_view code = line.substr(0, line.find("--"));
    const std::vector<std::string_view> parts = words(code);
    if (parts.empty()) {
        return false;
    }
    if (parts.size() == 1 && (parts[0] == "else" || parts[0] == "do" || parts[0] == "repeat")) {
        return false;
    }
    // At the margin it most likely ends a function, which is a place to stop.
    if (parts.size() == 1 && parts[0] == "end") {
        return code.starts_with("end");
    }
    const bool declares =
        parts[0] == "function" || (parts[0] == "local" && parts.size() > 1 && parts[1] == "function");
    const std::size_t bracket = code.find(')');
    return !declares || (bracket != std::string_view::npos && !words(code.substr(bracket + 1)).empty());
}

} // namespace

int followLine(std::string_view before, std::string_view after, int line) {
    const Lines old = linesOf(before);
    const Lines now = linesOf(after);
    const int oldCount = int(old.size());
    const int count = int(now.size());
    const int head = int(std::ranges::mismatch(old, now).in1 - old.begin());
    const int tail = int(
        std::mismatch(old.rbegin(), old.rend() - head, now.rbegin(), now.rend() - head).first - old.rbegin());
    if (line <= head) {
        return line;
    }
    if (line > oldCount - tail) {
        return std::clamp(line + count - oldCount, 1, count);
    }
    // Among the lines that differ it may have been moved or changed: the one that begins most like it is it.
    const std::string_view wanted = withoutIndent(old[line - 1]);
    int nearest = 0;
    std::tuple<bool, std::ptrdiff_t, int> best;
    for (int other = head + 1; other <= count - tail; ++other) {
        const std::string_view text = withoutIndent(now[other - 1]);
        const std::ptrdiff_t shared = std::ranges::mismatch(wanted, text).in1 - wanted.begin();
        if (const std::tuple likeness(text == wanted, shared, -std::abs(other - line));
            shared > 0 && likeness > best) {
            best = likeness;
            nearest = other;
        }
    }
    return nearest > 0 ? nearest : std::min({line, std::max(count - tail, head + 1), count});
}

int followLine(const Project& before, const Project& after, const std::string& file, int line) {
    const Script* old = scriptAt(before, file);
    const Script* now = scriptAt(after, file);
    return old && now && old != now ? followLine(old->bytes, now->bytes, line) : line;
}

int firstStoppingLine(std::string_view source, int line) {
    const Lines lines = linesOf(source);
    for (int next = std::max(line, 1); next <= int(lines.size()); ++next) {
        if (canStopAt(lines[next - 1])) {
            return next;
        }
    }
    return line;
}

bool isBareEnd(const Project& project, const std::string& file, int line) {
    const Script* script = scriptAt(project, file);
    const Lines lines = script ? linesOf(script->bytes) : Lines();
    return line >= 1 && line <= int(lines.size()) &&
           words(lines[line - 1].substr(0, lines[line - 1].find("--"))) == Lines{"end"};
}

} // namespace retake
