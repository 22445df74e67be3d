#include "runtime/base/phrase.h"
#include "runtime/world/systems.h"

namespace retake {
namespace {

const Value& lookUp(const Record& components, std::string_view component, std::string_view key) {
    return components[component].record()[key];
}

const Value& inPrefab(const LiveEntity& entity, std::string_view component, std::string_view key) {
    static const Record none;
    return lookUp(entity.prefab ? entity.prefab->props.record()["components"].record() : none, component,
                  key);
}

const Field& schemaField(std::string_view component, std::string_view key) {
    return *Components::schema().find(component)->schema->find(key);
}

bool isUsable(const Project& project, const AssetKey& key) {
    const Ptr<AssetSlot> slot = project.slot(key);
    return slot && slot->asset();
}

} // namespace

Value fieldOf(const LiveEntity& entity, std::string_view component, const Field& field) {
    for (const Value* value : {&lookUp(entity.setFields, component, field.key),
                               &lookUp(entity.props().components, component, field.key),
                               &inPrefab(entity, component, field.key)}) {
        if (value->isSet()) {
            Diagnostics problems;
            Value typed = conform(field, *value, "", problems);
            return problems.empty() ? typed : field.defaultValue;
        }
    }
    return field.defaultValue;
}

Diagnostic originOf(const WorldState& world, const LiveEntity& entity, std::string_view component,
                    std::string_view key) {
    const Value& own = lookUp(entity.props().components, component, key);
    if (const Value& inherited = inPrefab(entity, component, key); inherited.isSet() && !own.isSet()) {
        return {AssetKey{AssetKind::Prefab, entity.props().prefab}.path(), inherited.line()};
    }
    return {AssetKey{AssetKind::Level, entity.home.empty() ? world.levelName : entity.home}.path(),
            own.line() > 0 ? own.line() : entity.source->line};
}

void reportField(WorldState& world, const LiveEntity& entity, std::string_view component,
                 std::string_view key, std::string message) {
    Diagnostic problem = originOf(world, entity, component, key);
    problem.message = std::move(message);
    world.outbox.report(std::move(problem));
}

bool checkAsset(WorldState& world, const LiveEntity& entity, std::string_view component,
                std::string_view key) {
    const Field& field = schemaField(component, key);
    const AssetKey asset{*field.asset, fieldOf(entity, component, field).text()};
    if (asset.name.empty() || isUsable(world.project, asset)) {
        return !asset.name.empty();
    }
    const Diagnostic origin = originOf(world, entity, component, key);
    world.outbox.report(world.project.whyMissing(asset, origin.file, origin.line));
    return false;
}

void playFieldSound(WorldState& world, const LiveEntity& entity, std::string_view component,
                    std::string_view key) {
    if (checkAsset(world, entity, component, key)) {
        world.outbox.play({fieldOf(entity, component, schemaField(component, key)).text()});
    }
}

void requireAsset(const Project& project, const AssetKey& key) {
    if (!isUsable(project, key)) {
        const Diagnostic why = project.whyMissing(key);
        throw Failure("", 0,
                      why.file.empty() ? why.message : phrase("%1 is damaged: %2", why.file, why.message));
    }
}

} // namespace retake
