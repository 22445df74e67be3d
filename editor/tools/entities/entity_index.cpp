#include "editor/tools/entities/entity_index.h"

#include "editor/core/references.h"
#include "editor/tools/entities/figure.h"
#include "runtime/content/script_fields.h"

#include "editor/core/wording.h"
#include <climits>

namespace retake {
namespace {

constexpr const char* keeperName = "entity index";

struct Keeper : QObject {
    EntityIndex index;
};

double sideOf(int sizeClass) {
    return std::ldexp(64.0, 2 * sizeClass);
}

std::vector<Id> pairedWith(const std::set<std::pair<Id, Id>>& pairs, Id first) {
    std::vector<Id> found;
    for (auto pair = pairs.lower_bound({first, {}}); pair != pairs.end() && pair->first == first; ++pair) {
        found.push_back(pair->second);
    }
    return found;
}

/// Scripts count, as their fields may name entities.
bool hasSameArt(const Project& a, const Project& b) {
    constexpr std::array kinds{AssetKind::Sprite, AssetKind::Image, AssetKind::Prefab, AssetKind::Script};
    return std::all_of(kinds.begin(), kinds.end(),
                       [&](AssetKind kind) { return a.assetsOf(kind).sharesAllWith(b.assetsOf(kind)); });
}

} // namespace

Lineage::Lineage(const Level& level) {
    for (const Ptr<Layer>& layer : level.layers) {
        layer->entities.byId().forEach([&](auto, const Ptr<Entity>& entity) { add(*entity); });
    }
}

void Lineage::add(const Entity& entity) {
    if (entity.props->parent) {
        links_.emplace(entity.props->parent, entity.id());
    }
}

void Lineage::remove(const Entity& entity) {
    links_.erase({entity.props->parent, entity.id()});
}

std::vector<Id> Lineage::childrenOf(Id parent) const {
    return pairedWith(links_, parent);
}

std::set<Id> Lineage::family(std::set<Id> entities) const {
    std::vector<Id> waiting(entities.begin(), entities.end());
    while (!waiting.empty()) {
        const std::vector<Id> children = childrenOf(waiting.back());
        waiting.pop_back();
        for (const Id child : children) {
            if (entities.insert(child).second) {
                waiting.push_back(child);
            }
        }
    }
    return entities;
}

std::vector<EntityReference> referencesOf(const Project& project, const EntityProps& entity) {
    std::vector<EntityReference> found;
    if (const Id* path = entity.components["path_follower"].record()["path"].as<Id>(); path && *path) {
        found.push_back({"path", *path});
    }
    if (!entity.values.empty()) {
        mapReferences(EntityProps::schema(), {{"values", entity.values}}, declaredFields(project, entity), {},
                      [&](const Place&, const Field& field, const Value& value) {
                          if (const Id* target = value.as<Id>(); target && *target) {
                              found.push_back({field.key, *target});
                          }
                          return value;
                      });
    }
    return found;
}

const EntityIndex& EntityIndex::of(const LevelFocus& focus) {
    auto* keeper = static_cast<Keeper*>(focus.findChild<QObject*>(keeperName, Qt::FindDirectChildrenOnly));
    if (!keeper) {
        keeper = new Keeper;
        keeper->setObjectName(keeperName);
        // A cache, which changes nothing that the focus says.
        keeper->setParent(const_cast<LevelFocus*>(&focus));
    }
    keeper->index.follow(focus.project(), focus.level());
    return keeper->index;
}

void EntityIndex::follow(const Project& project, const Level& level) {
    if (!hasSameArt(project, art_)) {
        *this = {};
        art_ = project;
    }
    // All removals come first, as an entity may have moved to another layer.
    for (auto& entry : layers_) {
        const Layer* now = level.findLayer(entry.first);
        EntitySet::ById::forEachDifference(entry.second.entities,
                                           now ? now->entities.byId() : EntitySet::ById(),
                                           [&](auto, const Ptr<Entity>& before, const Ptr<Entity>&) {
                                               if (before) {
                                                   remove(entry.second, before);
                                               }
                                           });
    }
    std::erase_if(layers_, [&](const auto& entry) { return !level.findLayer(entry.first); });
    for (const Ptr<Layer>& now : level.layers) {
        if (now->props->kind == LayerKind::Entities) {
            LayerItems& layer = layers_[now->id()];
            EntitySet::ById::forEachDifference(layer.entities, now->entities.byId(),
                                               [&](auto, const Ptr<Entity>&, const Ptr<Entity>& after) {
                                                   if (after) {
                                                       add(layer, after);
                                                   }
                                               });
            layer.entities = now->entities.byId();
        }
    }
}

EntityIndex::Item EntityIndex::itemOf(const Ptr<Entity>& entity) const {
    const Figure figure(art_, *entity);
    return {entity, figure.bounds(), !figure.art || figure.note || figure.props->shape != EntityShape::None};
}

EntityIndex::Key EntityIndex::keyOf(const Item& item) {
    int sizeClass = 0;
    while (sideOf(sizeClass) < std::max(item.bounds.size().x, item.bounds.size().y)) {
        ++sizeClass;
    }
    const Point square = (item.bounds.center() / sideOf(sizeClass)).floored();
    return {sizeClass, square.y, square.x, item.entity->id()};
}

void EntityIndex::remove(LayerItems& layer, const Ptr<Entity>& entity) {
    layer.items.erase(keyOf(itemOf(entity)));
    lineage_.remove(*entity);
    for (const EntityReference& reference : referencesOf(art_, *entity->props)) {
        references_.erase({reference.target, entity->id()});
    }
}

void EntityIndex::add(LayerItems& layer, const Ptr<Entity>& entity) {
    const Item item = itemOf(entity);
    layer.items.emplace(keyOf(item), item);
    lineage_.add(*entity);
    for (const EntityReference& reference : referencesOf(art_, *entity->props)) {
        references_.emplace(reference.target, entity->id());
    }
}

std::vector<const EntityIndex::Item*> EntityIndex::itemsIn(Id layer, Box area) const {
    std::vector<const Item*> found;
    const auto entry = layers_.find(layer);
    if (entry == layers_.end()) {
        return found;
    }
    const std::map<Key, Item>& items = entry->second.items;
    // Steps along the rows that cross the area, and leaps over whatever lies beside it.
    for (auto next = items.begin(); next != items.end();) {
        const Key key = next->first;
        const double side = sideOf(key.sizeClass);
        const Box middles = area.grown(side / 2);
        const Point first = (middles.min / side).floored();
        const Point last = (middles.max / side).floored();
        if (key.row < first.y) {
            next = items.lower_bound({key.sizeClass, first.y, first.x});
        } else if (key.row > last.y || (key.row == last.y && key.column > last.x)) {
            next = items.lower_bound({key.sizeClass + 1, INT_MIN});
        } else if (key.column < first.x || key.column > last.x) {
            next = items.lower_bound({key.sizeClass, key.row + (key.column > last.x ? 1 : 0), first.x});
        } else {
            for (; next != items.end() && next->first < Key{key.sizeClass, key.row, last.x + 1}; ++next) {
                if (next->second.bounds.overlaps(area)) {
                    found.push_back(&next->second);
                }
            }
        }
    }
    return found;
}

std::vector<Id> EntityIndex::referrersTo(Id target) const {
    return pairedWith(references_, target);
}

} // namespace retake
