#include "runtime/physics/mover.h"

#include "runtime/physics/moving_box.h"
#include "runtime/physics/numbers.h"

namespace retake {

using namespace physics;

namespace {

/// Of the running speed.
constexpr double climbShare = 0.6;
/// Of the height that a jump had still to rise, what is left after letting go. With none it would stop dead.
constexpr double releasedRise = 0.12;
/// A body of this density and the mover's own size is pushed at half the running speed.
constexpr double strength = 2;
/// In pixels: enough for the feet to be below a ledge.
constexpr double dropDepth = 0.25;
/// In pixels: how near a wall must be to jump off it.
constexpr double wallReach = 1;
/// Long enough to get clear of the wall while still pressing towards it.
constexpr int wallJumpTicks = 8;
constexpr int knockTicks = 12;

/// The component's numbers, within the limits of its schema.
struct Tuning {
    explicit Tuning(const PlatformerComponent& from)
        : runSpeed(within(from.runSpeed, 0, 2000)),
          acceleration(within(from.acceleration, 1, 50000)),
          braking(within(from.braking, 1, 50000)),
          airControl(within(from.airControl, 0, 1)),
          jumpHeight(within(from.jumpHeight, 0, 2000)),
          shortJumpHeight(within(from.shortJumpHeight, 0, 2000)),
          fallGravity(within(from.fallGravity, 0.1, 10)),
          maxFallSpeed(within(from.maxFallSpeed, 1, 4000)),
          coyoteTicks(std::clamp(from.coyoteTicks, 0, 60)),
          jumpBufferTicks(std::clamp(from.jumpBufferTicks, 0, 60)),
          airJumps(std::clamp(from.airJumps, 0, 100)),
          wallJump(from.wallJump),
          wallJumpPush(within(from.wallJumpPush, 0, 2000)),
          wallSlide(from.wallSlide),
          wallSlideSpeed(within(from.wallSlideSpeed, 0, 4000)),
          dash(from.dash),
          dashDistance(within(from.dashDistance, 1, 2000)),
          dashSpeed(within(from.dashSpeed, 10, 4000)),
          dashCooldown(roundToInt(within(from.dashCooldown, 0, 60) * ticksPerSecond)) {}

    double runSpeed;
    double acceleration;
    double braking;
    double airControl;
    double jumpHeight;
    double shortJumpHeight;
    double fallGravity;
    double maxFallSpeed;
    int coyoteTicks;
    int jumpBufferTicks;
    int airJumps;
    bool wallJump;
    double wallJumpPush;
    bool wallSlide;
    double wallSlideSpeed;
    bool dash;
    double dashDistance;
    double dashSpeed;
    int dashCooldown;
};

void countDown(auto& ticks) {
    ticks -= ticks > 0 ? 1 : 0;
}

Vec2 limitedTo(Vec2 vector, double length) {
    return vector.length() > length ? vector * (length / vector.length()) : vector;
}

Box usableBox(Box box) {
    const Box near = within(box, 2 * largestCollider);
    const Vec2 size{within(near.size().x, 1, largestCollider), within(near.size().y, 1, largestCollider)};
    return size == near.size() ? near : Box::around(near.center(), size);
}

/// Works out one step of one mover.
class Tick {
public:
    Tick(const MoverState& state, const MoverInput& input, const MoverSetup& setup,
         const Surroundings& surroundings)
        : state_(state),
          input_(input),
          tuning_(setup.platformer),
          gravity_(within(setup.gravity, 0, strongestGravity)),
          body_(within(state.position, farthest), usableBox(setup.box), setup.self, surroundings) {
        state_.velocity = within(state.velocity, fastest);
        input_.move = within(input.move, -1, 1);
        input_.vertical = within(input.vertical + double(input.down) - double(input.up), -1, 1);
        input_.facing = within(input.facing, 1);
        state_.stunts.dashVelocity = within(state.stunts.dashVelocity, fastest);
    }

