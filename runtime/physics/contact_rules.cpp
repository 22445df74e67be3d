#include "runtime/physics/contact_rules.h"

#include "runtime/physics/convex.h"
#include "runtime/physics/units.h"

#include <box2d/box2d.h>

#include <memory>

namespace retake::physics {
namespace {

/// A body whose feet are at most this many pixels below a one-way platform when they meet came from above.
constexpr double deepestLanding = 1;

struct Meeting {
    Vec2 normal;      ///< Out of the fixture that has the role.
    double depth = 0; ///< In pixels.
};

std::optional<Meeting> meetingWith(Role role, b2Contact& contact) {
    const auto has = [&](b2Fixture* fixture) { return Role(fixture->GetUserData().pointer) == role; };
    if (!has(contact.GetFixtureA()) && !has(contact.GetFixtureB())) {
        return std::nullopt;
    }
    b2WorldManifold manifold{};
    contact.GetWorldManifold(&manifold);
    Meeting meeting{Vec2{manifold.normal.x, manifold.normal.y} * (has(contact.GetFixtureA()) ? 1 : -1)};
    for (int index = 0; index < contact.GetManifold()->pointCount; ++index) {
        meeting.depth = std::max(meeting.depth, -manifold.separations[index] * pixelsPerMeter);
    }
    return meeting;
}

bool passesThrough(b2Fixture& sensor, b2Fixture& other) {
    return Role(sensor.GetUserData().pointer) == Role::Sensor &&
           (other.GetBody()->GetType() == b2_dynamicBody ||
            Role(other.GetUserData().pointer) == Role::Character);
}

bool makeFirstContact() {
    const auto world = std::make_unique<b2World>(b2Vec2(0, 0));
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    b2CircleShape circle;
    circle.m_radius = 1;
    world->CreateBody(&definition)->CreateFixture(&circle, 1);
    world->CreateBody(&definition)->CreateFixture(&circle, 1);
    world->Step(0, 1, 1);
    return world->GetContactCount() > 0;
}

} // namespace

ContactRules::ContactRules() {
    [[maybe_unused]] static const bool made = makeFirstContact();
}

void ContactRules::BeginContact(b2Contact* contact) {
    const auto meeting = meetingWith(Role::OneWay, *contact);
    if (meeting && (fromAbove_ || !isFloor(meeting->normal) || meeting->depth > deepestLanding)) {
        passing_.insert(contact);
    }
}

void ContactRules::EndContact(b2Contact* contact) {
    passing_.erase(contact);
}

void ContactRules::PreSolve(b2Contact* contact, const b2Manifold*) {
    // Nothing can move a character's body, so it would pin down a crate that it rides up on.
    const auto meeting = meetingWith(Role::Character, *contact);
    b2Fixture& a = *contact->GetFixtureA();
    b2Fixture& b = *contact->GetFixtureB();
    if (passing_.contains(contact) || passesThrough(a, b) || passesThrough(b, a) ||
        (meeting && !fromAbove_ && isFloor(-meeting->normal))) {
        contact->SetEnabled(false);
    }
}

} // namespace retake::physics
