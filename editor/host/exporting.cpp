#include "editor/host/exporting.h"

#include "editor/core/checks.h"
#include "editor/core/midi.h"
#include "editor/core/qt_types.h"
#include "editor/core/saving.h"
#include "editor/host/hosted_job.h"
#include "runtime/content/editor_scripts.h"
#include "runtime/storage/pack.h"
#include "runtime/world/start.h"

#include <QCoreApplication>
#include <QDateTime>

#include <archive.h>
#include <archive_entry.h>

#include <set>

namespace retake {
namespace {

class Exporting final : public HostedJob<sdk::ExportJob> {
public:
    Exporting(const PluginOffer& offer, const PluginCall& call, const Project& project)
        : HostedJob(offer, call), project_(project), pack_(QByteArray::fromStdString(writePack(project))) {}

    QString title() const override { return toQt(project_.settings->title); }
    QString name() const override { return executableName(project_); }
    QByteArray pack() const override { return pack_; }
    QString installFolder() const override {
        return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/..");
    }

    void put(const QString& path, const QByteArray& bytes, bool isProgram) override {
        if (accepts(path)) {
            files.push_back({fromQt(path), bytes.toStdString()});
            if (isProgram) {
                programs.insert(fromQt(path));
            }
        }
    }

    std::vector<FileContent> files; ///< The one that starts the game comes first.
    std::set<std::string> programs;

private:
    const Project& project_;
    QByteArray pack_;
};

/// Returns the warnings, and throws the errors.
Diagnostics check(const Project& project, const ExportOptions& options) {
    Diagnostics warnings;
    Diagnostics errors;
    for (auto [problem, place] : checkProject(project, options.onOpening, options.cancelled)) {
        // These stay out of the pack, so they cannot harm the game.
        if (place.asset && (place.asset->kind == AssetKind::Take || place.asset->kind == AssetKind::Stamp ||
                            isEditorScript(*place.asset))) {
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

/// Everything lies in one folder, named as the game is.
std::string zipped(const Exporting& game) {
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
    for (const FileContent& file : game.files) {
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                             archive_entry_free);
        const auto size = la_ssize_t(file.bytes.size());
        archive_entry_set_pathname(entry.get(), (fromQt(game.name()) + '/' + file.path).c_str());
        archive_entry_set_mode(entry.get(), AE_IFREG | (game.programs.contains(file.path) ? 0755 : 0644));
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

void write(const FolderFiles& folder, const Exporting& game) {
    if (!QDir().mkpath(folder.folder())) {
        throw Failure(fromQt(folder.folder()), 0, "cannot make this folder; choose another");
    }
    try {
        writeFiles(folder, game.files);
    } catch (const Failure& failure) {
        throw Failure(fromQt(folder.absolute(failure.diagnostic.file)), 0, failure.diagnostic.message);
    }
    for (const std::string& program : game.programs) {
        QFile executable(folder.absolute(program));
        if (!executable.setPermissions(executable.permissions() | QFile::ExeOwner | QFile::ExeGroup |
                                       QFile::ExeOther)) {
            throw Failure(fromQt(executable.fileName()), 0,
                          "cannot be marked as a program: " + fromQt(executable.errorString()));
        }
    }
}

} // namespace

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
    // Folders of an export.
    const bool isTaken = name == "lib" || name == "licenses";
    return name.isEmpty() ? QString("game") : isTaken ? name + "-game" : name;
}

ExportResult exportGame(const Project& project, const QString& folder, const ExportOptions& options) {
    const auto cancelled = [&] { return options.cancelled && options.cancelled(); };
    const Ptr<PluginOffer> exporter = findOffer(PluginRole::Exporter, options.target);
    if (!exporter) {
        throw Failure("", 0,
                      "no plugin exports for " + inQuotes(fromQt(options.target)) +
                          "; build or install Retake again");
    }
    ExportResult result{.warnings = check(project, options)};
    Project playable = withPlayableSounds(project, "", cancelled);
    if (options.recordsTakes) {
        playable.settings = playable.settings.withAt({"input", "record_takes"}, true);
    }
    if (cancelled()) {
        return {};
    }
    const FolderFiles target(folder);
    const PluginCall call{options.targetOptions, [&](double) { return !cancelled(); }};
    Exporting game(*exporter, call, playable);
    try {
        game.run(&sdk::Exporter::exportGame);
    } catch (const Failure&) {
        if (cancelled()) {
            return {};
        }
        throw;
    }
    std::vector<FileContent>& files = game.files;
    if (files.empty()) {
        throw Failure(game.faultOf("made no files"));
    }
    for (const std::string& remark : game.remarks) {
        result.warnings.push_back({"", 0, remark, Severity::Warning});
    }
    if (options.zip) {
        files.push_back({fromQt(game.name() + '-' + exporter->id + ".zip"), zipped(game)});
        result.archive = target.absolute(files.back().path);
    }
    if (cancelled()) {
        return {};
    }
    refuseToOverwrite(target, files);
    write(target, game);
    result.executable = target.absolute(files.front().path);
    return result;
}

} // namespace retake
