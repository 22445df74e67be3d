#include "runtime/content/triggers.h"
#include "runtime/storage/yaml_writer.h"
#include "runtime/world/trigger_log.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

#include <set>

using namespace retake;
using namespace retake::test;

namespace {

/// Makes triggers of any kind from the schemas, which name what the scene has and what it lacks.
class Inventor {
public:
    explicit Inventor(int seed) : random_(std::uint64_t(seed)) {}

    List triggers() { return any(*TriggersComponent::schema().find("list")).list(); }
    std::string oneOf(const std::vector<std::string>& words) {
        return words[random_.between<std::size_t>(0, words.size() - 1)];
    }

private:
    Value any(const Field& field) {
        static const std::map<std::string, std::vector<std::string>> pools{
            {"action", {"right", "jump"}},
            {"layer", {"tiles", "values"}},
            {"tileset", {"tiles"}},
            {"prefab", {"block", "hero", "mine"}},
            {"spawns", {"block", "hero", "mine"}},
            {"level", {"main", "cave"}},
            {"entrance", {"", "door"}},
            {"clip", {"run"}},
            {"palette", {"", "day", "night"}},
            {"range", {"water", "lava"}},
            {"sound", {"ding.wav"}},
            {"script", {"lib"}},
            {"field",
             {"x", "vy", "rotation", "collider.solid", "platformer.player", "triggers.active",
              "triggers.list", "health.max"}},
            {"value", {"0", "1", "true", "false", "{a}", "1e300", ""}}};
        if (pools.contains(field.key)) {
            return oneOf(pools.at(field.key));
        }
        switch (field.type) {
        case Type::List: {
            List list(std::size_t(random_.between(field.key == "do" ? 1 : 0, field.key == "if" ? 1 : 3)));
            std::ranges::generate(list, [&] { return any(*field.element); });
            return list;
        }
        case Type::Record:
            return recordOf(*field.schema);
        case Type::Enum:
            return oneOf(field.choices);
        case Type::EntityRef:
            return *Id::parse(oneOf({"hero", "e0", "e1", "e2", "e3", "ghost"}));
        case Type::Bool:
            return field.key == "enabled" || random_.unit() < 0.5;
        case Type::Number:
            return std::clamp(field.unit == "s" ? random_.unit() / 3 : random_.unit() * 200 - 20, field.min,
                              field.max);
        case Type::Text:
            return oneOf({"a", "b"});
        case Type::Point:
            return Point{random_.between(0, 3), 0} * (field.key == "tile" ? 1 : -10);
        default:
            return field.defaultValue;
        }
    }

    Record recordOf(const Schema& schema) {
        Record record;
        for (const Field& field : schema.fields) {
            if (rowReads(schema, record, field)) {
                record.set(field.key, any(field));
            }
        }
        return record;
    }

    Random random_;
};

std::string componentsWithTriggers(Inventor& inventor) {
    std::string yaml = writeYaml({{"list", inventor.triggers()}}, TriggersComponent::schema(), "");
    for (std::size_t at = 0; (at = yaml.find('\n', at)) != std::string::npos; at += 5) {
        yaml.insert(at + 1, "    ");
    }
    return "components:\n  " +
           inventor.oneOf({"collider: {solid: true}", "body: {}", "health: {}", "path_follower: {path: e1}",
                           "camera_zone: {}"}) +
           "\n  triggers:\n    " + yaml + '\n';
}

std::uint64_t hashAfterPlaying(int seed, bool watched) {
    Inventor inventor(seed);
    GameScene scene;
    scene.addLevel("cave", flatMap());
    scene.add(AssetKind::Palette, "day", "ranges: [{name: water, last: 3}]");
    scene.add(AssetKind::Palette, "night", "base: day");
    scene.add(AssetKind::Script, "lib", "function a(self, other) if other then other:destroy() end end");
    scene.add(
        AssetKind::Prefab, "mine",
        "components: {collider: {}, triggers: {list: [{do: [{step: signal, signal: a}, {step: destroy}]}]}}");
    for (int index = 0; index < 4; ++index) {
        const std::string id = 'e' + std::to_string(index);
        scene.add(AssetKind::Prefab, id, componentsWithTriggers(inventor));
        for (const char* level : {"main", "cave"}) {
            scene.place(std::string("id: ").append(id).append(", prefab: ").append(id) + ", position: [" +
                            std::to_string(40 + 30 * index) + ", 112], components: {entrance: {}}, " +
                            inventor.oneOf({"", "parent: hero", "shape: circle",
                                            "shape: path, points: [[0, 0], [0, 0], [30, -9]]"}),
                        level);
        }
    }
    for (int round = 0; round < 4; ++round) {
        if (watched) {
            takeTriggerNotes(scene.world());
            scene.frame();
        }
        for (int tick = 0; tick < 40; ++tick) {
            // Spawning at everything doubles the crowd each time, which has a test of its own.
            if (scene.world().findByPrefab("hero").size() + scene.world().findByPrefab("block").size() +
                    scene.world().findByPrefab("mine").size() <
                100) {
                scene.play(tick < 20 ? "1 right" : tick < 25 ? "1 jump" : "1 left");
            }
        }
        scene.add(AssetKind::Prefab, inventor.oneOf({"e0", "e3"}), componentsWithTriggers(inventor));
    }
    return scene.game().stateHash();
}

} // namespace

class RandomTriggersTest : public QObject {
    Q_OBJECT

private slots:
    void anyTriggersGiveTheSameGameWatchedOrNot() {
        std::set<std::uint64_t> games;
        const int runs = 30 * std::max(qEnvironmentVariableIntValue("RETAKE_RANDOM_RUNS"), 1);
        for (int seed = 1; seed <= runs; ++seed) {
            const std::uint64_t hash = hashAfterPlaying(seed, false);
            QVERIFY2(hash == hashAfterPlaying(seed, true), qPrintable(QString::number(seed)));
            games.insert(hash);
        }
        // A few end alike, with everything destroyed.
        QVERIFY(int(games.size()) > runs * 9 / 10);
    }
};

RETAKE_TEST(RandomTriggersTest)
#include "random_triggers_test.moc"
