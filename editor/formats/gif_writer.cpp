#include "editor/formats/gif_writer.h"

#include "editor/art/color_match.h"
#include "editor/art/quantize.h"
#include "runtime/base/phrase.h"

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
        throw Failure("", 0, phrase("the pictures cannot be encoded as a GIF"));
    }
}

/// Writes the end.
struct Close {
    void operator()(GifFileType* file) const { EGifCloseFile(file, nullptr); }
};
using OpenGif = std::unique_ptr<GifFileType, Close>;

/// A palette as giflib takes it.
struct ColorTable {
    explicit ColorTable(const std::vector<Color>& palette) {
        std::ranges::transform(palette, entries.begin(), [](Color color) {
            return GifColorType{GifByteType(color.red()), GifByteType(color.green()),
                                GifByteType(color.blue())};
        });
        const int bits = GifBitSize(int(palette.size()));
        map = {1 << bits, bits, false, entries.data()};
    }
    ColorTable(const ColorTable&) = delete;
    ColorTable& operator=(const ColorTable&) = delete;

    std::array<GifColorType, 256> entries{};
    ColorMapObject map{};
};

OpenGif openGif(std::string& bytes, Point size, const std::vector<Color>& palette) {
    OpenGif file(EGifOpen(&bytes, appendBytes, nullptr));
    expect(file != nullptr);
    EGifSetGifVersion(file.get(), true);
    const ColorTable table(palette);
    expect(EGifPutScreenDesc(file.get(), size.x, size.y, 8, 0, &table.map) == GIF_OK);
    return file;
}

void putEndlessLoop(GifFileType* file) {
    constexpr std::array<GifByteType, 3> endless{1, 0, 0};
    expect(EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
           EGifPutExtensionBlock(file, 11, "NETSCAPE2.0") == GIF_OK &&
           EGifPutExtensionBlock(file, int(endless.size()), endless.data()) == GIF_OK &&
           EGifPutExtensionTrailer(file) == GIF_OK);
}

/// With `own` colours it is solid. Else it has the file's, of which the first is clear.
void putPicture(GifFileType* file, const Shown& picture, ColorMatcher& matcher,
                const ColorTable* own = nullptr, int scale = 1) {
    const GraphicsControlBlock control{own ? DISPOSE_DO_NOT : DISPOSE_BACKGROUND, false,
                                       std::min(picture.delay, longestDelay), own ? NO_TRANSPARENT_COLOR : 0};
    std::array<GifByteType, 4> packed{};
    EGifGCBToExtension(&control, packed.data());
    const Point size{picture.image.size().x * scale, picture.image.size().y * scale};
    expect(EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE, int(packed.size()), packed.data()) == GIF_OK &&
           EGifPutImageDesc(file, 0, 0, size.x, size.y, false, own ? &own->map : nullptr) == GIF_OK);
    std::vector<GifPixelType> row(size.x);
    for (int y = 0; y < size.y; ++y) {
        if (y % scale == 0) {
            auto next = row.begin();
            for (const Color color : picture.image.colors({0, y / scale, size.x / scale, 1})) {
                next = std::fill_n(next, scale, GifPixelType(matcher.nearest(color)));
            }
        }
        expect(EGifPutLine(file, row.data(), size.x) == GIF_OK);
    }
}

} // namespace

std::string encodeGif(const std::vector<TimedPicture>& pictures, bool loops) {
    const std::vector<Shown> shown = timed(pictures);
    const std::vector<Color> palette = paletteFor(shown);
    ColorMatcher matcher(palette);

    std::string bytes;
    OpenGif file = openGif(bytes, shown.front().image.size(), palette);
    if (loops) {
        putEndlessLoop(file.get());
    }
    for (const Shown& picture : shown) {
        putPicture(file.get(), picture, matcher);
    }
    file.reset();
    return bytes;
}

struct GifStream::Parts {
    int scale = 1;
    std::string bytes;
    OpenGif file;
    double seconds = 0;
    int written = 0; ///< Hundredths of a second.
};

GifStream::GifStream(Point size, int scale) : parts_(std::make_unique<Parts>()) {
    parts_->scale = scale;
    parts_->file = openGif(parts_->bytes, {size.x * scale, size.y * scale}, {Color{}});
    putEndlessLoop(parts_->file.get());
}

GifStream::~GifStream() = default;

void GifStream::add(const Image& picture, double seconds) {
    parts_->seconds += seconds;
    const int delay = std::max(roundToInt(parts_->seconds * 100) - parts_->written, shortestDelay);
    parts_->written += delay;
    const std::vector<Color> palette = extractPalette({&picture}, 256);
    const ColorTable table(palette);
    ColorMatcher matcher(palette);
    putPicture(parts_->file.get(), {picture, delay}, matcher, &table, parts_->scale);
}

std::string GifStream::finish() {
    parts_->file.reset();
    return std::move(parts_->bytes);
}

} // namespace retake
