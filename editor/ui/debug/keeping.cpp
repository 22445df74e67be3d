#include "editor/ui/debug/keeping.h"

#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/tools/entities/entity_index.h"
#include "editor/tools/entities/prefab_edits.h"

namespace retake {
namespace {

const Entity* placedEntity(const Project& project, const EntityReport& entity) {
    const auto* level = project.find<Level>(entity.level);
    return level ? level->findEntity(entity.id) : nullptr;
}

/// As the files of entities and prefabs have it.
Path savedPath(Path path) {
    if (path.size() == 2 && path[0] != Step("values")) {
        path.insert(path.begin(), "components");
    }
    return path;
}

} // namespace

bool canKeep(const Project& project, const EntityReport& entity, const Path& path, KeepIn place) {
    const Entity* placed = placedEntity(project, entity);
    const auto& key = std::get<std::string>(path[0]);
    if (place == KeepIn::Entity) {
        return placed && key != "velocity" && key != "visible";
    }
    const auto* prefab = project.find<Prefab>(entity.prefab);
    // A prefab is used in every level, so it can refer to no entity.
    if (!prefab || path.size() < 2 || valueAt(entity.fields, path).as<Id>()) {
        return false;
    }
    if (key == "values") {
        return !placed || std::ranges::count(placed->props->fields, std::get<std::string>(path[1]),
                                             &CustomField::key) == 0;
    }
    return prefab->props.record()["components"].record()[key].isSet();
}

Project withKept(const Project& project, const EntityReport& entity, const Path& path, KeepIn place) {
    const Value& value = valueAt(entity.fields, path);
    const Path saved = savedPath(path);
    if (!canKeep(project, entity, path, place)) {
        throw Failure("", 0, fromQt(tr("the project no longer has a place for this value")));
    }
    if (!placedEntity(project, entity)) {
        return withField(project, {AssetKind::Prefab, entity.prefab}, saved, value);
    }
    if (path[0] == Step("position")) {
        // Its children moved with it in the game.
        const auto& level = require<Level>(project, entity.level);
        const Point offset = level.placed(level.layerOfEntity(entity.id)->id())->offset;
        return withEntitiesMoved(project, entity.level, Lineage(level).family({entity.id}),
                                 *value.as<Vec2>() - Vec2::of(offset) -
                                     placedEntity(project, entity)->props->position);
    }
    const Project next = withEntities(project, entity.level, {entity.id}, [&](const Entity& old, Vec2) {
        return path.size() == 1
                   ? withOwn(old.props, std::get<std::string>(path[0]).c_str(), value)
                   : Props<EntityProps>(withField(EntityProps::schema(), old.props.record(), saved, value));
    });
    return place == KeepIn::Prefab ? withOverrideApplied(next, entity.level, {entity.id}, saved) : next;
}

} // namespace retake
