#include "editor/ui/common/tile_picker.h"

#include "editor/core/images.h"
#include "editor/core/qt_types.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"

#include <QMouseEvent>
#include <QPainter>

namespace retake {
namespace {

/// Redraws only the blocks that differ, and says where. Nothing when the two differ in more than their
/// pixels.
std::optional<Rect> patched(QImage& picture, const Image* before, const Ptr<Image>& after, Color colorKey) {
    if (!before || before->size() != after->size() || before->isIndexed() != after->isIndexed() ||
        before->palette() != after->palette()) {
        return std::nullopt;
    }
    Rect changed;
    QPainter painter(&picture);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    for (const Rect block : Image::differences(*before, *after)) {
        painter.drawImage(block.x, block.y, toQImage(Art{after, block, colorKey}));
        changed = changed.united(block);
    }
    return changed;
}

} // namespace

void TilePicker::showTileset(const Project& project, const std::string& tileset) {
    Ptr<Tileset> next = project.get<Tileset>(tileset);
    const bool sameImages = images_.sharesAllWith(project.assetsOf(AssetKind::Image));
    if (next == tileset_ && tileset == name_ && sameImages) {
        return;
    }
    std::map<std::string, Ptr<AssetSlot>> replaced;
    Project::Slots::forEachDifference(images_, project.assetsOf(AssetKind::Image),
                                      [&](auto, const Ptr<AssetSlot>& before, const Ptr<AssetSlot>& after) {
                                          replaced[(before ? before : after)->key().name] = before;
                                      });
    const auto isReplaced = [&](const TileProps& tile) { return replaced.contains(tile.image); };
    if (next && next == tileset_ && tileset == name_ && !replaced.contains(next->props->image) &&
        std::ranges::none_of(next->props->tiles, isReplaced)) {
        images_ = project.assetsOf(AssetKind::Image);
        return;
    }
    const bool sameSheet = !tiles_.empty() && collection_.empty() && next && tileset_ &&
                           next->props->image == tileset_->props->image &&
                           next->props->colorKey == tileset_->props->colorKey;
    const bool sameTileset = next == tileset_ && tileset == name_;
    std::optional<Rect> repainted;
    const Box oldBounds = contentBounds();
    const bool other = std::exchange(name_, tileset) != tileset;
    tileset_ = std::move(next);
    images_ = project.assetsOf(AssetKind::Image);
    collection_.clear();
    tiles_ = {};

    if (tileset_ && tileset_->props->kind == TilesetKind::Collection) {
        slot_ = {1, 1};
        for (const TileProps& tile : tileset_->props->tiles) {
            const QImage& art = collection_[tile.tile] = toQImage(tileArt(project, *tileset_, tile.tile));
            slot_ = {std::max(slot_.x, std::min(art.width(), 128)),
                     std::max(slot_.y, std::min(art.height(), 128))};
            tiles_ = tiles_.united(Rect::spanning({}, tile.tile));
        }
    } else if (const Ptr<Image> image = tileset_ ? project.get<Image>(tileset_->props->image) : nullptr) {
        const auto found = replaced.find(tileset_->props->image);
        if (sameSheet && found != replaced.end() && found->second) {
            repainted = patched(sheet_, static_cast<const Image*>(found->second->asset().get()), image,
                                tileset_->props->colorKey);
        }
        if (!sameSheet || (found != replaced.end() && !repainted)) {
            sheet_ = toQImage(Art{image, image->rect(), tileset_->props->colorKey})
                         .convertToFormat(QImage::Format_ARGB32_Premultiplied);
        }
        slot_ = tileset_->props->tileSize;
        tiles_ = Rect::at({}, tileset_->props->sheet().count(image->size()));
    }

    block_ = other ? Rect{} : block_.intersected(tiles_);
    if (other || contentBounds() != oldBounds) {
        zoomToFit();
    }
    if (sameTileset && repainted) {
        const Sheet sheet = tileset_->props->sheet();
        const auto tileOf = [&](Point pixel) {
            return Point{floorDiv(pixel.x - sheet.margin, slot_.x + sheet.spacing),
                         floorDiv(pixel.y - sheet.margin, slot_.y + sheet.spacing)};
        };
        const Box area = slotsOf(
            Rect::spanning(tileOf(repainted->topLeft()), tileOf({repainted->right(), repainted->bottom()}))
                .grown(1));
        update(QRectF(toScreen(area.min), toScreen(area.max)).adjusted(-2, -2, 2, 2).toAlignedRect());
    } else {
        update();
    }
}

void TilePicker::setBlock(Rect block) {
    block_ = block;
    update();
}

Box TilePicker::slotsOf(Rect tiles) const {
    return Box::of({tiles.x * slot_.x, tiles.y * slot_.y, tiles.width * slot_.x, tiles.height * slot_.y});
}

Box TilePicker::boxOf(Point tile) const {
    const Box slot = slotsOf(Rect::at(tile, {1, 1}));
    const auto found = collection_.find(tile);
    if (found == collection_.end() || found->second.isNull()) {
        return slot;
    }
    const Vec2 size = Vec2::of({found->second.width(), found->second.height()});
    return Box::around(slot.center(), size * std::min({1.0, slot_.x / size.x, slot_.y / size.y}));
}

std::optional<Point> TilePicker::tileAt(QPointF screen) const {
    const Point tile = nearestTile(screen);
    const bool exists =
        contentBounds().contains(toPlane(screen)) && (collection_.empty() || collection_.contains(tile));
    return exists ? std::optional(tile) : std::nullopt;
}

Point TilePicker::nearestTile(QPointF screen) const {
    const Point pixel = toPlane(screen).floored();
    return {std::max(0, std::min(floorDiv(pixel.x, slot_.x), tiles_.width - 1)),
            std::max(0, std::min(floorDiv(pixel.y, slot_.y), tiles_.height - 1))};
}

Box TilePicker::contentBounds() const {
    return slotsOf(tiles_);
}

void TilePicker::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().canvas);
    if (!tiles_.empty()) {
        const Overlay marks = overlay(painter);
        paintChecker(painter, marks.toScreen(contentBounds()));
        paintArt(marks);
        paintMarks(marks);
    }
}

