#include "editor/ui/common/document_tabs.h"
#include "editor/ui/shell/editor.h"
#include "editor/ui/shell/preferences.h"
#include "tests/editor/shell/shell_rig.h"
#include "tests/support/test.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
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

} // namespace

class ShellTest : public ShellRig {
    Q_OBJECT

private slots:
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
};

RETAKE_TEST(ShellTest)
#include "shell_test.moc"
