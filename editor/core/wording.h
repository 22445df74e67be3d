#pragma once

#include "runtime/base/diagnostic.h"

#include <QCoreApplication>
#include <QString>

// The words of the interface. `./dev texts` collects what is passed to `tr`, `counted` and QT_TR_NOOP.
namespace retake {

/// As QObject::tr, for code outside a QObject. A text has the same translation wherever it is used.
inline QString tr(const char* text) {
    return QCoreApplication::translate("", text);
}

/// For a text that is declared elsewhere, such as a field's label or help.
inline QString translated(std::string_view text) {
    return tr(std::string(text).c_str());
}

/// Such as "1 cell" or "3 cells", from "%n cell" and "%n cells".
QString counted(qint64 count, const char* one, const char* other);

/// The name of the key that runs a command, for a hint: `usual`, unless the user has changed it.
QString keyOf(const QString& command, const QString& usual);
/// Where a changed key is kept in the settings.
QString keySetting(const QString& command);

/// Translates into the user's language, if there is a catalogue for it, until the application ends.
void installTranslations();
/// The user's own, then the installed ones.
QStringList translationFolders();

/// Has `tr` and `translatedMessage` use it for as long as it lives.
void installCatalogue(QTranslator& catalogue);

/// A message that was made with `phrase`, in the user's language. What is not known stays as it is.
QString translatedMessage(std::string_view message);
/// As Diagnostic::text.
QString translatedMessage(const Diagnostic& problem);
/// What messages are made of.
QStringList messagePatterns();

inline QString capitalised(const QString& text) {
    return text.left(1).toUpper() + text.mid(1);
}

/// The first line of a message, translated and with a capital.
inline QString headline(std::string_view message) {
    return capitalised(translatedMessage(message.substr(0, message.find('\n'))));
}

/// With a capital and a full stop.
inline QString asSentence(const QString& text) {
    return text.isEmpty() ? text : capitalised(text) + (text.endsWith('.') ? "" : ".");
}

} // namespace retake
