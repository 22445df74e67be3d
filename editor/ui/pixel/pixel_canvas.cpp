#include "editor/ui/pixel/pixel_canvas.h"

#include "editor/art/layers.h"
#include "editor/core/qt_types.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"

#include "editor/core/wording.h"
#include <QPaintEvent>
#include <QPainter>

namespace retake {
namespace {

using Kind = PixelToolKind;

bool differOnlyInPixels(const Easel& a, const Easel& b) {
    return a.image && b.image && a.area == b.area && a.colorKey == b.colorKey &&
           a.image->size() == b.image->size() && a.image->isIndexed() == b.image->isIndexed() &&
           a.image->palette() == b.image->palette();
}

} // namespace

PixelCanvas::PixelCanvas(PixelFocus& focus) : focus_(focus) {
    setObjectName("pixelCanvas");
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(60, 60);
    for (int kind = 0; kind <= int(Kind::Move); ++kind) {
        tools_[Kind(kind)] = makePixelTool(Kind(kind), focus);
    }

    connect(&focus, &PixelFocus::changed, this, &PixelCanvas::refresh);
    connect(&focus, &PixelFocus::choicesChanged, this, [this] {
        resting_.reset();
        cycle();
        trackPointer();
        update();
    });
    connect(&focus, &PixelFocus::selectionChanged, this, [this] {
        ants_ = RegionBorder(focus_.easel().selection);
        update();
        emit statusChanged();
    });
    connect(&focus.workspace(), &Workspace::changed, this, [this](const Change& change) {
        if (change.diff.touches(AssetKind::Palette)) {
            findCycles();
        }
        if (change.cause != Change::Cause::Edit) {
            resting_ = hovered();
            refresh();
        }
    });
    connect(this, &ZoomView::viewChanged, this, &PixelCanvas::refresh);

    antsTimer_.callOnTimeout(this, [this] {
        if (!focus_.easel().selection.isEmpty() && ants_.isLight()) {
            antsPhase_ = (antsPhase_ + 1) % 8;
            updatePlane(fromQt(focus_.easel().selection.boundingRect()));
        }
    });
    cycleTimer_.callOnTimeout(this, &PixelCanvas::cycle);
    clock_.start();
}

Rect PixelCanvas::extent() const {
    const Point size = focus_.easel().area.size();
    return focus_.easel().wraps ? Rect::at(Point{} - size, size * 3) : Rect::at({}, size);
}

void PixelCanvas::fit() {
    constexpr double closest = 32;
    const Box bounds = contentBounds();
    const double room = std::min(std::max(1, width() - 2 * fitMargin()) / std::max(1.0, bounds.size().x),
                                 std::max(1, height() - 2 * fitMargin()) / std::max(1.0, bounds.size().y));
    // In a narrow view, half of each neighbour is enough to judge the seams.
    const double closer = focus_.easel().wraps && room < 8 ? 1.5 : 1;
    const double device = std::min(room * closer, closest) * devicePixelRatioF();
    setView(bounds.center(), (device < 1 ? device : std::floor(device)) / devicePixelRatioF());
    fitted_ = {viewport().min, zoom()};
}

void PixelCanvas::setOnionSkins(std::vector<OnionSkin> skins) {
    const auto same = [](const OnionSkin& a, const OnionSkin& b) {
        return a.area == b.area && a.tint == b.tint;
    };
    if (!std::ranges::equal(skins, skins_, same)) {
        skins_ = std::move(skins);
        update();
    }
}

void PixelCanvas::setGrid(const std::optional<Sheet>& grid) {
    grid_ = grid;
    update();
    emit statusChanged();
}

void PixelCanvas::chooseMarkTool(MarkTool* tool) {
    markTool_ = tool;
    trackPointer();
    update();
}

QString PixelCanvas::hint() const {
    return markTool_ ? markTool_->hint() : tool().hint();
}

std::optional<Point> PixelCanvas::hovered() const {
    return mouse_ ? std::optional(toPlane(*mouse_).floored()) : std::nullopt;
}

Pointer PixelCanvas::pointer() const {
    return {toPlane(mouse_.value_or(QPointF())), zoom(), button_, modifiers_};
}

PixelTool& PixelCanvas::tool() const {
    const Kind chosen = focus_.choices().tool;
    const bool lends = chosen < Kind::Select && mouse_ && !drag_;
    return *tools_.at(lends && modifiers_ == Qt::AltModifier       ? Kind::Picker
                      : lends && modifiers_ == Qt::ControlModifier ? Kind::Move
                                                                   : chosen);
}

Ptr<Image> PixelCanvas::previewed() const {
    const Easel& easel = focus_.easel();
    if (!hovers() || markTool_ || resting_ == hovered()) {
        return easel.image;
    }
    try {
        std::optional<Image> pixels = tool().preview(pointer());
        return pixels ? share(withLayerPixels(*easel.image, easel.layer, std::move(*pixels))) : easel.image;
    } catch (const Failure&) {
        // A click will say why.
        return easel.image;
    }
}

void PixelCanvas::refresh() {
    if (std::exchange(shownExtent_, extent()) != extent()) {
        fit();
    }
    const Easel before = std::exchange(shown_, focus_.easel());
    shown_.image = previewed();
    if (before.name != shown_.name) {
        findCycles();
    }
    if (!isVisible() || !differOnlyInPixels(before, shown_)) {
        cycle();
        update();
    } else if (before.image != shown_.image) {
        for (const OnionSkin& skin : skins_) {
            if (!changedAreas(*before.image, *shown_.image, skin.area).empty()) {
                update();
            }
        }
        const int reach = shown_.wraps ? 1 : 0;
        for (const Rect changed : changedAreas(*before.image, *shown_.image, shown_.area)) {
            for (int copy = 0; copy < (2 * reach + 1) * (2 * reach + 1); ++copy) {
                const Point shift{(copy % 3 - reach) * shown_.area.width,
                                  (copy / 3 - reach) * shown_.area.height};
                updatePlane(changed.translated(shift - shown_.area.topLeft()));
            }
        }
    }
    const bool brushes =
        hovers() || (drag_ && mouse_ && focus_.choices().tool <= Kind::Eraser && shown_.image);
    const QRegion tip = brushes && !markTool_ ? tool().tip(pointer()) : QRegion();
    if (tip != tip_) {
        updatePlane(fromQt(std::exchange(tip_, tip).boundingRect()));
        updatePlane(fromQt(tip_.boundingRect()));
    }
    emit statusChanged();
}

void PixelCanvas::updatePlane(Rect pixels) {
    if (!pixels.empty()) {
        const QRectF screen(toScreen(Box::of(pixels).min), toScreen(Box::of(pixels).max));
        update(screen.adjusted(-3, -3, 3, 3).intersected(rect()).toAlignedRect());
    }
}

void PixelCanvas::findCycles() {
    const Project& project = focus_.workspace().project();
    const auto* palette = project.find<Palette>(paletteOfImage(project, focus_.easel().name));
    cycles_ = palette ? palette->props->ranges : std::vector<ColorRange>();
    std::erase_if(cycles_, [](const ColorRange& range) { return range.cycle == CycleMode::Off; });
    cycle();
    emit statusChanged();
}

void PixelCanvas::cycle() {
    const Ptr<Image>& image = focus_.easel().image;
    const bool runs = isVisible() && image && image->isIndexed() && focus_.choices().cycles && hasCycles();
    if (runs != cycleTimer_.isActive()) {
        runs ? cycleTimer_.start(1000 / ticksPerSecond) : cycleTimer_.stop();
    }
    std::vector<Color> colors;
    if (runs) {
        colors = cycled(image->palette(), cycles_, clock_.elapsed() * ticksPerSecond / 1000);
    }
    if (colors != cycled_) {
        cycled_ = std::move(colors);
        updatePlane(extent());
    }
}

void PixelCanvas::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.fillRect(event->rect(), theme().canvas);
    if (!shown_.image) {
        return;
    }
    const Overlay marks = overlay(painter);
    const Image& image = *shown_.image;
    const std::vector<Color>& palette = cycled_.empty() ? image.palette() : cycled_;
    paintChecker(painter, marks.toScreen(contentBounds()).intersected(rect()).toRect());
    const QRegion parts = event->region().rectCount() <= 32 ? event->region() : event->rect();
    for (const QRect& part : parts) {
        for (const OnionSkin& skin : skins_) {
            const Rect area = skin.area.intersected(image.rect());
            PixelPicture{image, area, Rect::at({}, area.size()), shown_.colorKey, palette, skin.tint}.paint(
                marks, part);
        }
        PixelPicture{image, shown_.area, extent(), shown_.colorKey, palette}.paint(marks, part);
    }
    paintGuides(marks);
    ants_.paint(marks, event->rect(), antsBrush(antsPhase_));
    if (zoom() * tip_.boundingRect().width() >= 6) {
        const RegionBorder border(tip_);
        border.paint(marks, event->rect(), QColor(0, 0, 0, 60), 3);
        border.paint(marks, event->rect(), QColor(255, 255, 255, 190));
    }
    for (const std::unique_ptr<MarkTool>& each : markTools_) {
        painter.save();
        each->paint(marks, each.get() == markTool_, hovers() ? std::optional(pointer()) : std::nullopt);
        painter.restore();
    }
    if (!markTool_) {
        tools_.at(focus_.choices().tool)->paint(marks);
    }
    if (drag_) {
        drag_->paint(marks);
    }
}

