#pragma once

#include <QMap>
#include <QString>

namespace retake::sdk {
class ExportJob;
}

namespace retake::players {

/// For the targets linux, windows and web.
void exportGame(sdk::ExportJob& job);

/// Puts each value, as text, in place of its {{name}}.
QString filledPage(const QString& page, const QMap<QString, QString>& values);

} // namespace retake::players
