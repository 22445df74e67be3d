#include "runtime/storage/disk.h"

#include "runtime/base/diagnostic.h"

#include <fstream>

namespace retake {
namespace {

[[noreturn]] void fail(const std::filesystem::path& path, const std::string& what, std::error_code error) {
    const std::u8string name = path.u8string();
    throw Failure({name.begin(), name.end()}, 0, what + ": " + error.message());
}

} // namespace

std::string readFile(const std::filesystem::path& path) {
    std::error_code error;
    const auto size = std::filesystem::file_size(path, error);
    if (error) {
        fail(path, "cannot be read", error);
    }
    std::string bytes(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
        fail(path, "cannot be read", {errno, std::generic_category()});
    }
    return bytes;
}

void writeFile(const std::filesystem::path& path, std::string_view bytes) {
    if (!std::ofstream(path, std::ios::binary).write(bytes.data(), std::ssize(bytes)).flush()) {
        fail(path, "cannot be written", {errno, std::generic_category()});
    }
}

} // namespace retake
