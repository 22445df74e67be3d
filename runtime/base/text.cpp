#include "runtime/base/text.h"

#include "runtime/base/phrase.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <cmath>

namespace retake {
namespace {

using std::from_chars;

#ifndef __cpp_lib_to_chars
/// The web's library lacks this one. It has no locales either, so strtod reads the same numbers.
std::from_chars_result from_chars(const char* first, const char* last, double& number) {
    const std::string text(first, last);
    if (text.empty() || text.starts_with('+') ||
        text.find_first_not_of("0123456789.eE+-") != std::string::npos) {
        return {first, std::errc::invalid_argument};
    }
    char* stop = nullptr;
    errno = 0;
    number = std::strtod(text.c_str(), &stop);
    const bool vanished = errno == ERANGE && number == 0;
    return {first + (stop - text.c_str()), vanished ? std::errc::result_out_of_range : std::errc()};
}
#endif

template <class Number>
std::optional<Number> parseWhole(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    Number number{};
    const char* end = text.data() + text.size();
    const auto [stop, error] = from_chars(text.data(), end, number);
    return error == std::errc() && stop == end ? std::optional(number) : std::nullopt;
}

} // namespace

std::optional<std::int64_t> parseInteger(std::string_view text) {
    return parseWhole<std::int64_t>(text);
}

std::optional<double> parseNumber(std::string_view text) {
    const auto number = parseWhole<double>(text);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

std::string numberText(double number) {
    // Whole numbers never get an exponent, and negative zero loses its sign.
    if (std::abs(number) < 1e15 && number == std::floor(number)) {
        return std::to_string(static_cast<std::int64_t>(number));
    }
    std::array<char, 32> buffer{};
    return {buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), number).ptr};
}

std::string hexText(std::uint64_t number, int digits) {
    std::string text(digits, '0');
    for (int index = digits - 1; index >= 0; --index, number >>= 4) {
        text[index] = "0123456789abcdef"[number & 15];
    }
    return text;
}

std::string_view withoutByteOrderMark(std::string_view text) {
    return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

std::vector<std::string_view> words(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    std::vector<std::string_view> found;
    for (auto start = text.find_first_not_of(blanks); start != std::string_view::npos;) {
        const auto end = text.find_first_of(blanks, start);
        found.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(blanks, end);
    }
    return found;
}

std::string inQuotes(std::string_view text) {
    std::size_t length = std::min({text.size(), text.find('\n'), std::size_t(80)});
    while (length > 0 && length < text.size() && (text[length] & 0xc0) == 0x80) {
        --length; // not in the middle of a UTF-8 character
    }
    return '"' + std::string(text.substr(0, length)) + (length < text.size() ? "...\"" : "\"");
}

std::string quotedList(const std::vector<std::string>& names) {
    constexpr std::size_t most = 16;
    std::string list;
    for (std::size_t index = 0; index < std::min(names.size(), most); ++index) {
        list += (index > 0 ? ", " : "") + inQuotes(names[index]);
    }
    if (names.size() > most) {
        list = phrase("%1 and %2 more", list, names.size() - most);
    }
    return names.empty() ? phrase("none") : list;
}

} // namespace retake
