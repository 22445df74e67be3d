#include "editor/tools/entities/entity_tools.h"
#include "editor/tools/entities/picking.h"

#include "editor/core/wording.h"
#include <QLineF>

namespace retake {
namespace {

struct Measurement {
    Vec2 from;
    Vec2 to;
};

QString shortText(double number) {
    return QString::number(std::round(number * 10) / 10, 'g', 10);
}

void paintMeasurement(const Overlay& overlay, const Grid& grid, const Measurement& measured) {
    const QLineF line(overlay.toScreen(measured.from), overlay.toScreen(measured.to));
    if (line.isNull()) {
        return;
    }
    overlay.outline({{line.p1(), QPointF(line.x2(), line.y1()), line.p2()}}, QColor(255, 255, 255, 120), 0,
                    false);
    overlay.outline({{line.p1(), line.p2()}}, overlay.accent, 0, false);
    const QLineF normal = line.normalVector().unitVector();
    const QPointF tick = QPointF(normal.dx(), normal.dy()) * 6;
    for (const QPointF end : {line.p1(), line.p2()}) {
        overlay.outline({{end - tick, end + tick}}, overlay.accent, 0, false);
    }

    const Vec2 way = measured.to - measured.from;
    const Vec2 cells = grid.shape == GridShape::Square
                           ? Vec2{way.x / grid.cellSize.x, way.y / grid.cellSize.y}
                           : Vec2::of(grid.cellAt(measured.to) - grid.cellAt(measured.from));
    overlay.label(line.center() - QPointF(0, 10),
                  tr("%1 px\n%2 × %3 px,  %4 × %5 cells")
                      .arg(shortText(way.length()), shortText(std::abs(way.x)), shortText(std::abs(way.y)),
                           shortText(std::abs(cells.x)), shortText(std::abs(cells.y))));
}

/// Corners on a square grid, where gaps are measured; the middles of cells on the others.
Vec2 measuredPoint(const LevelFocus& focus, const Pointer& pointer) {
    const Snapper snapper(focus, pointer);
    return snapper.grid.shape == GridShape::Square ? snapper.nearestCorner(pointer.position)
                                                   : snapper.feetIn(pointer.position);
}

class RulerDrag : public Drag {
public:
    RulerDrag(const LevelFocus& focus, Vec2 from, std::optional<Measurement>& result)
        : focus_(focus), measured_{from, from}, result_(result) {}

    void move(const Pointer& pointer) override {
        measured_.to = measuredPoint(focus_, pointer);
        if (const Vec2 way = measured_.to - measured_.from; pointer.holds(Qt::ShiftModifier)) {
            measured_.to =
                measured_.from + (std::abs(way.x) > std::abs(way.y) ? Vec2{way.x, 0} : Vec2{0, way.y});
        }
    }

    void release(const Pointer& pointer) override {
        move(pointer);
        result_ = measured_;
    }

    void paint(const Overlay& overlay) const override {
        paintMeasurement(overlay, *focus_.level().props, measured_);
    }

private:
    const LevelFocus& focus_;
    Measurement measured_;
    std::optional<Measurement>& result_;
};

class RulerTool : public Tool {
public:
    using Tool::Tool;

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        last_.reset();
        return std::make_unique<RulerDrag>(focus(), measuredPoint(focus(), pointer), last_);
    }

    bool key(Qt::Key key, Qt::KeyboardModifiers) override {
        const bool used = key == Qt::Key_Escape && last_;
        if (used) {
            last_.reset();
        }
        return used;
    }

    void leave() override { last_.reset(); }

    void paint(const Overlay& overlay, const std::optional<Pointer>& hover) const override {
        if (last_) {
            paintMeasurement(overlay, *focus().level().props, *last_);
        }
        if (hover) {
            const Box dot = Box::around(measuredPoint(focus(), *hover), Vec2{4, 4} / overlay.zoom);
            overlay.outline(overlay.toScreen(dot), overlay.accent, 1);
        }
    }

    QString hint() const override {
        return tr("Drag to measure. Shift keeps it level or upright, Ctrl inverts snapping.");
    }

private:
    std::optional<Measurement> last_;
};

} // namespace

std::unique_ptr<Tool> makeRulerTool(LevelFocus& focus) {
    return std::make_unique<RulerTool>(focus);
}

} // namespace retake
