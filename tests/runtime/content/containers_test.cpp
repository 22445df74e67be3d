#include "runtime/content/project.h"
#include "tests/runtime/content/generators.h"
#include "tests/support/test.h"

using namespace retake;
using namespace retake::test;

namespace {

std::map<Point, Cell> contentOf(const CellMap& map) {
    std::map<Point, Cell> content;
    map.forEachCell([&](Point cell, Cell value) { content[cell] = value; });
    return content;
}

Entity entityAt(int id, Vec2 position, const char* key = "order", const Value& value = {}) {
    return {Props<EntityProps>(Record{{"id", Id{std::uint64_t(id)}}, {"position", position}, {key, value}})};
}

} // namespace

class ContainersTest : public QObject {
    Q_OBJECT

private slots:
    void aCellHoldsItsExtremes() {
        const Cell cell = Cell::ofTile(limits::tilesetsPerLayer - 1, {1023, 1022}, 15);
        QVERIFY(cell.tileset() == 254 && cell.tile() == Point(1023, 1022) && cell.flips() == 15);
        QVERIFY(!Cell::ofTile(0, {}).empty());
    }

    void chunkWriterActsAsAMapAndLeavesItsBaseAlone() {
        QVERIFY(rc::check([] {
            CellMap map;
            std::map<Point, Cell> model;
            for (int round = 0; round < 3; ++round) {
                const CellMap older = map;
                const auto olderModel = model;
                ChunkWriter writer(map);
                for (int count = pick(0, 30); count > 0; --count) {
                    const Point cell = pickCell({-2, -1, 4, 3}) * 31;
                    const Cell value{std::uint32_t(pick(0, 2))};
                    writer.set(cell, value);
                    RC_ASSERT(writer.at(cell).bits == value.bits);
                    model[cell] = value;
                }
                std::erase_if(model, [](const auto& entry) { return entry.second.empty(); });
                map = std::move(writer).finish();
                RC_ASSERT(bool(contentOf(map) == model));
                RC_ASSERT(bool(contentOf(older) == olderModel));
                RC_ASSERT(map.sharesAllWith(older) == (model == olderModel));
                RC_ASSERT(map.empty() == model.empty());
            }
        }));
    }

    void chunksReachTheEndsOfCellSpaceAndFilledOnesAreShared() {
        ChunkWriter writer(CellMap{});
        const Point last{cellSpace.right() - 1, cellSpace.bottom() - 1};
        for (const Point cell : {cellSpace.topLeft(), last, last + Point{1, 0}, Point{1 << 29, -(1 << 29)}}) {
            writer.set(cell, {1});
        }
        for (const Point cell : cellsOf({0, 0, 64, 32})) {
            writer.set(cell, {2});
        }
        const CellMap map = std::move(writer).finish();
        QCOMPARE(contentOf(map).size(), 2U + 64 * 32);
        QCOMPARE(map.chunkBounds(), cellSpace);
        QVERIFY(map.at(last + Point{1, 0}).empty());
        QCOMPARE(map.chunk({0, 0}), map.chunk({1, 0}));
    }

    void nearFindsWhatAFullSearchDoes() {
        QVERIFY(rc::check([] {
            const auto place = [] { return Vec2::of(pickCell({-12, -12, 24, 24})) * 64; };
            EntitySet set;
            for (int count = 0; count < 60; ++count) {
                const int id = pick(1, 30);
                set = pick(0, 4) ? set.with(entityAt(id, place(), "order", pick(0, 2)))
                                 : set.without(Id{std::uint64_t(id)});
            }
            const Box area = Box::spanning(place(), place()).grown(pick(0, 3) ? 0 : 1e12);
            std::vector<const Entity*> inside = set.all();
            RC_ASSERT(std::is_sorted(inside.begin(), inside.end(),
                                     [](auto* a, auto* b) { return drawnBefore(*a, *b); }));
            std::erase_if(inside,
                          [&](const Entity* entity) { return !area.contains(entity->props->position); });
            RC_ASSERT(bool(set.near(area) == inside));
        }));
    }

    void nearIncludesEntitiesThatReachFar() {
        const Box far{{5000, 5000}, {5100, 5100}};
        const EntitySet box = EntitySet().with(entityAt(1, {}, "shape", "box"));
        QCOMPARE(box.near(far).size(), 1U);
        QCOMPARE(EntitySet().with(entityAt(1, {}, "scale", Vec2{1, 9})).near(far).size(), 1U);
        QVERIFY(box.with(entityAt(1, {})).near(far).empty());
    }

    void anImageGivesBackAnyAreaAcrossItsBlocks() {
        const Point size{130, 67};
        std::vector<Color> pixels(std::size_t(size.x) * size.y);
        for (std::size_t index = 0; index < pixels.size(); ++index) {
            pixels[index] = {std::uint32_t(index + 1)};
        }
        const Image image = Image::trueColor(size, pixels);
        for (const Rect area :
             {image.rect(), Rect{63, 63, 2, 2}, Rect{128, 0, 2, 67}, Rect{5, 5, 0, 3}, Rect{130, 67, 0, 0}}) {
            std::vector<Color> expected;
            for (const Point pixel : cellsOf(area)) {
                expected.push_back(pixels[pixel.y * size.x + pixel.x]);
            }
            QCOMPARE(image.colors(area), expected);
        }
        QCOMPARE(image.pixel({130, 0}), Color{});
        QVERIFY(image == Image::trueColor(size, pixels));
        pixels.back() = {};
        QVERIFY(image != Image::trueColor(size, pixels));
        QVERIFY(Image().colors({}).empty());
    }

    void indexedArtKeepsItsIndices() {
        const std::vector<std::uint8_t> indices{0, 1, 200, 1};
        const Image image = Image::indexed({2, 2}, indices, {Color::white(), Color::white()});
        QCOMPARE(image.indices(image.rect()), indices);
        QCOMPARE(image.pixel({1, 0}), Color::white());
        QCOMPARE(image.pixel({0, 1}), Color{});
        QVERIFY(image != Image::indexed({2, 2}, indices, {Color::white()}));
    }

    void aTileKeepsItsArtOnAWiderSheet() {
        const Tileset tileset(Props<TilesetProps>(Record{{"image", "a.png"}, {"margin", 1}, {"spacing", 2}}));
        const auto art = [&](int width, Point tile) {
            const Image image = Image::trueColor({width, 35}, std::vector<Color>(std::size_t(width) * 35));
            return tileArt(Project().with("a.png", image), tileset, tile).rect;
        };
        QCOMPARE(art(35, {1, 1}), Rect(19, 19, 16, 16));
        QCOMPARE(art(99, {1, 1}), Rect(19, 19, 16, 16));
        QVERIFY(art(34, {1, 1}).empty());
        QCOMPARE(tileset.props->sheet().count({34, 35}), Point(1, 2));
    }
};

RETAKE_TEST(ContainersTest)
#include "containers_test.moc"
