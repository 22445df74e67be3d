#include "editor/cli/plugin_flags.h"
#include "editor/core/qt_types.h"
#include "editor/host/exporting.h"
#include "runtime/base/text.h"

#include <QJsonArray>
#include <QJsonObject>

#include <iostream>

namespace retake::cli {
namespace {

/// --version would be taken for Retake's own.
QString flagOf(const Field& field) {
    return field.key == "version" ? "game-version" : toQt(field.key).replace('_', '-');
}

ExportPreset namedPreset(const Call& call) {
    const std::string name = fromQt(call.value("preset"));
    std::vector<std::string> names;
    for (const ExportPreset& preset : readExportPresets(projectFolder(call.operand(0)))) {
        if (preset.name == name) {
            return preset;
        }
        names.push_back(preset.name);
    }
    throw Failure(exportPresetsPath, 0, "no preset " + inQuotes(name) + "; there is " + quotedList(names));
}

/// The named one or the default, changed by the flags.
ExportPreset presetOf(const Call& call) {
    ExportPreset preset = call.isSet("preset") ? namedPreset(call) : ExportPreset();
    if (call.isSet("output") || !call.isSet("preset")) {
        preset.folder = fromQt(QFileInfo(call.required("output")).absoluteFilePath());
    }
    if (call.isSet("target")) {
        QStringList targets = call.values("target").join(',').split(',');
        targets.removeDuplicates();
        preset.targets.clear();
        for (const QString& target : targets) {
            preset.targets.push_back(fromQt(target));
        }
    }
    preset.zip = preset.zip || call.isSet("zip");
    preset.recordTakes = preset.recordTakes || call.isSet("record");

    Record game = GameDetails::schema().encode(preset.game);
    for (const Field& field : GameDetails::schema().fields) {
        try {
            if (call.isSet(flagOf(field))) {
                game.set(field.key, checked(field, fromQt(call.value(flagOf(field)))));
            }
        } catch (const Failure& failure) {
            throw WrongCall{"--" + fromQt(flagOf(field)) + ": " + failure.diagnostic.message};
        }
    }
    preset.game = GameDetails::schema().decode(game);
    return preset;
}

/// The exporters' own flags, all together.
Record flaggedOptions(const Call& call, const std::vector<std::string>& targets) {
    PluginOffer all{.role = PluginRole::Exporter};
    for (const std::string& target : targets) {
        const Ptr<PluginOffer> exporter = findOffer(PluginRole::Exporter, toQt(target));
        if (!exporter) {
            std::vector<std::string> known;
            for (const Ptr<PluginOffer>& offer : pluginOffers(PluginRole::Exporter)) {
                known.push_back(fromQt(offer->id));
            }
            throw WrongCall{"--target is one of " + quotedList(known) + ", not " + inQuotes(target)};
        }
        all.title += (all.title.isEmpty() ? "" : ", ") + exporter->title;
        std::ranges::copy(exporter->options.fields, std::back_inserter(all.options.fields));
    }
    return pluginOptions(call, all);
}

int run(const Call& call) {
    const ExportPreset preset = presetOf(call);
    const Record flagged = flaggedOptions(call, preset.targets);
    if (preset.targets.empty()) {
        throw Failure(exportPresetsPath, 0, "the preset " + inQuotes(preset.name) + " has no targets");
    }
    const OpenedProject opened(call);
    const bool hasSubfolders = call.isSet("preset") || preset.targets.size() > 1;
    Diagnostics warnings;
    QJsonObject last;
    QJsonArray all;
    for (const std::string& target : preset.targets) {
        ExportOptions options = exportOptionsOf(preset, target);
        options.onOpening = opened.problems;
        for (const auto& [key, value] : flagged) {
            if (findOffer(PluginRole::Exporter, options.target)->options.find(key)) {
                options.targetOptions.set(key, value);
            }
        }
        ExportResult result;
        try {
            const QString folder = preset.folderFor(opened.files->folder());
            result =
                exportGame(opened.project, hasSubfolders ? folder + '/' + options.target : folder, options);
        } catch (const ExportRefused& refused) {
            return report(call, refused.errors, {});
        }
        // Each target finds the project's warnings again.
        std::ranges::copy_if(result.warnings, std::back_inserter(warnings), [&](const Diagnostic& warning) {
            return all.isEmpty() || warning.file.empty();
        });
        last = {{"target", options.target}, {"executable", result.executable}, {"archive", result.archive}};
        all.append(last);
        for (const QString& path : {result.archive, result.executable}) {
            if (!path.isEmpty() && !call.isSet("json")) {
                std::cout << fromQt(path) << '\n';
            }
        }
    }
    last.insert("exports", all);
    report(call, warnings, last);
    return Done;
}

} // namespace

Subcommand exportSubcommand() {
    QList<QCommandLineOption> options{
        {"target", "linux (the default), windows or web; several, with commas, each get a folder in DIR",
         "SYSTEM"},
        {{"o", "output"}, "the folder to write; required without --preset", "DIR"},
        {"preset", "start from this preset of the export dialog; each target gets a folder", "NAME"},
        {"zip", "also put a zip archive of the game in its folder"},
        {"record", "the game saves each run as a take, for testers to send back"},
        jsonOption()};
    for (const Field& field : GameDetails::schema().fields) {
        options.append({flagOf(field), toQt(field.help), "TEXT"});
    }
    return {"export",
            {"PROJECT"},
            "Builds the game into a folder, and prints the path of its executable or page.",
            options + pluginFlags(PluginRole::Exporter),
            run};
}

} // namespace retake::cli
