#pragma once

#include "runtime/physics/physics_world.h"

class b2Body;
class b2World;

namespace retake::physics {

/// Of tiles and solids. Box2D takes the geometric mean with the body's own.
inline constexpr float groundFriction = 0.6F;

/// One Box2D body, in pixels and degrees. It takes any numbers, and hands Box2D only sound ones.
class Body {
public:
    Body(b2World& world, const BodyDefinition& definition, BodyHandle handle);
    ~Body();
    Body(const Body&) = delete;
    Body& operator=(const Body&) = delete;

    BodyKind kind() const { return definition_.kind; }
    CollisionFilter filter() const { return definition_.filter; }
    b2Body& simulated() const { return *body_; }
    /// From its middle, which is Box2D's origin, to a point that is given from its unturned position.
    Vec2 armTo(Vec2 point) const { return point - definition_.collider.box().center(); }
    Vec2 size() const { return definition_.collider.size; }
    Vec2 position() const { return definition_.position; }
    Box bounds() const { return shape_.bounds(); }
    /// Around all that it passed through in the last step.
    Box trail() const { return bounds().united(bounds().translated(-moved_)); }
    /// A box inside it that no resting contact reaches into.
    Box core() const;
    BodyState state() const;
    /// Appends what movers and queries see of it.
    void addObstacles(std::vector<Obstacle>& found) const;

    /// At once.
    void place(Vec2 position, double degrees);
    void moveTo(Vec2 position);
    void setVelocity(Vec2 velocity);
    void setSpin(double degreesPerSecond);
    void push(Vec2 velocity);
    void wake();
    /// Seen from above there is no floor to rub on, so drag stands in for its friction.
    void setFromAbove(bool fromAbove);

    void beforeStep();
    /// Whether its trail has changed.
    bool afterStep();

private:
    void addFixture();
    Vec2 turned(Vec2 arm) const;
    /// Box2D's body is at the collider's middle, where its inertia suffers no cancellation.
    Vec2 centerAt(Vec2 position) const { return position + turned(definition_.collider.box().center()); }
    void setAngle(double degrees);
    void updateShape();

    BodyDefinition definition_; ///< With the present position and angle.
    BodyHandle handle_;
    b2Body* body_ = nullptr;
    Vec2 right_{1, 0}; ///< Where its x axis points.
    Convex shape_;
    Vec2 moved_;
    std::optional<Vec2> target_;
    bool simulated_ = false; ///< It was awake when the step began.
};

} // namespace retake::physics
