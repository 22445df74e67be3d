#include "editor/core/folder_watcher.h"
#include "editor/ui/tileset/shape_editor.h"
#include "editor/ui/tileset/terrain_edits.h"
#include "editor/ui/tileset/terrain_pictures.h"
#include "tests/editor/tileset/desk.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QTreeWidget>

using namespace retake;
using namespace retake::test;

namespace {

using Corners = std::vector<Vec2>;
using Tiles = std::vector<Point>;

const TerrainSet& firstSet(const Desk& desk) {
    return desk.tileset().props->terrainSets.at(0);
}

void clickRow(QListWidget* list, int row) {
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(row)).center());
    QCoreApplication::processEvents();
}

void makeTerrain(const Desk& desk, Point from, Point to) {
    desk.open("land", "terrainsMode");
    desk.dragTiles(from, to);
    desk.click("makeTerrain");
}

} // namespace

class TilesetDocumentTest : public QObject {
    Q_OBJECT

private slots:
    void setsTheProbabilityOfSeveralTiles() {
        const Desk desk;
        desk.open("land", "tilesMode");
        desk.dragTiles({10, 9}, {11, 9});
        desk.dragTiles({0, 0}, {0, 0}, Qt::ShiftModifier);
        desk.type("probability", "5");
        QTest::keyClick(desk.part("probability"), Qt::Key_Return);
        for (const Point tile : Tiles{{0, 0}, {10, 9}, {11, 9}}) {
            QCOMPARE(desk.tile(tile).probability, 5);
        }
        QCOMPARE(entryOf(desk.tileset(), {11, 9})["later_key"].text(), "kept");
        QVERIFY(desk.survivesReopening());
    }

    void declaresAFieldOnTheSelectedTiles() {
        const Desk desk;
        desk.open("land", "tilesMode");
        desk.dragTiles({0, 0}, {1, 0});
        QTest::mouseClick(desk.part("tileForm")->findChild<QWidget*>("fields:add"), Qt::LeftButton);
        desk.type("key", "friction");
        QTest::keyClick(desk.part("key"), Qt::Key_Return);
        desk.type("values.friction", "3");
        QTest::keyClick(desk.part("values.friction"), Qt::Key_Return);
        const TileProps tile = desk.tile({1, 0});
        QCOMPARE(customValues(tile.fields, tile.values)["friction"], Value(3.0));
        QVERIFY(desk.survivesReopening());
    }

    void aStrokeOfCollisionIsOneStep() {
        const Desk desk;
        desk.open("land", "collisionMode");
        desk.click("oneWay");
        desk.dragTiles({0, 5}, {3, 5});
        QCOMPARE(desk.tileset().props->tiles.size(), 5);
        QCOMPARE(desk.tile({2, 5}).collision, Collision::OneWay);
        desk.dragTiles({1, 5}, {2, 5}, {}, Qt::RightButton);
        QVERIFY(!desk.tileset().find({2, 5}));
        desk.undo();
        desk.undo();
        QVERIFY(!desk.workspace().isModified());
    }

    void escapeTakesAStrokeBack() {
        const Desk desk;
        desk.open("land", "collisionMode");
        QWidget* sheet = desk.part("sheet");
        QTest::mousePress(sheet, Qt::LeftButton, {}, desk.on({1, 1}));
        QCOMPARE(desk.tile({1, 1}).collision, Collision::Solid);
        QTest::keyClick(sheet, Qt::Key_Escape);
        QTest::mouseRelease(sheet, Qt::LeftButton, {}, desk.on({3, 1}));
        QVERIFY(!desk.workspace().isModified());
    }

    void shapesAreEditedOnTheEnlargedTile() {
        const Desk desk;
        desk.open("land", "collisionMode");
        desk.dragTiles({1, 4}, {1, 4});
        desk.click("slope_up");
        auto* editor = desk.part<ShapeEditor>("shapeEditor");
        const auto at = [&](double x, double y) { return editor->toScreen({x, y}).toPoint(); };
        const auto shape = [&](int index) { return desk.tile({1, 4}).shapes.at(index).points; };
        QCOMPARE(shape(0), (Corners{{0, 16}, {16, 0}, {16, 16}}));

        Desk::drag(editor, at(16, 0), at(17, 4.2));
        Desk::drag(editor, at(8, 10), at(6, 8));
        QCOMPARE(shape(0), (Corners{{0, 16}, {6, 8}, {16, 4}, {16, 16}}));
        QTest::mouseClick(editor, Qt::RightButton, {}, at(16, 4));
        QCOMPARE(shape(0).size(), 3);
        Desk::drag(editor, at(1, 1), at(5, 5));
        Desk::drag(editor, at(3, 3), at(6, 0));
        QCOMPARE(shape(1), (Corners{{4, 0}, {8, 0}, {8, 4}, {4, 4}}));

        desk.click("box");
        desk.click("drawPolygon");
        for (const QPoint corner : {at(2, 2), at(14, 2), at(8, 12), at(2, 2)}) {
            QTest::mouseClick(editor, Qt::LeftButton, {}, corner);
        }
        QCOMPARE(shape(0), (Corners{{2, 2}, {14, 2}, {8, 12}}));
        QVERIFY(desk.survivesReopening());
        desk.undo();
        QVERIFY(desk.tile({1, 4}).shapes.empty());
    }

