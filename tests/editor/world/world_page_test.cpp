#include "editor/core/edits.h"
#include "editor/core/level_edits.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/workbench.h"
#include "editor/ui/world/install.h"
#include "editor/ui/world/level_tray.h"
#include "editor/ui/world/world_view.h"
#include "tests/support/test.h"

#include <QAction>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTemporaryDir>
#include <QTimer>

namespace retake {
namespace {

constexpr Color eastColor{0xff2060c0};

class WorldPageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;
    std::unique_ptr<Workbench> bench_;
    WorldView* view_ = nullptr;
    std::string opened_;

    Workspace& workspace() { return bench_->workspace(); }
    const LevelProps& level(const std::string& name) {
        return *require<Level>(bench_->project(), name).props;
    }
    QString label(const char* name) { return bench_->findChild<QLabel*>(name)->text(); }
    QPoint at(Vec2 plane) { return view_->toScreen(plane).toPoint(); }
    QPoint centerOf(const char* name) { return at(Box::of(view_->find(name)->area).center()); }
    void click(const char* name) { QTest::mouseClick(view_, Qt::LeftButton, {}, centerOf(name)); }

    void drag(QPoint from, QPoint by) {
        QTest::mousePress(view_, Qt::LeftButton, {}, from);
        QTest::mouseMove(view_, from + by);
        QTest::mouseRelease(view_, Qt::LeftButton, {}, from + by);
    }

    void answer(const QString& command, const QString& text) {
        QTimer::singleShot(0, bench_.get(), [&] {
            auto* dialog = bench_->findChild<QDialog*>();
            dialog->findChild<QLineEdit*>()->setText(text);
            dialog->accept();
        });
        bench_->trigger(command);
    }

private slots:
    void initTestCase() { applyTheme(false); }

    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        QFile settings(folder_->filePath("project.yaml"));
        QVERIFY(settings.open(QIODevice::WriteOnly));
        settings.write("format: 1\n");
        settings.close();
        bench_ = std::make_unique<Workbench>(std::make_unique<Workspace>(folder_->path()));
        bench_->addDocumentKind(AssetKind::Level, [this](const std::string& name) {
            opened_ = name;
            return new Document;
        });
        installWorld(*bench_);
        // Each is 160 x 96 pixels. The first lies off the grid of cells, so that the two snaps differ.
        workspace().edit("Add", [](const Project& project) {
            const Point size{10, 6};
            return project.with("cave", blankLevel({.size = size, .world = "land", .worldPosition = {5, 3}}))
                .with(
                    "east",
                    blankLevel(
                        {.size = size, .background = eastColor, .world = "land", .worldPosition = {256, 0}}))
                .with("loose", blankLevel({.size = size}));
        });
        bench_->resize(900, 700);
        bench_->show();
        bench_->trigger("world.open");
        QCoreApplication::processEvents();
        view_ = bench_->findChild<WorldView*>();
        view_->setView({200, 50}, 1);
    }

    void cleanup() { bench_.reset(); }

    void aDragSnapsToCells() {
        drag(centerOf("east"), {35, 60});
        QCOMPARE(level("east").worldPosition, (Point{288, 64}));
        workspace().undo();
        QCOMPARE(level("east").worldPosition, (Point{256, 0}));
    }

    void aDragSnapsToANeighbourAndMakesAPassage() {
        drag(centerOf("east"), {-85, 0});
        QCOMPARE(level("east").worldPosition, (Point{165, 3}));
        QCOMPARE(label("worldStatus"), "2 levels, 1 passage");
        QVERIFY(label("whereabouts").contains("Leads to cave."));
        QCOMPARE(view_->grab().toImage().pixelColor(at({165, 80})), theme().success);
        QTRY_COMPARE(view_->grab().toImage().pixel(centerOf("east")), eastColor.argb);

        workspace().save();
        QVERIFY(sameContent(Workspace(folder_->path()).project(), bench_->project()));
    }

    void escapeCancelsADrag() {
        QTest::mousePress(view_, Qt::LeftButton, {}, centerOf("east"));
        QTest::mouseMove(view_, at({400, 200}));
        QTest::keyClick(view_, Qt::Key_Escape);
        QTest::mouseRelease(view_, Qt::LeftButton, {}, at({400, 200}));
        QCOMPARE(workspace().undoLabel(), "Add");
    }

    void anOverlapIsWarnedOf() {
        drag(centerOf("east"), {-160, 30});
        QVERIFY(label("worldStatus").startsWith("cave overlaps east"));
    }

