#include "editor/host/game_icon.h"
#include "editor/host/preview_server.h"
#include "plugins/players/targets.h"
#include "plugins/players/windows_resources.h"
#include "tests/editor/export/shipping.h"

#include <QTcpSocket>

using namespace retake;
using namespace retake::test;

namespace {

QByteArray ask(const QUrl& server, const QByteArray& path, const QByteArray& host) {
    QTcpSocket socket;
    socket.connectToHost(server.host(), quint16(server.port()));
    socket.write("GET " + path + " HTTP/1.1\r\nHost: " + host + "\r\n\r\n");
    const bool ended =
        QTest::qWaitFor([&] { return socket.state() == QTcpSocket::UnconnectedState; }, patience);
    return ended ? socket.readAll() : QByteArray();
}

} // namespace

class PartsTest : public QObject {
    Q_OBJECT

private slots:
    void aTitleStaysTextInThePage() {
        QCOMPARE(players::filledPage("<a b=\"{{title}}\">{{version}}</a>",
                                     {{"title", "\"><i>{{version}} & %1"}, {"version", "</a>"}}),
                 "<a b=\"&quot;&gt;&lt;i&gt;{{version}} &amp; %1\">&lt;/a&gt;</a>");
    }

    void thePreviewServesOnlyItsFolderToItsOwnAddress() {
        const QTemporaryDir root;
        QDir().mkpath(root.filePath("site"));
        put(root.filePath("site/index.html"), "page");
        put(root.filePath("site/é.wasm"), "code");
        put(root.filePath("site-notes"), "private");
        QFile::link(root.filePath("site-notes"), root.filePath("site/link"));
        const PreviewServer server(root.filePath("site"));
        const QUrl url = server.urlOf("index.html");
        const QByteArray host = url.authority().toUtf8();
        QCOMPARE(url.host(), "127.0.0.1");
        QVERIFY(ask(url, "/?headless", host).endsWith("\r\n\r\npage"));
        QVERIFY(ask(url, "/%C3%A9.wasm", host).contains("Content-Type: application/wasm"));
        for (const char* path : {"/../site-notes", "/%2e%2e/site-notes", "-notes", "/link", "/missing"}) {
            QVERIFY2(ask(url, path, host).startsWith("HTTP/1.1 404"), path);
        }
        QVERIFY(ask(url, "/", "elsewhere.invalid").startsWith("HTTP/1.1 403"));
    }

    void theIconIsThePlayerUnlessAnImageIsChosen() {
        const QImage hero = gameIcon(GameScene().project(), "");
        QCOMPARE(hero.size(), QSize(256, 256));
        QCOMPARE(hero.pixel(64, 0), paints::idle.argb);
        QCOMPARE(qAlpha(hero.pixel(63, 0)), 0);

        const std::vector<Color> pixels{paints::grass, paints::rock};
        const QImage chosen =
            gameIcon(Project().with("two.png", Image::trueColor({2, 1}, pixels)), "two.png");
        QCOMPARE(chosen.pixel(127, 64), paints::grass.argb);
        QCOMPARE(chosen.pixel(128, 191), paints::rock.argb);
        QVERIFY(gameIcon({}, "").isNull());
        QVERIFY_THROWS_EXCEPTION(Failure, gameIcon({}, "gone.png"));
    }

    void whatIsNoWindowsProgramGetsNoResources() {
        for (const QByteArray& bytes : {QByteArray(), QByteArray("MZ"), QByteArray(4096, '\xff')}) {
            QVERIFY(players::withResources(bytes, {}).isEmpty());
        }
    }

    void aPlayerIsReadyOnlyWithTheEditorsStamp() {
        const QTemporaryDir root;
        const PlayerKit kit(root.path(), "web");
        QCOMPARE(kit.state(), PlayerKit::State::Missing);
        QDir().mkpath(kit.path(""));
        put(kit.path("../runtime.stamp"), "new");
        put(kit.path("runtime.stamp"), "old");
        QCOMPARE(kit.fault(), "the web player is older than the runtime; build it with ./dev players web");
        put(kit.path("runtime.stamp"), "new");
        QCOMPARE(kit.state(), PlayerKit::State::Ready);
    }
};

RETAKE_TEST(PartsTest)
#include "parts_test.moc"
