#include "editor/analysis/footage_gif.h"
#include "editor/analysis/recorded_run.h"
#include "editor/core/images.h"
#include "runtime/base/random.h"
#include "runtime/input/input_queue.h"
#include "tests/editor/samples/sample.h"
#include "tests/support/scenes.h"

#include <QBuffer>
#include <QImageReader>

using namespace retake;
using namespace retake::test;

namespace {

struct Hashes {
    std::uint64_t state;
    std::uint64_t frame;

    friend bool operator==(Hashes, Hashes) = default;
};

/// Drawn as an export draws it, with no part for the footage.
Hashes hashesOf(RecordedRun& run) {
    Surface screen(run.run().screenSize());
    run.run().render(screen);
    return {run.game().stateHash(), screen.hash()};
}

Surface keptFrame(const Footage& footage, std::int64_t tick) {
    static Compositor compositor;
    Surface screen;
    footage.picture(tick).value().drawOn(screen, compositor);
    return screen;
}

Take takeOf(const std::string& inputs) {
    return Take(Props<TakeProps>::of({.inputs = inputs}));
}

std::unique_ptr<RecordedRun> resumed(const Resumption& from, const RecordedRun::Controls& controls = {}) {
    auto run = std::make_unique<RecordedRun>(from, controls);
    while (run->catchUp()) {
    }
    return run;
}

void execute(RecordedRun& run, const std::string& source, DebugScope scope = {}) {
    run.intervene("by Lua", [=](World&, ScriptDebugger& debugger) { debugger.execute(scope, source); });
}

/// Its count lives only in Lua's heap, and shows in its place and in what it draws.
std::string wanderer(int stride) {
    return "function tick(self)\n"
           "    self.count = (self.count or 0) + " +
           std::to_string(stride) +
           "\n"
           "    local lift = math.random(3)\n"
           "    self.x = 20 + self.count % 100 + lift\n"
           "    draw.text(tostring(self.count), 4, 4, {screen = true})\n"
           "end\n";
}

/// Does one of all that a designer can do to a running game.
void meddle(RecordedRun& run, GameScene& scene, Random& random) {
    const int number = random.between(1, 25);
    switch (random.between(0, 5)) {
    case 0:
        scene.paint({number, random.between(4, 7)}, number % 2 == 0 ? '#' : ' ');
        break;
    case 1:
        scene.place("id: moved, prefab: block, position: [" + std::to_string(16 * number) +
                    ", 90], rotation: 30, components: {collider: {size: [16, 16], solid: true}}");
        break;
    case 2:
        scene.add(AssetKind::Script, "wanderer", wanderer(number));
        break;
    case 3:
        execute(run, "game.player().y = game.player().y - math.random(20)");
        break;
    case 4:
        run.intervene("tuning",
                      [number](World& world, ScriptDebugger&) { world.setVariable("luck", number); });
        break;
    default:
        QVERIFY_THROWS_EXCEPTION(Failure, run.intervene("refused", [](World& world, ScriptDebugger&) {
            world.setVariable("not a name", 1);
        }));
    }
    run.apply(scene.project());
}

} // namespace

class FootageTest : public QObject {
    Q_OBJECT

private slots:
    void lightWeatherParticlesAndFogAreRightAfterARewind() {
        const Project project = Sample("dungeon").project;
        RecordedRun run(project, require<Take>(project, "finish"), "finish");
        const Ptr<Footage> footage = run.footage();
        std::map<std::int64_t, Hashes> seen;
        while (run.replaying()) {
            run.step();
            if (run.ticks() % 23 == 0) {
                seen.emplace(run.ticks(), hashesOf(run));
            }
        }
        for (const auto& [tick, hashes] : seen) {
            QCOMPARE(keptFrame(*footage, tick).hash(), hashes.frame);
        }
        QVERIFY(footage->pictureBytes() * 3600 * ticksPerSecond / footage->length() <
                Footage::mostPictureBytes);
        for (const std::size_t part : {1, 2, 3}) {
            const auto& [tick, hashes] = *std::next(seen.begin(), std::ptrdiff_t(seen.size() * part / 4));
            QCOMPARE(hashesOf(*resumed({footage, tick, true})), hashes);
        }
    }

