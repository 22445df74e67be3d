#include "editor/tools/pixels/selection_edits.h"
#include "editor/ui/common/thumbnails.h"
#include "tests/editor/pixel/pixel_rig.h"

#include <QClipboard>

using namespace retake;
using namespace retake::test;

class DrawingTest : public QObject {
    Q_OBJECT

private slots:
    void aStrokeShowsAsItIsDrawnAndIsOneStep() {
        for (const bool indexed : {true, false}) {
            PixelRig rig(PixelRig::blank(4, 3), indexed);
            rig.send(QEvent::MouseButtonPress, rig.at({0, 0}));
            rig.send(QEvent::MouseMove, rig.at({3, 0}));
            QCOMPARE(rig.rows(), "aaaa .... ....");
            rig.send(QEvent::MouseMove, rig.at({3, 9}));
            rig.send(QEvent::MouseButtonRelease, rig.at({3, 9}));
            rig.click({0, 2}, {}, Qt::RightButton);
            QCOMPARE(rig.rows(), "aaaa ...a d..a");
            QCOMPARE(rig.shownAt({1, 0}), PixelRig::colors[1]);
            rig.workspace().save();
            QVERIFY(*Workspace(rig.folder.path()).project().find<Image>(PixelRig::name) == rig.image());
            rig.workspace().undo();
            rig.workspace().undo();
            QCOMPARE(rig.rows(), PixelRig::blank(4, 3));
        }
    }

    void escapeTakesBackWhatEveryToolIsDoing() {
        PixelRig rig("ab.. .c.. ....");
        for (const char* tool : {"B", "E", "L", "U", "Shift+U", "M", "Q", "V"}) {
            rig.keys(tool);
            rig.send(QEvent::MouseButtonPress, rig.at({1, 0}));
            rig.send(QEvent::MouseMove, rig.at({3, 2}));
            QVERIFY2(rig.workspace().isModified() || rig.selected().contains('#'), tool);
            rig.keys("Esc");
            rig.send(QEvent::MouseButtonRelease, rig.at({3, 2}));
            QVERIFY2(!rig.workspace().isModified() && !rig.selected().contains('#'), tool);
        }
    }

    void thePreviewIsShownButNotMade() {
        PixelRig rig(PixelRig::blank(4, 4));
        rig.send(QEvent::MouseMove, rig.at({2, 2}), {}, Qt::NoButton);
        QCOMPARE(rig.shownAt({2, 2}), PixelRig::colors[1]);
        QVERIFY(!rig.workspace().isModified());
        rig.send(QEvent::MouseMove, rig.at({0, 0}), {}, Qt::NoButton);
        QVERIFY(rig.shownAt({2, 2}) != PixelRig::colors[1]);
    }

    void pixelPerfectLinesHaveNoCornersAndRestoreWhatWasThere() {
        PixelRig rig(".b.. .... ....");
        rig.bench->trigger("pixel.perfect");
        rig.drag({{0, 0}, {1, 0}, {1, 1}, {2, 1}, {2, 2}, {3, 2}});
        QCOMPARE(rig.rows(), "ab.. .a.. ..aa");
    }

    void brushesAreRoundOrSquare() {
        PixelRig rig(PixelRig::blank(7, 3));
        rig.keys("= = = -");
        rig.click({1, 1});
        rig.bench->trigger("pixel.round");
        rig.click({5, 1});
        QCOMPARE(rig.rows(), ".a..aaa aaa.aaa .a..aaa");
    }

    void shiftClickDrawsALineAndAltPicks() {
        PixelRig rig("...c .... ....");
        rig.click({3, 0}, Qt::AltModifier);
        rig.click({0, 0});
        rig.click({2, 2}, Qt::ShiftModifier);
        rig.keys("X");
        rig.click({0, 2});
        QCOMPARE(rig.rows(), "c..c .c.. d.c.");
    }

    void shapesAreOutlinedFilledOrConstrained() {
        PixelRig rig(PixelRig::blank(5, 5));
        const auto drawn = [&](const char* keys, Point to, Qt::KeyboardModifiers held = {}) {
            rig.keys(keys);
            rig.drag({{0, 0}, {4, 4}, to}, held);
            QString rows = rig.rows();
            rig.workspace().undo();
            return rows;
        };
        QCOMPARE(drawn("U", {3, 2}), "aaaa. a..a. aaaa. ..... .....");
        QCOMPARE(drawn("Shift+U", {4, 1}, Qt::ShiftModifier), ".aaa. a...a a...a a...a .aaa.");
        QCOMPARE(drawn("U U", {2, 2}), "aaa.. aaa.. aaa.. ..... .....");
        QCOMPARE(drawn("L", {3, 2}, Qt::ShiftModifier), "aa... ..aa. ..... ..... .....");
    }

    void fillStopsAtOtherColoursUnlessToldNotTo() {
        PixelRig rig(".b.. b..b ..b.");
        rig.keys("G");
        rig.click({1, 1});
        QCOMPARE(rig.rows(), ".baa baab aab.");
        rig.bench->trigger("pixel.contiguous");
        rig.click({1, 0}, {}, Qt::RightButton);
        QCOMPARE(rig.rows(), ".daa daad aad.");
    }

