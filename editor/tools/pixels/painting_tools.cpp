#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/tools/cells/ellipse_rows.h"
#include "editor/tools/pixels/pixel_inks.h"
#include "editor/tools/pixels/pixel_tool.h"
#include "editor/tools/pixels/regions.h"

namespace retake {
namespace {

using Kind = PixelToolKind;

bool isSecondary(const Pointer& pointer) {
    return pointer.button == Qt::RightButton;
}

QRegion chosenTip(const PixelFocus& focus) {
    return tipRegion(focus.choices().size, focus.choices().round);
}

/// Where a stroke begins: with Shift, where the last one ended.
Point strokeStart(const PixelFocus& focus, const Pointer& pointer) {
    const Point at = pointer.position.floored();
    return pointer.holds(Qt::ShiftModifier) ? focus.lastPoint.value_or(at) : at;
}

Point strokeEnd(const PixelFocus& focus, const Pointer& pointer) {
    const Point at = pointer.position.floored();
    return pointer.holds(Qt::ControlModifier) ? snappedEnd(strokeStart(focus, pointer), at) : at;
}

/// What the painting drags share: an easel, an ink, and one undo step.
class Painting : public Drag {
public:
    Painting(PixelFocus& focus, const QString& label, const Pointer& press)
        : focus_(focus), gesture_(focus.workspace(), label) {
        if (focus.choices().tool == Kind::Eraser) {
            gesture_.advance([&](const Project& project) { return focus.readyToErase(project); });
        }
        easel_ = focus.easel();
        ink_ = chosenInk(focus, isSecondary(press), press.position.floored());
        tip_ = chosenTip(focus);
    }

    void release(const Pointer&) override {
        gesture_.commit();
        focus_.lastPoint = last_;
    }

protected:
    void show(const Image& pixels) {
        gesture_.advance([&](const Project& project) { return easel_.with(project, pixels); });
    }

    PixelFocus& focus_;
    Gesture gesture_;
    Easel easel_;
    PixelInk ink_;
    QRegion tip_;
    Point last_;
};

class FreehandStroke : public Painting {
public:
    FreehandStroke(PixelFocus& focus, const QString& label, const Pointer& press)
        : Painting(focus, label, press),
          pixels_(easel_.pixels()),
          perfect_(focus.choices().pixelPerfect && focus.choices().size == 1) {
        add(lineCells({}, strokeStart(focus, press), strokeEnd(focus, press)));
    }

    void move(const Pointer& pointer) override {
        Cells cells = lineCells({}, last_, pointer.position.floored());
        cells.erase(cells.begin());
        if (!cells.empty()) {
            add(cells);
        }
    }

private:
    void add(const Cells& cells) {
        last_ = cells.back();
        pixels_ = easel_.painted(pixels_, easel_.spread(swept(regionOf(cells), tip_)), ink_);
        if (perfect_) {
            pixels_ = easel_.painted(pixels_, takeCorners(cells), [](Texel old, Point) { return old; });
        }
        show(pixels_);
    }

    /// Extends the path, and returns the pixels to take back: the corners of its L shapes, unless it also
    /// passes them at another time.
    QRegion takeCorners(const Cells& cells) {
        Cells freed;
        for (const Point cell : cells) {
            if (path_.size() >= 2) {
                const Point span = cell - path_[path_.size() - 2];
                if (std::abs(span.x) == 1 && std::abs(span.y) == 1) {
                    for (const Point pixel : pixelsOf(path_.back())) {
                        --visits_[pixel];
                        freed.push_back(pixel);
                    }
                    path_.pop_back();
                }
            }
            path_.push_back(cell);
            for (const Point pixel : pixelsOf(cell)) {
                ++visits_[pixel];
            }
        }
        std::erase_if(freed, [&](Point pixel) { return visits_[pixel] > 0; });
        return regionOf(freed);
    }

    Cells pixelsOf(Point cell) const {
        Cells pixels;
        for (const QRect& rect : easel_.spread(QRegion(cell.x, cell.y, 1, 1))) {
            std::ranges::copy(rectangleCells(fromQt(rect)), std::back_inserter(pixels));
        }
        return pixels;
    }

    Image pixels_;
    bool perfect_;
    Cells path_;
    std::map<Point, int> visits_;
};

class ShapeStroke : public Painting {
public:
    ShapeStroke(PixelFocus& focus, const QString& label, const Pointer& press)
        : Painting(focus, label, press), kind_(focus.choices().tool), from_(press.position.floored()) {
        draw(press);
    }

    void move(const Pointer& pointer) override { draw(pointer); }

private:
    void draw(const Pointer& pointer) {
        const Point reach{limits::imageSide, limits::imageSide};
        const Point span = pointer.position.floored() - from_;
        last_ = from_ + Point{std::clamp(span.x, -reach.x, reach.x), std::clamp(span.y, -reach.y, reach.y)};
        if (pointer.holds(Qt::ShiftModifier)) {
            const int side = std::min(reach.x, std::max(std::abs(span.x), std::abs(span.y)));
            last_ = kind_ == Kind::Line ? snappedEnd(from_, last_)
                                        : from_ + Point{span.x < 0 ? -side : side, span.y < 0 ? -side : side};
        }
        const Point first = pointer.holds(Qt::ControlModifier) ? from_ * 2 - last_ : from_;
        show(easel_.painted(easel_.pixels(), easel_.spread(figure(first, last_)), ink_));
    }

