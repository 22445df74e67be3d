#include "editor/ui/common/tile_picker.h"
#include "tests/editor/pixel/pixel_rig.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <QTabBar>
#include <QTreeWidget>

using namespace retake;
using namespace retake::test;

namespace {

std::function<void(QDialog&)> withSize(Point size, const QString& anchor = {}) {
    return [size, anchor](QDialog& dialog) {
        dialog.findChild<QSpinBox*>("width")->setValue(size.x);
        dialog.findChild<QSpinBox*>("height")->setValue(size.y);
        if (!anchor.isEmpty()) {
            dialog.findChild<QAbstractButton*>(anchor)->click();
        }
        dialog.accept();
    };
}

void addTileset(const PixelRig& rig, Color colorKey = {}) {
    TilesetProps props;
    props.image = PixelRig::name;
    props.tileSize = {2, 2};
    props.colorKey = colorKey;
    rig.put("land", Tileset(Props<TilesetProps>::of(props)));
    rig.workspace().save();
}

/// Notes what a widget repaints.
struct PaintSpy : QObject {
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::Paint) {
            painted += static_cast<QPaintEvent*>(event)->region();
        }
        return false;
    }

    QRegion painted;
};

} // namespace

class ImageDocumentTest : public QObject {
    Q_OBJECT

private slots:
    void layersAreAddedOrderedHiddenAndMerged() {
        PixelRig rig("bb.");
        auto* tree = rig.bench->findChild<QTreeWidget*>("imageLayers");
        const auto clickIn = [&](int row, int column) {
            QTest::mouseClick(tree->viewport(), Qt::LeftButton, {},
                              tree->visualRect(tree->model()->index(row, column)).center());
        };
        rig.keys("Shift+N");
        rig.drag({{1, 0}, {2, 0}});
        QCOMPARE(rig.rows(), "baa");
        rig.keys("Ctrl+Shift+Down");
        QCOMPARE(rig.rows(), "bba");
        clickIn(0, 2);
        QCOMPARE(rig.rows(), ".aa");
        clickIn(0, 0);
        rig.click({0, 0});
        QVERIFY(rig.refusal.contains("\"Layer 1\" is hidden"));
        clickIn(0, 2);
        clickIn(0, 1);
        rig.click({0, 0});
        QVERIFY(rig.refusal.contains("is locked"));
        clickIn(0, 1);
        tree->topLevelItem(1)->setText(0, "<b>Back</b>");
        rig.workspace().save();
        QVERIFY(*Workspace(rig.folder.path()).project().find<Image>(PixelRig::name) == rig.image());

        rig.bench->trigger("pixel.layer.duplicate");
        QCOMPARE(tree->topLevelItemCount(), 3);
        rig.bench->trigger("pixel.layer.delete");
        rig.bench->trigger("pixel.layer.merge");
        QCOMPARE(rig.rows(), "bba");
        QCOMPARE(tree->topLevelItemCount(), 1);
        QCOMPARE(tree->topLevelItem(0)->text(0), "<b>Back</b>");
        rig.bench->trigger("pixel.layer.delete");
        QCOMPARE(rig.workspace().undoLabel(), "Merge Down");
    }

    void opacityBlendsAndIsOneStep() {
        PixelRig rig("d", false);
        rig.keys("Shift+N");
        rig.click({0, 0});
        for (const int percent : {90, 70, 50}) {
            rig.bench->findChild<QSlider*>("layerOpacity")->setValue(percent);
        }
        QCOMPARE(rig.image().pixel({}), Color::of(32, 0, 127));
        rig.workspace().undo();
        QCOMPARE(rig.rows(), "a");
    }

    void thePictureIsResizedScaledCroppedAndTrimmed() {
        PixelRig rig("ab");
        rig.answer("pixel.canvasSize", {withSize({3, 2}, "Bottom right")});
        QCOMPARE(rig.rows(), "... .ab");
        rig.answer("pixel.scale", {withSize({6, 4})});
        QCOMPARE(rig.rows(), "...... ...... ..aabb ..aabb");
        rig.keys("M");
        rig.drag({{1, 1}, {4, 2}});
        rig.bench->trigger("pixel.crop");
        QCOMPARE(rig.rows(), ".... .aab");
        rig.bench->trigger("pixel.trim");
        rig.bench->trigger("pixel.picture.turnLeft");
        QCOMPARE(rig.rows(), "b a a");
    }

