#include "runtime/physics/physics_world.h"

#include "runtime/content/level.h"
#include "runtime/physics/body.h"
#include "runtime/physics/contact_rules.h"
#include "runtime/physics/ground.h"
#include "runtime/physics/joints.h"
#include "runtime/physics/numbers.h"
#include "runtime/physics/room.h"
#include "runtime/physics/units.h"

#include <box2d/box2d.h>

#include <utility>

namespace retake {

using namespace physics;

namespace {

constexpr int velocityIterations = 8;
constexpr int positionIterations = 3;
/// Outlines are traced this many pixels beyond where a body is heading, in case it is struck.
constexpr double groundMargin = 32;
/// How often outlines that no body is near are dropped.
constexpr int ticksPerSweep = 120;

struct Slot {
    std::unique_ptr<Body> body;
    std::uint32_t generation = 0;
    int proxy = b2_nullNode; ///< In the index. Characters have none.
};

/// For b2DynamicTree::Query.
struct SlotFinder {
    const std::vector<std::uint32_t>& slotOfProxy;
    std::vector<std::uint32_t> found;

    bool QueryCallback(int proxy) {
        found.push_back(slotOfProxy[proxy]);
        return true;
    }
};

bool hasTiles(std::uint16_t layers) {
    return (layers & CollisionFilter::tilesBit) != 0;
}

bool blocks(const Obstacle& obstacle, BodyHandle ignored) {
    return obstacle.kind == Collision::Solid && obstacle.body != ignored;
}

} // namespace

struct PhysicsWorld::State {
    State(const Project& project, const Level& level)
        : tiles(project, level), ground(world, tiles), joints(world) {
        world.SetContactListener(&rules);
        setGravity(level.props->gravity);
    }

    TileCollision tiles;
    ContactRules rules;
    b2World world{{0, 0}};
    Ground ground;
    Joints joints;
    std::vector<Slot> slots;
    std::vector<std::uint32_t> freeSlots;
    b2DynamicTree index; ///< Of the bodies' trails.
    std::vector<std::uint32_t> slotOfProxy;
    double gravity = -1;
    int ticksSinceSweep = 0;

    Slot* find(BodyHandle handle) {
        Slot* slot = handle.slot < slots.size() ? &slots[handle.slot] : nullptr;
        return slot && slot->body && slot->generation == handle.generation ? slot : nullptr;
    }

    /// In order, which makes the shape of the index irrelevant.
    std::vector<std::uint32_t> slotsIn(Box area) const {
        SlotFinder finder{slotOfProxy};
        index.Query(&finder, toMeters(area));
        std::erase_if(finder.found,
                      [&](std::uint32_t slot) { return !meet(slots[slot].body->trail(), area); });
        std::sort(finder.found.begin(), finder.found.end());
        return std::move(finder.found);
    }

    std::vector<Obstacle> bodiesIn(Box area, std::uint16_t layers) const {
        std::vector<Obstacle> found;
        addBodies(area, layers, found);
        return found;
    }

    void addBodies(Box area, std::uint16_t layers, std::vector<Obstacle>& found) const {
        for (const std::uint32_t slot : slotsIn(area)) {
            if (slots[slot].body->filter().layer & layers) {
                slots[slot].body->addObstacles(found);
            }
        }
    }

    void reindex(const Slot& slot) {
        if (slot.proxy != b2_nullNode) {
            index.MoveProxy(slot.proxy, toMeters(slot.body->trail()), {0, 0});
        }
    }

    /// Outlines are hollow, so a body left inside the tiles would fall through them.
    void liftOut(const Slot& slot) {
        Body& body = *slot.body;
        if (body.kind() == BodyKind::Dynamic && body.filter().meetsTiles() && tiles.isSolid(body.core())) {
            // It may rest a little way into the floor, which must not rule out going sideways.
            if (const auto shift = wayOut(body.bounds().grown(-0.25), tiles, {})) {
                body.place(body.position() + *shift, body.state().angle);
            }
        }
        reindex(slot);
    }

    void setGravity(double next) {
        next = within(next, 0, strongestGravity);
        if (next == std::exchange(gravity, next)) {
            return;
        }
        world.SetGravity({0, toMeters(gravity)});
        rules.setFromAbove(gravity == 0);
        for (const Slot& slot : slots) {
            if (slot.body) {
                slot.body->setFromAbove(gravity == 0);
                slot.body->wake();
            }
        }
    }

