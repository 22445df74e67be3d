#include "editor/ui/common/canvas_marks.h"

#include <QPainter>

namespace retake {

CanvasMarks& CanvasMarks::of(Workspace& workspace) {
    auto* marks = workspace.findChild<CanvasMarks*>({}, Qt::FindDirectChildrenOnly);
    return marks ? *marks : *new CanvasMarks(&workspace);
}

void CanvasMarks::add(QObject* owner, Depth depth, Painter painter) {
    painters_.emplace(depth, std::pair(QPointer(owner), std::move(painter)));
}

void CanvasMarks::paint(const Overlay& overlay, const LevelFocus& focus) const {
    for (const auto& [depth, entry] : painters_) {
        if (const auto& [owner, painter] = entry; owner) {
            overlay.painter.save();
            painter(overlay, focus);
            overlay.painter.restore();
        }
    }
}

} // namespace retake
