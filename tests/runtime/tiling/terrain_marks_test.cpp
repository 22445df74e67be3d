#include "runtime/tiling/grid_steps.h"
#include "runtime/tiling/terrain_layouts.h"
#include "tests/runtime/content/generators.h"
#include "tests/support/test.h"

#include <QImage>

using namespace retake;
using namespace retake::test;

namespace {

Image loaded(const char* path) {
    const QImage image = QImage(path).convertToFormat(QImage::Format_ARGB32);
    return Image::trueColor(
        {image.width(), image.height()},
        {reinterpret_cast<const Color*>(image.constBits()), std::size_t(image.width()) * image.height()});
}

/// Speckled green wherever the set marks terrain, and `background` elsewhere.
Image drawn(const TerrainSet& set, const Grid& grid, Point count, Color background) {
    const Point size{count.x * grid.cellSize.x, count.y * grid.cellSize.y};
    std::vector<Color> pixels(std::size_t(size.x) * size.y);
    Random random;
    for (const Point pixel : cellsOf(Rect::at({}, grid.cellSize))) {
        const std::optional<int> mark = markAt(set.kind, grid, Vec2::of(pixel) + Vec2{0.5, 0.5});
        for (const TerrainTile& entry : set.tiles) {
            const Point at = pixel + Point{entry.tile.x * grid.cellSize.x, entry.tile.y * grid.cellSize.y};
            const Color green = Color::of(40, random.between(120, 170), 60);
            pixels[at.y * size.x + at.x] = !mark ? Color{} : marksOf(entry)[*mark] ? green : background;
        }
    }
    return Image::trueColor(size, pixels);
}

TerrainSet guessed(TerrainKind kind, Image image, const Grid& grid, const MarkGuess& guess) {
    const Tileset tileset(Props<TilesetProps>(Record{{"image", "art.png"}, {"tile_size", grid.cellSize}}));
    return withGuessedMarks({.kind = kind}, Project().with("art.png", std::move(image)), tileset, grid,
                            guess);
}

} // namespace

class TerrainMarksTest : public QObject {
    Q_OBJECT

private slots:
    void layoutsAreCompleteAndTheirTilesJoin() {
        for (const TerrainLayout& layout : terrainLayouts()) {
            QCOMPARE(int(layout.tiles.size()), layout.size.x * layout.size.y);
            const TerrainSet set = withLayout({}, layout, {2, 3}, 1);
            QCOMPARE(missingCombinations(set, {}).size(), layout.key == "box" ? 38U : 0U);
            // All but two are drawn as a picture whose tiles fit together.
            for (const Point tile : cellsOf(Rect::at({2, 3}, layout.size - Point{1, 1}))) {
                const Marks own = marksOf(set, tile);
                const Marks right = marksOf(set, tile + Point{1, 0});
                const Marks below = marksOf(set, tile + Point{0, 1});
                QVERIFY(
                    layout.key == "corner_binary" || layout.key == "blob_12x4" ||
                    (own[2] == right[6] && own[4] == below[0] && own[3] == right[5] && own[3] == below[1]));
            }
        }
        QVERIFY(!findTerrainLayout("spiral"));
    }

    void aLayoutAddsTerrainsAndKeepsTheKindOfASetInUse() {
        TerrainSet set = withLayout({}, *findTerrainLayout("edge"), {}, 1);
        QCOMPARE(set.kind, TerrainKind::Edge);
        set = withLayout(set, *findTerrainLayout("blob_7x7"), {4, 0}, 3, 1);
        QCOMPARE(set.kind, TerrainKind::Edge);
        QCOMPARE(set.terrains.size(), 3U);
        QCOMPARE(marksOf(set, {5, 0}), (Marks{1, 0, 3, 0, 1, 0, 1, 0, 3}));
        QCOMPARE(withLayout({}, *findTerrainLayout("box"), {1023, 1023}, 1).tiles.size(), 1U);
        QVERIFY(withLayout({}, *findTerrainLayout("box"), {}, 300).tiles.empty());
    }

