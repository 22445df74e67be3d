#include "runtime/world/entities.h"

#include "runtime/base/text.h"
#include "runtime/content/screen_components.h"
#include "runtime/content/spawner_component.h"

#include <span>

namespace retake {

void Roster::set(LiveEntity& entity, bool member) {
    flat_.clear();
    if (member) {
        members_.emplace_hint(members_.end(), entity.handle, &entity);
    } else {
        members_.erase(entity.handle);
    }
}

LiveEntity* Roster::first() const {
    for (const auto& [handle, entity] : members_) {
        if (!entity->destroyed) {
            return entity;
        }
    }
    return nullptr;
}

std::vector<LiveEntity*> Roster::list() const {
    if (flat_.empty()) {
        for (const auto& [handle, entity] : members_) {
            flat_.push_back(entity);
        }
    }
    std::vector<LiveEntity*> found = flat_;
    std::erase_if(found, [](const LiveEntity* entity) { return entity->destroyed; });
    return found;
}

void RosterIndex::set(const std::string& word, LiveEntity& entity, bool member) {
    if (word.empty()) {
        return;
    }
    Roster& roster = rosters_[word];
    roster.set(entity, member);
    if (roster.empty()) {
        rosters_.erase(word);
    }
}

const Roster& RosterIndex::operator[](std::string_view word) const {
    static const Roster none;
    const auto found = rosters_.find(word);
    return found == rosters_.end() ? none : found->second;
}

LiveEntity& Entities::add(Id id, Ptr<Entity> source) {
    LiveEntity& entity = *(owned_[++lastSerial_] = std::make_unique<LiveEntity>());
    entity.handle = {lastSerial_};
    if (owned_.size() > quick_.size()) {
        quick_.assign(2 * quick_.size(), {});
        for (LiveEntity* other : all.list()) {
            quick_[other->handle.serial & (quick_.size() - 1)] = {other->handle, other};
        }
    }
    quick_[lastSerial_ & (quick_.size() - 1)] = {entity.handle, &entity};
    entity.id = id;
    entity.source = std::move(source);
    answerTo(id, entity);
    all.set(entity, true);
    return entity;
}

void Entities::erase(LiveEntity& entity) {
    setListed(entity, false);
    all.set(entity, false);
    scripted.set(entity, false);
    setParentOf(entity, nullptr);
    for (LiveEntity* child : entity.children) {
        child->parent = nullptr;
    }
    if (find(entity.id) == &entity) {
        byId_.erase(entity.id);
    }
    const std::int64_t serial = entity.handle.serial;
    if (auto& quick = quick_[serial & (quick_.size() - 1)]; quick.second == &entity) {
        quick = {Handle{}, nullptr};
    }
    owned_.erase(serial);
}

void Entities::setListed(LiveEntity& entity, bool listed) {
    const Components& has = *entity.components;
    players.set(entity, listed && entity.isPlayer());
    movers.set(entity, listed && entity.isMover());
    bodies.set(entity, listed && entity.isBody());
    drifting.set(entity, listed && !entity.isMover() && !has.body && entity.velocity != Vec2{});
    wrapping.set(entity, listed && has.screenWrap);
    masked.set(entity, listed && has.collider &&
                           (has.collider->shape == ColliderShape::Pixels || !has.collider->hitBox.empty()));
    attached.set(entity,
                 listed && has.sprite && !has.sprite->attachTo.empty() && !entity.isMover() && !has.body);
    joints.set(entity, listed && has.joint);
    damaging.set(entity, listed && has.damage);
    spawners.set(entity, listed && has.spawner);
    if (has.spawner && has.spawner->on == SpawnOn::Signal) {
        spawnersBySignal.set(has.spawner->signal, entity, listed);
    }
    cameras.set(entity, listed && has.camera);
    screenParts.set(entity,
                    listed && ((has.text && has.text->onScreen) || has.bar || has.button || has.menu));
    sounds.set(entity, listed && has.sound);
    byName.set(entity.props().name, entity, listed);
    byPrefab.set(entity.props().prefab, entity, listed);
    if (entity.prefab) {
        for (const std::string& tag : entity.prefab->props->tags) {
            byTag.set(tag, entity, listed);
        }
    }
}

LiveEntity* Entities::find(Handle handle) const {
    if (const auto& [known, entity] = quick_[handle.serial & (quick_.size() - 1)]; known == handle) {
        return entity;
    }
    const auto found = owned_.find(handle.serial);
    return found == owned_.end() ? nullptr : found->second.get();
}

LiveEntity* Entities::find(Id id) const {
    const auto found = id ? byId_.find(id) : byId_.end();
    return found == byId_.end() ? nullptr : find(found->second);
}

Id Entities::unusedId() {
    // The editor's ids begin with a letter.
    constexpr int digits = 9;
    Id id;
    do {
        id = *Id::parse("_" + hexText(++lastId_ % (std::uint64_t(1) << 4 * digits), digits));
    } while (find(id));
    return id;
}

void prefetchAfter(const std::vector<LiveEntity*>& entities, std::size_t index,
                   const SpatialIndex& colliders) {
    if (index + 3 >= entities.size()) {
        return;
    }
    // Each stage reads only what the one before it asked for.
    entities[index + 3]->prefetchThrough(&LiveEntity::script);
    __builtin_prefetch(entities[index + 2]->touching.data());
    colliders.prefetchAround(entities[index + 2]->colliderPlace, entities[index + 2]->bounds,
                             SpatialIndex::Stage::Buckets);
    colliders.prefetchAround(entities[index + 1]->colliderPlace, entities[index + 1]->bounds,
                             SpatialIndex::Stage::Entries);
    for (const LiveEntity* other :
         std::span(entities[index + 1]->touching)
             .first(std::min<std::size_t>(entities[index + 1]->touching.size(), 4))) {
        other->prefetchThrough(&LiveEntity::collider);
    }
}

std::vector<LiveEntity*> familyOf(LiveEntity& entity) {
    std::vector<LiveEntity*> family{&entity};
    for (std::size_t next = 0; next < family.size(); ++next) {
        // With one parent each, a cycle can only lead back to where the walk began.
        for (LiveEntity* child : family[next]->children) {
            if (child != &entity) {
                family.push_back(child);
            }
        }
    }
    return family;
}

void setParentOf(LiveEntity& child, LiveEntity* parent) {
    if (child.parent) {
        std::erase(child.parent->children, &child);
    }
    child.parent = parent == &child ? nullptr : parent;
    if (child.parent) {
        child.parent->children.push_back(&child);
    }
}

} // namespace retake
