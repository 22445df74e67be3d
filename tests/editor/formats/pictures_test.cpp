#include "editor/formats/gif_writer.h"
#include "runtime/base/random.h"
#include "tests/editor/formats/sample_files.h"
#include "tests/support/test.h"

#include <QBuffer>
#include <QImageReader>

using namespace retake;
using namespace retake::test;

namespace {

Image read(const std::string& content, const std::string& file) {
    return imageIn(readSource(content, file));
}

std::vector<Texel> texelsOf(const Image& image) {
    return image.texels(image.rect());
}

std::string savedByQt(const QImage& picture, const char* format) {
    QBuffer buffer;
    picture.save(&buffer, format, 100);
    return buffer.data().toStdString();
}

/// Red on the left and blue on the right.
QImage halves() {
    QImage picture(2, 1, QImage::Format_RGB32);
    picture.setPixel(0, 0, red.argb);
    picture.setPixel(1, 0, blue.argb);
    return picture.scaled(32, 16);
}

/// It carries a whole JPEG inside, as a camera's thumbnail is.
std::string turnedJpeg(int orientation) {
    const std::string plain = savedByQt(halves(), "JPEG");
    const std::string exif = std::string("Exif\0\0II*\0", 10) + low(4, {8}) + low(2, {1, 0x112, 3}) +
                             low(4, {1, orientation, 0}) + plain;
    return plain.substr(0, 2) + bytes({0xff, 0xe1}) + high(2, {std::ssize(exif) + 2}) + exif +
           plain.substr(2);
}

std::string bmpFile(Point size, int bits, int compression, const Colors& table, const std::string& data) {
    std::string entries;
    for (const Color color : table) {
        entries += low(4, {color.argb & 0xffffff});
    }
    const std::int64_t start = 54 + std::ssize(entries);
    return "BM" + low(4, {start + std::ssize(data), 0, start, 40, size.x, size.y}) + low(2, {1, bits}) +
           low(4, {compression, std::ssize(data), 0, 0, std::ssize(table), 0}) + entries + data;
}

std::string runLengthBmp() {
    return bmpFile({3, 2}, 8, 1, {red, green, blue}, bytes({3, 1, 0, 0, 0, 3, 0, 1, 2, 0, 0, 1}));
}

/// Three pixels in rows of four bytes, with a run that goes on into the second row.
std::string paddedPcx() {
    Colors table{red, green, blue};
    table.resize(256, Color::white());
    return pcxFile({3, 2}, 8, 1, 4, {}, bytes({0, 1, 0xc3, 2, 0xc1, 200, 0, 9, 12}) + triples(table));
}

std::string disposingGif(bool loops = true) {
    return gifFile({3, 1}, {black, red, green, blue},
                   {{{0, 0, 3, 1}, {1, 1, 0}, 5, 1, 0},
                    {{1, 0, 2, 1}, {0, 2}, 0, 3, 0},
                    {{0, 0, 1, 1}, {3}, 20, 2},
                    {{2, 0, 4, 1}, {3, 3, 3, 3}, 5, 1}},
                   loops);
}

std::vector<std::pair<std::string, std::string>> everyFormat() {
    Ase tiles{.bits = 8};
    tiles.palette({black, red, blue})
        .layer("g", Ase::visible, 255, 0, 0, 1)
        .layer("a", Ase::visible, 200, 1, 1);
    tiles.layer("t", Ase::visible, 255, 0, 0, 2)
        .tag("run", 0, 1, 2, 3)
        .slice("hit", {{0, {0, 0, 2, 1}}}, Point{});
    const std::string packed = zipped(bytes({0, 2}));
    tiles.chunk(0x2023, low(4, {0, 6, 2}) + low(2, {1, 1}) + std::string(18, '\0') +
                            low(4, {std::ssize(packed)}) + packed);
    tiles.anyCel(2, 3,
                 low(2, {1, 1, 32}) + low(4, {255, 256, 512, 1024}) + std::string(10, '\0') +
                     zipped(low(4, {1})));
    tiles.anyCel(1, 0, low(2, {2, 1}) + bytes({1, 2})).frame().anyCel(1, 1, low(2, {0}));
    return {{"a.png", pngFile({5, 3}, 2, 3, true, pngChunk("PLTE", triples({red, green, blue, black})),
                              [](int x, int y, int) { return (x + y) % 4; })},
            {"a.bmp", savedByQt(halves().scaled(5, 3), "BMP")},
            {"runs.bmp", runLengthBmp()},
            {"a.jpg", turnedJpeg(6)},
            {"a.gif", disposingGif()},
            {"a.pcx", paddedPcx()},
            {"planes.pcx", pcxFile({2, 1}, 8, 3, 2, {}, bytes({1, 2, 3, 4, 0xc2, 5}))},
            {"a.aseprite", tiles.file()},
            {"b.ase", Ase().layer("a").cel(0, rgba({red, blue})).file()}};
}

} // namespace

