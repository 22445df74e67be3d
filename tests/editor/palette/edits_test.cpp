#include "editor/art/color_match.h"
#include "editor/art/color_ramps.h"
#include "editor/art/layers.h"
#include "editor/art/palette_art.h"
#include "editor/art/palette_order.h"
#include "editor/core/asset_edits.h"
#include "editor/core/checks.h"
#include "editor/core/edits.h"
#include "runtime/base/random.h"
#include "tests/support/test.h"

using namespace retake;

namespace {

constexpr Color red{0xffff0000};
constexpr Color green{0xff00ff00};
constexpr Color blue{0xff0000ff};
constexpr Color black{0xff000000};
constexpr Color white = Color::white();
const AssetKey base{AssetKind::Palette, "base"};
const AssetKey night{AssetKind::Palette, "night"};
const std::string art = "images/art.png";
const std::string other = "images/other.png";

Image rowOf(const std::vector<std::uint8_t>& indices, const std::vector<Color>& colors) {
    return Image::indexed({int(indices.size()), 1}, indices, colors);
}

Image rowOf(const std::vector<Color>& colors) {
    return Image::trueColor({int(colors.size()), 1}, colors);
}

Palette paletteOf(const PaletteProps& props) {
    return Palette(Props<PaletteProps>::of(props));
}

/// One image, its palette and a swap that starts the same.
Project familyOf(const std::vector<Color>& colors, const std::vector<std::uint8_t>& indices,
                 const std::vector<ColorRange>& ranges = {}) {
    return Project()
        .with(art, rowOf(indices, colors))
        .with("base", paletteOf({.colors = colors, .ranges = ranges, .images = {art}}))
        .with("night", paletteOf({.colors = colors, .base = "base"}));
}

const PaletteProps& propsOf(const Project& project, const std::string& name = "base") {
    return *require<Palette>(project, name).props;
}

std::vector<Color> pixelsOf(const Image& image) {
    return image.colors(image.rect());
}

std::vector<Color> pixelsOf(const Project& project, const std::string& image = art) {
    return pixelsOf(require<Image>(project, image));
}

std::string refusal(const std::function<void()>& attempt) {
    try {
        attempt();
    } catch (const Failure& failure) {
        return failure.diagnostic.message;
    }
    return "";
}

bool mentions(const std::string& text, const char* part) {
    return text.find(part) != std::string::npos;
}

std::string problemsOf(const Project& project, const AssetKey& key) {
    std::string text;
    for (const Problem& problem : checkAsset(project, key)) {
        text += problem.diagnostic.message + '\n';
    }
    return text;
}

struct Dice {
    Random random;
    int below(int count) { return int(random.next() % count); }
};

/// Few colours, so that there are duplicates; two images, one with layers; and ranges of every kind.
Project randomFamily(Dice& dice) {
    const std::array choices{red, green, blue, black, white, Color{0xff804020}, Color{0x80ff00ff}};
    std::vector<Color> colors{Color{}};
    std::vector<Color> swapped{Color{}};
    for (int count = 3 + dice.below(24); count > 0; --count) {
        colors.push_back(choices[dice.below(int(choices.size()))]);
        swapped.push_back(dice.below(3) == 0 ? choices[dice.below(3)] : colors.back());
    }
    const int size = int(colors.size());
    std::vector<ColorRange> ranges;
    for (int first = dice.below(8); first < size - 1; first = ranges.back().last + 1 + dice.below(8)) {
        ranges.push_back({"r" + std::to_string(first), first, std::min(size - 1, first + dice.below(5)),
                          dice.below(4) == 0, CycleMode(dice.below(2) * (1 + dice.below(3))), 60});
    }
    const auto painted = [&] {
        std::vector<std::uint8_t> indices(12);
        std::ranges::generate(indices, [&] { return std::uint8_t(dice.below(size)); });
        return rowOf(indices, colors);
    };
    const Image layered =
        stacked({{"a", share(painted())}, {"b", share(painted()), 128}, {"c", share(painted()), 255, false}});
    return Project()
        .with(art, painted())
        .with(other, layered)
        .with("base", paletteOf({.colors = colors, .ranges = ranges, .images = {art, other}}))
        .with("night", paletteOf({.colors = swapped, .base = "base"}));
}

/// Every pixel of every layer, in the base and in the swap, at each of those ticks.
std::vector<Color> looksOf(const Project& project, int ticks) {
    std::vector<Color> looks;
    for (int tick = 0; tick < ticks; ++tick) {
        for (const char* member : {"base", "night"}) {
            const auto colors = cycled(propsOf(project, member).colors, propsOf(project).ranges, tick);
            for (const std::string& name : {art, other}) {
                const Image image = require<Image>(project, name).withPalette(colors);
                std::ranges::copy(pixelsOf(image), std::back_inserter(looks));
                for (const ImageLayer& layer : image.layers()) {
                    std::ranges::copy(pixelsOf(*layer.pixels), std::back_inserter(looks));
                }
            }
        }
    }
    return looks;
}

Image photograph(Point size) {
    Dice dice{Random(5)};
    std::vector<Color> pixels;
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            pixels.push_back(Color::of(x * 255 / size.x, y * 255 / size.y, 100 + dice.below(20)));
        }
    }
    return Image::trueColor(size, pixels);
}

