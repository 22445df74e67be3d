#pragma once

#include <string>

class QWidget;

namespace retake {

class DebugSettings;
class Workbench;

/// The step buttons, the call stack, watches and variables, and the breakpoints.
QWidget* makeDebuggerPanel(Workbench& workbench, DebugSettings& settings);
QWidget* makeBreakpointList(Workbench& workbench, DebugSettings& settings);
/// The entity that was picked in the game.
QWidget* makeLiveEntityPanel(Workbench& workbench);
QWidget* makeVariableWatch(Workbench& workbench);
QWidget* makeFrameGraph(Workbench& workbench);

/// Asks for the condition of the breakpoint on that line, and makes the breakpoint if need be.
void askForCondition(Workbench& workbench, DebugSettings& settings, const std::string& file, int line);
/// Breakpoints, the line that the game has stopped at, and values under the pointer.
void markScripts(Workbench& workbench, DebugSettings& settings);

} // namespace retake
