#include "plugins/tiled/element.h"

#include "runtime/base/diagnostic.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

namespace retake::tiled {
namespace {

[[noreturn]] void refuse(const Element& element, std::string_view key, const std::string& expected) {
    element.fail(phrase("%1 of the %2 must be %3, not %4", inQuotes(key), element.name, expected,
                        inQuotes(element.text(key))));
}

std::string_view withoutPadding(std::string_view text) {
    const std::vector<std::string_view> parts = words(text);
    return parts.size() == 1 ? parts[0] : text;
}

} // namespace

bool Element::has(std::string_view key) const {
    return std::ranges::find(attributes, key, &Attribute::key) != attributes.end();
}

std::string Element::text(std::string_view key, const std::string& fallback) const {
    const auto found = std::ranges::find(attributes, key, &Attribute::key);
    if (found == attributes.end()) {
        return fallback;
    }
    found->used = true;
    return found->value.text();
}

double Element::number(std::string_view key, double fallback) const {
    const std::string given = text(key);
    const std::optional<double> parsed = given.empty() ? fallback : parseNumber(withoutPadding(given));
    if (!parsed) {
        refuse(*this, key, phrase("a number"));
    }
    return *parsed;
}

std::int64_t Element::wholeNumber(std::string_view key, std::int64_t fallback, std::int64_t least,
                                  std::int64_t most) const {
    const double given = number(key, double(fallback));
    if (given != std::floor(given) || given < double(least) || given > double(most)) {
        const std::string range = phrase("a whole number from %1 to the limit of %2", least, most);
        if (!has(key)) {
            fail(phrase("the %1 lacks %2, %3", name, inQuotes(key), range));
        }
        refuse(*this, key, range);
    }
    return std::int64_t(given);
}

int Element::integer(std::string_view key, int fallback) const {
    constexpr int most = 999999999;
    return int(wholeNumber(key, fallback, -most, most));
}

bool Element::flag(std::string_view key, bool fallback) const {
    constexpr std::array spellings{"0", "1", "false", "true"};
    return choice(key, spellings, fallback ? 1 : 0) % 2 == 1;
}

Color Element::color(std::string_view key, Color fallback) const {
    const std::string given = text(key);
    const std::optional<Color> parsed = given.empty() ? fallback : parseColor(withoutPadding(given));
    if (!parsed) {
        refuse(*this, key, phrase("a colour such as #ff8800"));
    }
    return *parsed;
}

int Element::choice(std::string_view key, std::span<const char* const> choices, int fallback) const {
    const std::string given = text(key);
    const auto found = std::find(choices.begin(), choices.end(), withoutPadding(given));
    if (found == choices.end() && !given.empty()) {
        refuse(*this, key, phrase("one of %1", quotedList({choices.begin(), choices.end()})));
    }
    return found == choices.end() ? fallback : int(found - choices.begin());
}

std::string Element::className() const {
    const std::string given = text("class");
    return given.empty() && (name == "tile" || name == "object") ? text("type") : given;
}

const Element* Element::child(std::string_view childName) const {
    const auto found = std::ranges::find(children, childName, &Element::name);
    if (found == children.end()) {
        return nullptr;
    }
    found->used = true;
    return &*found;
}

std::vector<const Element*> Element::all(std::string_view childName) const {
    std::vector<const Element*> found;
    for (const Element& each : children) {
        if (each.name == childName) {
            each.used = true;
            found.push_back(&each);
        }
    }
    return found;
}

std::vector<const Element*> Element::all(std::string_view wrapper, std::string_view childName) const {
    const Element* inside = child(wrapper);
    return inside ? inside->all(childName) : std::vector<const Element*>();
}

void Element::fail(const std::string& message) const {
    throw Failure(file ? *file : "", line, message);
}

Element& Element::set(std::string key, Value value) {
    attributes.push_back({std::move(key), std::move(value)});
    return *this;
}

Element& Element::setUnless(std::string key, const Value& value, const Value& usual) {
    return value.text() == usual.text() ? *this : set(std::move(key), value);
}

Element& Element::add(Element added) {
    return children.emplace_back(std::move(added));
}

Element& Element::part(const std::string& childName) {
    const auto found = std::ranges::find(children, childName, &Element::name);
    return found != children.end() ? *found : add({.name = childName, .file = file, .line = line});
}

std::optional<Color> parseColor(std::string_view text) {
    const std::string digits(text.substr(text.starts_with('#') ? 1 : 0));
    return Color::parse('#' + (digits.size() == 8 ? digits.substr(2) + digits.substr(0, 2) : digits));
}

std::string colorText(Color color) {
    return '#' + hexText(color.argb, 8).substr(color.alpha() == 255 ? 2 : 0);
}

Element parseDocument(std::string_view bytes, const std::string& file) {
    const std::string_view text = withoutByteOrderMark(bytes);
    const std::size_t start = text.find_first_not_of(" \t\r\n");
    if (start == std::string_view::npos) {
        throw Failure(file, 0, phrase("is empty"));
    }
    if (text.starts_with("\x1f\x8b")) {
        throw Failure(file, 0, phrase("is packed with gzip; unpack it first"));
    }
    const bool isJson = text[start] == '{' || text[start] == '[';
    Element root = isJson ? parseJson(text, share(file)) : parseXml(bytes, share(file));
    root.used = true;
    return root;
}

} // namespace retake::tiled