std::int64_t errorOf(const Image& image, const std::vector<Color>& palette) {
    const std::vector<Color> wanted = pixelsOf(image);
    const std::vector<Color> got = pixelsOf(toIndexed(image, palette));
    return std::transform_reduce(wanted.begin(), wanted.end(), got.begin(), std::int64_t(), std::plus(),
                                 colorDistance);
}

} // namespace

class EditsTest : public QObject {
    Q_OBJECT

private slots:
    void fewColoursAreKeptExactlyWithTheirLayers() {
        const Color glass{0x80102030};
        const Image image = stacked({{"low", share(rowOf({red, Color{0x00123456}, blue}))},
                                     {"high", share(rowOf({glass, Color{}, Color{}}))},
                                     {"hidden", share(rowOf({green, green, green})), 255, false}});
        const std::vector<Color> colors = extractPalette({&image});
        QCOMPARE(colors.size(), 6U);
        QCOMPARE(colors.front(), Color{});
        const Image indexed = toIndexed(image, colors, Dither::Diffusion);
        QCOMPARE(pixelsOf(indexed), (std::vector{over(glass, red), Color{}, blue}));
        QCOMPARE(pixelsOf(*toTrueColor(indexed).layers()[2].pixels), std::vector(3, green));
        QVERIFY(!toTrueColor(indexed).isIndexed());
    }

    void manyColoursAreReducedBetterThanByAGrid() {
        const Image image = photograph({200, 160});
        std::vector<Color> grid(64);
        for (int index = 0; index < 64; ++index) {
            grid[index] = Color::of(index % 4 * 64 + 32, index / 4 % 4 * 64 + 32, index / 16 * 64 + 32);
        }
        const std::vector<Color> colors = extractPalette({&image}, 64);
        QCOMPARE(colors.size(), 64U);
        QVERIFY(errorOf(image, colors) * 3 < errorOf(image, grid));
        QCOMPARE(extractPalette({&image}, 64), colors);
    }

    void aRampWhoseHueDriftsIsExtractedInOrder() {
        const std::vector<Color>& starter = starterColors();
        std::vector<Color> ramps(starter.begin() + 18, starter.begin() + 24); // Reds on both sides of hue 0.
        ramps.insert(ramps.end(), starter.begin() + 36, starter.begin() + 42);
        const std::vector<Color> shuffled(ramps.rbegin(), ramps.rend());
        const Image image = Image::trueColor({12, 1}, shuffled);
        const std::vector<Color> colors = extractPalette({&image});
        for (const int first : {0, 6}) {
            QVERIFY(!std::ranges::search(colors, std::span(ramps).subspan(first, 6)).empty());
        }
    }

