#include "runtime/script/call.h"

namespace retake::script {

namespace {

/// Those in the area that have the tag at `index`, if one is given.
std::vector<Handle> findIn(Call& call, Box area, int index) {
    const std::string tag = call.has(index) ? call.text(index) : "";
    std::vector<Handle> found = call.world.findIn(area);
    spend(call.lua, 8 * std::ssize(found));
    if (call.has(index)) {
        std::erase_if(found,
                      [&](Handle entity) { return std::ranges::count(call.world.tags(entity), tag) == 0; });
    }
    return found;
}

int findInBox(Call& call) {
    const Vec2 corner = call.point(1);
    return call.give(findIn(call, Box::spanning(corner, call.point(3)), 5));
}

int findNear(Call& call) {
    const Vec2 center = call.point(1);
    const double radius = std::max(0.0, call.number(3));
    std::vector<Handle> found = findIn(call, Box{center, center}.grown(radius), 4);
    std::erase_if(found, [&](Handle entity) {
        const auto [min, max] = call.world.bounds(entity);
        const Vec2 nearest{std::clamp(center.x, min.x, max.x), std::clamp(center.y, min.y, max.y)};
        return (nearest - center).length() > radius;
    });
    return call.give(found);
}

int findNearest(Call& call) {
    const Vec2 from = call.point(1);
    const std::vector<Handle> tagged = call.world.findByTag(call.text(3));
    spend(call.lua, 4 * std::ssize(tagged));
    Handle nearest;
    double least = HUGE_VAL;
    for (const Handle entity : tagged) {
        const double distance = (call.world.position(entity) - from).length();
        if (distance < least && entity != call.context.running) {
            nearest = entity;
            least = distance;
        }
    }
    return call.give(nearest);
}

constexpr Function functions[] = {
    {"find_in(x1: number, y1: number, x2: number, y2: number, tag?: TagName): Entity[]",
     "Those whose colliders' bounds overlap the box; with a tag, only those that have it.", 100, findInBox},
    {"find_near(x: number, y: number, radius: number, tag?: TagName): Entity[]", "The same for a circle.",
     100, findNear},
    {"find_nearest(x: number, y: number, tag: TagName): Entity?",
     "Of those with the tag, other than the caller, the one whose position is nearest.", 50, findNearest},
};

int overlaps(Call& call) {
    const Handle entity = call.entity(1);
    const Handle other = call.entity(2);
    const std::vector<Handle> touched = call.world.touching(entity);
    spend(call.lua, 4 * std::ssize(touched));
    return call.give(std::ranges::binary_search(touched, other));
}

int distanceTo(Call& call) {
    const Vec2 from = call.world.position(call.entity(1));
    return call.give((call.world.position(call.entity(2)) - from).length());
}

constexpr Function methods[] = {
    {"overlaps(other: Entity): boolean", "Whether their colliders touch now.", 20, overlaps},
    {"distance_to(other: Entity): number", "How far apart their positions are.", 10, distanceTo},
};

} // namespace

Api queryApi() {
    return {.module = "game", .functions = functions, .methods = methods};
}

} // namespace retake::script
