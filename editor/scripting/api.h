#pragma once

#include "editor/scripting/session.h"
#include "runtime/script/values.h"

#include <span>

// The one declaration of what editor scripts can use, in the form of runtime/script/api.h. Layers and
// entities are held by their ids, as text.
namespace retake::scripting {

/// The arguments and results of one call from Lua. Arguments count from 1; a wrong one raises an error.
struct Call {
    lua_State* lua;
    Session& session;

    bool has(int index) const { return !lua_isnoneornil(lua, index); }
    std::string text(int index) const { return std::string(script::checkText(lua, index)); }
    int whole(int index) const { return floorToInt(double(luaL_checkinteger(lua, index))); }
    Point cell(int index) const { return {whole(index), whole(index + 1)}; }
    /// Unset for nil.
    Value value(int index) const;
    /// Of a table with named keys; empty for nil.
    Record record(int index) const;
    /// Calls `visit` with the index of each element of a list.
    void forEach(int index, const std::function<void(int)>& visit) const;
    void spend(std::int64_t steps) const { script::spend(lua, steps); }

    template <class... Results>
    int give(const Results&... results) const {
        (push(results), ...);
        return sizeof...(results);
    }
    void push(const Value& value) const;
};

struct Function {
    std::string signature;
    std::string help;
    int steps = 0;
    /// A Failure that it throws becomes an error at the line that called it.
    std::function<int(const Call&)> run;
};

struct Module {
    std::string name; ///< Empty for globals.
    std::vector<Function> functions;
};

Module projectModule();
Module levelsModule();
Module layersModule();
Module entitiesModule();
Module cellsModule();
Module selectionModule();
Module generateModule();

/// Adds every module to the table of globals on top.
void addModules(lua_State* lua, Session& session);
/// Runs the text in the table of globals at that index, and leaves all its results.
void runSource(lua_State* lua, int globals, const std::string& file, std::string_view source);
/// Prints the values from that index to the top, on one line.
void printFrom(const Call& call, int first);

} // namespace retake::scripting
