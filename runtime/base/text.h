#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Numbers are read and written the same way in every locale.
namespace retake {

/// Decimal only: "010" is ten.
std::optional<std::int64_t> parseInteger(std::string_view text);
/// Finite numbers only.
std::optional<double> parseNumber(std::string_view text);
/// The shortest text that reads back as the same number.
std::string numberText(double number);
std::string hexText(std::uint64_t number, int digits = 16);

std::string_view withoutByteOrderMark(std::string_view text);
/// Splits at spaces, tabs and line ends.
std::vector<std::string_view> words(std::string_view text);

/// For messages: in double quotes, and cut short if long.
std::string inQuotes(std::string_view text);
/// For messages: "a", "b", "c", cut short if long; "none" if empty.
std::string quotedList(const std::vector<std::string>& names);

} // namespace retake
