#include "runtime/input/input_frame.h"
#include "runtime/script/easing.h"
#include "runtime/script/lua_host.h"
#include "runtime/script/reference.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

using namespace retake;
using namespace retake::test;

namespace {

/// `say` prints the tick first.
const std::string prelude = "function say(...) print(game.ticks(), ...) end ";

QString outcomeOf(const GameScene& scene) {
    return QString::fromStdString(scene.log + scene.problems).replace('\t', ' ').replace('\n', ", ");
}

/// Two seconds of a script whose `start` has `body` as its second line.
QString outcomeOf(const QString& body) {
    GameScene scene;
    scene.add(AssetKind::Prefab, "bat", "{tags: [foe], components: {collider: {}}}");
    scene.placeScripted("a", {100, 50}, prelude + "function start(self)\n" + body.toStdString() + "\nend",
                        "collider: {}");
    scene.play("121");
    return outcomeOf(scene);
}

void row(const char* body, const char* expected) {
    QTest::newRow(body) << body << expected;
}

} // namespace

class TasksTest : public QObject {
    Q_OBJECT

private slots:
    void prints_data() {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("expected");
        row("wait(0.5) say() wait(0) say() wait_ticks(3) say() coroutine.yield() say()", "30, 31, 34, 35");
        row("say(pcall(function() wait(1) return 'late' end))", "60 true late");
        row("say(wait_until(function() return game.ticks() == 7 end)) say(wait_until(game.won, 1)) "
            "say(wait_until(game.player))",
            "7 true, 67 false, 67 true");
        row("say(xpcall(function(n) wait(1) error(n, 0) end, function(n) return n + 1 end, 4)) "
            "say(xpcall(math.max, say, 1, 2))",
            "60 false 5, 60 true 2");
        row("timer.after(1, say, 'b', nil, 3) timer.after(1, say, 'c') timer.after(0.5, say, 'a')",
            "30 a, 60 b nil 3, 60 c");
        row("local t = timer.every(0.025, say) wait_ticks(7) timer.cancel(t) say(task.running(t))",
            "2, 3, 5, 6, 7 false");
        row("local t t = timer.every(0.5, function() say() timer.cancel(t) wait(1) say() end)", "30, 90");
        row("local t = task.start(function(n) say(n) wait(1) say(n) end, 5) say('on') wait_for(t) "
            "wait_for(t) say('done')",
            "0 5, 0 on, 60 5, 60 done");
        row("local t = task.start(wait, 9) timer.after(1, task.cancel, t) wait_for(t) say()", "60");
        row("local t t = task.start(function() wait(1) task.cancel(t) say() wait(0) say() end)", "60");
        row("timer.every(0.4, say) timer.after(0.5, self.destroy, self) wait(1) say()", "24");
        row("signal.on('go', say, 'heard') signal.send('go', 4) local n, from = wait_signal 'go' say(n, from "
            "== self) signal.send 'go'",
            "0 heard 4 entity 1 (a), 0 4 true, 1 heard nil entity 1 (a)");
        row("local co = coroutine.running() timer.after(0, coroutine.close, co) timer.after(1, say) "
            "wait(0.5) say()",
            "60");
        row("local t = tween.to(self, 1, {x = 160, y = 20}) wait_ticks(31) say(self.x, self.y) wait_for(t) "
            "say(self.x)",
            "31 131.0 34.5, 60 160.0");
        row("wait_for(tween.to(self.sprite, 1, {opacity = 0, tint = '#ff0000'}, 'out_back')) "
            "say(self.sprite.opacity, self.sprite.tint)",
            "60 0.0 #ff0000");
        row("tween.to(self.collider, 1, {size = {x = 76, y = 16}}) wait(0.5) say(self.collider.size.x)",
            "30 46.0");
        row("local t = {n = 0} vars.n = 0 tween.to(t, 1, {n = 3}) tween.to(vars, 1, {n = 3}) wait(0.25) "
            "say(t.n, vars.n)",
            "15 0.75 1");
        row("local t = tween.to(self, 2, {x = 0}) tween.to(self, 1, {x = 110}) wait_for(t) say() wait(1.5) "
            "say(self.x)",
            "1, 91 110.0");
        row("local e = game.spawn('bat', 0, 0) timer.after(0.5, e.destroy, e) wait_for(tween.to(e, 1, {x = "
            "9})) say()",
            "30");
        row("local near, far = game.spawn('bat', 110, 50), game.spawn('bat', 130, 80) "
            "say(#game.find_near(100, 42, 30), #game.find_near(100, 42, 32, 'foe'), "
            "#game.find_in(70, 12, 130, 72, 'foe'), game.find_nearest(150, 50, 'foe') == far, "
            "self:overlaps(near), self:overlaps(far), self:distance_to(near))",
            "0 2 2 2 true true false 10.0");
        row("local seen, list = {}, random.shuffle {1, 2, 3, 4, 5, 6, 7, 8} local order = table.concat(list) "
            "table.sort(list) "
            "for _ = 1, 200 do seen[random.integer(3, 1)] = true seen[random.pick {4, 5}] = true local n, x, "
            "y = random.number(2, 3), random.direction() "
            "assert(n >= 2 and n < 3 and random.chance(1) and not random.chance(0) and math.abs(x * x + y * "
            "y - 1) < 1e-9) end "
            "say(#seen, table.concat(list), order ~= '12345678', random.pick {})",
            "0 5 12345678 true nil");
    }

