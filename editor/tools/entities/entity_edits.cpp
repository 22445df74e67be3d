#include "editor/tools/entities/entity_edits.h"

#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/references.h"
#include "editor/core/wording.h"
#include "editor/tools/entities/entity_index.h"
#include "editor/tools/entities/figure.h"
#include "runtime/base/text.h"
#include "runtime/content/script_fields.h"

namespace retake {
namespace {

double tidy(double number) {
    return std::round(number * 1000) / 1000 + 0.0; // Adding zero turns -0 into 0.
}

Value tidy(const Value& value) {
    if (const auto* point = value.as<Vec2>()) {
        return Vec2{tidy(point->x), tidy(point->y)};
    }
    if (value.as<List>()) {
        List list = value.list();
        for (Value& element : list) {
            element = tidy(element);
        }
        return list;
    }
    return value.as<double>() ? Value(tidy(*value.as<double>())) : value;
}

/// Calls `change(layer, entity, offset)` for each entity, with a copy of its layer that then goes in the
/// level.
template <class Change>
void changeLayers(Level& level, const EntityIds& entities, Change&& change) {
    const Level before = level;
    for (const PlacedLayer& placed : before.placedLayers()) {
        if (placed.layer->entities.size() == 0) {
            continue;
        }
        Layer next = *placed.layer;
        for (const Id id : entities) {
            if (const Entity* entity = placed.layer->entities.find(id)) {
                change(next, *entity, Vec2::of(placed.offset));
            }
        }
        if (!next.entities.byId().sharesAllWith(placed.layer->entities.byId())) {
            level = level.withLayer(std::move(next));
        }
    }
}

void takeOut(Level& level, const EntityIds& entities) {
    changeLayers(level, entities, [](Layer& layer, const Entity& entity, Vec2) {
        layer.entities = layer.entities.without(entity.id());
    });
}

Layer newEntityLayer(const Level& level, Id id) {
    const auto isTaken = [&](const std::string& name) {
        return std::any_of(level.layers.begin(), level.layers.end(),
                           [&](const Ptr<Layer>& layer) { return layer->props->name == name; });
    };
    std::string name = fromQt(tr("Entities"));
    for (int number = 2; isTaken(name); ++number) {
        name = fromQt(tr("Entities %1").arg(QString::number(number)));
    }
    return {Props<LayerProps>().with("id", id).with("name", name).with("kind", "entities")};
}

EntityIds withTheirJoints(const Level& level, EntityIds entities) {
    for (const Ptr<Layer>& layer : level.layers) {
        layer->entities.byId().forEach([&](auto, const Ptr<Entity>& entity) {
            const auto holds = [&](const char* key) {
                const Id* held = entity->props->components["joint"].record()[key].as<Id>();
                return held && entities.contains(*held);
            };
            if (isJoint(*entity->props) && (holds("body") || holds("to"))) {
                entities.insert(entity->id());
            }
        });
    }
    return entities;
}

} // namespace

Props<EntityProps> withOwn(const Props<EntityProps>& props, const char* key, const Value& value) {
    const Field& field = *EntityProps::schema().find(key);
    const Value tidied = tidy(value);
    return props.with(key, tidied == field.defaultValue && field.key != "position" ? Value() : tidied);
}

Project withEntities(const Project& project, const std::string& level, const EntityIds& entities,
                     const std::function<Props<EntityProps>(const Entity&, Vec2 offset)>& change) {
    return withLevel(project, level, [&](Level& next) {
        changeLayers(next, entities, [&](Layer& layer, const Entity& entity, Vec2 offset) {
            if (Props<EntityProps> props = change(entity, offset); props != entity.props) {
                layer.entities = layer.entities.with({std::move(props), entity.line});
            }
        });
    });
}

Project withEntitiesMoved(const Project& project, const std::string& level, const EntityIds& entities,
                          Vec2 by) {
    return withEntities(project, level, entities, [&](const Entity& entity, Vec2) {
        return by == Vec2{} ? entity.props : withOwn(entity.props, "position", entity.props->position + by);
    });
}

std::vector<LooseEntity> gatherEntities(const Level& level, const EntityIds& entities) {
    std::vector<LooseEntity> gathered;
    for (const PlacedLayer& placed : level.placedLayers()) {
        const auto first = std::ptrdiff_t(gathered.size());
        for (const Id id : entities) {
            if (const Entity* entity = placed.layer->entities.find(id)) {
                const Vec2 position = entity->props->position + Vec2::of(placed.offset);
                gathered.push_back({entity->props.with("position", position), placed.layer->id()});
            }
        }
        std::stable_sort(gathered.begin() + first, gathered.end(),
                         [](const auto& a, const auto& b) { return a.props->order < b.props->order; });
    }
    return gathered;
}

std::vector<LooseEntity> freshCopies(const Project& project, const Level& destination,
                                     std::vector<LooseEntity> originals) {
    // Ids break ties in the drawing order, so they are handed out in rising order.
    EntityIds fresh;
    while (fresh.size() < originals.size()) {
        fresh.insert(freshId());
    }
    std::map<Id, Id> renamed;
    auto id = fresh.begin();
    for (const LooseEntity& original : originals) {
        renamed[original.props->id] = *id++;
    }
    const auto rename = [&](const Place&, const Field&, const Value& value) {
        const Id* target = value.as<Id>();
        if (target && renamed.contains(*target)) {
            return Value(renamed[*target]);
        }
        return target && *target && !destination.findEntity(*target) ? Value() : value;
    };
    id = fresh.begin();
    for (LooseEntity& copy : originals) {
        const Record record = mapReferences(EntityProps::schema(), copy.props.record(),
                                            declaredFields(project, *copy.props), {}, rename);
        copy.props = Props<EntityProps>(record.with("id", *id++));
    }
    return originals;
}

Project withEntitiesAdded(const Project& project, const std::string& level,
                          const std::vector<LooseEntity>& entities) {
    std::map<Id, std::vector<const LooseEntity*>> byLayer;
    for (const LooseEntity& entity : entities) {
        byLayer[entity.layer].push_back(&entity);
    }
    return withLevel(project, level, [&](Level& next) {
        for (const auto& [id, added] : byLayer) {
            const std::optional<PlacedLayer> placed = next.placed(id);
            Layer layer = placed ? *placed->layer : newEntityLayer(next, id);
            if (layer.props->kind != LayerKind::Entities) {
                throw Failure(
                    "", 0,
                    fromQt(tr("the layer %1 cannot hold entities").arg(toQt(inQuotes(layer.props->name)))));
            }
            for (const LooseEntity* entity : added) {
                const Vec2 position = entity->props->position - Vec2::of(placed ? placed->offset : Point{});
                layer.entities = layer.entities.with({withOwn(entity->props, "position", position)});
            }
            next = next.withLayer(std::move(layer));
        }
    });
}

Project withoutEntities(const Project& project, const std::string& level, const EntityIds& entities) {
    return withLevel(project, level, [&](Level& next) {
        const Lineage lineage(next);
        const EntityIds gone = lineage.family(withTheirJoints(next, lineage.family(entities)));
        takeOut(next, gone);
        next = mapReferences(project, level, next, [&](const Place&, const Field&, const Value& value) {
            return value.as<Id>() && gone.contains(*value.as<Id>()) ? Value() : value;
        });
    });
}

Project withParent(const Project& project, const std::string& level, const EntityIds& children, Id parent) {
    const auto& old = require<Level>(project, level);
    if (parent && !old.findEntity(parent)) {
        throw Failure("", 0, fromQt(tr("that entity is no longer in the level")));
    }
    if (parent && Lineage(old).family(children).contains(parent)) {
        throw Failure("", 0,
                      fromQt(tr("%1 cannot be the parent of itself or of its own parent")
                                 .arg(toQt(inQuotes(entityLabel(*old.findEntity(parent)->props))))));
    }
    return withEntities(project, level, children,
                        [&](const Entity& entity, Vec2) { return withOwn(entity.props, "parent", parent); });
}

Project withEntitiesOnLayer(const Project& project, const std::string& level, const EntityIds& entities,
                            Id layer) {
    std::vector<LooseEntity> moving = gatherEntities(require<Level>(project, level), entities);
    for (LooseEntity& entity : moving) {
        entity.layer = layer;
    }
    return withEntitiesAdded(withLevel(project, level, [&](Level& next) { takeOut(next, entities); }), level,
                             moving);
}

} // namespace retake
