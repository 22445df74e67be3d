#include "runtime/base/text.h"
#include "runtime/script/call.h"
#include "runtime/script/library.h"

#include <map>

namespace retake::script {

namespace {

/// Its upvalues are a module's name, and the list of what it has.
int refuseName(lua_State* lua) {
    const std::string wanted = inQuotes(pushDisplayText(lua, 2));
    return raise(lua, "no " + wanted + " in " + std::string(checkText(lua, lua_upvalueindex(1))) +
                          "; it has " + std::string(checkText(lua, lua_upvalueindex(2))));
}

/// Makes reading a name that the module on top lacks an error that lists the rest.
void guardModule(lua_State* lua, Context& context, const std::string& module, const std::string& names) {
    pushMetatable(lua, context, {});
    pushText(lua, module);
    pushText(lua, names);
    lua_pushcclosure(lua, refuseName, 2);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
}

} // namespace

void addApi(lua_State* lua, Context& context) {
    std::map<std::string, std::string> members;
    for (const Api& api : allApis()) {
        if (!*api.module) {
            addFunctions(lua, context, api.functions);
            continue;
        }
        luaL_getsubtable(lua, -1, api.module);
        addFunctions(lua, context, api.functions);
        lua_pop(lua, 1);
        std::string& names = members[api.module];
        for (const Function& function : api.functions) {
            names.append(names.empty() ? "" : ", ").append(nameIn(function.signature));
        }
    }
    for (const auto& [module, names] : members) {
        lua_getfield(lua, -1, module.c_str());
        guardModule(lua, context, module, names);
        lua_pop(lua, 1);
    }
}

} // namespace retake::script
