#include "runtime/storage/disk.h"

#include "runtime/base/diagnostic.h"
#include "runtime/base/phrase.h"

#include <unistd.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

#include <cstdio>
#include <fstream>
#include <memory>

namespace retake {
namespace {

[[noreturn]] void fail(const std::filesystem::path& path, const std::string& what, std::error_code error) {
    throw Failure(nameOf(path), 0, what + ": " + error.message());
}

bool writeAndSync(const std::filesystem::path& path, std::string_view bytes) {
    using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;
#ifdef _WIN32
    const File file(_wfopen(path.c_str(), L"wb"), std::fclose);
    const auto sync = _commit;
#else
    const File file(std::fopen(path.c_str(), "wb"), std::fclose);
    const auto sync = fsync;
#endif
    return file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
           std::fflush(file.get()) == 0 && sync(fileno(file.get())) == 0;
}

} // namespace

std::string readFile(const std::filesystem::path& path) {
    std::error_code error;
    const auto size = std::filesystem::file_size(path, error);
    if (error) {
        fail(path, phrase("cannot be read"), error);
    }
    std::string bytes;
    reserveQuickly(bytes, size);
    bytes.resize(size);
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
        fail(path, phrase("cannot be read"), {errno, std::generic_category()});
    }
    return bytes;
}

void writeFile(const std::filesystem::path& path, std::string_view bytes) {
    if (!std::ofstream(path, std::ios::binary).write(bytes.data(), std::ssize(bytes)).flush()) {
        fail(path, phrase("cannot be written"), {errno, std::generic_category()});
    }
}

void replaceFile(const std::filesystem::path& path, std::string_view bytes) {
    const std::filesystem::path aside = std::filesystem::path(path) += ".new";
    std::error_code error;
    std::filesystem::create_directories(path.parent_path(), error);
    if (!error && !writeAndSync(aside, bytes)) {
        error = {errno, std::generic_category()};
    }
    if (!error) {
        std::filesystem::rename(aside, path, error);
    }
    if (error) {
        fail(path, phrase("cannot be written"), error);
    }
}

void reserveQuickly(std::string& bytes, std::size_t size) {
    bytes.reserve(size);
#ifdef __linux__
    constexpr std::size_t largePage = 2 << 20;
    void* start = bytes.data();
    if (std::align(largePage, largePage, start, size)) {
        madvise(start, size, MADV_HUGEPAGE);
    }
#endif
}

std::string nameOf(const std::filesystem::path& path) {
    const std::u8string name = path.u8string();
    return {name.begin(), name.end()};
}

} // namespace retake
