#include "editor/core/exporting.h"

#include "editor/core/checks.h"
#include "editor/core/midi.h"
#include "editor/core/qt_types.h"
#include "editor/core/saving.h"
#include "runtime/storage/pack.h"
#include "runtime/world/start.h"

#include <QCoreApplication>
#include <QDateTime>

#include <archive.h>
#include <archive_entry.h>

namespace retake {
namespace {

/// Of the player's kit, and of an export.
constexpr const char* kitFolders[] = {"lib", "licenses"};

std::string bytesOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Failure(fromQt(path), 0,
                      "export needs this part of Retake (" + fromQt(file.errorString()) +
                          "); build or install Retake again");
    }
    return file.readAll().toStdString();
}

/// Returns the warnings, and throws the errors.
Diagnostics check(const Project& project, const ExportOptions& options) {
    Diagnostics warnings;
    Diagnostics errors;
    for (auto [problem, place] : checkProject(project, options.onOpening, options.cancelled)) {
        // These stay out of the pack, so they cannot harm the game.
        if (place.asset && (place.asset->kind == AssetKind::Take || place.asset->kind == AssetKind::Stamp)) {
            problem.severity = Severity::Warning;
        }
        (problem.severity == Severity::Error ? errors : warnings).push_back(std::move(problem));
    }
    if (!errors.empty()) {
        throw ExportRefused(std::move(errors));
    }
    firstLevelName(project);
    return warnings;
}

/// The executable comes first.
std::vector<FileContent> gameFiles(const Project& project) {
    const QDir bin(QCoreApplication::applicationDirPath());
    std::vector<FileContent> files{{fromQt(executableName(project)), bytesOf(bin.filePath("retake-player"))},
                                   {packFileName, writePack(project)}};
    for (const QString name : kitFolders) {
        const QDir kit(bin.filePath("../share/retake/player/" + name));
        for (const QString& file : kit.entryList(QDir::Files | QDir::System, QDir::Name)) {
            files.push_back({fromQt(name + '/' + file), bytesOf(kit.filePath(file))});
        }
    }
    return files;
}

/// Everything lies in one folder, named as the executable is.
std::string zipped(const std::vector<FileContent>& files) {
    std::string bytes;
    const std::unique_ptr<archive, int (*)(archive*)> zip(archive_write_new(), archive_write_free);
    const auto require = [&](bool worked) {
        if (!worked) {
            const char* why = archive_error_string(zip.get());
            throw Failure("", 0, std::string("cannot make the zip archive: ") + (why ? why : "no memory"));
        }
    };
    const auto append = [](archive*, void* target, const void* block, std::size_t size) {
        static_cast<std::string*>(target)->append(static_cast<const char*>(block), size);
        return la_ssize_t(size);
    };
    require(archive_write_set_format_zip(zip.get()) == ARCHIVE_OK);
    archive_write_set_bytes_in_last_block(zip.get(), 1);
    require(archive_write_open(zip.get(), &bytes, nullptr, append, nullptr) == ARCHIVE_OK);
    for (const FileContent& file : files) {
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                             archive_entry_free);
        const auto size = la_ssize_t(file.bytes.size());
        archive_entry_set_pathname(entry.get(), (files.front().path + '/' + file.path).c_str());
        archive_entry_set_mode(entry.get(), AE_IFREG | (&file == &files.front() ? 0755 : 0644));
        archive_entry_set_mtime(entry.get(), QDateTime::currentSecsSinceEpoch(), 0);
        archive_entry_set_size(entry.get(), size);
        require(archive_write_header(zip.get(), entry.get()) == ARCHIVE_OK);
        require(archive_write_data(zip.get(), file.bytes.data(), file.bytes.size()) == size);
    }
    require(archive_write_close(zip.get()) == ARCHIVE_OK);
    return bytes;
}

/// Whether the file begins as `ours` does, as every pack, program or archive does with others of its kind.
bool isSameKind(const QString& path, const FileContent& ours) {
    constexpr std::size_t signatureSize = 4;
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
           file.read(signatureSize).toStdString() == ours.bytes.substr(0, signatureSize);
}

void refuseToOverwrite(const FolderFiles& folder, const std::vector<FileContent>& files) {
    const bool holdsExport = QFileInfo::exists(folder.absolute(packFileName));
    for (const FileContent& file : files) {
        const QFileInfo old(folder.absolute(file.path));
        const bool isOurs = holdsExport && isSameKind(old.filePath(), file);
        if (old.isSymLink() || (old.exists() && !isOurs)) {
            throw Failure(fromQt(old.filePath()), 0,
                          "this is in the way, and is not from an export; move it or choose another folder");
        }
    }
}

void write(const FolderFiles& folder, const std::vector<FileContent>& files) {
    if (!QDir().mkpath(folder.folder())) {
        throw Failure(fromQt(folder.folder()), 0, "cannot make this folder; choose another");
    }
    try {
        writeFiles(folder, files);
    } catch (const Failure& failure) {
        throw Failure(fromQt(folder.absolute(failure.diagnostic.file)), 0, failure.diagnostic.message);
    }
    QFile executable(folder.absolute(files.front().path));
    if (!executable.setPermissions(executable.permissions() | QFile::ExeOwner | QFile::ExeGroup |
                                   QFile::ExeOther)) {
        throw Failure(fromQt(executable.fileName()), 0,
                      "cannot be marked as a program: " + fromQt(executable.errorString()));
    }
}

} // namespace

std::string exportRequirements() {
    return "the game runs on a Linux at least as new as this one, with SDL2 and SDL2_mixer installed";
}

QString executableName(const Project& project) {
    constexpr int longest = 60;
    QString words;
    for (const QChar letter : toQt(project.settings->title).normalized(QString::NormalizationForm_KD)) {
        if (letter.unicode() < 128 && letter.isLetterOrNumber()) {
            words += letter.toLower();
        } else if (!letter.isMark() && letter != '\'') {
            words += ' ';
        }
    }
    const QString name = words.simplified().left(longest).trimmed().replace(' ', '-');
    const bool isTaken =
        std::find(std::begin(kitFolders), std::end(kitFolders), name) != std::end(kitFolders);
    return name.isEmpty() ? QString("game") : isTaken ? name + "-game" : name;
}

ExportResult exportGame(const Project& project, const QString& folder, const ExportOptions& options) {
    const auto cancelled = [&] { return options.cancelled && options.cancelled(); };
    ExportResult result{.warnings = check(project, options)};
    Project playable = withPlayableSounds(project, "", cancelled);
    if (options.recordsTakes) {
        playable.settings = playable.settings.withAt({"input", "record_takes"}, true);
    }
    if (cancelled()) {
        return {};
    }
    const FolderFiles target(folder);
    std::vector<FileContent> files = gameFiles(playable);
    if (options.zip) {
        files.push_back({files.front().path + "-linux.zip", zipped(files)});
        result.archive = target.absolute(files.back().path);
    }
    if (cancelled()) {
        return {};
    }
    refuseToOverwrite(target, files);
    write(target, files);
    result.executable = target.absolute(files.front().path);
    return result;
}

} // namespace retake
