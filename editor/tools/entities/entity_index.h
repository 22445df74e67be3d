#pragma once

#include "editor/tools/level_focus.h"

#include "editor/core/wording.h"
#include <map>

namespace retake {

/// Who is whose child.
class Lineage {
public:
    Lineage() = default;
    /// Visits every entity.
    explicit Lineage(const Level& level);

    void add(const Entity& entity);
    void remove(const Entity& entity);

    std::vector<Id> childrenOf(Id parent) const;
    /// The entities with all their descendants. A cycle of parents does no harm.
    std::set<Id> family(std::set<Id> entities) const;

private:
    std::set<std::pair<Id, Id>> links_; ///< Parent, then child.
};

struct EntityReference {
    std::string field;
    Id target;
};

/// The entities that its fields name, apart from its parent.
std::vector<EntityReference> referencesOf(const Project& project, const EntityProps& entity);

/// Finds a level's entities by the room that they take up, by parent and by whom they refer to. Following an
/// edit costs as much as the entities that it changed, unless it changed their art.
class EntityIndex {
public:
    struct Item {
        Ptr<Entity> entity;
        Box bounds;          ///< Before its layer's offset.
        bool marked = false; ///< Has a shape or a note, or lacks art.
    };

    /// That of the focus's level, up to date. It lives as long as the focus.
    static const EntityIndex& of(const LevelFocus& focus);

    void follow(const Project& project, const Level& level);

    /// Those whose bounds touch `area`, in no particular order. Valid until the next `follow`.
    std::vector<const Item*> itemsIn(Id layer, Box area) const;
    const Lineage& lineage() const { return lineage_; }
    std::vector<Id> referrersTo(Id target) const;

private:
    /// Entities are filed by their middle, in a grid whose squares are at least as large as they are.
    struct Key {
        int sizeClass = 0;
        int row = 0;
        int column = 0;
        Id id;

        friend auto operator<=>(const Key&, const Key&) = default;
    };

    struct LayerItems {
        EntitySet::ById entities;
        std::map<Key, Item> items;
    };

    static Key keyOf(const Item& item);
    Item itemOf(const Ptr<Entity>& entity) const;
    void remove(LayerItems& layer, const Ptr<Entity>& entity);
    void add(LayerItems& layer, const Ptr<Entity>& entity);

    Project art_; ///< Its sprites, images and prefabs are those that the items were measured with.
    std::map<Id, LayerItems> layers_;
    Lineage lineage_;
    std::set<std::pair<Id, Id>> references_; ///< Target, then referrer.
};

} // namespace retake