    void prepareGround() {
        const bool sweeps = ++ticksSinceSweep == ticksPerSweep;
        for (const Slot& slot : slots) {
            if (slot.body && slot.body->kind() == BodyKind::Dynamic) {
                if (const BodyState body = slot.body->state(); body.awake || sweeps) {
                    const double speed = std::min(body.velocity.length(), 2 * fastestBody);
                    ground.require(body.bounds.grown(groundMargin + speed * tickSeconds));
                }
            }
        }
        if (sweeps) {
            ground.dropUnused();
            ticksSinceSweep = 0;
        }
    }
};

PhysicsWorld::PhysicsWorld(const Project& project, const Level& level)
    : state_(std::make_unique<State>(project, level)) {}

PhysicsWorld::~PhysicsWorld() = default;

void PhysicsWorld::update(const Project& project, const Level& level) {
    const std::vector<Box> changes = state_->tiles.update(project, level);
    state_->setGravity(level.props->gravity);
    state_->ground.refresh(changes);
    for (const Box& change : changes) {
        for (const std::uint32_t slot : state_->slotsIn(change.grown(1))) {
            state_->slots[slot].body->wake();
            state_->liftOut(state_->slots[slot]);
        }
    }
}

const TileCollision& PhysicsWorld::tiles() const {
    return state_->tiles;
}

std::size_t PhysicsWorld::tracedPatches() const {
    return state_->ground.size();
}

BodyHandle PhysicsWorld::add(const BodyDefinition& definition) {
    State& self = *state_;
    if (self.freeSlots.empty()) {
        self.freeSlots.push_back(std::uint32_t(self.slots.size()));
        self.slots.emplace_back();
    }
    Slot& slot = self.slots[self.freeSlots.back()];
    const BodyHandle handle{self.freeSlots.back(), ++slot.generation};
    self.freeSlots.pop_back();
    slot.body = std::make_unique<Body>(self.world, definition, handle);
    slot.body->setFromAbove(self.gravity == 0);
    if (definition.kind != BodyKind::Character) {
        slot.proxy = self.index.CreateProxy(toMeters(slot.body->trail()), nullptr);
        self.slotOfProxy.resize(std::max(self.slotOfProxy.size(), std::size_t(slot.proxy) + 1));
        self.slotOfProxy[slot.proxy] = handle.slot;
    }
    self.liftOut(slot);
    return handle;
}

void PhysicsWorld::remove(BodyHandle body) {
    Slot* slot = state_->find(body);
    if (!slot) {
        return;
    }
    if (slot->proxy != b2_nullNode) {
        state_->index.DestroyProxy(std::exchange(slot->proxy, b2_nullNode));
    }
    state_->joints.removeAllOf(body);
    slot->body.reset();
    // A slot whose generations are used up is retired.
    if (slot->generation != UINT32_MAX) {
        state_->freeSlots.push_back(body.slot);
    }
}

std::optional<BodyState> PhysicsWorld::state(BodyHandle body) const {
    const Slot* slot = state_->find(body);
    return slot ? std::optional(slot->body->state()) : std::nullopt;
}

void PhysicsWorld::setPosition(BodyHandle body, Vec2 position) {
    if (const Slot* slot = state_->find(body)) {
        slot->body->place(position, slot->body->state().angle);
        // Replaces any journey that was still to come.
        slot->body->moveTo(position);
        state_->liftOut(*slot);
    }
}

void PhysicsWorld::moveTo(BodyHandle body, Vec2 position) {
    if (const Slot* slot = state_->find(body)) {
        slot->body->moveTo(position);
        state_->liftOut(*slot);
    }
}

void PhysicsWorld::setAngle(BodyHandle body, double degrees) {
    if (const Slot* slot = state_->find(body)) {
        slot->body->place(slot->body->position(), degrees);
        state_->liftOut(*slot);
    }
}

void PhysicsWorld::setVelocity(BodyHandle body, Vec2 velocity) {
    if (const Slot* slot = state_->find(body)) {
        slot->body->setVelocity(velocity);
    }
}

void PhysicsWorld::setSpin(BodyHandle body, double degreesPerSecond) {
    if (const Slot* slot = state_->find(body)) {
        slot->body->setSpin(degreesPerSecond);
    }
}

void PhysicsWorld::push(const Push& push) {
    const Slot* slot = state_->find(push.body);
    if (!slot) {
        return;
    }
    Body& body = *slot->body;
    const double stride = within(push.velocity.x, -fastestBody, fastestBody) * tickSeconds;
    const auto toGap =
        state_->gravity > 0 && stride != 0 ? shiftToGap(body.bounds(), stride, *this) : std::nullopt;
    if (toGap) {
        body.setVelocity({*toGap / tickSeconds, body.state().velocity.y});
    } else {
        body.push(push.velocity);
    }
}

bool PhysicsWorld::setJoint(std::uint64_t owner, const JointDefinition& definition) {
    const Slot* body = state_->find(definition.body);
    const Slot* to = state_->find(definition.to);
    const auto moves = [](const Slot* slot) { return slot && slot->body->kind() == BodyKind::Dynamic; };
    if (!body || (definition.to && !to) || body == to || (!moves(body) && !moves(to))) {
        removeJoint(owner);
        return false;
    }
    state_->joints.set(owner, definition, *body->body, to ? to->body.get() : nullptr);
    return true;
}

void PhysicsWorld::removeJoint(std::uint64_t owner) {
    state_->joints.remove(owner);
}

std::size_t PhysicsWorld::jointCount() const {
    return std::size_t(state_->world.GetJointCount());
}

void PhysicsWorld::step() {
    State& self = *state_;
    self.prepareGround();
    self.joints.dropOverstrained();
    for (const Slot& slot : self.slots) {
        if (slot.body) {
            slot.body->beforeStep();
        }
    }
    self.world.Step(float(tickSeconds), velocityIterations, positionIterations);
    for (const Slot& slot : self.slots) {
        if (slot.body && slot.body->afterStep()) {
            self.reindex(slot);
        }
    }
}

bool PhysicsWorld::isSolid(Vec2 point, BodyHandle ignored, std::uint16_t layers) const {
    point = within(point, farthest);
    const std::vector<Obstacle> bodies = state_->bodiesIn({point, point}, layers);
    return (hasTiles(layers) && tiles().isSolid(point)) ||
           std::any_of(bodies.begin(), bodies.end(), [&](const Obstacle& each) {
               return blocks(each, ignored) && each.shape.contains(point);
           });
}

bool PhysicsWorld::isSolid(Box box, BodyHandle ignored, std::uint16_t layers) const {
    box = within(box, farthest);
    const std::vector<Obstacle> bodies = state_->bodiesIn(box, layers);
    return (hasTiles(layers) && tiles().isSolid(box)) ||
           std::any_of(bodies.begin(), bodies.end(), [&](const Obstacle& each) {
               return blocks(each, ignored) && each.shape.overlaps(box);
           });
}

std::optional<RayHit> PhysicsWorld::castRay(Vec2 from, Vec2 to, BodyHandle ignored,
                                            std::uint16_t layers) const {
    from = within(from, farthest);
    to = within(to, farthest);
    const Vec2 motion = to - from;
    std::optional<RayHit> nearest = hasTiles(layers) ? tiles().castRay(from, to) : std::nullopt;
    for (const Obstacle& each :
         state_->bodiesIn(Box::spanning(from, nearest ? nearest->point : to), layers)) {
        if (each.body == ignored ||
            (each.kind == Collision::OneWay && dot(each.shape.normal(0), motion) >= 0)) {
            continue;
        }
        const auto impact = each.shape.castRay(from, motion);
        if (impact && (!nearest || impact->fraction < nearest->fraction)) {
            nearest = {from + motion * impact->fraction, impact->normal, impact->fraction, each.body};
        }
    }
    return nearest;
}

void PhysicsWorld::collect(Box area, std::vector<Obstacle>& found) const {
    collect(area, CollisionFilter::everything, found);
}

void PhysicsWorld::collect(Box area, std::uint16_t layers, std::vector<Obstacle>& found) const {
    if (hasTiles(layers)) {
        tiles().collect(area, found);
    }
    state_->addBodies(within(area, farthest), layers, found);
}

void PhysicsWorld::addTo(Hasher& hasher) const {
    for (const Slot& slot : state_->slots) {
        if (slot.body) {
            const BodyState body = slot.body->state();
            hasher.add(body.position.x).add(body.position.y).add(body.angle);
            hasher.add(body.velocity.x).add(body.velocity.y).add(body.spin);
        }
    }
}

} // namespace retake
