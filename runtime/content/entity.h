#pragma once

#include "runtime/content/asset.h"
#include "runtime/content/components.h"
#include "runtime/content/custom_fields.h"

namespace retake {

struct PrefabProps : HasCustomFields {
    std::vector<std::string> tags;
    Components components;

    static const Binding<PrefabProps>& schema();
};

using Prefab = RecordAsset<AssetKind::Prefab, PrefabProps>;

enum class EntityShape { None, Point, Box, Circle, Polygon, Path };

/// A prefab plus overrides.
struct EntityProps : HasCustomFields {
    Id id;
    std::string prefab;
    std::string name;
    Vec2 position; ///< In level pixels, before its layer's offset, whether or not it has a parent.
    double rotation = 0;
    Vec2 scale{1, 1};
    int order = 0;
    Id parent;
    EntityShape shape = EntityShape::None;
    Vec2 size{16, 16};
    std::vector<Vec2> points;
    std::vector<std::string> without;
    Record components;

    static const Binding<EntityProps>& schema();
};

struct Entity {
    Props<EntityProps> props;
    int line = 0; ///< Where its file had it.

    Id id() const { return props->id; }
};

/// The components that an entity ends up with, as a record. `prefab` may be null.
Record mergedComponents(const Prefab* prefab, const EntityProps& entity);
/// The same, decoded. Costs nothing for an entity without overrides.
Ptr<Components> resolveComponents(const Ptr<Prefab>& prefab, const EntityProps& entity);
/// The prefab's and the entity's own declarations, and their typed values.
std::vector<CustomField> declaredFields(const Prefab* prefab, const EntityProps& entity);
Record resolveValues(const Prefab* prefab, const EntityProps& entity);

/// Drawing order in a layer, and the order in which a game makes them.
bool drawnBefore(const Entity& a, const Entity& b);

/// An immutable set of entities that finds them by id and by place.
class EntitySet {
public:
    using ById = PersistentMap<Entity, Id::bitCount>;

    std::size_t size() const { return byId_.size(); }
    const ById& byId() const { return byId_; }
    const Entity* find(Id id) const { return byId_.find(id.bits); }

    /// Adds the entity, or replaces the one with its id.
    [[nodiscard]] EntitySet with(Entity entity) const;
    [[nodiscard]] EntitySet without(Id id) const;

    /// In drawing order.
    std::vector<const Entity*> all() const;
    /// In drawing order: those positioned in `area`, and those whose own shape, scale or text may reach it.
    /// Grow the area by the reach of the largest sprite to get all that show in it.
    std::vector<const Entity*> near(Box area) const;

private:
    ById byId_;
    PersistentMap<ById, 40> byPlace_;
};

} // namespace retake
