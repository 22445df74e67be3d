#include "runtime/script/call.h"
#include "runtime/script/values.h"

#include <map>

namespace retake::script {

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
        guardModule(lua, module, names);
        lua_pop(lua, 1);
    }
}

} // namespace retake::script
