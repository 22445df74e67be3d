#pragma once

#include "runtime/content/project.h"

#include <set>

// Edits of one level's entities. Each skips ids that are gone, and throws a Failure when it cannot be done.
namespace retake {

using EntityIds = std::set<Id>;

/// An entity on its way into or out of a layer.
struct LooseEntity {
    Props<EntityProps> props; ///< Its position includes the layer's offset.
    Id layer;
};

/// Sets one of an entity's own fields. Numbers are rounded to a thousandth, and a default is left unset, so
/// that files stay short.
Props<EntityProps> withOwn(const Props<EntityProps>& props, const char* key, const Value& value);

/// `change` is also given the offset of the entity's layer.
Project withEntities(const Project& project, const std::string& level, const EntityIds& entities,
                     const std::function<Props<EntityProps>(const Entity&, Vec2 offset)>& change);

/// Exactly those entities: pass their family for children to follow.
Project withEntitiesMoved(const Project& project, const std::string& level, const EntityIds& entities,
                          Vec2 by);

/// In drawing order.
std::vector<LooseEntity> gatherEntities(const Level& level, const EntityIds& entities);
/// Copies with fresh ids, which refer to each other where the originals did. They lose references to what
/// `destination` lacks.
std::vector<LooseEntity> freshCopies(const Project& project, const Level& destination,
                                     std::vector<LooseEntity> originals);
/// A layer that the level lacks is made, on top.
Project withEntitiesAdded(const Project& project, const std::string& level,
                          const std::vector<LooseEntity>& entities);
/// Takes their descendants and joints too, and clears every reference to any of them.
Project withoutEntities(const Project& project, const std::string& level, const EntityIds& entities);

/// They stay where they are. No id frees them from their parents. A cycle is refused.
Project withParent(const Project& project, const std::string& level, const EntityIds& children, Id parent);
/// They stay where they are on screen.
Project withEntitiesOnLayer(const Project& project, const std::string& level, const EntityIds& entities,
                            Id layer);

} // namespace retake
