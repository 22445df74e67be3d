#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/tools/cells/figures.h"
#include "editor/tools/entities/entity_edits.h"
#include "editor/ui/common/tile_picker.h"
#include "editor/ui/level/layer_tree.h"
#include "tests/editor/level/level_rig.h"
#include "tests/support/test.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPushButton>
#include <QSpinBox>

namespace retake::test {
namespace {

QStringList layerNames(const Level& level) {
    QStringList names;
    for (const PlacedLayer& layer : level.placedLayers()) {
        names.append(QString(layer.depth, '>') + toQt(layer.layer->props->name));
    }
    return names;
}

QRect rowOf(const LayerTree& tree, const QString& name, int column = LayerTree::Name) {
    const QTreeWidgetItem* item = tree.findItems(name, Qt::MatchRecursive).value(0);
    return tree.visualRect(tree.indexFromItem(item, column));
}

/// Qt's own drag needs a window system, so this sends what it would deliver.
void dropLayer(LayerTree& tree, const QString& name, QPoint at) {
    QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, rowOf(tree, name).center());
    tree.setDragDropMode(QAbstractItemView::DragDrop);
    const std::unique_ptr<QMimeData> data(tree.model()->mimeData({tree.currentIndex()}));
    QDragEnterEvent enter(at, Qt::CopyAction, data.get(), Qt::LeftButton, {});
    QDragMoveEvent move(at, Qt::CopyAction, data.get(), Qt::LeftButton, {});
    QDropEvent drop(at, Qt::CopyAction, data.get(), Qt::LeftButton, {});
    for (QEvent* event : std::initializer_list<QEvent*>{&enter, &move, &drop}) {
        QCoreApplication::sendEvent(tree.viewport(), event);
    }
    QCoreApplication::processEvents();
}

} // namespace

class CanvasTest : public QObject {
    Q_OBJECT

private slots:
    void theBrushIsPreviewedWithoutAnEdit() {
        const LevelRig rig;
        rig.pick({3, 1, 1, 1});
        rig.hover({2, 2});
        QVERIFY(std::abs(rig.shownAt({2, 2}).green() - LevelRig::colorOf({3, 1}).green()) < 12);
        QVERIFY(!rig.workspace().isModified());
        rig.hover({6, 6});
        QCOMPARE(rig.shownAt({2, 2}), rig.level().props->background);
        rig.click({2, 2});
        rig.hover({6, 6});
        QCOMPARE(rig.shownAt({2, 2}), LevelRig::colorOf({3, 1}));
    }

    void patchesAndPansGiveThePictureThatAFreshDrawingGives_data() {
        QTest::addColumn<double>("scale");
        QTest::addColumn<int>("shape");
        for (const double scale : {3.0, 1.37, 0.7, 0.4, 0.11}) {
            QTest::addRow("square %g", scale) << scale << int(GridShape::Square);
            QTest::addRow("hexagonal %g", scale) << scale << int(GridShape::Hexagonal);
        }
    }

    void patchesAndPansGiveThePictureThatAFreshDrawingGives() {
        QFETCH(double, scale);
        QFETCH(int, shape);
        LevelProps props = LevelRig::smallLevel(GridShape(shape));
        props.size = {200, 200};
        const LevelRig rig(props);
        const auto settled = [](LevelPicture& picture, const PictureFrame& frame) {
            do {
                picture.draw(frame);
                QTest::qWait(1);
            } while (picture.isBusy());
            return picture.draw(frame).copy();
        };
        LevelPicture patched("cave", [] { return QImage(); });
        PictureFrame frame{{-20, -20}, {300, 200}, scale};
        Random random(7);
        for (int step = 0; step < 12; ++step) {
            rig.edit([&](Level& level) {
                Layer layer = rig.layer();
                ChunkWriter<Cell> cells(layer.cells);
                const Point corner = props.cellAt(
                    Vec2::of(frame.corner + Point{random.between(0, 300), random.between(0, 200)}) / scale);
                for (const Point cell :
                     rectangleCells(Rect::at(corner, {3, 4}).intersected(Rect::at({}, props.size)))) {
                    cells.set(cell, Cell::ofTile(layer.useTileset("sheet"), {random.between(0, 11), 1}));
                }
                layer.cells = std::move(cells).finish();
                level = level.withLayer(layer);
            });
            patched.setProject(rig.workspace().project());
            frame.corner = frame.corner + Point{random.between(-9, 14), random.between(-9, 14)};
            settled(patched, frame);
        }
        LevelPicture fresh("cave", [] { return QImage(); });
        fresh.setProject(rig.workspace().project());
        QCOMPARE(settled(patched, frame), settled(fresh, frame));
    }

