#include "editor/host/export_folder.h"

#include "editor/core/qt_types.h"
#include "editor/core/saving.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

#include <archive.h>
#include <archive_entry.h>

namespace retake {
namespace {

/// Marks a folder as an export, and lists its files.
constexpr const char* listPath = ".retake-export";

std::set<std::string> earlierFiles(const FolderFiles& folder) {
    std::set<std::string> paths;
    if (folder.exists(listPath)) {
        for (const QString& line : toQt(folder.read(listPath)).split('\n', Qt::SkipEmptyParts)) {
            if (assetNameFault(fromQt(line)).empty()) {
                paths.insert(fromQt(line));
            }
        }
    } else if (const QDir found(folder.folder());
               found.exists() &&
               !found.isEmpty(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot)) {
        throw Failure(
            fromQt(folder.folder()), 0,
            phrase(
                "this folder has other things in it, and is not from an export; choose a new or empty one"));
    }
    return paths;
}

bool leadsThroughLink(const FolderFiles& folder, const std::string& path) {
    const std::size_t slash = path.rfind('/');
    return QFileInfo(folder.absolute(path)).isSymLink() ||
           (slash != std::string::npos && leadsThroughLink(folder, path.substr(0, slash)));
}

FileContent listOf(const std::set<std::string>& paths) {
    FileContent list{listPath};
    for (const std::string& path : paths) {
        list.bytes += path + '\n';
    }
    return list;
}

void write(const FolderFiles& folder, const std::vector<FileContent>& files) {
    try {
        writeFiles(folder, files);
    } catch (const Failure& failure) {
        throw Failure(fromQt(folder.absolute(failure.diagnostic.file)), 0, failure.diagnostic.message);
    }
}

void markAsProgram(const QString& path) {
    QFile program(path);
    if (!program.setPermissions(program.permissions() | QFile::ExeOwner | QFile::ExeGroup |
                                QFile::ExeOther)) {
        throw Failure(fromQt(path), 0,
                      phrase("cannot be marked as a program: %1", fromQt(program.errorString())));
    }
}

} // namespace

std::string zipped(const GameFiles& game, const std::string& name) {
    std::string bytes;
    const std::unique_ptr<archive, int (*)(archive*)> zip(archive_write_new(), archive_write_free);
    const auto require = [&](bool worked) {
        if (!worked) {
            const char* why = archive_error_string(zip.get());
            throw Failure("", 0, phrase("cannot make the zip archive: %1", why ? why : phrase("no memory")));
        }
    };
    const auto append = [](archive*, void* target, const void* block, std::size_t size) {
        static_cast<std::string*>(target)->append(static_cast<const char*>(block), size);
        return la_ssize_t(size);
    };
    require(archive_write_set_format_zip(zip.get()) == ARCHIVE_OK);
    archive_write_set_bytes_in_last_block(zip.get(), 1);
    require(archive_write_open(zip.get(), &bytes, nullptr, append, nullptr) == ARCHIVE_OK);
    for (const FileContent& file : game.files) {
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                             archive_entry_free);
        const auto size = la_ssize_t(file.bytes.size());
        archive_entry_set_pathname(entry.get(),
                                   (game.programs.empty() ? file.path : name + '/' + file.path).c_str());
        archive_entry_set_mode(entry.get(), AE_IFREG | (game.programs.contains(file.path) ? 0755 : 0644));
        archive_entry_set_size(entry.get(), size);
        require(archive_write_header(zip.get(), entry.get()) == ARCHIVE_OK);
        require(archive_write_data(zip.get(), file.bytes.data(), file.bytes.size()) == size);
    }
    require(archive_write_close(zip.get()) == ARCHIVE_OK);
    return bytes;
}

void writeExport(const FolderFiles& folder, const GameFiles& game) {
    const std::set<std::string> earlier = earlierFiles(folder);
    std::set<std::string> paths;
    for (const FileContent& file : game.files) {
        if (leadsThroughLink(folder, file.path) ||
            (QFileInfo::exists(folder.absolute(file.path)) && !earlier.contains(file.path))) {
            throw Failure(
                fromQt(folder.absolute(file.path)), 0,
                phrase("this is in the way, and is not from an export; move it or choose another folder"));
        }
        paths.insert(file.path);
    }
    if (!QDir().mkpath(folder.folder())) {
        throw Failure(fromQt(folder.folder()), 0, phrase("cannot make this folder; choose another"));
    }

    // Listed first, so that whatever an interrupted export leaves is known to the next.
    std::set<std::string> both = earlier;
    both.insert(paths.begin(), paths.end());
    write(folder, {listOf(both)});
    write(folder, game.files);
    for (const std::string& program : game.programs) {
        markAsProgram(folder.absolute(program));
    }
    for (const std::string& path : earlier) {
        if (!paths.contains(path) && !leadsThroughLink(folder, path) &&
            QFile::remove(folder.absolute(path)) && path.find('/') != std::string::npos) {
            // Only an empty one goes.
            QDir().rmdir(QFileInfo(folder.absolute(path)).path());
        }
    }
    write(folder, {listOf(paths)});
}

} // namespace retake
