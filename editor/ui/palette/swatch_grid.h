#pragma once

#include "editor/art/palette_family.h"

#include <QTimer>
#include <QWidget>

namespace retake {

/// Colours in rows, as large as its room allows, with a line under each range. A drag selects a run, Shift
/// extends it and Ctrl adds to it.
class SwatchGrid : public QWidget {
    Q_OBJECT

public:
    /// It takes the first number of columns that gives the largest swatches, up to `largest` points.
    SwatchGrid(std::vector<int> columnChoices, int largest);

    void setColors(std::vector<Color> colors, std::vector<ColorRange> ranges = {});
    const std::vector<Color>& colors() const { return colors_; }
    const std::vector<ColorRange>& ranges() const { return ranges_; }
    /// Marks the entries that nothing uses. Empty while they are not known.
    void setCounts(UseCounts counts);
    const UseCounts& counts() const { return counts_; }
    /// Marks the entries for the left and the right button, or -1.
    void setInHand(int left, int right);
    /// Whether dragging selected entries moves them.
    void setMovable(bool movable) { movable_ = movable; }

    const Entries& selection() const { return selection_; }
    /// The selected entry that was chosen first, or -1.
    int current() const { return current_; }
    void select(Entries entries, int current = -1);

    QRect areaOf(int entry) const;
    /// The entry and its colour, ranges and use.
    QString describe(int entry) const;

signals:
    void selectionChanged();
    void pressed(int entry, Qt::MouseButton button);
    void doubleClicked(int entry);
    /// The selection was dropped in front of that entry.
    void dropped(int before);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Dragging { Nothing, Selecting, Holding, Moving };

    void arrange();
    void animate();
    int nearestEntry(QPoint position) const;
    std::optional<int> entryAt(QPoint position) const;
    void selectRunTo(int entry);
    void paintEntry(QPainter& painter, int entry) const;
    void paintRange(QPainter& painter, const ColorRange& range) const;
    void paintSelection(QPainter& painter) const;

    std::vector<int> columnChoices_;
    int largest_;
    int columns_ = 1;
    QSize pitch_{1, 1};
    std::vector<Color> colors_;
    std::vector<Color> cycled_;
    std::vector<ColorRange> ranges_;
    UseCounts counts_;
    std::array<int, 2> inHand_{-1, -1};
    Entries selection_;
    Entries kept_; ///< Those selected before this drag.
    int current_ = -1;
    bool movable_ = false;
    Dragging dragging_ = Dragging::Nothing;
    QPoint pressedAt_;
    int dropEntry_ = 0;
    bool dropsAfter_ = false;
    QTimer clock_;
};

} // namespace retake
