#include "runtime/physics/body.h"

#include "runtime/base/portable_math.h"
#include "runtime/physics/contact_rules.h"
#include "runtime/physics/numbers.h"
#include "runtime/physics/units.h"

#include <box2d/box2d.h>

#include <numbers>
#include <utility>

namespace retake::physics {
namespace {

constexpr double radiansPerDegree = std::numbers::pi / 180;
/// In degrees a second: a quarter turn a tick, which is Box2D's own limit.
constexpr double fastestSpin = 90 * ticksPerSecond;
/// Slower impacts, in pixels a second, do not bounce.
constexpr double slowestBounce = 30;
/// Per second, for a friction of 1.
constexpr double dragFromAbove = 16;
/// Brings a ball to rest in the end.
constexpr float rollingDrag = 0.4F;

BodyDefinition withinLimits(BodyDefinition body) {
    Vec2& size = body.collider.size;
    size = {within(size.x, 1, largestCollider), within(size.y, 1, largestCollider)};
    body.collider.offset = within(body.collider.offset, largestCollider);
    body.material.density = within(body.material.density, 0.01, 100);
    body.material.friction = within(body.material.friction, 0, 2);
    body.material.bounce = within(body.material.bounce, 0, 1);
    body.position = within(body.position, farthest);
    return body;
}

double radiusOf(const ColliderComponent& collider) {
    return std::min(collider.size.x, collider.size.y) / 2;
}

} // namespace

Body::Body(b2World& world, const BodyDefinition& definition, BodyHandle handle)
    : definition_(withinLimits(definition)), handle_(handle) {
    setAngle(definition.angle);
    b2BodyDef body;
    body.type = kind() == BodyKind::Dynamic ? b2_dynamicBody : b2_kinematicBody;
    body.position = toMeters(centerAt(position()));
    body.angle = float(definition_.angle * radiansPerDegree);
    body.fixedRotation = !definition_.material.turns;
    body_ = world.CreateBody(&body);
    addFixture();
    updateShape();
}

Body::~Body() {
    body_->GetWorld()->DestroyBody(body_);
}

void Body::addFixture() {
    const ColliderComponent& collider = definition_.collider;
    const bool dynamic = kind() == BodyKind::Dynamic;
    // Box2D keeps a skin round polygons and chains. Less most of it, a crate fits a gap of its own size. The
    // rest puts one that is placed on the ground in contact at once, so that it does not settle askew.
    const float skin = dynamic ? b2_polygonRadius - b2_linearSlop / 4 : 0;
    b2CircleShape circle;
    circle.m_radius = toMeters(radiusOf(collider)) - skin;
    b2PolygonShape box;
    const auto half = [&](double side) { return std::max(toMeters(side / 2) - 2 * skin, b2_linearSlop); };
    box.SetAsBox(half(collider.size.x), half(collider.size.y));

    b2FixtureDef fixture;
    fixture.shape = collider.shape == ColliderShape::Circle ? static_cast<b2Shape*>(&circle) : &box;
    fixture.restitutionThreshold = toMeters(slowestBounce);
    fixture.friction = groundFriction;
    fixture.filter.categoryBits = definition_.filter.layer;
    fixture.filter.maskBits = definition_.filter.meets;
    if (dynamic) {
        fixture.userData.pointer = std::uintptr_t(collider.sensor ? Role::Sensor : Role::Plain);
        fixture.density = float(definition_.material.density);
        fixture.friction = float(definition_.material.friction);
        fixture.restitution = float(definition_.material.bounce);
    } else if (kind() == BodyKind::Character) {
        fixture.friction = 0;
        fixture.filter.maskBits = collider.sensor ? 0 : fixture.filter.maskBits;
        fixture.userData.pointer = std::uintptr_t(Role::Character);
    } else if (kind() == BodyKind::OneWay) {
        fixture.userData.pointer = std::uintptr_t(Role::OneWay);
    }
    body_->CreateFixture(&fixture);
}

Vec2 Body::turned(Vec2 arm) const {
    return right_ * arm.x + Vec2{-right_.y, right_.x} * arm.y;
}

void Body::setAngle(double degrees) {
    degrees = std::isfinite(degrees) ? std::remainder(degrees, 360) : 0;
    definition_.angle = degrees;
    right_ = {portable::cos(degrees * radiansPerDegree), portable::sin(degrees * radiansPerDegree)};
    if (std::remainder(degrees, 90) == 0) {
        right_ = Vec2::of(right_.rounded());
    }
}

void Body::updateShape() {
    const Vec2 center = centerAt(position());
    if (definition_.collider.shape == ColliderShape::Circle) {
        const double far = radiusOf(definition_.collider);
        const double near = far * (std::numbers::sqrt2 - 1);
        const Vec2 corners[] = {{-near, -far}, {near, -far}, {far, -near}, {far, near},
                                {near, far},   {-near, far}, {-far, near}, {-far, -near}};
        shape_ = Convex(corners).translated(center);
    } else {
        const Vec2 half = definition_.collider.size / 2;
        const Vec2 corners[] = {turned(-half), turned({half.x, -half.y}), turned(half),
                                turned({-half.x, half.y})};
        shape_ = Convex(corners).translated(center);
    }
}

Box Body::core() const {
    const double radius = radiusOf(definition_.collider);
    return shape_.isBox() ? bounds().grown(-std::min(1.0, radius * 0.75))
                          : Box::around(bounds().center(), {radius, radius});
}

BodyState Body::state() const {
    const bool dynamic = kind() == BodyKind::Dynamic;
    return {.position = position(),
            .velocity = dynamic ? toPixels(body_->GetLinearVelocity()) : moved_ / tickSeconds,
            .angle = definition_.angle,
            .spin = body_->GetAngularVelocity() / radiansPerDegree,
            .bounds = bounds(),
            .awake = body_->IsAwake(),
            .owner = definition_.owner};
}

void Body::addObstacles(std::vector<Obstacle>& found) const {
    if (kind() == BodyKind::OneWay) {
        for (const Convex& top : shape_.tops()) {
            found.push_back({top, Collision::OneWay, handle_, moved_});
        }
    } else if (kind() == BodyKind::Solid || (kind() == BodyKind::Dynamic && !definition_.collider.sensor)) {
        const ColliderComponent& collider = definition_.collider;
        const double radius = radiusOf(collider);
        const double area = collider.shape == ColliderShape::Circle ? std::numbers::pi * radius * radius
                                                                    : collider.size.x * collider.size.y;
        const double mass = kind() == BodyKind::Dynamic ? definition_.material.density * area : 0;
        found.push_back({shape_, Collision::Solid, handle_, moved_, mass});
    }
}

void Body::place(Vec2 position, double degrees) {
    position = within(position, farthest);
    if (position == definition_.position && degrees == definition_.angle) {
        return;
    }
    if (position != definition_.position) {
        moved_ = {};
    }
    if (degrees != definition_.angle) {
        setAngle(degrees);
    }
    definition_.position = position;
    body_->SetTransform(toMeters(centerAt(position)), float(definition_.angle * radiansPerDegree));
    wake();
    updateShape();
}

void Body::moveTo(Vec2 position) {
    if (kind() == BodyKind::Solid || kind() == BodyKind::OneWay) {
        target_ = within(position, farthest);
    } else {
        place(position, definition_.angle);
    }
}

void Body::setVelocity(Vec2 velocity) {
    if (kind() == BodyKind::Dynamic) {
        body_->SetLinearVelocity(toMeters(within(velocity, fastestBody)));
    }
}

void Body::setSpin(double degreesPerSecond) {
    if (kind() == BodyKind::Dynamic && definition_.material.turns) {
        body_->SetAngularVelocity(
            float(within(degreesPerSecond, -fastestSpin, fastestSpin) * radiansPerDegree));
    }
}

void Body::push(Vec2 velocity) {
    velocity = within(velocity, fastestBody);
    const double speed = velocity.length();
    if (speed > 0) {
        const Vec2 present = toPixels(body_->GetLinearVelocity());
        const Vec2 direction = velocity / speed;
        setVelocity(present + direction * std::max(speed - dot(present, direction), 0.0));
    }
}

void Body::wake() {
    body_->SetAwake(true);
}

void Body::setFromAbove(bool fromAbove) {
    if (kind() == BodyKind::Dynamic) {
        const auto drag = float(fromAbove ? dragFromAbove * definition_.material.friction : 0);
        body_->SetLinearDamping(drag);
        body_->SetAngularDamping(drag + rollingDrag);
    }
}

void Body::beforeStep() {
    simulated_ = body_->IsAwake();
    if (!target_) {
        return;
    }
    const Vec2 velocity = (centerAt(*target_) - toPixels(body_->GetPosition())) / tickSeconds;
    if (velocity.length() <= fastestBody) {
        body_->SetLinearVelocity(toMeters(velocity));
    } else {
        // Too far to carry anything along.
        place(*target_, definition_.angle);
    }
}

bool Body::afterStep() {
    const Vec2 before = position();
    if (target_) {
        definition_.position = *std::exchange(target_, std::nullopt);
        body_->SetLinearVelocity({0, 0});
    } else if (kind() == BodyKind::Dynamic && (simulated_ || body_->IsAwake())) {
        if (definition_.material.turns) {
            setAngle(body_->GetAngle() / radiansPerDegree);
        }
        definition_.position = toPixels(body_->GetPosition()) - centerAt({});
    } else {
        return std::exchange(moved_, {}) != Vec2{};
    }
    moved_ = position() - before;
    updateShape();
    return true;
}

} // namespace retake::physics
