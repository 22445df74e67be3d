#pragma once

class QWidget;

namespace retake {

class Workbench;

/// Shows itself while the level in front has conflicts from a merge, marks them on the canvas, and offers
/// mine or theirs.
QWidget* makeConflictsPanel(Workbench& workbench);

} // namespace retake
