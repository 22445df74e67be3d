#pragma once

#include <optional>
#include <string>

namespace retake {

std::string deflated(std::string_view bytes);
/// Nothing unless the data is whole and gives exactly `size` bytes.
std::optional<std::string> inflated(std::string_view data, std::size_t size);

} // namespace retake
