#pragma once

#include "editor/tools/entities/entity_edits.h"
#include "editor/tools/level_focus.h"

#include <QIcon>

namespace retake {

using SelectionEdit = std::function<Project(const Project&, const std::string& level, const EntityIds&)>;

/// One undo step on the selected entities that are not locked.
void editSelection(LevelFocus& focus, const QString& label, const SelectionEdit& edit);
/// The selection must not be empty. Valid until the next edit.
const EntityProps& firstSelected(const LevelFocus& focus);
/// Asks the canvas to bring the selected entities into view.
void revealSelection(LevelFocus& focus);

QString shapeIconName(EntityShape shape);
/// Its art in a square of that side, or else an icon for what it is.
QIcon entityIcon(const Project& project, const EntityProps& entity, int side);

} // namespace retake