class PicturesTest : public QObject {
    Q_OBJECT

private slots:
    void pngOfEveryDepthAndKind() {
        const std::vector<std::pair<int, std::vector<int>>> depths{
            {0, {1, 2, 4, 8, 16}}, {2, {8, 16}}, {3, {1, 2, 4, 8}}, {4, {8, 16}}, {6, {8, 16}}};
        for (const auto& [type, all] : depths) {
            for (const int bits : all) {
                for (int variant = 0; variant < 4; ++variant) {
                    checkPng(type, bits, variant % 2 == 1, variant >= 2 && type < 4);
                }
            }
        }
    }

    void bmpKeepsIndicesAndEitherRowOrder() {
        const Image runs = read(runLengthBmp(), "a.bmp");
        QCOMPARE(texelsOf(runs), (std::vector<Texel>{0, 1, 2, 1, 1, 1}));
        QCOMPARE(runs.palette(), (Colors{red, green, blue}));
        const std::string rows = bytes({0, 0, 255, 0, 255, 0, 0, 0});
        QCOMPARE(shown(read(bmpFile({1, 2}, 24, 0, {}, rows), "a.bmp")), (Colors{blue, red}));
        QCOMPARE(shown(read(bmpFile({1, -2}, 24, 0, {}, rows), "a.bmp")), (Colors{red, blue}));
    }

    void jpegIsTurnedAsTheCameraWas() {
        QCOMPARE(read(turnedJpeg(1), "a.jpg").size(), (Point{32, 16}));
        const Image turned = read(turnedJpeg(6), "a.JPEG");
        QCOMPARE(turned.size(), (Point{16, 32}));
        QVERIFY(turned.pixel({8, 2}).red() > 240 && turned.pixel({8, 29}).blue() > 240);
    }

    void contentCountsForMoreThanTheName() {
        QCOMPARE(read(turnedJpeg(1), "photo.png").size(), (Point{32, 16}));
        QCOMPARE(read(turnedJpeg(1), "photo").size(), (Point{32, 16}));
        QCOMPARE(refusal("<html>not found</html>", "a.png"),
                 std::string("a.png:1: error: is not a PNG image, whatever its name says"));
        QVERIFY(refusal("\nhello", "a.txt").find(".aseprite") != std::string::npos);
    }

    void pcxOfEveryDepth() {
        const Image padded = read(paddedPcx(), "a.pcx");
        QCOMPARE(texelsOf(padded), (std::vector<Texel>{0, 1, 2, 2, 200, 0}));
        QCOMPARE(padded.pixel({1, 0}), green);
        QCOMPARE(shown(read(pcxFile({3, 1}, 1, 1, 2, {}, bytes({0xa0, 0})), "a.pcx")),
                 (Colors{Color::white(), black, Color::white()}));
        const Colors table{black, red, green, blue};
        QCOMPARE(shown(read(pcxFile({3, 1}, 4, 1, 2, table, bytes({0x31, 0x20})), "a.pcx")),
                 (Colors{blue, red, green}));
        QCOMPARE(texelsOf(read(pcxFile({2, 1}, 1, 4, 2, table, bytes({0x80, 0, 0x40, 0, 0, 0, 0x80, 0})),
                               "a.pcx")),
                 (std::vector<Texel>{9, 2}));
        QCOMPARE(
            shown(read(pcxFile({1, 2}, 8, 3, 2, {}, bytes({1, 0, 2, 0, 0xc3, 3, 0, 5, 0, 6, 0})), "a.pcx")),
            (Colors{Color::of(1, 2, 3), Color::of(3, 5, 6)}));
    }

    void gifBecomesASpriteWithAClip() {
        const Imported imported = readSource(disposingGif(), "art/Wal:ker.gif");
        const Image sheet = imageIn(imported);
        QCOMPARE(shown(sheet), (Colors{red, red, none, red, red, green, blue, red, none, none, red, blue}));
        QCOMPARE(sheet.texel({5, 0}), Texel(2));
        QCOMPARE(sheet.clearTexel(), std::optional<Texel>(0));
        const SpriteProps& sprite = *imported.assets.find<Sprite>("Wal_ker")->props;
        QCOMPARE(sprite.frameSize, (Point{3, 1}));
        QCOMPARE(sprite.clips.at(0).frames, (std::vector{0, 1, 2, 3}));
        QCOMPARE(sprite.clips.at(0).durations, (std::vector{50, 100, 200, 50}));
        QCOMPARE(sprite.clips.at(0).mode, ClipMode::Forward);
        QCOMPARE(readSource(disposingGif(false), "a.gif").assets.find<Sprite>("a")->props->clips.at(0).mode,
                 ClipMode::Once);
    }

