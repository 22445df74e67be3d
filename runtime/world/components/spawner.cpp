#include "runtime/base/turning.h"
#include "runtime/content/spawner_component.h"
#include "runtime/world/frames.h"
#include "runtime/world/movers.h"
#include "runtime/world/systems.h"

namespace retake {

struct Spawning {
    std::int64_t waited = 0; ///< Active ticks since it last spawned, or began.
    std::int64_t made = 0;
    std::vector<Handle> alive;
    bool cleared = false;
};

namespace {

/// How far outside the level something that flies away is let go, in pixels.
constexpr double lostMargin = 256;

Spawning& stateOf(LiveEntity& spawner) {
    if (!spawner.spawning) {
        spawner.spawning = std::make_shared<Spawning>();
    }
    return *spawner.spawning;
}

/// Its point, in the frames that have it, or else its position.
Vec2 muzzleOf(const WorldState& world, const LiveEntity& spawner) {
    const std::string& point = spawner.components->spawner->point;
    return point.empty() ? spawner.position : pointOf(world, spawner, point).value_or(spawner.position);
}

/// Of length 1.
Vec2 aimOf(const WorldState& world, const LiveEntity& spawner) {
    const SpawnAim aim = spawner.components->spawner->aim;
    if (aim == SpawnAim::Fixed) {
        return {1, 0};
    }
    if (const LiveEntity* player =
            aim == SpawnAim::Player ? nearestOf(world.entities.players, spawner) : nullptr) {
        const Vec2 way = player->bounds.center() - muzzleOf(world, spawner) -
                         Vec2{0, spawner.components->spawner->offset.y};
        return way.length() > 0 ? way / way.length() : Vec2{1, 0};
    }
    const LiveEntity& holder =
        !spawner.isMover() && spawner.parent && spawner.parent->isMover() ? *spawner.parent : spawner;
    return headingOf(holder);
}

/// What was up stays up when it aims left.
Vec2 aimed(Vec2 vector, Vec2 aim) {
    return turnedTo({vector.x, aim.x < 0 ? -vector.y : vector.y}, aim);
}

Vec2 placeFor(WorldState& world, const LiveEntity& spawner, Vec2 aim) {
    const SpawnerComponent& settings = *spawner.components->spawner;
    // The height is that of a muzzle above the feet, whichever way it points.
    Vec2 middle = muzzleOf(world, spawner) + aim * settings.offset.x + Vec2{0, settings.offset.y};
    Vec2 area = settings.area;
    if (area == Vec2{} && settings.point.empty() && spawner.props().shape == EntityShape::Box) {
        area = {spawner.props().size.x * spawner.scale.x, spawner.props().size.y * spawner.scale.y};
        middle += area / 2;
    }
    if (area == Vec2{}) {
        return middle;
    }
    return middle + Vec2{(world.random.unit() - 0.5) * area.x, (world.random.unit() - 0.5) * area.y};
}

/// In degrees from the aim.
double angleFor(WorldState& world, const SpawnerComponent& settings, int index) {
    if (settings.spread == 0) {
        return 0;
    }
    if (settings.count == 1) {
        return (world.random.unit() - 0.5) * settings.spread;
    }
    // In a full circle the first and the last would coincide.
    return settings.spread == 360 ? 360.0 * index / settings.count
                                  : settings.spread * (double(index) / (settings.count - 1) - 0.5);
}

bool hasRoom(const SpawnerComponent& settings, const Spawning& state) {
    return (settings.total == 0 || state.made < settings.total) &&
           (settings.maxAlive == 0 || std::ssize(state.alive) < settings.maxAlive);
}

void spawnBurst(WorldState& world, LiveEntity& spawner) {
    const SpawnerComponent& settings = *spawner.components->spawner;
    Spawning& state = stateOf(spawner);
    const Vec2 aim = aimOf(world, spawner);
    for (int index = 0; index < settings.count && hasRoom(settings, state); ++index) {
        LiveEntity* made = spawnFromField(world, spawner, "spawner", "prefab", placeFor(world, spawner, aim));
        state.waited = 0;
        if (!made) {
            return;
        }
        made->spawner = spawner.handle;
        const Vec2 velocity = turnedBy(aimed(settings.velocity, aim), angleFor(world, settings, index));
        if (velocity != Vec2{}) {
            setVelocityOf(world, *made, velocity);
        }
        made->facing = settings.aim != SpawnAim::Fixed && aim.x < 0 ? -1 : 1;
        if (settings.lifetime > 0) {
            world.expiring.emplace(world.tick + ticksOf(settings.lifetime), made->handle);
        }
        ++state.made;
        state.alive.push_back(made->handle);
        playFieldSound(world, spawner, "spawner", "sound");
    }
}

/// Such a one would count against `max_alive` for ever.
bool hasFlownAway(const WorldState& world, const LiveEntity& entity) {
    const Level& level = *world.level->placed();
    if (level.props->endless || entity.isMover()) {
        return false;
    }
    const Box near = Box::of(level.bounds()).grown(lostMargin);
    const bool comesBack = entity.isBody() && level.props->gravity > 0 && entity.position.y < near.min.y;
    return !near.contains(entity.position) && !comesBack &&
           dot(entity.velocity, entity.position - near.center()) > 0;
}

void countSurvivors(WorldState& world, LiveEntity& spawner, Spawning& state) {
    std::erase_if(state.alive, [&](Handle handle) {
        LiveEntity* made = world.entities.find(handle);
        if (made && hasFlownAway(world, *made)) {
            destroyEntity(world, *made);
        }
        return !made || made->destroyed;
    });
    const int total = spawner.components->spawner->total;
    const bool cleared = total > 0 && state.made >= total && state.alive.empty();
    if (cleared && !state.cleared) {
        sendSignal(world, {"cleared", spawner.handle});
    }
    state.cleared = cleared;
}

bool isDue(WorldState& world, const LiveEntity& spawner, const Spawning& state) {
    const SpawnerComponent& settings = *spawner.components->spawner;
    if (settings.on == SpawnOn::Timer) {
        return state.waited >= ticksOf(state.made == 0 ? settings.delay : settings.interval);
    }
    const LiveEntity& holder = spawner.parent && spawner.parent->isPlayer() ? *spawner.parent : spawner;
    return settings.on == SpawnOn::Action &&
           holdsFieldAction(world, holder, spawner, "spawner", "action", settings.action) &&
           (state.made == 0 || state.waited >= ticksOf(settings.interval));
}

} // namespace

LiveEntity* spawnFromField(WorldState& world, const LiveEntity& entity, std::string_view component,
                           std::string_view key, Vec2 position) {
    if (!checkAsset(world, entity, component, key)) {
        return nullptr;
    }
    const Value prefab = fieldOf(entity, component, *Components::schema().find(component)->schema->find(key));
    try {
        return &spawnEntity(world, {{"prefab", prefab}}, position, &entity);
    } catch (const Failure& failure) {
        reportField(world, entity, component, key, failure.diagnostic.message);
        return nullptr;
    }
}

void stepSpawners(WorldState& world) {
    for (LiveEntity* spawner : world.entities.spawners.list()) {
        Spawning& state = stateOf(*spawner);
        countSurvivors(world, *spawner, state);
        if (spawner->components->spawner->active) {
            if (isDue(world, *spawner, state)) {
                spawnBurst(world, *spawner);
            }
            ++state.waited;
        }
    }
}

void spawnOnSignal(WorldState& world, const Signal& signal) {
    for (LiveEntity* spawner : world.entities.spawnersBySignal[signal.name].list()) {
        if (spawner->components->spawner->active) {
            spawnBurst(world, *spawner);
        }
    }
}

void spawnOnFrameEvent(WorldState& world, LiveEntity& entity, const std::string& event) {
    const Ptr<SpawnerComponent>& spawner = entity.components->spawner;
    if (spawner && spawner->active && spawner->on == SpawnOn::FrameEvent && spawner->frameEvent == event) {
        spawnBurst(world, entity);
    }
}

void addTo(Hasher& hasher, const Spawning& state) {
    hasher.add(state.waited).add(state.made).add(state.alive.size()).add(state.cleared);
}

} // namespace retake
