#include "editor/tools/entities/prefab_edits.h"

#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "runtime/content/script_fields.h"

namespace retake {
namespace {

Value unlessEmpty(Record record) {
    return record.empty() ? Value() : Value(std::move(record));
}

Value unlessEmpty(List list) {
    return list.empty() ? Value() : Value(std::move(list));
}

bool namesEntities(const std::vector<CustomField>& declared, const std::string& key) {
    return std::any_of(declared.begin(), declared.end(), [&](const CustomField& field) {
        return field.key == key && field.type == Type::EntityRef;
    });
}

/// Its values, but for those that override its prefab's.
Record valuesOfItsOwn(const Project& project, const Prefab& prefab, const EntityProps& entity) {
    Record own = entity.values;
    for (const CustomField& field :
         declaredFields(scriptFields(project, prefab.props->components), &prefab, {})) {
        if (field.type != Type::EntityRef) {
            own.set(field.key, {});
        }
    }
    return own;
}

/// The record of a prefab that needs no overrides to give this entity, its references apart.
Record flattened(const ScriptFields& script, const Prefab* prefab, const Props<EntityProps>& entity) {
    Record record = prefab ? prefab->props.record() : Record();
    List fields = record["fields"].list();
    for (const Value& own : entity.record()["fields"].list()) {
        const auto hasItsKey = [&](const Value& field) {
            return field.record()["key"] == own.record()["key"];
        };
        if (std::none_of(fields.begin(), fields.end(), hasItsKey)) {
            fields.push_back(own);
        }
    }
    Record values = record["values"].record();
    const std::vector<CustomField> declared = declaredFields(script, prefab, *entity);
    for (const auto& [key, value] : entity->values) {
        if (!namesEntities(declared, key)) {
            values.set(key, value);
        }
    }
    record.set("components", unlessEmpty(mergedComponents(prefab, *entity)));
    record.set("fields", unlessEmpty(std::move(fields)));
    record.set("values", unlessEmpty(std::move(values)));
    return record;
}

/// What has to be laid over `beneath` for it to mean the same as `wanted`.
Record difference(const Schema& schema, const Record& beneath, Record wanted) {
    for (const auto& [key, value] : beneath) {
        const Field* field = schema.find(key);
        const Value own = !wanted[key].isSet() && field ? field->defaultValue : wanted[key];
        wanted.set(key, own == value ? Value() : own);
    }
    return wanted;
}

/// An entity of the prefab `old`, as it has to be to stay the same under the prefab `next`.
Props<EntityProps> rebased(const ScriptFields& script, const Props<EntityProps>& entity, const Prefab* old,
                           const Prefab& next) {
    const Record wanted = flattened(script, old, entity);
    const Record& beneath = next.props.record();

    Record components = wanted["components"].record();
    List without;
    for (const auto& [name, inherited] : beneath["components"].record()) {
        const Field* field = Components::schema().find(name);
        if (field && components[name].isSet()) {
            components.set(
                name, unlessEmpty(difference(*field->schema, inherited.record(), components[name].record())));
        } else if (field) {
            without.emplace_back(name);
        }
    }

    const Schema inheritedFields = schemaOf(next.props->fields);
    List fields = wanted["fields"].list();
    std::erase_if(fields,
                  [&](const Value& field) { return inheritedFields.find(field.record()["key"].text()); });

    Record values = wanted["values"].record().merged(entity->values);
    const Record typed = resolveValues(script, old, *entity);
    for (const auto& [key, inherited] : resolveValues(script, &next, {})) {
        if (typed[key].isSet()) {
            values = withField(Schema(), values, {key}, typed[key] == inherited ? Value() : typed[key]);
        }
    }

    return Props<EntityProps>(entity.record()
                                  .with("components", unlessEmpty(std::move(components)))
                                  .with("without", unlessEmpty(std::move(without)))
                                  .with("fields", unlessEmpty(std::move(fields)))
                                  .with("values", unlessEmpty(std::move(values))));
}

} // namespace

bool hasOverrides(const Project& project, const EntityProps& entity) {
    const auto* prefab = project.find<Prefab>(entity.prefab);
    return prefab && (!entity.components.empty() || !entity.without.empty() ||
                      valuesOfItsOwn(project, *prefab, entity) != entity.values);
}

Project withPrefabFrom(const Project& project, const std::string& level, const EntityIds& entities,
                       const std::string& name) {
    const std::vector<LooseEntity> models = gatherEntities(require<Level>(project, level), entities);
    if (models.empty()) {
        throw Failure("", 0, fromQt(tr("select an entity to make the prefab from")));
    }
    if (std::string fault = newNameFault(project, {AssetKind::Prefab, name}); !fault.empty()) {
        throw Failure("", 0, std::move(fault));
    }
    const auto leader = std::ranges::find_if(
        models, [&](const LooseEntity& entity) { return !entities.contains(entity.props->parent); });
    const Props<EntityProps>& model = (leader == models.end() ? models.front() : *leader).props;
    const Prefab prefab(Props<PrefabProps>(
        flattened(scriptFields(project, *model), project.find<Prefab>(model->prefab), model)));
    return withEntities(project.with(name, prefab), level, entities, [&](const Entity& entity, Vec2) {
        // Spikes that are selected with their platform must not turn into a platform with overrides.
        if (entity.props->prefab != model->prefab) {
            return entity.props;
        }
        return rebased(scriptFields(project, *entity.props), entity.props,
                       project.find<Prefab>(entity.props->prefab), prefab)
            .with("prefab", name);
    });
}

Project withOverridesReverted(const Project& project, const std::string& level, const EntityIds& entities) {
    return withEntities(project, level, entities, [&](const Entity& entity, Vec2) {
        const auto* prefab = project.find<Prefab>(entity.props->prefab);
        return prefab ? entity.props.with("components", {})
                            .with("without", {})
                            .with("values", unlessEmpty(valuesOfItsOwn(project, *prefab, *entity.props)))
                      : entity.props;
    });
}

Project withOverridesApplied(const Project& project, const std::string& level, const EntityIds& entities) {
    Project next = project;
    for (const LooseEntity& entity : gatherEntities(require<Level>(project, level), entities)) {
        if (const Ptr<Prefab> prefab = next.get<Prefab>(entity.props->prefab)) {
            next = next.with(entity.props->prefab,
                             Prefab(Props<PrefabProps>(
                                 flattened(scriptFields(next, *entity.props), prefab.get(), entity.props))));
        }
    }
    return withEntities(next, level, entities, [&](const Entity& entity, Vec2) {
        const auto* prefab = next.find<Prefab>(entity.props->prefab);
        // What lost to another entity's override stays an override.
        return prefab ? rebased(scriptFields(next, *entity.props), entity.props, prefab, *prefab)
                      : entity.props;
    });
}

Project withOverrideApplied(const Project& project, const std::string& level, const EntityIds& entities,
                            const Path& path) {
    Project next = project;
    for (const LooseEntity& entity : gatherEntities(require<Level>(project, level), entities)) {
        const Ptr<Prefab> prefab = next.get<Prefab>(entity.props->prefab);
        const Value& own = valueAt(entity.props.record(), path);
        if (!prefab || !own.isSet()) {
            continue;
        }
        const auto* key = path.size() > 1 ? std::get_if<std::string>(&path[1]) : nullptr;
        if (key && path[0] == Step("values") && namesEntities(declaredFields(next, *entity.props), *key)) {
            throw Failure("", 0,
                          fromQt(tr("a prefab cannot refer to an entity, as it is used in every level")));
        }
        const Record& old = prefab->props.record();
        const Value value = own.as<Record>() ? valueAt(old, path).record().merged(own.record()) : own;
        next = next.with(entity.props->prefab, Prefab(Props<PrefabProps>(withValueAt(old, path, value))));
    }
    return withEntities(next, level, entities, [&](const Entity& entity, Vec2) {
        const auto* prefab = next.find<Prefab>(entity.props->prefab);
        if (!prefab) {
            return entity.props;
        }
        // Records that only led to the override go with it.
        Record record = withValueAt(entity.props.record(), path, {});
        for (Path outer(path.begin(), path.end() - 1); !outer.empty(); outer.pop_back()) {
            if (valueAt(record, outer) == Value(Record())) {
                record = withValueAt(record, outer, {});
            }
        }
        return Props<EntityProps>(std::move(record));
    });
}

} // namespace retake
