#include "runtime/render/compositing/light_kernels.h"
#include "runtime/render/compositing/sample_kernels.h"
#include "runtime/render/draw_details.h"
#include "tests/runtime/render/reference.h"
#include "tests/support/test.h"

#include <hwy/targets.h>

using namespace retake;
using namespace retake::test;

// Each kernel against a plain loop, on every instruction set. Buffers have no more room than a kernel says
// that it needs, so that AddressSanitizer sees any further reach.
namespace {

using Pixels = std::vector<Pixel>;

Color colorOf(Pixel pixel) {
    return {pixel};
}

Pixels anyPixels(Random& random, int count, Cover cover = Cover::Soft) {
    Pixels pixels(count);
    // In runs, as art is.
    for (int index = 0, kind = 0; index < count; ++index) {
        kind = random.between(0, 20) == 0 ? random.between(0, 2) : kind;
        const Color color = anyColor(random);
        pixels[index] = cover != Cover::Opaque && kind == 0 ? 0
                        : cover == Cover::Soft && kind == 1 ? premultiplied(color)
                                                            : color.argb | 0xff000000;
    }
    return pixels;
}

Pixel over(Pixel source, Pixel target) {
    const int gap = 255 - colorOf(source).alpha();
    return source + (colorOf(target) * Color::of(gap, gap, gap, gap)).argb;
}

Pixel between(Pixel first, Pixel second, int share) {
    const int rest = 255 - share;
    return (colorOf(first) * Color::of(rest, rest, rest, rest)).argb +
           (colorOf(second) * Color::of(share, share, share, share)).argb;
}

Pixel posedAt(const PosedBlock& block, Point place, bool smooth) {
    const auto along = [&](const Mapping::Axis& axis) {
        return axis.start + place.x * axis.perX + place.y * axis.perY;
    };
    const auto art = [&](std::int64_t x, std::int64_t y) {
        return block.art[std::clamp<std::int64_t>(y, 0, block.artSize.y - 1) * block.artSize.x +
                         std::clamp<std::int64_t>(x, 0, block.artSize.x - 1)];
    };
    std::int64_t x = along(block.mapping.column);
    std::int64_t y = along(block.mapping.row);
    if (x < 0 || y < 0 || x >> 24 >= block.artSize.x || y >> 24 >= block.artSize.y) {
        return 0;
    }
    if (!smooth) {
        return art(x >> 24, y >> 24);
    }
    x -= 1 << 23;
    y -= 1 << 23;
    const auto row = [&](std::int64_t which) {
        return between(art(x >> 24, which), art((x >> 24) + 1, which), int(x >> 16 & 255));
    };
    return between(row(y >> 24), row((y >> 24) + 1), int(y >> 16 & 255));
}

void plainSweep(const Sweep& sweep) {
    std::map<int, int> open{{0, *sweep.walls == wallSamples::open ? Sweep::full : 0}};
    std::map<int, int> face{{0, Sweep::full - open[0]}};
    for (int row = 1; row <= sweep.rows; ++row) {
        std::map<int, int> nextOpen;
        std::map<int, int> nextFace;
        for (int x = std::max(-row, sweep.left); x <= std::min(row, sweep.right); ++x) {
            const auto carried = [&](std::map<int, int>& before) {
                const int inward = before[x < 0 ? x + 1 : x - 1];
                return std::abs(x) == row
                           ? inward
                           : before[x] + ((inward - before[x]) * 2 * (std::abs(x) * (32767 / row)) >> 16);
            };
            const int wall = sweep.walls[row * sweep.wallStep + x];
            if (wall == wallSamples::open) {
                nextOpen[x] = carried(open);
            } else {
                nextFace[x] = std::clamp(carried(open) + carried(face) - sweep.decay, 0, wall * 64);
            }
            sweep.seen[row * sweep.seenStep + x] = std::uint8_t((nextOpen[x] + nextFace[x]) / 64);
        }
        open = nextOpen;
        face = nextFace;
    }
}

void plainShine(const Shine& light) {
    const auto times = [](std::int64_t a, std::int64_t b) { return int(a * b >> 16); };
    for (int x = 0; x < light.count; ++x) {
        const int nearness = std::max(65535 - light.across[x] - light.down, 0);
        const int broad = times(nearness, nearness);
        int amount = broad - times(broad - times(times(broad, broad), broad), light.falloff);
        amount = std::min(4 * times(amount, light.strength), 65535);
        amount = light.seen ? times(amount, light.seen[x] * 257) : amount;
        if (light.sides[0]) {
            const int first = light.sides[0][x] + light.sidesDown[0];
            const int second = light.sides[1][x] + light.sidesDown[1];
            amount = times(
                amount,
                std::clamp((light.wide ? std::max(first, second) : std::min(first, second)) + 64, 0, 127) *
                    516);
        }
        for (int channel = 0; channel < 3; ++channel) {
            light.dark[channel][x] -= times(light.dark[channel][x], times(amount, light.color[channel]));
        }
    }
}

template <class T>
std::vector<T> anyNumbers(Random& random, int count, int low, int high) {
    std::vector<T> numbers(count);
    std::ranges::generate(numbers, [&] { return T(random.between(low, high)); });
    return numbers;
}

} // namespace

