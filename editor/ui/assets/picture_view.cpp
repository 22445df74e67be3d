#include "editor/ui/assets/picture_view.h"

#include "editor/core/images.h"
#include "editor/core/qt_types.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"

#include <QMouseEvent>
#include <QPainter>

namespace retake {

void PictureView::setPicture(const QImage& picture) {
    const bool resized = picture.size() != picture_.size();
    picture_ = picture.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    if (resized) {
        zoomToFit();
    }
    update();
}

Box PictureView::contentBounds() const {
    return Box::of(fromQt(picture_.rect()));
}

void PictureView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().canvas);
    if (picture_.isNull()) {
        painter.setPen(theme().faint);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, advice_);
        return;
    }
    const Overlay marks = overlay(painter);
    const Rect seen = viewport().covering().intersected(fromQt(picture_.rect()));
    if (!seen.empty()) {
        paintChecker(painter, marks.toScreen(Box::of(seen)));
        painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom() < 1);
        painter.drawImage(marks.toScreen(Box::of(seen)), picture_, toQt(seen));
    }
    paintMarks(marks);
}

SheetView::SheetView() {
    setObjectName("sheet");
}

void SheetView::showSheet(const Ptr<Image>& image, const SpriteProps& sprite) {
    if (image != image_ || sprite.colorKey != colorKey_) {
        image_ = image;
        colorKey_ = sprite.colorKey;
        setPicture(image ? toQImage(Art{image, image->rect(), colorKey_}) : QImage());
    }
    const Point size = image ? image->size() : Point{};
    const Rect first = sprite.frameRect(0, size);
    frameSize_ = first.empty() ? Point{1, 1} : first.size();
    columns_ = first.empty() ? 0 : size.x / first.width;
    rows_ = first.empty() ? 0 : size.y / first.height;
    pivot_ = sprite.pivot;
    std::vector<int> left = picked_;
    std::erase_if(left, [this](int frame) { return frame >= frameCount(); });
    setPicked(std::move(left));
}

void SheetView::setPicked(std::vector<int> frames) {
    picked_ = std::move(frames);
    update();
    if (pickedChanged) {
        pickedChanged();
    }
}

QRectF SheetView::onScreen(int frame) const {
    const Box box =
        Box::of(Rect::at({frame % columns_ * frameSize_.x, frame / columns_ * frameSize_.y}, frameSize_));
    return {toScreen(box.min), toScreen(box.max)};
}

std::optional<int> SheetView::frameAt(QPointF screen) const {
    const Point pixel = toPlane(screen).floored();
    const Point cell{floorDiv(pixel.x, frameSize_.x), floorDiv(pixel.y, frameSize_.y)};
    return Rect{0, 0, columns_, rows_}.contains(cell) ? std::optional(cell.y * columns_ + cell.x)
                                                      : std::nullopt;
}

void SheetView::paintMarks(const Overlay& overlay) {
    const double side = std::min(frameSize_.x, frameSize_.y) * zoom();
    if (frameCount() == 0 || side < 5) {
        return;
    }
    QPainter& painter = overlay.painter;
    const Rect seen = viewport().covering();
    const Rect cells =
        Rect::spanning({floorDiv(seen.x, frameSize_.x), floorDiv(seen.y, frameSize_.y)},
                       {floorDiv(seen.right(), frameSize_.x), floorDiv(seen.bottom(), frameSize_.y)})
            .intersected({0, 0, columns_, rows_});
    const std::set<int> picked(picked_.begin(), picked_.end());
    for (int row = cells.y; row < cells.bottom(); ++row) {
        for (int column = cells.x; column < cells.right(); ++column) {
            const int frame = row * columns_ + column;
            const QRectF box = onScreen(frame);
            painter.setPen(theme().faint);
            painter.drawRect(box);
            if (picked.contains(frame)) {
                overlay.outline(box.adjusted(1, 1, -1, -1), theme().accent, 0.18);
            }
            const QString number = QString::number(frame);
            const QRectF tag(box.topLeft() + QPointF(2, rows_ == 1 ? -16 : 2),
                             QSizeF(fontMetrics().horizontalAdvance(number) + 6, 14));
            if ((rows_ == 1 || side >= 36) && tag.width() < box.width() - 2) {
                painter.fillRect(tag, picked.contains(frame) ? theme().accent : theme().window);
                painter.setPen(picked.contains(frame) ? theme().onAccent : theme().text);
                painter.drawText(tag, Qt::AlignCenter, number);
            }
        }
    }
    const QRectF first = onScreen(picked_.empty() ? 0 : picked_.front());
    const QPointF pivot = first.topLeft() + QPointF(pivot_.x * first.width(), pivot_.y * first.height());
    for (const QPointF arm : {QPointF(6, 0), QPointF(0, 6)}) {
        overlay.outline(QPolygonF({pivot - arm, pivot + arm}), theme().warning, 0, false);
    }
}

void SheetView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        kept_ = event->modifiers().testFlag(Qt::ControlModifier) ? picked_ : std::vector<int>();
        dragFrom_ = frameAt(event->position());
        setPicked(kept_);
        mouseMoveEvent(event);
    }
}

void SheetView::mouseMoveEvent(QMouseEvent* event) {
    constexpr int longestRun = 4096;
    const std::optional<int> to = frameAt(event->position());
    if (dragFrom_ && to && *dragFrom_ < frameCount()) {
        std::vector<int> frames = kept_;
        for (int step = 0; step <= std::min(std::abs(*to - *dragFrom_), longestRun); ++step) {
            frames.push_back(*dragFrom_ + (*to < *dragFrom_ ? -step : step));
        }
        setPicked(std::move(frames));
    }
}

void SheetView::mouseReleaseEvent(QMouseEvent*) {
    dragFrom_.reset();
}

} // namespace retake