    void prints() {
        QFETCH(QString, body);
        QFETCH(QString, expected);
        QCOMPARE(outcomeOf(body), expected);
    }

    void failsAtItsLine_data() {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("part");
        const char* steps = "20 million steps";
        row("wait(1) error({})", "a table was raised");
        row("timer.after(1, function() local _ = self.none.x end)", "field 'none'");
        row("timer.after(1, self.destroy)", "expected an entity");
        row("task.start(function() wait(1) error('late', 0) end)", "late");
        row("coroutine.wrap(function() wait(1) end)()", "use task.start");
        row("table.sort({1, 2}, function() wait(1) end)", "use task.start");
        row("wait_until(function() return game.ticks() > 0 and wait(1) end)", "use task.start");
        row("self:destroy() function destroyed() timer.after(1, say) end", "send a signal");
        row("tween.to(self, 1, {x = 1}, 'quad')", "in_, out_ or in_out_");
        row("tween.to(self, 1, {z = 1})", "cannot tween \"z\" from a nil");
        row("tween.to(self, 1, {left = 1})", "can only be read");
        row("tween.to(self.sprite, 1, {opacity = 2})", "from 0 to 1");
        row("draw.line(0, 0, 1, 1, {colour = '#ffffff'})", "unknown key \"colour\"; a style has \"color\"");
        row("draw.box(0, 0, 1, 1, 'red')", "#ff8800");
        row("draw.sprite('hero', 0, 0, {clip = 'fly'})", "\"idle\"");
        row("draw.sprite('villain', 0, 0)", "\"hero\"");
        row("wait(1) while true do end", steps);
        row("wait(0) for _ = 1, 150000 do pcall(error) end", steps);
        row("timer.every(0, function() while true do pcall(error) end end)", steps);
        row("task.start(function() while true do pcall(task.start, function() while true do end end) end "
            "end)",
            steps);
        row("signal.on('s', function() string.find(('a'):rep(200), ('a*'):rep(30) .. 'b') end) signal.send "
            "'s'",
            steps);
        row("wait_until(function() while game.ticks() > 0 do end end)", steps);
        row("local _ <close> = setmetatable({}, {__close = function() while true do end end}) wait(0) while "
            "true do end",
            steps);
        row("tween.to(setmetatable({}, {__index = {n = 0}, __newindex = function() while true do end end}), "
            "1, {n = 1})",
            steps);
        row("while true do draw.circle(80, 48, 1e9, {fill = true}) end", steps);
        row("while true do local t = task.start(wait, 9) task.start(function() wait_for(t) end) "
            "task.cancel(t) end",
            "too many timers");
        row("local function f() task.start(f) end f()", "stack overflow");
        row("wait(0) local function f() return 1 + f() end f()", "stack overflow");
        row("local function f() timer.after(0, f) timer.after(0, f) end f()", "too many timers");
        row("local s = ('x'):rep(500000) timer.every(0, function() for i = 1, 50 do timer.after(99, say, s "
            ".. i) end end)",
            "128 MB");
    }

