#include "editor/core/transaction.h"

#include "editor/core/folder_lock.h"
#include "editor/core/qt_types.h"
#include "runtime/base/phrase.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <fcntl.h>
#include <unistd.h>

namespace retake {
namespace {

/// The draft lists what is being written aside. Renaming it to the journal decides that the change happens.
constexpr const char* draftPath = ".retake/journal.draft";
constexpr const char* journalPath = ".retake/journal.json";

[[noreturn]] void fail(const std::string& path, const QString& why) {
    throw Failure(path, 0, phrase("cannot be saved: %1", fromQt(why)));
}

bool renamed(const QString& from, const QString& to) {
    return rename(QFile::encodeName(from), QFile::encodeName(to)) == 0;
}

void syncFolder(const QString& folder) {
    const int descriptor = open(QFile::encodeName(folder), O_RDONLY | O_CLOEXEC);
    fsync(descriptor);
    close(descriptor);
}

void makeFolderOf(const QString& file, const std::string& blamed) {
    if (!QDir().mkpath(QFileInfo(file).path())) {
        fail(blamed, qt_error_string());
    }
}

void writeDurably(const QString& path, std::string_view bytes, const std::string& blamed) {
    makeFolderOf(path, blamed);
    // Whatever lies there may be a link.
    QFile::remove(path);
    QFile file(path);
    bool isGoing = file.open(QIODevice::NewOnly | QIODevice::Unbuffered);
    // A full disk first takes a part, and says why only when it is given the rest.
    while (isGoing && file.pos() < std::ssize(bytes)) {
        isGoing = file.write(bytes.data() + file.pos(), std::ssize(bytes) - file.pos()) > 0;
    }
    if (!isGoing) {
        fail(blamed, file.errorString());
    }
    if (fsync(file.handle()) != 0) {
        fail(blamed, qt_error_string());
    }
}

/// One file. Its new and its old bytes wait beside it, since another folder may be on another disk.
struct Entry {
    Entry(const FolderFiles& folder, const QJsonObject& listed)
        : path(fromQt(listed["path"].toString())),
          isWritten(listed["written"].toBool()),
          target(folder.absolute(path)) {
        if (const QFileInfo file(target); isWritten && file.isSymLink()) {
            target = file.symLinkTarget();
        }
        const QFileInfo file(target);
        fresh = file.path() + "/." + file.fileName() + ".retake-new";
        old = file.path() + "/." + file.fileName() + ".retake-old";
        if (const QString time = listed["trashed"].toString(); !time.isEmpty()) {
            trashed = folder.absolute(trashFolder) + '/' + time + '/' + toQt(path);
        }
    }

    /// Does nothing the second time.
    bool apply() const {
        if (!isWritten) {
            return !QFile::exists(target) || renamed(target, old);
        }
        if (!QFile::exists(fresh)) {
            return true;
        }
        // With a second name for the old bytes, no other program ever finds the file missing.
        const bool oldIsSafe = !QFile::exists(target) || QFile::exists(old) ||
                               link(QFile::encodeName(target), QFile::encodeName(old)) == 0 ||
                               renamed(target, old);
        return oldIsSafe && renamed(fresh, target);
    }

    void takeBack() const {
        if (isWritten && !QFile::exists(fresh)) {
            renamed(target, fresh);
        }
        renamed(old, target);
    }

    std::string path;
    bool isWritten;
    QString target;
    QString fresh;
    QString old;
    QString trashed; ///< Empty when the old bytes are not kept.
};

class Journal {
public:
    Journal(const FolderFiles& folder, const QJsonArray& listed, std::function<void()> afterEachStep)
        : folder_(folder), afterEachStep_(std::move(afterEachStep)) {
        for (const QJsonValue each : listed) {
            entries_.emplace_back(folder, each.toObject());
        }
    }

    void prepare(const Transaction& transaction, const QJsonArray& listed) const {
        std::map<std::string_view, std::string_view> bytes;
        for (const FileContent& file : transaction.written) {
            bytes[file.path] = file.bytes;
        }
        writeDurably(folder_.absolute(draftPath), QJsonDocument(listed).toJson().toStdString(),
                     entries_.at(0).path);
        for (const Entry& entry : entries_) {
            afterEachStep_();
            const QFileInfo present(entry.target);
            if (present.exists() && (!present.isFile() || (entry.isWritten && !present.isWritable()))) {
                fail(entry.path, qt_error_string(present.isDir() ? EISDIR : EACCES));
            }
            QFile::remove(entry.old);
            if (!entry.trashed.isEmpty()) {
                makeFolderOf(entry.trashed, entry.path);
            }
            if (entry.isWritten) {
                writeDurably(entry.fresh, bytes.at(entry.path), entry.path);
            }
            if (entry.isWritten && present.exists()) {
                QFile::setPermissions(entry.fresh, present.permissions());
            }
        }
        syncFolders();
        if (!moveList(draftPath, journalPath)) {
            fail(journalPath, qt_error_string());
        }
    }

