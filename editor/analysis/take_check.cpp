#include "editor/analysis/take_check.h"

#include "editor/core/qt_types.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/game/input_track.h"

namespace retake {
namespace {

/// A rename waits for the replays.
constexpr std::int64_t longestRenewed = 5 * 60 * ticksPerSecond;

std::string placeText(Vec2 position, const std::string& level) {
    const Point at = position.rounded();
    return phrase("[%1, %2] in %3", at.x, at.y, inQuotes(level));
}

std::string deathText(const Moment& death) {
    return phrase("the player dies at %1, at %2", tickText(death.tick),
                  placeText(death.position, death.level));
}

/// Scalars are compared by what they mean, so 2.0 is 2.
bool isSame(const Value& expected, const Value& found) {
    if (expected.as<List>() && found.as<List>()) {
        return std::ranges::equal(expected.list(), found.list(), isSame);
    }
    if (expected.as<Record>() && found.as<Record>()) {
        return std::ranges::equal(expected.record(), found.record(), [](const auto& a, const auto& b) {
            return a.first == b.first && isSame(a.second, b.second);
        });
    }
    const auto* scalar = found.as<Unparsed>();
    if (!scalar || !expected.isSet() || expected.as<List>() || expected.as<Record>()) {
        return expected == found;
    }
    const std::string text = expected.text();
    if (scalar->quoted) {
        return text == scalar->text;
    }
    if (parseInteger(text) && parseInteger(scalar->text)) {
        return parseInteger(text) == parseInteger(scalar->text);
    }
    return parseNumber(text) ? parseNumber(text) == parseNumber(scalar->text)
                             : toQt(text).toLower() == toQt(scalar->text);
}

Trace traceOrNone(const Take& take, const std::string& file, Diagnostics& warnings) {
    try {
        return Trace::read(take, file);
    } catch (Failure& failure) {
        failure.diagnostic.severity = Severity::Warning;
        warnings.push_back(failure.diagnostic);
        return {};
    }
}

std::string whyNoGoal(const Trace& kept, const TakeOutcome& outcome) {
    const std::size_t reached = outcome.trace.goals.size();
    std::string text = reached == 0 ? phrase("does not reach the goal")
                                    : phrase("reaches only %1 of its %2 goals", reached, kept.goals.size());
    if (outcome.firstDeath) {
        text += ": " + deathText(*outcome.firstDeath);
    } else if (outcome.position) {
        text += ": " + phrase("the inputs end at %1 with the player at %2", tickText(outcome.ticks),
                              placeText(*outcome.position, outcome.levelAt(outcome.ticks)));
    }
    return text;
}

std::string whyOtherValue(const std::string& name, const Value& expected, const Record& variables) {
    if (variables[name].isSet()) {
        return phrase("the variable %1 ends as %2, not %3", inQuotes(name), valueText(variables[name]),
                      valueText(expected));
    }
    std::vector<std::string> names;
    std::ranges::transform(variables, std::back_inserter(names), &Record::Entry::first);
    return phrase("no variable %1 is set at the end; the game has %2", inQuotes(name), quotedList(names));
}

/// All that is expected but the exact state.
Diagnostics unmet(const Take& take, const std::string& file, const Trace& kept, const TakeOutcome& outcome) {
    const Expectations expected = take.props->expect.value_or(Expectations());
    const Record& written = take.props.record()["expect"].record();
    const std::vector<std::int64_t>& goals = outcome.trace.goals;
    Diagnostics faults;
    if (goals.size() < goalsExpected(take)) {
        faults.push_back(
            {file, written[expected.goal ? "goal" : "by_tick"].line(), whyNoGoal(kept, outcome)});
    } else if (expected.byTick && goals.front() > *expected.byTick) {
        faults.push_back({file, written["by_tick"].line(),
                          phrase("reaches the goal at %1, and should by tick %2", tickText(goals.front()),
                                 *expected.byTick)});
    }
    if (expected.noDeaths && outcome.firstDeath) {
        const std::string first = deathText(*outcome.firstDeath);
        faults.push_back({file, written["no_deaths"].line(),
                          outcome.deaths > 1
                              ? phrase("expects no deaths, but %1, %2 in all", first, outcome.deaths)
                              : phrase("expects no deaths, but %1", first)});
    }
    for (const auto& [name, value] : expected.variables) {
        if (!isSame(value, outcome.variables[name])) {
            faults.push_back({file, value.line(), whyOtherValue(name, value, outcome.variables)});
        }
    }
    return faults;
}

bool expectsState(const Take& take) {
    return take.props->expect && !take.props->expect->state.empty();
}

/// Keys that this version does not know stay.
Take withExpected(const Take& take, const std::string& key, const Value& value) {
    return Take(take.props.withAt({"expect", key}, value));
}

} // namespace

std::int64_t TakeCheck::tickToShow() const {
    std::int64_t tick = differsAt.value_or(outcome->firstDeath ? outcome->firstDeath->tick : outcome->ticks);
    if (!outcome->errors.empty()) {
        tick = std::min(differsAt.value_or(outcome->ticks), outcome->errors.front().first);
    }
    return tick;
}

TakeCheck judge(const Take& take, const std::string& file, TakeOutcome outcome) {
    TakeCheck check;
    Diagnostics& problems = check.problems;
    for (auto [tick, error] : outcome.errors) {
        error.file = error.file.empty() ? file : error.file;
        error.message = phrase("at tick %1: %2", tick, error.message);
        problems.push_back(std::move(error));
    }
    Diagnostics warnings;
    const Trace kept = traceOrNone(take, file, warnings);
    std::ranges::copy(unmet(take, file, kept, outcome), std::back_inserter(problems));

    const std::optional<std::int64_t> player = firstDifference(kept.player, outcome.trace.player);
    const std::optional<std::int64_t> state = firstDifference(kept.state, outcome.trace.state);
    // The state differs from the start after most edits, which says little about where to look.
    check.differsAt = !state || (player && state == 0) ? player : state;
    if (expectsState(take) && toQt(take.props->expect->state).toLower() != toQt(outcome.state)) {
        const bool playsAlike = !player && !kept.player.empty();
        problems.push_back(
            {file, valueAt(take.props.record(), {"expect", "state"}).line(),
             playsAlike ? phrase("ends in the state %1, not %2, though the player does just what it did",
                                 outcome.state, take.props->expect->state)
                        : phrase("ends in the state %1, not %2", outcome.state, take.props->expect->state)});
    }
    std::ranges::copy(warnings, std::back_inserter(problems));
    check.outcome = std::move(outcome);
    return check;
}

std::optional<TakeCheck> checkTake(const Project& project, const std::string& name,
                                   const std::stop_token& stop) {
    const AssetKey key{AssetKind::Take, name};
    const Ptr<Take> take = project.get<Take>(name);
    if (!take) {
        return TakeCheck{.problems = {project.whyMissing(key)}};
    }
    // One that has been edited since it was loaded has lost its list of problems, but not the faults.
    Diagnostics problems;
    conform(TakeProps::schema(), take->props.record(), key.path(), problems);
    TakeCheck check;
    try {
        if (!hasErrors(problems)) {
            const Tracing tracing = expectsState(*take) ? Tracing::PlayerAndState : Tracing::Player;
            std::optional<TakeOutcome> outcome = outcomeOf(project, *take, key.path(), tracing, stop);
            if (!outcome) {
                return std::nullopt;
            }
            check = judge(*take, key.path(), std::move(*outcome));
        }
    } catch (const Failure& failure) {
        check.problems.push_back(failure.diagnostic);
    }
    std::ranges::stable_sort(problems, std::greater(), &Diagnostic::severity);
    std::ranges::copy(problems, std::back_inserter(check.problems));
    return check;
}

std::string describeExpectations(const Take& take, const TakeOutcome& outcome) {
    const Expectations expected = take.props->expect.value_or(Expectations());
    const std::vector<std::int64_t>& goals = outcome.trace.goals;
    QStringList parts;
    if (expected.goal && goals.size() > 1) {
        parts << toQt(phrase("reaches %1 goals", goals.size()));
    } else if ((expected.goal || expected.byTick) && !goals.empty()) {
        parts << toQt(phrase("reaches the goal at tick %1", goals.front()));
    }
    if (expected.noDeaths) {
        parts << phrase("no deaths");
    }
    for (const auto& [name, value] : expected.variables) {
        parts << toQt(phrase("%1 is %2", name, valueText(value)));
    }
    if (!expected.state.empty()) {
        parts << phrase("the exact state");
    }
    return parts.isEmpty() ? phrase("plays without an error, and expects nothing more")
                           : fromQt(parts.join(", "));
}

std::string tickText(std::int64_t tick) {
    return phrase("tick %1 (%2 s)", tick, fromQt(QString::number(double(tick) / ticksPerSecond, 'f', 1)));
}

std::string valueText(const Value& value) {
    QStringList parts;
    for (const Value& element : value.list()) {
        parts << toQt(valueText(element));
    }
    for (const auto& [key, inner] : value.record()) {
        parts << toQt(key + ": " + valueText(inner));
    }
    if (value.as<List>() || value.as<Record>()) {
        return fromQt(QString(value.as<List>() ? "[%1]" : "{%1}").arg(parts.join(", ")));
    }
    const auto* scalar = value.as<Unparsed>();
    return !value.isSet()             ? phrase("nothing")
           : scalar && scalar->quoted ? inQuotes(scalar->text)
                                      : value.text();
}

std::size_t goalsKept(const Take& take) {
    Diagnostics toldByJudge;
    return traceOrNone(take, "", toldByJudge).goals.size();
}

std::size_t goalsExpected(const Take& take) {
    const Expectations expected = take.props->expect.value_or(Expectations());
    return expected.goal ? std::max<std::size_t>(goalsKept(take), 1) : expected.byTick ? 1 : 0;
}

Take withExpectations(const Take& take, const Expectations& expected) {
    const Record wanted = Expectations::schema().encode(expected);
    Take next = take;
    for (const Field& field : Expectations::schema().fields) {
        next = withExpected(next, field.key, wanted[field.key]);
    }
    const bool expectsNothing = next.props.record()["expect"].record().empty();
    return expectsNothing ? Take(next.props.with("expect", {}).with("trace", {})) : next;
}

Take withRunKept(const Take& take, const TakeOutcome& outcome) {
    if (!take.props->expect) {
        return take;
    }
    Trace trace = outcome.trace;
    if (!expectsState(take)) {
        trace.state.clear();
    }
    const Take traced(take.props.with("trace", trace.text()));
    return expectsState(take) ? withExpected(traced, "state", outcome.state) : traced;
}

Take withOutcomeAccepted(const Take& take, const TakeOutcome& outcome) {
    const Expectations before = take.props->expect.value_or(Expectations());
    const std::vector<std::int64_t>& goals = outcome.trace.goals;
    Expectations expected = before;
    expected.goal = before.goal && !goals.empty();
    if (before.byTick) {
        expected.byTick = goals.empty() ? std::nullopt : std::optional(std::max(*before.byTick, goals[0]));
    }
    expected.noDeaths = before.noDeaths && outcome.deaths == 0;
    for (const auto& [name, value] : before.variables) {
        expected.variables.set(name, outcome.variables[name]);
    }
    return withRunKept(withExpectations(take, expected), outcome);
}

Project withStatesFollowingRename(const Project& before, Project renamed) {
    for (const std::string& name : renamed.names(AssetKind::Take)) {
        const Ptr<Take> take = renamed.get<Take>(name);
        try {
            if (!take || !expectsState(*take) || !before.find<Take>(name) ||
                InputTrack::read(*take, renamed.settings->actions, "").length() > longestRenewed) {
                continue;
            }
            const TakeOutcome old = *outcomeOf(before, *before.find<Take>(name), "", Tracing::Player);
            if (old.state != take->props->expect->state) {
                continue;
            }
            const TakeOutcome now = *outcomeOf(renamed, *take, "", Tracing::PlayerAndState);
            if (now.state != old.state && now.trace.player == old.trace.player && now.errors.empty()) {
                renamed = renamed.with(name, withRunKept(*take, now));
            }
        } catch (const Failure&) {
            // The take is red with or without the rename, and says why when it is checked.
        }
    }
    return renamed;
}

} // namespace retake
