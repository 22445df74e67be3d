#include "runtime/physics/joints.h"

#include "runtime/physics/numbers.h"
#include "runtime/physics/units.h"

#include <box2d/box2d.h>

#include <numbers>
#include <utility>

namespace retake::physics {
namespace {

constexpr double radiansPerDegree = std::numbers::pi / 180;
/// In pixels. On a longer arm, rounding in Box2D's floats outweighs the body.
constexpr double longestArm = 4 * largestCollider;
/// In metres a second: far more than any load asks of a joint in one step.
constexpr float fastestYank = 1e7F;
/// In pixels a second squared: what a motor of strength 1 gives the body, which is a new level's gravity.
constexpr double motorPull = 900;

JointDefinition withinLimits(JointDefinition joint) {
    joint.anchor = within(joint.anchor, longestArm);
    joint.toAnchor = within(joint.toAnchor, joint.to ? longestArm : farthest);
    joint.axis = within(joint.axis, 1);
    joint.axis = joint.axis.length() < 0.001 ? Vec2{1, 0} : joint.axis / joint.axis.length();
    joint.angle = within(joint.angle, -720, 720);
    joint.length = within(joint.length, 1, longestArm);
    joint.frequency = within(joint.frequency, 0.1, ticksPerSecond / 2.0);
    joint.damping = within(joint.damping, 0, 1);
    const double limit = joint.kind == JointKind::Hinge ? 360 : largestCollider;
    const double lower = within(joint.lower, -limit, limit);
    const double upper = within(joint.upper, -limit, limit);
    joint.lower = std::min(lower, upper);
    joint.upper = std::max(lower, upper);
    joint.motorSpeed = within(joint.motorSpeed, -fastestBody, fastestBody);
    joint.motorStrength = within(joint.motorStrength, 0, 1000);
    return joint;
}

/// Box2D's body A is what the joint is fixed to, so that angles and distances are those of the held body.
template <class Definition>
Definition between(const JointDefinition& joint, const Body& body, const Body* to, b2Body& base) {
    Definition made;
    made.bodyA = &base;
    made.bodyB = &body.simulated();
    made.localAnchorA = toMeters(to ? to->armTo(joint.toAnchor) : joint.toAnchor);
    made.localAnchorB = toMeters(body.armTo(joint.anchor));
    made.collideConnected = joint.collide;
    return made;
}

/// Box2D's angles count whole turns, which a joint that is made again must not try to unwind.
float referenceAngle(const JointDefinition& joint, const b2JointDef& made) {
    const double now = made.bodyB->GetAngle() - made.bodyA->GetAngle();
    const double middle =
        joint.kind == JointKind::Hinge && joint.limited ? (joint.lower + joint.upper) / 2 : 0;
    const double turns = std::round((now / radiansPerDegree - joint.angle - middle) / 360);
    return float((joint.angle + 360 * turns) * radiansPerDegree);
}

float motorForce(const JointDefinition& joint, const b2JointDef& made) {
    const float mass = made.bodyB->GetMass() > 0 ? made.bodyB->GetMass() : made.bodyA->GetMass();
    return mass * toMeters(motorPull * joint.motorStrength);
}

/// Box2D's solver blows up where a small body sits on a long arm, so such a body is made harder to spin.
void steady(b2Body& body) {
    constexpr float leastInertiaShare = 1.0F / 128;
    if (body.GetType() != b2_dynamicBody || body.IsFixedRotation()) {
        return;
    }
    body.ResetMassData();
    b2MassData mass{};
    body.GetMassData(&mass);
    for (b2JointEdge* edge = body.GetJointList(); edge; edge = edge->next) {
        b2Joint& joint = *edge->joint;
        // A slider's base is levered from wherever the other body has got to.
        const bool ownAnchorIsA = joint.GetBodyA() == &body && joint.GetType() != e_prismaticJoint;
        const b2Vec2 arm = (ownAnchorIsA ? joint.GetAnchorA() : joint.GetAnchorB()) - body.GetPosition();
        mass.I = std::max(mass.I, mass.mass * arm.LengthSquared() * leastInertiaShare);
    }
    body.SetMassData(&mass);
}

b2Joint* makeJoint(const JointDefinition& joint, const Body& body, const Body* to, b2Body& base) {
    b2World& world = *base.GetWorld();
    if (joint.kind == JointKind::Hinge) {
        auto hinge = between<b2RevoluteJointDef>(joint, body, to, base);
        hinge.referenceAngle = referenceAngle(joint, hinge);
        hinge.enableLimit = joint.limited;
        hinge.lowerAngle = float(joint.lower * radiansPerDegree);
        hinge.upperAngle = float(joint.upper * radiansPerDegree);
        hinge.enableMotor = joint.motorStrength > 0;
        hinge.motorSpeed = float(joint.motorSpeed * radiansPerDegree);
        hinge.maxMotorTorque = motorForce(joint, hinge) *
                               std::max(hinge.localAnchorB.Length(), toMeters(body.size().length() / 2));
        return world.CreateJoint(&hinge);
    }
    if (joint.kind == JointKind::Slider) {
        auto slider = between<b2PrismaticJointDef>(joint, body, to, base);
        slider.referenceAngle = referenceAngle(joint, slider);
        slider.localAxisA = {float(joint.axis.x), float(joint.axis.y)};
        slider.enableLimit = joint.limited;
        slider.lowerTranslation = toMeters(joint.lower);
        slider.upperTranslation = toMeters(joint.upper);
        slider.enableMotor = joint.motorStrength > 0;
        slider.motorSpeed = toMeters(joint.motorSpeed);
        slider.maxMotorForce = motorForce(joint, slider);
        return world.CreateJoint(&slider);
    }
    auto line = between<b2DistanceJointDef>(joint, body, to, base);
    line.length = toMeters(joint.length);
    if (joint.kind == JointKind::Rope) {
        line.maxLength = line.length;
    } else {
        b2LinearStiffness(line.stiffness, line.damping, float(joint.frequency), float(joint.damping),
                          line.bodyA, line.bodyB);
    }
    return world.CreateJoint(&line);
}

} // namespace

void Joints::set(std::uint64_t owner, const JointDefinition& definition, Body& body, Body* to) {
    const JointDefinition joint = withinLimits(definition);
    if (const auto found = made_.find(owner); found != made_.end() && found->second.definition == joint) {
        return;
    }
    remove(owner);
    b2Body& base = to ? to->simulated() : level();
    made_[owner] = {joint, makeJoint(joint, body, to, base)};
    steady(body.simulated());
    steady(base);
    body.wake();
    base.SetAwake(true);
}

void Joints::remove(std::uint64_t owner) {
    if (const auto found = made_.find(owner); found != made_.end()) {
        b2Body& base = *found->second.joint->GetBodyA();
        b2Body& body = *found->second.joint->GetBodyB();
        world_.DestroyJoint(found->second.joint);
        made_.erase(found);
        steady(base);
        steady(body);
    }
}

void Joints::removeAllOf(BodyHandle body) {
    for (auto entry = made_.begin(); entry != made_.end();) {
        const auto& [owner, made] = *entry++;
        if (made.definition.body == body || made.definition.to == body) {
            remove(owner);
        }
    }
}

void Joints::dropOverstrained() {
    for (auto entry = made_.begin(); entry != made_.end();) {
        auto& [owner, made] = *entry++;
        b2Joint& joint = *made.joint;
        const float mass = joint.GetBodyA()->GetMass() + joint.GetBodyB()->GetMass();
        const float impulse = std::exchange(made.stepped, true) ? joint.GetReactionForce(1).Length() : 0;
        if ((joint.GetAnchorB() - joint.GetAnchorA()).Length() > toMeters(longestArm) ||
            impulse > mass * fastestYank) {
            remove(owner);
        }
    }
}

b2Body& Joints::level() {
    if (!level_) {
        const b2BodyDef definition;
        level_ = world_.CreateBody(&definition);
    }
    return *level_;
}

} // namespace retake::physics
