#pragma once

#include "runtime/content/project.h"

// Edits of a rule set. They move records whole, so keys that this version does not know are kept. Each throws
// a Failure when what it names is gone.
namespace retake {

/// A rule, or a group when `rule` is -1, or nothing when `group` is too.
struct RuleAddress {
    int group = -1;
    int rule = -1;

    bool isRule() const { return rule >= 0; }
    Path path() const;

    friend auto operator<=>(RuleAddress, RuleAddress) = default;
};

using Pattern = std::vector<std::vector<int>>;

/// Null unless there is a rule at that address.
const Rule* findRule(const RuleSetProps& rules, RuleAddress at);
/// The address itself if it exists, or else the closest that does.
RuleAddress nearestAddress(const RuleSetProps& rules, RuleAddress at);
/// The first rule or group that `after` has differently, if there is one.
std::optional<RuleAddress> firstDifference(const RuleSetProps& before, const RuleSetProps& after);

/// Adds a rule's or a group's record before the one at that address, or at the end of its list.
Project withInserted(const Project& project, const std::string& ruleSet, RuleAddress at, const Value& record);
Project withRemoved(const Project& project, const std::string& ruleSet, RuleAddress at);
/// `to` is its address once it has moved. Both are rules, or both groups.
Project withMoved(const Project& project, const std::string& ruleSet, RuleAddress from, RuleAddress to);
/// Writes only the fields that `change` makes different.
Project withRule(const Project& project, const std::string& ruleSet, RuleAddress at,
                 const std::function<void(Rule&)>& change);

/// The smallest allowed side that holds the pattern, even a malformed one, or the largest there is.
int sideOf(const Pattern& pattern);
/// A square of that odd side about the same middle. Cells that do not fit are dropped.
Pattern resized(const Pattern& pattern, int side);

} // namespace retake
