#pragma once

#include "editor/core/edits.h"
#include "editor/core/images.h"
#include "editor/tools/entities/entity_edits.h"
#include "editor/tools/entities/entity_tools.h"

#include <QFile>
#include <QTemporaryDir>

namespace retake::test {

inline Id id(const char* text) {
    return *Id::parse(text);
}

/// A saved project with the levels "cave" and "hill", each with the entity layer "things". The prefab "crate"
/// is a 16-pixel square that stands on its position, with the fields "target", "route" and "weight".
class SceneFolder {
public:
    SceneFolder() {
        QFile settings(folder_.filePath("project.yaml"));
        settings.open(QIODevice::WriteOnly);
        settings.write("format: 1\n");
        settings.close();
        Workspace workspace(path());
        workspace.edit("Set up", furnished);
        workspace.save();
    }

    QString path() const { return folder_.path(); }

private:
    static Project furnished(const Project& empty) {
        QImage art(16, 16, QImage::Format_ARGB32);
        art.fill(QColor(190, 120, 60));
        const List fields{Record{{"key", "target"}, {"type", "entity"}},
                          Record{{"key", "route"}, {"type", "point"}},
                          Record{{"key", "weight"}, {"type", "int"}}};
        const auto crate =
            Props<PrefabProps>().withAt({"components", "sprite", "sprite"}, "crate").with("fields", fields);
        const Level level = Level().withLayer(
            {Props<LayerProps>().with("id", id("things")).with("name", "Things").with("kind", "entities")});
        return empty.with("sprites/crate.png", decodeImage(encodePng(art), "crate.png"))
            .with("crate", Sprite(Props<SpriteProps>().with("image", "sprites/crate.png")))
            .with("crate", Prefab(crate))
            .with("cave", level)
            .with("hill", level);
    }

    QTemporaryDir folder_;
};

inline Props<EntityProps> crate(const char* name, Vec2 position) {
    return Props<EntityProps>().with("id", id(name)).with("prefab", "crate").with("position", position);
}

inline Props<EntityProps> shape(const char* name, const char* kind, Vec2 position) {
    return crate(name, position).with("prefab", {}).with("shape", kind);
}

inline Props<EntityProps> withValue(const Props<EntityProps>& props, const char* key, const Value& value) {
    return Props<EntityProps>(withField(EntityProps::schema(), props.record(), {"values", key}, value));
}

inline void add(LevelFocus& focus, const std::vector<Props<EntityProps>>& entities) {
    std::vector<LooseEntity> loose;
    loose.reserve(entities.size());
    for (const Props<EntityProps>& props : entities) {
        loose.push_back({props, id("things")});
    }
    focus.workspace().edit(
        "Add", [&](const Project& project) { return withEntitiesAdded(project, focus.levelName(), loose); });
}

} // namespace retake::test
