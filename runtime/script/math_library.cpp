#include "runtime/base/phrase.h"
#include "runtime/base/portable_math.h"
#include "runtime/script/library.h"

// The linker sends the `pow` behind Lua's `^` here; see CMakeLists.txt.
extern "C" double __wrap_pow(double base, double exponent) {
    return retake::portable::pow(base, exponent);
}

namespace retake::script {

namespace {

int give(lua_State* lua, double result) {
    spend(lua, 10);
    lua_pushnumber(lua, result);
    return 1;
}

template <double (*Function)(double)>
int unary(lua_State* lua) {
    return give(lua, Function(luaL_checknumber(lua, 1)));
}

int arcTangent(lua_State* lua) {
    const double y = luaL_checknumber(lua, 1);
    return give(lua, portable::atan2(y, luaL_optnumber(lua, 2, 1)));
}

int logarithm(lua_State* lua) {
    const double number = luaL_checknumber(lua, 1);
    return give(lua, lua_isnoneornil(lua, 2) ? portable::log(number)
                                             : portable::log(number, luaL_checknumber(lua, 2)));
}

int randomNumber(lua_State* lua) {
    Random& random = *static_cast<Random*>(lua_touserdata(lua, lua_upvalueindex(1)));
    const int count = lua_gettop(lua);
    if (count == 0) {
        lua_pushnumber(lua, random.unit());
        return 1;
    }
    luaL_argcheck(lua, count <= 2, 3, phrase("too many arguments"));
    const lua_Integer low = count == 2 ? luaL_checkinteger(lua, 1) : 1;
    const lua_Integer high = luaL_checkinteger(lua, count);
    luaL_argcheck(lua, low <= high, count, phrase("interval is empty"));
    lua_pushinteger(lua, random.between<std::int64_t>(low, high));
    return 1;
}

int refuseSeed(lua_State* lua) {
    return raise(
        lua, phrase("math.randomseed is not needed: the game seeds math.random, so that takes can replay"));
}

} // namespace

void pushMathLibrary(lua_State* lua, Random& random) {
    pushLibrary(
        lua, luaopen_math,
        "abs ceil deg floor fmod huge max maxinteger min mininteger modf pi rad sqrt tointeger type ult",
        {{"sin", unary<portable::sin>},
         {"cos", unary<portable::cos>},
         {"tan", unary<portable::tan>},
         {"asin", unary<portable::asin>},
         {"acos", unary<portable::acos>},
         {"exp", unary<portable::exp>},
         {"atan", arcTangent},
         {"log", logarithm},
         {"randomseed", refuseSeed}});
    lua_pushlightuserdata(lua, &random);
    lua_pushcclosure(lua, randomNumber, 1);
    lua_setfield(lua, -2, "random");
}

} // namespace retake::script
