#include "editor/ui/common/document_tabs.h"
#include "editor/ui/common/zoom_view.h"
#include "editor/ui/prover/install.h"
#include "editor/ui/prover/reach_card.h"
#include "editor/ui/prover/route_card.h"
#include "tests/editor/playtest/studio.h"
#include "tests/editor/prover/made_levels.h"
#include "tests/editor/prover/random_levels.h"

#include <QLabel>
#include <QPushButton>
#include <QToolButton>

using namespace retake;
using namespace retake::test;

namespace {

constexpr double unhurried = 120;

struct Desk : Studio {
    Desk(const Project& project, double seconds) : Studio(project) { installProver(*bench, seconds); }

    ZoomView& canvas() const { return *bench->document()->findChild<ZoomView*>(); }
    QPushButton& button(const char* id) const { return *canvas().findChild<QPushButton*>(id); }
    QString text(const char* id) const { return canvas().findChild<QLabel*>(id)->text(); }
    const RouteSearch& search() const { return canvas().findChild<RouteCard*>()->search(); }
    const ReachSurvey& survey() const { return canvas().findChild<ReachCard*>()->survey(); }

    void click(const char* id) const {
        QVERIFY2(button(id).isVisible(), id);
        QTest::mouseClick(&button(id), Qt::LeftButton);
    }
    bool awaitVerdict(const QString& verdict) const {
        return await([&] { return text("verdict") == verdict; });
    }
    bool awaitSurvey() const {
        return await([&] { return survey().isActive() && !survey().isBusy(); });
    }
    void paint(Point cell, char glyph) const {
        bench->workspace().edit("Paint", [&](const Project& project) {
            GameScene scene;
            scene.edit(project);
            scene.paint(cell, glyph);
            return scene.project();
        });
    }

    /// What the canvas itself draws round a place, without the cards.
    QImage around(Vec2 place, int radius) const {
        QImage image(canvas().size(), QImage::Format_RGB32);
        canvas().render(&image, {}, {}, QWidget::DrawWindowBackground);
        return image.copy(QRect(canvas().toScreen(place).toPoint(), QSize(1, 1))
                              .adjusted(-radius, -radius, radius, radius));
    }
    QColor colorAt(Vec2 place) const { return around(place, 0).pixelColor(0, 0); }
    bool shows(Vec2 place, const QColor& color) const {
        const QImage image = around(place, 10);
        const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                               image.sizeInBytes() / sizeof(QRgb));
        return std::ranges::count(pixels, color.rgb()) > 0;
    }
};

} // namespace

class CardsTest : public QObject {
    Q_OBJECT

private slots:
    void aRouteIsDrawnWatchedAndKept() {
        const Desk desk(madeLevel("platformer/gap").project, unhurried);
        desk.type(Qt::Key_F12);
        QVERIFY(desk.awaitVerdict("Yes, it can be finished"));
        const std::vector<Vec2> route = desk.search().proof().route;
        QVERIFY(desk.shows(route[route.size() / 2], inks::found));

        Workspace& workspace = desk.bench->workspace();
        desk.click("keepRoute");
        QVERIFY(workspace.project().find<Take>("main-route")->props->expect.value_or(Expectations()).goal);
        QVERIFY(!desk.button("keepRoute").isEnabled() && !desk.search().isStale());
        workspace.undo();
        QVERIFY(!workspace.isModified() && desk.button("keepRoute").isEnabled());

        desk.click("watchRoute");
        QVERIFY(desk.await([&] { return desk.status().won; }));

        QTest::mouseClick(desk.canvas().findChild<RouteCard*>()->findChild<QToolButton*>(), Qt::LeftButton);
        QVERIFY(!desk.canvas().findChild<RouteCard*>()->isVisible());
        QVERIFY(!workspace.isModified());
    }

    void anEditMakesTheAnswerStaleAndAnUndoBringsItBack() {
        const Desk desk(madeLevel("platformer/gap").project, unhurried);
        desk.type(Qt::Key_F12);
        QVERIFY(desk.awaitVerdict("Yes, it can be finished"));
        const Vec2 midway = desk.search().proof().route[desk.search().proof().route.size() / 2];
        desk.paint({9, 4}, ' ');
        QCOMPARE(desk.text("verdict"), "Out of date");
        QVERIFY(!desk.button("watchRoute").isVisible() && !desk.shows(midway, inks::found));
        desk.bench->workspace().undo();
        QCOMPARE(desk.text("verdict"), "Yes, it can be finished");

        desk.paint({5, 4}, '#');
        desk.click("searchAgain");
        QVERIFY(desk.awaitVerdict("Yes, it can be finished"));
    }

