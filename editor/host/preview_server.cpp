#include "editor/host/preview_server.h"

#include "editor/core/qt_types.h"
#include "runtime/base/diagnostic.h"
#include "runtime/base/phrase.h"

#include <QFileInfo>
#include <QTcpServer>
#include <QTcpSocket>

namespace retake {
namespace {

constexpr qint64 longestRequest = 65536;

QByteArray answer(const QByteArray& status, const QByteArray& type, const QByteArray& body) {
    return "HTTP/1.1 " + status + "\r\nContent-Type: " + type +
           "\r\nContent-Length: " + QByteArray::number(body.size()) +
           "\r\nCache-Control: no-store\r\nConnection: close\r\n\r\n" + body;
}

QByteArray refusal(const QByteArray& status) {
    return answer(status, "text/plain", status);
}

QByteArray typeOf(const QFileInfo& file) {
    static const QMap<QString, QByteArray> types{{"html", "text/html"}, {"js", "text/javascript"},
                                                 {"css", "text/css"},   {"wasm", "application/wasm"},
                                                 {"png", "image/png"},  {"txt", "text/plain"}};
    return types.value(file.suffix(), "application/octet-stream");
}

} // namespace

PreviewServer::PreviewServer(const QString& folder, QObject* parent)
    : QObject(parent), folder_(QFileInfo(folder).canonicalFilePath()), server_(new QTcpServer(this)) {
    if (folder_.isEmpty()) {
        throw Failure(fromQt(folder), 0, phrase("this folder is gone; export the game again"));
    }
    if (!server_->listen(QHostAddress::LocalHost)) {
        throw Failure("", 0, phrase("cannot serve the game: %1", fromQt(server_->errorString())));
    }
    connect(server_, &QTcpServer::newConnection, this, [this] {
        QTcpSocket* socket = server_->nextPendingConnection();
        socket->setReadBufferSize(longestRequest);
        connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
        connect(socket, &QTcpSocket::readyRead, this, [this, socket] {
            const QByteArray request = socket->peek(longestRequest);
            if (request.contains("\r\n\r\n") || request.size() == longestRequest) {
                socket->disconnect(this);
                socket->write(answerTo(request));
                socket->disconnectFromHost();
            }
        });
    });
}

QUrl PreviewServer::urlOf(const QString& file) const {
    QUrl url(QString("http://127.0.0.1:%1").arg(server_->serverPort()));
    url.setPath('/' + file, QUrl::DecodedMode);
    return url;
}

QByteArray PreviewServer::answerTo(const QByteArray& request) const {
    const QList<QByteArray> words = request.left(request.indexOf('\r')).split(' ');
    if (words.size() != 3 || words[0] != "GET") {
        return refusal("400 Bad Request");
    }
    // A web site could otherwise read the game, by pointing a name of its own at this address.
    if (!request.toLower().contains("\r\nhost: " + urlOf({}).authority().toLatin1() + "\r\n")) {
        return refusal("403 Forbidden");
    }
    const QString path = QUrl::fromEncoded(words[1]).path();
    const QFileInfo found(folder_ + (path == "/" ? "/index.html" : path));
    QFile file(found.canonicalFilePath());
    if (!file.fileName().startsWith(folder_ + '/') || !found.isFile() || !file.open(QIODevice::ReadOnly)) {
        return refusal("404 Not Found");
    }
    return answer("200 OK", typeOf(found), file.readAll());
}

} // namespace retake
