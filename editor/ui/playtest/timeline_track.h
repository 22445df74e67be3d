#pragma once

#include "runtime/world/game_output.h"

#include <QWidget>

#include <span>

namespace retake {

class Rewinder;

/// The shown run from left to right, with a mark for each of its moments. Dragging shows a tick, and a drag
/// with Shift or the right button selects a stretch.
class TimelineTrack : public QWidget {
public:
    explicit TimelineTrack(Rewinder& rewinder);

    /// About the shown tick. More than 1 goes in.
    void zoom(double factor);
    double xOf(std::int64_t tick) const;
    /// Where the marks lie.
    int marksY() const;
    /// What the marks there stand for, or else the time.
    QString tipAt(QPointF place) const;

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    enum class Drag { None, Scrub, Select, Pan };

    void followRun();
    double wholeSpan() const;
    double span() const { return zoomedSpan_.value_or(wholeSpan()); }
    void setView(double first, double span);
    void zoomAbout(double tick, double factor);
    QRectF lane() const;
    double exactTickAt(double x) const;
    std::int64_t tickAt(double x) const;
    std::span<const Moment> momentsBetween(double left, double right) const;
    std::span<const Moment> momentsAt(QPointF place) const;
    void seekMoment(int direction);

    void paintRuler(QPainter& painter) const;
    void paintLane(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;

    Rewinder& rewinder_;
    int run_ = 0;
    std::int64_t followedTick_ = 0;
    std::vector<Moment> moments_;
    double first_ = 0; ///< The tick at the left end.
    std::optional<double> zoomedSpan_;
    Drag drag_ = Drag::None;
    double pressedTick_ = 0;
    std::optional<double> heldAt_; ///< A press on a mark stays there until the pointer has left it.
};

} // namespace retake
