#include "editor/core/qt_types.h"
#include "runtime/content/palette.h"
#include "runtime/storage/disk.h"
#include "tests/editor/formats/sample_files.h"
#include "tests/support/test.h"

#include <QCryptographicHash>
#include <QDir>

using namespace retake;
using namespace retake::test;

namespace {

constexpr int background = Ase::visible | 8;
constexpr int group = 1;

Imported read(const Ase& ase) {
    return readSource(ase.file(), "a.aseprite");
}

SpriteProps spriteOf(const Ase& ase) {
    return *read(ase).assets.find<Sprite>("a")->props;
}

std::string layersText(const Image& image) {
    std::string text;
    for (const ImageLayer& layer : image.layers()) {
        text += layer.name + ' ' + std::to_string(layer.opacity) + (layer.visible ? "" : " hidden") +
                (layer.locked ? " locked" : "") + ';';
    }
    return text;
}

bool remarksOn(const Imported& imported, const char* subject) {
    return std::ranges::any_of(imported.remarks, [&](const std::string& remark) {
        return remark.find(subject) != std::string::npos;
    });
}

} // namespace

class AsepriteTest : public QObject {
    Q_OBJECT

private slots:
    void layersKeepTheirNamesVisibilityAndOpacity() {
        Ase ase{.size = {3, 1}};
        ase.layer("Sky", 1).layer("Body", Ase::visible, 9, 0, 0, group).layer("Arm", Ase::visible, 128, 0, 1);
        ase.layer("Old", Ase::hidden, 255, 0, 0, group)
            .layer("Leg", Ase::visible, 255, 0, 1)
            .layer("Photo", 67);
        ase.cel(0, rgba({green, red, red}), {-1, 0}).cel(2, rgba({blue, blue, blue}), {1, 0});
        ase.cel(4, rgba({green})).cel(5, rgba({green}));
        const Imported imported = read(ase);
        const Image image = imageIn(imported);
        QCOMPARE(layersText(image), std::string("Sky 255 locked;Body/Arm 128;Old/Leg 255 hidden;"));
        QCOMPARE(shown(image), (Colors{red, Color::of(127, 0, 128), Color::of(0, 0, 255, 128)}));
        QCOMPARE(shown(*image.layers()[2].pixels), (Colors{green, none, none}));
        QVERIFY(remarksOn(imported, "Photo") && imported.remarks.size() == 1);

        ase.flags = 0; // From before layers had an opacity.
        QCOMPARE(shown(imageIn(read(ase))), (Colors{red, blue, blue}));
    }

    void rawLinkedAndFadedCels() {
        Ase ase{.bits = 16};
        ase.layer("Layer 1").anyCel(0, 0, low(2, {1, 1}) + bytes({90, 255}));
        ase.frame().anyCel(0, 1, low(2, {0}), {1, 0}).frame().frame().anyCel(0, 1, low(2, {1}), {}, 51);
        const Color grey = Color::of(90, 90, 90);
        const Image image = imageIn(read(ase));
        QCOMPARE(shown(image), (Colors{grey, none, none, grey, none, none, Color::of(90, 90, 90, 51), none}));
        QVERIFY(image.layers().empty());
        QVERIFY(refusal(ase.frame().anyCel(0, 1, low(2, {2})).file(), "a.ase").find("linked") !=
                std::string::npos);
    }

