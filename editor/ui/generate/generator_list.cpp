#include "editor/ui/generate/generator_list.h"

#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/host/generating.h"

namespace retake {
namespace {

LegendEntry described(const std::string& name, int value) {
    static const std::map<std::string, Color> colors{
        {"water", {0xff3f7fc4}}, {"sand", {0xffe2cb8b}}, {"grass", {0xff6fbf4a}}, {"hill", {0xff8a7558}}};
    if (name == "wall" || name == "rock" || name == "ground") {
        return {.value = value, .name = name, .collision = Collision::Solid};
    }
    const Color any = fromQt(QColor::fromHsv(int(Hasher().add(name).value() % 360), 110, 200));
    return {value, name, colors.contains(name) ? colors.at(name) : any};
}

ListedGenerator listed(const Ptr<PluginOffer>& offer) {
    ListedGenerator generator{offer->id, translated(fromQt(offer->title)), translated(fromQt(offer->help)),
                              false, offer->options};
    for (const PluginOutcome& outcome : offer->outcomes) {
        generator.outcomes.push_back(described(outcome.name, outcome.value));
    }
    generator.run = [offer](const GeneratorTask& task, const std::stop_token& stop) {
        const PluginCall call{task.options, [&stop](double) { return !stop.stop_requested(); }};
        return Generated{task.project, runGenerator(*offer, task.grid, task.area, task.seed, call)};
    };
    return generator;
}

ListedGenerator listed(const std::string& name, const scripting::ScriptOutline& outline) {
    const AssetKey key{AssetKind::Script, name};
    ListedGenerator generator{toQt(key.path()), toQt(scripting::titleOf(name)), toQt(outline.help), true,
                              outline.options};
    for (int value = 0; const std::string& outcome : outline.outcomes) {
        generator.outcomes.push_back(described(outcome, value++));
    }
    generator.run = [key](const GeneratorTask& task, const std::stop_token& stop) {
        scripting::ScriptResult result =
            scripting::runScript(task.project, {key.path(), require<Script>(task.project, key.name).bytes,
                                                scripting::ScriptCall::Entry::Generator, task.options,
                                                task.seed, task.level, task.selection, task.area, stop});
        if (result.error) {
            throw Failure(*result.error);
        }
        return Generated{std::move(result.project), std::move(result.plan)};
    };
    return generator;
}

} // namespace

std::vector<ListedGenerator> listGenerators(const Project& project) {
    std::vector<ListedGenerator> generators;
    for (const Ptr<PluginOffer>& offer : pluginOffers(PluginRole::Generator)) {
        generators.push_back(listed(offer));
    }
    for (const auto& [name, outline] : scripting::editorScripts(project)) {
        if (outline.isGenerator) {
            generators.push_back(listed(name, outline));
        }
    }
    return generators;
}

} // namespace retake