    void gifStaysIndexedWhileItsColoursFit() {
        std::vector<GifPicture> pictures;
        Colors expected;
        for (int frame = 0; frame < 3; ++frame) {
            GifPicture& picture = pictures.emplace_back(GifPicture{{0, 0, 100, 1}});
            for (int index = 0; index < 100; ++index) {
                picture.indices.push_back(index);
                picture.table.push_back(expected.emplace_back(Color::of(frame, index, 7)));
            }
            const Image sheet = read(gifFile({100, 1}, {}, pictures), "a.gif");
            QCOMPARE(shown(sheet), expected);
            QCOMPARE(sheet.isIndexed(), frame < 2);
        }
    }

    void aStillInterlacedGifIsAnImage() {
        const Imported imported = readSource(
            gifFile({1, 5}, {}, {{.area = {0, 0, 1, 5}, .indices = {0, 4, 2, 1, 3}, .interlaced = true}}),
            "a.gif");
        QCOMPARE(texelsOf(imageIn(imported)), (std::vector<Texel>{0, 1, 2, 3, 4}));
        QVERIFY(imported.assets.names(AssetKind::Sprite).empty());
    }

    void writtenGifsHaveExactColours() {
        Colors colors{Color::of(9, 9, 9, 127)};
        for (int index = 0; index < 255; ++index) {
            colors.push_back(Color::of(index, 100, 100, 128 + index / 2));
        }
        const Image first = Image::trueColor({16, 16}, colors);
        const Image second = Image::trueColor({16, 16}, Colors(256));
        QByteArray file = QByteArray::fromStdString(encodeGif({{first, 30}, {second, 250}}));
        QBuffer buffer(&file);
        QImageReader reader(&buffer);
        QCOMPARE(reader.imageCount(), 2);
        const QImage picture = reader.read();
        QCOMPARE(reader.nextImageDelay(), 30);
        QCOMPARE(reader.loopCount(), -1);
        QCOMPARE(qAlpha(picture.pixel(0, 0)), 0);
        for (int index = 1; index < 256; ++index) {
            QCOMPARE(picture.pixel(index % 16, index / 16), colors[index].argb | 0xff000000);
        }
        QCOMPARE(read(file.toStdString(), "a.gif").pixel({21, 5}).alpha(), 0);
    }

    void writtenGifsOfManyColoursComeClose() {
        Colors colors;
        for (int index = 0; index < 1024; ++index) {
            colors.push_back(Color::of(index % 32 * 8, index / 32 * 8, 0));
        }
        const Colors back = shown(read(encodeGif({{Image::trueColor({32, 32}, colors)}}, false), "a.gif"));
        for (int index = 0; index < 1024; ++index) {
            QVERIFY(std::abs(back[index].red() - colors[index].red()) <= 24 && back[index].alpha() == 255);
        }
    }

    void writtenGifsKeepTheTotalTime() {
        for (const int milliseconds : {1, 8, 17, 33, 104}) {
            const std::vector pictures(100, TimedPicture{Image::trueColor({1, 1}, {&red, 1}), milliseconds});
            const Imported back = readSource(encodeGif(pictures), "a.gif");
            const Clip& clip = back.assets.find<Sprite>("a")->props->clips.at(0);
            int total = 0;
            for (std::size_t step = 0; step < clip.frames.size(); ++step) {
                total += clip.durationOf(step);
            }
            QCOMPARE(total, milliseconds * 100);
            QCOMPARE(clip.frames.size() == 100, milliseconds >= 20);
        }
    }

    void everyFileCutAtEveryLengthIsRefusedByName() {
        for (const auto& [name, whole] : everyFormat()) {
            QCOMPARE(refusal(whole, name), std::string());
            for (std::size_t length = 0; length < whole.size(); ++length) {
                const std::string why = refusal(whole.substr(0, length), name);
                QVERIFY2(why.starts_with(name + ":1: error: is cut off"),
                         qPrintable(QString("%1 at %2: %3").arg(name.c_str()).arg(length).arg(why.c_str())));
            }
        }
    }

