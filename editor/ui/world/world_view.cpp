#include "editor/ui/world/world_view.h"

#include "editor/core/qt_types.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/thumbnails.h"

#include "editor/core/wording.h"
#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace retake {
namespace {

// In screen points.
constexpr double snapReach = 10;
constexpr double handleRadius = 11;
constexpr double handleDistance = 22;

void paintMeeting(const Overlay& overlay, const Meeting& meeting) {
    QPainter& painter = overlay.painter;
    const QRectF common = overlay.toScreen(Box::of(meeting.common));
    if (!meeting.isPassage()) {
        painter.fillRect(common, QBrush(theme().error, Qt::BDiagPattern));
        overlay.outline(common, theme().error, 0.25);
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().success, 3, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(common.topLeft(), common.bottomRight());
    if (common.width() + common.height() > 40) {
        painter.translate(common.center());
        painter.rotate(meeting.common.width == 0 ? 0 : 90);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().success);
        painter.drawRoundedRect(QRectF(-12, -8, 24, 16), 8, 8);
        painter.setBrush(theme().canvas);
        for (const double way : {-1, 1}) {
            painter.drawPolygon(QPolygonF({{way * 2, -4}, {way * 8, 0}, {way * 2, 4}}));
        }
    }
    painter.restore();
}

} // namespace

WorldView::WorldView(Thumbnails& thumbnails) : thumbnails_(thumbnails) {
    setAccessibleName(tr("World"));
    connect(&thumbnails, &Thumbnails::changed, this, [this] { update(); });
}

void WorldView::showLevels(std::vector<WorldLevel> levels, std::string firstLevel) {
    levels_ = std::move(levels);
    firstLevel_ = std::move(firstLevel);
    select(selection_);
    update();
}

const WorldLevel* WorldView::find(const std::string& name) const {
    const auto found = std::ranges::find(levels_, name, &WorldLevel::name);
    return found == levels_.end() ? nullptr : &*found;
}

void WorldView::select(LevelNames names) {
    std::erase_if(names, [this](const std::string& name) { return !find(name); });
    if (names != selection_) {
        selection_ = std::move(names);
        update();
        emit selectionChanged();
    }
}

void WorldView::offer(const WorldLevel& level, QPointF screen, Qt::KeyboardModifiers modifiers) {
    offered_.reset();
    if (QRectF(rect()).contains(screen)) {
        offered_ = level.movedBy(shiftOf(level, toPlane(screen) - Box::of(level.area).center(), modifiers));
    }
    update();
}

std::optional<WorldLevel> WorldView::takeOffer() {
    update();
    return std::exchange(offered_, std::nullopt);
}

std::vector<WorldView::Handle> WorldView::handles() const {
    const WorldLevel* level = selection_.size() == 1 ? find(*selection_.begin()) : nullptr;
    std::vector<Handle> all;
    if (!level || level->endless || offered_ || (drag_ && drag_->begun)) {
        return all;
    }
    const Box box = Box::of(level->area);
    for (const Point side : {Point{-1, 0}, Point{1, 0}, Point{0, -1}, Point{0, 1}}) {
        const Rect beyond = level->area.translated(shiftBeside(*level, level->area, side));
        if (std::ranges::none_of(levels_,
                                 [&](const WorldLevel& other) { return other.area.intersects(beyond); })) {
            const Vec2 edge = box.center() + Vec2{side.x * box.size().x, side.y * box.size().y} / 2;
            all.push_back({side, toScreen(edge) + QPointF(toQt(side)) * handleDistance});
        }
    }
    return all;
}

Box WorldView::contentBounds() const {
    Rect bounds;
    for (const WorldLevel& level : levels_) {
        bounds = bounds.united(level.area);
    }
    // A lone level gets room for neighbours, and an empty world room for its first levels.
    const Box box = Box::of(bounds.empty() ? Level().bounds() : bounds);
    return levels_.size() > 1 ? box : Box::around(box.center(), box.size() * 2.5);
}

const WorldLevel* WorldView::levelAt(QPointF screen) const {
    const WorldLevel* top = nullptr;
    for (const WorldLevel& level : levels_) {
        if (Box::of(level.area).contains(toPlane(screen)) &&
            (!top || selection_.contains(level.name) || !selection_.contains(top->name))) {
            top = &level;
        }
    }
    return top;
}