    void thePlatformerIsKeptPixelForPixelAndResumesAnywhere() {
        const Project project = Sample("platformer").project;
        RecordedRun run(project, require<Take>(project, "finish"), "finish");
        const Ptr<Footage> footage = run.footage();
        std::map<std::int64_t, Hashes> seen{{0, hashesOf(run)}};
        Random random(1);
        while (run.replaying()) {
            run.step();
            if (random.between(0, 7) == 0 || !run.replaying()) {
                seen.emplace(run.ticks(), hashesOf(run));
            }
        }
        for (const auto& [tick, hashes] : seen) {
            QCOMPARE(keptFrame(*footage, tick).hash(), hashes.frame);
        }
        QVERIFY(!footage->picture(-1) && !footage->picture(footage->length() + 1));
        QCOMPARE(footage->standing(0), (Standing{"highland", 0, false}));
        QVERIFY(footage->standing(footage->length()).won);
        QCOMPARE(std::ranges::count(footage->moments(), Moment::Kind::Level, &Moment::kind), 2);
        QVERIFY(footage->pictureBytes() * 3600 * ticksPerSecond / footage->length() <
                Footage::mostPictureBytes);

        for (int count = 0; count < 3; ++count) {
            const auto& [tick, hashes] = *std::next(seen.begin(), random.between(0, int(seen.size()) - 1));
            const auto again = resumed({footage, tick, true});
            QCOMPARE(again->differsAt(), std::nullopt);
            QCOMPARE(hashesOf(*again), hashes);
            while (again->replaying()) {
                again->step();
            }
            QCOMPARE(hashesOf(*again), seen.rbegin()->second);
            QCOMPARE(again->footage()->take().props->inputs, footage->take().props->inputs);
        }
    }

    void resumingRepeatsLiveEditsAtTheirTicks_data() {
        QTest::addColumn<int>("seed");
        for (const int seed : {1, 2, 3}) {
            QTest::addRow("seed %d", seed) << seed;
        }
    }

    void resumingRepeatsLiveEditsAtTheirTicks() {
        QFETCH(int, seed);
        Random random(seed);
        GameScene scene = busyScene();
        scene.placeScripted("wanderer", {30, 60}, wanderer(1));
        auto run = std::make_unique<RecordedRun>(scene.project(), takeOf(busyInputs), "take");
        std::vector<Hashes> seen{hashesOf(*run)};
        // Each round goes on from somewhere in the one before, so that resumed runs are resumed too.
        for (int round = 0; round < 3; ++round) {
            while (run->replaying()) {
                if (random.between(0, 19) == 0) {
                    meddle(*run, scene, random);
                    // As a paused game shows an edit in the tick that it waits at.
                    if (random.between(0, 1) == 0) {
                        run->picture();
                        seen.back() = hashesOf(*run);
                    }
                }
                run->step();
                seen.push_back(hashesOf(*run));
            }
            QVERIFY(!run->game().scriptFailed());
            const Ptr<Footage> footage = run->footage();
            QVERIFY(footage->wasEdited());
            for (std::int64_t tick = 0; tick <= footage->length(); ++tick) {
                QCOMPARE(keptFrame(*footage, tick).hash(), seen[tick].frame);
            }
            for (int count = 0; count < 6; ++count) {
                const auto tick = random.between<std::int64_t>(0, footage->length());
                run = resumed({footage, tick, true});
                QCOMPARE(run->ticks(), tick);
                QCOMPARE(hashesOf(*run), seen[tick]);
                QCOMPARE(run->differsAt(), std::nullopt);
            }
            seen.resize(run->ticks() + 1);
        }
    }

    void whatWasDoneAtABreakpointIsRepeatedThere() {
        GameScene scene;
        scene.placeScripted("wanderer", {30, 60}, wanderer(1));
        const Project project = scene.project();
        std::optional<RecordedRun> run;
        int stops = 0;
        const auto onStop = [&](const ScriptStop& stop) {
            ++stops;
            if (stop.cause == ScriptStop::Cause::Breakpoint) {
                return Resume::StepOver;
            }
            execute(*run, "lift = 1000", {0});
            return Resume::Continue;
        };
        run.emplace(project, GameStart(), RecordedRun::Controls{nullptr, onStop});
        run->intervene("", [=](World&, ScriptDebugger& debugger) {
            debugger.setBreakpoints({{"scripts/wanderer.lua", 3, "self.count == 5"}}, project);
        });
        for (int tick = 0; tick < 5; ++tick) {
            run->step();
        }
        QCOMPARE(stops, 2);
        const World& world = run->game().world();
        QCOMPARE(world.position(world.findByName("wanderer")).x, 1025);

        const auto again = resumed({run->footage(), 5}, {nullptr, onStop});
        QCOMPARE(hashesOf(*again), hashesOf(*run));
        QCOMPARE(stops, 2);
        QVERIFY(!resumed({run->footage(), 4})->footage()->wasEdited());
    }

