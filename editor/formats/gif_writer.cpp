#include "editor/formats/gif_writer.h"

#include "editor/art/color_match.h"
#include "editor/art/quantize.h"

#include <gif_lib.h>

namespace retake {
namespace {

// In hundredths of a second.
constexpr int shortestDelay = 2;
constexpr int longestDelay = 0xffff;

struct Shown {
    Image image; ///< Each pixel is solid or clear.
    int delay;
};

Image solidOrClear(const Image& image) {
    std::vector<Color> colors = image.colors(image.rect());
    for (Color& color : colors) {
        color = color.alpha() < 128 ? Color{} : Color{color.argb | 0xff000000};
    }
    return Image::trueColor(image.size(), colors);
}

/// Rounds when each picture ends rather than how long it shows, so that errors do not add up.
std::vector<Shown> timed(const std::vector<TimedPicture>& pictures) {
    std::vector<Shown> shown;
    std::int64_t milliseconds = 0;
    std::int64_t written = 0;
    for (const TimedPicture& picture : pictures) {
        milliseconds += picture.milliseconds;
        const int due = int((milliseconds + 5) / 10 - written);
        const bool isLast = &picture == &pictures.back();
        if (due >= shortestDelay || (isLast && shown.empty())) {
            shown.push_back({solidOrClear(picture.image), std::max(due, shortestDelay)});
            written += due;
        } else if (isLast) {
            shown.back().delay += due;
        }
    }
    return shown;
}

/// The first entry is the clear one.
std::vector<Color> paletteFor(const std::vector<Shown>& shown) {
    const Color clear;
    const Image clearPixel = Image::trueColor({1, 1}, {&clear, 1});
    std::vector<const Image*> images{&clearPixel};
    for (const Shown& picture : shown) {
        images.push_back(&picture.image);
    }
    return extractPalette(images, 256);
}

int appendBytes(GifFileType* file, const GifByteType* bytes, int count) {
    static_cast<std::string*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), count);
    return count;
}

void expect(bool worked) {
    if (!worked) {
        throw Failure("", 0, "the pictures cannot be encoded as a GIF");
    }
}

void putScreen(GifFileType* file, Point size, const std::vector<Color>& palette) {
    std::array<GifColorType, 256> table{};
    std::ranges::transform(palette, table.begin(), [](Color color) {
        return GifColorType{GifByteType(color.red()), GifByteType(color.green()), GifByteType(color.blue())};
    });
    const int bits = GifBitSize(int(palette.size()));
    const ColorMapObject map{1 << bits, bits, false, table.data()};
    EGifSetGifVersion(file, true);
    expect(EGifPutScreenDesc(file, size.x, size.y, 8, 0, &map) == GIF_OK);
}

void putEndlessLoop(GifFileType* file) {
    constexpr std::array<GifByteType, 3> endless{1, 0, 0};
    expect(EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
           EGifPutExtensionBlock(file, 11, "NETSCAPE2.0") == GIF_OK &&
           EGifPutExtensionBlock(file, int(endless.size()), endless.data()) == GIF_OK &&
           EGifPutExtensionTrailer(file) == GIF_OK);
}

void putPicture(GifFileType* file, const Shown& picture, ColorMatcher& matcher) {
    const GraphicsControlBlock control{DISPOSE_BACKGROUND, false, std::min(picture.delay, longestDelay), 0};
    std::array<GifByteType, 4> packed{};
    EGifGCBToExtension(&control, packed.data());
    const Point size = picture.image.size();
    expect(EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE, int(packed.size()), packed.data()) == GIF_OK &&
           EGifPutImageDesc(file, 0, 0, size.x, size.y, false, nullptr) == GIF_OK);
    std::vector<GifPixelType> row(size.x);
    for (int y = 0; y < size.y; ++y) {
        std::ranges::transform(picture.image.colors({0, y, size.x, 1}), row.begin(),
                               [&](Color color) { return GifPixelType(matcher.nearest(color)); });
        expect(EGifPutLine(file, row.data(), size.x) == GIF_OK);
    }
}

} // namespace

std::string encodeGif(const std::vector<TimedPicture>& pictures, bool loops) {
    const std::vector<Shown> shown = timed(pictures);
    const std::vector<Color> palette = paletteFor(shown);
    ColorMatcher matcher(palette);

    std::string bytes;
    const auto close = [](GifFileType* open) { EGifCloseFile(open, nullptr); };
    std::unique_ptr<GifFileType, decltype(close)> file(EGifOpen(&bytes, appendBytes, nullptr));
    expect(file != nullptr);
    putScreen(file.get(), shown.front().image.size(), palette);
    if (loops) {
        putEndlessLoop(file.get());
    }
    for (const Shown& picture : shown) {
        putPicture(file.get(), picture, matcher);
    }
    file.reset(); // Writes the end.
    return bytes;
}

} // namespace retake
