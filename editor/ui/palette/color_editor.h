#pragma once

#include "runtime/base/color.h"

#include <QWidget>

#include <array>

namespace retake {

class LineInput;
class NumberBox;

/// A square of saturation and value, over strips of hue and alpha.
class ColorSquare : public QWidget {
    Q_OBJECT

public:
    ColorSquare();

    /// As HSV, which holds a hue even for a grey.
    const QColor& color() const { return color_; }
    /// Keeps the hue and saturation where the colour has none.
    void display(const QColor& color);
    QSize sizeHint() const override { return {180, 130}; }

signals:
    void edited();
    void finished();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    enum class Zone { Square, Hue, Alpha };

    QRectF areaOf(Zone zone) const;

    QColor color_ = QColor::fromHsv(0, 0, 0);
    Zone dragged_ = Zone::Square;
};

/// The square, with fields for RGB, HSV, alpha and hex.
class ColorEditor : public QWidget {
    Q_OBJECT

public:
    ColorEditor();

    /// With `vga`, red, green and blue count to 63.
    void display(Color color, bool vga = false);

signals:
    void edited(retake::Color color);
    /// The drag or the typing is over.
    void finished();

private:
    Color color() const;
    void takeUp(const QColor& color);
    void showFields();

    ColorSquare* square_;
    std::array<NumberBox*, 4> rgba_{};
    std::array<NumberBox*, 3> hsv_{};
    LineInput* hex_;
    bool vga_ = false;
    bool typingHex_ = false;
};

} // namespace retake