    void blendModesLookTheSameAndAreTold() {
        // Worked out from the formulas, for 200, 100, 50 below and 60, 120, 240 above.
        const Colors expected{{0xff3c78f0}, {0xff2f2f2f}, {0xffd5adf3}, {0xffab5e5e}, {0xff3c6432},
                              {0xffc878f0}, {0xffffbdff}, {0xff150025}, {0xff5e5ee7}, {0xffb1606a},
                              {0xff8c14be}, {0xffa67ec4}, {0xff4e80e4}, {0xffd75f23}, {0xff4581f9},
                              {0xffbf5b29}, {0xffffdcff}, {0xff8c0000}, {0xffffd435}};
        for (int mode = 0; mode < std::ssize(expected); ++mode) {
            Ase ase;
            const Color above = Color::of(60, 120, 240);
            ase.layer("a").layer("b", Ase::visible, 255, mode).cel(0, rgba({Color::of(200, 100, 50)}));
            const Imported imported = read(ase.cel(1, rgba({above, above})));
            const Colors colors = shown(imageIn(imported));
            for (const auto channel : {&Color::red, &Color::green, &Color::blue}) {
                QVERIFY2(std::abs((colors[0].*channel)() - (expected[mode].*channel)()) <= 1,
                         (std::to_string(mode) + ' ' + colors[0].text()).c_str());
            }
            QCOMPARE(colors[1], above);
            QCOMPARE(imageIn(imported).layers().size(), std::size_t(2));
            QCOMPARE(remarksOn(imported, "blend mode of the layer \"b\""), mode != 0);
        }
    }

    void aGroupWithAnOpacityFadesAsOne() {
        Ase ase{.flags = 3};
        ase.layer("g", Ase::visible, 128, 0, 0, group).layer("a", Ase::visible, 255, 0, 1);
        ase.layer("b", Ase::visible, 255, 0, 1).layer("c", Ase::hidden, 255, 0, 1);
        const Imported imported =
            read(ase.cel(1, rgba({red, red})).cel(2, rgba({blue})).cel(3, rgba({green})));
        QCOMPARE(shown(imageIn(imported)), (Colors{Color::of(0, 0, 255, 128), Color::of(255, 0, 0, 128)}));
        QCOMPARE(layersText(imageIn(imported)), std::string("g/c 255 hidden;g 128;"));
        QVERIFY(remarksOn(imported, "group"));
    }

    void zIndexChangesTheOrderOfOneFrame() {
        Ase ase{.size = {1, 1}};
        ase.layer("a").layer("b", Ase::visible, 128).cel(0, rgba({red})).cel(1, rgba({blue}));
        ase.frame().cel(0, rgba({red}), {}, 255, 1).cel(1, rgba({blue}));
        ase.frame().cel(0, rgba({green})).cel(1, rgba({blue}), {}, 255, -1);
        const Imported imported = read(ase);
        QCOMPARE(shown(imageIn(imported)), (Colors{Color::of(127, 0, 128), red, green}));
        QVERIFY(remarksOn(imported, "z-index"));
    }

    void tooManyLayersBecomeOne() {
        Ase ase{.bits = 8};
        ase.palette({black, red, blue});
        for (int layer = 0; layer < 300; ++layer) {
            ase.layer("l");
        }
        const Imported imported = read(ase.cel(0, bytes({1, 1})).cel(299, bytes({0, 2})));
        QCOMPARE(shown(imageIn(imported)), (Colors{red, blue}));
        QVERIFY(imageIn(imported).isIndexed() && imageIn(imported).layers().empty() &&
                remarksOn(imported, "300"));
    }

    void aSmallFileCannotAskForEndlessDrawing() {
        Ase tall{.size = {4096, 4096}};
        Ase empty{.size = {1, 16384}};
        const std::string column = low(2, {1, 4096}) + zipped(std::string(4096 * 4, 'x'));
        for (int layer = 0; layer < 1000; ++layer) {
            tall.layer("l").anyCel(layer, 2, column);
            empty.layer("l").frame();
        }
        for (const Ase& ase : {tall, empty}) {
            QVERIFY(refusal(ase.file(), "a.ase").find("pixels to draw") != std::string::npos);
        }
    }

