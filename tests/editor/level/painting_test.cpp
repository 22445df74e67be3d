#include "editor/tools/cells/inks.h"
#include "editor/ui/common/tile_picker.h"
#include "tests/editor/level/level_rig.h"
#include "tests/support/test.h"

#include <QLabel>
#include <QListWidget>
#include <QSignalSpy>

namespace retake::test {

class PaintingTest : public QObject {
    Q_OBJECT

private slots:
    void aStrokeHasNoGapsAndIsOneUndoStep() {
        const LevelRig rig;
        const Project start = rig.workspace().project();
        auto* palette = rig.bench().findChild<TilePicker*>("tilePalette");
        QTest::mouseClick(palette, Qt::LeftButton, {},
                          palette->toScreen(palette->boxOf({2, 0}).center()).toPoint());
        rig.press({1, 1});
        rig.hover({4, 1});
        rig.release({4, 2});
        QCOMPARE(rig.cells({0, 1, 6, 2}), ".cccc. ....c.");

        rig.workspace().save();
        QVERIFY(sameContent(Workspace(rig.workspace().folder()).project(), rig.workspace().project()));
        rig.workspace().undo();
        QVERIFY(diff(start, rig.workspace().project()).empty());
    }

    void escapeTakesAStrokeBack() {
        const LevelRig rig;
        rig.pick({0, 0, 1, 1});
        rig.press({1, 1});
        rig.hover({5, 5});
        QCOMPARE(rig.cellCount(), 5);
        rig.key(Qt::Key_Escape);
        rig.release({6, 6});
        QCOMPARE(rig.cellCount(), 0);
        QVERIFY(!rig.workspace().isModified());
    }

    void shiftClickDrawsALine() {
        const LevelRig rig;
        rig.pick({1, 0, 1, 1});
        rig.click({0, 0});
        rig.click({3, 3}, Qt::ShiftModifier);
        QCOMPARE(rig.cells({0, 0, 4, 4}), "b... .b.. ..b. ...b");
    }

    void aLargeStampTilesAlongTheStroke() {
        const LevelRig rig;
        rig.pick({0, 0, 2, 2});
        rig.drag({1, 1}, {5, 1});
        QCOMPARE(rig.cells({0, 1, 8, 2}), ".ababab. .ababab.");
    }

    void figuresRepeatThePattern() {
        const LevelRig rig;
        rig.pick({0, 0, 3, 1});
        rig.key(Qt::Key_P);
        rig.press({4, 1});
        rig.hover({9, 9});
        rig.release({0, 0});
        QCOMPARE(rig.cells({0, 0, 6, 3}), "abcab. abcab. ......");

        rig.pick({3, 0, 1, 1});
        rig.key(Qt::Key_O);
        rig.drag({0, 4}, {4, 8});
        QCOMPARE(rig.cells({0, 4, 5, 5}), ".ddd. ddddd ddddd ddddd .ddd.");
        rig.key(Qt::Key_E);
        rig.drag({1, 5}, {3, 7}, Qt::RightButton);
        QCOMPARE(rig.cells({0, 4, 5, 5}), ".ddd. d...d d...d d...d .ddd.");
        rig.key(Qt::Key_F);
        rig.click({2, 6});
        QCOMPARE(rig.cellCount(), 10 + 21);
    }

    void randomFillFollowsProbabilities() {
        LevelProps props = LevelRig::smallLevel();
        props.size = {60, 60};
        const LevelRig rig(props);
        rig.workspace().edit("Odds", [](const Project& project) {
            TilesetProps tileset = *project.find<Tileset>("sheet")->props;
            tileset.tiles = {{{}, {1, 0}}, {{}, {2, 0}}};
            tileset.tiles[0].probability = 0;
            tileset.tiles[1].probability = 3;
            return project.with("sheet", Tileset(Props<TilesetProps>::of(tileset)));
        });
        rig.pick({0, 0, 3, 1});
        rig.bench().trigger("stamp.random");
        rig.key(Qt::Key_F);
        rig.click({30, 30});
        const QString cells = rig.cells({0, 0, 60, 60});
        QCOMPARE(cells.count('b'), 0);
        QCOMPARE(cells.count('a') + cells.count('c'), 3600);
        QVERIFY(std::abs(cells.count('c') - 2700) < 150);
    }

    void everyToolWorksOnEveryGrid_data() {
        QTest::addColumn<int>("shape");
        QTest::addColumn<int>("stagger");
        for (int shape = 0; shape < 4; ++shape) {
            for (int stagger = 0; stagger < (shape < 2 ? 1 : 4); ++stagger) {
                QTest::addRow("%d-%d", shape, stagger) << shape << stagger;
            }
        }
    }