    MoverStep run() {
        if (input_.jump && !state_.jumpHeld) {
            state_.jumpBufferTicks = tuning_.jumpBufferTicks + 1;
        }
        state_.jumpHeld = input_.jump;
        startDash();

        if (!takePlace()) {
            state_.velocity = {};
        } else if (gravity_ == 0) {
            walkFromAbove();
        } else {
            moveFromSide();
        }

        countDown(state_.jumpBufferTicks);
        countDown(state_.stunts.thrownTicks);
        countDown(state_.stunts.dashCooldown);
        if (state_.stunts.dashTicks > 0 && --state_.stunts.dashTicks == 0) {
            endDash();
        }
        state_.position = body_.position();
        return {state_, events_};
    }

private:
    /// Follows what has moved since the last tick. False if it is stuck.
    bool takePlace() {
        const double speed =
            std::max({std::abs(state_.velocity.x), std::abs(state_.velocity.y), tuning_.runSpeed,
                      state_.jumpBufferTicks > 0 ? launchSpeed() : 0,
                      tuning_.wallJump ? tuning_.wallJumpPush + wallReach / tickSeconds : 0});
        body_.useLedges(gravity_ > 0 && !state_.climbing);
        body_.passThrough(state_.droppedThrough);
        body_.lookAround((speed + gravity_ * tuning_.fallGravity * tickSeconds) * tickSeconds);
        body_.followBodies(state_.ground);
        if (body_.isBuried()) {
            events_.freed = body_.escape();
            events_.stuck = !events_.freed;
        }
        return !events_.stuck;
    }

    /// Brings a velocity one tick nearer to the wanted one.
    Vec2 steered(Vec2 velocity, Vec2 wanted, double control) const {
        if (state_.stunts.dashTicks > 0) {
            return state_.stunts.dashVelocity;
        }
        if (state_.stunts.thrownTicks > 0) {
            return velocity;
        }
        const Vec2 change = wanted - velocity;
        const double rate = dot(change, velocity) < 0 ? tuning_.braking : tuning_.acceleration;
        const double most = rate * control * tickSeconds;
        return change.length() <= most ? wanted : velocity + change / change.length() * most;
    }

    /// Stops against a wall, or slows to the speed at which it gives way.
    void meetWall(const Touch& wall, Vec2 inward, Vec2 wanted) {
        events_.bumpedWall = true;
        double speed = 0;
        if (wall.mass > 0 && state_.grounded && dot(wanted, inward) > 0) {
            const Vec2 size = body_.box().size();
            const double force = strength * size.x * size.y;
            speed = dot(wanted, inward) * force / (force + wall.mass);
            events_.push = {wall.body, inward * speed};
        }
        state_.velocity -= inward * std::max(dot(state_.velocity, inward) - speed, 0.0);
    }

    void startDash() {
        Stunts& stunts = state_.stunts;
        const bool pressed = tuning_.dash && input_.dash && !stunts.dashHeld;
        stunts.dashHeld = tuning_.dash && input_.dash;
        stunts.dashSpent = stunts.dashSpent && !state_.grounded && !state_.climbing;
        if (!pressed || stunts.dashSpent || stunts.dashCooldown > 0) {
            return;
        }
        const Vec2 held{input_.move, gravity_ == 0 ? input_.vertical : 0};
        Vec2 heading = held != Vec2{} ? held : Vec2{input_.facing.x, gravity_ == 0 ? input_.facing.y : 0};
        heading = stunts.sliding ? Vec2{-double(stunts.wall), 0} : heading;
        if (heading.length() == 0) {
            return;
        }
        // Whole ticks, at the speed that makes the distance exact.
        stunts.dashTicks = std::max(roundToInt(tuning_.dashDistance / tuning_.dashSpeed / tickSeconds), 1);
        stunts.dashVelocity =
            heading / heading.length() * (tuning_.dashDistance / stunts.dashTicks / tickSeconds);
        stunts.dashCooldown = stunts.dashTicks + tuning_.dashCooldown;
        stunts.dashSpent = events_.dashed = true;
        stunts.thrownTicks = 0;
        state_.velocity = stunts.dashVelocity;
        state_.climbing = state_.jumping = false;
    }

