#pragma once

#include "runtime/script/debug_parts.h"
#include "runtime/script/debug_stack.h"

namespace retake::script {

/// Looks at values and runs the debugger's code, aside from the game's scripts. `activation` may be null.
class Evaluator {
public:
    static constexpr std::int64_t stepsPerEvaluation = 2'000'000;

    explicit Evaluator(const HostParts& host) : host_(host) {}

    std::vector<DebugValue> variables(const Activation& activation, const OpenedValues& opened) const;
    std::vector<DebugValue> storedOn(Handle entity, const OpenedValues& opened) const;
    DebugValue watch(const Activation* activation, Handle self, const std::string& expression,
                     const OpenedValues& opened) const;
    std::vector<DebugValue> execute(const Activation* activation, Handle self,
                                    const std::string& source) const;
    /// A value of the kind Boolean, or else Error. It takes what it spends from `steps`.
    DebugValue test(const Activation& activation, const std::string& condition, std::int64_t& steps) const;
    /// For a function that the host called, whose name Lua cannot tell.
    std::string nameOf(const Activation& activation) const;

private:
    /// Gives a value of the kind Error if the work fails.
    std::optional<DebugValue> attempt(std::int64_t& steps, const std::function<void(lua_State*)>& work) const;
    /// The same, and puts the game's random generator back.
    std::optional<DebugValue> look(std::int64_t& steps, const std::function<void(lua_State*)>& work) const;

    HostParts host_;
};

} // namespace retake::script
