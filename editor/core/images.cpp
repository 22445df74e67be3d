#include "editor/core/images.h"

#include "editor/core/noted_images.h"
#include "editor/core/png_notes.h"
#include "editor/core/qt_types.h"
#include "runtime/base/phrase.h"
#include "runtime/content/color_key.h"
#include "runtime/render/surface.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>

namespace retake {
namespace {

template <class T>
std::vector<T> rowsOf(const QImage& image) {
    std::vector<T> pixels;
    pixels.reserve(std::size_t(image.width()) * image.height());
    for (int y = 0; y < image.height(); ++y) {
        const auto* row = reinterpret_cast<const T*>(image.constScanLine(y));
        pixels.insert(pixels.end(), row, row + image.width());
    }
    return pixels;
}

template <class T>
QImage imageOf(const std::vector<T>& pixels, Point size, QImage::Format format) {
    return QImage(reinterpret_cast<const uchar*>(pixels.data()), size.x, size.y, size.x * sizeof(T), format)
        .copy();
}

/// Qt 6.4 misreads a PNG of 16-bit RGB that has a colour key. This takes the key out of such a file.
std::optional<QRgba64> takeDeepColorKey(QByteArray& file) {
    if (!file.startsWith("\x89PNG") || file.mid(24, 2) != "\x10\x02") {
        return std::nullopt;
    }
    constexpr qsizetype framing = 12;
    constexpr qsizetype keyChunk = framing + 6;
    for (qsizetype at = 8; at + keyChunk <= file.size();) {
        const char* chunk = file.constData() + at;
        if (std::string_view(chunk + 4, 4) == "tRNS") {
            const auto channel = [chunk](int index) {
                return qFromBigEndian<quint16>(chunk + 8 + 2 * index);
            };
            const QRgba64 key = qRgba64(channel(0), channel(1), channel(2), 0xffff);
            file.remove(at, keyChunk);
            return key;
        }
        at += framing + qFromBigEndian<quint32>(chunk);
    }
    return std::nullopt;
}

void makeClear(QImage& image, QRgba64 key) {
    image.convertTo(QImage::Format_RGBA64);
    for (int y = 0; y < image.height(); ++y) {
        auto* row = reinterpret_cast<QRgba64*>(image.scanLine(y));
        std::replace(row, row + image.width(), key, qRgba64(0));
    }
}

void checkSize(QSize size, const std::string& file) {
    if (std::max(size.width(), size.height()) > limits::imageSide) {
        throw Failure(file, 0, phrase("larger than the limit of %1 pixels a side", limits::imageSide));
    }
}

} // namespace

Image decodeImage(std::string_view bytes, const std::string& file) {
    QByteArray data = QByteArray::fromRawData(bytes.data(), qsizetype(bytes.size()));
    const std::optional<QRgba64> key = takeDeepColorKey(data);
    QBuffer buffer(&data);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    checkSize(reader.size(), file);
    // Qt's own limit on memory would refuse images that are within ours.
    [[maybe_unused]] static const bool unlimited = (QImageReader::setAllocationLimit(0), true);
    QImage image = reader.read();
    if (image.isNull()) {
        throw Failure(file, 0, phrase("cannot be read as an image: %1", fromQt(reader.errorString())));
    }
    if (key) {
        makeClear(image, *key);
    }
    return fromNotedImage(std::move(image), file);
}

QImage toNotedImage(const Image& image) {
    QImage picture = toQImage(image);
    addNotes(picture, image);
    return picture;
}

Image fromNotedImage(QImage picture, const std::string& file) {
    if (picture.isNull()) {
        throw Failure(file, 0, phrase("has no pixels"));
    }
    checkSize(picture.size(), file);
    const Point size{picture.width(), picture.height()};
    if (picture.colorCount() == 0) {
        picture.convertTo(QImage::Format_ARGB32);
        return withNotes(Image::trueColor(size, rowsOf<Color>(picture)), picture, file);
    }
    picture.convertTo(QImage::Format_Indexed8);
    std::vector<Color> palette;
    for (const QRgb color : picture.colorTable()) {
        palette.push_back({color});
    }
    return withNotes(Image::indexed(size, rowsOf<std::uint8_t>(picture), std::move(palette)), picture, file);
}

std::string encodePng(const QImage& image) {
    // Qt turns this quality into zlib's level 1.
    constexpr int quickest = 85;
    constexpr qsizetype large = 2 << 20;
    QBuffer buffer;
    if (!image.save(&buffer, "PNG", image.sizeInBytes() > large ? quickest : -1)) {
        throw Failure("", 0, phrase("the picture cannot be encoded as a PNG"));
    }
    return buffer.data().toStdString();
}

QImage toQImage(const Image& image) {
    if (!image.isIndexed()) {
        return imageOf(image.colors(image.rect()), image.size(), QImage::Format_ARGB32);
    }
    QImage indexed = imageOf(image.indices(image.rect()), image.size(), QImage::Format_Indexed8);
    QList<QRgb> table;
    for (const Color color : image.palette()) {
        table.append(color.argb);
    }
    indexed.setColorTable(table);
    return indexed;
}

QImage toQImage(const Art& art) {
    if (!art.image) {
        return {};
    }
    std::vector<Color> pixels = art.image->colors(art.rect);
    std::ranges::replace_if(
        pixels, [&](Color color) { return isColorKey(color, art.colorKey); }, Color{});
    return imageOf(pixels, art.rect.size(), QImage::Format_ARGB32);
}

QImage viewOf(const Surface& surface) {
    return {reinterpret_cast<const uchar*>(surface.pixels()), surface.size().x, surface.size().y,
            surface.pitch(), QImage::Format_ARGB32_Premultiplied};
}

} // namespace retake
