#include "editor/ui/sprite/mark_tools.h"

#include "editor/core/qt_types.h"
#include "editor/ui/sprite/sprite_actions.h"

#include "editor/core/wording.h"
#include <QPainter>

namespace retake {
namespace {

using Kind = FrameMark::Kind;

/// In screen points.
constexpr double reach = 6;

/// Makes its edit afresh for each place of the pointer.
class MarkDrag : public Drag {
public:
    using Placer = std::function<Project(const Project&, const Pointer&)>;

    MarkDrag(const SpriteFocus& focus, const QString& label, Placer place)
        : gesture_(focus.workbench().workspace(), label), place_(std::move(place)) {}

    void move(const Pointer& pointer) override {
        gesture_.replace([&](const Project& project) { return place_(project, pointer); });
    }

    void release(const Pointer& pointer) override {
        move(pointer);
        gesture_.commit();
    }

private:
    Gesture gesture_;
    Placer place_;
};

Point within(Vec2 position) {
    constexpr double farthest = limits::imageSide / 2.0;
    return Vec2{std::clamp(position.x, -farthest, farthest), std::clamp(position.y, -farthest, farthest)}
        .rounded();
}

void paintCross(const Overlay& overlay, QPointF at, double arm, const QColor& color) {
    for (const QPointF way : {QPointF(arm, 0), QPointF(0, arm)}) {
        overlay.outline(QPolygonF({at - way, at + way}), color, 0, false);
    }
}

/// What the tools for boxes and for points share.
class NamedMarkTool : public MarkTool {
public:
    NamedMarkTool(SpriteFocus& focus, Kind kind) : focus_(focus), kind_(kind) {}

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        focus_.setPlaying(false);
        const std::optional<FrameMark> held = markAt(pointer);
        const Frames everyFrame = frameRun(0, focus_.frameCount());
        Frames frames = pointer.holds(Qt::ShiftModifier) ? everyFrame : focus_.selected();
        if (pointer.button == Qt::RightButton) {
            if (held) {
                focus_.chooseMark(held);
                deleteMark(focus_, frames);
            }
            return nullptr;
        }
        const FrameMark mark =
            held.value_or(FrameMark{kind_, nextMarkName(focus_.sprite(), focus_.frame(), kind_)});
        // The first of its kind is most likely a body or a hand, which every frame has.
        frames = held || hasAny() ? frames : everyFrame;
        focus_.chooseMark(mark);
        auto drag = std::make_unique<MarkDrag>(
            focus_,
            (held ? tr("Change %1") : tr("Add %1")).arg(kind_ == Kind::Box ? tr("hit box") : tr("point")),
            [this, pointer, held, mark, frames](const Project& project, const Pointer& now) {
                const std::optional<Rect> area =
                    held ? dragged(held->area, pointer, now) : drawn(pointer, now);
                const bool still = held && (now.position - pointer.position).length() * now.zoom < 2;
                return !area || still ? project
                                      : withMark(project, focus_.name(), frames, {kind_, mark.name, *area});
            });
        drag->move(pointer);
        return drag;
    }

    void paint(const Overlay& overlay, bool chosen, const std::optional<Pointer>& hover) const override {
        if (!showsMarks(focus_)) {
            return;
        }
        const std::optional<FrameMark> hovered = chosen && hover ? markAt(*hover) : std::nullopt;
        overlay.painter.save();
        overlay.painter.setOpacity(chosen ? 1 : 0.55);
        for (const FrameMark& mark : marksIn(focus_.sprite(), focus_.frame())) {
            if (mark.kind == kind_) {
                paintMark(overlay, mark, chosen && (mark == focus_.mark() || mark == hovered));
            }
        }
        overlay.painter.restore();
    }

    bool perform(EditAction action) override {
        if (action == EditAction::Delete && focus_.mark()) {
            deleteMark(focus_, focus_.selected());
        }
        return action == EditAction::Delete;
    }

    static bool showsMarks(const SpriteFocus& focus) {
        return std::ranges::any_of(std::array{Kind::Box, Kind::Point, Kind::Pivot}, [&](Kind kind) {
            return focus.workbench().command(markCommand(kind))->isChecked();
        });
    }

protected:
    virtual bool touches(Rect area, const Pointer& pointer) const = 0;
    virtual Rect dragged(Rect area, const Pointer& press, const Pointer& now) const = 0;
    /// Nothing while it is too small to be meant.
    virtual std::optional<Rect> drawn(const Pointer& press, const Pointer& now) const = 0;
    virtual void paintMark(const Overlay& overlay, const FrameMark& mark, bool lit) const = 0;

