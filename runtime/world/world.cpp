#include "runtime/world/effects/effects_state.h"
#include "runtime/world/frames.h"
#include "runtime/world/saves.h"
#include "runtime/world/screen.h"
#include "runtime/world/sound.h"
#include "runtime/world/staging.h"
#include "runtime/world/start.h"

namespace retake {

World::World(Project project, const GameStart& start, const ScriptHostFactory& makeHost) {
    const std::string name = start.level.empty() ? firstLevelName(project) : start.level;
    if (!project.find<Level>(name)) {
        const int line = start.level.empty() ? project.settings.record()["first_level"].line() : 0;
        throw Failure(project.whyMissing({AssetKind::Level, name}, settingsPath, line));
    }
    Diagnostics problems;
    Variables variables(*project.settings, start.variables, problems);
    ActionState input{project.settings->actions};
    state_.reset(new WorldState{std::move(project), std::move(variables), // NOLINT(modernize-make-unique)
                                Random(std::uint64_t(start.seed)), std::move(input)});
    for (Diagnostic& problem : problems) {
        report({settingsPath, 0, std::move(problem.message)});
    }
    state_->staging = std::make_shared<Staging>(Staging{*this});
    state_->effects = std::make_shared<EffectsState>();
    beginSaves(*state_, start.savedGame);
    state_->host = makeHost ? makeHost(*this) : nullptr;
    enterLevel(*state_, name,
               start.position ? std::optional(withinLimit(*start.position, limits::coordinate))
                              : std::nullopt);
    followAttachments(*state_);
    followCamera(*state_);
    beginSound(*state_);
    beginScreen(*state_);
}

World::~World() {
    state_->host.reset();
}

void World::step(const InputFrame& input) {
    WorldState& world = *state_;
    world.input.advance(input, *world.project.settings);
    if (runaway() || stepScreen(world)) {
        stepSound(world);
        ++world.pausedTicks;
        return;
    }

    world.shownTick = world.tick + 1;
    if (world.host) {
        world.host->beginTick();
    }
    startScripts(world);
    tickScripts(world);
    stepSpawners(world);
    startScripts(world);

    if (world.observer) {
        world.observer->enter(TickPart::Physics);
    }
    syncTiles(world);
    stepPaths(world);
    moveDrifting(world);
    stepBodies(world);
    stepMovers(world);
    wrapEntities(world);

    followAttachments(world);
    refreshMasks(world);
    updateTouches(world);
    if (world.observer) {
        world.observer->leave();
    }
    for (LiveEntity* player : world.entities.players.list()) {
        takePickups(world, *player);
        reachGoals(world, *player);
        meetHazards(world, *player);
    }
    dealDamage(world);
    killFallen(world);
    expireEffects(world);
    deliverCues(world);
    stepTriggers(*this);
    deliverSignals(world);

    startScripts(world);
    respawnPlayers(world);
    removeDestroyed(world);
    fireWaitingTriggers(*this);
    removeDestroyed(world);
    if (!enterSavedGame(world)) {
        changeLevel(world);
    }
    greetLevel(*this);
    followAttachments(world);
    syncTiles(world);
    followCamera(world);
    followMenus(world);
    stepEffects(world);
    stepSound(world);
    ++world.tick;
}

void World::apply(Project next) {
    applyProject(*state_, std::move(next));
}

void World::draw(DrawList& list) const {
    drawWorld(*state_, list);
    if (const Diagnostic* why = runaway()) {
        drawBanner(*state_, list, "The game has stopped.\n" + why->text(), Color{0xffff6b6b});
    }
}

std::uint64_t World::stateHash() const {
    return hashWorld(*state_);
}

GameOutput World::takeOutput() {
    return state_->outbox.take();
}

const Project& World::project() const {
    return state_->project;
}

std::int64_t World::tick() const {
    return state_->tick;
}

std::int64_t World::pausedTicks() const {
    return state_->pausedTicks;
}

Random& World::random() {
    return state_->random;
}

Rect World::view() const {
    return state_->camera.view();
}

bool World::won() const {
    return state_->winMessage.has_value();
}

int World::deaths() const {
    return state_->deaths;
}

void World::win(const std::string& message) {
    if (!won()) {
        noteMoment(*state_, Moment::Kind::Goal, nullptr);
    }
    state_->winMessage = message;
}

const Record& World::variables() const {
    return state_->variables.all();
}

void World::setVariable(const std::string& name, const Value& value) {
    state_->variables.set(name, value);
}

void World::signal(std::string name, Handle source, Value value) {
    sendSignal(*state_, {std::move(name), source, std::move(value)});
}

void World::playSound(const std::string& name, double volume) {
    retake::playSound(*state_, name, volume);
}

void World::log(std::string line) {
    state_->outbox.log(std::move(line));
}

void World::report(Diagnostic problem) {
    state_->outbox.report(std::move(problem));
}

void World::reportScriptError(Diagnostic error) {
    state_->scriptFailed = true;
    report(std::move(error));
}

bool World::scriptFailed() const {
    return state_->scriptFailed;
}

const Diagnostic* World::runaway() const {
    return state_->host ? state_->host->runaway() : nullptr;
}

bool World::held(std::string_view action) const {
    state_->input.require(action);
    return state_->input.held(action);
}

bool World::pressed(std::string_view action) const {
    state_->input.require(action);
    return state_->input.pressed(action);
}

bool World::released(std::string_view action) const {
    state_->input.require(action);
    return state_->input.released(action);
}

Point World::pointer() const {
    return state_->input.now.pointer;
}

const std::string& World::levelName() const {
    return state_->levelName;
}

const Level& World::level() const {
    return *state_->level->current();
}

void World::goToLevel(const std::string& name) {
    goToEntrance(*state_, name, "");
}

Point World::cellAt(std::string_view layer, Vec2 position) const {
    const PlacedLayer& placed = state_->level->layer(layer);
    return placed.grid.cellAt(withinLimit(position, limits::coordinate) - Vec2::of(placed.offset));
}

Vec2 World::cellCenter(std::string_view layer, Point cell) const {
    const PlacedLayer& placed = state_->level->layer(layer);
    const Point held = withinLimit(Vec2::of(cell), 2 * limits::cellsPerSide).rounded();
    return placed.grid.cellCenter(held) + Vec2::of(placed.offset);
}

std::optional<TileAt> World::tile(std::string_view layer, Point cell) const {
    return state_->level->tile(layer, cell);
}

void World::setTile(std::string_view layer, Point cell, const std::optional<TileAt>& tile) {
    state_->level->setTile(layer, cell, tile);
}

int World::cellValue(std::string_view layer, Point cell) const {
    return state_->level->value(layer, cell);
}

void World::setCellValue(std::string_view layer, Point cell, int value) {
    state_->level->setValue(layer, cell, value);
}

bool World::solidAt(Vec2 position) {
    syncTiles(*state_);
    return state_->physics->isSolid(position);
}

std::optional<RayResult> World::castRay(Vec2 from, Vec2 to, Handle ignored) {
    syncTiles(*state_);
    const LiveEntity* caster = state_->entities.find(ignored);
    const auto hit = state_->physics->castRay(from, to, caster ? caster->body : BodyHandle{},
                                              caster ? caster->filter.meets : CollisionFilter::everything);
    if (!hit) {
        return std::nullopt;
    }
    const std::optional<BodyState> body = state_->physics->state(hit->body);
    return RayResult{hit->point, hit->normal, Handle{body ? std::int64_t(body->owner) : 0}};
}

} // namespace retake
