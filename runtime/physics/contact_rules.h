#pragma once

#include <box2d/b2_world_callbacks.h>

#include <cstdint>
#include <set>

namespace retake::physics {

/// Kept in a fixture's user data.
enum class Role : std::uint8_t { Plain, OneWay, Character, Sensor };

/// Decides which contacts count.
class ContactRules final : public b2ContactListener {
public:
    /// The first one also has Box2D fill its global table of contact kinds, which threads must not race to
    /// do.
    ContactRules();

    /// Without gravity there is no "above": one-way platforms hold nothing, and nobody stands on a body.
    void setFromAbove(bool fromAbove) { fromAbove_ = fromAbove; }

    void BeginContact(b2Contact* contact) override;
    void EndContact(b2Contact* contact) override;
    void PreSolve(b2Contact* contact, const b2Manifold* before) override;

private:
    /// Contacts with one-way platforms that did not begin from above. Only searched, so its order is
    /// harmless.
    std::set<const b2Contact*> passing_;
    bool fromAbove_ = false;
};

} // namespace retake::physics