    /// The smallest, so that one inside another can be reached. With Ctrl, none.
    std::optional<FrameMark> markAt(const Pointer& pointer) const {
        const auto extent = [](Rect area) { return area.width + area.height; };
        std::optional<FrameMark> found;
        for (const FrameMark& mark : marksIn(focus_.sprite(), focus_.frame())) {
            if (mark.kind == kind_ && !pointer.holds(Qt::ControlModifier) && touches(mark.area, pointer) &&
                (!found || extent(mark.area) <= extent(found->area))) {
                found = mark;
            }
        }
        return found;
    }

private:
    bool hasAny() const {
        return std::ranges::any_of(focus_.sprite().marks, [this](const FrameMarks& marks) {
            return kind_ == Kind::Box ? !marks.boxes.empty() : !marks.points.empty();
        });
    }

    SpriteFocus& focus_;
    Kind kind_;
};

class HitBoxTool : public NamedMarkTool {
public:
    explicit HitBoxTool(SpriteFocus& focus) : NamedMarkTool(focus, Kind::Box) {}

    Qt::CursorShape cursor(const Pointer& pointer) const override {
        const std::optional<FrameMark> mark = markAt(pointer);
        const Point grip = mark ? gripOf(mark->area, pointer) : Point{};
        return !mark              ? Qt::CrossCursor
               : grip == Point{}  ? Qt::SizeAllCursor
               : grip.y == 0      ? Qt::SizeHorCursor
               : grip.x == 0      ? Qt::SizeVerCursor
               : grip.x == grip.y ? Qt::SizeFDiagCursor
                                  : Qt::SizeBDiagCursor;
    }

    QString hint() const override {
        return tr("Hit box: drag to draw, move or resize · Shift for every frame · Ctrl draws over another · "
                  "right-click deletes");
    }

protected:
    bool touches(Rect area, const Pointer& pointer) const override {
        return Box::of(area).grown(reach / pointer.zoom).contains(pointer.position);
    }

    Rect dragged(Rect area, const Pointer& press, const Pointer& now) const override {
        const Point grip = gripOf(area, press);
        const Point way = within(now.position - press.position);
        if (grip == Point{}) {
            return area.translated(way);
        }
        return Rect::fromEdges(grip.x < 0 ? std::min(area.x + way.x, area.right() - 1) : area.x,
                               grip.y < 0 ? std::min(area.y + way.y, area.bottom() - 1) : area.y,
                               grip.x > 0 ? std::max(area.right() + way.x, area.x + 1) : area.right(),
                               grip.y > 0 ? std::max(area.bottom() + way.y, area.y + 1) : area.bottom());
    }

    std::optional<Rect> drawn(const Pointer& press, const Pointer& now) const override {
        constexpr Vec2 toMiddle{0.5, 0.5};
        if ((now.position - press.position).length() * now.zoom < reach) {
            return std::nullopt;
        }
        return Rect::spanning(within(press.position - toMiddle), within(now.position - toMiddle));
    }

    void paintMark(const Overlay& overlay, const FrameMark& mark, bool lit) const override {
        const QRectF box = overlay.toScreen(Box::of(mark.area));
        const QColor color = markColor(Kind::Box);
        overlay.outline(box, color, lit ? 0.22 : 0.1);
        for (const QPointF corner : lit ? QPolygonF(box) : QPolygonF()) {
            overlay.outline(QRectF(corner - QPointF(2.5, 2.5), QSizeF(5, 5)), color, 1);
        }
        overlay.label({box.center().x(), std::max(box.top() - 3, 20.0)}, toQt(mark.name), color);
    }

private:
    /// For each axis: -1 or 1 on an edge, or else 0. A small box keeps a middle to be moved by.
    static Point gripOf(Rect area, const Pointer& pointer) {
        const auto side = [&](double at, int from, int length) {
            const double inner = std::min(reach / pointer.zoom, length / 4.0);
            return at < from + inner ? -1 : at > from + length - inner ? 1 : 0;
        };
        return {side(pointer.position.x, area.x, area.width), side(pointer.position.y, area.y, area.height)};
    }
};

class AttachmentTool : public NamedMarkTool {
public:
    explicit AttachmentTool(SpriteFocus& focus) : NamedMarkTool(focus, Kind::Point) {}

