#include "editor/art/layers.h"
#include "editor/core/images.h"
#include "editor/core/saving.h"
#include "runtime/base/random.h"
#include "tests/support/test.h"

using namespace retake;

namespace {

std::string saved(const Image& image) {
    return filesOf({AssetKind::Image, "a.png"}, image).front().bytes;
}

/// Patches of noise on a clear ground, in up to three layers.
Image randomImage(Random& random, const std::vector<Color>& palette) {
    const Point size{1 + int(random.next() % 80), 1 + int(random.next() % 80)};
    const Image format = palette.empty() ? Image() : Image::indexed({}, {}, palette);
    std::vector<ImageLayer> layers;
    for (auto count = 1 + random.next() % 3; count > 0; --count) {
        const Rect area = Rect{int(random.next() % size.x), int(random.next() % size.y), 40, 9}.intersected(
            Rect::at({}, size));
        std::vector<Texel> texels(std::size_t(area.width) * area.height);
        std::ranges::generate(
            texels, [&] { return Texel(palette.empty() ? random.next() : random.next() % palette.size()); });
        layers.push_back({"Crème " + std::to_string(count),
                          share(format.blank(size, 0).withTexels(area, texels)), int(random.next() % 256),
                          random.next() % 4 > 0, random.next() % 2 > 0});
    }
    return stacked(std::move(layers));
}

} // namespace

class PngTest : public QObject {
    Q_OBJECT

private slots:
    void layersAndPalettesSurviveInAnOrdinaryPng() {
        const std::vector<std::vector<Color>> palettes{{},
                                                       {{0}, {0xffff0000}, {0x8000ff00}, {0xffff0000}},
                                                       {{0xff000000}, {0xff010101}, {0xff020202}},
                                                       {{0xff000000}, {0xffffffff}},
                                                       {{0xff000000}}};
        Random random(5);
        for (std::size_t round = 0; round < 50; ++round) {
            const Image image = randomImage(random, palettes[round % palettes.size()]);
            const std::string bytes = saved(image);
            const Image read = decodeImage(bytes, "a.png");
            QVERIFY(read == image);
            QCOMPARE(saved(read), bytes);
            QCOMPARE(
                QImage::fromData(QByteArray::fromStdString(bytes)).convertToFormat(QImage::Format_ARGB32),
                toQImage(image).convertToFormat(QImage::Format_ARGB32));
        }
    }

    void paintFromAnotherProgramBecomesALayer() {
        Random random(6);
        const Image image = randomImage(random, {});
        QImage outside = QImage::fromData(QByteArray::fromStdString(saved(image)));
        outside.setPixel(0, 0, 0xff123456);
        const Image read = decodeImage(encodePng(outside), "a.png");
        QCOMPARE(read.pixel({}), Color{0xff123456});
        QCOMPARE(read.layers().size(), image.layers().size() + 1);
        QVERIFY(*read.layers().front().pixels == *image.layers().front().pixels);
        QCOMPARE(stacked(read.layers()).pixel({}), Color{0xff123456});
    }

    void layersOutliveAChangeOfSizeAndDepth() {
        Random random(8);
        const Image image = randomImage(random, {{0}, {0xffff0000}, {0xff00ff00}});
        const QImage outside = QImage::fromData(QByteArray::fromStdString(saved(image)));
        const Image read = decodeImage(
            encodePng(outside.convertToFormat(QImage::Format_ARGB32).copy(0, 0, 200, 200)), "a.png");
        QCOMPARE(read.size(), (Point{200, 200}));
        QCOMPARE(read.layers().size(), image.layers().size() + 1);
        QCOMPARE(read.layers().front().pixels->colors(image.rect()),
                 image.layers().front().pixels->colors(image.rect()));
        QVERIFY(decodeImage(saved(read), "a.png") == read);
    }

    void damagedLayersAreRefusedByName() {
        Random random(7);
        QImage picture = QImage::fromData(QByteArray::fromStdString(saved(randomImage(random, {}))));
        const QString text = picture.text("Retake layers 1");
        for (qsizetype length = 1; length < text.size() - 4; length += 37) {
            picture.setText("Retake layers 1", text.left(length));
            try {
                decodeImage(encodePng(picture), "a.png");
                QFAIL("it was read");
            } catch (const Failure& failure) {
                QCOMPARE(failure.diagnostic.file, "a.png");
            }
        }
    }
};

RETAKE_TEST(PngTest)
#include "png_test.moc"
