#include "editor/ui/tileset/sheet_guess.h"
#include "editor/ui/tileset/tile_shapes.h"

#include "tests/editor/tileset/desk.h"

#include <QComboBox>
#include <QLabel>
#include <QRandomGenerator>

using namespace retake;
using namespace retake::test;

namespace {

/// 9 x 6 speckled tiles on `ground`. The first is left out.
QImage sheetPicture(const Sheet& sheet, const QColor& ground = Qt::transparent) {
    const Rect last = sheet.rectOf({8, 5});
    QImage picture = plainPicture(last.right() + sheet.margin, last.bottom() + sheet.margin, ground);
    QRandomGenerator random(7);
    for (int index = 1; index < 9 * 6; ++index) {
        const Rect area = sheet.rectOf({index % 9, index / 9});
        const QColor color = QColor::fromHsv(random.bounded(280), 180, 170);
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x) {
                picture.setPixelColor(x, y, color.lighter(80 + random.bounded(40)));
            }
        }
    }
    return picture;
}

/// Grass on water in every combination of four corners, on diamonds of 32 x 16.
QImage diamondsPicture() {
    QImage picture = plainPicture(128, 64, Qt::transparent);
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const double across = (x % 32 - 15.5) / 32;
            const double down = (y % 16 + 0.5) / 16;
            const int corner = int(down + across >= 0.5) + 2 * int(down - across >= 0.5);
            if (std::abs(across) + std::abs(down - 0.5) < 0.5) {
                picture.setPixelColor(x, y, (x / 32 + y / 16 * 4) >> corner & 1 ? Qt::green : Qt::blue);
            }
        }
    }
    return picture;
}

void choose(const Desk& desk, const QStringList& files) {
    desk.bench->trigger("tileset.new");
    Desk::drop(desk.part("newTileset"), files);
}

const AssetKey mainLevel{AssetKind::Level, "main"};

} // namespace

class NewTilesetTest : public QObject {
    Q_OBJECT

private slots:
    void guessesHowASheetIsCut() {
        for (const Sheet& sheet :
             {Sheet{{8, 8}}, Sheet{{12, 12}}, Sheet{{16, 16}}, Sheet{{24, 24}}, Sheet{{32, 32}},
              Sheet{{16, 16}, 0, 1}, Sheet{{32, 32}, 1, 1}, Sheet{{18, 18}, 2, 2}}) {
            const Sheet guess = guessedSheet(decodeImage(encodePng(sheetPicture(sheet)), ""));
            QCOMPARE(toQt(guess.rectOf({3, 2})), toQt(sheet.rectOf({3, 2})));
        }
        QCOMPARE(guessedSheet(decodeImage(encodePng(QImage(highlandFile)), "")).size.x, 16);
        QCOMPARE(guessedSheet(decodeImage(encodePng(plainPicture(3, 1, Qt::red)), "")).size.x, 1);
    }

    void makesSolidTilesAndFitsTheLevelInOneStep() {
        const Desk desk;
        const Project start = desk.project();
        desk.bench->open({mainLevel});
        choose(desk, {desk.file("cave.png", sheetPicture({{8, 8}}))});
        QTest::keyClick(desk.part("name"), Qt::Key_Return);

        const Tileset& cave = desk.tileset("cave");
        QCOMPARE(cave.props->image, "tilesets/cave.png");
        QCOMPARE(cave.props->tiles.size(), 53);
        QVERIFY(!cave.find({0, 0}));
        QCOMPARE(cave.find({8, 5})->collision, Collision::Solid);
        const auto& level = require<Level>(desk.project(), "main");
        QCOMPARE(toQt(level.props->cellSize), QPoint(8, 8));
        QCOMPARE(toQt(level.bounds()), toQt(require<Level>(start, "main").bounds()));
        const Stamp& stamp = desk.bench->toolbox().choices().stamp;
        QCOMPARE(stamp.sheets.at(0).tilesets.at(0), "cave");
        QCOMPARE(toQt(stamp.sheets[0].cells.at(stamp.anchor()).tile()), QPoint(1, 0));
        QVERIFY(desk.bench->levelFocus());
        QVERIFY(desk.survivesReopening());

        desk.undo();
        QVERIFY(sameContent(desk.project(), start));
    }