    void endDash() {
        state_.stunts.dashTicks = 0;
        state_.stunts.dashVelocity = {};
        const Vec2 level{state_.velocity.x, gravity_ == 0 ? state_.velocity.y : 0};
        state_.velocity += limitedTo(level, tuning_.runSpeed) - level;
    }

    /// Notes the wall that it could jump off or is sliding down.
    void feelWalls() {
        Stunts& stunts = state_.stunts;
        const bool hasFooting = state_.grounded || state_.climbing;
        stunts.airJumps = hasFooting ? 0 : stunts.airJumps;
        stunts.sliding = false;
        countDown(stunts.wallTicks);
        if (hasFooting || stunts.wallTicks == 0) {
            stunts.wallTicks = 0;
            stunts.wall = 0;
        }
        if (hasFooting || (!tuning_.wallJump && !tuning_.wallSlide)) {
            return;
        }
        const int ahead = input_.move < 0 ? -1 : 1;
        for (const int side : {ahead, -ahead}) {
            const auto wall = body_.probe({side * wallReach, 0});
            if (wall && wall->grips && wall->kind == Collision::Solid && std::abs(wall->normal.x) > 0.95) {
                stunts.wall = std::int8_t(side);
                stunts.wallTicks = tuning_.coyoteTicks + 1;
                stunts.sliding = tuning_.wallSlide && input_.move * side > 0 && state_.velocity.y >= 0;
                return;
            }
        }
    }

    void walkFromAbove() {
        state_ = {.velocity = state_.velocity,
                  .grounded = true,
                  .jumpHeld = state_.jumpHeld,
                  .stunts = state_.stunts};
        const Vec2 heading{input_.move, input_.vertical};
        const Vec2 wanted = heading * (tuning_.runSpeed / std::max(heading.length(), 1.0));
        state_.velocity = steered(state_.velocity, wanted, 1);
        const Vec2 start = body_.position();
        if (const auto wall = body_.slide(state_.velocity * tickSeconds)) {
            meetWall(*wall, -wall->normal, wanted);
            if (wall->mass == 0 && (body_.position() - start).length() < touchTolerance) {
                state_.velocity = {};
            }
        }
    }

    void moveFromSide() {
        const bool wasGrounded = state_.grounded;
        if (state_.grounded && state_.velocity.y < 0) {
            leaveGround();
        }
        holdLadder();
        feelWalls();
        startJump();
        body_.useLedges(!state_.climbing);
        if (state_.climbing) {
            climb();
            return;
        }
        cutJump();
        state_.coyoteTicks -= state_.coyoteTicks > 0 && !wasGrounded ? 1 : 0;

        // Rising before running, and running before falling, is what gets it over a corner.
        const bool rises = state_.velocity.y < 0;
        if (rises) {
            fly(wasGrounded);
        }
        const double walked = runSideways();
        if (const auto floor = state_.grounded ? body_.settle(walked) : std::nullopt) {
            standOn(*floor);
        } else if (!rises) {
            fly(wasGrounded);
        }
    }

    double runSideways() {
        const Vec2 wanted{input_.move * tuning_.runSpeed, 0};
        state_.velocity.x =
            steered({state_.velocity.x, 0}, wanted, state_.grounded ? 1 : tuning_.airControl).x;
        const double distance = state_.velocity.x * tickSeconds;
        if (const auto wall = body_.walk(distance, state_.grounded)) {
            meetWall(*wall, {distance > 0 ? 1.0 : -1.0, 0}, wanted);
        }
        return distance;
    }

