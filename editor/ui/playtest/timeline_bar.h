#pragma once

class QWidget;

namespace retake {

class Rewinder;
class Workbench;

/// The timeline with its buttons, which are the playtest's commands.
QWidget* makeTimelineBar(Workbench& workbench, Rewinder& rewinder);

} // namespace retake
