#include "editor/core/edits.h"
#include "editor/scripting/fields.h"
#include "editor/tools/entities/entity_edits.h"
#include "runtime/base/phrase.h"
#include "runtime/content/script_fields.h"

namespace retake::scripting {
namespace {

constexpr std::size_t bytesPerEntity = 1024;

Subject subjectOf(const Project& project, const Props<EntityProps>& props) {
    return {EntityProps::schema(), props.record(),
            schemaOf(scriptFields(project, *props), declaredFields(project, *props)),
            resolveValues(project, *props)};
}

/// For an edit that looks at every entity.
void spendOnAll(const Call& call) {
    call.spend(20 * std::int64_t(call.session.level().entityCount()));
}

void setField(const Call& call, const std::string& wanted, const std::string& key, const Value& value) {
    Session& session = call.session;
    const Project project = session.project();
    const Entity& entity = requireEntity(session, wanted);
    const Id layer = session.level().layerOfEntity(entity.id())->id();
    requireUnlocked(*session.level().placed(layer));
    if (key == "id") {
        throw Failure("", 0, phrase("an entity's id never changes"));
    }
    if (key == "parent") {
        spendOnAll(call);
        const Id parent = value.isSet() ? requireEntity(session, value.text()).id() : Id();
        return session.become(withParent(project, session.levelName(), {entity.id()}, parent));
    }
    if (key == "prefab" && value.isSet()) {
        require<Prefab>(project, value.text());
    }
    const Props<EntityProps> props(subjectOf(project, entity.props).with(key, value));
    session.become(withLayer(project, session.levelName(), layer, [&](Layer& next) {
        next.entities = next.entities.with({props, entity.line});
    }));
}

int listEntities(const Call& call) {
    std::vector<PlacedLayer> layers = call.session.level().placedLayers();
    if (call.has(1)) {
        layers = {call.session.layer(call.text(1))};
    }
    List ids;
    for (const PlacedLayer& placed : layers) {
        call.spend(30 * std::int64_t(placed.layer->entities.size()));
        for (const Entity* entity : placed.layer->entities.all()) {
            ids.emplace_back(entity->id());
        }
    }
    return call.give(ids);
}

int addEntity(const Call& call) {
    Session& session = call.session;
    const PlacedLayer placed = session.layer(call.text(1));
    requireKind(*placed.layer, LayerKind::Entities);
    requireUnlocked(placed);
    if (session.level().entityCount() >= limits::entitiesPerLevel) {
        throw Failure("", 0, phrase("a level has at most %1 entities", limits::entitiesPerLevel));
    }
    session.hold(bytesPerEntity);
    const Id id = freshId();
    session.become(withLayer(session.project(), session.levelName(), placed.layer->id(), [&](Layer& layer) {
        layer.entities = layer.entities.with({Props<EntityProps>().with("id", id)});
    }));
    forEachField(call, 2, std::bind_front(setField, call, id.text()));
    return call.give(id);
}

int removeEntity(const Call& call) {
    Session& session = call.session;
    const std::optional<Id> id = Id::parse(call.text(1));
    if (const Layer* layer = id ? session.level().layerOfEntity(*id) : nullptr) {
        requireUnlocked(*session.level().placed(layer->id()));
        spendOnAll(call);
        session.become(withoutEntities(session.project(), session.levelName(), {*id}));
    }
    return 0;
}

int getField(const Call& call) {
    const Props<EntityProps> props = requireEntity(call.session, call.text(1)).props;
    const Project& project = call.session.project();
    Subject subject = subjectOf(project, props);
    subject.own.set("components", mergedComponents(project.find<Prefab>(props->prefab), *props));
    return call.give(subject.get(call.text(2)));
}

} // namespace

Module entitiesModule() {
    return {"entities",
            {{"all(layer?: LayerName): string[]", "Their ids in drawing order; all, or of one layer.", 500,
              listEntities},
             {"add(layer: LayerName, fields?: table): string",
              R"(Places one, as in `{prefab = "coin", position = {x = 8, y = 16}}`.)", 1000, addEntity},
             {"remove(entity: string)", "Deletes it with its children and joints, unless it is gone already.",
              2000, removeEntity},
             {"get(entity: string, key: string): any", "One of its fields, with what its prefab gives it.",
              400, getField},
             {"set(entity: string, key: string, value: any)", "Overrides one, other than `id`.", 1000,
              [](const Call& call) {
                  setField(call, call.text(1), call.text(2), heldValue(call, 3));
                  return 0;
              }},
             {"layer(entity: string): string", "The layer that holds it.", 100, [](const Call& call) {
                  const Id id = requireEntity(call.session, call.text(1)).id();
                  return call.give(call.session.level().layerOfEntity(id)->id());
              }}}};
}

} // namespace retake::scripting
