#include "editor/prover/goals.h"

#include "runtime/content/trigger_words.h"

#include <set>

namespace retake {
namespace {

struct GoalFinder {
    const Project& project;
    std::set<std::string> spawned;
    bool found = false;

    void readTriggers(const List& triggers) {
        for (const Value& trigger : triggers) {
            forEachRow(trigger, [&](const Schema&, const Value& row) {
                const std::string step = row.record()["step"].text();
                const std::string prefab = row.record()["spawns"].text();
                found = found || step == "win" || step == "go_to";
                if (step == "spawn" && spawned.insert(prefab).second) {
                    readComponents(mergedComponents(project.find<Prefab>(prefab), EntityProps()));
                }
            });
        }
    }

    void readComponents(const Record& components) {
        found = found || components["goal"].isSet();
        readTriggers(triggersIn(components));
    }
};

} // namespace

bool hasGoal(const Project& project, const Level& level) {
    GoalFinder finder{project};
    finder.readTriggers(level.props.record()["triggers"].list());
    for (const Ptr<Layer>& layer : level.layers) {
        layer->entities.byId().forEach([&](auto, const Ptr<Entity>& entity) {
            finder.readComponents(
                mergedComponents(project.find<Prefab>(entity->props->prefab), *entity->props));
        });
    }
    return finder.found;
}

} // namespace retake