    void inksDitherShadeAndReplace() {
        PixelRig rig(".... abc. bdbd");
        rig.keys("D");
        rig.drag({{0, 0}, {3, 0}});
        rig.keys("D S");
        PaletteProps palette{
            .colors = PixelRig::colors, .ranges = {{"reds", 1, 3}}, .images = {PixelRig::name}};
        rig.put("palette", Palette(Props<PaletteProps>::of(palette)));
        rig.drag({{0, 1}, {3, 1}, {0, 1}});
        rig.keys("S R");
        rig.drag({{0, 2}, {3, 2}});
        QCOMPARE(rig.rows(), "a.a. bcc. adad");
        rig.keys("R S");
        rig.drag({{0, 1}, {1, 1}}, {}, Qt::RightButton);
        rig.keys("Shift+R");
        QCOMPARE(rig.rows(), "a.a. abc. aaaa");
    }

    void mirrorsAndSeamsRepeatAStroke() {
        PixelRig rig(PixelRig::blank(5, 4));
        rig.bench->trigger("pixel.mirrorX");
        rig.bench->trigger("pixel.mirrorY");
        rig.click({1, 0});
        QCOMPARE(rig.rows(), ".a.a. ..... ..... .a.a.");
        rig.bench->trigger("pixel.mirrorX");
        rig.bench->trigger("pixel.mirrorY");
        rig.keys("Shift+T");
        rig.drag({{4, 1}, {6, 1}});
        QCOMPARE(rig.rows(), ".a.a. aa..a ..... .a.a.");
        QCOMPARE(rig.shownAt({-1, 5}), PixelRig::colors[1]);
        rig.keys("G");
        rig.click({-1, -3}, {}, Qt::RightButton);
        QCOMPARE(rig.rows(), ".d.a. dd..d ..... .d.a.");
    }

    void erasingGivesAPaletteItsClearEntry() {
        PixelRig rig("aa");
        rig.put(PixelRig::name, Image::indexed({2, 1}, std::vector<std::uint8_t>{0, 1},
                                               {PixelRig::colors[1], PixelRig::colors[2]}));
        rig.keys("E");
        rig.click({0, 0});
        QCOMPARE(rig.rows(), ".b");
        rig.workspace().undo();
        QCOMPARE(rig.image().palette().size(), 2U);
    }

    void selectionsCombineAndHoldThePaint() {
        PixelRig rig("bb.. b... ...b ....");
        rig.keys("M");
        rig.drag({{0, 0}, {2, 1}});
        rig.drag({{1, 1}, {3, 1}}, Qt::AltModifier);
        rig.keys("W");
        rig.click({3, 2}, Qt::ShiftModifier);
        QCOMPARE(rig.selected(), "###. #... ...# ....");
        rig.keys("B");
        rig.drag({{3, 0}, {0, 0}, {0, 3}});
        QCOMPARE(rig.rows(), "aaa. a... ...b ....");
        rig.keys("Ctrl+Shift+I");
        QCOMPARE(rig.selected(), "...# .### ###. ####");
        rig.keys("Ctrl+D Q");
        rig.drag({{0, 0}, {3, 3}, {0, 3}});
        QCOMPARE(rig.selected(), "#... ##.. ###. ####");
        rig.editor().perform(EditAction::Delete);
        QCOMPARE(rig.rows(), ".aa. .... ...b ....");
    }

    void aDoubleClickSelectsATile() {
        PixelRig rig(PixelRig::blank(5, 3));
        rig.canvas().setGrid(Sheet{{2, 2}, 0, 1});
        rig.keys("M");
        rig.click({4, 1});
        rig.send(QEvent::MouseButtonDblClick, rig.at({4, 1}));
        QCOMPARE(rig.selected(), "...## ...## .....");
    }

    void aFloatingSelectionSparesWhatItPassesOver() {
        PixelRig rig("a.bc. aabc.");
        rig.keys("M");
        rig.drag({{0, 0}, {1, 1}});
        rig.drag({{0, 0}, {2, 0}});
        QCOMPARE(rig.rows(), "..ac. ..aa.");
        rig.keys("Right Right");
        QCOMPARE(rig.rows(), "..bca ..bca");
        rig.workspace().undo();
        QCOMPARE(rig.selected(), "...## ...##");
        rig.keys("Left Left Left");
        QCOMPARE(rig.rows(), "a.bc. aabc.");
        rig.drag({{0, 0}, {3, 0}}, Qt::ControlModifier);
        QCOMPARE(rig.rows(), "a.ba. aabaa");
    }

    void movingAWrappedTileBringsItRound() {
        PixelRig rig("ab. c..");
        rig.keys("Shift+T V");
        rig.drag({{0, 0}, {2, 1}});
        QCOMPARE(rig.rows(), "..c b.a");
    }

