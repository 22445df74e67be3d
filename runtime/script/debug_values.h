#pragma once

#include "runtime/script/call.h"
#include "runtime/script/debug_types.h"

namespace retake::script {

/// Turns Lua values into text, and runs no script's metamethod to do so.
class ValueDescriber {
public:
    ValueDescriber(lua_State* lua, Context& context, const OpenedValues& opened)
        : lua_(lua), context_(context), opened_(opened) {}

    /// `value` comes with its name, path and target.
    DebugValue describe(int index, DebugValue value) const;
    /// Adds the entries of the table to `owner`'s parts, in order. A long table is cut short.
    void addEntries(int table, DebugValue& owner) const;
    /// Adds what scripts have stored on the entity.
    void addStored(Handle entity, DebugValue& owner) const;

    /// A part of `owner` with its name, path and target. The parts of a group are variables.
    static DebugValue partNamed(const DebugValue& owner, const std::string& name);

private:
    const Reference* referenceAt(int index) const;
    DebugValue::Kind kindOf(int index) const;
    std::string textOf(int index) const;
    std::string previewOf(int table) const;
    int pushSortedKeys(int table, int most) const;
    void addMembers(int index, const Reference& reference, DebugValue& owner) const;

    lua_State* lua_;
    Context& context_;
    const OpenedValues& opened_;
};

} // namespace retake::script
