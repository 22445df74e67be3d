#include "editor/ui/assets/screen/screen_view.h"

#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/assets/screen/screen_edits.h"
#include "editor/ui/common/theme.h"
#include "runtime/world/world.h"

#include <QMouseEvent>
#include <QPainter>

namespace retake {
namespace {

constexpr int screenMargin = 8;
constexpr double snapReach = 5; ///< In screen points.
constexpr double handleSide = 8;
constexpr int smallestSide = 3;
constexpr double largestBlendedScale = 4;

bool hasSize(const ScreenPart& part) {
    return part.component == "bar" || part.component == "button";
}

struct Snap {
    int shift = 0;
    std::optional<int> line;
};

/// Along one axis: the least shift that puts the area's start, middle or end in line with that of another.
Snap snapAlong(int Rect::*start, int Rect::*length, Rect area, const std::vector<Rect>& others,
               double reach) {
    Snap best;
    for (const Rect& other : others) {
        for (int halves = 0; halves <= 2; ++halves) {
            const int line = other.*start + other.*length * halves / 2;
            const int shift = line - (area.*start + area.*length * halves / 2);
            if (std::abs(shift) <= reach && (!best.line || std::abs(shift) < std::abs(best.shift))) {
                best = {shift, line};
            }
        }
    }
    return best;
}

} // namespace

struct ScreenView::PartDrag {
    PartDrag(Workspace& workspace, ScreenPart dragged, Vec2 start, bool byHandle)
        : gesture(workspace, byHandle ? tr("Resize on screen") : tr("Move on screen")),
          part(std::move(dragged)),
          from(start),
          resizes(byHandle) {}

    Gesture gesture;
    ScreenPart part;
    Vec2 from;
    bool resizes;
    std::vector<Rect> guides;
    bool moved = false;
    Snap across;
    Snap down;
};

ScreenView::ScreenView(LevelFocus& focus) : focus_(focus) {
    setObjectName("screenView");
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    const auto redraw = [this] {
        stale_ = true;
        hovered_.reset();
        update();
    };
    connect(&focus.workspace(), &Workspace::changed, this, redraw);
    connect(&focus, &LevelFocus::entitiesChanged, this, redraw);
}

ScreenView::~ScreenView() = default;

void ScreenView::catchUp() {
    if (!std::exchange(stale_, false)) {
        return;
    }
    parts_.clear();
    try {
        // A game keeps the actions that it began with.
        if (world_ && world_->project().settings == focus_.project().settings) {
            world_->apply(focus_.project());
        } else {
            world_ = std::make_unique<World>(focus_.project(), GameStart{focus_.levelName()}, nullptr);
        }
    } catch (const Failure& failure) {
        world_.reset();
        fault_ = translatedMessage(failure.diagnostic);
        return;
    }
    showOnlyMenu(world_->state(), focus_.entities().empty() ? Id{} : *focus_.entities().begin());
    if (focus_.entities().empty()) {
        followMenus(world_->state());
    }
    parts_ = screenParts(world_->state());
    picture_ = Surface(world_->view().size());
    DrawList list;
    list.clear(picture_.rect());
    world_->draw(list);
    compositor_.draw(list, picture_);
}

const std::vector<ScreenPart>& ScreenView::parts() {
    catchUp();
    return parts_;
}

std::optional<ScreenPart> ScreenView::selectedPart() {
    const auto isSelected = [&](const ScreenPart& part) { return focus_.entities().contains(part.entity); };
    const auto found = std::find_if(parts().rbegin(), parts().rend(), isSelected);
    return found == parts_.rend() ? std::nullopt : std::optional(*found);
}

Rect ScreenView::levelArea() {
    catchUp();
    return world_ ? world_->view() : Rect{};
}

Box ScreenView::contentBounds() const {
    return Box::of(Rect::at({}, focus_.project().settings->screenSize));
}

std::optional<ScreenPart> ScreenView::partAt(QPointF screen) {
    const auto isHit = [&](const ScreenPart& part) {
        return Box::of(part.area).grown(2 / zoom()).contains(toPlane(screen));
    };
    const auto found = std::find_if(parts().rbegin(), parts().rend(), isHit);
    return found == parts_.rend() ? std::nullopt : std::optional(*found);
}

bool ScreenView::isOnHandle(QPointF screen) {
    const std::optional<ScreenPart> part = selectedPart();
    return part && hasSize(*part) && QLineF(toScreen(Box::of(part->area).max), screen).length() <= handleSide;
}

void ScreenView::paintEvent(QPaintEvent*) {
    catchUp();
    QPainter painter(this);
    painter.fillRect(rect(), theme().canvas);
    if (!world_) {
        painter.setPen(theme().error);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, fault_);
        return;
    }
    const Overlay marks = overlay(painter);
    const QRectF screen = marks.toScreen(Box::of(picture_.rect()));
    // Between whole scales, blending the last step keeps pixels even.
    const QImage picture(reinterpret_cast<const uchar*>(picture_.pixels()), picture_.size().x,
                         picture_.size().y, picture_.pitch(), QImage::Format_ARGB32_Premultiplied);
    const double scale = zoom() * devicePixelRatioF();
    const bool blends = scale < largestBlendedScale && scale != std::floor(scale);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, blends);
    painter.drawImage(screen, blends ? picture.scaled(picture.size() * std::ceil(scale)) : picture);
    painter.setPen(theme().line);
    painter.drawRect(screen.adjusted(-1, -1, 0, 0));
    if (hovered_) {
        marks.outline(marks.toScreen(Box::of(*hovered_)), QColor(255, 255, 255, 150));
    }
    if (const std::optional<ScreenPart> part = selectedPart()) {
        paintSelection(marks, *part);
    }
    painter.setPen(QPen(theme().warning, 1, Qt::DashLine));
    if (drag_ && drag_->across.line) {
        const double x = toScreen({double(*drag_->across.line), 0}).x();
        painter.drawLine(QLineF(x, screen.top(), x, screen.bottom()));
    }
    if (drag_ && drag_->down.line) {
        const double y = toScreen({0, double(*drag_->down.line)}).y();
        painter.drawLine(QLineF(screen.left(), y, screen.right(), y));
    }
}

