#pragma once

#include "editor/ui/world/world_layout.h"

#include <QListWidget>

namespace retake {

class Thumbnails;
class WorldView;

/// The levels that are in no world, to be dragged onto the view.
class LevelTray : public QListWidget {
    Q_OBJECT

public:
    LevelTray(Thumbnails& thumbnails, WorldView& view);

    void showLevels(std::vector<WorldLevel> levels);

signals:
    /// `level` is where it was let go.
    void dropped(const retake::WorldLevel& level);
    /// It was double-clicked, and may go wherever there is room.
    void added(const retake::WorldLevel& level);

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    std::optional<WorldLevel> levelAt(QPoint position) const;
    void showPicture(int row);

    Thumbnails& thumbnails_;
    WorldView& view_;
    std::vector<WorldLevel> levels_;
    std::optional<WorldLevel> held_;
};

} // namespace retake