    void tilemapsAreDrawnWithTheirFlips() {
        Ase ase{.size = {8, 2}, .bits = 8};
        ase.palette({black, red, green, blue, Color::white()}).layer("t", Ase::visible, 255, 0, 0, 2);
        QVERIFY(refusal(ase.file(), "a.ase").find("tiles of its layer \"t\"") != std::string::npos);
        const std::string tiles = zipped(bytes({0, 0, 0, 0, 1, 2, 3, 4}));
        ase.chunk(0x2023, low(4, {0, 6, 2}) + low(2, {2, 2}) + std::string(18, '\0') +
                              low(4, {std::ssize(tiles)}) + tiles);
        ase.anyCel(0, 3,
                   low(2, {4, 1, 32}) + low(4, {0x1fffffff, 0x80000000, 0x40000000, 0x20000000}) +
                       std::string(10, '\0') + zipped(low(4, {0x80000001, 0x40000001, 0x20000001, 0})));
        const Image image = imageIn(read(ase));
        QCOMPARE(image.texels(image.rect()),
                 (std::vector<Texel>{2, 1, 3, 4, 1, 3, 0, 0, 4, 3, 1, 2, 2, 4, 0, 0}));
    }

    void anIndexedFileBringsItsPalette() {
        Ase ase{.bits = 8, .clearIndex = 1};
        ase.palette({red, green, blue})
            .chunk(4, low(2, {1}) + bytes({0, 1, 9, 9, 9}))
            .layer("a")
            .cel(0, bytes({1, 2}));
        const Imported imported = read(ase);
        const PaletteProps& palette = *imported.assets.find<Palette>("a")->props;
        QCOMPARE(palette.colors, (Colors{red, Color::of(0, 255, 0, 0), blue}));
        QCOMPARE(palette.images, std::vector<std::string>{"images/a.png"});
        QCOMPARE(imageIn(imported).palette(), palette.colors);
        QCOMPARE(imageIn(imported).texel({1, 0}), Texel(2));
    }

    void oldPaletteChunksAreEnough() {
        for (const auto& [type, full] : {std::pair{0x04, 255}, std::pair{0x11, 63}}) {
            Ase ase{.bits = 8};
            ase.chunk(type, low(2, {2}) + bytes({1, 1, full, 0, 0, 1, 1, 0, 0, full}))
                .layer("a")
                .cel(0, bytes({1, 3}));
            QCOMPARE(shown(imageIn(read(ase))), (Colors{red, blue}));
        }
    }

    void aBackgroundShowsTheClearEntry() {
        Ase ase{.bits = 8};
        ase.palette({red, blue})
            .layer("Background", background)
            .layer("b")
            .cel(0, bytes({0, 0}))
            .cel(1, bytes({0, 1}));
        const Image image = imageIn(read(ase));
        QCOMPARE(shown(image), (Colors{red, blue}));
        QCOMPARE(image.clearTexel(), std::optional<Texel>(2));
    }

    void indexedArtThatMixesBecomesTrueColour() {
        Ase faded{.bits = 8};
        faded.palette({black, red, blue})
            .layer("a")
            .layer("b", Ase::visible, 128)
            .cel(0, bytes({1}))
            .cel(1, bytes({2}));
        const Imported imported = read(faded);
        QCOMPARE(shown(imageIn(imported)), (Colors{Color::of(127, 0, 128), none}));
        QVERIFY(remarksOn(imported, "true colour") &&
                imported.assets.find<Palette>("a")->props->images.empty());

        Ase changing{.size = {1, 1}, .bits = 8};
        changing.palette({black, red})
            .layer("a")
            .cel(0, bytes({1}))
            .frame()
            .palette({black, blue})
            .cel(0, bytes({1}));
        QCOMPARE(shown(imageIn(read(changing))), (Colors{red, blue}));
    }