    void everyToolWorksOnEveryGrid() {
        QFETCH(int, shape);
        QFETCH(int, stagger);
        LevelProps props = LevelRig::smallLevel(GridShape(shape));
        props.staggerAxis = StaggerAxis(stagger / 2);
        props.staggerIndex = StaggerIndex(stagger % 2);
        const LevelRig rig(props);
        rig.pick({0, 0, 1, 1});
        rig.click({5, 5});
        QCOMPARE(cellsOf(rig.layer().cells), Cells{Point(5, 5)});

        // A ring round that cell holds a fill in.
        for (const Point cell : props.neighbours({5, 5})) {
            rig.click(cell);
        }
        rig.key(Qt::Key_E);
        rig.click({5, 5});
        rig.pick({1, 0, 1, 1});
        rig.key(Qt::Key_F);
        rig.click({5, 5});
        QCOMPARE(rig.cells({0, 0, 12, 10}).count('b'), 1);

        // Moved by an odd number of rows and columns, it is still a ring.
        rig.key(Qt::Key_R);
        rig.drag({3, 3}, {7, 7});
        rig.drag({5, 5}, {8, 6});
        QCOMPARE(rig.cells({8, 6, 1, 1}), "b");
        for (const Point cell : props.neighbours({8, 6})) {
            QCOMPARE(rig.cells(Rect::at(cell, {1, 1})), "a");
        }
        QCOMPARE(rig.cellCount(), int(props.neighbours({}).size()) + 1);

        const Cells line = lineCells(props, {0, 1}, {9, 6});
        for (std::size_t index = 1; props.isStaggered() && index < line.size(); ++index) {
            QCOMPARE(std::ranges::count(props.neighbours(line[index - 1]), line[index]), 1);
        }

        // A full turn, and any flip twice, give the stamp back.
        const Layer* layer = &rig.layer();
        const Stamp ring = Stamp::captured({&layer, 1}, maskWith({}, cellsOf(layer->cells)));
        Stamp stamp = ring;
        for (std::size_t step = 0; step < props.neighbours({}).size(); ++step) {
            stamp = turned(stamp, StampTurn::Clockwise, props);
            QCOMPARE(cellsOf(stamp.sheets[0].cells).size(), cellsOf(layer->cells).size());
        }
        stamp = turned(turned(stamp, StampTurn::FlipVertical, props), StampTurn::FlipVertical, props);
        const auto contents = [](const Stamp& of) {
            std::multiset<std::uint32_t> bits;
            of.sheets[0].cells.forEachCell([&](Point, Cell cell) { bits.insert(cell.bits); });
            return bits;
        };
        QCOMPARE(contents(stamp), contents(ring));
    }

    void anEndlessLevelTakesNegativeCells() {
        LevelProps props = LevelRig::smallLevel();
        props.endless = true;
        const LevelRig rig(props);
        rig.canvas().centerOn({});
        rig.pick({0, 0, 1, 1});
        rig.drag({-2, -1}, {1, -1});
        QCOMPARE(rig.cells({-3, -1, 6, 1}), ".aaaa.");
    }

    void stampsAreCapturedAcrossLayersFlippedAndSaved() {
        const LevelRig rig;
        const Id ground = rig.focus().layer();
        rig.pick({0, 0, 2, 1});
        rig.click({0, 0});
        rig.bench().trigger("layer.add.tiles");
        const Id upper = rig.focus().layer();
        rig.pick({5, 0, 1, 1});
        rig.click({0, 0});

        rig.focus().setPickedLayers({ground, upper}, upper);
        rig.drag({0, 0}, {1, 0}, Qt::RightButton);
        rig.key(Qt::Key_X);
        rig.answer("stamp.save", [](QWidget&) {});
        rig.pick({9, 0, 1, 1});
        QCoreApplication::processEvents();
        auto* stamps = rig.bench().findChild<QListWidget*>("stampPalette");
        QTest::mouseClick(stamps->viewport(), Qt::LeftButton, {},
                          stamps->visualItemRect(stamps->item(0)).center());
        rig.click({4, 4});
        QCOMPARE(rig.cells({4, 4, 2, 1}), ".f");
        rig.focus().setLayer(ground);
        QCOMPARE(rig.cells({4, 4, 2, 1}), "ba");
        QCOMPARE(rig.layer().cells.at({4, 4}).flips(), flip::horizontal);
    }

    void selectionsAddSubtractAndConfinePaint() {
        const LevelRig rig;
        rig.key(Qt::Key_R);
        rig.drag({0, 0}, {2, 2});
        rig.drag({4, 0}, {4, 2}, Qt::LeftButton, Qt::ShiftModifier);
        rig.click({1, 1}, Qt::ControlModifier);
        rig.pick({0, 0, 1, 1});
        rig.key(Qt::Key_P);
        rig.drag({0, 0}, {8, 8});
        QCOMPARE(rig.cells({0, 0, 6, 4}), "aaa.a. a.a.a. aaa.a. ......");

        rig.key(Qt::Key_Escape);
        rig.key(Qt::Key_W);
        rig.click({0, 0});
        QCOMPARE(cellsOf(rig.focus().cells()).size(), 8U);
        rig.key(Qt::Key_W, Qt::ShiftModifier);
        rig.click({4, 0});
        QCOMPARE(cellsOf(rig.focus().cells()).size(), 11U);
    }

