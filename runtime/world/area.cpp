#include "runtime/world/area.h"

#include "runtime/base/turning.h"
#include "runtime/world/collider_shapes.h"

namespace retake {
namespace {

bool crosses(Vec2 from, Vec2 to, Box box) {
    const auto side = [&](Vec2 corner) { return cross(to - from, corner - from); };
    const auto [least, most] = std::minmax(
        {side(box.min), side(box.max), side({box.min.x, box.max.y}), side({box.max.x, box.min.y})});
    return least < 0 && most > 0 && Box::spanning(from, to).overlaps(box);
}

} // namespace

std::vector<Vec2> pointsOf(const LiveEntity& entity) {
    const EntityProps& props = entity.props();
    std::vector<Vec2> points{Vec2{}};
    if (props.shape == EntityShape::Box || props.shape == EntityShape::Circle) {
        points = {{}, {props.size.x, 0}, props.size, {0, props.size.y}};
    } else if (props.shape > EntityShape::Circle && !props.points.empty()) {
        points = props.points;
    }
    const Vec2 across = turnedBy({1, 0}, entity.rotation);
    const Vec2 down{-across.y, across.x};
    for (Vec2& point : points) {
        point = entity.position + across * (point.x * entity.scale.x) + down * (point.y * entity.scale.y);
    }
    return points;
}

Area::Area(const LiveEntity& entity) {
    const EntityShape shape = entity.props().shape;
    if (shape <= EntityShape::Point) {
        bounds_ =
            entity.collider ? steadyBounds(entity) : Box::around(entity.position - Vec2{0, 8}, {16, 16});
        return;
    }
    corners_ = pointsOf(entity);
    bounds_ = {corners_[0], corners_[0]};
    for (const Vec2 corner : corners_) {
        bounds_ = bounds_.united({corner, corner});
    }
    closed_ = shape != EntityShape::Path;
    round_ = shape == EntityShape::Circle;
    if (round_) {
        const double diameter =
            std::min((corners_[1] - corners_[0]).length(), (corners_[3] - corners_[0]).length());
        bounds_ = Box::around(bounds_.center(), {diameter, diameter});
    }
    if (round_ || (shape == EntityShape::Box && entity.rotation == 0)) {
        corners_.clear();
    }
}

bool Area::contains(Vec2 point) const {
    if (round_) {
        return (point - bounds_.center()).length() < bounds_.size().x / 2;
    }
    if (corners_.empty()) {
        return bounds_.contains(point);
    }
    bool inside = false;
    Vec2 from = corners_.back();
    for (const Vec2 to : corners_) {
        if ((from.y > point.y) != (to.y > point.y) &&
            (cross(to - from, point - from) > 0) == (to.y > from.y)) {
            inside = !inside;
        }
        from = to;
    }
    return inside && closed_;
}

bool Area::overlaps(Box box) const {
    if (!bounds_.overlaps(box)) {
        return false;
    }
    if (round_) {
        const Vec2 center = bounds_.center();
        return contains(
            {std::clamp(center.x, box.min.x, box.max.x), std::clamp(center.y, box.min.y, box.max.y)});
    }
    for (std::size_t index = closed_ ? 0 : 1; index < corners_.size(); ++index) {
        if (crosses(corners_[(index + corners_.size() - 1) % corners_.size()], corners_[index], box)) {
            return true;
        }
    }
    return corners_.empty() || contains(box.center());
}

Vec2 footOf(const LiveEntity& entity) {
    if (entity.props().shape <= EntityShape::Point) {
        return entity.position;
    }
    const Box bounds = Area(entity).bounds();
    return {bounds.center().x, bounds.max.y};
}

} // namespace retake