    void tagsBecomeClips() {
        Ase ase;
        ase.tag("a", 0, 2).tag("a", 1, 2, 1).tag("c", 0, 2, 2).tag("d", 0, 2, 3).tag("e", 0, 1, 1, 2);
        ase.tag("f", 0, 2, 2, 3).tag("", 2, 9, 0, 1).tag("gone", 7, 8).frame(40).frame(0);
        std::string text;
        const SpriteProps sprite = spriteOf(ase);
        for (const Clip& clip : sprite.clips) {
            text += clip.name + ' ' + "FRPO"[int(clip.mode)];
            std::ranges::transform(clip.frames, std::back_inserter(text),
                                   [](int frame) { return char('0' + frame); });
            text += ';';
        }
        QCOMPARE(text, std::string("a F012;a-2 R12;c P012;d P210;e O1010;f O0121012;clip O2;"));
        QCOMPARE(sprite.clips[3].durations, (std::vector{77, 40, 100}));
        QCOMPARE(sprite.clips[6].duration, 77);
        QCOMPARE(spriteOf(Ase().frame()).clips.at(0).frames, (std::vector{0, 1}));
    }

    void slicesBecomeBoxesPointsAndPivots() {
        Ase ase{.size = {8, 8}};
        ase.slice("sword hit!", {{1, {2, 3, 4, 2}}, {2, {}}}).slice("hand", {{0, {5, 6, 1, 1}}});
        ase.slice("body", {{0, {1, 1, 6, 7}}}, Point{3, 7}).frame().frame();
        SpriteProps sprite = spriteOf(ase);
        QCOMPARE(sprite.marksOf(0)->boxes.size(), std::size_t(1));
        QCOMPARE(sprite.marksOf(2)->boxes.size(), std::size_t(1));
        const FrameMarks marks = *sprite.marksOf(1);
        QCOMPARE(marks.boxes.at(0).name, std::string("sword_hit_"));
        QCOMPARE(Rect::at(marks.boxes.at(0).position, marks.boxes.at(0).size), (Rect{2, 3, 4, 2}));
        QCOMPARE(marks.points.size(), std::size_t(1));
        QCOMPARE(marks.points.at(0).position, (Point{5, 6}));
        QCOMPARE(sprite.pivotOf(1, {8, 8}), (Vec2{4, 8}));

        sprite = spriteOf(ase.slice("Pivot", {{0, {0, 0, 4, 4}}}));
        QCOMPARE(sprite.pivotOf(1, {8, 8}), (Vec2{2, 2}));
        QCOMPARE(sprite.marksOf(0)->boxes.size(), std::size_t(1));
        QCOMPARE(sprite.marksOf(0)->points.at(1).position, (Point{4, 8}));
    }

    /// The hashes are of what a separate decoder makes of the files.
    void ldtksSamplesOpen() {
        const QDir folder(qEnvironmentVariable("RETAKE_TEST_DATA") + "/ldtk/atlas");
        if (!qEnvironmentVariableIsSet("RETAKE_TEST_DATA")) {
            QSKIP("set RETAKE_TEST_DATA to a folder that has LDtk's sample atlases in ldtk/atlas");
        }
        const auto check = [&](const char* name, Point size, int colors, const char* layers,
                               const char* md5) {
            const Imported imported = readSource(readFile(fromQt(folder.filePath(name))), name);
            const Image image = imageIn(imported);
            QCOMPARE(image.size(), size);
            QCOMPARE(int(image.palette().size()), colors);
            QCOMPARE(layersText(image), std::string(layers));
            QCOMPARE(QCryptographicHash::hash(QByteArray::fromStdString(rgba(shown(image))),
                                              QCryptographicHash::Md5)
                         .toHex(),
                     QByteArray(md5));
            QVERIFY(imported.remarks.empty());
        };
        check("NuclearBlaze_by_deepnight.aseprite", {576, 544}, 35, "", "765fdc52dbafb5cfb94956b830d435b7");
        check("classicAutoTiles.aseprite", {512, 230}, 64,
              "original 255 hidden;mask 255 hidden;texture 255;outlines 255;",
              "6b0a6ca52ffb5437788423e6ea69740c");
    }
};

RETAKE_TEST(AsepriteTest)
#include "aseprite_test.moc"
