#pragma once

#include "editor/ui/sprite/sprite_focus.h"
#include "runtime/content/palette.h"

namespace retake {

/// Draws art in the middle of `room`, enlarged by a whole number or shrunk. Its cost follows the room.
/// `shift` is in the art's pixels, and `entries` stand in for its palette unless there are none.
void paintFitted(QPainter& painter, const QRect& room, const Art& art, Point shift = {},
                 const std::vector<Color>& entries = {});

/// The clip as the game shows it, playing for as long as it is in view.
class ClipPreview : public QWidget {
public:
    explicit ClipPreview(const SpriteFocus& focus);

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void advance();

    const SpriteFocus& focus_;
    QTimer timer_;
    QElapsedTimer clock_;
    int frame_ = 0;
    std::vector<Color> entries_;
};

} // namespace retake
