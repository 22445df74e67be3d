#include "editor/analysis/recorded_run.h"
#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/host/exporting.h"
#include "editor/ui/common/document_tabs.h"
#include "editor/ui/level/level_canvas.h"
#include "editor/ui/trail/canvas_parts.h"
#include "editor/ui/trail/install.h"
#include "editor/ui/trail/retaker.h"
#include "tests/editor/playtest/studio.h"
#include "tests/editor/trail/gap.h"

#include <QCheckBox>
#include <QLabel>
#include <QMenu>
#include <QSettings>
#include <QSignalSpy>

using namespace retake;
using namespace retake::test;

namespace {

Project gapWithSlab() {
    GameScene scene(gapMap());
    placeSlab(scene, "296, 72");
    return scene.project();
}

/// A studio with trails, and the level at twice its size.
struct Desk : Studio {
    explicit Desk(const Project& project = gapWithSlab()) : Studio(project) {
        QSettings().clear();
        installTrail(*bench);
        canvas().setView({200, 70}, 2);
    }

    LevelCanvas& canvas() const { return *bench->findChild<LevelCanvas*>(); }
    Retaker& retaker() const { return *bench->findChild<Retaker*>(); }
    QPoint at(Vec2 pixel) const { return canvas().mapTo(bench.get(), canvas().toScreen(pixel).toPoint()); }
    void hover(Vec2 pixel) const { QTest::mouseMove(bench->windowHandle(), at(pixel)); }
    void record(const std::string& inputs, int number = 1) const {
        Recordings::of(*bench).put({number, takeOf(inputs), bench->project()});
    }

    /// Whether the canvas has that colour, or nearly, within `reach` level pixels.
    bool shows(Vec2 pixel, const QColor& color, int reach = 2) const {
        const Box area = Box{pixel, pixel}.grown(reach);
        const QImage picture =
            canvas()
                .grab(QRectF(canvas().toScreen(area.min), canvas().toScreen(area.max)).toRect())
                .toImage();
        for (int index = 0; index < picture.width() * picture.height(); ++index) {
            const QColor shown = picture.pixelColor(index % picture.width(), index / picture.width());
            if (std::abs(shown.red() - color.red()) + std::abs(shown.green() - color.green()) +
                    std::abs(shown.blue() - color.blue()) <
                25) {
                return true;
            }
        }
        return false;
    }

    QString legend(const char* name = "trailLegend") const {
        QStringList texts;
        for (const QLabel* label : bench->findChild<QWidget*>(name)->findChildren<QLabel*>()) {
            texts << (label->isVisible() ? label->text() : QString());
        }
        return texts.join('\n');
    }
    [[nodiscard]] bool awaitLegend(const QString& text, const char* name = "trailLegend") const {
        return await([&] { return legend(name).contains(text); });
    }
};

} // namespace

class CanvasTest : public QObject {
    Q_OBJECT

private slots:
    void aPlaytestLeavesATrail() {
        const Desk desk;
        desk.type(Qt::Key_F5);
        desk.hold(Qt::Key_Right);
        QVERIFY(desk.await([&] { return desk.status().deaths > 0; }));
        desk.letGo(Qt::Key_Right);
        desk.type(Qt::Key_F5, Qt::ShiftModifier);
        desk.canvas().setView({200, 70}, 2);
        QVERIFY(desk.await([&] { return desk.shows({115, 128}, inks::death, 20); }));
        QVERIFY(desk.shows({60, 104}, inks::trail, 8));

        desk.type(Qt::Key_T, Qt::ShiftModifier);
        QVERIFY(!desk.shows({60, 104}, inks::trail, 8));
        QCOMPARE(desk.legend().trimmed(), "");
    }

