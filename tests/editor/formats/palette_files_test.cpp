#include "editor/formats/palette_files.h"
#include "runtime/base/diagnostic.h"
#include "tests/support/test.h"

using namespace retake;
using namespace std::string_literals;

namespace {

using Colors = std::vector<Color>;

const Colors fire{Color::of(0, 0, 0), Color::of(255, 8, 16), Color::of(250, 200, 10)};

std::string refusal(const std::string& bytes, const std::string& file) {
    try {
        readPalette(bytes, file);
        return "";
    } catch (const Failure& failure) {
        return failure.diagnostic.text();
    }
}

} // namespace

class PaletteFilesTest : public QObject {
    Q_OBJECT

private slots:
    void gimpTakesAnyWhiteSpaceAndOptionalNames() {
        const std::string text = "GIMP Palette\nName: Fire\nColumns: 3\n# a remark\n"
                                 "  0   0   0\tBlack as 3 nights\n255\t8\t016\n\n250 200 10 #fac80a";
        QCOMPARE(readPalette(text, "fire.gpl"), fire);
        for (const char* end : {"\r\n", "\r"}) {
            const QString other = QString::fromStdString(text).replace("\n", end);
            QCOMPARE(readPalette("\xEF\xBB\xBF" + other.toStdString(), "FIRE.GPL"), fire);
        }
        const std::u16string wide = u"\uFEFF" + QString::fromStdString(text).toStdU16String();
        QCOMPARE(readPalette({reinterpret_cast<const char*>(wide.data()), wide.size() * 2}, "a.gpl"), fire);
        QCOMPARE(readPalette("GIMP Palette\nChannels: RGBA\n1 2 3 4 Mist\n", "a.gpl"),
                 Colors{Color::of(1, 2, 3, 4)});
        QCOMPARE(readPalette("GIMP Palette\n1 2 3 4\n", "a.gpl"), Colors{Color::of(1, 2, 3)});
    }

    void otherTextFormatsAreRead() {
        QCOMPARE(readPalette("JASC-PAL\r\n0100\r\n3\r\n0 0 0\r\n255 8 16\r\n250 200 10\r\n\x1a", "a.pal"),
                 fire);
        QCOMPARE(readPalette("JASC-PAL\n0100\n1\n1 2 3 4\n", "a.pal"), Colors{Color::of(1, 2, 3, 4)});
        QCOMPARE(readPalette("000000\r\n#FF0810\r\n\r\n fac80a ", "a.hex"), fire);
    }

    void rawFilesHaveSixOrEightBits() {
        std::string bytes = "\x3f\x20\x01"s + std::string(765, '\0');
        QCOMPARE(readPaletteFile(bytes, "a.pal").format, PaletteFormat::Raw6);
        QCOMPARE(readPalette(bytes, "a.pal").front(), Color::of(255, 130, 4));
        QCOMPARE(writePalette(readPalette(bytes, "a.pal"), PaletteFormat::Raw6), bytes);
        QCOMPARE(readPalette(bytes, "a.act").front(), Color::of(63, 32, 1));
        bytes.back() = 64;
        QCOMPARE(readPalette(bytes, "a.pal").front(), Color::of(63, 32, 1));
        QCOMPARE(writePalette(readPalette(bytes, "a.pal"), PaletteFormat::Raw8), bytes);
    }

    void everySixBitLevelSurvives() {
        std::string bytes;
        for (int index = 0; index < 768; ++index) {
            bytes += char(index % 64);
        }
        QCOMPARE(writePalette(readPalette(bytes, "a.vga"), PaletteFormat::Raw6), bytes);
    }

    void actHasACountAndAClearEntry() {
        const std::string bytes = "\x01\x02\x03\x04\x05\x06"s + std::string(762, '\0') + "\0\2\0\1"s;
        const Colors colors{Color::of(1, 2, 3), Color::of(4, 5, 6, 0)};
        QCOMPARE(readPalette(bytes, "a.act"), colors);
        QCOMPARE(writePalette(colors, PaletteFormat::Act), bytes);
    }

    void microsoftPalettesAreRead() {
        QCOMPARE(readPalette("RIFF\x14\0\0\0PAL data\x08\0\0\0\0\3\1\0\x09\x08\x07\0"s, "a.pal"),
                 Colors{Color::of(9, 8, 7)});
    }

    void whatIsWrittenReadsBack() {
        Colors full;
        for (int entry = 0; entry < 256; ++entry) {
            full.push_back(Color::of(entry % 4 * 85, entry / 4 % 4 * 85, entry / 16 % 4 * 85));
        }
        for (const PaletteFormatInfo& info : paletteFormats) {
            const PaletteFile read = readPaletteFile(writePalette(full, info.format, "two\nlines"),
                                                     "a." + std::string(info.extension));
            QCOMPARE(read.colors, full);
            QCOMPARE(read.format, info.format);
        }
        const Colors misty{Color::of(9, 9, 9, 0), Color::of(1, 2, 3, 128), Color::white()};
        QCOMPARE(readPalette(writePalette(misty, PaletteFormat::Gimp), "a.gpl"), misty);
        QCOMPARE(writePalette(fire, PaletteFormat::Hex), "000000\nff0810\nfac80a\n"s);
    }

    void faultsNameTheFileAndTheLine() {
        const auto starts = [](const std::string& text, const char* start) {
            return text.starts_with(start);
        };
        QVERIFY(starts(refusal("GIMP Palette\n\n1 2 256\n", "a.gpl"), "a.gpl:3: error: expected red"));
        QVERIFY(starts(refusal("GIMP Palette\n1 2", "a.gpl"), "a.gpl:2: error: expected red"));
        QVERIFY(starts(refusal("GIMP Palette\n", "a.gpl"), "a.gpl:1: error: has no colours"));
        QVERIFY(starts(refusal("1 2 3\n", "a.gpl"), "a.gpl:1: error: expected the heading"));
        QVERIFY(starts(refusal("JASC-PAL\n0100\n3\n1 2 3\n", "a.pal"), "a.pal:4: error: is cut off"));
        QVERIFY(starts(refusal("JASC-PAL\n0100\n1\n1 2 3\n4 5 6\n", "a.pal"), "a.pal:5: error"));
        QVERIFY(starts(refusal("JASC-PAL\n0100\n99999999999\n", "a.pal"), "a.pal:3: error"));
        QVERIFY(starts(refusal("ff0000\nff0", "a.hex"), "a.hex:2: error"));
        QVERIFY(starts(refusal(writePalette(Colors(257), PaletteFormat::Hex), "a.hex"),
                       "a.hex:257: error: has more than the limit"));
        for (int size = 0; size < 775; ++size) {
            QCOMPARE(refusal(std::string(size, '\0'), "a.pal").empty(), size == 768);
            QCOMPARE(refusal(std::string(size, '\0'), "a.act").empty(), size == 768 || size == 772);
        }
    }
};

RETAKE_TEST(PaletteFilesTest)
#include "palette_files_test.moc"
