#pragma once

#include "editor/ui/common/tile_picker.h"

class QScrollBar;

namespace retake {

/// A tile picker for a narrow panel: tiles stay large enough to tell apart, and the wheel scrolls. With Ctrl
/// it zooms.
class TilePalette : public TilePicker {
public:
    TilePalette();

    void present(const Project& project, const std::string& tileset);
    void markBlock(Rect block);

protected:
    bool event(QEvent* event) override;

private:
    void fitWidth();
    void keepInside();

    QScrollBar* across_;
    QScrollBar* down_;
    bool zoomedByHand_ = false;
    bool adjusting_ = false;
};

} // namespace retake