void PixelCanvas::paintGuides(const Overlay& overlay) const {
    QPainter& painter = overlay.painter;
    const PixelChoices& choices = focus_.choices();
    if (choices.pixelGrid) {
        paintSheetLines(overlay, {{1, 1}}, {}, extent(), QColor(128, 128, 128, 70));
    }
    if (choices.tileGrid && grid_) {
        paintSheetLines(overlay, *grid_, Point{} - shown_.area.topLeft(), shown_.bounds(),
                        QColor(80, 170, 255, 150));
    }
    const QRect limit = rect().adjusted(-32, -32, 32, 32);
    const QRectF area = overlay.toScreen(Box::of(shown_.bounds()));
    if (choices.wraps) {
        // Only the corners, as lines would hide the seams.
        for (const QPointF corner :
             {area.topLeft(), area.topRight(), area.bottomLeft(), area.bottomRight()}) {
            for (const QPointF arm : {QPointF(5, 0), QPointF(0, 5)}) {
                overlay.outline(QPolygonF({corner - arm, corner + arm}), Qt::white, 0, false);
            }
        }
    }
    const QRect reach = area.adjusted(-10, -10, 10, 10).intersected(limit).toRect();
    const QPoint middle = area.center().toPoint();
    if (choices.mirrorX) {
        painter.fillRect(middle.x(), reach.y(), 1, reach.height(), overlay.accent);
    }
    if (choices.mirrorY) {
        painter.fillRect(reach.x(), middle.y(), reach.width(), 1, overlay.accent);
    }
}

} // namespace retake