std::optional<Point> WorldView::handleAt(QPointF screen) const {
    for (const Handle& handle : handles()) {
        if (fromQt(handle.center - screen).length() <= handleRadius + 2) {
            return handle.side;
        }
    }
    return std::nullopt;
}

Point WorldView::shiftOf(const WorldLevel& level, Vec2 wanted, Qt::KeyboardModifiers modifiers) const {
    if (modifiers.testFlag(Qt::ControlModifier)) {
        return wanted.rounded();
    }
    std::vector<WorldLevel> fixed = levels_;
    std::erase_if(fixed, [this](const WorldLevel& each) { return drag_ && selection_.contains(each.name); });
    return snappedShift(level, wanted, fixed, snapReach / zoom());
}

std::vector<WorldLevel> WorldView::shownLevels() const {
    std::vector<WorldLevel> shown;
    for (const bool selected : {false, true}) {
        for (const WorldLevel& level : levels_) {
            if (selection_.contains(level.name) == selected) {
                shown.push_back(level.movedBy(selected && drag_ ? drag_->shift : Point()));
            }
        }
    }
    if (offered_) {
        shown.push_back(*offered_);
    }
    return shown;
}

void WorldView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().canvas);
    paintDots(painter);
    const Overlay marks = overlay(painter);
    std::vector<WorldLevel> shown = shownLevels();
    if (shown.empty()) {
        painter.setPen(theme().faint);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Levels that touch in a world lead into each other.\n"
                            "Drag a level up from below, or double-click here for a new one."));
    }
    std::erase_if(shown,
                  [&](const WorldLevel& level) { return !Box::of(level.area).overlaps(marks.viewport); });
    for (const WorldLevel& level : shown) {
        paintPicture(marks, level);
    }
    for (const WorldLevel& level : shown) {
        if (selection_.contains(level.name) || !find(level.name)) {
            marks.outline(marks.toScreen(Box::of(level.area)), theme().accent);
        }
    }
    for (const Meeting& meeting : meetingsOf(shown)) {
        paintMeeting(marks, meeting);
    }
    for (const WorldLevel& level : shown) {
        paintTag(marks, level);
    }
    if (drag_ && drag_->begun && drag_->grabbed.empty()) {
        marks.outline(marks.toScreen(Box::spanning(drag_->from, drag_->to)), theme().accent, 0.1);
    }

    painter.setRenderHint(QPainter::Antialiasing);
    for (const Handle& handle : handles()) {
        const bool hovered = handle.side == hoveredHandle_;
        painter.setPen(theme().accent);
        painter.setBrush(hovered ? theme().accent : theme().panel);
        painter.drawEllipse(handle.center, handleRadius, handleRadius);
        icon("add", hovered ? theme().onAccent : theme().text)
            .paint(&painter, QRect(handle.center.toPoint() - QPoint(8, 8), QSize(16, 16)));
    }
}

void WorldView::paintDots(QPainter& painter) const {
    const double step = std::exp2(std::ceil(std::log2(std::max(16.0, 28 / zoom()))));
    const Box seen = viewport();
    const Point first = (seen.min / step).floored();
    const Point last = (seen.max / step).floored();
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            painter.fillRect(QRect(toScreen(Vec2::of({x, y}) * step).toPoint(), QSize(2, 2)), theme().line);
        }
    }
}

void WorldView::paintPicture(const Overlay& overlay, const WorldLevel& level) const {
    QPainter& painter = overlay.painter;
    const QRectF box = overlay.toScreen(Box::of(level.area));
    const QImage picture = thumbnails_.get({AssetKind::Level, level.name});
    painter.fillRect(box, theme().panel);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, box.width() < 2 * picture.width());
    painter.drawImage(box, picture);
    painter.setPen(QPen(theme().faint, 1, level.endless ? Qt::DashLine : Qt::SolidLine));
    painter.drawRect(level.endless ? box & QRectF(rect()).adjusted(-2, -2, 2, 2) : box);
}