    void zoomKeepsThePixelUnderTheCursorAndSpacePans() {
        const LevelRig rig;
        rig.pick({0, 0, 1, 1});
        const QPoint cursor = rig.at({1, 1});
        QWheelEvent wheel(cursor, cursor, {}, {0, 120}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&rig.canvas(), &wheel);
        QTRY_COMPARE(rig.canvas().zoom(), 1.5);
        QVERIFY((rig.at({1, 1}) - cursor).manhattanLength() <= 2);

        const QPoint before = rig.at({1, 1});
        QTest::keyPress(&rig.canvas(), Qt::Key_Space);
        QTest::mousePress(&rig.canvas(), Qt::LeftButton, {}, cursor);
        QTest::mouseRelease(&rig.canvas(), Qt::LeftButton, {}, cursor + QPoint(40, 30));
        QCOMPARE(rig.at({1, 1}), before + QPoint(40, 30));
        QCOMPARE(rig.cellCount(), 0);
    }

    void theMinimapMovesTheViewAndUndoBringsItBack() {
        LevelProps props = LevelRig::smallLevel();
        props.size = {400, 300};
        const LevelRig rig(props);
        rig.bench().trigger("view.minimap");
        rig.pick({0, 0, 1, 1});
        rig.click({200, 150});
        auto* minimap = rig.canvas().findChild<QWidget*>("minimap");
        QVERIFY(minimap->isVisible());
        QTest::mouseClick(minimap, Qt::LeftButton, {}, {2, 2});
        QVERIFY(rig.canvas().viewport().contains({60, 60}));
        rig.workspace().undo();
        QTRY_VERIFY(rig.canvas().viewport().contains(props.cellCenter({200, 150})));
    }

    void soloDimmingAndParallaxChangeOnlyThePicture() {
        const LevelRig rig;
        rig.pick({11, 0, 1, 1});
        rig.click({5, 5});
        rig.edit([&](Level& level) {
            level = level.withLayer({rig.layer().props.with("parallax", Vec2{0.5, 0.5}), rig.layer().tilesets,
                                     rig.layer().cells});
        });
        rig.bench().trigger("layer.add.tiles");
        rig.hover({0, 9});
        rig.workspace().save();
        const Color full = LevelRig::colorOf({11, 0});
        const Color background = rig.level().props->background;
        QCOMPARE(rig.shownAt({5, 5}), full);
        rig.key(Qt::Key_H);
        QVERIFY(std::abs(rig.shownAt({5, 5}).red() - (full.red() + 3 * background.red()) / 4) <= 2);
        rig.key(Qt::Key_H);

        auto* tree = static_cast<LayerTree*>(rig.bench().findChild<QTreeWidget*>("layerTree"));
        for (const Color expected : {background, full}) {
            QTest::mouseClick(tree->viewport(), Qt::LeftButton, {},
                              rowOf(*tree, "Tiles", LayerTree::Solo).center());
            QCOMPARE(rig.shownAt({5, 5}), expected);
        }

        rig.canvas().centerOn(Vec2::of(rig.workspace().project().settings->screenSize) / 2 + Vec2{64, 0});
        rig.bench().trigger("view.parallax");
        QCOMPARE(rig.shownAt({5, 5}), background);
        QCOMPARE(rig.shownAt({7, 5}), full);
        QVERIFY(!rig.workspace().isModified());
    }

    void aLayerBlendsWithTheBackgroundAsInTheGame() {
        const LevelRig rig;
        rig.pick({0, 0, 1, 1});
        rig.click({5, 5});
        rig.hover({0, 9});
        rig.edit([&](Level& level) {
            level = level.withLayer(
                {rig.layer().props.with("blend", "add"), rig.layer().tilesets, rig.layer().cells});
        });
        QCOMPARE(rig.shownAt({5, 5}).green(),
                 LevelRig::colorOf({}).green() + rig.level().props->background.green());
    }

