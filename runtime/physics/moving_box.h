#pragma once

#include "runtime/physics/surroundings.h"

namespace retake::physics {

/// What stopped a move.
struct Touch {
    Vec2 normal;
    double fraction = 0;
    Collision kind = Collision::Solid;
    BodyHandle body;
    double mass = 0;
    bool grips = true;
};

/// A mover's box among its obstacles, for one tick. It knows geometry, but nothing of speeds or buttons.
class MovingBox {
public:
    /// `box` is relative to `position`. Keeps the reference.
    MovingBox(Vec2 position, Box box, BodyHandle self, const Surroundings& surroundings);

    Vec2 position() const { return position_; }
    Box box() const { return box_.translated(position_); }

    /// Finds the obstacles for moves of up to `distance` pixels in all. Comes before any move.
    void lookAround(double distance);
    /// Whether one-way platforms and the tops of ladders hold it, as they do at first.
    void useLedges(bool hold) { ledgesHold_ = hold; }
    /// Lets it through one one-way body.
    void passThrough(BodyHandle body) { passed_ = body; }

    /// Goes along with what it stands on, and gives way to what has run into it.
    void followBodies(BodyHandle ground);
    bool isBuried() const;
    /// Jumps to the nearest room. False if there is none.
    bool escape();

    /// What a move would meet first.
    std::optional<Touch> probe(Vec2 motion) const;
    /// Goes straight, as far as it can.
    std::optional<Touch> move(Vec2 motion);
    /// Goes on along what it meets. Returns the first of those.
    std::optional<Touch> slide(Vec2 motion);
    /// Goes the whole distance sideways, up slopes too, and if `onFoot` over low steps. Returns the wall that
    /// stopped it.
    std::optional<Touch> walk(double distance, bool onFoot);
    /// Comes down onto a floor within reach of a walk of that length, or else stays. Returns the floor.
    std::optional<Touch> settle(double walked);
    /// Goes the whole distance up or down, along steep faces and, going up, round the corners of ceilings.
    /// Returns the floor or ceiling that stopped it.
    std::optional<Touch> fly(double distance);

    /// The bounds of a ladder at its middle, after a shift.
    std::optional<Box> ladder(Vec2 shift = {}) const;

private:
    std::optional<Impact> impactOn(const Obstacle& obstacle, Box from, Vec2 motion) const;
    void addLadderTops();
    void moveIgnoring(BodyHandle body, Vec2 motion);
    bool stepUp(double distance);
    bool dodgeCeiling(double distance);
    double stepHeight() const;

    Vec2 position_;
    Box box_;
    BodyHandle self_;
    const Surroundings& surroundings_;
    std::vector<Obstacle> obstacles_;
    double distance_ = 0;
    bool ledgesHold_ = true;
    BodyHandle passed_;
    BodyHandle ignored_;
};

} // namespace retake::physics
