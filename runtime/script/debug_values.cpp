#include "runtime/script/debug_values.h"

#include "runtime/base/phrase.h"
#include "runtime/script/library.h"

#include <cstdio>
#include <tuple>

namespace retake::script {

namespace {

using Kind = DebugValue::Kind;

constexpr int mostParts = 200;
constexpr int mostKeysRead = 5000;
constexpr int mostKeysPreviewed = 32;
constexpr std::size_t longestPreview = 60;
constexpr std::size_t longestText = 400;

bool isName(std::string_view text) {
    const auto isLetter = [](char each) { return each == '_' || ((each | 32) >= 'a' && (each | 32) <= 'z'); };
    return !text.empty() && text.size() < longestPreview && isLetter(text[0]) &&
           std::ranges::all_of(text,
                               [&](char each) { return isLetter(each) || (each >= '0' && each <= '9'); });
}

/// As Lua would read it.
std::string quoted(std::string_view text) {
    std::string result = "\"";
    for (const char each : text.substr(0, longestText)) {
        if (each == '"' || each == '\\' || each == '\n') {
            result += {'\\', each == '\n' ? 'n' : each};
        } else if (static_cast<unsigned char>(each) < ' ') {
            result += {'\\', '0', char('0' + each / 10), char('0' + each % 10)};
        } else {
            result += each;
        }
    }
    return result + (text.size() > longestText ? "…" : "\"");
}

std::string floatText(double number) {
    if (std::isnan(number)) {
        return "nan";
    }
    char digits[32];
    std::snprintf(digits, sizeof digits, "%.9g", number);
    const std::string text = digits;
    return text.find_first_of(".en") == std::string::npos ? text + ".0" : text;
}

} // namespace

DebugValue ValueDescriber::partNamed(const DebugValue& owner, const std::string& name) {
    const bool isWord = isName(name);
    std::string target;
    if (owner.kind == Kind::Group) {
        target = isWord ? name : "";
    } else if (!owner.target.empty()) {
        target = owner.target + (isWord ? "." : "") + name;
    }
    return {.name = name, .path = owner.path + '\n' + name, .target = std::move(target)};
}

/// Null unless it is an entity or a component.
const Reference* ValueDescriber::referenceAt(int index) const {
    if (lua_type(lua_, index) != LUA_TUSERDATA || !lua_getmetatable(lua_, index)) {
        return nullptr;
    }
    lua_rawgeti(lua_, LUA_REGISTRYINDEX, context_.entityMetatable);
    lua_rawgeti(lua_, LUA_REGISTRYINDEX, context_.componentMetatable);
    const bool matches = lua_rawequal(lua_, -3, -2) || lua_rawequal(lua_, -3, -1);
    lua_pop(lua_, 3);
    return matches ? static_cast<const Reference*>(lua_touserdata(lua_, index)) : nullptr;
}

Kind ValueDescriber::kindOf(int index) const {
    switch (lua_type(lua_, index)) {
    case LUA_TNIL:
        return Kind::Nil;
    case LUA_TBOOLEAN:
        return Kind::Boolean;
    case LUA_TNUMBER:
        return Kind::Number;
    case LUA_TSTRING:
        return Kind::Text;
    case LUA_TTABLE:
        return Kind::Table;
    default:
        return referenceAt(index) ? Kind::Entity : Kind::Other;
    }
}

std::string ValueDescriber::textOf(int index) const {
    switch (lua_type(lua_, index)) {
    case LUA_TNUMBER:
        return lua_isinteger(lua_, index) ? std::to_string(lua_tointeger(lua_, index))
                                          : floatText(lua_tonumber(lua_, index));
    case LUA_TSTRING:
        return quoted(checkText(lua_, index));
    case LUA_TTABLE:
        return "{…}";
    case LUA_TTHREAD:
        return "coroutine";
    case LUA_TFUNCTION: {
        lua_Debug function;
        lua_pushvalue(lua_, index);
        lua_getinfo(lua_, ">S", &function);
        return function.source[0] == '@'
                   ? phrase("function at %1:%2", function.source + 1, function.linedefined)
                   : "function";
    }
    default: {
        // No script can give any of these a metatable.
        std::string text(pushDisplayText(lua_, index));
        lua_pop(lua_, 1);
        return text;
    }
    }
}

/// Pushes a list of at most that many of the table's keys, numbers first. Returns how many it has.
int ValueDescriber::pushSortedKeys(int table, int most) const {
    std::vector<std::tuple<int, double, std::string_view, int>> keys;
    lua_newtable(lua_);
    const int found = lua_gettop(lua_);
    for (lua_pushnil(lua_); int(keys.size()) < most && lua_next(lua_, table); lua_pop(lua_, 1)) {
        const int type = lua_type(lua_, -2);
        const int place = int(keys.size()) + 1;
        const int rank = type == LUA_TNUMBER ? 0 : type == LUA_TSTRING ? 1 : 2;
        keys.emplace_back(rank, rank == 0 ? lua_tonumber(lua_, -2) : 0,
                          rank == 1 ? checkText(lua_, -2) : std::string_view(), place);
        lua_pushvalue(lua_, -2);
        lua_rawseti(lua_, found, place);
    }
    lua_settop(lua_, found);
    spend(lua_, 8 * std::int64_t(keys.size()));
    std::sort(keys.begin(), keys.end());
    lua_createtable(lua_, int(keys.size()), 0);
    for (int place = 0; const auto& key : keys) {
        lua_rawgeti(lua_, found, std::get<3>(key));
        lua_rawseti(lua_, -2, ++place);
    }
    lua_remove(lua_, found);
    return int(keys.size());
}

std::string ValueDescriber::previewOf(int table) const {
    const int count = pushSortedKeys(table, mostKeysPreviewed);
    const int keys = lua_gettop(lua_);
    std::string text;
    int place = 1;
    for (; place <= count && text.size() < longestPreview; ++place, lua_settop(lua_, keys)) {
        text += place > 1 ? ", " : "";
        if (lua_rawgeti(lua_, keys, place) == LUA_TSTRING && isName(checkText(lua_, -1))) {
            text += std::string(checkText(lua_, -1)) + " = ";
        } else if (!lua_isinteger(lua_, -1) || lua_tointeger(lua_, -1) != place) {
            text += '[' + textOf(keys + 1) + "] = ";
        }
        lua_rawget(lua_, table);
        text += textOf(keys + 1);
    }
    lua_pop(lua_, 1);
    return '{' + text + (place <= count ? ", …}" : "}");
}

DebugValue ValueDescriber::describe(int index, DebugValue value) const {
    index = lua_absindex(lua_, index);
    luaL_checkstack(lua_, LUA_MINSTACK, nullptr);
    value.kind = kindOf(index);
    value.text = value.kind == Kind::Table ? previewOf(index) : textOf(index);
    const Reference* reference = referenceAt(index);
    value.hasParts = reference ? context_.world.exists(reference->entity)
                               : value.kind == Kind::Table && value.text != "{}";
    if (value.hasParts && opened_.contains(value.path)) {
        reference ? addMembers(index, *reference, value) : addEntries(index, value);
    }
    return value;
}

void ValueDescriber::addEntries(int table, DebugValue& owner) const {
    table = lua_absindex(lua_, table);
    const int count = pushSortedKeys(table, mostKeysRead);
    const int keys = lua_gettop(lua_);
    const int key = keys + 1;
    for (int place = 1; place <= std::min(count, mostParts); ++place, lua_settop(lua_, keys)) {
        const int type = lua_rawgeti(lua_, keys, place);
        const bool isWord = type == LUA_TSTRING && isName(checkText(lua_, key));
        DebugValue part =
            partNamed(owner, isWord ? std::string(checkText(lua_, key)) : '[' + textOf(key) + ']');
        // Other keys cannot be written down exactly.
        if (!lua_isinteger(lua_, key) && (type != LUA_TSTRING || lua_rawlen(lua_, key) > longestText)) {
            part.target.clear();
            part.path += std::to_string(place);
        }
        lua_rawget(lua_, table);
        owner.parts.push_back(describe(key, std::move(part)));
    }
    if (count > mostParts) {
        owner.parts.push_back({.name = "…",
                               .text = count == mostKeysRead ? phrase("at least %1 more", count - mostParts)
                                                             : phrase("%1 more", count - mostParts),
                               .path = owner.path + "\n…"});
    }
    lua_pop(lua_, 1);
}

void ValueDescriber::addStored(Handle entity, DebugValue& owner) const {
    lua_rawgeti(lua_, LUA_REGISTRYINDEX, context_.states);
    if (lua_rawgeti(lua_, -1, entity.serial) == LUA_TTABLE) {
        addEntries(-1, owner);
    }
    lua_pop(lua_, 2);
}

void ValueDescriber::addMembers(int index, const Reference& reference, DebugValue& owner) const {
    const World& world = context_.world;
    const auto add = [&](const std::string& name) {
        if (std::ranges::find(owner.parts, name, &DebugValue::name) == owner.parts.end()) {
            lua_getfield(lua_, index, name.c_str());
            owner.parts.push_back(describe(-1, partNamed(owner, name)));
            lua_pop(lua_, 1);
        }
    };
    if (reference.component) {
        for (const Field& field : reference.component->schema->fields) {
            if (world.hasComponent(reference.entity, reference.component->key)) {
                add(field.key);
            }
        }
        return;
    }
    addStored(reference.entity, owner);
    for (const auto& [key, value] : world.values(reference.entity)) {
        add(key);
    }
    for (const char* name : {"x", "y", "vx", "vy", "facing", "grounded", "clip", "rotation", "visible",
                             "name", "prefab", "tags", "parent"}) {
        add(name);
    }
    for (const Field& component : Components::schema().fields) {
        if (world.hasComponent(reference.entity, component.key)) {
            add(component.key);
        }
    }
}

} // namespace retake::script
