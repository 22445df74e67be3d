#include "runtime/base/phrase.h"
#include "runtime/world/movers.h"
#include "runtime/world/systems.h"

#include <numeric>
#include <utility>

namespace retake {
namespace {

/// A pile of n listeners has n² touches, so runaway spawning needs a limit of its own here.
constexpr std::size_t mostTouches = 200000;

using Pair = std::pair<LiveEntity*, LiveEntity*>;

auto placeAmongTouches(LiveEntity& entity, const LiveEntity& other) {
    return std::lower_bound(entity.touching.begin(), entity.touching.end(), &other, madeBefore);
}

bool areLinked(const LiveEntity& a, const LiveEntity& b) {
    return std::binary_search(a.touching.begin(), a.touching.end(), &b, madeBefore);
}

bool shouldTouch(const LiveEntity& a, const LiveEntity& b) {
    return &a != &b && a.collider && b.collider && (a.listens() || b.listens()) &&
           (collidersTouch(a, b) || isBumping(a, b) || isBumping(b, a));
}

void tellBoth(WorldState& world, const LiveEntity& a, const LiveEntity& b,
              void (ScriptHost::*event)(Handle, Handle)) {
    if (!a.script.empty()) {
        (*world.host.*event)(a.handle, b.handle);
    }
    if (!b.script.empty()) {
        (*world.host.*event)(b.handle, a.handle);
    }
}

void begin(WorldState& world, LiveEntity& a, LiveEntity& b) {
    if (!a.destroyed && !b.destroyed && !areLinked(a, b)) {
        a.touching.insert(placeAmongTouches(a, b), &b);
        b.touching.insert(placeAmongTouches(b, a), &a);
        ++world.touchCount;
        tellBoth(world, a, b, &ScriptHost::touch);
    }
}

void end(WorldState& world, LiveEntity& a, LiveEntity& b) {
    if (areLinked(a, b)) {
        a.touching.erase(placeAmongTouches(a, b));
        b.touching.erase(placeAmongTouches(b, a));
        --world.touchCount;
        tellBoth(world, a, b, &ScriptHost::leave);
    }
}

void findNewTouches(WorldState& world, LiveEntity& entity, std::vector<LiveEntity*>& near,
                    std::vector<Pair>& begun) {
    if (world.touchCount + begun.size() >= mostTouches && &entity != world.entities.players.first()) {
        world.outbox.report(
            {AssetKey{AssetKind::Level, world.levelName}.path(), 0,
             phrase("entities are piled up: touches past %1 at once are missed", mostTouches)});
        return;
    }
    near.clear();
    (entity.listens() ? world.colliders : world.listeners).collect(entity.bounds.grown(touchSlack), near);
    if (entity.components->gridMover && entity.walk) {
        if (LiveEntity* bumped = world.entities.find(entity.walk->bumped)) {
            near.push_back(bumped);
        }
    }
    std::sort(near.begin(), near.end(), madeBefore);
    for (LiveEntity* other : near) {
        if (shouldTouch(entity, *other) && !areLinked(entity, *other)) {
            begun.emplace_back(&entity, other);
        }
    }
}

/// Those in one row of the colliders' index come together.
std::vector<LiveEntity*> staleByRow(const WorldState& world) {
    std::vector<std::pair<std::uint8_t, LiveEntity*>> rows;
    rows.reserve(world.staleTouches.size());
    std::array<std::size_t, 257> starts{};
    std::uint8_t lastRow = 0;
    for (const Handle handle : world.staleTouches) {
        if (LiveEntity* entity = world.entities.find(handle)) {
            rows.emplace_back(static_cast<std::uint8_t>(entity->colliderPlace.cell.y), entity);
            ++starts[rows.back().first + 1];
            lastRow = std::max(lastRow, rows.back().first);
        }
    }
    std::partial_sum(starts.begin(), starts.begin() + lastRow + 1, starts.begin());
    std::vector<LiveEntity*> stale(rows.size());
    for (const auto& [row, entity] : rows) {
        stale[starts[row]++] = entity;
    }
    return stale;
}

} // namespace

void markTouchesStale(WorldState& world, LiveEntity& entity) {
    if (!std::exchange(entity.touchesStale, true)) {
        world.staleTouches.push_back(entity.handle);
    }
}

void updateTouches(WorldState& world) {
    // All are found before any script is told, so that they are those of one moment.
    std::vector<Pair> ended;
    std::vector<Pair> begun;
    std::vector<LiveEntity*> near;
    // Neighbours are read together, and the pairs are then put in the order of making.
    const std::vector<LiveEntity*> stale = staleByRow(world);
    for (std::size_t index = 0; index < stale.size(); ++index) {
        prefetchAfter(stale, index, world.colliders);
        LiveEntity* entity = stale[index];
        entity->touchesStale = false;
        for (LiveEntity* other : entity->touching) {
            if (!shouldTouch(*entity, *other)) {
                ended.emplace_back(entity, other);
            }
        }
        if (entity->collider) {
            findNewTouches(world, *entity, near, begun);
        }
    }
    world.staleTouches.clear();
    std::ranges::stable_sort(ended, madeBefore, &Pair::first);
    std::ranges::stable_sort(begun, madeBefore, &Pair::first);

    for (const auto& [a, b] : ended) {
        end(world, *a, *b);
    }
    for (const auto& [a, b] : begun) {
        begin(world, *a, *b);
    }
}

void endTouches(WorldState& world, LiveEntity& entity) {
    while (!entity.touching.empty()) {
        end(world, entity, *entity.touching.back());
    }
}

} // namespace retake