void ScreenView::paintSelection(const Overlay& overlay, const ScreenPart& part) const {
    QPainter& painter = overlay.painter;
    const QRectF area = overlay.toScreen(Box::of(part.area));
    const QPointF anchor = toScreen(Vec2::of(anchorPoint(part.anchor, picture_.size())));
    painter.setRenderHint(QPainter::Antialiasing);
    if (!area.contains(anchor)) {
        painter.setPen(QPen(overlay.accent, 1.25, Qt::DotLine));
        painter.drawLine(anchor, QPointF(std::clamp(anchor.x(), area.left(), area.right()),
                                         std::clamp(anchor.y(), area.top(), area.bottom())));
        overlay.outline(QPolygonF({{0, -5}, {5, 0}, {0, 5}, {-5, 0}}).translated(anchor), overlay.accent, 1);
    }
    overlay.outline(area.adjusted(-1, -1, 1, 1), overlay.accent);
    if (hasSize(part)) {
        const QPointF reach(handleSide / 2, handleSide / 2);
        overlay.outline(QRectF(area.bottomRight() - reach, area.bottomRight() + reach), Qt::white, 1);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void ScreenView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    const bool resizes = isOnHandle(event->position());
    const std::optional<ScreenPart> part = resizes ? selectedPart() : partAt(event->position());
    if (const std::function<void(Id)> picked = focus_.entityPicker()) {
        focus_.pickEntity({});
        picked(part ? part->entity : Id{});
        return;
    }
    focus_.selectEntities(part ? std::set{part->entity} : std::set<Id>());
    if (!part) {
        return;
    }
    drag_.reset();
    drag_ = std::make_unique<PartDrag>(focus_.workspace(), *part, toPlane(event->position()), resizes);
    drag_->guides = {picture_.rect().grown(-screenMargin)};
    for (const ScreenPart& other : parts()) {
        if (other.entity != part->entity) {
            drag_->guides.push_back(other.area);
        }
    }
}

void ScreenView::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_) {
        const std::optional<ScreenPart> part = partAt(event->position());
        hovered_ = part ? std::optional(part->area) : std::nullopt;
        setCursor(isOnHandle(event->position()) ? Qt::SizeFDiagCursor
                  : part                        ? Qt::SizeAllCursor
                                                : Qt::ArrowCursor);
        update();
        return;
    }
    const Vec2 moved = toPlane(event->position()) - drag_->from;
    drag_->moved = drag_->moved || moved.length() * zoom() >= 3;
    if (!drag_->moved) {
        return;
    }
    const Point by = moved.rounded();
    Rect area = drag_->part.area;
    if (drag_->resizes) {
        area.width = std::clamp(area.width + by.x, smallestSide, limits::screenSide);
        area.height = std::clamp(area.height + by.y, smallestSide, limits::screenSide);
    } else {
        const double reach = event->modifiers().testFlag(Qt::ControlModifier) ? -1 : snapReach / zoom();
        area = area.translated(by);
        drag_->across = snapAlong(&Rect::x, &Rect::width, area, drag_->guides, reach);
        drag_->down = snapAlong(&Rect::y, &Rect::height, area, drag_->guides, reach);
        area = area.translated({drag_->across.shift, drag_->down.shift});
        // What left the screen could not be picked up again.
        area.x = std::clamp(area.x, smallestSide - area.width, picture_.size().x - smallestSide);
        area.y = std::clamp(area.y, smallestSide - area.height, picture_.size().y - smallestSide);
    }
    drag_->gesture.replace([&](const Project& project) {
        return withPartAt(project, focus_.levelName(), drag_->part, area, !drag_->resizes);
    });
    update();
}

void ScreenView::mouseReleaseEvent(QMouseEvent* event) {
    if (drag_ && event->button() == Qt::LeftButton) {
        std::exchange(drag_, {})->gesture.commit();
        update();
    }
}

bool ScreenView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && drag_ &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    return ZoomView::event(event);
}

void ScreenView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const Point way{int(key == Qt::Key_Right) - int(key == Qt::Key_Left),
                    int(key == Qt::Key_Down) - int(key == Qt::Key_Up)};
    const std::optional<ScreenPart> part = selectedPart();
    if (key == Qt::Key_Escape && drag_) {
        drag_.reset();
        update();
    } else if (part && way != Point{} && !drag_) {
        const Rect area =
            part->area.translated(way * (event->modifiers().testFlag(Qt::ShiftModifier) ? screenMargin : 1));
        focus_.workspace().edit(
            tr("Move on screen"),
            [&](const Project& project) {
                return withPartAt(project, focus_.levelName(), *part, area, false);
            },
            "nudge " + toQt(part->entity.text()));
    } else {
        ZoomView::keyPressEvent(event);
    }
}

} // namespace retake
