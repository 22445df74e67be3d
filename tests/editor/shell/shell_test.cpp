#include "editor/core/edits.h"
#include "editor/core/folder_watcher.h"
#include "editor/ui/assets/sound_preview.h"
#include "editor/ui/common/document_tabs.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/zoom_view.h"
#include "editor/ui/shell/asset_browser.h"
#include "editor/ui/shell/editor.h"
#include "editor/ui/shell/preferences.h"
#include "runtime/storage/disk.h"
#include "tests/editor/core/project_folder.h"
#include "tests/support/test.h"

#include "editor/core/trash.h"
#include <QDockWidget>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QTimer>
#include <QToolButton>
#include <QTreeWidget>

using namespace retake;
using namespace retake::test;

namespace {

/// Records what the Edit menu asks of it.
struct Recorder : Document {
    void perform(EditAction action) override { performed.push_back(action); }
    bool supports(EditAction action) const override { return action != EditAction::Cut; }

    std::vector<EditAction> performed;
};

/// Acts on the next modal dialog, once it is open.
void whenAsked(const std::function<void(QDialog&)>& answer) {
    QTimer::singleShot(0, [answer] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        QVERIFY(dialog);
        answer(*dialog);
    });
}

void answerWith(QMessageBox::StandardButton button) {
    whenAsked([button](QDialog& dialog) { static_cast<QMessageBox&>(dialog).button(button)->click(); });
}

void typeAndEnter(QWidget* window, const QString& text) {
    auto* field = window->findChild<QLineEdit*>();
    field->selectAll();
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
}

template <class T>
T* shownWindow(const QString& name = {}) {
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (window->isVisible() && qobject_cast<T*>(window) &&
            (name.isEmpty() || window->objectName() == name)) {
            return static_cast<T*>(window);
        }
    }
    return nullptr;
}

} // namespace

class ShellTest : public QObject {
    Q_OBJECT

    std::unique_ptr<ProjectFolder> folder_;
    std::unique_ptr<Workbench> bench_;

    void open() {
        bench_.reset();
        bench_ = openEditor(folder_->path());
        bench_->resize(1366, 768);
        bench_->show();
        activate();
    }

    void activate() {
        bench_->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(bench_.get()));
    }

    void press(const char* keys) {
        activate();
        QTest::keySequence(bench_->windowHandle(), QKeySequence(keys));
    }

    void setGravity(int gravity) {
        bench_->workspace().edit("Set Gravity", [&](const Project& project) {
            return withField(project, {AssetKind::Level, "cave"}, {"gravity"}, gravity);
        });
    }

    double savedGravity() const {
        return Workspace(folder_->path()).project().find<Level>("cave")->props->gravity;
    }
    QTreeWidget* tree(const char* name) const { return bench_->findChild<QTreeWidget*>(name); }
    QDockWidget* dock(const char* id) const { return bench_->findChild<QDockWidget*>(id); }
    QString problemCount() const { return bench_->findChild<QToolButton*>("problemCount")->text(); }

    void selectAsset(const AssetKey& key) {
        bench_->findChild<AssetBrowser*>()->select(key);
        tree("assetList")->setFocus();
    }