    void layersAreDraggedIntoOrderAndGroups() {
        const LevelRig rig;
        rig.bench().trigger("layer.add.group");
        QCoreApplication::processEvents();
        auto* tree = static_cast<LayerTree*>(rig.bench().findChild<QTreeWidget*>("layerTree"));
        QCOMPARE(layerNames(rig.level()), QStringList({"Ground", "Group", "Entities"}));
        dropLayer(*tree, "Ground", rowOf(*tree, "Entities").topLeft() + QPoint(20, 0));
        QCOMPARE(layerNames(rig.level()), QStringList({"Group", "Entities", "Ground"}));
        dropLayer(*tree, "Entities", rowOf(*tree, "Group").center());
        QCOMPARE(layerNames(rig.level()), QStringList({"Group", ">Entities", "Ground"}));

        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, rowOf(*tree, "Group").center());
        rig.bench().trigger("layer.duplicate");
        QCOMPARE(layerNames(rig.level()),
                 QStringList({"Group", ">Entities", "Group 2", ">Entities 2", "Ground"}));
        rig.bench().trigger("layer.delete");
        rig.bench().trigger("layer.lower");
        QCOMPARE(layerNames(rig.level()), QStringList({"Ground", "Group", ">Entities"}));

        QCoreApplication::processEvents();
        QTest::mouseDClick(tree->viewport(), Qt::LeftButton, {}, rowOf(*tree, "Ground").center());
        QTest::keyClicks(tree->findChild<QLineEdit*>(), "Rock");
        QTest::keyClick(tree->findChild<QLineEdit*>(), Qt::Key_Return);
        QTRY_COMPARE(layerNames(rig.level()).front(), "Rock");
    }

    void resizingKeepsThingsTogether_data() {
        QTest::addColumn<int>("shape");
        for (int shape = 0; shape < 4; ++shape) {
            QTest::addRow("%d", shape) << shape;
        }
    }

    void resizingKeepsThingsTogether() {
        QFETCH(int, shape);
        const LevelRig rig(LevelRig::smallLevel(GridShape(shape)));
        rig.pick({0, 0, 1, 1});
        rig.click({4, 4});
        rig.click({5, 5});
        const auto span = [&](Point from) {
            return rig.level().props->cellCenter(from + Point{1, 1}) - rig.level().props->cellCenter(from);
        };
        const Vec2 before = span({4, 4});
        const Id entity = *Id::parse("marker");
        rig.edit([&](Level& level) {
            Layer layer = *level.layers[1];
            layer.entities = layer.entities.with(
                {Props<EntityProps>().with("id", entity).with("position", level.props->cellCenter({4, 4}))});
            level = level.withLayer(layer);
        });

        rig.answer("level.resize", [](QWidget& dialog) {
            dialog.findChild<QSpinBox*>("levelWidth")->setValue(15);
            dialog.findChild<QSpinBox*>("levelHeight")->setValue(11);
            QTest::mouseClick(dialog.findChild<QPushButton*>("anchor8"), Qt::LeftButton);
        });
        QCOMPARE(rig.level().props->size, Point(15, 11));
        QCOMPARE(rig.cells({7, 5, 2, 2}), "a. .a");
        QCOMPARE(span({7, 5}), before);
        QCOMPARE(rig.level().findEntity(entity)->props->position, rig.level().props->cellCenter({7, 5}));

        rig.bench().trigger("level.trim");
        QCOMPARE(rig.level().props->size, Point(2, 2));
        QCOMPARE(span({}), before);
        QCOMPARE(rig.level().findEntity(entity)->props->position, rig.level().props->cellCenter({}));
    }

    void aTileIsReplacedEverywhereWithItsFlips() {
        const LevelRig rig;
        rig.pick({0, 0, 2, 1});
        rig.click({0, 0});
        rig.key(Qt::Key_X);
        rig.click({4, 0});
        rig.pick({0, 0, 1, 1});
        rig.answer("level.replace", [](QWidget& dialog) {
            auto* with = dialog.findChild<TilePicker*>("With");
            QTest::mouseClick(with, Qt::LeftButton, {},
                              with->toScreen(with->boxOf({7, 0}).center()).toPoint());
        });
        QCOMPARE(rig.cells({0, 0, 6, 1}), "hb..bh");
        QCOMPARE(rig.layer().cells.at({5, 0}).flips(), flip::horizontal);
    }

    void undoingALevelAwayClosesItsTab() {
        const LevelRig rig;
        rig.bench().trigger("level.duplicate");
        QCOMPARE(rig.focus().levelName(), std::string("cave-2"));
        rig.workspace().undo();
        rig.canvas().repaint();
        QTRY_COMPARE(rig.focus().levelName(), std::string("cave"));
    }

    void theHintFollowsTheLayerAndTheSelection() {
        const LevelRig rig;
        const auto* hint = rig.bench().findChild<QLabel*>("levelHint");
        const Id rules = rig.addRules();
        QCOMPARE(rig.layer().props->kind, LayerKind::Values);
        rig.focus().setLayer(rules);
        QTRY_VERIFY(hint->text().startsWith("Paint on “Values”"));

        const Id path = freshId();
        const auto props = Props<EntityProps>()
                               .with("id", path)
                               .with("shape", "path")
                               .with("points", List{Vec2{0, 0}, Vec2{32, 0}});
        rig.workspace().edit("Add", [&](const Project& project) {
            return withEntitiesAdded(project, "cave", {{props, freshId()}});
        });
        rig.key(Qt::Key_S);
        QTRY_VERIFY(hint->text().startsWith("Click or drag"));
        rig.focus().selectEntities({path});
        QTRY_VERIFY(hint->text().startsWith("Drag a point"));
    }

    void theTerrainToolKeepsToTheTilesetThatIsShown() {
        const LevelRig rig;
        rig.key(Qt::Key_T);
        rig.workspace().edit("Copy", [](const Project& project) {
            return project.with("snow", *project.find<Tileset>("sheet"));
        });
        rig.key(Qt::Key_B);
        rig.bench().toolbox().choose([](ToolChoices& choices) {
            choices.stamp = Stamp::ofTiles("snow", {0, 0, 1, 1});
        });
        QCoreApplication::processEvents();
        rig.key(Qt::Key_T);
        QTRY_COMPARE(rig.focus().choices().terrain.tileset, "snow");
    }

    void aNewLevelIsNamedByTypingAtOnce() {
        const LevelRig rig;
        rig.answer("level.new", [](QWidget& dialog) { QTest::keyClicks(dialog.focusWidget(), "attic"); });
        QCOMPARE(rig.focus().levelName(), "attic");
    }

    void depthSortOnOneLayerAsksForTheOther() {
        const LevelRig rig;
        QStringList advice;
        connect(&rig.focus(), &LevelFocus::advised, this, [&](const QString& text) { advice << text; });
        for (const int index : {0, 1}) {
            Layer layer = *rig.level().layers[index];
            layer.props = layer.props.with("depth_sort", true);
            rig.focus().setLayer(layer.id());
            rig.edit([&](Level& level) { level = level.withLayer(layer); });
            QCOMPARE(advice.filter("both layers").size(), 1);
        }
    }

    void thePaletteShowsATerrainByItsMiddleTile() {
        const LevelRig rig;
        const QIcon shown = rig.bench().findChild<QListWidget*>("terrainPalette")->item(0)->icon();
        QCOMPARE(shown.pixmap(16).toImage().pixel(8, 8), LevelRig::colorOf({9, 2}).argb);
    }

    void thePaletteStartsOnTheLevelsTileset() {
        const LevelRig rig;
        rig.workspace().edit("Add", [](const Project& project) {
            Level level = blankLevel({});
            Layer ground = *level.layers.front();
            ground.useTileset("snow");
            return project.with("snow", *project.find<Tileset>("sheet"))
                .with("peak", level.withLayer(ground));
        });
        rig.bench().open({AssetKey{AssetKind::Level, "peak"}});
        QTRY_COMPARE(rig.bench().findChild<TilePicker*>("tilePalette")->tilesetName(), "snow");
    }
};

RETAKE_TEST(CanvasTest)

} // namespace retake::test

#include "canvas_test.moc"
