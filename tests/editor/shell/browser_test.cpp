#include "editor/ui/assets/sound_preview.h"
#include "editor/ui/common/document_tabs.h"
#include "editor/ui/common/zoom_view.h"
#include "editor/ui/shell/asset_browser.h"
#include "runtime/storage/disk.h"
#include "tests/editor/shell/shell_rig.h"
#include "tests/support/test.h"

#include <QDropEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QTreeWidget>

using namespace retake;
using namespace retake::test;

class BrowserTest : public ShellRig {
    Q_OBJECT

private slots:
    void aPrefabDraggedOntoTheLevelIsPlacedThere() {
        selectAsset({AssetKind::Prefab, "door"});
        const std::unique_ptr<QMimeData> carried(
            tree("assetList")->model()->mimeData({tree("assetList")->currentIndex()}));
        auto* canvas = bench_->findChild<ZoomView*>("levelCanvas");
        const auto send = [&](QEvent&& event) { QCoreApplication::sendEvent(canvas, &event); };
        const auto at = [&](Vec2 pixel) { return canvas->toScreen(pixel).toPoint(); };
        send(QDragEnterEvent(at({8, 8}), Qt::CopyAction, carried.get(), Qt::LeftButton, {}));
        QVERIFY(bench_->workspace().isModified());
        send(QDragLeaveEvent());
        QVERIFY(!bench_->workspace().isModified());

        send(QDragEnterEvent(at({8, 8}), Qt::CopyAction, carried.get(), Qt::LeftButton, {}));
        send(QDropEvent(at({88, 40}), Qt::CopyAction, carried.get(), Qt::LeftButton, {}));
        const LevelFocus& focus = *bench_->levelFocus();
        QCOMPARE(focus.entities().size(), 1U);
        const EntityProps placed = *focus.level().findEntity(*focus.entities().begin())->props;
        QCOMPARE(placed.prefab, "door");
        QVERIFY((placed.position == Vec2{88, 48}));
        bench_->workspace().undo();
        QVERIFY(!bench_->workspace().isModified());
    }

    void searchingTheBrowserNarrowsItByNameAndKind() {
        QTest::keyClicks(dock("assets")->findChild<QLineEdit*>(), "HER prefab");
        QCOMPARE(tree("assetList")->topLevelItemCount(), 1);
        QCOMPARE(tree("assetList")->topLevelItem(0)->childCount(), 1);
        QTest::keyClick(dock("assets")->findChild<QLineEdit*>(), Qt::Key_Return);
        QCOMPARE(bench_->tabs().frontId(), "prefabs/hero.prefab.yaml");
    }

    void renamingAndMovingKeepTheTabAndTheUses() {
        selectAsset({AssetKind::Level, "cave"});
        whenAsked([](QDialog& dialog) {
            typeAndEnter(&dialog, "hall");
            QVERIFY(dialog.isVisible());
            typeAndEnter(&dialog, "grotto");
        });
        press("F2");
        whenAsked([](QDialog& dialog) { typeAndEnter(&dialog, "levels/deep"); });
        bench_->trigger("asset.move");
        QCOMPARE(bench_->tabs().ids(), QStringList{"levels/deep/grotto.level.yaml"});
        QCOMPARE(bench_->project().settings->firstLevel, "deep/grotto");
        press("Ctrl+Z");
        press("Ctrl+Z");
        QVERIFY(!bench_->isWindowModified());
        QTRY_COMPARE(bench_->tabs().ids(), QStringList{"levels/cave.level.yaml"});
    }

    void deletingListsTheUsesFirst() {
        selectAsset({AssetKind::Prefab, "door"});
        press("Ctrl+D");
        QVERIFY(bench_->project().find<Prefab>("door-2"));
        press("Del");
        QCOMPARE(bench_->project().names(AssetKind::Prefab).size(), 2U);

        selectAsset({AssetKind::Prefab, "door"});
        int listed = 0;
        whenAsked([&](QDialog& dialog) {
            listed = dialog.findChild<QListWidget*>()->count();
            dialog.accept();
        });
        press("Del");
        QCOMPARE(listed, 3);
        QTRY_COMPARE(problemCount(), "1 error");
        press("Ctrl+Z");
        QTRY_COMPARE(problemCount(), "No problems");
    }

    void aClickInTheBrowserPlaysASound() {
        const AssetKey key{AssetKind::Sound, "tone.ogg"};
        bench_->workspace().edit("Add", [&](const Project& old) {
            return old.with(key.name, Sound(readFile(RETAKE_SOURCE_DIR "/tests/runtime/audio/tone.ogg")));
        });
        selectAsset(key);
        QTreeWidget* list = tree("assetList");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->currentItem()).center());
        const auto* preview = bench_->findChild<AssetBrowser*>()->findChild<SoundPreview*>();
        QVERIFY(preview->isPlaying());
        QTRY_VERIFY(!preview->isPlaying());
        QVERIFY(std::abs(preview->loaded().seconds - 0.5) < 0.05);
    }
};

RETAKE_TEST(BrowserTest)
#include "browser_test.moc"
