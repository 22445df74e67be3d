#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/content/script_fields.h"
#include "runtime/world/collider_shapes.h"
#include "runtime/world/effects/effects.h"
#include "runtime/world/movers.h"
#include "runtime/world/start.h"
#include "runtime/world/systems.h"

// World's calls about entities: each checks what it is given, then asks the systems.
namespace retake {
namespace {

constexpr double largestScale = 64;
constexpr std::size_t longestText = 65536;

LiveEntity& require(const WorldState& world, Handle handle) {
    LiveEntity* entity = world.entities.find(handle);
    if (!entity) {
        throw Failure("", 0, phrase("the entity is gone: it was destroyed, or its level was left"));
    }
    return *entity;
}

LiveEntity& requireMover(const WorldState& world, Handle handle) {
    LiveEntity& entity = require(world, handle);
    if (!entity.isMover()) {
        throw Failure("", 0, phrase("the entity has no platformer, top_down or grid_mover component"));
    }
    return entity;
}

Vec2 finite(Vec2 point, double limit, const std::string& what) {
    if (!std::isfinite(point.x) || !std::isfinite(point.y)) {
        throw Failure("", 0, phrase("%1 must be finite", what));
    }
    return withinLimit(point, limit);
}

Handle handleOf(const LiveEntity* entity) {
    return entity && !entity->destroyed ? entity->handle : Handle{};
}

std::vector<Handle> handlesOf(const std::vector<LiveEntity*>& entities) {
    std::vector<Handle> handles;
    for (const LiveEntity* entity : entities) {
        if (!entity->destroyed) {
            handles.push_back(entity->handle);
        }
    }
    return handles;
}

std::vector<LiveEntity*> collidersIn(const WorldState& world, Box area) {
    std::vector<LiveEntity*> found;
    world.colliders.collect(area, found);
    std::sort(found.begin(), found.end(), madeBefore);
    return found;
}

const Field& requireField(const Schema& schema, std::string_view key, const std::string& noun,
                          const std::string& owner) {
    if (const Field* field = schema.find(key)) {
        return *field;
    }
    std::vector<std::string> keys;
    keys.reserve(schema.fields.size());
    for (const Field& field : schema.fields) {
        keys.push_back(field.key);
    }
    throw Failure("", 0, phrase("no %1 %2; %3 has %4", noun, inQuotes(key), owner, quotedList(keys)));
}

const Schema& componentSchema(std::string_view component) {
    return *requireField(Components::schema(), component, "component", "Retake").schema;
}

bool has(const LiveEntity& entity, std::string_view component) {
    const EntityProps& props = entity.props();
    const bool given =
        props.components[component].isSet() ||
        (entity.prefab && entity.prefab->props.record()["components"].record()[component].isSet());
    return given && std::count(props.without.begin(), props.without.end(), component) == 0;
}

const Field& componentField(const LiveEntity& entity, std::string_view component, std::string_view key) {
    const Schema& schema = componentSchema(component);
    if (!has(entity, component)) {
        throw Failure("", 0, phrase("the entity has no %1 component", schema.name));
    }
    return requireField(schema, key, "field", schema.name);
}

Value fitting(const Project& project, const Field& field, const Value& value) {
    Value typed = checked(field, value);
    const auto* text = typed.as<std::string>();
    if (text && text->size() > longestText) {
        throw Failure("", 0, phrase("%1 holds at most %2 bytes", inQuotes(field.key), longestText));
    }
    if (field.type == Type::AssetRef && !text->empty()) {
        requireAsset(project, {*field.asset, *text});
    }
    return typed;
}

} // namespace

bool World::exists(Handle entity) const {
    return bool(handleOf(state_->entities.find(entity)));
}

Handle World::findById(Id id) const {
    return handleOf(state_->entities.find(id));
}

Handle World::findByName(std::string_view name) const {
    return handleOf(state_->entities.byName[name].first());
}

std::vector<Handle> World::findByTag(std::string_view tag) const {
    return handlesOf(state_->entities.byTag[tag].list());
}

std::vector<Handle> World::findByPrefab(std::string_view prefab) const {
    return handlesOf(state_->entities.byPrefab[prefab].list());
}

std::vector<Handle> World::findIn(Box area) const {
    constexpr double limit = 4 * limits::coordinate;
    return handlesOf(
        collidersIn(*state_, Box::spanning(withinLimit(area.min, limit), withinLimit(area.max, limit))));
}

Handle World::player() const {
    return handleOf(state_->entities.players.first());
}

std::vector<Handle> World::touching(Handle entity) const {
    const LiveEntity& self = require(*state_, entity);
    if (!self.collider) {
        return {};
    }
    std::vector<LiveEntity*> near = collidersIn(*state_, self.bounds.grown(touchSlack));
    std::erase_if(near, [&](auto* other) { return other == &self || !collidersTouch(self, *other); });
    for (LiveEntity* other : self.touching) {
        if (!other->destroyed && (isBumping(self, *other) || isBumping(*other, self)) &&
            std::ranges::count(near, other) == 0) {
            near.insert(std::ranges::lower_bound(near, other, madeBefore), other);
        }
    }
    return handlesOf(near);
}

Handle World::spawn(const std::string& prefab, Vec2 position, Handle beside) {
    requireAsset(state_->project, {AssetKind::Prefab, prefab});
    return spawnEntity(*state_, {{"prefab", prefab}},
                       finite(position, limits::coordinate, phrase("a position")),
                       state_->entities.find(beside))
        .handle;
}

void World::destroy(Handle entity) {
    if (LiveEntity* found = state_->entities.find(entity)) {
        destroyEntity(*state_, *found);
    }
}

void World::kill(Handle entity) {
    if (LiveEntity* found = state_->entities.find(entity)) {
        killEntity(*state_, *found);
    }
}

Id World::id(Handle entity) const {
    return require(*state_, entity).id;
}

const std::string& World::name(Handle entity) const {
    return require(*state_, entity).props().name;
}

const std::string& World::prefab(Handle entity) const {
    return require(*state_, entity).props().prefab;
}

const std::vector<std::string>& World::tags(Handle entity) const {
    static const std::vector<std::string> none;
    const Ptr<Prefab>& made = require(*state_, entity).prefab;
    return made ? made->props->tags : none;
}

const Components& World::components(Handle entity) const {
    return *require(*state_, entity).components;
}

bool World::hasComponent(Handle entity, std::string_view component) const {
    return has(require(*state_, entity), componentSchema(component).name);
}

Value World::field(Handle entity, std::string_view component, std::string_view key) const {
    const LiveEntity& self = require(*state_, entity);
    return fieldOf(self, component, componentField(self, component, key));
}

void World::setField(Handle entity, std::string_view component, std::string_view key, const Value& value) {
    LiveEntity& self = require(*state_, entity);
    const Field& declared = componentField(self, component, key);
    const Value typed = fitting(state_->project, declared, value);
    if (component == "sprite" && key == "clip" && !typed.text().empty()) {
        requireClip(self, typed.text());
    }
    if (typed != fieldOf(self, component, declared)) {
        self.setFields.set(component, self.setFields[component].record().with(key, typed));
        defineEntity(*state_, self, self.source);
    }
}

const Record& World::values(Handle entity) const {
    return require(*state_, entity).values;
}

void World::setValue(Handle entity, std::string_view key, const Value& value) {
    LiveEntity& self = require(*state_, entity);
    const Schema schema = schemaOf(
        declaredFields(scriptFields(state_->project, *self.components), self.prefab.get(), self.props()));
    const Value typed =
        fitting(state_->project, requireField(schema, key, "field", phrase("the entity")), value);
    self.setValues.set(key, typed);
    self.values.set(key, typed);
}

Vec2 World::position(Handle entity) const {
    return require(*state_, entity).position;
}

void World::setPosition(Handle entity, Vec2 position) {
    moveEntity(*state_, require(*state_, entity), finite(position, limits::coordinate, phrase("a position")),
               Motion::Glide);
}

Box World::bounds(Handle entity) const {
    const LiveEntity& self = require(*state_, entity);
    return self.collider ? steadyBounds(self) : Box{self.position, self.position};
}

Vec2 World::velocity(Handle entity) const {
    return require(*state_, entity).velocity;
}

void World::setVelocity(Handle entity, Vec2 velocity) {
    setVelocityOf(*state_, require(*state_, entity),
                  finite(velocity, limits::coordinate, phrase("a velocity")));
}

double World::rotation(Handle entity) const {
    return require(*state_, entity).rotation;
}

void World::setRotation(Handle entity, double degrees) {
    LiveEntity& self = require(*state_, entity);
    self.rotation = finite({std::fmod(degrees, 360), 0}, 360, phrase("a rotation")).x;
    followEmitter(*state_, self);
    if (!self.isMover()) {
        state_->physics->setAngle(self.body, self.rotation);
        placeCollider(*state_, self);
    }
}

Vec2 World::scale(Handle entity) const {
    return require(*state_, entity).scale;
}

void World::setScale(Handle entity, Vec2 scale) {
    LiveEntity& self = require(*state_, entity);
    if (const Vec2 held = finite(scale, largestScale, phrase("a scale")); held != self.scale) {
        self.scale = held;
        defineEntity(*state_, self, self.source);
    }
}

Handle World::parent(Handle entity) const {
    return handleOf(require(*state_, entity).parent);
}

void World::setParent(Handle entity, Handle parent) {
    setParentOf(require(*state_, entity), parent ? &require(*state_, parent) : nullptr);
}

bool World::visible(Handle entity) const {
    return require(*state_, entity).visible;
}

void World::setVisible(Handle entity, bool visible) {
    require(*state_, entity).visible = visible;
}

int World::facing(Handle entity) const {
    return require(*state_, entity).facing;
}

void World::setFacing(Handle entity, int facing) {
    LiveEntity& self = require(*state_, entity);
    self.facing = facing < 0 ? -1 : 1;
    followEmitter(*state_, self);
}

const std::string& World::clip(Handle entity) const {
    return require(*state_, entity).clip;
}

void World::playClip(Handle entity, const std::string& clip) {
    LiveEntity& self = require(*state_, entity);
    const Clip& found = requireClip(self, clip);
    startClip(*state_, self, found);
    self.clipHeldUntil = std::max(self.clipStart + found.length(), state_->tick + 1);
}

bool World::clipFinished(Handle entity) const {
    const LiveEntity& self = require(*state_, entity);
    const Clip* playing = self.sprite ? self.sprite->props->findClip(self.clip) : nullptr;
    return !playing || self.clipEnded || state_->tick - self.clipStart >= playing->length();
}

bool World::grounded(Handle entity) const {
    const LiveEntity& self = require(*state_, entity);
    return self.isMover() && self.mover.grounded;
}

int World::wall(Handle entity) const {
    return require(*state_, entity).wall;
}

const Steering& World::steering(Handle entity) const {
    return require(*state_, entity).steering;
}

void World::steer(Handle entity, Steering steering) {
    LiveEntity& self = requireMover(*state_, entity);
    if (self.isPlayer()) {
        throw Failure("", 0,
                      phrase(R"(the actions steer this mover; turn its "player" off to steer it by script)"));
    }
    const Vec2 axes = finite({steering.move, steering.climb}, 1, "steering");
    if (self.walk && self.walk->ordered) {
        sendTo(*state_, self, std::nullopt);
    }
    self.steering = {axes.x, axes.y, steering.jump, steering.dash};
}

void World::setRespawn(Handle entity, Vec2 position) {
    LiveEntity& self = requireMover(*state_, entity);
    self.respawn = finite(position, limits::coordinate, phrase("a position"));
    self.respawnLevel.clear();
}

} // namespace retake