void WorldView::paintTag(const Overlay& overlay, const WorldLevel& level) const {
    const QRectF box = overlay.toScreen(Box::of(level.area)) & QRectF(rect());
    const bool first = level.name == firstLevel_;
    const QString whole = toQt(level.name) + (level.endless ? tr(" · endless") : "");
    const QString text =
        fontMetrics().elidedText(whole, Qt::ElideRight, int(box.width()) - (first ? 44 : 20));
    if (box.height() >= 26 && box.width() >= 44) {
        const QSizeF size = fontMetrics().size(0, text) + QSize(12, 4);
        overlay.label(box.topLeft() + QPointF(4 + size.width() / 2, 4 + size.height()), text);
    }
    if (first) {
        const QPointF center = overlay.toScreen(Box::of(level.area)).topRight() + QPointF(-13, 13);
        overlay.painter.save();
        overlay.painter.setRenderHint(QPainter::Antialiasing);
        overlay.painter.setPen(Qt::NoPen);
        overlay.painter.setBrush(theme().accent);
        overlay.painter.drawEllipse(center, 9, 9);
        icon("play", theme().onAccent)
            .paint(&overlay.painter, QRect(center.toPoint() - QPoint(6, 6), QSize(12, 12)));
        overlay.painter.restore();
    }
}

bool WorldView::event(QEvent* event) {
    if (const auto* key = dynamic_cast<QKeyEvent*>(event); key && drag_ && key->key() == Qt::Key_Escape) {
        if (event->type() == QEvent::KeyPress) {
            drag_.reset();
            update();
        }
        event->accept();
        return true;
    }
    return ZoomView::event(event);
}

void WorldView::mousePressEvent(QMouseEvent* event) {
    const bool left = event->button() == Qt::LeftButton;
    const std::optional<Point> side = left ? handleAt(event->position()) : std::nullopt;
    drag_.reset();
    pressedHandle_ = side.has_value();
    if (side) {
        emit neighbourAsked(*side);
        return;
    }
    const WorldLevel* level = levelAt(event->position());
    const std::string name = level ? level->name : "";
    LevelNames names = selection_;
    if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        if (names.erase(name) == 0) {
            names.insert(name);
        }
    } else if (!names.contains(name)) {
        names = {name};
    }
    select(std::move(names));
    if (left && (!level || selection_.contains(name))) {
        drag_ = {toPlane(event->position()), toPlane(event->position()), name};
    }
}

void WorldView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || pressedHandle_) {
        return;
    }
    drag_.reset();
    if (const WorldLevel* level = levelAt(event->position())) {
        emit openAsked(std::string(level->name));
    } else {
        emit levelAskedAt(toPlane(event->position()));
    }
}

void WorldView::mouseMoveEvent(QMouseEvent* event) {
    if (drag_) {
        drag_->to = toPlane(event->position());
        const Vec2 wanted = drag_->to - drag_->from;
        drag_->begun = drag_->begun || wanted.length() * zoom() >= QApplication::startDragDistance() / 2.0;
        if (const WorldLevel* grabbed = drag_->begun ? find(drag_->grabbed) : nullptr) {
            drag_->shift = shiftOf(*grabbed, wanted, event->modifiers());
        }
        update();
    } else if (const std::optional<Point> side = handleAt(event->position()); side != hoveredHandle_) {
        hoveredHandle_ = side;
        setToolTip(side ? tr("Add a level on this side") : "");
        update();
    }
}

void WorldView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Dragging> drag = std::exchange(drag_, std::nullopt);
    update();
    if (!drag) {
        return;
    }
    if (drag->shift != Point()) {
        emit moveAsked(drag->shift, false);
    } else if (drag->begun && drag->grabbed.empty()) {
        LevelNames names = selection_;
        for (const WorldLevel& level : levels_) {
            if (Box::of(level.area).overlaps(Box::spanning(drag->from, drag->to))) {
                names.insert(level.name);
            }
        }
        select(std::move(names));
    } else if (!drag->begun && !event->modifiers().testFlag(Qt::ShiftModifier)) {
        select({drag->grabbed});
    }
}

void WorldView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const Point way{int(key == Qt::Key_Right) - int(key == Qt::Key_Left),
                    int(key == Qt::Key_Down) - int(key == Qt::Key_Up)};
    if (way == Point() || selection_.empty() || drag_) {
        ZoomView::keyPressEvent(event);
        return;
    }
    const Point cell = find(*selection_.begin())->cellSize;
    emit moveAsked({way.x * cell.x, way.y * cell.y}, true);
}

} // namespace retake
