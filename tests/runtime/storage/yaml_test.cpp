#include "runtime/storage/disk.h"
#include "runtime/storage/yaml_reader.h"
#include "runtime/storage/yaml_writer.h"
#include "tests/runtime/storage/memory_files.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

using namespace retake;
using namespace retake::test;

namespace {

const std::string spritePath = "sprites/a.sprite.yaml";

std::string spriteProblems(const std::string& text) {
    return problemsOf({{spritePath, text}});
}

/// Made of the pieces that mean something to YAML.
std::string awkwardText(Random& random) {
    static const std::vector<std::string> pieces{
        "a",    "word",   " ",      " ",      "\n",     "\n",       "\r",   "\t",
        ":",    ": ",     "#",      "-",      "- ",     "?",        ",",    "[",
        "]",    "{",      "}",      "&",      "*",      "!",        "|",    ">",
        "'",    "\"",     "\\",     "%",      "@",      "`",        "~",    "null",
        "true", "010",    "1e3",    "---",    "...",    "<<<<<<< ", "é",    "日本",
        "🙂",   "\u0085", "\u00a0", "\u2028", "\ufeff", "\x04",     "\x7f", std::string(1, '\0')};
    std::string text;
    for (int count = random.between(0, 4); count > 0; --count) {
        text += pieces[random.next() % pieces.size()];
    }
    return random.between(0, 5) == 0 ? text + '\n' : text;
}

Value anyValue(Random& random, int depth) {
    const int kind = random.between(0, depth == 0 ? 3 : 6);
    if (kind < 4) {
        return kind == 0 ? Value(random.unit() * 1e6) : Value(awkwardText(random));
    }
    List list(random.between(0, 4));
    Record record;
    for (Value& element : list) {
        element = anyValue(random, depth - 1);
        record.set(awkwardText(random), element);
    }
    return kind == 4 ? Value(list) : Value(record);
}

/// Whether they have the same shape and the same text, however it was typed or quoted.
bool readsAs(const Value& a, const Value& b) {
    const auto sameEntry = [](const auto& x, const auto& y) {
        return x.first == y.first && readsAs(x.second, y.second);
    };
    return a.isSet() == b.isSet() && a.text() == b.text() && !a.as<List>() == !b.as<List>() &&
           !a.as<Record>() == !b.as<Record>() && std::ranges::equal(a.list(), b.list(), readsAs) &&
           std::ranges::equal(a.record(), b.record(), sameEntry);
}

std::string nested(int depth) {
    return "a: " + std::string(depth - 1, '[') + std::string(depth - 1, ']') + "\n";
}

} // namespace

class YamlTest : public QObject {
    Q_OBJECT

private slots:
    void anyKeysAndTextSurviveAndAreWrittenTheSameAgain() {
        for (int seed = 0; seed < 10000; ++seed) {
            Random random(seed);
            const std::string key = awkwardText(random);
            const Record record{{key, anyValue(random, seed % 4)}, {"z", anyValue(random, 0)}};
            const std::string text = writeYaml(record, {}, "a");
            Record back;
            const std::string failure = failureOf([&] { back = readYaml(text, "a"); });
            QVERIFY2(readsAs(back, record), std::string(failure).append("\n").append(text).c_str());
            QCOMPARE(writeYaml(back, {}, "a"), text);
        }
    }

    void longKeysAndBrokenUtf8AreWrittenReadably() {
        const Record inner{{std::string(2000, 'k'), 1}, {std::string(400, '\x04'), Record{{"a", 1}}}};
        const Record record{{"inner", inner}, {"list", List{inner, Record{{std::string(2000, 'k'), 1}}}}};
        QVERIFY(readsAs(readYaml(writeYaml(record, {}, "a"), "a"), record));
        QCOMPARE(readYaml(writeYaml({{"a", "caf\xe9"}}, {}, "a"), "a")["a"].text(), "caf\ufffd");
    }

    void keysAreWrittenInTheSchemasOrder() {
        const Folder folder{
            {spritePath, "clips:\n- frames:\n  - 1\n  - 2\n  name: run\npivot: [.50, 1.0]\nimage: 'a.png'"}};
        QCOMPARE(saved(opened(folder))[spritePath],
                 "image: a.png\npivot: [0.5, 1]\nclips:\n  - {name: run, frames: [1, 2]}\n");
    }