    void failsAtItsLine() {
        QFETCH(QString, body);
        QFETCH(QString, part);
        const QString outcome = outcomeOf(body);
        QVERIFY2(outcome.startsWith("scripts/a.lua:2: error: ") && outcome.contains(part),
                 qPrintable(outcome));
    }

    void aTickThatWaitsIsNotCalledAgainAndAnEditStartsItOver() {
        GameScene scene;
        scene.placeScripted("a", {}, prelude + "function tick() say('old') wait_ticks(4) end");
        scene.play("7");
        scene.add(AssetKind::Script, "a", prelude + "function tick() say('new') wait(9) end");
        scene.play("7");
        QCOMPARE(outcomeOf(scene), "0 old, 4 old, 7 new");
    }

    void anEditReachesTasksThroughGlobalsAndRestartsThoseOfTheTop() {
        const auto version = [](const std::string& word) {
            return prelude + "runs = (runs or 0) + 1 function speak(who) say(who, '" + word +
                   "', runs) end "
                   "timer.every(0.4, function() say('top', '" +
                   word +
                   "') end) "
                   "function start() timer.every(0.5, speak, 'timer') wait(1) speak('task') end";
        };
        GameScene scene;
        scene.placeScripted("a", {}, version("old"));
        scene.play("40");
        QCOMPARE(outcomeOf(scene), "24 top old, 30 timer old 1");
        scene.log.clear();
        scene.add(AssetKind::Script, "a", version("new"));
        scene.play("30");
        QVERIFY(scene.log.starts_with("scripts/a.lua was edited"));
        QVERIFY2(outcomeOf(scene).endsWith("calls., 60 timer new 2, 60 task new 2, 64 top new"),
                 scene.log.c_str());
    }

    void anErrorPausesAnEntitysTimersUntilItIsMended() {
        const std::string start = prelude + "function start() timer.every(0.1, act) end ";
        GameScene scene;
        scene.placeScripted("a", {}, start + "function act() say() error('oops') end");
        scene.play("20");
        scene.add(AssetKind::Script, "a", start + "function act() say('mended') end");
        scene.play("7");
        QCOMPARE(outcomeOf(scene), "6, 20 mended, 26 mendedscripts/a.lua:1: error: oops");
    }

    void tasksEndWithTheirLevel() {
        GameScene scene;
        scene.addLevel("next", flatMap());
        scene.placeScripted(
            "a", {},
            prelude +
                "timer.after(1, say, 'top') function start() timer.after(1, say) game.go_to 'next' end");
        scene.play("70");
        QCOMPARE(outcomeOf(scene), "60 top");
    }

    void aTriggerCallsAFunctionThatMayWait() {
        GameScene scene;
        scene.add(AssetKind::Script, "story",
                  prelude + "function open(self, other) wait(0.5) say(self, other.id) end");
        ScriptHost* host = nullptr;
        World world(scene.project(), {}, [&](World& made) {
            auto own = makeLuaHost(made);
            host = own.get();
            return own;
        });
        host->call("story", "shut", {}, {});
        host->call("story", "open", {}, world.player());
        for (int tick = 0; tick < 40; ++tick) {
            world.step({});
        }
        const GameOutput output = world.takeOutput();
        QVERIFY(output.log == std::vector<std::string>{"30\tnil\thero"});
        QVERIFY(
            output.problems.at(0).text().starts_with("scripts/story.lua:1: error: a trigger calls \"shut\""));
    }