    void aReshapeThatWouldScrambleTilesOrFramesAsksFirst() {
        PixelRig rig("aabb aabb");
        addTileset(rig);
        rig.answer("pixel.picture.flipHorizontal", {&QDialog::reject});
        rig.answer("pixel.canvasSize", {withSize({6, 2}, "Right"), &QDialog::reject});
        rig.answer("pixel.canvasSize", {withSize({3, 2}), &QDialog::reject});
        QVERIFY(!rig.workspace().isModified());
        rig.answer("pixel.canvasSize", {withSize({6, 4})});
        QCOMPARE(rig.image().size(), (Point{6, 4}));

        rig.put("walker", Sprite(Props<SpriteProps>::of({PixelRig::name, {2, 2}})));
        rig.answer("pixel.canvasSize", {withSize({6, 6})});
        rig.answer("pixel.canvasSize", {withSize({8, 6}), [](QDialog& dialog) {
                                            dialog.findChild<QPushButton*>("anyway")->click();
                                        }});
        QCOMPARE(rig.image().size(), (Point{8, 6}));
    }

    void aTileIsPaintedFromItsTileset() {
        PixelRig rig("dddd dddd dddd dddd");
        addTileset(rig, PixelRig::colors[4]);
        Document* tileset = rig.bench->open({AssetKey{AssetKind::Tileset, "land"}});
        auto* view = tileset->findChild<TilePicker*>();
        const QPoint second = view->toScreen(view->boxOf({1, 0}).center()).toPoint();
        emit view->customContextMenuRequested(second);
        auto* menu = view->findChild<QMenu*>();
        menu->actions().front()->trigger();
        menu->close();
        rig.activate();

        QVERIFY(rig.shownAt({0, 0}) != PixelRig::colors[4]);
        rig.drag({{1, 0}, {2, 0}});
        QCOMPARE(rig.rows(), "ddaa dddd dddd dddd");
        rig.keys(".");
        rig.click({0, 1});
        rig.keys("T");
        rig.click({0, 0});
        QCOMPARE(rig.rows(), "adaa dddd dddd addd");
        rig.keys("T");
        QCOMPARE(rig.editor().target().area, (Rect{0, 0, 2, 2}));
        rig.workspace().undo();
        rig.workspace().undo();
        QTRY_COMPARE(rig.editor().target().area, (Rect{0, 2, 2, 2}));

        rig.bench->open({AssetKey{AssetKind::Tileset, "land"}});
        QCOMPARE(fromQt(view->grab().toImage().pixelColor(view->toScreen({2.5, 0.5}).toPoint())),
                 PixelRig::colors[1]);
        const auto* bar = rig.bench->findChild<QTabBar*>("documentTabs");
        QCOMPARE(bar->tabText(bar->currentIndex()), "land •");
        rig.workspace().undo();
        QCoreApplication::processEvents();
        QCOMPARE(rig.bench->document(), tileset);
        QCOMPARE(bar->tabText(bar->currentIndex()), "land");
        QVERIFY(fromQt(view->grab().toImage().pixelColor(view->toScreen({2.5, 0.5}).toPoint())) !=
                PixelRig::colors[1]);
    }

    void aTilesetStartsFromABlankSheet() {
        PixelRig rig(".");
        rig.bench->trigger("tileset.new");
        auto* dialog = rig.bench->findChild<QDialog*>("newTileset");
        dialog->findChild<QPushButton*>("blank")->click();
        dialog->findChild<QSpinBox*>("tileWidth")->setValue(8);
        dialog->findChild<QSpinBox*>("columns")->setValue(3);
        dialog->findChild<QPushButton*>("create")->click();
        QCOMPARE(rig.editor().target(), (PixelTarget{"tilesets/tiles.png", {0, 0, 8, 8}}));
        rig.workspace().save();
        const Project saved = Workspace(rig.folder.path()).project();
        QCOMPARE(saved.find<Image>("tilesets/tiles.png")->size(), (Point{24, 32}));
        QCOMPARE(saved.find<Tileset>("tiles")->find({2, 3})->collision, Collision::Solid);
    }

