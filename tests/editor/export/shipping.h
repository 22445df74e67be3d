#pragma once

#include "editor/core/qt_types.h"
#include "editor/host/exporting.h"
#include "editor/host/player_kit.h"
#include "tests/editor/playtest/studio.h"

#include <archive.h>
#include <archive_entry.h>

namespace retake::test {

inline void put(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(bytes);
}

inline QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

inline void unzip(const QString& path, const QDir& folder) {
    const std::unique_ptr<archive, int (*)(archive*)> zip(archive_read_new(), archive_read_free);
    archive_read_support_format_zip(zip.get());
    QCOMPARE(archive_read_open_filename(zip.get(), qPrintable(path), 65536), ARCHIVE_OK);
    for (archive_entry* entry = nullptr; archive_read_next_header(zip.get(), &entry) == ARCHIVE_OK;) {
        archive_entry_set_pathname(entry, qPrintable(folder.filePath(archive_entry_pathname(entry))));
        QCOMPARE(archive_read_extract(zip.get(), entry, ARCHIVE_EXTRACT_PERM), ARCHIVE_OK);
    }
}

inline QString retakeSays(const QStringList& arguments) {
    return outputOf(installFolder() + "/bin/retake", arguments);
}

/// Why that player cannot be tested, or nothing.
inline QByteArray whyUntestable(const QString& system) {
    const PlayerKit kit(installFolder(), system);
    return kit.state() == PlayerKit::State::Ready ? QByteArray() : kit.fault().toUtf8();
}

/// Plays a take in an export, and gives what it prints.
using TakePlayer = std::function<QString(const QString& executable, const QString& take)>;

/// The rows are the samples, the frozen project, and a minute of tumbling bodies, chance and Lua's
/// mathematics.
void listGames();
/// For the current row.
void compareWithEditor(const QString& target, const TakePlayer& play);

} // namespace retake::test
