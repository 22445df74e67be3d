#include "editor/analysis/jump_arc.h"

#include "runtime/world/movers.h"

namespace retake {
namespace {

constexpr int longestJump = 4 * ticksPerSecond;
/// In pixels: how far below the pointer, and then how far above it, ground is looked for.
constexpr double groundBelow = 32;
constexpr double groundAbove = 16;

/// The hero's mover, apart from the hero.
class Jumper {
public:
    Jumper(const World& world, const LiveEntity& hero)
        : world_(world),
          state_(world.state()),
          hero_(hero),
          setup_{*hero.components->platformer, hero.collider->box(), world.level().props->gravity,
                 hero.body} {}

    /// From its position to the middle of its soles.
    Vec2 feet() const { return {setup_.box.center().x, setup_.box.max.y}; }

    bool fitsAt(Vec2 position) const {
        return !state_.physics->isSolid(setup_.box.translated(position), hero_.body, hero_.filter.meets);
    }

    std::optional<MoverState> droppedFrom(Vec2 position) const {
        MoverState state{position};
        for (int tick = 0; tick < longestJump && state.position.y <= position.y + groundBelow; ++tick) {
            state = step(state, {}).state;
            if (state.grounded) {
                return state;
            }
        }
        return std::nullopt;
    }

    JumpArc jump(MoverState state, JumpArc::Kind kind, int direction) const {
        JumpArc arc{kind, direction, {state.position + feet()}};
        state.velocity = {direction * setup_.platformer.runSpeed, 0};
        MoverInput input{.move = double(direction), .jump = true};
        for (int tick = 0; tick < longestJump; ++tick) {
            state = step(state, input).state;
            arc.path.push_back(state.position + feet());
            const Box body = setup_.box.translated(state.position);
            if (isDeadly(body)) {
                arc.end = JumpArc::End::Dies;
                break;
            }
            if (state.grounded) {
                arc.end = JumpArc::End::Lands;
                break;
            }
            // Letting go at the top makes the next tick a new press.
            const bool jumpsAgain = kind == JumpArc::Kind::WithAirJumps && input.jump &&
                                    state.velocity.y >= 0 &&
                                    state.stunts.airJumps < setup_.platformer.airJumps;
            input.jump = kind != JumpArc::Kind::Tapped && !jumpsAgain;
        }
        return arc;
    }

private:
    MoverStep step(const MoverState& state, const MoverInput& input) const {
        return stepMover(state, input, setup_, MoverSurroundings(state_, hero_));
    }

    bool isDeadly(Box body) const {
        const auto isHazard = [this](Handle other) {
            const Ptr<HazardComponent>& hazard = world_.components(other).hazard;
            return hazard && hazard->active;
        };
        return (hero_.filter.meetsTiles() && state_.physics->tiles().touches(body, Collision::Hazard)) ||
               std::ranges::any_of(world_.findIn(body), isHazard) ||
               (state_.borders->hasFallenOut(body) && !state_.borders->neighbourAt(body.center()));
    }

    const World& world_;
    const WorldState& state_;
    const LiveEntity& hero_;
    MoverSetup setup_;
};

Handle spawnHero(World& world) {
    for (const std::string& name : world.project().names(AssetKind::Prefab)) {
        const auto* prefab = world.project().find<Prefab>(name);
        if (prefab && prefab->props->components.platformer && prefab->props->components.platformer->player) {
            return world.spawn(name, {});
        }
    }
    return {};
}

} // namespace

JumpTrial::JumpTrial(const Project& project, const std::string& level)
    : world_(project, {.level = level}, {}) {
    hero_ = world_.state().entities.find(world_.player() ? world_.player() : spawnHero(world_));
}

bool JumpTrial::canJump() const {
    return hero_ && hero_->components->platformer && world_.level().props->gravity > 0;
}

Jumps JumpTrial::from(Vec2 spot) const {
    const Level& level = world_.level();
    if (!canJump() || (!level.props->endless && !Box::of(level.bounds()).contains(spot))) {
        return {};
    }
    const Jumper jumper(world_, *hero_);
    Vec2 position = Vec2::of(spot.rounded()) - jumper.feet();
    for (int lifted = 0; !jumper.fitsAt(position); ++lifted, --position.y) {
        if (lifted >= groundAbove) {
            return {};
        }
    }
    const std::optional<MoverState> standing = jumper.droppedFrom(position);
    const MoverState start = standing.value_or(MoverState{.position = position, .grounded = true});
    Jumps jumps{start.position,
                standing.has_value(),
                {hero_->components->sprite, hero_->clip, 1, hero_->scale, hero_->collider->size}};
    for (const JumpArc::Kind kind :
         {JumpArc::Kind::WithAirJumps, JumpArc::Kind::Tapped, JumpArc::Kind::Held}) {
        if (kind != JumpArc::Kind::WithAirJumps || hero_->components->platformer->airJumps > 0) {
            jumps.arcs.push_back(jumper.jump(start, kind, -1));
            jumps.arcs.push_back(jumper.jump(start, kind, 1));
        }
    }
    return jumps;
}

} // namespace retake
