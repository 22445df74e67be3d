#include "editor/core/qt_types.h"
#include "editor/tools/pixels/pixel_tool.h"
#include "editor/tools/pixels/regions.h"
#include "editor/tools/pixels/selection_edits.h"
#include "runtime/base/portable_math.h"

#include <QPainter>

#include "editor/core/wording.h"
#include <numbers>

namespace retake {
namespace {

using Kind = PixelToolKind;

// In screen points.
constexpr double handleReach = 6;
constexpr double knobDistance = 24;

/// A handle is named by its side or corner of the piece. The middle stands for the knob that turns it.
constexpr std::array<Point, 9> handles{
    {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, 0}}};
constexpr Point knob{0, 0};

/// Handles lie just outside, which leaves all of a small selection to be dragged.
Vec2 handlePosition(const Stance& pose, Point handle, double zoom) {
    const Vec2 size{std::abs(pose.size.x) * zoom, std::abs(pose.size.y) * zoom};
    if (handle == knob) {
        return pose.at({0, (pose.size.y < 0 ? 1 : -1) * (1 + 2 * knobDistance / size.y)});
    }
    return pose.at({handle.x * (1 + 8 / size.x), handle.y * (1 + 8 / size.y)});
}

std::optional<Point> handleAt(const PixelFocus& focus, const Pointer& pointer) {
    const std::optional<Stance> pose = selectionPose(focus);
    for (const Point handle : handles) {
        if (pose &&
            (handlePosition(*pose, handle, pointer.zoom) - pointer.position).length() * pointer.zoom <=
                handleReach) {
            return handle;
        }
    }
    return std::nullopt;
}

Stance moved(Stance pose, Vec2 from, const Pointer& to) {
    Point by = to.position.floored() - from.floored();
    if (to.holds(Qt::ShiftModifier)) {
        (std::abs(by.x) < std::abs(by.y) ? by.x : by.y) = 0;
    }
    pose.center += Vec2::of(by);
    return pose;
}

Stance turned(Stance pose, Vec2 from, const Pointer& to) {
    const Vec2 before = from - pose.center;
    const Vec2 after = to.position - pose.center;
    const double by = portable::atan2(cross(before, after), dot(before, after)) * 180 / std::numbers::pi;
    const double step = to.holds(Qt::ShiftModifier) ? 15 : 1;
    pose.degrees = std::remainder(std::round((pose.degrees + by) / step) * step, 360);
    return pose;
}

/// The opposite side stays where it is.
Stance scaled(const Stance& pose, Point handle, Vec2 from, const Pointer& to) {
    const Vec2 by = pose.unturned(to.position - from);
    Vec2 factor{1 + handle.x * by.x / pose.size.x, 1 + handle.y * by.y / pose.size.y};
    if (to.holds(Qt::ShiftModifier)) {
        factor.x = factor.y = std::abs(factor.x - 1) > std::abs(factor.y - 1) ? factor.x : factor.y;
    }
    const auto side = [](double length) {
        const int whole = std::clamp(roundToInt(std::abs(length)), 1, limits::imageSide);
        return length < 0 ? -whole : whole;
    };
    Stance next = pose;
    next.size = {side(pose.size.x * factor.x), side(pose.size.y * factor.y)};
    next.center += pose.at(-Vec2::of(handle)) - next.at(-Vec2::of(handle));
    return next;
}

/// Moves the selected pixels, or with a handle scales or turns them.
class Posing : public Drag {
public:
    Posing(PixelFocus& focus, const Pointer& press, std::optional<Point> handle, bool copies)
        : focus_(focus), from_(press.position), handle_(handle), copies_(copies) {
        focus.requirePaintable();
    }

    void move(const Pointer& pointer) override {
        if (!handling_ && !handle_ && pointer.position.floored() == from_.floored()) {
            return;
        }
        if (!handling_) {
            handling_.emplace(focus_,
                              !handle_          ? tr("Move Pixels")
                              : handle_ == knob ? tr("Turn Pixels")
                                                : tr("Scale Pixels"),
                              copies_);
        }
        const Stance start = handling_->start().aligned();
        const Stance pose = !handle_          ? moved(start, from_, pointer)
                            : handle_ == knob ? turned(start, from_, pointer)
                                              : scaled(start, *handle_, from_, pointer);
        if (std::exchange(last_, pose) != pose) {
            handling_->place(pose);
        }
    }

    void release(const Pointer&) override {
        if (handling_) {
            handling_->commit();
        }
    }

private:
    PixelFocus& focus_;
    Vec2 from_;
    std::optional<Point> handle_;
    bool copies_;
    std::optional<Handling> handling_;
    std::optional<Stance> last_;
};

bool subtracts(const Pointer& press) {
    return press.holds(Qt::AltModifier) || press.button == Qt::RightButton;
}

bool combines(const Pointer& press) {
    return subtracts(press) || press.holds(Qt::ShiftModifier);
}

QRegion combined(const QRegion& old, const QRegion& figure, const Pointer& press) {
    if (subtracts(press)) {
        return old - figure;
    }
    return !combines(press) ? figure : press.holds(Qt::ControlModifier) ? old & figure : old + figure;
}

/// Draws a rectangle or a lasso. A click that stays where it is selects nothing.
class Outlining : public Drag {
public:
    Outlining(PixelFocus& focus, const Pointer& press, bool lasso)
        : focus_(focus),
          before_(focus.selection()),
          press_(press),
          lasso_(lasso),
          path_{press.position.floored()} {
        focus.select(combines(press) ? combined(before_->region, figure(), press) : QRegion());
    }

