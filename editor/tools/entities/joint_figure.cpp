#include "editor/core/qt_types.h"
#include "editor/tools/entities/entity_edits.h"
#include "editor/tools/entities/joints.h"

#include <QPainter>

#include "editor/core/wording.h"
#include <numbers>

namespace retake {
namespace {

enum JointHandle { FixedEnd, BodyEnd, UpperEnd, LowerEnd };

// In screen points.
constexpr double pinRadius = 5;
constexpr double arcRadius = 26;
constexpr double coilWidth = 5;
/// In level pixels: how much of an unlimited slider's line shows on each side.
constexpr double railLength = 32;

void paintLine(const Overlay& overlay, QPointF from, QPointF to, const QColor& color) {
    overlay.outline({{from, to}}, color, 0, false);
}

void paintPin(const Overlay& overlay, QPointF at, double radius, const QColor& color) {
    overlay.painter.setPen(QPen(color, 1.75));
    overlay.painter.setBrush(QColor(20, 21, 27));
    overlay.painter.drawEllipse(at, radius, radius);
}

void paintCoil(const Overlay& overlay, QPointF from, QPointF to, const QColor& color) {
    constexpr int corners = 12;
    const Vec2 way = fromQt(to - from);
    const Vec2 side = Vec2{-way.y, way.x} * (coilWidth / std::max(way.length(), 1.0));
    QPolygonF coil{from, from + toQt(way * 0.12)};
    for (int corner = 0; corner < corners; ++corner) {
        coil << from +
                    toQt(way * (0.12 + 0.76 * (corner + 0.5) / corners) + (corner % 2 == 0 ? side : -side));
    }
    overlay.outline(coil << from + toQt(way * 0.88) << to, color, 0, false);
}

void paintSwing(const Overlay& overlay, const JointFigure& figure, const QColor& color) {
    constexpr int sides = 24;
    const Vec2 arm = figure.onBody - figure.point;
    const Vec2 rest = arm.length() < 1 ? Vec2{0, -1} : arm / arm.length();
    const double lower = std::clamp(figure.joint.lower, -360.0, 360.0);
    const double upper = std::clamp(figure.joint.upper, -360.0, 360.0);
    const QPointF pin = overlay.toScreen(figure.point);
    QPolygonF fan{pin};
    for (int side = 0; side <= sides; ++side) {
        fan << pin + toQt(rotated(rest * arcRadius, lower + (upper - lower) * side / sides));
    }
    overlay.outline(fan, color, 0.2);
}

void paintRail(const Overlay& overlay, const JointFigure& figure, const QColor& color) {
    const JointComponent& joint = figure.joint;
    const QPointF first =
        overlay.toScreen(figure.point + figure.axis * (joint.limited ? joint.lower : -railLength));
    const QPointF last =
        overlay.toScreen(figure.point + figure.axis * (joint.limited ? joint.upper : railLength));
    const QPointF side = toQt(Vec2{-figure.axis.y, figure.axis.x} * pinRadius);
    paintLine(overlay, first, last, color);
    for (const auto& [end, inward] : {std::pair(first, figure.axis), std::pair(last, -figure.axis)}) {
        const QPointF back = joint.limited ? QPointF() : toQt(inward * pinRadius);
        overlay.outline({{end + side + back, end, end - side + back}}, color, 0, false);
    }
}

} // namespace

std::optional<JointFigure> JointFigure::of(const Project& project, const std::vector<ShownLayer>& layers,
                                           const Figure& holder) {
    const EntityProps& props = *holder.props;
    const Ptr<Components> has = resolveComponents(project.get<Prefab>(props.prefab), props);
    if (!has->joint) {
        return std::nullopt;
    }
    JointFigure figure{*has->joint, holder.origin, rotated({1, 0}, props.rotation), holder.origin};
    const JointComponent& joint = figure.joint;
    figure.body = findFigure(project, layers,
                             joint.body                   ? joint.body
                             : has->body || !props.parent ? props.id
                                                          : props.parent);
    if (const std::optional<Figure>& body = figure.body) {
        figure.onBody = joint.spans() ? body->origin + rotated(joint.anchor, body->props->rotation)
                                      : body->bounds().center();
    }
    if (const std::optional<Figure> to = findFigure(project, layers, joint.to)) {
        figure.onTo = to->bounds().center();
    }
    return figure;
}

void JointFigure::paint(const Overlay& overlay, const QColor& color) const {
    const QPointF pin = overlay.toScreen(point);
    const QPointF end = overlay.toScreen(onBody);
    QColor faint = color;
    faint.setAlpha(130);
    overlay.painter.save();
    overlay.painter.setRenderHint(QPainter::Antialiasing);
    if (onTo) {
        paintLine(overlay, pin, overlay.toScreen(*onTo), faint);
        paintPin(overlay, overlay.toScreen(*onTo), 2, faint);
    } else if (joint.kind != JointKind::Slider) {
        // The engineer's mark for a fixed support.
        overlay.outline(QPolygonF({{0, 0}, {-8, -12}, {8, -12}}).translated(pin), color, 0.35);
    }
    if (joint.kind == JointKind::Spring) {
        paintCoil(overlay, pin, end, color);
    } else {
        paintLine(overlay, pin, end, joint.kind == JointKind::Slider ? faint : color);
    }
    if (joint.kind == JointKind::Slider) {
        paintRail(overlay, *this, color);
    } else if (joint.kind == JointKind::Hinge && joint.limited) {
        paintSwing(overlay, *this, color);
    }
    paintPin(overlay, end, joint.spans() ? 3 : 2, color);
    paintPin(overlay, pin, pinRadius, color);
    overlay.painter.restore();
}

void addJointHandles(const JointFigure& figure, Id entity, std::vector<FigureHandle>& handles) {
    const auto add = [&](JointHandle which, Vec2 at) {
        handles.push_back({.kind = FigureHandle::Kind::Joint, .entity = entity, .at = at, .index = which});
    };
    const JointComponent& joint = figure.joint;
    if (joint.kind == JointKind::Slider) {
        add(LowerEnd, figure.point + figure.axis * (joint.limited ? joint.lower : -railLength));
        add(UpperEnd, figure.point + figure.axis * (joint.limited ? joint.upper : railLength));
        return;
    }
    if (figure.body && figure.body->props->id != entity) {
        add(FixedEnd, figure.point);
    }
    if (figure.body && joint.spans()) {
        add(BodyEnd, figure.onBody);
    }
}

Props<EntityProps> withJointHandleAt(const Figure& holder, const JointFigure& figure, int handle, Vec2 at) {
    const Props<EntityProps>& props = holder.props;
    const auto tenths = [](double number) {
        return std::round(std::clamp(number, -4096.0, 4096.0) * 10) / 10;
    };
    const Vec2 way = at - figure.point;
    if (handle == FixedEnd) {
        return withOwn(props, "position", props->position + way);
    }
    if (handle == BodyEnd) {
        const Vec2 anchor = rotated(at - figure.body->origin, -figure.body->props->rotation);
        return props.withAt({"components", "joint", "anchor"}, Vec2{tenths(anchor.x), tenths(anchor.y)});
    }
    if (handle == LowerEnd && figure.joint.limited) {
        return props.withAt({"components", "joint", "lower"}, tenths(dot(way, figure.axis)));
    }
    const Vec2 ahead = handle == LowerEnd ? -way : way;
    const auto turned =
        withOwn(props, "rotation",
                way == Vec2{} ? props->rotation : std::atan2(ahead.y, ahead.x) * 180 / std::numbers::pi);
    return figure.joint.limited ? turned.withAt({"components", "joint", "upper"}, tenths(way.length()))
                                : turned;
}

} // namespace retake
