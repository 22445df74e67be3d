#include "runtime/script/debug_evaluator.h"

#include "runtime/base/phrase.h"
#include "runtime/script/debug_scope.h"
#include "runtime/script/debug_values.h"

#include <utility>

namespace retake::script {

namespace {

using Kind = DebugValue::Kind;

constexpr int mostResults = 20;

std::string messageOf(const ScriptError& error) {
    constexpr std::string_view place = "console:1: ";
    const Diagnostic& fault = error.diagnostic;
    if (error.limit == Limit::Steps) {
        return phrase("stopped after too many steps; look for a loop that never ends");
    }
    if (!fault.file.empty()) {
        return fault.file + ':' + std::to_string(fault.line) + ": " + fault.message;
    }
    return fault.message.substr(fault.message.starts_with(place) ? place.size() : 0);
}

DebugValue groupNamed(const std::string& name) {
    return {.name = name, .kind = Kind::Group, .path = name, .hasParts = true};
}

} // namespace

std::optional<DebugValue> Evaluator::attempt(std::int64_t& steps,
                                             const std::function<void(lua_State*)>& work) const {
    const std::optional<ScriptError> error = host_.sandbox.runAside(steps, work);
    if (error && error->limit == Limit::Memory) {
        // The game's scripts would be blamed for what these hold.
        std::int64_t spare = stepsPerEvaluation;
        host_.sandbox.runAside(spare, NameScope::forgetOwnVariables);
    }
    return error ? std::optional(DebugValue{.text = messageOf(*error), .kind = Kind::Error}) : std::nullopt;
}

std::optional<DebugValue> Evaluator::look(std::int64_t& steps,
                                          const std::function<void(lua_State*)>& work) const {
    const Random before = host_.context.world.random();
    std::optional<DebugValue> fault = attempt(steps, work);
    host_.context.world.random() = before;
    return fault;
}

std::vector<DebugValue> Evaluator::variables(const Activation& activation, const OpenedValues& opened) const {
    DebugValue locals = groupNamed(phrase("Locals"));
    DebugValue upvalues = groupNamed(phrase("Upvalues"));
    DebugValue globals = groupNamed(phrase("Globals"));
    std::int64_t steps = stepsPerTick;
    const std::optional<DebugValue> fault = look(steps, [&](lua_State* lua) {
        const ValueDescriber describer(lua, host_.context, opened);
        const auto addingTo = [&](DebugValue& group) {
            return [&describer, &group](const char* name, int) {
                std::erase_if(group.parts, [&](const DebugValue& hidden) { return hidden.name == name; });
                group.parts.push_back(describer.describe(-1, ValueDescriber::partNamed(group, name)));
            };
        };
        forEachLocal(lua, activation, addingTo(locals));
        pushFunctionOf(lua, activation);
        forEachUpvalue(lua, -1, addingTo(upvalues));
        if (opened.contains(globals.path)) {
            describer.addEntries(NameScope(lua, host_, &activation, {}).globals(), globals);
            std::erase_if(globals.parts, [](const DebugValue& global) { return global.name == "_G"; });
        }
    });
    std::vector<DebugValue> all = std::move(locals.parts);
    if (!upvalues.parts.empty()) {
        all.push_back(std::move(upvalues));
    }
    all.push_back(fault.value_or(std::move(globals)));
    return all;
}

std::vector<DebugValue> Evaluator::storedOn(Handle entity, const OpenedValues& opened) const {
    DebugValue self{.target = "self"};
    std::int64_t steps = stepsPerTick;
    const std::optional<DebugValue> fault = look(
        steps, [&](lua_State* lua) { ValueDescriber(lua, host_.context, opened).addStored(entity, self); });
    return fault ? std::vector{*fault} : std::move(self.parts);
}

DebugValue Evaluator::watch(const Activation* activation, Handle self, const std::string& expression,
                            const OpenedValues& opened) const {
    DebugValue value{.name = expression, .path = "Watch\n" + expression, .target = '(' + expression + ')'};
    std::int64_t steps = stepsPerEvaluation;
    const std::optional<DebugValue> fault = look(steps, [&](lua_State* lua) {
        const int results = NameScope(lua, host_, activation, self).run(expression, false);
        lua_settop(lua, lua_gettop(lua) - results + 1);
        value = ValueDescriber(lua, host_.context, opened).describe(-1, value);
    });
    if (fault) {
        value.text = fault->text;
        value.kind = fault->kind;
    }
    value.target.clear();
    return value;
}

std::vector<DebugValue> Evaluator::execute(const Activation* activation, Handle self,
                                           const std::string& source) const {
    std::vector<DebugValue> values;
    const OpenedValues none;
    const Handle running = host_.context.running;
    host_.context.running = activation ? running : self;
    std::int64_t steps = stepsPerEvaluation;
    const std::optional<DebugValue> fault = attempt(steps, [&](lua_State* lua) {
        const int results = NameScope(lua, host_, activation, self).run(source, true);
        for (int index = 0; index < std::min(results, mostResults); ++index) {
            values.push_back(ValueDescriber(lua, host_.context, none).describe(index - results, {}));
        }
    });
    host_.context.running = running;
    return fault ? std::vector{*fault} : std::move(values);
}

DebugValue Evaluator::test(const Activation& activation, const std::string& condition,
                           std::int64_t& steps) const {
    bool holds = false;
    const std::optional<DebugValue> fault = look(steps, [&](lua_State* lua) {
        const int results = NameScope(lua, host_, &activation, {}).run(condition, false);
        holds = results > 0 && lua_toboolean(lua, -results);
    });
    return fault.value_or(DebugValue{.text = holds ? "true" : "false", .kind = Kind::Boolean});
}

std::string Evaluator::nameOf(const Activation& activation) const {
    std::string name;
    std::int64_t steps = stepsPerEvaluation;
    look(steps, [&](lua_State* lua) {
        const NameScope scope(lua, host_, &activation, {});
        pushFunctionOf(lua, activation);
        name = scope.nameOfFunction(lua_gettop(lua));
    });
    return name.empty() ? "function" : name;
}

} // namespace retake::script