    ~Outlining() override {
        if (before_) {
            focus_.setSelection(std::move(*before_));
        }
    }

    void move(const Pointer& pointer) override {
        const bool stays = path_.size() > 1
                               ? pointer.position.floored() == path_.back()
                               : (pointer.position - press_.position).length() * pointer.zoom < 3;
        if (!stays) {
            path_.push_back(pointer.position.floored());
            focus_.select(combined(before_->region, figure(), press_));
        }
    }

    void release(const Pointer&) override { before_.reset(); }

private:
    QRegion figure() const {
        return focus_.easel().folded(lasso_ ? polygonRegion(path_)
                                            : QRegion(toQt(Rect::spanning(path_.front(), path_.back()))));
    }

    PixelFocus& focus_;
    std::optional<PixelFocus::Selection> before_;
    Pointer press_;
    bool lasso_;
    Cells path_;
};

class SelectingTool : public PixelTool {
public:
    SelectingTool(PixelFocus& focus, Kind kind) : PixelTool(focus), kind_(kind) {}

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        if (const std::optional<Point> handle = handleUnder(pointer); handle || grabs(pointer)) {
            // Under another tool, Ctrl is what borrowed this one.
            const bool copies = !handle && pointer.holds(Qt::ControlModifier) && isChosen();
            return std::make_unique<Posing>(focus(), pointer, handle, copies);
        }
        if (kind_ != Kind::Wand) {
            return std::make_unique<Outlining>(focus(), pointer, kind_ == Kind::Lasso);
        }
        const Easel& easel = focus().easel();
        const std::optional<Point> at = easel.pixelAt(pointer.position.floored());
        focus().select(combined(
            easel.selection, at ? easel.similar(*at, focus().choices().contiguous, {}) : QRegion(), pointer));
        return nullptr;
    }

    QRegion tip(const Pointer& pointer) const override {
        return handleUnder(pointer) || grabs(pointer) ? QRegion() : PixelTool::tip(pointer);
    }

    void paint(const Overlay& overlay) const override {
        const std::optional<Stance> pose = selectionPose(focus());
        if (!pose) {
            return;
        }
        QPainter& painter = overlay.painter;
        const auto at = [&](Point handle) {
            return overlay.toScreen(handlePosition(*pose, handle, overlay.zoom));
        };
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(overlay.accent);
        painter.drawLine(at(knob), at({0, pose->size.y < 0 ? 1 : -1}));
        painter.setPen(QColor(0, 0, 0, 200));
        painter.setBrush(overlay.accent);
        painter.drawEllipse(at(knob), 4.5, 4.5);
        painter.setBrush(Qt::white);
        for (const Point handle : std::span(handles).first(8)) {
            painter.drawRect(QRectF(QPointF(at(handle).toPoint()) - QPointF(3.5, 3.5), QSizeF(7, 7)));
        }
        painter.restore();
    }

    Qt::CursorShape cursor(const Pointer& pointer) const override {
        const std::optional<Point> handle = handleUnder(pointer);
        if (!handle || handle == knob) {
            return handle ? Qt::PointingHandCursor : grabs(pointer) ? Qt::SizeAllCursor : Qt::CrossCursor;
        }
        const Stance pose = *selectionPose(focus());
        const Vec2 out = Stance{{}, {pose.size.x < 0 ? -2 : 2, pose.size.y < 0 ? -2 : 2}, pose.degrees}.at(
            Vec2::of(*handle));
        return std::abs(out.y) < 0.4   ? Qt::SizeHorCursor
               : std::abs(out.x) < 0.4 ? Qt::SizeVerCursor
               : out.x * out.y > 0     ? Qt::SizeFDiagCursor
                                       : Qt::SizeBDiagCursor;
    }

    QString hint() const override {
        if (selectionPose(focus())) {
            return tr("Drag to move, with Ctrl to copy · handles scale and turn · arrows nudge · Escape "
                      "deselects");
        }
        if (kind_ == Kind::Move) {
            return tr("Move: drag the layer · Shift keeps to one direction · arrows nudge");
        }
        return tr("%1: Shift adds · Alt or the right button takes away")
            .arg(QString(kind_ == Kind::Wand    ? tr("Wand")
                         : kind_ == Kind::Lasso ? tr("Lasso")
                                                : tr("Select")));
    }

private:
    bool isChosen() const { return focus().choices().tool == kind_; }

    std::optional<Point> handleUnder(const Pointer& pointer) const {
        return isChosen() && !subtracts(pointer) ? handleAt(focus(), pointer) : std::nullopt;
    }

    bool grabs(const Pointer& pointer) const {
        const std::optional<Point> at = focus().easel().pixelAt(pointer.position.floored());
        return kind_ == Kind::Move ||
               (!combines(pointer) && at && focus().easel().selection.contains(toQt(*at)));
    }

    Kind kind_;
};

} // namespace

std::unique_ptr<PixelTool> makeSelectingTool(PixelToolKind kind, PixelFocus& focus) {
    return std::make_unique<SelectingTool>(focus, kind);
}

} // namespace retake
