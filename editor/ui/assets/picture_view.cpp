#include "editor/ui/assets/picture_view.h"

#include "editor/core/qt_types.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"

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

} // namespace retake