    void aSelectionAcrossASeamFlipsAsOnePiece() {
        PixelRig rig("bc.d.a ...... c....d");
        rig.keys("Shift+T M");
        rig.drag({{5, 2}, {7, 3}});
        QCOMPARE(rig.selected(), "##...# ...... ##...#");
        rig.keys("Shift+H");
        QCOMPARE(rig.rows(), "ba.d.c ...... cd....");
        QCOMPARE(rig.selected(), "##...# ...... ##...#");
    }

    void flipsAndQuarterTurnsAreExact() {
        const QString start = "..... .abc. .d... ..... .....";
        PixelRig rig(start);
        rig.keys("M");
        rig.drag({{1, 1}, {3, 2}});
        rig.keys("Shift+H");
        QCOMPARE(rig.rows(), "..... .cba. ...d. ..... .....");
        rig.keys("Shift+V Z Z");
        QCOMPARE(rig.rows(), start);
        rig.keys("Z");
        QCOMPARE(rig.rows(), "..... ..da. ...b. ...c. .....");
        rig.keys("Shift+H");
        QCOMPARE(rig.rows(), "..... ..ad. ..b.. ..c.. .....");
    }

    void handlesScaleAndTurnWithoutLoss() {
        PixelRig rig("...... .ab... .cd... ...... ...... ......");
        rig.keys("M");
        rig.drag({{1, 1}, {2, 2}});
        const auto corner = [&](Vec2 at) { return rig.canvas().toScreen(at) + QPointF(4, 4); };
        rig.dragOnScreen({corner({3, 3}), corner({2, 2})});
        rig.dragOnScreen({corner({2, 2}), corner({5, 5})});
        QCOMPARE(rig.rows(), "...... .aabb. .aabb. .ccdd. .ccdd. ......");
        const QPointF middle = rig.canvas().toScreen({3, 3});
        const QPointF knob = rig.canvas().toScreen({3, 1}) - QPointF(0, 24);
        rig.send(QEvent::MouseButtonPress, knob);
        rig.send(QEvent::MouseMove, middle + QPointF(50, -50));
        QCOMPARE(selectionPose(rig.focus())->degrees, 45.0);
        QCOMPARE(rig.rows().split(' ')[1], "..aa..");
        rig.send(QEvent::MouseButtonRelease, middle + QPointF(50, 0));
        QCOMPARE(rig.rows(), "...... .ccaa. .ccaa. .ddbb. .ddbb. ......");
    }

    void theClipboardCarriesPicturesBothWays() {
        PixelRig rig("ab.. c...");
        rig.keys("M");
        rig.drag({{0, 0}, {1, 1}});
        rig.editor().perform(EditAction::Cut);
        QCOMPARE(rig.rows(), ".... ....");
        QCOMPARE(QGuiApplication::clipboard()->image().pixel(0, 1), PixelRig::colors[3].argb);
        rig.editor().perform(EditAction::Paste);
        rig.keys("Right Right");
        QCOMPARE(rig.rows(), "..ab ..c.");

        QImage foreign(4, 1, QImage::Format_RGB32);
        foreign.fill(qRgb(10, 20, 230));
        QGuiApplication::clipboard()->setImage(foreign);
        rig.editor().perform(EditAction::Paste);
        QCOMPARE(rig.rows(), "dddd ..c.");
        rig.editor().perform(EditAction::Delete);
        QCOMPARE(rig.rows(), "..ab ..c.");
        QGuiApplication::clipboard()->setText("words");
        QVERIFY_THROWS_EXCEPTION(Failure, rig.editor().perform(EditAction::Paste));
    }

    void pastingKeepsEntriesThatShareAColour() {
        PixelRig rig("ab");
        rig.put(PixelRig::name, rig.image().withPalette({{}, PixelRig::colors[1], PixelRig::colors[1]}));
        rig.keys("W");
        rig.click({1, 0});
        rig.editor().perform(EditAction::Copy);
        rig.editor().perform(EditAction::Paste);
        rig.keys("Left");
        QCOMPARE(rig.image().texel({0, 0}), 2U);
    }

    void theLargestImageIsDrawnOnButNotFloodedWhole() {
        PixelRig rig(".", false);
        rig.put(PixelRig::name, Image().blank({limits::imageSide, limits::imageSide}, 0));
        rig.canvas().setView({16000, 16000}, 8);
        rig.drag({{16000, 16000}, {16010, 16000}});
        QCOMPARE(rig.shownAt({16005, 16000}), PixelRig::colors[1]);
        rig.keys("G");
        rig.click({16000, 16003});
        QVERIFY(rig.refusal.contains("4096 x 4096"));
        QCOMPARE(rig.workspace().undoLabel(), "Draw");

        rig.keys("U U");
        rig.drag({{15900, 15900}, {16100, 16100}});
        const auto thumbnail = [&] {
            return rig.bench->thumbnails().get({AssetKind::Image, PixelRig::name});
        };
        QTRY_COMPARE(thumbnail().width(), Thumbnails::longestSide);
        QCOMPARE(thumbnail().pixel(750, 750), PixelRig::colors[1].argb);
    }
};

RETAKE_TEST(DrawingTest)
#include "drawing_test.moc"
