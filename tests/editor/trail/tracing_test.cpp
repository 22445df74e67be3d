#include "editor/analysis/heat.h"
#include "editor/analysis/jump_arc.h"
#include "editor/analysis/take_import.h"
#include "editor/core/edits.h"
#include "runtime/storage/disk.h"
#include "tests/editor/trail/gap.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

using namespace retake;
using namespace retake::test;

namespace {

Trail trailOf(const GameScene& scene, const std::string& inputs) {
    TrailTracer tracer(scene.project(), takeOf(inputs), "take");
    tracer.advance({});
    tracer.goOn();
    return tracer.trail();
}

const JumpArc& arcOf(const Jumps& jumps, int direction, JumpArc::Kind kind = JumpArc::Kind::Held) {
    return *std::ranges::find_if(
        jumps.arcs, [&](const JumpArc& arc) { return arc.kind == kind && arc.direction == direction; });
}

int runsAt(const LevelHeat& heat, Vec2 pixel) {
    const auto found =
        std::ranges::find(heat.squares, (pixel / LevelHeat::side).floored(), &LevelHeat::Square::place);
    return found == heat.squares.end() ? 0 : found->runs;
}

} // namespace

class TracingTest : public QObject {
    Q_OBJECT

private slots:
    void aTrailIsWhereTheGameHadTheHero() {
        GameScene scene = busyScene();
        const Trail trail = trailOf(scene, "40 right\n20 right jump\n90 right\n");
        QCOMPARE(trail.takeLength, 150);
        for (int tick = 0; tick < 150; ++tick) {
            QVERIFY(trail.points[tick].position == scene.position());
            QCOMPARE(trail.looks[trail.points[tick].look].clip, scene.world().clip(scene.entity("hero")));
            scene.play(tick >= 40 && tick < 60 ? "1 right jump" : "1 right");
        }
    }

    void itBreaksAtADeathAndAtAnotherLevel() {
        GameScene scene(gapMap());
        scene.addLevel("next", flatMap());
        scene.place("id: exit, position: [8, 112], components: {collider: {}, goal: {next_level: next}}");
        const Trail trail = trailOf(scene, std::string(leap) + "40 left\n");
        QCOMPARE(trail.moments.size(), 2U);
        const std::int64_t death = trail.moments[0].tick;
        QVERIFY(trail.points[death - 1].dies && trail.points[death - 1].position.y > 128);
        QVERIFY(trail.points[death].position == (Vec2{40, 112}));
        const std::int64_t goal = trail.moments[1].tick;
        QCOMPARE(trail.levels[trail.points[goal].level], std::string("next"));
        for (std::int64_t tick = 1; tick <= trail.lastTick(); ++tick) {
            QCOMPARE(trail.points[tick].joined, tick != death && tick != goal);
        }
    }

    void trailsPartAtTheFirstTickThatDiffers() {
        GameScene scene(gapMap());
        const Trail missed = trailOf(scene, leap);
        placeSlab(scene, "400, 40");
        QVERIFY(!partingOf(missed, trailOf(scene, leap)));

        placeSlab(scene, "168, 120");
        const Trail landed = trailOf(scene, leap);
        const std::int64_t parting = partingOf(missed, landed).value_or(1);
        QVERIFY(missed.points[parting - 1].position == landed.points[parting - 1].position);
        QVERIFY(!landed.points[parting - 1].grounded && landed.points[parting].grounded);
        QVERIFY(landed.moments.empty());
    }

    void aJumpThatTheTakeBreaksOffIsFollowedToItsEnd() {
        GameScene scene(gapMap());
        const char* halfway = "32 right\n15 right jump\n";
        QCOMPARE(trailOf(scene, halfway).moments.size(), 1U);
        placeSlab(scene, "168, 120");
        const Trail landed = trailOf(scene, halfway);
        QCOMPARE(landed.takeLength, 47);
        QVERIFY(landed.points.back().grounded && landed.points.back().position.x > 144);
        QCOMPARE(trailOf(scene, "10 right").lastTick(), 10);
    }

    void aRunThatGrowsOrIsStoppedGivesTheSameTrail() {
        const GameScene scene(gapMap());
        TrailTracer tracer(scene.project(), takeOf("20 right"), "take");
        const std::stop_source stopped;
        stopped.request_stop();
        QVERIFY(!tracer.advance(stopped.get_token()));
        QVERIFY(tracer.advance({}));
        QVERIFY(!tracer.extend(takeOf("19 right\n30 left")));
        QVERIFY(!tracer.extend(takeOf("10 right")));
        QVERIFY(tracer.extend(takeOf(leap)) && tracer.advance({}));
        QCOMPARE(tracer.trail().lastTick(), 130);
        QVERIFY(!partingOf(tracer.trail(), trailOf(scene, leap)));
    }

