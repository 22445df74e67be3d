#include "runtime/physics/moving_box.h"

#include "runtime/physics/numbers.h"
#include "runtime/physics/room.h"

namespace retake::physics {
namespace {

constexpr int mostSlides = 8;
/// Rise over run of the steepest floor, rounded up.
constexpr double steepestFloor = 1.25;
/// In pixels. Small boxes get less of each, so that they behave alike among small tiles.
constexpr double highestStep = 2;
constexpr double widestDodge = 4;

bool isCeiling(Vec2 normal) {
    return isFloor(-normal);
}

} // namespace

MovingBox::MovingBox(Vec2 position, Box box, BodyHandle self, const Surroundings& surroundings)
    : position_(position), box_(box), self_(self), surroundings_(surroundings) {}

void MovingBox::lookAround(double distance) {
    distance_ = distance;
    obstacles_.clear();
    // Slopes turn a move along one axis into one along both.
    surroundings_.collect(box().grown(distance * (1 + steepestFloor) + highestStep + widestDodge),
                          obstacles_);
    if (self_) {
        std::erase_if(obstacles_, [&](const Obstacle& each) { return each.body == self_; });
    }
    addLadderTops();
}

void MovingBox::addLadderTops() {
    std::vector<Obstacle> tops;
    for (const Obstacle& obstacle : obstacles_) {
        if (obstacle.kind != Collision::Ladder) {
            continue;
        }
        for (const Convex& top : obstacle.shape.tops()) {
            const Vec2 above = top.bounds().center() - Vec2{0, 0.25};
            if (std::none_of(obstacles_.begin(), obstacles_.end(), [&](const Obstacle& other) {
                    return other.kind == Collision::Ladder && other.shape.contains(above);
                })) {
                tops.push_back({top, Collision::OneWay});
            }
        }
    }
    obstacles_.insert(obstacles_.end(), tops.begin(), tops.end());
}

double MovingBox::stepHeight() const {
    return std::min(highestStep, box_.size().y / 4);
}

std::optional<Impact> MovingBox::impactOn(const Obstacle& obstacle, Box from, Vec2 motion) const {
    if (obstacle.kind == Collision::Solid) {
        return obstacle.shape.sweep(from, motion);
    }
    // A ledge holds only feet that start above it. Once they are below, it is as if it were not there.
    if (obstacle.kind != Collision::OneWay || !ledgesHold_ || (passed_ && obstacle.body == passed_) ||
        obstacle.shape.overlaps(from)) {
        return std::nullopt;
    }
    const auto impact = obstacle.shape.sweep(from, motion);
    return impact && isFloor(impact->normal) ? impact : std::nullopt;
}

std::optional<Touch> MovingBox::probe(Vec2 motion) const {
    const Box from = box();
    const Box swept = from.united(from.translated(motion));
    const double tie = touchTolerance / 8 / std::max(motion.length(), touchTolerance);
    // Of things met together, a floor counts before a wall, and a solid before a ledge.
    const auto rank = [](const Touch& touch) { return std::pair(touch.normal.y, touch.kind); };
    std::optional<Touch> first;
    for (const Obstacle& obstacle : obstacles_) {
        if (!meet(obstacle.shape.bounds(), swept) || (ignored_ && obstacle.body == ignored_)) {
            continue;
        }
        if (const auto impact = impactOn(obstacle, from, motion)) {
            const Touch touch{impact->normal, impact->fraction, obstacle.kind,
                              obstacle.body,  obstacle.mass,    obstacle.grips};
            if (!first || touch.fraction < first->fraction - tie ||
                (touch.fraction < first->fraction + tie && rank(touch) < rank(*first))) {
                first = touch;
            }
        }
    }
    return first;
}

std::optional<Touch> MovingBox::move(Vec2 motion) {
    const std::optional<Touch> touch = probe(motion);
    position_ += touch ? motion * touch->fraction : motion;
    return touch;
}

std::optional<Touch> MovingBox::slide(Vec2 motion) {
    const Vec2 wanted = motion;
    std::optional<Touch> first;
    for (int round = 0; round < mostSlides && dot(motion, wanted) > 0; ++round) {
        const std::optional<Touch> touch = move(motion);
        if (!touch) {
            break;
        }
        first = first ? first : touch;
        motion = (motion - touch->normal * dot(motion, touch->normal)) * (1 - touch->fraction);
    }
    return first;
}

void MovingBox::moveIgnoring(BodyHandle body, Vec2 motion) {
    ignored_ = body;
    slide(motion);
    ignored_ = {};
}

void MovingBox::followBodies(BodyHandle ground) {
    const Box start = box();
    const auto ridden = std::find_if(obstacles_.begin(), obstacles_.end(),
                                     [&](const Obstacle& each) { return ground && each.body == ground; });
    double farthestMove = 0;
    for (const Obstacle& obstacle : obstacles_) {
        farthestMove = std::max(farthestMove, obstacle.moved.length());
    }
    if (farthestMove == 0) {
        return;
    }
    const Vec2 carry = ridden != obstacles_.end() ? ridden->moved : Vec2{};
    lookAround(distance_ + farthestMove);
    moveIgnoring(ground, carry);

    for (const Obstacle& obstacle : obstacles_) {
        if (obstacle.moved == Vec2{} || obstacle.body == ground) {
            continue;
        }
        // As the obstacle saw it.
        const Box from = start.translated(obstacle.moved);
        const Vec2 motion = box().min - from.min;
        const auto impact = impactOn(obstacle, from, motion);
        // What can be pushed only lifts it, and never shoves.
        if (impact && (obstacle.mass == 0 || isFloor(impact->normal))) {
            const double depth = -dot(motion, impact->normal) * (1 - impact->fraction);
            moveIgnoring(obstacle.body, impact->normal * depth);
        }
    }
}

bool MovingBox::isBuried() const {
    return std::any_of(obstacles_.begin(), obstacles_.end(), [&](const Obstacle& each) {
        return isFixedSolid(each) && each.shape.overlaps(box());
    });
}

bool MovingBox::escape() {
    const std::optional<Vec2> shift = wayOut(box(), surroundings_, self_);
    if (shift) {
        position_ += *shift;
        lookAround(distance_);
    }
    return shift.has_value();
}

bool MovingBox::stepUp(double distance) {
    const Vec2 start = position_;
    move({0, -stepHeight()});
    if (!move({distance, 0})) {
        const std::optional<Touch> floor = move({0, stepHeight() + touchTolerance});
        if (!floor || isFloor(floor->normal)) {
            return true;
        }
    }
    position_ = start;
    return false;
}

std::optional<Touch> MovingBox::walk(double distance, bool onFoot) {
    double slope = 0;
    std::optional<Touch> touch;
    for (int round = 0; round < mostSlides && distance != 0; ++round) {
        touch = move({distance, distance * slope});
        if (!touch) {
            break;
        }
        distance *= 1 - touch->fraction;
        if (isFloor(touch->normal)) {
            slope = -touch->normal.x / touch->normal.y;
        } else if (slope != 0 && touch->normal.y > 0) {
            // It may have passed the crest of the slope, under a low ceiling.
            slope = 0;
        } else {
            return onFoot && stepUp(distance) ? std::nullopt : touch;
        }
    }
    if (touch && isFloor(touch->normal)) {
        touch->normal = {distance > 0 ? -1.0 : 1.0, 0};
    }
    return distance != 0 ? touch : std::nullopt;
}

std::optional<Touch> MovingBox::settle(double walked) {
    // Over a peak it first goes on rising, and then has to come down twice as far.
    const Vec2 down{0, 2 * std::abs(walked) * steepestFloor + stepHeight() / 2};
    const std::optional<Touch> floor = probe(down);
    if (!floor || !isFloor(floor->normal)) {
        return std::nullopt;
    }
    position_ += down * floor->fraction;
    return floor;
}

bool MovingBox::dodgeCeiling(double distance) {
    const Vec2 start = position_;
    const int widest = int(std::min(widestDodge, box_.size().x / 3));
    for (int shift = 1; shift <= widest; ++shift) {
        for (const int side : {-1, 1}) {
            if (!move({double(side * shift), 0}) && !move({0, distance})) {
                return true;
            }
            position_ = start;
        }
    }
    return false;
}

std::optional<Touch> MovingBox::fly(double distance) {
    double drift = 0;
    std::optional<Touch> touch;
    for (int round = 0; round < mostSlides; ++round) {
        touch = move({distance * drift, distance});
        if (!touch) {
            return std::nullopt;
        }
        distance *= 1 - touch->fraction;
        if (isFloor(touch->normal)) {
            return touch;
        }
        if (isCeiling(touch->normal) && distance < 0) {
            return touch->normal.x == 0 && dodgeCeiling(std::min(distance, -0.25)) ? std::nullopt : touch;
        }
        const double along = touch->normal.x != 0 ? -touch->normal.y / touch->normal.x : 0;
        drift = touch->normal.y * distance < 0 ? along : 0;
    }
    // It is wedged between two steep faces, which hold it as a floor or a ceiling would.
    touch->normal = {0, distance > 0 ? -1.0 : 1.0};
    return touch;
}

std::optional<Box> MovingBox::ladder(Vec2 shift) const {
    const Box column = Box::around(box().center() + shift, {box_.size().x / 4, box_.size().y});
    std::optional<Box> best;
    // The one that is most nearly in line, and of those the highest.
    const auto rank = [&](Box each) {
        return std::pair(std::abs(each.center().x - column.center().x), each.min.y);
    };
    for (const Obstacle& obstacle : obstacles_) {
        if (obstacle.kind == Collision::Ladder && obstacle.shape.overlaps(column) &&
            (!best || rank(obstacle.shape.bounds()) < rank(*best))) {
            best = obstacle.shape.bounds();
        }
    }
    return best;
}

} // namespace retake::physics
