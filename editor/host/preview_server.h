#pragma once

#include <QObject>
#include <QUrl>

class QTcpServer;

namespace retake {

/// Serves one folder to this machine's own browsers, for as long as it lives.
class PreviewServer : public QObject {
public:
    /// Throws a Failure when it cannot listen.
    explicit PreviewServer(const QString& folder, QObject* parent = nullptr);

    QUrl urlOf(const QString& file) const;

private:
    QByteArray answerTo(const QByteArray& request) const;

    QString folder_;
    QTcpServer* server_;
};

} // namespace retake
