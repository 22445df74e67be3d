#include "editor/ui/rules/rule_edits.h"

#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"

namespace retake {
namespace {

Failure gone() {
    return {"", 0, fromQt(tr("that rule is no longer in the rule set"))};
}

Project withRecord(const Project& project, const std::string& ruleSet, const Path& path, const Value& value) {
    const Record& record = require<RuleSet>(project, ruleSet).props.record();
    return project.with(ruleSet, RuleSet(Props<RuleSetProps>(withValueAt(record, path, value))));
}

/// `change` is given the list that the address is in, and its position there.
Project withList(const Project& project, const std::string& ruleSet, RuleAddress at,
                 const std::function<void(List&, int)>& change) {
    const Props<RuleSetProps>& props = require<RuleSet>(project, ruleSet).props;
    if (at.group < 0 || (at.isRule() && at.group >= std::ssize(props->groups))) {
        throw gone();
    }
    Path path = at.path();
    path.pop_back();
    List list = valueAt(props.record(), path).list();
    change(list, at.isRule() ? at.rule : at.group);
    return withRecord(project, ruleSet, path, list.empty() ? Value() : Value(std::move(list)));
}

/// The first position where the lists differ, or -1.
template <class T>
int firstUnlike(const std::vector<T>& before, const std::vector<T>& after) {
    const auto [old, now] =
        std::mismatch(before.begin(), before.end(), after.begin(), after.end(),
                      [](const T& a, const T& b) { return T::schema().encode(a) == T::schema().encode(b); });
    return old == before.end() && now == after.end() ? -1 : int(now - after.begin());
}

} // namespace

Path RuleAddress::path() const {
    return isRule() ? Path{"groups", group, "rules", rule} : Path{"groups", group};
}

const Rule* findRule(const RuleSetProps& rules, RuleAddress at) {
    return at.isRule() && nearestAddress(rules, at) == at ? &rules.groups[at.group].rules[at.rule] : nullptr;
}

RuleAddress nearestAddress(const RuleSetProps& rules, RuleAddress at) {
    if (rules.groups.empty()) {
        return {};
    }
    const int group = std::clamp(at.group, 0, int(rules.groups.size()) - 1);
    return {group, std::clamp(at.rule, -1, int(rules.groups[group].rules.size()) - 1)};
}

std::optional<RuleAddress> firstDifference(const RuleSetProps& before, const RuleSetProps& after) {
    const int group = firstUnlike(before.groups, after.groups);
    if (group < 0) {
        return std::nullopt;
    }
    const bool sameGroup =
        before.groups.size() == after.groups.size() && before.groups[group].name == after.groups[group].name;
    return RuleAddress{group,
                       sameGroup ? firstUnlike(before.groups[group].rules, after.groups[group].rules) : -1};
}

Project withInserted(const Project& project, const std::string& ruleSet, RuleAddress at,
                     const Value& record) {
    return withList(project, ruleSet, at, [&](List& list, int position) {
        list.insert(list.begin() + std::min(position, int(list.size())), record);
    });
}

Project withRemoved(const Project& project, const std::string& ruleSet, RuleAddress at) {
    return withList(project, ruleSet, at, [](List& list, int position) {
        if (position >= std::ssize(list)) {
            throw gone();
        }
        list.erase(list.begin() + position);
    });
}

Project withMoved(const Project& project, const std::string& ruleSet, RuleAddress from, RuleAddress to) {
    return withInserted(withRemoved(project, ruleSet, from), ruleSet, to,
                        valueAt(require<RuleSet>(project, ruleSet).props.record(), from.path()));
}

Project withRule(const Project& project, const std::string& ruleSet, RuleAddress at,
                 const std::function<void(Rule&)>& change) {
    const Props<RuleSetProps>& props = require<RuleSet>(project, ruleSet).props;
    const Rule* old = findRule(*props, at);
    if (!old) {
        throw gone();
    }
    Rule next = *old;
    change(next);
    const Record before = Rule::schema().encode(*old);
    const Record after = Rule::schema().encode(next);
    Record record = valueAt(props.record(), at.path()).record();
    for (const Field& field : Rule::schema().fields) {
        if (before[field.key] != after[field.key]) {
            record.set(field.key, after[field.key]);
        }
    }
    return before == after ? project : withRecord(project, ruleSet, at.path(), record);
}

int sideOf(const Pattern& pattern) {
    std::size_t side = pattern.size();
    for (const std::vector<int>& row : pattern) {
        side = std::max(side, row.size());
    }
    return int(std::min<std::size_t>(side | 1, pattern::largestSide));
}

Pattern resized(const Pattern& pattern, int side) {
    Pattern square(side, std::vector<int>(side, pattern::ignored));
    for (int y = 0; y < side; ++y) {
        const int row = y - side / 2 + int(pattern.size()) / 2;
        for (int x = 0; x < side && row >= 0 && row < std::ssize(pattern); ++x) {
            const int column = x - side / 2 + int(pattern[row].size()) / 2;
            if (column >= 0 && column < std::ssize(pattern[row])) {
                square[y][x] = std::clamp(pattern[row][column], -pattern::anyValue, pattern::anyValue);
            }
        }
    }
    return square;
}

} // namespace retake