class KernelsTest : public QObject {
    Q_OBJECT

    Random random_{1};

private slots:
    void initTestCase_data() {
        QTest::addColumn<qint64>("target");
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            QTest::newRow(hwy::TargetName(target)) << qint64(target);
        }
    }

    void init() {
        QFETCH_GLOBAL(qint64, target);
        hwy::SetSupportedTargetsForTest(target);
    }

    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void copyingCuttingOutAndSkippingRunsAreAllNormalBlending() {
        const Kernels kernels = bestKernels();
        for (int width = 1; width < 140; ++width) {
            for (const Cover cover : {Cover::Opaque, Cover::Cutout, Cover::Soft}) {
                const Pixels source = anyPixels(random_, 3 * width, cover);
                const Pixels before = anyPixels(random_, 3 * width);
                Pixels expected(before.size());
                std::ranges::transform(source, before, expected.begin(), over);
                for (const Kernels::Mix mix : {kernels.plain[std::size_t(cover)], kernels.overRuns}) {
                    Pixels actual = before;
                    mix({actual.data(), width, source.data(), width, width, 3}, 0);
                    QCOMPARE(actual, expected);
                }
            }
        }
    }

    void shadingUsesEachRowOfLightTwice() {
        for (int width = 1; width < 70; ++width) {
            const int odd = width / 2 % 2;
            const Pixels light = anyPixels(random_, (2 + odd) * width, Cover::Opaque);
            Pixels actual = anyPixels(random_, 4 * width);
            Pixels expected = actual;
            for (int index = 0; index < 4 * width; ++index) {
                expected[index] = (colorOf(actual[index]) *
                                   colorOf(light[(index / width + odd) / 2 * width + index % width]))
                                      .argb;
            }
            bestKernels().shade({actual.data(), width, light.data(), width, width, 4}, odd != 0);
            QCOMPARE(actual, expected);
        }
    }

    void aRowOfTilesIsEachTileOverWhatWasThere() {
        for (int round = 0; round < 48; ++round) {
            const int side = 8 + 8 * (round % 5);
            const std::array arts{anyPixels(random_, side * side, Cover::Opaque),
                                  anyPixels(random_, side * side, Cover::Cutout),
                                  anyPixels(random_, side * side)};
            const std::array<TilePixels, 3> kinds{{{arts[0].data(), Cover::Opaque},
                                                   {arts[1].data(), Cover::Cutout},
                                                   {arts[2].data(), Cover::Soft}}};
            TileRow row{.layerCount = 1 + round % TileRow::mostLayers,
                        .count = 9,
                        .side = side,
                        .firstRow = round % 3 * side / 3};
            row.rows = side - row.firstRow;
            row.pitch = side * row.count;
            const auto cells = anyNumbers<int>(random_, row.layerCount * row.count, round % 4 == 3 ? 2 : 0,
                                               round % 3 == 0 ? 2 : 3);
            Pixels actual = anyPixels(random_, int(row.pitch) * row.rows);
            Pixels expected = actual;
            for (int layer = 0; layer < row.layerCount; ++layer) {
                row.layers[layer] = {&cells[layer * row.count], kinds.data()};
                for (int index = 0; index < std::ssize(expected); ++index) {
                    if (const int cell = row.layers[layer].cells[index % row.pitch / side]; cell != 0) {
                        expected[index] =
                            over(arts[cell - 1][(row.firstRow + index / row.pitch) * side + index % side],
                                 expected[index]);
                    }
                }
            }
            row.target = actual.data();
            bestKernels().tileRow(row);
            QCOMPARE(actual, expected);
        }
    }

    void posedArtIsSampledAsThePlainLoopDoes() {
        for (int width = 1; width < 90; ++width) {
            const Point artSize{random_.between(1, 40), random_.between(1, 40)};
            const Pixels art = anyPixels(random_, artSize.x * artSize.y);
            // Some are shrunk a thousandfold, and start far outside the art.
            const std::int64_t step = std::int64_t(width % 9 == 0 ? 1024 : 1) << 24;
            const auto axis = [&] {
                return Mapping::Axis{random_.between(-5 * step, 30 * step), random_.between(-step, step),
                                     random_.between(-step, step)};
            };
            Pixels actual(5 * width + kernelOverrun);
            const PosedBlock block{art.data(), artSize, {axis(), axis()}, {width, 5}, actual.data()};
            for (const bool smooth : {false, true}) {
                (smooth ? bestSampleKernels().smooth : bestSampleKernels().nearest)(block);
                for (int index = 0; index < 5 * width; ++index) {
                    QCOMPARE(actual[index], posedAt(block, {index % width, index / width}, smooth));
                }
            }
        }
    }

    void aVeilsRowMixesTheRowsAroundIt() {
        for (int width = 1; width < 50; ++width) {
            const auto upper = anyNumbers<std::uint32_t>(random_, width + kernelOverrun, 0, 255 * 16);
            const auto lower = anyNumbers<std::uint32_t>(random_, width + kernelOverrun, 0, 255 * 16);
            const int share = width % 16;
            Pixels actual(width + kernelOverrun);
            bestSampleKernels().veilRow(upper.data(), lower.data(), 16 - share, share, 8, width,
                                        actual.data());
            for (int x = 0; x < width; ++x) {
                QCOMPARE(actual[x], (upper[x] * (16 - share) + lower[x] * share) / 256 * 0x01010101);
            }
        }
    }

    void lightIsSweptAsThePlainLoopDoes() {
        for (int round = 0; round < 40; ++round) {
            const int rows = round == 0 ? Sweep::mostRows : random_.between(0, 90);
            const int left = round == 0 ? 40 : random_.between(0, 80);
            const int right = random_.between(0, 80);
            const int pitch = left + 1 + right + kernelOverrun;
            std::vector<std::uint8_t> walls(std::size_t(pitch) * (rows + 1));
            std::ranges::generate(
                walls, [&] { return random_.between(0, 30) == 0 ? random_.between(0, 254) : 255; });
            auto actual = anyNumbers<std::uint8_t>(random_, int(walls.size()), 0, 255);
            auto expected = actual;
            const int way = round % 2 == 0 ? pitch : -pitch;
            const int origin = (way < 0 ? rows * pitch : 0) + left;
            const int decay = random_.between(0, 2000);
            bestLightKernels().sweep({&walls[origin], way, &actual[origin], way, rows, -left, right, decay});
            plainSweep({&walls[origin], way, &expected[origin], way, rows, -left, right, decay});
            QCOMPARE(actual, expected);
        }
    }

    void lightsAreAddedAndPackedAsThePlainLoopDoes() {
        for (int count = 1; count < 80; ++count) {
            const int room = count + kernelOverrun;
            const auto word = [&] { return std::uint16_t(random_.next()); };
            auto across = anyNumbers<std::uint16_t>(random_, count, 0, 50000);
            across.resize(room, 65535);
            const auto seen = anyNumbers<std::uint8_t>(random_, room, 0, 255);
            const auto sides = anyNumbers<std::int16_t>(random_, 2 * room, -150, 150);
            auto actual = anyNumbers<std::uint16_t>(random_, 3 * room, 0, 65535);
            auto expected = actual;
            Shine light{{&expected[0], &expected[room], &expected[2 * room]},
                        count,
                        across.data(),
                        std::uint16_t(word() / 3),
                        count % 2 == 0 ? seen.data() : nullptr,
                        {count % 3 == 0 ? nullptr : sides.data(), &sides[room]},
                        {20, -30},
                        count % 3 == 1,
                        word(),
                        word(),
                        {word(), word(), word()}};
            plainShine(light);
            light.dark = {&actual[0], &actual[room], &actual[2 * room]};
            bestLightKernels().shine(light);
            QCOMPARE(actual, expected);

            Pixels pixels(2 * count + kernelOverrun);
            bestLightKernels().pack(light.dark, count, pixels.data(), {1, 2, 3});
            for (int x = 0; x < 2 * count; ++x) {
                const auto channel = [&](int which) { return 255 - expected[which * room + x / 2] / 256; };
                QCOMPARE(light.dark[x % 3][x / 2], x % 3 + 1);
                QCOMPARE(pixels[x], Color::of(channel(0), channel(1), channel(2)).argb);
            }
        }
    }
};

RETAKE_TEST(KernelsTest)
#include "kernels_test.moc"