    void leavesTheBrushOnALayerOfTiles() {
        const Desk desk;
        const Id values = *Id::parse("values");
        desk.workspace().edit("Add layer", [&](const Project& project) {
            return project.with(
                "main", require<Level>(project, "main")
                            .withLayer({Props<LayerProps>().with("id", values).with("kind", "values")}));
        });
        desk.bench->open({mainLevel});
        desk.bench->levelFocus()->setLayer(values);
        choose(desk, {desk.file("cave.png", sheetPicture({{16, 16}}))});
        desk.click("create");
        QVERIFY(desk.bench->levelFocus()->layer() == groundLayer);
    }

    void leavesAPaintedLevelAlone() {
        const Desk desk;
        desk.workspace().edit("Paint", [](const Project& project) {
            return withLayer(project, "main", groundLayer, [](Layer& layer) {
                ChunkWriter cells(layer.cells);
                cells.set({2, 2}, Cell::ofTile(layer.useTileset("land"), {}));
                layer.cells = std::move(cells).finish();
            });
        });
        desk.bench->open({mainLevel});
        choose(desk, {desk.file("cave.png", sheetPicture({{8, 8}}))});
        desk.click("solid");
        desk.click("create");
        QCOMPARE(require<Level>(desk.project(), "main").props->cellSize.x, 16);
        QVERIFY(desk.tileset("cave").props->tiles.empty());
    }

    void previewFollowsTheSettings() {
        const Desk desk;
        choose(desk, {desk.file("keyed.png", sheetPicture({{16, 16}}, Qt::magenta))});
        auto* preview = desk.part<ZoomView>("preview");
        const auto shown = [&](Vec2 pixel) {
            return preview->grab().toImage().pixelColor(preview->toScreen(pixel).toPoint());
        };
        QVERIFY(shown({8, 8}) != QColor(Qt::magenta));
        desk.click("colorKey");
        QCOMPARE(shown({8, 8}), QColor(Qt::magenta));
        desk.type("margin", "10");
        QVERIFY(shown({8, 8}).red() < 100);
        desk.type("tileWidth", "20");
        desk.click("colorKey");
        desk.click("create");

        const TilesetProps& made = *desk.tileset("keyed").props;
        QCOMPARE(toQt(made.sheet().rectOf({})), QRect(10, 10, 20, 20));
        QCOMPARE(made.colorKey.text(), "#ff00ff");
        QCOMPARE(desk.bench->tabs().frontId(), "tilesets/keyed.tileset.yaml");
    }

    void saysWhatWillNotDo() {
        const Desk desk;
        const auto refusesWith = [&](const char* text) {
            return desk.part<QLabel>("problem")->text().contains(text) && !desk.part("create")->isEnabled();
        };
        choose(desk, {desk.folder.filePath("project.yaml")});
        QVERIFY(refusesWith("project.yaml: is not a kind of file"));
        Desk::drop(desk.part("newTileset"), {highlandFile});
        desk.type("name", "Land");
        QVERIFY(refusesWith("already has"));
        desk.type("name", "hills");
        desk.type("tileWidth", "500");
        QVERIFY(refusesWith("No whole tile"));
        desk.click("cancel");
        QVERIFY(!desk.workspace().isModified());
    }

    void collectionKeepsItsAddresses() {
        const Desk desk;
        choose(desk, {desk.file("a.png", plainPicture(16, 32, Qt::red)),
                      desk.file("b.png", plainPicture(24, 8, Qt::green)),
                      desk.file("c.png", plainPicture(8, 8, Qt::blue))});
        desk.click("create");
        desk.workspace().edit("Paint", [](const Project& project) {
            return withLayer(project, "main", groundLayer, [](Layer& layer) {
                ChunkWriter cells(layer.cells);
                cells.set({}, Cell::ofTile(layer.useTileset("collection"), {2, 0}));
                layer.cells = std::move(cells).finish();
            });
        });
        desk.dragTiles({0, 0}, {0, 0});
        desk.dragTiles({2, 0}, {2, 0}, Qt::ControlModifier);
        desk.click("removeTiles");
        Desk::drop(desk.bench->document(), {desk.file("d.png", plainPicture(8, 8, Qt::yellow))});

        // The level still names the tile at 2, 0.
        const Tileset& collection = desk.tileset("collection");
        QCOMPARE(collection.props->tiles.size(), 2);
        QCOMPARE(collection.find({1, 0})->image, "tilesets/b.png");
        QCOMPARE(collection.find({3, 0})->image, "tilesets/d.png");
        QCOMPARE(desk.part("sheet")->grab().toImage().pixelColor(desk.on({3, 0})), QColor(Qt::yellow));
        QVERIFY(desk.survivesReopening());
    }

