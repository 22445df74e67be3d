#include "runtime/content/palette.h"
#include "runtime/render/level_renderer.h"
#include "tests/runtime/render/reference.h"
#include "tests/support/test.h"

#include <set>

using namespace retake;
using namespace retake::test;

namespace {

constexpr Rect everything{-64, -64, 448, 192};
constexpr int entries = 32;

Id idOf(const char* text) {
    return *Id::parse(text);
}

std::vector<Color> anyColors(Random& random) {
    std::vector<Color> colors(entries);
    std::ranges::generate(colors, [&] { return Color{std::uint32_t(random.next()) | 0xff000000}; });
    return colors;
}

Entity entityOf(Id id, Vec2 position, const Record& sprite, double rotation = 0) {
    return {Props<EntityProps>::of({.id = id, .position = position, .rotation = rotation})
                .with("components", Record{{"sprite", sprite}})};
}

/// One indexed sheet, drawn in every way that art can be. Entry 0 is clear, 1 is half clear and 2 is the
/// colour key.
struct Gallery {
    Random random;
    std::vector<Color> colors = anyColors(random);
    std::vector<Color> night = anyColors(random);
    std::vector<ColorRange> ranges{{"all", 0, 9, false, CycleMode::Forward, 12},
                                   {"back", 12, 20, false, CycleMode::Backward, 30},
                                   {"idle", 24, 28}};
    Project project;
    Level level;

    explicit Gallery(int seed) : random(seed) {
        colors[0] = {};
        colors[1].argb &= 0x80ffffff;
        for (const auto& [name, size] :
             {std::pair("sheet.png", Point{32, 16}), {"tiny.png", {5, 3}}, {"wide.png", {300, 20}}}) {
            std::vector<std::uint8_t> indices(std::size_t(size.x) * size.y);
            std::ranges::generate(indices, [&] { return std::uint8_t(random.between(0, entries - 1)); });
            project = project.with(name, Image::indexed(size, indices, colors));
        }
        project =
            project
                .with("day",
                      Palette(Props<PaletteProps>::of({.colors = colors,
                                                       .ranges = ranges,
                                                       .images = {"sheet.png", "tiny.png", "wide.png"}})))
                .with("night", Palette(Props<PaletteProps>::of({.colors = night, .base = "day"})))
                .with("other", Palette(Props<PaletteProps>::of({.colors = anyColors(random)})))
                .with("tiles",
                      Tileset(Props<TilesetProps>::of({.image = "sheet.png"}).with("color_key", colors[2])))
                .with("thing", Sprite(Props<SpriteProps>::of({.image = "sheet.png", .colorKey = colors[2]})));

        Layer tiles{Props<LayerProps>::of({.id = idOf("tiles"), .group = idOf("group")}), {"tiles"}};
        ChunkWriter<Cell> writer({});
        for (int x = 0; x < 8; ++x) {
            writer.set({x, 2}, Cell::ofTile(0, {x % 2, 0}, Flips(2 * x)));
        }
        tiles.cells = std::move(writer).finish();
        Layer things{Props<LayerProps>::of({.id = idOf("things"), .kind = LayerKind::Entities})};
        things.entities =
            things.entities.with(entityOf(idOf("plain"), {40, 80}, {{"sprite", "thing"}}))
                .with(entityOf(idOf("posed"), {120, 90}, {{"sprite", "thing"}, {"opacity", 0.5}}, 33));
        level = level.withLayer({Props<LayerProps>::of({.id = idOf("group"), .kind = LayerKind::Group})})
                    .withLayer(std::move(tiles))
                    .withLayer({Props<LayerProps>::of(
                        {.id = idOf("wide"), .kind = LayerKind::Image, .image = "wide.png"})})
                    .withLayer({Props<LayerProps>::of({.id = idOf("tiny"),
                                                       .kind = LayerKind::Image,
                                                       .offset = {0, 24},
                                                       .image = "tiny.png",
                                                       .repeatX = true})})
                    .withLayer(std::move(things));
    }

    /// With no palettes, and images that have these colours as their own, but keep their alphas and keys.
    Project repainted(std::vector<Color> shown) const {
        for (int index = 0; index < entries; ++index) {
            shown[index].argb = (shown[index].argb & 0xffffff) | (colors[index].argb & 0xff000000);
        }
        Project plain = project.without({AssetKind::Palette, "day"});
        for (const char* name : {"tiny.png", "wide.png"}) {
            plain = plain.with(name, plain.find<Image>(name)->withPalette(shown));
        }
        shown[2] = {};
        return plain.with("sheet.png", plain.find<Image>("sheet.png")->withPalette(shown))
            .with("tiles", Tileset(Props<TilesetProps>::of({.image = "sheet.png"})))
            .with("thing", Sprite(Props<SpriteProps>::of({.image = "sheet.png"})));
    }

