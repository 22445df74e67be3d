#include "editor/host/exporting.h"

#include "editor/core/checks.h"
#include "editor/core/images.h"
#include "editor/core/midi.h"
#include "editor/host/export_folder.h"
#include "editor/host/game_icon.h"
#include "editor/host/hosted_job.h"
#include "runtime/base/phrase.h"
#include "runtime/content/editor_scripts.h"
#include "runtime/storage/pack.h"
#include "runtime/world/start.h"

namespace retake {
namespace {

class Exporting final : public HostedJob<sdk::ExportJob> {
public:
    Exporting(const PluginOffer& offer, const PluginCall& call, const Project& project,
              const GameDetails& details)
        : HostedJob(offer, call), project_(project), version_(toQt(details.version)) {
        if (const QImage icon = gameIcon(project, details.icon); !icon.isNull()) {
            const std::string png = encodePng(icon);
            icon_ = QByteArray::fromStdString(png);
            project_ = project.with(packedIconName, decodeImage(png, packedIconName));
        }
        pack_ = QByteArray::fromStdString(writePack(project_));
    }

    QString title() const override { return toQt(project_.settings->title); }
    QString name() const override { return executableName(project_); }
    QString version() const override { return version_; }
    QByteArray icon() const override { return icon_; }
    QByteArray pack() const override { return pack_; }
    QString installFolder() const override { return retake::installFolder(); }

    void put(const QString& path, const QByteArray& bytes, bool isProgram) override {
        if (accepts(path)) {
            made.files.push_back({fromQt(path), bytes.toStdString()});
            if (isProgram) {
                made.programs.insert(fromQt(path));
            }
        }
    }

    GameFiles made;

private:
    Project project_;
    QString version_;
    QByteArray icon_;
    QByteArray pack_;
};

/// Returns the warnings, and throws the errors.
Diagnostics check(const Project& project, const ExportOptions& options) {
    Diagnostics warnings;
    Diagnostics errors;
    for (auto [problem, place, missing] : checkProject(project, options.onOpening, options.cancelled)) {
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

Project withDetails(Project project, const ExportOptions& options) {
    const GameDetails& game = options.game;
    if (!game.title.empty()) {
        project.settings = project.settings.with("title", game.title);
    }
    if (game.window != ExportWindow::AsProject) {
        project.settings = project.settings.with("full_screen", game.window == ExportWindow::FullScreen);
    }
    if (!game.firstLevel.empty()) {
        if (!project.find<Level>(game.firstLevel)) {
            throw Failure(project.whyMissing({AssetKind::Level, game.firstLevel}));
        }
        project.settings = project.settings.with("first_level", game.firstLevel);
    }
    if (options.recordsTakes) {
        project.settings = project.settings.withAt({"input", "record_takes"}, true);
    }
    return project;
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
    // Folders of an export, and the names that Windows keeps for devices.
    static const QRegularExpression taken("^(lib|licenses|con|prn|aux|nul|(com|lpt)[0-9])$");
    const bool isTaken = taken.match(name).hasMatch();
    return name.isEmpty() ? QString("game") : isTaken ? name + "-game" : name;
}

ExportOptions exportOptionsOf(const ExportPreset& preset, const std::string& target) {
    return {.zip = preset.zip,
            .recordsTakes = preset.recordTakes,
            .target = toQt(target),
            .targetOptions = preset.optionsOf(target),
            .game = preset.game};
}

ExportResult exportGame(const Project& project, const QString& folder, const ExportOptions& options) {
    const auto cancelled = [&] { return options.cancelled && options.cancelled(); };
    const auto goesOn = [&](double share) {
        options.progress(share);
        return !cancelled();
    };
    const Ptr<PluginOffer> exporter = findOffer(PluginRole::Exporter, options.target);
    if (!exporter) {
        throw Failure("", 0,
                      phrase("no plugin exports for %1; build or install Retake again",
                             inQuotes(fromQt(options.target))));
    }
    ExportResult result{.warnings = check(project, options)};
    const Project playable = withPlayableSounds(withDetails(project, options), "", cancelled);
    if (!goesOn(0.3)) {
        return {};
    }
    const PluginCall call{options.targetOptions, [&](double share) { return goesOn(0.5 + 0.2 * share); }};
    Exporting game(*exporter, call, playable, options.game);
    try {
        game.run(&sdk::Exporter::exportGame);
    } catch (const Failure&) {
        if (cancelled()) {
            return {};
        }
        throw;
    }
    std::vector<FileContent>& files = game.made.files;
    if (files.empty()) {
        throw Failure(game.faultOf(phrase("made no files")));
    }
    for (const std::string& remark : game.remarks) {
        result.warnings.push_back({"", 0, remark, Severity::Warning});
    }
    const FolderFiles target(folder);
    if (options.zip && goesOn(0.7)) {
        files.push_back(
            {fromQt(game.name() + '-' + exporter->id + ".zip"), zipped(game.made, fromQt(game.name()))});
        result.archive = target.absolute(files.back().path);
    }
    if (!goesOn(0.9)) {
        return {};
    }
    writeExport(target, game.made);
    result.executable = target.absolute(files.front().path);
    return result;
}

} // namespace retake
