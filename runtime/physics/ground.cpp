#include "runtime/physics/ground.h"

#include "runtime/physics/body.h"
#include "runtime/physics/contact_rules.h"
#include "runtime/physics/patch_grid.h"
#include "runtime/physics/units.h"

#include <box2d/box2d.h>

namespace retake::physics {
namespace {

static_assert(1.0 / latticePerPixel / pixelsPerMeter > b2_linearSlop, "Box2D aborts on shorter edges");

b2Vec2 vertexOf(Point corner) {
    return toMeters(Vec2::of(corner) / latticePerPixel);
}

void addFixture(b2Body& body, const Chain& chain) {
    std::vector<b2Vec2> vertices(chain.corners.size());
    std::transform(chain.corners.begin(), chain.corners.end(), vertices.begin(), vertexOf);
    b2ChainShape shape;
    shape.CreateChain(vertices.data(), int(vertices.size()), vertexOf(chain.before), vertexOf(chain.after));
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.friction = groundFriction;
    fixture.filter.categoryBits = CollisionFilter::tilesBit;
    fixture.userData.pointer = std::uintptr_t(chain.kind == Collision::OneWay ? Role::OneWay : Role::Plain);
    body.CreateFixture(&fixture);
}

} // namespace

void Ground::setChains(Point patch, Traced& traced, std::vector<Chain> chains) {
    if (chains == traced.chains) {
        return;
    }
    if (traced.body) {
        world_.DestroyBody(traced.body);
    }
    traced.chains = std::move(chains);
    // Vertices are relative to the patch, so that they stay apart in floats however far out it is.
    b2BodyDef definition;
    definition.position = toMeters(areaOfPatch(patch).min);
    traced.body = traced.chains.empty() ? nullptr : world_.CreateBody(&definition);
    for (const Chain& chain : traced.chains) {
        addFixture(*traced.body, chain);
    }
}

void Ground::require(Box area) {
    const Rect range = patchesOf(area);
    for (int y = range.y; y < range.bottom(); ++y) {
        for (int x = range.x; x < range.right(); ++x) {
            const auto [entry, isNew] = patches_.try_emplace({x, y});
            entry->second.required = true;
            if (isNew) {
                setChains({x, y}, entry->second, traceOutline(tiles_, {x, y}));
            }
        }
    }
}

void Ground::dropUnused() {
    for (auto entry = patches_.begin(); entry != patches_.end();) {
        if (entry->second.required) {
            (entry++)->second.required = false;
        } else {
            setChains(entry->first, entry->second, {});
            entry = patches_.erase(entry);
        }
    }
}

void Ground::refresh(const std::vector<Box>& changes) {
    std::set<Point> stale;
    for (const Box& change : changes) {
        const std::vector<Point> keys = keysIn(patches_, patchesOf(change.grown(outlineMargin)));
        stale.insert(keys.begin(), keys.end());
    }
    for (const Point patch : stale) {
        setChains(patch, patches_[patch], traceOutline(tiles_, patch));
    }
}

} // namespace retake::physics
