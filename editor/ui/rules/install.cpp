#include "editor/ui/rules/install.h"

#include "editor/core/wording.h"
#include "editor/ui/rules/rule_assistant.h"
#include "editor/ui/rules/rule_document.h"

namespace retake {
namespace {

void newRules(Workbench& workbench) {
    const LevelFocus* front = workbench.levelFocus();
    const std::string level = front ? front->levelName() : "";
    const Id activeLayer = front ? front->layer() : Id();
    RuleAssistant assistant(workbench, {}, level, activeLayer);
    if (assistant.exec() != QDialog::Accepted) {
        return;
    }
    if (level.empty()) {
        workbench.open({AssetKey{AssetKind::RuleSet, assistant.ruleSet()}});
        return;
    }
    // Making a tileset on the way may have put that in front.
    workbench.open({AssetKey{AssetKind::Level, level}});
    if (LevelFocus* focus = workbench.levelFocus()) {
        focus->setLayer(assistant.source());
    }
    workbench.toolbox().choose([&](ToolChoices& choices) {
        choices.tool = ToolKind::Brush;
        choices.value = assistant.value();
    });
    workbench.notify(tr("Paint in the level, and the rules choose the tiles."));
}

} // namespace

void installRules(Workbench& workbench) {
    workbench.addCommand(
        {.id = "rules.new", .text = tr("Rules from Tiles…"), .menu = "File/New", .icon = "layer-rules"},
        [&workbench] { newRules(workbench); });

    const auto addCommand = [&](const char* id, const QString& text, const char* icon,
                                void (RuleDocument::*run)()) {
        workbench.addCommand({.id = id,
                              .text = text,
                              .menu = "Tools/Rules",
                              .section = 8,
                              .icon = icon,
                              .scope = AssetKind::RuleSet},
                             [&workbench, run] {
                                 if (auto* document = dynamic_cast<RuleDocument*>(workbench.document())) {
                                     (document->*run)();
                                 }
                             });
    };
    addCommand("rules.add_rule", tr("Add Rule"), "add", &RuleDocument::addRule);
    addCommand("rules.add_group", tr("Add Rule Group"), "folder", &RuleDocument::addGroup);
    addCommand("rules.add_from_tiles", tr("Add Rules from Tiles…"), "wand", &RuleDocument::addFromTiles);

    workbench.addDocumentKind(AssetKind::RuleSet, [&workbench](const std::string& name) {
        auto* document = new RuleDocument(workbench, name);
        if (const LevelFocus* front = workbench.levelFocus()) {
            document->preferLevel(front->levelName());
        }
        return document;
    });
}

void showRule(Workbench& workbench, const std::string& ruleSet, int group, int rule) {
    const std::string level = workbench.levelFocus() ? workbench.levelFocus()->levelName() : "";
    if (auto* document =
            dynamic_cast<RuleDocument*>(workbench.open({AssetKey{AssetKind::RuleSet, ruleSet}}))) {
        document->preferLevel(level);
        document->select({group, rule});
    }
}

} // namespace retake
