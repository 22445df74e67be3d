#include "editor/analysis/footage_gif.h"

#include "editor/analysis/footage.h"
#include "editor/formats/gif_writer.h"
#include "runtime/base/phrase.h"

#include <utility>

namespace retake {
namespace {

/// Viewers slow down a GIF of 60 pictures a second.
constexpr int ticksPerPicture = 2;

Image imageOf(const Surface& surface) {
    std::vector<Color> pixels;
    for (int y = 0; y < surface.size().y; ++y) {
        std::transform(surface.row(y), surface.row(y) + surface.size().x, std::back_inserter(pixels),
                       [](Pixel pixel) { return Color{pixel | 0xff000000}; });
    }
    return Image::trueColor(surface.size(), pixels);
}

} // namespace

std::optional<std::string> gifOf(const Footage& footage, TickRange ticks, int scale,
                                 const std::stop_token& stop, const std::function<void(int)>& progress) {
    const auto pictureAt = [&](std::int64_t tick) {
        std::optional<KeptPicture> picture = footage.picture(tick);
        if (!picture) {
            throw Failure("", 0, phrase("the run has no picture of tick %1", tick));
        }
        return std::move(*picture);
    };
    const Point size = pictureAt(ticks.first).size;
    GifStream gif(size, scale);
    Compositor compositor;
    Surface surface(size);
    int percent = 0;
    for (std::int64_t tick = ticks.first; tick <= ticks.last; tick += ticksPerPicture) {
        if (stop.stop_requested()) {
            return std::nullopt;
        }
        // An edit may have changed the screen's size.
        KeptPicture picture = pictureAt(tick);
        picture.size = size;
        surface.fill(Color::of(0, 0, 0));
        picture.drawOn(surface, compositor);
        gif.add(imageOf(surface), double(ticksPerPicture) / ticksPerSecond);
        const int done = int((tick - ticks.first) * 100 / (ticks.last - ticks.first + 1));
        if (std::exchange(percent, done) != done && progress) {
            progress(done);
        }
    }
    return gif.finish();
}

} // namespace retake
