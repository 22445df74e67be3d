#include "editor/scripting/api.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/content/script_fields.h"
#include "runtime/generation/generators.h"
#include "runtime/script/library.h"
#include "runtime/script/lua_host.h"

namespace retake::scripting {
namespace {

constexpr std::int64_t stepsPerRun = 250'000'000;
/// Where the script's globals are on the stack.
constexpr int globals = 1;

/// Of a value that a line gave; tables are written out.
std::string textOf(const Value& value) {
    if (const auto* point = value.as<Vec2>()) {
        return textOf(Record{{"x", point->x}, {"y", point->y}});
    }
    if (!value.as<List>() && !value.as<Record>()) {
        return value.as<std::string>() ? '"' + value.text() + '"' : value.text();
    }
    std::string parts;
    for (const Value& element : value.list()) {
        parts += (parts.empty() ? "" : ", ") + textOf(element);
    }
    for (const auto& [key, inner] : value.record()) {
        parts += (parts.empty() ? "" : ", ") + key + " = " + textOf(inner);
    }
    return '{' + parts + '}';
}

void runLine(const Call& call, const ScriptCall& line) {
    const std::string expression = "return " + line.source;
    runSource(call.lua, globals, line.file,
              checkScript(line.file, expression).empty() ? expression : line.source);
    const int last = lua_gettop(call.lua);
    for (int index = globals + 1; index <= last; ++index) {
        try {
            if (lua_istable(call.lua, index)) {
                call.push(textOf(call.value(index)));
                lua_replace(call.lua, index);
            }
        } catch (const Failure&) {
            // It is no plain data, and so shows as `tostring` has it.
            lua_settop(call.lua, last);
        }
    }
    if (last > globals) {
        printFrom(call, globals + 1);
    }
}

/// From the table on top.
std::vector<std::uint8_t> readPlan(const Call& call, Rect area, const std::vector<std::string>& outcomes) {
    lua_State* lua = call.lua;
    const int rows = lua_gettop(lua);
    if (!lua_istable(lua, rows)) {
        throw Failure("", 0,
                      phrase("a generator that declares outcomes must return them, as plan[row][column]"));
    }
    std::vector<std::uint8_t> plan;
    for (int row = area.y; row < area.bottom(); ++row, lua_settop(lua, rows)) {
        const bool hasRow = lua_rawgeti(lua, rows, row) == LUA_TTABLE;
        for (int column = area.x; column < area.right(); ++column, lua_settop(lua, rows + 1)) {
            if (!hasRow || lua_rawgeti(lua, rows + 1, column) == LUA_TNIL) {
                plan.push_back(noOutcome);
                continue;
            }
            const std::string_view name = script::pushDisplayText(lua, -1);
            const auto found = std::ranges::find(outcomes, name);
            if (found == outcomes.end()) {
                throw Failure("", 0,
                              phrase("the generator gave %1 at row %2, column %3; its outcomes are %4",
                                     inQuotes(name), row, column, quotedList(outcomes)));
            }
            plan.push_back(std::uint8_t(found - outcomes.begin()));
        }
    }
    return plan;
}

std::vector<std::uint8_t> runFile(const Call& call, const ScriptCall& file) {
    const Script script(file.source);
    const ScriptOutline outline = outlineOf(script);
    if (script.declared && !script.declared->problems.empty() &&
        checkScript(file.file, file.source).empty()) {
        throw Failure(script.declared->problems.front());
    }
    const Record options = generation::checkedOptions(outline.options, file.options);
    runSource(call.lua, globals, file.file, file.source);
    if (file.entry == ScriptCall::Entry::Command) {
        if (lua_getfield(call.lua, globals, "command") != LUA_TNIL) {
            lua_call(call.lua, call.give(options), 0);
        } else if (outline.isGenerator) {
            throw Failure(
                "", 0,
                phrase("this is a generator, which Level > Generate runs; it has no function \"command\""));
        }
        return {};
    }
    const Rect area = file.area;
    generation::checkArea(area);
    lua_getfield(call.lua, globals, "generator");
    const Record cells{{"column", area.x}, {"row", area.y}, {"columns", area.width}, {"rows", area.height}};
    lua_call(call.lua, call.give(cells, options), 1);
    return outline.outcomes.empty() ? std::vector<std::uint8_t>() : readPlan(call, area, outline.outcomes);
}

Diagnostic explained(const script::ScriptError& error, const ScriptCall& call) {
    Diagnostic problem = error.diagnostic;
    if (call.stop.stop_requested()) {
        problem.message = phrase("the script was stopped");
    } else if (error.limit == script::Limit::Steps) {
        problem.message =
            phrase("the script ran for more than %1 million steps; look for a loop that never ends",
                   stepsPerRun / 1'000'000);
    }
    problem.file = problem.file.empty() ? call.file : problem.file;
    return problem;
}

} // namespace

ScriptResult runScript(const Project& project, const ScriptCall& call) {
    Session session(project, call);
    ScriptResult result{.project = project, .selection = call.selection};
    std::int64_t steps = stepsPerRun;
    std::optional<script::ScriptError> refusal;
    const auto error = script::Sandbox().runAside(steps, [&](lua_State* lua) {
        script::pushStandardLibrary(lua, session.random);
        addModules(lua, session);
        try {
            if (call.entry == ScriptCall::Entry::Line) {
                runLine({lua, session}, call);
            } else {
                result.plan = runFile({lua, session}, call);
            }
        } catch (const Failure& failure) {
            refusal = {failure.diagnostic};
        }
    });
    if (error || refusal) {
        result.error = explained(error ? *error : *refusal, call);
    } else {
        result.project = session.project();
        result.selection = session.selectionIn(call.level);
    }
    result.printed = std::move(session.printed);
    return result;
}

} // namespace retake::scripting