    void cornersAndEndlessLevelsLeadNowhere() {
        const WorldLevel one{.name = "one", .area = {0, 0, 10, 10}};
        WorldLevel below = one.movedBy({9, 10});
        QCOMPARE(meetingsOf({one, below}).at(0).common, (Rect{9, 10, 1, 0}));
        QVERIFY(meetingsOf({one, one.movedBy({10, 10})}).empty());
        QVERIFY(meetingsOf({one, one.movedBy({11, 0})}).empty());
        below.endless = true;
        QVERIFY(meetingsOf({one, below}).empty());
    }

    void aBoxSelectsLevelsThatThenMoveTogether() {
        drag(at({-50, -50}), {400, 100});
        QCOMPARE(view_->selection(), (LevelNames{"cave", "east"}));
        drag(centerOf("east"), {32, 0});
        QTest::keyClick(view_, Qt::Key_Down);
        QTest::keyClick(view_, Qt::Key_Down);
        QCOMPARE(level("cave").worldPosition, (Point{37, 35}));
        workspace().undo();
        QCOMPARE(level("cave").worldPosition, (Point{37, 3}));
    }

    void aLevelIsDraggedInAndTakenOut() {
        auto* tray = bench_->findChild<LevelTray*>();
        const QPoint to = tray->viewport()->mapFromGlobal(view_->mapToGlobal(at({88, 150})));
        QTest::mousePress(tray->viewport(), Qt::LeftButton, {}, tray->visualItemRect(tray->item(0)).center());
        QTest::mouseMove(tray->viewport(), to);
        QTest::mouseRelease(tray->viewport(), Qt::LeftButton, {}, to);
        QCOMPARE(level("loose").world, "land");
        QCOMPARE(level("loose").worldPosition, (Point{5, 99}));
        QVERIFY(!tray->isVisible());

        bench_->document()->perform(EditAction::Delete);
        QCOMPARE(level("loose").world, "");
        QCOMPARE(tray->count(), 1);
    }

    void aHandleAddsANeighbourLikeTheLevel() {
        click("east");
        const WorldView::Handle below = view_->handles().back();
        QCOMPARE(below.side, (Point{0, 1}));
        QTest::mouseClick(view_, Qt::LeftButton, {}, below.center.toPoint());
        QCOMPARE(level("east-2").worldPosition, (Point{256, 96}));
        QCOMPARE(level("east-2").background, eastColor);
        QCOMPARE(view_->selection(), LevelNames{"east-2"});

        workspace().undo();
        QCoreApplication::processEvents();
        QVERIFY(view_->isVisible() && view_->selection().empty());
    }

    void aDoubleClickOpensALevel() {
        click("east");
        QTest::mouseDClick(view_, Qt::LeftButton, {}, centerOf("east"));
        QCOMPARE(opened_, "east");
        QVERIFY(!bench_->command("world.take_out")->isEnabled());
    }

    void theFirstLevelIsMarkedAndCanBeSet() {
        click("cave");
        QVERIFY(label("whereabouts").contains("starts here"));
        click("east");
        QVERIFY(!label("whereabouts").contains("starts here"));
        bench_->trigger("world.start_here");
        QCOMPARE(bench_->project().settings->firstLevel, "east");

        bench_->addPage("settings", "Settings", {}, [] { return new Document; });
        const Document* page = bench_->document();
        workspace().undo();
        QCoreApplication::processEvents();
        QCOMPARE(bench_->document(), page);
        QVERIFY(!label("whereabouts").contains("starts here"));
    }

    void worldsAreMadeRenamedAndDissolved() {
        answer("world.new", "sea");
        QVERIFY(view_->levels().empty());
        bench_->trigger("world.new_level");
        bench_->trigger("world.new_level");
        QCOMPARE(label("worldStatus"), "2 levels, 1 passage");
        answer("world.rename", "ocean");
        QCOMPARE(worldNames(bench_->project()), (std::vector<std::string>{"land", "ocean"}));

        bench_->trigger("world.dissolve");
        QCOMPARE(level("level-2").world, "");
        QCOMPARE(bench_->findChild<QComboBox*>("worlds")->currentText(), "land");
        workspace().undo();
        QCoreApplication::processEvents();
        QCOMPARE(bench_->findChild<QComboBox*>("worlds")->currentText(), "ocean");
    }
};

RETAKE_TEST(WorldPageTest)

} // namespace
} // namespace retake

#include "world_page_test.moc"
