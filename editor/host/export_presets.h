#pragma once

#include "runtime/content/binding.h"

#include <QString>

namespace retake {

enum class ExportWindow { AsProject, Windowed, FullScreen };

/// How an export differs from its project. Empty text leaves the project's.
struct GameDetails {
    std::string title;
    std::string version = "1.0";
    std::string icon;
    ExportWindow window = ExportWindow::AsProject;
    std::string firstLevel;

    static const Binding<GameDetails>& schema();
};

struct ExportPreset {
    std::string name = "Release";
    std::vector<std::string> targets{"linux"};
    std::string folder;
    bool zip = false;
    bool recordTakes = false;
    GameDetails game;
    Record options; ///< A record for each target.

    /// Absolute. Each target gets a folder in it.
    QString folderFor(const QString& projectFolder) const;
    Record optionsOf(const std::string& target) const;
    static const Binding<ExportPreset>& schema();
};

inline constexpr const char* exportPresetsPath = "export.yaml";

/// At least one; the first is the one used last. Throws a Failure when the file is damaged.
std::vector<ExportPreset> readExportPresets(const QString& projectFolder);
/// Throws a Failure.
void writeExportPresets(const QString& projectFolder, const std::vector<ExportPreset>& presets);

} // namespace retake
