#include "editor/ui/palette/art_preview.h"

#include "editor/art/color_keys.h"
#include "editor/core/images.h"
#include "editor/core/qt_types.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/palette/parts.h"

#include "editor/core/wording.h"
#include <QMouseEvent>
#include <QPainter>

namespace retake {
namespace {

constexpr int gap = 4;

bool haveSameIndices(const Image& a, const Image& b) {
    return a.isIndexed() && b.isIndexed() && a.size() == b.size() && Image::differences(a, b).empty();
}

Color dimmed(Color color) {
    return Color::of(color.red() / 2, color.green() / 2, color.blue() / 2, color.alpha() / 5);
}

} // namespace

ArtPreview::ArtPreview(QString advice) : advice_(std::move(advice)) {
    setObjectName("preview");
    setMinimumSize(120, 90);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    clock_.setInterval(16);
    connect(&clock_, &QTimer::timeout, this, &ArtPreview::recolor);
}

void ArtPreview::setImages(const std::vector<Ptr<Image>>& images, std::vector<std::vector<Color>> keys) {
    shown_.resize(images.size());
    keys.resize(images.size());
    for (std::size_t index = 0; index < images.size(); ++index) {
        shown_[index].keys = std::move(keys[index]);
        const Ptr<Image> old = std::exchange(shown_[index].image, images[index]);
        if (!old || (old != images[index] && !haveSameIndices(*old, *images[index]))) {
            shown_[index].picture = toQImage(*images[index]);
        }
    }
    arrange();
    recolor();
    update();
}

void ArtPreview::setColors(std::vector<Color> colors, std::vector<ColorRange> ranges) {
    colors_ = std::move(colors);
    ranges_ = std::move(ranges);
    recolor();
}

void ArtPreview::setHighlighted(Entries entries) {
    highlighted_ = std::move(entries);
    recolor();
}

/// In rows that make the whole about twice as wide as it is high.
void ArtPreview::arrange() {
    double pixels = 0;
    int rowWidth = 0;
    for (const Shown& each : shown_) {
        pixels += double(each.image->size().x + gap) * (each.image->size().y + gap);
        rowWidth = std::max(rowWidth, each.image->size().x);
    }
    rowWidth = std::max(rowWidth, int(std::sqrt(2.5 * pixels)));
    Point next;
    Rect bounds;
    for (Shown& each : shown_) {
        if (next.x + each.image->size().x > rowWidth) {
            next = {0, bounds.height + gap};
        }
        each.area = Rect::at(next, each.image->size());
        next.x = each.area.right() + gap;
        bounds = {0, 0, std::max(bounds.width, each.area.right()),
                  std::max(bounds.height, each.area.bottom())};
    }
    if (std::exchange(bounds_, bounds) != bounds) {
        zoomToFit();
    }
}

void ArtPreview::recolor() {
    const auto isStill = [](const ColorRange& range) { return range.cycle == CycleMode::Off; };
    if (!isVisible() || std::ranges::all_of(ranges_, isStill)) {
        clock_.stop();
    } else if (!clock_.isActive()) {
        clock_.start();
    }
    const std::vector<Color> now = cycled(colors_, ranges_, previewTick());
    for (Shown& each : shown_) {
        const std::vector<Color>& colors = now.empty() ? each.image->palette() : now;
        QList<QRgb> table(mostPaletteColors);
        for (int entry = 0; entry < std::min(int(colors.size()), mostPaletteColors); ++entry) {
            // As in the game, an entry keeps its own alpha.
            const Color own = each.image->colorOf(entry);
            const Color color{(colors[entry].argb & 0xffffff) |
                              (isKeyed(own, each.keys) ? 0 : own.argb & 0xff000000)};
            table[entry] =
                (highlighted_.empty() || highlighted_.contains(entry) ? color : dimmed(color)).argb;
        }
        if (each.image->isIndexed() && table != each.picture.colorTable()) {
            each.picture.setColorTable(table);
            update();
        }
    }
}

void ArtPreview::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().canvas);
    if (shown_.empty()) {
        painter.setPen(theme().faint);
        painter.drawText(rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap, advice_);
    }
    const Overlay plane = overlay(painter);
    for (const Shown& each : shown_) {
        if (const Rect seen = viewport().covering().intersected(each.area); !seen.empty()) {
            paintChecker(painter, plane.toScreen(Box::of(seen)));
            painter.drawImage(plane.toScreen(Box::of(seen)), each.picture,
                              toQt(seen).translated(-each.area.x, -each.area.y));
        }
    }
}

void ArtPreview::mousePressEvent(QMouseEvent* event) {
    const Point at = toPlane(event->position()).floored();
    const auto hit = std::ranges::find_if(shown_, [at](const Shown& each) { return each.area.contains(at); });
    if (event->button() == Qt::LeftButton && hit != shown_.end() && hit->image->isIndexed()) {
        emit entryClicked(int(hit->image->texel(at - Point{hit->area.x, hit->area.y})), event->modifiers());
    }
}

} // namespace retake