    void fly(bool wasGrounded) {
        state_.grounded = false;
        state_.ground = {};
        if (state_.stunts.dashTicks > 0) {
            state_.velocity.y = 0;
            return;
        }
        const double fastestFall = state_.stunts.sliding
                                       ? std::min(tuning_.wallSlideSpeed, tuning_.maxFallSpeed)
                                       : tuning_.maxFallSpeed;
        const double before = std::min(state_.velocity.y, fastestFall);
        const double pull = gravity_ * (before < 0 ? 1 : tuning_.fallGravity);
        state_.velocity.y = std::min(before + pull * tickSeconds, fastestFall);
        state_.jumping = state_.jumping && state_.velocity.y < 0;
        // The mean speed keeps it on the exact parabola.
        const std::optional<Touch> touch = body_.fly((before + state_.velocity.y) / 2 * tickSeconds);
        if (touch && isFloor(touch->normal)) {
            events_.landed = !wasGrounded;
            events_.landingSpeed = wasGrounded ? 0 : state_.velocity.y;
            standOn(*touch);
        } else if (touch) {
            events_.bumpedHead = true;
            state_.velocity.y = 0;
            state_.jumping = false;
        }
    }

    void standOn(const Touch& floor) {
        state_.grounded = true;
        state_.climbing = state_.jumping = false;
        state_.ground = floor.body;
        state_.droppedThrough = {};
        state_.velocity.y = 0;
        state_.coyoteTicks = tuning_.coyoteTicks;
    }

    void leaveGround() {
        state_.grounded = false;
        state_.ground = {};
        state_.coyoteTicks = 0;
    }

    double launchSpeed() const {
        // A hair more, so that a ledge of just the jump's height is cleared whenever in the tick the peak
        // falls.
        return std::sqrt(2 * gravity_ * (tuning_.jumpHeight + gravity_ * tickSeconds * tickSeconds / 2));
    }

    void startJump() {
        // One key is often bound to both up and jump. Alone on a ladder, it climbs.
        const bool leavesLadder = state_.climbing && (input_.up == input_.down || input_.move != 0);
        const bool hasFooting = state_.grounded || state_.coyoteTicks > 0 || leavesLadder;
        if (state_.jumpBufferTicks == 0 || (!hasFooting && !findHoldInAir())) {
            return;
        }
        const auto floor = state_.grounded && input_.down ? body_.probe({0, dropDepth}) : std::nullopt;
        if (floor && floor->kind == Collision::OneWay) {
            body_.useLedges(false);
            body_.move({0, dropDepth});
            state_.droppedThrough = floor->body;
            body_.passThrough(floor->body);
        } else if (tuning_.jumpHeight > 0) {
            state_.velocity.y = -launchSpeed();
            state_.jumping = events_.jumped = true;
        } else {
            return;
        }
        state_.jumpBufferTicks = 0;
        state_.climbing = false;
        leaveGround();
        if (state_.stunts.dashTicks > 0) {
            endDash();
        }
    }

    /// Kicks off a wall, or spends a jump in the air. False if it can do neither.
    bool findHoldInAir() {
        Stunts& stunts = state_.stunts;
        if (state_.climbing || tuning_.jumpHeight == 0) {
            return false;
        }
        if (tuning_.wallJump && stunts.wall != 0) {
            if (stunts.dashTicks > 0) {
                endDash();
            }
            state_.velocity.x = -stunts.wall * tuning_.wallJumpPush;
            stunts.thrownTicks = wallJumpTicks;
            stunts.airJumps = stunts.wallTicks = 0;
            stunts.wall = 0;
            stunts.dashSpent = false;
        } else if (stunts.airJumps < tuning_.airJumps) {
            ++stunts.airJumps;
        } else {
            return false;
        }
        stunts.sliding = false;
        return true;
    }

    void cutJump() {
        // Anything faster than a jump was set from outside, and is not the button's to cut.
        state_.jumping = state_.jumping && state_.velocity.y < 0 && state_.velocity.y >= -launchSpeed();
        if (!state_.jumping || input_.jump) {
            return;
        }
        state_.jumping = false;
        const double toRise = state_.velocity.y * state_.velocity.y / (2 * gravity_);
        const double risen = tuning_.jumpHeight - toRise;
        const double left = std::clamp(tuning_.shortJumpHeight - risen, toRise * releasedRise, toRise);
        state_.velocity.y = -std::sqrt(2 * gravity_ * left);
    }

