#include "runtime/world/collider_shapes.h"

#include "runtime/base/turning.h"
#include "runtime/world/frames.h"
#include "runtime/world/sprite_mask.h"
#include "runtime/world/systems.h"

namespace retake {
namespace {

/// Where two masks overlap by more pixels than this, only every so many are compared.
constexpr double mostPixelsCompared = 1 << 18;

bool isRound(const LiveEntity& entity) {
    return entity.collider->shape == ColliderShape::Circle && !entity.isMover();
}

bool isTurned(const LiveEntity& entity) {
    return entity.rotation != 0 && !entity.isMover();
}

using Corners = std::array<Vec2, 4>;

Corners cornersOf(const LiveEntity& entity) {
    const Vec2 right = turnedBy({1, 0}, isTurned(entity) ? colliderRotation(entity) : 0);
    const auto [min, max] = entity.collider->box();
    const auto turned = [&](double x, double y) {
        return entity.position + right * x + Vec2{-right.y, right.x} * y;
    };
    return {turned(min.x, min.y), turned(max.x, min.y), turned(max.x, max.y), turned(min.x, max.y)};
}

Box boundsOf(const Corners& corners) {
    return Box::spanning(corners[0], corners[2]).united(Box::spanning(corners[1], corners[3]));
}

Box knownBounds(const LiveEntity& entity) {
    return entity.mask ? shapeBounds(entity) : entity.bounds;
}

bool circleReaches(Vec2 center, double radius, Box box) {
    const Vec2 nearest{std::clamp(center.x, box.min.x, box.max.x),
                       std::clamp(center.y, box.min.y, box.max.y)};
    return (nearest - center).length() < radius;
}

/// Whether `other` reaches the box of `entity`, looking along that box's sides.
bool reachesBoxOf(const LiveEntity& entity, const LiveEntity& other, double slack) {
    const Box around = knownBounds(other);
    if (!isTurned(entity)) {
        const Box box = knownBounds(entity).grown(slack);
        return isRound(other) ? circleReaches(around.center(), around.size().x / 2, box)
                              : box.overlaps(around);
    }
    const Box box = entity.collider->box().grown(slack);
    const Vec2 back = turnedBy({1, 0}, -colliderRotation(entity));
    if (isRound(other)) {
        return circleReaches(turnedTo(around.center() - entity.position, back), around.size().x / 2, box);
    }
    Corners corners = cornersOf(other);
    for (Vec2& corner : corners) {
        corner = turnedTo(corner - entity.position, back);
    }
    return box.overlaps(boundsOf(corners));
}

bool shapesTouch(const LiveEntity& a, const LiveEntity& b, double slack) {
    if (isRound(a) && isRound(b)) {
        const double distance = (a.bounds.center() - b.bounds.center()).length();
        return distance < (a.bounds.size().x + b.bounds.size().x) / 2 + slack;
    }
    return (isRound(a) || reachesBoxOf(a, b, slack)) && (isRound(b) || reachesBoxOf(b, a, slack));
}

bool blocks(const LiveEntity& entity) {
    return entity.collider->solid || (entity.isBody() && !entity.collider->sensor);
}

bool isBlockedBy(const LiveEntity& entity, const LiveEntity& other) {
    return blocks(other) && (entity.isMover() || entity.isBody()) &&
           (other.collider->solid || !entity.collider->sensor);
}

std::optional<Impact> castRayAtCircle(Vec2 center, double radius, Vec2 from, Vec2 motion) {
    const Vec2 outward = from - center;
    const double beyond = dot(outward, outward) - radius * radius;
    if (beyond < 0) {
        return Impact{0, -motion / motion.length()};
    }
    const double closing = -dot(outward, motion);
    const double square = closing * closing - dot(motion, motion) * beyond;
    if (closing <= 0 || square < 0) {
        return std::nullopt;
    }
    const double fraction = (closing - std::sqrt(square)) / dot(motion, motion);
    return fraction <= 1 ? std::optional(Impact{fraction, (outward + motion * fraction) / radius})
                         : std::nullopt;
}

/// Goes from pixel to pixel.
std::optional<Impact> castRayAtMask(const SpriteMask& mask, Vec2 from, Vec2 motion) {
    std::optional<Impact> at = Convex(Box::of(mask.area)).castRay(from, motion);
    if (!at) {
        return std::nullopt;
    }
    const Point step{motion.x < 0 ? -1 : 1, motion.y < 0 ? -1 : 1};
    const auto exit = [](int pixel, double start, double way) {
        return way == 0 ? 2 : (pixel + (way > 0 ? 1 : 0) - start) / way;
    };
    Point pixel = (from + motion * at->fraction).floored();
    for (const Rect near = mask.area.grown(1); at->fraction <= 1 && near.contains(pixel);) {
        if (mask.covers(pixel)) {
            return at;
        }
        const double across = exit(pixel.x, from.x, motion.x);
        const double down = exit(pixel.y, from.y, motion.y);
        const Point next = across < down ? Point{step.x, 0} : Point{0, step.y};
        pixel = pixel + next;
        at = {std::min(across, down), -Vec2::of(next)};
    }
    return std::nullopt;
}

} // namespace

double colliderRotation(const LiveEntity& entity) {
    return entity.isMover() ? 0 : entity.frameBox ? shownRotationOf(entity) : entity.rotation;
}

bool maskTouches(const SpriteMask& mask, const LiveEntity& other) {
    const Rect area = mask.area.intersected(other.mask ? other.mask->area : other.bounds.covering());
    const Convex box = other.mask || isRound(other) ? Convex() : Convex(cornersOf(other));
    const auto otherCovers = [&](Point pixel) {
        if (other.mask) {
            return other.mask->covers(pixel);
        }
        const Box square = Box::of(Rect::at(pixel, {1, 1}));
        return isRound(other) ? circleReaches(other.bounds.center(), other.bounds.size().x / 2, square)
                              : box.overlaps(square);
    };
    const int stride = 1 + floorToInt(std::sqrt(double(area.width) * area.height / (mostPixelsCompared + 1)));
    for (int y = area.y; y < area.bottom(); y += stride) {
        for (int x = area.x; x < area.right(); x += stride) {
            if (mask.covers({x, y}) && otherCovers({x, y})) {
                return true;
            }
        }
    }
    return false;
}

Box shapeBounds(const LiveEntity& entity) {
    const Box bounds =
        isTurned(entity) ? boundsOf(cornersOf(entity)) : entity.collider->box().translated(entity.position);
    const double diameter = std::min(entity.collider->size.x, entity.collider->size.y);
    return isRound(entity) ? Box::around(bounds.center(), {diameter, diameter}) : bounds;
}

Box steadyBounds(const LiveEntity& entity) {
    return entity.mask && !entity.mask->art ? shapeBounds(entity) : entity.bounds;
}

bool collidersTouch(const LiveEntity& a, const LiveEntity& b) {
    if (a.lacksHitBox || b.lacksHitBox || !a.filter.allows(b.filter) ||
        !a.bounds.grown(touchSlack).overlaps(b.bounds)) {
        return false;
    }
    const double slack = isBlockedBy(a, b) || isBlockedBy(b, a) ? touchSlack : 0;
    if (slack == 0 && (a.mask || b.mask)) {
        return a.mask ? maskTouches(*a.mask, b) : maskTouches(*b.mask, a);
    }
    return shapesTouch(a, b, slack);
}

std::optional<Impact> castRayAt(const LiveEntity& entity, Vec2 from, Vec2 motion) {
    if (motion.length() == 0 || entity.lacksHitBox) {
        return std::nullopt;
    }
    if (entity.mask) {
        return castRayAtMask(*entity.mask, from, motion);
    }
    return isRound(entity) ? castRayAtCircle(entity.bounds.center(), entity.bounds.size().x / 2, from, motion)
                           : Convex(cornersOf(entity)).castRay(from, motion);
}

} // namespace retake
