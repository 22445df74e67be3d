#include "editor/ui/common/thumbnails.h"

#include "editor/core/edits.h"
#include "editor/core/images.h"
#include "editor/core/qt_types.h"
#include "editor/tools/stamp.h"
#include "runtime/content/palette.h"
#include "runtime/render/compositor.h"
#include "runtime/render/level_renderer.h"

#include <QPainter>

namespace retake {
namespace {

QImage pictureOfLevel(const Project& project, const Level& level) {
    const Rect bounds = level.bounds();
    if (bounds.empty()) {
        return {};
    }
    RenderOptions options;
    while (std::max(bounds.width, bounds.height) >> options.shrink > Thumbnails::longestSide &&
           options.shrink < mostShrink) {
        ++options.shrink;
    }
    const Surface surface =
        LevelRenderer().render(project, level, shrunkArea(bounds, options.shrink), options);
    QImage picture(viewOf(surface).size(), QImage::Format_ARGB32_Premultiplied);
    picture.fill(toQt(level.props->background));
    QPainter(&picture).drawImage(0, 0, viewOf(surface));
    return picture;
}

/// In its colours, but never faint, so that it can be told from others.
QImage pictureOfSprite(const Project& project, SpriteComponent sprite) {
    sprite.opacity = 1;
    sprite.tint.argb |= 0xff000000;
    const EntityLook look{.sprite = &sprite};
    const Rect bounds = entityBounds(project, look);
    if (bounds.empty()) {
        return {};
    }
    DrawList list;
    EntityPainter painter;
    painter.begin(project, list);
    painter.paint(look, Point{} - bounds.topLeft());
    Surface surface(bounds.size());
    Compositor().draw(list, surface);
    return viewOf(surface).copy();
}

QImage pictureOfTileset(const Project& project, const Tileset& tileset) {
    const TilesetProps& props = *tileset.props;
    if (const Ptr<Image> image = project.get<Image>(props.image)) {
        return toQImage(Art{image, image->rect(), props.colorKey});
    }
    return props.tiles.empty() ? QImage() : toQImage(tileArt(project, tileset, props.tiles.front().tile));
}

QImage pictureOfPalette(const std::vector<Color>& colors) {
    const int side = int(std::ceil(std::sqrt(double(colors.size()))));
    QImage picture(side, side, QImage::Format_ARGB32);
    picture.fill(Qt::transparent);
    for (int index = 0; index < int(colors.size()); ++index) {
        picture.setPixel(index % side, index / side, colors[index].argb);
    }
    return picture;
}

QImage pictureOfStamp(const Project& project, const StampProps& saved) {
    const Stamp stamp = Stamp::ofSaved(saved);
    Level level;
    level.props = level.props.with("endless", true).with("background", Color());
    for (const StampSheet& sheet : stamp.sheets) {
        if (const auto* tileset =
                sheet.tilesets.empty() ? nullptr : project.find<Tileset>(sheet.tilesets[0])) {
            level.props = level.props.with("cell_size", tileset->props->tileSize);
            level = level.withLayer({Props<LayerProps>().with("id", freshId()), sheet.tilesets, sheet.cells});
        }
    }
    const Rect area = level.props->pixelsOf(stamp.area);
    const Rect shown =
        area.intersected(Rect::at(area.topLeft(), {Thumbnails::longestSide, Thumbnails::longestSide}));
    return level.layers.empty() ? QImage() : viewOf(LevelRenderer().render(project, level, shown)).copy();
}

/// As `pictureOf`, but of a large image or sheet it reads only enough pixels for a thumbnail.
QImage roughPictureOf(const Project& project, const AssetKey& key) {
    const auto* tileset = key.kind == AssetKind::Tileset ? project.find<Tileset>(key.name) : nullptr;
    const Image* image = tileset                        ? project.find<Image>(tileset->props->image)
                         : key.kind == AssetKind::Image ? project.find<Image>(key.name)
                                                        : nullptr;
    const int step = image ? std::max(image->size().x, image->size().y) / Thumbnails::longestSide : 0;
    if (step < 2) {
        return pictureOf(project, key);
    }
    std::vector<Color> colors;
    for (int y = 0; y < image->size().y; y += step) {
        for (int x = 0; x < image->size().x; x += step) {
            colors.push_back(image->pixel({x, y}));
        }
    }
    const Point size{(image->size().x - 1) / step + 1, (image->size().y - 1) / step + 1};
    return toQImage(Art{share(Image::trueColor(size, colors)), Rect::at({}, size),
                        tileset ? tileset->props->colorKey : Color{}});
}

} // namespace

QImage pictureOf(const Project& project, const AssetKey& key) {
    const Ptr<AssetSlot> slot = project.slot(key);
    if (!slot || !slot->asset()) {
        return {};
    }
    switch (key.kind) {
    case AssetKind::Level:
        return pictureOfLevel(project, *project.find<Level>(key.name));
    case AssetKind::Tileset:
        return pictureOfTileset(project, *project.find<Tileset>(key.name));
    case AssetKind::Sprite:
        return pictureOfSprite(project, {key.name});
    case AssetKind::Prefab: {
        const Ptr<SpriteComponent>& sprite = project.find<Prefab>(key.name)->props->components.sprite;
        return sprite ? pictureOfSprite(project, *sprite) : QImage();
    }
    case AssetKind::Image:
        return toQImage(*project.find<Image>(key.name));
    case AssetKind::Palette:
        return pictureOfPalette(project.find<Palette>(key.name)->props->colors);
    case AssetKind::Stamp:
        return pictureOfStamp(project, *project.find<SavedStamp>(key.name)->props);
    default:
        return {};
    }
}

QPixmap fitted(const QImage& picture, int side, double pixelRatio) {
    const int room = roundToInt(side * pixelRatio);
    QPixmap square(room, room);
    square.fill(Qt::transparent);
    if (!picture.isNull()) {
        const int factor = room / std::max(picture.width(), picture.height());
        const QImage scaled = factor >= 1
                                  ? picture.scaled(picture.size() * factor)
                                  : picture.scaled(room, room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        QPainter(&square).drawImage((room - scaled.width()) / 2, (room - scaled.height()) / 2, scaled);
    }
    square.setDevicePixelRatio(pixelRatio);
    return square;
}

Thumbnails::Thumbnails(Workspace& workspace) : workspace_(workspace) {
    worker_.setMaxThreadCount(1);
    worker_.setThreadPriority(QThread::LowPriority);
    settle_.setSingleShot(true);
    settle_.setInterval(400);
    connect(&workspace, &Workspace::changed, this, &Thumbnails::markStale);
    connect(&settle_, &QTimer::timeout, this, [this] {
        for (const AssetKey& key : std::exchange(stale_, {})) {
            entries_[key].current = false;
            emit changed(key);
        }
    });
}

Thumbnails::~Thumbnails() {
    worker_.clear();
    worker_.waitForDone();
}

QImage Thumbnails::get(const AssetKey& key) {
    Entry& entry = entries_[key];
    if (!entry.current && !entry.underWay) {
        entry.current = entry.underWay = true;
        worker_.start([this, key, project = workspace_.project()] {
            QImage picture = roughPictureOf(project, key);
            if (std::max(picture.width(), picture.height()) > longestSide + 1) {
                picture =
                    picture.scaled(longestSide, longestSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
            }
            QMetaObject::invokeMethod(this, [this, key, picture] {
                entries_[key].picture = picture;
                entries_[key].underWay = false;
                emit changed(key);
            });
        });
    }
    return entry.picture;
}

void Thumbnails::markStale(const Change& change) {
    const bool artChanged = change.diff.touches(AssetKind::Image) ||
                            change.diff.touches(AssetKind::Tileset) ||
                            change.diff.touches(AssetKind::Sprite) ||
                            change.diff.touches(AssetKind::Prefab) || change.diff.touches(AssetKind::Palette);
    for (const auto& [key, entry] : entries_) {
        if (change.diff.find(key) || (artChanged && key.kind != AssetKind::Image)) {
            stale_.insert(key);
            settle_.start();
        }
    }
}

} // namespace retake
