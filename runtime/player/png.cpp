#include "runtime/player/png.h"

#include "runtime/render/surface.h"

#include <vector>

#pragma GCC diagnostic ignored "-Wunused-function"
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb/stb_image_write.h>

namespace retake {

std::string encodePng(const Surface& surface) {
    const Point size = surface.size();
    std::vector<std::uint8_t> channels;
    channels.reserve(std::size_t(4) * size.x * size.y);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const Color color = surface.pixel({x, y});
            for (const int channel : {color.red(), color.green(), color.blue(), color.alpha()}) {
                channels.push_back(static_cast<std::uint8_t>(channel));
            }
        }
    }
    std::string file;
    const auto append = [](void* target, void* bytes, int count) {
        static_cast<std::string*>(target)->append(static_cast<const char*>(bytes), count);
    };
    if (!stbi_write_png_to_func(append, &file, size.x, size.y, 4, channels.data(), 4 * size.x)) {
        throw std::bad_alloc();
    }
    return file;
}

} // namespace retake
