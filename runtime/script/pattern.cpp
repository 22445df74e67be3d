#include "runtime/script/pattern.h"

#include "runtime/base/phrase.h"

#include <algorithm>
#include <cctype>

namespace retake::script {

namespace {

constexpr std::size_t noMatch = std::string_view::npos;
constexpr std::size_t mostCaptures = 32;

std::string_view take(std::string_view& rest, std::size_t count) {
    const std::string_view taken = rest.substr(0, count);
    rest.remove_prefix(taken.size());
    return taken;
}

/// Whether `%name` stands for the byte.
bool inNamedClass(unsigned char name, unsigned char byte) {
    const auto unlessCapital = [name](int found) { return (found != 0) != (std::isupper(name) != 0); };
    switch (std::tolower(name)) {
    case 'a':
        return unlessCapital(std::isalpha(byte));
    case 'c':
        return unlessCapital(std::iscntrl(byte));
    case 'd':
        return unlessCapital(std::isdigit(byte));
    case 'g':
        return unlessCapital(std::isgraph(byte));
    case 'l':
        return unlessCapital(std::islower(byte));
    case 'p':
        return unlessCapital(std::ispunct(byte));
    case 's':
        return unlessCapital(std::isspace(byte));
    case 'u':
        return unlessCapital(std::isupper(byte));
    case 'w':
        return unlessCapital(std::isalnum(byte));
    case 'x':
        return unlessCapital(std::isxdigit(byte));
    default:
        return name == byte;
    }
}

/// `set` is what stands between the brackets.
bool inSet(std::string_view set, unsigned char byte) {
    const bool inverted = set[0] == '^';
    set.remove_prefix(inverted ? 1 : 0);
    bool found = false;
    while (!found && !set.empty()) {
        if (set[0] == '%' && set.size() > 1) {
            found = inNamedClass(take(set, 2)[1], byte);
        } else {
            const std::string_view range = take(set, set.size() > 2 && set[1] == '-' ? 3 : 1);
            found = byte >= static_cast<unsigned char>(range.front()) &&
                    byte <= static_cast<unsigned char>(range.back());
        }
    }
    return found != inverted;
}

bool inClass(std::string_view text, char byte) {
    if (text.size() == 1) {
        return text[0] == '.' || text[0] == byte;
    }
    return text[0] == '%' ? inNamedClass(text[1], byte) : inSet(text.substr(1, text.size() - 2), byte);
}

} // namespace

Pattern::Pattern(lua_State* lua, std::string_view text, bool canAnchor)
    : lua_(lua), sandbox_(Sandbox::of(lua)), anchored_(canAnchor && text.starts_with('^')) {
    sandbox_.spend(lua_, 10 + static_cast<std::int64_t>(text.size()));
    text.remove_prefix(anchored_ ? 1 : 0);
    while (!text.empty()) {
        items_.push_back(readItem(text));
    }
    if (std::any_of(captures_.begin(), captures_.end(),
                    [](const Capture& capture) { return !capture.close; })) {
        raise(lua_, phrase("malformed pattern (a '(' is not closed)"));
    }
    places_.resize(items_.size() + 1);
}

std::string_view Pattern::readClass(std::string_view& rest) const {
    if (rest == "%") {
        raise(lua_, phrase("malformed pattern (ends with '%')"));
    }
    if (rest[0] != '[') {
        return take(rest, rest[0] == '%' ? 2 : 1);
    }
    // A ']' that comes first is a member.
    const std::size_t first = rest.starts_with("[^") ? 2 : 1;
    for (std::size_t index = first; index < rest.size(); index += rest[index] == '%' ? 2 : 1) {
        if (rest[index] == ']' && index > first) {
            return take(rest, index + 1);
        }
    }
    raise(lua_, phrase("malformed pattern (missing ']')"));
    return {};
}

Pattern::Item Pattern::readBracket(std::string_view& rest) {
    const std::string_view brackets = take(rest, rest.starts_with("()") ? 2 : 1);
    if (brackets.starts_with('(')) {
        if (captures_.size() == mostCaptures) {
            raise(lua_, phrase("too many captures"));
        }
        captures_.push_back({items_.size()});
    }
    if (brackets.ends_with(')')) {
        const auto open = std::find_if(captures_.rbegin(), captures_.rend(),
                                       [](const Capture& capture) { return !capture.close; });
        if (open == captures_.rend()) {
            raise(lua_, phrase("malformed pattern (a ')' has no '(')"));
        }
        open->close = items_.size();
    }
    return {Kind::Mark};
}

Pattern::Item Pattern::readItem(std::string_view& rest) {
    if (rest[0] == '(' || rest[0] == ')') {
        return readBracket(rest);
    }
    if (rest == "$") {
        return {Kind::End, take(rest, 1)};
    }
    const std::string_view text = readClass(rest);
    if (text == "%b") {
        if (rest.size() < 2) {
            raise(lua_, phrase("malformed pattern (missing arguments to '%b')"));
        }
        return {Kind::Balance, take(rest, 2)};
    }
    if (text == "%f") {
        if (!rest.starts_with('[')) {
            raise(lua_, phrase("malformed pattern (missing '[' after '%f')"));
        }
        return {Kind::Frontier, readClass(rest)};
    }
    if (text[0] == '%' && inNamedClass('d', text[1])) {
        const int capture = text[1] - '1';
        if (capture < 0 || capture >= captureCount() || !captures_[capture].close) {
            raise(lua_, phrase("invalid capture index %1 in pattern", text));
        }
        return {.kind = Kind::Repeat, .capture = capture};
    }
    const bool quantified = rest.substr(0, 1).find_first_of("*+-?") == 0;
    return {Kind::Character, text, quantified ? take(rest, 1)[0] : '\0'};
}

bool Pattern::accepts(const Item& item, std::size_t place) const {
    sandbox_.spend(lua_, 1 + static_cast<std::int64_t>(item.text.size() / 8));
    return place < subject_.size() && inClass(item.text, subject_[place]);
}

std::size_t Pattern::balancedEnd(const Item& item, std::size_t from) const {
    if (!subject_.substr(from).starts_with(item.text[0])) {
        return noMatch;
    }
    int depth = 1;
    for (std::size_t place = from + 1; place < subject_.size(); ++place) {
        sandbox_.spend(lua_, 1);
        depth += subject_[place] == item.text[1] ? -1 : subject_[place] == item.text[0] ? 1 : 0;
        if (depth == 0) {
            return place + 1;
        }
    }
    return noMatch;
}

std::size_t Pattern::firstEnd(const Item& item, std::size_t from) const {
    switch (item.kind) {
    case Kind::Mark:
        return from;
    case Kind::End:
        return from == subject_.size() ? from : noMatch;
    case Kind::Balance:
        return balancedEnd(item, from);
    case Kind::Frontier: {
        sandbox_.spend(lua_, static_cast<std::int64_t>(item.text.size() / 4));
        const char before = from > 0 ? subject_[from - 1] : '\0';
        const char after = from < subject_.size() ? subject_[from] : '\0';
        return !inClass(item.text, before) && inClass(item.text, after) ? from : noMatch;
    }
    case Kind::Repeat: {
        const Capture& capture = captures_[item.capture];
        const std::string_view text = captured(capture);
        sandbox_.spend(lua_, static_cast<std::int64_t>(text.size() / 64));
        const bool repeats = capture.open != capture.close && subject_.substr(from).starts_with(text);
        return repeats ? from + text.size() : noMatch;
    }
    case Kind::Character:
        break;
    }
    const std::size_t most = item.quantifier == '-'                             ? 0
                             : item.quantifier == '*' || item.quantifier == '+' ? subject_.size()
                                                                                : 1;
    std::size_t count = 0;
    while (count < most && accepts(item, from + count)) {
        ++count;
    }
    return count == 0 && (item.quantifier == '\0' || item.quantifier == '+') ? noMatch : from + count;
}

std::size_t Pattern::nextEnd(const Item& item, std::size_t from, std::size_t tried) const {
    if (item.quantifier == '-') {
        return accepts(item, tried) ? tried + 1 : noMatch;
    }
    const std::size_t shortest = from + (item.quantifier == '+' ? 1 : 0);
    return item.quantifier != '\0' && tried > shortest ? tried - 1 : noMatch;
}

bool Pattern::matchAt(std::string_view subject, std::size_t start) {
    subject_ = subject;
    places_[0] = start;
    bool retrying = false;
    for (std::size_t index = 0; index < items_.size();) {
        sandbox_.spend(lua_, 1);
        const std::size_t reached = retrying ? nextEnd(items_[index], places_[index], places_[index + 1])
                                             : firstEnd(items_[index], places_[index]);
        retrying = reached == noMatch;
        if (!retrying) {
            places_[++index] = reached;
        } else if (index-- == 0) {
            return false;
        }
    }
    return true;
}

bool Pattern::search(std::string_view subject, std::size_t start, std::size_t notEndingAt) {
    for (; start <= subject.size(); ++start) {
        if (matchAt(subject, start) && end() != notEndingAt) {
            return true;
        }
        if (anchored_) {
            break;
        }
    }
    return false;
}

std::string_view Pattern::captured(const Capture& capture) const {
    return subject_.substr(places_[capture.open], places_[*capture.close] - places_[capture.open]);
}

void Pattern::pushCapture(int index) const {
    if (captures_.empty()) {
        pushText(lua_, matched());
    } else if (const Capture& capture = captures_[index]; capture.open == capture.close) {
        lua_pushinteger(lua_, static_cast<lua_Integer>(places_[capture.open]) + 1);
    } else {
        pushText(lua_, captured(capture));
    }
}

int Pattern::pushCaptures() const {
    const int count = std::max(1, captureCount());
    luaL_checkstack(lua_, count, phrase("too many captures"));
    for (int index = 0; index < count; ++index) {
        pushCapture(index);
    }
    return count;
}

} // namespace retake::script
