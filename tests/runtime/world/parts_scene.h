#pragma once

#include "runtime/storage/yaml_reader.h"
#include "runtime/world/world_state.h"
#include "tests/support/scenes.h"

namespace retake::test {

/// Sets one of the project's settings from YAML.
inline void setSetting(GameScene& scene, const Path& path, const std::string& yaml) {
    Project project = scene.project();
    project.settings = project.settings.withAt(path, readYaml("value: " + yaml, "scene")["value"]);
    scene.edit(project);
}

inline void addAction(GameScene& scene, const std::string& name) {
    setSetting(scene, {"actions", int(scene.project().settings->actions.size())}, "{name: " + name + "}");
}

/// Gives the prefab "hero" these components, besides its sprite.
inline void setHero(GameScene& scene, const std::string& components) {
    scene.add(AssetKind::Prefab, "hero", "components: {sprite: {sprite: hero}, " + components + "}");
}

inline LiveEntity& live(GameScene& scene, const std::string& id = "hero") {
    return *scene.world().state().entities.find(scene.entity(id));
}

/// Plays one tick at a time. False if that takes more than `most`.
inline bool playUntil(GameScene& scene, const std::string& held, const std::function<bool()>& done,
                      int most = 900) {
    for (int tick = 0; tick < most && !done(); ++tick) {
        scene.play("1 " + held);
    }
    return done();
}

/// Has a spawner count the signal, for `heard`.
inline void listenFor(GameScene& scene, const std::string& signal) {
    scene.add(AssetKind::Prefab, "heard_" + signal, "{}");
    scene.place("id: " + signal + ", components: {spawner: {on: signal, max_alive: 0, signal: " + signal +
                ", prefab: heard_" + signal + "}}");
}

inline int heard(GameScene& scene, const std::string& signal) {
    return int(scene.world().findByPrefab("heard_" + signal).size());
}

} // namespace retake::test
