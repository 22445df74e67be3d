#include "editor/ui/sprite/clip_preview.h"

#include "editor/art/clip_pictures.h"
#include "editor/core/qt_types.h"
#include "editor/ui/common/theme.h"
#include "runtime/content/color_key.h"

#include "editor/core/wording.h"
#include <QPainter>

namespace retake {

void paintFitted(QPainter& painter, const QRect& room, const Art& art, Point shift,
                 const std::vector<Color>& entries) {
    if (!art.image || art.rect.empty() || room.isEmpty()) {
        return;
    }
    const double ratio = painter.device()->devicePixelRatioF();
    double zoom =
        ratio * std::min(double(room.width()) / art.rect.width, double(room.height()) / art.rect.height);
    zoom = zoom >= 1 ? std::floor(zoom) : zoom;
    const auto scaled = [&](double factor) {
        return QSize(std::max(int(art.rect.width * factor), 1), std::max(int(art.rect.height * factor), 1));
    };
    QImage picture(scaled(std::min(zoom, 1.0)), QImage::Format_ARGB32);
    for (int y = 0; y < picture.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(picture.scanLine(y));
        for (int x = 0; x < picture.width(); ++x) {
            const Texel texel =
                art.image->texel(art.rect.topLeft() + Point{x * art.rect.width / picture.width(),
                                                            y * art.rect.height / picture.height()});
            const Color own = art.image->colorOf(texel);
            const Color color = art.image->isIndexed() && texel < entries.size() ? entries[texel] : own;
            row[x] = isShown(own, art.colorKey) ? color.argb : 0;
        }
    }
    const QSizeF size = scaled(zoom);
    const QPoint corner = (QRectF(room).center() * ratio - QPointF(size.width(), size.height()) / 2 +
                           toQt(Vec2::of(shift)) * zoom)
                              .toPoint();
    painter.drawImage(QRectF(QPointF(corner) / ratio, size / ratio), picture);
}

ClipPreview::ClipPreview(const SpriteFocus& focus) : focus_(focus) {
    setObjectName("clipPreview");
    setToolTip(tr("The clip as the game shows it"));
    setFixedWidth(104);
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(1000 / ticksPerSecond);
    clock_.start();
    connect(&timer_, &QTimer::timeout, this, &ClipPreview::advance);
    connect(&focus, &SpriteFocus::changed, this, qOverload<>(&QWidget::update));
}

void ClipPreview::advance() {
    const std::int64_t tick = clock_.elapsed() * ticksPerSecond / 1000;
    const Clip* clip = focus_.clip();
    // A clip that plays once starts again after a rest.
    const int frame =
        !clip ? focus_.frame()
              : clip->frameAt(clip->mode == ClipMode::Once ? tick % (clip->length() + ticksPerSecond) : tick);
    const auto* image = focus_.project().find<Image>(focus_.sprite().image);
    const auto* palette =
        image && image->isIndexed()
            ? focus_.project().find<Palette>(paletteOfImage(focus_.project(), focus_.sprite().image))
            : nullptr;
    std::vector<Color> entries =
        palette ? cycled(image->palette(), palette->props->ranges, tick) : std::vector<Color>();
    if (frame != frame_ || entries != entries_) {
        frame_ = frame;
        entries_ = std::move(entries);
        update();
    }
}

void ClipPreview::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().panel);
    const QRect room = rect().adjusted(2, 4, -4, -4);
    painter.fillRect(room, theme().raised);
    painter.setClipRect(room);
    const Art art = focus_.artOf(frame_);
    paintFitted(painter, room, art, pivotShift(focus_.sprite(), frame_, art.rect.size()), entries_);
}

void ClipPreview::showEvent(QShowEvent*) {
    advance();
    timer_.start();
}

void ClipPreview::hideEvent(QHideEvent*) {
    timer_.stop();
}

} // namespace retake
