#include "editor/ui/tileset/terrain_pictures.h"

#include "editor/core/qt_types.h"
#include "editor/ui/common/theme.h"

#include "editor/core/wording.h"
#include <QPainter>

namespace retake {
namespace {

constexpr int pictureSide = 24;
constexpr int pitch = 32;
constexpr int mostPictures = 256;
constexpr int mostRows = 4;

} // namespace

MarkPainter::MarkPainter(const TerrainSet& set, const Grid& grid)
    : terrains_(set.terrains), cellSize_(grid.cellRect({}).size()), regions_(markRegions(set.kind, grid)) {
    for (const MarkRegion& region : regions_) {
        for (std::size_t index = 0; index < region.outline.size(); ++index) {
            const Vec2 from = region.outline[index];
            const Vec2 to = region.outline[(index + 1) % region.outline.size()];
            const Vec2 outwards = Vec2{to.y - from.y, from.x - to.x} * 0.01;
            borders_.push_back(
                {region.mark, markAt(set.kind, grid, (from + to) / 2 + outwards).value_or(-1), from, to});
        }
    }
}

QColor MarkPainter::colorOf(int terrain) const {
    return terrain <= int(terrains_.size()) ? toQt(terrains_[terrain - 1].color) : theme().faint;
}

QPointF MarkPainter::toScreen(const QRectF& cell, Vec2 point) const {
    return cell.topLeft() +
           QPointF(point.x * cell.width() / cellSize_.x, point.y * cell.height() / cellSize_.y);
}

std::vector<QPolygonF> MarkPainter::regions(const QRectF& cell, int mark) const {
    std::vector<QPolygonF> polygons;
    for (const MarkRegion& region : regions_) {
        if (mark < 0 || mark == region.mark) {
            QPolygonF& polygon = polygons.emplace_back();
            for (const Vec2 corner : region.outline) {
                polygon.append(toScreen(cell, corner));
            }
        }
    }
    return polygons;
}

void MarkPainter::paint(QPainter& painter, const QRectF& cell, const Marks& marks, double opacity) const {
    // Smoothed edges would leave seams between regions.
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    const std::vector<QPolygonF> polygons = regions(cell);
    for (std::size_t index = 0; index < polygons.size(); ++index) {
        if (const int terrain = marks[regions_[index].mark]; terrain != 0) {
            QColor fill = colorOf(terrain);
            fill.setAlphaF(float(opacity));
            painter.setBrush(fill);
            painter.drawPolygon(polygons[index]);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Border& border : borders_) {
        if (marks[border.mark] != 0 && border.beyond >= 0 && marks[border.beyond] != marks[border.mark]) {
            painter.setPen(QPen(colorOf(marks[border.mark]), 1.25));
            painter.drawLine(toScreen(cell, border.from), toScreen(cell, border.to));
        }
    }
}

MissingList::MissingList() {
    setObjectName("missing");
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::NoFocus);
    setIconSize({pictureSide, pictureSide});
    setGridSize({pitch, pitch});
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setToolTip(tr("Click a combination to give it to the selected tile"));
}

void MissingList::showSet(const TerrainSet* set, const Grid& grid) {
    missing_ = set ? missingCombinations(*set, grid) : std::vector<Marks>();
    const int shown = std::min(int(missing_.size()), mostPictures);
    while (count() > shown) {
        delete takeItem(count() - 1);
    }
    const MarkPainter marks(set ? *set : TerrainSet(), grid);
    const QRectF cell(0, 0, pictureSide, pictureSide);
    for (int row = 0; row < shown; ++row) {
        QPixmap picture(iconSize() * devicePixelRatioF());
        picture.setDevicePixelRatio(devicePixelRatioF());
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().line);
        for (const QPolygonF& region : marks.regions(cell)) {
            painter.drawPolygon(region);
        }
        marks.paint(painter, cell, missing_[row], 1);
        painter.end();
        (row < count() ? item(row) : new QListWidgetItem(this))->setIcon(picture);
    }
    fitRows();
}

void MissingList::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    fitRows();
}

void MissingList::fitRows() {
    // The list keeps room for its scroll bar whether or not it shows one.
    const int columns = std::max(1, (width() - 12) / pitch);
    setFixedHeight(std::min((count() + columns - 1) / columns, mostRows) * pitch + 4);
}

} // namespace retake
