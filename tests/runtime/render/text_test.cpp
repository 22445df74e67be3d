#include "runtime/render/pixel_font.h"
#include "tests/runtime/render/reference.h"
#include "tests/support/test.h"

#include <set>

using namespace retake;
using namespace retake::test;

namespace {

constexpr Point anchor{60, 60};

Surface written(std::string_view text, const TextStyle& style = {}, const Pose& pose = {}) {
    DrawList list;
    drawText(list, text, anchor, style, {}, pose);
    return composited(list, anchor * 2);
}

} // namespace

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void lettersHaveAnOutlineThatCoversNoNeighbour() {
        const Surface picture = written("TL", {.outline = {0xff000000}});
        QCOMPARE(sketch(picture, inkedArea(picture)), "ooooooooo...\n"
                                                      "o#####o#o...\n"
                                                      "ooo#ooo#o...\n"
                                                      "..o#o.o#o...\n"
                                                      "..o#o.o#o...\n"
                                                      "..o#o.o#o...\n"
                                                      "..o#o.o#oooo\n"
                                                      "..o#o.o####o\n"
                                                      "..ooo.oooooo\n");
    }

    void everyCharacterOfLatin1HasItsOwnPicture() {
        std::set<std::uint64_t> seen{written("").hash(), written("\u4e00").hash()};
        QCOMPARE(seen.size(), 2U);
        QString alike;
        for (char16_t character = '!'; character <= 0xff; ++character) {
            const QString text(character);
            if (text[0].isPrint() && !text[0].isSpace() &&
                !seen.insert(written(text.toStdString()).hash()).second) {
                alike += text;
            }
        }
        QCOMPARE(alike, "");
    }

    void bytesThatAreNotUtf8ShowAsBoxes() {
        QCOMPARE(difference(written("a\xff!\xc3"), written("a\u4e00!\u4e00")), "");
    }

    void linesAreAlignedOneByOne() {
        const int wide = measureText("HHH").x;
        QCOMPARE(measureText("H\r\nHHH", 2), Point({2 * wide, 4 * textLineHeight}));
        for (const auto& [align, left] :
             {std::pair{TextAlign::Left, 0}, {TextAlign::Center, -wide / 2}, {TextAlign::Right, -wide}}) {
            QCOMPARE(inkedArea(written("\nHHH", {.align = align})),
                     Rect({anchor.x + left, anchor.y + textLineHeight + 3, wide, 7}));
        }
    }

    void scalingRepeatsEachPixel() {
        const Surface small = written("Ag");
        const Surface large = written("Ag", {.scale = 3});
        for (int y = 0; y < 3 * textLineHeight; ++y) {
            for (int x = 0; x < 40; ++x) {
                QCOMPARE(large.pixel(anchor + Point{x, y}), small.pixel(anchor + Point{x / 3, y / 3}));
            }
        }
    }

    void boundsHoldEveryPixelAtAnyAngle() {
        const TextStyle style{.outline = {0xff000000}, .scale = 2, .align = TextAlign::Center};
        for (int degrees = 0; degrees < 360; degrees += 15) {
            const Pose pose{{0, 24}, double(degrees), {1.5, 1}};
            const Rect inked = inkedArea(written("Éj\nq_", style, pose));
            QVERIFY(!inked.empty());
            QCOMPARE(textBounds("Éj\nq_", anchor, style, pose).intersected(inked), inked);
        }
    }
};

RETAKE_TEST(TextTest)
#include "text_test.moc"