    void cellsAreCutAndPastedIntoAnotherLevel() {
        const LevelRig rig;
        rig.pick({0, 0, 3, 1});
        rig.click({1, 0});
        rig.key(Qt::Key_R);
        rig.drag({0, 0}, {2, 0});
        rig.bench().document()->perform(EditAction::Cut);
        QCOMPARE(rig.cellCount(), 0);

        rig.answer("level.new", [](QWidget&) {});
        QCOMPARE(rig.focus().levelName(), std::string("level"));
        rig.bench().document()->perform(EditAction::Paste);
        rig.click({5, 5});
        QCOMPARE(rig.cells({4, 5, 3, 1}), "abc");
    }

    void lockedAndHiddenLayersSayWhyNothingHappens() {
        const LevelRig rig;
        const QSignalSpy advice(&rig.focus(), &LevelFocus::advised);
        rig.click({0, 0});
        rig.pick({0, 0, 1, 1});
        for (const char* command : {"layer.lock", "layer.hide"}) {
            rig.bench().trigger(command);
            rig.click({0, 0});
            rig.bench().trigger(command);
        }
        QCOMPARE(rig.cellCount(), 0);
        QCOMPARE(advice.size(), 3);
        QVERIFY(advice[0][0].toString().startsWith("Pick a tile"));
        QVERIFY(advice[1][0].toString().endsWith("locked."));
        QVERIFY(advice[2][0].toString().endsWith("hidden."));
    }

    void terrainIsTheSameInAnyOrder() {
        std::vector<QString> results;
        for (const bool reversed : {false, true}) {
            const LevelRig rig;
            rig.key(Qt::Key_T);
            for (const int row : reversed ? std::array{4, 2, 3} : std::array{2, 3, 4}) {
                rig.drag({reversed ? 6 : 2, row}, {reversed ? 2 : 6, row});
            }
            rig.drag({4, 3}, {4, 3}, Qt::RightButton);
            QCOMPARE(rig.cellCount(), 14);
            results.push_back(rig.cells({0, 0, 12, 10}));
        }
        QCOMPARE(results[0], results[1]);
    }

    void rulesFollowDuringTheStrokeAndLeavePinsAlone() {
        const LevelRig rig;
        const Id rules = rig.addRules();
        const Id values = rig.focus().layer();
        const auto stackAt = [&](Point cell) { return rig.level().findLayer(rules)->stacks.at(cell); };
        rig.press({2, 2});
        const TileStack alone = stackAt({2, 2});
        QCOMPARE(alone.tiles.size(), 1U);
        rig.hover({4, 2});
        QVERIFY(stackAt({2, 2}) != alone);
        rig.release({4, 2});
        QTRY_VERIFY(rig.bench().findChild<QLabel*>("levelHint")->text().startsWith("Placed by Walls"));

        rig.key(Qt::Key_N);
        rig.click({2, 2});
        const TileStack pinned = stackAt({2, 2});
        QVERIFY(pinned.pinned);
        rig.focus().setLayer(values);
        rig.key(Qt::Key_E);
        rig.drag({3, 2}, {4, 2});
        QCOMPARE(stackAt({2, 2}), pinned);
        rig.key(Qt::Key_N);
        rig.drag({2, 2}, {2, 2}, Qt::RightButton);
        QCOMPARE(stackAt({2, 2}), alone);
    }

    void aFillPastTheLimitIsRefused() {
        LevelProps props = LevelRig::smallLevel();
        props.size = {16384, 16384};
        const LevelRig rig(props);
        const QSignalSpy advice(&rig.focus(), &LevelFocus::advised);
        rig.pick({0, 0, 1, 1});
        rig.key(Qt::Key_F);
        rig.click(props.cellAt(rig.canvas().viewport().center()));
        QCOMPARE(rig.cellCount(), 0);
        QVERIFY(advice.at(0)[0].toString().contains("2048 × 2048"));
    }

    void aStampFromAGroupPaintsAtOnce() {
        const LevelRig rig;
        const Id ground = rig.focus().layer();
        rig.pick({0, 0, 1, 1});
        rig.click({1, 1});
        rig.bench().trigger("layer.add.group");
        const Id group = rig.focus().layer();
        rig.edit([&](Level& level) { level = withLayerPlaced(level, *level.findLayer(ground), group, {}); });
        rig.drag({1, 1}, {2, 1}, Qt::RightButton);
        rig.click({5, 5});
        QCOMPARE(rig.focus().layer(), ground);
        QCOMPARE(rig.cellCount(), 2);
    }
};

RETAKE_TEST(PaintingTest)

} // namespace retake::test

#include "painting_test.moc"
