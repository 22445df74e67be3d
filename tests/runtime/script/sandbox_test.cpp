#include "runtime/base/portable_math.h"
#include "runtime/script/lua_host.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

using namespace retake;
using namespace retake::test;

namespace {

/// What `body` prints and then its problems, when it is the second line of a script's `start`.
std::string outcomeOf(const std::string& body) {
    GameScene scene;
    scene.placeScripted("a", {}, "function start(self)\n" + body + "\nend");
    scene.play("1");
    return scene.log + scene.problems;
}

} // namespace

class SandboxTest : public QObject {
    Q_OBJECT

private slots:
    void prints_data() {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* body, const char* expected) {
            QTest::newRow(name) << body << expected;
        };
        row("pairs is ordered",
            "local s = '' for k in pairs {z = 1, [true] = 1, a = 1, [2.5] = 1, [-1] = 1, m = 1, 7} do "
            "s = s .. tostring(k) .. ' ' end print(s)",
            "-1 1 2.5 a m z true ");
        row("tables as keys come as made",
            "local t = {} for i = 1, 9 do t[{i}] = 1 end local s = '' for k in pairs(t) do s = s .. k[1] end "
            "print(s)",
            "123456789");
        row("next allows clearing",
            "local t, s = {c = 1, a = 1, b = 1}, '' for k in next, t do s = s .. k t[k] = nil end print(s, "
            "next(t))",
            "abc\tnil");
        row("sort is stable",
            "local t = {'b1', 'a1', 'b2', 'a2', 'b3', 'a3'} "
            "table.sort(t, function(x, y) return x:byte() < y:byte() end) print(table.concat(t))",
            "a1a2a3b1b2b3");
        row("lists", "local t = {1, 2, 3} table.insert(t, 1, 0) print(table.remove(t, 3), table.unpack(t))",
            "2\t0\t1\t3");
        row("nothing of the machine",
            "print(os, io, debug, load, dofile, collectgarbage, package, string.dump)",
            "nil\tnil\tnil\tnil\tnil\tnil\tnil\tnil");
        row("not a number", "print(0/0, -(0/0), ('%.1f'):format(0/0))", "nan\tnan\tnan");
        row("find", "print(('a.b c'):find('.', 1, true), ('key = 12'):find('(%a+)%s*=%s*(%d+)'))",
            "2\t1\t8\tkey\t12");
        row("match",
            "print(('f(a(b)c)d'):match('%b()'), (' x '):match('^%s*(.-)%s*$'), ('abab'):match('(ab)%1()'))",
            "(a(b)c)\tx\tab\t5");
        row("gsub",
            "print(('abc'):gsub('', '-'), ('a b'):gsub('%f[%w]%w', string.upper), ('$x'):gsub('%$(%w)', {x = "
            "1}))",
            "-a-b-c-\tA B\t1\t1");
        row("gmatch",
            "local s = '' for w in ('a,,b'):gmatch('[^,]*') do s = s .. '<' .. w .. '>' end print(s)",
            "<a><><b>");
        row("coroutines",
            "local f = coroutine.wrap(function(a) print(coroutine.yield(a + 1)) error('x', 0) end) "
            "print(f(1)) print(pcall(f, 5))",
            "2\n5\nfalse\tx");
        row("garbage is not held against it",
            "local s = ('x'):rep(50000) for i = 1, 4000 do local _ = s .. i end "
            "for i = 1, 500000 do local _ = {i} end print('done')",
            "done");
        row("tables never turn weak",
            "local m = {} local t = setmetatable({{}}, m) m.__mode = 'v' for i = 1, 200000 do local _ = {} "
            "end print(#t)",
            "1");
    }

    void prints() {
        QFETCH(QString, body);
        QFETCH(QString, expected);
        QCOMPARE(outcomeOf(body.toStdString()), expected.toStdString());
    }

    void fails_data() {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("part");
        const auto row = [](const char* name, const char* body, const char* part) {
            QTest::newRow(name) << body << part;
        };
        const char* steps = "20 million steps";
        row("syntax", "if x = 1 then end", "'then' expected");
        row("nil", "print(self.speed + 1)", "(field 'speed')");
        row("clock", "os.time()", "use game.time()");
        row("seed", "math.randomseed(1)", "the game seeds");
        row("finaliser", "setmetatable({}, {__gc = print})", "__gc is not available");
        row("address", "string.format('%p', {})", "'%p' is not available");
        row("table as error", "error({})", "a table was raised");
        row("bad pattern", "string.find('a', '[a')", "malformed pattern");
        row("recursion", "local function f() return 1 + f() end f()", "stack overflow");
        row("loop", "while true do end", steps);
        row("loop that catches", "while true do pcall(function() while true do end end) end", steps);
        row("loop in a handler", "local function f() while true do end end xpcall(f, f)", steps);
        row("loop in a coroutine", "coroutine.resume(coroutine.create(function() while true do end end))",
            steps);
        row("pattern", "string.find(('a'):rep(200), ('a*'):rep(30) .. 'b')", steps);
        row("empty repeat", "string.rep('', math.maxinteger)", steps);
        row("long move", "table.move({}, 1, 1 << 50, 2)", steps);
        row("spawning", "while true do game.spawn('block', 0, 0) end", steps);
        row("long string", "local s = 'x' while true do s = s .. s end", "longer than 1 MB");
        row("memory", "local t, s = {}, ('x'):rep(500000) for i = 1, 1000 do t[i] = s .. i end", "128 MB");
    }

    void fails() {
        QFETCH(QString, body);
        QFETCH(QString, part);
        const QString outcome = QString::fromStdString(outcomeOf(body.toStdString()));
        QVERIFY2(outcome.startsWith("scripts/a.lua:2: error: ") && outcome.contains(part),
                 qPrintable(outcome));
    }

    void textAndRandomNumbersAreTheSameInEveryGame() {
        const std::string body = "print({}, print, pairs, coroutine.running(), self, math.random(1 << 40))";
        const std::string text = outcomeOf(body);
        QVERIFY2(text.starts_with("table: ") && text.find("0x") == std::string::npos, text.c_str());
        QCOMPARE(outcomeOf(body), text);
    }

    void mathsIsThePortableOne() {
        // Enough arguments to include some that the C library rounds the other way.
        std::uint64_t bits = 0;
        for (int index = 1; index <= 20000; ++index) {
            const double x = index / 777.0;
            for (const double y :
                 {portable::pow(x, 1.7), portable::sin(x), portable::exp(x), portable::atan2(x, 3)}) {
                bits += std::uint64_t(std::int64_t(std::fmod(y * 0x1p52, 0x1p40)));
            }
        }
        QCOMPARE(outcomeOf("local bits = 0 for i = 1, 20000 do local x = i / 777 "
                           "for _, y in ipairs {x ^ 1.7, math.sin(x), math.exp(x), math.atan(x, 3)} do "
                           "bits = bits + math.tointeger((math.modf(math.fmod(y * 0x1p52, 0x1p40)))) end end "
                           "print(bits)"),
                 std::to_string(std::int64_t(bits)));
    }

    void theBudgetIsPerTick() {
        GameScene scene;
        scene.placeScripted("b", {}, "function tick() for i = 1, 8e6 do end print(game.ticks()) end");
        scene.play("4");
        QCOMPARE(scene.log + scene.problems, "0\n1\n2\n3");
    }

    void aRunawayScriptStopsTheGameUntilItIsEdited() {
        for (const std::string body :
             {"while true do end", "local function f() return 1 + f() end f()",
              "local text = ('x'):rep(500000) for i = 1, 999 do kept[i] = text .. i end"}) {
            GameScene scene;
            scene.placeScripted("a", {}, "local kept = {} function tick()\n" + body + " end");
            scene.placeScripted("b", {}, "function tick() print(#{{}} + game.ticks()) end");
            scene.play("1 right");
            const Vec2 stoppedAt = scene.position();
            scene.play("5 right");
            QCOMPARE(scene.log, "1");
            QCOMPARE(scene.position(), stoppedAt);
            QCOMPARE(scene.world().runaway()->file, "scripts/a.lua");
            QCOMPARE(scene.world().runaway()->line, 2);

            scene.game().apply(scene.game().project().with("a", Script("function tick() end")));
            scene.play("2 right");
            QVERIFY(!scene.world().runaway());
            QVERIFY(scene.log.ends_with("2\n3"));
            QVERIFY(scene.position().x > stoppedAt.x);
        }
    }

    void anOrdinaryErrorLetsTheGameGoOn() {
        GameScene scene;
        scene.placeScripted("a", {}, "function tick() error 'oops' end");
        scene.play("4 right");
        QVERIFY(scene.game().scriptFailed());
        QCOMPARE(scene.world().tick(), 4);
    }

    void checkingFindsSyntaxErrorsAndRunsNothing() {
        QVERIFY(checkScript("scripts/a.lua", "while true do end").empty());
        const Diagnostics problems = checkScript("scripts/a.lua", "\nlocal = 3");
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].line, 2);
        QCOMPARE(checkScript("scripts/a.lua", "\x1bLua").size(), 1U);
    }
};

RETAKE_TEST(SandboxTest)
#include "sandbox_test.moc"
