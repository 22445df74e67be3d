#include "plugins/ldtk/pictures.h"

#include "editor/core/images.h"
#include "editor/core/qt_types.h"

#include <QFileInfo>
#include <QPainter>

namespace retake::ldtk {
namespace {

Image painted(Point size, const std::function<void(QPainter&)>& paint) {
    QImage canvas(size.x, size.y, QImage::Format_ARGB32);
    canvas.fill(Qt::transparent);
    QPainter painter(&canvas);
    paint(painter);
    painter.end();
    return Image::trueColor(
        size, {reinterpret_cast<const Color*>(canvas.constBits()), std::size_t(size.x) * size.y});
}

void paintShape(QPainter& painter, const Node& definition, QRect area) {
    const std::string mode = definition["renderMode"].text();
    const QColor color = toQt(definition["color"].color(Color::white()));
    const auto faded = [&](double opacity) {
        QColor shown = color;
        shown.setAlphaF(float(opacity));
        return shown;
    };
    // The opacities of an entity that shows a tile are those of a frame behind it, which is mostly off.
    const bool standsIn = mode == "Tile";
    const double fill = standsIn ? 0.6 : definition["fillOpacity"].number(0, 1, 1);
    painter.setPen(faded(standsIn ? 1 : definition["lineOpacity"].number(0, 1, 1)));
    painter.setBrush(faded(definition["hollow"].flag() ? 0 : fill));
    const QRect outline = area.adjusted(0, 0, -1, -1);
    if (mode == "Ellipse") {
        painter.drawEllipse(outline);
    } else if (mode == "Cross") {
        painter.setPen(QPen(color, 3));
        painter.drawLine(area.topLeft(), area.bottomRight());
        painter.drawLine(area.bottomLeft(), area.topRight());
    } else {
        painter.drawRect(outline);
    }
}

void repeat(QPainter& painter, QRect area, const QImage& art) {
    if (area.isValid() && !art.isNull()) {
        painter.setBrushOrigin(area.topLeft());
        painter.fillRect(area, QBrush(art));
    }
}

/// `borders` are top, right, bottom and left.
void paintNineSlices(QPainter& painter, QRect area, const QImage& art, const Node& borders) {
    const auto border = [&](int index) { return borders ? borders.item(index).whole(0, 4096, 0) : 0; };
    const auto slice = [&](QRect whole, int column, int row) {
        const std::array xs{0, border(3), whole.width() - border(1), whole.width()};
        const std::array ys{0, border(0), whole.height() - border(2), whole.height()};
        return QRect(xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row]);
    };
    for (int index = 0; index < 9; ++index) {
        if (const QRect part = slice(art.rect(), index % 3, index / 3); part.isValid()) {
            repeat(painter, slice(area, index % 3, index / 3), art.copy(part & art.rect()));
        }
    }
}

void paintTile(QPainter& painter, const Node& definition, QRect area, const QImage& art) {
    const std::string mode = definition["tileRenderMode"].text();
    painter.setOpacity(definition["tileOpacity"].number(0, 1, 1));
    if (mode == "Repeat") {
        repeat(painter, area, art);
    } else if (mode == "NineSlice") {
        paintNineSlices(painter, area, art, definition["nineSliceBorders"]);
    } else {
        const Qt::AspectRatioMode fit = mode == "Stretch" ? Qt::IgnoreAspectRatio
                                        : mode == "Cover" ? Qt::KeepAspectRatioByExpanding
                                                          : Qt::KeepAspectRatio;
        const bool unscaled = mode.starts_with("FullSize") || mode == "Crop";
        const QSize size = unscaled ? art.size() : art.size().scaled(area.size(), fit);
        const QPoint corner(
            roundToInt((area.width() - size.width()) * definition["pivotX"].number(0, 1, 0)),
            roundToInt((area.height() - size.height()) * definition["pivotY"].number(0, 1, 0)));
        painter.drawImage(QRect(corner, size), art);
    }
}

} // namespace

Image entityPicture(const Node& definition, Point size, const Image& atlas, Rect tile) {
    return painted(size, [&](QPainter& painter) {
        const QRect area(0, 0, size.x, size.y);
        if (tile.empty()) {
            paintShape(painter, definition, area);
        } else {
            paintTile(painter, definition, area, toQImage(Image::trueColor(tile.size(), atlas.colors(tile))));
        }
    });
}

LayerProps backgroundOf(Reading& reading, const Node& level, Point size) {
    const Node path = level["bgRelPath"];
    const Node place = level["__bgPos"];
    const Image image = reading.readPicture(path);
    LayerProps layer{.id = *Id::parse("background"), .name = "Background image", .kind = LayerKind::Image};
    Box crop = Box::of(image.rect());
    Vec2 scale{1, 1};
    if (level["bgPos"].text() == "Repeat") {
        const Point spare = size - image.size();
        layer.repeatX = layer.repeatY = true;
        layer.offset = {floorMod(roundToInt(spare.x * level["bgPivotX"].number(0, 1, 0)), image.size().x),
                        floorMod(roundToInt(spare.y * level["bgPivotY"].number(0, 1, 0)), image.size().y)};
    } else if (place) {
        const auto pair = [](const Node& list, int first, double limit) {
            return Vec2{list.item(first).number(-limit, limit), list.item(first + 1).number(-limit, limit)};
        };
        layer.offset = pair(place["topLeftPx"], 0, 1000000).rounded();
        scale = pair(place["scale"], 0, limits::imageSide);
        crop.min = pair(place["cropRect"], 0, limits::imageSide);
        crop.max = crop.min + pair(place["cropRect"], 2, limits::imageSide);
    }

    // Levels that show a picture in the same way share one image.
    const Point shown =
        Vec2{std::max(crop.size().x * scale.x, 1.0), std::max(crop.size().y * scale.y, 1.0)}.rounded();
    Hasher look;
    look.add(reading.pathOf(path)).add(crop.min.x).add(crop.min.y).add(crop.max.x).add(crop.max.y);
    std::string& name = reading.backgrounds[look.add(shown.x).add(shown.y).value()];
    if (name.empty()) {
        reading.spendPixels(shown, path);
        const auto draw = [&](QPainter& painter) {
            painter.drawImage(QRectF(0, 0, shown.x, shown.y), toQImage(image), toQt(crop));
        };
        name = reading.addImage(
            fromQt(QFileInfo(toQt(reading.pathOf(path))).completeBaseName()),
            crop == Box::of(image.rect()) && shown == image.size() ? image : painted(shown, draw));
    }
    layer.image = name;
    return layer;
}

} // namespace retake::ldtk
