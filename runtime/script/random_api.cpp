#include "runtime/base/portable_math.h"
#include "runtime/script/call.h"

#include <numbers>

namespace retake::script {

namespace {

int number(Call& call) {
    const double low = call.number(1, 0);
    const double high = call.has(1) ? call.number(2) : 1;
    return call.give(low + (high - low) * call.world.random().unit());
}

int integer(Call& call) {
    const std::int64_t first = luaL_checkinteger(call.lua, 1);
    const std::int64_t second = luaL_checkinteger(call.lua, 2);
    return call.give(call.world.random().between(std::min(first, second), std::max(first, second)));
}

std::int64_t lengthOfList(Call& call) {
    luaL_checktype(call.lua, 1, LUA_TTABLE);
    return static_cast<std::int64_t>(lua_rawlen(call.lua, 1));
}

int pick(Call& call) {
    const std::int64_t length = lengthOfList(call);
    if (length <= 0) {
        return call.give(Value());
    }
    lua_rawgeti(call.lua, 1, call.world.random().between<std::int64_t>(1, length));
    return 1;
}

int shuffle(Call& call) {
    for (std::int64_t last = lengthOfList(call); last > 1; --last) {
        spend(call.lua, 6);
        const auto other = call.world.random().between<std::int64_t>(1, last);
        lua_rawgeti(call.lua, 1, last);
        lua_rawgeti(call.lua, 1, other);
        lua_rawseti(call.lua, 1, last);
        lua_rawseti(call.lua, 1, other);
    }
    lua_settop(call.lua, 1);
    return 1;
}

int direction(Call& call) {
    const double radians = 2 * std::numbers::pi * call.world.random().unit();
    return call.give(portable::cos(radians), portable::sin(radians));
}

constexpr Function functions[] = {
    {"number(low?: number, high?: number): number", "From `low` up to `high`; with neither, from 0 up to 1.",
     5, number},
    {"integer(low: integer, high: integer): integer", "From `low` to `high`, both included.", 5, integer},
    {"chance(probability: number): boolean", "True that often: never at 0, always at 1.", 5,
     [](Call& call) {
         const double probability = call.number(1);
         return call.give(call.world.random().unit() < probability);
     }},
    {"pick(list: any[]): any", "One element of the list, or `nil` if it is empty.", 5, pick},
    {"shuffle(list: any[]): any[]", "Puts the list in a random order, and gives it back.", 5, shuffle},
    {"direction(): number, number", "The x and y of a step of length 1.", 30, direction},
};

} // namespace

Api randomApi() {
    return {.module = "random",
            .help = "These and `math.random` share the game's generator, so a take replays them.",
            .functions = functions};
}

} // namespace retake::script