    void theArcIsTheJumpThatTheGameMakes() {
        GameScene scene;
        scene.edit(withField(scene.project(), {AssetKind::Prefab, "hero"},
                             {"components", "platformer", "jump_height"}, 70.0));
        scene.play("60 right");
        const Vec2 start = scene.position();
        const Jumps jumps = JumpTrial(scene.project(), "main").from(start - Vec2{0, 20});
        QVERIFY(jumps.onGround);
        const JumpArc& arc = arcOf(jumps, 1);
        for (std::size_t tick = 1; tick < arc.path.size(); ++tick) {
            scene.play("1 right jump");
            QVERIFY(((scene.position() - start) - (arc.path[tick] - arc.path[0])).length() < 0.01);
            QCOMPARE(scene.world().grounded(scene.entity("hero")), tick + 1 == arc.path.size());
        }
        QVERIFY(arc.end == JumpArc::End::Lands);
        QVERIFY(arcOf(jumps, 1, JumpArc::Kind::Tapped).path.size() < arc.path.size());
    }

    void anArcSaysHowItEnds() {
        GameScene scene(gapMap());
        const auto fromTheEdge = [&] { return JumpTrial(scene.project(), "main").from({92, 112}); };
        QVERIFY(arcOf(fromTheEdge(), 1).end == JumpArc::End::Dies);
        QVERIFY(arcOf(fromTheEdge(), -1).end == JumpArc::End::Lands);
        placeSlab(scene, "168, 120");
        QVERIFY(arcOf(fromTheEdge(), 1).end == JumpArc::End::Lands);
        scene.place("id: spikes, position: [164, 112], components: {collider: {}, hazard: {}}");
        QVERIFY(arcOf(fromTheEdge(), 1).end == JumpArc::End::Dies);

        scene.remove("slab");
        scene.remove("spikes");
        scene.remove("hero");
        scene.edit(withField(scene.project(), {AssetKind::Prefab, "hero"},
                             {"components", "platformer", "air_jumps"}, 3));
        QVERIFY(arcOf(fromTheEdge(), 1, JumpArc::Kind::WithAirJumps).end == JumpArc::End::Lands);
        QVERIFY(JumpTrial(GameScene(flatMap(), "gravity: 0").project(), "main").from({40, 100}).arcs.empty());
    }

    void heatCountsRunsAndGathersDeaths() {
        const GameScene scene(gapMap());
        Heat heat;
        for (const std::string& inputs :
             {std::string(leap) + leap, std::string(leap), std::string("15 left")}) {
            addHeat(heat, heatOf(trailOf(scene, inputs)));
        }
        const LevelHeat& level = heat["main"];
        QCOMPARE(level.runs, 3);
        QCOMPARE(runsAt(level, {40, 104}), 3);
        QCOMPARE(runsAt(level, {80, 104}), 2);
        QCOMPARE(runsAt(level, {22, 104}), 1);
        QCOMPARE(runsAt(level, {300, 104}), 0);
        QCOMPARE(level.deaths.size(), 1U);
        QCOMPARE(level.deathCount(), 3);
    }

    void filesThatAreNoUseAreNamedWithTheirLine() {
        const QTemporaryDir folder;
        QStringList files;
        const auto add = [&](const QString& name, const std::string& text) {
            files << folder.filePath(name);
            writeFile(files.back().toStdString(), text);
        };
        add("zoë (1).take.yaml", "\xef\xbb\xbflevel: main\r\ninputs: |\r\n  5 right\r\n  3\r\n");
        add("again.take.yaml", "level: main\ninputs: |\n  5 right\n  3\n");
        add("old.take.yaml", "inputs: 4 left");
        add("lost.take.yaml", "seed: 1\nlevel: cave\ninputs: 4 left");
        add("bad.take.yaml", "level: main\ninputs: |\n  4 left\n  4 fly\n");
        add("cut.take.yaml", "level: main\n");
        add("noise.take.yaml", "\x89PNG [{");
        files << folder.filePath("gone.take.yaml");
        const Project project = GameScene().project().with("old", takeOf("9 jump"));

        const ReadTakes read = readTakeFiles(project, files);
        QCOMPARE(read.known, 1);
        QVERIFY(withTakes(project, read).names(AssetKind::Take) ==
                (std::vector<std::string>{"old", "old-2", "zoë (1)"}));
        QCOMPARE(read.refusals.size(), 5U);
        QVERIFY(read.refusals[0].text().starts_with("lost.take.yaml:2: error: no level \"cave\""));
        QVERIFY(read.refusals[1].text().starts_with("bad.take.yaml:4: error: no action \"fly\""));
        QVERIFY(read.refusals[2].message.find("no inputs") != std::string::npos);
    }
};

RETAKE_TEST(TracingTest)
#include "tracing_test.moc"
