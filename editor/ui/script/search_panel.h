#pragma once

namespace retake {

class Workbench;

/// Adds the panel that finds and replaces in every script, and its command.
void installScriptSearch(Workbench& workbench);

} // namespace retake
