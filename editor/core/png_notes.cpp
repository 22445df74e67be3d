#include "editor/core/png_notes.h"

#include "runtime/base/phrase.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QIODevice>
#include <QImage>
#include <QtEndian>

namespace retake {
namespace {

constexpr const char* layersKey = "Retake layers %1";
/// Qt writes a palette that is a ramp of greys from black as a greyscale image.
constexpr const char* greysKey = "Retake greys";
/// libpng skips a chunk of more than 8 MB.
constexpr qsizetype pieceLength = 4 << 20;

QByteArray bytesOf(std::vector<Texel> texels) {
    qToLittleEndian<Texel>(texels.data(), std::ssize(texels), texels.data());
    return {reinterpret_cast<const char*>(texels.data()), qsizetype(texels.size() * sizeof(Texel))};
}

/// The size, whether it is indexed, and the palette.
QList<quint32> formatOf(const Image& image) {
    QList<quint32> facts{quint32(image.size().x), quint32(image.size().y), quint32(image.isIndexed())};
    std::ranges::transform(image.palette(), std::back_inserter(facts), &Color::argb);
    return facts;
}

QByteArray digestOf(const Image& image) {
    QCryptographicHash digest(QCryptographicHash::Sha1);
    for (int y = 0; y < image.size().y; ++y) {
        digest.addData(bytesOf(image.texels({0, y, image.size().x, 1})));
    }
    return digest.result();
}

QByteArray packedLayers(const Image& image) {
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out << quint16(image.palette().size());
    for (const quint32 fact : formatOf(image)) {
        out << fact;
    }
    out << digestOf(image) << qint32(image.layers().size());
    const Image clear = image.blank(image.size(), image.clearTexel().value_or(0));
    for (const ImageLayer& layer : image.layers()) {
        const std::vector<Rect> areas = Image::differences(clear, *layer.pixels);
        out << QByteArray::fromStdString(layer.name) << quint8(layer.opacity) << layer.visible << layer.locked
            << qint32(areas.size());
        for (const Rect area : areas) {
            out << quint16(area.x) << quint16(area.y) << quint16(area.width) << quint16(area.height)
                << qCompress(bytesOf(layer.pixels->texels(area)));
        }
    }
    return bytes;
}

/// A clear image of that format. Nothing when the stream does not hold one.
std::optional<Image> readFormat(QDataStream& in) {
    quint16 entries = 0;
    Point size;
    quint32 indexed = 0;
    in >> entries >> size.x >> size.y >> indexed;
    std::vector<Color> palette(entries);
    for (Color& color : palette) {
        in >> color.argb;
    }
    if (entries > 256 || std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > limits::imageSide) {
        return std::nullopt;
    }
    const Image format = indexed != 0 ? Image::indexed({}, {}, std::move(palette)) : Image();
    return format.blank(size, format.clearTexel().value_or(0));
}

/// Cut or widened at the right and the bottom.
Image inTrueColor(const Image& image, Point size) {
    Image next = Image().blank(size, 0);
    const Rect common = image.rect().intersected(next.rect());
    for (int y = 0; y < common.height; y += Image::blockSide) {
        const Rect rows = Rect{0, y, common.width, Image::blockSide}.intersected(common);
        std::vector<Texel> texels = image.texels(rows);
        std::ranges::transform(texels, texels.begin(),
                               [&](Texel texel) { return image.colorOf(texel).argb; });
        next = next.withTexels(rows, texels);
    }
    return next;
}

/// Nothing when the stream does not hold one.
std::optional<ImageLayer> readLayer(QDataStream& in, Image pixels) {
    ImageLayer layer;
    QByteArray bytes;
    quint8 opacity = 0;
    qint32 areas = 0;
    in >> bytes >> opacity >> layer.visible >> layer.locked >> areas;
    layer.name = bytes.toStdString();
    layer.opacity = opacity;
    for (; areas > 0; --areas) {
        std::array<quint16, 4> sides{};
        in >> sides[0] >> sides[1] >> sides[2] >> sides[3] >> bytes;
        const Rect area = Rect{sides[0], sides[1], std::min<int>(sides[2], Image::blockSide),
                               std::min<int>(sides[3], Image::blockSide)}
                              .intersected(pixels.rect());
        std::vector<Texel> texels(std::size_t(area.width) * area.height);
        const qsizetype length = std::ssize(texels) * qsizetype(sizeof(Texel));
        // The packed bytes begin with their full length.
        bytes = bytes.size() >= 4 && qFromBigEndian<quint32>(bytes.data()) == length ? qUncompress(bytes)
                                                                                     : QByteArray();
        if (area.empty() || bytes.size() != length) {
            return std::nullopt;
        }
        qFromLittleEndian<Texel>(bytes.data(), std::ssize(texels), texels.data());
        pixels = pixels.withTexels(area, texels);
    }
    layer.pixels = share(std::move(pixels));
    return in.status() == QDataStream::Ok ? std::optional(std::move(layer)) : std::nullopt;
}

Image withGreysIndexed(const Image& image, int count) {
    std::vector<Color> palette;
    palette.reserve(count);
    for (int grey = 0; grey < count; ++grey) {
        palette.push_back(Color::of(grey, grey, grey));
    }
    std::vector<std::uint8_t> indices;
    for (const Color color : image.colors(image.rect())) {
        if (color.blue() >= count || color != palette[color.blue()]) {
            return image;
        }
        indices.push_back(std::uint8_t(color.blue()));
    }
    return Image::indexed(image.size(), indices, std::move(palette));
}

} // namespace

void addNotes(QImage& picture, const Image& image) {
    if (image.isIndexed() && picture.isGrayscale()) {
        picture.setText(greysKey, QString::number(image.palette().size()));
    }
    const QByteArray text = image.layers().empty() ? QByteArray() : packedLayers(image).toBase64();
    for (qsizetype piece = 0; piece * pieceLength < text.size(); ++piece) {
        picture.setText(QString(layersKey).arg(piece + 1), text.mid(piece * pieceLength, pieceLength));
    }
}

Image withNotes(Image image, const QImage& picture, const std::string& file) {
    if (const int greys = picture.text(greysKey).toInt(); greys > 0 && greys <= 256) {
        image = withGreysIndexed(image, greys);
    }
    QByteArray text;
    for (int piece = 1; picture.textKeys().contains(QString(layersKey).arg(piece)); ++piece) {
        text += picture.text(QString(layersKey).arg(piece)).toLatin1();
    }
    if (text.isEmpty()) {
        return image;
    }
    QDataStream in(QByteArray::fromBase64(text));
    const std::optional<Image> clear = readFormat(in);
    QByteArray digest;
    qint32 count = 0;
    in >> digest >> count;
    std::vector<ImageLayer> layers;
    do {
        std::optional<ImageLayer> layer = clear ? readLayer(in, *clear) : std::nullopt;
        if (!layer || std::ssize(layers) == limits::layersPerImage) {
            throw Failure(
                file, 0,
                phrase("its layers are damaged; without its text chunks it would open as one layer"));
        }
        layers.push_back(std::move(*layer));
    } while (std::ssize(layers) < count);
    return formatOf(*clear) == formatOf(image) && digest == digestOf(image)
               ? image.withLayers(std::move(layers))
               : overOldLayers(image, std::move(layers));
}

Image overOldLayers(const Image& picture, std::vector<ImageLayer> layers) {
    const bool fits = formatOf(*layers.front().pixels) == formatOf(picture);
    const Image top = fits ? picture : inTrueColor(picture, picture.size());
    layers.resize(std::min<std::size_t>(layers.size(), limits::layersPerImage - 1));
    for (ImageLayer& layer : layers) {
        layer.visible = false;
        layer.pixels = fits ? layer.pixels : share(inTrueColor(*layer.pixels, picture.size()));
    }
    layers.push_back({"Painted elsewhere", share(top)});
    return top.withLayers(std::move(layers));
}

} // namespace retake