    void discard() const {
        for (const Entry& entry : entries_) {
            QFile::remove(entry.fresh);
            QFile::remove(entry.old);
        }
        QFile::remove(folder_.absolute(draftPath));
    }

    void carryOut() const {
        for (const Entry& entry : entries_) {
            afterEachStep_();
            if (!entry.apply()) {
                const QString why = qt_error_string();
                takeBack();
                fail(entry.path, why);
            }
        }
        syncFolders();
        for (const Entry& entry : entries_) {
            afterEachStep_();
            if (entry.trashed.isEmpty()) {
                QFile::remove(entry.old);
            } else {
                QFile::rename(entry.old, entry.trashed);
            }
        }
        QFile::remove(folder_.absolute(journalPath));
    }

private:
    void takeBack() const {
        for (const Entry& entry : entries_) {
            entry.takeBack();
            afterEachStep_();
        }
        if (moveList(journalPath, draftPath)) {
            discard();
        }
    }

    bool moveList(const char* from, const char* to) const {
        if (!renamed(folder_.absolute(from), folder_.absolute(to))) {
            return false;
        }
        syncFolder(QFileInfo(folder_.absolute(to)).path());
        return true;
    }

    void syncFolders() const {
        std::set<QString> folders;
        for (const Entry& entry : entries_) {
            folders.insert(QFileInfo(entry.target).path());
        }
        std::ranges::for_each(folders, syncFolder);
    }

    const FolderFiles& folder_;
    std::function<void()> afterEachStep_;
    std::vector<Entry> entries_;
};

void finishWhileLocked(const FolderFiles& folder) {
    const auto journalIn = [&](const char* path) {
        // A project from elsewhere may bring a journal along, which must not remove or make a file outside
        // it. New bytes can
        // only be found beside their target, so there a link may lead out.
        const auto isInside = [home = QDir(folder.folder()).canonicalPath() + '/'](const QString& file) {
            return (QFileInfo(file).dir().canonicalPath() + '/').startsWith(home);
        };
        QJsonArray inside;
        for (const QJsonValue each :
             QJsonDocument::fromJson(QByteArray::fromStdString(folder.read(path))).array()) {
            const Entry entry(folder, each.toObject());
            if ((entry.isWritten || isInside(entry.target)) &&
                (entry.trashed.isEmpty() || isInside(entry.trashed))) {
                inside.append(each);
            }
        }
        return Journal(folder, inside, [] {});
    };
    if (folder.exists(journalPath)) {
        journalIn(journalPath).carryOut();
    } else if (folder.exists(draftPath)) {
        journalIn(draftPath).discard();
    }
}

} // namespace

bool alreadyHolds(const FolderFiles& folder, const FileContent& file) {
    QFile old(folder.absolute(file.path));
    if (old.size() != std::ssize(file.bytes) || !old.open(QIODevice::ReadOnly)) {
        return false;
    }
    constexpr std::size_t piece = 1 << 16;
    for (std::size_t start = 0; start < file.bytes.size(); start += piece) {
        if (old.read(piece) != QByteArrayView(std::string_view(file.bytes).substr(start, piece))) {
            return false;
        }
    }
    return true;
}

void commit(const FolderFiles& folder, const Transaction& transaction) {
    const FolderLock lock(folder.folder(), FolderLock::IfTaken::Wait);
    finishWhileLocked(folder);

    const QString now = QDateTime::currentDateTime().toString(trashTimeFormat);
    QJsonArray listed;
    const auto list = [&](const std::string& path, bool isWritten) {
        const bool isTrashed = transaction.trashed.contains(path) && folder.exists(path);
        listed.append(QJsonObject{
            {"path", toQt(path)}, {"written", isWritten}, {"trashed", isTrashed ? now : QString()}});
    };
    for (const std::string& path : transaction.removed) {
        if (folder.exists(path)) {
            list(path, false);
        }
    }
    for (const FileContent& file : transaction.written) {
        if (!alreadyHolds(folder, file)) {
            list(file.path, true);
        }
    }
    if (listed.isEmpty()) {
        return;
    }
    const Journal journal(folder, listed, transaction.afterEachStep);
    try {
        journal.prepare(transaction, listed);
    } catch (const Failure&) {
        journal.discard();
        throw;
    }
    journal.carryOut();
}

void finishInterruptedCommit(const FolderFiles& folder) {
    if (folder.exists(journalPath) || folder.exists(draftPath)) {
        const FolderLock lock(folder.folder(), FolderLock::IfTaken::Wait);
        finishWhileLocked(folder);
    }
}

} // namespace retake
