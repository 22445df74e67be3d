#include "editor/ui/level/level_picture.h"

#include "editor/core/images.h"
#include "editor/core/qt_types.h"
#include "runtime/content/level_effects.h"
#include "runtime/render/compositor.h"

#include <QPainter>

#include "editor/core/wording.h"
#include <cstring>

namespace retake {
namespace {

/// Up to here, drawing a whole window takes no longer than a frame or two.
constexpr int mostDirectShrink = 1;
constexpr std::int64_t mostDirectPixels = 2048 * 2048;

/// Where one device column or row reads: between `first` and the next, with `weight` 256ths of the next.
struct Sample {
    int first;
    std::uint32_t weight;
};

/// Each depends only on its own position, so that parts drawn at different times meet without a seam.
std::vector<Sample> samplesFor(int start, int count, double scale) {
    std::vector<Sample> samples;
    samples.reserve(count);
    for (int device = start; device < start + count; ++device) {
        const double middle = (device + 0.5) / scale;
        // Enlarged art stays crisp: only a device pixel that straddles two of its pixels mixes them.
        const double reach = std::min(0.5, 0.5 / scale);
        const int first = floorToInt(middle - reach + 1e-6);
        const double beyond = std::clamp((middle + reach - (first + 1)) / (2 * reach), 0.0, 1.0);
        samples.push_back({first, std::uint32_t(roundToInt(beyond * 256))});
    }
    return samples;
}

Pixel mixed(Pixel a, Pixel b, std::uint32_t weight) {
    const Pixel even = ((a & 0xff00ff) * (256 - weight) + (b & 0xff00ff) * weight) >> 8;
    const Pixel odd = (a >> 8 & 0xff00ff) * (256 - weight) + (b >> 8 & 0xff00ff) * weight;
    return (even & 0xff00ff) | (odd & 0xff00ff00);
}

QImage resampled(const QImage& source, const std::vector<Sample>& columns, const std::vector<Sample>& rows) {
    QImage result(int(columns.size()), int(rows.size()), QImage::Format_ARGB32_Premultiplied);
    std::vector<Pixel> line(source.width());
    const int left = columns.front().first;
    for (int y = 0; y < result.height(); ++y) {
        const Sample row = rows[y];
        auto* out = reinterpret_cast<Pixel*>(result.scanLine(y));
        if (y > 0 && row.first == rows[y - 1].first && row.weight == rows[y - 1].weight) {
            std::memcpy(out, result.constScanLine(y - 1), result.bytesPerLine());
            continue;
        }
        const auto* upper =
            reinterpret_cast<const Pixel*>(source.constScanLine(row.first - rows.front().first));
        const Pixel* lower = upper + source.bytesPerLine() / 4;
        for (std::size_t x = 0; x < line.size(); ++x) {
            line[x] = mixed(upper[x], lower[x], row.weight);
        }
        for (const Sample column : columns) {
            *out++ = mixed(line[column.first - left], line[column.first - left + 1], column.weight);
        }
    }
    return result;
}

void scroll(QImage& image, Point by) {
    const int width = image.width() - std::abs(by.x);
    const int height = image.height() - std::abs(by.y);
    for (int step = 0; step < height && width > 0; ++step) {
        const int y = by.y > 0 ? height - 1 - step : step;
        std::memmove(image.scanLine(y + std::max(by.y, 0)) + 4 * std::max(by.x, 0),
                     image.constScanLine(y + std::max(-by.y, 0)) + 4 * std::max(-by.x, 0),
                     4 * std::size_t(width));
    }
}

Rect pixelsOfEntity(const Project& project, const Ptr<Entity>& entity) {
    if (!entity) {
        return {};
    }
    const Ptr<Components> components =
        resolveComponents(project.get<Prefab>(entity->props->prefab), *entity->props);
    return entityBounds(project, EntityLook::placed(*entity->props, *components));
}

bool hasEffects(const Project& project, const Ptr<Entity>& entity) {
    return entity &&
           resolveComponents(project.get<Prefab>(entity->props->prefab), *entity->props)->hasEffects();
}

/// The edge of a bounded level: a diamond on an isometric grid.
std::vector<Vec2> borderOf(const Level& level) {
    const LevelProps& props = *level.props;
    if (props.shape == GridShape::Isometric) {
        const auto top = [&](int x, int y) {
            return props.cellCenter({x, y}) - Vec2{0, props.cellSize.y / 2.0};
        };
        return {top(0, 0), top(props.size.x, 0), top(props.size.x, props.size.y), top(0, props.size.y)};
    }
    const Box box = Box::of(level.bounds());
    return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
}

} // namespace

Rect pixelsChanged(const Project& project, const Level& before, const Level& after,
                   const LayerChange& change) {
    Rect pixels;
    for (const Level* level : {&before, &after}) {
        if (const std::optional<PlacedLayer> layer = level->placed(change.id)) {
            pixels =
                pixels.united(change.cells.empty() ? Rect{} : pixelsTouched(project, *layer, change.cells));
            for (const EntityChange& entity : change.entities) {
                const Ptr<Entity>& side = level == &before ? entity.before : entity.after;
                const Rect own = pixelsOfEntity(project, side).translated(layer->offset);
                pixels = pixels.united(own).united(own.translated(layer->layer->props->dropShadow));
            }
        }
    }
    return pixels;
}

LevelPicture::LevelPicture(std::string level, std::function<QImage()> rough)
    : level_(level),
      rough_(std::move(rough)),
      renderer_(Compositor::suggestedThreads()),
      overview_(std::move(level)) {
    connect(&overview_, &Overview::refreshed, this, [this](Rect pixels) {
        const QRectF area(toDevice(Vec2::of(pixels.topLeft())), toDevice(Box::of(pixels).max));
        dirty_ += area.adjusted(-2, -2, 2, 2).intersected(picture_.rect()).toAlignedRect();
        emit outdated();
    });
}

void LevelPicture::setProject(const Project& project) {
    const Project before = std::exchange(project_, project);
    const ProjectDiff changes = diff(before, project_);
    overview_.setScene(project_, layerOptions());
    const bool artChanged = changes.touches(AssetKind::Image) || changes.touches(AssetKind::Tileset) ||
                            changes.touches(AssetKind::Sprite) || changes.touches(AssetKind::Prefab) ||
                            changes.touches(AssetKind::Palette);
    const auto* old = before.find<Level>(level_);
    const auto* now = project_.find<Level>(level_);
    if (artChanged || !old || !now) {
        invalidate(DrawList::everywhere);
    } else if (old != now) {
        invalidateChanges(before, *old, *now);
    }
}

void LevelPicture::invalidateChanges(const Project& before, const Level& old, const Level& now) {
    const LevelDiff changes = diff(old, now);
    if (changes.props || changes.layerList) {
        invalidate(DrawList::everywhere);
        return;
    }
    // A wall or a light changes what is far from it.
    bool reachesFar = moves_ || style_.fogOfWar || orDefaults(now.props->lighting).isDark();
    for (const LayerChange& change : changes.layers) {
        reachesFar = reachesFar || std::ranges::any_of(change.entities, [&](const EntityChange& entity) {
                         return hasEffects(project_, entity.after);
                     });
        if (change.props) {
            invalidate(DrawList::everywhere);
        } else if (const Rect pixels = pixelsChanged(before, old, now, change); !pixels.empty()) {
            const PlacedLayer layer = now.placed(change.id).value_or(PlacedLayer());
            invalidate(pixels);
            invalidate(pixels.translated(layerShift(layer, style_.camera) - layer.offset));
        }
    }
    if (reachesFar && style_.effects) {
        dirty_ = picture_.rect();
        emit outdated();
    }
}

void LevelPicture::setStyle(const PictureStyle& style) {
    if (style == style_) {
        return;
    }
    const bool layersChanged = style.opacities != style_.opacities;
    style_ = style;
    overview_.setScene(project_, layerOptions());
    if (layersChanged) {
        overview_.invalidate(DrawList::everywhere);
    }
    dirty_ = picture_.rect();
}

LayerOptions LevelPicture::layerOptions() const {
    return {.tick = style_.tick,
            .showValues = true,
            .camera = style_.camera,
            .opacityOf = [opacities = style_.opacities](const PlacedLayer& layer) {
                const auto found = opacities.find(layer.layer->id());
                return found == opacities.end() ? 1 : found->second;
            }};
}

void LevelPicture::invalidate(Rect pixels) {
    overview_.invalidate(pixels);
    emit overview_.refreshed(pixels);
}

QPointF LevelPicture::toDevice(Vec2 pixel) const {
    return toQt(pixel * frame_.scale - Vec2::of(frame_.corner));
}

const QImage& LevelPicture::draw(const PictureFrame& frame) {
    moveTo(frame);
    const QRegion dirty = std::exchange(dirty_, {});
    if (const auto* level = project_.find<Level>(level_)) {
        for (const QRect area : dirty.rectCount() > 16 ? QRegion(dirty.boundingRect()) : dirty) {
            redraw(*level, area);
        }
    }
    return picture_;
}

void LevelPicture::moveTo(const PictureFrame& frame) {
    const Point by = frame_.corner - frame.corner;
    if (frame.size != frame_.size || frame.scale != frame_.scale) {
        picture_ = QImage(frame.size.x, frame.size.y, QImage::Format_RGB32);
        picture_.fill(style_.surround);
        dirty_ = picture_.rect();
    } else if (by != Point{}) {
        scroll(picture_, by);
        const QRegion all(picture_.rect());
        dirty_ = all - (all - dirty_).translated(toQt(by));
    }
    frame_ = frame;
}

void LevelPicture::redraw(const Level& level, QRect area) {
    const int shrink = std::clamp(floorToInt(-std::log2(frame_.scale) + 1e-6), 0, mostShrink);
    const double scale = frame_.scale * (1 << shrink);
    const std::vector<Sample> columns = samplesFor(frame_.corner.x + area.x(), area.width(), scale);
    const std::vector<Sample> rows = samplesFor(frame_.corner.y + area.y(), area.height(), scale);
    const Rect needed = Rect::spanning({columns.front().first, rows.front().first},
                                       {columns.back().first + 1, rows.back().first + 1});

    QPainter painter(&picture_);
    painter.setClipRect(area);
    painter.fillRect(area, style_.surround);
    painter.fillRect(area, toQt(level.props->background));
    painter.drawImage(area.topLeft(), resampled(levelPixels(level, needed, shrink), columns, rows));
    paintGrid(painter, level, area);
    if (level.props->endless) {
        return;
    }

    // What lies outside the level stays faintly visible, so that nothing is lost from sight.
    QPolygonF border;
    for (const Vec2 corner : borderOf(level)) {
        const QPointF device = toDevice(corner);
        border.append({std::round(device.x()), std::round(device.y())});
    }
    QColor veil = style_.surround;
    veil.setAlpha(232);
    const QRect box = border.boundingRect().intersected(area).toRect();
    for (const QRect outside : QRegion(area) - box) {
        painter.fillRect(outside, veil);
    }
    if (level.props->shape == GridShape::Isometric) {
        // Tall tiles reach past the diamond, so it is drawn as a line.
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(QColor(160, 165, 180, 150), 1));
        painter.drawPolygon(border);
    }
}

