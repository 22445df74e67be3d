#include "editor/host/generating.h"
#include "editor/sdk/plugin.h"
#include "editor/ui/common/workbench.h"
#include "editor/ui/shell/editor.h"
#include "runtime/generation/generators.h"
#include "tests/editor/cli/program.h"
#include "tests/editor/plugins/shelf.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QLabel>

using namespace retake;
using namespace retake::test;

class HostTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Shelf> shelf_;

    QString game() const { return shelf_->filePath("game"); }

private slots:
    void init() {
        shelf_ = std::make_unique<Shelf>();
        installFixtures({"working"});
        QCOMPARE(run({"new", game()}).status, 0);
    }

    void theManualsExampleBuildsAgainstTheInstalledHeader() {
        const QString manual = toQt(readFile(RETAKE_SOURCE_DIR "/docs/plugins.md"));
        const QRegularExpression block("```\\w+ (\\S+)\n(.*?)```",
                                       QRegularExpression::DotMatchesEverythingOption);
        for (const QRegularExpressionMatch& found : block.globalMatch(manual)) {
            shelf_->put("example/" + found.captured(1), fromQt(found.captured(2)));
        }
        const QString sdk = shelf_->filePath("sdk");
        const QString build = shelf_->filePath("build");
        for (const QStringList& step :
             {QStringList{"--install", QCoreApplication::applicationDirPath() + "/..", "--component", "sdk",
                          "--prefix", sdk},
              {"-G", "Ninja", "-S", shelf_->filePath("example"), "-B", build, "-DCMAKE_PREFIX_PATH=" + sdk},
              {"--build", build}}) {
            const Outcome outcome = runProgram(RETAKE_CMAKE, step);
            QVERIFY2(outcome.status == 0, qPrintable(outcome.out + outcome.errors));
        }
        QVERIFY(QFile::copy(build + "/text_maps.so", userPluginFolder() + "/text_maps.so"));

        QVERIFY(run({"import", "--help"}).out.contains("--cell-size N"));
        const QString maze = shelf_->put("maze.txt", "#X#\r\n. X#\r\n");
        QCOMPARE(run({"import", maze, "--into", game(), "--cell-size", "2"}).status, 2);
        const Outcome imported = run({"import", maze, "--into", game(), "--cell-size", "8", "--wall", "X"});
        QCOMPARE(imported.out, QString("added levels/maze.level.yaml\n"));
        QVERIFY(imported.errors.contains("warning: a row that is longer than the first was cut"));
        QCOMPARE(shelf_->text("game/levels/maze.tiles"),
                 QString("layer walls\nchunk 0,0\n0: . 1\n1: . . 1\nend\n"));
        QVERIFY(shelf_->text("game/levels/maze.level.yaml").contains("cell_size: [8, 8]"));
        // The options are remembered.
        QCOMPARE(run({"import", maze, "--into", game()}).out, QString("unchanged levels/maze.level.yaml\n"));
    }

    void badPluginsAreListedWithTheirCauseAndStopNothing() {
        installFixtures({"future", "bare", "unresolved"});
        writeFile(fromQt(userPluginFolder() + "/notes.so"), "not a library");
        const Outcome listed = run({"plugins"});
        QCOMPARE(listed.status, 1);
        QVERIFY(listed.out.contains("exporter linux"));

        const std::unique_ptr<Workbench> bench = openEditor(game());
        bench->trigger("plugins.open");
        QString page;
        for (const QLabel* label : bench->document()->findChildren<QLabel*>()) {
            page += label->text();
        }
        QVERIFY(page.contains("Exports games for: Linux"));
        for (const char* cause : {"built for version 2 of the plugin interface", "metadata is missing",
                                  "nobodyDefinesThis", "not a plugin library"}) {
            QVERIFY2(listed.errors.contains(cause) && page.contains(cause), cause);
        }
    }

    void wrongOptionsAreNamed_data() {
        QTest::addColumn<QByteArray>("options");
        QTest::addColumn<QString>("cause");
        QTest::newRow("type") << QByteArray(R"([{"key": "a", "type": "float"}])")
                              << "\"type\" must be one of";
        QTest::newRow("default") << QByteArray(R"([{"key": "a", "type": "int", "max": 3, "default": 4}])")
                                 << "not \"4\"";
        QTest::newRow("range") << QByteArray(R"([{"key": "a", "min": 3, "max": 2}])") << "above";
        QTest::newRow("twice") << QByteArray(R"([{"key": "a"}, {"key": "a"}])") << "twice";
        QTest::newRow("flag") << QByteArray(R"([{"key": "zip"}])") << "has that flag";
        QTest::newRow("enum") << QByteArray(R"([{"key": "a", "type": "enum"}])") << "choices";
        QTest::newRow("keyless") << QByteArray("[7]") << "key";
        QTest::newRow("no list") << QByteArray("7") << "must be a list";
    }

    void wrongOptionsAreNamed() {
        QFETCH(QByteArray, options);
        QFETCH(QString, cause);
        const QByteArray json =
            R"({"provides": [{"role": "exporter", "id": "x", "options": )" + options + "}]}";
        Plugin plugin;
        try {
            readMetadata({{"IID", RETAKE_PLUGIN_IID}, {"MetaData", QJsonDocument::fromJson(json).object()}},
                         plugin);
            QFAIL("it was accepted");
        } catch (const Failure& failure) {
            QVERIFY2(QString(failure.what()).contains(cause), failure.what());
        }
    }

    void aProjectsOwnLibrariesAreNeverLoaded() {
        QDir().mkpath(game() + "/plugins");
        QVERIFY(QFile::rename(userPluginFolder() + "/working.so", game() + "/plugins/working.so"));
        QCOMPARE(run({"export", game(), "--target", "paper", "-o", shelf_->filePath("out")}).status, 2);
    }

    void anImporterThatGoesWrongLeavesNothing_data() {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("cause");
        QTest::newRow("parent") << "a.lua scripts/../../outside.lua"
                                << "made a file called";
        QTest::newRow("absolute") << "a.lua " + QDir::tempPath() + "/outside.lua"
                                  << "made a file called";
        QTest::newRow("damaged") << "a.lua images/a.png"
                                 << "made a file that cannot be read";
        QTest::newRow("missing") << "gone.png images/a.png"
                                 << "gone.png:1: error";
        QTest::newRow("throws") << "throw"
                                << "out of ink";
    }

    void anImporterThatGoesWrongLeavesNothing() {
        QFETCH(QString, lines);
        QFETCH(QString, cause);
        shelf_->put("a.lua", "-- fine");
        const QString bundle = shelf_->put("a.bundle", "a.lua scripts/a.lua\n" + fromQt(lines));
        for (const QString& into : {game(), shelf_->filePath("new")}) {
            const Outcome outcome = run({"import", bundle, "--into", into});
            QCOMPARE(outcome.status, 1);
            QVERIFY2(outcome.errors.contains(cause), qPrintable(outcome.errors));
        }
        QVERIFY(!QDir(game()).exists("scripts/a.lua"));
        QCOMPARE(QDir(shelf_->path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList({"a.bundle", "a.lua", "game"}));
    }

    void aConverterWritesOnlyBesideItsFile() {
        const QStringList call{"convert", game(), "level-1", "-o", shelf_->filePath("out/é.copy")};
        QCOMPARE(run(call + QStringList{"--beside", "../escaped"}).status, 1);
        QVERIFY(!QDir(shelf_->path()).exists("out") && !QDir(shelf_->path()).exists("escaped"));
        QCOMPARE(run(call + QStringList{"--beside", "a", "--beside", "art/b"}).lastLine(), call.last());
        QCOMPARE(shelf_->text("out/é.copy"), shelf_->text("game/levels/level-1.tiles"));
        QCOMPARE(shelf_->text("out/art/b"), QString("beside"));

        const Outcome over =
            run({"convert", game(), "level-1", "-o", game() + "/a.copy", "--beside", "sprites/hero.png"});
        QVERIFY(over.errors.contains("the project's own files"));
        QCOMPARE(run({"convert", game(), "nowhere", "-o", call.last()}).status, 1);
        QCOMPARE(run({"convert", game(), "level-1", "-o", shelf_->filePath("a.doc")}).status, 2);
    }

    void anExporterIsATargetWithFlags() {
        const QString out = shelf_->filePath("out");
        QCOMPARE(run({"export", game(), "--target", "paper", "--page-size", "5,7", "-o", out}).lastLine(),
                 out + "/game.txt");
        QCOMPARE(shelf_->text("out/game.txt"), QString("7"));
        QCOMPARE(run({"export", game(), "--page-size", "5,7", "-o", out}).status, 2);
    }

    void theBuiltInGeneratorsAreThoseThatScriptsCall() {
        const auto declared = [](const Field& field) {
            return std::tie(field.key, field.type, field.help, field.unit, field.defaultValue, field.when,
                            field.is);
        };
        const Grid hexagons{
            .shape = GridShape::Hexagonal, .staggerAxis = StaggerAxis::X, .staggerIndex = StaggerIndex::Even};
        const Rect area{-3, 2, 30, 20};
        for (const generation::Generator* generator : generation::allGenerators()) {
            const Ptr<PluginOffer> offer = findOffer(PluginRole::Generator, toQt(generator->name));
            QVERIFY2(offer && std::ranges::equal(offer->options.fields, generator->options->fields, {},
                                                 declared, declared),
                     generator->name.c_str());
            for (const Field& field : offer->options.fields) {
                const Field& own = *generator->options->find(field.key);
                QVERIFY(field.type == Type::Bool || (field.min == own.min && field.max == own.max));
            }
            QVERIFY(
                std::ranges::equal(offer->outcomes, generator->outcomes, [](const auto& a, const auto& b) {
                    return a.name == b.name && a.value == b.value;
                }));
            QCOMPARE(runGenerator(*offer, hexagons, area, 5), generator->generate({hexagons, area}, {}, 5));
        }
    }

    void aGeneratorsCellsAreChecked() {
        const Ptr<PluginOffer> stripes = findOffer(PluginRole::Generator, "stripes");
        QCOMPARE(runGenerator(*stripes, {}, {0, 0, 3, 1}, 1), (std::vector<std::uint8_t>{1, 0, 1}));
        QVERIFY_THROWS_EXCEPTION(Failure, runGenerator(*stripes, {}, {0, 0, 3, 1}, 1, {{{"kinds", 3}}}));
        QVERIFY_THROWS_EXCEPTION(Failure, runGenerator(*stripes, {}, {0, 0, 3, 1}, 1, {{{"kinds", 0}}}));
    }
};

RETAKE_TEST(HostTest)
#include "host_test.moc"