    void withNoRouteItShowsTheEndAndTheReach() {
        const Desk desk(madeLevel("platformer/wall_too_high").project, 0.5);
        desk.canvas().setView({2000, 2000}, 3);
        desk.type(Qt::Key_F12);
        QVERIFY(desk.awaitVerdict("No route found"));
        const Vec2 end = desk.search().proof().route.back();
        QVERIFY(desk.canvas().viewport().contains(end));
        QVERIFY(desk.shows(end, inks::trying));
        QVERIFY(desk.awaitSurvey());

        desk.click("searchLonger");
        QCOMPARE(desk.search().allowedSeconds(), 3.0);
        QCOMPARE(desk.text("verdict"), "Looking for a route…");
    }

    void aSearchIsCancelledRestartedByEditsAndEndsWithItsTab() {
        const Desk desk(madeLevel("platformer/gap_too_wide").project, unhurried);
        // No event is handled between these, so the search cannot have answered.
        desk.bench->trigger("prover.ask");
        desk.click("cancelSearch");
        QCOMPARE(desk.text("verdict"), "Search cancelled");

        desk.click("searchAgain");
        desk.paint({7, 4}, '#');
        QVERIFY(desk.awaitVerdict("Yes, it can be finished"));

        desk.bench->workspace().edit("Break", [](const Project&) { return brokenLevel(1).project; });
        desk.type(Qt::Key_F12);
        desk.type(Qt::Key_F12, Qt::ShiftModifier);
        const QPointer card(desk.canvas().findChild<RouteCard*>());
        desk.bench->tabs().closeAll();
        QVERIFY(desk.await([&] { return card.isNull(); }));
    }

    void theOverlayShadesTheReachAndFollowsEdits() {
        const Desk desk(madeLevel("platformer/gap_too_wide").project, unhurried);
        const Vec2 near{44, 44};
        const Vec2 far{228, 44};
        const QColor plain = desk.colorAt(near);
        QCOMPARE(desk.colorAt(far), plain);

        desk.type(Qt::Key_F12, Qt::ShiftModifier);
        QVERIFY(desk.awaitSurvey());
        const QColor shaded = desk.colorAt(near);
        QVERIFY(shaded.green() > plain.green() + 30);
        QVERIFY(desk.colorAt(far).green() < plain.green());
        QCOMPARE(desk.button("lostPickups").text(), "Pickups out of reach: 1");
        QVERIFY(desk.shows({216, 56}, inks::lostPickup));

        desk.paint({7, 4}, '#');
        QVERIFY(desk.survey().isStale());
        QVERIFY(desk.awaitSurvey());
        QCOMPARE(desk.colorAt(far), shaded);
        QCOMPARE(desk.button("lostPickups").text(), "Pickups out of reach: none");

        desk.type(Qt::Key_F12, Qt::ShiftModifier);
        QCOMPARE(desk.colorAt(near), plain);
        QVERIFY(!desk.button("lostPickups").isVisible());
    }

    void theLegendLeadsToAPlaceWithNoWayBack() {
        const MadeLevel made = madeLevel("platformer/pit_with_no_way_back");
        const Desk desk(made.project, unhurried);
        desk.canvas().setView({2000, 2000}, 4);
        desk.type(Qt::Key_F12, Qt::ShiftModifier);
        QVERIFY(desk.awaitSurvey());
        QCOMPARE(desk.button("noWayBack").text(), "Places with no way back: 1");
        desk.click("noWayBack");
        const QColor color = desk.colorAt(made.traps[0].center() + Vec2{4, 4});
        QVERIFY(color.red() > color.green() + 40);
    }

    void aLevelWithNoGoalSaysSo() {
        const Desk desk(GameScene().project(), unhurried);
        desk.type(Qt::Key_F12);
        QVERIFY(desk.awaitVerdict("It cannot be searched"));
        QVERIFY(desk.text("verdictDetail").contains("goal"));
    }
};

RETAKE_TEST(CardsTest)
#include "cards_test.moc"