    void tracingFollowsEachTilesPixels() {
        const Desk desk;
        desk.open("land", "collisionMode");
        desk.bench->document()->perform(EditAction::SelectAll);
        desk.click("trace");
        QCOMPARE(desk.tile({5, 4}).shapes.at(0).points.size(), 3);
        QCOMPARE(desk.tile({11, 2}).collision, Collision::None);
    }

    void animatesARunOfTiles() {
        const Desk desk;
        desk.open("land", "animationMode");
        desk.dragTiles({0, 0}, {2, 0});
        desk.click("animate");
        desk.click("addFrames");
        desk.dragTiles({5, 5}, {5, 5});
        clickRow(desk.part<QListWidget>("frames"), 3);
        desk.type("duration", "250");
        QTest::keyClick(desk.part("duration"), Qt::Key_Return);
        desk.click("earlier");
        clickRow(desk.part<QListWidget>("frames"), 1);
        desk.click("removeFrames");

        QString frames;
        for (const TileFrame& frame : desk.tile({0, 0}).animation) {
            frames += QString("%1,%2:%3 ").arg(frame.tile.x).arg(frame.tile.y).arg(frame.duration);
        }
        QCOMPARE(frames, "0,0:100 5,5:250 2,0:100 ");
        const QImage first = desk.part("animationPreview")->grab().toImage();
        QTRY_VERIFY(desk.part("animationPreview")->grab().toImage() != first);
        QVERIFY(desk.survivesReopening());
    }

    void guessesATerrainAndGoesBackToPaint() {
        const Desk desk;
        desk.bench->open({AssetKey{AssetKind::Level, "main"}});
        makeTerrain(desk, {0, 0}, {11, 3});

        QCOMPARE(firstSet(desk).kind, TerrainKind::Mixed);
        QCOMPARE(firstSet(desk).tiles.size(), 47);

        QVERIFY(desk.part<QLabel>("coverage")->text().startsWith("Complete"));

        desk.click("paintTerrain");
        QVERIFY(desk.bench->levelFocus());
        const ToolChoices& choices = desk.bench->toolbox().choices();
        QCOMPARE(choices.tool, ToolKind::Terrain);
        const TerrainStroke stroke =
            paintTerrain(desk.project(), *desk.bench->levelFocus()->level().placed(groundLayer),
                         choices.terrain, Tiles{{4, 4}});
        QCOMPARE(toQt(stroke.layer.cells.at({4, 4}).tile()), QPoint(3, 3));
        QVERIFY(desk.survivesReopening());
    }

    void recognisesALayoutByItsArt() {
        for (const char* key : {"blob_12x4", "blob_7x7", "edge", "edge_wang", "corner", "corner_binary"}) {
            const TerrainLayout& layout = *findTerrainLayout(key);
            const TerrainSet wanted = withLayout({}, layout, {}, 1);
            const MarkPainter marks(wanted, Grid{});
            QImage art = plainPicture(layout.size.x * 16, layout.size.y * 16, Qt::transparent);
            QPainter painter(&art);
            for (const TerrainTile& entry : wanted.tiles) {
                marks.paint(painter, QRectF(toQt(entry.tile * 16), QSizeF(16, 16)), marksOf(entry), 1);
            }
            const Project project = Project().with("art.png", decodeImage(encodePng(art), ""));
            const Tileset tileset(Props<TilesetProps>().with("image", "art.png"));
            const MarkedSet found =
                withMarking({}, project, tileset, {.tiles = tilesIn(project, tileset, tileAddresses)});
            QVERIFY2(found.layout == &layout, key);
            QCOMPARE(found.set.kind, wanted.kind);
        }
    }

    void showsAMissingCombinationAndGivesItToATile() {
        const Desk desk;
        makeTerrain(desk, {0, 0}, {11, 3});
        const Marks marks = marksOf(firstSet(desk), {0, 0});
        desk.dragTiles({0, 0}, {0, 0});
        desk.bench->document()->perform(EditAction::Delete);
        auto* missing = desk.part<MissingList>("missing");
        QCOMPARE(missing->count(), 1);
        // The top left corner of a block: terrain below and to the right.
        const QImage picture = missing->item(0)->icon().pixmap(24, 24).toImage();
        QCOMPARE(picture.pixelColor(20, 20), toQt(firstSet(desk).terrains[0].color));
        QCOMPARE(picture.pixelColor(3, 3), theme().line);
        clickRow(missing, 0);
        QCOMPARE(marksOf(firstSet(desk), {0, 0}), marks);
    }

