#include "editor/cli/subcommand.h"
#include "editor/core/qt_types.h"
#include "editor/core/saving.h"
#include "runtime/storage/asset_text.h"
#include "runtime/tiling/rule_layers.h"

#include <QJsonArray>
#include <QJsonObject>

#include <iostream>

namespace retake::cli {
namespace {

std::vector<FileContent> canonicalFiles(const Project& project, const AssetSlot& slot, RuleCache& cache) {
    if (const auto* level = dynamic_cast<const Level*>(slot.asset().get())) {
        // Faulty rules would lay wrong tiles over those that the level has.
        const bool rulesAreSound =
            std::none_of(level->layers.begin(), level->layers.end(), [&](const Ptr<Layer>& layer) {
                const Ptr<AssetSlot> rules = project.slot(AssetKind::RuleSet, layer->props->rules);
                return rules && hasErrors(rules->problems());
            });
        return writeAsset(slot.key(), rulesAreSound ? evaluateRuleLayers(project, *level, cache) : *level);
    }
    return writeAsset(slot.key(), *slot.asset());
}

int run(const Call& call) {
    const OpenedProject opened(call, OpenedProject::Needs::AssetsOnly);
    Diagnostics problems = opened.settingsDamage;
    problems.insert(problems.end(), opened.problems.begin(), opened.problems.end());
    QJsonArray written;
    const auto write = [&](std::vector<FileContent> files) {
        for (FileContent& file : files) {
            keepComments(*opened.files, file);
        }
        std::erase_if(files, [&](const FileContent& file) { return alreadyHolds(*opened.files, file); });
        const Transaction formatting{std::move(files)};
        commit(*opened.files, formatting);
        for (const FileContent& file : formatting.written) {
            written.append(toQt(file.path));
            std::cout << (call.isSet("json") ? "" : file.path + '\n');
        }
    };

    if (!hasErrors(problems)) {
        write({writeSettings(opened.project.settings)});
    }
    RuleCache cache;
    for (const Ptr<AssetSlot>& slot : opened.project.everySlot()) {
        if (!schemaOf(slot->key().kind)) {
            continue;
        }
        problems.insert(problems.end(), slot->problems().begin(), slot->problems().end());
        try {
            if (!hasErrors(slot->problems())) {
                write(canonicalFiles(opened.project, *slot, cache));
            }
        } catch (const Failure& failure) {
            problems.push_back(failure.diagnostic);
        }
    }
    return report(call, problems, {{"written", written}});
}

} // namespace

Subcommand formatSubcommand() {
    return {"format",
            {"PROJECT"},
            "Rewrites YAML and .tiles files in the canonical form, with rule layers evaluated.",
            {jsonOption()},
            run};
}

} // namespace retake::cli
