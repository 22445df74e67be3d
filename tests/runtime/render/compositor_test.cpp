#include "tests/runtime/render/reference.h"
#include "tests/support/test.h"

#include <hwy/targets.h>

#include <numbers>

using namespace retake;
using namespace retake::test;

namespace {

Rect anyRectIn(Random& random, Rect area) {
    const auto corner = [&] {
        return Point{random.between(area.x, area.right() - 1), random.between(area.y, area.bottom() - 1)};
    };
    const Point first = corner();
    return Rect::spanning(first, corner());
}

Ink anyInk(Random& random) {
    return {random.between(0, 1) ? Color::white() : anyColor(random),
            random.between(0, 1) ? Blend::Normal : Blend(random.between(1, 4))};
}

/// Adds the same random fills and art to the list and to the expected picture.
void scribble(Random& random, int count, DrawList& list, Surface& expected, Rect clip) {
    const std::array images{share(anyImage(random, {80, 70}, false)),
                            share(anyImage(random, {80, 70}, true))};
    for (; count > 0; --count) {
        const Ink ink = anyInk(random);
        const Rect place = anyRectIn(random, expected.rect().grown(20));
        if (random.between(0, 5) == 0) {
            list.fill(place, ink);
            referenceFill(expected, place, ink, clip);
            continue;
        }
        const Ptr<Image>& image = images[random.between(0, 1)];
        Art art{image, anyRectIn(random, image->rect())};
        art.colorKey = random.between(0, 3) == 0 ? image->pixel(art.rect.topLeft()) : Color{};
        const auto flips = Flips(random.between(0, 7) * 2);
        list.draw(list.add(art), place.topLeft(), ink, flips);
        referenceDraw(expected, art, place.topLeft(), ink, flips, clip);
    }
}

/// Empty when every instruction set that this CPU has draws the expected picture.
std::string differenceOnAnyTarget(const DrawList& list, const Surface& expected, Rect clip) {
    std::string found;
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        Surface actual(expected.size());
        Compositor().draw(list, actual, clip);
        if (const std::string fault = difference(actual, expected); !fault.empty()) {
            found += std::string(hwy::TargetName(target)) + ": " + fault + "\n";
        }
    }
    hwy::SetSupportedTargetsForTest(0);
    return found;
}

} // namespace

class CompositorTest : public QObject {
    Q_OBJECT

private slots:
    void everyTargetDrawsRandomScenesAsThePlainLoopDoes() {
        QVERIFY(!hwy::SupportedAndGeneratedTargets().empty());
        for (int seed = 0; seed < 60; ++seed) {
            Random random(seed);
            Surface expected({random.between(1, 130), random.between(1, 100)});
            const Rect clip = seed % 2 ? anyRectIn(random, expected.rect().grown(5)) : DrawList::everywhere;
            DrawList list;
            scribble(random, 24, list, expected, clip);
            QCOMPARE(differenceOnAnyTarget(list, expected, clip), "");
        }
    }

    void everyTargetRoundsEveryPairOfAlphasInEveryBlendMode() {
        std::vector<Color> ramp(256 * 256);
        for (int index = 0; index < int(ramp.size()); ++index) {
            ramp[index] = Color::of(255, index / 256, 90, index % 256);
        }
        const Art art = wholeOf(Image::trueColor({256, 256}, ramp));
        for (const Blend blend :
             {Blend::Normal, Blend::Add, Blend::Subtract, Blend::Multiply, Blend::Screen}) {
            DrawList list;
            list.draw(list.add(art), Point{});
            list.draw(list.add(art), {}, {Color::white(), blend}, flip::diagonal);
            Surface expected({256, 256});
            referenceDraw(expected, art, {});
            referenceDraw(expected, art, {}, {Color::white(), blend}, flip::diagonal);
            QCOMPARE(differenceOnAnyTarget(list, expected, expected.rect()), "");
        }
    }

    void blendModesMeanWhatTheirNamesSay() {
        const auto mix = [](Ink ink) {
            DrawList list;
            list.fill({0, 0, 1, 1}, {Color{0xff804020}});
            list.fill({0, 0, 1, 1}, ink);
            return composited(list, {1, 1}).pixel({}).argb;
        };
        const Color above{0xffff8000};
        QCOMPARE(mix(Ink{above}.faded(0.5)), 0xffc06010);
        QCOMPARE(mix({above, Blend::Add}), 0xffffc020);
        QCOMPARE(mix({above, Blend::Subtract}), 0xff000020);
        QCOMPARE(mix({above, Blend::Multiply}), 0xff802000);
        QCOMPARE(mix({above, Blend::Screen}), 0xffffa020);
    }

    void threadsChangeNoPixel() {
        Random random(1);
        Surface expected({500, 400});
        DrawList list;
        for (const Color color : {Color{0xff102030}, Color{0x80ff0000}}) {
            list.fill(expected.rect(), {color});
            referenceFill(expected, expected.rect(), {color});
        }
        scribble(random, 60, list, expected, expected.rect());
        Compositor compositor(4);
        for (int frame = 0; frame < 50; ++frame) {
            Surface actual(expected.size());
            compositor.draw(list, actual);
            QCOMPARE(difference(actual, expected), "");
        }
    }

