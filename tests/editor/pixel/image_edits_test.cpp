#include "editor/art/layers.h"
#include "editor/art/reshape.h"
#include "editor/art/sheets.h"
#include "editor/core/qt_types.h"
#include "editor/tools/pixels/regions.h"
#include "runtime/base/random.h"
#include "tests/support/test.h"

using namespace retake;

namespace {

constexpr int rounds = 40;

Rect anyArea(Random& random, Point size) {
    const auto point = [&] { return Point{random.between(0, size.x - 1), random.between(0, size.y - 1)}; };
    const Point first = point();
    return Rect::spanning(first, point());
}

/// Of the format's depth, with clear, half-clear and solid pixels.
std::vector<Texel> anyTexels(Random& random, const Image& format, Rect area) {
    constexpr std::array<Texel, 4> colors{0, 0xffff0000, 0xff00ff00, 0x800000ff};
    std::vector<Texel> texels(std::size_t(area.width) * area.height);
    for (Texel& texel : texels) {
        texel = random.between(0U, 3U);
        texel = format.isIndexed() ? texel : colors[texel];
    }
    return texels;
}

Image scribbled(Random& random, const Image& image) {
    const Rect area = anyArea(random, image.size());
    return image.withTexels(area, anyTexels(random, image, area));
}

Image anyImage(Random& random) {
    const std::array<std::uint8_t, 1> index{};
    const Image format = random.between(0, 1) == 0
                             ? Image()
                             : Image::indexed({1, 1}, index, {{}, {0xffff0000}, {0xff00ff00}, {0x800000ff}});
    const Image blank = format.blank({random.between(1, 80), random.between(1, 80)}, 0);
    return scribbled(random, scribbled(random, blank));
}

Image anyStack(Random& random) {
    const Image bottom = anyImage(random);
    std::vector<ImageLayer> layers{{"bottom", share(bottom)}};
    for (int count = random.between(0, 3); count > 0; --count) {
        layers.push_back({"above", share(scribbled(random, bottom.blank(bottom.size(), 0))),
                          random.between(0, 255), random.between(0, 3) > 0});
    }
    return stacked(layers);
}

} // namespace

class ImageEditsTest : public QObject {
    Q_OBJECT

    Random random_{5};

private slots:
    void writingTexelsChangesOnlyThoseAndDifferencesFindsThem() {
        for (int round = 0; round < rounds; ++round) {
            const Image before = anyImage(random_);
            const Rect area = anyArea(random_, before.size());
            const std::vector<Texel> texels = anyTexels(random_, before, area);
            const Image after = before.withTexels(area, texels);
            QVERIFY(after.texels(area) == texels);
            const QRegion differing = regionOf(Image::differences(before, after));
            for (const Point at : rectangleCells(before.rect())) {
                QVERIFY(before.texel(at) == after.texel(at) ||
                        (area.contains(at) && differing.contains(toQt(at))));
            }
            QVERIFY((differing - toQt(area.grown(Image::blockSide))).isEmpty());
            QVERIFY(after.withTexels(area, before.texels(area)) == before);
        }
    }

    void repaintingOneLayerIsLikeStackingAgain() {
        for (int round = 0; round < rounds; ++round) {
            const Image image = anyStack(random_);
            std::vector<ImageLayer> layers = layersOf(image);
            const auto layer = random_.between<std::size_t>(0, layers.size() - 1);
            const Image pixels = scribbled(random_, *layers[layer].pixels);
            layers[layer].pixels = share(pixels);
            QVERIFY(withLayerPixels(image, layer, pixels) == stacked(layers));
        }
    }

    void aNewPaletteReachesEveryLayer() {
        const Image plain = Image::indexed({1, 1}, std::vector<std::uint8_t>{1}, {{}, Color::white()});
        const Image image =
            stacked({{"one", share(plain)}, {"two", share(plain)}}).withPalette({{}, {0xff123456}});
        QCOMPARE(image.pixel({}).argb, 0xff123456);
        QCOMPARE(image.layers()[1].pixels->pixel({}).argb, 0xff123456);
    }

