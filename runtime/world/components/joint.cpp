#include "runtime/base/phrase.h"
#include "runtime/base/turning.h"
#include "runtime/physics/joint_definition.h"
#include "runtime/world/systems.h"

namespace retake {
namespace {

constexpr double coilLength = 4;
constexpr double coilWidth = 2;

struct Joined {
    const LiveEntity* body = nullptr;
    const LiveEntity* to = nullptr; ///< Null for the level.
};

/// Empty when either is gone.
std::optional<Joined> joinedBy(const WorldState& world, const LiveEntity& holder) {
    const JointComponent& joint = *holder.components->joint;
    const LiveEntity* body = joint.body                          ? world.entities.find(joint.body)
                             : holder.isBody() || !holder.parent ? &holder
                                                                 : holder.parent;
    const LiveEntity* to = world.entities.find(joint.to);
    if (!body || body->destroyed || (joint.to && (!to || to->destroyed))) {
        return std::nullopt;
    }
    return Joined{body, to};
}

double placedAngle(const LiveEntity& entity) {
    return entity.isMover() ? 0 : entity.props().rotation;
}

/// Where a point of the level as placed is on the entity.
Vec2 onEntity(const LiveEntity& entity, Vec2 point) {
    return turnedBy(point - entity.placedAt, -placedAngle(entity));
}

Vec2 inLevel(const LiveEntity& entity, Vec2 anchor) {
    return entity.position + turnedBy(anchor, entity.isMover() ? 0 : entity.rotation);
}

/// From the level as placed, so that it is the same whenever it is made.
JointDefinition definitionOf(const LiveEntity& holder, Joined joined) {
    const JointComponent& joint = *holder.components->joint;
    const auto [body, to] = joined;
    const Vec2 point = holder.placedAt;
    JointDefinition made{.kind = joint.kind,
                         .body = body->body,
                         .frequency = joint.frequency,
                         .damping = joint.damping,
                         .limited = joint.limited,
                         .lower = joint.lower,
                         .upper = joint.upper,
                         .motorSpeed = joint.motorSpeed,
                         .motorStrength = joint.motorStrength,
                         .collide = joint.collide};
    made.anchor = joint.spans() ? joint.anchor : onEntity(*body, point);
    const double baseAngle = to && to->body ? placedAngle(*to) : 0;
    if (to) {
        made.to = to->body;
        made.toAnchor = to->body ? onEntity(*to, point) : inLevel(*to, onEntity(*to, point));
    } else {
        made.toAnchor = &holder == body || holder.parent == body ? point : holder.position;
    }
    made.axis = turnedBy({1, 0}, holder.props().rotation - baseAngle);
    made.angle = std::remainder(placedAngle(*body) - baseAngle, 360);
    made.length = joint.length > 0 ? joint.length : (onEntity(*body, point) - made.anchor).length();
    return made;
}

/// One pixel wide. `sag` is how far its middle hangs, and `coils` how often it zigzags.
void drawLine(DrawList& list, Vec2 from, Vec2 to, double sag, int coils, Ink ink) {
    const Vec2 way = to - from;
    const Vec2 side = way.length() > 0 ? Vec2{-way.y, way.x} / way.length() : Vec2{};
    const double length = way.length() + 4 * sag + 4 * coilWidth * coils;
    const int steps = std::clamp(roundToInt(length * 1.5), 1, 4 * limits::screenSide);
    std::optional<Point> last;
    for (int step = 0; step <= steps; ++step) {
        const double along = double(step) / steps;
        const double swing = coils > 0 ? std::abs(std::fmod(along * coils + 0.75, 1) * 4 - 2) - 1 : 0;
        const Point pixel =
            (from + way * along + Vec2{0, 4 * sag * along * (1 - along)} + side * (swing * coilWidth))
                .floored();
        if (pixel != last) {
            list.fill(Rect::at(pixel, {1, 1}), ink);
        }
        last = pixel;
    }
}

} // namespace

void syncJoints(WorldState& world) {
    for (const LiveEntity* holder : world.entities.joints.list()) {
        const auto owner = std::uint64_t(holder->handle.serial);
        const std::optional<Joined> joined = joinedBy(world, *holder);
        if (!joined) {
            world.physics->removeJoint(owner);
        } else if (!world.physics->setJoint(owner, definitionOf(*holder, *joined))) {
            reportField(
                world, *holder, "joint", "body",
                joined->body == joined->to
                    ? phrase("a joint cannot fix a body to itself")
                    : phrase("the joint holds nothing: its \"body\" needs a body component, and no mover"));
        }
    }
}

void drawJoints(const WorldState& world, DrawList& list, Ink ink) {
    const Rect view = world.camera.view();
    for (const LiveEntity* holder : world.entities.joints.list()) {
        const JointComponent& joint = *holder->components->joint;
        const auto joined = joint.spans() && holder->visible ? joinedBy(world, *holder) : std::nullopt;
        if (!joined) {
            continue;
        }
        const JointDefinition made = definitionOf(*holder, *joined);
        const Vec2 from = made.to ? inLevel(*joined->to, made.toAnchor) : made.toAnchor;
        const Vec2 to = inLevel(*joined->body, made.anchor);
        const double span = (to - from).length();
        const bool isRope = joint.kind == JointKind::Rope;
        // A parabola of about the rope's length. Under a pixel of slack is only Box2D's give.
        const double sag =
            isRope ? std::sqrt(std::max(made.length - 1 - span, 0.0) * (made.length + span)) * 0.45 : 0;
        const int coils = isRope ? 0 : std::clamp(roundToInt(made.length / coilLength / 2), 3, 64);
        if (Box::spanning(from, to).grown(sag + coilWidth + 1).overlaps(Box::of(view))) {
            const Vec2 corner = Vec2::of(view.topLeft());
            drawLine(list, from - corner, to - corner, sag, coils, ink.tinted(joint.color));
        }
    }
}

} // namespace retake