    void setSwap(const char* layer, const std::string& palette) {
        Layer changed = *level.findLayer(idOf(layer));
        changed.props = changed.props.with("palette", palette);
        level = level.withLayer(std::move(changed));
    }
};

Surface pictureOf(const Project& project, const Level& level, Rect area = everything,
                  const RenderOptions& options = {}) {
    return LevelRenderer().render(project, level, area, options);
}

} // namespace

class PaletteDrawingTest : public QObject {
    Q_OBJECT

private slots:
    void cyclingAndSwapsDrawAsRepaintedArtDoesAtEverySize() {
        for (int seed = 0; seed < 4; ++seed) {
            Gallery gallery(seed);
            gallery.level.props = gallery.level.props.with("palette", seed % 2 ? "night" : "");
            LevelRenderer kept;
            for (const int tick : {0, 7, 31, 100000}) {
                const Project plain = gallery.repainted(
                    cycled(seed % 2 ? gallery.night : gallery.colors, gallery.ranges, tick));
                for (const int shrink : {0, 1, 3, 4}) {
                    const RenderOptions options{{.tick = tick}, shrink};
                    const Rect area = shrunkArea(everything, shrink);
                    const Surface actual = kept.render(gallery.project, gallery.level, area, options);
                    QVERIFY(!inkedArea(actual).empty());
                    QCOMPARE(difference(actual, pictureOf(plain, gallery.level, area, options)), "");
                }
            }
        }
    }

    void aSwappedSpriteIsWhatThePlainLoopDraws() {
        const Gallery gallery(1);
        const SpriteComponent sprite{
            .sprite = "thing", .flipX = true, .tint = Color{0xc0ff8040}, .palette = "night"};
        DrawList list;
        EntityPainter painter;
        painter.begin(gallery.project, list, 45);
        painter.paint({.position = {16, 16}, .sprite = &sprite});
        Surface expected({32, 16});
        const Project plain = gallery.repainted(cycled(gallery.night, gallery.ranges, 45));
        referenceDraw(expected, wholeOf(*plain.find<Image>("sheet.png")), {}, {sprite.tint},
                      flip::horizontal);
        QCOMPARE(difference(composited(list, {32, 16}), expected), "");
    }

    void cyclingPreparesNoArtAgain() {
        const Gallery gallery(2);
        Compositor compositor;
        Surface surface({320, 128});
        std::set<std::size_t> bytes;
        std::set<std::uint64_t> pictures;
        for (int tick = 0; tick < 20; tick += 2) {
            DrawList list;
            LevelPainter().paint(list, gallery.project, gallery.level, surface.rect(), {.tick = tick});
            surface.fill({});
            compositor.draw(list, surface);
            bytes.insert(compositor.cachedBytes());
            pictures.insert(surface.hash());
        }
        QCOMPARE(bytes.size(), 1U);
        QCOMPARE(pictures.size(), 10U);
    }

    void theInnermostSwapOfTheArtsFamilyWins() {
        Gallery gallery(3);
        const auto shows = [&](Rect area, const std::vector<Color>& colors) {
            return difference(pictureOf(gallery.project, gallery.level, area),
                              pictureOf(gallery.repainted(colors), gallery.level, area))
                .empty();
        };
        const Rect tiles{0, 32, 128, 16};
        const Rect plain{24, 64, 32, 16};
        const Rect posed{96, 60, 60, 50};
        gallery.setSwap("group", "night");
        gallery.setSwap("tiles", "other");
        QVERIFY(shows(tiles, gallery.night) && shows(plain, gallery.colors));

        gallery.level.props = gallery.level.props.with("palette", "night");
        gallery.setSwap("tiles", "day");
        Layer things = *gallery.level.findLayer(idOf("things"));
        things.entities = things.entities.with(
            entityOf(idOf("plain"), {40, 80}, {{"sprite", "thing"}, {"palette", "day"}}));
        gallery.level = gallery.level.withLayer(std::move(things));
        QVERIFY(shows(tiles, gallery.colors) && shows(plain, gallery.colors) && shows(posed, gallery.night));
    }