    void reshapesUndoEachOtherAndAgreeWithTheirPositions() {
        using enum Reshape::Kind;
        for (int round = 0; round < rounds; ++round) {
            const Image image = anyStack(random_);
            const Point size = image.size();
            const Rect wider = image.rect().grown(random_.between(1, 40));
            for (const auto& [there, back] : std::initializer_list<std::pair<Reshape, Reshape>>{
                     {{FlipHorizontal}, {FlipHorizontal}},
                     {{FlipVertical}, {FlipVertical}},
                     {{TurnRight}, {TurnLeft}},
                     {{TurnLeft}, {TurnRight}},
                     {{Scale, Rect::at({}, size * 2)}, {Scale, image.rect()}},
                     {{Crop, wider}, {Crop, Rect::at(Point{} - wider.topLeft(), size)}}}) {
                const Image changed = reshaped(image, there);
                const Point at = anyArea(random_, size).topLeft();
                QVERIFY(changed.size() == there.sizeAfter(size));
                QCOMPARE(changed.texel(there.moved(Vec2::of(at) + Vec2{0.5, 0.5}, size).floored()),
                         image.texel(at));
                QVERIFY(reshaped(changed, back) == image);
            }
        }
        QVERIFY_THROWS_EXCEPTION(Failure,
                                 reshaped(anyImage(random_), {Scale, {0, 0, limits::imageSide + 1, 1}}));
    }

    void theShownAreaIsTight() {
        for (int round = 0; round < rounds; ++round) {
            const Image image = anyImage(random_);
            const Rect area = anyArea(random_, image.size());
            const Color key = round % 2 == 0 ? Color{} : Color{0xffff0000};
            Rect expected;
            for (const Point at : rectangleCells(area)) {
                if (image.pixel(at).alpha() != 0 && image.pixel(at) != key) {
                    expected = expected.united(Rect::at(at, {1, 1}));
                }
            }
            QVERIFY(shownArea(image, area, key) == expected);
        }
    }

    void aSheetHoldsItsFrames() {
        for (int round = 0; round < rounds; ++round) {
            const Point frame{random_.between(1, 700), random_.between(1, 700)};
            const int count = random_.between(1, 300);
            const Point size = sheetSize(frame, count);
            QVERIFY(size.x / frame.x * (size.y / frame.y) >= count);
            QVERIFY(std::max(size.x, size.y) <= limits::imageSide);
        }
        QVERIFY_THROWS_EXCEPTION(Failure, sheetSize({9000, 9000}, 2));
    }

    void regionsAreThoseThatQtWouldBuild() {
        for (int round = 0; round < rounds; ++round) {
            std::vector<Rect> rects;
            QRegion expected;
            for (int count = round % 12; count > 0; --count) {
                expected += toQt(rects.emplace_back(anyArea(random_, {20, 20}).translated({-9, -9})));
            }
            QVERIFY((regionOf(rects) ^ expected).isEmpty());
            QCOMPARE(pixelCount(regionOf(rects)), pixelCount(expected));
        }
    }

    void aFloodReachesWhatStepsWouldReach() {
        for (int round = 0; round < rounds; ++round) {
            const Point size{random_.between(1, 14), random_.between(1, 14)};
            const bool wraps = round % 2 == 0;
            std::vector<std::vector<char>> open(size.y, std::vector<char>(size.x));
            for (std::vector<char>& row : open) {
                std::ranges::generate(row, [&] { return char(random_.between(0, 9) < 6); });
            }
            const Point start = anyArea(random_, size).topLeft();
            const QRegion flood = floodRegion(
                size, [&](int y) { return open[y]; }, start, wraps);
            Cells reached;
            for (Cells waiting{start}; !waiting.empty();) {
                Point at = waiting.back();
                waiting.pop_back();
                at = wraps ? Point{floorMod(at.x, size.x), floorMod(at.y, size.y)} : at;
                if (Rect::at({}, size).contains(at) && std::exchange(open[at.y][at.x], 0)) {
                    reached.push_back(at);
                    waiting.insert(waiting.end(),
                                   {{at.x - 1, at.y}, {at.x + 1, at.y}, {at.x, at.y - 1}, {at.x, at.y + 1}});
                }
            }
            QVERIFY((flood ^ regionOf(reached)).isEmpty());
        }
    }
};

RETAKE_TEST(ImageEditsTest)
#include "image_edits_test.moc"
