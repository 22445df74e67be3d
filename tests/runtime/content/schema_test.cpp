#include "runtime/content/collision_components.h"
#include "runtime/content/project.h"
#include "tests/support/test.h"

using namespace retake;

namespace {

Value scalar(const char* text, int line = 7) {
    return Value(Unparsed{text}).atLine(line);
}

template <class T>
std::string complaint(const char* key, const Value& value) {
    Diagnostics problems;
    conform(T::schema(), {{key, value}}, "a.yaml", problems);
    return problems.size() == 1 ? problems[0].text() : std::to_string(problems.size()) + " problems";
}

/// Every default fits its own field, all the way down.
void checkDefaults(const Schema& schema) {
    for (const Field& field : schema.fields) {
        const Field* inner = &field;
        while (inner->element) {
            inner = inner->element.get();
        }
        if (inner->schema) {
            checkDefaults(*inner->schema);
        }
        Diagnostics problems;
        if (field.defaultValue.isSet()) {
            conform(field, field.defaultValue, schema.name, problems);
        }
        QCOMPARE(problems.empty() ? "" : problems[0].text(), std::string());
        QVERIFY2(!field.help.empty() && schema.find(field.key) == &field, field.key.c_str());
        QVERIFY2(field.when.empty() || schema.find(field.when), field.key.c_str());
    }
}

} // namespace

class SchemaTest : public QObject {
    Q_OBJECT

private slots:
    void scalarsAreReadByTheirFieldsType() {
        Diagnostics problems;
        const Record record = conform(LayerProps::schema(),
                                      {{"name", scalar("true")},
                                       {"seed", scalar("010")},
                                       {"visible", scalar("False")},
                                       {"opacity", scalar("1")},
                                       {"tint", scalar("#ff8800")},
                                       {"blend", scalar("add")},
                                       {"id", scalar("123")},
                                       {"offset", List{scalar("-3"), scalar("4")}},
                                       {"legend", List{Record{{"value", scalar("2")}}}}},
                                      "a.yaml", problems);
        QVERIFY(problems.empty());
        const Props<LayerProps> props(record);
        QCOMPARE(props->name, std::string("true"));
        QCOMPARE(props->seed, 10);
        QVERIFY(!props->visible);
        QCOMPARE(record["opacity"], Value(1.0));
        QCOMPARE(props->tint, Color::of(255, 136, 0));
        QCOMPARE(props->blend, Blend::Add);
        QCOMPARE(props->id.text(), std::string("123"));
        QCOMPARE(props->offset, Point(-3, 4));
        QCOMPARE(props->legend.at(0).value, 2);
        QCOMPARE(record["seed"].line(), 7);
    }

    void messagesNameFileLineAndWhatIsWanted() {
        const auto says = [](const char* key, const Value& value, const std::string& wanted) {
            QCOMPARE(complaint<LayerProps>(key, value),
                     "a.yaml:7: error: \"" + std::string(key) + "\" must be " + wanted);
        };
        says("visible", scalar("yes"), "true or false, not \"yes\"");
        says("seed", scalar("1.5"), "a whole number from 0 to 999999999, not \"1.5\"");
        says("opacity", scalar("nan"), "a number from 0 to 1, not \"nan\"");
        says("blend", scalar("Add"),
             "one of \"normal\", \"add\", \"subtract\", \"multiply\", \"screen\", not \"Add\"");
        says("tint", scalar("red"), "a colour in quotes, such as \"#ff8800\", not \"red\"");
        says("cell_size", Value(List{1, 2, 3}).atLine(7), "[x, y], two whole numbers from 0 to 1024");
        says("offset", Value(List{1, 0.5}).atLine(7), "[x, y], two whole numbers from -1000000 to 1000000");
        says("legend", scalar("3"), "a list, not \"3\"");
        says("name", Value(List{}).atLine(7), "text");
        QCOMPARE(complaint<LayerProps>("legend", List{Record{{"value", scalar("0", 12)}}}),
                 std::string("a.yaml:12: error: \"value\" must be a whole number from 1 to 255, not \"0\""));
        QCOMPARE(complaint<RuleOutput>("tiel", scalar("1")),
                 std::string("a.yaml:7: warning: unknown key \"tiel\" is kept but has no effect; "
                             "a rule's tile has \"tile\", \"size\""));
    }