    void theTrailBendsInTheMiddleOfADrag() {
        const Desk desk;
        desk.record(leap);
        QVERIFY(desk.awaitLegend("1 death"));
        const Ptr<Trail> played = desk.retaker().answer().before;
        const auto inFlight = [&](int tick) { return played->points[tick].middle; };
        const Vec2 falling = inFlight(int(played->moments.at(0).tick) - 2);
        QVERIFY(desk.shows(falling, inks::trail, 6));

        desk.bench->toolbox().chooseTool(ToolKind::Entities);
        QTest::mousePress(desk.bench->windowHandle(), Qt::LeftButton, {}, desk.at({296, 66}));
        desk.hover({230, 90});
        desk.hover({168, 114});
        QVERIFY(desk.awaitLegend("Now: no deaths"));
        const Retake retake = desk.retaker().answer();
        QVERIFY(desk.legend().contains("Before: 1 death"));
        QVERIFY(desk.legend().contains(QString("tick %1").arg(*retake.parting)));
        QVERIFY(desk.shows(inFlight(int(*retake.parting) - 1), inks::parting, 6));
        QVERIFY(!desk.shows(falling, inks::trail, 6));
        QVERIFY(desk.shows(falling, inks::oldTrail, 6));
        QTest::mouseRelease(desk.bench->windowHandle(), Qt::LeftButton, {}, desk.at({168, 114}));

        const QSignalSpy seeks(&Recordings::of(*desk.bench), &Recordings::seekRequested);
        Recordings::of(*desk.bench).setShownTick(0);
        desk.bench->trigger("trail.parting");
        QCOMPARE(seeks.at(0).at(0).toLongLong(), *retake.parting);

        desk.bench->workspace().undo();
        QVERIFY(desk.await([&] { return !desk.retaker().answer().after; }));
    }

    void theShownTickHasASolidHero() {
        const Desk desk;
        desk.record(leap);
        QVERIFY(desk.awaitLegend("1 death"));
        const Vec2 inTheAir = desk.retaker().answer().before->points[52].middle;
        QVERIFY(!desk.shows(inTheAir, toQt(paints::jumping)));
        Recordings::of(*desk.bench).setShownTick(52);
        QVERIFY(desk.shows(inTheAir, toQt(paints::jumping)));
    }

    void answersKeepComingWhileQuestionsNeverStop() {
        const Project project = gapWithSlab();
        const Recording run{1, takeOf(std::string(leap) + "20000\n"), project};
        Retaker retaker;
        const QSignalSpy answers(&retaker, &Retaker::answered);
        Project edited;
        int edits = 0;
        QVERIFY(QTest::qWaitFor(
            [&] {
                edited = withField(project, {AssetKind::Prefab, "hero"},
                                   {"components", "platformer", "jump_height"}, 20 + ++edits * 0.001);
                retaker.ask({run, "", edited});
                return answers.size() >= 3;
            },
            patience));
        QVERIFY(QTest::qWaitFor([&] { return !retaker.isBusy(); }, patience));
        TrailTracer newest(edited, run.take, "");
        newest.advance({}, 50);
        QVERIFY(retaker.answer().after->points[50].position == newest.trail().points[50].position);
    }

    void theOldTrailHasTheEditsThatWereMadeDuringTheRun() {
        GameScene scene(gapMap());
        RecordedRun played(scene.project(), takeOf(leap), "take");
        placeSlab(scene, "168, 120");
        while (played.replaying()) {
            if (played.ticks() == 50) {
                played.apply(scene.project());
            }
            played.step();
        }
        const Ptr<Footage> footage = played.footage();
        Retaker retaker;
        const auto answerFor = [&](const Project& now) {
            retaker.ask({{1, footage->take(), footage->project(), footage}, "", now});
            return QTest::qWaitFor([&] { return !retaker.isBusy(); }, patience) ? retaker.answer() : Retake();
        };
        const Retake same = answerFor(scene.project());
        const World& world = played.game().world();
        QVERIFY(same.before->points.back().position == world.position(world.player()));
        QVERIFY(same.before->moments.empty() && !same.parting);
        const Retake undone = answerFor(footage->project());
        QVERIFY(undone.parting && undone.after->moments.size() == 1);
    }

    void aScriptThatChangesOrFailsShows() {
        GameScene scene;
        scene.placeScripted("wind", {400, 40}, "");
        const Desk desk(scene.project());
        desk.record("60 right");
        const auto write = [&](const std::string& source) {
            desk.bench->workspace().edit(
                "Type", [&](const Project& project) { return project.with("wind", Script(source)); });
        };
        write("function tick() if game.ticks() == 20 then game.player().x = 20 end end");
        QVERIFY(desk.awaitLegend("They part at tick 21"));
        write("function tick(");
        QVERIFY(desk.awaitLegend("scripts/wind.lua:1"));
    }

