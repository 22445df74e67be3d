#pragma once

#include <filesystem>
#include <string>

// Each throws a Failure that names the file and the system's reason.
namespace retake {

std::string readFile(const std::filesystem::path& path);
/// Not atomic: for output that can be made again.
void writeFile(const std::filesystem::path& path, std::string_view bytes);

} // namespace retake
