#include "editor/prover/venue.h"

#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

namespace retake::prover {
namespace {

constexpr double skyHeight = 64;
constexpr int ticksBetweenClockReads = 4096;
constexpr double secondsBetweenPulses = 0.25;

} // namespace

Venue::Venue(const Project& project, const std::string& level, SearchLimits limits,
             std::function<void()> pulse)
    : limits_(std::move(limits)), pulse_(std::move(pulse)) {
    if (!project.find<Level>(level)) {
        throw Failure(project.whyMissing({AssetKind::Level, level}));
    }
    opening_ = std::make_unique<Game>(project, GameStart{.level = level});
    if (!opening().entities.players.first()) {
        throw Failure(AssetKey{AssetKind::Level, level}.path(), 0,
                      phrase("level %1 has no player; place an entity with a platformer, top-down or grid "
                             "mover that has Player on",
                             inQuotes(level)));
    }
    bounds_ = Box::of(opening().level->placed()->bounds());
    bounds_.min.y -= skyHeight;
    roles.study(opening());
}

std::unique_ptr<Game> Venue::newGame() const {
    return std::make_unique<Game>(opening_->project(), GameStart{.level = level()});
}

const TileCollision& Venue::tilesOf(const WorldState& world) {
    Hasher hasher;
    for (const auto& [place, dug] : world.level->digging()) {
        hasher.add(place.first.bits)
            .add(place.second.x)
            .add(place.second.y)
            .add(dug.tileset)
            .add(dug.cell.bits);
    }
    return tiles_.try_emplace(hasher.value(), world.project, *world.physicsLevel).first->second;
}

double Venue::seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
}

void Venue::readClock() {
    untilClock_ = ticksBetweenClockReads;
    const double now = seconds();
    if (limits_.stop.stop_requested() || now >= limits_.seconds) {
        throw OutOfTime();
    }
    if (now >= nextPulse_) {
        pulse_();
        nextPulse_ = seconds() + secondsBetweenPulses;
    }
}

} // namespace retake::prover
