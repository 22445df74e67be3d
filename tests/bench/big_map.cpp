#include "tests/bench/big_map.h"

#include "editor/core/images.h"
#include "runtime/storage/disk.h"

namespace retake::bench {
namespace {

constexpr int side = 2048;

std::string layerData(Random& random, double filled, bool isCsv) {
    std::vector<std::uint32_t> ids(std::size_t(side) * side);
    std::ranges::generate(ids, [&] { return random.unit() < filled ? random.between(1U, 256U) : 0; });
    if (!isCsv) {
        const QByteArray packed =
            qCompress(reinterpret_cast<const uchar*>(ids.data()), std::ssize(ids) * 4, 1);
        return R"(<data encoding="base64" compression="zlib">)" + packed.sliced(4).toBase64().toStdString();
    }
    std::string text = R"(<data encoding="csv">)";
    for (std::size_t index = 0; index < ids.size(); ++index) {
        text.append(index > 0 ? "," : "")
            .append(index % side == 0 ? "\n" : "")
            .append(std::to_string(ids[index]));
    }
    return text;
}

} // namespace

void writeBigMap(const QTemporaryDir& folder, bool isCsv) {
    QImage sheet(256, 256, QImage::Format_ARGB32);
    Random random(1);
    for (int y = 0; y < sheet.height(); ++y) {
        for (int x = 0; x < sheet.width(); ++x) {
            sheet.setPixel(x, y, qRgb(x + random.between(0, 15), y + random.between(0, 15), 90));
        }
    }
    writeFile(folder.filePath("sheet.png").toStdU16String(), encodePng(sheet));
    const std::string size = "width=\"" + std::to_string(side) + "\" height=\"" + std::to_string(side) + '"';
    std::string text = R"(<map version="1.8" orientation="orthogonal" tilewidth="16" tileheight="16" )" +
                       size +
                       R"(><tileset firstgid="1" name="sheet" tilewidth="16" tileheight="16">)"
                       R"(<image source="sheet.png"/></tileset>)";
    for (const double filled : {1.0, 0.3, 0.3, 0.3}) {
        text.append("<layer ")
            .append(size)
            .append(">")
            .append(layerData(random, filled, isCsv))
            .append("</data></layer>\n");
    }
    writeFile(folder.filePath("map.tmx").toStdU16String(), text + "</map>\n");
}

} // namespace retake::bench
