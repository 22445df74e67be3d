#include "runtime/script/debug_lines.h"
#include "runtime/script/debugger.h"
#include "runtime/world/inspection.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

#include <deque>

using namespace retake;
using namespace retake::test;
using Kind = DebugValue::Kind;

namespace {

const std::string bat = "scripts/bat.lua";

std::string placeOf(const StackFrame& frame) {
    return frame.function + ':' + std::to_string(frame.line);
}

std::string textOf(const std::vector<DebugValue>& values) {
    std::string text;
    for (const DebugValue& value : values) {
        text += (text.empty() ? "" : "; ") + (value.name.empty() ? "" : value.name + '=') + value.text;
    }
    return text;
}

/// A game with the script "bat" and a debugger, which takes the steps that it is given and then goes on.
struct Rig {
    explicit Rig(const std::string& source, const std::string& module = "") {
        scene.add(AssetKind::Script, "tools", module);
        scene.placeScripted("bat", {100, 40}, source);
        debugger.emplace(scene.world(), [this](const ScriptStop& stop) {
            stops.push_back(stop);
            trail += (trail.empty() ? "" : " ") + placeOf(stop.stack[0]);
            if (atStop) {
                atStop();
            }
            const Resume how = steps.empty() ? Resume::Continue : steps.front();
            steps.erase(steps.begin(), steps.begin() + (steps.empty() ? 0 : 1));
            return how;
        });
    }

    void breakAt(int line, const std::string& condition = "") {
        debugger->setBreakpoints({{bat, line, condition}}, scene.project());
    }
    std::string run(const std::string& source, int frame = 0) {
        return textOf(debugger->execute({frame, scene.entity("bat")}, source));
    }

    GameScene scene;
    std::optional<ScriptDebugger> debugger;
    std::vector<ScriptStop> stops;
    std::string trail;
    std::deque<Resume> steps;
    std::function<void()> atStop;
};

constexpr const char* caller = R"(local tools = require "tools"
local speed = 3
local function twice(number)
    local sum = tools.add(number, number)
    return sum
end
function tick(self)
    local way = twice(speed)
    self.x = self.x + way
end)";

constexpr const char* tools = R"(function add(a, b)
    return a + b
end)";

} // namespace

class DebuggerTest : public QObject {
    Q_OBJECT

private slots:
    void aBreakpointShowsTheStackAndEachFramesVariables() {
        Rig rig(caller, tools);
        rig.debugger->setBreakpoints({{"scripts/tools.lua", 2}, {bat, 9, "", false}}, rig.scene.project());
        std::string seen;
        rig.atStop = [&] {
            seen = textOf(rig.debugger->variables(0, {})) + '\n' +
                   textOf(rig.debugger->variables(2, {}).at(1).parts) + '\n' +
                   rig.debugger->watch({1}, "number * speed").text;
        };
        rig.scene.play("1");
        QCOMPARE(rig.trail, "add:2");
        const std::vector<StackFrame>& stack = rig.stops[0].stack;
        QCOMPARE(stack.size(), 3U);
        QCOMPARE(placeOf(stack[1]) + ' ' + placeOf(stack[2]) + ' ' + stack[2].file, "twice:4 tick:8 " + bat);
        QCOMPARE(seen, "a=3; b=3; Globals=\ntwice=function at scripts/bat.lua:3; speed=3\n9");
    }

    void stepsGoInOverAndOut() {
        using enum Resume;
        const auto trail = [](std::deque<Resume> steps) {
            Rig rig(caller, tools);
            rig.breakAt(8, "game.ticks() == 0");
            rig.steps = std::move(steps);
            rig.scene.play("3");
            return rig.trail;
        };
        QCOMPARE(trail({StepIn, StepIn, StepIn, StepIn}), "tick:8 twice:4 add:2 twice:5 tick:9");
        QCOMPARE(trail({StepOver, StepOver, StepOver}), "tick:8 tick:9 tick:10 tick:8");
        QCOMPARE(trail({StepIn, StepOut, StepOut}), "tick:8 twice:4 tick:9 tick:8");
    }

    void steppingOverATailCallStaysOutOfIt() {
        Rig rig("function inner()\n return 1\nend\nfunction outer()\n return inner()\nend\n"
                "function start(self)\n outer()\n self.done = true\nend");
        rig.breakAt(5);
        rig.steps = {Resume::StepOver};
        rig.scene.play("1");
        QCOMPARE(rig.trail, "outer:5 start:9");
    }

