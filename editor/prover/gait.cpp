#include "editor/prover/gait.h"

#include "editor/prover/fighting.h"
#include "runtime/physics/walking.h"
#include "runtime/world/components/grid_mover.h"
#include "runtime/world/movers.h"
#include "runtime/world/systems.h"

namespace retake::prover {
namespace {

constexpr std::int16_t shortJumpTicks = 6;

Move dashing(const Hero& hero, int x, int y) {
    return {.x = std::int8_t(x), .y = std::int8_t(y), .dashAt = hero.mover.stunts.dashHeld, .launches = true};
}

std::vector<Move> walkingMoves(const Hero& hero, bool diagonals, bool dashes) {
    std::vector<Move> moves;
    for (const Point way : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
        if (diagonals || way.x == 0 || way.y == 0) {
            moves.push_back({std::int8_t(way.x), std::int8_t(way.y)});
            if (dashes && hero.mover.stunts.dashCooldown == 0) {
                moves.push_back(dashing(hero, way.x, way.y));
            }
        }
    }
    moves.emplace_back();
    return moves;
}

class Platforming final : public Gait {
public:
    Platforming(const WorldState& world, const LiveEntity& hero)
        : Gait(world, hero),
          settings_(*hero.components->platformer),
          gravity_(world.level->placed()->props->gravity) {
        speed = settings_.runSpeed / ticksPerSecond;
        falls = gravity_ > 0;
    }

    BodyHandle step(Hero& hero, Pad pad, const Surroundings& surroundings) const override {
        const MoverInput input{.move = double(pad.direction.x),
                               .up = pad.direction.y == -1,
                               .down = pad.direction.y == 1,
                               .jump = pad.jump,
                               .dash = pad.dash};
        const MoverStep next = stepMover(hero.mover, input, {settings_, box, gravity_}, surroundings);
        hero.mover = next.state;
        return next.events.push.body;
    }

    std::vector<Move> moves(const Hero& hero, const Surroundings& surroundings) const override {
        if (!falls) {
            return walkingMoves(hero, true, settings_.dash);
        }
        const MoverState& mover = hero.mover;
        const std::int16_t held = mover.jumping ? Move::always : 0;
        std::vector<Move> moves{{1, 0, 0, held}, {-1, 0, 0, held}, {0, 0, 0, held}};
        const auto jump = [&](int x, int y, int ticks) {
            moves.push_back({std::int8_t(x), std::int8_t(y), mover.jumpHeld,
                             std::int16_t(mover.jumpHeld + ticks), -1, true});
        };
        if (mover.jumping) {
            moves.push_back({std::int8_t(int(mover.velocity.x > 0) - int(mover.velocity.x < 0))});
        }
        const bool canJump = hero.hasFooting() || mover.climbing ||
                             mover.stunts.airJumps < settings_.airJumps ||
                             (settings_.wallJump && mover.stunts.wall != 0);
        for (const int x : {1, -1}) {
            if (canJump) {
                jump(x, 0, Move::always);
            }
            if (mover.grounded) {
                jump(x, 0, shortJumpTicks);
            }
            if (settings_.dash && mover.stunts.dashCooldown == 0 &&
                (!mover.stunts.dashSpent || hero.stands())) {
                moves.push_back(dashing(hero, x, 0));
            }
        }
        if (canJump) {
            jump(0, 0, Move::always);
        }

        std::vector<Obstacle> near;
        surroundings.collect(boxAt(hero).grown(4), near);
        if (std::ranges::count(near, Collision::Ladder, &Obstacle::kind) > 0) {
            moves.insert(moves.end(), {{0, -1}, {0, 1}});
        }
        if (mover.grounded && std::ranges::count(near, Collision::OneWay, &Obstacle::kind) > 0) {
            jump(0, 1, 1);
        }
        return moves;
    }

private:
    PlatformerComponent settings_;
    double gravity_;
};

class Walking final : public Gait {
public:
    Walking(const WorldState& world, const LiveEntity& hero)
        : Gait(world, hero),
          settings_(walkingSettings(*hero.components->topDown)),
          diagonals_(hero.components->topDown->diagonals) {
        speed = settings_.runSpeed / ticksPerSecond;
    }

    BodyHandle step(Hero& hero, Pad pad, const Surroundings& surroundings) const override {
        const Vec2 direction = Vec2::of(pad.direction);
        const auto [state, events] =
            stepMover(hero.mover, {.move = direction.x, .dash = pad.dash, .vertical = direction.y},
                      {settings_, box}, surroundings);
        hero.mover = state;
        if (events.bumpedWall && !events.push.body) {
            if (const auto slip =
                    slipRoundCorner(boxAt(hero), direction, settings_.runSpeed, surroundings, {})) {
                hero.mover.position += slip->shift;
                hero.mover.velocity.*slip->axis = 0;
            }
        }
        return events.push.body;
    }

    std::vector<Move> moves(const Hero& hero, const Surroundings&) const override {
        return walkingMoves(hero, diagonals_, settings_.dash);
    }

private:
    PlatformerComponent settings_;
    bool diagonals_;
};

class Stepping final : public Gait {
public:
    Stepping(const WorldState& world, const LiveEntity& hero)
        : Gait(world, hero),
          settings_(*hero.components->gridMover),
          grid_(*world.level->placed()->props),
          lattice_(grid_, settings_.diagonals),
          seat_(seatOf(world, hero)) {
        speed = double(grid_.cellSize.x) / (ticksOfStep(settings_, false) + ticksOf(settings_.pause));
        steps = true;
    }

