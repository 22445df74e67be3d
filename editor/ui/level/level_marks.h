#pragma once

#include "editor/tools/tool.h"

namespace retake {

// What the canvas draws over a level, whatever the tool.

void paintCollision(const Overlay& overlay, const LevelFocus& focus);
/// A dot on each pinned cell of the active layer.
void paintPins(const Overlay& overlay, const LevelFocus& focus);
void paintCameraFrame(const Overlay& overlay, Rect view);

/// The rule that placed the top tile of a cell.
struct RuleAtCell {
    std::string ruleSet;
    int group = 0;
    int rule = 0;
    QString description;
};

/// Asks the active layer, or for a value layer the rule layers that read it.
std::optional<RuleAtCell> ruleAt(const LevelFocus& focus, Vec2 pixel);

} // namespace retake