private slots:
    void init() {
        QSettings().clear();
        applyTheme(false);
        folder_ = std::make_unique<ProjectFolder>();
        open();
    }

    void cleanup() { bench_.reset(); }

    void opensOnTheFirstLevelWithRoomForTheCanvas() {
        QCOMPARE(bench_->tabs().frontId(), "levels/cave.level.yaml");
        QCOMPARE(bench_->size(), QSize(1366, 768));
        QVERIFY(bench_->document()->width() >= 800 && bench_->document()->height() >= 600);
        QVERIFY(dock("inspector")->y() > dock("palette")->y());
        QTRY_VERIFY(dock("assets")->titleBarWidget() && !dock("inspector")->titleBarWidget());
    }

    void noTwoCommandsShareAnIdOrAKey() {
        for (const auto& [one, first] : bench_->commands()) {
            for (const auto& [other, second] : bench_->commands()) {
                const bool meet =
                    first != second && (!one.scope || !other.scope || inScope(*one.scope, other.scope));
                QVERIFY2(first == second || one.id != other.id, qPrintable(one.id));
                for (const QKeySequence& keys : first->shortcuts()) {
                    QVERIFY2(!meet || !second->shortcuts().contains(keys),
                             qPrintable(one.id + ' ' + other.id));
                }
            }
        }
    }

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

    void undoRedoAndSaveShowInTheMenuAndTitle() {
        setGravity(5);
        QVERIFY(bench_->isWindowModified());
        QCOMPARE(bench_->command("edit.undo")->text(), "Undo Set Gravity");
        press("Ctrl+Z");
        QVERIFY(!bench_->isWindowModified() && !bench_->command("edit.undo")->isEnabled());
        press("Ctrl+Shift+Z");
        press("Ctrl+S");
        QVERIFY(!bench_->isWindowModified());
        QCOMPARE(savedGravity(), 5);
    }

    void closingAsksBeforeChangesAreLost() {
        setGravity(5);
        answerWith(QMessageBox::Cancel);
        QVERIFY(!bench_->close());
        answerWith(QMessageBox::Discard);
        QVERIFY(bench_->close());
        QCOMPARE(savedGravity(), 900);

        open();
        setGravity(6);
        answerWith(QMessageBox::Save);
        QVERIFY(bench_->close());
        QCOMPARE(savedGravity(), 6);
    }

    void aFailedSaveSaysWhyAndKeepsTheWindowOpen() {
        setGravity(5);
        folder_->block("levels/cave.level.yaml");
        answerWith(QMessageBox::Save);
        QVERIFY(!bench_->close());
        QVERIFY(bench_->isWindowModified() && dock("problems")->isVisible());
        QVERIFY(tree("problemList")->topLevelItem(0)->text(0).startsWith("Cannot be saved: "));

        QDir().rmdir(folder_->path("levels/cave.level.yaml"));
        press("Ctrl+S");
        QCOMPARE(savedGravity(), 5);
        QTRY_COMPARE(problemCount(), "No problems");
    }

    void savingAsksAboutAFileThatCouldNotBeMerged() {
        const QString file = "scripts/tools/pace.lua";
        const auto inEditor = [this] { return bench_->project().find<Script>("tools/pace")->bytes; };
        bench_->workspace().edit(
            "Type", [](const Project& project) { return project.with("tools/pace", Script("return 5")); });
        folder_->write(file, "return 7");
        answerWith(QMessageBox::Cancel);
        bench_->trigger("file.save");
        QCOMPARE(folder_->read(file), "return 7");
        QVERIFY(bench_->isWindowModified());

        answerWith(QMessageBox::Discard);
        bench_->trigger("file.save");
        QCOMPARE(folder_->read(file), "return 7");
        QCOMPARE(inEditor(), "return 7");
        bench_->workspace().undo();
        QCOMPARE(inEditor(), "return 5");

        folder_->write(file, "return 88");
        answerWith(QMessageBox::Save);
        bench_->trigger("file.save");
        QCOMPARE(folder_->read(file), "return 5");
        QCOMPARE(folder_->read(toQt(deletedAssets(bench_->workspace()).at(0).path)), "return 88");
    }

    void onlyAnOutsideChangeThatWouldBeLostIsAConflict() {
        Workspace& workspace = bench_->workspace();
        FolderWatcher watcher(workspace);
        const auto conflicts = [&] {
            watcher.catchUp();
            return workspace.overtaken();
        };
        const std::string level = "levels/cave.level.yaml";
        setGravity(5);
        folder_->replace(toQt(level), "size:", "# The same content.\nsize:");
        folder_->write("levels/hall.level.yaml", "size: [10, 4]\n");
        QVERIFY(conflicts().empty());

        workspace.save();
        folder_->replace(toQt(level), "size:", "<<<<<<< HEAD\nsize:");
        QVERIFY(conflicts().empty());
        workspace.undo();
        QCOMPARE(conflicts(), std::vector{level});
    }

    void theSettingsFollowTheirFile() {
        folder_->replace("project.yaml", "title: Test", "title: Pulled");
        QTRY_VERIFY(bench_->windowTitle().startsWith("Pulled"));
        QVERIFY(!bench_->isWindowModified());
        bench_->workspace().undo();
        QCOMPARE(bench_->project().settings->title, "Test");
        bench_->workspace().redo();
        QVERIFY(!bench_->isWindowModified());

        folder_->replace("project.yaml", "format: 1", "format: 99");
        QTRY_COMPARE(problemCount(), "1 error");
        QCOMPARE(tree("problemList")->topLevelItem(0)->text(1), "project.yaml:1");
        bench_->workspace().edit("Title", [](Project project) {
            project.settings = project.settings.with("title", "Mine");
            return project;
        });
        answerWith(QMessageBox::Cancel);
        bench_->trigger("file.save");
        QVERIFY(folder_->read("project.yaml").starts_with("format: 99"));
        answerWith(QMessageBox::Save);
        bench_->trigger("file.save");
        QCOMPARE(Workspace(folder_->path()).project().settings->title, "Mine");
        QTRY_COMPARE(problemCount(), "No problems");
    }

    void aTabComesBackWhenItsDamagedFileIsMended() {
        const std::string whole = folder_->read("levels/cave.tiles");
        folder_->write("levels/cave.tiles", whole.substr(0, 20));
        QTRY_VERIFY(!bench_->document());
        folder_->write("levels/cave.tiles", whole);
        QTRY_COMPARE(bench_->tabs().frontId(), "levels/cave.level.yaml");
    }

    void aPanelIsDraggedAwayByItsTab() {
        QTRY_VERIFY(dock("assets")->titleBarWidget());
        QTabBar* tabs = nullptr;
        for (QTabBar* bar : bench_->findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
            tabs = bar->isVisible() && bar->tabText(1) == "Outliner" ? bar : tabs;
        }
        QVERIFY(tabs);
        QWindow* window = bench_->windowHandle();
        const QPoint start = tabs->mapTo(bench_.get(), tabs->tabRect(1).center());
        const QPoint end = dock("inspector")->geometry().center();
        QTest::mousePress(window, Qt::LeftButton, {}, start);
        for (int step = 1; step <= 10; ++step) {
            QTest::mouseMove(window, start + (end - start) * step / 10);
        }
        QTest::mouseRelease(window, Qt::LeftButton, {}, end);
        QTRY_COMPARE(bench_->dockWidgetArea(dock("outliner")), Qt::RightDockWidgetArea);
        QTRY_VERIFY(!dock("assets")->titleBarWidget());
    }

    void everyDocumentFitsASmallScreenWithAllPanelsOpenAndAGameRunning() {
        bench_->trigger("view.bottom_panels");
        bench_->trigger("play.start");
        // What a frame and a task bar leave of 1366 x 768.
        const auto excess = [this] {
            QCoreApplication::processEvents();
            QCoreApplication::processEvents();
            return (bench_->minimumSizeHint() - QSize(1366, 690)).expandedTo({0, 0});
        };
        for (const Ptr<AssetSlot>& slot : bench_->project().everySlot()) {
            bench_->open({slot->key()});
            QVERIFY2(excess().isNull(), slot->key().path().c_str());
        }
        for (const char* page : {"settings", "world"}) {
            bench_->openPage(page);
            QCOMPARE(excess(), QSize(0, 0));
        }
    }

    void editKeysReachTheDocumentUnlessAFieldHasTheFocus() {
        auto* recorder = new Recorder;
        bench_->addPage("recorder", "Recorder", "info", [recorder] { return recorder; });
        bench_->openPage("recorder");
        for (const char* keys : {"Ctrl+X", "Ctrl+C", "Del", "Ctrl+0"}) {
            press(keys);
        }
        const std::vector expected{EditAction::Copy, EditAction::Delete, EditAction::ZoomToFit};
        QVERIFY(recorder->performed == expected);

        auto* search = dock("assets")->findChild<QLineEdit*>();
        search->setText("hero");
        search->setFocus();
        press("Ctrl+A");
        press("Del");
        QCOMPARE(search->text(), "");
        QVERIFY(recorder->performed == expected);
    }

    void thePickersOpenAssetsAndRunCommands() {
        press("Ctrl+P");
        typeAndEnter(QApplication::activePopupWidget(), "hll lev");
        QTRY_COMPARE(bench_->tabs().frontId(), "levels/hall.level.yaml");
        press("Ctrl+P");
        typeAndEnter(QApplication::activePopupWidget(), "walk.lua");
        QTRY_COMPARE(bench_->tabs().frontId(), "scripts/walk.lua");

        const QColor dark = bench_->grab().toImage().pixelColor(600, 4);
        press("Ctrl+Shift+P");
        typeAndEnter(QApplication::activePopupWidget(), "light");
        QTRY_VERIFY(prefersLightTheme());
        QVERIFY(bench_->grab().toImage().pixelColor(600, 4).lightness() > dark.lightness() + 100);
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

    void aClickOnAProblemGoesToItsCause() {
        folder_->replace("scripts/walk.lua", "then", "than");
        folder_->write("levels/hall.level.yaml", "size: [4, 4]\nsize: [4, 4]\n");
        QTRY_COMPARE(problemCount(), "2 errors");
        QTest::mouseClick(bench_->findChild<QToolButton*>("problemCount"), Qt::LeftButton);
        QTreeWidget* list = tree("problemList");
        QTRY_VERIFY(list->isVisible());
        QCOMPARE(list->topLevelItem(0)->text(1), "levels/hall.level.yaml:2");
        for (int row : {0, 1}) {
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                              list->visualItemRect(list->topLevelItem(row)).center());
        }
        QCOMPARE(bench_->tabs().ids(), QStringList({"levels/cave.level.yaml", "scripts/walk.lua"}));
    }

    void tabsAndPanelsAreRememberedUntilReset() {
        const int usual = dock("inspector")->width();
        bench_->open({AssetKey{AssetKind::Script, "walk"}});
        bench_->resizeDocks({dock("inspector")}, {usual + 60}, Qt::Horizontal);
        bench_->showPanel("problems");
        QTRY_COMPARE(dock("inspector")->width(), usual + 60);
        bench_->close();

        open();
        QCOMPARE(bench_->tabs().ids(), QStringList({"levels/cave.level.yaml", "scripts/walk.lua"}));
        QVERIFY(bench_->findChild<QWidget*>("documentTabs")->height() > 0);
        QVERIFY(dock("problems")->isVisible() && !dock("layers")->isVisible());
        QTRY_COMPARE(dock("inspector")->width(), usual + 60);
        press("Ctrl+W");
        QVERIFY(dock("layers")->isVisible());
        bench_->trigger("view.reset_layout");
        QVERIFY(!dock("problems")->isVisible() && dock("layers")->isVisible());
        QTRY_COMPARE(dock("inspector")->width(), usual);
    }

    void aLevelsPanelThatWasClosedStaysClosed() {
        dock("layers")->close();
        for (const bool scriptInFront : {false, true}) {
            if (scriptInFront) {
                bench_->open({AssetKey{AssetKind::Script, "walk"}});
            }
            bench_->close();
            open();
            bench_->open({AssetKey{AssetKind::Level, "cave"}});
            QVERIFY(!dock("layers")->isVisible() && dock("palette")->isVisible());
        }
    }

    void aLevelsPanelsGetTheirRoomBackAfterAnotherTab() {
        bench_->resizeDocks({dock("layers")}, {240}, Qt::Vertical);
        QTRY_VERIFY(dock("layers")->height() > 210);
        const int height = dock("layers")->height();
        bench_->open({AssetKey{AssetKind::Script, "walk"}});
        QTRY_VERIFY(dock("inspector")->height() > 600);
        press("Ctrl+Tab");
        QTRY_COMPARE(dock("layers")->height(), height);
    }

    void theWelcomeWindowMakesAProjectAndThenListsIt() {
        bench_.reset();
        folder_->replace("project.yaml", "format: 1", "format: 2");
        QCOMPARE(startEditor(folder_->path()).value().line, 1);
        auto* welcome = shownWindow<QWidget>("welcome");
        QVERIFY(welcome->findChild<QLabel*>("welcomeFault")->text().contains("newer Retake"));

        const QTemporaryDir place;
        welcome->findChild<QLineEdit*>("projectPlace")->setText(place.path());
        QTest::mouseClick(welcome->findChild<QAbstractButton*>("platformer"), Qt::LeftButton);
        auto* name = welcome->findChild<QLineEdit*>("projectName");
        QTest::keyClicks(name, "Cave Run!");
        QTest::keyClick(name, Qt::Key_Return);
        auto* editor = shownWindow<Workbench>();
        QVERIFY(editor && !shownWindow<QWidget>("welcome"));
        QCOMPARE(editor->project().settings->title, "Cave Run!");

        editor->trigger("file.close");
        auto* recent = shownWindow<QWidget>("welcome")->findChild<QListWidget*>("recentProjects");
        QVERIFY(recent->item(0)->text().endsWith("/cave-run"));
        QTest::mouseClick(recent->viewport(), Qt::LeftButton, {}, {10, 10});
        QVERIFY(shownWindow<Workbench>()->close());
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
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

RETAKE_TEST(ShellTest)
#include "shell_test.moc"