    void aChangeThatWasNotLoggedIsNoticed() {
        RecordedRun run(GameScene().project(), GameStart());
        while (run.ticks() < 100) {
            if (run.ticks() == 70) {
                run.game().world().setVariable("unseen", 1);
            }
            run.step();
            run.keepHash();
        }
        QCOMPARE(resumed({run.footage(), 70})->differsAt(), std::nullopt);
        QCOMPARE(resumed({run.footage(), 71})->differsAt(), 71);
    }

    void aResumedRunGoesOnByLiveInputAndLeavesTheOldOneAlone() {
        RecordedRun old(GameScene().project(), takeOf("50 right\n50 left\n"), "take");
        while (old.replaying()) {
            old.step();
        }
        const std::uint64_t later = keptFrame(*old.footage(), 35).hash();
        InputQueue keys;
        keys.press("space");
        keys.release("space");
        const auto fresh = resumed({old.footage(), 30}, {&keys, {}});
        for (int count = 0; count < 5; ++count) {
            fresh->step();
        }
        QCOMPARE(fresh->footage()->take().props->inputs, std::string("30 right\n1 jump\n4\n"));
        QCOMPARE(old.footage()->take().props->inputs, std::string("50 right\n50 left\n"));
        QCOMPARE(keptFrame(*old.footage(), 35).hash(), later);
        QCOMPARE(keptFrame(*fresh->footage(), 35).hash(), hashesOf(*fresh).frame);
    }

    void pastItsBoundARunForgetsItsOldestPicturesButStillResumesThere() {
        RecordedRun run(busyScene().project(), takeOf(busyInputs), "take");
        std::vector<Hashes> seen{hashesOf(run)};
        while (run.replaying()) {
            run.step();
            seen.push_back(hashesOf(run));
        }
        Footage& footage = *run.footage();
        footage.trimPictures(Footage::mostPictureBytes);
        const std::size_t bound = footage.pictureBytes() / 2;
        footage.trimPictures(bound);
        QVERIFY(footage.pictureBytes() <= bound);
        const std::int64_t first = footage.firstPicture();
        QVERIFY(first > 100 && !footage.picture(first - 1));
        QCOMPARE(keptFrame(footage, first).hash(), seen[first].frame);
        QVERIFY_THROWS_EXCEPTION(Failure, gifOf(footage, {0, 10}, 1));

        const auto again = resumed({run.footage(), 100, true});
        QCOMPARE(hashesOf(*again), seen[100]);
        again->step();
        QCOMPARE(keptFrame(*again->footage(), 101).hash(), seen[101].frame);
    }

    void aGifHoldsEverySecondPictureOfItsStretch() {
        RecordedRun run(GameScene().project(), takeOf("90 right\n"), "take");
        while (run.replaying()) {
            run.step();
        }
        QByteArray bytes = QByteArray::fromStdString(gifOf(*run.footage(), {20, 79}, 2).value());
        QBuffer file(&bytes);
        QImageReader reader(&file, "gif");
        QCOMPARE(reader.imageCount(), 30);
        int milliseconds = 0;
        for (int tick = 20; tick < 80; tick += 2) {
            QCOMPARE(reader.read().convertToFormat(QImage::Format_RGB32),
                     viewOf(keptFrame(*run.footage(), tick))
                         .scaled(320, 192)
                         .convertToFormat(QImage::Format_RGB32));
            milliseconds += reader.nextImageDelay();
        }
        QCOMPARE(milliseconds, 1000);

        std::stop_source stop;
        QVERIFY(!gifOf(*run.footage(), {20, 79}, 1, stop.get_token(), [&](int) { stop.request_stop(); }));
    }
};

RETAKE_TEST(FootageTest)
#include "footage_test.moc"