QImage LevelPicture::levelPixels(const Level& level, Rect area, int shrink) {
    const Rect bounds = level.props->endless ? DrawList::everywhere : level.bounds();
    const std::int64_t pixels = std::int64_t(bounds.width) * bounds.height;
    if (shrink <= mostDirectShrink || (pixels <= mostDirectPixels && shrink <= mostDirectShrink + 2)) {
        const Surface rendered = renderer_.render(
            project_, level, area,
            {layerOptions(), shrink, false, backdropOf(level), style_.effects, style_.fogOfWar});
        moves_ = renderer_.showedMotion();
        return viewOf(rendered).copy();
    }
    moves_ = false;

    QImage image(area.width, area.height, QImage::Format_ARGB32_Premultiplied);
    const std::vector<Rect> missing = overview_.fetch(image, area.topLeft(), shrink);
    if (!missing.empty() && !level.props->endless) {
        const QImage rough = rough_();
        QPainter painter(&image);
        for (const Rect part : missing) {
            painter.setClipRect(toQt(part));
            painter.drawImage(toQt(shrunkArea(bounds, shrink).translated(Point{} - area.topLeft())), rough);
        }
    }
    return image;
}

void LevelPicture::paintGrid(QPainter& painter, const Level& level, QRect area) const {
    if (!style_.grid) {
        return;
    }
    const Grid& grid = *style_.grid;
    const double side = std::min(grid.cellSize.x, grid.cellSize.y) * frame_.scale;
    if (side < 7) {
        return;
    }
    const Vec2 offset = Vec2::of(style_.gridOffset);
    const Box device = Box::of(fromQt(area).translated(frame_.corner).grown(2));
    Rect cells =
        grid.cellsIn(Box{device.min / frame_.scale - offset, device.max / frame_.scale - offset}.covering());
    if (!level.props->endless && grid.cellSize == level.props->cellSize) {
        cells = cells.intersected(Rect::at({}, level.props->size));
    }
    const QColor ink(128, 136, 156, std::min(58, int(side * 2.6)));

    if (grid.shape == GridShape::Square) {
        for (int x = cells.x; x < cells.right(); ++x) {
            const double at = toDevice(Vec2::of(grid.cellRect({x, 0}).topLeft()) + offset).x();
            painter.fillRect(roundToInt(at), area.y(), 1, area.height(), ink);
        }
        for (int y = cells.y; y < cells.bottom(); ++y) {
            const double at = toDevice(Vec2::of(grid.cellRect({0, y}).topLeft()) + offset).y();
            painter.fillRect(area.x(), roundToInt(at), area.width(), 1, ink);
        }
        return;
    }
    QList<QLineF> lines;
    for (int y = cells.y; y < cells.bottom(); ++y) {
        for (int x = cells.x; x < cells.right(); ++x) {
            const std::vector<Vec2> corners = grid.cellOutline({x, y});
            const std::vector<Point> around = grid.neighbours({x, y});
            for (std::size_t index = 0; index < corners.size(); ++index) {
                // Each side belongs to one of the two cells that share it.
                if (Point{x, y} < around[index] || !cells.contains(around[index])) {
                    lines.append({toDevice(corners[index] + offset),
                                  toDevice(corners[(index + 1) % corners.size()] + offset)});
                }
            }
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink.lighter(130), 1));
    painter.drawLines(lines);
    painter.setRenderHint(QPainter::Antialiasing, false);
}

} // namespace retake