    void everyDeclaredEasingGoesFromZeroToOneWithoutAJump() {
        const script::Entry* declared = script::findEntry(script::apiReference().types, "Easing");
        for (const std::string_view quoted : script::splitOutsideBrackets(declared->type, '|')) {
            const script::Easing easing(quoted.substr(1, quoted.size() - 2));
            QVERIFY(easing(0) == 0 && easing(1) == 1);
            for (int step = 0; step < 10000; ++step) {
                QVERIFY2(std::abs(easing((step + 1) / 1e4) - easing(step / 1e4)) < 0.02,
                         std::string(quoted).c_str());
            }
        }
    }

    void searchesAgreeWithTryingEveryEntity() {
        GameScene scene;
        scene.add(AssetKind::Prefab, "dot", "components: {collider: {}}");
        scene.placeScripted("a", {}, R"(function tick()
            local function place() return random.number(-900, 900), random.number(-900, 900) end
            for _ = 1, game.ticks() < 10 and 40 or 0 do game.spawn('dot', place()).scale_x = random.pick {1, 1, 9, 60} end
            for _, dot in ipairs(game.find_prefab 'dot') do
                if random.chance(0.15) then dot:destroy() elseif random.chance(0.5) then dot.x, dot.y = place() end
            end
            for _ = 1, 10 do
                local x, y = place()
                local size, count = random.pick {5, 100, 400, 3000}, 0
                for _, dot in ipairs(game.find_prefab 'dot') do
                    if dot.left < x + size and dot.right > x and dot.top < y + size and dot.bottom > y then count = count + 1 end
                end
                assert(#game.find_in(x, y, x + size, y + size) == count)
                vars.found = (vars.found or 0) + count
            end
        end)");
        scene.remove("hero");
        scene.play("40");
        QCOMPARE(scene.problems, "");
        QVERIFY(*scene.world().variables()["found"].as<std::int64_t>() > 500);
    }

    void whatIsDrawnShowsForOneTick() {
        GameScene scene;
        scene.placeScripted("a", {300, 0}, R"(function start()
            draw.box(2, 2, 12, 12, {screen = true, color = '#ff0000', width = 2})
            local left, top = game.view()
            draw.box(left, top, left + 3, top + 3, {fill = true, color = '#00ff00'})
            draw.line(-1e12, 20, 1e12, 20, {screen = true})
            draw.line(20, 0, 30, 10, {screen = true})
            draw.circle(60, 10, 8, {screen = true})
            draw.sprite('hero', 100, 18, {screen = true, clip = 'run'})
            draw.text('H', 120, 0, {screen = true, scale = 2})
        end)");
        scene.play("1");
        QCOMPARE(scene.problems, "");
        const auto at = [&](int x, int y) {
            return scene.shownAt(scene.world().view().topLeft() + Point{x, y});
        };
        const Color red = Color::of(255, 0, 0);
        QVERIFY(at(2, 2) == red && at(11, 10) == red && at(4, 4) == paints::sky && at(12, 11) == paints::sky);
        QVERIFY(at(1, 1) == Color::of(0, 255, 0));
        QVERIFY(at(0, 20) == Color::white() && at(159, 20) == Color::white() && at(9, 21) == paints::sky);
        QVERIFY(at(30, 10) == Color::white() && at(25, 5) == Color::white() && at(26, 5) == paints::sky);
        QVERIFY(at(52, 10) == Color::white() && at(60, 2) == Color::white() && at(60, 10) == paints::sky);
        QVERIFY(at(100, 10) == paints::running && at(120, 10) == Color::white());
        scene.play("1");
        QVERIFY(at(2, 2) == paints::sky);
    }
};

RETAKE_TEST(TasksTest)
#include "tasks_test.moc"