    void tracesStairsAsASlopeAndFillsHoles() {
        QImage art = plainPicture(16, 16, Qt::transparent);
        for (int y = 0; y < 16; ++y) {
            for (int x = 15 - y; x < 16; ++x) {
                art.setPixelColor(x, y, x == 12 && y == 12 ? Qt::transparent : Qt::black);
            }
        }
        art.setPixelColor(1, 1, Qt::black);
        const TileShapes shapes = tracedShapes(art);
        QCOMPARE(shapes.size(), 1);
        const std::vector<Vec2> slope{{0, 16}, {16, 0}, {16, 16}};
        QVERIFY(std::is_permutation(shapes[0].begin(), shapes[0].end(), slope.begin(), slope.end()));
        QCOMPARE(tracedShapes(plainPicture(16, 1, Qt::black)).at(0).size(), 4);
        QVERIFY(tracedShapes(plainPicture(16, 16, Qt::transparent)).empty());
    }

    void tracesAnyPixelsIntoPolygonsInsideTheTile() {
        QRandomGenerator random(3);
        for (int round = 0; round < 200; ++round) {
            QImage art = plainPicture(1 + random.bounded(20), 1 + random.bounded(20), Qt::black);
            for (int hole = random.bounded(art.width() * art.height()); hole > 0; --hole) {
                art.setPixel(random.bounded(art.width()), random.bounded(art.height()), 0);
            }
            const TileShapes shapes = tracedShapes(art);
            QVERIFY(!shapes.empty());
            for (const std::vector<Vec2>& shape : shapes) {
                QVERIFY(shape.size() >= 3);
                for (const Vec2 corner : shape) {
                    QVERIFY(QRectF(art.rect()).contains(toQt(corner)));
                }
            }
        }
    }

    void anIsometricSheetNeedsNoSettings() {
        const Desk desk;
        choose(desk, {desk.file("shore.png", diamondsPicture())});
        desk.click("create");
        QCOMPARE(toQt(desk.tileset("shore").props->tileSize), QPoint(32, 16));
        desk.click("terrainsMode");
        QCOMPARE(desk.part<QComboBox>("cellShape")->currentText(), "Isometric");
        desk.dragTiles({0, 0}, {3, 3});
        desk.click("makeTerrain");

        const TerrainSet& set = desk.tileset("shore").props->terrainSets.at(0);
        QCOMPARE(set.kind, TerrainKind::Corner);
        QCOMPARE(set.terrains.size(), 2);
        QVERIFY(set.terrains[0].name != set.terrains[1].name);
        QCOMPARE(set.tiles.size(), 16);
        QVERIFY(desk.part<QLabel>("coverage")->text().startsWith("Complete"));

        const auto* kind = desk.part<QComboBox>("terrainKind");
        QCOMPARE(kind->currentText(), "Corners (16 tiles)");
        desk.part<QComboBox>("cellShape")->setCurrentText("Hexagons, point up");
        QCoreApplication::processEvents();
        QCOMPARE(kind->currentText(), "Six sides (64 tiles)");
    }

    void theBrushStartsWithATileThatShows() {
        const Desk desk;
        QImage picture = sheetPicture({{16, 16}});
        picture.setPixelColor(8, 8, Qt::white);
        for (int index = 0; index < 16 * 16; ++index) {
            picture.setPixelColor(16 + index % 16, index / 16, Qt::black);
        }
        choose(desk, {desk.file("dim.png", picture)});
        desk.click("create");
        const Stamp& stamp = desk.bench->toolbox().choices().stamp;
        QCOMPARE(toQt(stamp.sheets.at(0).cells.at(stamp.anchor()).tile()), QPoint(2, 0));
    }

    void undoingTheTilesetInFrontIsNoProblem() {
        const Desk desk;
        choose(desk, {desk.file("cave.png", sheetPicture({{8, 8}}))});
        desk.click("create");
        desk.undo();
        QVERIFY(!desk.project().find<Tileset>("cave"));
        QCOMPARE(desk.bench->findChild<QLabel*>("toast")->text(), "");
    }
};

RETAKE_TEST(NewTilesetTest)
#include "new_tileset_test.moc"