    void stepsFollowACoroutine() {
        const auto trail = [](std::deque<Resume> steps) {
            Rig rig(R"(function walk()
                coroutine.yield()
                return 1
            end
            local going = coroutine.create(walk)
            function tick(self)
                coroutine.resume(going)
                self.x = self.x + 1
            end)");
            rig.breakAt(2);
            rig.steps = std::move(steps);
            rig.scene.play("3");
            const std::vector<StackFrame>& stack = rig.stops.at(0).stack;
            return rig.trail + (stack[0].beginsCoroutine ? " from " + placeOf(stack.at(1)) : "");
        };
        QCOMPARE(trail({Resume::StepOver, Resume::StepOver}), "walk:2 walk:3 tick:8 from tick:7");
        QCOMPARE(trail({Resume::StepIn}), "walk:2 tick:8 from tick:7");
        QCOMPARE(trail({Resume::StepOut}), "walk:2 tick:8 from tick:7");
    }

    void aStepOverAWaitStaysInItsTask() {
        Rig rig(R"(function start(self)
            task.start(function()
                wait_ticks(3)
                error("woken")
            end)
        end
        function tick(self) self.x = self.x + 1 end)");
        rig.breakAt(3);
        rig.debugger->setStopsOnErrors(true);
        rig.steps = {Resume::StepOver};
        std::string ticks;
        rig.atStop = [&] { ticks += rig.run("game.ticks()"); };
        rig.scene.play("6");
        QCOMPARE(rig.trail, "function:3 function:4 function:4");
        QCOMPARE(placeOf(rig.stops[0].stack.at(1)), "start:2");
        QCOMPARE(ticks + rig.stops[2].message, "033woken");
    }

    void aConditionDecidesAndAFaultyOneSaysSo() {
        Rig rig("function start(self)\n for count = 1, 9 do\n  self.last = count\n end\nend\n"
                "function tick(self)\n self.x = 1\nend");
        rig.breakAt(3, "count % 4 == 0");
        std::string counts;
        rig.atStop = [&] { counts += rig.run("count"); };
        rig.scene.play("1");
        QCOMPARE(counts, "48");
        rig.breakAt(7, "nothing.here");
        rig.scene.play("1");
        QVERIFY(rig.stops.back().message.find("nothing") != std::string::npos);
        QCOMPARE(rig.scene.problems, "");
    }

    void errorsStopOnceWhereTheyHappen_data() {
        QTest::addColumn<QString>("fault");
        QTest::newRow("plain") << "local depth = 5; return depth.x";
        QTest::newRow("binding") << "local depth = 5; game.spawn('none', 0, 0)";
        QTest::newRow("table") << "local depth = 5; error({})";
        QTest::newRow("loop")
            << "local depth = 5; while true do pcall(function() while depth do end end) end";
        QTest::newRow("recursion") << "local depth = 5; return 1 + fail()";
        QTest::newRow("coroutine") << "coroutine.wrap(function() local depth = 5; return depth.x end)()";
    }

    void errorsStopOnceWhereTheyHappen() {
        QFETCH(QString, fault);
        Rig rig("function fail()\n" + fault.toStdString() +
                "\nend\nfunction tick(self)\n pcall(error, 'caught')\n fail()\nend");
        rig.debugger->setStopsOnErrors(true);
        std::string depth;
        rig.atStop = [&] { depth = rig.run("depth"); };
        rig.scene.play("3");
        QCOMPARE(rig.stops.size(), 1U);
        QCOMPARE(rig.stops[0].cause, ScriptStop::Cause::Error);
        QCOMPARE(rig.stops[0].stack[0].line, 2);
        QCOMPARE(depth, "5");
        QVERIFY2(rig.scene.problems.starts_with(bat + ":2:"), rig.scene.problems.c_str());
    }

    void theConsoleChangesLocalsUpvaluesAndEntities() {
        Rig rig(caller, tools);
        rig.breakAt(9, "game.ticks() == 0");
        rig.atStop = [&] { rig.run("way = way + 4; speed = 1; note = 'mine'"); };
        rig.scene.play("2");
        QCOMPARE(rig.scene.position("bat").x, 112.0);
        QCOMPARE(rig.run("speed, note, self.x"), "1; \"mine\"; 112.0");
        QCOMPARE(rig.run("self.x = 7"), "");
        QCOMPARE(rig.scene.position("bat").x, 7.0);
        QCOMPARE(textOf(rig.debugger->execute({}, "self, speed, game.ticks()")), "nil; nil; 2");
    }

    void noEvaluationHarmsTheGame() {
        Rig rig(caller, tools);
        rig.breakAt(9);
        int faults = 0;
        const auto abuse = [&] {
            for (const char* source :
                 {"while true do end", "while true do pcall(function() while true do end end) end",
                  "local function f() return 1 + f() end f()", "(", "error({})", "wait(1)",
                  "task.start(function() local function f() return 1 + f() end f() end)", "coroutine.yield()",
                  "('a'):rep(30):rep(30):find(('a*'):rep(30) .. 'b')",
                  "local s = 'x' while true do s = s .. s end",
                  "hoard = {} for i = 1, 1e9 do hoard[i] = table.pack(table.unpack(hoard)) end"}) {
                faults += rig.debugger->execute({0}, source).at(0).kind == Kind::Error;
            }
        };
        rig.atStop = abuse;
        rig.scene.play("1");
        rig.atStop = {};
        abuse();
        rig.scene.play("2");
        QCOMPARE(faults, 22);
        QCOMPARE(rig.scene.problems, "");
        QCOMPARE(rig.scene.position("bat").x, 118.0);
    }

