#pragma once

#include "runtime/physics/body.h"
#include "runtime/physics/joint_definition.h"

#include <map>

class b2Joint;

namespace retake::physics {

/// A world's Box2D joints, by their owners. It takes any numbers, and hands Box2D only sound ones.
class Joints {
public:
    explicit Joints(b2World& world) : world_(world) {}

    /// The bodies are the definition's, and differ; `to` is null for the level. Keeps an equal joint as it
    /// is.
    void set(std::uint64_t owner, const JointDefinition& definition, Body& body, Body* to);
    void remove(std::uint64_t owner);
    /// Comes before the body is destroyed, which would leave its joints' pointers dangling.
    void removeAllOf(BodyHandle body);
    /// Comes before each step. Joints that fight each other build up forces from step to step, which would
    /// overflow.
    void dropOverstrained();

private:
    struct Made {
        JointDefinition definition;
        b2Joint* joint = nullptr;
        bool stepped = false; ///< Until then Box2D has not set the axis of its force.
    };

    b2Body& level();

    b2World& world_;
    b2Body* level_ = nullptr; ///< At the origin, with no fixtures.
    std::map<std::uint64_t, Made> made_;
};

} // namespace retake::physics
