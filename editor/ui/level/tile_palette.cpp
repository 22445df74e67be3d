#include "editor/ui/level/tile_palette.h"

#include <QScrollBar>
#include <QWheelEvent>

namespace retake {
namespace {

// In screen points.
constexpr int barWidth = 10;
constexpr double smallestTile = 14;
constexpr double largestTile = 48;

} // namespace

TilePalette::TilePalette()
    : across_(new QScrollBar(Qt::Horizontal, this)), down_(new QScrollBar(Qt::Vertical, this)) {
    connect(this, &ZoomView::viewChanged, this, &TilePalette::keepInside);
    for (const QScrollBar* bar : {across_, down_}) {
        connect(bar, &QScrollBar::valueChanged, this, [this] {
            if (!adjusting_) {
                centerOn(Vec2::of({across_->value(), down_->value()}) / zoom() + viewport().size() / 2);
            }
        });
    }
}

void TilePalette::present(const Project& project, const std::string& tileset) {
    const std::pair before(tilesetName(), contentBounds());
    showTileset(project, tileset);
    if (before != std::pair(tilesetName(), contentBounds())) {
        zoomedByHand_ = false;
        fitWidth();
        centerOn({});
    }
}

void TilePalette::markBlock(Rect block) {
    if (block != this->block()) {
        setBlock(block);
        if (!block.empty()) {
            ensureVisible(boxOf(block.topLeft()));
        }
    }
}

bool TilePalette::event(QEvent* event) {
    if (event->type() == QEvent::Wheel) {
        const auto* wheel = static_cast<QWheelEvent*>(event);
        zoomedByHand_ = zoomedByHand_ || wheel->modifiers().testFlag(Qt::ControlModifier);
        if (wheel->modifiers() == Qt::NoModifier) {
            centerOn(viewport().center() -
                     Vec2::of({wheel->angleDelta().x(), wheel->angleDelta().y()}) / 3 / zoom());
            return true;
        }
    }
    if (event->type() == QEvent::Resize) {
        across_->setGeometry(0, height() - barWidth, width() - barWidth, barWidth);
        down_->setGeometry(width() - barWidth, 0, barWidth, height());
        if (!zoomedByHand_) {
            fitWidth();
        }
    }
    return TilePicker::event(event);
}

void TilePalette::fitWidth() {
    if (tiles().empty()) {
        return;
    }
    const double tile = contentBounds().size().x / tiles().width;
    const double shown = std::clamp(double(width() - barWidth) / tiles().width, smallestTile, largestTile);
    const double fitted = shown / tile;
    setView(viewport().min + Vec2::of({width(), height()}) / 2 / fitted, fitted);
}

void TilePalette::keepInside() {
    if (std::exchange(adjusting_, true)) {
        return;
    }
    const Point content = (contentBounds().size() * zoom()).rounded();
    const Point corner = (viewport().min * zoom()).rounded();
    const auto follow = [](QScrollBar& bar, int length, int room, int position) {
        bar.setRange(0, length > room ? length - room + barWidth : 0);
        bar.setPageStep(room);
        bar.setValue(position);
        bar.setVisible(length > room);
    };
    follow(*across_, content.x, width(), corner.x);
    follow(*down_, content.y, height(), corner.y);
    if (const Point inside{across_->value(), down_->value()}; inside != corner) {
        centerOn(Vec2::of(inside) / zoom() + viewport().size() / 2);
    }
    adjusting_ = false;
}

} // namespace retake