    /// Takes hold of a ladder, or lets go where there is none.
    void holdLadder() {
        if (state_.climbing) {
            // A spring throws it off.
            state_.climbing = body_.ladder() && std::abs(state_.velocity.y) <= tuning_.runSpeed;
            return;
        }
        if (state_.jumping || state_.stunts.dashTicks > 0 || state_.stunts.thrownTicks > 0 ||
            input_.up == input_.down || !body_.ladder({0, input_.down ? dropDepth : 0})) {
            return;
        }
        if (input_.down && state_.grounded && !ladderLeadsDown()) {
            return;
        }
        state_.climbing = true;
        state_.velocity = {};
        leaveGround();
    }

    /// Whether the ladder goes on below the feet, rather than ending on this floor.
    bool ladderLeadsDown() const { return body_.ladder({0, body_.box().size().y}).has_value(); }

    void climb() {
        const double speed = tuning_.runSpeed * climbShare;
        const double stride = speed * tickSeconds;
        state_.velocity = Vec2{input_.move, double(input_.down) - double(input_.up)} * speed;
        const Vec2 motion = state_.velocity * tickSeconds;
        const Box ladder = body_.ladder({0, input_.down ? dropDepth : 0}).value_or(body_.box());
        // Lining up lets it through a hole as wide as the ladder.
        const bool linesUp = motion.x == 0 && motion.y != 0;
        const double offCenter = std::clamp(ladder.center().x - body_.box().center().x, -stride, stride);
        events_.bumpedWall = body_.move({linesUp ? offCenter : motion.x, 0}) && !linesUp;

        body_.useLedges(motion.y > 0 && !ladderLeadsDown());
        const std::optional<Touch> touch = body_.move({0, motion.y});
        if (touch && motion.y > 0 && !ladderLeadsDown()) {
            standOn(*touch);
        } else if (!body_.ladder() && !touch) {
            stepOffLadder(stride);
        }
    }

    void stepOffLadder(double stride) {
        state_.climbing = false;
        state_.velocity.y = std::max(state_.velocity.y, 0.0);
        state_.coyoteTicks = tuning_.coyoteTicks;
        body_.useLedges(true);
        if (const auto floor = body_.settle(stride)) {
            standOn(*floor);
        }
    }

    MoverState state_;
    MoverEvents events_;
    MoverInput input_;
    Tuning tuning_;
    double gravity_;
    MovingBox body_;
};

} // namespace

void MoverState::knock(Vec2 thrown) {
    velocity = thrown;
    climbing = jumping = false;
    stunts.thrownTicks = knockTicks;
    stunts.dashTicks = 0;
    stunts.dashVelocity = {};
}

void MoverState::addTo(Hasher& hasher) const {
    hasher.add(position.x).add(position.y).add(velocity.x).add(velocity.y);
    hasher.add(ground.slot).add(ground.generation).add(droppedThrough.slot).add(droppedThrough.generation);
    hasher.add(coyoteTicks).add(jumpBufferTicks).add(grounded).add(climbing).add(jumping).add(jumpHeld);
    if (stunts != Stunts{}) {
        hasher.add(stunts.dashVelocity.x)
            .add(stunts.dashVelocity.y)
            .add(stunts.dashTicks)
            .add(stunts.dashCooldown);
        hasher.add(stunts.airJumps).add(stunts.thrownTicks).add(stunts.wallTicks).add(stunts.wall);
        hasher.add(stunts.sliding).add(stunts.dashSpent).add(stunts.dashHeld);
    }
}

MoverStep stepMover(const MoverState& state, const MoverInput& input, const MoverSetup& setup,
                    const Surroundings& surroundings) {
    return Tick(state, input, setup, surroundings).run();
}

} // namespace retake