    void everyPixelGetsItsNearestEntry() {
        Dice dice{Random(9)};
        const auto any = [&] {
            return Color::of(dice.below(256), dice.below(256), dice.below(256),
                             dice.below(3) == 0 ? 200 + dice.below(56) : 255);
        };
        std::vector<Color> palette(40);
        std::vector<Color> pixels(3000);
        std::ranges::generate(palette, any);
        std::ranges::generate(pixels, any);
        const Image indexed = toIndexed(rowOf(pixels), palette);
        ColorMatcher matcher(palette);
        for (int x = 0; x < int(pixels.size()); ++x) {
            QCOMPARE(int(indexed.texel({x, 0})), matcher.nearest(pixels[x]));
        }
    }

    void ditheringKeepsTheToneAndLeavesClearGroundAlone() {
        std::vector pixels(std::size_t(64) * 33, Color::of(64, 64, 64));
        std::fill(pixels.end() - 64, pixels.end(), Color{});
        for (const Dither dither : {Dither::Ordered, Dither::Diffusion}) {
            const auto got =
                pixelsOf(toIndexed(Image::trueColor({64, 33}, pixels), {Color{}, black, white}, dither));
            QVERIFY(std::abs(std::ranges::count(got, white) - 64 * 32 / 4) < 25);
            QCOMPARE(std::ranges::count(got, Color{}), 64);
        }
    }

    void rearrangingKeepsTheLookInEverySwapAndAtEveryTick() {
        int changes = 0;
        for (std::uint64_t seed = 1; seed <= 400; ++seed) {
            Dice dice{Random(seed)};
            const Project before = randomFamily(dice);
            const PaletteFamily family = PaletteFamily::of(before, base);
            const AssetKey& owner = dice.below(2) == 0 ? base : night;
            Entries entries;
            for (int first = dice.below(family.size()), count = 1 + dice.below(5); count > 0; --count) {
                entries.insert(seed % 3 == 0 ? dice.below(family.size()) : (first + count) % family.size());
            }
            const int target = dice.below(family.size() + 1);
            const int kind = dice.below(5);
            Rearranged after;
            const std::string why = refusal([&] {
                after = kind == 0   ? withEntriesSorted(before, owner, {}, ColorOrder(dice.below(4)))
                        : kind == 1 ? withoutDuplicateEntries(before, owner)
                        : kind == 2 ? withoutUnusedEntries(before, owner)
                                    : withEntriesMoved(before, owner, entries, target);
            });
            if (!why.empty()) {
                QVERIFY(kind > 2 && mentions(why, "locked"));
                continue;
            }
            const PaletteProps& now = propsOf(after.project);
            changes += now.colors != family.props.colors ? 1 : 0;
            QCOMPARE(now.ranges.size(), family.props.ranges.size());
            bool regrouped = false;
            for (std::size_t index = 0; index < now.ranges.size(); ++index) {
                const ColorRange& old = family.props.ranges[index];
                int moved = 0;
                for (int entry = old.first; entry <= old.last; ++entry) {
                    const bool taken = kind > 2 && entries.contains(entry);
                    moved += taken ? 1 : 0;
                    QVERIFY(taken || now.ranges[index].contains(after.places[entry]));
                    QVERIFY(!old.locked || after.places[entry] == entry);
                }
                // Only dragging entries into or out of a range changes what it holds.
                const bool opened = kind > 2 && moved <= old.last - old.first &&
                                    (moved > 0 || (target > old.first && target <= old.last));
                QVERIFY(opened || now.ranges[index].last - now.ranges[index].first == old.last - old.first);
                regrouped = regrouped || opened;
            }
            QVERIFY2(looksOf(after.project, regrouped ? 1 : 6) == looksOf(before, regrouped ? 1 : 6),
                     qPrintable(QString::number(seed)));
            QCOMPARE(PaletteFamily::of(after.project, base).images.size(), 2U);
        }
        QVERIFY(changes > 200);
    }

    void sortingOrdersTheFreeEntries() {
        const Project project = familyOf({white, red, Color{}, black}, {0, 1, 1, 1, 3, 3});
        QCOMPARE(propsOf(withEntriesSorted(project, base, {}, ColorOrder::Brightness).project).colors,
                 (std::vector{Color{}, black, red, white}));
        QCOMPARE(propsOf(withEntriesSorted(project, base, {}, ColorOrder::Use).project).colors,
                 (std::vector{Color{}, red, black, white}));
        QCOMPARE(propsOf(withEntriesSorted(project, base, {0, 1}, ColorOrder::Brightness).project).colors,
                 (std::vector{red, white, Color{}, black}));
    }