    void damagedFilesAreReadOrRefusedByName() {
        const QtMessageHandler usual =
            qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
        const auto restore = qScopeGuard([usual] { qInstallMessageHandler(usual); });
        Random random(5);
        for (const auto& [name, whole] : everyFormat()) {
            int refused = 0;
            for (int round = 0; round < 600; ++round) {
                std::string damaged = whole;
                for (int count = 0; count <= round % 3; ++count) {
                    damaged[random.next() % damaged.size()] = char(round % 5 == 0 ? 0xff : random.next());
                }
                const std::string why = refusal(damaged, name);
                QVERIFY(why.empty() || why.starts_with(name + ":1: error: "));
                refused += why.empty() ? 0 : 1;
            }
            QVERIFY(refused > 0);
        }
    }

    void oversizedFilesAreRefusedFromTheirHeaders() {
        const auto png = [](Point size) {
            return "\x89PNG\r\n\x1a\n" +
                   pngChunk("IHDR", high(4, {size.x, size.y}) + bytes({8, 6, 0, 0, 0})) +
                   pngChunk("IDAT", zipped("x")) + pngChunk("IEND", "");
        };
        const auto jpeg = [](Point size) {
            std::string file = savedByQt(halves(), "JPEG");
            return file.replace(file.find("\xff\xc0") + 5, 4, high(2, {size.y, size.x}));
        };
        const auto filesOf = [&](Point size) {
            Ase ase{size};
            ase.layer("a").anyCel(0, 2, low(2, {size.x, size.y}) + zipped("x"));
            return std::vector{png(size),
                               jpeg(size),
                               bmpFile(size, 24, 0, {}, "x"),
                               ase.file(),
                               gifFile(size, {}, {{Rect::at({}, size), {0}}}),
                               pcxFile(size, 8, 3, size.x, {}, "x")};
        };
        for (const std::string& file : filesOf({16385, 2})) {
            QVERIFY(refusal(file, "a.pcx").find("limit of 16384") != std::string::npos);
        }
        // Within the limit, but with nowhere near the data that it needs.
        for (const std::string& file : filesOf({16384, 16384})) {
            const std::string why = refusal(file, "a.pcx");
            QVERIFY2(why.find("cut off") != std::string::npos || why.find("too little") != std::string::npos,
                     why.c_str());
        }
        const std::vector many(300, GifPicture{{0, 0, 1, 1}, {0}});
        QVERIFY(refusal(gifFile({1024, 1024}, {}, many), "a.gif").find("do not fit") != std::string::npos);
    }

private:
    /// With `keyed`, the first pixel's colour or entry is clear.
    static void checkPng(int type, int bits, bool interlaced, bool keyed) {
        const int highest = (1 << bits) - 1;
        const auto level = [&](int x, int y, int channel) {
            return (1 + x * 7 + y * 31 + channel * 50) % std::min(highest + 1, 256);
        };
        const auto sample = [&](int x, int y, int channel) {
            return level(x, y, channel) * (bits == 16 ? 257 : 1);
        };
        Colors table;
        for (int entry = 0; entry <= highest && type == 3; ++entry) {
            table.push_back(Color::of(255 - entry, entry, 3,
                                      !keyed || entry > 1 ? 255
                                      : entry == 0        ? 128
                                                          : 0));
        }
        const std::string key = type == 3   ? bytes({128, 0})
                                : type == 0 ? high(2, {sample(0, 0, 0)})
                                            : high(2, {sample(0, 0, 0), sample(0, 0, 1), sample(0, 0, 2)});
        const std::string chunks =
            (type == 3 ? pngChunk("PLTE", triples(table)) : "") + (keyed ? pngChunk("tRNS", key) : "");
        const Image image = read(pngFile({11, 9}, bits, type, interlaced, chunks, sample), "a.png");
        const QString which = QString("type %1, %2 bits, interlaced %3, keyed %4")
                                  .arg(type)
                                  .arg(bits)
                                  .arg(interlaced)
                                  .arg(keyed);

        Colors expected;
        for (int index = 0; index < 99; ++index) {
            const auto at = [&](int channel) {
                return level(index % 11, index / 11, channel) * 255 / std::min(highest, 255);
            };
            const int entry = level(index % 11, index / 11, 0);
            const Color color = type == 3 ? table[entry]
                                : type == 0 || type == 4
                                    ? Color::of(at(0), at(0), at(0), type == 4 ? at(1) : 255)
                                    : Color::of(at(0), at(1), at(2), type == 6 ? at(3) : 255);
            expected.push_back(color.alpha() == 0 || (keyed && entry == 1) ? none : color);
            QVERIFY2(type != 3 || image.texel({index % 11, index / 11}) == Texel(entry), qPrintable(which));
        }
        QVERIFY2(shown(image) == expected, qPrintable(which));
        QVERIFY2(type != 3 || image.palette() == table, qPrintable(which));
    }
};

RETAKE_TEST(PicturesTest)
#include "pictures_test.moc"
