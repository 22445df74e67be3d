#pragma once

#include "runtime/base/random.h"
#include "runtime/script/sandbox.h"

#include <initializer_list>

// Lua's standard library, less whatever could differ between two runs, and with every loop paid for.
namespace retake::script {

/// Pushes a table of the standard globals. `random` must outlive the state.
void pushStandardLibrary(lua_State* lua, Random& random);

/// As `tostring`, which never shows an address. Pushes the text.
std::string_view pushDisplayText(lua_State* lua, int index);
/// As `pairs` for a plain table: pushes the iterator.
void pushOrderedIterator(lua_State* lua, int table);

// For the library's own files.

/// Pushes a table with only the listed functions of the library that `open` makes. `kept` names, between
/// spaces, those that need only be charged for their arguments and results. A replacement can reach the
/// function that it replaces through `callStock`.
void pushLibrary(lua_State* lua, lua_CFunction open, std::string_view kept,
                 std::initializer_list<luaL_Reg> replaced);
/// Runs it on the current stack, and charges for it.
int callStock(lua_State* lua);

void pushMathLibrary(lua_State* lua, Random& random);
void pushStringLibrary(lua_State* lua);
void pushTableLibrary(lua_State* lua);
/// Adds `pairs` and `next` to the table on top.
void addOrderedTraversal(lua_State* lua);

/// Builds a string, within the limit on their length.
class TextBuilder {
public:
    explicit TextBuilder(lua_State* lua) : lua_(lua) {}

    void add(std::string_view more) {
        Sandbox::of(lua_).allowString(lua_, static_cast<double>(text_.size() + more.size()));
        spend(lua_, 1 + static_cast<std::int64_t>(more.size() / 64));
        text_ += more;
    }
    const std::string& text() const { return text_; }

private:
    lua_State* lua_;
    std::string text_;
};

} // namespace retake::script
