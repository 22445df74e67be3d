#include "editor/core/edits.h"
#include "editor/core/images.h"
#include "editor/ui/common/document_tabs.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/zoom_view.h"
#include "editor/ui/pixel/pixel_canvas.h"
#include "editor/ui/shell/asset_browser.h"
#include "editor/ui/shell/editor.h"
#include "editor/ui/sprite/frame_strip.h"
#include "editor/ui/sprite/sprite_document.h"
#include "runtime/content/collision_components.h"
#include "tests/editor/core/project_folder.h"
#include "tests/editor/sprite/sheets.h"
#include "tests/support/test.h"

#include <QAbstractButton>
#include <QAction>
#include <QComboBox>
#include <QDialog>
#include <QDropEvent>
#include <QImageReader>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QSettings>
#include <QSpinBox>
#include <QTabBar>
#include <QTreeWidget>

using namespace retake;
using namespace retake::test;

namespace {

using Kind = FrameMark::Kind;

const AssetKey walkerKey{AssetKind::Sprite, "walker"};

/// Four frames of 16 x 16, each of one colour: a, b, c and d.
Project withWalker(const Project& project) {
    const std::string row =
        std::string(16, 'a') + std::string(16, 'b') + std::string(16, 'c') + std::string(16, 'd');
    return withBlankSprite(project, "walker", {16, 16}, 4)
        .with("sprites/walker.png", drawn(std::vector(16, row)));
}

} // namespace

class SpriteDocumentTest : public QObject {
    Q_OBJECT

    std::unique_ptr<ProjectFolder> folder_;
    std::unique_ptr<Workbench> bench_;

    const Project& project() const { return bench_->project(); }
    const SpriteProps& walker() const { return spriteOf(project(), "walker"); }
    SpriteDocument& document() const { return dynamic_cast<SpriteDocument&>(*bench_->document()); }
    SpriteFocus& focus() const { return document().focus(); }
    FrameStrip& strip() const { return *document().findChild<FrameStrip*>(); }
    ZoomView& canvas() const { return document().editor().canvas(); }

    /// The corner pixel of each frame.
    std::string order() const {
        std::string text;
        for (int frame = 0; frame < focus().frameCount(); ++frame) {
            text +=
                glyphs(*focus().artOf(frame).image, Rect::at(focus().artOf(frame).rect.topLeft(), {1, 1}));
        }
        return text;
    }

    void press(const char* keys) {
        bench_->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(bench_.get()));
        QTest::keySequence(bench_->windowHandle(), QKeySequence(keys));
    }

    void drag(QWidget* widget, QPoint from, QPoint to, Qt::KeyboardModifiers held = {},
              bool cancels = false) {
        QTest::mousePress(widget, Qt::LeftButton, held, from);
        QMouseEvent move(QEvent::MouseMove, to, widget->mapToGlobal(to), Qt::NoButton, Qt::LeftButton, held);
        QApplication::sendEvent(widget, &move);
        if (cancels) {
            press("Esc");
        }
        QTest::mouseRelease(widget, Qt::LeftButton, held, to);
    }

    void draw(Vec2 from, Vec2 to, Qt::KeyboardModifiers held = {}, bool cancels = false) {
        drag(&canvas(), canvas().toScreen(from).toPoint(), canvas().toScreen(to).toPoint(), held, cancels);
    }

    void clickFrame(int frame, Qt::KeyboardModifiers held = {}) {
        QTest::mouseClick(strip().viewport(), Qt::LeftButton, held,
                          strip().pictureRect(frame).center() - QPoint(12, 0));
    }

    /// Fills in and accepts the next dialog of that title.
    void answer(const QString& title, const std::function<void(QWidget&)>& fill) {
        auto* watch = new QTimer(bench_.get());
        connect(watch, &QTimer::timeout, watch, [watch, title, fill] {
            if (QWidget* dialog = QApplication::activeModalWidget();
                dialog && dialog->windowTitle() == title) {
                watch->stop();
                fill(*dialog);
                static_cast<QDialog*>(dialog)->accept();
            }
        });
        watch->start(5);
    }

    void answer(const QString& title, const QString& text, const QString& field = {}) {
        answer(title, [=](QWidget& dialog) { dialog.findChild<QLineEdit*>(field)->setText(text); });
    }

    Rect boxIn(int frame, const char* name = "body") const {
        return findMark(walker(), frame, {Kind::Box, name}).value_or(FrameMark()).area;
    }

