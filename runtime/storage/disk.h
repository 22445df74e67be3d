#pragma once

#include <filesystem>
#include <string>

// Each throws a Failure that names the file and the system's reason.
namespace retake {

std::string readFile(const std::filesystem::path& path);
/// Not atomic: for output that can be made again.
void writeFile(const std::filesystem::path& path, std::string_view bytes);
/// Makes the folder too. After a crash or a full disk, the file has its old bytes or its new ones.
void replaceFile(const std::filesystem::path& path, std::string_view bytes);

/// Asks for large pages where the system has them: faulting small ones in costs as much as filling them from
/// a file.
void reserveQuickly(std::string& bytes, std::size_t size);

/// In UTF-8, on every system.
std::string nameOf(const std::filesystem::path& path);

} // namespace retake