    void anImageSavedWithItsEntriesInAnotherOrderIsNotScrambled() {
        Gallery gallery(4);
        gallery.level.props = gallery.level.props.with("palette", "night");
        Project reversed = gallery.project;
        for (const std::string& name : reversed.names(AssetKind::Image)) {
            const Image& image = *gallery.project.find<Image>(name);
            std::vector<std::uint8_t> indices = image.indices(image.rect());
            for (std::uint8_t& index : indices) {
                index = entries - 1 - index;
            }
            reversed = reversed.with(name, Image::indexed(image.size(), indices,
                                                          {gallery.colors.rbegin(), gallery.colors.rend()}));
        }
        QCOMPARE(difference(pictureOf(reversed, gallery.level, everything, {{.tick = 17}}),
                            pictureOf(gallery.project, gallery.level, everything, {{.tick = 17}})),
                 "");
    }

    void aFadeMixesEachEntryAndAShortSwapKeepsTheRest() {
        Gallery gallery(5);
        gallery.night.resize(20);
        gallery.project = gallery.project.with(
            "night", Palette(Props<PaletteProps>::of({.colors = gallery.night, .base = "day"})));
        std::vector<Color> halfway = gallery.colors;
        for (int index = 0; index < 20; ++index) {
            const Color a = gallery.colors[index];
            const Color b = gallery.night[index];
            halfway[index] = Color::of((a.red() + b.red() + 1) / 2, (a.green() + b.green() + 1) / 2,
                                       (a.blue() + b.blue() + 1) / 2);
        }
        const PaletteEffects effects{{{Id{}, {"night", {{{""}}, 10, 40}}}}};
        QCOMPARE(difference(pictureOf(gallery.project, gallery.level, everything,
                                      {{.tick = 30, .palettes = &effects}}),
                            pictureOf(gallery.repainted(cycled(halfway, gallery.ranges, 30)), gallery.level)),
                 "");
    }

    void aFlashCoversTheTintedArtAndKeepsItsShape() {
        const std::vector<Color> pixels{Color{0xff204060}, Color{}, Color{0x80ff0000}, Color{0xff000000}};
        const Project project =
            Project()
                .with("dots.png", Image::trueColor({4, 1}, pixels))
                .with("dots", Sprite(Props<SpriteProps>::of({.image = "dots.png", .pivot = {0, 0}})));
        const auto shown = [&](Color flash, double scale) {
            const SpriteComponent sprite{.sprite = "dots", .tint = Color{0xff00ffff}, .flash = flash};
            DrawList list;
            EntityPainter painter;
            painter.begin(project, list);
            painter.paint({.scale = {1, scale}, .sprite = &sprite});
            const Surface picture = composited(list, {4, 1});
            return std::vector<Pixel>(picture.row(0), picture.row(0) + 4);
        };
        for (const double scale : {1, 3}) {
            QCOMPARE(shown(Color::white(), scale),
                     (std::vector<Pixel>{0xffffffff, 0, 0x80808080, 0xffffffff}));
            QCOMPARE(shown(Color{0x80ff0000}, scale),
                     (std::vector<Pixel>{0xff802030, 0, 0x80400000, 0xff800000}));
        }
    }

    void aSpriteTurnsInFixedStepsAboutEachFramesOwnPivot() {
        const Project project =
            Project()
                .with("bar.png", plainImage({16, 2}, Color::white()))
                .with("bar", Sprite(Props<SpriteProps>::of(
                                 {.image = "bar.png",
                                  .frameSize = {8, 2},
                                  .pivot = {0, 0},
                                  .clips = {{"swing", {0, 1}, 100, ClipMode::Forward, {50, 0}}},
                                  .marks = {{1, Point{40, 2}}}})));
        const SpriteComponent sprite{.sprite = "bar", .directions = 4};
        const auto inked = [&](double rotation, int ticks) {
            const EntityLook look{
                .position = {50, 50}, .rotation = rotation, .sprite = &sprite, .clipTicks = ticks};
            DrawList list;
            EntityPainter painter;
            painter.begin(project, list);
            painter.paint(look);
            const Rect area = inkedArea(composited(list, {100, 100}));
            return area == entityBounds(project, look) ? area : Rect{};
        };
        QCOMPARE(inked(44, 2), (Rect{50, 50, 8, 2}));
        QCOMPARE(inked(46, 2), (Rect{48, 50, 2, 8}));
        QCOMPARE(inked(-400, 3), (Rect{10, 48, 8, 2}));
        QVERIFY(spriteReach(project) >= 40);
    }
};

RETAKE_TEST(PaletteDrawingTest)
#include "palette_test.moc"
