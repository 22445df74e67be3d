#pragma once

#include <concepts>
#include <initializer_list>
#include <string>
#include <string_view>

// Messages are English wherever they are made, since scripts can read them and takes must replay alike.
// The build collects each literal that is passed to `phrase`, and the editor translates a message as it
// shows it, by finding the phrases that it was made of. So write whole clauses, and put names in quotes.
namespace retake {
namespace detail {

std::string fillPhrase(std::string_view pattern, std::initializer_list<std::string_view> parts);

inline std::string_view phrasePart(std::string_view text) {
    return text;
}

std::string phrasePart(std::integral auto number) {
    return std::to_string(number);
}

/// It would come out as a number.
std::string phrasePart(char) = delete;

} // namespace detail

constexpr const char* phrase(const char* text) {
    return text;
}

/// Puts the parts, which are texts or whole numbers, in place of %1 to %9.
template <typename... Parts>
std::string phrase(const char* pattern, const Parts&... parts) {
    return detail::fillPhrase(pattern, {detail::phrasePart(parts)...});
}

} // namespace retake
