#include "editor/ui/tileset/shape_editor.h"

#include "editor/core/qt_types.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/tileset/tile_shapes.h"

#include "editor/core/wording.h"
#include <QMouseEvent>
#include <QPainter>

namespace retake {
namespace {

/// In screen points.
constexpr double reach = 7;
constexpr int border = 14;

double distanceToSide(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 side = to - from;
    const double share = std::clamp(dot(point - from, side) / std::max(dot(side, side), 1e-9), 0.0, 1.0);
    return (from + side * share - point).length();
}

/// Without corners that repeat the one before, and without shapes that lie in one line.
TileShapes tidied(TileShapes shapes) {
    for (std::vector<Vec2>& shape : shapes) {
        shape.erase(std::unique(shape.begin(), shape.end()), shape.end());
        if (shape.size() > 1 && shape.front() == shape.back()) {
            shape.pop_back();
        }
    }
    std::erase_if(shapes, [](const std::vector<Vec2>& shape) {
        return shape.size() < 3 || std::all_of(shape.begin(), shape.end(), [&](Vec2 corner) {
                   return cross(shape[1] - shape[0], corner - shape[0]) == 0;
               });
    });
    return shapes;
}

} // namespace

QColor colorOf(Collision collision) {
    switch (collision) {
    case Collision::Solid:
        // Opposite the accent, so that the selection shows among solid tiles.
        return QColor::fromHsv((theme().accent.hue() + 180) % 360, theme().accent.saturation(), 255);
    case Collision::OneWay:
        return theme().warning;
    case Collision::Ladder:
        return theme().success;
    case Collision::Hazard:
        return theme().error;
    default:
        return theme().faint;
    }
}

TileShapes shownShapes(const TileProps& entry, Point artSize) {
    TileShapes shapes;
    for (const TileShape& shape : entry.shapes) {
        shapes.push_back(shape.points);
    }
    if (shapes.empty()) {
        shapes.push_back(cornersOf({{}, Vec2::of(artSize)}));
    }
    return entry.collision == Collision::None ? TileShapes() : shapes;
}

ShapeEditor::ShapeEditor(TilesetFocus& focus) : focus_(focus) {
    setObjectName("shapeEditor");
    setFixedHeight(224 + 2 * border);
    setMouseTracking(true);
    setFocusPolicy(Qt::ClickFocus);
    connect(&focus, &TilesetFocus::changed, this, [this] {
        if (std::exchange(tile_, focus_.tile()) != focus_.tile()) {
            drawn_.clear();
        }
        size_ = tile_ ? focus_.sizeOf(*tile_) : Point{1, 1};
        update();
    });
}

void ShapeEditor::setDrawing(bool drawing) {
    drawn_.clear();
    if (std::exchange(drawing_, drawing) && !drawing) {
        drawingEnded();
    }
    if (drawing) {
        setFocus();
    }
    update();
}

double ShapeEditor::scale() const {
    const double room =
        std::min(std::max(1.0, width() - 2.0 * border) / size_.x, (height() - 2.0 * border) / size_.y);
    return room >= 2 ? std::floor(room) : room;
}

QPointF ShapeEditor::toScreen(Vec2 pixel) const {
    const Vec2 corner = (Vec2::of({width(), height()}) - Vec2::of(size_) * scale()) / 2;
    return toQt(Vec2::of(corner.floored()) + pixel * scale());
}

Vec2 ShapeEditor::snapped(QPointF screen) const {
    const Point pixel = (fromQt(screen - toScreen({})) / scale()).rounded();
    return Vec2::of({std::clamp(pixel.x, 0, size_.x), std::clamp(pixel.y, 0, size_.y)});
}

TileShapes ShapeEditor::shapes() const {
    const TileProps* entry = tile_ ? focus_.tileset().find(*tile_) : nullptr;
    return entry ? shownShapes(*entry, size_) : TileShapes();
}

ShapeEditor::Hit ShapeEditor::hitAt(QPointF screen) const {
    const Vec2 pixel = fromQt(screen - toScreen({})) / scale();
    const TileShapes all = shapes();
    Hit corner;
    Hit side;
    Hit inside;
    double nearest = reach / scale();
    for (int shape = 0; shape < int(all.size()); ++shape) {
        const std::vector<Vec2>& points = all[shape];
        QPolygonF polygon;
        for (int index = 0; index < int(points.size()); ++index) {
            polygon.append(toQt(points[index]));
            if (const double distance = (points[index] - pixel).length(); distance <= nearest) {
                nearest = distance;
                corner = {Hit::Part::Corner, shape, index};
            }
            if (distanceToSide(pixel, points[index], points[(index + 1) % points.size()]) <=
                reach / scale()) {
                side = {Hit::Part::Side, shape, index};
            }
        }
        if (polygon.containsPoint(toQt(pixel), Qt::OddEvenFill)) {
            inside = {Hit::Part::Inside, shape};
        }
    }
    return corner.part != Hit::Part::Nothing ? corner : side.part != Hit::Part::Nothing ? side : inside;
}

Edit ShapeEditor::giving(TileShapes shapes) const {
    return [name = focus_.name(), tiles = std::array{*tile_},
            kept = tidied(std::move(shapes))](const Project& project) {
        return withTiles(project, name, tiles, [&](Point, const Record& entry) {
            return kept.empty() ? withCollision(entry, Collision::None) : withShapes(entry, kept);
        });
    };
}

TileShapes ShapeEditor::dragged(Vec2 to) const {
    TileShapes next = grip_->shapes;
    const Hit& hit = grip_->hit;
    if (hit.part == Hit::Part::Nothing) {
        next.push_back(cornersOf(Box::spanning(grip_->from, to)));
        return next;
    }
    std::vector<Vec2>& points = next[hit.shape];
    if (hit.part == Hit::Part::Corner) {
        points[hit.corner] = to;
    } else if (hit.part == Hit::Part::Side) {
        points.insert(points.begin() + hit.corner + 1, to);
    } else {
        Vec2 by = to - grip_->from;
        for (const Vec2 point : points) {
            by = {std::clamp(by.x, std::min(-point.x, 0.0), std::max(size_.x - point.x, 0.0)),
                  std::clamp(by.y, std::min(-point.y, 0.0), std::max(size_.y - point.y, 0.0))};
        }
        for (Vec2& point : points) {
            point += by;
        }
    }
    return next;
}

void ShapeEditor::remove(const Hit& hit) {
    TileShapes next = shapes();
    if (hit.part == Hit::Part::Corner) {
        next[hit.shape].erase(next[hit.shape].begin() + hit.corner);
        focus_.workspace().edit(tr("Remove corner"), giving(std::move(next)));
    } else if (hit.part != Hit::Part::Nothing) {
        next.erase(next.begin() + hit.shape);
        focus_.workspace().edit(tr("Remove shape"), giving(std::move(next)));
    }
}

void ShapeEditor::addCorner(QPointF screen) {
    const Vec2 corner = snapped(screen);
    const auto isNear = [&](Vec2 other) {
        return other == corner || QLineF(toScreen(other), screen).length() <= reach;
    };
    if (drawn_.size() >= 3 && (isNear(drawn_.front()) || drawn_.back() == corner)) {
        finishDrawing();
    } else {
        drawn_.push_back(corner);
    }
}

void ShapeEditor::finishDrawing() {
    if (!tidied({drawn_}).empty()) {
        // A polygon takes the place of the whole cell, which would hide it.
        const TileProps* entry = focus_.tileset().find(*tile_);
        TileShapes next = entry && !entry->shapes.empty() ? shapes() : TileShapes();
        next.push_back(drawn_);
        focus_.workspace().edit(tr("Draw collision shape"), giving(std::move(next)));
    }
    setDrawing(false);
}

bool ShapeEditor::event(QEvent* event) {
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    const bool cancels = key && key->key() == Qt::Key_Escape && (grip_ || drawing_);
    const bool finishes = key && (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter) && drawing_;
    if (finishes && event->type() == QEvent::KeyPress) {
        finishDrawing();
    } else if ((cancels && event->type() == QEvent::KeyPress) || event->type() == QEvent::Hide) {
        std::exchange(grip_, std::nullopt).reset();
        setDrawing(false);
    } else if (event->type() == QEvent::Leave) {
        hover_.reset();
        update();
    }
    if (cancels || finishes) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void ShapeEditor::mousePressEvent(QMouseEvent* event) {
    if (!tile_ || grip_) {
        return;
    }
    if (event->button() == Qt::RightButton && drawing_) {
        finishDrawing();
    } else if (event->button() == Qt::RightButton) {
        remove(hitAt(event->position()));
    } else if (event->button() == Qt::LeftButton && drawing_) {
        addCorner(event->position());
    } else if (event->button() == Qt::LeftButton) {
        grip_ = Grip{hitAt(event->position()), snapped(event->position()), shapes(),
                     std::make_unique<Gesture>(focus_.workspace(), tr("Change collision shape"))};
    }
    update();
}

void ShapeEditor::mouseMoveEvent(QMouseEvent* event) {
    hover_ = event->position();
    if (grip_ && tile_) {
        const Vec2 to = snapped(*hover_);
        TileShapes next = dragged(to);
        const bool same = to == grip_->from || tidied(next) == grip_->shapes;
        grip_->gesture->replace(same ? [](const Project& project) { return project; }
                                     : giving(std::move(next)));
    } else {
        setCursor(!drawing_ && hitAt(*hover_).part == Hit::Part::Inside ? Qt::SizeAllCursor
                                                                        : Qt::CrossCursor);
    }
    update();
}

void ShapeEditor::mouseReleaseEvent(QMouseEvent* event) {
    if (grip_ && event->button() == Qt::LeftButton) {
        std::exchange(grip_, std::nullopt)->gesture->commit();
        update();
    }
}

void ShapeEditor::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().canvas);
    if (!tile_) {
        return;
    }
    const Vec2 corner = -fromQt(toScreen({})) / scale();
    const Overlay overlay{
        painter, {corner, corner + Vec2::of({width(), height()}) / scale()}, scale(), theme().accent};
    const QRectF area = overlay.toScreen(Box{{}, Vec2::of(size_)});
    paintChecker(painter, area);
    painter.drawImage(area, focus_.pictureOf(*tile_));

