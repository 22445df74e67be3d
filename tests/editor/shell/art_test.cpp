#include "editor/core/asset_edits.h"
#include "editor/core/edits.h"
#include "editor/core/templates.h"
#include "editor/ui/common/document_tabs.h"
#include "editor/ui/common/zoom_view.h"
#include "editor/ui/pixel/pixel_editor.h"
#include "editor/ui/shell/editor.h"
#include "runtime/content/palette.h"
#include "tests/support/test.h"

#include <QComboBox>
#include <QSettings>
#include <QTemporaryDir>
#include <QToolButton>

using namespace retake;

/// The art editors inside the whole window, on the platformer.
class ArtTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> root_;
    std::unique_ptr<Workbench> bench_;

    ZoomView* preview() const { return bench_->findChild<ZoomView*>("levelPreview"); }
    QString previewedLevel() const { return bench_->findChild<QComboBox*>("previewLevels")->currentText(); }
    QRgb middleOfPreview() const { return preview()->grab().toImage().pixel(preview()->rect().center()); }

private slots:
    void init() {
        QSettings().clear();
        root_ = std::make_unique<QTemporaryDir>();
        createProject(root_->filePath("game"), "platformer");
        bench_ = openEditor(root_->filePath("game"));
        bench_->resize(1366, 768);
        bench_->show();
        QVERIFY(QTest::qWaitForWindowActive(bench_.get()));
    }

    void cleanup() { bench_.reset(); }

    void aStrokeShowsInTheLevelBeforeItEnds() {
        QVERIFY(!preview()->isVisible());
        Document* document = bench_->open({AssetKey{AssetKind::Image, "sprites/crate.png"}});
        QTRY_COMPARE(previewedLevel(), "highland");
        const QRgb before = middleOfPreview();
        QCOMPARE(preview()->viewport().center().rounded(), (Point{856, 344}));

        auto* canvas = document->findChild<PixelEditor*>()->findChild<ZoomView*>();
        const auto at = [&](double x, double y) { return canvas->toScreen({x, y}).toPoint(); };
        QTest::mousePress(canvas, Qt::LeftButton, {}, at(5.5, 7.5));
        for (const QPoint to : {at(10.5, 7.5), at(10.5, 8.5), at(5.5, 8.5)}) {
            QTest::mouseMove(canvas, to);
        }
        const Color ink = require<Image>(bench_->project(), "sprites/crate.png").pixel({8, 7});
        QVERIFY(ink.argb != before);
        QCOMPARE(middleOfPreview(), ink.argb);
        QTest::mouseRelease(canvas, Qt::LeftButton, {}, at(5.5, 8.5));
        bench_->workspace().undo();
        QCOMPARE(middleOfPreview(), before);
    }

    void goingBetweenLevelsAndArtKeepsTheWindowAndThePanelsTheirSize() {
        std::vector<int> heights;
        for (int round = 0; round < 3; ++round) {
            for (const AssetKey& key :
                 {AssetKey{AssetKind::Image, "tilesets/highland.png"}, AssetKey{AssetKind::Level, "highland"},
                  AssetKey{AssetKind::Sprite, "hero"}}) {
                bench_->open({key});
                QCoreApplication::processEvents();
                QCOMPARE(bench_->size(), QSize(1366, 768));
                QVERIFY(bench_->minimumSizeHint().height() < 700);
            }
            heights.push_back(preview()->height());
        }
        QVERIFY(heights[0] > 140);
        QCOMPARE(heights[2], heights[0]);
    }

    void aDuplicateHasArtOfItsOwn() {
        for (const AssetKey& key :
             {AssetKey{AssetKind::Sprite, "beetle"}, AssetKey{AssetKind::Tileset, "water"}}) {
            const Project next = withAssetDuplicated(bench_->project(), key, "copy");
            const std::string sheet = (*next.slot(key.kind, "copy")->asset()->record())["image"].text();
            QCOMPARE(sheet, std::string(infoOf(key.kind).folder) + "copy.png");
            QCOMPARE(paletteOfImage(next, sheet), key.name);
        }
    }

    void layersThatAnotherProgramDropsAreKept() {
        const std::string name = "sprites/boulder.png";
        bench_->open({AssetKey{AssetKind::Image, name}});
        const Image first = require<Image>(bench_->project(), name);
        bench_->trigger("pixel.layer.add");
        QCOMPARE(require<Image>(bench_->project(), name).layers().size(), 2U);
        bench_->workspace().save();

        QImage outside(16, 16, QImage::Format_ARGB32);
        outside.fill(Qt::yellow);
        QVERIFY(outside.save(root_->filePath("game/sprites/boulder.png")));
        QTRY_COMPARE(require<Image>(bench_->project(), name).layers().size(), 3U);
        const auto& kept = require<Image>(bench_->project(), name);
        QCOMPARE(kept.pixel({}), Color{0xffffff00});
        QVERIFY(*kept.layers().front().pixels == first);
    }

    void thePreviewFindsALevelThatUsesTheArtAndLeadsThere() {
        bench_->open({AssetKey{AssetKind::Sprite, "torch"}});
        QTRY_COMPARE(previewedLevel(), "keep");
        const Vec2 first = preview()->viewport().center();
        QTest::mouseClick(bench_->findChild<QToolButton*>("previewNext"), Qt::LeftButton);
        QVERIFY(preview()->viewport().center() != first);

        QTest::mouseClick(bench_->findChild<QToolButton*>("previewOpen"), Qt::LeftButton);
        QCOMPARE(bench_->tabs().frontId(), "levels/keep.level.yaml");
        const LevelFocus& focus = *bench_->levelFocus();
        QCOMPARE(focus.level().findEntity(*focus.entities().begin())->props->prefab, "torch");
    }
};

RETAKE_TEST(ArtTest)
#include "art_test.moc"
