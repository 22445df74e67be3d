#include "editor/formats/artwork.h"
#include "editor/formats/byte_reader.h"
#include "runtime/base/phrase.h"

namespace retake {
namespace {

constexpr int headerBytes = 128;
constexpr int longestRun = 63;

struct Header {
    int version = 0;
    bool packed = false;
    int bits = 0; ///< Of a pixel in one plane.
    Point size;
    std::vector<Color> palette;
    int planes = 0;
    int stride = 0; ///< The bytes of a row in one plane, padding included.
};

std::vector<Color> readColors(std::string_view bytes) {
    std::vector<Color> colors;
    for (ByteReader reader(bytes); !reader.rest().empty();) {
        const int red = reader.u8();
        const int green = reader.u8();
        colors.push_back(Color::of(red, green, reader.u8()));
    }
    return colors;
}

Header readHeader(ByteReader reader) {
    Header header;
    reader.take(1);
    header.version = reader.u8();
    header.packed = reader.u8() != 0;
    header.bits = reader.u8();
    const int left = reader.u16();
    const int top = reader.u16();
    const int right = reader.u16();
    header.size = checkedPictureSize(right - left + 1, reader.u16() - top + 1);
    reader.take(4);
    header.palette = readColors(reader.take(48));
    reader.take(1);
    header.planes = reader.u8();
    header.stride = reader.u16();

    const bool known = header.bits == 8   ? header.planes == 1 || header.planes == 3 || header.planes == 4
                       : header.bits == 1 ? header.planes >= 1 && header.planes <= 4
                                          : (header.bits == 2 || header.bits == 4) && header.planes == 1;
    if (!known) {
        refuseDamaged(phrase("no PCX file has %1 planes of %2 bits", header.planes, header.bits));
    }
    if (header.stride * 8 < header.size.x * header.bits) {
        refuseDamaged(phrase("its rows are shorter than its width"));
    }
    return header;
}

/// Unpacks the bytes of all rows as one stream, since some programs let a run go on into the next row.
class Runs {
public:
    Runs(std::string_view bytes, bool packed) : reader_(bytes), packed_(packed) {}

    std::string_view rest() const { return reader_.rest(); }

    /// Without `bytes` it only passes over them.
    void read(std::int64_t count, std::uint8_t* bytes = nullptr) {
        while (count > 0) {
            if (left_ == 0) {
                value_ = reader_.u8();
                left_ = 1;
                if (packed_ && value_ >= 0xc0) {
                    left_ = value_ & longestRun;
                    value_ = reader_.u8();
                }
            }
            const int taken = int(std::min<std::int64_t>(left_, count));
            bytes = bytes ? std::fill_n(bytes, taken, value_) : nullptr;
            left_ -= taken;
            count -= taken;
        }
    }

private:
    ByteReader reader_;
    bool packed_;
    int value_ = 0;
    int left_ = 0;
};

std::vector<Color> egaColors() {
    std::vector<Color> colors;
    for (int entry = 0; entry < 16; ++entry) {
        const auto level = [&](int bit) { return (entry >> bit & 1) * 0xaa + (entry >> 3) * 0x55; };
        colors.push_back(Color::of(level(2), entry == 6 ? 0x55 : level(1), level(0)));
    }
    return colors;
}

/// Empty for true colour. `tail` is what follows the pixels.
std::vector<Color> paletteOf(const Header& header, std::string_view tail) {
    const int depth = header.bits * header.planes;
    if (depth > 8) {
        return {};
    }
    if (depth == 8) {
        constexpr std::size_t tableBytes = 769;
        constexpr char tableMark = 12;
        if (tail.size() < tableBytes) {
            refuseCutOff();
        }
        for (const std::size_t start : {tail.size() - tableBytes, std::size_t(0)}) {
            if (tail[start] == tableMark) {
                return readColors(tail.substr(start + 1, tableBytes - 1));
            }
        }
        refuseDamaged(phrase("its palette is missing"));
    }
    const bool hasOwn = header.version != 0 && header.version != 3;
    if (depth == 1 && (!hasOwn || header.palette[0] == header.palette[1])) {
        return {Color::of(0, 0, 0), Color::white()};
    }
    std::vector<Color> colors = hasOwn ? header.palette : egaColors();
    colors.resize(std::size_t(1) << depth);
    return colors;
}

Texel texelAt(const Header& header, const std::vector<std::uint8_t>& row, int x) {
    const auto sample = [&](int plane) {
        const int bit = x * header.bits;
        return row[plane * header.stride + bit / 8] >> (8 - header.bits - bit % 8) & ((1 << header.bits) - 1);
    };
    if (header.bits == 8 && header.planes > 1) {
        return Color::of(sample(0), sample(1), sample(2), header.planes == 4 ? sample(3) : 255).argb;
    }
    Texel index = 0;
    for (int plane = 0; plane < header.planes; ++plane) {
        index |= sample(plane) << plane;
    }
    return index;
}

} // namespace

Artwork readPcx(std::string_view bytes) {
    ByteReader file(bytes);
    const Header header = readHeader(ByteReader(file.take(headerBytes)));
    std::vector<std::uint8_t> row(std::size_t(header.stride) * header.planes);
    Runs trial(file.rest(), header.packed);
    trial.read(std::ssize(row) * header.size.y);
    const std::vector<Color> palette = paletteOf(header, trial.rest());

    Image image = blankImage(header.size, palette);
    Runs runs(file.rest(), header.packed);
    for (int top = 0; top < header.size.y; top += Image::blockSide) {
        const Rect band = Rect{0, top, header.size.x, Image::blockSide}.intersected(image.rect());
        std::vector<Texel> texels;
        for (int y = 0; y < band.height; ++y) {
            runs.read(std::ssize(row), row.data());
            for (int x = 0; x < band.width; ++x) {
                texels.push_back(texelAt(header, row, x));
            }
        }
        image = image.withTexels(band, texels);
    }
    return {std::move(image)};
}

} // namespace retake
