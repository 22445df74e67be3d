#include "editor/host/preview_server.h"
#include "tests/editor/export/shipping.h"

#include <unistd.h>

#include <csignal>

using namespace retake;
using namespace retake::test;

namespace {

/// What the page prints to Chromium's console, until it has finished or failed.
QString consoleOf(const QString& page, const QString& query) {
    const PreviewServer server(QFileInfo(page).path());
    QUrl url = server.urlOf("index.html");
    url.setQuery(query);
    const QTemporaryDir profile;
    QStringList arguments{"--headless",
                          "--disable-gpu",
                          "--disable-3d-apis",
                          "--disable-quic",
                          "--no-first-run",
                          "--disable-background-networking",
                          "--disable-component-update",
                          "--disable-sync",
                          "--enable-logging=stderr",
                          "--user-data-dir=" + profile.path(),
                          url.toEncoded()};
    if (geteuid() == 0) {
        arguments.prepend("--no-sandbox");
    }
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("TMPDIR", profile.path());
    QProcess browser;
    // In a group of its own, so that none of its helpers is still writing when the profile is removed.
    browser.setChildProcessModifier([] { setsid(); });
    browser.setProcessEnvironment(environment);
    browser.start("chromium", arguments);
    const auto group = pid_t(browser.processId());
    QByteArray log;
    const bool ended = QTest::qWaitFor(
        [&] {
            log += browser.readAllStandardError();
            return (log.endsWith('\n') &&
                    (log.contains("\"finished in ") || log.contains("\"cannot start: "))) ||
                   browser.state() == QProcess::NotRunning;
        },
        patience);
    if (group > 0) {
        kill(-group, SIGKILL);
    }
    browser.waitForFinished();

    static const QRegularExpression line(R"re(:CONSOLE[^\]]*\] "(?!finished in )(.*)", source: )re");
    QStringList lines;
    for (const QRegularExpressionMatch& match : line.globalMatch(QString::fromUtf8(log))) {
        lines << match.captured(1);
    }
    return ended ? lines.join('\n') : QString::fromUtf8(log);
}

} // namespace

class WebTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (const QByteArray why = whyUntestable("web"); !why.isEmpty()) {
            QSKIP(why);
        }
    }

    void takesGiveTheEditorsHashes_data() { listGames(); }
    void takesGiveTheEditorsHashes() {
        compareWithEditor("web", [](const QString& page, const QString& take) {
            return consoleOf(page, "headless&take=" + QFileInfo(take).fileName());
        });
    }

    void thePlatformerIsSmallAndAtTheRootOfItsArchive() {
        const QTemporaryDir root;
        retakeSays({"export", templatesFolder() + "/platformer", "--target", "web", "--zip", "--title", "A",
                    "-o", root.filePath("out")});
        unzip(root.filePath("out/a-web.zip"), root.filePath("site"));
        QVERIFY(QFileInfo::exists(root.filePath("site/index.html")));
        qint64 bytes = 0;
        for (const QFileInfo& file : QDir(root.filePath("site")).entryInfoList(QDir::Files)) {
            bytes += file.size();
        }
        QVERIFY2(bytes < 6'000'000, QByteArray::number(bytes));
    }

    void itDrawsFramesWithoutWebGl() {
        const QTemporaryDir root;
        const QString page = exportGame(GameScene().project(), root.path(), {.target = "web"}).executable;
        const QString said = consoleOf(page, "ticks=20");
        QVERIFY2(!said.contains("Uncaught") && !said.contains("cannot start"), qPrintable(said));
    }

    void aControllerMovesTheHero() {
        GameScene scene;
        Project project = scene.project();
        project.settings = project.settings.withAt({"actions", 1, "controls"}, List{"stick_right"})
                               .withAt({"actions", 4, "controls"}, List{"pad_a"});
        scene.edit(project);
        scene.placeScripted("watcher", {8, 8},
                            "function tick() if game.ticks() == 110 then print(game.player().x > 45, "
                            "input.held('jump'), input.held('left')) end end");
        const QTemporaryDir root;
        const QString page = exportGame(scene.project(), root.path(), {.target = "web"}).executable;
        // What a browser reports of a pad that is at rest, until A goes down and the stick to the right.
        const QByteArray pad =
            "let asked = 0; navigator.getGamepads = () => {"
            "const push = Math.min(1, Math.max(0, (++asked - 6) / 4));"
            "const buttons = Array.from({length: 17}, (_, n) => ({pressed: n === 0 && push > 0, value: 0}));"
            "return [{id: 'Pad', index: 0, connected: true, mapping: 'standard', timestamp: asked, axes: "
            "[push, 0, 0, 0], buttons}];};";
        put(root.filePath("page.js"), contentOf(root.filePath("page.js")) + pad);
        const QString said = consoleOf(page, "ticks=120");
        QVERIFY2(said.simplified().contains("true true false"), qPrintable(said));
    }

    void aDamagedPackIsNamed() {
        const QTemporaryDir root;
        const QString page = exportGame(GameScene().project(), root.path(), {.target = "web"}).executable;
        put(root.filePath("game.pack"), contentOf(root.filePath("game.pack")).left(200));
        const QString said = consoleOf(page, "headless");
        QVERIFY2(said.contains("game.pack") && said.contains("damaged"), qPrintable(said));
    }
};

RETAKE_TEST(WebTest)
#include "web_test.moc"