    void valuesUnfoldWithoutRunningScripts() {
        Rig rig(R"(function start(self)
            self.bag = setmetatable({10, 20, name = "a\n", ["two words"] = true, owner = self},
                                    {__index = error, __pairs = error, __tostring = error})
            self.bag.again = self.bag
            self.many = {}
            for index = 1, 1000 do self.many[index] = index end
        end)");
        rig.scene.play("1");
        OpenedValues opened;
        const auto stored = [&] { return rig.debugger->storedOn(rig.scene.entity("bat"), opened); };
        opened = {stored().at(0).path, stored().at(1).path};
        QCOMPARE(stored()[1].parts.back().text, "800 more");
        const DebugValue bag = stored()[0];
        QCOMPARE(bag.parts.size(), 6U);
        QCOMPARE(bag.parts[0].target + ' ' + bag.parts[5].target, R"(self.bag[1] self.bag["two words"])");
        QCOMPARE(bag.parts[3].text, R"("a\n")");
        opened.insert(bag.parts[4].path);
        const std::string owner = textOf(stored()[0].parts[4].parts);
        QVERIFY2(owner.find("x=100.0") != std::string::npos && owner.find("sprite=") != std::string::npos,
                 owner.c_str());
    }

    void lookingChangesNothing() {
        const auto play = [](bool debugs) {
            GameScene scene = busyScene();
            scene.placeScripted("bat", {100, 40}, R"(function tick(self)
                self.seen = {tostring({}), math.random(1000)}
                vars.trail = self.seen[1] .. self.seen[2]
            end)");
            int stops = 0;
            std::optional<ScriptDebugger> debugger;
            if (debugs) {
                debugger.emplace(scene.world(), [&](const ScriptStop&) {
                    debugger->variables(0, {"Locals\nself", "Locals\nself\nseen", "Globals", "Upvalues"});
                    debugger->watch({0}, "{math.random(), {}, game.find_in(0, 0, 500, 500)}");
                    marksOf(scene.world(), {true, true, true, scene.world().player()});
                    reportOn(scene.world(), scene.world().player());
                    scene.frame();
                    return ++stops % 3 == 0 ? Resume::Continue : Resume::StepIn;
                });
                debugger->setBreakpoints({{bat, 3, "math.random() < 2"}}, scene.project());
            }
            scene.play(busyInputs);
            return std::tuple(scene.game().stateHash(), scene.frame().hash(), stops);
        };
        const auto [state, frame, stops] = play(true);
        QVERIFY(stops >= 600);
        QVERIFY(play(false) == std::tuple(state, frame, 0));
    }

    void breakpointsFollowTheTextThatTheGameHas() {
        Rig rig("function tick(self)\n self.a = 1\n self.b = 2\nend");
        const Project edited = rig.scene.project().with(
            "bat", Script("-- new\n\nfunction tick(self)\n self.a = 1\n self.b = 2\nend"));
        rig.debugger->setBreakpoints({{bat, 5}}, edited);
        rig.scene.play("1");
        rig.scene.edit(edited);
        rig.debugger->followProject();
        rig.scene.play("1");
        QCOMPARE(rig.trail, "tick:3 tick:5");
    }

    void linesFollowEdits() {
        QCOMPARE(followLine("a\nb\nc", "new\na\nb\nc", 2), 3);
        QCOMPARE(followLine("a\nb\nc", "a\nb changed\nc", 2), 2);
        QCOMPARE(followLine("a\nb\nc", "a\n-- why\nb changed\nc", 2), 3);
        QCOMPARE(followLine("a\nb\nc", "a\nc", 2), 2);
        QCOMPARE(followLine("a\nb\nc", "x\ny\n    b\nz", 2), 3);
        QCOMPARE(followLine("a\r\nb\r\nc", "new\na\nb\nc", 1), 2);
        QCOMPARE(followLine("a\nb\nc", "", 3), 1);
        const char* source =
            "-- about\nfunction tick(self) -- each tick\n\n  go()\nend\nfunction f() go() end\n";
        QCOMPARE(firstStoppingLine(source, 1), 4);
        QCOMPARE(firstStoppingLine(source, 5), 5);
        QCOMPARE(firstStoppingLine(source, 6), 6);
    }
};

RETAKE_TEST(DebuggerTest)
#include "debugger_test.moc"
