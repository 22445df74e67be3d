#include "editor/host/export_presets.h"

#include "editor/core/qt_types.h"
#include "editor/core/saving.h"
#include "runtime/storage/yaml_reader.h"
#include "runtime/storage/yaml_writer.h"

#include <QDir>

namespace retake {
namespace {

struct PresetFile {
    std::vector<ExportPreset> presets;

    static const Binding<PresetFile>& schema() {
        static const auto binding = Binding<PresetFile>("the export presets")
                                        .add("presets", &PresetFile::presets, "The last used is first.");
        return binding;
    }
};

} // namespace

const Binding<GameDetails>& GameDetails::schema() {
    using T = GameDetails;
    static const auto binding =
        Binding<T>("an exported game")
            .add("title", &T::title,
                 "In place of the project's, such as for a demo. Saved games are kept by title.")
            .add("version", &T::version, "Shown in the properties of the Windows program.")
            .add("icon", &T::icon, "An image, best square. With none, it is the player's sprite.",
                 {.asset = AssetKind::Image})
            .add("window", &T::window, "How the game starts: project, windowed or full_screen.",
                 {.choices = {"project", "windowed", "full_screen"}})
            .add("first_level", &T::firstLevel, "In place of the project's.", {.asset = AssetKind::Level});
    return binding;
}

const Binding<ExportPreset>& ExportPreset::schema() {
    using T = ExportPreset;
    static const auto binding =
        Binding<T>("an export preset")
            .add("name", &T::name, "What the dialog and --preset call it.")
            .add("targets", &T::targets, "The ids of exporters.")
            .add("folder", &T::folder, "Relative to the project.")
            .add("zip", &T::zip, "Also makes a zip archive.")
            .add("record_takes", &T::recordTakes, "The game saves each run as a take.")
            .add("game", &T::game, "How the export differs from the project.")
            .add("options", &T::options, "Those of each exporter, under its id.");
    return binding;
}

QString ExportPreset::folderFor(const QString& projectFolder) const {
    QString path = toQt(folder);
    if (path == "~" || path.startsWith("~/")) {
        path.replace(0, 1, QDir::homePath());
    }
    return path.isEmpty() ? projectFolder + "-export"
                          : QDir::cleanPath(QDir(projectFolder).absoluteFilePath(path));
}

Record ExportPreset::optionsOf(const std::string& target) const {
    return options[target].record();
}

std::vector<ExportPreset> readExportPresets(const QString& projectFolder) {
    const FolderFiles files(projectFolder);
    PresetFile file;
    if (files.exists(exportPresetsPath)) {
        Diagnostics faults;
        const Record record =
            conform(PresetFile::schema(), readYaml(files.read(exportPresetsPath), exportPresetsPath),
                    exportPresetsPath, faults);
        // Warnings too: writing the presets again would lose an unknown key.
        if (!faults.empty()) {
            throw Failure(exportPresetsPath, faults.front().line, faults.front().message);
        }
        file = PresetFile::schema().decode(record);
    }
    return file.presets.empty() ? std::vector{ExportPreset()} : file.presets;
}

void writeExportPresets(const QString& projectFolder, const std::vector<ExportPreset>& presets) {
    const auto& schema = PresetFile::schema();
    const FolderFiles folder(projectFolder);
    FileContent file{exportPresetsPath, writeYaml(schema.encode({presets}), schema, exportPresetsPath)};
    keepComments(folder, file);
    writeFiles(folder, {file});
}

} // namespace retake
