#pragma once

#include "editor/art/palette_family.h"
#include "editor/ui/common/zoom_view.h"

#include <QImage>
#include <QTimer>

namespace retake {

/// Images side by side, to pan and zoom.
class ArtPreview : public ZoomView {
    Q_OBJECT

public:
    /// `advice` shows while there are no images.
    explicit ArtPreview(QString advice = {});

    /// An indexed image whose indices stay the same is not read again.
    /// `keys` may hold the colour keys of each.
    void setImages(const std::vector<Ptr<Image>>& images, std::vector<std::vector<Color>> keys = {});
    /// Shows indexed images in these colours, cycling, in place of their own.
    void setColors(std::vector<Color> colors, std::vector<ColorRange> ranges);
    /// Dims every other entry. None dims nothing.
    void setHighlighted(Entries entries);

signals:
    void entryClicked(int entry, Qt::KeyboardModifiers modifiers);

protected:
    Box contentBounds() const override { return Box::of(bounds_); }
    int fitMargin() const override { return 10; }
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void showEvent(QShowEvent*) override { recolor(); }

private:
    struct Shown {
        Ptr<Image> image;
        QImage picture;
        Rect area;
        std::vector<Color> keys;
    };

    void arrange();
    void recolor();

    QString advice_;
    std::vector<Shown> shown_;
    Rect bounds_;
    std::vector<Color> colors_;
    std::vector<ColorRange> ranges_;
    Entries highlighted_;
    QTimer clock_;
};

} // namespace retake
