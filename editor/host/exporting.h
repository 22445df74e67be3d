#pragma once

#include "editor/host/export_presets.h"
#include "runtime/content/project.h"

#include "editor/core/templates.h"
#include <QString>

namespace retake {

struct ExportOptions {
    /// Also puts an archive of the game in the folder.
    bool zip = false;
    /// What `readProject` reported.
    Diagnostics onOpening;
    /// Asked until writing begins. Once it is true the result has no executable, and nothing was written.
    std::function<bool()> cancelled;
    /// The game saves each run as a take, for its testers to send back.
    bool recordsTakes = false;
    /// The id of an exporter plugin, and the values of its options.
    QString target = "linux";
    Record targetOptions;
    GameDetails game;
    std::function<void(double share)> progress = [](double) {};
};

ExportOptions exportOptionsOf(const ExportPreset& preset, const std::string& target);

struct ExportResult {
    QString executable; ///< Or the page. Absolute.
    QString archive;    ///< Empty without `ExportOptions::zip`.
    Diagnostics warnings;
};

/// The project has errors. `diagnostic` is the first of them.
class ExportRefused : public Failure {
public:
    explicit ExportRefused(Diagnostics found) : Failure(found.at(0)), errors(std::move(found)) {}

    Diagnostics errors;
};

/// The game's title as a file name that every system and shell takes, such as "cafe-run".
QString executableName(const Project& project);

/// Writes what the target makes of the game's pack into `folder`, as `writeExport` does. Throws a Failure
/// that says why it could not. Safe on any thread.
ExportResult exportGame(const Project& project, const QString& folder, const ExportOptions& options = {});

} // namespace retake