    BodyHandle step(Hero& hero, Pad pad, const Surroundings& surroundings) const override {
        BodyHandle pushed;
        if (hero.stepTicks == 0) {
            hero.cell = grid_.cellAt(hero.mover.position - seat_);
            if (grid_.cellCenter(hero.cell) + seat_ != hero.mover.position) {
                hero.stepTicks = 1;
            } else if (hero.restTicks > 0) {
                --hero.restTicks;
            } else if (pad.direction != Point{}) {
                pushed = beginStep(hero, Vec2::of(pad.direction), surroundings);
            }
        }
        if (hero.stepTicks > 0) {
            const Vec2 destination = grid_.cellCenter(hero.cell) + seat_;
            const Vec2 stride = (destination - hero.mover.position) / hero.stepTicks;
            hero.mover.position = --hero.stepTicks == 0 ? destination : hero.mover.position + stride;
            hero.restTicks = std::int16_t(ticksOf(settings_.pause));
        }
        hero.mover.velocity = {};
        hero.mover.grounded = true;
        return pushed;
    }

    std::vector<Move> moves(const Hero& hero, const Surroundings&) const override {
        return hero.stands()
                   ? walkingMoves(hero, settings_.diagonals || grid_.shape != GridShape::Square, false)
                   : std::vector{Move()};
    }

private:
    BodyHandle beginStep(Hero& hero, Vec2 direction, const Surroundings& surroundings) const {
        const Point step = stepToward(grid_, lattice_, hero.cell, direction);
        const auto beside = [&](Point by) { return lattice_.cellOf(lattice_.nodeOf(hero.cell) + by); };
        const auto blocker = [&](Point by) -> std::optional<Obstacle> {
            const Vec2 middle = grid_.cellCenter(beside(by));
            for (const Obstacle& solid : solidsIn(surroundings, Box{middle, middle}.grown(1), {})) {
                if (solid.shape.contains(middle)) {
                    return solid;
                }
            }
            return std::nullopt;
        };
        const bool diagonal = lattice_.isDiagonal(step);
        if (diagonal && (blocker({step.x, 0}) || blocker({0, step.y}))) {
            return {};
        }
        if (const auto solid = blocker(step)) {
            return solid->mass == 0 || (!diagonal && !blocker(step * 2)) ? solid->body : BodyHandle{};
        }
        hero.cell = beside(step);
        hero.stepTicks = std::int16_t(ticksOfStep(settings_, diagonal));
        return {};
    }

    GridMoverComponent settings_;
    Grid grid_;
    Lattice lattice_;
    Vec2 seat_;
};

} // namespace

Hero Hero::of(const LiveEntity& entity) {
    Hero hero{entity.mover};
    hero.mover.position = entity.position;
    hero.mover.velocity = entity.velocity;
    if (entity.walk) {
        hero.cell = entity.walk->cell;
        hero.stepTicks = std::int16_t(entity.walk->stepTicks);
        hero.restTicks = std::int16_t(entity.walk->restTicks);
        hero.mover.grounded = true;
    }
    return hero;
}

std::unique_ptr<Gait> Gait::of(const WorldState& world, const LiveEntity& hero) {
    if (hero.components->platformer) {
        return std::make_unique<Platforming>(world, hero);
    }
    if (hero.components->topDown) {
        return std::make_unique<Walking>(world, hero);
    }
    return std::make_unique<Stepping>(world, hero);
}

Gait::Gait(const WorldState& world, const LiveEntity& hero)
    : box(hero.collider->box()),
      meetsTiles(hero.filter.meetsTiles()),
      player_(std::clamp(moverOf(*hero.components)->playerNumber, 1, mostPlayers)),
      left_(actionBits(world.input.actions, "left")),
      right_(actionBits(world.input.actions, "right")),
      up_(actionBits(world.input.actions, "up")),
      down_(actionBits(world.input.actions, "down")),
      jump_(actionBits(world.input.actions, "jump")),
      weapon_(weaponOf(world, hero)) {
    if (const Dashing* dashes = dashingOf(*hero.components)) {
        dash_ = actionBits(world.input.actions, dashes->dashAction);
    }
}

Pad Gait::possible(Pad pad) const {
    const auto held = [](int way, std::uint32_t less, std::uint32_t more) {
        return (way < 0 ? less : more) != 0 ? way : 0;
    };
    return {{held(pad.direction.x, left_, right_), held(pad.direction.y, up_, down_)},
            pad.jump && jump_ != 0,
            pad.dash && dash_ != 0};
}

InputFrame Gait::frameOf(Pad pad, std::uint32_t alsoHeld) const {
    const auto along = [](int way, std::uint32_t less, std::uint32_t more) {
        return way < 0 ? less : way > 0 ? more : 0;
    };
    InputFrame frame;
    frame.hold(player_, along(pad.direction.x, left_, right_) | along(pad.direction.y, up_, down_) |
                            (pad.jump ? jump_ : 0) | (pad.dash ? dash_ : 0) | weapon_ | alsoHeld);
    return frame;
}

} // namespace retake::prover