    const TileProps* entry = focus_.tileset().find(*tile_);
    for (const std::vector<Vec2>& shape : shapes()) {
        overlay.outline(overlay.toScreen(shape), colorOf(entry->collision), drawing_ ? 0.1 : 0.3);
    }
    paintHandles(overlay);
}

void ShapeEditor::paintHandles(const Overlay& overlay) const {
    const auto handle = [&](Vec2 pixel, bool lit) {
        overlay.painter.setRenderHint(QPainter::Antialiasing);
        overlay.painter.setPen(theme().canvas);
        overlay.painter.setBrush(lit ? theme().accent : theme().text);
        overlay.painter.drawEllipse(toScreen(pixel), lit ? 5 : 4, lit ? 5 : 4);
    };
    const TileShapes shown = drawing_ ? TileShapes{drawn_} : shapes();
    if (drawing_) {
        QPolygonF line = overlay.toScreen(drawn_);
        if (hover_) {
            line.append(toScreen(snapped(*hover_)));
        }
        overlay.outline(line, overlay.accent, 0, false);
    }
    for (const std::vector<Vec2>& shape : shown) {
        for (const Vec2 point : shape) {
            handle(point, false);
        }
    }
    if (hover_) {
        const Hit hit = grip_ ? grip_->hit : drawing_ ? Hit{} : hitAt(*hover_);
        const Vec2 pixel =
            !grip_ && hit.part == Hit::Part::Corner ? shown[hit.shape][hit.corner] : snapped(*hover_);
        if (hit.part != Hit::Part::Inside) {
            handle(pixel, true);
            overlay.label({width() / 2.0, pixel.y < size_.y / 2.0 ? height() - 2.0 : 22.0},
                          QString("%1, %2").arg(pixel.x).arg(pixel.y));
        }
    }
}

} // namespace retake