    void aNewImageMayTakeAPalette() {
        PixelRig rig(".");
        rig.put("reds", Palette(Props<PaletteProps>::of({{PixelRig::colors[1], PixelRig::colors[2]}})));
        rig.answer("image.new", {[](QDialog& dialog) {
                       dialog.findChild<QLineEdit*>("name")->setText("façade");
                       dialog.findChild<QComboBox*>("colors")->setCurrentText("reds");
                       withSize({3, 1})(dialog);
                   }});
        const Easel& easel = rig.focus().easel();
        QCOMPARE(PixelRig::rowsOf(*easel.image), "...");
        QCOMPARE(paletteOfImage(rig.bench->project(), "images/façade.png"), "reds");
        QVERIFY(easel.image->palette() == rig.bench->project().find<Palette>("reds")->props->colors);
    }

    void coloursCycleUntilToldNotTo() {
        PixelRig rig("a");
        const PaletteProps palette{.colors = PixelRig::colors,
                                   .ranges = {{"flow", 1, 2, false, CycleMode::Forward, 20}},
                                   .images = {PixelRig::name}};
        rig.put("water", Palette(Props<PaletteProps>::of(palette)));
        QVERIFY(QTest::qWaitFor([&] { return rig.shownAt({}) == PixelRig::colors[2]; }));
        rig.bench->trigger("pixel.cycle");
        QCOMPARE(rig.shownAt({}), PixelRig::colors[1]);
    }

    void onionSkinsShowBehindTheTarget() {
        PixelRig rig("a.dd");
        rig.editor().showTarget({PixelRig::name, {0, 0, 2, 1}});
        rig.editor().setOnionSkins({{{2, 0, 2, 1}, {0xff0000ff}}});
        QCOMPARE(rig.shownAt({0, 0}), PixelRig::colors[1]);
        QCOMPARE(rig.shownAt({1, 0}), PixelRig::colors[4]);
    }

    void aStrokeRepaintsWhatItChangedAndLittleElse() {
        PixelRig rig(PixelRig::blank(40, 40));
        QCoreApplication::processEvents();
        PaintSpy spy;
        rig.canvas().installEventFilter(&spy);
        rig.drag({{30, 5}, {34, 5}});
        QTRY_VERIFY(spy.painted.contains(rig.at({32, 5}).toPoint()));
        QVERIFY(QRectF(rig.at({28, 3}), rig.at({36, 7})).contains(spy.painted.boundingRect()));
    }

    void aTabMayCloseUnderItsDialog() {
        PixelRig rig("aabb aabb");
        addTileset(rig);
        for (const char* command :
             {"pixel.canvasSize", "pixel.scale", "pixel.layer.rename", "pixel.picture.turnLeft"}) {
            rig.bench->open({AssetKey{AssetKind::Image, PixelRig::name}});
            rig.answer(command, {[&](QDialog& dialog) {
                           rig.bench->tabs().closeAll();
                           auto* anyway = dialog.findChild<QPushButton*>("anyway");
                           anyway ? anyway->click() : dialog.accept();
                       }});
            QVERIFY(!rig.workspace().isModified());
        }
    }

    void anImageThatChangesUnderAStrokeIsLeftAlone() {
        PixelRig rig(PixelRig::blank(4, 4));
        rig.send(QEvent::MouseButtonPress, rig.at({3, 3}));
        rig.put(PixelRig::name, PixelRig::imageOf("b", false));
        rig.send(QEvent::MouseMove, rig.at({0, 0}));
        rig.send(QEvent::MouseButtonRelease, rig.at({0, 0}));
        QCOMPARE(rig.rows(), "b");
        rig.send(QEvent::MouseButtonPress, rig.at({0, 0}));
        rig.bench->tabs().closeAll();
        QCOMPARE(rig.rows(), "b");
    }
};

RETAKE_TEST(ImageDocumentTest)
#include "image_document_test.moc"
