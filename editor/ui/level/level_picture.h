#pragma once

#include "editor/ui/level/overview.h"
#include "runtime/content/diff.h"

#include <QRegion>

namespace retake {

/// A part of a level at some scale, in device pixels.
struct PictureFrame {
    Point corner; ///< Counted from the level's origin.
    Point size;
    double scale = 1; ///< Device pixels per level pixel.
};

/// What decides how a level's picture looks, besides its content.
struct PictureStyle {
    std::map<Id, double> opacities; ///< For the layers that are not shown as they are.
    std::optional<Point> camera;
    std::optional<Grid> grid;
    Point gridOffset;
    QColor surround;
    std::int64_t tick = 0;
    bool effects = false;
    bool fogOfWar = false;

    friend bool operator==(const PictureStyle&, const PictureStyle&) = default;
};

/// The canvas's picture of a level, with its background and grid. It draws only what an edit has touched or a
/// pan has uncovered.
class LevelPicture : public QObject {
    Q_OBJECT

public:
    /// `rough` gives a small picture of the level's bounds, which stands in while an overview is being drawn.
    LevelPicture(std::string level, std::function<QImage()> rough);

    void setProject(const Project& project);
    void setStyle(const PictureStyle& style);
    const QImage& draw(const PictureFrame& frame);
    /// Whether parts are still being drawn in the background.
    bool isBusy() const { return overview_.isBusy(); }
    /// Whether it shows effects that change from tick to tick.
    bool moves() const { return moves_; }

signals:
    void outdated();

private:
    void invalidate(Rect pixels);
    void invalidateChanges(const Project& before, const Level& old, const Level& now);
    void moveTo(const PictureFrame& frame);
    void redraw(const Level& level, QRect area);
    QImage levelPixels(const Level& level, Rect area, int shrink);
    void paintGrid(QPainter& painter, const Level& level, QRect area) const;
    QPointF toDevice(Vec2 pixel) const;
    LayerOptions layerOptions() const;

    std::string level_;
    std::function<QImage()> rough_;
    Project project_;
    PictureStyle style_;
    PictureFrame frame_;
    QImage picture_;
    QRegion dirty_;
    bool moves_ = false;
    LevelRenderer renderer_;
    Overview overview_;
};

/// Holds every level pixel in which the two show a layer's cells or entities differently.
Rect pixelsChanged(const Project& project, const Level& before, const Level& after,
                   const LayerChange& change);

} // namespace retake