    void readersSeeTheDefaultInPlaceOfAMisfit() {
        Diagnostics problems;
        const auto read = [&](const char* key, const Value& value) {
            return Props<LevelProps>(conform(LevelProps::schema(), {{key, value}}, "", problems));
        };
        QCOMPARE(read("gravity", scalar("-1"))->gravity, 900);
        QCOMPARE(read("gravity", scalar("-1")).record()["gravity"], scalar("-1"));
        QCOMPARE(read("cell_size", List{scalar("0"), scalar("0")})->cellSize, Point(16, 16));
        // A script or an importer hands over values that already have a type.
        QCOMPARE(read("gravity", -1.0)->gravity, 900);
        QCOMPARE(read("hex_side", 5000)->hexSide, 8);
        QCOMPARE(read("cell_size", Point{0, 0})->cellSize, Point(16, 16));
        QCOMPARE(problems.size(), 6U);
    }

    void everyBuiltInDefaultFitsItsField() {
        for (const AssetKindInfo& info : assetKinds) {
            if (const Schema* schema = schemaOf(info.kind)) {
                checkDefaults(*schema);
            }
        }
        checkDefaults(Settings::schema());
        checkDefaults(LayerProps::schema());
        checkDefaults(EntityProps::schema());
    }

    void propsKeepUnknownKeysAndTellUnsetFromDefault() {
        const Props<LayerProps> start(Record{{"future", scalar("1")}});
        const Props<LayerProps> set = start.with("opacity", 1);
        QVERIFY(set != start);
        QCOMPARE(set.record(), (Record{{"future", scalar("1")}, {"opacity", 1.0}}));
        QVERIFY(set.with("opacity", {}) == start);
        QVERIFY_THROWS_EXCEPTION(Failure, std::ignore = set.with("opacity", 2));

        LayerProps plain;
        plain.seed = 4;
        QCOMPARE(Props<LayerProps>::of(plain).record(), (Record{{"seed", 4}}));
    }

    void pathsAppendChangeAndRemoveListElements() {
        Props<LayerProps> props;
        props = props.withAt({"legend", 0, "name"}, "Rock").withAt({"legend", 1, "value"}, 2);
        const Props<LayerProps> older = props;
        props = props.withAt({"legend", 0}, {});
        QCOMPARE(props->legend.size(), 1U);
        QCOMPARE(props->legend[0].value, 2);
        QCOMPARE(older->legend.at(0).name, std::string("Rock"));
        QVERIFY(props.withAt({"legend", 5, "name"}, {}) == props);
        QVERIFY(!valueAt(props.record(), {"legend", -1, "value"}).isSet());
        QVERIFY_THROWS_EXCEPTION(Failure, std::ignore = props.withAt({"legend", 0, "value"}, 256));
    }

    void referencesAreRewrittenAtAnyDepth() {
        const Record entity{{"prefab", "bat"},
                            {"name", "bat"},
                            {"components", Record{{"sprite", Record{{"sprite", "bat"}}}}}};
        const Record renamed =
            mapReferences(EntityProps::schema(), entity, [](const Field& field, const Value& value) {
                return field.asset == AssetKind::Sprite ? Value("owl") : value;
            });
        QCOMPARE(renamed, withValueAt(entity, {"components", "sprite", "sprite"}, "owl"));
    }

    void anEntityLaysItsOverridesOverItsPrefab() {
        const Record components{{"body", Record{{"density", 3.0}, {"bounce", 0.5}}}, {"hazard", Record{}}};
        const Ptr<Prefab> prefab = share(Prefab(Props<PrefabProps>(Record{{"components", components}})));
        EntityProps entity;
        entity.components = {{"body", Record{{"density", 1.0}}}};
        entity.without = {"hazard"};
        const Ptr<Components> resolved = resolveComponents(prefab, entity);
        QCOMPARE(resolved->body->density, 1);
        QCOMPARE(resolved->body->bounce, 0.5);
        QVERIFY(!resolved->hazard);
    }

    void customValuesFallBackWhenTheyDoNotFit() {
        const std::vector<CustomField> declared{{"lives", Type::Int}, {"speed"}, {"keys", Type::Text, true}};
        QCOMPARE(customValues(declared, {{"lives", scalar("3")}, {"speed", scalar("fast")}}),
                 (Record{{"lives", 3}, {"speed", 0.0}, {"keys", List{}}}));
    }
};

RETAKE_TEST(SchemaTest)
#include "schema_test.moc"
