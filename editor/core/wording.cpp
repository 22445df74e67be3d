#include "editor/core/wording.h"

#include "editor/core/templates.h"

#include <QKeySequence>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QStandardPaths>
#include <QTranslator>

namespace retake {
namespace {

/// A QObject asks under the name of its class, and the catalogue has no such contexts.
class Catalogue : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char*, const char* text, const char*, int count) const override {
        return QTranslator::translate("", text, nullptr, count);
    }
};

} // namespace

QString counted(qint64 count, const char* one, const char* other) {
    const QString number = QString::number(count);
    const QString singular = QString(one).replace("%n", number);
    const QString found = QCoreApplication::translate("", one, nullptr, int(count));
    return found != singular || count == 1 ? found : QString(other).replace("%n", number);
}

QString keySetting(const QString& command) {
    return "keys/" + command;
}

QString keyOf(const QString& command, const QString& usual) {
    const QString keys = QSettings().value(keySetting(command), usual).toString();
    return keys.isEmpty() ? tr("no key")
                          : QKeySequence::listFromString(keys).front().toString(QKeySequence::NativeText);
}

QStringList translationFolders() {
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/retake/translations",
            installFolder() + "/share/retake/translations"};
}

void installTranslations() {
    auto* catalogue = new Catalogue(QCoreApplication::instance());
    for (const QString& folder : translationFolders()) {
        if (catalogue->load(QLocale(), "retake", "_", folder)) {
            installCatalogue(*catalogue);
            auto* qts = new QTranslator(catalogue);
            if (qts->load(QLocale(), "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
                QCoreApplication::installTranslator(qts);
            }
            return;
        }
    }
}

} // namespace retake