    void theMissingCombinationsAreListed() {
        const TerrainSet set = withLayout({}, *findTerrainLayout("blob_12x4"), {}, 1);
        QCOMPARE(missingCombinations(withMarks(set, {5, 1}, {}), {}), std::vector{marksOf(set, {5, 1})});
        const auto count = [](TerrainKind kind, GridShape shape) {
            return int(missingCombinations({.kind = kind, .terrains = {{}}}, {shape}).size());
        };
        QCOMPARE(count(TerrainKind::Mixed, GridShape::Square), 47);
        QCOMPARE(count(TerrainKind::Edge, GridShape::Staggered), 16);
        QCOMPARE(count(TerrainKind::Corner, GridShape::Isometric), 15);
        QCOMPARE(count(TerrainKind::Corner, GridShape::Hexagonal), 64);
    }

    void regionsCoverTheCellAndFaceTheirNeighbours() {
        for (const Grid& grid : everyGrid()) {
            const Vec2 origin = Vec2::of(grid.cellRect({}).topLeft());
            for (const TerrainKind kind : {TerrainKind::Corner, TerrainKind::Edge, TerrainKind::Mixed}) {
                for (const Point pixel : cellsOf(Rect::at({}, grid.cellSize).grown(1))) {
                    const Vec2 point = Vec2::of(pixel) + Vec2{0.37, 0.61};
                    QCOMPARE(markAt(kind, grid, point).has_value(), grid.cellAt(origin + point) == Point{});
                }
                const Vec2 center = grid.cellCenter({}) - origin;
                for (const MarkRegion& region : markRegions(kind, grid)) {
                    QCOMPARE(markAt(kind, grid, center + (region.anchor - center) * 0.9), region.mark);
                    QCOMPARE(grid.cellAt(origin + center + (region.anchor - center) * 1.2),
                             stepFrom(grid, {}, stepOfMark(grid, region.mark)));
                }
            }
        }
    }

    void marksAreGuessedOnClearAndOpaqueBackgrounds() {
        for (const GridShape shape : {GridShape::Square, GridShape::Isometric}) {
            const Grid grid{shape, shape == GridShape::Square ? Point{16, 16} : Point{48, 24}};
            for (const char* key : {"edge", "corner", "blob_8x6"}) {
                const TerrainLayout& layout = *findTerrainLayout(key);
                const TerrainSet set = withLayout({}, layout, {}, 1);
                for (const Color background : {Color{}, Color::of(200, 180, 90)}) {
                    const TerrainSet guess =
                        guessed(set.kind, drawn(set, grid, layout.size, background), grid, {{0, 0, 99, 99}});
                    for (const Point tile : cellsOf(Rect::at({}, layout.size))) {
                        QVERIFY2(marksOf(guess, tile) == marksOf(set, tile), key);
                    }
                }
            }
        }
    }

    void theFilledTileSaysWhichSideIsTheTerrain() {
        const TerrainSet set = withLayout({}, *findTerrainLayout("corner"), {}, 1);
        const Image art = drawn(withMarks(set, {0, 3}, {1}), {}, {4, 4}, Color::white());
        QCOMPARE(marksOf(guessed(set.kind, art, {}, {{0, 0, 4, 4}, 1, 2, Point{2, 1}}), {0, 0}),
                 (Marks{0, 2, 0, 2, 0, 1, 0, 2}));
        QCOMPARE(marksOf(guessed(set.kind, art, {}, {{0, 0, 4, 4}, 1, 2, Point{0, 3}}), {0, 0}),
                 (Marks{0, 1, 0, 1, 0, 2, 0, 1}));
        QVERIFY(guessed(set.kind, {}, {}, {{0, 0, 4, 4}}).tiles.empty());
    }

    void theSamplesBlobIsGuessedWhole() {
        const Image art = loaded(RETAKE_SOURCE_DIR "/projects/platformer/tilesets/highland.png");
        const TerrainSet set = guessed(TerrainKind::Mixed, art, {}, {{0, 0, 12, 4}});
        QCOMPARE(set.tiles.size(), 47U);
        QCOMPARE(missingCombinations(set, {}).size(), 0U);
        QCOMPARE(marksOf(set, {0, 0}), (Marks{0, 0, 1, 1, 1, 0, 0, 0, 1}));
        QCOMPARE(marksOf(set, {9, 0}), (Marks{1, 1, 1, 0, 1, 1, 1, 1, 1}));
    }
};

RETAKE_TEST(TerrainMarksTest)
#include "terrain_marks_test.moc"
