#include "editor/analysis/replay.h"
#include "editor/core/images.h"
#include "editor/ui/playtest/live_game.h"
#include "editor/ui/playtest/recordings.h"
#include "editor/ui/playtest/rewinder.h"
#include "editor/ui/playtest/timeline_track.h"
#include "runtime/base/random.h"
#include "tests/editor/playtest/studio.h"

#include <QComboBox>
#include <QFileDialog>
#include <QImageReader>
#include <QLineEdit>
#include <QToolButton>

using namespace retake;
using namespace retake::test;

namespace {

/// Who runs right picks up a coin, and falls short of the flag.
GameScene gapScene() {
    GameScene scene({"", "", "", "", "", "", "  @", "######      ####"});
    scene.place("id: coin, name: <b>coin, prefab: block, position: [72, 112], components: {pickup: {}}");
    scene.place("id: flag, prefab: block, position: [232, 112], components: {goal: {}}");
    return scene;
}

Take takeOf(const std::string& inputs, const std::string& level = "main") {
    return Take(Props<TakeProps>::of({.level = level, .inputs = inputs}));
}

/// A studio whose game waits at the end of a run of 200 ticks to the right.
struct Rewound : Studio {
    explicit Rewound(const GameScene& scene)
        : Studio(scene.project()),
          recordings(Recordings::of(*bench)),
          rewinder(*bench->findChild<Rewinder*>()),
          track(static_cast<TimelineTrack*>(bench->findChild<QWidget*>("timelineTrack"))) {
        // With room for the view's notice under the screen.
        bench->resize(1366, 1000);
        emit recordings.watchRequested(takeOf("200 right\n"), "dash", 200);
        QVERIFY(awaitRun(1, 200));
    }

    [[nodiscard]] bool awaitRun(int number, std::int64_t tick) const {
        return await([=, this] {
            return recordings.current() && recordings.current()->number == number &&
                   recordings.shownTick() >= tick && !rewinder.isRewound();
        });
    }
    std::int64_t tick() const { return recordings.shownTick().value_or(-1); }
    QPoint onRuler(std::int64_t at) const { return {roundToInt(track->xOf(at)), 5}; }
    void click(const QString& command) const {
        QTest::mouseClick(bench->findChild<QToolButton*>(command + ".button"), Qt::LeftButton);
    }
    void edit(const GameScene& scene) const {
        bench->workspace().edit("Edit", [&](const Project& project) {
            return project.withSlot(scene.project().slot(AssetKind::Level, "main"));
        });
    }
    Moment first(Moment::Kind kind) const {
        const std::vector<Moment> moments = rewinder.shown()->footage->moments();
        const auto found = std::ranges::find(moments, kind, &Moment::kind);
        return found == moments.end() ? Moment() : *found;
    }

    /// Whether the widget shows what a game of its own does after running right that long.
    bool shows(const GameScene& content, std::int64_t ticks) const {
        GameScene scene;
        scene.edit(content.project());
        scene.play(ticks > 0 ? std::to_string(ticks) + " right" : "");
        const QImage image = shown();
        return image == viewOf(scene.frame()).scaled(image.size()).convertToFormat(QImage::Format_RGB32);
    }

    Recordings& recordings;
    Rewinder& rewinder;
    TimelineTrack* track;
};

} // namespace