    void aChosenLayoutStartsAtTheSelectedTile() {
        const Desk desk;
        desk.open("land", "terrainsMode");
        desk.part<QComboBox>("layout")->setCurrentText("16 corner tiles");
        desk.dragTiles({10, 0}, {10, 0});
        QVERIFY(desk.part<QLabel>("finding")->text().contains("takes 4 columns"));
        QVERIFY(!desk.part("makeTerrain")->isEnabled());
        makeTerrain(desk, {4, 0}, {4, 0});
        QCOMPARE(firstSet(desk).kind, TerrainKind::Corner);
        QCOMPARE(marksOf(firstSet(desk), {6, 1}), (Marks{0, 1, 0, 1, 0, 1, 0, 1}));
    }

    void paintsMarksOfTwoTerrains() {
        const Desk desk;
        desk.open("land", "terrainsMode");
        desk.click("markByHand");
        Desk::drag(desk.part("sheet"), desk.on({0, 0}), desk.on({1, 0}));
        QCOMPARE(marksOf(firstSet(desk), {0, 0}), (Marks{0, 0, 1, 0, 0, 0, 0, 0, 1}));
        QCOMPARE(marksOf(firstSet(desk), {1, 0}), (Marks{0, 0, 0, 0, 0, 0, 1, 0, 1}));

        desk.part("addTerrain")->findChild<QMenu*>()->actions().front()->trigger();
        QTest::mouseClick(desk.part("sheet"), Qt::LeftButton, {}, desk.on({0, 0}, {0.9, 0.1}));
        QCOMPARE(marksOf(firstSet(desk), {0, 0})[1], 2);
        auto* list = desk.part<QTreeWidget>("terrains");
        list->currentItem()->setText(0, "Sand");
        list->setCurrentItem(list->topLevelItem(0)->child(0));
        desk.click("removeTerrain");
        QCOMPARE(firstSet(desk).terrains.at(0).name, "Sand");
        QCOMPARE(firstSet(desk).tiles.size(), 1);
        QCOMPARE(marksOf(firstSet(desk), {0, 0}), (Marks{0, 1}));
        desk.click("removeTerrain");
        QVERIFY(sameContent(desk.project(), desk.workspace().saved()));
    }

    void undoShowsTheTileThatChanged() {
        const Desk desk;
        desk.open("land", "collisionMode");
        desk.dragTiles({11, 8}, {11, 8});
        desk.click("animationMode");
        desk.dragTiles({0, 0}, {0, 0});
        auto* sheet = desk.part<TilesetView>("sheet");
        sheet->setView({8, 8}, 16);
        desk.bench->open({AssetKey{AssetKind::Level, "main"}});
        desk.undo();
        QVERIFY(!desk.bench->levelFocus());
        QCOMPARE(desk.focus().mode(), TilesetMode::Collision);
        QCOMPARE(desk.focus().selection(), (Tiles{{11, 8}}));
        QVERIFY(sheet->rect().contains(desk.on({11, 8})));
    }

    void aChangedImageReloadsAndScramblesNothing() {
        const Desk desk;
        const FolderWatcher watcher(desk.workspace());
        makeTerrain(desk, {0, 0}, {11, 3});
        desk.click("collisionMode");
        desk.dragTiles({3, 2}, {9, 2});
        desk.click("tilesMode");
        const Record before = desk.tileset().props.record();
        const QImage art = desk.focus().pictureOf({3, 2});
        const auto* sheet = desk.part<TilesetView>("sheet");

        QImage wider = plainPicture(256, 160, Qt::red);
        QPainter painter(&wider);
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.drawImage(0, 0, QImage(highlandFile));
        painter.end();
        QVERIFY(wider.save(desk.folder.filePath("tilesets/land.png")));
        QTRY_COMPARE(sheet->tiles().width, 16);
        QCOMPARE(desk.part("sheet")->grab().toImage().pixelColor(desk.on({14, 1})), QColor(Qt::red));
        QCOMPARE(desk.focus().pictureOf({3, 2}), art);

        QVERIFY(wider.copy(0, 0, 64, 160).save(desk.folder.filePath("tilesets/land.png")));
        QTRY_COMPARE(sheet->tiles().width, 4);
        QCOMPARE(desk.focus().selection(), (Tiles{{3, 2}}));
        QVERIFY(desk.part<QLabel>("outside")->text().contains("7 tiles"));
        QCOMPARE(desk.tileset().props.record(), before);
    }

    void survivesItsTilesetVanishingInAStroke() {
        for (const char* mode : {"tilesMode", "collisionMode", "animationMode", "terrainsMode"}) {
            const Desk desk;
            makeTerrain(desk, {0, 0}, {3, 3});
            desk.dragTiles({1, 1}, {2, 1});
            desk.click("paintMarks");
            desk.click(mode);
            QWidget* sheet = desk.part("sheet");
            const QPoint end = desk.on({4, 4});
            QTest::mousePress(sheet, Qt::LeftButton, {}, desk.on({1, 1}));
            desk.workspace().edit("Delete", [](const Project& project) {
                return project.without({AssetKind::Tileset, "land"});
            });
            desk.bench->grab();
            QTest::mouseRelease(sheet, Qt::LeftButton, {}, end);
            QTRY_VERIFY(!desk.bench->document());
        }
    }
};

RETAKE_TEST(TilesetDocumentTest)
#include "tileset_document_test.moc"
