#include "editor/scripting/api.h"

#include "editor/core/edits.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/script/api.h"
#include "runtime/script/library.h"
#include "runtime/script/modules.h"

namespace retake::scripting {
namespace {

/// Keys of Lua's registry.
constexpr const char* sharedGlobals = "shared globals";
constexpr const char* loadedScripts = "loaded scripts";

int requireScript(const Call& call) {
    lua_State* lua = call.lua;
    std::string name = call.text(1);
    const Project project = call.session.project();
    if (!project.slot(AssetKind::Script, name)) {
        std::ranges::replace(name, '.', '/');
    }
    const std::string& source = require<Script>(project, name).bytes;
    lua_settop(lua, 0);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, loadedScripts);
    if (lua_getfield(lua, 1, name.c_str()) != LUA_TNIL) {
        return lua_rawequal(lua, 1, 2)
                   ? script::raise(
                         lua, phrase("the script %1 is required again while it is loading", inQuotes(name)))
                   : 1;
    }
    // The table itself marks a script that is loading.
    lua_pushvalue(lua, 1);
    lua_setfield(lua, 1, name.c_str());
    lua_newtable(lua);
    lua_getfield(lua, LUA_REGISTRYINDEX, sharedGlobals);
    lua_setmetatable(lua, 3);
    runSource(lua, 3, script::pathOfScript(name), source);
    lua_settop(lua, call.has(4) ? 4 : 3);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, 1, name.c_str());
    return 1;
}

Module globalsModule() {
    return {"",
            {{"print(...: any)", "Writes a line to the Editor Console, or to standard output.", 50,
              [](const Call& call) {
                  printFrom(call, 1);
                  return 0;
              }},
             {"require(script: ScriptName): any",
              "Runs one of the project's scripts once, and gives what it returned, or else its globals.",
              2000, requireScript}}};
}

const std::vector<Module>& allModules() {
    static const std::vector modules{globalsModule(),  projectModule(), levelsModule(),    layersModule(),
                                     entitiesModule(), cellsModule(),   selectionModule(), generateModule()};
    return modules;
}

int dispatch(lua_State* lua) {
    const auto& function = *static_cast<const Function*>(lua_touserdata(lua, lua_upvalueindex(1)));
    const Call call{lua, *static_cast<Session*>(lua_touserdata(lua, lua_upvalueindex(2)))};
    // Using up the budget is the one way to stop a script that it cannot catch.
    call.spend(call.session.stop.stop_requested() ? std::int64_t(1) << 40 : function.steps);
    try {
        return function.run(call);
    } catch (const Failure& failure) {
        return script::raise(lua,
                             failure.diagnostic.file.empty() ? failure.diagnostic.message : failure.what());
    }
}

} // namespace

Value Call::value(int index) const {
    return has(index) ? script::readValue(lua, index, [](int) { return Id(); }) : Value();
}

Record Call::record(int index) const {
    const Value given = value(index);
    if (given.isSet() && !given.as<Record>() && given != Value(List())) {
        throw Failure("", 0, phrase("argument %1 must be a table of fields by name", index));
    }
    return given.record();
}

void Call::forEach(int index, const std::function<void(int)>& visit) const {
    luaL_checktype(lua, index, LUA_TTABLE);
    const int top = lua_gettop(lua);
    for (lua_Integer position = 1; lua_rawgeti(lua, index, position) != LUA_TNIL; ++position) {
        spend(10);
        visit(top + 1);
        lua_settop(lua, top);
    }
    lua_settop(lua, top);
}

void Call::push(const Value& value) const {
    script::pushValue(lua, value,
                      [this](Id id) { id ? script::pushText(lua, id.text()) : lua_pushnil(lua); });
}

void addModules(lua_State* lua, Session& session) {
    for (const Module& module : allModules()) {
        module.name.empty() ? lua_pushvalue(lua, -1) : lua_newtable(lua);
        std::string names;
        for (const Function& function : module.functions) {
            const std::string name(script::nameIn(function.signature));
            lua_pushlightuserdata(lua, const_cast<Function*>(&function));
            lua_pushlightuserdata(lua, &session);
            lua_pushcclosure(lua, dispatch, 2);
            lua_setfield(lua, -2, name.c_str());
            names += (names.empty() ? "" : ", ") + name;
        }
        if (module.name.empty()) {
            lua_pop(lua, 1);
        } else {
            script::guardModule(lua, module.name, names);
            lua_setfield(lua, -2, module.name.c_str());
        }
    }
    lua_newtable(lua);
    lua_pushvalue(lua, -2);
    lua_setfield(lua, -2, "__index");
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
    lua_setfield(lua, LUA_REGISTRYINDEX, sharedGlobals);
}

void runSource(lua_State* lua, int globals, const std::string& file, std::string_view source) {
    script::spend(lua, std::ssize(source));
    script::Sandbox::of(lua).compile(lua, file, source);
    lua_pushvalue(lua, globals);
    lua_setupvalue(lua, -2, 1);
    lua_call(lua, 0, LUA_MULTRET);
    luaL_checkstack(lua, LUA_MINSTACK, nullptr);
}

void printFrom(const Call& call, int first) {
    script::TextBuilder line(call.lua);
    for (int index = first, last = lua_gettop(call.lua); index <= last; ++index) {
        line.add(index == first ? "" : " ");
        line.add(script::pushDisplayText(call.lua, index));
        lua_pop(call.lua, 1);
    }
    call.session.print(line.text());
}

const script::ApiReference& editorReference() {
    static const script::ApiReference reference = [] {
        script::ApiReference made{.standard = script::apiReference().standard};
        made.callbacks = {script::Entry::parse("command(options: table)", "Edits the project."),
                          script::Entry::parse("generator(area: table, options: table): Plan?",
                                               "Fills an area of the level.")};
        for (const Module& module : allModules()) {
            made.modules.push_back({module.name});
            for (const Function& function : module.functions) {
                made.modules.back().entries.push_back(
                    script::Entry::parse(function.signature, function.help));
            }
        }
        return made;
    }();
    return reference;
}

} // namespace retake::scripting