    void unknownKeysAreKeptAndReported() {
        const std::string text = "image: a.png\nglow:\n  power: 010\n  tags: [a, \"b\"]\n";
        VERIFY_PROBLEM(spriteProblems(text), "sprites/a.sprite.yaml:2: warning:", "unknown key \"glow\"");
        const Project project = opened({{spritePath, text}});
        const Sprite edited(project.find<Sprite>("a")->props.with("image", "b.png"));
        QCOMPARE(saved(project.with("a", edited))[spritePath], "image: b" + text.substr(8));
    }

    void scalarsAreReadByTheSchema() {
        const Project project =
            opened({{spritePath, "image: 010\nframe_size: [010, 08]\nclips: [{name: no}]\n"}});
        const SpriteProps& props = *project.find<Sprite>("a")->props;
        QCOMPARE(props.frameSize, Point({10, 8}));
        QCOMPARE(props.image, "010");
        QCOMPARE(props.clips.at(0).name, "no");
    }

    void aValueThatDoesNotFitIsReportedAndKept() {
        const std::string text = "image: a.png\nframe_size: [16, 0x10]\n";
        VERIFY_PROBLEM(spriteProblems(text),
                       "sprites/a.sprite.yaml:2: error:", "whole numbers from 0 to 16384");
        QCOMPARE(saved(opened({{spritePath, text}}))[spritePath], text);
    }

    void windowsLineEndsAByteOrderMarkAndAccentsAreRead() {
        const Folder folder{{settingsPath, "\ufeffformat: 1\r\ntitle: Château 日本\r\n"},
                            {"takes/été.take.yaml", "\ufeffinputs: |\r\n  3 left\r\n  4\r\n"}};
        QCOMPARE(problemsOf(folder), "");
        QCOMPARE(opened(folder).find<Take>("été")->props->inputs, "3 left\n4\n");
        QCOMPARE(saved(opened(folder))[settingsPath], "format: 1\ntitle: Château 日本\n");
    }

    void carriageReturnsAloneEndLines() {
        const Folder folder{{settingsPath, "format: 1\rtitle: Old\r"},
                            {"levels/a.level.yaml", "layers:\r  - id: ground\r"},
                            {"levels/a.tiles", "layer ground\rchunk 0,0\r0: \"cave\"1,2\rend\r"}};
        QCOMPARE(problemsOf(folder), "");
        QCOMPARE(opened(folder).settings->title, "Old");
        QCOMPARE(saved(opened(folder))["levels/a.tiles"], "layer ground\nchunk 0,0\n0: \"cave\"1,2\nend\n");
        VERIFY_PROBLEM(spriteProblems("image: a.png\rimage: b.png\r"),
                       "sprites/a.sprite.yaml:2: error:", "image");
    }

