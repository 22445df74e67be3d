#include "editor/ui/inspector/declarations.h"

#include "editor/core/edits.h"
#include "runtime/storage/yaml_writer.h"

namespace retake {
namespace {

const Value* findDeclaration(const List& declarations, const std::string& key) {
    const auto found =
        std::ranges::find(declarations, key, [](const Value& each) { return each.record()["key"].text(); });
    return found == declarations.end() ? nullptr : &*found;
}

/// Unset when it cannot be made to fit.
Value converted(Value value, const CustomField& from, const CustomField& to) {
    if (from.list != to.list) {
        value = to.list ? Value(List{value}) : value.list().empty() ? Value() : Value(value.list().front());
    }
    Diagnostics problems;
    const Value typed = conform(to.field(), value, "", problems);
    return problems.empty() ? asWritten(typed) : Value();
}

Project withEntitiesFollowing(Project project, const std::string& prefab, const List& before,
                              const List& after) {
    for (const std::string& name : project.names(AssetKind::Level)) {
        const Ptr<Level> level = project.get<Level>(name);
        for (const Ptr<Layer>& layer : level ? level->layers : std::vector<Ptr<Layer>>()) {
            EntitySet entities = layer->entities;
            layer->entities.byId().forEach([&](auto, const Ptr<Entity>& entity) {
                if (entity->props->prefab != prefab) {
                    return;
                }
                if (Record record = withValuesFollowing(entity->props.record(), before, after);
                    record != entity->props.record()) {
                    entities = entities.with({Props<EntityProps>(std::move(record)), entity->line});
                }
            });
            if (!entities.byId().sharesAllWith(layer->entities.byId())) {
                project =
                    withLayer(project, name, layer->id(), [&](Layer& next) { next.entities = entities; });
            }
        }
    }
    return project;
}

} // namespace

std::vector<CustomField> declarationsIn(const Record& record) {
    std::vector<CustomField> declared;
    for (const Value& each : record["fields"].list()) {
        declared.push_back(CustomField::schema().decode(each.record()));
    }
    return declared;
}

Record withValuesFollowing(const Record& record, const List& before, const List& after) {
    Record values = record["values"].record();
    for (std::size_t index = 0; index < before.size(); ++index) {
        const std::string key = before[index].record()["key"].text();
        const Value* next = findDeclaration(after, key);
        if (!next && before.size() == after.size() &&
            !findDeclaration(before, after[index].record()["key"].text())) {
            next = &after[index];
        }
        const Value value = values[key];
        if (!value.isSet() || (next && *next == before[index])) {
            continue;
        }
        values.set(key, {});
        if (next) {
            const CustomField to = CustomField::schema().decode(next->record());
            values.set(to.key, converted(value, CustomField::schema().decode(before[index].record()), to));
        }
    }
    if (values == record["values"].record()) {
        return record;
    }
    return record.with("values", values.empty() ? Value() : Value(std::move(values)));
}

Project withRecord(const Project& project, const AssetKey& key, Record record) {
    const Asset* old = project.slot(key)->asset().get();
    const List before = (*old->record())["fields"].list();
    const List after = record["fields"].list();
    const bool onlyAdds =
        before.size() <= after.size() && std::equal(before.begin(), before.end(), after.begin());
    if (!onlyAdds && key.kind == AssetKind::Tileset && record["tiles"].isSet()) {
        List tiles = record["tiles"].list();
        for (Value& tile : tiles) {
            tile = withValuesFollowing(tile.record(), before, after);
        }
        record.set("tiles", std::move(tiles));
    }
    const Project next = project.withAsset(key, assetWithRecord(key.kind, std::move(record), old));
    return !onlyAdds && key.kind == AssetKind::Prefab ? withEntitiesFollowing(next, key.name, before, after)
                                                      : next;
}

} // namespace retake
