#include "runtime/script/call.h"
#include "runtime/script/library.h"
#include "runtime/script/modules.h"

namespace retake::script {

namespace {

int setVariable(Call& call) {
    const std::string name = call.text(2);
    call.world.setVariable(name,
                           call.value(3, call.world.variables()[name].as<Id>() ? Value(Id()) : Value()));
    return 0;
}

int eachVariable(Call& call) {
    call.push(Value(call.world.variables()));
    pushOrderedIterator(call.lua, -1);
    return 1;
}

constexpr Function variableEvents[] = {
    {"__index", "", 10, [](Call& call) { return call.give(call.world.variables()[call.text(2)]); }},
    {"__newindex", "", 50, setVariable},
    {"__pairs", "", 10, eachVariable},
};

int print(Call& call) {
    TextBuilder line(call.lua);
    for (int index = 1; index <= lua_gettop(call.lua); ++index) {
        line.add(index > 1 ? "\t" : "");
        line.add(pushDisplayText(call.lua, index));
        lua_pop(call.lua, 1);
    }
    // The log is outside the memory limit.
    spend(call.lua, static_cast<std::int64_t>(line.text().size()));
    call.world.log(line.text());
    return 0;
}

int makeVariables(Call& call) {
    lua_newtable(call.lua);
    pushMetatable(call.lua, call.context, variableEvents);
    lua_setmetatable(call.lua, -2);
    lua_pushvalue(call.lua, -1);
    call.context.variables = luaL_ref(call.lua, LUA_REGISTRYINDEX);
    return 1;
}

constexpr Function functions[] = {
    {"vars: table<string, any>",
     "The game's variables, which outlast levels. One holds a boolean, number, string or entity, or a copy "
     "of a table of those. One that the project declares keeps its type.",
     0, makeVariables},
    {"print(...: any)", "Writes a line to the editor's console, or the player's standard output.", 1000,
     print},
    {"require(script: ScriptName): any",
     "Runs another script once, and gives what it returned, or else its globals. `\"tools.path\"` is "
     "`scripts/tools/path.lua`.",
     100, [](Call& call) { return call.context.modules.require(call.lua); }},
};

} // namespace

Api globalApi() {
    return {.functions = functions};
}

} // namespace retake::script