private slots:
    void init() {
        QSettings().clear();
        applyTheme(false);
        folder_ = std::make_unique<ProjectFolder>();
        bench_ = openEditor(folder_->path());
        bench_->resize(1366, 768);
        bench_->show();
        bench_->workspace().edit("Add", withWalker);
        bench_->workspace().save();
        bench_->open({walkerKey});
        QVERIFY(QTest::qWaitForWindowActive(bench_.get()));
        QTest::qWait(0);
    }

    void cleanup() { bench_.reset(); }

    void aNewSpriteIsDrawnFrameByFrameAndAnimates() {
        answer("New sprite", "bird");
        bench_->trigger("sprite.new");
        QTest::qWait(0);
        for (int frame = 0; frame < 4; ++frame) {
            draw({frame + 0.5, 0.5}, {frame + 0.5, 0.5});
            if (frame < 3) {
                press("Alt+N");
            }
        }
        bench_->workspace().save();
        const Project saved = Workspace(folder_->path()).project();
        const auto& bird = *saved.find<Sprite>("bird");
        QCOMPARE(bird.props->findClip("")->frames, frameRun(0, 4));
        for (int frame = 0; frame < 4; ++frame) {
            const Art art = frameArt(saved, bird, frame);
            QVERIFY(art.image->pixel(art.rect.topLeft() + Point{frame, 0}).alpha() != 0);
            QVERIFY(art.image->pixel(art.rect.topLeft() + Point{frame + 1, 0}).alpha() == 0);
        }
    }

    void undoingAStrokeGoesToItsFrameInThisTab() {
        clickFrame(1);
        draw({2.5, 2.5}, {8.5, 2.5});
        const auto* tabs = bench_->findChild<QTabBar*>("documentTabs");
        QCOMPARE(tabs->tabText(tabs->currentIndex()), "walker •");
        press(".");
        QCOMPARE(focus().frame(), 2);
        press("Ctrl+Z");
        QTRY_COMPARE(focus().frame(), 1);
        QCOMPARE(bench_->tabs().frontKey(), walkerKey);
        QCOMPARE(tabs->tabText(tabs->currentIndex()), "walker");
    }

    void framesAreSelectedMovedAndDeleted() {
        clickFrame(1, Qt::ShiftModifier);
        const QPoint end = strip().pictureRect(3).topRight();
        drag(strip().viewport(), strip().pictureRect(0).center(), end, {}, true);
        QCOMPARE(order(), "abcd");
        drag(strip().viewport(), strip().pictureRect(0).center(), end);
        QCOMPARE(order(), "cdab");
        QCOMPARE(focus().selected(), (Frames{2, 3}));
        press("Alt+I");
        QCOMPARE(order(), "cdba");
        clickFrame(0, Qt::ControlModifier);
        press("Alt+C");
        QCOMPARE(order(), "d");
        clickFrame(1);
        press("Alt+B");
        QCOMPARE(order(), "dd.");
        for (int step = 0; step < 5; ++step) {
            bench_->workspace().undo();
        }
        QVERIFY(!bench_->workspace().isModified());
    }

    void aClipIsMadeStretchedTimedAndRenamed() {
        drag(strip().viewport(), strip().numberRect(2).center(), strip().numberRect(3).center());
        answer("New clip", "run");
        bench_->trigger("sprite.clip_new");
        QCOMPARE(walker().findClip("run")->frames, (Frames{2, 3}));
        const QPoint grip = strip().clipRect(1).topLeft() + QPoint(2, 4);
        drag(strip().viewport(), grip, strip().pictureRect(0).center(), {}, true);
        QCOMPARE(walker().findClip("run")->frames, (Frames{2, 3}));
        drag(strip().viewport(), grip, strip().pictureRect(1).center());
        QCOMPARE(walker().findClip("run")->frames, (Frames{1, 2, 3}));

        clickFrame(1);
        press("P");
        QTest::keyClicks(QApplication::focusWidget(), "40\r");
        QCOMPARE(walker().findClip("run")->durations, (Frames{40, 0, 0}));
        QVERIFY(walker().findClip("idle")->durations.empty() && canvas().hasFocus() && !focus().isPlaying());

        auto* frames = bench_->findChild<QLineEdit*>("clipFrames");
        QVERIFY(frames->isVisible());
        frames->selectAll();
        QTest::keyClicks(frames, "3-1, 0\r");
        bench_->trigger("sprite.clip_mode.ping_pong");
        answer("Rename clip", "dash");
        QTest::mouseDClick(strip().viewport(), Qt::LeftButton, {}, strip().clipRect(1).center());
        const Clip& dash = walker().clips.at(1);
        QVERIFY(dash.name == "dash" && dash.mode == ClipMode::PingPong && dash.durationOf(2) == 40);
        QCOMPARE(dash.frames, (Frames{3, 2, 1, 0}));
    }

    void theCanvasAndThePreviewPlay() {
        QWidget* preview = document().findChild<QWidget*>("clipPreview");
        const auto previewed = [&] {
            return fromQt(preview->grab().toImage().pixelColor(preview->rect().center()));
        };
        QTRY_VERIFY(previewed() == paint('c'));
        QCOMPARE(focus().frame(), 0);
        press("Return");
        QTRY_VERIFY(document().editor().target().area.x > 0);
        draw({2.5, 2.5}, {8.5, 2.5});
        QVERIFY(!focus().isPlaying() && !bench_->command("sprite.play")->isChecked());
    }

    void theOnionSkinShowsTheNeighbours() {
        press("Alt+B");
        const auto shown = [&] {
            return canvas().grab().toImage().pixelColor(canvas().toScreen({8.5, 8.5}).toPoint());
        };
        const QColor bare = shown();
        press("F3");
        QVERIFY(shown() != bare);
        press("F3");
        QCOMPARE(shown(), bare);
    }

    void hitBoxesAreDrawnMovedResizedAndCopied() {
        press("Shift+C");
        draw({2.5, 4.5}, {9.5, 15.5});
        QVERIFY(boxIn(0) == (Rect{2, 4, 8, 12}) && boxIn(3) == boxIn(0));
        draw({6, 9}, {8, 8});
        draw({12, 9}, {14, 2});
        draw({6, 9}, {0, 0}, {}, true);
        QVERIFY(boxIn(0) == (Rect{4, 3, 10, 12}) && boxIn(1) == (Rect{2, 4, 8, 12}));
        QTRY_VERIFY(bench_->findChild<QLineEdit*>("size.x"));
        bench_->findChild<QLineEdit*>("size.x")->selectAll();
        QTest::keyClicks(bench_->findChild<QLineEdit*>("size.x"), "9\r");
        QCOMPARE(boxIn(0).width, 9);
        bench_->trigger("sprite.mark_all");
        QVERIFY(boxIn(1) == boxIn(0));

        draw({6.5, 6.5}, {8.5, 8.5}, Qt::ControlModifier);
        answer("Rename mark", "sword");
        bench_->trigger("sprite.mark_rename");
        QVERIFY(boxIn(0, "sword") == (Rect{6, 6, 3, 3}) && boxIn(1, "sword").empty());
        press("Del");
        QCOMPARE(marksIn(walker(), 0).size(), 1U);
        QCOMPARE(order(), "abcd");
    }

    void pivotsPointsAndEventsAreSet() {
        press("Shift+O");
        draw({4, 8}, {4, 8});
        clickFrame(2);
        draw({1, 1}, {2, 3}, Qt::ControlModifier);
        QVERIFY(walker().pivotOf(1, {16, 16}) == (Vec2{4, 8}) &&
                walker().pivotOf(2, {16, 16}) == (Vec2{2, 3}));
        press("Shift+A");
        draw({12, 6}, {12, 6});
        draw({12, 6}, {14, 7});
        answer("Add frame event", "thud");
        bench_->trigger("sprite.event");
        QVERIFY(marksIn(walker(), 2) == (std::vector<FrameMark>{{Kind::Pivot, "", {2, 3}},
                                                                {Kind::Point, "hand", {14, 7}},
                                                                {Kind::Event, "thud"}}));
        QVERIFY(marksIn(walker(), 3) == (std::vector<FrameMark>{{Kind::Point, "hand", {12, 6}}}));
        bench_->trigger("pixel.picture.flipHorizontal");
        QCOMPARE(order(), "abcd");
        QCOMPARE(marksIn(walker(), 3).at(0).area.x, 4);
    }

    void aSpriteIsPlacedWithItsHitBoxAndPaintedFromThere() {
        press("Shift+C");
        draw({2.5, 4.5}, {9.5, 15.5});
        answer("Make prefab", "stroller");
        bench_->trigger("sprite.make_prefab");
        QCOMPARE(project().find<Prefab>("stroller")->props->components.collider->hitBox, "body");

        bench_->open({AssetKey{AssetKind::Level, "cave"}});
        QTest::qWait(0);
        auto* level = bench_->findChild<ZoomView*>("levelCanvas");
        bench_->findChild<AssetBrowser*>()->select(walkerKey);
        const auto* assets = bench_->findChild<QTreeWidget*>("assetList");
        QVERIFY(assets->currentIndex().flags().testFlag(Qt::ItemIsDragEnabled));
        const std::unique_ptr<QMimeData> carried(assets->model()->mimeData({assets->currentIndex()}));
        QDragEnterEvent enter(level->toScreen({8, 8}).toPoint(), Qt::CopyAction, carried.get(),
                              Qt::LeftButton, {});
        QDropEvent drop(level->toScreen({88, 40}), Qt::CopyAction, carried.get(), Qt::LeftButton, {});
        QApplication::sendEvent(level, &enter);
        QApplication::sendEvent(level, &drop);
        const LevelFocus& placing = *bench_->levelFocus();
        QCOMPARE(placing.entities().size(), 1U);
        const EntityProps& placed = *placing.level().findEntity(*placing.entities().begin())->props;
        QVERIFY(placed.position == (Vec2{88, 48}));
        QCOMPARE(resolveComponents(nullptr, placed)->collider->hitBox, "body");
        bench_->trigger("entity.paint_sprite");
        QCOMPARE(bench_->tabs().frontKey(), walkerKey);
        answer("Rename mark", "hull");
        bench_->trigger("sprite.mark_rename");
        QCOMPARE(project().find<Prefab>("stroller")->props->components.collider->hitBox, "hull");
    }

    void aSheetFromOutsideIsSlicedByItsIslands() {
        const QTemporaryDir elsewhere;
        toQImage(drawn({"kkkkkkkkk", "kakbbkckk", "kkkkkkkkk"})).save(elsewhere.filePath("sl ïme.png"));
        answer("Choose the sprite's image", elsewhere.filePath("sl ïme.png"), "fileNameEdit");
        answer("New sprite", [](QWidget& dialog) {
            dialog.findChild<QTabBar*>("ways")->setCurrentIndex(1);
            dialog.findChild<QAbstractButton*>("browse")->click();
            QCOMPARE(dialog.findChild<QLabel*>("remark")->text(), "3 frames of 2 × 1");
        });
        bench_->trigger("sprite.new");
        QCOMPARE(played(project(), "", "sl ïme"), "a. bb c.");
        QCOMPARE(spriteOf(project(), "sl ïme").image, "sprites/sl ïme.png");
        bench_->workspace().undo();
        QVERIFY(!bench_->workspace().isModified());
    }

    void anImagesTabSlicesIt() {
        bench_->open({AssetKey{AssetKind::Image, "tilesets/stone.png"}});
        answer("New sprite", [](QWidget& dialog) { dialog.findChild<QSpinBox*>("frame.x")->setValue(8); });
        bench_->trigger("sprite.slice");
        QCOMPARE(focus().frameCount(), 4);
        press("Alt+N");
        QCOMPARE(focus().sprite().image, "sprites/stone.png");
        QVERIFY(!bench_->workspace().isModified({AssetKind::Image, "tilesets/stone.png"}));
    }

    void aClipIsWrittenOut() {
        const QTemporaryDir elsewhere;
        for (const int format : {0, 1}) {
            answer("Export clip", [format](QWidget& dialog) {
                dialog.findChild<QComboBox*>("format")->setCurrentIndex(format);
                dialog.findChild<QSpinBox*>("scale")->setValue(3);
            });
            answer("Save the clip", elsewhere.filePath("out"), "fileNameEdit");
            bench_->trigger("sprite.export");
        }
        const QImage sheet(elsewhere.filePath("out.png"));
        QCOMPARE(sheet.size(), QSize(192, 48));
        QCOMPARE(sheet.pixelColor(100, 40), toQt(paint('c')));
        QImageReader gif(elsewhere.filePath("out.gif"));
        QCOMPARE(gif.imageCount(), 4);
        gif.read();
        QCOMPARE(gif.read().pixelColor(47, 47), toQt(paint('b')));
    }

    void theInspectorTakesNoRoomFromALevelsPanels() {
        const QWidget* shared = bench_->tabs().inspectors();
        const QSize withSprite = shared->minimumSizeHint();
        bench_->tabs().close(toQt(walkerKey.path()));
        QCOMPARE(withSprite, shared->minimumSizeHint());
    }

    void theTabOutlivesOddAndVanishingSprites() {
        for (const char* text :
             {"{}", "image: sprites/gone.png", "image: sprites/walker.png\nframe_size: [99, 1]",
              "image: sprites/walker.png\nframe_size: [1, 1]\nclips: [{}, {frames: [5000, 2]}, {}]\n"
              "marks: [{frame: 7000}, {boxes: [{}, {}]}]"}) {
            bench_->workspace().edit("Spoil", [&](const Project& old) {
                return withText(old, AssetKind::Sprite, "walker", text);
            });
            for (const char* id : {"play", "next", "onion", "frame_new", "frame_later", "own_pivot",
                                   "clip_frames", "clip_delete", "frame_delete"}) {
                bench_->trigger(QString("sprite.") + id);
                bench_->grab();
            }
            QCOMPARE(focus().frameCount(), frameCountOf(project(), "walker"));
        }
        press("Shift+C");
        QTest::mousePress(&canvas(), Qt::LeftButton);
        bench_->workspace().edit("Delete", [](const Project& old) { return old.without(walkerKey); });
        QTRY_VERIFY(!bench_->tabs().ids().contains(toQt(walkerKey.path())));
    }
};

RETAKE_TEST(SpriteDocumentTest)
#include "document_test.moc"