    Qt::CursorShape cursor(const Pointer& pointer) const override {
        return markAt(pointer) ? Qt::SizeAllCursor : Qt::CrossCursor;
    }

    QString hint() const override {
        return tr("Point: click to add, drag to move · Shift for every frame · right-click deletes");
    }

protected:
    bool touches(Rect area, const Pointer& pointer) const override {
        return (pointer.position - Vec2::of(area.topLeft())).length() * pointer.zoom <= 2 * reach;
    }

    Rect dragged(Rect, const Pointer& press, const Pointer& now) const override { return *drawn(press, now); }

    std::optional<Rect> drawn(const Pointer&, const Pointer& now) const override {
        return Rect::at(within(now.position), {});
    }

    void paintMark(const Overlay& overlay, const FrameMark& mark, bool lit) const override {
        const QPointF at = overlay.toScreen(Vec2::of(mark.area.topLeft()));
        const QPointF across(reach, 0);
        const QPointF down(0, reach);
        overlay.outline(QPolygonF({at - down, at + across, at + down, at - across}), markColor(Kind::Point),
                        lit ? 1 : 0.3);
        overlay.label(at - 1.5 * down, toQt(mark.name), markColor(Kind::Point));
    }
};

class PivotTool : public MarkTool {
public:
    explicit PivotTool(SpriteFocus& focus) : focus_(focus) {}

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        focus_.setPlaying(false);
        if (pointer.button == Qt::RightButton) {
            perform(EditAction::Delete);
            return nullptr;
        }
        const bool own = isOwn() || pointer.holds(Qt::ControlModifier);
        focus_.chooseMark(FrameMark{Kind::Pivot});
        auto drag = std::make_unique<MarkDrag>(
            focus_, tr("Move pivot"),
            [this, own, frames = focus_.selected()](const Project& project, const Pointer& now) {
                const Point at = within(now.position);
                return own ? withMark(project, focus_.name(), frames, {Kind::Pivot, "", Rect::at(at, {})})
                           : withSpritePivot(project, focus_.name(), Vec2::of(at));
            });
        drag->move(pointer);
        return drag;
    }

    void paint(const Overlay& overlay, bool chosen, const std::optional<Pointer>& hover) const override {
        if (!NamedMarkTool::showsMarks(focus_)) {
            return;
        }
        const Point size = focus_.artOf(focus_.frame()).rect.size();
        const QPointF at = overlay.toScreen(focus_.sprite().pivotOf(focus_.frame(), size));
        paintCross(overlay, at, chosen ? 10 : reach, markColor(Kind::Pivot));
        if (chosen) {
            overlay.label(at - QPointF(0, 12), isOwn() ? tr("this frame's pivot") : tr("pivot"),
                          markColor(Kind::Pivot));
        }
        if (chosen && hover) {
            paintCross(overlay, overlay.toScreen(Vec2::of(within(hover->position))), 4, Qt::white);
        }
    }

    bool perform(EditAction action) override {
        if (action == EditAction::Delete && isOwn()) {
            toggleOwnPivot(focus_);
        }
        return action == EditAction::Delete;
    }

    QString hint() const override {
        return tr(
            "Pivot: click where the entity stands · Ctrl for these frames only · right-click drops their "
            "own");
    }

private:
    bool isOwn() const { return findMark(focus_.sprite(), focus_.frame(), {Kind::Pivot}).has_value(); }

    SpriteFocus& focus_;
};

} // namespace

QString markCommand(Kind kind) {
    return std::array{"sprite.tool.box", "sprite.tool.point", "", "sprite.tool.pivot"}[int(kind)];
}

QString markIcon(Kind kind) {
    return std::array{"hit-box", "point", "frame-event", "pivot"}[int(kind)];
}

QColor markColor(Kind kind) {
    // They lie on the art, whatever the theme.
    return std::array<QColor, 4>{0x5ce08a, 0x6cc8ff, 0xffc857, 0xff8ad8}[int(kind)];
}

std::unique_ptr<MarkTool> makeMarkTool(SpriteFocus& focus, Kind kind) {
    if (kind == Kind::Box) {
        return std::make_unique<HitBoxTool>(focus);
    }
    if (kind == Kind::Point) {
        return std::make_unique<AttachmentTool>(focus);
    }
    return std::make_unique<PivotTool>(focus);
}

} // namespace retake
