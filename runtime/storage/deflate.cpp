#include "runtime/storage/deflate.h"

#include <memory>

#pragma GCC diagnostic ignored "-Wunused-function"
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_ZLIB
#define STBI_SUPPORT_ZLIB
#define STBI_NO_STDIO
#include <stb/stb_image.h>
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb/stb_image_write.h>

namespace retake {

std::string deflated(std::string_view bytes) {
    constexpr int quality = 8;
    int size = 0;
    auto* source = reinterpret_cast<unsigned char*>(const_cast<char*>(bytes.data()));
    const std::unique_ptr<unsigned char, decltype(&std::free)> data(
        stbi_zlib_compress(source, int(bytes.size()), &size, quality), &std::free);
    if (!data) {
        throw std::bad_alloc();
    }
    return {reinterpret_cast<const char*>(data.get()), std::size_t(size)};
}

std::optional<std::string> inflated(std::string_view data, std::size_t size) {
    std::string bytes(size, '\0');
    const bool whole = size == 0 || stbi_zlib_decode_buffer(bytes.data(), int(size), data.data(),
                                                            int(data.size())) == int(size);
    return whole ? std::optional(std::move(bytes)) : std::nullopt;
}

} // namespace retake