    QRegion figure(Point first, Point last) const {
        if (kind_ == Kind::Line) {
            return swept(regionOf(lineCells({}, first, last)), tip_);
        }
        const Rect box = Rect::spanning(first, last);
        const QRegion inside = kind_ == Kind::Ellipse ? regionOf(ellipseRows(box)) : QRegion(toQt(box));
        return focus_.choices().filled ? inside : swept(rimOf(inside), tip_);
    }

    Kind kind_;
    Point from_;
};

QString inkHint(const PixelChoices& choices) {
    if (choices.shades) {
        return tr("left moves pixels up the ramp, right down");
    }
    return choices.replaces ? tr("paints only over the colour you start on")
                            : tr("right button for the second colour");
}

class BrushTool : public PixelTool {
public:
    BrushTool(PixelFocus& focus, Kind kind) : PixelTool(focus), kind_(kind) {}

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        focus().requirePaintable();
        if (isFreehand()) {
            return std::make_unique<FreehandStroke>(focus(), kind_ == Kind::Eraser ? tr("Erase") : tr("Draw"),
                                                    pointer);
        }
        return std::make_unique<ShapeStroke>(focus(), tr("Draw %1").arg(name()), pointer);
    }

    std::optional<Image> preview(const Pointer& pointer) const override {
        focus().requirePaintable();
        const Easel& easel = focus().easel();
        const QRegion figure =
            isFreehand()
                ? swept(regionOf(lineCells({}, strokeStart(focus(), pointer), strokeEnd(focus(), pointer))),
                        chosenTip(focus()))
                : tip(pointer);
        return easel.painted(easel.pixels(), easel.spread(figure),
                             chosenInk(focus(), false, pointer.position.floored()));
    }

    QRegion tip(const Pointer& pointer) const override {
        return kind_ > Kind::Line && focus().choices().filled
                   ? PixelTool::tip(pointer)
                   : chosenTip(focus()).translated(toQt(pointer.position.floored()));
    }

    QString hint() const override {
        const QString ink = inkHint(focus().choices());
        if (kind_ == Kind::Eraser) {
            return tr("Eraser: Shift-click erases a line");
        }
        if (kind_ == Kind::Pencil) {
            return tr("Pencil: %1 · Shift-click draws a line · Alt picks").arg(ink);
        }
        return (kind_ == Kind::Line ? tr("%1: Shift snaps the angle · Ctrl draws from the middle · %2")
                                    : tr("%1: Shift keeps the sides equal · Ctrl draws from the middle · %2"))
            .arg(name(), ink);
    }

private:
    bool isFreehand() const { return kind_ <= Kind::Eraser; }
    QString name() const {
        return kind_ == Kind::Line ? tr("Line") : kind_ == Kind::Ellipse ? tr("Ellipse") : tr("Rectangle");
    }

    Kind kind_;
};

class FillTool : public PixelTool {
public:
    using PixelTool::PixelTool;

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        focus().requirePaintable();
        const Easel& easel = focus().easel();
        const Point at = pointer.position.floored();
        QRegion region;
        for (const QRect& seeds : easel.spread(QRegion(at.x, at.y, 1, 1))) {
            for (const Point seed : rectangleCells(fromQt(seeds))) {
                region += easel.similar(seed, focus().choices().contiguous, easel.selection);
            }
        }
        const Image pixels =
            easel.painted(easel.pixels(), region, chosenInk(focus(), isSecondary(pointer), at));
        focus().workspace().edit(tr("Fill"),
                                 [&](const Project& project) { return easel.with(project, pixels); });
        return nullptr;
    }

    std::optional<Image> preview(const Pointer& pointer) const override {
        focus().requirePaintable();
        const Easel& easel = focus().easel();
        return easel.painted(easel.pixels(), easel.spread(tip(pointer)),
                             chosenInk(focus(), false, pointer.position.floored()));
    }

    QString hint() const override {
        return (focus().choices().contiguous ? tr("Fill: ") : tr("Fill every pixel of a colour: ")) +
               inkHint(focus().choices());
    }
};

class Picking : public Drag {
public:
    Picking(PixelFocus& focus, const Pointer& press) : focus_(focus) { pick(press); }

    void move(const Pointer& pointer) override { pick(pointer); }
    void release(const Pointer&) override {}

private:
    void pick(const Pointer& pointer) const {
        const Easel& easel = focus_.easel();
        if (const std::optional<Point> at = easel.pixelAt(pointer.position.floored())) {
            focus_.hand().pick(easel.image->texel(*at + easel.area.topLeft()), isSecondary(pointer));
        }
    }

    PixelFocus& focus_;
};

class PickerTool : public PixelTool {
public:
    using PixelTool::PixelTool;

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        return std::make_unique<Picking>(focus(), pointer);
    }
    Qt::CursorShape cursor(const Pointer&) const override { return Qt::PointingHandCursor; }
    QString hint() const override { return tr("Picker: left takes the first colour, right the second"); }
};

} // namespace

QRegion PixelTool::tip(const Pointer& pointer) const {
    return toQt(Rect::at(pointer.position.floored(), {1, 1}));
}

std::unique_ptr<PixelTool> makePaintingTool(PixelToolKind kind, PixelFocus& focus) {
    if (kind == Kind::Fill) {
        return std::make_unique<FillTool>(focus);
    }
    if (kind == Kind::Picker) {
        return std::make_unique<PickerTool>(focus);
    }
    return std::make_unique<BrushTool>(focus, kind);
}

} // namespace retake