    void aSavedTakeHasATrailOrSaysWhyNot() {
        const Desk desk(gapWithSlab().with("leap", takeOf(leap)).with("lost", takeOf("5", "cave")));
        const auto choose = [&](const QString& take) {
            auto* menu = desk.bench->findChild<QMenu*>("trailSources");
            emit menu->aboutToShow();
            const QList<QAction*> actions = menu->actions();
            (*std::ranges::find(actions, take, &QAction::text))->trigger();
        };
        choose("lost");
        QVERIFY(desk.awaitLegend("no level \"cave\""));
        choose("leap");
        QVERIFY(desk.awaitLegend("As played: 1 death"));
        desk.bench->tabs().closeAll();
        desk.bench->open({AssetKey{AssetKind::Level, "main"}});
        QVERIFY(desk.awaitLegend("1 death"));
        desk.bench->workspace().edit("Delete", [](const Project& project) {
            return project.without({AssetKind::Take, "leap"});
        });
        QCOMPARE(desk.legend().trimmed(), "");
    }

    void hoveringShowsWhereAJumpLands() {
        const Desk desk(GameScene().project());
        desk.hover({340, 100});
        const auto landsOnBothSides = [&] {
            return desk.shows({270, 112}, inks::safe, 6) && desk.shows({410, 112}, inks::safe, 6);
        };
        desk.canvas().setView({300, 70}, 2);
        desk.hover({341, 100});
        QVERIFY(desk.await(landsOnBothSides));

        QTest::mousePress(desk.bench->windowHandle(), Qt::LeftButton, {}, desk.at({341, 100}));
        QVERIFY(!landsOnBothSides());
        desk.type(Qt::Key_Escape);
        QTest::mouseRelease(desk.bench->windowHandle(), Qt::LeftButton, {}, desk.at({341, 100}));
        QVERIFY(desk.await(landsOnBothSides));
        desk.type(Qt::Key_J);
        QVERIFY(!landsOnBothSides());
    }

    void testersTakesComeBackAsHeat() {
        const Desk desk;
        const QString game =
            exportGame(desk.bench->project(), desk.folder("jeu d'été"), {.recordsTakes = true}).executable;
        const QDir sent(desk.folder("jeu d'été/takes-to-send"));
        QVERIFY(outputOf(game, {"--headless", "--ticks", "3"}).startsWith("ticks 3"));
        QVERIFY(!sent.exists());
        QVERIFY(outputOf(game, {"--ticks", "3"}).contains(sent.path()));

        saveProject(FolderFiles(desk.folder("tester")), {}, Project().with("leap", takeOf(leap)));
        const QString printed =
            outputOf(game, {"--headless", "--record", "--take", desk.folder("tester/takes/leap.take.yaml")});
        const QStringList files{sent.filePath(sent.entryList(QDir::Files).value(0)),
                                sent.filePath(sent.entryList(QDir::Files).value(1))};
        QCOMPARE(sent.entryList(QDir::Files).size(), 2);
        const QString recorded = printed.section('\n', 0, 0).section(" as ", 1);
        QCOMPARE(outputOf(game, {"--headless", "--take", recorded}), printed.section('\n', 1));

        desk.bench->command("trail.import")->setData(files + QStringList{game});
        desk.bench->trigger("trail.import");
        QVERIFY(desk.awaitLegend("2 runs", "heatLegend"));
        QVERIFY(desk.legend("heatLegend").contains("1 in 1 place"));
        QCOMPARE(desk.problems.size(), 1U);
        const QColor death = inks::death.darker(150);
        QVERIFY(desk.shows({175, 128}, death, 20));
        desk.bench->findChild<QCheckBox*>("deaths")->click();
        QVERIFY(!desk.shows({175, 128}, death, 20));
        desk.record("20 left");
        QVERIFY(desk.awaitLegend("3 runs", "heatLegend"));

        desk.bench->workspace().undo();
        QVERIFY(desk.bench->project().names(AssetKind::Take).empty());

        exportGame(desk.bench->project(), desk.folder("jeu d'été"));
        QCOMPARE(outputOf(game, {"--ticks", "3"}), "");
    }
};

RETAKE_TEST(CanvasTest)
#include "canvas_test.moc"
