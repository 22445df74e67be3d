#include "runtime/content/lua_tokens.h"
#include "runtime/content/script_fields.h"
#include "runtime/script/lua_host.h"
#include "runtime/script/reference.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

#include <QFile>

#include <set>

using namespace retake;
using namespace retake::test;

namespace {

/// What `body` prints and then its problems, when it is the second line of a script's `start`.
std::string outcomeOf(const std::string& body) {
    GameScene scene;
    scene.add(AssetKind::Script, "a", "function start(self)\n" + body + "\nend");
    scene.add(AssetKind::Script, "tools/sums", "function twice(n) return 2 * n end");
    scene.add(AssetKind::Prefab, "bat", R"({tags: [foe], values: {speed: 3},
        components: {sprite: {sprite: hero}, collider: {solid: true}, script: {script: a}},
        fields: [{key: speed, type: int}, {key: prey, type: entity}]})");
    scene.place("id: bat, name: Bo, prefab: bat, position: [100, 64], values: {prey: hero}, shape: path, "
                "points: [[0, 0], [20, 5]]");
    scene.place("id: crate, name: Crate, position: [200, 112], components: {body: {}}");
    scene.play("1 jump @3,4");
    return scene.log + scene.problems;
}

QString textOf(const QString& path) {
    QFile file(RETAKE_SOURCE_DIR "/" + path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace

class ApiTest : public QObject {
    Q_OBJECT

private slots:
    void prints_data() {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* body, const char* expected) {
            QTest::newRow(name) << body << expected;
        };
        row("identity",
            "print(self.id, self.name, self.prefab, self.tags[1], self:has_tag 'foe', self.is_player)",
            "bat Bo bat foe true false");
        row("place", "self.x = 110 self.scale_x = 2 print(self.left, self.right, self.top, self.bottom)",
            "94.0 126.0 48.0 64.0");
        row("path", "self.x = 0 print(#self.points, self.points[2].x, self.points[2].y)", "2 120.0 69.0");
        row("fields", "self.speed = self.speed + 1 print(self.speed, self.prey == game.player())", "4 true");
        row("components",
            "self.sprite.tint = '#ff0000' self.collider.size = {x = 3, y = 4} "
            "print(self.sprite.tint, self.collider.size.y, self.collider.shape, self.body)",
            "#ff0000 4.0 box nil");
        row("clips", "self:play 'run' print(self.clip, self.clip_finished)", "run false");
        row("finding",
            "print(game.find 'Bo' == self, game.find 'Al', #game.find_tagged 'foe', "
            "#game.find_prefab 'hero', #game.find_in(0, 0, 150, 128))",
            "true nil 1 1 2");
        row("spawning",
            "local e = game.spawn('block', 1, 2) e.parent = self self:destroy() print(e.y, e.exists)",
            "2.0 false");
        row("tiles",
            "level.set_tile('tiles', 1, 1, {column = 0, row = 0, flip_x = true}) local t = "
            "level.tile('tiles', 1, 1) "
            "print(t.tileset, t.flip_x, level.solid_at(20, 20), level.cell_at('tiles', 20, -1))",
            "tiles true true 1 -1");
        row("generating",
            "local plan = generate.maze{layer = 'values', column = 10, rows = 5, values = {wall = 7}} "
            "print(plan[0][9], plan[0][10], plan[1][11], level.value('values', 10, 0), level.value('values', "
            "11, 1))",
            "nil wall passage 7 0");
        row("seeds",
            "local function row(seed) return table.concat(generate.caves{columns = 60, rows = 20, seed = "
            "seed}[9]) end "
            "print(row(1) == row(1), row(1) == row(2), row() == row())",
            "true false false");
        row("rules",
            "level.set_value('values', 1, 1, 1) print(level.value('values', 1, 1), level.tile('soil', 1, "
            "1).column)",
            "1 4");
        row("ray to tiles",
            "local hit = level.ray(100, 56, 100, 200) print(math.floor(hit.y + 0.5), hit.normal_y, "
            "hit.entity)",
            "112 -1.0 nil");
        row("ray to a body", "print(level.ray(150, 100, 300, 100).entity.name, level.ray(0, 0, 9, 9))",
            "Crate nil");
        row("level", "print(level.name(), level.bounds())", "main 0 0 480 128");
        row("input",
            "print(input.held 'jump', input.pressed 'jump', input.released 'jump', input.screen_pointer())",
            "true true false 3 4");
        row("variables",
            "vars.bag = {'key', {x = 1, y = 2}} vars.n = 1 for k in pairs(vars) do print(k) end "
            "print(vars.bag[2].y, vars.none)",
            "bag\nn\n2.0 nil");
        row("winning", "game.win() print(game.won(), game.deaths(), game.dt * 60)", "true 0 1.0");
        row("modules", "print(require('tools.sums').twice(4), twice)", "8 nil");
    }

    void prints() {
        QFETCH(QString, body);
        QFETCH(QString, expected);
        QCOMPARE(QString::fromStdString(outcomeOf(body.toStdString())).replace('\t', ' '), expected);
    }

    void errorsTeach_data() {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("part");
        const auto row = [](const char* body, const char* part) { QTest::newRow(body) << body << part; };
        row("self:play 'fly'", R"(no clip "fly" in sprite "hero"; it has "idle", "run", "jump")");
        row("self.destroy()", "with a colon");
        row("generate.rooms{columns = 9}", "needs columns and rows");
        row("generate.rooms{layer = 'values', room = 3}", R"(no option "room"; there are "rooms")");
        row("generate.island{columns = 9999, rows = 9999}", "too many");
        row("generate.island{columns = 1000, rows = 1000}", "million steps");
        row("self.x = 0 / 0", "division by zero");
        row("self.grounded = true", "can only be read");
        row("self.speed = 'fast'", "speed");
        row("self.sprite.opacity = 7", "opacity");
        row("self.sprite.alpha = 1", "\"opacity\"");
        row("self:steer(1)", "no platformer");
        row("game.player():steer(1)", "turn its \"player\" off");
        row("game.plyer()", "no \"plyer\" in game; it has dt, ticks, time, player");
        row("game.spawn('blok', 0, 0)", "\"block\"");
        row("game.go_to 'cave'", "\"main\"");
        row("sound.play 'dong'", "\"ding.wav\"");
        row("input.held 'fire'", "\"jump\"");
        row("level.value('tiles', 0, 0)", "kind \"values\"");
        row("level.tile('ground', 0, 0)", "\"soil\"");
        row("vars.f = print", "cannot hold a function");
        row("local t = {} t[1] = t vars.t = t", "contains itself");
        row("require 'sums'", "\"tools/sums\"");
    }

    void errorsTeach() {
        QFETCH(QString, body);
        QFETCH(QString, part);
        const QString outcome = QString::fromStdString(outcomeOf(body.toStdString()));
        QVERIFY2(outcome.startsWith("scripts/a.lua:2: error: ") && outcome.contains(part),
                 qPrintable(outcome));
    }

    void aTileHasItsOwnFieldsAndThoseOfItsTileset() {
        GameScene scene({"@", "#-^"});
        scene.add(AssetKind::Tileset, "tiles", R"({image: images/tiles.png, values: {grip: 5},
            fields: [{key: grip, type: int}], tiles: [{tile: [1, 0], values: {grip: 2, wet: true},
            fields: [{key: wet, type: bool}]}]})");
        scene.placeScripted("a", {0, 0}, R"(function start()
            local at = function(column, key) return tostring(level.tile_field('tiles', column, 1, key)) end
            print(table.concat({at(0, 'grip'), at(1, 'grip'), at(1, 'wet'), at(0, 'wet'), at(3, 'grip')}, ' '))
        end)");
        scene.play("1");
        QCOMPARE(scene.log + scene.problems, "5 2 true nil nil");
    }

    void everyTouchHasOneLeaveEvenWhenTheOtherIsDestroyed() {
        GameScene scene;
        scene.place("id: coin, name: coin, position: [100, 112], components: {pickup: {}}");
        scene.placeScripted("pad", {90, 112}, R"(
            function touch(self, other) print("+" .. other.id) self.last = other end
            function leave(self, other) print("-" .. other.id) end
            function destroyed(self) print("end") end)",
                            "collider: {}");
        scene.play("60 right");
        scene.world().destroy(scene.entity("pad"));
        scene.play("2");
        QCOMPARE(scene.log, "+coin\n+hero\n-coin\n-hero\nend");
    }

    void anEntityThatIsGoneSaysSo() {
        GameScene scene;
        scene.placeScripted("a", {}, R"(
            function start(self) self.pet = game.spawn("block", 0, 0) self.pet:destroy() end
            function tick(self) if game.ticks() > 0 then print(self.pet.exists) print(self.pet.x) end end)");
        scene.play("5");
        QCOMPARE(scene.log, "false");
        QVERIFY2(scene.problems.starts_with("scripts/a.lua:3: error: the entity is gone"),
                 scene.problems.c_str());
    }

    void aCheckpointMovesTheRespawn() {
        GameScene scene;
        scene.add(AssetKind::Script, "hero", "function died(self) print(game.deaths(), self.x > 130) end");
        scene.place("id: hero, prefab: hero, position: [40, 112], components: {script: {script: hero}}");
        scene.placeScripted("post", {90, 112},
                            "function touch(self, other) other:set_respawn(self.x, self.y) end",
                            "collider: {}");
        scene.play("60 right");
        scene.world().kill(scene.entity("hero"));
        scene.play("1");
        QCOMPARE(scene.log, "1\ttrue");
        QCOMPARE(scene.position(), Vec2(90, 112));
    }

    void aMendedScriptGoesOnWithItsState() {
        GameScene scene;
        const std::string start = "function start(self) self.n = 0 end\n";
        scene.placeScripted("a", {},
                            start + "function tick(self) self.n = self.n + 1 assert(self.n < 3) end");
        scene.play("10");
        QVERIFY(scene.problems.starts_with("scripts/a.lua:2: error: assertion failed"));
        scene.add(AssetKind::Script, "a", start + "function tick(self) print(self.n) end");
        scene.play("1");
        QCOMPARE(scene.log, "3");
    }

    void editingAModuleReloadsThoseThatUseIt() {
        GameScene scene;
        scene.placeScripted("a", {}, "local word = require 'word' function tick() print(word) end");
        scene.add(AssetKind::Script, "word", "return 'old'");
        scene.play("1");
        scene.add(AssetKind::Script, "word", "return 'new'");
        scene.play("1");
        QCOMPARE(scene.log, "old\nnew");
    }

    void aScriptWithNoCallbackIsWarnedOf() {
        GameScene scene;
        scene.placeScripted("a", {}, "function update(self) end");
        scene.play("3");
        QVERIFY(scene.problems.starts_with("scripts/a.lua:1: warning: the script defines none of"));
        QVERIFY(!scene.game().scriptFailed());
    }

    void theManualsBeetlePatrolsAndCanBeStomped() {
        const std::string source =
            textOf("docs/scripting.md").section("```lua\n", 1).section("```", 0, 0).toStdString();
        GameScene scene({"", "", "", "", "", "", "  @      ", "####  #####"});
        scene.placeScripted("beetle", {140, 112}, source, "platformer: {player: false, run_speed: 30}");
        std::set<int> columns;
        for (int second = 0; second < 40; ++second) {
            scene.play("15");
            columns.insert(int(scene.position("beetle").x) / 16);
        }
        QCOMPARE(columns, (std::set{6, 7, 8, 9, 10}));
        scene.world().setPosition(scene.entity("hero"), scene.position("beetle") - Vec2{0, 24});
        scene.play("15");
        QVERIFY(!scene.entity("beetle"));
        QVERIFY(scene.world().velocity(scene.entity("hero")).y < 0);
        QCOMPARE(scene.world().variables()["score"], Value(5));
        QCOMPARE(scene.problems, "");
    }

    void fieldsAreReadWhateverEndsTheLines() {
        for (const std::string end : {"\n", "\r\n", "\r"}) {
            GameScene scene;
            std::string source;
            for (const char* line :
                 {"-- A bat.", "fields = {speed = 4}", "function start(self) print(self.speed) end"}) {
                source.append(line).append(end);
            }
            scene.placeScripted("bat", {}, source);
            scene.play("1");
            QCOMPARE(scene.log, std::string("4.0"));
            QCOMPARE(luaTokens(source).back().line, 3);
        }
    }

    void declaredFieldsAreTypedAndFollowEdits() {
        const auto source = [](const std::string& speed) {
            return "fields = { -- {\n speed = " + speed +
                   R"(, lives = {type = "int", min = 1}; word = 'it\'s', tint = "#ff0000",
                mood = {choices = {"calm", "sad"}}, home = {x = 1, y = 0x10}, prey = {type = "entity"},
                steps = {list = true, default = {1, 2e1}}}
                function start(self) self.speed = self.speed * 2 self.lives = self.lives - 1
                    print(self.lives, self.word, self.tint, self.mood, self.home.y, self.prey.id, self.steps[2],
                          (pcall(function() self.mood = "glad" end))) end
                function tick(self) print(self.speed) end)";
        };
        GameScene scene;
        scene.add(AssetKind::Script, "a", source("-1.5"));
        scene.place("id: a, components: {script: {script: a}}, values: {mood: sad, prey: hero}");
        scene.play("1");
        scene.add(AssetKind::Script, "a", source("-1.5") + " -- edited");
        scene.play("1");
        scene.add(AssetKind::Script, "a", source("'fast'"));
        scene.play("1");
        QCOMPARE(scene.log + scene.problems,
                 "0\tit's\t#ff0000\tsad\t16.0\thero\t20.0\tfalse\n-3.0\n-3.0\nfast");
    }

    void aBadFieldIsReportedAtItsLineAndLeftOut() {
        for (const auto& [entry, part] : std::initializer_list<std::pair<std::string, std::string>>{
                 {"a = 1 + 2", "not \"+\""},
                 {"a = {default = f(1, 2)}", "not \"f\""},
                 {"a = function() return 1, 2 end", "only plain"},
                 {"7", "needs a name"},
                 {"first = 2", "twice"},
                 {"a = {}", "a type or a default"},
                 {"a = {1, 2}", "described by"},
                 {"a = {type = 'real'}", "\"number\""},
                 {"a = {type = 'enum'}", "choices"},
                 {"a = {default = 1, maximum = 2}", "not \"maximum\""},
                 {"a = {default = 5, max = 2}", "the default of \"a\" must be"},
                 {"a = {type = 'int', min = 3, max = 2}", "min above"},
                 {"a = {type = 'entity', default = 'b'}", "inspector"},
                 {"a = " + std::string(99, '{') + std::string(99, '}'), "only plain"}}) {
            const Script script("fields = {first = 1,\n" + entry + ",\nlast = 2}");
            const Diagnostics& problems = script.declared->problems;
            QVERIFY2(problems.size() == 1 && script.declared->schema.fields.size() == 2, entry.c_str());
            QVERIFY2(problems[0].line == 2 && problems[0].message.find(part) != std::string::npos,
                     problems[0].text().c_str());
        }
        QVERIFY(!Script("local fields = {f()} t.fields = 1 function g() fields = 2 end").declared);
    }

    void theWrittenReferenceIsCurrent() {
        const char* advice = "run: cmake --build build --target api";
        QVERIFY2(textOf("docs/api.md").toStdString() == script::referencePage(), advice);
        QVERIFY2(textOf(".luacheckrc").toStdString() == script::luacheckSettings(), advice);
    }

    void signaturesComeApart() {
        const char* signature = R"(go(to: {x: number, y: number}, how?: "a,b"|fun(n: integer)): number, any)";
        const script::Entry entry = script::Entry::parse(signature, "");
        QCOMPARE(entry.parameters.size(), 2U);
        QCOMPARE(entry.parameters[1].name, "how");
        QVERIFY(entry.parameters[1].optional);
        QCOMPARE(entry.type, "number, any");
        QCOMPARE(entry.signature(), signature);
        QCOMPARE(script::kindNamedBy("CollisionLayerName"), "collision_layer");
    }

    void allThatIsDeclaredIsThereOnceWithItsHelp() {
        const script::ApiReference& reference = script::apiReference();
        std::set<std::string> names;
        std::string body;
        const auto declare = [&](const std::string& name, const script::Entry& entry) {
            QVERIFY2(names.insert(name).second && entry.help.ends_with('.'), name.c_str());
            body += "assert((type(" + name + ") == 'function') == " + (entry.isFunction ? "true" : "false") +
                    ", '" + name + "') ";
        };
        for (const script::ModuleEntries& module : reference.modules) {
            for (const script::Entry& entry : module.entries) {
                declare(module.name + (module.name.empty() ? "" : ".") + entry.name, entry);
            }
        }
        for (const script::Entry& entry : reference.methods) {
            declare("self." + entry.name, entry);
        }
        QVERIFY(names.contains("level.ray") && names.contains("self.destroy"));
        QCOMPARE(outcomeOf(body), "");
    }

    void theAnnotationsAreLuaAndDefineTheirTypes() {
        const std::string text = script::languageServerAnnotations();
        QVERIFY(checkScript("retake.lua", text).empty());
        for (const char* part : {"---@alias PrefabName string\n", "---@field opacity number",
                                 "---@return Entity\nfunction game.spawn(prefab, x, y) end"}) {
            QVERIFY2(text.find(part) != std::string::npos, part);
        }
    }
};

RETAKE_TEST(ApiTest)
#include "api_test.moc"