    void mergingAndDeletingGiveThePixelsAnotherEntry() {
        const Color rose{0xfff02020};
        const Project project = familyOf({Color{}, red, blue, rose}, {0, 1, 2, 3}, {{"warm", 2, 3}});
        const Project merged = withEntriesMerged(project, base, {1, 2}, 2).project;
        QCOMPARE(pixelsOf(merged), (std::vector{Color{}, blue, blue, rose}));
        QCOMPARE(propsOf(merged).ranges[0].first, 1);
        QCOMPARE(propsOf(merged, "night").colors.size(), 3U);
        QCOMPARE(pixelsOf(withoutEntries(project, base, {3}).project),
                 (std::vector{Color{}, red, blue, red}));
        QVERIFY(propsOf(withoutEntries(project, base, {2, 3}).project).ranges.empty());
        QVERIFY(mentions(refusal([&] { withoutEntries(project, base, {0}); }), "clear pixels"));
    }

    void lockedEntriesNeverChange() {
        const Project project = familyOf({red, green, blue, white}, {0, 1, 2}, {{"ui", 1, 2, true}});
        QVERIFY(mentions(refusal([&] { withColor(project, night, 1, black); }), "locked range \"ui\""));
        QVERIFY(mentions(refusal([&] { withRamp(project, base, 0, 3, RampPath::Rgb); }), "locked"));
        QVERIFY(mentions(refusal([&] { withEntriesMerged(project, base, {0, 1}, 0); }), "locked"));
        QCOMPARE(propsOf(withColorsShifted(project, base, {}, {.brightness = -100})).colors,
                 (std::vector{black, green, blue, black}));
        QCOMPARE(propsOf(withoutEntries(project, base, {0}).project).colors,
                 (std::vector{black, green, blue, white}));
    }

    void aSwapFollowsItsBaseWhereItDoesNotDiffer() {
        Project project = withColor(familyOf({red, green}, {0, 1}), night, 1, blue);
        QCOMPARE(pixelsOf(project), (std::vector{red, green}));
        project = withColor(withColor(project, {AssetKind::Image, art}, 0, white), base, 1, black);
        QCOMPARE(pixelsOf(project), (std::vector{white, black}));
        QCOMPARE(propsOf(project, "night").colors, (std::vector{white, blue}));
        QCOMPARE(propsOf(withColor(project, night, 1, Color{0x100000ff}), "night").colors[1], blue);
        QCOMPARE(propsOf(withBaseColors(project, night, {}), "night").colors, (std::vector{white, black}));
    }

    void rampsShiftsAndVgaPrecision() {
        const Project project = familyOf({red, white, green}, {0});
        QCOMPARE(propsOf(withRamp(project, base, 0, 2, RampPath::Rgb)).colors[1], Color::of(128, 128, 0));
        QCOMPARE(propsOf(withRamp(project, base, 0, 2, RampPath::Hue)).colors[1], Color::of(255, 255, 0));
        QCOMPARE(colorBetween(red, blue, 1, 2, RampPath::Hue), Color::of(255, 0, 255));
        QCOMPARE(propsOf(withColorsShifted(project, base, {}, {.hue = 120})).colors,
                 (std::vector{green, white, blue}));
        QCOMPARE(propsOf(withColor(withVga(project, base, true), base, 0, Color::of(1, 129, 254))).colors[0],
                 Color::of(0, 130, 255));
        for (int level = 0; level < 256; ++level) {
            const Color snapped = withVgaPrecision(Color::of(level, 0, 0));
            QCOMPARE(withVgaPrecision(snapped), snapped);
        }
        for (int entry = 1; entry < int(starterColors().size()); ++entry) {
            QCOMPARE(runAround(starterColors(), entry),
                     std::pair(std::max(1, entry / 6 * 6), entry / 6 * 6 + 5));
        }
    }

