#include "editor/core/script_context.h"

#include "runtime/content/components.h"

namespace retake {
namespace {

using script::apiReference;
using script::Entry;
using script::findEntry;

constexpr const char* fieldsType = "table<string, Field>";

std::string typeOfArgument(const ScriptContext::OpenCall& call) {
    const bool isDeclared = call.entry && call.argument < std::ssize(call.entry->parameters);
    return isDeclared ? call.entry->parameters[call.argument].type : "";
}

std::vector<Entry> keysOf(std::string_view type) {
    std::vector<Entry> keys;
    for (const std::string& choice : alternativesOf(type)) {
        if (choice.starts_with('{')) {
            for (const std::string_view key :
                 script::splitOutsideBrackets(std::string_view(choice).substr(1, choice.size() - 2), ',')) {
                keys.push_back(Entry::parse(key, ""));
                std::erase(keys.back().name, '?');
            }
        }
    }
    return keys;
}

std::string typeOf(const Entry* entry) {
    return entry ? entry->type : "";
}

} // namespace

const Entry* findMember(std::string_view module, std::string_view name) {
    const script::ModuleEntries* found = apiReference().module(module);
    return found ? findEntry(found->entries, name) : nullptr;
}

std::vector<std::string> alternativesOf(std::string_view type) {
    std::vector<std::string> choices;
    for (std::string_view choice : script::splitOutsideBrackets(type, '|')) {
        choice.remove_suffix(choice.ends_with('?') ? 1 : 0);
        const Entry* named = findEntry(apiReference().types, choice);
        const std::vector<std::string> more =
            named ? alternativesOf(named->type) : std::vector{std::string(choice)};
        choices.insert(choices.end(), more.begin(), more.end());
    }
    return choices;
}

std::optional<AssetKind> assetKindNamedBy(std::string_view type) {
    for (const std::string& choice : alternativesOf(type)) {
        std::string noun = script::kindNamedBy(choice);
        std::ranges::replace(noun, '_', ' ');
        if (const auto* found = std::ranges::find(assetKinds, noun, &AssetKindInfo::noun);
            found != assetKinds.end()) {
            return found->kind;
        }
    }
    return std::nullopt;
}

ScriptContext::OpenCall ScriptContext::callEndingHere() const {
    const bool isMember = before(2) == "." || before(2) == ":";
    if (before(isMember ? 4 : 2) == "function" ||
        (before(2) == "." && (before(3).empty() || before(4) == "."))) {
        return {};
    }
    if (!isMember) {
        return {findMember("", before(1))};
    }
    const std::string_view owner(before(3).empty() ? before(2).data() : before(3).data(),
                                 before(2).data() + 1);
    return {before(2) == ":" ? findEntry(apiReference().methods, before(1))
                             : findMember(before(3), before(1)),
            owner};
}

void ScriptContext::advance() {
    const LuaToken& token = tokens_[next_];
    if (const int nesting = token.nesting(); nesting > 0) {
        open_.push_back({token.text, token.text == "(" ? callEndingHere() : OpenCall{},
                         token.text == "{" ? expectedType() : ""});
    } else if (nesting < 0 && !open_.empty()) {
        open_.pop_back();
    } else if (token.text == "," && !open_.empty()) {
        ++open_.back().call.argument;
    }
    ++next_;
}

ScriptContext::OpenCall ScriptContext::call() const {
    for (auto bracket = open_.rbegin(); bracket != open_.rend() && bracket->opener.size() == 1; ++bracket) {
        if (bracket->call.entry) {
            return bracket->call;
        }
    }
    return {};
}

std::string ScriptContext::expectedType() const {
    const std::string_view last = before(1);
    const Bracket* inner = open_.empty() ? nullptr : &open_.back();
    if (last == "=" && !inner && before(2) == "fields") {
        return fieldsType;
    }
    if (last == "=" && inner && inner->opener == "{") {
        return inner->type == fieldsType ? "Field" : typeOf(findEntry(keysOf(inner->type), before(2)));
    }
    if (last == "=" || last == "==" || last == "~=") {
        const Field* field =
            before(3) == "." && before(5) == "."
                ? Components::schema().fieldAt({std::string(before(4)), std::string(before(2))})
                : nullptr;
        // A script's own table may well have a key of a property's name, but is seldom compared by it.
        return field                             ? script::luaTypeOf(*field)
               : before(3) == "." && last != "=" ? typeOf(findEntry(apiReference().properties, before(2)))
                                                 : "";
    }
    if (inner && (last == "," || last == inner->opener)) {
        return inner->type.ends_with("[]") ? inner->type.substr(0, inner->type.size() - 2)
                                           : typeOfArgument(inner->call);
    }
    return typeOfArgument(callEndingHere());
}

std::vector<Entry> ScriptContext::expectedKeys() const {
    const bool startsEntry = !open_.empty() && (before(1) == "{" || before(1) == ",");
    return startsEntry ? keysOf(open_.back().type) : std::vector<Entry>();
}

} // namespace retake
