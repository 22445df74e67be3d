#include "runtime/base/phrase.h"
#include "runtime/world/staging.h"

#include <utility>

namespace retake {
namespace {

/// Listeners that each send two would otherwise double the work in every tick.
constexpr std::size_t mostSignals = 10000;

} // namespace

void sendSignal(WorldState& world, Signal signal) {
    if (world.sentSignals.size() < mostSignals) {
        world.sentSignals.push_back(std::move(signal));
    } else {
        world.outbox.report({AssetKey{AssetKind::Level, world.levelName}.path(), 0,
                             phrase("signals past %1 in one tick are dropped", mostSignals)});
    }
}

void deliverSignals(WorldState& world) {
    for (const Signal& signal : std::exchange(world.sentSignals, {})) {
        spawnOnSignal(world, signal);
        triggersHear(world, signal);
        if (world.host) {
            world.host->signal(signal.name, signal.source, signal.value);
        }
    }
}

} // namespace retake
