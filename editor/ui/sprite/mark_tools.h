#pragma once

#include "editor/ui/pixel/pixel_editor.h"
#include "editor/ui/sprite/sprite_focus.h"

namespace retake {

/// The command that chooses the tool for marks of that kind. Empty for events, which have none.
QString markCommand(FrameMark::Kind kind);
QString markIcon(FrameMark::Kind kind);
QColor markColor(FrameMark::Kind kind);

/// For boxes, points or the pivot. While any of the three is chosen, they all show.
std::unique_ptr<MarkTool> makeMarkTool(SpriteFocus& focus, FrameMark::Kind kind);

} // namespace retake
