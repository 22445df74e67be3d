#include "tests/editor/formats/sample_files.h"

#include <QByteArray>

#include <zlib.h>

namespace retake::test {
namespace {

std::string text(const std::string& name) {
    return low(2, {std::ssize(name)}) + name;
}

std::string zeros(int count) {
    std::string all(count, '\0');
    return all;
}

} // namespace

std::string low(int size, std::initializer_list<std::int64_t> numbers) {
    std::string all;
    for (const std::int64_t number : numbers) {
        for (int index = 0; index < size; ++index) {
            all += char(number >> 8 * index);
        }
    }
    return all;
}

std::string high(int size, std::initializer_list<std::int64_t> numbers) {
    std::string all;
    for (const std::int64_t number : numbers) {
        const std::string one = low(size, {number});
        all.append(one.rbegin(), one.rend());
    }
    return all;
}

std::string bytes(std::initializer_list<std::int64_t> numbers) {
    return low(1, numbers);
}

std::string zipped(const std::string& data) {
    return qCompress(QByteArray::fromStdString(data)).mid(4).toStdString();
}

std::string triples(const Colors& colors) {
    std::string all;
    for (const Color color : colors) {
        all += bytes({color.red(), color.green(), color.blue()});
    }
    return all;
}

std::string rgba(const Colors& colors) {
    std::string all;
    for (const Color color : colors) {
        all += triples({color}) + char(color.alpha());
    }
    return all;
}

Colors shown(const Image& image) {
    Colors colors = image.colors(image.rect());
    std::ranges::replace_if(
        colors, [](Color color) { return color.alpha() == 0; }, none);
    return colors;
}

Image imageIn(const Imported& imported) {
    return *imported.assets.find<Image>(imported.assets.names(AssetKind::Image).at(0));
}

std::string refusal(const std::string& content, const std::string& file) {
    try {
        readSource(content, file);
        return "";
    } catch (const Failure& failure) {
        return failure.diagnostic.text();
    }
}

std::string pngChunk(const std::string& type, const std::string& content) {
    const std::string both = type + content;
    const auto sum = std::int64_t(crc32_z(0, reinterpret_cast<const Bytef*>(both.data()), both.size()));
    return high(4, {std::ssize(content)}) + both + high(4, {sum});
}

std::string pngFile(Point size, int bits, int colorType, bool interlaced, const std::string& chunks,
                    const std::function<int(int, int, int)>& sample) {
    const int channels = std::array{1, 0, 3, 1, 2, 0, 4}.at(colorType);
    // Each pass's first pixel and its steps.
    const std::vector<Rect> adam7{{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4},
                                  {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
    std::string rows;
    for (const Rect pass : interlaced ? adam7 : std::vector<Rect>{{0, 0, 1, 1}}) {
        for (int y = pass.y; y < size.y && pass.x < size.x; y += pass.height) {
            rows += '\0';
            int filled = 0;
            for (int x = pass.x; x < size.x; x += pass.width) {
                for (int bit = 0; bit < channels * bits; ++bit, ++filled) {
                    rows.append(filled % 8 == 0 ? 1 : 0, '\0');
                    const int set = sample(x, y, bit / bits) >> (bits - 1 - bit % bits) & 1;
                    rows.back() = char(rows.back() | set << (7 - filled % 8));
                }
            }
        }
    }
    return "\x89PNG\r\n\x1a\n" +
           pngChunk("IHDR", high(4, {size.x, size.y}) + bytes({bits, colorType, 0, 0, interlaced})) + chunks +
           pngChunk("IDAT", zipped(rows)) + pngChunk("IEND", "");
}

std::string gifFile(Point size, const Colors& table, const std::vector<GifPicture>& pictures, bool loops) {
    constexpr int tableOf128 = 0x86;
    const auto filled = [](Colors colors) {
        colors.resize(128, black);
        return triples(colors);
    };
    std::string file = "GIF89a" + low(2, {size.x, size.y}) + bytes({tableOf128, 0, 0}) + filled(table);
    file += loops ? bytes({0x21, 0xff, 11}) + "NETSCAPE2.0" + bytes({3, 1, 0, 0, 0}) : "";
    for (const GifPicture& picture : pictures) {
        const Rect area = picture.area;
        file += bytes({0x21, 0xf9, 4, picture.disposal << 2 | (picture.clearIndex >= 0 ? 1 : 0)}) +
                low(2, {picture.delay}) + bytes({picture.clearIndex, 0, 0x2c}) +
                low(2, {area.x, area.y, area.width, area.height}) +
                bytes({(picture.table.empty() ? 0 : tableOf128) | (picture.interlaced ? 0x40 : 0)}) +
                (picture.table.empty() ? "" : filled(picture.table)) + bytes({7});
        // Clearing the dictionary before each index keeps every code one byte.
        for (const int index : picture.indices) {
            file += bytes({2, 128, index});
        }
        file += bytes({1, 129, 0});
    }
    return file + ';';
}

std::string pcxFile(Point size, int bits, int planes, int stride, const Colors& table,
                    const std::string& data) {
    Colors own = table;
    own.resize(16, black);
    return bytes({10, 5, 1, bits}) + low(2, {10, 20, 9 + size.x, 19 + size.y, 72, 72}) + triples(own) +
           bytes({0, planes}) + low(2, {stride, 1}) + zeros(58) + data;
}

Ase& Ase::chunk(int type, const std::string& content) {
    frames.back().second.push_back(low(4, {std::ssize(content) + 6}) + low(2, {type}) + content);
    return *this;
}

Ase& Ase::layer(const std::string& name, int layerFlags, int opacity, int blend, int level, int type) {
    return chunk(0x2004, low(2, {layerFlags, type, level, 0, 0, blend}) + low(4, {opacity}) + text(name) +
                             zeros(type == 2 ? 4 : 0));
}

Ase& Ase::anyCel(int layer, int type, const std::string& content, Point at, int opacity, int z) {
    return chunk(0x2005,
                 low(2, {layer, at.x, at.y}) + char(opacity) + low(2, {type, z}) + zeros(5) + content);
}

Ase& Ase::cel(int layer, const std::string& pixels, Point at, int opacity, int z) {
    return anyCel(layer, 2, low(2, {std::ssize(pixels) * 8 / bits, 1}) + zipped(pixels), at, opacity, z);
}

Ase& Ase::palette(const Colors& colors) {
    std::string content = low(4, {std::ssize(colors), 0, std::ssize(colors) - 1, 0, 0});
    for (const Color color : colors) {
        content += low(2, {1}) + rgba({color}) + text("named");
    }
    return chunk(0x2019, content);
}

Ase& Ase::tag(const std::string& name, int first, int last, int direction, int repeats) {
    return chunk(0x2018, low(2, {1}) + zeros(8) + low(2, {first, last}) + char(direction) +
                             low(2, {repeats}) + zeros(10) + text(name));
}

Ase& Ase::slice(const std::string& name, const std::vector<std::pair<int, Rect>>& keys,
                std::optional<Point> pivot) {
    std::string content = low(4, {std::ssize(keys), pivot ? 3 : 0, 0}) + text(name);
    for (const auto& [from, area] : keys) {
        content += low(4, {from, area.x, area.y, area.width, area.height});
        content += pivot ? zeros(16) + low(4, {pivot->x, pivot->y}) : "";
    }
    return chunk(0x2022, content);
}

Ase& Ase::frame(int duration) {
    frames.emplace_back(duration, std::vector<std::string>());
    return *this;
}

std::string Ase::file() const {
    std::string body;
    for (const auto& [duration, chunks] : frames) {
        std::string all;
        for (const std::string& one : chunks) {
            all += one;
        }
        body +=
            low(4, {std::ssize(all) + 16}) + low(2, {0xf1fa, std::ssize(chunks), duration, 0, 0, 0}) + all;
    }
    return low(4, {std::ssize(body) + 128}) + low(2, {0xa5e0, std::ssize(frames), size.x, size.y, bits}) +
           low(4, {flags}) + low(2, {77}) + zeros(8) + char(clearIndex) + zeros(99) + body;
}

} // namespace retake::test
