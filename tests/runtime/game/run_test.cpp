#include "runtime/game/run.h"
#include "runtime/input/input_queue.h"
#include "runtime/storage/asset_text.h"
#include "runtime/storage/pack.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

#include <future>

using namespace retake;
using namespace retake::test;

namespace {

const std::string file = "takes/a.take.yaml";

Take takeOf(const std::string& text) {
    Diagnostics problems;
    return static_cast<const Take&>(*readAsset(AssetKind::Take, text, file, problems));
}

std::string closingLine(Run& run) {
    Surface frame(run.screenSize());
    run.render(frame);
    return run.closingLine(frame);
}

std::string replay(const Project& project, const Take& take, bool watched = false) {
    Run run(project, take, file);
    while (run.replaying()) {
        run.step();
        if (watched) {
            closingLine(run);
            run.game().world().solidAt({double(run.ticks()), 120});
        }
    }
    return closingLine(run);
}

Take busyTake(std::int64_t seed) {
    return Take(Props<TakeProps>::of({.seed = seed, .inputs = busyInputs}));
}

} // namespace

class RunTest : public QObject {
    Q_OBJECT

private slots:
    void gamesOnSeveralThreadsAgree() {
        const Project project = busyScene().project();
        auto first = std::async(std::launch::async, [&] { return replay(project, busyTake(5)); });
        auto second = std::async(std::launch::async, [&] { return replay(project, busyTake(5)); });
        const std::string line = replay(project, busyTake(5));
        QVERIFY(line.starts_with("ticks 600 state "));
        QCOMPARE(first.get(), line);
        QCOMPARE(second.get(), line);
        QVERIFY(replay(project, busyTake(6)) != line);
    }

    void twoGamesSteppedInTurnAgreeAtEveryTick() {
        GameScene first = busyScene();
        GameScene second = busyScene();
        for (int tick = 0; tick < 300; ++tick) {
            first.play("1 right");
            second.play("1 right");
            QCOMPARE(first.game().stateHash(), second.game().stateHash());
        }
        QCOMPARE(first.problems, "");
        QVERIFY(first.world().findByPrefab("ball").size() > 3);
    }

    void neitherWatchingNorPackingChangesTheGame() {
        const Project project = busyScene().project();
        const std::string line = replay(project, busyTake(1));
        QCOMPARE(replay(project, busyTake(1), true), line);
        QCOMPARE(replay(readPack(writePack(project), packFileName), busyTake(1)), line);
    }

    void theHashCoversTheStateButNotSourceText() {
        const std::vector<std::function<void(GameScene&)>> changes{
            [](GameScene&) {},
            [](GameScene& scene) {
                scene.world().setPosition(scene.entity("coin"), {60, 111.999});
            },
            [](GameScene& scene) { scene.world().setField(scene.entity("coin"), "pickup", "amount", 2); },
            [](GameScene& scene) { scene.world().setVariable("keys", 1); },
            [](GameScene& scene) {
                scene.world().setTile("tiles", {0, 8}, std::nullopt);
            },
            [](GameScene& scene) {
                scene.world().setVelocity(scene.entity("crate"), {1, 0});
            },
            [](GameScene& scene) { scene.world().random().unit(); }};
        std::set<std::uint64_t> hashes;
        for (const auto& change : changes) {
            GameScene scene = busyScene();
            change(scene);
            hashes.insert(scene.game().stateHash());
        }
        QCOMPARE(hashes.size(), changes.size());

        GameScene scene = busyScene();
        const std::uint64_t before = scene.game().stateHash();
        scene.add(AssetKind::Script, "lift", "function tick() end");
        QCOMPARE(scene.game().stateHash(), before);
    }

    void aRecordingReplaysAfterItIsSaved() {
        const Project project = busyScene().project();
        InputQueue queue;
        Run run(project, {.position = Vec2{50.25, 90}, .seed = 77, .variables = {{"score", 3}}}, &queue);
        Random random(3);
        for (int tick = 0; tick < 400; ++tick) {
            if (tick % 7 == 0) {
                const char* control = std::array{"left", "right", "d", "space"}[random.between(0, 3)];
                queue.set(control, random.unit() < 0.5);
                queue.movePointer({tick / 50, -3});
            }
            run.step();
        }
        const std::string text = writeAsset({AssetKind::Take, "a"}, run.recording())[0].bytes;
        QCOMPARE(replay(project, takeOf(text)), closingLine(run));
    }

    void liveInputTakesOverWhenTheTakeEnds() {
        InputQueue queue;
        Run run(GameScene().project(), takeOf("inputs: 3 left @1,2"), file, &queue);
        queue.press("d");
        for (int tick = 0; tick < 5; ++tick) {
            run.step();
        }
        QCOMPARE(run.recording().props->inputs, "3 left @1,2\n2 right @0,0\n");
    }

    void aFaultyTakeNamesItsLine_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("part");
        QTest::newRow("action") << "seed: 1\ninputs: |\n  3 left\n  2 fly\n" << 4 << "\"jump\"";
        QTest::newRow("count") << "inputs: |\n  left\n" << 2 << "number of ticks";
        QTest::newRow("negative") << "inputs: -3 left" << 1 << "number of ticks";
        QTest::newRow("pointer") << "inputs: 1 @3" << 1 << "@160,90";
        QTest::newRow("endless") << "inputs: 9000000000000000000" << 1 << "at most";
        QTest::newRow("level") << "seed: 1\nlevel: cave\n" << 2 << "\"main\"";
    }

    void aFaultyTakeNamesItsLine() {
        QFETCH(QString, text);
        QFETCH(int, line);
        QFETCH(QString, part);
        Diagnostic fault;
        try {
            const Run run(GameScene().project(), takeOf(text.toStdString()), file);
        } catch (const Failure& failure) {
            fault = failure.diagnostic;
        }
        QCOMPARE(fault.file, file);
        QCOMPARE(fault.line, line);
        QVERIFY2(QString::fromStdString(fault.message).contains(part), fault.message.c_str());
    }
};

RETAKE_TEST(RunTest)
#include "run_test.moc"