void TilePicker::paintArt(const Overlay& overlay) const {
    QPainter& painter = overlay.painter;
    const Rect seen = Rect::spanning(nearestTile({}), nearestTile(QPointF(width(), height())));
    const Sheet sheet = tileset_->props->sheet();
    const bool roomy = std::min(slot_.x, slot_.y) * zoom() >= 10;
    painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom() < 1);
    if (!collection_.empty()) {
        for (const auto& [tile, art] : collection_) {
            painter.drawImage(overlay.toScreen(boxOf(tile)), art);
        }
    } else if (sheet.spacing == 0 || seen.width * seen.height > 20000) {
        const Rect source = sheet.rectOf({}).united(sheet.rectOf(tiles_.size() - Point{1, 1}));
        painter.drawImage(overlay.toScreen(contentBounds()), sheet_, toQt(source));
    } else {
        for (int y = seen.y; y < seen.bottom(); ++y) {
            for (int x = seen.x; x < seen.right(); ++x) {
                painter.drawImage(overlay.toScreen(boxOf({x, y})), sheet_, toQt(sheet.rectOf({x, y})));
            }
        }
    }

    painter.setPen(QPen(QColor(0, 0, 0, 70), 0));
    const QRectF all = overlay.toScreen(contentBounds());
    for (int x = seen.x + 1; roomy && x < seen.right(); ++x) {
        const double at = toScreen({double(x * slot_.x), 0}).x();
        painter.drawLine(QLineF(at, all.top(), at, all.bottom()));
    }
    for (int y = seen.y + 1; roomy && y < seen.bottom(); ++y) {
        const double at = toScreen({0, double(y * slot_.y)}).y();
        painter.drawLine(QLineF(all.left(), at, all.right(), at));
    }
}

void TilePicker::paintMarks(const Overlay& overlay) {
    if (hovered_) {
        overlay.painter.fillRect(overlay.toScreen(boxOf(*hovered_)), QColor(255, 255, 255, 50));
    }
    if (!block_.empty()) {
        overlay.outline(overlay.toScreen(slotsOf(block_)), overlay.accent, 0.15);
    }
}

void TilePicker::mousePressEvent(QMouseEvent* event) {
    dragFrom_ = event->button() == Qt::LeftButton ? tileAt(event->position()) : std::nullopt;
    if (dragFrom_) {
        setBlock(Rect::at(*dragFrom_, {1, 1}));
    }
}

void TilePicker::mouseMoveEvent(QMouseEvent* event) {
    if (dragFrom_) {
        setBlock(Rect::spanning(*dragFrom_, nearestTile(event->position())));
    }
    if (const std::optional<Point> tile = tileAt(event->position()); tile != hovered_) {
        hovered_ = tile;
        update();
    }
}

void TilePicker::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && std::exchange(dragFrom_, std::nullopt)) {
        emit picked(block_);
    }
}

void TilePicker::leaveEvent(QEvent*) {
    hovered_.reset();
    update();
}

} // namespace retake