    void aClearEntryIsAddedOrFoundRoomFor() {
        const Project grown = withClearEntry(familyOf({red}, {0}), art);
        QCOMPARE(propsOf(grown, "night").colors, (std::vector{red, Color{}}));
        QCOMPARE(require<Image>(grown, art).clearTexel(), std::optional<Texel>(1));

        std::vector<std::uint8_t> every(256);
        std::iota(every.begin(), every.end(), 0);
        const Project full = familyOf(std::vector(256, red), every);
        QVERIFY(mentions(refusal([&] { withColorAdded(full, base, blue); }), "at most 256"));
        QVERIFY(mentions(refusal([&] { withClearEntry(full, art); }), "in use"));
        every[7] = 0;
        QCOMPARE(propsOf(withClearEntry(familyOf(std::vector(256, red), every), art)).colors[7], Color{});
    }

    void anImageFromOutsideIsMatchedToItsPalette() {
        const Project project = familyOf({red, red, green}, {0, 1, 2}, {{"flow", 1, 1}});
        for (const Image& fresh : {rowOf({2, 1, 0}, {blue, red, green, white}), rowOf({green, red, blue})}) {
            const Project stray = project.with(art, fresh);
            QVERIFY(mentions(problemsOf(stray, base), "match it"));
            QCOMPARE(pixelsOf(withColor(stray, base, 0, black)), pixelsOf(fresh));
            const Project matched = withImageMatchedToPalette(stray, art);
            QCOMPARE(pixelsOf(matched), pixelsOf(fresh));
            QCOMPARE(propsOf(matched, "night").colors, (std::vector{red, red, green, blue}));
            QCOMPARE(require<Image>(matched, art).texel({1, 0}), fresh.isIndexed() ? 1U : 0U);
            QCOMPARE(problemsOf(matched, base), "");
        }
    }

    void convertingJoinsAndLeavesPalettesAndHonoursAColourKey() {
        const Color key{0xffff00ff};
        const Project project =
            familyOf({red, blue}, {0})
                .with(other, rowOf({key, Color{0xffe01010}}))
                .with("s", Sprite(Props<SpriteProps>().with("image", other).with("color_key", key)));
        const Project indexed = withImageIndexed(project, other, {.palette = "night"});
        QCOMPARE(pixelsOf(indexed, other), (std::vector{Color{}, red}));
        QCOMPARE(PaletteFamily::of(indexed, base).images.size(), 2U);
        QCOMPARE(propsOf(withImageInTrueColor(indexed, other)).images, std::vector{art});
        QCOMPARE(pixelsOf(withImageIndexed(project, other, {}), other), pixelsOf(project, other));
    }

    void aColourKeyFollowsItsEntry() {
        const Project project =
            familyOf({red, blue}, {0, 1})
                .with("s", Sprite(Props<SpriteProps>().with("image", art).with("color_key", red)));
        const auto keyIn = [](const Project& edited) { return require<Sprite>(edited, "s").props->colorKey; };
        QCOMPARE(keyIn(withColor(project, base, 0, green)), green);
        QCOMPARE(keyIn(withColor(project, night, 0, green)), red);
        QCOMPARE(keyIn(withEntriesMoved(project, base, {0}, 2).project), red);
    }

    void rangesAreCheckedAndGiveALooseImageAPalette() {
        const AssetKey image{AssetKind::Image, art};
        const Project loose = Project().with(art, rowOf({0}, {red, green, blue}));
        QVERIFY(withColor(loose, image, 0, white).names(AssetKind::Palette).empty());
        const Project project = withRange(loose, image, 0, {"", 0, 1, false, CycleMode::Forward});
        QCOMPARE(propsOf(project, "art").images, std::vector{art});
        const auto refusalOf = [&](const ColorRange& range) {
            return refusal([&] { withRange(project, image, 1, range); });
        };
        QVERIFY(mentions(refusalOf({"cycle-1", 2, 2}), "already has"));
        QVERIFY(mentions(refusalOf({"b", 1, 2, false, CycleMode::Backward}), "already cycle"));
        QVERIFY(mentions(refusalOf({"b", 1, 3}), "runs from"));
    }

