#pragma once

#include "editor/ui/sprite/sprite_focus.h"

class QMenu;

// What the commands of a sprite's document do. Those that ask a question survive its tab closing meanwhile.
namespace retake {

void duplicateFrames(SpriteFocus& focus);
void addBlankFrame(SpriteFocus& focus);
void deleteFrames(SpriteFocus& focus);
void reverseFrames(SpriteFocus& focus);
/// `before` is a frame's number before the move.
void moveFrames(SpriteFocus& focus, int before);
void setDurations(SpriteFocus& focus, int milliseconds);

void askForNewClip(SpriteFocus& focus);
void askToRenameClip(SpriteFocus& focus);
void deleteClip(SpriteFocus& focus);
void giveFramesToClip(SpriteFocus& focus);
void makeClipFirst(SpriteFocus& focus);
void askToExportClip(SpriteFocus& focus);

void askForEvent(SpriteFocus& focus);
void askToRenameMark(SpriteFocus& focus, const Frames& frames);
void copyMark(SpriteFocus& focus, const Frames& frames);
void deleteMark(SpriteFocus& focus, const Frames& frames);
/// Gives the selected frames a pivot of their own, or takes it away.
void toggleOwnPivot(SpriteFocus& focus);

void askToMakePrefab(SpriteFocus& focus);

/// The commands "sprite.ID", and a line for an empty one.
void addSpriteCommands(QMenu& menu, const Workbench& workbench, const QStringList& ids);

} // namespace retake
