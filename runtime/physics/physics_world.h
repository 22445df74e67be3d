#pragma once

#include "runtime/content/collision_components.h"
#include "runtime/content/collision_settings.h"
#include "runtime/physics/mover.h"
#include "runtime/physics/tile_collision.h"

namespace retake {

enum class BodyKind {
    Dynamic,  ///< Falls, slides and can be pushed.
    Solid,    ///< Blocks movers and dynamic bodies. It stays put unless moved, and carries what stands on it.
    OneWay,   ///< A solid that only holds what comes from above.
    Character ///< Stands in for a mover, so that dynamic bodies do not pass through it. Queries miss it.
};

/// Angles are in degrees, clockwise on screen, and turn the collider about the position.
struct BodyDefinition {
    BodyKind kind = BodyKind::Dynamic;
    ColliderComponent collider; ///< Its shape, size, offset and `sensor` are read. Pixels count as a box.
    BodyComponent material;     ///< For a dynamic body.
    Vec2 position;
    double angle = 0;
    std::uint64_t owner = 0; ///< The caller's name for it, such as an entity's id.
    CollisionFilter filter;
};

struct JointDefinition;

struct BodyState {
    Vec2 position;
    Vec2 velocity;
    double angle = 0;
    double spin = 0; ///< Degrees a second.
    Box bounds;      ///< Around the collider as it now lies.
    bool awake = false;
    std::uint64_t owner = 0;
};

/// A level's tiles and bodies, in level pixels and seconds. The same calls give the same bits on every
/// platform, whatever queries come between them. Worlds share nothing; use each from one thread at a time.
///
/// In each tick: `moveTo` for the solids that move, then `step`, then for each mover `stepMover`, `push`, and
/// `moveTo` for its character body.
///
/// Nothing here fails. A number out of range is clamped, not-a-number counts as zero, and a call with the
/// handle of a removed body does nothing. To queries and movers, a circle is the octagon around it.
class PhysicsWorld final : public Surroundings {
public:
    PhysicsWorld(const Project& project, const Level& level);
    ~PhysicsWorld() override;

    /// Takes up the next tiles and gravity. Wakes bodies where the ground changed, and lifts out buried ones.
    void update(const Project& project, const Level& level);
    const TileCollision& tiles() const;

    BodyHandle add(const BodyDefinition& definition);
    void remove(BodyHandle body);
    /// Empty for a removed body.
    std::optional<BodyState> state(BodyHandle body) const;

    /// At once, carrying nothing along.
    void setPosition(BodyHandle body, Vec2 position);
    /// A solid travels there during the next step, with whatever rides it. Other kinds are put there at once.
    void moveTo(BodyHandle body, Vec2 position);
    /// Keeps the position.
    void setAngle(BodyHandle body, double degrees);
    /// For a dynamic body.
    void setVelocity(BodyHandle body, Vec2 velocity);
    /// For a dynamic body that turns.
    void setSpin(BodyHandle body, double degreesPerSecond);
    /// Acts during the next step. A body stops above a gap of its own width, and so drops in.
    void push(const Push& push);

    /// Gives `owner`, a name of the caller's, this joint in place of any other. False, with no joint left,
    /// unless its bodies exist and differ and one of them is dynamic. Removing a body removes its joints.
    bool setJoint(std::uint64_t owner, const JointDefinition& definition);
    void removeJoint(std::uint64_t owner);
    std::size_t jointCount() const;

    /// Advances by one tick.
    void step();

    /// These ask both the tiles and the bodies, of the collision layers whose bits are in `layers`.
    bool isSolid(Vec2 point, BodyHandle ignored = {},
                 std::uint16_t layers = CollisionFilter::everything) const;
    bool isSolid(Box box, BodyHandle ignored = {}, std::uint16_t layers = CollisionFilter::everything) const;
    std::optional<RayHit> castRay(Vec2 from, Vec2 to, BodyHandle ignored = {},
                                  std::uint16_t layers = CollisionFilter::everything) const;
    void collect(Box area, std::vector<Obstacle>& found) const override;
    void collect(Box area, std::uint16_t layers, std::vector<Obstacle>& found) const;

    /// How many patches have outlines for bodies to meet at present.
    std::size_t tracedPatches() const;

    /// Adds every body's place and motion.
    void addTo(Hasher& hasher) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace retake