    void triggersFollowARenamedRange() {
        const Record step{{"step", "stop_cycle"}, {"palette", "base"}, {"range", "a"}};
        Level level;
        level.props = level.props.with("triggers", List{Record{{"do", List{step}}}});
        const Project project = familyOf({red, green}, {0}, {{"a", 0, 1}}).with("cave", level);
        const Project renamed = withRange(project, night, 0, {"water", 0, 1});
        QCOMPARE(
            valueAt(require<Level>(renamed, "cave").props.record(), {"triggers", 0, "do", 0, "range"}).text(),
            "water");
    }

    void wholeAssetsKeepTheFamilySensible() {
        const Project project = familyOf({red, green}, {0}, {{"both", 0, 1}});
        const AssetKey image{AssetKind::Image, art};
        QVERIFY(propsOf(withAssetDuplicated(project, base, "copy"), "copy").images.empty());
        QCOMPARE(propsOf(withAssetDuplicated(project, night, "copy"), "copy").base, "base");
        QCOMPARE(propsOf(withAssetDuplicated(project, image, other)).images, (std::vector{art, other}));
        QCOMPARE(propsOf(withAssetRenamed(project, image, other)).images, std::vector{other});
        QCOMPARE(propsOf(withAssetRenamed(project, base, "day"), "night").base, "day");
        QVERIFY(propsOf(withAssetDeleted(project, image)).images.empty());
        const Project orphaned = withAssetDeleted(project, base);
        QCOMPARE(propsOf(orphaned, "night").ranges.size(), 1U);
        QCOMPARE(problemsOf(orphaned, night), "");
    }

    void faultyPalettesAreReported() {
        const Project project = familyOf({red, green}, {0});
        const auto problemsWith = [&](const PaletteProps& props) {
            return problemsOf(project.with("new", paletteOf(props)), {AssetKind::Palette, "new"});
        };
        QCOMPARE(problemsOf(project, base) + problemsOf(project, night), "");
        QVERIFY(mentions(problemsWith({.colors = std::vector(257, red)}), "only 256"));
        QVERIFY(mentions(problemsWith({.colors = {red, green}, .images = {art}}), "also in the palette"));
        QVERIFY(mentions(problemsWith({.colors = {red}, .ranges = {{"a", 0, 1}}}), "ends at entry 1"));
        QVERIFY(mentions(problemsWith({.colors = {red, red}, .ranges = {{"a", 1, 0}}}), "before it begins"));
        QVERIFY(mentions(problemsWith({.colors = {red}, .ranges = {{"a"}, {"a"}}}), "twice"));
        QVERIFY(mentions(problemsWith({.colors = {red, green}, .base = "night"}), "is a swap itself"));
        QVERIFY(mentions(problemsWith({.colors = {red}, .base = "base"}), "has 1 colours"));
    }

    void aSwapThatRecoloursNothingIsReported() {
        const Id id = *Id::parse("a");
        const auto problemsOver = [&](const std::string& image) {
            Layer layer{Props<LayerProps>().with("id", id).with("kind", "entities").with("palette", "night")};
            layer.entities = layer.entities.with({Props<EntityProps>()
                                                      .with("id", *Id::parse("b"))
                                                      .withAt({"components", "sprite", "sprite"}, "s")
                                                      .withAt({"components", "sprite", "palette"}, "night")});
            Level level = Level().withLayer(layer);
            level.props = level.props.with("palette", "night");
            return problemsOf(familyOf({red}, {0})
                                  .with(other, rowOf({red}))
                                  .with("s", Sprite(Props<SpriteProps>().with("image", image)))
                                  .with("cave", level),
                              {AssetKind::Level, "cave"});
        };
        QCOMPARE(problemsOver(art), "");
        for (const char* wearer : {"the sprite \"s\"", "this layer", "this level"}) {
            QVERIFY2(mentions(problemsOver(other), wearer), wearer);
        }
    }
};

RETAKE_TEST(EditsTest)
#include "edits_test.moc"
