#pragma once

class QWidget;

namespace retake {

class GameView;
class Workbench;

/// Adds the commands for overlays and for picking an entity in the game. Returns their buttons.
QWidget* makeViewAids(Workbench& workbench, GameView& view);

} // namespace retake
