#include "editor/ui/tileset/sheet_preview.h"

#include "editor/core/images.h"
#include "editor/core/qt_types.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"

#include <QMouseEvent>
#include <QPainter>

namespace retake {

void SheetPreview::showTileset(const NewTileset& wanted) {
    const NewTileset old = std::exchange(wanted_, wanted);
    if (old.images != wanted.images || old.colorKey != wanted.colorKey) {
        arrange();
    }
    if (old.images != wanted.images) {
        zoomToFit();
    }
    update();
}

void SheetPreview::arrange() {
    constexpr int gap = 4;
    const auto columns = std::size_t(std::ceil(std::sqrt(double(wanted_.images.size()))));
    pictures_.clear();
    bounds_ = {};
    Point next;
    for (const Ptr<AssetSlot>& slot : wanted_.images) {
        if (!pictures_.empty() && pictures_.size() % columns == 0) {
            next = {0, bounds_.bottom() + gap};
        }
        const auto image = std::static_pointer_cast<const Image>(slot->asset());
        const Rect place = Rect::at(next, image->size());
        pictures_.push_back({image, toQImage(Art{image, image->rect(), wanted_.colorKey}), place});
        bounds_ = bounds_.united(place);
        next.x = place.right() + gap;
    }
}

void SheetPreview::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().canvas);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom() < 1);
    const Overlay marks = overlay(painter);
    for (const Picture& picture : pictures_) {
        const QRectF area = marks.toScreen(Box::of(picture.place));
        paintChecker(painter, area);
        painter.drawImage(area, picture.keyed);
    }
    if (wanted_.kind == TilesetKind::Sheet && !pictures_.empty()) {
        paintCuts(marks);
    }
}

void SheetPreview::paintCuts(const Overlay& overlay) const {
    const Sheet& sheet = wanted_.sheet;
    const Point count = sheet.count(bounds_.size());
    const QRectF all = overlay.toScreen(contentBounds());
    QColor unused = theme().canvas;
    unused.setAlpha(210);
    QColor line = overlay.accent;
    line.setAlpha(std::min(sheet.size.x, sheet.size.y) * zoom() >= 6 ? 150 : 0);

    for (const bool columns : {true, false}) {
        const auto strip = [&](double from, double to) {
            return columns ? QRectF(from, all.top(), to - from, all.height())
                           : QRectF(all.left(), from, all.width(), to - from);
        };
        double end = columns ? all.left() : all.top();
        for (int index = 0; index < (columns ? count.x : count.y); ++index) {
            const QRectF tile = overlay.toScreen(Box::of(sheet.rectOf({index, index})));
            const double start = columns ? tile.left() : tile.top();
            overlay.painter.fillRect(strip(end, start), unused);
            overlay.painter.fillRect(strip(start, start + 1), line);
            end = columns ? tile.right() : tile.bottom();
            if (sheet.spacing > 0 || index + 1 == (columns ? count.x : count.y)) {
                overlay.painter.fillRect(strip(end - 1, end), line);
            }
        }
        overlay.painter.fillRect(strip(end, columns ? all.right() : all.bottom()), unused);
    }
}

void SheetPreview::mousePressEvent(QMouseEvent* event) {
    const Point pixel = toPlane(event->position()).floored();
    const auto under = std::find_if(pictures_.begin(), pictures_.end(),
                                    [&](const Picture& picture) { return picture.place.contains(pixel); });
    if (event->button() == Qt::LeftButton && under != pictures_.end()) {
        clicked(under->image->pixel(pixel - under->place.topLeft()));
    }
}

} // namespace retake
