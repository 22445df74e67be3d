#pragma once

#include "runtime/base/color.h"
#include "runtime/base/geometry.h"

#include <QColor>
#include <QRect>
#include <QString>

// Between the runtime's types and Qt's.
namespace retake {

inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}
inline QColor toQt(Color color) {
    return QColor::fromRgba(color.argb);
}
inline QPoint toQt(Point point) {
    return {point.x, point.y};
}
inline QPointF toQt(Vec2 point) {
    return {point.x, point.y};
}
inline QRect toQt(Rect rect) {
    return {rect.x, rect.y, rect.width, rect.height};
}
inline QRectF toQt(Box box) {
    return {toQt(box.min), toQt(box.max)};
}

inline std::string fromQt(const QString& text) {
    return text.toStdString();
}
inline Color fromQt(const QColor& color) {
    return {color.rgba()};
}
inline Vec2 fromQt(QPointF point) {
    return {point.x(), point.y()};
}
inline Rect fromQt(QRect rect) {
    return {rect.x(), rect.y(), rect.width(), rect.height()};
}

} // namespace retake
