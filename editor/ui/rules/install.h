#pragma once

#include <string>

namespace retake {

class Workbench;

/// Adds the rule set document and the command "rules.new".
void installRules(Workbench& workbench);

/// Opens the rule set with that rule selected. `group` and `rule` are as a RulePlacement gives them.
void showRule(Workbench& workbench, const std::string& ruleSet, int group, int rule);

} // namespace retake
