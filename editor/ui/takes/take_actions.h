#pragma once

#include "editor/analysis/take_check.h"

// What can be done with a take. Each edit is one undo step.
namespace retake {

class Workbench;

/// Asks what the playtest's run should expect, and adds it. Returns its name, or empty.
std::string keepAsTest(Workbench& workbench);
void editExpectations(Workbench& workbench, const std::string& name);
/// Asks first if that gives up a goal or allows a death.
void acceptOutcome(Workbench& workbench, const std::string& name, const TakeOutcome& outcome);
/// From the start, or with a failed `check` from where it goes wrong. Its level comes to the front.
void watchTake(Workbench& workbench, const std::string& name, const TakeCheck* check);
/// Returns the new name, or empty.
std::string renameTake(Workbench& workbench, const std::string& name);
void deleteTake(Workbench& workbench, const std::string& name);

} // namespace retake