    void damageIsReportedAtItsLine_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("phrase");
        const auto row = [](const char* name, const QByteArray& text, int line, const char* phrase) {
            QTest::newRow(name) << text << line << QString(phrase);
        };
        row("repeated key", "image: a\npivot: [0, 0]\nimage: b\n", 3, "\"image\" is already on line 1");
        row("repeated inner key", "clips:\n  - name: a\n    name: b\n", 3, "already on line 2");
        row("indent", "image: a\npivot: [0, 0]\n  clips: []\n", 3, "not valid YAML");
        row("open bracket", "image: a\npivot: [0, 0\n", 2, "not valid YAML");
        row("open quote", "pivot: [0, 0]\nimage: \"a\nclips: []\n", 2, "quote is never closed");
        row("alias", "image: &a b\npivot: *a\n", 2, "aliases");
        row("two documents", "image: a\n---\nimage: b\n", 2, "second document");
        row("list", "# comment\n- a\n", 2, "\"key: value\"");
        row("comma", ",", 1, "\"key: value\"");
        row("conflict", "image: a\n<<<<<<< HEAD\npivot: [0, 0]\n=======\n>>>>>>> other\n", 2,
            "merge conflict");
        row("Latin-1", "pivot: [0, 0]\nimage: caf\xe9.png\n", 2, "UTF-8");
        row("zeros", "image: a\n" + QByteArray(100, '\0'), 2, "UTF-8");
    }

    void damageIsReportedAtItsLine() {
        QFETCH(QByteArray, text);
        QFETCH(int, line);
        QFETCH(QString, phrase);
        VERIFY_PROBLEM(spriteProblems(text.toStdString()),
                       QString("sprites/a.sprite.yaml:%1: error:").arg(line), phrase);
        QVERIFY(!opened({{spritePath, text.toStdString()}}).find<Sprite>("a"));
    }

    void whateverIsReadCanBeWrittenAndReadAgain() {
        int readable = 0;
        for (int seed = 0; seed < 10000; ++seed) {
            Random random(seed);
            std::string text = "a: 1\nb:\n  - {c: [1, 2], d: 'e'}\n  - f: |\n      g\n";
            text.insert(random.next() % text.size(), awkwardText(random));
            Record record;
            if (failureOf([&] { record = readYaml(text, "a"); }).empty()) {
                ++readable;
                Record back;
                const std::string failure =
                    failureOf([&] { back = readYaml(writeYaml(record, {}, "a"), "a"); });
                QVERIFY2(readsAs(back, record), std::string(failure).append("\n").append(text).c_str());
            }
        }
        QVERIFY(readable > 1000);
    }

    void nestingIsLimitedBothWays() {
        const Record deepest = readYaml(nested(64), "a");
        QVERIFY(readsAs(readYaml(writeYaml(deepest, {}, "a"), "a"), deepest));
        VERIFY_PROBLEM(failureOf([&] { writeYaml({{"a", deepest}}, {}, "a"); }), "a:1:", "limit of 64");
        for (const int depth : {65, 8000000}) {
            VERIFY_PROBLEM(spriteProblems("\n" + nested(depth)), "sprites/a.sprite.yaml:2:", "limit of 64");
        }
        const std::string brackets(5000, '[');
        QCOMPARE(readYaml("a: '" + brackets + "'\n", "a")["a"].text(), brackets);
    }

    void sizeIsLimitedBothWays() {
        const std::string large(limits::yamlBytes, 'a');
        VERIFY_PROBLEM(spriteProblems("image: " + large), "sprites/a.sprite.yaml:1:", "limit of 16 MB");
        VERIFY_PROBLEM(failureOf([&] {
                           writeYaml({{"a", large + '\n'}}, {}, "a");
                       }),
                       "a:1:", "limit of 16 MB");
    }

    void theSettingsMustBeThereAndOfAKnownFormat() {
        VERIFY_PROBLEM(failureOf([] { opened({}, nullptr, true); }),
                       "project.yaml:1: error:", "no such file");
        VERIFY_PROBLEM(problemsOf({{settingsPath, "title: a\nformat: 2\n"}}),
                       "project.yaml:2: error:", "newer Retake");
        VERIFY_PROBLEM(problemsOf({{settingsPath, ""}}), "project.yaml:1: error:", "\"format: 1\"");
    }

    void actionsAreLimited() {
        std::string text = "format: 1\nactions:\n";
        for (int count = 0; count < 33; ++count) {
            QCOMPARE(problemsOf({{settingsPath, text}}), "");
            text += "  - name: a" + std::to_string(count) + "\n";
        }
        VERIFY_PROBLEM(problemsOf({{settingsPath, text}}), "project.yaml:35: error:", "at most 32 actions");
    }

    void assetsLoadWhenNeededAndDamageStaysInItsFile() {
        const Project project =
            opened({{spritePath, "["}, {"scripts/bats/bat.lua", "return\r\n"}, {"notes.txt", ""}});
        QCOMPARE(project.everySlot().size(), 2U);
        QCOMPARE(project.find<Script>("bats/bat")->bytes, "return\r\n");
        QVERIFY(!project.slot(AssetKind::Sprite, "a")->isLoaded());
        QCOMPARE(project.whyMissing({AssetKind::Sprite, "a"}).file, spritePath);
        VERIFY_PROBLEM(problemsOf({{"scripts/a:b.lua", ""}}), "scripts/a:b.lua:1: warning:", "renamed");
    }

    void theDiskGivesItsReason() {
        const QTemporaryDir folder;
        const std::filesystem::path path = folder.filePath("été").toStdString();
        const QString start = folder.filePath("été");
        VERIFY_PROBLEM(failureOf([&] { readFile(path); }), start + ":1: error:", "cannot be read");
        VERIFY_PROBLEM(failureOf([&] { writeFile(path / "a", ""); }),
                       start + "/a:1: error:", "cannot be written");
        for (const std::string& bytes : {std::string("a\r\n\0b", 5), std::string()}) {
            writeFile(path, bytes);
            QCOMPARE(readFile(path), bytes);
        }
    }
};

RETAKE_TEST(YamlTest)
#include "yaml_test.moc"
