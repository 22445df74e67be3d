#include "editor/formats/asset_stem.h"

#include "editor/core/qt_types.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace retake {

std::string assetStem(const std::string& file) {
    static const QRegularExpression unsafe(R"(["\\:*?<>|\x00-\x1f]|^[. ]+)");
    const QString stem = QFileInfo(toQt(file)).completeBaseName().left(60).replace(unsafe, "_").trimmed();
    return stem.isEmpty() ? "imported" : fromQt(stem);
}

} // namespace retake
