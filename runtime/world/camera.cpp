#include "runtime/world/camera.h"

#include "runtime/base/random.h"

namespace retake {
namespace {

/// Where the view's corner may be. A level smaller than the screen is centred.
Box cornerRange(const CameraComponent& settings, const Stage& stage) {
    if (!stage.bounds || !settings.bounded) {
        return Box{}.grown(2 * limits::coordinate);
    }
    const Point room = stage.bounds->size() - stage.screen;
    const Point low{room.x < 0 ? floorDiv(room.x, 2) : 0, room.y < 0 ? floorDiv(room.y, 2) : 0};
    return Box::of(Rect::at(stage.bounds->topLeft() + low, {std::max(room.x, 0), std::max(room.y, 0)}));
}

Vec2 clamped(Vec2 point, Box range) {
    return {std::clamp(point.x, range.min.x, range.max.x), std::clamp(point.y, range.min.y, range.max.y)};
}

/// One coordinate of the view. Rounding the distance to the target, not the view's own position, holds the
/// target still on the screen at a steady speed. Never stepping against the camera's motion does the same for
/// the scenery when it is the target that moves.
int nextPixel(int shown, double from, double to, double target) {
    // An odd amount, as round speeds give distances that end in exactly a half.
    constexpr double tieBreak = 0.0137;
    const int pixel = roundToInt(target) + roundToInt(to - target + tieBreak);
    if (to == from) {
        return std::clamp(shown, floorToInt(to), -floorToInt(-to));
    }
    return to > from ? std::max(shown, pixel) : std::min(shown, pixel);
}

double approach(double from, double to, double share) {
    return std::abs(to - from) < 0.05 ? to : from + (to - from) * share;
}

} // namespace

Stage Stage::of(const Level& level, Point screen) {
    return {screen, level.props->endless ? std::nullopt : std::optional(level.bounds())};
}

Vec2 Camera::wantedCorner(const CameraComponent& settings, const Stage& stage) const {
    return clamped(focus_ + settings.offset + Vec2{look_, 0} - Vec2::of(stage.screen) / 2,
                   cornerRange(settings, stage));
}

void Camera::cutTo(Vec2 target, const CameraComponent& settings, const Stage& stage) {
    focus_ = target;
    look_ = 0;
    corner_ = wantedCorner(settings, stage);
    view_ = Rect::at(corner_.rounded(), stage.screen);
}

void Camera::follow(Vec2 target, const CameraComponent& settings, const Stage& stage) {
    const Vec2 focus = clamped(focus_, Box::around(target, settings.deadZone));
    // Looking ahead grows with the distance travelled, so a tap does not swing the view.
    look_ = std::clamp(look_ + focus.x - focus_.x, -settings.lookAhead, settings.lookAhead);
    focus_ = focus;

    const Box range = cornerRange(settings, stage);
    const Vec2 wanted = wantedCorner(settings, stage);
    const double share = 1 / (1 + settings.smoothing * ticksPerSecond);
    const Vec2 corner =
        clamped({approach(corner_.x, wanted.x, share), approach(corner_.y, wanted.y, share)}, range);
    const Point pixel{nextPixel(view_.x, corner_.x, corner.x, target.x),
                      nextPixel(view_.y, corner_.y, corner.y, target.y)};
    corner_ = corner;
    view_ = Rect::at(clamped(Vec2::of(pixel), range).rounded(), stage.screen);
}

void Camera::showLevel(const Level& level, Point screen) {
    const Box bounds = Box::of(level.bounds());
    cutTo(level.props->endless ? bounds.center() : bounds.min, {.offset = {}}, Stage::of(level, screen));
}

void Camera::slide(int ticks) {
    slideFrom_ = view_.topLeft() + slid_;
    slide_ = {ticks, std::max(ticks, 1)};
}

void Camera::shake(double strength, int ticks) {
    strength_ = strength;
    shake_ = {ticks, std::max(ticks, 1)};
}

void Camera::advance() {
    slide_.left = std::max(slide_.left - 1, 0);
    const double share = slide_.share();
    slid_ = (Vec2::of(slideFrom_ - view_.topLeft()) * (share * share * (3 - 2 * share))).rounded();

    // Its own numbers, so that shaking leaves the game's luck alone.
    Random random(std::uint64_t(shake_.left));
    const Vec2 jolt{shake_.left % 2 == 0 ? random.unit() : -random.unit(), 2 * random.unit() - 1};
    shaken_ = (jolt * (strength_ * shake_.share())).rounded();
    shake_.left = std::max(shake_.left - 1, 0);
}

void Camera::settle() {
    slide_ = shake_ = {};
    advance();
}

void Camera::addTo(Hasher& hasher) const {
    if (slide_.left > 0 || shake_.left > 0) {
        hasher.add(slide_.left).add(shake_.left).add(view().x).add(view().y);
    }
    hasher.add(focus_.x).add(focus_.y).add(look_).add(corner_.x).add(corner_.y).add(view_.x).add(view_.y);
}

} // namespace retake