    void largeArtJoinsUpInEveryFlip() {
        Random random(2);
        for (int flips = 0; flips < 16; flips += 2) {
            const Art art{share(anyImage(random, {540, 290}, flips % 4 == 0)), {3, 5, 530, 280}};
            DrawList list;
            list.draw(list.add(art), {-200, -190}, {}, Flips(flips));
            Surface expected({340, 350});
            referenceDraw(expected, art, {-200, -190}, {}, Flips(flips));
            QCOMPARE(difference(composited(list, expected.size()), expected), "");
        }
    }

    void posedArtShowsTheNearestPixel() {
        Random random(3);
        for (int round = 0; round < 20; ++round) {
            const Art art = wholeOf(anyImage(random, {9, 6}, round % 2));
            const Pose pose{
                {2.3, 4.1}, random.unit() * 720 - 360, {round % 3 ? 2.7 : -1.3, 0.5 + random.unit()}};
            DrawList list;
            list.draw(list.add(art), {30, 30}, pose);
            const double angle = pose.rotation * std::numbers::pi / 180;
            const Vec2 right{std::cos(angle), std::sin(angle)};
            Surface expected({60, 60});
            for (int index = 0; index < 60 * 60; ++index) {
                const Point at{index % 60, index / 60};
                const Vec2 from = Vec2::of(at) - Vec2{29.5, 29.5};
                const Vec2 inArt =
                    pose.pivot + Vec2{dot(right, from) / pose.scale.x, cross(right, from) / pose.scale.y};
                expected.row(at.y)[at.x] = premultiplied(art.image->pixel(inArt.floored()));
            }
            QCOMPARE(differenceOnAnyTarget(list, expected, expected.rect()), "");
        }
    }

    void absurdPosesDrawNothing() {
        DrawList list;
        const ArtIndex art = list.add(wholeOf(plainImage({4, 4}, Color::white())));
        for (const Pose& pose : {Pose{{}, std::nan("")}, Pose{{}, 0, {0, 1}}, Pose{{1e300, 0}},
                                 Pose{{}, 0, {1, std::nan("")}}}) {
            list.draw(art, {}, pose);
        }
        QVERIFY(inkedArea(composited(list, {8, 8})).empty());
    }

    void hexTilesTurnClockwiseInSixths() {
        std::vector<Color> pixels(21 * 21);
        for (const int index : {10 * 21 + 17, 10 * 21 + 18, 9 * 21 + 18, 11 * 21 + 18, 10 * 21 + 19}) {
            pixels[index] = Color::white(); // a mark 8 pixels right of the middle
        }
        const Art art = wholeOf(Image::trueColor({21, 21}, pixels));
        const std::map<Flips, Point> marks{{0, {18, 10}},
                                           {flip::diagonal, {14, 17}},
                                           {flip::turn120, {6, 17}},
                                           {flip::diagonal | flip::turn120, {2, 10}},
                                           {flip::horizontal | flip::diagonal, {6, 3}}};
        for (const auto& [flips, mark] : marks) {
            DrawList list;
            list.drawOnHex(list.add(art), {}, {}, flips);
            const Surface picture = composited(list, {21, 21});
            QCOMPARE(picture.pixel(mark), Color::white());
            QVERIFY(inkedArea(picture).width <= 3);
        }
    }

    void patternsRepeatFromTheirCorner() {
        Random random(4);
        const Art art = wholeOf(anyImage(random, {5, 3}, true));
        const Rect area{2, 1, 290, 40};
        DrawList list;
        list.repeat(list.add(art), {1001, -31}, area);
        Surface expected({300, 45});
        for (int y = -1; y < 45; y += 3) {
            for (int x = 1; x < 300; x += 5) {
                referenceDraw(expected, art, {x, y}, {}, 0, area);
            }
        }
        QCOMPARE(difference(composited(list, expected.size()), expected), "");
    }

    void aNewImageAtAnOldAddressIsNotStaleAndTheCacheKeepsItsBudget() {
        constexpr std::size_t budget = 20000;
        Compositor compositor(1, budget);
        Surface picture({32, 32});
        for (int round = 0; round < 100; ++round) {
            const Color color = Color::of(round, 0, 0);
            DrawList list;
            list.draw(list.add(wholeOf(plainImage({32, 32 - round % 9}, color))), Point{});
            compositor.draw(list, picture);
            QCOMPARE(picture.pixel({5, 5}), color);
            QVERIFY(compositor.cachedBytes() <= budget);
        }
    }

    void aPictureTooLargeToMakeIsRefused() { QVERIFY_THROWS_EXCEPTION(Failure, Surface({100000, 100000})); }
};

RETAKE_TEST(CompositorTest)
#include "compositor_test.moc"