class RewindTest : public QObject {
    Q_OBJECT

private slots:
    void draggingAndSteppingShowEarlierTicksAtOnce() {
        Rewound studio(gapScene());
        QTest::mousePress(studio.track, Qt::LeftButton, {}, studio.onRuler(150));
        QVERIFY(std::abs(studio.tick() - 150) <= 1);
        QVERIFY(studio.shows(gapScene(), studio.tick()));
        QTest::mouseMove(studio.track, studio.onRuler(30));
        QTest::mouseRelease(studio.track, Qt::LeftButton, {}, studio.onRuler(30));
        const std::int64_t tick = studio.tick();
        QVERIFY(std::abs(tick - 30) <= 1);
        QVERIFY(studio.shows(gapScene(), tick));
        QVERIFY(studio.view->notice().startsWith("Rewound"));

        studio.type(Qt::Key_Left);
        studio.type(Qt::Key_F10, Qt::ShiftModifier);
        studio.click("play.back");
        QCOMPARE(studio.tick(), tick - 3);
        studio.type(Qt::Key_F10);
        studio.type(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(studio.tick(), tick + 58);
        QVERIFY(studio.shows(gapScene(), tick + 58));
        studio.type(Qt::Key_F4);
        studio.type(Qt::Key_F4);
        QCOMPARE(studio.tick(), 0);
        QVERIFY(studio.shows(gapScene(), 0));

        studio.bench->findChild<QComboBox*>("speedChooser")->setCurrentText("8×");
        studio.type(Qt::Key_Space);
        QVERIFY(studio.awaitRun(1, 200));
        QVERIFY(!studio.rewinder.isWatching() && studio.shows(gapScene(), 200));
        QCOMPARE(studio.recordings.all().size(), 1);
    }

    void marksTellWhatHappenedAndAClickGoesThere() {
        Rewound studio(gapScene());
        const std::int64_t death = studio.first(Moment::Kind::Death).tick;
        const std::int64_t pickup = studio.first(Moment::Kind::Pickup).tick;
        QVERIFY(pickup > 0 && death > pickup);
        const QPoint nearDeath(studio.onRuler(death).x() + 3, studio.track->marksY());
        QCOMPARE(studio.track->tipAt(nearDeath), timeText(death) + " · Died");
        QVERIFY(studio.track->tipAt(QPoint(studio.onRuler(pickup).x(), nearDeath.y()))
                    .endsWith("Picked up <b>coin"));
        QTest::mouseClick(studio.track, Qt::LeftButton, {}, nearDeath);
        QCOMPARE(studio.tick(), death);
        studio.type(Qt::Key_PageUp);
        QCOMPARE(studio.tick(), pickup);

        const double before = studio.track->xOf(death + 10) - studio.track->xOf(death);
        const QPointF at(studio.track->xOf(death), 5);
        QWheelEvent wheel(at, studio.track->mapToGlobal(at), {}, {0, 480}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(studio.track, &wheel);
        QVERIFY(std::abs(studio.track->xOf(death) - at.x()) < 0.01);
        QVERIFY(studio.track->xOf(death + 10) - at.x() > 4 * before);
    }

    void missRewindMendResumeAndFinish() {
        GameScene scene = gapScene();
        Rewound studio(scene);
        emit studio.recordings.seekRequested(20);
        for (int x = 6; x < 12; ++x) {
            scene.paint({x, 7}, '#');
            studio.edit(scene);
        }
        QVERIFY(studio.shows(gapScene(), 20));

        studio.click("play.resume");
        QVERIFY(studio.view->hasFocus());
        studio.hold(Qt::Key_Right);
        QVERIFY(studio.await([&] { return studio.status().won; }));
        studio.type(Qt::Key_F9);
        QCOMPARE(studio.status().deaths, 0);
        QCOMPARE(studio.first(Moment::Kind::Edit).tick, 20);
        QVERIFY(!studio.console().contains("not what it was"));

        emit studio.recordings.refreshRequested();
        QCOMPARE(studio.recordings.all().size(), 2);
        QCOMPARE(studio.recordings.all()[0].take.props->inputs, std::string("200 right\n"));
        bool won = false;
        replay(studio.bench->project(), studio.recordings.current()->take, "take", {},
               [&](const Game& game, const GameOutput&) { return !(won = game.won()); });
        QVERIFY(won);

        auto* chooser = studio.bench->findChild<QComboBox*>("runChooser");
        QVERIFY(chooser->currentText().contains("from 1 at 0.3 s"));
        QTest::keyClick(chooser, Qt::Key_Up);
        QCOMPARE(studio.recordings.current()->number, 1);
        QVERIFY(studio.shows(gapScene(), 200));
    }

    void theSameInputGoesOnAgainstTheEdit() {
        GameScene scene = gapScene();
        Rewound studio(scene);
        emit studio.recordings.seekRequested(20);
        for (int x = 6; x < 12; ++x) {
            scene.paint({x, 7}, '#');
        }
        studio.edit(scene);
        studio.bench->findChild<QComboBox*>("speedChooser")->setCurrentText("8×");
        studio.type(Qt::Key_F9, Qt::ShiftModifier);
        QVERIFY(studio.awaitRun(2, 200));
        QCOMPARE(studio.status().phase, RunPhase::TakeEnded);
        QVERIFY(studio.status().won && studio.shows(scene, 200));

        emit studio.recordings.seekRequested(10);
        studio.click("play.retake");
        QVERIFY(studio.awaitRun(3, 10));
        QVERIFY(studio.shows(scene, 10) && !studio.rewinder.shown()->footage->wasEdited());
        QTest::mouseClick(studio.track, Qt::LeftButton, {}, studio.onRuler(120));
        QVERIFY(studio.awaitRun(3, 119));
        QCOMPARE(studio.status().phase, RunPhase::Paused);
        QVERIFY(studio.tick() <= 121 && studio.shows(scene, studio.tick()));
    }

    void aKeyPlaysOnFromTheShownTick() {
        Rewound studio(gapScene());
        for (int count = 0; count < 3; ++count) {
            studio.type(Qt::Key_F4);
        }
        studio.hold(Qt::Key_Left);
        QVERIFY(studio.awaitRun(2, 25));
        studio.type(Qt::Key_F5, Qt::ShiftModifier);
        const std::string inputs = studio.recordings.current()->take.props->inputs;
        QVERIFY2(QRegularExpression("^20 right\n\\d+ left").match(QString::fromStdString(inputs)).hasMatch(),
                 inputs.c_str());
        QCOMPARE(studio.recordings.shownTick(), std::nullopt);

        // A stopped run opens again.
        emit studio.recordings.seekRequested(12);
        QVERIFY(studio.playtest->isVisible() && studio.shows(gapScene(), 12));
        studio.type(Qt::Key_F9);
        QVERIFY(studio.awaitRun(3, 13));
    }

    void theConsoleActsOnTheShownTickAndIsRepeatedByResuming() {
        Rewound studio(gapScene());
        auto* line = studio.bench->findChild<QLineEdit*>("consoleInput");
        const auto enter = [&](const QString& source) {
            QTest::keyClicks(line, source);
            QTest::keyClick(line, Qt::Key_Return);
        };
        emit studio.recordings.seekRequested(40);
        enter("vars.luck = game.ticks() + 700");
        QVERIFY(studio.awaitRun(2, 40));
        studio.type(Qt::Key_F10);
        studio.type(Qt::Key_F10);
        QVERIFY(studio.awaitRun(2, 42));
        QCOMPARE(studio.first(Moment::Kind::Edit).title,
                 std::string("by Lua: vars.luck = game.ticks() + 700"));

        studio.type(Qt::Key_F10, Qt::ShiftModifier);
        enter("vars.luck");
        QVERIFY(studio.awaitPrinted("740"));
        QVERIFY(studio.awaitRun(3, 41));
        QCOMPARE(studio.status().phase, RunPhase::Paused);
    }

    void resumingCanBeCalledOff() {
        Rewound studio(gapScene());
        emit studio.recordings.seekRequested(50);
        studio.bench->trigger("play.pause");
        studio.bench->trigger("play.pause");
        QVERIFY(!LiveGame::of(*studio.bench).isRunning());
        QVERIFY(studio.shows(gapScene(), 50));
        studio.type(Qt::Key_F9, Qt::ShiftModifier);
        QVERIFY(studio.awaitRun(2, 51));
    }

    void aResumedGameThatIsNotWhatItWasSaysSo() {
        Rewound studio(gapScene());
        LiveGame::of(*studio.bench).run([](World& world) { world.setVariable("unlogged", 1); });
        studio.bench->findChild<QComboBox*>("speedChooser")->setCurrentText("8×");
        studio.type(Qt::Key_F9);
        QVERIFY(studio.awaitRun(1, 250));
        emit studio.recordings.seekRequested(245);
        studio.type(Qt::Key_F9);
        QVERIFY(studio.awaitPrinted("not what it was, by tick 240"));
    }

    void commandsInAnyOrderLeaveEveryRunResumable() {
        GameScene scene = gapScene();
        Rewound studio(scene);
        constexpr std::array commands{"start", "pause",  "step",   "restart", "stop",   "skip",  "rewind",
                                      "back",  "resume", "follow", "watch",   "retake", "faster"};
        Random random(1);
        for (int count = 0; count < 300; ++count) {
            const int choice = random.between(0, int(commands.size()) + 3) - int(commands.size());
            if (choice < 0) {
                studio.bench->trigger(QString("play.") + commands.at(-choice - 1));
            } else if (choice == 0) {
                emit studio.recordings.seekRequested(random.between(0, 250));
            } else if (choice == 1) {
                studio.rewinder.choose(random.between(0, int(studio.rewinder.runs().size()) - 1));
            } else if (choice == 2) {
                scene.paint({random.between(2, 12), 7}, count % 2 == 0 ? '#' : ' ');
                studio.edit(scene);
            } else {
                LiveGame::of(*studio.bench).change([count](World& world) {
                    world.setVariable("count", count);
                });
            }
            QTest::qWait(random.between(0, 1) * 8);
        }
        studio.bench->trigger("play.stop");
        for (const KeptRun& run : studio.rewinder.runs()) {
            RecordedRun again(Resumption{run.footage, run.footage->length()});
            while (again.catchUp()) {
            }
            QCOMPARE(again.differsAt(), std::nullopt);
        }
    }

    void aSelectedStretchIsSavedAsAGif() {
        Rewound studio(gapScene());
        QTest::mousePress(studio.track, Qt::LeftButton, Qt::ShiftModifier, studio.onRuler(100));
        QTest::mouseMove(studio.track, studio.onRuler(40));
        QTest::mouseRelease(studio.track, Qt::LeftButton, Qt::ShiftModifier, studio.onRuler(40));
        const TickRange selected = studio.rewinder.selection().value();
        QVERIFY(std::abs(selected.first - 40) <= 1 && std::abs(selected.last - 100) <= 1);

        const QString path = studio.folder("chute é.gif");
        QTimer answer;
        answer.callOnTimeout([&] {
            QWidget* dialog = QApplication::activeModalWidget();
            if (qobject_cast<QFileDialog*>(dialog)) {
                dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
            }
            if (dialog) {
                static_cast<QDialog*>(dialog)->accept();
            }
        });
        answer.start(0);
        studio.click("play.gif");
        QVERIFY(studio.await([&] { return studio.bench->findChild<QWidget*>("gifSaver")->isHidden(); }));
        QImageReader reader(path);
        QCOMPARE(reader.imageCount(), (selected.last - selected.first) / 2 + 1);
        QCOMPARE(reader.size(), QSize(160, 96));
    }

    void aTakeForAMissingLevelOrADamagedOneSaysSo() {
        GameScene scene;
        scene.add(AssetKind::Take, "lost", "seed: 1\nlevel: gone\ninputs: 3 right\n");
        Studio studio(scene.project());
        Recordings& recordings = Recordings::of(*studio.bench);
        const auto faultOf = [&](const Take& take, const QString& title) {
            emit recordings.watchRequested(take, title, {});
            const bool stopped = studio.await([&] { return !studio.playtest->status(); });
            return stopped ? QString::fromStdString(studio.problems.at(0).text()) : QString();
        };
        const QString missing = faultOf(*scene.project().find<Take>("lost"), "lost");
        QVERIFY2(missing.startsWith("takes/lost.take.yaml:2:") && missing.contains("\"gone\""),
                 qPrintable(missing));
        const QString damaged = faultOf(takeOf("3 right\nright 4\n"), "a route");
        QVERIFY2(damaged.startsWith("a route:") && damaged.contains("a number of ticks"),
                 qPrintable(damaged));
        QVERIFY(recordings.all().empty());
    }
};

RETAKE_TEST(RewindTest)
#include "rewind_test.moc"
